#include "model/lock.hpp"

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/sha256.hpp"
#include "model/candidate_reader.hpp"
#include "os/file_contents.hpp"

namespace cudaprov {
namespace {

constexpr int k_lock_format = 1;

// A lock comes from other people, and its words end up in paths and on pip's command line.
const std::string& plain_word(const Node& node) {
    const std::string& word = node.text();
    if (word != lockable_name(word)) node.fail(fmt::format("'{}' cannot be '{}'", node.key, word));
    return word;
}

void refuse_merge_conflict(const fs::path& path) {
    const std::string text = "\n" + read_file(path);
    const auto marker =
        std::min({text.find("\n<<<<<<<"), text.find("\n======="), text.find("\n>>>>>>>")});
    if (marker == std::string::npos) return;
    const auto line = std::ranges::count(text.substr(0, marker + 1), '\n');
    throw InputError(
        "bad-lock", Position{path.string(), static_cast<int>(line)},
        "the lock has a merge conflict",
        fmt::format("Keep one side (`git checkout --ours {}`), and apply: that adds what "
                    "the other side needs. Or take the newest of everything with --upgrade.",
                    typed_word(path.filename().string())));
}

std::string first_broken(const Artifacts& files, const std::string& owner, const Strings& pins,
                         const Strings& bounds) {
    Strings rules = pins;
    append(rules, bounds);
    for (const auto& text : rules) {
        const Requirement rule = parse_requirement(text);
        const auto file = std::ranges::find(files, rule.name, &Artifact::name);
        if (file == files.end() ? !has(pins, text) : rule.allows(file->version)) continue;
        return fmt::format("{} needs {}, {}", owner, text,
                           file == files.end() ? "which is not locked"
                                               : "not " + file->name + " " + file->version);
    }
    return {};
}

}  // namespace

std::string lockable_name(std::string name) {
    for (char& c : name) {
        if (!is_alnum(c) && !has(std::string_view("._-+!"), c)) c = '_';
    }
    return name.empty() || name[0] == '-' || name[0] == '.' ? "_" + name : name;
}

Artifact read_artifact(const Node& node, const std::string& sha256) {
    const auto text = [&](const char* key) { return node.required(key).text(); };
    return {
        Component::from_key(text("component")),
        read_source_id(node.required("source"), {SourceId::nvidia, SourceId::conda, SourceId::pip,
                                                 SourceId::file, SourceId::build}),
        text("name"),
        text("version"),
        text("file"),
        sha256};
}

Artifacts read_artifacts(const Node& list) {
    Artifacts files;
    for (const auto& file : list.items()) {
        for (const char* key : {"component", "name", "version", "file"})
            plain_word(file.required(key));
        files.push_back(read_artifact(file, plain_word(file.required("sha256"))));
        if (!is_sha256(files.back().sha256))
            file.fail(fmt::format("the sha256 of {} is not one", files.back().file));
    }
    return files;
}

Lock lock_from(const Node& document) {
    require_format(document, k_lock_format);
    Lock lock;
    lock.system = &read_system(document["system"]);
    lock.arch = document.required("arch").text();
    for (const auto& entry : document.required("stack").entries()) {
        if (entry) lock.stack[Component::from_key(entry.key)] = entry.version().str();
    }
    lock.packages_digest = document["packages_digest"].text();
    lock.files = read_artifacts(document.required("files"));
    lock.as_of = document["as_of"].date();
    if (document["findings"]) lock.findings = read_findings(document["findings"]);
    return lock;
}

Artifacts Lock::files_of(const Component& component) const {
    auto own = files;
    std::erase_if(own, [&](const Artifact& file) { return file.component != component; });
    return own;
}

std::optional<Lock> read_lock(const fs::path& path) {
    try {
        const auto document = read_stored_json(path, k_lock_format);
        if (!document) return std::nullopt;
        return lock_from(*document);
    } catch (const InputError& error) {
        if (error.id() == "format-too-new") throw;
        refuse_merge_conflict(path);
        throw InputError("bad-lock", error.what(),
                         "Restore the lock from version control, or delete it so that apply writes "
                         "a new one.");
    }
}

Json to_json(const Artifacts& files) {
    Json list = Json::array();
    for (const auto& file : files) {
        list.push_back({{"component", file.component.key()},
                        {"source", name_of(file.source)},
                        {"name", file.name},
                        {"version", file.version},
                        {"file", file.file},
                        {"sha256", file.sha256}});
    }
    return list;
}

Json to_json(const Lock& lock) {
    Json json{{"format", k_lock_format}};
    if (lock.platform() != k_linux) json["system"] = lock.platform().system;
    json["arch"] = lock.arch;
    json["stack"] = Json::object();
    for (const auto& [component, version] : lock.stack) json["stack"][component.key()] = version;
    if (!lock.packages_digest.empty()) json["packages_digest"] = lock.packages_digest;
    if (lock.as_of) json["as_of"] = date_text(*lock.as_of);
    if (lock.findings) json["findings"] = to_json(*lock.findings);
    json["files"] = to_json(lock.files);
    return json;
}

std::string lock_text(const Lock& lock) { return pretty_json(to_json(lock)); }

std::string packages_digest(const Spec& spec, const Stack& stack) {
    if (!stack.python) return {};
    Strings inputs;
    for (const auto& package : spec.packages)
        inputs.push_back(package.text + join(package.hashes, ""));
    for (const auto& framework : stack.frameworks) {
        inputs.push_back(fmt::format("{} {} for the {}", framework.id, framework.version,
                                     spec.cpu_only() ? "CPU" : "GPU"));
    }
    std::ranges::sort(inputs);
    inputs.push_back("python " + stack.python->version.series().str());
    if (stack.source_build) inputs.push_back(stack.source_build->key);
    if (spec.requirements) inputs.push_back(spec.requirements->digest);
    if (spec.project) inputs.push_back("project " + spec.project->line.text);
    append(inputs, spec.package_settings.digest_inputs());
    return sha256_of_text(join(inputs, "\n"));
}

std::string broken_package_rule(const Lock& lock, const Stack& stack) {
    const auto files = lock.files_of(Component::packages);
    for (const auto& framework : stack.frameworks) {
        const std::string title = fmt::format("{} {}", framework.id.title(), framework.version);
        if (auto broken = first_broken(files, title, framework.pins, framework.bounds);
            !broken.empty())
            return broken;
    }
    return first_broken(files, "the stack", stack.findings.added_wheels, stack.package_bounds);
}

bool packages_hold(const Lock& lock, const Spec& spec, const Stack& stack) {
    return lock.packages_digest == packages_digest(spec, stack) &&
           broken_package_rule(lock, stack).empty();
}

}  // namespace cudaprov
