#include "sources/package_supply.hpp"

#include <nlohmann/json.hpp>

#include "base/parallel.hpp"
#include "embedded/follow_requirements_py.hpp"
#include "model/wheel_name.hpp"
#include "os/file_contents.hpp"
#include "sources/gather.hpp"
#include "sources/pip_tools.hpp"
#include "sources/wheel_metadata.hpp"
#include "store/wheels.hpp"

namespace cudaprov {
namespace {

std::string title_of_packages(const Stack& stack, const Artifacts& files) {
    Strings titles;
    for (const auto& framework : stack.frameworks) {
        if (std::ranges::count(files, framework.wheel.name, &Artifact::name) > 0)
            titles.push_back(framework.id.title());
    }
    if (files.size() > titles.size())
        titles.push_back(counted(files.size() - titles.size(),
                                 titles.empty() ? "Python package" : "more package"));
    return join_words(titles);
}

std::string last_wheel_key(const Plan& plan, const FrameworkComponent& framework) {
    return join({"last", framework.id.key(), framework.version.str(),
                 plan.stack.python.value().version.series().str(), plan.generation.lock.arch},
                "+");
}

// Neither client fails for one, so a misspelt extra would silently install nothing.
void note_unknown_extras(const Requirement& line, const StoreEntry& wheel, Progress& progress) {
    if (line.extras().empty()) return;
    Strings known = read_metadata(metadata_file(wheel)).extras;
    for (auto& extra : known) extra = normalise_package_name(extra);
    for (const auto& extra : line.extras()) {
        if (has(known, extra)) continue;
        progress.note(trim(fmt::format("{} {} has no extra '{}'. {}", wheel.artifact.name,
                                       wheel.artifact.version, extra, did_you_mean(extra, known))));
    }
}

Artifact keyed(Artifact file, const Lock& lock) {
    file.sha256 = wheel_key(file, lock);
    return file;
}

}  // namespace

bool is_bundled(const ClientContext& context, const Artifacts& files) {
    return !files.empty() && std::ranges::any_of(context.mirrors, [&](const Mirror& mirror) {
        return mirror.bundle && mirror.bundle->lock.files_of(Component::packages) == files;
    });
}

PackageSupply::PackageSupply(PythonClients& clients, MakeToolchain make_toolchain)
    : m_clients(clients),
      m_context(clients.context()),
      m_plan(clients.plan()),
      m_extensions(clients, std::move(make_toolchain)) {
    for (const auto& line : clients.wishes().lines) {
        if (line.kind == PackageLine::Kind::file) set_place(url_file_name(line.url), line.url);
    }
}

bool PackageSupply::is_wanted() const {
    return !m_clients.wishes().lines.empty() || !m_trees.empty();
}

Strings PackageSupply::unlocked() const {
    Strings names;
    for (const auto& tree : m_trees) {
        if (!tree.wheel.direct_url.empty()) names.push_back(tree.line.name);
    }
    return names;
}

IndexSettings PackageSupply::build_settings() const {
    IndexSettings settings = m_clients.settings(PythonClients::For::packages);
    if (!m_context.offline && !is_bundled(m_context, m_plan.pins.packages)) return settings;
    return settings.cut_off(pip_tools_folder(m_context.home, m_plan.stack.python.value()));
}

void PackageSupply::add_source_build(const StoreEntry& build) {
    const Package package = package_of_file(build.artifact.file).value();
    std::erase_if(m_trees, [&](const BuiltTree& tree) { return tree.line.name == package.name; });
    const Artifact file{Component::packages, SourceId::pip,
                        package.name,        package.version,
                        build.artifact.file, wheel_key(build.artifact, m_plan.generation.lock)};
    auto entry = take_wheel(m_context.home, file.name, file.sha256);
    if (!entry) entry = store_wheel(m_context.home, file, build.folder / file.file);
    m_trees.push_back(
        {{parse_requirement(file.name), PackageLine::Kind::tree, file.name}, {std::move(*entry)}});
}

void PackageSupply::add_archive(const Artifact& file, const fs::path& archive) {
    if (stored(file) != nullptr) return;
    m_entries[file.sha256] =
        store_wheel(m_context.home, keyed(file, m_plan.generation.lock), archive);
}

const StoreEntry* PackageSupply::stored(const Artifact& file) {
    if (!m_entries.contains(file.sha256)) {
        auto entry = is_extension(file) ? m_extensions.find(file.sha256)
                                        : take_wheel(m_context.home, file.name,
                                                     wheel_key(file, m_plan.generation.lock));
        if (!entry) return nullptr;
        m_entries.emplace(file.sha256, std::move(*entry));
    }
    StoreEntry& entry = m_entries.at(file.sha256);
    entry.artifact = file;
    return &entry;
}

// From what an earlier release kept, or a mirror. Returns the files that are still to be had.
Artifacts PackageSupply::take_local_archives(Artifacts missing) {
    std::vector<std::pair<Artifact, fs::path>> found;
    std::erase_if(missing, [&](const Artifact& file) {
        const fs::path kept = kept_archive(m_context.home, file);
        if (kept.empty() || sha256_of_file(kept) != file.sha256) return false;
        found.emplace_back(file, kept);
        return true;
    });
    std::vector<Package> packages;
    std::ranges::transform(missing, std::back_inserter(packages), package_of);
    const auto mirrored =
        missing.empty()
            ? std::nullopt
            : gather_from_mirrors(m_context, packages, counted(packages.size(), "Python package"));
    for (std::size_t i = 0; mirrored && i < missing.size(); ++i)
        found.emplace_back(missing[i], mirrored->at(i));
    if (mirrored) missing.clear();
    if (found.empty()) return missing;

    const ProgressStep step(m_context.progress,
                            "Unpacking " + counted(found.size(), "Python package"));
    const auto store_one = [&](std::size_t index) {
        const auto& [file, archive] = found[index];
        if (!file.is_wheel()) return;
        store_wheel(m_context.home, file, archive);
        discard_download(m_context.home, archive);
    };
    run_in_parallel(found.size(), std::min(usable_cores(), 4U), store_one,
                    [&] { m_context.progress.advance(0); });
    for (const auto& [file, archive] : found) {
        if (file.is_wheel()) continue;
        set_place(file.file, file_url(archive.string()));
        missing.push_back(file);
    }
    return missing;
}

void PackageSupply::look_up(const Artifacts& files) {
    // Reading an entry and looking at its files is most of what a second environment takes.
    std::vector<std::optional<StoreEntry>> looked_up(files.size());
    const auto read_one = [&](std::size_t i) {
        if (!m_entries.contains(files[i].sha256) && !is_extension(files[i]))
            looked_up[i] = take_wheel(m_context.home, files[i].name,
                                      wheel_key(files[i], m_plan.generation.lock));
    };
    run_in_parallel(files.size(), usable_cores(), read_one, [] {});
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (auto& entry = looked_up[i]) m_entries.emplace(files[i].sha256, std::move(*entry));
    }
}

void PackageSupply::read_ahead_during(const std::function<void()>& resolve) {
    std::vector<std::future<std::optional<StoreEntry>>> guesses;
    for (const auto& framework : m_plan.stack.frameworks) {
        // A locked wheel is read before the resolver starts.
        if (std::ranges::count(m_plan.pins.packages, framework.wheel.name, &Artifact::name) > 0)
            continue;
        guesses.push_back(in_background(
            [&] { return Store(m_context.home).recall(last_wheel_key(m_plan, framework)); }));
    }
    resolve();
    for (auto& guess : guesses) {
        if (auto entry = guess.get(); entry && entry->is_whole_wheel) {
            const std::string digest = entry->artifact.sha256;
            m_entries.try_emplace(digest, std::move(*entry));
        }
    }
}

void PackageSupply::obtain(const Artifacts& files) {
    look_up(files);
    Artifacts missing = files;
    std::erase_if(missing, [&](const Artifact& file) {
        return m_entries.contains(file.sha256) || (is_extension(file) && stored(file) != nullptr);
    });
    missing = take_local_archives(std::move(missing));
    for (const auto& file : missing) {
        if (!m_places.contains(file.file) || is_url(m_places.at(file.file)))
            require_network(m_context, file.file);
    }
    // A build runs code, so a wheel that differs is refused first.
    const auto sources = std::ranges::stable_partition(missing, &Artifact::is_wheel);
    const Artifacts wheels(missing.begin(), sources.begin());
    for (auto& entry : fetch_wheels(m_clients, {wheels, PythonClients::For::packages,
                                                title_of_packages(m_plan.stack, wheels), m_places}))
        m_entries[entry.artifact.sha256] = std::move(entry);
    examine_sources({sources.begin(), sources.end()});
    for (const auto& file : sources) {
        if (is_extension(file)) {
            build_extension(file);
            continue;
        }
        const std::string place = m_places.contains(file.file) ? m_places.at(file.file) : "";
        add_archive(file, build_source_package(m_clients, build_settings(), file, place));
        discard_download(m_context.home, path_of_file_url(place));
    }
}

RequirementWalk PackageSupply::walk(const std::vector<PackageLine>& lines,
                                    const Artifacts& files) const {
    const PackageWishes& wishes = m_clients.wishes();
    Json question{{"requirements", Json::array()},
                  {"constraints", wishes.bounds},
                  {"overrides", wishes.overrides},
                  {"ignored", Json::object()},
                  {"packages", Json::object()}};
    Strings ignored = m_plan.packages.settings.ignored;
    std::ranges::transform(ignored, ignored.begin(), normalise_package_name);
    for (const auto& tree : m_trees) {
        if (!tree.line.path().empty()) question["ignored"][tree.line.name] = ignored;
    }
    for (const auto& line : lines) question["requirements"].push_back(line.plain_text());
    for (const auto& line : wishes.constraints)
        question["constraints"].push_back(line.plain_text());
    for (const auto& file : files)
        question["packages"][file.name] = metadata_file(m_entries.at(file.sha256)).string();
    for (const auto& tree : m_trees)
        question["packages"][tree.line.name] = metadata_file(tree.wheel.entry).string();
    const auto work =
        ScratchFolder::adopt(create_private_folder(m_context.home.scratch(), "walk-"));
    write_file(work.path() / "question.json", compact_json(question));
    const ProcessResult outcome =
        run_command({{m_clients.python().string(), "-c",
                      std::string(embedded::follow_requirements_py()), "question.json"},
                     client_variables(m_context),
                     work.path()});
    if (!outcome.ok()) {
        throw Error("pip-failed", fmt::format("Python {} while checking the locked packages{}",
                                              outcome.ending(), quote_output(outcome.err)));
    }
    const Node answer = parse_json(outcome.out, "the check of the packages");
    RequirementWalk found{answer["needed"].texts(), {}};
    for (const auto& item : answer["unmet"].items()) {
        const auto root = static_cast<std::size_t>(std::stoi(item["root"].text()));
        found.unmet.push_back(
            {parse_requirement(item["line"].text(),
                               root < lines.size() ? lines[root].source.at : Position()),
             item["found"].text()});
        found.unmet.back().line.needed_by = item["asker"].text();
    }
    return found;
}

void PackageSupply::add_tree(PackageLine line) {
    if (add_extension(line)) return;
    if (const auto same = std::ranges::find(m_trees, line.url,
                                            [](const BuiltTree& tree) { return tree.line.url; });
        same != m_trees.end()) {
        same->line.extras = replace_all(same->line.extras + line.extras, "][", ",");
        return;
    }
    const Store store(m_context.home);
    const bool is_project =
        m_plan.packages.project && line.path() == m_plan.packages.project->folder;
    const std::string key = is_project ? project_key(m_plan.generation) : "";
    auto entry = store.find(key);
    if (entry && (m_plan.pins.upgrades || !find_damage(*entry, Depth::quick).empty())) {
        discard(entry->folder.parent_path());
        entry.reset();
    }
    if (!entry) {
        StoreEntry built = build_tree(m_clients, build_settings(), line);
        built.artifact.sha256 = key;
        built.artifact.file = built.artifact.name;
        entry = is_project ? store.add(std::move(built)) : sealed(std::move(built));
    }
    line.name = entry->artifact.name;
    line.marker.clear();
    std::string direct_url = direct_url_of(line);
    m_trees.push_back({std::move(line), {std::move(*entry), std::move(direct_url)}});
}

void PackageSupply::build_own_trees() {
    for (const auto& line : m_clients.wishes().lines) {
        if (!is_tree(line)) continue;
        PackageLine absent = line;
        absent.kind = PackageLine::Kind::tree;
        absent.name = "no.such.package";
        if (line.marker.empty() || !walk({absent}, {}).unmet.empty()) add_tree(line);
    }
    m_has_own_trees = true;
}

RequirementWalk PackageSupply::follow(const Artifacts& files) {
    if (!m_has_own_trees) build_own_trees();
    for (const auto& file : files) std::ignore = stored(file);
    while (true) {
        std::vector<PackageLine> lines = m_clients.wishes().lines;
        std::erase_if(lines, [&](const PackageLine& line) { return is_tree(line); });
        for (const auto& tree : m_trees) lines.push_back(tree.line);
        RequirementWalk found = walk(lines, files);
        const std::size_t before = m_trees.size();
        for (const auto& [needed, version] : found.unmet) {
            const PackageLine line = read_package_line(needed, m_plan.packages.folder);
            if (version.empty() && line.kind == PackageLine::Kind::tree) add_tree(line);
        }
        if (m_trees.size() == before) return found;
    }
}

std::vector<Wheel> PackageSupply::take_wheels(const Artifacts& files) {
    std::vector<Wheel> wheels;
    for (const auto& file : files) {
        if (stored(file) == nullptr)
            throw Error("source-failed", file.file + " did not reach the store");
        for (const auto& framework : m_plan.stack.frameworks) {
            if (framework.wheel.name == file.name && file.is_wheel())
                Store(m_context.home).remember(last_wheel_key(m_plan, framework), file.sha256);
        }
        for (const auto& line : m_plan.packages.lines) {
            if (line.name == file.name)
                note_unknown_extras(line, *stored(file), m_context.progress);
        }
        wheels.push_back({std::move(m_entries.extract(file.sha256).mapped())});
    }
    for (auto& tree : std::exchange(m_trees, {})) {
        note_unknown_extras(parse_requirement(tree.line.name + tree.line.extras), tree.wheel.entry,
                            m_context.progress);
        wheels.push_back(std::move(tree.wheel));
    }
    m_has_own_trees = false;
    return wheels;
}

}  // namespace cudaprov
