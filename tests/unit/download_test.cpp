#include "net/download.hpp"

#include <atomic>

#include "base/sha256.hpp"
#include "loopback_server.hpp"
#include "support.hpp"

// The namespace keeps these helpers apart from those of other tests in a unity build.
namespace cudaprov::download_test {
namespace {

// It has no lock, so ThreadSanitizer reports a call from a downloading thread.
class RecordedProgress final : public Progress {
public:
    void begin(const std::string& /*label*/, std::uint64_t /*total_bytes*/) override {}
    void advance(std::uint64_t bytes) override { most_bytes = std::max(most_bytes, bytes); }
    void advance(std::uint64_t /*bytes*/, std::size_t /*done*/, std::size_t /*total*/) override {}
    void count(std::uint64_t /*done*/, std::uint64_t /*total*/) override {}
    void end(bool /*succeeded*/) override {}
    void note(const std::string& text) override { notes.push_back(text); }

    std::uint64_t most_bytes = 0;
    Strings notes;
};

constexpr std::size_t k_file_size = 300'000;

// Each file is named by one letter, and is full of it.
std::string content_of(char name) { return std::string(k_file_size, name); }

char requested_name(const std::string& request) { return request.at(request.find('/') + 1); }

std::string whole_reply(char name) {
    return fmt::format("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{}", k_file_size,
                       content_of(name));
}

std::vector<Download> downloads_of(std::string_view names, const LoopbackServer& server,
                                   const TestFolder& folder) {
    std::vector<Download> downloads;
    for (const char name : names) {
        downloads.push_back({{server.url({name})},
                             folder.path() / std::string{name},
                             sha256_of_text(content_of(name)),
                             k_file_size});
    }
    return downloads;
}

TEST_CASE("four files download at once, and each is reported when it is whole") {
    std::atomic<bool> were_concurrent = true;
    std::atomic<int> requests = 0;
    const LoopbackServer server([&](const std::string& request) {
        ++requests;
        for (int waits = 0; requests < 4 && waits < 1000; ++waits)
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        if (requests < 4) were_concurrent = false;
        return whole_reply(requested_name(request));
    });
    const TestFolder folder;
    auto downloads = downloads_of("abcdefghij", server, folder);
    std::atomic<int> whole_files = 0;
    for (auto& download : downloads) {
        download.on_done = [&, path = download.path] {
            if (read_file(path) == content_of(path.string().back())) ++whole_files;
        };
    }
    RecordedProgress progress;
    download_all(downloads, {}, progress);
    CHECK(whole_files == 10);
    CHECK(requests == 10);
    CHECK(were_concurrent);
}

TEST_CASE("downloads resume and wait on their own threads, and report through the caller's") {
    std::atomic<int> busy_requests = 0;
    const LoopbackServer server([&](const std::string& request) -> std::string {
        const char name = requested_name(request);
        if (name == 'a') {
            if (busy_requests++ > 0) return whole_reply(name);
            return "HTTP/1.1 503 Busy\r\nRetry-After: 3\r\nContent-Length: 0\r\n\r\n";
        }
        const std::string whole = whole_reply(name);
        if (!contains(request, "Range: bytes=299000-")) return whole.substr(0, whole.size() - 1000);
        return "HTTP/1.1 206 Partial\r\nCONTENT-RANGE: bytes 299000-299999/300000\r\n\r\n" +
               std::string(1000, name);
    });
    const TestFolder folder;
    RecordedProgress progress;
    download_all(downloads_of("abcd", server, folder), {}, progress);
    for (const char name : {'a', 'b', 'c', 'd'})
        CHECK((read_file(folder.path() / std::string{name}) == content_of(name)));
    CHECK(progress.most_bytes >= 3 * k_file_size);
    CHECK(progress.notes == Strings{"The server answered 503, and asks for a wait of 3 s."});
}

TEST_CASE("a download with a wrong digest is not kept, and the others finish") {
    const LoopbackServer server([](const std::string& request) {
        return whole_reply(requested_name(request) == 'c' ? 'x' : requested_name(request));
    });
    const TestFolder folder;
    folder.write("other", "");
    RecordedProgress progress;
    const auto download = [&] {
        download_all(downloads_of("abcdef", server, folder), {}, progress);
    };
    CHECK_HAS(error_of(download), "/c: its sha256 is");
    Strings names;
    for (const auto& path : list_folder(folder.path())) names.push_back(path.filename().string());
    CHECK(names == Strings{"a", "b", "d", "e", "f", "other"});
}

}  // namespace
}  // namespace cudaprov::download_test
