#include "assemble/venv.hpp"

#include "assemble/conda_prefix.hpp"
#include "base/url.hpp"
#include "sources/pip_tools.hpp"
#include "store/site_packages.hpp"

namespace cudaprov {
namespace {

// pip asks a module of this name which wheels the C library can run.
void limit_wheels_to_glibc(const Version& glibc, const Generation& generation) {
    for (const auto& site : site_folders(generation.venv())) {
        write_file(site / "_manylinux.py",
                   fmt::format("def manylinux_compatible(major, minor, arch):\n    return (major, "
                               "minor) <= ({}, {})\n",
                               glibc.major(), glibc.minor()));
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
        executable = conda_python_in(generation.conda_python());
    }
    take_pip_tools_from_bundle(context, plan);
    const ProgressStep step(context.progress, "Creating the venv");
    if (python.has_venv) {
        create_venv(context, executable, generation.venv());
    } else {
        // This Python belongs to the generation alone, so it can be its own venv.
        write_symlink(generation.venv(), generation.conda_python().filename());
    }
    install_fitting_pip(context, plan, generation.venv());
    if (!context.glibc.empty()) limit_wheels_to_glibc(context.glibc, generation);
}

void configure_pip(const PackageWishes& wishes, const Generation& generation) {
    const fs::path constraints = generation.venv() / "constraints.txt";
    write_file(constraints, join(wishes.bounds, "\n") + "\n");
    // pip splits its settings at spaces, so the path is written as a URL.
    std::string settings = "[install]\nconstraint = " + file_url(constraints.string()) + "\n";
    Strings pages;
    for (const auto& page : wishes.pages) {
        // Everyone can read this file, so a password stays out.
        pages.push_back(is_url(page) ? printable_url(page) : file_url(page));
    }
    if (!pages.empty()) settings += "find-links = " + join(pages, " ") + "\n";
    write_file(generation.venv() / k_pip_settings_file, settings);
}

}  // namespace cudaprov
