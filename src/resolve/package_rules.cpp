#include "resolve/package_rules.hpp"

#include "binary/fatbin.hpp"
#include "model/rule_ids.hpp"
#include "resolve/bundled_cuda.hpp"
#include "resolve/fitness.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_package_falls_back =
    "It would fail to load that library, or fall back to the CPU without a word.";

bool provides(const CudaSeries& series, const std::string& soname) {
    const auto own = series.sonames.find(library_name_of(soname));
    return own != series.sonames.end() && own->second == soname;
}

Strings toolkit_sonames_in(const Manifest& manifest, Strings sonames) {
    std::erase_if(sonames,
                  [&](const std::string& soname) { return !toolkits_with(manifest, {soname}); });
    return sonames;
}

// The manifest's word is a need of another rule than a link that only a binary shows.
const char* rule_for(const Manifest& manifest, const PackageNeeds& needs) {
    return manifest.python_packages.find(needs.name) == nullptr ? rule::k_package_library
                                                                : rule::k_package_cuda;
}

enum class Match : bool { major, series };

// Empty when no source has a wheel of that library for that toolkit.
std::string wheel_for(const Manifest& manifest, const std::string& soname, const CudaSeries& series,
                      Match match = Match::major) {
    const auto& parts = manifest.python_packages.wheel_of_library;
    const auto part = parts.find(library_name_of(soname));
    if (part == parts.end()) return {};
    for (const auto& candidate : manifest.candidates) {
        if (candidate.source != SourceId::pip || candidate.component != Component::cuda ||
            !candidate.version.starts_with(series.version.first(match == Match::major ? 1 : 2)))
            continue;
        for (const auto& package : candidate.packages) {
            if (!contains(package.name + "-", "-" + part->second + "-")) continue;
            return package.name + "==" +
                   (match == Match::major ? Version(package.version).first(1).str() + ".*"
                                          : package.version);
        }
    }
    return {};
}

Strings wheels_beside(const Manifest& manifest, const std::string& package,
                      const CudaSeries& series) {
    const KnownPackage* known = manifest.python_packages.find(package);
    const int major = series.version.major();
    return known != nullptr && known->wheels.contains(major) ? known->wheels.at(major) : Strings();
}

class LibrarySupply {
public:
    LibrarySupply(const Request& request, const Manifest& manifest, PartialStack& partial)
        : m_request(request),
          m_manifest(manifest),
          m_partial(partial),
          m_series(*partial.series),
          m_bundler(cuda_bundler_of(request.spec, partial, Component::cuda)) {}

    // Adds nothing when it returns a violation.
    MaybeViolation supply(const PackageNeeds& needs, const Strings& sonames) {
        const Strings wanted = toolkit_sonames_in(m_manifest, sonames);
        const auto other = std::ranges::find_if_not(
            wanted, [&](const std::string& soname) { return provides(m_series, soname); });
        if (other == wanted.end()) return complete_bundled(needs, wanted);
        Violation violation = lacks(needs, *other);
        if (const std::string rival = why_packages_need(m_manifest, m_partial.stack, m_series);
            !rival.empty())
            violation.facts.push_back(rival + ".");
        const auto own =
            toolkits_with(m_manifest, wanted).value_or(std::vector<const CudaSeries*>());
        // The driver was chosen for the stack's CUDA, and so runs only older ones too.
        if (own.empty() || own[0]->version.major() >= m_series.version.major() ||
            !serves_gpus(*own[0]))
            return violation;
        const auto shared = std::ranges::find_if(sonames, [&](const std::string& soname) {
            return !has(wanted, soname) || provides(m_series, soname);
        });
        if (shared == sonames.end())
            return add_wheels(wanted, *own[0]) ? MaybeViolation() : violation;
        violation.facts.push_back(
            fmt::format("It loads {} too, which has that name in CUDA {} and {}, so the two cannot "
                        "lie side by side.",
                        *shared, own[0]->version.major(), m_series.version.major()));
        return violation;
    }

    // Where the toolkit is from pip too, these are the same files.
    void add_copies(const PackageNeeds& needs) {
        const KnownPackage* known = m_manifest.python_packages.find(needs.name);
        const PackageBuild* build = known == nullptr ? nullptr : known->build_of(needs.version);
        if (build == nullptr || !build->wants_wheels || m_bundler != nullptr) return;
        for (const auto& soname : needs.loads) {
            const std::string wheel = provides(m_series, soname)
                                          ? wheel_for(m_manifest, soname, m_series, Match::series)
                                          : "";
            if (!wheel.empty()) add_once(m_partial.stack.findings.added_wheels, wheel);
        }
    }

private:
    [[nodiscard]] bool serves_gpus(const CudaSeries& series) const {
        return std::ranges::none_of(m_partial.stack.gpus, [&](const Gpu& gpu) {
            return target_for(series.targets, gpu).empty();
        });
    }

    [[nodiscard]] Violation lacks(const PackageNeeds& needs, const std::string& soname) const {
        const std::string loads = fmt::format("{} loads {}", needs.title(), soname);
        const std::string holder = m_bundler != nullptr ? m_bundler->title() + " bundles"
                                   : m_request.spec.cuda.range.is_any() ? "The stack has"
                                                                        : "The file asks for";
        return {rule_for(m_manifest, needs),
                fmt::format("{}, which CUDA {} does not have", loads, m_series.version),
                {loads + ".",
                 fmt::format("{} CUDA {}, which has no {}.", holder, m_series.version, soname)},
                k_package_falls_back,
                false,
                needs.name};
    }

    // A framework brings only the libraries that it loads itself.
    MaybeViolation complete_bundled(const PackageNeeds& needs, Strings sonames) {
        std::erase_if(sonames, [&](const std::string& soname) {
            return m_bundler == nullptr || is_runtime_soname(soname) ||
                   has(m_bundler->build->loads, library_name_of(soname));
        });
        return add_wheels(sonames, m_series) ? MaybeViolation() : lacks(needs, sonames[0]);
    }

    bool add_wheels(const Strings& sonames, const CudaSeries& series) {
        Strings wheels = m_partial.stack.findings.added_wheels;
        for (const auto& soname : sonames) add_once(wheels, wheel_for(m_manifest, soname, series));
        if (has(wheels, "")) return false;
        m_partial.stack.findings.added_wheels = std::move(wheels);
        return true;
    }

    const Request& m_request;
    const Manifest& m_manifest;
    PartialStack& m_partial;
    const CudaSeries& m_series;
    const Member* m_bundler;
};

// Empty when it loads none.
std::string loaded_soname(const Manifest& manifest, const PackageNeeds& needs,
                          const Component& library) {
    const auto found = std::ranges::find(
        needs.loads, library_name_of(manifest.libraries.at(library).stem), library_name_of);
    return found == needs.loads.end() ? "" : *found;
}

}  // namespace

bool code_serves(const Strings& code, const Gpu& gpu) {
    return std::ranges::any_of(code, [&](const std::string& name) {
        const auto target = GpuTarget::parse(name);
        return target && target->runs_on(gpu.capability);
    });
}

Violations check_package_code(const Stack& stack) {
    Violations found;
    for (const auto& needs : stack.findings.packages) {
        for (const auto& gpu : stack.gpus) {
            if (needs.code.empty() || code_serves(needs.code, gpu)) continue;
            found.push_back(no_code_for(rule::k_package_gpu, needs.title(), join_words(needs.code),
                                        gpu, k_no_kernel_image));
            found.back().package = needs.name;
        }
    }
    return found;
}

std::vector<std::vector<const CudaSeries*>> toolkits_for_packages(const Request& request,
                                                                  const Manifest& manifest,
                                                                  const Stack& stack) {
    std::vector<std::vector<const CudaSeries*>> lists;
    const auto add = [&](const Strings& sonames) {
        if (auto toolkits = toolkits_with(manifest, sonames); toolkits && !toolkits->empty())
            lists.push_back(std::move(*toolkits));
    };
    for (const auto& needs : stack.findings.packages) add(needs.loads);
    // An older major can lie beside a newer one, and not the reverse.
    std::ranges::stable_sort(lists, std::ranges::greater(),
                             [](const auto& list) { return list[0]->version; });
    for (const auto& needs : stack.findings.packages) {
        if (request.locked(Component::cuda).empty()) add(needs.mentions);
    }
    return lists;
}

Violations add_package_libraries(const Request& request, const Manifest& manifest,
                                 PartialStack& partial) {
    Violations found;
    LibrarySupply supply(request, manifest, partial);
    const auto lines = request.spec.user_requirements();
    for (const auto& needs : partial.stack.findings.packages) {
        if (MaybeViolation violation = supply.supply(needs, needs.loads))
            found.push_back(*violation);
        supply.add_copies(needs);
        for (const auto& text : wheels_beside(manifest, needs.name, *partial.series))
            add_once(partial.stack.findings.added_wheels,
                     replace_all(text, "{cuda}", partial.series->version.str()));
        // Many a helper package has a soname in it that is never opened.
        if (!needs.code.empty() || std::ranges::count(lines, needs.name, &Requirement::name) > 0)
            std::ignore = supply.supply(needs, needs.mentions);
    }
    return found;
}

const PackageNeeds* package_that_loads(const Manifest& manifest, const Stack& stack,
                                       const Component& library) {
    for (const auto& needs : stack.findings.packages) {
        if (!loaded_soname(manifest, needs, library).empty()) return &needs;
    }
    return nullptr;
}

Violations check_package_library(const Manifest& manifest, const Stack& stack,
                                 const Component& library, const Version& version) {
    Violations found;
    for (const auto& needs : stack.findings.packages) {
        const std::string soname = loaded_soname(manifest, needs, library);
        if (soname.empty() || soname == manifest.libraries.at(library).soname(version)) continue;
        const std::string loads = fmt::format("{} loads {}", needs.title(), soname);
        const std::string present = fmt::format("the stack has {} {}", library.title(), version);
        found.push_back({rule_for(manifest, needs),
                         fmt::format("{}, and {}", loads, present),
                         {loads + ".", "T" + present.substr(1) + "."},
                         k_package_falls_back,
                         false,
                         needs.name});
    }
    return found;
}

Violation library_left_out(const Manifest& manifest, const PackageNeeds& needs,
                           const Component& library) {
    const std::string loads =
        fmt::format("{} loads {}", needs.title(), loaded_soname(manifest, needs, library));
    return {rule_for(manifest, needs),
            loads + ", and the file says none",
            {loads + ".", fmt::format("The file says `{}: none`.", library)},
            k_package_falls_back};
}

std::string why_packages_need(const Manifest& manifest, const Stack& stack,
                              const CudaSeries& series) {
    const auto other = std::ranges::find_if(manifest.cuda, [&](const CudaSeries& one) {
        return one.version.major() != series.version.major();
    });
    for (const bool is_certain : {true, false}) {
        for (const auto& needs : stack.findings.packages) {
            for (const auto& soname : is_certain ? needs.loads : needs.mentions) {
                if (provides(series, soname) &&
                    (other == manifest.cuda.end() || !provides(*other, soname)))
                    return fmt::format("{} {} {}", needs.title(), is_certain ? "loads" : "may open",
                                       soname);
            }
        }
    }
    return {};
}

std::string why_wheels_are_added(const Manifest& manifest, const PartialStack& partial) {
    Strings reasons;
    const Findings& findings = partial.stack.findings;
    for (const auto& needs : findings.packages) {
        Strings sonames = needs.loads;
        append(sonames, needs.mentions);
        std::erase_if(sonames, [&](const std::string& soname) {
            return std::ranges::none_of(manifest.cuda, [&](const CudaSeries& series) {
                return provides(series, soname) && !findings.added_wheels.empty() &&
                       has(findings.added_wheels, wheel_for(manifest, soname, series));
            });
        });
        if (!sonames.empty())
            reasons.push_back(
                fmt::format("{} gets {} beside it", needs.title(), join_words(sonames)));
    }
    return join(reasons, "; ");
}

}  // namespace cudaprov
