#include "sources/destination.hpp"

#include <atomic>

#include "base/parallel.hpp"
#include "base/sha256.hpp"
#include "os/file_contents.hpp"
#include "os/machine.hpp"
#include "plan/state.hpp"
#include "sources/gather.hpp"
#include "store/layouts.hpp"
#include "store/package_lists.hpp"
#include "store/wheels.hpp"

namespace cudaprov {

bool StoreDestination::holds(const PlannedFile& file) {
    return Store(m_home).take(query_for(file, m_with_static)).has_value();
}

void StoreDestination::add(const PlannedFile& file, const fs::path& folder, bool has_static,
                           const Digests& digests) const {
    const Store store(m_home);
    const StoreEntry entry = store.add({file.pinned.value(), {}, folder, has_static}, digests);
    store.remember(file.index_key, entry.artifact.sha256);
}

void StoreDestination::receive(const PlannedFile& file, const fs::path& archive,
                               const OnBytes& on_bytes) {
    const Artifact& pinned = file.pinned.value();
    if (pinned.source == SourceId::pip && pinned.is_wheel() && is_file(archive)) {
        // It is kept whole, since a venv may want the same wheel.
        Store(m_home).remember(file.index_key,
                               store_wheel(m_home, pinned, archive, on_bytes).artifact.sha256);
        return discard_download(m_home, archive);
    }
    const ScratchFolder unpacked(m_home.scratch() / ("unpacked-" + folder_name_of(pinned.sha256)));
    const auto is_wanted = [&](const std::string& member) {
        return member == k_conda_file_list ||
               is_worth_storing(k_platform, file.component, member, m_with_static);
    };
    UnpackOptions options{is_wanted, on_bytes};
    if (pinned.source == SourceId::conda) options.largest_hashed = k_largest_always_hashed;
    add(file, unpacked.path(), m_with_static, unpack(archive, unpacked.path(), options));
    discard_download(m_home, archive);
}

void StoreDestination::receive_unpacked(const PlannedFile& file, const fs::path& folder,
                                        const fs::path& /*archive*/) {
    add(file, folder, true, {});
}

std::vector<StoreEntry> StoreDestination::entries(const PlannedFiles& files) const {
    std::vector<StoreEntry> entries;
    for (const auto& file : files) {
        const Artifact& pinned = file.pinned.value();
        auto entry = Store(m_home).find(pinned.sha256);
        if (!entry) throw Error("source-failed", pinned.file + " did not reach the store");
        // One archive can serve two components, and come under several names.
        entry->artifact = pinned;
        entries.push_back(std::move(*entry));
    }
    return entries;
}

bool BundleDestination::holds(const PlannedFile& file) { return has(file.pinned.value()); }

bool BundleDestination::has(const Artifact& file) const {
    return is_file(m_folder / file.file) && sha256_of_file(m_folder / file.file) == file.sha256;
}

void BundleDestination::receive(const PlannedFile& file, const fs::path& archive,
                                const OnBytes& /*on_bytes*/) {
    keep(file.pinned.value(), archive);
    discard_download(m_home, archive);
}

void BundleDestination::receive_unpacked(const PlannedFile& file, const fs::path& /*folder*/,
                                         const fs::path& archive) {
    keep(file.pinned.value(), archive);
}

void BundleDestination::keep(const Artifact& file, const fs::path& archive) const {
    if (!is_file(archive)) {
        throw Error(
            "source-failed",
            fmt::format("a bundle needs {}, which your conda client's cache has only unpacked",
                        file.file),
            "Delete its folder from the `pkgs_dirs` of your .condarc, and bundle again.");
    }
    const fs::path kept = m_folder / file.file;
    if (real_path(archive) == real_path(kept)) return;
    // A file of the user's is copied, because a link would share the change of mode.
    if (m_home.is_own_file(archive)) {
        link_or_copy(archive, kept);
    } else {
        fs::remove(kept);
        fs::copy_file(archive, kept);
    }
    fs::permissions(kept, static_cast<fs::perms>(0644));
}

void deliver(std::vector<Delivery> deliveries, Destination& destination, const std::string& title,
             Progress& progress) {
    if (deliveries.empty()) return;
    const auto size_of = [](const Delivery& delivery) {
        return file_facts(delivery.archive).value_or(FileFacts()).size;
    };
    std::uint64_t total = 0;
    for (const auto& delivery : deliveries) total += size_of(delivery);
    std::ranges::stable_sort(deliveries, std::ranges::greater(), size_of);
    const ProgressStep step(progress, fmt::format("{} {}", destination.activity(), title), total);
    // Each holds a decoder's window, and more would wait for the disk.
    constexpr unsigned k_most_threads = 4;
    std::atomic<std::uint64_t> done = 0;
    run_in_parallel(
        deliveries.size(), std::min(usable_cores(), k_most_threads),
        [&](std::size_t i) {
            destination.receive(deliveries[i].file, deliveries[i].archive,
                                [&](std::size_t bytes) { done += bytes; });
        },
        [&] { progress.advance(done); });
}

}  // namespace cudaprov
