#include <archive.h>
#include <archive_entry.h>

#include "assemble/shared_wheels.hpp"
#include "binary/member_names.hpp"
#include "store/layouts.hpp"
#include "store/site_packages.hpp"
#include "support.hpp"

using namespace cudaprov;

namespace {

StoreEntry windows_package(const Component& component, const Strings& paths) {
    StoreEntry entry{{component, {}, "pkg", "", "", ""}, {}, "store"};
    for (const auto& path : paths) entry.files.push_back({path, 1});
    return entry;
}

// Each file as "path<member".
Strings origins_in(const Layout& files, const fs::path& top) {
    Strings lines;
    for (const auto& [file, original] : files) {
        CHECK(file.link.empty());
        lines.push_back(file.path + "<" + original.lexically_relative(top).generic_string());
    }
    return lines;
}

// Each member is a name, and the target when it is a symlink.
std::string unpack_for_windows(const TestFolder& folder,
                               const std::vector<std::pair<std::string, std::string>>& members) {
    const fs::path path = folder.path() / "archive";
    archive* writer = archive_write_new();
    archive_write_set_format_pax_restricted(writer);
    archive_write_open_filename(writer, path.string().c_str());
    for (const auto& [name, target] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_mode(entry, (target.empty() ? AE_IFREG : AE_IFLNK) | 0644U);
        if (!target.empty()) archive_entry_set_symlink(entry, target.c_str());
        archive_write_header(writer, entry);
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    fs::remove_all(folder.path() / "out");
    fs::create_directory(folder.path() / "out");
    return error_of([&] { unpack(path, folder.path() / "out", {.platform = &k_windows}); });
}

}  // namespace

TEST_CASE("every source's files go where NVIDIA's installer for Windows puts them") {
    const std::map<std::string, std::string> places{
        {"cublas/bin/cublas64_90.dll", "bin/cublas64_90.dll"},
        {"cublas_dev/lib/x64/cublas.lib", "lib/x64/cublas.lib"},
        {"compiler/nvvm/bin/nvvm64_32_0.dll", "nvvm/bin/nvvm64_32_0.dll"},
        {"command_line_tools/extras/CUPTI/libx64/cupti64_90.dll", "bin/cupti64_90.dll"},
        {"cuda_cupti/cupti/extras/CUPTI/include/cupti.h", "extras/CUPTI/include/cupti.h"},
        {"cuda_cupti-windows-x86_64-12-archive/include/cupti.h", "extras/CUPTI/include/cupti.h"},
        {"cuda_cupti-windows-x86_64-12-archive/lib/cupti.lib", "extras/CUPTI/lib64/cupti.lib"},
        {"cuda_nvcc/nvcc/bin/crt/link.stub", "bin/crt/link.stub"},
        {"cuda_nvcc/nvcc/nvvm/include/nvvm.h", "nvvm/include/nvvm.h"},
        {"cuda_documentation/Doc/EULA.txt", "licenses/EULA.txt"},
        {"libcufft-windows-x86_64-12-archive/bin/x64/cufft64_12.dll", "bin/cufft64_12.dll"},
        {"cuda/bin/cudnn64_7.dll", "bin/cudnn64_7.dll"},
        {"cudnn_cuda12.9/libcudnn_dev/include/12.9/cudnn.h", "include/cudnn.h"},
        {"TensorRT-8.2.1.8/lib/nvinfer.dll", "bin/nvinfer.dll"},
        {"tensorrt_libs/nvinfer_10.dll", "bin/nvinfer_10.dll"},
        {"nvidia/cuda_nvcc/bin/ptxas.exe", "bin/ptxas.exe"},
        {"nvidia/cu13/bin/x86_64/cudart64_13.dll", "bin/cudart64_13.dll"},
        {"nvidia/cu13/nvvm/libdevice/libdevice.10.bc", "nvvm/libdevice/libdevice.10.bc"},
        {"Library/bin/zlibwapi.dll", "bin/zlibwapi.dll"},
        {"Library/lib/cudart.lib", "lib/x64/cudart.lib"},
        {"bin/nvcc.profile", "bin/nvcc.profile"}};
    for (const auto& entry : places) CHECK(prefix_path_of(k_windows, entry.first) == entry.second);
    CHECK(is_worth_storing(k_windows, Component::cudnn, "Library/bin/zlibwapi.dll", false));
    CHECK_FALSE(is_worth_storing(k_windows, Component::cuda, "lib/x64/nvrtc_static.lib", false));
}

TEST_CASE("a prefix for Windows has no driver, no 32-bit file and nothing of Linux's") {
    for (const char* member :
         {"Display.Driver/nvcuda.dll",
          "Display.Driver/license.txt",
          "bin/nvcuda.dll",
          "Library/bin/NVML.dll",
          "bin/msvcp140.dll",
          "FrameViewSDK/bin/fvsdk.dll",
          "setup.exe",
          "nvidia/cuda_runtime/bin/cudart32_110.dll",
          "cudart/lib/Win32/cudart.lib",
          "cupti/extras/CUPTI/libWin32/cupti.lib",
          "cupti/extras/CUPTI/sample/a/b.exe",
          "CUDAVisualStudioIntegration/extras/visual_studio_integration/bin/a.dll",
          "extras/demo_suite/deviceQuery.exe",
          "nsight_compute/bin/ncu.exe",
          "bin/nvcc",
          "lib64/libcudart.so.9.0",
          "linux/include/cuda.h",
          "nvidia/cublas/bin/__init__.py",
          "bin",
          "nvvm/nvvm",
          "extras/CUPTI"})
        CHECK_MESSAGE(prefix_path_of(k_windows, member).empty(), std::string(member));
    CHECK(prefix_path_of(k_linux, "bin/cudart64_90.dll").empty());
}

TEST_CASE("a prefix for Windows takes one build of cuDNN, one spelling, and CUPTI twice") {
    const Layout files = lay_out_prefix(
        {windows_package(Component::cuda, {"a/bin/ptxas.exe", "a/bin/nvJitLink_120_0.dll",
                                           "b/bin/nvjitlink_120_0.dll", "c/lib/cupti64_1.dll"}),
         windows_package(Component::cudnn, {"bin/11.8/cudnn64_9.dll", "bin/12.4/cudnn64_9.dll"}),
         windows_package(Component::ptxas, {"d/bin/ptxas.exe", "d/bin/nvcc.exe"})},
        {.platform = &k_windows, .cuda = Version("12.9")});
    CHECK(origins_in(files, "store") ==
          Strings{
              "bin/cudnn64_9.dll<bin/12.4/cudnn64_9.dll", "bin/cupti64_1.dll<c/lib/cupti64_1.dll",
              "bin/nvJitLink_120_0.dll<a/bin/nvJitLink_120_0.dll", "bin/ptxas.exe<d/bin/ptxas.exe",
              "extras/CUPTI/lib64/cupti64_1.dll<c/lib/cupti64_1.dll"});
}

TEST_CASE("NVIDIA's DLLs in PyTorch's wheel reach the prefix, and its own do not") {
    const TestFolder folder;
    Generation generation;
    generation.folder = folder.path();
    generation.shares_cuda = true;
    generation.lock.stack = {{Component::cuda, "12.6"}, {Component::from_key("pytorch"), "2.7.0"}};
    const fs::path site = k_platform.site_packages("venv", Version("3.12"));
    const auto install = [&](const std::string& name, const Strings& paths) {
        for (const auto& path : paths) folder.write(site / path, "content");
        folder.write(site / (name + "-1.dist-info") / "RECORD", join(paths, ",,\n") + ",,\n");
    };
    install("torch",
            {"torch/lib/cudart64_12.dll", "torch/lib/torch_cuda.dll", "torch/include/a.h"});
    install("other", {"other/lib/cudnn64_8.dll"});
    const Layout files = lay_out_shared_prefix(generation, {}, {.platform = &k_windows});
    REQUIRE(origins_in(files, folder.path() / site) ==
            Strings{"bin/cudart64_12.dll<torch/lib/cudart64_12.dll"});
    write_prefix(generation.prefix(), files, k_windows);
    CHECK(file_facts(files[0].original).value_or(FileFacts()).hard_links == 2);
    CHECK_FALSE(find_damage(generation.prefix(), files[0].file, Depth::hash_everything));
}

TEST_CASE("a name that Windows would take for another is refused") {
    const TestFolder folder;
    for (const char* name : {"C:x", "a/b:stream", "a/NUL", "con.txt/a", "a/COM1 .dll", "a./b", "a ",
                             "a?", "a\\..\\..\\x"})
        CHECK_MESSAGE(contains(unpack_for_windows(folder, {{name, ""}}), "cannot unpack"),
                      std::string(name));
    CHECK_HAS(unpack_for_windows(folder, {{"a/B", ""}, {"A/b", ""}}), "differ only by case");
    CHECK(unpack_for_windows(folder, {{"console/com10.a.b", ""}, {".a", ""}}) == "no error");
    CHECK(normal_member_name("./a//b/../c/") == "a/c");
    CHECK(normal_member_name("a/../../b") == "../b");
}

TEST_CASE("on Windows an archive's symlink becomes a hard link, or is skipped") {
    const TestFolder folder;
    CHECK(unpack_for_windows(folder, {{"c", "d/l"},
                                      {"d/l", "../a/b"},
                                      {"a/b", ""},
                                      {"folder", "a"},
                                      {"gone", "none"},
                                      {"loop", "loop"}}) == "no error");
    const fs::path out = folder.path() / "out";
    CHECK(plain_file_facts(out / "c").value_or(FileFacts()).hard_links == 3);
    CHECK(list_folder(out) == std::vector{out / "a", out / "c", out / "d"});
    CHECK_HAS(unpack_for_windows(folder, {{"up", "../x"}}), "points outside");
}
