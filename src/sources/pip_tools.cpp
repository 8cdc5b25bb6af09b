#include "sources/pip_tools.hpp"

#include "embedded/create_venv_py.hpp"
#include "model/wheel_name.hpp"
#include "os/file_contents.hpp"
#include "sources/conda_client.hpp"
#include "sources/gather.hpp"
#include "sources/pip.hpp"
#include "sources/pip_failure.hpp"
#include "store/released_layout.hpp"
#include "store/site_packages.hpp"
#include "store/wheel_installer.hpp"
#include "store/wheels.hpp"

namespace cudaprov {
namespace {

Wheel stored_tool(const Home& home, const fs::path& archive) {
    const std::string name = archive.filename().string();
    const Package package = package_of_file(name).value_or(Package());
    const Artifact file{Component::packages, SourceId::pip, package.name,
                        package.version,     name,          sha256_of_file(archive)};
    auto entry = take_wheel(home, file.name, file.sha256);
    return {entry ? std::move(*entry) : store_wheel(home, file, archive)};
}

}  // namespace

void create_venv(const ClientContext& context, const fs::path& python, const fs::path& venv) {
    Command create{
        {python.string(), "-I", "-c", std::string(embedded::create_venv_py()), venv.string()},
        client_variables(context),
        context.home.scratch()};
    create.on_tick = [&](std::string_view /*output*/) { context.progress.advance(0); };
    const ProcessResult outcome = run_command(create);
    if (!outcome.ok()) {
        throw Error("venv-failed",
                    fmt::format("{} cannot create a venv{}", python.string(),
                                quote_output(outcome.out + outcome.err)),
                    says_disk_is_full(outcome.out + outcome.err) ? k_full_disk_advice
                    : k_on_windows
                        ? "Repair that Python, or name another version for conda to bring."
                        : "On Debian and Ubuntu, install python3-venv. Check for a full disk too; "
                          "CUDAPROV_HOME moves the data folder.");
    }
    std::vector<Wheel> seeds;
    for (const auto& archive : split(outcome.out, "\n"))
        seeds.push_back(stored_tool(context.home, archive));
    install_wheels(venv, seeds);
}

void install_fitting_pip(const ClientContext& context, const Plan& plan, const fs::path& venv) {
    const PythonComponent& python = plan.stack.python.value();
    const auto fits = [&](const auto& package) {
        return package.name == "pip" &&
               VersionRange(python.pip)
                   .contains(Version::parse(package.version).value_or(Version()));
    };
    if (std::ranges::any_of(installed_packages(venv), fits)) return;
    const fs::path folder = pip_tools_folder(context.home, python);
    const auto fitting_wheel = [&] {
        for (const auto& path : list_folder(folder)) {
            if (fits(package_of_file(path.filename().string()).value_or(Package()))) return path;
        }
        return fs::path();
    };
    const bool is_bare = installed_packages(venv).empty();
    if (fitting_wheel().empty()) {
        const std::string wanted = "pip" + python.pip;
        require_network(context, wanted);
        // conda's Python 3.5 for Windows has no pip to fetch one with.
        const fs::path program = is_bare ? client_python(context) : k_platform.venv_python(venv);
        Strings arguments{"--only-binary", ":all:", wanted};
        if (is_bare)
            append(arguments, {"setuptools", "--python-version", python.version.series().str()});
        const Pip pip(
            context, program,
            IndexSettings::read(context, program, plan.packages.folder).for_pinned_files());
        const ScratchFolder download(context.home.scratch() / "pip");
        const ProcessResult outcome = pip.download(arguments, download.path());
        if (!outcome.ok()) throw pip_failure("pip cannot fetch " + wanted, outcome);
        for (const auto& wheel : list_folder(download.path()))
            rename_path(wheel, folder / wheel.filename());
    }
    std::vector<Wheel> seeds{stored_tool(context.home, fitting_wheel())};
    for (const auto& wheel : is_bare ? list_folder(folder) : std::vector<fs::path>()) {
        if (seeds.size() == 1 && wheel.filename().string().starts_with("setuptools-"))
            seeds.push_back(stored_tool(context.home, wheel));
    }
    install_wheels(venv, seeds);
}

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
            if (tool.source == SourceId::pip && tool.name != "uv")
                wheels.push_back(package_of(tool));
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
    const Tools& tools = context.tools;
    if (!tools.pythons.empty()) {
        const fs::path venv = context.home.scratch() / "pip-client";
        remove_tree(venv);
        create_venv(context, tools.pythons[0].executable, venv);
        return k_platform.venv_python(venv);
    }
    const fs::path folder = context.home.slot_cache() / "pip-client";
    fs::path python = k_platform.venv_python(folder / "venv");
    if (is_file(folder / "complete") && is_file(python)) return python;
    const ProgressStep step(context.progress, "Preparing pip");
    ScratchFolder draft(folder);
    // On Windows, conda's folder is not laid out as a venv is.
    const fs::path prefix = folder / (k_on_windows ? "python" : "venv");
    std::ignore =
        conda_for(context).create(prefix, {"python", "pip"}, "conda cannot fetch a Python for pip");
    if (k_on_windows) create_venv(context, conda_python_in(prefix), folder / "venv");
    write_file(folder / "complete", "");
    draft.keep();
    return python;
}

}  // namespace cudaprov
