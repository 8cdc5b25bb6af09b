#pragma once

#include <array>

#include "model/framework_info.hpp"

namespace cudaprov {

// Which thing of a stack is meant. Components sort in the order in which they are shown.
class Component {
public:
    enum class Kind : std::uint8_t {
        framework,
        python,
        cuda,
        cudnn,
        tensorrt,
        nccl,
        zlib,  // for the cuDNN of Windows
        ptxas,
        nvcc,
        gcc,
        driver,
        packages,    // the Python packages, as one
        extensions,  // the wheels of those that were compiled against a framework
        tool,        // a program that installs or builds the rest
    };
    using enum Kind;

    // Implicit, so that `Component::cuda` serves as one.
    Component(Kind kind = cuda);  // NOLINT(google-explicit-constructor)
    explicit Component(std::shared_ptr<const FrameworkInfo> info);
    static Component tool_named(std::string name);
    // A key that is no other component's is a framework's, perhaps one of an overlay.
    static Component from_key(const std::string& key);

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] bool is_framework() const { return m_kind == framework; }
    // As env.yaml, the lock and JSON spell it: "cudnn".
    [[nodiscard]] const std::string& key() const { return m_key; }
    // "cuDNN".
    [[nodiscard]] std::string title() const;
    // Of a framework. Only the key and the title are set for one that nothing describes.
    [[nodiscard]] const FrameworkInfo& info() const { return *m_info; }
    [[nodiscard]] bool has_trait(Trait trait) const { return m_info && m_info->has_trait(trait); }

    bool operator==(const Component& other) const {
        return m_kind == other.m_kind && m_key == other.m_key;
    }
    std::strong_ordering operator<=>(const Component& other) const;

private:
    Kind m_kind;
    std::size_t m_rank = 0;  // among the built-in frameworks
    std::string m_key;
    std::shared_ptr<const FrameworkInfo> m_info;
};
using Components = std::vector<Component>;

// NVIDIA's libraries that are released apart from the toolkit.
inline constexpr std::array k_libraries{Component::cudnn, Component::nccl, Component::tensorrt};
// All that a stack can have on every system, beside its frameworks and its driver.
inline constexpr std::array k_stack_components{
    Component::python, Component::cuda,  Component::cudnn, Component::tensorrt,
    Component::nccl,   Component::ptxas, Component::nvcc,  Component::gcc};

// The client that cudaprov fetches for a machine that has none.
inline Component conda_client() { return Component::tool_named("micromamba"); }

// The frameworks that an env.yaml can name when there is no overlay.
Components builtin_framework_components();

}  // namespace cudaprov

template <>
struct fmt::formatter<cudaprov::Component> : fmt::formatter<fmt::string_view> {
    template <typename Context>
    auto format(const cudaprov::Component& component, Context& context) const {
        const std::string& text = component.key();
        return std::copy(text.begin(), text.end(), context.out());
    }
};
