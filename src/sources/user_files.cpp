#include "sources/user_files.hpp"

#include "base/sha256.hpp"
#include "binary/archive.hpp"
#include "os/file_access.hpp"
#include "os/file_contents.hpp"
#include "sources/gather.hpp"
#include "sources/user_file_match.hpp"
#include "sources/user_file_names.hpp"
#include "store/layouts.hpp"

namespace cudaprov {
namespace {

std::string stamp_of(const fs::path& file) {
    return fmt::format("{} {} {}\n", file.string(), fs::file_size(file),
                       fs::last_write_time(file).time_since_epoch().count());
}

std::string key_of(const Platform& platform, const Component& component, const From& from) {
    std::string key = platform.build_key(component.key());
    if (is_url(from.place)) return join({key, from.place, from.sha256}, " ");
    if (!is_folder(from.place)) return key + " " + stamp_of(from.place);
    walk_folder(from.place, [&](const ArchiveMember& member) {
        if (is_worth_storing(platform, component, member.path, true))
            key += member.link.empty() ? stamp_of(fs::path(from.place) / member.path)
                                       : member.path + member.link;
        return true;
    });
    return key;
}

// Of the file that the lock names, for when it has been deleted since.
std::string key_of(const Component& component, const std::string& sha256) {
    return component.key() + " " + sha256;
}

void require_own_folder(const Platform& platform, const From& from) {
    const fs::path folder = from.place;
    if (!is_folder(folder / "conda-meta") && !is_file(folder / "bin/sh")) return;
    throw InputError(
        "bad-value", from.at, fmt::format("{} holds much else beside NVIDIA's files", from.place),
        fmt::format("Name a folder that NVIDIA's installer made, such as {}, or an archive.",
                    platform.is_windows() ? "the one in %CUDA_PATH%" : "/usr/local/cuda-12.9"));
}

std::string how_to_download(const Manifest& manifest, const Component& component) {
    const auto page = manifest.download_pages.find(component);
    const bool is_toolkit = component == Component::cuda;
    const char* on_windows = is_toolkit ? "local installer" : "zip archive";
    const char* on_linux = is_toolkit ? "runfile" : "tar archive";
    return fmt::format("Log in at {}, and download the {} {} in a browser.",
                       page == manifest.download_pages.end() ? "NVIDIA's site" : page->second,
                       manifest.platform().title,
                       manifest.platform().is_windows() ? on_windows : on_linux);
}

[[noreturn]] void refuse_missing(const From& from) {
    const bool is_foreign = !k_platform.is_windows() && contains(from.place, "\\");
    throw InputError("file-missing", from.at, fmt::format("there is no {}", from.place),
                     is_foreign ? "That is a path of Windows. One that is relative to this file, "
                                  "with / between its parts, serves both systems."
                                : "Check the path, which is relative to this file.");
}

}  // namespace

UserFiles::UserFiles(const Spec& spec, const Manifest& manifest, Home home, const std::string& arch,
                     bool forget_urls)
    : m_manifest(manifest), m_home(std::move(home)), m_arch(arch), m_forget_urls(forget_urls) {
    add(spec, Component::cuda, spec.cuda);
    for (const auto& [name, constraint] : spec.libraries) add(spec, name, constraint);
}

void UserFiles::add(const Spec& spec, const Component& component, const Constraint& constraint) {
    if (!constraint.from) return;
    const Platform& platform = m_manifest.platform();
    From from = *constraint.from;
    const bool remote = is_url(from.place);
    if (!remote) from.place = choose_user_file(platform, component, from, constraint.range);
    Entry entry{component,
                from,
                constraint.range,
                lockable_name(remote ? url_file_name(from.place)
                                     : fs::path(from.place).filename().string()),
                {},
                {}};
    if (remote || is_file(from.place) || is_folder(from.place)) {
        if (is_folder(from.place)) require_own_folder(platform, from);
        entry.key = key_of(platform, component, from);
        if (!remote || !m_forget_urls) entry.facts = recall_facts(m_home, entry.key);
        if (!entry.facts && !remote) entry.facts = read(entry, from.place);
    } else {
        for (const auto& file : read_lock(spec.lock_file()).value_or(Lock()).files_of(component)) {
            if (file.source != SourceId::file || file.file != entry.name ||
                !is_folder(m_home.entry(file.sha256)))
                continue;
            entry.key = key_of(component, file.sha256);
            entry.facts = recall_facts(m_home, entry.key);
        }
        if (!entry.facts) refuse_missing(from);
    }
    m_entries.push_back(std::move(entry));
}

UserFileInfo UserFiles::read(const Entry& entry, const fs::path& path) const {
    const std::string title = entry.component.title();
    const std::string get_it = how_to_download(m_manifest, entry.component);
    if (!can_read(path))
        throw InputError("file-unreadable", entry.from.at, "cannot read " + path.string(),
                         "Check its permissions.");
    if (const auto name = read_download_name(entry.name); name && name->is_network) {
        throw InputError(
            "bad-value", entry.from.at,
            fmt::format("{} is the network installer, which holds no {}", entry.name, title),
            get_it);
    }
    const std::string digest = is_folder(path) ? "" : sha256_of_file(path);
    UserFileInfo facts;
    if (const Candidate* known =
            digest.empty() ? nullptr : catalogued_candidate(m_manifest, entry.component, digest)) {
        facts.version = known->version;
        facts.arch = known->arches[0];
    } else if (looks_like_html(try_read_file(path, 1024).value_or(""))) {
        throw InputError(
            "login-needed", entry.from.at,
            fmt::format("login needed: {} is a web page, saved in place of {}", entry.name, title),
            get_it);
    } else {
        try {
            facts = examine_contents(m_manifest.platform(), entry.component, path);
        } catch (const Error& error) {
            if (error.id() != "bad-archive") throw;
            const bool is_package =
                entry.name.ends_with(".deb") || entry.name.ends_with(".rpm") ||
                (entry.name.ends_with(".exe") && !m_manifest.platform().is_windows());
            throw InputError(error.id(), entry.from.at, error.what(),
                             is_package ? get_it : error.fix());
        }
    }
    if (facts.version.empty()) refuse_content(entry, facts);
    if (!digest.empty()) facts.sha256 = digest;
    return facts;
}

void UserFiles::refuse_content(const Entry& entry, const UserFileInfo& facts) const {
    const Platform& platform = m_manifest.platform();
    const std::string title = entry.component.title();
    std::string problem = fmt::format("{} holds no {} for {}", entry.name, title, platform.title);
    std::string fix = how_to_download(m_manifest, entry.component);
    if (!facts.top_folder.empty() && platform.is_windows()) {
        problem = fmt::format("{} does not say which release of {} it holds", entry.name, title);
    } else if (facts.is_for_other_system) {
        problem +=
            fmt::format(", only that for {}", (platform.is_windows() ? k_linux : k_windows).title);
        fix += " To serve both systems, put both files in one folder, and name that folder.";
    } else if (facts.is_installer && entry.component == Component::cuda) {
        problem += ": it is a network installer, a patch or a driver";
    }
    throw InputError("bad-value", entry.from.at, problem, fix);
}

UserRelease UserFiles::release_of(const Entry& entry) const {
    const From& from = entry.from;
    UserRelease own;
    own.candidate.source = SourceId::file;
    own.candidate.component = entry.component;
    own.candidate.packages = {{entry.component.key(), {}, from.sha256, 0, from.place, entry.name}};
    if (const auto& candidates = m_manifest.candidates_of.at(entry.component); !candidates.empty())
        own.candidate.license = m_manifest.candidates[candidates.back()].license;
    if (!entry.facts) return own;

    const UserFileInfo& facts = *entry.facts;
    const std::string holds =
        fmt::format("{} holds {} {}", entry.name, entry.component.title(), facts.version);
    if (!from.sha256.empty() && from.sha256 != facts.sha256) {
        throw InputError("digest-mismatch", from.at,
                         fmt::format("{} has the sha256 {}, and this file says {}", entry.name,
                                     facts.sha256, from.sha256),
                         "Download it again, or correct `sha256`.");
    }
    if (!facts.arch.empty() && facts.arch != m_arch) {
        throw InputError("bad-value", from.at,
                         fmt::format("{} for {}, and the host is {}", holds, facts.arch, m_arch),
                         "Download the file for " + m_arch + ".");
    }
    if (entry.component == Component::cuda && m_manifest.cuda_series(facts.version) == nullptr) {
        throw InputError("bad-version", from.at, holds + ", which the manifest does not know",
                         "Pass its data with --manifest.");
    }
    match_with_manifest(m_manifest, facts, own);
    if (!entry.wanted.contains(own.candidate.version)) {
        throw InputError("bad-version", from.at,
                         fmt::format("{}, and `version` says {}", holds, entry.wanted.str()),
                         "Name the other file, or remove `version`.");
    }
    return own;
}

std::map<Component, UserRelease> UserFiles::releases() const {
    std::map<Component, UserRelease> releases;
    for (const auto& entry : m_entries) releases[entry.component] = release_of(entry);
    return releases;
}

bool UserFiles::has_unread_url() const {
    return std::ranges::any_of(m_entries, [](const Entry& entry) { return !entry.facts; });
}

void UserFiles::presume(Spec& spec) const {
    for (const auto& entry : m_entries) {
        if (entry.facts || !entry.wanted.is_any()) continue;
        Version version;
        if (const Candidate* known =
                candidate_with_file_name(m_manifest, entry.component, entry.name))
            version = known->version;
        for (const auto& file :
             read_lock(spec.lock_file()).value_or(Lock()).files_of(entry.component)) {
            if (file.file == entry.name) version = Version::parse(file.version).value_or(Version());
        }
        if (!version.empty())
            (entry.component == Component::cuda ? spec.cuda : spec.libraries.at(entry.component))
                .range = VersionRange(version.series().str());
    }
}

void UserFiles::download(const ClientContext& context) {
    for (auto& entry : m_entries) {
        if (!entry.facts) {
            Package package = release_of(entry).candidate.packages[0];
            fs::path path;
            try {
                path = gather(context, SourceId::file, {package}, entry.name)[0];
            } catch (const DownloadFailure& failure) {
                if (failure.id() != "login-needed") throw;
                throw Error(failure.id(), failure.what(),
                            fmt::format("Download it in a browser, and write `{}: {{from: {}}}`. A "
                                        "server's own login can go in ~/.netrc.",
                                        entry.component, entry.name));
            }
            const ProgressStep step(context.progress, "Reading " + entry.name);
            entry.facts = read(entry, path);
            package.sha256 = entry.facts->sha256;
            // From now on it is sought by its digest.
            if (const fs::path kept = download_path(context.home, package);
                kept != path && is_within(path, context.home.downloads())) {
                fs::create_directories(kept.parent_path());
                rename_path(path, kept);
                discard_download(context.home, path);
            }
        }
        record_facts(context.home, entry.key, *entry.facts);
        record_facts(context.home, key_of(entry.component, entry.facts->sha256), *entry.facts);
    }
}

}  // namespace cudaprov
