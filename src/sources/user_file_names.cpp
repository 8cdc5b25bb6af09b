#include "sources/user_file_names.hpp"

#include "binary/archive.hpp"
#include "sources/user_file_info.hpp"

namespace cudaprov {
namespace {

// cudnn-9.0-windows10-x64-v7.6.5.32.zip starts with CUDA's version. In other names the first
// number with a dot is the component's own.
Version version_in_download_name(const std::string& name) {
    const Strings words = split(name, "-_");
    for (const auto& word : words) {
        if (word.size() > 1 && word[0] == 'v' && is_digit(word[1]))
            return leading_version(word.substr(1));
    }
    for (const auto& word : words) {
        if (Version version = leading_version(word); version.size() > 1) return version;
    }
    return {};
}

bool holds_unpacked(const Platform& platform, const Component& component, const fs::path& folder) {
    bool is_found = false;
    walk_folder(folder, [&](const ArchiveMember& member) {
        is_found = is_main_library(platform, component, member.path);
        return !is_found;
    });
    return is_found;
}

}  // namespace

std::optional<DownloadName> read_download_name(const std::string& file_name) {
    const std::string name = lower(file_name);
    const auto ends_with_one = [&](const Strings& ends) {
        return std::ranges::any_of(ends, [&](const auto& end) { return name.ends_with(end); });
    };
    // Some of NVIDIA's links end in "_win10-exe", "_win10" or "_linux".
    const bool for_windows =
        contains(name, "win") && ends_with_one({"exe", ".zip", "_win10", "_windows", "_network"});
    if (!for_windows && !ends_with_one({"run", "_linux", ".tar", ".tgz", ".txz", ".gz", ".xz",
                                        ".zst", ".solitairetheme8"}))
        return std::nullopt;
    for (const Component component :
         {Component::cuda, Component::cudnn, Component::nccl, Component::tensorrt}) {
        const bool is_toolkit = component == Component::cuda;
        if (!name.starts_with(component.key()) || contains(name, "samples") ||
            (is_toolkit && leading_version(name.substr(component.key().size() + 1)).empty()))
            continue;
        const Version version = version_in_download_name(name);
        return DownloadName{component, for_windows ? &k_windows : &k_linux, version,
                            contains(name, "network"), is_toolkit && version.size() > 3};
    }
    return std::nullopt;
}

std::string choose_user_file(const Platform& platform, const Component& component, const From& from,
                             const VersionRange& wanted) {
    const fs::path folder = from.place;
    if (!is_folder(folder)) return from.place;
    Strings all;
    Strings fitting;
    for (const auto& path : list_folder(folder)) {
        const auto name = read_download_name(path.filename().string());
        if (!name || name->component != component || !is_file(path)) continue;
        all.push_back(path.filename().string());
        if (*name->platform == platform && !name->is_network && !name->is_patch &&
            (name->version.empty() || wanted.intersects(VersionRange(name->version.str()))))
            fitting.push_back(all.back());
    }
    if (all.empty() || holds_unpacked(platform, component, folder)) return from.place;
    if (fitting.size() == 1) return (folder / fitting[0]).string();
    const std::string what = fmt::format("{}{} for {}", component.title(),
                                         wanted.is_any() ? "" : " " + wanted.str(), platform.title);
    if (fitting.empty()) {
        throw InputError(
            "bad-value", from.at,
            fmt::format("{} holds no whole {}, only {}", from.place, what, join_words(all)),
            fmt::format("Download {} into that folder. Of installers, take the local one.", what));
    }
    throw InputError(
        "bad-value", from.at,
        fmt::format("{} holds more than one {}: {}", from.place, what, join_words(fitting)),
        "Choose one with `version`, or name the file, or move the others out.");
}

}  // namespace cudaprov
