#pragma once

#include "plan/plan.hpp"
#include "sources/client.hpp"
#include "sources/fetched.hpp"

namespace cudaprov {

// Lays the fetched files out in the generation's folder. It is not marked complete.
void assemble(const ClientContext& context, const Plan& plan, const Generation& generation,
              const Fetched& fetched);

// Writes a generation's CUDA prefix and its profile.
void fill_prefix(const Generation& generation, const std::vector<StoreEntry>& entries);

// Gives a generation nvcc's host compiler. `conda` is empty for the machine's.
void create_compiler(const ClientContext& context, const Generation& generation,
                     const CondaFiles& conda);

// The same for what compiles an extension: the packages and the compilers, for use by `python`,
// which lies elsewhere. Returns the variables that lead to them.
Variables assemble_toolchain(const ClientContext& context, const Generation& toolchain,
                             const fs::path& python, const Fetched& fetched);

// The same as create_compiler, for a folder that lasts only as long as a build.
void create_build_compiler(const ClientContext& context, const Generation& generation,
                           const CondaFiles& conda);

struct HostCompiler {
    fs::path c;
    fs::path cxx;
    fs::path binutils;  // the folder of its ar and ld, under those names
};

// Where it is, or will be once it is created. The machine's default, if the stack has none.
HostCompiler host_compiler_of(const Generation& generation);

}  // namespace cudaprov
