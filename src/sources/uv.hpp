#pragma once

#include "model/package_settings.hpp"
#include "sources/builder.hpp"
#include "sources/index_settings.hpp"

namespace cudaprov {

// What a package needs, for uv to take in place of building it.
struct KnownMetadata {
    std::string name;
    std::string version{};  // empty for every release
    Strings requirements{};
    Strings extras{};
};

// The last day on which a file may have been uploaded.
struct UploadLimits {
    std::optional<Date> date{};                             // nothing for no limit
    std::map<std::string, std::optional<Date>> packages{};  // that have their own

    [[nodiscard]] std::optional<Date> of(const std::string& name) const {
        return packages.contains(name) ? packages.at(name) : date;
    }
};

struct UvQuestion {
    Strings requirements;
    Strings constraints{};
    Strings wheels_only{};
    std::vector<KnownMetadata> metadata{};
    bool follows_dependencies = true;
    bool refreshes = false;  // asks the indexes again, however fresh its cache is
    Version python{};        // to resolve for, in place of the one that is there
    Strings overrides{};
    std::vector<PackageIndex> own_indexes{};  // their packages are asked for too
    UploadLimits limits{};
};

struct ResolvedPackage {
    std::string name;
    std::string version;
    Artifacts files{};               // that this Python can use, the best first; none for a tree
    std::string place{};             // the URL of the one file, when a line gave it
    std::optional<Date> uploaded{};  // of its first file
    bool has_undated_file = false;
};

struct UvAnswer {
    enum class Kind : std::uint8_t { solved, no_solution, needs_build, failed };

    Kind kind = Kind::failed;
    std::vector<ResolvedPackage> packages{};
    Strings to_build{};         // the names of source packages; empty for one that has no PKG-INFO
    std::string explanation{};  // for people
};

// cudaprov's own uv, with pip's settings and none of its own. It never downloads a Python.
class Uv {
public:
    Uv(const ClientContext& context, fs::path program, fs::path python, IndexSettings settings)
        : m_context(context),
          m_program(std::move(program)),
          m_python(std::move(python)),
          m_settings(std::move(settings)) {}

    // Runs no package's code.
    [[nodiscard]] UvAnswer resolve(const UvQuestion& question) const;

    // The same, where a source package that has to be built to be read counts as needing nothing.
    [[nodiscard]] UvAnswer resolve_roughly(UvQuestion question) const;

    // Has uv examine the Python once, where fetches that start together in a new cache each would.
    void prepare(const fs::path& cache) const;

    // Unpacks the one wheel that `line` names by its hash into the new `folder`, as it is in its
    // archive. `cache` may be deleted afterwards. False when uv fails.
    [[nodiscard]] bool fetch(const std::string& line, const fs::path& folder, const fs::path& cache,
                             const std::function<void(ProcessId)>& on_start) const;

    // The same for several lines, into folders in `folder` that are named after their packages. A
    // wheel that gets none has to be fetched alone.
    void fetch_together(const std::string& lines, const fs::path& folder, const fs::path& cache,
                        const std::function<void(ProcessId)>& on_start) const;

    // Unpacks the editable wheel of a source folder that the builder can write to. `tools` has
    // the constraints and the limits for what builds it.
    [[nodiscard]] ProcessResult build_editable(Builder& builder, const fs::path& source,
                                               const fs::path& folder,
                                               const UvQuestion& tools) const;
    // Leaves the wheel of such a folder in the builder's `folder`.
    [[nodiscard]] ProcessResult build_wheel(Builder& builder, const fs::path& source,
                                            const fs::path& folder, const UvQuestion& tools) const;

private:
    [[nodiscard]] Command command(const Strings& action, const fs::path& python,
                                  const fs::path& cache, const IndexSettings& settings) const;
    [[nodiscard]] bool install(const std::string& lines, const fs::path& prefix,
                               const fs::path& cache,
                               const std::function<void(ProcessId)>& on_start) const;
    [[nodiscard]] Command build_command(const Strings& action, Builder& builder,
                                        const UvQuestion& tools) const;

    const ClientContext& m_context;
    fs::path m_program;
    fs::path m_python;
    IndexSettings m_settings;
};

}  // namespace cudaprov
