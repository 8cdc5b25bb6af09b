// Stacks that people have lost days on.

#include "resolving.hpp"

using namespace cudaprov;

namespace {

constexpr const char* k_old_project = "tensorflow: 1.11\npython: 3.5\ncudnn: 7.4.2";

}  // namespace

TEST_CASE("TensorFlow 2.2 keeps a driver that is good enough") {
    const Stack stack = stack_for("tensorflow: 2.2", "GTX 1070 Ti", "440.33");
    CHECK(series(stack, "cuda") == "10.1");
    CHECK(series(stack, "cudnn") == "7.6");
    CHECK(stack.driver.action == DriverComponent::Action::kept);
    CHECK(stack.driver.version.str() == "440.33");
}

TEST_CASE("TensorFlow 2.2 cannot use CUDA 10.2") {
    const Conflict conflict = conflict_for("tensorflow: 2.2\ncuda: 10.2", "GTX 1070 Ti", "440.33");
    CHECK_HAS(conflict.violation.facts.at(0), "loads libcudart.so.10.1");
    CHECK_HAS(conflict.violation.symptom, "fall back to the CPU");
    CHECK(conflict.alternatives.at(0).lines == Strings{"cuda: \"10.1\""});
}

TEST_CASE("TensorFlow 1.11 works on Pascal and is known to fail on Turing") {
    CHECK(series(stack_for(k_old_project, "GTX 1050 Ti"), "cuda") == "9.0");

    const Conflict conflict = conflict_for(k_old_project, "RTX 2080 Ti");
    CHECK_HAS(conflict.violation.symptom, "CUDNN_STATUS_EXECUTION_FAILED");
    CHECK(series(conflict.alternatives.at(0).stack, "tensorflow") == "1.13");
    CHECK(series(conflict.alternatives.at(0).stack, "cuda") == "10.0");

    const Stack waived =
        stack_for(k_old_project + ("\nallow: [" + conflict.violation.id + "]"), "RTX 2080 Ti");
    CHECK_HAS(waived.warnings.at(0), "CUDNN_STATUS_EXECUTION_FAILED");
}

TEST_CASE("TensorFlow 1.13 serves Turing") {
    CHECK(summary("tensorflow: 1.13.1\npython: 3.6\ncudnn: 7.6.2", "RTX 2080 Ti") ==
          "TensorFlow 1.13.1, Python 3.6, CUDA 10.0.130, cuDNN 7.6.2.24, ptxas 10.0.130");
}

TEST_CASE("a kept driver holds the latest back, and the plan says so") {
    const Stack stack = stack_for("tensorflow: latest\ndriver: keep", "V100", "430.64");
    CHECK(series(stack, "tensorflow") == "2.3");
    CHECK_HAS(stack.frameworks.at(0).why, "held back, because driver 430.64 is too old");
}

TEST_CASE("Ampere needs TensorFlow 2.4 and a ptxas that knows it") {
    const Stack nearest = conflict_for("tensorflow: 2.2", "RTX 3090").alternatives.at(0).stack;
    CHECK(series(nearest, "tensorflow") == "2.4");
    CHECK(nearest.component(Component::ptxas)->version >= Version("11.1"));
    CHECK(nearest.warnings.empty());
}

TEST_CASE("TensorFlow 1 on Blackwell gets the other ways out") {
    const std::string advice =
        join(conflict_for("tensorflow: 1.15", "RTX 5090").all_advice(), "\n");
    for (const char* way : {"compat.v1", "gpus: []"}) CHECK_HAS(advice, way);
    CHECK(conflict_for("tensorflow: 2.2", "RTX 3090").all_advice().empty());
}

TEST_CASE("Pascal gets the last cuDNN and driver that serve it") {
    const Stack stack = stack_for("tensorflow: latest", "GTX 1080");
    CHECK(series(stack, "cudnn") == "9.10");
    CHECK(stack.driver.modules == "proprietary");
    CHECK(stack.driver.version.str() == "580");
    CHECK(series(stack_for("", "GTX 1080"), "cudnn") == "9.10");

    CHECK(conflict_for("tensorflow: 2.22\ncudnn: 9.20", "GTX 1080").violation.id == "library-gpu");
    CHECK(series(stack_for("tensorflow: 2.22\ncudnn: 9.20", "RTX 3090"), "cudnn") == "9.20");
}

TEST_CASE("Blackwell gets CUDA 12.8, open modules and a warning") {
    const Stack stack = stack_for("tensorflow: latest", "RTX 5090");
    CHECK(series(stack, "cuda") == "12.8");
    CHECK(stack.driver.modules == "open");
    CHECK(stack_for("tensorflow: 2.18\nallow: [framework-gpu]", "B200")
              .component(Component::nccl)
              ->version.str() == "2.26.5");
    CHECK_HAS(stack.warnings.at(0), "has only PTX for the GeForce RTX 5090");
}

TEST_CASE("no one driver serves Pascal and Blackwell") {
    for (const char* file : {"", "tensorflow: latest", "tensorflow: 2.2"}) {
        CHECK_HAS(conflict_for(file, "GTX 1080, RTX 5090").violation.brief,
                  "no single driver supports");
    }
}

TEST_CASE("a 2016 machine resolves") {
    const Request request =
        request_for("cuda: 8.0\ncudnn: 5.0", "GTX 1080", "none", "ubuntu 16.04");
    CHECK(summary_of(resolve(request, manifest()).versions()) ==
          "CUDA 8.0.61, cuDNN 5.0, ptxas 8.0.61");
}

TEST_CASE("native Windows ends at TensorFlow 2.10") {
    const auto on_windows = [](const char* file, const char* gpu, const char* driver) {
        return request_for(file, gpu, driver, "Windows 11");
    };
    CHECK(series(resolve(on_windows("tensorflow: latest", "RTX 3090", "none"), manifest()),
                 "tensorflow") == "2.10");
    CHECK_HAS(conflict_of(on_windows("tensorflow: 2.11", "RTX 3090", "none")).violation.brief,
              "WSL2");
    CHECK(
        resolve(on_windows("tensorflow: 2.10", "Tesla K80", "474.44"), manifest()).driver.action ==
        DriverComponent::Action::kept);
}

TEST_CASE("an Arm server gets CUDA, but no TensorFlow for its GPU") {
    Request request = request_for("cuda: 12.9\nsources: [conda, pip]", "GH200");
    request.host.arch = "aarch64";
    CHECK(source(resolve(request, manifest()), "cudnn") == "pip");
    request.spec = spec_of("tensorflow: latest");
    CHECK(conflict_of(request).violation.id == "platform");
}

TEST_CASE("a card that the file leaves out does not block the others") {
    CHECK(series(stack_for("tensorflow: latest\ngpus: [RTX 4090]", "GT 710, RTX 4090", "550.54"),
                 "tensorflow") == "2.22");
    CHECK_HAS(
        conflict_for("tensorflow: latest", "GTX 1080, RTX 5090").alternatives.at(1).lines.at(0),
        "gpus: [sm_120]");
}

TEST_CASE("when every release fails, the facts say what stops the newest") {
    const Conflict conflict =
        conflict_of(request_for("tensorflow: latest", "RTX 5090", "none", "windows 11"));
    CHECK_HAS(conflict.violation.facts.at(0), "WSL2");
    CHECK_HAS(conflict.violation.brief, "CUDA 11.8 has no code");
}

TEST_CASE("what cannot work on the host is refused, whatever is loaded") {
    CHECK(conflict_for("driver: {modules: open}", "V100", "535.104.05").violation.id ==
          "driver-gpu");
    CHECK_HAS(conflict_for("cuda: latest", "sm_87").violation.facts.back(), "JetPack");
    CHECK(conflict_of(request_for("nccl: latest", "T4", "none", "windows 11")).violation.id ==
          "platform");
}

TEST_CASE("a release with no warning is preferred to a newer one with") {
    const Stack stack = stack_for("cuda: 13\nsources: [pip]", "T4", "580.95.05");
    CHECK(series(stack, "cudnn") == "9.25");
    CHECK(stack.warnings.empty());
}
