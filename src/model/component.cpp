#include "model/component.hpp"

namespace cudaprov {
namespace {

struct ComponentName {
    const char* key;
    const char* title;
};

// In the order of Component::Kind.
constexpr std::array<ComponentName, 14> k_component_names{{{"", ""},
                                                           {"python", "Python"},
                                                           {"cuda", "CUDA"},
                                                           {"cudnn", "cuDNN"},
                                                           {"tensorrt", "TensorRT"},
                                                           {"nccl", "NCCL"},
                                                           {"zlib", "zlib"},
                                                           {"ptxas", "ptxas"},
                                                           {"nvcc", "nvcc"},
                                                           {"gcc", "gcc"},
                                                           {"driver", "driver"},
                                                           {"packages", "packages"},
                                                           {"extensions", "extension"},
                                                           {"", ""}}};

const ComponentName& names_of(Component::Kind kind) {
    return k_component_names.at(static_cast<std::size_t>(kind));
}

FrameworkInfos::const_iterator find_builtin(const std::string& key) {
    return std::ranges::find(builtin_frameworks(), key, &FrameworkInfo::key);
}

}  // namespace

Component::Component(Kind kind) : m_kind(kind), m_key(names_of(kind).key) {}

Component::Component(std::shared_ptr<const FrameworkInfo> info)
    : m_kind(framework),
      m_rank(static_cast<std::size_t>(find_builtin(info->key) - builtin_frameworks().begin())),
      m_key(info->key),
      m_info(std::move(info)) {}

Component Component::tool_named(std::string name) {
    Component component(tool);
    component.m_key = std::move(name);
    return component;
}

Component Component::from_key(const std::string& key) {
    const auto* const fixed = std::ranges::find_if(
        k_component_names, [&](const ComponentName& name) { return key == name.key; });
    if (fixed != k_component_names.end() && !key.empty())
        return static_cast<Kind>(fixed - k_component_names.begin());
    if (const auto known = find_builtin(key); known != builtin_frameworks().end())
        return Component(*known);
    FrameworkInfo unknown;
    unknown.key = unknown.title = key;
    return Component(std::make_shared<const FrameworkInfo>(std::move(unknown)));
}

std::string Component::title() const {
    if (m_info) return m_info->title;
    if (m_kind != tool) return names_of(m_kind).title;
    static const std::map<std::string, std::string> k_tool_titles{{"bazel", "Bazel"},
                                                                  {"jdk", "JDK"}};
    return k_tool_titles.contains(m_key) ? k_tool_titles.at(m_key) : m_key;
}

std::strong_ordering Component::operator<=>(const Component& other) const {
    return std::tie(m_kind, m_rank, m_key) <=> std::tie(other.m_kind, other.m_rank, other.m_key);
}

Components builtin_framework_components() {
    Components components;
    for (const auto& info : builtin_frameworks()) {
        if (info->is_installable()) components.emplace_back(info);
    }
    return components;
}

}  // namespace cudaprov
