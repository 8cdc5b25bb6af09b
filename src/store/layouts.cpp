#include "store/layouts.hpp"

#include "base/text.hpp"

namespace cudaprov {
namespace {

using Words = std::initializer_list<std::string_view>;

bool starts_with_any(std::string_view text, Words starts) {
    return std::ranges::any_of(starts, [&](auto start) { return text.starts_with(start); });
}

bool ends_with_any(std::string_view text, Words ends) {
    return std::ranges::any_of(ends, [&](auto end) { return text.ends_with(end); });
}

bool is_prefix_folder(std::string_view name) {
    return has(Words{"bin", "include", "lib", "lib64", "nvvm", "extras", "targets"}, name);
}

// Profilers, debuggers and samples have a bin and a lib of their own.
bool is_excluded(const std::string& name) {
    const std::string word = lower(name);
    return contains(word, "nsight") || contains(word, "nvvp") || contains(word, "sample") ||
           contains(word, "sanitizer") || contains(word, "gdb") || contains(word, "conda") ||
           has(Words{"jre", "doc", "share", "src", "tools", "info", "compat", "integration", "gds",
                     "nvidia_fs", "cuda_demo_suite"},
               word);
}

bool is_licence(const Strings& parts) {
    if (parts[0] == "info") return parts.size() > 2 && parts[1] == "licenses";
    const std::string name = lower(parts.back());
    if (parts[0].ends_with(".dist-info")) return contains(name, "licen");
    return (parts.size() <= 2 && starts_with_any(name, {"licen", "nvidia_sla"})) ||
           (parts.size() <= 3 && name == "eula.txt");
}

// Leaves a path that starts at a prefix's top, or nothing.
void strip_wrappers(Strings& parts) {
    const auto drop = [&](std::ptrdiff_t count) {
        parts.erase(parts.begin(), parts.begin() + count);
    };
    // Wheels nest under nvidia/<package>/, and runfiles from 10.1 under builds/<component>/.
    if (parts.size() > 3 && (parts[0] == "nvidia" || parts[0] == "builds") &&
        !is_excluded(parts[1])) {
        drop(2);
    } else if (parts.size() == 2 && parts[0].starts_with("tensorrt") &&
               parts[1].starts_with("lib")) {
        parts[0] = "lib";
    } else if (!is_prefix_folder(parts[0]) && !is_excluded(parts[0])) {
        drop(1);
    }
    if (parts.size() > 3 &&
        (parts[0] == "targets" || (parts[0] == "extras" && parts[1] == "CUPTI")))
        drop(2);
    if (parts.size() < 2 || !is_prefix_folder(parts[0]) || parts[0] == "targets" ||
        parts[0] == "extras")
        parts.clear();
}

// A second driver or C++ runtime must never reach a loader path.
bool is_unwanted(const Strings& parts) {
    const std::string& name = parts.back();
    if (name.starts_with('.') || ends_with_any(name, {".py", ".pyc", ".pc"})) return true;
    if (parts[0] == "include") return false;
    if (ends_with_any(name, {".dll", ".exe", ".lib"})) return true;
    return has(parts, "cmake") || contains(name, "_win") || is_excluded(parts[1]) ||
           (!has(parts, "stubs") &&
            starts_with_any(name, {"libcuda.so", "libnvidia-ml.so", "libstdc++", "libgcc_s",
                                   "libgomp", "libOpenCL"}));
}

std::string_view name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string linux_path_of(Strings parts) {
    // A folder of the user's may hold a toolkit for each system.
    if (parts.size() > 1 && contains(lower(parts[0]), "windows")) return {};
    if (is_licence(parts)) return "licenses/" + parts.back();
    strip_wrappers(parts);
    if (parts.empty()) return {};
    if (parts[0] == "lib") parts[0] = "lib64";
    if (is_unwanted(parts)) return {};
    const std::string& name = parts.back();
    if (name.starts_with("libdevice.")) return "nvvm/libdevice/" + name;
    if (name.starts_with("libnvvm.so")) return "nvvm/lib64/" + name;
    return join(parts, "/");
}

// An installer for Windows also holds the display driver, the programs that come with it, and the
// plug-ins for Visual Studio.
bool is_excluded_on_windows(const std::string& name) {
    const std::string word = lower(name);
    return is_excluded(name) || contains(word, "linux") || contains(word, "visual") ||
           contains(word, "documentation") ||
           starts_with_any(word, {"display", "gfexperience", "nvi2", "nvapp", "nvcontainer",
                                  "nvtelemetry", "nvbackend", "physx", "frameview", "hdaudio",
                                  "nodejs", "shadowplay", "demo_suite", "fortran", "targets"});
}

// The driver's DLLs and the C++ runtime are Windows' to provide. cudart32_90.dll is for 32 bits.
bool is_unwanted_on_windows(const std::string& name) {
    const bool is_library = ends_with_any(name, {".dll", ".lib"});
    return (is_library && contains(name, "_") && name.substr(0, name.find('_')).ends_with("32")) ||
           name == "nvidia-smi.exe" ||
           (name.ends_with(".dll") &&
            starts_with_any(name, {"nvcuda", "nvml", "nvapi", "nvcuvid", "opencl", "msvcp", "msvcr",
                                   "vcruntime", "concrt", "ucrtbase", "api-ms-"}));
}

bool is_cuptis(std::string_view name) {
    return starts_with_any(name, {"cupti", "nvperf_", "checkpoint.", "pcsamplingutil."});
}

bool is_variant_folder(const std::string& name) {
    return Version::parse(name).value_or(Version()).size() == 2;
}

// Leaves a path that starts at a prefix's top, or nothing. At most two folders lie above that:
// cublas/, libcublas/cublas/, nvidia/cublas/ or Library/.
void strip_windows_wrappers(Strings& parts) {
    const auto is_top = [](const std::string& part) {
        return has(Words{"bin", "include", "lib", "nvvm", "extras"}, part);
    };
    auto top = std::ranges::find_if(parts, is_top);
    if (top - parts.begin() > 2 || parts.end() - top < 2 ||
        std::any_of(parts.begin(), top, is_excluded_on_windows))
        return parts.clear();
    if (*top == "nvvm" && *(top + 1) == "nvvm") ++top;
    const bool of_cupti = std::any_of(
        parts.begin(), top, [](const std::string& part) { return contains(lower(part), "cupti"); });
    parts.erase(parts.begin(), top);
    if (of_cupti && parts[0] == "include") parts.insert(parts.begin(), {"extras", "CUPTI"});
    if (parts.size() > 2 && is_variant_folder(parts[1])) parts.erase(parts.begin() + 1);
}

std::string windows_path_of(Strings parts) {
    const std::string name = parts.back();
    const std::string word = lower(name);
    if (is_licence(parts)) return lower(parts[0]).starts_with("display") ? "" : "licenses/" + name;
    if (parts.size() == 2 && parts[0].starts_with("tensorrt") && word.ends_with(".dll"))
        parts[0] = "bin";
    strip_windows_wrappers(parts);
    if (parts.size() < 2 || word.starts_with('.') || ends_with_any(word, {".py", ".pyc"}))
        return {};
    if (parts[0] == "include") return join(parts, "/");
    if (parts[0] == "extras" && (parts.size() < 4 || parts[1] != "CUPTI")) return {};
    if (parts[parts[0] == "extras" ? 2 : 1] == "include") return join(parts, "/");
    const auto is_left_out = [](const std::string& folder) {
        return is_excluded(folder) ||
               has(Words{"win32", "libwin32", "x86", "arm64", "cmake", "site-packages"},
                   lower(folder));
    };
    if (std::any_of(parts.begin(), parts.end() - 1, is_left_out) || is_unwanted_on_windows(word))
        return {};
    const bool is_nvvms = parts[0] == "nvvm" || word.starts_with("nvvm");
    if (word.starts_with("libdevice.")) return "nvvm/libdevice/" + name;
    if (ends_with_any(word, {".dll", ".exe"})) return (is_nvvms ? "nvvm/bin/" : "bin/") + name;
    if (word.ends_with(".lib") && is_cuptis(word)) return "extras/CUPTI/lib64/" + name;
    if (word.ends_with(".lib")) return (is_nvvms ? "nvvm/lib/x64/" : "lib/x64/") + name;
    return parts[0] == "bin" && ends_with_any(word, {".profile", ".stub", ".bat"})
               ? join(parts, "/")
               : "";
}

}  // namespace

std::string prefix_path_of(const Platform& platform, const std::string& member) {
    Strings parts = split(member, "/");
    if (parts.empty()) return {};
    return (platform.is_windows() ? windows_path_of : linux_path_of)(std::move(parts));
}

std::string second_path_of(const std::string& path) {
    const std::string name(name_of(path));
    return name.ends_with(".dll") && is_cuptis(name) ? "extras/CUPTI/lib64/" + name : "";
}

bool is_cupti_library(const std::string& path) {
    return path.starts_with("lib64/lib") && is_cuptis(path.substr(std::size("lib64/lib") - 1));
}

Version cuda_variant_of(const std::string& member) {
    if (!contains(lower(member), "cudnn")) return {};
    const Strings parts = split(member, "/");
    constexpr std::string_view k_lead = "cudnn_cuda";
    if (parts[0].starts_with(k_lead) && is_variant_folder(parts[0].substr(k_lead.size())))
        return Version(parts[0].substr(k_lead.size()));
    for (std::size_t i = 1; i + 1 < parts.size(); ++i) {
        if (has(Words{"bin", "include", "lib"}, parts[i - 1]) && is_variant_folder(parts[i]))
            return Version(parts[i]);
    }
    return {};
}

bool belongs_to(const Component& component, const std::string& path) {
    if (path.starts_with("licenses/")) return true;
    const std::string name = lower(name_of(path));
    // Some releases of cuDNN for Windows load it, and it comes in a package of its own.
    if (name == "zlibwapi.dll") return true;
    if (component == Component::cudnn || component == Component::nccl)
        return contains(lower(path), component.key());
    const bool is_tensorrts = starts_with_any(
        name, {"libnvinfer", "libnvonnx", "libnvparsers", "libnvcaffe", "libmyelin", "nvinfer",
               "nvonnx", "nvcaffe", "nvuff", "nvutils", "trtexec", "nvparsers", "myelin"});
    if (component == Component::tensorrt) return is_tensorrts;
    return !is_tensorrts && !contains(name, "cudnn") && !contains(name, "nccl");
}

bool is_optional_static(const std::string& path) {
    return ends_with_any(path, {".a", "_static.lib"}) &&
           !has(Words{"libcudart_static.a", "libcudadevrt.a", "libculibos.a", "cudart_static.lib"},
                name_of(path));
}

bool is_worth_storing(const Platform& platform, const Component& component,
                      const std::string& member, bool with_static) {
    const std::string path = prefix_path_of(platform, member);
    return !path.empty() && belongs_to(component, path) &&
           (with_static || !is_optional_static(path));
}

}  // namespace cudaprov
