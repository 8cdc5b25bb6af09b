#pragma once

#include "doctor/examination.hpp"

namespace cudaprov {

// Finds the copy of each CUDA library that the loader would pick, and reports problems with it.
class LibraryExam {
public:
    LibraryExam(const ExamRequest& request, Examination& exam);

    // Looks up a library and its dependencies. `facts` describe the program that needs it. Returns
    // null when the loader finds no copy. The result is valid until the next call.
    const LibraryCopy* require(const std::string& name, const RunPaths& paths, const Facts& facts);

    // For a library that the examined Python, if there is one, loads by its name alone.
    [[nodiscard]] RunPaths by_name() const {
        return {.early = {}, .late = {}, .dll_order = m_by_name};
    }

    // Lists every other CUDA library that the loader can find, and checks their sonames.
    void list_remaining();

private:
    void add_environment_folders(const PythonEnvironment& python);
    [[nodiscard]] bool is_in_environment(const fs::path& path) const;
    // cuDNN opens its parts, such as libcudnn_ops, by itself, so its run paths apply to them.
    [[nodiscard]] RunPaths paths_for(const std::string& name) const;
    void report_not_found(const LibraryLookup& lookup, Facts facts);
    void check_soname(const LibraryLookup& lookup, const Facts& facts, Severity severity);
    void check_shadowing(const LibraryLookup& lookup, Facts facts);

    const Manifest& m_manifest;
    Examination& m_exam;
    LoaderSearch m_search;
    DllOrder m_by_name;
    std::vector<fs::path> m_environment_roots;  // the Python environment's folders
    std::string m_environment_name;             // set when cudaprov made that environment
};

}  // namespace cudaprov
