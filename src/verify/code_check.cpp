#include "verify/code_check.hpp"

#include "resolve/fitness.hpp"

namespace cudaprov {

Check check_gpu_code(const Generation& generation, const std::vector<Gpu>& gpus) {
    if (gpus.empty()) return check_gpu_code({}, {}, gpus);
    const auto frameworks =
        find_frameworks(generation.frameworks(), installed_packages(generation.venv()));
    std::vector<fs::path> libraries;
    for (const auto& soname : generation.sonames)
        libraries.push_back(generation.libraries() / soname);
    return check_gpu_code(frameworks, libraries, gpus);
}

Check check_gpu_code(const std::vector<FrameworkFiles>& frameworks,
                     const std::vector<fs::path>& libraries, const std::vector<Gpu>& gpus) {
    Check check{"gpu-code", Status::skip, "no GPU is listed or found", "not-applicable"};
    if (gpus.empty()) return check;
    std::vector<BinaryFacts> files;
    for (const auto& framework : frameworks) append(files, framework.gpu_code());
    for (const auto& library : libraries) {
        const std::string name = library_name_of(library.filename().string());
        if (name == "cublas" || name == "cudnn") append(files, survey_library(library));
    }
    std::erase_if(files, [](const BinaryFacts& file) { return file.targets.empty(); });
    check.detail = "the files have no GPU code to check";
    if (files.empty()) return check;
    for (auto& file : files) file.path = fs::path(file.path).filename().string();

    check = {check.id, Status::pass};
    Strings lines;
    for (const auto& gpu : gpus) {
        const GpuFit fit = fit_of(files, gpu);
        const std::string names = join_words(fit.unserved);
        std::string summary = "machine code in " + counted(files.size(), "file");
        if (!fit.usable) {
            summary = "no machine code in " + names;
            check.status = Status::fail;
            check.cause = fit.is_too_old ? "gpu-too-old" : "gpu-too-new";
            check.fix = "Apply the file again on this machine, or list this card under `gpus:`.";
        } else if (fit.support == GpuFit::Support::ptx) {
            summary = fmt::format("only PTX in {}, which the driver compiles at startup", names);
            if (check.status == Status::pass) check = {check.id, Status::warn, {}, "gpu-too-new"};
        }
        lines.push_back(describe(gpu) + ": " + summary);
    }
    check.detail = join(lines, "\n");
    return check;
}

}  // namespace cudaprov
