#pragma once

#include "base/path.hpp"
#include "base/text.hpp"
#include "base/version.hpp"

namespace cudaprov {

// How an operating system names libraries, lays out a venv and writes lists of folders.
struct Platform {
    std::string_view system;  // as a lock and the manifest spell it
    std::string_view title;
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

    std::string_view lock_extension;  // replaces that of an env.yaml

    bool operator==(const Platform& other) const { return system == other.system; }
    [[nodiscard]] bool is_windows() const { return system == "windows"; }

    // Tells builds apart, in the manifest's tools and the store's keys: "windows-x86_64". Linux's
    // are known by their architecture alone.
    [[nodiscard]] std::string build_key(const std::string& arch) const {
        return is_windows() ? fmt::format("{}-{}", system, arch) : arch;
    }
    // "linux-64" or "win-64".
    [[nodiscard]] std::string conda_subdir(const std::string& arch) const {
        if (is_windows()) return arch == "x86_64" ? "win-64" : "win-arm64";
        return arch == "x86_64" ? "linux-64" : "linux-" + arch;
    }
    // "win_amd64". Published wheels for Linux have a manylinux tag in place of "linux_x86_64".
    [[nodiscard]] std::string wheel_platform(const std::string& arch) const {
        if (is_windows()) return arch == "x86_64" ? "win_amd64" : "win_arm64";
        return "linux_" + arch;
    }
    // env.lock or env.windows.lock, for env.yaml.
    [[nodiscard]] fs::path lock_file(fs::path env_file) const {
        return env_file.replace_extension(lock_extension);
    }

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
        return version_start(file_name) != std::string_view::npos &&
               file_name.ends_with(versioned_suffix);
    }
    // A file name without its version and extension: "libcudnn" or "cudnn".
    [[nodiscard]] std::string library_stem(std::string_view file_name) const {
        return std::string(file_name.substr(
            0, std::min(version_start(file_name), file_name.find(library_extension))));
    }
    // The same without its prefix, as the manifest lists it: "cudnn".
    [[nodiscard]] std::string library_name(std::string_view file_name) const {
        return library_stem(file_name).substr(
            file_name.starts_with(library_prefix) ? library_prefix.size() : 0);
    }
    // Some DLLs have no "64" before their version: nvJitLink_120_0.dll.
    [[nodiscard]] std::size_t version_start(std::string_view file_name) const {
        const std::size_t infix = file_name.find(version_infix);
        if (infix != std::string_view::npos || !is_windows()) return infix;
        for (std::size_t i = 0; i + 1 < file_name.size(); ++i) {
            if (file_name[i] == '_' && is_digit(file_name[i + 1])) return i;
        }
        return std::string_view::npos;
    }

    [[nodiscard]] std::string program(std::string_view name) const {
        return fmt::format("{}{}", name, executable_extension);
    }
    [[nodiscard]] fs::path venv_bin(const fs::path& venv) const { return venv / venv_bin_folder; }
    [[nodiscard]] fs::path venv_python(const fs::path& venv) const {
        return venv_bin(venv) / program("python");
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
    .system = "linux",
    .title = "Linux",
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
    .lock_extension = ".lock",
};

inline constexpr Platform k_windows{
    .system = "windows",
    .title = "Windows",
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
    .lock_extension = ".windows.lock",
};

// The platform whose libraries have such names.
inline const Platform& platform_of_library(std::string_view file_name) {
    return lower(std::string(file_name)).ends_with(k_windows.library_extension) ? k_windows
                                                                                : k_linux;
}

// The platform that this executable runs on.
#ifdef _WIN32
inline constexpr const Platform& k_platform = k_windows;
#else
inline constexpr const Platform& k_platform = k_linux;
#endif

}  // namespace cudaprov
