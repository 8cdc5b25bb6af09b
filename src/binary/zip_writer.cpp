#include "binary/zip_writer.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <memory>

#include "base/error.hpp"

namespace cudaprov {
namespace {

la_ssize_t append_to_text(archive* /*unused*/, void* text, const void* bytes, std::size_t size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
}

}  // namespace

std::string zip_of(const std::map<std::string, std::string>& files) {
    std::string bytes;
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
    const auto check = [](la_ssize_t status) {
        if (status < 0) throw Error("bad-archive", "libarchive cannot write a zip");
    };
    check(archive_write_set_format_zip(zip.get()));
    check(archive_write_set_bytes_per_block(zip.get(), 0));
    check(archive_write_open(zip.get(), &bytes, nullptr, append_to_text, nullptr));
    for (const auto& [path, content] : files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_set_pathname(entry.get(), path.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644U);
        archive_entry_set_size(entry.get(), static_cast<la_int64_t>(content.size()));
        check(archive_write_header(zip.get(), entry.get()));
        check(archive_write_data(zip.get(), content.data(), content.size()));
    }
    check(archive_write_close(zip.get()));
    return bytes;
}

}  // namespace cudaprov
