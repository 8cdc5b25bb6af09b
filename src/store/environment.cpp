#include "store/environment.hpp"

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/yaml.hpp"
#include "model/spec_reader.hpp"
#include "os/file_contents.hpp"

namespace cudaprov {
namespace {

constexpr int k_environment_format = 1;

void read_record(const fs::path& path, Environment& environment) try {
    const auto record = read_stored_json(path, k_environment_format);
    if (!record) return;
    environment.home.scope = (*record)["scope"].text() == "system" ? Scope::system : Scope::user;
    environment.file = read_stored_path((*record)["file"]);
    environment.venv_link = read_stored_path((*record)["venv_link"]);
} catch (const InputError& error) {
    // The next apply writes a damaged record again.
    if (error.id() == "format-too-new") throw;
}

std::optional<Environment> first_named(const std::vector<Home>& homes, const std::string& name) {
    for (const auto& home : homes) {
        if (auto environment = read_environment(home, name)) return environment;
    }
    return std::nullopt;
}

Strings all_names(const std::vector<Home>& homes) {
    Strings names;
    for (const auto& home : homes) {
        for (const auto& name : environment_names(home)) add_once(names, name);
    }
    return names;
}

Environment named(const std::vector<Home>& homes, const std::string& name) {
    if (auto environment = first_named(homes, name)) return std::move(*environment);
    const Strings names = all_names(homes);
    throw InputError("no-environment", fmt::format("no environment is called '{}'", name),
                     names.empty() ? "None has been applied yet. Run `cudaprov apply`."
                                   : did_you_mean(name, names) + "`cudaprov status` lists them.");
}

// A namesake of a project that is gone is told from that project, moved, by its lock.
bool is_moved_project(const Environment& environment, const fs::path& file) {
    if (environment.file.empty()) return true;
    if (environment.belongs_to_another(file)) return false;
    const auto lock = read_lock(k_platform.lock_file(file));
    return lock && std::ranges::count(generations_of(environment), *lock, &Generation::lock) > 0;
}

Environment of_file(const std::vector<Home>& homes, const fs::path& file) {
    const std::string name = read_environment_name(read_yaml(file), file);
    // Of two with that name, the one applied from this very file.
    for (const auto& home : homes) {
        auto environment = read_environment(home, name);
        if (environment && environment->file == real_path(file)) return std::move(*environment);
    }
    if (auto environment = first_named(homes, name)) {
        if (is_moved_project(*environment, file)) return std::move(*environment);
        throw InputError(
            "no-environment",
            fmt::format("{} has not been applied; the environment '{}' belongs to {}",
                        file.string(), name, environment->file.string()),
            fmt::format(
                "Apply this file, under another `name:` to keep both. To use that environment, "
                "pass its name, {}.",
                name));
    }
    throw InputError(
        "no-environment",
        fmt::format("{} describes '{}', which has not been applied", file.string(), name),
        "Run `cudaprov apply`, or name another environment.");
}

}  // namespace

const Generation& Environment::generation() const {
    if (!current) {
        throw Error(
            "damaged",
            fmt::format("the record of {} is missing or damaged", home.current(name).string()),
            fmt::format("Run `{}` to build it again.", apply_command()));
    }
    return *current;
}

bool Environment::belongs_to_another(const fs::path& env_file) const {
    return !file.empty() && !is_surely_absent(file) && real_path(file) != real_path(env_file);
}

std::string Environment::apply_command() const {
    const bool system = home.scope == Scope::system;
    return fmt::format("{}cudaprov apply {}{}", system && !is_root() ? "sudo " : "",
                       file.empty() ? "FILE" : typed_word(file.string()),
                       !system && is_root() ? " --user" : "");
}

std::string stored_name(const Home& home, const std::string& name) {
    if (!k_on_windows) return name;
    for (const auto& folder : list_if_permitted(home.environments())) {
        if (is_within(folder, home.environment(name))) return folder.filename().string();
    }
    return name;
}

std::optional<Environment> read_environment(const Home& home, const std::string& name) {
    if (!is_environment_name(name) || (k_on_windows && name.ends_with('.'))) return std::nullopt;
    const fs::path number = read_pointer(home.current(name));
    if (!is_generation_number(number)) return std::nullopt;
    Environment environment{home, stored_name(home, name), {}, {}, {}};
    environment.current = read_generation(environment.folder() / number);
    read_record(environment.record(), environment);
    return environment;
}

Environment read_removed_environment(const Home& home, const fs::path& folder) {
    Environment environment{home, folder.filename().string(), {}, {}, {}};
    read_record(folder / environment.record().filename(), environment);
    return environment;
}

std::vector<Generation> generations_of(const Environment& environment) {
    std::vector<Generation> generations;
    const fs::path current = read_pointer(environment.home.current(environment.name));
    for (const auto& folder : generation_folders(environment.folder())) {
        auto generation = read_generation(folder);
        if (generation && (folder.filename() == current || !path_taken(generation->draft_marker())))
            generations.push_back(std::move(*generation));
    }
    return generations;
}

const Generation* generation_before(const std::vector<Generation>& all,
                                    const Generation& generation) {
    const Generation* newest = nullptr;
    for (const auto& other : all) {
        if (other.number() == generation.previous) return &other;
        if (Version(other.number()) < Version(generation.number())) newest = &other;
    }
    return newest;
}

std::string environment_record_text(const Environment& environment) {
    return pretty_json({{"format", k_environment_format},
                        {"scope", name_of(environment.home.scope)},
                        {"file", stored_path(environment.file)},
                        {"venv_link", stored_path(environment.venv_link)}});
}

std::optional<PendingChecks> read_pending_checks(const Environment& environment) try {
    const auto record = read_stored_json(environment.pending_checks(), k_environment_format);
    if (!record) return std::nullopt;
    return PendingChecks{(*record)["boot"].text(), (*record)["reason"].text(),
                         (*record)["module_options"].boolean()};
} catch (const InputError& error) {
    if (error.id() == "format-too-new") throw;
    return PendingChecks{{}, "the driver was changed"};
}

void write_pending_checks(const Environment& environment, const PendingChecks& pending) {
    write_file(environment.pending_checks(),
               pretty_json({{"format", k_environment_format},
                            {"boot", pending.boot},
                            {"reason", pending.reason},
                            {"module_options", pending.for_module_options}}));
}

Strings environment_names(const Home& home) {
    Strings names;
    for (const auto& folder : list_if_permitted(home.environments())) {
        const std::string name = folder.filename().string();
        if (is_environment_name(name) && is_generation_number(read_pointer(home.current(name))))
            names.push_back(name);
    }
    return names;
}

std::vector<Home> visible_homes() {
    std::vector<Home> homes{home_for(Scope::user), home_for(Scope::system)};
    if (homes[0].root == homes[1].root) homes.pop_back();
    return homes;
}

Environment find_environment(const std::vector<Home>& homes, const std::string& name) {
    if (name.ends_with(".yaml") && is_file(name) && !first_named(homes, name)) {
        return of_file(homes, name);
    }
    if (!name.empty()) return named(homes, name);
    if (is_file("env.yaml")) return of_file(homes, "env.yaml");
    for (const auto& home : homes) {
        if (auto environment = read_environment(home, home.default_name())) {
            return std::move(*environment);
        }
    }
    const Strings names = all_names(homes);
    if (names.size() == 1) return named(homes, names[0]);
    if (names.empty()) {
        throw InputError("no-environment", "no environment has been applied yet",
                         "Run `cudaprov init`, then `cudaprov apply`.");
    }
    throw InputError("no-environment", "there are several environments and no default",
                     fmt::format("Name one: {}.", join_words(names, "or")));
}

}  // namespace cudaprov
