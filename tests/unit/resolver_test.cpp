#include "resolve/resolver.hpp"

#include "resolving.hpp"

using namespace cudaprov;

TEST_CASE("a framework gets the CUDA and cuDNN that it was built with") {
    CHECK(summary("tensorflow: 2.2") ==
          "TensorFlow 2.2.3, Python 3.8, CUDA 10.1.243, cuDNN 7.6.5.32, ptxas 10.1.243");
    CHECK(summary("tensorflow: 2.10") ==
          "TensorFlow 2.10.1, Python 3.10, CUDA 11.2.2, cuDNN 8.1.1.33, ptxas 11.2.2");
    CHECK(
        summary("tensorflow: 2.18") ==
        "TensorFlow 2.18.1, Python 3.10, CUDA 12.5.1, cuDNN 9.3.0.75, NCCL 2.21.5, ptxas 12.5.82");
    CHECK(
        summary("tensorflow: 2.22") ==
        "TensorFlow 2.22.0, Python 3.10, CUDA 12.5.1, cuDNN 9.10.2.21, NCCL 2.30.7, ptxas 12.5.82");
}

TEST_CASE("a version moves only when the GPU, the user or the source needs it, and says why") {
    const Stack hopper = stack_for("tensorflow: 2.10", "H100");
    CHECK(series(hopper, "cuda") == "11.8");
    CHECK_HAS(hopper.component(Component::cuda)->why, "CUDA 11.2 has no code for the H100");
    CHECK(series(hopper, "cudnn") == "8.6");

    const Stack from_pip = stack_for("tensorflow: 2.10\nsources: [pip]");
    CHECK(series(from_pip, "cuda") == "11.7");
    CHECK_HAS(from_pip.component(Component::cuda)->why, "no available source has 11.2");

    CHECK(series(stack_for("tensorflow: 2.18\ncuda: 12.9"), "cuda") == "12.9");
    CHECK(conflict_for("tensorflow: 2.18\ncuda: 12.2").violation.id == "framework-cuda");
}

TEST_CASE("each component takes the first source that has it and has a client") {
    Request request = request_for("tensorflow: 2.22\nsources: [conda, pip]");
    Stack stack = resolve(request, manifest());
    CHECK(source(stack, "cuda") == "pip");
    CHECK(stack.component(Component::cuda)->source_note == "conda does not have it");
    CHECK(source(stack, "cudnn") == "conda");

    request.failed_origins.push_back({SourceId::conda, Component::cudnn});
    CHECK(resolve(request, manifest()).component(Component::cudnn)->source_note == "conda failed");

    request.failed_origins.clear();
    request.tools.conda.clear();
    stack = resolve(request, manifest());
    CHECK(source(stack, "cudnn") == "pip");
    CHECK(stack.component(Component::cudnn)->source_note == "no conda client is installed");

    const Conflict conflict = conflict_for("tensorflow: 2.2\nsources: [pip]");
    CHECK(conflict.violation.id == "source");
    CHECK(conflict.alternatives.at(0).lines == Strings{"sources: [pip, conda]"});
}

TEST_CASE("the machine's Python is used when it fits") {
    CHECK(python_of(stack_for("tensorflow: 2.10")).executable == "/usr/bin/python3.10");
    CHECK(python_of(stack_for("tensorflow: 2.10\npython: 3.8")).executable.empty());
    CHECK_HAS(summary("tensorflow: 2.18\npython: latest"), "Python 3.12");
    CHECK(python_of(stack_for("python: 3.10.4")).version.str() == "3.10.4");
    CHECK_HAS(summary("tensorflow: 2.2\npython: 3.5"), "TensorFlow 2.2.1, Python 3.5");
    CHECK(conflict_for("tensorflow: 2.2\npython: 3.11").violation.id == "python");
}

TEST_CASE("locked versions stay while they fit") {
    Request request = request_for("tensorflow: latest");
    request.lock =
        Lock{"x86_64",
             stack_for("tensorflow: 2.18.0\ncuda: 12.6\ncudnn: 9.8\npython: 3.9").versions(),
             "",
             {}};
    CHECK(resolve(request, manifest()).versions() == request.lock->stack);

    request.spec = spec_of("tensorflow: 2.22");
    CHECK(summary_of(resolve(request, manifest()).versions()) == summary("tensorflow: 2.22"));
}

TEST_CASE("a driver is kept when it is good enough, and limits the choice when it must stay") {
    CHECK(stack_for("tensorflow: 2.22", "RTX 3090", "525.60.13").driver.action ==
          DriverComponent::Action::kept);
    const DriverComponent newer = stack_for("tensorflow: 2.22", "RTX 3090", "470.256.02").driver;
    CHECK(newer.action == DriverComponent::Action::needed);
    CHECK(newer.version.str() == "580");
    CHECK(stack_for("tensorflow: 2.22").driver.action == DriverComponent::Action::untouched);

    Request request = request_for("tensorflow: latest", "RTX 3090", "470.256.02");
    request.driver_fixed = DriverFixed::container;
    CHECK(series(resolve(request, manifest()), "tensorflow") == "2.14");
}

TEST_CASE("the host's processor and C library count") {
    Request request = request_for("tensorflow: 2.22");
    request.host.avx = false;
    CHECK_HAS(error_of([&] { resolve(request, manifest()); }), "needs a processor with AVX");
    CHECK(series(resolve(request_for("tensorflow: latest", "", "none", "centos 7"), manifest()),
                 "tensorflow") == "2.19");
}

TEST_CASE("a waiver is used only where it is needed, and one is enough for one problem") {
    CHECK(series(stack_for("tensorflow: 2.10\nallow: [cuda-gpu]", "H100"), "cuda") == "11.8");
    CHECK(conflict_for("tensorflow: 2.2", "RTX 3090").waivers == Strings{"cuda-gpu"});
    CHECK(conflict_for("tensorflow: 2.2\npython: 3.11", "RTX 3090").waivers.empty());
}

TEST_CASE("no GPU listed means no CUDA") {
    CHECK(summary("tensorflow: 2.22\ngpus: []", "RTX 3090") == "TensorFlow 2.22.0, Python 3.10");
    CHECK(summary("python: 3.10\ngpus: []") == "Python 3.10");
    CHECK_HAS(summary("python: 3.10\ngpus: []\ncuda: 12.9"), "CUDA 12.9");
}

TEST_CASE("a package outside the framework's bounds is a conflict that names the line") {
    const std::string file = "tensorflow: 2.10\npython:\n  packages: [numpy==2.0.1]\n";
    CHECK(conflict_for(file).violation.facts.at(0) == "env.yaml:3:14 asks for numpy==2.0.1.");
    const Stack waived = stack_for(file + "allow: [package-bounds]");
    CHECK_HAS(waived.warnings.at(0), "Waived");
    CHECK_FALSE(contains(join(waived.frameworks.at(0).bounds, " "), "numpy"));
}
