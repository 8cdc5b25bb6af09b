#include "assemble/bytecode.hpp"

#include "os/file_maker.hpp"
#include "store/site_packages.hpp"

namespace cudaprov {
namespace {

// A package that is the same file has the same modules, with the same times.
void link_bytecode(const Generation& previous, const Generation& generation,
                   const VenvPackage& package) {
    std::map<fs::path, std::set<std::string>> modules;  // by folder
    for (const auto& placed : package.files) {
        const fs::path path = placed.file.path;
        if (placed.kind == VenvFile::Kind::shared && path.extension() == ".py")
            modules[path.parent_path() / "__pycache__"].insert(path.stem().string());
    }
    FileMaker maker(generation.venv(), k_sealed_time);
    for (const auto& [folder, names] : modules) {
        for (const auto& path : list_folder(previous.venv() / folder)) {
            const std::string name = path.filename().string();
            if (!names.contains(name.substr(0, name.find('.')))) continue;
            maker.add_folders(folder.string() + "/");
            maker.share(path.string(), (folder / name).string());
        }
    }
}

}  // namespace

void compile_bytecode(const ClientContext& context, const Generation& generation,
                      const std::vector<VenvPackage>& packages, const Generation* previous) {
    const ProgressStep step(context.progress, "Compiling bytecode");
    const Artifacts files = generation.lock.files_of(Component::packages);
    for (const auto& package : packages) {
        const auto file = std::ranges::find(files, package.name, &Artifact::name);
        if (previous != nullptr && file != files.end() && has(previous->lock.files, *file))
            link_bytecode(*previous, generation, package);
    }
    // With -S, no package's .pth file runs.
    Command compile{{generation.python().string(), "-ES", "-m", "compileall", "-q"},
                    client_variables(context),
                    context.home.scratch()};
    if (Version(generation.lock.stack.at(Component::python)) >= Version("3.5"))
        compile.arguments.emplace_back("-j0");
    for (const auto& site : site_folders(generation.venv()))
        compile.arguments.push_back(site.string());
    compile.on_tick = [&](std::string_view /*output*/) { context.progress.advance(0); };
    // Many a wheel has a module for another Python, which fails to compile and is never imported.
    const ProcessResult outcome = run_command(compile);
    if (says_disk_is_full(outcome.out + outcome.err))
        throw Error("no-space", "the disk is too full for the bytecode", k_full_disk_advice);
}

}  // namespace cudaprov
