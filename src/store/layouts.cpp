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
    return has(parts, "cmake") || contains(name, "_win") || is_excluded(parts[1]) ||
           (!has(parts, "stubs") &&
            starts_with_any(name, {"libcuda.so", "libnvidia-ml.so", "libstdc++", "libgcc_s",
                                   "libgomp", "libOpenCL"}));
}

std::string_view name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

}  // namespace

std::string prefix_path_of(const std::string& member) {
    Strings parts = split(member, "/");
    if (parts.empty()) return {};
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

bool belongs_to(const Component& component, const std::string& path) {
    if (path.starts_with("licenses/")) return true;
    const std::string name = lower(name_of(path));
    if (component == Component::cudnn || component == Component::nccl)
        return contains(lower(path), component.key());
    const bool is_tensorrts =
        starts_with_any(name, {"libnvinfer", "libnvonnx", "libnvparsers", "libnvcaffe", "libmyelin",
                               "nvinfer", "nvonnx", "nvcaffe", "nvuff", "nvutils", "trtexec"});
    if (component == Component::tensorrt) return is_tensorrts;
    return !is_tensorrts && !contains(name, "cudnn") && !contains(name, "nccl");
}

bool is_optional_static(const std::string& path) {
    return path.ends_with(".a") &&
           !has(Words{"libcudart_static.a", "libcudadevrt.a", "libculibos.a"}, name_of(path));
}

bool is_worth_storing(const Component& component, const std::string& member, bool with_static) {
    const std::string path = prefix_path_of(member);
    return !path.empty() && belongs_to(component, path) &&
           (with_static || !is_optional_static(path));
}

}  // namespace cudaprov
