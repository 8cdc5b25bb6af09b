#include "doctor/library_exam.hpp"

#include "doctor/library_name.hpp"
#include "model/platform.hpp"
#include "resolve/fitness.hpp"
#include "store/environment.hpp"

namespace cudaprov {
namespace {

// True for a soname such as libcudnn.so.8, and false for a file name such as libcudnn.so.8.9.7.
bool is_known_soname(const Manifest& manifest, const std::string& name) {
    const LibraryName parsed(name);
    if (parsed.component(manifest)) return parsed.version.size() == 1;
    const auto toolkits = toolkits_with(manifest, {name});
    return toolkits && !toolkits->empty();
}

std::vector<fs::path> toolkit_folders_of_windows() {
    const fs::path programs = variable("ProgramW6432");
    auto toolkits = list_if_permitted(programs / "NVIDIA GPU Computing Toolkit" / "CUDA");
    append(toolkits, list_if_permitted(programs / "NVIDIA" / "CUDNN"));
    // TensorFlow's instructions had cuDNN unpacked there.
    toolkits.emplace_back(variable("SystemDrive") + R"(\tools\cuda)");
    if (const fs::path named = variable("CUDA_PATH"); named.is_absolute())
        toolkits.push_back(named);
    std::vector<fs::path> folders;
    for (const auto& toolkit : toolkits) {
        append(folders, {toolkit / "bin", toolkit / "extras" / "CUPTI" / "lib64",
                         toolkit / "extras" / "CUPTI" / "libx64"});
        // CUDA 13 has bin\x64, and cuDNN 9 a folder for each CUDA.
        for (const auto& inner : list_if_permitted(toolkit / "bin")) {
            if (is_folder(inner)) append(folders, {inner, inner / "x64"});
        }
    }
    return folders;
}

std::vector<fs::path> toolkit_folders() {
    if (k_on_windows) return toolkit_folders_of_windows();
    std::vector<fs::path> folders;
    for (const char* parent : {"/usr/local", "/opt", "/usr/lib"}) {
        for (const auto& toolkit : list_if_permitted(parent)) {
            const std::string name = lower(toolkit.filename().string());
            if (!name.starts_with("cud") && !name.starts_with("tensorrt")) continue;
            for (const char* subfolder : {"lib64", "lib", "extras/CUPTI/lib64"})
                folders.push_back(toolkit / subfolder);
        }
    }
    return folders;
}

// `cudaprov run` changes the Python too, so one with a Python must have the same frameworks.
std::string environment_with(const std::string& library,
                             const std::optional<PythonEnvironment>& python) try {
    for (const auto& home : visible_homes()) {
        for (const auto& name : environment_names(home)) {
            const auto generation = read_generation(follow_pointer(home.current(name)));
            if (!generation || !is_file(generation->libraries() / library)) continue;
            const auto is_there = [&](const FrameworkFiles& framework) {
                return has(generation->frameworks(), framework.id);
            };
            if (!python || !generation->has_python() ||
                std::ranges::all_of(python->frameworks, is_there))
                return name;
        }
    }
    return {};
} catch (const Error&) {
    return {};
}

}  // namespace

LibraryExam::LibraryExam(const ExamRequest& request, Examination& exam)
    : m_manifest(request.manifest), m_exam(exam), m_search(request.prober.variables) {
    if (exam.python) add_environment_folders(*exam.python);
    if (exam.python && k_on_windows)
        m_by_name = PythonDlls(exam.python->executable, request.prober.variables).by_name();
    for (const auto& folder : toolkit_folders()) m_search.add_folder(folder);
}

void LibraryExam::add_environment_folders(const PythonEnvironment& python) {
    const bool preloads = std::ranges::any_of(python.frameworks, [](const FrameworkFiles& files) {
        return files.id.has_trait(Trait::preloads_wheels);
    });
    for (const auto& package : python.packages) {
        const fs::path site = real_path(package.metadata.parent_path());
        if (has(m_environment_roots, site)) continue;
        m_environment_roots.push_back(site);
        for (const auto& wheel : list_if_permitted(site / "nvidia")) {
            for (const auto& folder : wheel_library_folders(wheel))
                m_search.add_folder(folder, preloads ? "the framework's own search" : "");
        }
        for (const auto& framework : python.frameworks) {
            for (const auto& folder : framework.id.info().library_folders)
                m_search.add_folder(site / folder);
        }
        m_search.add_folder(site / "tensorrt_libs");
    }
    const fs::path prefix = real_path(python.prefix);
    if (is_folder(prefix / "conda-meta")) {
        m_environment_roots.push_back(prefix);
        m_search.add_folder(conda_library_folder(prefix));
    }
    if (is_complete(prefix.parent_path())) {
        m_environment_roots.push_back(prefix.parent_path());
        m_search.add_folder(prefix.parent_path() / "cuda" / k_platform.cuda_library_folder);
        m_environment_name = prefix.parent_path().parent_path().filename().string();
    }
}

bool LibraryExam::is_in_environment(const fs::path& path) const {
    return std::ranges::any_of(m_environment_roots, [&](const fs::path& root) {
        return !is_on_network(path) && is_within(real_path(path), root);
    });
}

const LibraryCopy* LibraryExam::require(const std::string& name, const RunPaths& paths,
                                        const Facts& facts) {
    auto& lookups = m_exam.libraries;
    // The loader loads a library only once, so the first lookup decides.
    if (const auto known = std::ranges::find(lookups, name, &LibraryLookup::name);
        known != lookups.end())
        return known->picked();
    const std::size_t index = lookups.size();
    const LibraryLookup lookup = lookups.emplace_back(m_search.find(name, paths));
    if (is_driver_soname(name)) return lookups[index].picked();
    const LibraryCopy* picked = lookup.picked();
    if (picked == nullptr) {
        Facts more = facts;
        if (!paths.dll_order.empty() && ignores_path(paths.dll_order)) more["ignores_path"];
        report_not_found(lookup, more);
        return nullptr;
    }
    check_soname(lookup, facts, Severity::fault);
    check_shadowing(lookup, facts);
    for (const auto& next : libraries_linked_by(picked->path)) {
        if (is_cuda_soname(m_manifest, next)) require(next, paths.then(picked->path), facts);
    }
    return lookups[index].picked();
}

RunPaths LibraryExam::paths_for(const std::string& name) const {
    const LibraryName part(name);
    if (!part.stem.starts_with("cudnn_")) return by_name();
    for (const auto& lookup : m_exam.libraries) {
        const LibraryName other(lookup.name);
        if (lookup.picked() != nullptr && other.stem == "cudnn" && other.version == part.version)
            return by_name().then(lookup.picked()->path);
    }
    return by_name();
}

void LibraryExam::list_remaining() {
    Strings names = m_search.reachable_names();
    if (k_on_windows) names.emplace_back(k_platform.driver_library);
    for (const auto& name : names) {
        if ((name != k_platform.driver_library && !is_known_soname(m_manifest, name)) ||
            std::ranges::count(m_exam.libraries, name, &LibraryLookup::name) > 0)
            continue;
        LibraryLookup lookup = m_search.find(name, paths_for(name));
        if (lookup.picked() == nullptr) continue;
        // It is only a warning when the examined framework does not load this library.
        check_soname(lookup, {}, m_exam.python ? Severity::warning : Severity::fault);
        m_exam.libraries.push_back(std::move(lookup));
    }
}

void LibraryExam::report_not_found(const LibraryLookup& lookup, Facts facts) {
    const auto matching = std::ranges::find(lookup.copies, lookup.name, &LibraryCopy::soname);
    if (matching == lookup.copies.end()) {
        facts["holder"] = environment_with(lookup.name, m_exam.python);
        m_exam.add({{"library-missing"},
                    "no copy of " + lookup.name + " was found",
                    facts,
                    Severity::fault,
                    {lookup.name}});
        return;
    }
    facts["folder"] = matching->path.parent_path().string();
    if (is_in_environment(matching->path)) facts["own_environment"] = m_environment_name;
    m_exam.add({{"library-not-on-path"},
                matching->path.string() + " is not on the library search path",
                facts,
                Severity::fault,
                {lookup.name}});
}

void LibraryExam::check_soname(const LibraryLookup& lookup, const Facts& facts, Severity severity) {
    const LibraryCopy& copy = *lookup.picked();
    if (copy.soname.empty() || copy.soname == lookup.name ||
        !is_known_soname(m_manifest, lookup.name))
        return;
    Clue clue{{"library-symlinked-wrong-version"},
              fmt::format("{} has the soname {}", copy.path.string(), copy.soname),
              facts,
              severity,
              {lookup.name}};
    clue.facts.insert({{"false_link", copy.path.string()}, {"real_soname", copy.soname}});
    m_exam.add(std::move(clue));
}

void LibraryExam::check_shadowing(const LibraryLookup& lookup, Facts facts) {
    const LibraryCopy& picked = *lookup.picked();
    const auto bundled = std::ranges::find_if(
        lookup.copies, [&](const LibraryCopy& copy) { return is_in_environment(copy.path); });
    if (bundled == lookup.copies.end() || is_in_environment(picked.path)) return;
    const bool by_variable = picked.via.starts_with("LD_") || picked.via == k_via_path;
    facts.insert({{"shadow", picked.path.string()},
                  {"shadowed", bundled->path.string()},
                  {"shadow_via", picked.via}});
    if (by_variable)
        facts["shadow_folder"] =
            (picked.via == "LD_PRELOAD" ? picked.path : picked.path.parent_path()).string();
    if (!by_variable) {
        facts["folder"] = bundled->path.parent_path().string();
        facts["own_environment"] = m_environment_name;
    }
    // It is a fault only if the other copy is too old, which a log shows.
    m_exam.add({{"library-shadowed"},
                fmt::format("{} comes before {}", picked.path.string(), bundled->path.string()),
                facts,
                Severity::warning,
                {lookup.name}});
}

}  // namespace cudaprov
