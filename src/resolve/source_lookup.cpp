#include "resolve/source_lookup.hpp"

#include "model/rule_ids.hpp"

namespace cudaprov {
namespace {

// Looks up the candidates for one release of one component, for one toolkit.
class CandidateLookup {
public:
    CandidateLookup(const Request& request, const Manifest& manifest, const Component& component,
                    const Version& version, const Version& cuda)
        : m_request(request), m_component(component) {
        const auto version_at = [&](std::size_t i) -> const Version& {
            return manifest.candidates[i].version;
        };
        for (const std::size_t i : std::ranges::equal_range(manifest.candidates_of.at(component),
                                                            version, {}, version_at)) {
            const Candidate& candidate = manifest.candidates[i];
            if (candidate.cuda.contains(cuda) && has(candidate.arches, request.host.arch))
                m_candidates.push_back(&candidate);
        }
        if (!m_candidates.empty() && request.lock && request.locked(component) == version)
            m_locked = request.lock->files_of(component);
    }

    [[nodiscard]] const std::vector<const Candidate*>& candidates() const { return m_candidates; }

    // conda and pip have no static libraries.
    [[nodiscard]] bool lacks_static(const Candidate& candidate) const {
        return m_request.spec.static_libraries && m_component == Component::cuda &&
               candidate.uses_client();
    }

    // Bazel reads a library's release from its file's name, and a wheel has only the soname.
    [[nodiscard]] bool lacks_full_names(const Candidate& candidate) const {
        return m_request.spec.source_build() != nullptr && candidate.source == SourceId::pip &&
               (m_component == Component::cuda || m_component == Component::cudnn);
    }

    // Null when the source does not have it.
    [[nodiscard]] const Candidate* candidate_at(const Origin& source) const {
        for (const Candidate* candidate : m_candidates) {
            if (!lacks_static(*candidate) && !lacks_full_names(*candidate) &&
                provides(source, *candidate))
                return candidate;
        }
        return nullptr;
    }

    // Finds the locked files, in the source that the lock names or in any mirror.
    [[nodiscard]] const Candidate* locked_candidate_at(const Origin& source) const {
        for (const Candidate* candidate : m_candidates) {
            if (m_locked.empty() || candidate->source != m_locked[0].source ||
                lacks_static(*candidate) ||
                std::ranges::count(candidate->packages, m_locked[0].name, &Package::name) == 0)
                continue;
            // The lock may be from before `build:` was added.
            if (lacks_full_names(*candidate) && !m_request.has_locked_source_build()) continue;
            if (!candidate->uses_client() && candidate->packages[0].sha256 != m_locked[0].sha256)
                continue;
            const bool installed =
                m_request.lock_installed && (source.is_mirror() || source == candidate->source);
            if (installed || provides(source, *candidate) || mirror_may_have(source, m_locked))
                return candidate;
        }
        return nullptr;
    }

private:
    [[nodiscard]] bool provides(const Origin& source, const Candidate& candidate) const {
        if (source == candidate.source) return !candidate.needs_login();
        return candidate.source == SourceId::nvidia &&
               mirror_may_have(source, candidate.packages) &&
               (m_request.spec.source_build() == nullptr ||
                mirror_may_have(source, candidate.for_source_builds));
    }

    template <typename File>
    [[nodiscard]] bool mirror_may_have(const Origin& source, const std::vector<File>& files) const {
        const auto mirror = std::ranges::find(m_request.mirrors, source.place(), &Mirror::place);
        return mirror != m_request.mirrors.end() &&
               std::ranges::all_of(files,
                                   [&](const File& file) { return mirror->may_have(file.file); });
    }

    const Request& m_request;
    const Component& m_component;
    std::vector<const Candidate*> m_candidates;
    Artifacts m_locked;
};

bool has_client(const Tools& tools, const Origin& source) {
    if (source != SourceId::conda && source != SourceId::pip) return true;
    // conda can also provide the Python that pip needs.
    return !tools.conda.empty() || (source == SourceId::pip && !tools.pythons.empty());
}

std::string why_skipped(const Request& request, const CandidateLookup& lookup, const Origin& source,
                        const Component& component) {
    const std::string name = source.name();
    if (request.has_failed(source, component)) return name + " failed";
    if (lookup.candidate_at(source) != nullptr) {
        return has_client(request.tools, source) ? "as in the lock"
                                                 : fmt::format("no {} client is installed", name);
    }
    for (const Candidate* candidate : lookup.candidates()) {
        if (candidate->source != source) continue;
        if (lookup.lacks_full_names(*candidate)) return "a source build cannot use pip's wheels";
        return name + (candidate->needs_login() ? " has it only behind a login"
                                                : " has no static libraries");
    }
    return source == SourceId::nvidia ? "the catalogue has no digest for NVIDIA's file"
                                      : name + " does not have it";
}

// Empty unless a later source would halve the download and save a significant amount.
std::string smaller_source(const Request& request, const CandidateLookup& lookup,
                           const Candidate& chosen) {
    constexpr std::uint64_t k_minimum_saving = 200'000'000;
    if (chosen.source != SourceId::nvidia) return {};
    for (const SourceId source : {SourceId::conda, SourceId::pip}) {
        const Candidate* other = lookup.candidate_at(source);
        if (other == nullptr || other->bytes == 0 || request.has_failed(source, chosen.component))
            continue;
        const bool much_smaller =
            chosen.bytes >= std::max(other->bytes * 2, other->bytes + k_minimum_saving);
        if (!much_smaller && !chosen.is_whole_toolkit()) continue;
        return fmt::format("{}{} has it in about {}: `sources: [{}]`",
                           !chosen.is_whole_toolkit()  ? ""
                           : request.host.is_windows() ? "the installer of the whole toolkit; "
                                                       : "a runfile of the whole toolkit; ",
                           name_of(source), format_size(other->bytes), name_of(source));
    }
    return {};
}

// Like a missing Python, zlib comes through conda whatever the file's sources are.
Origins sources_for(const Request& request, const Component& component) {
    Origins sources = request.spec.sources;
    if (component == Component::zlib) add_once(sources, Origin(SourceId::conda));
    return sources;
}

// Empty unless the manifest has the address of a file whose digest it lacks.
std::string windows_address(const Manifest& manifest, const CudaComponent& component,
                            const Version& cuda) {
    for (const auto& file : manifest.windows.files) {
        if (file.component == component.id && file.version == component.version &&
            file.cuda.contains(cuda))
            return file.url;
    }
    return {};
}

std::string how_to_get(const Manifest& manifest, const CandidateLookup& lookup,
                       const CudaComponent& component, const Version& cuda) {
    if (component.id == Component::zlib) return "Check that conda can reach conda-forge.";
    const bool is_windows = manifest.platform().is_windows();
    if (const std::string url = is_windows ? windows_address(manifest, component, cuda) : "";
        !url.empty())
        return fmt::format("Download {} and write `{}: {{from: FILE}}`.", url, component.id);
    const char* toolkit = is_windows ? "its local installer" : "its runfile";
    std::string file = component.id == Component::cuda
                           ? toolkit
                           : fmt::format("its archive for CUDA {}", cuda.series());
    std::string path = "FILE";
    for (const Candidate* candidate : lookup.candidates()) {
        if (candidate->needs_login()) path = file = candidate->packages[0].file;
    }
    const auto& pages = is_windows ? manifest.windows.pages : manifest.download_pages;
    const auto page = pages.find(component.id);
    return fmt::format("Download {} from {} and write `{}: {{from: {}}}`.", file,
                       page == pages.end() ? "NVIDIA" : page->second, component.id, path);
}

}  // namespace

SourceChoice find_source(const Request& request, const Manifest& manifest,
                         const Component& component, const Version& version, const Version& cuda,
                         std::optional<SourceId> publisher) {
    if (const UserRelease* user_release = request.user_release(component))
        return {SourceChoice::Availability::ready, &user_release->candidate, SourceId::file};
    const CandidateLookup lookup(request, manifest, component, version, cuda);
    SourceChoice best;
    const Origins sources = sources_for(request, component);
    for (const bool locked : {true, false}) {
        for (const auto& source : sources) {
            const Candidate* candidate =
                locked ? lookup.locked_candidate_at(source) : lookup.candidate_at(source);
            if (candidate == nullptr || request.has_failed(source, component) ||
                (publisher && candidate->source != *publisher))
                continue;
            if (has_client(request.tools, source) || (locked && request.lock_installed))
                return {SourceChoice::Availability::ready, candidate, source};
            if (best.candidate == nullptr)
                best = {SourceChoice::Availability::needs_client, candidate, source};
        }
    }
    return best;
}

void explain_source(const Request& request, const Manifest& manifest, const Version& cuda,
                    CudaComponent& component) {
    if (component.via == SourceId::file ||
        (component.candidate && component.candidate->packages.empty()))
        return;
    const CandidateLookup lookup(request, manifest, component.id, component.version, cuda);
    component.by_hand = how_to_get(manifest, lookup, component, cuda);
    if (!component.candidate || component.id == Component::zlib) return;
    Strings reasons;
    for (const auto& source : request.spec.sources) {
        if (source == component.via) break;
        add_once(reasons, why_skipped(request, lookup, source, component.id));
    }
    if (const std::string smaller = smaller_source(request, lookup, *component.candidate);
        !smaller.empty() && !component.via.is_mirror()) {
        reasons.push_back(smaller);
    }
    component.source_note = join(reasons, ", ");
}

bool may_lack_candidate(const Request& request) {
    // NVIDIA publishes every release.
    return has(request.spec.sources, SourceId::nvidia);
}

Violation no_source(const Request& request, const Component& component, const Version& version) {
    const bool needs_static = component == Component::cuda && request.spec.static_libraries;
    const std::string title =
        fmt::format("{} {}{}", component.title(), version.series(),
                    needs_static                             ? " with static libraries"
                    : request.spec.source_build() != nullptr ? " for a source build"
                                                             : "");
    const std::string sources = join_words(printable_sources(request.spec));
    const std::string problem = fmt::format(
        "{} {} no {}", sources, request.spec.sources.size() == 1 ? "has" : "have", title);
    return {rule::k_source,
            problem,
            {fmt::format("The stack needs {}.", title),
             fmt::format("The sources are limited to {}, and {} for {}.", sources, problem,
                         request.host.build_key())},
            "There would be nothing to download."};
}

Violation user_toolkit_lacks(const UserRelease& user_release, const std::string& file,
                             const std::string& needed_by) {
    const std::string problem =
        fmt::format("{} has no {}", user_release.candidate.packages[0].file, file);
    return {rule::k_source,
            problem,
            {fmt::format("{} needs {}.", needed_by, file),
             fmt::format("The toolkit comes `from:` a file, and {}.", problem)},
            "The toolkit would be incomplete."};
}

std::string explain_user_file(const UserRelease& user_release) {
    const std::string& file = user_release.candidate.packages[0].file;
    return user_release.is_unread()
               ? fmt::format("assumed until {} has been fetched and read", file)
               : "read from " + file;
}

}  // namespace cudaprov
