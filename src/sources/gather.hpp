#pragma once

#include "net/download.hpp"
#include "sources/client.hpp"

namespace cudaprov {

// Where a download of the file goes.
fs::path download_path(const Home& home, const Package& package);
// Deletes the file if it is such a download.
void discard_download(const Home& home, const fs::path& path);

// A path for each file, with its digest checked: an earlier download, a file in a mirror folder,
// or a new download from `origin`, which is a mirror or else means the files' own addresses.
// Throws DownloadFailure, or SourceFailure under --offline. `on_download` gets each new download's
// index and path as soon as it is whole, on one of several threads.
std::vector<fs::path> gather(
    const ClientContext& context, const Origin& origin, const std::vector<Package>& files,
    const std::string& title,
    const std::function<void(std::size_t, const fs::path&)>& on_download = {});

// The same from the first mirror that has them all. Nothing when none does.
std::optional<std::vector<fs::path>> gather_from_mirrors(const ClientContext& context,
                                                         const std::vector<Package>& files,
                                                         const std::string& title);

}  // namespace cudaprov
