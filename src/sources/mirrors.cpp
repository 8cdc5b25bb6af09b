#include "sources/mirrors.hpp"

#include "net/download.hpp"

namespace cudaprov {
namespace {

// Deep enough for NVIDIA's paths below a host's name, as wget saves them.
constexpr int k_deepest = 8;

void list_files(const fs::path& folder, int depth, Mirror::Listing& listing) {
    for (const auto& path : depth == 0 ? list_folder(folder) : list_if_permitted(folder)) {
        const std::string name = path.filename().string();
        if (is_file(path)) {
            listing.emplace(Mirror::listed_name(name), path);
        } else if (depth < k_deepest && !name.starts_with('.') &&
                   (depth == 0 || link_target(path).empty())) {
            list_files(path, depth + 1, listing);
        }
    }
}

bool serves_a_lock(const Mirror& mirror, const NetworkSettings& network) try {
    return std::ranges::any_of(std::array{&k_linux, &k_windows}, [&](const Platform* platform) {
        const std::string name = platform->lock_file("env.yaml").string();
        return download_text(url_below(mirror.place, name), network).has_value();
    });
} catch (const DownloadFailure&) {
    return false;
}

std::optional<std::string> download_record(Mirror& mirror, const NetworkSettings& network) try {
    return download_text(url_below(mirror.place, k_bundle_record), network);
} catch (const DownloadFailure& failure) {
    // A bundle taken for a plain mirror would install other versions than those that it holds.
    if (failure.id() == "download-failed" && serves_a_lock(mirror, network)) throw;
    mirror.silence = failure.what();
    return std::nullopt;
}

Mirror read_mirror(const std::string& place, const NetworkSettings* network) {
    Mirror mirror{place, nullptr, {}};
    std::optional<std::string> record;
    if (!is_url(place)) {
        auto listing = std::make_shared<Mirror::Listing>();
        list_files(place, 0, *listing);
        mirror.listing = std::move(listing);
        record = read_file_if_present(fs::path(place) / k_bundle_record);
    } else if (network != nullptr) {
        record = download_record(mirror, *network);
    }
    if (record) mirror.bundle = parse_bundle(*record, printable_url(place) + "/" + k_bundle_record);
    return mirror;
}

}  // namespace

Mirrors read_mirrors(const Origins& sources, const NetworkSettings* network) {
    Mirrors mirrors;
    for (const auto& source : sources) {
        if (source.is_mirror()) mirrors.push_back(read_mirror(source.place(), network));
    }
    return mirrors;
}

void require_whole_bundles(const Mirrors& mirrors) {
    for (const auto& mirror : mirrors) {
        Strings missing;
        for (const auto& file : mirror.bundle ? mirror.bundle->files() : Artifacts()) {
            if (!mirror.may_have(file.file)) add_once(missing, file.file);
        }
        if (missing.empty()) continue;
        throw Error(
            "bad-bundle",
            fmt::format("the bundle {} lacks {}{}", mirror.place, missing[0],
                        missing.size() > 1 ? fmt::format(" and {} more", missing.size() - 1) : ""),
            "Copy the bundle again.");
    }
}

Strings mirror_urls(const Mirror& mirror, const std::string& name, const std::string& url) {
    if (mirror.bundle) return {url_below(mirror.place, fmt::format("{}/{}", k_bundle_files, name))};
    Strings paths{name};
    if (is_url(url)) {
        // The mirror may stand for the publisher's host, or for one of the folders at its top.
        const std::string path = url_path(url);
        add_once(paths, path.substr(path.find('/') + 1));
        add_once(paths, path);
        constexpr std::string_view k_redist = "redist/";
        if (const auto at = path.find(k_redist); at != std::string::npos)
            add_once(paths, path.substr(at + k_redist.size()));
    }
    if (const std::string stem = Mirror::listed_name(name); stem.ends_with("_linux"))
        add_once(paths, stem + ".run");
    if (const std::string stem = Mirror::listed_name(name); stem.ends_with("_win10"))
        add_once(paths, stem + ".exe");
    for (auto& path : paths) path = url_below(mirror.place, path);
    return paths;
}

}  // namespace cudaprov
