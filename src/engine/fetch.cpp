#include "engine/fetch.hpp"

#include <atomic>
#include <thread>

#include "base/parallel.hpp"
#include "base/sha256.hpp"
#include "engine/conda_prefix.hpp"
#include "engine/interpreter.hpp"
#include "model/wheel_name.hpp"
#include "os/file_contents.hpp"
#include "sources/conda_cache.hpp"
#include "sources/gather.hpp"
#include "sources/pip.hpp"
#include "store/layouts.hpp"
#include "store/unpack.hpp"

namespace cudaprov {
namespace {

using Purpose = Job::Purpose;

// Each holds a decoder's window, and more would wait for the disk.
constexpr unsigned k_most_unpackers = 4;

// One package of one part, on its way.
struct Piece {
    const CudaComponent& part;
    const Candidate& candidate;
    const Package& package;
    std::optional<Artifact> file;  // once the catalogue, the lock or a client has named it
    fs::path archive;              // once that is on this machine
    std::optional<StoreEntry> entry;
};
using Pieces = std::vector<Piece*>;

std::string label_of(const CudaComponent& part) {
    return part.id.title() + " " + part.version.str();
}

std::string label_of(const Pieces& pieces) {
    Strings titles;
    for (const Piece* piece : pieces) add_once(titles, label_of(piece->part));
    return join_words(titles);
}

std::string digest_of(const Piece* piece) { return piece->file.value().sha256; }

// One archive can serve two components.
Pieces distinct_of(const Pieces& pieces) {
    Pieces distinct;
    for (Piece* piece : pieces) {
        if (std::ranges::count(distinct, digest_of(piece), digest_of) == 0)
            distinct.push_back(piece);
    }
    return distinct;
}

class Fetcher {
public:
    Fetcher(const Job& job, Artifacts locked)
        : m_job(job), m_locked(std::move(locked)), m_store(job.home()) {
        for (const auto& part : job.stack().components) {
            if (!part.candidate) throw Error("no-source", "no source has " + label_of(part));
            for (const auto& package : part.candidate->packages) {
                Piece& piece =
                    m_pieces.emplace_back(Piece{part, *part.candidate, package, {}, {}, {}});
                piece.file = expected_file(piece);
                look_without_network(piece);
            }
        }
    }

    std::vector<StoreEntry> run(const fs::path& pip_python) {
        for (const auto& part : m_job.stack().components) {
            const bool by_client = part.via == SourceId::conda || part.via == SourceId::pip;
            // All that one server gives is fetched together.
            const Pieces pieces = select([&](const Piece& piece) {
                return piece.archive.empty() &&
                       (by_client ? &piece.part == &part : piece.part.via == part.via);
            });
            if (pieces.empty()) continue;
            try {
                if (by_client) require_network(m_job.context, label_of(part));
                if (part.via == SourceId::conda) fetch_with_conda(pieces);
                if (part.via == SourceId::pip) {
                    fetch_with_pip(pieces, is_file(pip_python) ? pip_python : client_python(m_job));
                    // At once: only the store tells a later run which wheels these were.
                    take_in(pieces);
                }
                if (!by_client) fetch_directly(pieces);
            } catch (const SourceFailure& failure) {
                throw ComponentUnavailable(failure, pieces[0]->part);
            }
        }
        take_in(select([](const Piece&) { return true; }));
        std::vector<StoreEntry> entries;
        for (auto& piece : m_pieces) {
            StoreEntry& entry = entries.emplace_back(std::move(piece.entry.value()));
            // One archive can serve two components, and come under several names.
            entry.artifact = piece.file.value();
        }
        return entries;
    }

private:
    // Of those that are not done.
    template <typename Predicate>
    Pieces select(const Predicate& passes) {
        Pieces pieces;
        for (auto& piece : m_pieces) {
            if (!piece.entry && passes(piece)) pieces.push_back(&piece);
        }
        return pieces;
    }

    [[nodiscard]] std::optional<Artifact> expected_file(const Piece& piece) const {
        const Package& package = piece.package;
        if (!piece.candidate.uses_client()) {
            Artifact file{piece.part.id,   piece.candidate.source,      package.name,
                          package.version, lockable_name(package.file), package.sha256};
            require_locked_digest(m_locked, file);
            return file;
        }
        const auto found = std::ranges::find_if(m_locked, [&](const Artifact& file) {
            return file.component == piece.part.id && file.name == package.name &&
                   file.version == package.version && file.source == piece.candidate.source;
        });
        return found == m_locked.end() ? std::nullopt : std::optional(*found);
    }

    void look_without_network(Piece& piece) const {
        if (m_job.purpose == Purpose::bundle) {
            const fs::path kept = piece.file ? m_job.bundle_files / piece.file->file : fs::path();
            if (piece.file && is_file(kept) && sha256_of_file(kept) == piece.file->sha256)
                piece.archive = kept;
        } else if (m_job.purpose == Purpose::lock && piece.file) {
            piece.entry.emplace();
        } else {
            take_from_stores(piece);
        }
    }

    void take_from_stores(Piece& piece) const {
        for (const Home& home : {m_job.home(), home_for(Scope::system)}) {
            const Store store(home);
            const auto entry = store.find(
                piece.file ? piece.file->sha256
                           : store.digest_of(piece.candidate, piece.package, m_job.stack().arch));
            if (!entry || entry->artifact.name != piece.package.name ||
                (m_job.spec().static_libraries && !entry->has_static) ||
                !find_damage(*entry, Depth::quick).empty())
                continue;
            piece.entry = home.root == m_job.home().root ? *entry : m_store.import(*entry);
            m_store.remember(piece.candidate, piece.package, m_job.stack().arch,
                             entry->artifact.sha256);
            if (!piece.file) piece.file.emplace(entry->artifact).component = piece.part.id;
            return;
        }
    }

    void fetch_directly(Pieces pieces) const {
        const Origin via = pieces[0]->part.via;
        for (Piece* piece : pieces) {
            if (!piece->file)
                throw ComponentUnavailable(
                    Error("not-found",
                          fmt::format("the lock names no file of {} to ask a mirror for",
                                      piece->package.name)),
                    piece->part);
            if (is_folder(piece->package.url)) piece->archive = piece->package.url;
        }
        std::erase_if(pieces, [](const Piece* piece) { return !piece->archive.empty(); });
        const Pieces all = std::exchange(pieces, distinct_of(pieces));
        // A lock has no sizes, and the largest file should start first.
        std::ranges::stable_sort(pieces, std::ranges::greater(), [](const Piece* piece) {
            return piece->candidate.bytes / piece->candidate.packages.size();
        });
        std::vector<Package> files;
        for (const Piece* piece : pieces)
            files.push_back(piece->candidate.uses_client() ? package_of(piece->file.value())
                                                           : piece->package);
        try {
            std::atomic<std::uint64_t> unpacked = 0;
            const auto paths = gather(m_job.context, via, files, label_of(all),
                                      [&](std::size_t index, const fs::path& path) {
                                          pieces[index]->archive = path;
                                          take_in(*pieces[index], unpacked);
                                      });
            for (Piece* piece : all) {
                const auto twin = std::ranges::find(pieces, digest_of(piece), digest_of);
                piece->archive = paths[static_cast<std::size_t>(twin - pieces.begin())];
                piece->entry = (*twin)->entry;
            }
        } catch (const DownloadFailure& failure) {
            const auto index =
                std::ranges::find(files, failure.file_name, &Package::file) - files.begin();
            const CudaComponent& part =
                pieces.at(static_cast<std::size_t>(index) % files.size())->part;
            const std::string by_hand = via.is_mirror()
                                            ? "Check the mirror's user and password, in its URL or "
                                              "in ~/.netrc. Or do without it: " +
                                                  part.by_hand
                                            : part.by_hand;
            throw ComponentUnavailable(
                Error(failure.id(), failure.what(),
                      failure.id() == "login-needed" ? by_hand : failure.fix()),
                part, failure.is_of_server());
        }
    }

    [[nodiscard]] ProgressStep download_step(const Pieces& pieces) const {
        const Candidate& candidate = pieces[0]->candidate;
        return {m_job.progress(),
                fmt::format("Downloading {} with {}", label_of(pieces), name_of(candidate.source)),
                pieces.size() == candidate.packages.size() ? candidate.bytes : 0};
    }

    // Null when the client brought something else.
    Piece* adopt(const Pieces& pieces, Artifact file) const {
        const auto found = std::ranges::find(
            pieces, file.name, [](const Piece* piece) { return piece->package.name; });
        if (found == pieces.end()) return nullptr;
        file.component = (*found)->part.id;
        require_locked_digest(m_locked, file);
        (*found)->file = std::move(file);
        return *found;
    }

    void fetch_with_conda(const Pieces& pieces) const {
        const Conda conda = conda_for(m_job);
        Strings specs = pieces[0]->candidate.solve_with;
        Strings names;
        for (const Piece* piece : pieces) {
            specs.push_back(piece->file ? exact_conda_spec(*piece->file)
                                        : piece->package.name + "==" + piece->package.version);
            names.push_back(piece->package.name);
        }
        std::vector<CondaPackage> packages;
        {
            const ProgressStep step = download_step(pieces);
            packages = conda.fetch(specs, names, "conda cannot fetch " + label_of(pieces));
        }
        const ProgressStep step(m_job.progress(), "Storing " + label_of(pieces));
        for (const auto& [file, folder, archive] : packages) {
            // Out of the client's cache first, so that a refused package is fetched anew next time.
            const ScratchFolder taken(m_job.home().scratch() / "taken");
            fs::rename(folder, taken.path() / "files");
            if (is_file(archive)) fs::rename(archive, taken.path() / "archive");
            Piece* piece = adopt(pieces, file);
            if (piece == nullptr) continue;
            if (m_job.purpose == Purpose::bundle && !is_file(taken.path() / "archive"))
                throw_only_unpacked(file);
            m_job.keep(taken.path() / "archive", file);
            piece->entry = m_job.purpose == Purpose::bundle
                               ? StoreEntry()
                               : store(*piece, taken.path() / "files", true);
            m_job.progress().advance(0);
        }
    }

    void fetch_with_pip(const Pieces& pieces, const fs::path& python) const {
        const ScratchFolder wheels(m_job.home().scratch() / "wheels");
        const ProgressStep step = download_step(pieces);
        Strings arguments{"--no-deps", "--only-binary", ":all:"};
        append(arguments, pieces[0]->candidate.solve_with);
        for (const Piece* piece : pieces)
            arguments.push_back(piece->package.name + "==" + piece->package.version);
        const ProcessResult outcome = Pip(m_job.context, python).download(arguments, wheels.path());
        if (!outcome.ok()) throw SourceFailure("pip cannot fetch " + label_of(pieces), outcome.err);
        for (const auto& wheel : list_folder(wheels.path())) {
            const Package package = package_of_file(wheel.filename().string()).value_or(Package());
            const Artifact file{{},
                                SourceId::pip,
                                package.name,
                                package.version,
                                wheel.filename().string(),
                                sha256_of_file(wheel)};
            Piece* piece = adopt(pieces, file);
            if (piece == nullptr) continue;
            piece->archive = download_path(m_job.home(), package_of(file));
            fs::create_directories(piece->archive.parent_path());
            fs::rename(wheel, piece->archive);
        }
        for (const Piece* piece : pieces) {
            if (piece->archive.empty())
                throw SourceFailure("pip saved no wheel of " + piece->package.name, "");
        }
    }

    [[nodiscard]] StoreEntry store(const Piece& piece, const fs::path& folder, bool has_static,
                                   const Digests& digests = {}) const {
        StoreEntry entry = m_store.add(piece.file.value(), folder, has_static, digests);
        m_store.remember(piece.candidate, piece.package, m_job.stack().arch, entry.artifact.sha256);
        return entry;
    }

    // Into the store, or into the bundle.
    void take_in(const Pieces& pieces) const {
        if (pieces.empty()) return;
        std::uint64_t total = 0;
        Pieces distinct = distinct_of(pieces);
        for (const Piece* piece : distinct)
            total += file_facts(piece->archive).value_or(FileFacts()).size;
        std::ranges::stable_sort(distinct, std::ranges::greater(), [](const Piece* piece) {
            return file_facts(piece->archive).value_or(FileFacts()).size;
        });
        const ProgressStep step(
            m_job.progress(),
            (m_job.purpose == Purpose::bundle ? "Packing " : "Unpacking ") + label_of(pieces),
            total);
        std::atomic<std::uint64_t> done = 0;
        run_in_parallel(
            distinct.size(), std::min(std::thread::hardware_concurrency(), k_most_unpackers),
            [&](std::size_t i) { take_in(*distinct[i], done); },
            [&] { m_job.progress().advance(done); });
        for (Piece* piece : pieces)
            piece->entry = (*std::ranges::find(distinct, digest_of(piece), digest_of))->entry;
    }

    void take_in(Piece& piece, std::atomic<std::uint64_t>& done) const {
        const Artifact& file = piece.file.value();
        if (m_job.purpose == Purpose::bundle) {
            m_job.keep(piece.archive, file);
            piece.entry.emplace();
        } else {
            const bool with_static = m_job.spec().static_libraries;
            const ScratchFolder unpacked(m_job.home().scratch() / ("unpacked-" + file.sha256));
            const Digests digests =
                unpack(piece.archive, unpacked.path(),
                       {[&](const std::string& member) {
                            return is_worth_storing(file.component, member, with_static);
                        },
                        [&](std::size_t bytes) { done += bytes; }});
            piece.entry = store(piece, unpacked.path(), with_static, digests);
        }
        discard_download(m_job.home(), piece.archive);
    }

    const Job& m_job;
    Artifacts m_locked;
    Store m_store;
    std::vector<Piece> m_pieces;
};

// A file locked beside another toolkit may be a build for that toolkit.
bool lock_applies(const Lock& lock, const Stack& stack) {
    const CudaComponent* cuda = stack.component(Component::cuda);
    return lock.arch == stack.arch && cuda != nullptr && lock.stack.contains(Component::cuda) &&
           lock.stack.at(Component::cuda) == cuda->version.str();
}

}  // namespace

std::vector<StoreEntry> fetch_parts(const Job& job, const std::optional<Lock>& lock,
                                    const fs::path& pip_python) {
    return Fetcher(job, lock && lock_applies(*lock, job.stack()) ? lock->files : Artifacts())
        .run(pip_python);
}

}  // namespace cudaprov
