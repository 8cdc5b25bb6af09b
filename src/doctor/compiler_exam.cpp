#include "doctor/compiler_exam.hpp"

#include "doctor/known_facts.hpp"

namespace cudaprov {
namespace {

std::vector<fs::path> path_folders(const Prober& prober) {
    return search_folders(fact(prober.variables, "PATH"));
}

std::string output_of(const Prober& prober, const Strings& arguments) {
    if (!may_run(arguments[0])) return {};
    return run_command({arguments, prober.variables, {}, prober.time_limit}).out;
}

// Parses the --version output of nvcc or ptxas:
// "Cuda compilation tools, release 12.5, V12.5.82".
Version release_of(const Prober& prober, const fs::path& program) {
    constexpr std::string_view k_prefix = "release ";
    const std::string text = output_of(prober, {program.string(), "--version"});
    const auto at = text.find(k_prefix);
    return at == std::string::npos ? Version() : leading_version(text.substr(at + k_prefix.size()));
}

std::optional<fs::path> find_nvcc(const Prober& prober) {
    auto folders = path_folders(prober);
    if (const fs::path home = fact(prober.variables, "CUDA_HOME"); !home.empty())
        folders.insert(folders.begin(), home / "bin");
    return find_program("nvcc", folders);
}

std::vector<fs::path> xla_roots(const Prober& prober, const FrameworkFiles& files) {
    constexpr std::string_view k_flag = "--xla_gpu_cuda_data_dir=";
    std::vector<fs::path> roots;
    const std::string flags = fact(prober.variables, "XLA_FLAGS");
    if (const auto at = flags.rfind(k_flag); at != std::string::npos) {
        const std::string rest = flags.substr(at + k_flag.size());
        if (const Strings words = split(rest, rest.starts_with('"') ? "\"" : " "); !words.empty())
            roots.emplace_back(words[0]);
    }
    append(roots, list_if_permitted(files.package.metadata.parent_path() / "nvidia"));
    for (const auto& folder : files.folders) roots.push_back(folder / "cuda");
    if (!k_on_windows) append(roots, {"/usr/local/cuda", "/opt/cuda"});
    roots.emplace_back(".");
    return roots;
}

bool has_libdevice(const fs::path& root) {
    return !list_if_permitted(root / "nvvm/libdevice").empty();
}

}  // namespace

void examine_xla_tools(const ExamRequest& request, const FrameworkFiles& files, const Facts& facts,
                       Examination& exam) {
    const auto warn = [&](const std::string& cause, const std::string& evidence, Facts more) {
        more.insert(facts.begin(), facts.end());
        exam.add({{cause}, evidence, more, Severity::warning});
    };
    const auto roots = xla_roots(request.prober, files);
    if (std::ranges::none_of(roots, has_libdevice)) {
        Facts found;
        for (const fs::path& root :
             {exam.python->prefix, exam.python->prefix / "../cuda", fs::path("/usr/lib/cuda")}) {
            if (has_libdevice(root)) found.emplace("libdevice_folder", real_path(root).string());
        }
        warn("libdevice-missing", "nvvm/libdevice is not in any folder that XLA searches", found);
    }
    std::vector<fs::path> folders;
    folders.reserve(roots.size());
    for (const auto& root : roots) folders.push_back(root / "bin");
    append(folders, path_folders(request.prober));
    const auto ptxas = find_program("ptxas", folders);
    if (!ptxas) return warn("ptxas-missing", "ptxas is not in XLA's folders or on the PATH", {});
    const CudaSeries* series = request.manifest.cuda_series(release_of(request.prober, *ptxas));
    if (series == nullptr) return;
    const std::string evidence =
        fmt::format("{} is from CUDA {}", ptxas->string(), series->version);
    for (const auto& gpu : exam.host.gpus) {
        Facts more = facts_of(gpu);
        more["ptxas"] = ptxas->string();
        if (gpu.capability > series->targets.front()) return warn("ptxas-too-old", evidence, more);
    }
    if (series->version.major() < leading_version(fact(facts, "cuda")).major())
        warn("ptxas-too-old", evidence, {{"ptxas", ptxas->string()}});
}

void examine_extension_toolkit(const ExamRequest& request, const Facts& facts, Examination& exam) {
    const auto nvcc = find_nvcc(request.prober);
    const Version cuda = leading_version(fact(facts, "cuda"));
    const Version release = nvcc ? release_of(request.prober, *nvcc) : Version();
    if (cuda.empty() || release.empty() || release.major() == cuda.major()) return;
    Clue clue{{"toolkit-version-mismatch"},
              fmt::format("{} is from CUDA {}", nvcc->string(), release),
              facts,
              Severity::warning};
    clue.facts["nvcc"] = release.str();
    exam.add(std::move(clue));
}

void examine_host_compiler(const ExamRequest& request, Examination& exam) {
    const Prober& prober = request.prober;
    const auto nvcc = find_nvcc(prober);
    const auto gcc = find_program("gcc", path_folders(prober));
    // Debian's nvcc is a wrapper script that selects its own gcc.
    if (k_on_windows || !nvcc || !gcc || prober.variables.contains("NVCC_CCBIN") ||
        prober.variables.contains("CUDAHOSTCXX") || *nvcc == "/usr/bin/nvcc")
        return;
    const CudaSeries* series = request.manifest.cuda_series(release_of(prober, *nvcc));
    const Version version = leading_version(output_of(prober, {gcc->string(), "-dumpversion"}));
    if (series == nullptr || series->newest_gcc.empty() ||
        version.major() <= series->newest_gcc.major())
        return;
    exam.add({{"host-compiler-unsupported"},
              fmt::format("{} is from CUDA {}, and {} is gcc {}", nvcc->string(), series->version,
                          gcc->string(), version),
              {{"newest_gcc", series->newest_gcc.str()}},
              Severity::warning});
}

}  // namespace cudaprov
