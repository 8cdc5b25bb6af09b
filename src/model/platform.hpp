#pragma once

#include "base/path.hpp"
#include "base/text.hpp"
#include "base/version.hpp"

namespace cudaprov {

// How an operating system names libraries, lays out a venv and writes lists of folders.
struct Platform {
    std::string_view library_prefix;
    std::string_view library_extension;
    // Stands between a library's name and its ABI version.
    std::string_view version_infix;
    // Follows the ABI version.
    std::string_view versioned_suffix;
    const char* driver_library;            // the CUDA driver API
    const char* management_library;        // NVML
    std::string_view cuda_library_folder;  // inside a CUDA prefix

    std::string_view executable_extension;
    std::string_view venv_bin_folder;
    std::string_view python_library_folder;
    // Whether that folder has one subfolder for each Python, such as python3.12.
    bool has_folder_per_python;

    const char* list_separator;   // between the folders of PATH and similar variables
    const char* loader_variable;  // lists the folders in which libraries are searched for

    // "libcudnn.so.9" or "cudnn64_9.dll". NVIDIA's DLL names have no dots: CUDA 10.1 is "101".
    [[nodiscard]] std::string library(std::string_view name, const Version& abi) const {
        const std::string version =
            versioned_suffix.empty() ? abi.str() : replace_all(abi.str(), ".", "");
        return fmt::format("{}{}{}", versioned_library_start(name), version, versioned_suffix);
    }
    // What the file name of every version of a library starts with: "libcudnn.so." or "cudnn64_".
    [[nodiscard]] std::string versioned_library_start(std::string_view name) const {
        return fmt::format("{}{}{}", library_prefix, name, version_infix);
    }
    [[nodiscard]] bool is_versioned_library(std::string_view file_name) const {
        return contains(file_name, version_infix) && file_name.ends_with(versioned_suffix);
    }
    // A file name without its version and extension: "libcudnn" or "cudnn".
    [[nodiscard]] std::string library_stem(std::string_view file_name) const {
        return std::string(file_name.substr(
            0, std::min(file_name.find(version_infix), file_name.find(library_extension))));
    }

    [[nodiscard]] fs::path venv_bin(const fs::path& venv) const { return venv / venv_bin_folder; }
    [[nodiscard]] fs::path venv_python(const fs::path& venv) const {
        return venv_bin(venv) / fmt::format("python{}", executable_extension);
    }
    [[nodiscard]] fs::path site_packages(const fs::path& venv, const Version& python) const {
        fs::path library = venv / python_library_folder;
        if (has_folder_per_python) library /= "python" + python.series().str();
        return library / "site-packages";
    }

    // Empty entries are dropped.
    [[nodiscard]] Strings split_list(const std::string& list) const {
        return split(list, list_separator);
    }
    [[nodiscard]] std::string join_list(const Strings& folders) const {
        return join(folders, list_separator);
    }
};

inline constexpr Platform k_linux{
    .library_prefix = "lib",
    .library_extension = ".so",
    .version_infix = ".so.",
    .versioned_suffix = "",
    .driver_library = "libcuda.so.1",
    .management_library = "libnvidia-ml.so.1",
    .cuda_library_folder = "lib64",
    .executable_extension = "",
    .venv_bin_folder = "bin",
    .python_library_folder = "lib",
    .has_folder_per_python = true,
    .list_separator = ":",
    .loader_variable = "LD_LIBRARY_PATH",
};

inline constexpr Platform k_windows{
    .library_prefix = "",
    .library_extension = ".dll",
    .version_infix = "64_",
    .versioned_suffix = ".dll",
    .driver_library = "nvcuda.dll",
    .management_library = "nvml.dll",
    .cuda_library_folder = "bin",
    .executable_extension = ".exe",
    .venv_bin_folder = "Scripts",
    .python_library_folder = "Lib",
    .has_folder_per_python = false,
    .list_separator = ";",
    .loader_variable = "PATH",
};

// The platform that this executable runs on.
#ifdef _WIN32
inline constexpr const Platform& k_platform = k_windows;
#else
inline constexpr const Platform& k_platform = k_linux;
#endif

}  // namespace cudaprov
