#include "assemble/assemble.hpp"

#include "assemble/bytecode.hpp"
#include "assemble/conda_prefix.hpp"
#include "assemble/python_pin.hpp"
#include "assemble/shared_wheels.hpp"
#include "assemble/venv.hpp"
#include "base/parallel.hpp"
#include "store/profile.hpp"
#include "store/wheel_installer.hpp"

namespace cudaprov {
namespace {

// cudaprov can write a longer path, but Python could not import from it.
void warn_of_long_paths(const ClientContext& context, const Generation& generation,
                        const std::vector<VenvPackage>& packages) {
    std::string_view longest;
    for (const auto& package : packages) {
        for (const auto& placed : package.files) {
            const std::string& path = placed.file.path;
            if (path.size() > longest.size() && (path.ends_with(".py") || path.ends_with(".pyd")))
                longest = path;
        }
    }
    const std::size_t length = (generation.venv() / longest).native().size();
    if (length <= longest_usable_path()) return;
    context.progress.note(fmt::format(
        "Python cannot import {}, since its path has {} characters and this machine allows {}. Set "
        "CUDAPROV_HOME to a shorter folder, or have an administrator enable long paths.",
        longest, length, longest_usable_path()));
}

std::vector<VenvPackage> fill_venv(const ClientContext& context, const Plan& plan,
                                   const Generation& generation, const std::vector<Wheel>& wheels) {
    std::vector<VenvPackage> laid;
    if (!wheels.empty()) {
        const ProgressStep step(context.progress,
                                "Installing " + counted(wheels.size(), "Python package"));
        laid = install_wheels(generation.venv(), wheels);
    }
    warn_of_long_paths(context, generation, laid);
    configure_pip(PackageWishes(plan), generation);
    write_python_pin(generation);
    if (context.home.scope == Scope::system)
        compile_bytecode(context, generation, laid, plan.current());
    return laid;
}

}  // namespace

void assemble(const ClientContext& context, const Plan& plan, const Generation& generation,
              const Fetched& fetched) {
    if (generation.has_gcc()) create_compiler(context, generation, fetched.gcc);
    if (!generation.has_python()) return fill_prefix(generation, fetched.cuda);
    // Pinning or fetching makes the venv when it needs a client.
    if (!is_file(generation.python())) create_python(context, plan, generation, fetched.python);
    const auto laid = fill_venv(context, plan, generation, fetched.wheels);
    auto recorded = in_background([&] { record_python(generation, laid); });
    // This follows the venv, as it may link to the libraries of the packages.
    fill_prefix(generation, fetched.cuda);
    recorded.get();
}

void fill_prefix(const Generation& generation, const std::vector<StoreEntry>& entries) {
    PrefixContents contents{generation.lock.stack.contains(Component::nvcc),
                            generation.static_libraries};
    if (generation.has_cuda()) contents.cuda = Version(generation.lock.stack.at(Component::cuda));
    const bool has_added_wheels =
        generation.lock.findings && !generation.lock.findings->added_wheels.empty();
    const Layout files = generation.shares_cuda || has_added_wheels
                             ? lay_out_shared_prefix(generation, entries, contents)
                             : lay_out_prefix(entries, contents);
    write_prefix(generation.prefix(), files);
    record_prefix(generation, files);
    if (!k_on_windows) write_file(generation.profile(), profile_text(generation));
}

HostCompiler host_compiler_of(const Generation& generation) {
    const std::string target = generation.lock.arch + "-conda-linux-gnu";
    const bool is_condas = generation.has_gcc() && generation.machine_compiler.empty();
    const fs::path cxx = is_condas ? generation.conda_compiler() / "bin" / (target + "-g++")
                         : generation.has_gcc() ? generation.machine_compiler
                                                : "/usr/bin/g++";
    std::string c_name = cxx.filename().string();
    c_name.replace(c_name.rfind("g++"), 3, "gcc");
    return {cxx.parent_path() / c_name, cxx,
            is_condas ? generation.conda_compiler() / target / "bin" : "/usr/bin"};
}

void create_compiler(const ClientContext& context, const Generation& generation,
                     const CondaFiles& conda) {
    if (generation.machine_compiler.empty())
        create_conda_prefix(context, generation, Component::gcc, conda,
                            generation.conda_compiler());
    const HostCompiler compiler = host_compiler_of(generation);
    fs::create_directories(generation.host_compiler());
    for (const char* name : {"g++", "c++"})
        write_symlink(generation.host_compiler() / name, compiler.cxx);
    for (const char* name : {"gcc", "cc"})
        write_symlink(generation.host_compiler() / name, compiler.c);
}

void create_build_compiler(const ClientContext& context, const Generation& generation,
                           const CondaFiles& conda) {
    create_compiler(context, generation, conda);
    if (!generation.machine_compiler.empty()) return;
    // Python.h includes it up to 3.8 and uses nothing of it, and conda's sysroot no longer has it.
    const fs::path header =
        host_compiler_of(generation).binutils.parent_path() / "sysroot/usr/include/crypt.h";
    if (is_folder(header.parent_path()) && !path_taken(header)) write_file(header, "");
}

Variables assemble_toolchain(const ClientContext& context, const Generation& toolchain,
                             const fs::path& python, const Fetched& fetched) {
    const fs::path site = k_platform.site_packages(
        toolchain.venv(), Version(toolchain.lock.stack.at(Component::python)));
    fs::create_directories(site);
    fs::create_directories(toolchain.python().parent_path());
    write_symlink(toolchain.python(), python);
    install_wheels(toolchain.venv(), fetched.wheels);
    if (toolchain.has_gcc()) create_build_compiler(context, toolchain, fetched.gcc);
    fill_prefix(toolchain, fetched.cuda);
    const Variables own{{"PATH", trusted_search_path(variable("PATH")) + ":/usr/bin:/bin"},
                        {"PYTHONPATH", site.string()}};
    return with_settings(own, settings_of(toolchain, toolchain.folder));
}

}  // namespace cudaprov
