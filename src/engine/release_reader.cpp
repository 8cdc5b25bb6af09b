#include "engine/release_reader.hpp"

#include "model/wheel_name.hpp"
#include "resolve/fitness.hpp"
#include "sources/wheel_metadata.hpp"
#include "store/wheel_scans.hpp"

namespace cudaprov {
namespace {

constexpr std::string_view k_runtime_wheel = "nvidia-cuda-runtime";

// "nvidia-cudnn-cu13" is cuDNN's. "nvidia-cudnn-frontend" is not.
std::optional<Component> library_of_wheel(const std::string& name) {
    for (const Component::Kind library : {Component::cudnn, Component::nccl}) {
        if (name.starts_with(fmt::format("nvidia-{}-cu", Component(library))))
            return Component(library);
    }
    return std::nullopt;
}

// The wheels that come with it are its CUDA.
void read_bundled(Workspace& workspace, const Artifacts& files, UnlistedRelease& release) {
    for (const auto& file : files) {
        if (!file.name.starts_with("nvidia-")) continue;
        const auto library = library_of_wheel(file.name);
        if (library) release.libraries[library->key()] = release_of(file.version).str();
        // A package may have brought an older toolkit's wheels too.
        if (file.name.starts_with(k_runtime_wheel))
            release.cuda = std::max(release.cuda, release_of(file.version).series());
        for (const auto& member : workspace.supply.stored(file)->files) {
            if (toolkits_with(workspace.review.manifest, {member.soname}))
                add_once(release.loads, member.soname);
        }
    }
}

// It names the CUDA that it takes in an extra, such as `and-cuda`.
void read_extras(const StoreEntry& wheel, UnlistedRelease& release) {
    for (const auto& text : read_metadata(metadata_file(wheel)).requirements) {
        const Requirement line = parse_requirement(trim(text.substr(0, text.find(';'))));
        const auto range = line.range();
        if (!range) continue;
        const auto oldest = range->first_above(Version("0"));
        if (line.name.starts_with(k_runtime_wheel) && oldest && oldest->major() > 1)
            release.cuda = Version::of(oldest->major(), oldest->minor());
        if (const auto library = library_of_wheel(line.name))
            release.libraries[library->key()] = range->str();
    }
}

}  // namespace

UnlistedRelease read_release(Workspace& workspace, const FrameworkComponent& framework,
                             const Artifacts& files) {
    const Stack& stack = workspace.plan.stack;
    UnlistedRelease release;
    release.framework = framework.id.key();
    release.python = stack.python.value().version.series();
    const bool bundles = framework.id.has_trait(Trait::bundles_cuda);
    std::uint64_t largest = 0;
    for (const auto& file : files) {
        const auto is_pinned = [&](const std::string& pin) {
            return parse_requirement(pin).name == file.name;
        };
        if (std::ranges::none_of(framework.pins, is_pinned)) continue;
        if (file.name == framework.wheel.name) release.version = release_of(file.version);
        release.glibc = std::max(release.glibc, glibc_of_wheel(file.file));
        const StoreEntry& wheel = *workspace.supply.stored(file);
        if (!bundles) read_extras(wheel, release);
        // Its small libraries often have code for a few GPUs only.
        for (const auto& scan : scans_of(workspace.context.home, wheel)) {
            if (scan.code.empty() || scan.size < largest) continue;
            largest = scan.size;
            release.code = scan.code;
        }
    }
    if (bundles) read_bundled(workspace, files, release);
    const CudaComponent* presumed = stack.component(Component::cuda);
    if (release.cuda.empty() && (!bundles || presumed == nullptr))
        release.cuda = presumed == nullptr ? workspace.review.manifest.cuda.at(0).version
                                           : presumed->version.series();
    if (!release.cuda.empty()) return release;
    throw Error(
        "source-failed",
        fmt::format("the wheel of {} {} brings no CUDA", framework.id.title(), release.version),
        "Check whether your index has only its build for the CPU. Or pass its data with "
        "--manifest.");
}

}  // namespace cudaprov
