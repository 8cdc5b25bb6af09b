#include "model/stack.hpp"

namespace cudaprov {

const Strings& stack_keys() {
    static const Strings k_keys{"tensorflow", "pytorch", "jax",   "python", "cuda", "cudnn",
                                "tensorrt",   "nccl",    "ptxas", "nvcc",   "gcc"};
    return k_keys;
}

std::string title_of(const std::string& key) {
    static const std::map<std::string, std::string> k_titles{{"tensorflow", "TensorFlow"},
                                                             {"pytorch", "PyTorch"},
                                                             {"jax", "JAX"},
                                                             {"python", "Python"},
                                                             {"cuda", "CUDA"},
                                                             {"cudnn", "cuDNN"},
                                                             {"tensorrt", "TensorRT"},
                                                             {"nccl", "NCCL"},
                                                             {"bazel", "Bazel"},
                                                             {"jdk", "JDK"}};
    const auto found = k_titles.find(key);
    return found == k_titles.end() ? key : found->second;
}

std::string summary_of(const StackVersions& versions) {
    Strings parts;
    for (const auto& key : stack_keys()) {
        if (versions.contains(key)) parts.push_back(title_of(key) + " " + versions.at(key));
    }
    return join(parts, ", ");
}

const CudaComponent* Stack::part(std::string_view component) const {
    const auto found = std::ranges::find(parts, component, &CudaComponent::component);
    return found == parts.end() ? nullptr : &*found;
}

const FrameworkComponent* Stack::framework(std::string_view name) const {
    const auto found = std::ranges::find(frameworks, name, &FrameworkComponent::name);
    return found == frameworks.end() ? nullptr : &*found;
}

StackVersions Stack::versions() const {
    StackVersions versions;
    for (const auto& member : frameworks) versions[member.name] = member.version.str();
    if (python) versions["python"] = python->version.str();
    for (const auto& part : parts) versions[part.component] = part.version.str();
    if (compiler) versions["gcc"] = compiler->version.str();
    return versions;
}

}  // namespace cudaprov
