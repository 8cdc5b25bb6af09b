#include "resolving.hpp"

using namespace cudaprov;

namespace {

// Returns whether the file resolves.
bool check_every_part_can_be_had(const std::string& text, const std::string& arch) {
    Request request = request_for(text);
    request.host.arch = arch;
    request.host.gpus.clear();
    request.host.driver = {};
    try {
        for (const auto& part : resolve(request, manifest()).components) {
            INFO(text, " on ", arch, ": ", part.id);
            if (!part.candidate) {
                const bool is_inside = part.id == Component::ptxas || part.id == Component::nvcc;
                CHECK((is_inside || contains(part.by_hand, "`" + part.id.key() + ": {from: ")));
                continue;
            }
            for (const auto& package : part.candidate->packages) {
                CHECK((part.candidate->uses_client() ||
                       (package.url.starts_with("https://") && package.sha256.size() == 64)));
            }
        }
        return true;
    } catch (const NoStack&) {
        return false;
    }
}

}  // namespace

TEST_CASE("every stack has a source for each component, or names the from: that it needs") {
    Strings files;
    for (const auto& build : manifest().framework(Component::from_key("tensorflow")).builds) {
        files.push_back("tensorflow: " + build.releases[0].str());
    }
    for (const auto& series : manifest().cuda) {
        for (const auto& release : series.releases) {
            files.push_back(fmt::format(
                "cuda: {{version: {}, compiler: true}}\nallow: [host-compiler]", release.version));
        }
    }
    for (const auto& [name, library] : manifest().libraries) {
        for (const auto& release : library.releases)
            add_once(files, name.key() + ": " + release.version.str());
    }
    std::size_t resolved = 0;
    for (const auto& text : files)
        resolved += check_every_part_can_be_had(text, "x86_64") ? 1U : 0U;
    CHECK(resolved > files.size() * 9 / 10);
    for (const char* text : {"tensorflow: latest", "cuda: 12.9", "cuda: 11.8\nnccl: latest"})
        check_every_part_can_be_had(text, "aarch64");
}

TEST_CASE("the plan says when NVIDIA's file is unlisted, behind a login, or much larger") {
    const auto part = [](const std::string& text, const char* component) {
        return *resolve(request_for(text), manifest()).component(Component::from_key(component));
    };
    CHECK_HAS(part("tensorflow: 2.2", "cuda").source_note, "conda has it in about 350 MB");
    CHECK_HAS(part("tensorflow: 2.18", "nccl").source_note, "the catalogue has no digest");
    CHECK_HAS(part("cuda: 10.2\ntensorrt: 7.0", "tensorrt").by_hand,
              "`tensorrt: {from: TensorRT-7.0.0.11.Ubuntu-18.04");
}

TEST_CASE("nvcc gets a gcc that it accepts") {
    Request request = request_for("cuda: {version: 11.8, compiler: true}");
    request.tools.compilers = {{Version("13"), "/usr/bin/g++"}, {Version("11"), "/usr/bin/g++-11"}};
    const auto compiler = [&] { return resolve(request, manifest()).compiler.value(); };
    CHECK(compiler().executable == "/usr/bin/g++-11");
    request.host.glibc = Version("2.42");
    CHECK(join(compiler().conda_specs, " ") == "gxx_impl_linux-64=11 sysroot_linux-64=2.17");
}
