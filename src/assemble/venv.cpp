#include "assemble/venv.hpp"

#include "assemble/conda_prefix.hpp"
#include "model/wheel_name.hpp"
#include "sources/package_check.hpp"
#include "sources/pip.hpp"
#include "sources/pip_request.hpp"
#include "sources/pip_tools.hpp"
#include "store/site_packages.hpp"

namespace cudaprov {
namespace {

template <typename Named>
bool is_fitting_pip(const PythonComponent& python, const Named& package) {
    return package.name == "pip" &&
           VersionRange(python.pip).contains(Version::parse(package.version).value_or(Version()));
}

void install_fitting_pip(const ClientContext& context, const PythonComponent& python,
                         const Generation& generation) {
    const auto fits = [&](const auto& package) { return is_fitting_pip(python, package); };
    if (std::ranges::any_of(installed_packages(generation.venv()), fits)) return;
    const Pip pip(context, generation.python());
    const fs::path folder = pip_tools_folder(context.home, python);
    const Strings wanted{"--only-binary", ":all:", "pip" + python.pip};
    const auto is_wheel = [&](const fs::path& path) {
        return fits(package_of_file(path.filename().string()).value_or(Package()));
    };
    if (std::ranges::none_of(list_folder(folder), is_wheel)) {
        require_network(context, wanted.back());
        const ScratchFolder download(context.home.scratch() / "pip");
        const ProcessResult outcome = pip.download(wanted, download.path());
        if (!outcome.ok()) throw SourceFailure("pip cannot fetch " + wanted.back(), outcome.err);
        for (const auto& wheel : list_folder(download.path()))
            fs::rename(wheel, folder / wheel.filename());
    }
    pip.install({"--no-index", "--find-links", folder.string(), wanted.back()});
}

// pip asks a module of this name which wheels the C library can run.
void limit_wheels_to_glibc(const Version& glibc, const Generation& generation) {
    for (const auto& site : site_folders(generation.venv())) {
        write_file(site / "_manylinux.py",
                   fmt::format("def manylinux_compatible(major, minor, arch):\n    return (major, "
                               "minor) <= ({}, {})\n",
                               glibc.major(), glibc.minor()));
    }
}

void configure_pip(const PipRequest& request, const Generation& generation) {
    const fs::path constraints = generation.venv() / "constraints.txt";
    write_file(constraints, join(request.bounds(), "\n") + "\n");
    // pip splits its settings at spaces, so the path is written as a URL.
    std::string settings =
        "[install]\nconstraint = file://" + encode_url_path(constraints.string()) + "\n";
    Strings pages;
    for (const auto& page : request.pages()) {
        // Everyone can read this file, so a password stays out.
        pages.push_back(is_url(page) ? printable_url(page) : "file://" + encode_url_path(page));
    }
    if (!pages.empty()) settings += "find-links = " + join(pages, " ") + "\n";
    write_file(generation.venv() / "pip.conf", settings);
}

void complete_packages(const Pip& pip, const PipRequest& request, const Fetched& fetched,
                       bool bundled) {
    const Plan& plan = request.plan();
    if (fetched.packages_suffice) return;
    if (plan.required_lock && !request.names_a_place()) {
        check_installed(pip, request, fetched.packages);
    } else if (!bundled && (!fetched.unlocked.empty() || !plan.packages.packages.empty() ||
                            plan.packages.requirements)) {
        // This finds everything satisfied, but for the user's folders and repositories.
        pip.install(request.arguments(fetched.packages), plan.packages.folder);
    }
}

}  // namespace

void create_python(const ClientContext& context, const Plan& plan, const Generation& generation,
                   const CondaFiles& conda) {
    const PythonComponent& python = plan.stack.python.value();
    fs::path executable = python.executable;
    if (executable.empty()) {
        create_conda_prefix(context, generation, Component::python, conda,
                            generation.conda_python());
        executable = generation.conda_python() / "bin/python";
    }
    take_pip_tools_from_bundle(context, plan);
    const ProgressStep step(context.progress, "Creating the venv");
    if (python.has_venv) {
        create_venv(context, executable, generation.venv());
    } else {
        // This Python belongs to the generation alone, so it can be its own venv.
        write_symlink(generation.venv(), generation.conda_python().filename());
    }
    install_fitting_pip(context, python, generation);
    if (!context.glibc.empty()) limit_wheels_to_glibc(context.glibc, generation);
}

void install_packages(const ClientContext& context, const Plan& plan, const Generation& generation,
                      const Fetched& fetched) {
    const PipRequest request(plan, fetched.built_wheel);
    if (!request.requirements().empty()) {
        const Pip pip(context, generation.python());
        const ProgressStep step(
            context.progress,
            "Installing " +
                counted(fetched.packages.size() + fetched.unlocked.size(), "Python package"));
        Strings files;
        const WheelCache cache = Store(context.home).wheels();
        for (const auto& file : fetched.packages) files.push_back(cache.path_of(file).string());
        if (!fetched.built_wheel.empty()) files.push_back(fetched.built_wheel.string());
        Strings arguments{"--no-deps"};
        const bool bundled = fetched.unlocked.empty() && is_bundled(context, fetched.packages);
        if (bundled || context.offline) {
            append(arguments, {"--no-index", "--find-links",
                               pip_tools_folder(context.home, plan.stack.python.value()).string()});
        }
        append(arguments, files);
        if (!files.empty()) pip.install(arguments);
        complete_packages(pip, request, fetched, bundled);
    }
    if (!fetched.unlocked.empty()) {
        context.progress.note(
            fmt::format("Not in the lock, because no published file holds them: {}.",
                        join_words(fetched.unlocked)));
    }
    configure_pip(request, generation);
}

}  // namespace cudaprov
