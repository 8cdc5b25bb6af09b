#include "engine/collector.hpp"

#include "engine/changes.hpp"
#include "engine/locate.hpp"
#include "engine/write_access.hpp"
#include "os/file_access.hpp"
#include "os/file_status.hpp"
#include "plan/drops.hpp"
#include "plan/state.hpp"
#include "store/conda_cache.hpp"
#include "store/generation_users.hpp"
#include "store/released_layout.hpp"
#include "store/site_packages.hpp"
#include "store/wheels.hpp"

namespace cudaprov {
namespace {

class Collector {
public:
    Collector(const Home& home, const CollectOptions& options)
        : m_home(home), m_options(options), m_users(home) {}

    // Everything is read, and a newer format refused, before anything is deleted.
    Collection choose() {
        const auto jobs = running_jobs(m_home);
        for (const auto& job : jobs) {
            m_knows_needs = false;
            m_result.spared.push_back(fmt::format(
                "The store, the cache and {}'s generations stay, because {} is at work.",
                job.environment, FolderLock::holder_of(job.lock)));
        }
        for (const auto& folder : list_folder(m_home.environments())) {
            if (std::ranges::count(jobs, folder.filename().string(), &RunningJob::environment) > 0)
                continue;
            if (is_folder(folder) && !can_list(folder)) {
                m_knows_needs = false;
                m_result.spared.push_back(
                    fmt::format("The store stays, because {} cannot be read.", folder.string()));
            } else if (const auto environment =
                           read_environment(m_home, folder.filename().string())) {
                choose_generations(*environment);
            }
        }
        if (m_knows_needs) choose_store_entries();
        if (jobs.empty() && path_taken(m_home.cache_marker())) choose_in_cache();
        choose_in_released_cache();
        return m_result;
    }

private:
    void choose_in_cache() {
        for (const auto& folder : list_folder(m_home.cache() / "wheels")) {
            if (!is_archive_needed(folder)) take_download(folder);
        }
        if (is_folder(m_home.previews()) &&
            !FolderLock::is_held(Home{m_home.previews()}.write_lock()))
            take(m_home.previews(), "the cache of `plan --resolve`");
        const std::map<fs::path, const char*> caches{
            {m_home.uv_cache(), "uv's cache"},
            {m_home.other_slots(), "the caches of commands that ran side by side"},
            {m_home.builds(), "unfinished source builds"},
            {m_home.cache() / "conda", "the conda client's cache"},
            {outside_conda_folder(m_home), "the conda client's cache"},
            {m_home.downloads(), "unfinished downloads"}};
        for (const auto& [folder, title] : caches) {
            if (!list_folder(folder).empty()) take(folder, title);
        }
    }

    void choose_in_released_cache() {
        const fs::path cache = released_cache(m_home);
        for (const auto& folder : list_if_permitted(cache / "wheels")) {
            if (!is_archive_needed(folder) && is_download_folder(folder)) take_download(folder);
        }
        for (const auto& folder : released_leftovers(m_home))
            take(folder, "unfinished work of an earlier release");
        if (!list_if_permitted(cache / "conda/pkgs").empty()) {
            m_result.spared.push_back(
                fmt::format("Kept {}, which may be yours. If an earlier cudaprov made it, you can "
                            "delete it.",
                            (cache / "conda").string()));
        }
    }

    void choose_generations(const Environment& environment) {
        const auto all = generations_of(environment);
        if (!environment.current) {
            m_knows_needs = false;
            m_result.spared.push_back(fmt::format(
                "The store and {0}'s generations stay, because {0} is damaged. Apply or "
                "remove it first.",
                environment.name));
            return;
        }
        std::set<fs::path> kept;
        const Generation* next = &*environment.current;
        for (int count = 0; next != nullptr && count < m_options.keep; ++count) {
            kept.insert(next->folder);
            next = generation_before(all, *next);
        }
        // After a rollback, the later ones fill what is left of the count.
        for (auto later = all.rbegin(); later != all.rend() && std::ssize(kept) < m_options.keep;
             ++later)
            kept.insert(later->folder);
        for (const auto& folder : generation_folders(environment.folder())) {
            const auto generation = std::ranges::find(all, folder, &Generation::folder);
            const std::string title =
                fmt::format("generation {} of {}", folder.filename().string(), environment.name);
            if ((!kept.contains(folder) && take_generation(folder, title)) ||
                generation == all.end())
                continue;
            note_needs(*generation);
        }
    }

    void note_needs(const Generation& generation) {
        for (const auto& file : generation.lock.files) {
            m_needed.insert(folder_name_of(file.sha256));
            if (file.component == Component::packages || file.source == SourceId::build)
                m_needed.insert(folder_name_of(wheel_key(file, generation.lock)));
        }
        if (!generation.project.empty()) m_needed.insert(folder_name_of(project_key(generation)));
        for (const auto& package : installed_packages(generation.venv())) {
            if (package.name == "pip" || package.name == "setuptools")
                m_seeds.emplace(package.name, package.version);
        }
    }

    // It has served once the store has it unpacked.
    [[nodiscard]] bool is_archive_needed(const fs::path& folder) const {
        if (!is_needed(folder)) return false;
        return !m_knows_needs || !Store(m_home)
                                      .find(folder.filename().string())
                                      .value_or(StoreEntry())
                                      .is_whole_wheel;
    }

    // False when it has to stay.
    bool take_generation(const fs::path& folder, const std::string& title) {
        if (const auto user = m_users.find_or_lock(folder)) {
            m_result.spared.push_back(fmt::format("Kept {}, which {} is using.", title, *user));
            return false;
        }
        const Additions additions = find_additions(generation_at(folder));
        // A package can be installed again, and a file may be the only copy.
        if (!additions.files.empty() && !m_options.force) {
            Strings all = additions.files;
            append(all, additions.packages);
            m_result.spared.push_back(fmt::format(
                "Kept {}, because {} holds what was added or edited by hand: {}. Move those files "
                "away, or pass --force.",
                title, folder.string(), join(all, ", ")));
            return false;
        }
        append(m_result.dropped, drops_of(additions, "it goes with " + title));
        take(folder, title);
        return true;
    }

    [[nodiscard]] bool is_needed(const fs::path& folder) const {
        return !m_knows_needs || m_needed.contains(folder.filename().string());
    }

    void choose_store_entries() {
        const Store store(m_home);
        for (const auto& folder : list_folder(m_home.store())) {
            if (is_needed(folder) || !is_store_entry(folder)) continue;
            const auto entry = store.find_by_name(folder.filename().string());
            if (entry && m_seeds.contains({entry->artifact.name, entry->artifact.version}))
                continue;
            take(folder, entry ? entry->artifact.file : "a damaged entry");
        }
    }

    void take_download(const fs::path& folder) {
        const auto files = list_folder(folder);
        take(folder, files.empty() ? "an empty folder" : files[0].filename().string());
    }

    void take(const fs::path& path, const std::string& title) {
        std::uint64_t bytes = 0;
        for (const auto& name : files_below(path)) {
            const auto file = try_lstat(path / name);
            if (file && file->is_regular &&
                (file->hard_links == 1 || ++m_names_taken[file->id] == file->hard_links))
                bytes += file->size;
        }
        m_result.bytes += bytes;
        m_result.removed.push_back({path, title, bytes});
    }

    const Home& m_home;
    const CollectOptions& m_options;
    GenerationUsers m_users;
    Collection m_result;
    std::set<std::string> m_needed;
    std::set<std::pair<std::string, std::string>> m_seeds;  // which a venv has and no lock names
    bool m_knows_needs = true;
    std::map<FileId, std::uint64_t> m_names_taken;
};

// Generations come first, and a refusal ends it, so that none is left without its store entries.
void delete_chosen(Collection& collection) {
    auto& steps = collection.removed;
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        try {
            discard(step->path);
        } catch (const InUse& refusal) {
            collection.spared.push_back(fmt::format(
                "Kept {} and the rest for a later gc, because {}.", step->detail, refusal.what()));
            for (auto kept = step; kept != steps.end(); ++kept)
                collection.bytes -= kept->freed_bytes.value_or(0);
            steps.erase(step, steps.end());
            return;
        }
    }
}

void drop_dangling_links(const Home& home) {
    for (const auto& link : list_folder(home.store_index())) {
        const fs::path target = read_pointer(link);
        if (target.parent_path() == "../store" &&
            !is_folder(home.entry(target.filename().string())))
            remove_file(link);
    }
    // A first apply that was interrupted, and never repeated, leaves the default's entries.
    if (!home.default_name().empty() && !path_taken(home.current(home.default_name())))
        change_files(home, plan_default(home, read_default_state(home), "", false));
}

}  // namespace

Collection collect_garbage(const std::optional<Scope>& scope, const CollectOptions& options,
                           Progress& progress) {
    Home home = home_for(scope.value_or(default_scope()));
    // CUDAPROV_HOME holds both scopes, and only the system's default has entries in /etc.
    if (const auto environment = read_environment(home, home.default_name()))
        home = environment->home;
    // With neither of these, no cudaprov has worked here.
    if (!path_taken(home.write_lock()) && !is_folder(home.store())) return {home, {}, {}, {}};
    const WriteAccess access(
        home, progress,
        options.dry_run ? WriteAccess::For::looking : WriteAccess::For::rearranging);
    Collector collector(home, options);
    Collection collection = collector.choose();
    collection.home = home;
    if (options.dry_run) return collection;
    delete_chosen(collection);
    drop_dangling_links(home);
    return collection;
}

}  // namespace cudaprov
