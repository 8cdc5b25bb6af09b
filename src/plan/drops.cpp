#include "plan/drops.hpp"

namespace cudaprov {

Steps drops_of(const Additions& additions, const std::string& note) {
    Steps steps;
    for (const auto& package : additions.packages) {
        const Strings words = split(package, " ");
        steps.emplace_back(Drop{words.front(), words.back(), "installed by hand; " + note});
    }
    for (const auto& file : additions.files)
        steps.emplace_back(Drop{file, {}, "added or edited by hand; " + note});
    return steps;
}

}  // namespace cudaprov
