#include "resolve/package_choice.hpp"
#include "resolving.hpp"

namespace cudaprov {
namespace {

std::string variant(const Stack& stack) { return stack.frameworks.back().variant; }

Version newest_with(const std::string& wanted) {
    for (const auto& build : manifest().framework(Component::from_key("pytorch")).builds) {
        if (build.variant == wanted) return build.releases[0];
    }
    return {};
}

TEST_CASE("the newest PyTorch on a GTX 1080 is the newest that has a CUDA 12.6 build") {
    const Stack stack = stack_for("pytorch: latest", "GTX 1080");
    const FrameworkComponent& torch = stack.frameworks.at(0);
    CHECK(torch.variant == "cu126");
    CHECK(torch.version == newest_with("cu126"));
    CHECK(torch.pins == Strings{"torch==" + torch.version.str() + "+cu126"});
    CHECK_HAS(torch.why, "has no code for the GeForce GTX 1080");
    CHECK(stack.driver.modules == "proprietary");
}

TEST_CASE("a kept driver 470 gets a CUDA 11 build of PyTorch") {
    const Stack stack = stack_for("pytorch: latest\ndriver: keep", "RTX 3090", "470.256.02");
    CHECK(variant(stack) == "cu118");
    CHECK(stack.frameworks.at(0).version == newest_with("cu118"));
    CHECK(stack.driver.action == DriverComponent::Action::kept);
}

TEST_CASE("another build of a release comes before another driver") {
    const Stack stack = stack_for("pytorch: 2.14", "RTX 3090", "535.183.01");
    CHECK(variant(stack) == "cu126");
    CHECK(stack.driver.action == DriverComponent::Action::kept);
    CHECK(variant(stack_for("pytorch: 2.14", "RTX 3090", "580.95.05")) == "cu130");
}

TEST_CASE("PyTorch 2.4 on an RTX 5090 is a conflict that offers 2.7") {
    const Conflict conflict = conflict_for("pytorch: 2.4", "RTX 5090");
    CHECK(conflict.violation.id == "framework-gpu");
    CHECK(conflict.alternatives.at(0).lines == Strings{"pytorch: \"2.7\""});
    CHECK(variant(conflict.alternatives[0].stack) == "cu128");
}

TEST_CASE("whatever PyTorch resolves to has machine code for the card, and is pinned to a build") {
    for (const auto& release : manifest().framework(Component::from_key("pytorch")).releases()) {
        for (const char* card : {"Tesla K80", "GTX 1080", "sm_70", "RTX 4090", "RTX 5090"}) {
            const Attempt attempt =
                search(request_for("pytorch: " + release.str(), card), manifest());
            if (attempt.violation) continue;
            const Member& torch = attempt.partial.members.at(0);
            INFO(torch.title(), " on ", card);
            CHECK(std::ranges::any_of(torch.build->cubin, [&](const Version& target) {
                return cubin_serves(target, attempt.partial.stack.gpus.at(0).capability);
            }));
            CHECK_HAS(torch.component.pins.at(0), torch.build->publisher_index ? "+cu" : "===");
        }
    }
}

TEST_CASE("PyTorch's CUDA is not fetched again, and nvcc is of its series") {
    const Stack stack = stack_for("pytorch: 2.9\ncuda: {compiler: true}", "RTX 4090, RTX 3090");
    for (const auto component : {Component::cuda, Component::cudnn, Component::nccl})
        CHECK(stack.component(component)->candidate.value().packages.empty());
    CHECK(series(stack, "nvcc") == "12.8");
    CHECK(texts_of(stack.targets) == Strings{"8.6", "8.9"});
}

TEST_CASE("the file's CUDA, or a requirement's tag, picks PyTorch's build") {
    CHECK(variant(stack_for("pytorch: 2.7\ncuda: 11", "RTX 3090")) == "cu118");
    CHECK(variant(stack_for("pytorch: 2.7\npython: {packages: torch==2.7.1+cu118}", "RTX 3090")) ==
          "cu118");
    CHECK_HAS(conflict_for("pytorch: 2.7\ncuda: 12.2", "RTX 3090").violation.brief, "bundles CUDA");
    CHECK_HAS(conflict_for("pytorch: 2.7\ncudnn: 8", "RTX 3090").violation.brief, "bundles cuDNN");
    CHECK(conflict_for("pytorch: 2.7\npython: {packages: torch==2.7.1+cpu}").violation.id ==
          "packages");
}

TEST_CASE("PyTorch's Arm wheel has targets of its own") {
    Request request = request_for("pytorch: 2.16", "sm_75");
    request.host.arch = "aarch64";
    CHECK(conflict_of(request).violation.id == "framework-gpu");
    request.spec = spec_of("pytorch: 2.16\ngpus: [sm_90]");
    CHECK(variant(resolve(request, manifest())) == "cu132");
}

TEST_CASE("the newest JAX on a V100 has CUDA 12 and cuDNN 9.10") {
    const Stack stack = stack_for("jax: latest", "Tesla V100-PCIE-16GB");
    CHECK(stack.frameworks.at(0).version ==
          manifest().framework(Component::from_key("jax")).releases().at(0));
    CHECK(stack.component(Component::cuda)->version.major() == 12);
    CHECK(series(stack, "cudnn") == "9.10");
    CHECK(stack_for("jax: latest", "RTX 4090").component(Component::cuda)->version.major() == 13);
    CHECK(stack_for("jax: latest\ngpus: []").frameworks.at(0).pins.size() == 2);
}

TEST_CASE("two frameworks share one stack, and the first in the file is the newer") {
    const Stack stack = stack_for("tensorflow: latest\npytorch: latest", "RTX 3090");
    CHECK(series(stack, "tensorflow") == "2.22");
    CHECK(stack.component(Component::cuda)->version.major() == 12);
    CHECK(stack.component(Component::cuda)->candidate.value().packages.empty());
    CHECK_HAS(stack.frameworks.at(1).why, "held back");
    CHECK(stack_for("tensorflow: latest\njax: latest\npytorch: latest", "RTX 3090")
              .frameworks.size() == 3);
}

TEST_CASE("two frameworks that cannot share one say why, and what can") {
    const Conflict conflict = conflict_for("tensorflow: 2.10\npytorch: 2.9", "RTX 3090");
    CHECK(conflict.violation.id == "frameworks");
    CHECK_HAS(conflict.violation.facts.at(0), "TensorFlow 2.10 needs CUDA 11.2 to 11.8");
    CHECK_HAS(conflict.violation.facts.at(1), "bundles CUDA 12.8");
    CHECK_FALSE(conflict.alternatives.empty());
    CHECK(conflict_for("jax: latest\ntensorflow: 2.2", "RTX 3090").violation.id == "cuda-gpu");
}

TEST_CASE("every release of TensorFlow has one recipe") {
    for (const auto& release : manifest().framework(Component::from_key("tensorflow")).releases()) {
        CHECK_MESSAGE(std::ranges::count_if(manifest().source_build->recipes,
                                            [&](const Recipe& recipe) {
                                                return recipe.releases.contains(release);
                                            }) == 1,
                      release.str());
    }
}

TEST_CASE("a source build is bound to its recipe's CUDA, not to the wheel's") {
    CHECK(
        conflict_for("tensorflow: 1.12\ncuda: 10.0", "GTX 1080").advice.back() ==
        "Build it from source, which takes hours: `tensorflow: {version: \"1.12\", build: true}`.");
    const Stack stack =
        stack_for("tensorflow: {version: 1.12.0, build: true}\ncuda: 10.0", "GTX 1080");
    CHECK(stack.source_build.value().settings.ref == "v1.12.0");
    CHECK(stack.frameworks.at(0).pins.empty());
    CHECK(conflict_for("tensorflow: {version: 1.12, build: true}\ncuda: 11", "GTX 1080")
              .violation.id == "framework-cuda");
    CHECK(conflict_for("tensorflow: {build: true}").violation.id == "platform");
}

TEST_CASE("a tag says which release is built") {
    const Stack stack = stack_for("tensorflow: {build: {ref: v2.15.0}}", "GTX 1080");
    CHECK(stack.versions().at(Component::from_key("tensorflow")) == "2.15.0");
    CHECK_HAS(error_of([] { spec_of("tensorflow: {version: 2.18, build: {ref: r2.15}}"); }),
              "is not the `version`");
    CHECK_HAS(error_of([] { spec_of("tensorflow: {build: {ref: abc1234}}"); }), "short id");
}

TEST_CASE("a framework among the packages joins the stack, unless the line names another build") {
    CHECK(stack_for("python: {packages: torch}", "RTX 3090").frameworks.size() == 1);
    CHECK_HAS(join(stack_for("python: {packages: torch==2.9.1+cpu}", "RTX 3090").warnings, " "),
              "`pytorch: latest`");
}

TEST_CASE("Triton gets a C compiler and Python's headers where the machine lacks them") {
    Request request = request_for("pytorch: \"2.9\"", "RTX 3090");
    CHECK_FALSE(resolve(request, manifest()).compiler);
    request.tools.has_c_compiler = request.tools.pythons[0].has_headers = false;
    const Stack from_conda = resolve(request, manifest());
    CHECK(python_of(from_conda).executable.empty());
    CHECK_HAS(from_conda.compiler.value_or(CompilerComponent()).why, "Triton");
    CHECK(from_conda.component(Component::nvcc) == nullptr);

    Request locked = request;
    locked.lock = Lock{"x86_64", from_conda.versions(), {}, {}};
    locked.tools.has_c_compiler = true;
    CHECK(resolve(locked, manifest()).versions() == from_conda.versions());
    locked.lock->stack.erase(Component::gcc);
    locked.tools.has_c_compiler = false;
    CHECK_FALSE(resolve(locked, manifest()).compiler);

    request.tools.installs_system_packages = true;
    const Stack from_apt = resolve(request, manifest());
    CHECK(from_apt.system_packages == Strings{"python3.10-dev", "gcc", "libc6-dev"});
    CHECK_FALSE(from_apt.compiler);
}

TEST_CASE("a range means the same to pip") {
    CHECK(VersionRange("2.2").pip_specifier() == "==2.2.*");
    CHECK(VersionRange(">2.15,<=2.18,!=2.17").pip_specifier() == ">=2.16,<2.19,!=2.17.*");
    CHECK(VersionRange().pip_specifier().empty());
}

TEST_CASE("the warning about PTX offers a source build, which then has none") {
    CHECK_HAS(join(stack_for("tensorflow: latest", "RTX 5090").warnings, "\n"), "build: true");
    const Stack built = stack_for("tensorflow: {build: true}", "RTX 5090");
    CHECK(texts_of(built.targets) == Strings{"12.0"});
    CHECK_FALSE(contains(join(built.warnings, "\n"), "PTX"));
}

TEST_CASE("a build's key follows what decides the wheel, and nothing else") {
    const auto key = [](const std::string& build, const char* card = "GTX 1080") {
        return stack_for("tensorflow: {version: 2.18, build: " + build + "}", card)
            .source_build.value()
            .key;
    };
    CHECK(key("true") == key("{jobs: 3}"));
    CHECK(key("true") != key("{options: --copt=-mavx2}"));
    CHECK(key("true") != key("{ref: r2.18}"));
    CHECK(key("true") != key("true", "RTX 3090"));
}

}  // namespace
}  // namespace cudaprov
