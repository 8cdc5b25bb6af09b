#pragma once

#include <functional>
#include <optional>

#include "model/stack.hpp"
#include "resolve/conflict.hpp"

namespace cudaprov {

// One framework of a candidate.
struct Member {
    FrameworkComponent part;
    std::shared_ptr<const FrameworkBuild> build;

    // "TensorFlow 2.2", "PyTorch 2.7 (cu128)".
    [[nodiscard]] std::string title() const {
        // JAX 0.4 alone has dozens of releases, with other needs.
        return fmt::format("{} {}{}", title_of(part.name),
                           part.name == k_jax ? part.version : part.version.series(),
                           build->is_from_source() ? " from source"
                           : part.variant.empty()  ? ""
                                                   : " (" + part.variant + ")");
    }
};

// A stack under construction, with the manifest entries that its versions came from.
struct PartialStack {
    Stack stack;                         // its frameworks are filled in last
    std::vector<Member> members;         // none for a bare CUDA stack
    const CudaSeries* series = nullptr;  // null until the toolkit is chosen
    std::size_t gpu_count = 0;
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
    [[nodiscard]] Version version_of(const std::string& key) const {
        for (const auto& member : members) {
            if (member.part.name == key) return member.part.version;
        }
        if (key == "driver") return stack.driver.version;
        const CudaComponent* part = stack.part(key);
        return part == nullptr ? Version() : part->version;
    }
};

using Verdict = std::optional<Violation>;

enum class Stage : std::uint8_t { host, framework, toolkit, source, driver, libraries, together };

// A candidate, and the rule that it breaks if it is not a working stack.
struct Attempt {
    PartialStack partial;
    Verdict verdict;
    Stage stage = Stage::host;
};

// The failure that got furthest explains a conflict best.
inline void keep_furthest(Attempt& best, Attempt attempt) {
    if (attempt.stage > best.stage) best = std::move(attempt);
}

}  // namespace cudaprov
