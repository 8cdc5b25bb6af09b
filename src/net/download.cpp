#include "net/download.hpp"

#include <fmt/core.h>

#include <atomic>
#include <mutex>
#include <thread>

#include "base/parallel.hpp"
#include "base/sha256.hpp"
#include "base/url.hpp"
#include "binary/archive.hpp"
#include "model/site_config.hpp"
#include "os/file_contents.hpp"
#include "os/open_file.hpp"
#include "os/process.hpp"

namespace cudaprov {
namespace {

using Fault = Reply::Fault;
using std::chrono::milliseconds;
using std::chrono::seconds;

constexpr std::size_t k_parallel_downloads = 4;
constexpr int k_most_redirects = 10;
// In a row, with no new byte.
constexpr int k_most_tries = 5;
constexpr int k_most_slow_tries = 2;
constexpr seconds k_longest_wait(120);

bool is_transient_status(long status) { return status == 408 || status == 429 || status >= 500; }

[[noreturn]] void fail(const char* id, const std::string& url, const std::string& problem,
                       const std::string& fix = {}) {
    throw DownloadFailure(id, fmt::format("cannot download {}: {}", printable_url(url), problem),
                          fix);
}

// Always from the first address: the one that it redirects to may hold a token that expires.
Reply get_through_redirects(const std::string& first, std::uint64_t offset,
                            const NetworkSettings& settings, const Receiver& receive) {
    std::string url = first;
    for (int hops = 0; hops <= k_most_redirects; ++hops) {
        Reply reply = http_get(url, offset, settings, receive);
        if (reply.redirect.empty()) return reply;
        const auto is_secure = [](const std::string& address) {
            return lower(address).starts_with("https:");
        };
        if (!is_url(reply.redirect) || (is_secure(url) && !is_secure(reply.redirect))) {
            fail("download-failed", first,
                 fmt::format("it redirects to {}, which is not HTTPS",
                             printable_url(reply.redirect)),
                 "Have the server redirect to HTTPS, or use another source.");
        }
        url = reply.redirect;
    }
    fail("download-failed", first, "it redirects in a loop",
         "Check the server, or use another source.");
}

std::string network_advice() {
    return std::string(
               "Check the network and https_proxy, or name a mirror in `sources`. The next run "
               "goes on where this one stopped.") +
           (variable("SUDO_USER").empty()
                ? ""
                : " sudo drops your proxy variables: keep them with `sudo "
                  "--preserve-env=https_proxy`, or set the proxy in /etc/cudaprov/config.yaml.");
}

std::string certificate_advice() {
    return fmt::format(
        "If your site has its own CA, {}name its PEM file as `ca` in {}, or in SSL_CERT_FILE. {}"
        "Verification cannot be turned off.",
        k_on_windows ? "add it to Windows' trusted roots, or " : "", site_config_file().string(),
        k_on_windows ? "For a public site, open it once in Edge, so that Windows fetches its root. "
                     : "");
}

// The part of a file that has arrived, hashed as it grows.
class PartialFile {
public:
    PartialFile(fs::path path, std::atomic<std::uint64_t>& total)
        : m_path(std::move(path)), m_total(total) {
        fs::create_directories(m_path.parent_path());
        m_file = open_for_appending(m_path);
        hash_file(m_hasher, m_path);
        m_size = fs::file_size(m_path);
        m_total += m_size;
    }
    PartialFile(const PartialFile&) = delete;
    PartialFile& operator=(const PartialFile&) = delete;
    ~PartialFile() {
        if (m_size > 0) return;
        std::error_code ignored;
        fs::remove(m_path, ignored);
        remove_empty_folder(m_path.parent_path());
    }

    [[nodiscard]] std::uint64_t size() const { return m_size; }
    std::string digest() { return m_hasher.finish(); }

    void add(std::string_view bytes) {
        write_all(m_file, bytes, m_path);
        m_hasher.add(bytes);
        m_size += bytes.size();
        m_total += bytes.size();
    }
    void clear() {
        truncate_file(m_file, m_path);
        m_hasher = Hasher();
        m_total -= std::exchange(m_size, 0);
    }
    void move_to(const fs::path& path) const { rename_path(m_path, path); }

private:
    fs::path m_path;
    std::atomic<std::uint64_t>& m_total;
    Descriptor m_file;
    Hasher m_hasher;
    std::uint64_t m_size = 0;
};

// From the downloading threads to the one that may print.
class Notes {
public:
    void add(const std::string& note) {
        const std::lock_guard lock(m_mutex);
        add_once(m_notes, note);
    }
    void pass_to(Progress& progress) {
        const std::lock_guard lock(m_mutex);
        for (const auto& note : std::exchange(m_notes, {})) progress.note(note);
    }

private:
    std::mutex m_mutex;
    Strings m_notes;
};

class Downloader {
public:
    Downloader(const Download& download, const NetworkSettings& settings,
               std::atomic<std::uint64_t>& total, Notes& notes)
        : m_notes(notes),
          m_download(download),
          m_settings(settings),
          m_part(download.path.string() + ".part", total) {
        // With no digest, nothing would show that the file had changed since an earlier run.
        if (download.sha256.empty()) m_part.clear();
    }

    void run() {
        std::optional<DownloadFailure> worst;
        for (const auto& url : m_download.urls) {
            try {
                return fetch_and_check(url);
            } catch (const DownloadFailure& failure) {
                if (failure.id() != "not-found" && failure.id() != "login-needed" &&
                    failure.id() != "digest-mismatch")
                    throw;
                if (!worst || (worst->id() == "not-found" && failure.id() != "not-found"))
                    worst.emplace(failure);
            }
        }
        throw worst.value_or(DownloadFailure(
            "not-found", "no address is known for " + m_download.path.filename().string()));
    }

private:
    void fetch_and_check(const std::string& url) {
        for (bool has_old_bytes = m_part.size() > 0;; has_old_bytes = false) {
            fetch(url);
            const std::string digest = m_part.digest();
            if (m_download.sha256.empty() || digest == m_download.sha256)
                return m_part.move_to(m_download.path);
            m_part.clear();
            if (has_old_bytes) continue;
            fail("digest-mismatch", url,
                 fmt::format("its sha256 is {}, and should be {}", digest, m_download.sha256),
                 "The server has a damaged or different file, and it was not kept. Try again "
                 "later, or use another source.");
        }
    }

    void fetch(const std::string& url) {
        std::uint64_t furthest = m_part.size();
        for (int tries = 1; m_download.bytes == 0 || m_part.size() < m_download.bytes; ++tries) {
            Reply reply = get_through_redirects(url, m_part.size(), m_settings,
                                                [&](std::uint64_t offset, std::string_view bytes) {
                                                    return receive(url, offset, bytes);
                                                });
            // 416: nothing lies beyond what is here already.
            if (reply.fault == Fault::none && (reply.status < 300 || reply.status == 416)) {
                if (m_part.size() >= m_download.bytes) return;
                reply.fault = Fault::broken;
                reply.message = fmt::format("it ends after {} of its {} bytes", m_part.size(),
                                            m_download.bytes);
                if (reply.status == 416) m_part.clear();
            }
            if (m_part.size() > furthest) tries = 0;
            furthest = std::max(furthest, m_part.size());
            throw_unless_retryable(url, reply, tries);
            if (reply.retry_after > seconds(2)) {
                m_notes.add(fmt::format("The server answered {}, and asks for a wait of {} s.",
                                        reply.status, reply.retry_after.count()));
            }
            std::this_thread::sleep_for(
                std::max<milliseconds>(reply.retry_after, milliseconds(125 << tries)));
        }
    }

    bool receive(const std::string& url, std::uint64_t offset, std::string_view bytes) {
        if (offset == 0 && looks_like_html(bytes))
            fail("login-needed", url, "login needed: the server sent a web page in its place");
        if (offset != m_part.size()) m_part.clear();
        if (offset != m_part.size()) return false;
        m_part.add(bytes);
        if (m_download.bytes == 0 || m_part.size() <= m_download.bytes) return true;
        m_part.clear();
        fail("digest-mismatch", url,
             fmt::format("it has more than the {} bytes that it should", m_download.bytes),
             "The server has a different file, and it was not kept. Use another source.");
    }

    void throw_unless_retryable(const std::string& url, const Reply& reply, int tries) const {
        if (reply.fault == Fault::certificate) {
            fail("bad-certificate", url, "its certificate is not trusted: " + reply.message,
                 certificate_advice());
        }
        if (reply.fault == Fault::bad_url)
            fail("download-failed", url, "the address is not valid",
                 "Percent-encode spaces, and any / ? # or @ in a password.");
        if (reply.fault == Fault::none) return require_transient_status(url, reply, tries);
        const bool slow = reply.fault == Fault::unreachable || reply.fault == Fault::stalled;
        if (tries < (slow ? k_most_slow_tries : k_most_tries)) return;
        fail(slow ? "unreachable" : "download-failed", url,
             reply.fault == Fault::stalled
                 ? fmt::format("it stalled, with no byte for {} s (see --timeout)",
                               m_settings.stall.count())
                 : reply.message,
             network_advice());
    }

    static void require_transient_status(const std::string& url, const Reply& reply, int tries) {
        const std::string answer = fmt::format("the server answered {}", reply.status);
        if (reply.status == 401 || reply.status == 403)
            fail("login-needed", url, "login needed: " + answer);
        if (reply.status == 404 || reply.status == 410)
            fail("not-found", url, answer + ", not found",
                 "Put the file there, or use another source.");
        if (reply.retry_after > k_longest_wait) {
            fail("download-failed", url,
                 fmt::format("{}, and asks for a wait of {} s", answer, reply.retry_after.count()),
                 "Try again then, or use another source.");
        }
        const bool transient = is_transient_status(reply.status);
        if (!transient || tries >= k_most_tries) {
            fail("download-failed", url,
                 transient ? fmt::format("{}, {} times", answer, tries) : answer,
                 "Try again later, or use another source.");
        }
    }

    Notes& m_notes;
    const Download& m_download;
    const NetworkSettings& m_settings;
    PartialFile m_part;
};

}  // namespace

void download_all(std::vector<Download> downloads, const NetworkSettings& settings,
                  Progress& progress) {
    // A file of unknown size is a runfile or the like, and large.
    std::ranges::stable_sort(downloads, std::ranges::greater(), [](const Download& download) {
        return download.bytes == 0 ? UINT64_MAX : download.bytes;
    });
    std::atomic<std::uint64_t> total = 0;
    Notes notes;
    std::atomic<bool> server_is_down = false;
    run_in_parallel(
        downloads.size(), k_parallel_downloads,
        [&](std::size_t index) {
            try {
                if (server_is_down) return;
                Downloader(downloads[index], settings, total, notes).run();
                if (downloads[index].on_done) downloads[index].on_done();
            } catch (DownloadFailure& failure) {
                failure.file_name = downloads[index].path.filename().string();
                if (failure.is_of_server()) server_is_down = true;
                throw;
            }
        },
        [&] {
            notes.pass_to(progress);
            progress.advance(total);
        });
}

std::optional<std::string> download_text(const std::string& url, const NetworkSettings& settings) {
    constexpr std::size_t k_longest = std::size_t{4} << 20;
    constexpr int k_text_tries = 3;
    for (int tries = 1;; ++tries) {
        std::string text;
        const Reply reply = get_through_redirects(
            url, 0, settings, [&](std::uint64_t /*offset*/, std::string_view bytes) {
                return (text += bytes).size() < k_longest;
            });
        const bool is_transient = reply.fault == Fault::none ? is_transient_status(reply.status)
                                                             : reply.fault == Fault::broken;
        if (reply.fault == Fault::none && !is_transient) {
            // Some servers answer 403, or with a page, for whatever they lack.
            if (reply.status != 200 || looks_like_html(text)) return std::nullopt;
            return text;
        }
        if (!is_transient || tries == k_text_tries) {
            fail(is_transient ? "download-failed" : "unreachable", url,
                 reply.fault == Fault::none ? fmt::format("the server answered {}", reply.status)
                                            : reply.message,
                 "Try again later, or use another source.");
        }
        std::this_thread::sleep_for(milliseconds(250 * tries));
    }
}

}  // namespace cudaprov
