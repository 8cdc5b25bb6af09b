#include "store/inventory.hpp"

#include <charconv>
#include <nlohmann/json.hpp>
#include <thread>

#include "base/parallel.hpp"
#include "base/sha256.hpp"
#include "model/platform.hpp"
#include "os/file_contents.hpp"
#include "store/conda_files.hpp"
#include "store/layouts.hpp"
#include "store/relocation.hpp"
#include "store/site_packages.hpp"

namespace cudaprov {
namespace {

constexpr int k_inventory_format = 1;
constexpr const char* k_prefix_record = "cuda-files.json";
constexpr const char* k_python_record = "python-files.json";
constexpr const char* k_interpreter = "interpreter";
// A package's lists of files, beside "files".
constexpr const char* k_listed = "listed";  // with the publisher's digest
constexpr const char* k_data = "data";      // which it may rewrite
constexpr const char* k_seed = "seed";      // of a package that may be replaced by hand
constexpr std::size_t k_digest_length = 32;

// The Python side is tens of thousands of files, so each is just "SIZE DIGEST PATH".
// Half of a sha256 is plenty to notice a change, and halves what each `plan` reads.
std::string digest_of(const fs::path& path) {
    return sha256_of_file(path).substr(0, k_digest_length);
}

Json list_files(const Generation& generation, const std::vector<fs::path>& paths) {
    Strings lines(paths.size());
    const auto describe = [&](std::size_t index) {
        const fs::path& path = paths[index];
        const auto facts = file_facts(path);
        if (!facts || !is_within(path, generation.folder)) return;
        lines[index] = fmt::format("{} {} {}", facts->size, digest_of(path),
                                   path.lexically_relative(generation.folder).generic_string());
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
    if (k_on_windows) paths.push_back(generation.python());
    if (!is_folder(generation.conda_python())) return list_files(generation, paths);
    if (k_on_windows) {
        for (const auto& name : files_below(generation.conda_python())) {
            const fs::path path = generation.conda_python() / name;
            const bool is_code = name.starts_with("Lib/") ? path.extension() != ".pyc"
                                                          : has(Strings{".dll", ".exe", ".pyd"},
                                                                path.extension().string());
            if (is_code && !contains(name, "site-packages/") && !name.starts_with("Scripts/"))
                paths.push_back(path);
        }
        return list_files(generation, paths);
    }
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

bool lacks_cupti_folder(const std::vector<SealedFile>& files) {
    const auto has_path = [&](const auto& test) {
        return std::ranges::any_of(files, test, &SealedFile::path);
    };
    return std::ranges::count(files, "bin/nvcc", &SealedFile::path) > 0 &&
           has_path(is_cupti_library) &&
           !has_path([](const std::string& path) { return path.starts_with(k_cupti_folder); });
}

void examine_prefix(const Generation& generation, Depth depth, Health& health) {
    if (!has_intact_profile(generation)) {
        health.cuda_damage.push_back(
            generation.profile().string() +
            (is_file(generation.profile()) ? " has been changed, or moved" : " is missing"));
    }
    const auto record = read_record(generation.folder / k_prefix_record, health.cuda_damage);
    if (!record) return;
    const auto files = read_sealed_files((*record)["files"]);
    health.lacks_cupti_folder = lacks_cupti_folder(files);
    for (const auto& file : files) {
        ++health.files_checked;
        const auto damage = find_damage(generation.prefix(), file, depth);
        if (!damage) continue;
        if (!damage->is_doubtful)
            note_if_shared(generation, "cuda/" + file.path, file.sha256, health.shared);
        const std::string name = fs::path(file.path).filename().string();
        const bool aliased = !file.soname.empty() && file.soname != name;
        (damage->is_doubtful ? health.doubts : health.cuda_damage)
            .push_back(fmt::format("{}{} {}",
                                   (generation.prefix() / file.path).make_preferred().string(),
                                   aliased ? " (" + file.soname + ")" : "", damage->problem));
    }
}

void examine_store(const Generation& generation, const Home& home, Depth depth, Health& health) {
    const Store store(home);
    for (const auto& file : generation.lock.files) {
        if (!is_prefix_file(file)) continue;
        // A built wheel has served once it is in the venv, and cannot be fetched again.
        if (file.source == SourceId::build) continue;
        if (const auto entry = store.find(file.sha256)) {
            append(health.cuda_damage, find_damage(*entry, depth));
        } else {
            health.cuda_damage.push_back(fmt::format("the store entry of {} ({}) is missing",
                                                     file.file, home.entry(file.sha256).string()));
        }
    }
}

SealedFile listed_file(const std::string& line) {
    const auto digest_at = line.find(' ') + 1;
    const auto name_at = line.find(' ', digest_at) + 1;
    SealedFile file{line.substr(name_at), 0, line.substr(digest_at, name_at - digest_at - 1)};
    std::from_chars(line.data(), line.data() + line.size(), file.size);
    return file;
}

// `pip install --force-reinstall` writes the same package with records and scripts of its own.
bool is_another_installers(const Generation& generation, const InstalledPackage& package,
                           const std::string& path) {
    const fs::path file = generation.folder / path;
    return (file.parent_path() == package.metadata ||
            file.parent_path() == k_platform.venv_bin(generation.venv())) &&
           is_file(file) &&
           has(Strings{"pip", "uv"},
               trim(try_read_file(package.metadata / "INSTALLER").value_or("")));
}

// Calls `visit` with each file of a package's record. Those that cudaprov did not lay are hashed
// only if they were written after `since`.
void for_each_damage(const Generation& generation, const Node& list, bool is_sealed,
                     std::int64_t since, Depth depth,
                     const std::function<void(const SealedFile&, const Damage&)>& visit) {
    std::vector<SealedFile> files;
    files.reserve(list.items().size());
    for (const auto& item : list.items())
        files.emplace_back(listed_file(item.text())).is_listed = list.key == k_listed;
    if (is_sealed) {
        const auto found = find_damage(generation.folder, files, depth);
        for (std::size_t i = 0; i < files.size(); ++i) {
            if (const auto& damage = found[i]) visit(files[i], *damage);
        }
        return;
    }
    for (const auto& file : files) {
        const fs::path path = generation.folder.string() + "/" + file.path;
        const auto facts = file_facts(path);
        if (!facts) {
            visit(file, {"is missing"});
        } else if (facts->size != file.size) {
            visit(file, {fmt::format("has {} bytes in place of {}", facts->size, file.size)});
        } else if ((depth == Depth::hash_everything || (since > 0 && facts->modified > since)) &&
                   digest_of(path) != file.sha256) {
            visit(file, {"has been changed"});
        }
    }
}

void examine_listed(const Generation& generation, const Node& package, const Node& list,
                    Depth depth, Health& health, const InstalledPackage* now = nullptr) {
    health.files_checked += list.items().size();
    for_each_damage(
        generation, list, package["sealed"].boolean(), generation.created, depth,
        [&](const SealedFile& file, const Damage& damage) {
            if (now != nullptr && package["sealed"].boolean() &&
                is_another_installers(generation, *now, file.path))
                return;
            const fs::path path = generation.folder / file.path;
            const bool is_shared =
                !damage.is_doubtful &&
                note_if_shared(generation, file.path, file.sha256, health.shared);
            if ((list.key == k_data && is_file(path)) || (list.key == k_seed && !is_shared)) return;
            (damage.is_doubtful ? health.doubts : health.python_damage)
                .push_back(path.lexically_normal().string() + " " + damage.problem);
        });
}

void examine_python(const Generation& generation, Depth depth, Health& health) {
    if (const fs::path activate =
            k_platform.venv_bin(generation.venv()) / (k_on_windows ? "activate.bat" : "activate");
        link_target(generation.venv()).empty() &&
        file_facts(activate).value_or(FileFacts()).size == 0)
        health.python_damage.push_back(activate.string() + " is missing or empty");
    const auto record = read_record(generation.folder / k_python_record, health.python_damage);
    if (!record) return;
    examine_listed(generation, *record, (*record)[k_interpreter], depth, health);
    const Node& recorded = (*record)["packages"];
    const auto installed = installed_packages(generation.venv());
    for (const auto& package : recorded.entries()) {
        examine_listed(generation, package, package[k_seed], depth, health);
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
            for (const char* list : {"files", k_listed, k_data})
                examine_listed(generation, package, package[list], depth, health, &*now);
        }
    }
    for (const auto& package : installed) {
        if (!recorded[package.name]) {
            health.added_packages.push_back(package.name + " " + package.version);
        }
    }
}

}  // namespace

bool is_prefix_file(const Artifact& file) {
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

void record_python(const Generation& generation, const std::vector<VenvPackage>& laid) {
    Json packages = Json::object();
    for (const auto& package : installed_packages(generation.venv())) {
        Json& entry = packages[package.name] = {{"version", package.version}};
        const auto known = std::ranges::find(laid, package.name, &VenvPackage::name);
        if (known == laid.end()) {
            entry[is_tracked(generation, package.name) ? "files" : k_seed] =
                list_files(generation, recorded_files(package));
            continue;
        }
        entry["sealed"] = true;
        std::map<std::string_view, Strings> lists;
        for (const auto& [kind, file, original, content] : known->files) {
            const char* list = kind == VenvFile::Kind::data ? k_data
                               : file.is_listed             ? k_listed
                                                            : "files";
            lists[list].push_back(
                fmt::format("{} {} venv/{}", file.size,
                            std::string_view(file.sha256).substr(0, k_digest_length), file.path));
        }
        for (auto& [list, lines] : lists) {
            Json& array = entry[std::string(list)] = Json::array();
            for (auto& line : lines) array.push_back(std::move(line));
        }
    }
    write_file(generation.folder / k_python_record,
               compact_json({{"format", k_inventory_format},
                             {k_interpreter, interpreter_files(generation)},
                             {"packages", std::move(packages)}}));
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
    const auto look = [&](const Node& package, const Node& list,
                          const InstalledPackage* now = nullptr) {
        for_each_damage(generation, list, package["sealed"].boolean(), recorded_at, Depth::quick,
                        [&](const SealedFile& file, const Damage& /*damage*/) {
                            if (now != nullptr && package["sealed"].boolean() &&
                                is_another_installers(generation, *now, file.path))
                                return;
                            if (is_file(generation.folder / file.path)) add_once(edited, file.path);
                        });
    };
    look(*record, (*record)[k_interpreter]);
    for (const auto& package : installed_packages(generation.venv())) {
        const Node& recorded = (*record)["packages"][package.name];
        if (recorded["version"].text() != package.version) continue;
        for (const char* list : {"files", k_listed, k_data})
            look(recorded, recorded[list], &package);
    }
    // No record has these, as an edit of them is no damage.
    for (const char* name :
         {"venv/bin/activate", "venv/pip.conf", "venv/pip.ini", "venv/constraints.txt"}) {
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
    // Only a system-wide environment has a copy of the project.
    health.lacks_project =
        !generation.project.empty() && home.scope == Scope::user && !is_folder(generation.project);
    if (health.lacks_project)
        health.python_damage.push_back(
            fmt::format("the project's folder, {}, is missing", generation.project.string()));
    for (const auto& problem : find_conda_damage(generation, depth))
        add_once(health.python_damage, problem);
    if (const fs::path gcc = generation.host_compiler() / "g++";
        generation.has_gcc() && !is_file(gcc)) {
        health.python_damage.push_back(gcc.string() + " is missing or leads nowhere");
    }
    find_other_links(home, generation, health.shared);
    health.others_hit = environments_hit(home, health.shared, generation.name());
    return health;
}

}  // namespace cudaprov
