#include "resolve/rules.hpp"

#include "model/rule_ids.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_cpu_fallback = "It would log a warning and fall back to the CPU.";
constexpr const char* k_endless_compile =
    "The GPU would be found, and the driver would then compile whole libraries for many minutes; "
    "expect CUBLAS_STATUS_EXECUTION_FAILED or NaNs after that.";

bool any_supports(const std::vector<Version>& targets, const Gpu& gpu) {
    return !target_for(targets, gpu).empty();
}

bool ptx_supports(const FrameworkBuild& build, const Gpu& gpu) {
    // PTX does not help with bundled CUDA: another build has machine code, or the libraries lack it
    // too.
    return !build.bundles_cuda() && std::ranges::any_of(build.ptx, [&](const Version& target) {
        return target <= gpu.capability;
    });
}

std::string gpu_fact(const Gpu& gpu) {
    if (gpu.name == sm_name(gpu.capability)) return fmt::format("The GPU is {}.", gpu.name);
    return fmt::format("The {} is {}{}.", gpu.name, sm_name(gpu.capability),
                       gpu.architecture.empty() ? "" : " (" + gpu.architecture + ")");
}

void check_glibc(const Host& host, const std::string& subject, const Version& needed,
                 Violations& found) {
    if (host.glibc.empty() || host.is_windows() || host.glibc >= needed) return;
    found.push_back(
        {rule::k_glibc,
         fmt::format("{} needs glibc {}, and the host has {}", subject, needed, host.glibc),
         {fmt::format("{} needs glibc {} or later.", subject, needed),
          fmt::format("The host ({}) has glibc {}.", host.os, host.glibc)},
         "pip would find no wheel, or the loader would report a missing GLIBC version."});
}

void check_arch(const Host& host, const std::string& subject, const Strings& arches,
                Violations& found) {
    if (has(arches, host.arch)) return;
    found.push_back({rule::k_platform,
                     fmt::format("{} has no GPU build for {}", subject, host.arch),
                     {fmt::format("{} has GPU builds for {} only.", subject, join_words(arches)),
                      fmt::format("The host is {}.", host.arch)},
                     "There is nothing to install that would use the GPU."});
}

void check_platform(const Request& request, const Member& member, Violations& found) {
    const Host& host = request.host;
    const FrameworkBuild& build = *member.build;
    const std::string title = member.title();
    if (!request.spec.cpu_only()) check_arch(host, title, build.arches, found);
    if (host.is_windows() && !build.windows && !request.spec.cpu_only()) {
        found.push_back(
            {rule::k_platform,
             fmt::format("{} has no GPU build for native Windows, and needs WSL2", title),
             {fmt::format("{} has no GPU build for native Windows.", title),
              "The host runs Windows. Run cudaprov inside WSL2 there, which uses the Linux "
              "builds."},
             "pip would install a build that runs on the CPU only."});
    }
    if (const Version& patch = member.component.version;
        host.is_windows() && has(build.not_on_windows, patch)) {
        const std::string lack =
            fmt::format("{} {} has no wheel for Windows", member.component.id.title(), patch);
        found.push_back({rule::k_platform,
                         lack,
                         {lack + ".", "The host runs Windows."},
                         "pip would say \"No matching distribution found\"."});
    }
    check_glibc(host, title, build.glibc, found);
    if (build.avx && !host.avx && host.arch == "x86_64") {
        found.push_back({rule::k_avx,
                         fmt::format("{} needs a processor with AVX", title),
                         {fmt::format("{} is compiled with AVX instructions.", title),
                          "The host's processor has no AVX."},
                         "Importing it would end with \"Illegal instruction\"."});
    }
}

// "cu118" of "torch==2.1.0+cu118".
std::string local_tag(const std::string& text) {
    const std::string pin = trim(text.substr(0, text.find(';')));
    return contains(pin, "==") && contains(pin, "+") ? pin.substr(pin.rfind('+') + 1) : "";
}

bool are_compatible(const Requirement& wanted, const Requirement& bound, bool is_pin) {
    const std::string tag = local_tag(wanted.text);
    const bool names_build =
        is_pin || contains(bound.text, "===") || !local_tag(bound.text).empty();
    if (names_build && !tag.empty() && tag != local_tag(bound.text)) return false;
    const auto range = wanted.range();
    return !range || range->intersects(bound.range().value_or(VersionRange()));
}

void check_packages(const Request& request, const Member& member, Violations& found) {
    const FrameworkComponent& framework = member.component;
    Strings pins = framework.pins;
    // No client sees a line for which a fork stands in.
    for (const auto& name : framework.fork ? framework.id.info().distributions : Strings()) {
        if (name != framework.wheel.name)
            pins.push_back(fmt::format("{}=={}", name, framework.version));
    }
    Strings bounds = framework.bounds;
    append(bounds, pins);
    for (const auto& wanted : request.spec.user_requirements()) {
        for (const auto& text : bounds) {
            const Requirement bound = parse_requirement(text);
            const bool is_pin = has(pins, text);
            if (bound.name != wanted.name || are_compatible(wanted, bound, is_pin)) continue;
            found.push_back({is_pin ? rule::k_packages : rule::k_package_bounds,
                             fmt::format("{} asks for {}, and {} needs {}", wanted.at.str(),
                                         wanted.text, member.title(), text),
                             {fmt::format("{} asks for {}.", wanted.at.str(), wanted.text),
                              fmt::format("{} needs {}.", member.title(), text)},
                             "pip would refuse, or the import would fail."});
        }
    }
}

// A bundle's `gpus:` tells what its wheel was built for, and not what the node has.
std::vector<Gpu> gpus_of_node(const Request& request, const FrameworkBuild& build) {
    auto cards = request.host.gpus;
    std::erase_if(cards, [](const Gpu& gpu) { return gpu.capability.empty(); });
    const bool serves_one =
        std::ranges::any_of(cards, [&](const Gpu& gpu) { return any_supports(build.cubin, gpu); });
    return serves_one || cards.empty() ? request.gpus() : cards;
}

// Returns the first library that the framework loads and the toolkit has under another soname.
std::optional<std::string> missing_soname(const Manifest& manifest, const FrameworkBuild& build,
                                          const CudaSeries& series) {
    const CudaSeries& built = *manifest.cuda_series(build.cuda);
    for (const auto& name : build.loads) {
        if (!built.sonames.contains(name)) continue;
        const auto found = series.sonames.find(name);
        if (found == series.sonames.end() || found->second != built.sonames.at(name)) {
            return built.sonames.at(name);
        }
    }
    return std::nullopt;
}

void check_toolkit_for_framework(const Manifest& manifest, const Member& member,
                                 const CudaSeries& series, Violations& found) {
    const FrameworkBuild& build = *member.build;
    if (is_toolkit_compatible(manifest, build, series)) return;
    const Version& cuda = series.version;
    const std::string title = member.title();
    if (build.is_from_source() || build.bundles_cuda()) {
        const std::string need =
            fmt::format("{} needs CUDA {}", title,
                        build.bundles_cuda() ? build.cuda.str() : build.toolkits.str());
        found.push_back({rule::k_framework_cuda,
                         fmt::format("{}, not {}", need, cuda),
                         {need + ".", fmt::format("The file asks for CUDA {}.", cuda)},
                         "It would not compile against that toolkit."});
    } else if (const auto soname = missing_soname(manifest, build, series)) {
        found.push_back(
            {rule::k_framework_cuda,
             fmt::format("{} loads {}, which CUDA {} does not have", title, *soname, cuda),
             {fmt::format("{} loads {}, from CUDA {}.", title, *soname, build.cuda),
              fmt::format("The file asks for CUDA {}, which has no {}.", cuda, *soname)},
             build.links_driver ? "Importing it would fail with an ImportError." : k_cpu_fallback});
    } else {
        found.push_back({rule::k_framework_cuda,
                         fmt::format("{} was built with CUDA {}, which is newer than {}", title,
                                     build.cuda, cuda),
                         {fmt::format("{} was built with CUDA {}.", title, build.cuda),
                          fmt::format("The file asks for CUDA {}, which is older.", cuda)},
                         "It would fail at the first call that the older libraries lack."});
    }
}

// "sm_50 to sm_9x" for ">=5.0,<=9".
std::string describe_gpu_range(const VersionRange& gpus) {
    Strings ends;
    for (const auto& clause : split(gpus.str(), ",")) {
        const auto bound = Version::parse(join(split(clause, "<>="), "")).value_or(Version());
        ends.push_back(bound.size() == 1 ? fmt::format("sm_{}x", bound) : sm_name(bound));
    }
    return ends.size() == 2 ? join(ends, " to ") : "capabilities " + gpus.str();
}

}  // namespace

Violation no_code_for(const char* id, const std::string& subject, const std::string& targets,
                      const Gpu& gpu, const char* symptom) {
    return {id,
            fmt::format("{} has no code for the {}", subject, describe(gpu)),
            {fmt::format("{} has code for {}.", subject, targets), gpu_fact(gpu)},
            symptom};
}

bool is_toolkit_compatible(const Manifest& manifest, const FrameworkBuild& build,
                           const CudaSeries& series) {
    if (build.is_from_source()) return build.toolkits.contains(series.version);
    if (build.bundles_cuda()) return series.version == build.cuda;
    return series.version >= build.oldest_cuda && !missing_soname(manifest, build, series);
}

Version target_for(const std::vector<Version>& targets, const Gpu& gpu) {
    Version best;
    for (const auto& target : targets) {
        if (cubin_serves(target, gpu.capability)) best = std::max(best, target);
    }
    return best;
}

bool has_wheel_for(const Request& request, const Member& member, const Version& python) {
    const FrameworkBuild& build = *member.build;
    const auto until = build.python_until.find(python);
    return has(build.pythons, python) &&
           (until == build.python_until.end() || member.component.version <= until->second) &&
           (!request.host.is_windows() || build.windows_pythons.contains(python));
}

std::vector<Gpu> reached_by_ptx_only(const FrameworkBuild& build, const std::vector<Gpu>& gpus) {
    auto found = gpus;
    std::erase_if(found, [&](const Gpu& gpu) {
        return any_supports(build.cubin, gpu) || !ptx_supports(build, gpu);
    });
    return found;
}

Violations check_framework(const Request& request, const Member& member) {
    Violations found;
    const FrameworkBuild& build = *member.build;
    check_platform(request, member, found);
    const bool is_prebuilt = build.is_from_source() && request.spec.source_build()->prebuilt;
    for (const auto& gpu : is_prebuilt ? gpus_of_node(request, build) : request.gpus()) {
        if (any_supports(build.cubin, gpu) || ptx_supports(build, gpu)) continue;
        Strings targets;
        for (const auto& target : build.cubin) targets.push_back(sm_name(target));
        found.push_back(no_code_for(rule::k_framework_gpu, member.title(), join_words(targets), gpu,
                                    !member.component.id.has_trait(Trait::falls_back_to_cpu)
                                        ? k_no_kernel_image
                                        : "It would ignore the GPU and fall back to the CPU, or "
                                          "fail with \"no kernel image is available\"."));
        if (is_prebuilt)
            found.back().facts.emplace_back(
                "Its wheel is prebuilt: make the bundle again, with this card under `gpus:`.");
    }
    check_packages(request, member, found);
    return found;
}

Violations check_toolkit(const Request& request, const Manifest& manifest,
                         const PartialStack& partial) {
    Violations found;
    const CudaSeries& series = *partial.series;
    const std::string title = "CUDA " + series.version.str();
    for (const auto& member : partial.members)
        check_toolkit_for_framework(manifest, member, series, found);
    check_arch(request.host, title, series.arches, found);
    for (const auto& gpu : partial.stack.gpus) {
        if (any_supports(series.targets, gpu)) continue;
        const Version& newest = series.targets.front();
        found.push_back(
            no_code_for(rule::k_cuda_gpu, title,
                        fmt::format("{} to {}", sm_name(series.targets.back()), sm_name(newest)),
                        gpu, gpu.capability > newest ? k_endless_compile : k_no_kernel_image));
    }
    check_glibc(request.host, title, series.glibc, found);
    return found;
}

Violations check_library(const PartialStack& partial, const Component& name,
                         const LibraryRelease& release) {
    Violations found;
    const std::string title = fmt::format("{} {}", name.title(), release.version);
    for (const auto& member : partial.members) {
        if (!member.build->libraries.contains(name)) continue;
        const VersionRange& needed = member.build->libraries.at(name);
        const std::string need =
            fmt::format("{} needs {} {}", member.title(), name.title(), needed.str());
        if (!needed.contains(release.version)) {
            found.push_back({rule::k_framework_library,
                             fmt::format("{}, not {}", need, release.version),
                             {need + ".", fmt::format("The file asks for {}.", title)},
                             "It would not find the library and fall back to the CPU, or reject it "
                             "at the first call."});
        }
    }
    const auto mismatch = [&](const Component& key, const VersionRange& range) {
        const Version present = partial.version_of(key);
        if (present.empty() || range.contains(present)) return;
        const std::string problem =
            release.user_file.empty()
                ? fmt::format("{} has no build for {} {}", title, key.title(), present.series())
                : fmt::format("{} contains {} built for {} {}, not {}", release.user_file, title,
                              key.title(), range.str(), present.series());
        found.push_back({rule::k_library_cuda,
                         problem,
                         {problem + ".", fmt::format("The stack has {} {}.", key.title(), present)},
                         "The library would fail to load, or fail at its first call."});
    };
    mismatch(Component::cuda, release.cuda);
    mismatch(Component::cudnn, release.cudnn);
    for (const auto& gpu : partial.stack.gpus) {
        // A GPU that the toolkit does not support was already rejected or waived.
        if (release.gpus.contains(gpu.capability) || !any_supports(partial.series->targets, gpu))
            continue;
        found.push_back(no_code_for(rule::k_library_gpu, title, describe_gpu_range(release.gpus),
                                    gpu,
                                    "The GPU would be found, and the first convolution would "
                                    "fail."));
    }
    return found;
}

}  // namespace cudaprov
