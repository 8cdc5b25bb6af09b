#include "sources/conda_programs.hpp"

#include "plan/lock_policy.hpp"
#include "sources/conda_client.hpp"
#include "sources/gather.hpp"
#include "sources/source.hpp"
#include "store/conda_cache.hpp"

namespace cudaprov {
namespace {

std::string program_title(const Plan& plan, const Component& program) {
    return program.title() + " " + plan.stack.versions().at(program);
}

// Python asks for a pip, which a mirror may lack for an old one. A venv brings its own.
std::vector<CondaPackage> fetch_packages_of(const Conda& conda, const Component& program,
                                            Strings specs, const std::string& what) try {
    return conda.fetch(conda.solve(specs, {}, what), what);
} catch (const SourceFailure& failure) {
    if (!k_on_windows || program != Component::python) throw;
    const auto python = std::ranges::find_if(
        specs, [](const std::string& spec) { return spec.starts_with("python="); });
    if (python == specs.end()) throw;
    const std::string spec = std::exchange(*python, "pip");
    std::erase(specs, "pip");
    try {
        return conda.fetch_without("pip", spec, specs, what);
    } catch (const Error&) {
        throw SourceFailure(failure);
    }
}

CondaFiles download_program(const ClientContext& context, const Conda& conda, const Plan& plan,
                            const Component& program, const Strings& specs) {
    const std::string title = program_title(plan, program);
    const ProgressStep step(context.progress, fmt::format("Downloading {} with conda", title));
    CondaFiles downloaded;
    const std::string what = "conda cannot fetch " + title;
    for (auto& [file, folder, archive] : fetch_packages_of(conda, program, specs, what)) {
        file.component = program;
        require_locked_digest(plan.pins.files, file);
        downloaded.files.push_back(file);
        downloaded.archives.push_back(archive);
    }
    drop_unpacked_packages(conda_cache_of(context.home));
    return downloaded;
}

}  // namespace

CondaFiles pin_conda_program(const ClientContext& context, const Plan& plan,
                             const Component& program) {
    const Conda conda = conda_for(context);
    require_network(context, program_title(plan, program));
    Strings specs = program == Component::gcc
                        ? plan.stack.compiler.value().conda_specs
                        : Strings{"python=" + plan.stack.versions().at(program), "pip"};
    if (program == Component::python) append(specs, plan.stack.python.value().conda_specs);
    return download_program(context, conda, plan, program, specs);
}

CondaFiles fetch_conda_program(const ClientContext& context, const Plan& plan,
                               const Component& program, const Artifacts& files) {
    CondaFiles cached{files, {}};
    for (const auto& file : files)
        cached.archives.push_back(find_conda_archive(own_conda_caches(context.home), file));
    if (std::ranges::none_of(cached.archives, &fs::path::empty)) return cached;

    const std::string title = program_title(plan, program);
    std::vector<Package> packages;
    std::ranges::transform(files, std::back_inserter(packages), package_of);
    if (auto archives = gather_from_mirrors(context, packages, title)) return {files, *archives};

    require_network(context, title);
    const Conda conda = conda_for(context);
    const Error gone("source-failed", "conda cannot fetch the locked builds of " + title);
    try {
        CondaFiles downloaded =
            download_program(context, conda, plan, program, exact_conda_specs(files));
        if (std::ranges::is_permutation(downloaded.files, files)) return downloaded;
    } catch (const SourceFailure&) {
        // If the client fails for other builds too, that failure is the one to report.
    }
    context.progress.note(fmt::format("{}; trying others.", gone.what()));
    throw PinnedFilesUnavailable(gone, program);
}

}  // namespace cudaprov
