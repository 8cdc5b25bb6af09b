#include "model/project_lock.hpp"

#include "base/toml.hpp"
#include "model/known_package.hpp"
#include "os/file_contents.hpp"

namespace cudaprov {
namespace {

void require_known_format(const Node& version, int newest) {
    if (release_of(version.text()).major() <= newest) return;
    version.fail(
        fmt::format("this lock has format {}, and cudaprov reads {}", version.value, newest),
        "Upgrade cudaprov, or export the lock as a requirements file.", "format-too-new");
}

LockedPackage& add_package(const Node& entry, ProjectLock& lock) {
    return lock.packages.emplace_back(LockedPackage{
        normalise_package_name(entry.required("name").text()), entry["version"].text()});
}

std::string requirement_text(const std::string& name, const Strings& extras,
                             const std::string& marker) {
    return name + (extras.empty() ? "" : "[" + join(extras, ",") + "]") +
           (marker.empty() ? "" : "; " + marker);
}

// The lock names the default index by its address, and most packages come from there.
void forget_default_index(ProjectLock& lock) {
    std::map<std::string, int> counts;
    for (const auto& package : lock.packages) {
        if (package.place.empty()) ++counts[package.index];
    }
    const auto usual =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    for (auto& package : lock.packages) {
        if (usual != counts.end() && package.index == usual->first) package.index.clear();
    }
}

// uv writes "URL?subdirectory=FOLDER&rev=REF#COMMIT".
std::string uv_repository(const std::string& source) {
    const auto hash = std::min(source.find('#'), source.size());
    const auto query = std::min(source.find('?'), hash);
    std::string folder;
    for (const auto& part : split(source.substr(query, hash - query), "?&")) {
        if (part.starts_with("subdirectory="))
            folder = replace_all(part.substr(part.find('=') + 1), "%2F", "/");
    }
    return repository_place(source.substr(0, query),
                            source.substr(std::min(hash + 1, source.size())), folder);
}

void read_uv_lock(const Node& document, ProjectLock& lock) {
    require_known_format(document.required("version"), 1);
    lock.python = document["requires-python"].text();
    for (const auto& entry : document["package"].items()) {
        LockedPackage& package = add_package(entry, lock);
        const Node& source = entry["source"];
        package.index = source["registry"].text();
        package.is_editable = static_cast<bool>(source["editable"]);
        for (const char* key : {"url", "path", "directory", "editable", "virtual"}) {
            if (source[key]) package.place = source[key].text();
        }
        if (source["git"]) package.place = uv_repository(source["git"].text());
        if (const Strings markers = entry["resolution-markers"].texts(); !markers.empty())
            package.marker = "(" + join(markers, ") or (") + ")";
        for (const auto& wheel : entry["wheels"].items())
            package.hashes.push_back(wheel["hash"].text());
        package.hashes.push_back(entry["sdist"]["hash"].text());
        const auto add_needs = [&](const std::string& extra, const Node& list) {
            for (const auto& need : list.items())
                package.needs[extra].push_back(requirement_text(
                    need.required("name").text(), need["extra"].texts(), need["marker"].text()));
        };
        add_needs("", entry["dependencies"]);
        for (const auto& extra : entry["optional-dependencies"].entries())
            add_needs(extra.key, extra);
    }
    forget_default_index(lock);
}

void read_poetry_lock(const Node& document, ProjectLock& lock) {
    const Node& metadata = document.required("metadata");
    require_known_format(metadata["lock-version"], 2);
    for (const auto& entry : document["package"].items()) {
        LockedPackage& package = add_package(entry, lock);
        const Node& source = entry["source"];
        const std::string& type = source["type"].text();
        (type == "legacy" ? package.index : package.place) = source["url"].text();
        if (type == "git")
            package.place = repository_place(
                package.place,
                source[source["resolved_reference"] ? "resolved_reference" : "reference"].text(),
                source["subdirectory"].text());
        package.is_editable = entry["develop"].boolean() && type == "directory";
        const Node& marker =
            entry["markers"].is_map() ? entry["markers"]["main"] : entry["markers"];
        package.marker = marker.text();
        const Node& files =
            entry["files"] ? entry["files"] : metadata["files"][entry["name"].text()];
        for (const auto& file : files.items()) package.hashes.push_back(file["hash"].text());
        for (const auto& need : entry["dependencies"].entries()) {
            if (!need.is_map() || !need["optional"].boolean())
                package.needs[""].push_back(
                    requirement_text(need.key, {}, need.is_map() ? need["markers"].text() : ""));
        }
    }
}

// PEP 751 describes the format.
void read_pylock(const Node& document, ProjectLock& lock) {
    require_known_format(document.required("lock-version"), 1);
    lock.python = document["requires-python"].text();
    lock.is_flat = true;
    for (const auto& entry : document["packages"].items()) {
        LockedPackage& package = add_package(entry, lock);
        package.marker = entry["marker"].text();
        package.index = entry["index"].text();
        for (const char* key : {"archive", "directory", "vcs"}) {
            if (const Node& source = entry[key])
                package.place = source[source["url"] ? "url" : "path"].text();
        }
        if (const Node& repository = entry["vcs"])
            package.place = repository_place(package.place, repository["commit-id"].text(),
                                             repository["subdirectory"].text());
        package.is_editable = entry["directory"]["editable"].boolean();
        std::vector<Node> files = entry["wheels"].items();
        files.push_back(entry["sdist"]);
        for (const auto& file : files) {
            if (const Node& digest = file["hashes"]["sha256"])
                package.hashes.push_back("sha256:" + digest.text());
        }
    }
    forget_default_index(lock);
}

void read_pipfile_lock(const Node& document, ProjectLock& lock) {
    const Node& metadata = document.required("_meta");
    require_known_format(metadata["pipfile-spec"], 6);
    if (const Node& python = metadata["requires"]["python_version"])
        lock.python = "==" + python.text() + ".*";
    lock.is_flat = true;
    for (const auto& entry : document["default"].entries()) {
        LockedPackage& package = lock.packages.emplace_back(LockedPackage{
            normalise_package_name(entry.key), replace_all(entry["version"].text(), "=", "")});
        package.marker = entry["markers"].text();
        package.hashes = entry["hashes"].texts();
        package.place = entry[entry["file"] ? "file" : "path"].text();
        package.is_editable = entry["editable"].boolean() && !package.place.empty();
        if (entry["git"])
            package.place = repository_place(entry["git"].text(), entry["ref"].text(),
                                             entry["subdirectory"].text());
        for (const auto& source : metadata["sources"].items()) {
            if (source["name"].text() == entry["index"].text() && source["name"].text() != "pypi")
                package.index = source["url"].text();
        }
    }
}

// Whether it depends on a choice of extras or groups, which the client is not told.
bool names_a_choice(const std::string& marker) {
    return contains(marker, "extra") || contains(marker, "dependency_groups");
}

}  // namespace

std::vector<Requirement> ProjectLock::constraints() const {
    std::map<std::string, std::vector<const LockedPackage*>> by_name;
    for (const auto& package : packages) {
        if (package.place.empty() && !package.version.empty())
            by_name[package.name].push_back(&package);
    }
    std::vector<Requirement> lines;
    for (const auto& [name, all] : by_name) {
        const auto add = [&, &name = name](const std::string& versions) {
            lines.push_back({name + versions, name, {path.string()}, {}, true});
        };
        // The stack chooses among the builds of one release.
        const auto release = [](const LockedPackage* one) {
            return one->version.substr(0, one->version.find('+'));
        };
        const auto is_told_apart = [&, &all = all](const LockedPackage* one) {
            return !one->marker.empty() && !names_a_choice(one->marker) &&
                   std::ranges::count(all, one->marker, &LockedPackage::marker) == 1;
        };
        const auto [oldest, newest] = std::ranges::minmax(
            all, {}, [](const LockedPackage* one) { return release_of(one->version); });
        if (release(oldest) == release(newest)) {
            add("==" + release(oldest));
        } else if (std::ranges::all_of(all, is_told_apart)) {
            for (const auto* one : all) add("==" + release(one) + " ; " + one->marker);
        } else {
            add(">=" + release(oldest) + ",<=" + release(newest));
        }
    }
    return lines;
}

bool is_project_lock(const fs::path& path) {
    const std::string name = lower(path.filename().string());
    return has(Strings{"uv.lock", "poetry.lock", "pipfile.lock"}, name) ||
           (name.starts_with("pylock.") && name.ends_with(".toml"));
}

ProjectLock read_project_lock(const fs::path& path, const Position& named_by) {
    if (!is_project_lock(path) || !is_file(path)) {
        throw InputError(is_file(path) ? "bad-value" : "file-missing", named_by,
                         fmt::format("{} is not a project's lock", path.string()),
                         "Name a uv.lock, a poetry.lock, a pylock.toml or a Pipfile.lock.");
    }
    const std::string name = lower(path.filename().string());
    const std::string text = read_text(path);
    ProjectLock lock{path, sha256_of_text(text)};
    if (name == "pipfile.lock") {
        read_pipfile_lock(parse_json(text, path.string()), lock);
    } else {
        (name == "uv.lock"       ? read_uv_lock
         : name == "poetry.lock" ? read_poetry_lock
                                 : read_pylock)(parse_toml(text, path.string()), lock);
    }
    for (auto& package : lock.packages) {
        std::erase_if(package.hashes,
                      [](const std::string& hash) { return !hash.starts_with("sha256:"); });
        if (package.name.empty() || parse_requirement(package.name + " ").name != package.name ||
            contains(package.name, " "))
            throw InputError("bad-value", Position{path.string()},
                             fmt::format("'{}' is not the name of a package", package.name));
        if (has_control_character(package.name + package.version + package.marker + package.place))
            throw InputError("bad-value", Position{path.string()},
                             "a package's entry has a line break or a control character");
    }
    return lock;
}

std::string repository_place(const std::string& url, const std::string& ref,
                             const std::string& folder) {
    std::string place = url;
    // git also takes "user@host:path", and a plain path.
    if (!contains(place, "://"))
        place =
            place.starts_with('/') ? "file://" + place : "ssh://" + replace_all(place, ":", "/");
    return (place.starts_with("git+") ? "" : "git+") + place + (ref.empty() ? "" : "@" + ref) +
           (folder.empty() ? "" : "#subdirectory=" + folder);
}

}  // namespace cudaprov
