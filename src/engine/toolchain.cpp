#include "engine/toolchain.hpp"

#include "assemble/shared_wheels.hpp"
#include "engine/conda_prefix.hpp"
#include "store/profile.hpp"

namespace cudaprov {

void fill_prefix(const Generation& generation, const std::vector<StoreEntry>& entries) {
    const PrefixContents contents{generation.lock.stack.contains(Component::nvcc),
                                  generation.static_libraries};
    const auto files = generation.shares_cuda ? lay_out_shared_prefix(generation, entries, contents)
                                              : lay_out_prefix(entries, contents);
    write_prefix(generation.prefix(), files);
    record_prefix(generation, files);
    write_file(generation.profile(), profile_text(generation));
}

Artifacts create_compiler(const Job& job, const CompilerComponent& compiler,
                          const Generation& generation) {
    Artifacts files;
    fs::path cxx = compiler.executable;
    if (cxx.empty()) {
        files = create_conda_prefix(job, Component::gcc, compiler.conda_specs,
                                    generation.conda_compiler());
        cxx = generation.conda_compiler() / "bin" / (job.stack().arch + "-conda-linux-gnu-g++");
    }
    std::string c_name = cxx.filename().string();
    c_name.replace(c_name.rfind("g++"), 3, "gcc");
    fs::create_directories(generation.host_compiler());
    for (const char* name : {"g++", "c++"}) write_symlink(generation.host_compiler() / name, cxx);
    for (const char* name : {"gcc", "cc"})
        write_symlink(generation.host_compiler() / name, cxx.parent_path() / c_name);
    return files;
}

}  // namespace cudaprov
