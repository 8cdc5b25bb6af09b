#include "host/capacity.hpp"
#include "resolving.hpp"
#include "sources/build_log.hpp"

namespace cudaprov {
namespace {

TEST_CASE("the first real error is the compiler's, not Bazel's words around it") {
    const TestFolder folder;
    const fs::path log = folder.write("log",
                                      "INFO: From Compiling a.cc:\n"
                                      "a.cc:1: note: see TypeError: in the docs\n"
                                      "[1,204 / 9,310] Compiling b.cc; 3s local\n"
                                      "ERROR: /w/BUILD:3:1: Compiling b.cc failed: (Exit 1)\n"
                                      "b.cc:2:1: warning: error: is only a word here\n"
                                      "b.cc:7:10: fatal error: zlib.h: No such file or directory\n"
                                      "    7 | #include <zlib.h>\n"
                                      "ERROR: /w/BUILD:9:1: Compiling c.cc failed: (Exit 1)\n"
                                      "c.cc:1:1: error: a later one\n"
                                      "FAILED: Build did NOT complete successfully\n");
    CHECK(first_error(log) ==
          "b.cc:7:10: fatal error: zlib.h: No such file or directory\n    7 | #include <zlib.h>");
    const BuildCount count = last_count(log).value_or(BuildCount());
    CHECK(std::pair(count.done, count.total) ==
          std::pair<std::uint64_t, std::uint64_t>(1204, 9310));
    CHECK(first_error(folder.write("log", "Loading:\nERROR: no such package\nINFO: Elapsed\n")) ==
          "ERROR: no such package");
    CHECK(first_error(folder.write("log", "1\n2\n3\n4\nInvalid path\n")) ==
          "2\n3\n4\nInvalid path");
    CHECK_FALSE(last_count(log));
}

std::string source_spec(const std::string& release) {
    return fmt::format("tensorflow: {{version: '{}', build: true}}\n", release);
}

bool has_nvcc_file(const Stack& stack, const std::string& name) {
    const Candidate nvcc = stack.component(Component::nvcc)->candidate.value_or(Candidate());
    return std::ranges::count(nvcc.packages, name, &Package::name) > 0;
}

TEST_CASE("a release is fetched by its own tag, and a tag names its release") {
    const auto build_of = [](const std::string& spec) {
        return stack_for(spec + "allow: [host-compiler]", "GTX 1080")
            .source_build.value_or(SourceBuild());
    };
    CHECK(build_of(source_spec("0.12")).settings.ref == "0.12.1");
    CHECK(build_of(source_spec("0.12.0")).settings.ref == "v0.12.0");
    for (const char* ref : {"0.12.1", "v0.12.0rc1"})
        CHECK(build_of(fmt::format("tensorflow: {{build: {{ref: {}}}}}\n", ref)).recipe.bazel ==
              Version("0.3.2"));
}

TEST_CASE("from 2.20 the wheel has the release's own version") {
    for (const char* release : {"2.20", "2.21", "2.22"}) {
        const Stack stack = stack_for(source_spec(release), "RTX 3090");
        CHECK(has(stack.source_build.value_or(SourceBuild()).recipe.build,
                  "--repo_env=ML_WHEEL_TYPE=release"));
    }
}

TEST_CASE("only a source build gets nvprune and NVTX, and it gets no CUDA from pip") {
    CHECK(has_nvcc_file(stack_for(source_spec("2.15"), "RTX 3090"), "cuda_nvprune"));
    CHECK_FALSE(
        has_nvcc_file(stack_for("cuda: {version: '12.2', compiler: true}"), "cuda_nvprune"));
    const Stack stack = stack_for(source_spec("2.19") + "sources: [pip, conda]", "RTX 3090");
    CHECK(has_nvcc_file(stack, "cuda-nvtx-dev"));
    CHECK(source(stack, "cuda") == "conda");
    CHECK(source(stack, "cudnn") == "conda");

    Request request =
        request_for(source_spec("2.19") + "sources: [pip, conda]", "RTX 3090", "none");
    Lock lock{"x86_64", stack.versions(), {}, {}};
    lock.files = {{Component::cuda, SourceId::pip, "nvidia-cuda-runtime-cu12", {}, {}, {}}};
    request.lock = lock;
    CHECK(source(resolve(request, manifest()), "cuda") == "conda");
    // A wheel that was built with them is not built again.
    request.lock->files.push_back(
        {Component::from_key("tensorflow"), SourceId::build, {}, {}, {}, {}});
    CHECK(source(resolve(request, manifest()), "cuda") == "pip");
}

TEST_CASE("a build gets Python's headers, in a form that its gcc can use") {
    Request request = request_for(source_spec("2.13"), "RTX 3090", "none");
    request.tools.pythons = {{Version("3.10.12"), "/usr/bin/python3.10", "", false}};
    request.tools.compilers = {{Version("11"), "/usr/bin/g++-11"}};
    request.tools.installs_system_packages = false;
    CHECK(python_of(resolve(request, manifest())).executable.empty());

    request.tools.installs_system_packages = true;
    CHECK(resolve(request, manifest()).system_packages == Strings{"python3.10-dev"});

    request.tools.compilers.clear();
    const Stack with_condas_gcc = resolve(request, manifest());
    CHECK(python_of(with_condas_gcc).executable.empty());
    CHECK(with_condas_gcc.system_packages.empty());

    request.spec = request_for(source_spec("2.14"), "RTX 3090", "none").spec;
    CHECK(python_of(resolve(request, manifest())).executable == "/usr/bin/python3.10");
}

TEST_CASE("a job's memory limit counts, wherever above it that is set") {
    const TestFolder root;
    root.write("proc/meminfo", "MemTotal: 64000000 kB\nMemAvailable:   8000000 kB\n");
    CHECK(probe_capacity(root.path()).memory == 8192000000);
    root.write("proc/self/cgroup", "0::/job/step\n");
    root.write("sys/fs/cgroup/job/step/memory.max", "max\n");
    root.write("sys/fs/cgroup/job/memory.max", "4000000000\n");
    CHECK(probe_capacity(root.path()).memory == 4000000000);
}

TEST_CASE("nothing in a build's wish can become an option of git") {
    for (const char* build : {"{ref: --upload-pack=x}", "{ref: 'a:b'}", "{options: [build]}",
                              "{jobs: 0}", "{from: 'ftp://host/x'}", "yes please"}) {
        CHECK_THROWS_AS(spec_of(fmt::format("tensorflow: {{build: {}}}", build)), InputError);
    }
    CHECK(spec_of("tensorflow: {build: {from: 'ext::sh -c x'}}").source_build()->from ==
          in_project("ext::sh -c x").string());
    CHECK(spec_of("tensorflow: {build: {from: 'git@host:tf.git'}}").source_build()->from ==
          "git@host:tf.git");
}

}  // namespace
}  // namespace cudaprov
