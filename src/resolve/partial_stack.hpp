#pragma once

#include <functional>
#include <optional>

#include "model/stack.hpp"
#include "resolve/conflict.hpp"

namespace cudaprov {

// A member is one framework of a partial stack.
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
                                                       : " (" + component.build_name() + ")");
    }
};

// This is a stack being resolved, with the manifest entries that its versions came from.
struct PartialStack {
    Stack stack;                         // its frameworks are filled in last
    std::vector<Member> members;         // empty for a stack with no framework
    const CudaSeries* series = nullptr;  // null until the toolkit is chosen
    std::size_t gpu_count = 0;
    // Maps each framework to the index of its PTX warning in the stack's warnings.
    std::multimap<Component, std::size_t> ptx_warnings;
    const KnownBad* warned_by = nullptr;  // the `known_bad` entry behind an unwaived warning

    // Returns the first member whose build passes, or null.
    template <typename Test>
    [[nodiscard]] const Member* find_member(const Test& passes) const {
        for (const auto& member : members) {
            if (std::invoke(passes, *member.build)) return &member;
        }
        return nullptr;
    }

    // Triton compiles a Python module for each kernel. It comes with the releases that share their
    // CUDA, on Linux.
    [[nodiscard]] bool compiles_at_run_time() const {
        if (stack.platform().is_windows()) return false;
        return std::ranges::any_of(members, [](const Member& member) {
            return member.component.shares_cuda &&
                   member.component.id.has_trait(Trait::compiles_at_run_time);
        });
    }

    // Empty if the stack has no framework.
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

// An attempt is a stack, and the rule that it violates, if any.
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
