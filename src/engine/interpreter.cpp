#include "engine/interpreter.hpp"

#include "engine/conda_prefix.hpp"
#include "model/wheel_name.hpp"
#include "sources/gather.hpp"
#include "sources/pip.hpp"
#include "store/released_layout.hpp"
#include "store/site_packages.hpp"

namespace cudaprov {
namespace {

template <typename Named>
bool is_fitting_pip(const PythonComponent& python, const Named& package) {
    return package.name == "pip" &&
           VersionRange(python.pip).contains(Version::parse(package.version).value_or(Version()));
}

void take_tools_from_bundle(const Job& job, const PythonComponent& python) {
    const fs::path folder = pip_tools_folder(job.home(), python);
    // What an earlier release fetched still serves an apply with no network.
    if (fs::create_directories(folder)) {
        const fs::path released = released_cache(job.home()) / "pip-tools" / folder.filename();
        for (const auto& wheel : list_if_permitted(released)) {
            if (wheel.extension() == ".whl") copy_contents(wheel, folder / wheel.filename());
        }
    }
    for (const auto& mirror : job.request.mirrors) {
        if (!mirror.bundle ||
            mirror.bundle->lock.packages_digest != packages_digest(job.spec(), job.stack()))
            continue;
        std::vector<Package> wheels;
        for (const auto& tool : mirror.bundle->tools) {
            if (tool.source == SourceId::pip) wheels.push_back(package_of(tool));
        }
        for (const auto& path :
             gather(job.context, Origin::mirror(mirror.place), wheels, "pip's build tools")) {
            fs::remove(folder / path.filename());
            fs::copy_file(path, folder / path.filename());
            discard_download(job.home(), path);
        }
        return;
    }
}

void install_fitting_pip(const Job& job, const PythonComponent& python,
                         const Generation& generation) {
    const auto fits = [&](const auto& package) { return is_fitting_pip(python, package); };
    if (std::ranges::any_of(installed_packages(generation.venv()), fits)) return;
    const Pip pip(job.context, generation.python());
    const fs::path folder = pip_tools_folder(job.home(), python);
    const Strings wanted{"--only-binary", ":all:", "pip" + python.pip};
    const auto is_wheel = [&](const fs::path& path) {
        return fits(package_of_file(path.filename().string()).value_or(Package()));
    };
    if (std::ranges::none_of(list_folder(folder), is_wheel)) {
        require_network(job.context, wanted.back());
        const ScratchFolder download(job.home().scratch() / "pip");
        const ProcessResult outcome = pip.download(wanted, download.path());
        if (!outcome.ok()) throw SourceFailure("pip cannot fetch " + wanted.back(), outcome.err);
        for (const auto& wheel : list_folder(download.path()))
            fs::rename(wheel, folder / wheel.filename());
    }
    pip.install({"--no-index", "--find-links", folder.string(), wanted.back()});
}

// pip asks a module of this name which wheels the C library can run.
void limit_wheels_to_glibc(const Version& glibc, const Generation& generation) {
    for (const auto& library : list_folder(generation.venv() / "lib")) {
        if (!is_folder(library / "site-packages")) continue;
        write_file(library / "site-packages/_manylinux.py",
                   fmt::format("def manylinux_compatible(major, minor, arch):\n    return (major, "
                               "minor) <= ({}, {})\n",
                               glibc.major(), glibc.minor()));
    }
}

}  // namespace

fs::path pip_tools_folder(const Home& home, const PythonComponent& python) {
    return home.cache() / "pip-tools" / python.version.series().str();
}

Artifacts create_interpreter(const Job& job, const PythonComponent& python,
                             const Generation& generation) {
    Artifacts files;
    fs::path executable = python.executable;
    if (executable.empty()) {
        files =
            create_conda_prefix(job, Component::python, {"python=" + python.version.str(), "pip"},
                                generation.conda_python());
        executable = generation.conda_python() / "bin/python";
    }
    take_tools_from_bundle(job, python);
    const ProgressStep step(job.progress(), "Creating the venv");
    if (python.has_venv) {
        create_venv(job.context, executable, generation.venv());
    } else {
        // This Python belongs to the generation alone, so it can be its own venv.
        write_symlink(generation.venv(), generation.conda_python().filename());
    }
    install_fitting_pip(job, python, generation);
    if (!job.context.glibc.empty()) limit_wheels_to_glibc(job.context.glibc, generation);
    return files;
}

fs::path client_python(const Job& job) {
    const fs::path folder = job.home().cache() / "pip-client";
    fs::path python = folder / "venv/bin/python";
    if (is_file(folder / "complete") && is_file(python)) return python;
    const ProgressStep step(job.progress(), "Preparing pip");
    ScratchFolder draft(folder);
    const Tools& tools = job.request.tools;
    if (tools.pythons.empty()) {
        std::ignore = conda_for(job).create(folder / "venv", {"python", "pip"},
                                            "conda cannot fetch a Python for pip");
    } else {
        create_venv(job.context, tools.pythons[0].executable, folder / "venv");
    }
    write_file(folder / "complete", "");
    draft.keep();
    return python;
}

}  // namespace cudaprov
