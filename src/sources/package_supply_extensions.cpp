// The part of PackageSupply that tells extensions from other source packages, and has them built.

#include "os/files.hpp"
#include "sources/extension_source.hpp"
#include "sources/package_supply.hpp"
#include "sources/stack_outdated.hpp"
#include "sources/wheel_builder.hpp"

namespace cudaprov {
namespace {

[[noreturn]] void throw_no_source(const std::string& title) {
    throw SourceFailure(
        Error("source-failed", "pip cannot fetch the source of " + title, network_advice()));
}

}  // namespace

void PackageSupply::defer_extensions(bool defers) {
    m_defers_extensions = defers;
    m_has_own_trees = false;
}

bool PackageSupply::is_tree(const PackageLine& line) const {
    // pip would build an extension to resolve it, and without its framework.
    return line.kind == PackageLine::Kind::tree ||
           (is_extension(line.name) &&
            std::ranges::count(m_plan.pins.files, line.name, &Artifact::name) == 0 &&
            !m_clients.uv(PythonClients::For::packages));
}

fs::path PackageSupply::source_of(const Artifact& file) {
    const std::string place = m_places.contains(file.file) ? m_places.at(file.file) : "";
    const fs::path path = path_of_file_url(place);
    const ProgressStep step(m_context.progress,
                            fmt::format("Reading the source of {} {}", file.name, file.version));
    return unpack_source(
        m_clients, build_settings(),
        hashed_line(file,
                    path.empty() ? place : file_url(m_clients.builder().readable(path).string())));
}

fs::path PackageSupply::source_of(const PackageLine& line) {
    fs::path path = line.path();
    if (is_folder(path)) return path;
    const std::string title = redact_credentials(line.source.text);
    if (path.empty() && !contains(line.url, "+file:")) require_network(m_context, title);
    Builder& builder = m_clients.builder();
    const ProgressStep step(m_context.progress, "Reading the source of " + title);
    const std::string wanted = line.url.empty() ? line.text()
                               : path.empty()   ? builder.repository_url(line.url)
                                                : file_url(builder.readable(path).string());
    return unpack_source(m_clients, build_settings(), wanted);
}

// A source that cannot be had is left to the ordinary build, which says why.
void PackageSupply::require_expected(const std::string& id, const fs::path& source) const {
    if (!source.empty() && compiles_against_framework(m_plan.packages.extension_rules, source))
        throw StackOutdated({.extensions = {{id, true}}});
}

void PackageSupply::examine_sources(const Artifacts& files) {
    for (const auto& file : files) {
        if (!file.is_wheel() && m_plan.packages.finds_extensions && !is_extension(file) &&
            !m_plan.packages.extension_rules.compiles_nothing(file.name,
                                                              release_of(file.version)) &&
            stored(file) == nullptr && m_examined.insert(file.sha256).second)
            require_expected(file.name, source_of(file));
    }
}

void PackageSupply::build_extension(const Artifact& file) {
    const std::string title = file.name + " " + file.version;
    const fs::path source = source_of(file);
    if (source.empty()) throw_no_source(title);
    m_entries[file.sha256] = m_extensions.build(title, file.sha256, source);
}

// False when the line is no extension.
bool PackageSupply::add_extension(PackageLine& line) {
    const std::string id = extension_id(line);
    const bool is_added = std::ranges::any_of(
        m_trees, [&](const BuiltTree& tree) { return tree.line.source.text == line.source.text; });
    if (defers(id) || (is_extension(id) && is_added)) return true;
    if (is_added) return false;
    line.require_path();
    if (!is_extension(id)) {
        if (m_plan.packages.finds_extensions) require_expected(id, source_of(line));
        return false;
    }
    const fs::path source = source_of(line);
    if (source.empty()) throw_no_source(id);
    const bool is_users = source == line.path();
    const std::string digest = digest_of_extension(source, m_context.home);
    auto entry = m_extensions.find(digest);
    if (!entry)
        entry = m_extensions.build(id, digest,
                                   is_users ? m_clients.builder().clean_copy_of(source) : source);
    if (line.is_editable)
        m_context.progress.note(
            fmt::format("{} is installed as a wheel, and not editable. An apply compiles it again "
                        "when its code has changed.",
                        id));
    line.name = entry->artifact.name;
    line.marker.clear();
    line.is_editable = false;
    // No lock can say what a repository holds, so it stays among the unlocked packages.
    std::string direct_url = is_users || line.url.empty() ? "" : direct_url_of(line);
    m_trees.push_back({std::move(line), {std::move(*entry), std::move(direct_url)}});
    return true;
}

}  // namespace cudaprov
