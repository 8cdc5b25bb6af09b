#include "host/capacity.hpp"
#include "sources/build_log.hpp"
#include "support.hpp"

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
