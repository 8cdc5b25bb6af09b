#include "resolve/package_needs.hpp"

#include <set>

#include "binary/fatbin.hpp"
#include "resolve/fitness.hpp"

namespace cudaprov {
namespace {

// The sonames of which `all` has one version only.
Strings unambiguous(const Strings& all) {
    Strings single = all;
    std::erase_if(single, [&](const std::string& soname) {
        return std::ranges::count(all, library_name_of(soname), library_name_of) > 1;
    });
    return single;
}

bool share_a_toolkit(const Manifest& manifest, Strings some, const Strings& others) {
    append(some, others);
    const auto toolkits = toolkits_with(manifest, some);
    return !toolkits || !toolkits->empty();
}

// The same libraries, in the toolkit that `evidence` is from.
Strings in_toolkit_of(const Manifest& manifest, const Strings& sonames, const Strings& evidence) {
    Strings moved = evidence;
    const auto toolkits =
        toolkits_with(manifest, evidence).value_or(std::vector<const CudaSeries*>());
    for (const auto& soname : toolkits.empty() ? Strings() : sonames) {
        const auto same = toolkits[0]->sonames.find(library_name_of(soname));
        if (same != toolkits[0]->sonames.end()) add_once(moved, same->second);
    }
    return moved;
}

class BinaryReading {
public:
    BinaryReading(const Manifest& manifest, const KnownPackage* known, const LibraryScans& scans)
        : m_manifest(manifest), m_scans(scans) {
        const auto is_loaded = loaded_with_modules(scans);
        const bool has_modules = has(is_loaded, true);
        for (std::size_t i = 0; i < scans.size(); ++i) {
            if (known != nullptr && known->is_optional(scans[i].path)) continue;
            // A copy of one of NVIDIA's libraries says nothing of the package's own kernels.
            for (const auto& name :
                 is_cuda_soname(manifest, scans[i].file_name()) ? Strings() : scans[i].code) {
                if (const auto target = GpuTarget::parse(name)) m_code.insert(*target);
            }
            if (is_loaded[i] || !is_plug_in(scans[i])) read(scans[i], is_loaded[i] || !has_modules);
        }
    }

    [[nodiscard]] PackageNeeds needs(const std::string& name, const std::string& version) const {
        PackageNeeds needs{name, version};
        for (const auto& target : m_code) needs.code.push_back(target.name());
        if (unambiguous(m_linked) != m_linked) {
            // It has a build for each of several toolkits, and picks one when it is imported.
            needs.mentions = m_newest_build;
            return needs;
        }
        needs.loads = m_certain;
        Strings possible = m_linked;
        for (const auto& soname : m_mentioned) add_once(possible, soname);
        for (const auto& soname : unambiguous(possible)) {
            // Nothing is added for a library that only work on several GPUs opens.
            const bool is_nccl = soname.starts_with(m_manifest.libraries.at(Component::nccl).stem);
            if (!has(m_certain, soname) && !is_nccl &&
                share_a_toolkit(m_manifest, m_certain, {soname}))
                needs.mentions.push_back(soname);
        }
        return needs;
    }

private:
    [[nodiscard]] bool is_own(const std::string& soname) const {
        return std::ranges::any_of(
            m_scans, [&](const LibraryScan& scan) { return scan.answers_to(soname); });
    }

    // It links one of NVIDIA's libraries that users add when they want it, such as TensorRT.
    [[nodiscard]] bool is_plug_in(const LibraryScan& scan) const {
        return std::ranges::any_of(scan.needed, [&](const std::string& soname) {
            return is_cuda_soname(m_manifest, soname) && !is_stack_soname(m_manifest, soname) &&
                   !is_driver_soname(soname) && !is_own(soname);
        });
    }

    [[nodiscard]] Strings from_stack(Strings sonames) const {
        std::erase_if(sonames, [&](const std::string& soname) {
            return !is_stack_soname(m_manifest, soname) || is_own(soname);
        });
        return sonames;
    }

    void read(const LibraryScan& scan, bool is_certain) {
        const Strings linked = from_stack(scan.needed);
        for (const auto& soname : linked) {
            add_once(m_linked, soname);
            if (is_certain) add_once(m_certain, soname);
        }
        for (const auto& soname : from_stack(scan.mentions)) add_once(m_mentioned, soname);
        const auto toolkits = toolkits_with(m_manifest, linked);
        if (!toolkits || toolkits->empty() || toolkits->front()->version <= m_newest_toolkit)
            return;
        m_newest_toolkit = toolkits->front()->version;
        m_newest_build = linked;
    }

    const Manifest& m_manifest;
    const LibraryScans& m_scans;
    std::set<GpuTarget> m_code;
    Strings m_linked;
    Strings m_certain;  // linked by what is loaded with the package
    Strings m_mentioned;
    Strings m_newest_build;
    Version m_newest_toolkit;
};

}  // namespace

bool is_stack_soname(const Manifest& manifest, const std::string& soname) {
    if (!platform_of_library(soname).is_versioned_library(soname)) return false;
    const auto is_of = [&](const Component& library) {
        return library_name_of(soname) == library_name_of(manifest.libraries.at(library).stem);
    };
    return toolkits_with(manifest, {soname}) || is_of(Component::cudnn) || is_of(Component::nccl);
}

PackageNeeds needs_of_wheel(const Manifest& manifest, const std::string& name,
                            const std::string& version, const LibraryScans& scans) {
    const KnownPackage* known = manifest.python_packages.find(name);
    PackageNeeds needs = BinaryReading(manifest, known, scans).needs(name, version);
    const PackageBuild* build = known == nullptr ? nullptr : known->build_of(version);
    if (build == nullptr || build->loads.empty()) return needs;
    Strings evidence = needs.loads;
    append(evidence, std::exchange(needs.mentions, {}));
    if (!share_a_toolkit(manifest, build->loads, evidence)) {
        needs.loads = in_toolkit_of(manifest, build->loads, evidence);
        return needs;
    }
    needs.loads = build->loads;
    for (const auto& soname : evidence) {
        const auto same = std::ranges::find(needs.loads, library_name_of(soname), library_name_of);
        if (same == needs.loads.end()) {
            needs.loads.push_back(soname);
        } else {
            *same = soname;
        }
    }
    return needs;
}

}  // namespace cudaprov
