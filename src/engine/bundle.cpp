#include "engine/bundle.hpp"

#include "engine/bundle_folder.hpp"
#include "engine/fetch.hpp"
#include "engine/lock.hpp"
#include "engine/pin.hpp"
#include "model/wheel_name.hpp"
#include "sources/conda_client.hpp"
#include "sources/pip.hpp"

namespace cudaprov {
namespace {

constexpr const char* k_build_a_wheel =
    "Build a wheel with `pip wheel`, and list that file in its place.";

void require_published_packages(const Plan& plan, const Fetched& fetched) {
    Strings unpublished = fetched.unlocked;
    // A lock that was followed to the letter says nothing of what it could not hold.
    for (const auto& line :
         unpublished.empty() ? plan.packages.lines : std::vector<Requirement>()) {
        const bool is_packed = std::ranges::any_of(fetched.packages, [&](const Artifact& file) {
            return file.name == line.name || contains(line.text, file.file);
        });
        if (line.names_a_place() && !is_packed && !contains(line.text, ";"))
            unpublished.push_back(redact_credentials(line.text));
    }
    if (unpublished.empty()) return;
    throw Error("cannot-bundle", fmt::format("no published file holds {}", join_words(unpublished)),
                k_build_a_wheel);
}

// Returns pip and its build tools, which it packs too.
Artifacts pack_packages(Workspace& workspace, const BundleDestination& bundle) {
    const ClientContext& context = workspace.context;
    require_published_packages(workspace.plan, workspace.fetched);
    const Pip pip(context, draft_python(workspace));
    const WheelCache cache = Store(context.home).wheels();
    const ProgressStep step(context.progress, "Packing the Python packages");
    const ScratchFolder download(context.home.scratch() / "tools");
    const ProcessResult outcome =
        pip.download({"--only-binary", ":all:", "pip" + workspace.plan.stack.python.value().pip,
                      "setuptools", "wheel"},
                     download.path());
    if (!outcome.ok()) throw SourceFailure("pip cannot fetch its build tools", outcome.err);
    Artifacts tools;
    for (const auto& path : list_folder(download.path())) {
        tools.push_back(
            cache.add(path, package_of_file(path.filename().string()).value_or(Package())));
        bundle.keep(tools.back(), path);
    }
    // It is better to learn here than on a machine with no network that a build needs more.
    Strings trial;
    for (const auto& file : workspace.fetched.packages) {
        bundle.keep(file, cache.path_of(file));
        if (!file.is_wheel()) trial.push_back(cache.path_of(file).string());
    }
    if (trial.empty()) return tools;
    append(trial, {"--no-deps", "--no-index", "--find-links", download.path().string()});
    try {
        pip.install(trial);
    } catch (const Error& error) {
        throw Error("cannot-bundle",
                    fmt::format("a package that has no wheel cannot be built without a network: {}",
                                error.what()),
                    k_build_a_wheel);
    }
    return tools;
}

Artifact pack_conda_client(const ClientContext& context, const BundleDestination& bundle) {
    const ProgressStep step(context.progress, "Packing micromamba");
    auto [file, unpacked, archive] =
        conda_for(context)
            .fetch({"micromamba"}, {"micromamba"}, "conda cannot fetch micromamba")
            .at(0);
    file.component = Component::tool_named("conda");
    bundle.keep(file, archive);
    fs::remove_all(unpacked);
    fs::remove(archive);
    return file;
}

Bundle pack(Workspace& workspace, const BundleDestination& destination) {
    Bundle bundle{pin(workspace, Building::refused), {}};
    fetch(workspace);
    for (const CondaFiles* program : {&workspace.fetched.python, &workspace.fetched.gcc}) {
        for (std::size_t i = 0; i < program->files.size(); ++i)
            destination.keep(program->files[i], program->archives[i]);
    }
    const Stack& stack = workspace.plan.stack;
    if (stack.python) bundle.tools = pack_packages(workspace, destination);
    if (stack.python || stack.compiler)
        bundle.tools.push_back(pack_conda_client(workspace.context, destination));
    return bundle;
}

}  // namespace

Bundled make_bundle(Intent intent, const fs::path& folder, bool asks, Services& services) {
    intent.goal = Goal::bundle;
    Planning planning(std::move(intent), services);
    const Inputs& inputs = planning.inputs();
    const Plan first = planning.first_plan();
    Bundled result{{}, {}, real_path(folder)};
    require_bundleable(inputs.spec, result.folder);
    require_no_blocker(first);
    services.frontend.show(first);
    if (asks && services.frontend.can_ask())
        require_consent(services.frontend, "Download these, and accept the licences listed?");
    BundleDestination destination(inputs.home, result.folder / k_bundle_files);
    result.plan = run_without_installing(planning, destination, [&](Workspace& workspace) {
        begin_bundle(result.folder);
        const Bundle bundle = pack(workspace, destination);
        finish_bundle(result.folder, bundle, inputs.spec, inputs.document);
        result.lock = bundle.lock;
    });
    result.bytes = folder_size(result.folder / k_bundle_files);
    return result;
}

}  // namespace cudaprov
