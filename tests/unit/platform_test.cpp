#include "model/platform.hpp"

#include "support.hpp"

namespace cudaprov {
namespace {

TEST_CASE("each platform names NVIDIA's libraries as NVIDIA does") {
    const Version nine = Version::parse("9").value();
    const Version ten_one = Version::parse("10.1").value();
    CHECK(k_linux.library("cudnn", nine) == "libcudnn.so.9");
    CHECK(k_linux.library("cudart", ten_one) == "libcudart.so.10.1");
    CHECK(k_windows.library("cudnn", nine) == "cudnn64_9.dll");
    CHECK(k_windows.library("cudart", ten_one) == "cudart64_101.dll");
    CHECK(k_linux.library_stem("libcudnn.so.9") == "libcudnn");
    CHECK(k_windows.library_stem("cudnn64_9.dll") == "cudnn");
    CHECK(k_windows.is_versioned_library("cudnn64_9.dll"));
    CHECK_FALSE(k_windows.is_versioned_library("nvcuda.dll"));
    CHECK_FALSE(k_linux.is_versioned_library("libcudnn.so"));
}

TEST_CASE("each platform has its venv layout and its list separator") {
    const Version python = Version::parse("3.12.4").value();
    CHECK(k_linux.venv_python("v").generic_string() == "v/bin/python");
    CHECK(k_windows.venv_python("v").generic_string() == "v/Scripts/python.exe");
    CHECK(k_linux.site_packages("v", python).generic_string() == "v/lib/python3.12/site-packages");
    CHECK(k_windows.site_packages("v", python).generic_string() == "v/Lib/site-packages");
    CHECK(k_windows.split_list("C:/a;;D:/b") == Strings{"C:/a", "D:/b"});
    CHECK(k_linux.join_list({"/a", "/b"}) == "/a:/b");
}

}  // namespace
}  // namespace cudaprov
