#include "sources/gather.hpp"

#include "base/sha256.hpp"
#include "os/file_contents.hpp"
#include "os/trust.hpp"
#include "sources/mirrors.hpp"

namespace cudaprov {
namespace {

// The copies on this machine, not yet checked.
std::vector<fs::path> copies_of(const ClientContext& context, const Package& file) {
    std::vector<fs::path> copies{download_path(context.home, file)};
    if (is_absolute_path(file.url)) copies.emplace_back(file.url);
    for (const auto& mirror : context.mirrors) {
        if (!mirror.listing) continue;
        const auto [first, last] = mirror.listing->equal_range(Mirror::listed_name(file.file));
        for (auto it = first; it != last; ++it) copies.push_back(it->second);
    }
    std::erase_if(copies, std::not_fn(is_file));
    return copies;
}

// Its owner could change a file between root's check of the digest and its use.
fs::path out_of_others_reach(const ClientContext& context, const Package& file,
                             const fs::path& copy) {
    if (!is_root() || part_that_others_can_change(copy).empty()) return copy;
    fs::path own = download_path(context.home, file);
    fs::create_directories(own.parent_path());
    copy_contents(copy, own);
    if (sha256_of_file(own) == file.sha256) return own;
    fs::remove(own);
    throw DownloadFailure("digest-mismatch", copy.string() + " changed while it was read",
                          "Apply again.");
}

[[noreturn]] void throw_absent(const ClientContext& context, const Package& file,
                               const std::string& via) {
    const auto copies = copies_of(context, file);
    DownloadFailure failure =
        copies.empty()
            ? DownloadFailure(
                  "not-found", fmt::format("{} is not in {}", file.file, printable_url(via)),
                  is_absolute_path(file.url) ? "Put it back, or change `from:`."
                                             : "Put the file there, or use another source.")
            : DownloadFailure(
                  "digest-mismatch",
                  fmt::format("{} does not have the sha256 {}", copies.back().string(),
                              file.sha256),
                  "It is damaged, or another file of that name. Copy or download it again.");
    failure.file_name = file.file;
    throw std::move(failure);
}

}  // namespace

fs::path download_path(const Home& home, const Package& package) {
    return home.downloads() /
           folder_name_of(package.sha256.empty() ? sha256_of_text(package.url) : package.sha256) /
           package.file;
}

void discard_download(const Home& home, const fs::path& path) {
    if (is_within(path, home.downloads())) remove_tree(path.parent_path());
}

std::vector<fs::path> gather(const ClientContext& context, const Origin& origin,
                             const std::vector<Package>& files, const std::string& title,
                             const std::function<void(std::size_t, const fs::path&)>& on_download) {
    const std::string& via = origin.place();
    const auto mirror = std::ranges::find(context.mirrors, via, &Mirror::place);
    std::vector<fs::path> paths;
    std::vector<Download> downloads;
    std::uint64_t bytes = 0;
    for (const auto& file : files) {
        const auto copies = copies_of(context, file);
        const auto intact = std::ranges::find_if(copies, [&](const fs::path& copy) {
            return !file.sha256.empty() && sha256_of_file(copy) == file.sha256;
        });
        for (auto copy = copies.begin(); copy != intact && intact != copies.end(); ++copy) {
            context.progress.note(
                fmt::format("{} is ignored, because it has another sha256.", copy->string()));
        }
        paths.push_back(intact == copies.end() ? download_path(context.home, file)
                                               : out_of_others_reach(context, file, *intact));
        if (intact != copies.end() ||
            std::ranges::count(downloads, paths.back(), &Download::path) > 0)
            continue;
        const bool is_mirrored = mirror != context.mirrors.end();
        if (!is_url(is_mirrored ? via : file.url))
            throw_absent(context, file,
                         is_mirrored ? via : fs::path(file.url).parent_path().string());
        require_network(context, file.file);
        downloads.push_back(
            {is_mirrored ? mirror_urls(*mirror, file.file, file.url) : Strings{file.url},
             paths.back(), file.sha256, file.bytes});
        if (on_download)
            downloads.back().on_done = [&, index = paths.size() - 1] {
                on_download(index, paths[index]);
            };
        bytes += file.bytes;
    }
    if (downloads.empty()) return paths;
    const bool sized = std::ranges::count(downloads, 0U, &Download::bytes) == 0;
    const ProgressStep step(context.progress,
                            fmt::format("Downloading {}{}", title,
                                        origin.is_mirror() ? " from " + printable_url(via) : ""),
                            sized ? bytes : 0);
    download_all(std::move(downloads), context.network, context.progress);
    return paths;
}

std::optional<std::vector<fs::path>> gather_from_mirrors(const ClientContext& context,
                                                         const std::vector<Package>& files,
                                                         const std::string& title) {
    for (const auto& mirror : context.mirrors) {
        const bool may_have = std::ranges::all_of(
            files, [&](const Package& file) { return mirror.may_have(file.file); });
        if (!may_have || (context.offline && !mirror.listing)) continue;
        try {
            return gather(context, Origin::mirror(mirror.place), files, title);
        } catch (const DownloadFailure& failure) {
            // A mirror need not have these at all, but a bundle that says so must.
            if (mirror.bundle) throw;
            if (failure.id() != "not-found") context.progress.note(failure.what());
        }
    }
    return std::nullopt;
}

}  // namespace cudaprov
