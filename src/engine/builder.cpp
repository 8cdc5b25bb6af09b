#include "engine/builder.hpp"

#include "assemble/python_pin.hpp"
#include "engine/fetch.hpp"
#include "engine/interpreter.hpp"
#include "engine/packages.hpp"
#include "engine/source_build.hpp"
#include "engine/toolchain.hpp"

namespace cudaprov {
namespace {

Artifacts artifacts_of(const std::vector<StoreEntry>& entries) {
    Artifacts files;
    std::ranges::transform(entries, std::back_inserter(files), &StoreEntry::artifact);
    return files;
}

// Fetches everything, and fills in the generation's lock.
std::vector<StoreEntry> fetch_all(const Job& job, Generation& generation,
                                  std::optional<Packages>& packages) {
    const Stack& stack = job.stack();
    std::optional<SourceBuilder> build;
    // The source and the Python side come first: a fault there should not cost a toolkit's
    // download.
    if (stack.source_build) build.emplace(job, *stack.source_build);
    Artifacts python_files;
    if (stack.python) python_files = create_interpreter(job, *stack.python, generation);
    if (stack.python && !build)
        append(python_files, packages.emplace(job, *stack.python, generation).fetch());
    auto entries = fetch_parts(job, job.request.lock, generation.python());
    generation.lock.files = artifacts_of(entries);
    if (stack.compiler)
        append(generation.lock.files, create_compiler(job, *stack.compiler, generation));
    if (stack.python && build) {
        const StoreEntry wheel = build->wheel(entries);
        generation.lock.files.push_back(wheel.artifact);
        packages.emplace(job, *stack.python, generation, wheel.folder / wheel.artifact.file);
        append(python_files, packages->fetch());
    }
    append(generation.lock.files, python_files);
    return entries;
}

}  // namespace

Generation build_generation(const Job& job, const fs::path& folder) {
    Generation generation = generation_for(job.spec(), job.stack(), folder);
    std::optional<Packages> packages;
    const auto entries = fetch_all(job, generation, packages);
    if (packages) {
        packages->install();
        write_python_pin(generation);
        record_python(generation);
    }
    // After the packages, as it may link to theirs.
    fill_prefix(generation, entries);
    return generation;
}

Bundle name_files(const Job& job) {
    const ScratchFolder folder(job.home().scratch() / "generation");
    Generation generation = generation_for(job.spec(), job.stack(), folder.path());
    std::optional<Packages> packages;
    fetch_all(job, generation, packages);
    return {generation.lock,
            packages && job.purpose == Job::Purpose::bundle ? packages->pack() : Artifacts()};
}

void repair_generation(const Job& job, const Generation& generation) {
    const auto entries = fetch_parts(job, generation.lock, generation.python());
    for (const auto& file : artifacts_of(entries)) {
        if (has(generation.lock.files, file)) continue;
        throw Error("digest-mismatch",
                    fmt::format("{} now gives {}, which is not the file that was installed",
                                name_of(file.source), file.file),
                    fmt::format("Run `cudaprov remove {}`, and apply again.", generation.name()));
    }
    const ProgressStep step(job.progress(), "Restoring the files");
    fill_prefix(generation, entries);
}

}  // namespace cudaprov
