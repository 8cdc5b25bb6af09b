#include "project/history.hpp"

#include "os/process.hpp"

namespace cudaprov {
namespace {

class Git {
public:
    explicit Git(const fs::path& folder)
        : m_program(find_trusted_program("git", search_folders(variable("PATH")))),
          m_folder(real_path(folder)) {}

    [[nodiscard]] bool is_installed() const { return m_program.has_value(); }

    // A repository's settings can name programs, and a partial clone would fetch what it lacks.
    [[nodiscard]] ProcessResult run(const Strings& arguments) const {
        Command command{{m_program.value().string(), "--no-pager", "-c", "core.fsmonitor=false",
                         "-c", "log.showSignature=false", "-c", "log.follow=false"},
                        current_variables(),
                        m_folder,
                        std::chrono::seconds(20)};
        append(command.arguments, arguments);
        for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_LITERAL_PATHSPECS"})
            command.variables.erase(name);
        command.variables["GIT_ALLOW_PROTOCOL"] = "none";
        command.variables["GIT_NO_LAZY_FETCH"] = "1";
        return run_command(command);
    }

private:
    std::optional<fs::path> m_program;
    fs::path m_folder;
};

// Code is tested when it lands. A commit that is far later than its writing was rewritten or
// imported.
std::int64_t time_of_change(const std::string& written, const std::string& committed) {
    constexpr std::chrono::seconds k_longest_review = std::chrono::days(90);
    const std::int64_t first = std::strtoll(written.c_str(), nullptr, 10);
    const std::int64_t last = std::strtoll(committed.c_str(), nullptr, 10);
    return last - first > k_longest_review.count() ? first : std::max(first, last);
}

std::optional<ProjectDate> date_in_history(const Git& git, const Project& project) {
    Strings arguments{
        "log",  "--max-count=20", "--format=%h %at %ct %P", "--",           "*.py", "*.pyx",
        "*.cu", "*.cpp",          ":(exclude)docs",         ":(exclude)doc"};
    if (project.code.is_in_notebooks) arguments.emplace_back("*.ipynb");
    const fs::path folder = real_path(project.folder);
    for (const auto& file : project.files) {
        if (is_within(real_path(file), folder))
            arguments.push_back(":(literal)" +
                                real_path(file).lexically_relative(folder).generic_string());
    }
    Strings newest;
    std::int64_t latest = 0;
    for (const auto& line : split(git.run(arguments).out, "\n")) {
        const Strings words = split(line, " ");
        const std::int64_t time = words.size() < 3 ? 0 : time_of_change(words[1], words[2]);
        if (time <= latest) continue;
        latest = time;
        newest = words;
    }
    if (newest.empty()) return std::nullopt;
    const bool is_first = newest.size() == 3;
    if (is_first && trim(git.run({"rev-parse", "--is-shallow-repository"}).out) == "true")
        return ProjectDate{date_of(latest), "the oldest commit of this shallow clone",
                           "The code may be older. For a better date, run `git fetch --unshallow`, "
                           "and init again with --force"};
    return ProjectDate{
        date_of(latest),
        fmt::format("the last commit to the code or its dependency files ({})", newest[0])};
}

}  // namespace

std::optional<ProjectDate> date_of_project(const Project& project) {
    if (project.is_empty()) return std::nullopt;
    const Git git(project.folder);
    if (auto date = git.is_installed() ? date_in_history(git, project) : std::nullopt) return date;
    std::int64_t latest = project.code.newest_change;
    for (const auto& file : project.files)
        latest = std::max(latest, file_facts(file).value_or(FileFacts()).modified);
    // Some archives give every file the first day that their format knows.
    if (date_of(latest) < parse_date("2000-01-01")) return std::nullopt;
    const bool has_history = path_taken(project.folder / ".git");
    return ProjectDate{date_of(latest),
                       "the last change to the files of the code or its dependencies",
                       fmt::format("{}, and a copy may be newer than its code",
                                   !has_history          ? "There is no git history"
                                   : !git.is_installed() ? "git is not installed"
                                                         : "git shows no commit of them")};
}

}  // namespace cudaprov
