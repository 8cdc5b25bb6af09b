#include "doctor/watched_command.hpp"

#include <set>
#include <sstream>

#include "base/json.hpp"
#include "doctor/pattern.hpp"
#include "embedded/loaded_libraries_py.hpp"
#include "embedded/sitecustomize_py.hpp"
#include "model/framework_info.hpp"
#include "model/platform.hpp"
#include "os/file_access.hpp"
#include "verify/prober.hpp"

namespace cudaprov {
namespace {

fs::path make_private_folder() {
    const fs::path home = variable("CUDAPROV_HOME");
    return create_private_folder(can_write(home) ? home : fs::temp_directory_path(),
                                 "cudaprov-doctor-");
}

std::string locate(const std::string& program) {
    if (const auto found = find_typed_program(program, variable("PATH"))) return found->string();
    throw InputError("cannot-run", fmt::format("there is no program '{}' to run", program),
                     program.ends_with(".py") ? "Write `cudaprov doctor -- python " + program + "`."
                                              : "Check its name, its permissions and the PATH.");
}

std::vector<Node> read_events(const fs::path& file) {
    std::vector<Node> events;
    for (const auto& line : split(try_read_file(file, std::size_t{16} << 20).value_or(""), "\n")) {
        try {
            events.push_back(parse_json(line, file.string()));
        } catch (const InputError&) {
            // A process was killed while it was writing this line.
        }
    }
    return events;
}

// The program is the last Python process that exited with a framework imported. If none did, it is
// the last one to start, because a launcher starts first.
void apply_events(const std::vector<Node>& events, WatchedCommand& watched) {
    std::set<std::string> started;
    std::string program;
    bool has_framework = false;
    for (const auto& event : events) {
        const std::string& pid = event["pid"].text();
        if (event["python"]) started.insert(pid);
        if (event["framework"] ? started.contains(pid) : event["python"] && !has_framework)
            program = pid;
        has_framework = has_framework || (event["framework"] && started.contains(pid));
    }
    for (const auto& event : events) {
        if (event["pid"].text() != program) continue;
        if (event["python"]) {
            watched.python = event["python"].text();
            for (const char* name : {k_visible_devices, k_platform.loader_variable, "LD_PRELOAD"})
                watched.variables.erase(name);
            for (const auto& entry : event["variables"].entries())
                watched.variables[entry.key] = entry.text();
        }
        if (event["failed_load"]) watched.failed_load = event["failed_load"];
        if (event["place"]) watched.variables.erase(k_visible_devices);
        if (event["value"]) watched.variables[k_visible_devices] = event["value"].text();
    }
    // A launcher may have set it for the program.
    for (const auto& event : events) {
        if (event["place"] && watched.variables.contains(k_visible_devices) &&
            event["value"].text() == watched.variables.at(k_visible_devices))
            watched.setter = event["place"].text();
    }
}

// Searches the scripts on the command line for an assignment to CUDA_VISIBLE_DEVICES.
void find_written_setting(const Strings& arguments, WatchedCommand& watched) {
    const auto pattern = compile(
        {R"(^[^#]*\bCUDA_VISIBLE_DEVICES['"]?\]?\s*[=,]\s*(?:['"]([^'"$]*)['"]|([\w,-]*)(?:[\s;]|$)))",
         {}});
    const auto known = watched.variables.find(k_visible_devices);
    for (const auto& argument : arguments) {
        const std::string text =
            is_file(argument) ? try_read_file(argument, 1 << 20).value_or("") : "";
        std::istringstream lines(has(text, '\0') ? "" : text);
        int number = 1;
        for (std::string line, quoted, bare; std::getline(lines, line); ++number) {
            if (!RE2::PartialMatch(line, *pattern, &quoted, &bare)) continue;
            const bool reported = !watched.python.empty();
            if (reported && (known == watched.variables.end() || known->second != quoted + bare))
                continue;
            watched.setter = fmt::format("{}:{}", argument, number);
            if (!reported) watched.written_value = quoted + bare;
        }
    }
}

}  // namespace

WatchedCommand watch_command(Strings arguments,
                             const std::function<void(int, std::string_view)>& on_output) {
    arguments[0] = locate(arguments[0]);
    const ScratchFolder folder = ScratchFolder::adopt(make_private_folder());
    write_file(folder.path() / "sitecustomize.py", embedded::sitecustomize_py());
    write_file(folder.path() / "loaded_libraries.py", embedded::loaded_libraries_py());
    Strings modules;
    for (const auto& info : builtin_frameworks()) modules.push_back(info->module);
    write_file(folder.path() / "framework-modules", join(modules, "\n"));

    WatchedCommand watched{{}, current_variables(), {}, {}, {}};
    watched.program = arguments[0];
    Command command{arguments};
    std::string& path = command.variables["PYTHONPATH"];
    path = folder.path().string() + (path.empty() ? "" : k_platform.list_separator + path);
    // Python would otherwise buffer its output, because it writes to a pipe.
    command.variables.emplace("PYTHONUNBUFFERED", "1");
    watched.outcome = relay_command(command, on_output);

    apply_events(read_events(folder.path() / "events"), watched);
    if (watched.setter.empty()) find_written_setting(arguments, watched);
    return watched;
}

}  // namespace cudaprov
