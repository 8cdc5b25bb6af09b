#include "sources/pip_tools.hpp"

#include "sources/conda_client.hpp"
#include "sources/gather.hpp"
#include "sources/pip.hpp"
#include "store/released_layout.hpp"

namespace cudaprov {

fs::path pip_tools_folder(const Home& home, const PythonComponent& python) {
    return home.cache() / "pip-tools" / python.version.series().str();
}

void take_pip_tools_from_bundle(const ClientContext& context, const Plan& plan) {
    const fs::path folder = pip_tools_folder(context.home, plan.stack.python.value());
    // What an earlier release fetched still serves an apply with no network.
    if (fs::create_directories(folder)) {
        const fs::path released = released_cache(context.home) / "pip-tools" / folder.filename();
        for (const auto& wheel : list_if_permitted(released)) {
            if (wheel.extension() == ".whl") copy_contents(wheel, folder / wheel.filename());
        }
    }
    for (const auto& mirror : context.mirrors) {
        if (!mirror.bundle ||
            mirror.bundle->lock.packages_digest != plan.generation.lock.packages_digest)
            continue;
        std::vector<Package> wheels;
        for (const auto& tool : mirror.bundle->tools) {
            if (tool.source == SourceId::pip) wheels.push_back(package_of(tool));
        }
        for (const auto& path :
             gather(context, Origin::mirror(mirror.place), wheels, "pip's build tools")) {
            fs::remove(folder / path.filename());
            fs::copy_file(path, folder / path.filename());
            discard_download(context.home, path);
        }
        return;
    }
}

fs::path client_python(const ClientContext& context) {
    const fs::path folder = context.home.cache() / "pip-client";
    fs::path python = k_platform.venv_python(folder / "venv");
    if (is_file(folder / "complete") && is_file(python)) return python;
    const ProgressStep step(context.progress, "Preparing pip");
    ScratchFolder draft(folder);
    const Tools& tools = context.tools;
    if (tools.pythons.empty()) {
        std::ignore = conda_for(context).create(folder / "venv", {"python", "pip"},
                                                "conda cannot fetch a Python for pip");
    } else {
        create_venv(context, tools.pythons[0].executable, folder / "venv");
    }
    write_file(folder / "complete", "");
    draft.keep();
    return python;
}

}  // namespace cudaprov
