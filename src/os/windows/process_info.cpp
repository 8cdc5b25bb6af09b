#include "os/process_info.hpp"

#include <fmt/core.h>

#include "os/io_error.hpp"
#include "os/windows/win32.hpp"

namespace cudaprov {
namespace {

Descriptor open_process(ProcessId pid, DWORD access = PROCESS_QUERY_LIMITED_INFORMATION) {
    return win32::own(::OpenProcess(access, FALSE, static_cast<DWORD>(pid)));
}

std::vector<PROCESSENTRY32W> all_processes() {
    const Descriptor snapshot = win32::own(::CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    if (!snapshot) win32::throw_last_error("read", "the list of processes");
    std::vector<PROCESSENTRY32W> processes;
    PROCESSENTRY32W process{};
    process.dwSize = sizeof(process);
    for (BOOL has_one = ::Process32FirstW(win32::handle(snapshot), &process); has_one != 0;
         has_one = ::Process32NextW(win32::handle(snapshot), &process))
        processes.push_back(process);
    return processes;
}

std::optional<PROCESSENTRY32W> find_process(ProcessId pid) {
    const auto processes = all_processes();
    const auto found =
        std::ranges::find(processes, static_cast<DWORD>(pid), &PROCESSENTRY32W::th32ProcessID);
    return found == processes.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

ProcessId current_process_id() { return static_cast<ProcessId>(::GetCurrentProcessId()); }

std::vector<ProcessId> list_processes() {
    std::vector<ProcessId> pids;
    for (const auto& process : all_processes())
        pids.push_back(static_cast<ProcessId>(process.th32ProcessID));
    return pids;
}

std::string process_name(ProcessId pid) {
    const auto process = find_process(pid);
    return process ? win32::narrow(process->szExeFile) : "";
}

Strings process_arguments(ProcessId pid) {
    // This is ProcessCommandLineInformation, and a command line has at most 32,767 characters.
    constexpr auto k_command_line = static_cast<PROCESSINFOCLASS>(60);
    std::vector<UNICODE_STRING> buffer(2 + 65536 / sizeof(UNICODE_STRING));
    if (::NtQueryInformationProcess(win32::handle(open_process(pid)), k_command_line, buffer.data(),
                                    static_cast<ULONG>(buffer.size() * sizeof(UNICODE_STRING)),
                                    nullptr) < 0 ||
        buffer[0].Length == 0)
        return {};
    int count = 0;
    wchar_t** words = ::CommandLineToArgvW(buffer[0].Buffer, &count);
    Strings arguments(static_cast<std::size_t>(count));
    std::transform(words, words + count, arguments.begin(), win32::narrow);
    ::LocalFree(words);
    return arguments;
}

// Windows has no call for it.
Strings process_environment(ProcessId /*pid*/) { return {}; }

// These are its program and its DLLs. An open file makes itself known by refusing a rename.
Strings files_used_by(ProcessId pid) {
    const Descriptor process = open_process(pid, PROCESS_QUERY_INFORMATION | PROCESS_VM_READ);
    std::vector<HMODULE> modules(4096);
    DWORD bytes = 0;
    if (!process || ::EnumProcessModulesEx(win32::handle(process), modules.data(),
                                           static_cast<DWORD>(modules.size() * sizeof(HMODULE)),
                                           &bytes, LIST_MODULES_ALL) == 0)
        return {};
    modules.resize(std::min(modules.size(), bytes / sizeof(HMODULE)));
    Strings paths;
    std::wstring path(32768, L'\0');
    for (HMODULE module : modules) {
        const DWORD length = ::GetModuleFileNameExW(win32::handle(process), module, path.data(),
                                                    static_cast<DWORD>(path.size()));
        if (length > 0) paths.push_back(win32::narrow({path.data(), length}));
    }
    return paths;
}

std::optional<ProcessId> parent_process(ProcessId pid) {
    const auto process = find_process(pid);
    if (!process) return std::nullopt;
    return static_cast<ProcessId>(process->th32ParentProcessID);
}

std::uint64_t bytes_written_by(ProcessId pid) {
    IO_COUNTERS counters{};
    ::GetProcessIoCounters(win32::handle(open_process(pid)), &counters);
    return counters.WriteTransferCount;
}

std::string process_start_token(ProcessId pid) {
    const Descriptor process = open_process(pid, PROCESS_QUERY_LIMITED_INFORMATION | SYNCHRONIZE);
    FILETIME start{};
    FILETIME unused{};
    if (!process || ::WaitForSingleObject(win32::handle(process), 0) == WAIT_OBJECT_0 ||
        ::GetProcessTimes(win32::handle(process), &start, &unused, &unused, &unused) == 0)
        return {};
    return fmt::format("{:x}{:08x}", start.dwHighDateTime, start.dwLowDateTime);
}

bool sees_another_folder(ProcessId pid, const fs::path& /*folder*/) {
    return process_start_token(pid).empty();
}

}  // namespace cudaprov
