#include "engine/locate.hpp"

#include "os/process.hpp"

namespace cudaprov {

Scope default_scope() { return is_root() ? Scope::system : Scope::user; }

std::vector<Home> homes_in(const std::optional<Scope>& scope) {
    return scope ? std::vector{home_for(*scope)} : visible_homes();
}

std::vector<Environment> environments_in(const std::optional<Scope>& scope) {
    std::vector<Environment> environments;
    for (const auto& home : homes_in(scope)) {
        for (const auto& name : environment_names(home)) {
            if (auto environment = read_environment(home, name))
                environments.push_back(std::move(*environment));
        }
    }
    return environments;
}

Environment locate(const Selection& selection, Frontend& frontend) {
    std::vector homes{Home{selection.home}};
    if (selection.home.empty()) homes = homes_in(selection.scope);
    Environment environment = find_environment(homes, selection.name);
    require_trusted(environment.home);
    if (!selection.name.empty() || is_file("env.yaml")) return environment;
    for (fs::path folder = fs::current_path(); folder != folder.root_path();
         folder = folder.parent_path()) {
        const fs::path file = folder / "env.yaml";
        if (!is_file(file)) continue;
        if (real_path(file) != environment.file) {
            frontend.warn(fmt::format("Using {}, not the environment of {}. Name one to choose.",
                                      environment.name, file.string()));
        }
        break;
    }
    return environment;
}

}  // namespace cudaprov
