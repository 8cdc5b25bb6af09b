#pragma once

#include <functional>

#include "base/progress.hpp"
#include "plan/step.hpp"
#include "store/store.hpp"

namespace cudaprov {

// Where a source delivers pinned CUDA files.
class Destination {
public:
    using OnBytes = std::function<void(std::size_t)>;

    virtual ~Destination() = default;
    // Whether it has the file already, whole.
    virtual bool holds(const PlannedFile& file) = 0;
    // Takes an archive or a folder whose digest has been checked. Several threads may call this.
    virtual void receive(const PlannedFile& file, const fs::path& archive,
                         const OnBytes& on_bytes) = 0;
    // Takes what a conda client has unpacked. The archive is missing if the client needed none.
    // Several threads may call this too.
    virtual void receive_unpacked(const PlannedFile& file, const fs::path& folder,
                                  const fs::path& archive) = 0;
    // The store entries of files that it holds. A bundle has none.
    [[nodiscard]] virtual std::vector<StoreEntry> entries(const PlannedFiles& files) const = 0;
    // Whether it needs a wheel as its publisher made it, and has no use for one in the store.
    [[nodiscard]] virtual bool needs_archives() const = 0;
    // "Unpacking".
    [[nodiscard]] virtual const char* activity() const = 0;
};

class StoreDestination final : public Destination {
public:
    StoreDestination(Home home, bool with_static)
        : m_home(std::move(home)), m_with_static(with_static) {}

    bool holds(const PlannedFile& file) override;
    void receive(const PlannedFile& file, const fs::path& archive,
                 const OnBytes& on_bytes) override;
    void receive_unpacked(const PlannedFile& file, const fs::path& folder,
                          const fs::path& archive) override;
    [[nodiscard]] std::vector<StoreEntry> entries(const PlannedFiles& files) const override;
    [[nodiscard]] bool needs_archives() const override { return false; }
    [[nodiscard]] const char* activity() const override { return "Unpacking"; }

private:
    void add(const PlannedFile& file, const fs::path& folder, bool has_static,
             const Digests& digests) const;

    Home m_home;
    bool m_with_static;
};

// The folder of a bundle's files, which keeps each as its publisher made it.
class BundleDestination final : public Destination {
public:
    BundleDestination(Home home, fs::path folder)
        : m_home(std::move(home)), m_folder(std::move(folder)) {}

    bool holds(const PlannedFile& file) override;
    void receive(const PlannedFile& file, const fs::path& archive,
                 const OnBytes& on_bytes) override;
    void receive_unpacked(const PlannedFile& file, const fs::path& folder,
                          const fs::path& archive) override;
    [[nodiscard]] std::vector<StoreEntry> entries(const PlannedFiles& /*files*/) const override {
        return {};
    }
    [[nodiscard]] bool needs_archives() const override { return true; }
    [[nodiscard]] const char* activity() const override { return "Packing"; }

    [[nodiscard]] const fs::path& folder() const { return m_folder; }
    [[nodiscard]] bool has(const Artifact& file) const;
    // Throws Error when there is no archive, as with a package that conda had only unpacked.
    void keep(const Artifact& file, const fs::path& archive) const;

private:
    Home m_home;
    fs::path m_folder;
};

struct Delivery {
    PlannedFile file;
    fs::path archive;
};

// Hands them over in parallel. `title` names them for the progress display.
void deliver(std::vector<Delivery> deliveries, Destination& destination, const std::string& title,
             Progress& progress);

}  // namespace cudaprov
