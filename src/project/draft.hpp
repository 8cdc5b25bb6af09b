#pragma once

#include "model/stack.hpp"
#include "project/history.hpp"
#include "project/needs.hpp"

namespace cudaprov {

// What the user has asked for, and what has had to give way.
struct Choices {
    std::map<std::string, std::string> frameworks{};  // versions that overrule the project's
    std::string python{};                             // the same
    std::optional<ProjectDate> date{};
    bool is_date_given = false;
    std::optional<Strings> gpus{};
    MarkerEnvironment machine{};
    bool leaves_usual_python = false;
    bool keeps_one_framework = false;  // the others are left to pip
    bool frees_old_pins = false;       // that have no wheel for the machine's Python
};

// A first env.yaml.
struct Draft {
    struct Framework {
        // A hint comes from a Dockerfile or an optional extra, and moves unasked.
        enum class Source : std::uint8_t { range, hint, option };
        std::string key;
        std::string version;  // a range, or "latest"
        Position at;          // that asks for it
        Source source = Source::range;
    };

    std::vector<Framework> frameworks{};
    Strings declined{};  // the frameworks that are left to pip
    std::string python{};
    std::string why_python{};  // a clause, where a pin limits it
    std::optional<ProjectDate> date{};
    std::string requirements{};  // these three are paths from the env.yaml
    std::string lock{};
    std::string project{};
    Strings ignored{};
    Strings packages{};
    std::map<std::string, Position> origins{};  // of the packages
    Strings constraints{};
    Strings overrides{};
    std::vector<PackageIndex> indexes{};
    std::optional<Strings> gpus{};
    bool compiler = false;
    bool depends_on_python = false;  // a marker does, which the choices leave open
    Strings notes{};                 // on what differs from the project's files

    // Null when it has none of that key.
    [[nodiscard]] const Framework* framework(const std::string& key) const {
        const auto found = std::ranges::find(frameworks, key, &Framework::key);
        return found == frameworks.end() ? nullptr : &*found;
    }
};

// `folder` is the env.yaml's.
Draft draft_for(const Project& project, const Choices& choices, const Manifest& manifest,
                const fs::path& folder);

// With a `stack`, it says what "latest" came to.
std::string draft_text(const Draft& draft, const std::string& name, const Stack* stack = nullptr);

}  // namespace cudaprov
