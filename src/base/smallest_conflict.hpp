#pragma once

#include "base/text.hpp"

namespace cudaprov {

// Some of `candidates` that conflict beside `given`, of which none can be left out. All of them
// together must conflict, and `given` alone must not. This is Junker's QuickXplain, which asks
// about log n times for each item that it returns.
template <typename Item, typename Conflicts>
std::vector<Item> smallest_conflict(const std::vector<Item>& candidates,
                                    const std::vector<Item>& given, const Conflicts& conflicts) {
    if (candidates.size() <= 1) return candidates;
    const auto needed_of = [&](const std::vector<Item>& some, const std::vector<Item>& beside) {
        std::vector<Item> assumed = given;
        append(assumed, beside);
        return !beside.empty() && conflicts(assumed) ? std::vector<Item>()
                                                     : smallest_conflict(some, assumed, conflicts);
    };
    const auto middle = candidates.begin() + std::ssize(candidates) / 2;
    const std::vector<Item> first(candidates.begin(), middle);
    const std::vector<Item> late = needed_of({middle, candidates.end()}, first);
    std::vector<Item> found = needed_of(first, late);
    append(found, late);
    return found;
}

}  // namespace cudaprov
