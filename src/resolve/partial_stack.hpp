#pragma once

#include <functional>
#include <optional>

#include "model/stack.hpp"
#include "resolve/conflict.hpp"

namespace cudaprov {

// One framework of a stack under construction.
struct Member {
    FrameworkComponent component;
    std::shared_ptr<const FrameworkBuild> build;

    // "TensorFlow 2.2", "PyTorch 2.7 (cu128)".
    [[nodiscard]] std::string title() const {
        return fmt::format("{} {}{}", component.id.title(),
                           component.id.has_trait(Trait::patches_differ)
                               ? component.version
                               : component.version.series(),
                           build->is_from_source()     ? " from source"
                           : component.variant.empty() ? ""
                                                       : " (" + component.variant + ")");
    }
};

// A stack under construction, with the manifest entries that its versions came from.
struct PartialStack {
    Stack stack;                         // its frameworks are filled in last
    std::vector<Member> members;         // none for a bare CUDA stack
    const CudaSeries* series = nullptr;  // null until the toolkit is chosen
    std::size_t gpu_count = 0;
    // Where in the stack's warnings each framework's about PTX is.
    std::multimap<Component, std::size_t> ptx_warnings;
    const KnownBad* warned_by = nullptr;  // null unless a warning is the manifest's, unwaived

    // The first whose build passes; null when none does.
    template <typename Test>
    [[nodiscard]] const Member* member_that(const Test& passes) const {
        for (const auto& member : members) {
            if (std::invoke(passes, *member.build)) return &member;
        }
        return nullptr;
    }

    // Empty for a bare stack.
    [[nodiscard]] std::string framework_titles() const {
        Strings titles;
        for (const auto& member : members) titles.push_back(member.title());
        return join(titles, " with ");
    }

    // Empty when it is not in the stack.
    [[nodiscard]] Version version_of(const Component& key) const {
        for (const auto& member : members) {
            if (member.component.id == key) return member.component.version;
        }
        if (key == Component::driver) return stack.driver.version;
        const CudaComponent* component = stack.component(key);
        return component == nullptr ? Version() : component->version;
    }
};

using MaybeViolation = std::optional<Violation>;

enum class Stage : std::uint8_t { host, framework, toolkit, source, driver, libraries, together };

// A stack, and the rule that it breaks if it is not a working stack.
struct Attempt {
    PartialStack partial;
    MaybeViolation violation;
    Stage stage = Stage::host;
};

// The failure that got furthest explains a conflict best.
inline void keep_furthest(Attempt& best, Attempt attempt) {
    if (attempt.stage > best.stage) best = std::move(attempt);
}

}  // namespace cudaprov
