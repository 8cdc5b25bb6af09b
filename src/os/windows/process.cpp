#include "os/process.hpp"

#include <fmt/core.h>

#include <cerrno>

#include "os/interruption.hpp"
#include "os/process_tree.hpp"
#include "os/windows/child.hpp"

namespace cudaprov {
namespace {

constexpr DWORD k_poll_milliseconds = 20;

struct Pipe {
    Descriptor reader;
    Descriptor writer;

    Pipe() {
        // It is polled, so it has to hold what a program writes meanwhile.
        constexpr DWORD k_capacity = 1U << 20U;
        std::array<HANDLE, 2> ends{};
        if (::CreatePipe(ends.data(), &ends[1], nullptr, k_capacity) == 0)
            win32::throw_last_error("create", "a pipe");
        reader = win32::own(ends[0]);
        writer = win32::own(ends[1]);
    }

    // Reads a bounded amount, so that an endless writer cannot outlast a time limit.
    void drain(std::string& text) const {
        constexpr std::size_t k_most_kept = std::size_t{32} << 20;
        for (int round = 0; round < 32; ++round) {
            DWORD count = 0;
            ::PeekNamedPipe(win32::handle(reader), nullptr, 0, nullptr, &count, nullptr);
            if (count == 0) break;
            const std::size_t before = text.size();
            text.resize(before + count);
            ::ReadFile(win32::handle(reader), text.data() + before, count, &count, nullptr);
            text.resize(before + count);
        }
        if (text.size() > k_most_kept) text.erase(0, k_most_kept / 2);
    }
};

// The console sends Ctrl-C to every program in it. While this lives, this process outlasts that.
class CtrlCLeftToChild {
public:
    CtrlCLeftToChild() { ::SetConsoleCtrlHandler(ignore, TRUE); }
    CtrlCLeftToChild(const CtrlCLeftToChild&) = delete;
    CtrlCLeftToChild& operator=(const CtrlCLeftToChild&) = delete;
    ~CtrlCLeftToChild() { ::SetConsoleCtrlHandler(ignore, FALSE); }

private:
    static BOOL WINAPI ignore(DWORD event) {
        return static_cast<BOOL>(event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT);
    }
};

std::optional<fs::path> find_with_endings(const std::string& name,
                                          const std::vector<fs::path>& folders,
                                          const Strings& endings) {
    for (const auto& folder : folders) {
        for (const auto& ending : endings) {
            if (fs::path path = folder / (name + ending); is_file(path)) return path;
        }
    }
    return std::nullopt;
}

Strings program_endings() { return {".com", ".exe", ".bat", ".cmd"}; }

bool has_program_ending(const fs::path& name) {
    return has(program_endings(), lower(name.extension().string()));
}

Command as_typed(Command command) {
    std::string& name = command.arguments.at(0);
    const auto found = find_typed_program(name, command.variables["PATH"]);
    // No file has this name, so that starting it fails as it should.
    if (found || !fs::path(name).has_parent_path()) name = found ? found->string() : "?";
    return command;
}

ProcessResult not_started(const Command& command, DWORD reason) {
    ProcessResult outcome;
    outcome.exit_code = 127;
    outcome.err = fmt::format("cannot start {}: {}\n", command.arguments[0],
                              trim(win32::error_of(reason).message()));
    return outcome;
}

void note_ending(DWORD code, ProcessResult& outcome) {
    // A program that an exception has ended leaves that as its exit code.
    const bool is_exception = (code & 0xf0000000U) == 0xc0000000U;
    (is_exception ? outcome.signal : outcome.exit_code) = static_cast<int>(code);
}

}  // namespace

Variables current_variables() {
    Variables variables;
    wchar_t* const block = ::GetEnvironmentStringsW();
    for (std::wstring_view entry = block; !entry.empty(); entry = entry.data() + entry.size() + 1) {
        // Those that start with the sign are the drives' working folders.
        if (const auto sign = entry.find(L'='); sign != 0 && sign != std::wstring_view::npos)
            variables.emplace(win32::narrow(win32::upper(std::wstring(entry.substr(0, sign)))),
                              win32::narrow(entry.substr(sign + 1)));
    }
    ::FreeEnvironmentStringsW(block);
    return variables;
}

std::string variable(const char* name) {
    return win32::narrow(win32::text_from([&](wchar_t* buffer, DWORD size) {
        return ::GetEnvironmentVariableW(win32::wide(name).c_str(), buffer, size);
    }));
}

// An administrator has the user's scope too, like anyone else.
bool is_root() { return false; }

fs::path this_executable() {
    return win32::text_from(
        [](wchar_t* buffer, DWORD size) { return ::GetModuleFileNameW(nullptr, buffer, size); });
}

std::vector<fs::path> search_folders(std::string_view list) {
    std::vector<fs::path> folders;
    for (const auto& text : split(list, ";")) {
        if (const fs::path folder = replace_all(text, "\"", ""); folder.is_absolute())
            add_once(folders, folder);
    }
    return folders;
}

std::optional<fs::path> find_program(std::string_view name, const std::vector<fs::path>& folders) {
    return find_with_endings(std::string(name), folders, {has_program_ending(name) ? "" : ".exe"});
}

std::optional<fs::path> find_typed_program(const std::string& name, std::string_view path_list) {
    auto folders = search_folders(fs::path(name).has_parent_path() ? "" : path_list);
    folders.push_back(fs::current_path());
    return find_with_endings(name, folders,
                             has_program_ending(name) ? Strings{""} : program_endings());
}

bool may_run(const fs::path& /*program*/) { return true; }

std::optional<fs::path> find_trusted_program(std::string_view name,
                                             const std::vector<fs::path>& folders) {
    return find_program(name, folders);
}

std::string trusted_search_path(std::string_view list) { return std::string(list); }

bool ProcessResult::hit_illegal_instruction() const {
    return static_cast<DWORD>(signal) == STATUS_ILLEGAL_INSTRUCTION;
}

std::string ProcessResult::ending() const {
    static const std::map<DWORD, const char*> k_exceptions{
        {0xc0000005, "access violation"},
        {0xc000001d, "illegal instruction"},
        {0xc000007b, "a DLL is damaged, or for another processor"},
        {0xc00000fd, "stack overflow"},
        {0xc0000135, "a DLL was not found"},
        {0xc0000139, "a DLL lacks a function"},
        {0xc0000142, "a DLL failed to start"},
        {0xc0000409, "aborted"}};
    const auto code = static_cast<DWORD>(signal);
    if (timed_out) return "hung and was stopped";
    if (code == STATUS_CONTROL_C_EXIT) return "was interrupted";
    if (code == 0) return fmt::format("exited with {}", exit_code);
    return fmt::format(
        "crashed (0x{:08X}{})", code,
        k_exceptions.contains(code) ? std::string(", ") + k_exceptions.at(code) : "");
}

ProcessResult run_command(const Command& command) {
    constexpr std::chrono::milliseconds k_tick(200);
    // Python cannot start without a standard input, and this one ends at once.
    Pipe in;
    in.writer = Descriptor();
    Pipe out;
    Pipe err;
    const bool has_log = !command.log.empty();
    const Descriptor log =
        has_log ? win32::open(command.log, GENERIC_WRITE, CREATE_ALWAYS) : Descriptor();
    if (has_log && !log) win32::throw_last_error("write", command.log);
    std::optional<win32::Child> child;
    const WatchedChild watched([&] {
        return child
            .emplace(command, win32::Child::Streams{win32::handle(in.reader),
                                                    win32::handle(has_log ? log : out.writer),
                                                    win32::handle(has_log ? log : err.writer)})
            .pid();
    });
    if (child->start_error() != 0) return not_started(command, child->start_error());
    if (command.on_start) command.on_start(child->pid());

    ProcessResult outcome;
    const auto started = std::chrono::steady_clock::now();
    for (auto next_tick = started + k_tick;;) {
        const bool ended = child->wait(k_tick.count() / 2);
        out.drain(outcome.out);
        err.drain(outcome.err);
        if (ended) {
            note_ending(child->exit_code(), outcome);
            if (has_log) outcome.out = try_read_file(command.log).value_or("");
            return outcome;
        }
        const auto now = std::chrono::steady_clock::now();
        if (command.time_limit && now - started > *command.time_limit) {
            kill_tree(child->pid());
            // A process stuck inside a driver cannot be killed, so the wait is bounded.
            std::ignore = child->wait(2000);
            outcome.timed_out = true;
            return outcome;
        }
        if (now >= next_tick && command.on_tick) {
            command.on_tick(outcome.out);
            next_tick = std::chrono::steady_clock::now() + k_tick;
        }
    }
}

ProcessResult relay_command(const Command& command,
                            const std::function<void(int, std::string_view)>& on_output) {
    std::array<Pipe, 2> pipes;
    const CtrlCLeftToChild guard;
    const win32::Child child(as_typed(command),
                             {::GetStdHandle(STD_INPUT_HANDLE), win32::handle(pipes[0].writer),
                              win32::handle(pipes[1].writer)});
    if (child.start_error() != 0) {
        ProcessResult outcome = not_started(command, child.start_error());
        on_output(k_standard_error, std::exchange(outcome.err, ""));
        return outcome;
    }
    for (bool ended = false; !ended;) {
        ended = child.wait(k_poll_milliseconds);
        for (const int stream : {k_standard_output, k_standard_error}) {
            std::string text;
            pipes[stream == k_standard_output ? 0 : 1].drain(text);
            if (!text.empty()) on_output(stream, text);
        }
    }
    child.release();
    ProcessResult outcome;
    note_ending(child.exit_code(), outcome);
    return outcome;
}

int replace_process(const Strings& arguments, const Variables& variables) {
    const CtrlCLeftToChild guard;
    const win32::Child child(as_typed({arguments, variables}),
                             {::GetStdHandle(STD_INPUT_HANDLE), ::GetStdHandle(STD_OUTPUT_HANDLE),
                              ::GetStdHandle(STD_ERROR_HANDLE)},
                             CREATE_DEFAULT_ERROR_MODE);
    if (child.start_error() != 0) return win32::errno_of(child.start_error());
    std::ignore = child.wait(INFINITE);
    child.release();
    exit_immediately(static_cast<int>(child.exit_code()));
}

void enable_waiting_for_children() {}

void exit_immediately(int code) {
    // ExitProcess would still call each DLL.
    ::TerminateProcess(::GetCurrentProcess(), static_cast<UINT>(code));
    ::ExitProcess(static_cast<UINT>(code));
}

}  // namespace cudaprov
