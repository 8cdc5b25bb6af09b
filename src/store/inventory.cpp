#include "store/inventory.hpp"

#include <charconv>
#include <nlohmann/json.hpp>
#include <thread>

#include "base/parallel.hpp"
#include "base/sha256.hpp"
#include "model/platform.hpp"
#include "os/file_contents.hpp"
#include "store/conda_files.hpp"
#include "store/relocation.hpp"
#include "store/site_packages.hpp"

namespace cudaprov {
namespace {

constexpr int k_inventory_format = 1;
constexpr const char* k_prefix_record = "cuda-files.json";
constexpr const char* k_python_record = "python-files.json";
constexpr const char* k_interpreter = "interpreter";

// The Python side is tens of thousands of files, so each is just "SIZE DIGEST PATH".
// Half of a sha256 is plenty to notice a change, and halves what each `plan` reads.
std::string digest_of(const fs::path& path) { return sha256_of_file(path).substr(0, 32); }

Json list_files(const Generation& generation, const std::vector<fs::path>& paths) {
    Strings lines(paths.size());
    const auto describe = [&](std::size_t index) {
        const fs::path& path = paths[index];
        const auto facts = file_facts(path);
        if (!facts || !is_within(path, generation.folder)) return;
        lines[index] = fmt::format("{} {} {}", facts->size, digest_of(path),
                                   path.lexically_relative(generation.folder).string());
    };
    run_in_parallel(paths.size(), std::thread::hardware_concurrency(), describe, [] {});
    std::erase(lines, "");
    return lines;
}

Json interpreter_files(const Generation& generation) {
    std::vector<fs::path> paths{generation.venv() / "pyvenv.cfg"};
    for (const auto& site : site_folders(generation.venv())) {
        for (const char* name : {"_cudaprov_pin.py", "_cudaprov_pin.pth"})
            paths.push_back(site / name);
    }
    if (!is_folder(generation.conda_python())) return list_files(generation, paths);
    paths.push_back(real_path(generation.python()));
    for (const auto& item : fs::recursive_directory_iterator(generation.conda_python() / "lib")) {
        if (!item.is_symlink() && item.path().extension() != ".pyc" &&
            !contains(item.path().string(), "/site-packages/")) {
            paths.push_back(item.path());
        }
    }
    return list_files(generation, paths);
}

bool is_locked(const Generation& generation, const std::string& package) {
    return std::ranges::any_of(generation.lock.files, [&](const Artifact& file) {
        return file.source == SourceId::build
                   ? file.component.is_framework() && file.component.info().package == package
                   : file.component == Component::packages && file.name == package;
    });
}

// What a new venv starts with may be upgraded by hand, unless the lock has it too.
bool is_tracked(const Generation& generation, const std::string& package) {
    return is_locked(generation, package) || !has(Strings{"pip", "setuptools", "wheel"}, package);
}

std::optional<Node> read_record(const fs::path& path, Strings& damage) {
    try {
        if (auto record = read_stored_json(path, k_inventory_format)) return record;
    } catch (const InputError& error) {
        if (error.id() == "format-too-new") throw;
    }
    damage.push_back(path.string() + " is missing or unreadable");
    return std::nullopt;
}

void examine_prefix(const Generation& generation, Depth depth, Health& health) {
    if (!has_intact_profile(generation)) {
        health.cuda_damage.push_back(
            generation.profile().string() +
            (is_file(generation.profile()) ? " has been changed, or moved" : " is missing"));
    }
    const auto record = read_record(generation.folder / k_prefix_record, health.cuda_damage);
    if (!record) return;
    for (const auto& file : read_sealed_files((*record)["files"])) {
        ++health.files_checked;
        const auto problem = find_damage(generation.prefix(), file, depth);
        if (!problem) continue;
        const std::string name = fs::path(file.path).filename().string();
        const bool aliased = !file.soname.empty() && file.soname != name;
        health.cuda_damage.push_back(
            fmt::format("{}{} {}", (generation.prefix() / file.path).string(),
                        aliased ? " (" + file.soname + ")" : "", *problem));
    }
}

void examine_store(const Generation& generation, const Home& home, Depth depth, Health& health) {
    const Store store(home);
    for (const auto& file : generation.lock.files) {
        if (!lives_in_store(file)) continue;
        // A built wheel has served once it is in the venv, and cannot be fetched again.
        if (file.source == SourceId::build) continue;
        if (const auto entry = store.find(file.sha256)) {
            append(health.cuda_damage, find_damage(*entry, depth));
        } else {
            health.cuda_damage.push_back(fmt::format("the store entry of {} ({}) is missing",
                                                     file.file,
                                                     (home.store() / file.sha256).string()));
        }
    }
}

struct ListedFile {
    std::uint64_t size = 0;
    std::string digest;
    std::string name;
};

ListedFile listed_file(const std::string& line) {
    const auto digest_at = line.find(' ') + 1;
    const auto name_at = line.find(' ', digest_at) + 1;
    ListedFile file{0, line.substr(digest_at, name_at - digest_at - 1), line.substr(name_at)};
    std::from_chars(line.data(), line.data() + line.size(), file.size);
    return file;
}

void examine_listed(const Generation& generation, const Node& list, Depth depth, Health& health) {
    for (const auto& item : list.items()) {
        ++health.files_checked;
        const auto [size, digest, name] = listed_file(item.text());
        const fs::path path = generation.folder.string() + "/" + name;
        const auto facts = file_facts(path);
        if (!facts) {
            health.python_damage.push_back(path.string() + " is missing");
        } else if (facts->size != size) {
            health.python_damage.push_back(
                fmt::format("{} has {} bytes in place of {}", path.string(), facts->size, size));
        } else if ((depth == Depth::hash_everything ||
                    (generation.created > 0 && facts->modified > generation.created)) &&
                   digest_of(path) != digest) {
            health.python_damage.push_back(path.string() + " has been changed");
        }
    }
}

void examine_python(const Generation& generation, Depth depth, Health& health) {
    if (const fs::path activate = k_platform.venv_bin(generation.venv()) / "activate";
        link_target(generation.venv()).empty() &&
        file_facts(activate).value_or(FileFacts()).size == 0)
        health.python_damage.push_back(activate.string() + " is missing or empty");
    const auto record = read_record(generation.folder / k_python_record, health.python_damage);
    if (!record) return;
    examine_listed(generation, (*record)[k_interpreter], depth, health);
    const Node& recorded = (*record)["packages"];
    const auto installed = installed_packages(generation.venv());
    for (const auto& package : recorded.entries()) {
        if (!package["files"]) continue;
        const auto now = std::ranges::find(installed, package.key, &InstalledPackage::name);
        const std::string& version = package["version"].text();
        if (now == installed.end()) {
            health.python_damage.push_back(
                fmt::format("the package {} {} is missing", package.key, version));
        } else if (now->version != version) {
            health.python_damage.push_back(fmt::format("the package {} is {} in place of {}",
                                                       package.key, now->version, version));
        } else {
            examine_listed(generation, package["files"], depth, health);
        }
    }
    for (const auto& package : installed) {
        if (!recorded[package.name]) {
            health.added_packages.push_back(package.name + " " + package.version);
        }
    }
}

}  // namespace

bool lives_in_store(const Artifact& file) {
    return file.component != Component::python && file.component != Component::gcc &&
           file.component != Component::packages;
}

void record_prefix(const Generation& generation, const Layout& files) {
    std::vector<SealedFile> sealed;
    sealed.reserve(files.size());
    for (const auto& entry : files) sealed.push_back(entry.file);
    write_file(generation.folder / k_prefix_record,
               compact_json({{"format", k_inventory_format}, {"files", to_json(sealed)}}));
}

void record_python(const Generation& generation) {
    Json packages = Json::object();
    for (const auto& package : installed_packages(generation.venv())) {
        Json& entry = packages[package.name] = {{"version", package.version}};
        if (!is_tracked(generation, package.name)) continue;
        // As they are now: where two packages wrote one path, a RECORD is wrong already.
        entry["files"] = list_files(generation, recorded_files(package));
    }
    write_file(generation.folder / k_python_record,
               compact_json({{"format", k_inventory_format},
                             {k_interpreter, interpreter_files(generation)},
                             {"packages", packages}}));
}

std::optional<std::vector<SealedFile>> recorded_prefix_files(const Generation& generation) {
    Strings damage;
    const auto record = read_record(generation.folder / k_prefix_record, damage);
    if (!record) return std::nullopt;
    return read_sealed_files((*record)["files"]);
}

std::optional<std::map<std::string, std::string>> recorded_package_versions(
    const Generation& generation) {
    Strings damage;
    const auto record = read_record(generation.folder / k_python_record, damage);
    if (!record) return std::nullopt;
    std::map<std::string, std::string> versions;
    for (const auto& package : (*record)["packages"].entries())
        versions[package.key] = package["version"].text();
    return versions;
}

Strings edited_python_files(const Generation& generation) {
    Strings damage;
    const fs::path record_path = generation.folder / k_python_record;
    const auto record = read_record(record_path, damage);
    if (!record) return {};
    const std::int64_t recorded_at = file_facts(record_path).value_or(FileFacts()).modified;
    Strings edited;
    const auto look = [&](const Node& list) {
        for (const auto& item : list.items()) {
            const auto [size, digest, name] = listed_file(item.text());
            const auto facts = file_facts(generation.folder / name);
            if (facts && (facts->size != size || (facts->modified > recorded_at &&
                                                  digest_of(generation.folder / name) != digest)))
                add_once(edited, name);
        }
    };
    look((*record)[k_interpreter]);
    for (const auto& package : installed_packages(generation.venv())) {
        const Node& recorded = (*record)["packages"][package.name];
        if (recorded["version"].text() == package.version) look(recorded["files"]);
    }
    // No record has these, as an edit of them is no damage.
    for (const char* name : {"venv/bin/activate", "venv/pip.conf", "venv/constraints.txt"}) {
        const fs::path path = generation.folder / name;
        if (is_file(path) && fs::last_write_time(path) > fs::last_write_time(record_path))
            edited.emplace_back(name);
    }
    return edited;
}

bool has_unlocked_packages(const Generation& generation) {
    return std::ranges::any_of(
        installed_packages(generation.venv()), [&](const InstalledPackage& package) {
            return is_tracked(generation, package.name) && !is_locked(generation, package.name);
        });
}

Health examine_generation(const Generation& generation, const Home& home, Depth depth) {
    Health health;
    examine_prefix(generation, depth, health);
    examine_store(generation, home, depth, health);
    if (std::string problem = why_not_runnable(generation); !problem.empty())
        health.python_damage.push_back(std::move(problem));
    if (generation.has_python()) examine_python(generation, depth, health);
    for (const auto& problem : find_conda_damage(generation, depth))
        add_once(health.python_damage, problem);
    if (const fs::path gcc = generation.host_compiler() / "g++";
        generation.has_gcc() && !is_file(gcc)) {
        health.python_damage.push_back(gcc.string() + " is missing or leads nowhere");
    }
    return health;
}

}  // namespace cudaprov
