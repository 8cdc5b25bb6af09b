#include "sources/wheel_fetcher.hpp"

#include <atomic>
#include <mutex>

#include "base/parallel.hpp"
#include "os/file_contents.hpp"
#include "os/process_info.hpp"
#include "plan/lock_policy.hpp"
#include "sources/pip_failure.hpp"
#include "store/wheels.hpp"

namespace cudaprov {
namespace {

// Most wheels wait for the network or the disk, and the few large ones for a core.
// On Windows each file is costly, and more clients than cores delay the wheel that has the most.
std::size_t most_clients() {
    constexpr unsigned k_most = 10;
    return k_on_windows ? std::clamp(usable_cores(), 2U, k_most) : k_most;
}

bool is_frameworks_wheel(const Artifact& file, const Stack& stack) {
    return std::ranges::any_of(stack.frameworks, [&](const FrameworkComponent& one) {
        return one.wheel.name == file.name;
    });
}

// Starting a uv is costly on Windows. NVIDIA's wheels are few and large, and share a file.
bool comes_with_others(const Artifact& file) {
    return k_on_windows && !file.name.starts_with("nvidia-");
}

std::string place_in(const WheelOrder& order, const Artifact& file) {
    return order.places.contains(file.file) ? order.places.at(file.file) : "";
}

// A lock has no sizes. The largest should start first, and those have compiled code.
Artifacts likely_largest_first(Artifacts files, const Stack& stack) {
    std::ranges::stable_sort(files, {}, [&](const Artifact& file) {
        if (is_frameworks_wheel(file, stack)) return 0;
        if (file.file.ends_with("-any.whl")) return 3;
        return file.name.starts_with("nvidia-") ? 1 : 2;
    });
    return files;
}

// Calls `work` for each file until one fails, and shows the files and bytes that have come.
void for_each_download(PythonClients& clients, const std::string& label, const Artifacts& files,
                       const std::function<void(std::size_t, std::atomic<ProcessId>&)>& work) {
    Progress& progress = clients.context().progress;
    const ProgressStep step(progress, label);
    std::vector<std::atomic<ProcessId>> running(files.size());
    std::vector<std::uint64_t> written(files.size());
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> has_failed = false;
    const auto fetch_one = [&](std::size_t index) {
        if (has_failed) return;
        try {
            work(index, running[index]);
        } catch (...) {
            has_failed = true;
            throw;
        }
        running[index] = 0;
        ++done;
    };
    run_in_parallel(files.size(), most_clients(), fetch_one, [&] {
        std::uint64_t bytes = 0;
        for (std::size_t i = 0; i < files.size(); ++i) {
            if (const ProcessId pid = running[i]; pid != 0)
                written[i] = std::max(written[i], bytes_written_by(pid));
            bytes += written[i];
        }
        progress.advance(bytes, done, files.size());
    });
}

}  // namespace

FileNotFetched::FileNotFetched(Artifact its_file, ProcessResult pips_outcome)
    : SourceFailure(pip_failure("pip cannot fetch " + its_file.file, pips_outcome)),
      file(std::move(its_file)),
      outcome(std::move(pips_outcome)) {}

fs::path fetch_archive(PythonClients& clients, const WheelOrder& order, const Artifact& file,
                       const fs::path& folder) {
    const ClientContext& context = clients.context();
    std::string place = place_in(order, file);
    const auto own = ScratchFolder::adopt(create_private_folder(context.home.scratch(), "pip-"));
    const auto download = [&](const Pip& pip, const fs::path& work, const char* kind) {
        Strings arguments{"--no-deps", "--require-hashes", "--requirement",
                          (work / "wanted.txt").string()};
        append(arguments,
               file == clients.uv_wheel() ? options_for_uv_wheel() : Strings{kind, file.name});
        ProcessResult outcome = pip.download(arguments, work);
        if (outcome.ok() && is_file(work / file.file)) return work / file.file;
        require_pinned_digests({file}, outcome);
        throw FileNotFetched(file, std::move(outcome));
    };
    if (file.is_wheel()) {
        write_file(own.path() / "wanted.txt", hashed_line(file, place));
        link_or_copy(download(clients.pip_for_wheels(order.purpose), own.path(), "--only-binary"),
                     folder / file.file);
        return folder / file.file;
    }
    // pip runs a source package's code to read it, once it has checked the digest.
    Builder& builder = clients.builder();
    if (const fs::path path = path_of_file_url(place); !path.empty())
        place = file_url(builder.readable(path).string());
    const Pip pip(context, builder, clients.settings(order.purpose).for_pinned_files());
    fs::path taken =
        builder.take(download(pip, builder.new_folder({{"wanted.txt", hashed_line(file, place)}}),
                              "--no-binary"),
                     folder);
    Artifact served = file;
    served.sha256 = sha256_of_file(taken);
    require_locked_digest({file}, served);
    return taken;
}

void fetch_archives(PythonClients& clients, const WheelOrder& order, const fs::path& folder) {
    if (order.files.empty()) return;
    Artifacts wheels = likely_largest_first(order.files, clients.plan().stack);
    std::erase_if(wheels, std::not_fn(&Artifact::is_wheel));
    const std::string label = fmt::format("Downloading {} with pip", order.title);
    std::ignore = clients.settings(order.purpose);
    for_each_download(clients, label, wheels,
                      [&](std::size_t index, std::atomic<ProcessId>& /*pid*/) {
                          fetch_archive(clients, order, wheels[index], folder);
                      });
    for (const auto& file : order.files) {
        if (file.is_wheel()) continue;
        const ProgressStep step(clients.context().progress,
                                fmt::format("Downloading {} with pip", file.file));
        fetch_archive(clients, order, file, folder);
    }
}

std::vector<StoreEntry> fetch_wheels(PythonClients& clients, const WheelOrder& order) {
    if (order.files.empty()) return {};
    const Home& home = clients.context().home;
    const auto uv = clients.uv(order.purpose);
    std::ignore = clients.settings(order.purpose);
    const Artifacts files = likely_largest_first(order.files, clients.plan().stack);
    // What uv unpacks in its cache is linked from there into the store, and the cache then goes.
    const auto work = ScratchFolder::adopt(create_private_folder(home.scratch(), "wheels-"));
    std::vector<StoreEntry> entries(files.size());
    std::once_flag prepared;
    // Deleting a framework's thousands of files from it should not wait for the last download.
    const auto has_own_cache = [&](const Artifact& file) {
        return files.size() == 1 || is_frameworks_wheel(file, clients.plan().stack);
    };
    std::atomic sharers = std::ranges::count_if(files, std::not_fn(has_own_cache));
    const fs::path together = work.path() / "together";
    const auto prepare = [&](const fs::path& cache,
                             const std::function<void(ProcessId)>& on_start) {
        std::string lines;
        for (const auto& file : files) {
            if (!has_own_cache(file) && comes_with_others(file))
                lines += hashed_line(file, place_in(order, file));
        }
        if (lines.empty()) return uv->prepare(cache);
        uv->fetch_together(lines, together, cache, on_start);
    };
    const auto fetch_one = [&](std::size_t index, std::atomic<ProcessId>& pid) {
        const Artifact& file = files[index];
        const ScratchFolder own(work.path() / std::to_string(index));
        const bool shares = !has_own_cache(file);
        const fs::path cache = (shares ? work.path() : own.path()) / "cache";
        const auto on_start = [&](ProcessId started) { pid = started; };
        if (uv && shares) std::call_once(prepared, prepare, cache, on_start);
        const bool came_early = shares && is_folder(together / file.name);
        const fs::path folder = came_early ? together / file.name : own.path() / "files";
        const bool has_come =
            came_early ||
            (uv && uv->fetch(hashed_line(file, place_in(order, file)), folder, cache, on_start));
        const auto cleared = in_background([&] {
            if (!shares || --sharers == 0) remove_tree(cache);
        });
        entries[index] =
            has_come ? Store(home).add({file, {}, folder, true, true})
                     : store_wheel(home, file, fetch_archive(clients, order, file, own.path()));
        cleared.wait();
    };
    for_each_download(clients,
                      fmt::format("Downloading {} with {}", order.title, uv ? "uv" : "pip"), files,
                      fetch_one);
    return entries;
}

}  // namespace cudaprov
