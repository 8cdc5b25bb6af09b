#include "plan/drops.hpp"

namespace cudaprov {

Actions drops_of(const Additions& additions, const std::string& note) {
    Actions actions;
    for (const auto& package : additions.packages) {
        Action action{Action::Kind::drop, "installed by hand; " + note};
        const Strings words = split(package, " ");
        action.component = words.front();
        action.version = words.back();
        actions.push_back(std::move(action));
    }
    for (const auto& file : additions.files) {
        Action action{Action::Kind::drop, "added or edited by hand; " + note};
        action.component = file;
        actions.push_back(std::move(action));
    }
    return actions;
}

}  // namespace cudaprov
