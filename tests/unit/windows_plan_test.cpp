#include "plan/lock_policy.hpp"
#include "plan/other_system.hpp"
#include "plan/planner.hpp"
#include "plan/windows_steps.hpp"
#include "resolve/fitness.hpp"
#include "resolve/package_needs.hpp"
#include "resolving.hpp"

using namespace cudaprov;

namespace {

Request on_windows(const std::string& file, const char* gpu = "RTX 3060",
                   const char* driver = "581.29") {
    Request request = request_for(file, gpu, driver, "windows 11");
    request.spec.system = &k_windows;
    return request;
}

Stack windows_stack(const std::string& file, const char* gpu = "RTX 3060") {
    return resolve(on_windows(file, gpu), manifest());
}

Plan plan_of(const Request& request) {
    State state;
    state.uses_store = state.plans_default = false;
    state.home = {"data", Scope::user};
    Plan plan = make_plan(request, resolve(request, manifest()), state);
    plan_windows_by_hand(manifest().on(k_windows), plan);
    return plan;
}

Artifact wheel_of(const std::string& name, const std::string& version) {
    return {Component::packages, SourceId::pip, name, version, name + "-manylinux.whl", {}};
}

}  // namespace

TEST_CASE("a Windows stack names the DLLs that must load") {
    const auto dlls = [](const char* file, const char* gpu) {
        Strings names = windows_stack(file, gpu).sonames;
        std::ranges::sort(names);
        return join(names, " ");
    };
    CHECK(dlls("tensorflow: 1.12.0", "GTX 1080") ==
          "cublas64_90.dll cudart64_90.dll cudnn64_7.dll cufft64_90.dll curand64_90.dll "
          "cusolver64_90.dll cusparse64_90.dll nvrtc64_90.dll");
    CHECK(dlls("tensorflow: 2.10\nsources: [pip]", "T4") ==
          "cublas64_11.dll cublasLt64_11.dll cudart64_110.dll cudnn64_8.dll cufft64_10.dll "
          "curand64_10.dll cusolver64_11.dll cusparse64_11.dll nvrtc64_112_0.dll");
    CHECK(dlls("cuda: 13.0\ncudnn: none", "T4") ==
          "cublas64_13.dll cublasLt64_13.dll cudart64_13.dll cufft64_12.dll curand64_10.dll "
          "cusolver64_12.dll cusparse64_12.dll nvJitLink_130_0.dll nvrtc64_130_0.dll");
    CHECK_HAS(dlls("cuda: 12.6\ntensorrt: 10.7", "T4"), "nvinfer_10.dll");
}

TEST_CASE("a DLL is known as its soname is, whichever system the manifest was read for") {
    for (const Manifest* data : {&manifest(), &manifest().on(k_windows)}) {
        for (const char* name : {"cublas64_12.dll", "nvJitLink_120_0.dll", "cudnn64_9.dll",
                                 "libcublas.so.12", "libcudnn.so.9"}) {
            CHECK(is_cuda_soname(*data, name));
            CHECK(is_stack_soname(*data, name));
        }
        CHECK_FALSE(is_cuda_soname(*data, "KERNEL32.dll"));
        const auto toolkits = toolkits_with(*data, {"cudart64_110.dll", "cusolver64_10.dll"});
        CHECK(toolkits.value_or(std::vector<const CudaSeries*>()).at(0)->version.str() == "11.0");
    }
    CHECK(is_driver_soname("NVCUDA.dll"));
}

TEST_CASE("no source gives one system the other's files") {
    for (const Platform* platform : {&k_linux, &k_windows}) {
        for (const auto& candidate : manifest().on(*platform).candidates) {
            for (const auto& package :
                 candidate.uses_client() ? std::vector<Package>() : candidate.packages) {
                INFO(package.file);
                CHECK(contains(lower(package.file), "win") == platform->is_windows());
            }
        }
    }
}

TEST_CASE("the store keeps the two systems' builds of one package apart") {
    const auto key = [](const Request& request) {
        return plan_of(request).files().at(0).index_key;
    };
    constexpr const char* k_wheels = "cuda: 12.6\nsources: [pip]";
    CHECK(key(request_for(k_wheels)) == "pip-cuda-12+nvidia-cuda-runtime-cu12+12.6.77+x86_64");
    CHECK(key(on_windows(k_wheels)) ==
          "pip-cuda-12+nvidia-cuda-runtime-cu12+12.6.77+windows-x86_64");
}

TEST_CASE("the machine's Python serves only with a C++ runtime that is new enough") {
    Request request = on_windows("pytorch: 2.9");
    request.tools.pythons = {{Version("3.12"), "C:/Python312/python.exe"}};
    const auto python_with = [&](const Version& runtime) {
        request.tools.cpp_runtime = runtime;
        return python_of(resolve(request, manifest()));
    };
    CHECK(python_with(Version("14.40.33810.0")).executable == "C:/Python312/python.exe");
    const PythonComponent from_conda = python_with(Version("14.36.32532.0"));
    CHECK(from_conda.executable.empty());
    CHECK(from_conda.conda_specs == Strings{"vc14_runtime>=14.40"});
    CHECK_HAS(from_conda.why, "14.40 or later, and the machine has 14.36");
    CHECK_HAS(python_with({}).why, "the machine has none");
    request.spec = spec_of("pytorch: 2.8");
    CHECK_FALSE(python_with(Version("14.36.32532.0")).executable.empty());
    CHECK(python_of(stack_for("pytorch: 2.9")).conda_specs.empty());
}

TEST_CASE("the plan warns when micromamba would lack its C++ runtime") {
    Request request = on_windows("tensorflow: 2.10");
    request.tools.conda.clear();
    request.tools.conda_download = manifest().micromamba.at(request.host.build_key());
    CHECK_HAS(join(plan_of(request).warnings, " "), "micromamba needs");
    request.tools.cpp_runtime = Version("14.44");
    CHECK(plan_of(request).warnings.empty());
}

TEST_CASE("zlib comes only with a cuDNN that loads it and lacks it") {
    const Stack stack = windows_stack("cuda: 11.8\ncudnn: 8.6\nsources: [nvidia]");
    CHECK(source(stack, "zlib") == "conda");
    CHECK(has(stack.sonames, "zlibwapi.dll"));
    for (const char* file : {"cuda: 11.8\ncudnn: 8.2", "cuda: 11.8\ncudnn: 8.9.7", "pytorch: 2.0"})
        CHECK(windows_stack(file).component(Component::zlib) == nullptr);
    CHECK(stack_for("cuda: 11.8\ncudnn: 8.6").component(Component::zlib) == nullptr);
}

TEST_CASE("every PyTorch for Windows is a CUDA build from its own index") {
    for (const auto& build : manifest().framework(Component::from_key("pytorch")).builds) {
        if (!build.windows || !has(build.arches, "x86_64")) continue;
        Request request = on_windows("pytorch: " + build.releases[0].str(), "", "none");
        request.spec.frameworks[0].variant = build.variant;
        const Stack stack = resolve(request, manifest());
        CHECK(stack.frameworks.at(0).pins.at(0).ends_with("+" + build.variant));
        CHECK_FALSE(stack.frameworks[0].pages.empty());
        CHECK(stack.component(Component::nccl) == nullptr);
        CHECK(stack.system_packages.empty());
    }
}

TEST_CASE("the Linux lock's packages are preferred on Windows, and none of its files is pinned") {
    constexpr const char* k_file = "pytorch: latest\npython: {packages: [pillow, torchvision]}";
    Lock lock{"x86_64", stack_for("pytorch: 2.8\npython: 3.11").versions(), {}, {}};
    lock.files = {wheel_of("pillow", "10.4.0"),
                  wheel_of("torch", "2.8.0"),
                  wheel_of("torchvision", "0.23.0"),
                  wheel_of("nvidia-nccl-cu12", "2.27.3"),
                  {Component::python, SourceId::conda, "python", "3.11.9", "python.conda", {}}};
    Request request = on_windows(k_file);
    request.lock = versions_to_start_from(lock, manifest());
    const Plan plan = plan_of(request);
    CHECK(summary_of(plan.stack.versions()) ==
          "PyTorch 2.8.0, Python 3.11, CUDA 12.8, cuDNN 9.10.2.21");
    CHECK(has(plan.stack.frameworks.at(0).bounds, "torchvision==0.23.0+cu128"));
    CHECK(plan.pins.packages == Artifacts{wheel_of("pillow", "10.4.0")});
    CHECK(plan.pins.keeps_package_versions);
    CHECK(plan.pins.files.empty());
    CHECK_FALSE(plan.pins.is_for_this_arch);
}
