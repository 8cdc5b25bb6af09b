#include "sources/direct_source.hpp"

#include "sources/gather.hpp"

namespace cudaprov {

const CudaComponent& DirectSource::component_of(const PlannedFile& file) const {
    return *m_context.stack.component(file.component);
}

// The manifest pins a publisher's files, so these are a client's, which only a lock can name.
void DirectSource::pin(PlannedFiles& files, Destination& /*destination*/) {
    for (const auto& file : files) {
        if (file.pinned) continue;
        throw ComponentUnavailable(
            Error("not-found", fmt::format("the lock names no file of {} to ask a mirror for",
                                           file.package.name)),
            component_of(file));
    }
}

void DirectSource::fetch(const PlannedFiles& files, Destination& destination) {
    std::vector<Delivery> deliveries;
    PlannedFiles archives;
    for (const auto& file : files) {
        if (is_folder(file.package.url)) {
            deliveries.push_back({file, file.package.url});
        } else {
            archives.push_back(file);
        }
    }
    // A lock has no sizes, and the largest file should start first.
    std::ranges::stable_sort(archives, std::ranges::greater(), [&](const PlannedFile& file) {
        const Candidate& candidate = component_of(file).candidate.value();
        return candidate.bytes / candidate.packages.size();
    });
    std::vector<Package> packages;
    for (const auto& file : archives) {
        const Artifact& pinned = file.pinned.value();
        packages.push_back(uses_client(pinned.source) ? package_of(pinned) : file.package);
    }
    const std::string title = title_of(files, m_context.stack);
    // Each thread writes its own element, which a vector of bool would not allow.
    std::vector<char> is_delivered(archives.size());
    try {
        const auto paths =
            gather(m_context.client, m_origin, packages, title,
                   [&](std::size_t index, const fs::path& path) {
                       destination.receive(archives[index], path, [](std::size_t) {});
                       is_delivered[index] = 1;
                   });
        for (std::size_t i = 0; i < archives.size(); ++i) {
            if (is_delivered[i] == 0) deliveries.push_back({archives[i], paths[i]});
        }
    } catch (const DownloadFailure& failure) {
        const auto index =
            std::ranges::find(packages, failure.file_name, &Package::file) - packages.begin();
        const CudaComponent& component =
            component_of(archives.at(static_cast<std::size_t>(index) % packages.size()));
        const char* check_login =
            "Check the mirror's user and password, in its URL or in ~/.netrc. Or do without it: ";
        const std::string by_hand = (m_origin.is_mirror() ? check_login : "") + component.by_hand;
        throw ComponentUnavailable(Error(failure.id(), failure.what(),
                                         failure.id() == "login-needed" ? by_hand : failure.fix()),
                                   component, failure.is_of_server());
    }
    deliver(std::move(deliveries), destination, title, m_context.client.progress);
}

}  // namespace cudaprov
