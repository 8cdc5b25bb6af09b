#include "os/windows/child.hpp"

#include <mutex>

#include "os/process_tree.hpp"
#include "os/windows_system.hpp"

namespace cudaprov {
namespace {

std::mutex jobs_mutex;

std::map<ProcessId, HANDLE>& jobs_by_child() {
    static std::map<ProcessId, HANDLE> jobs;
    return jobs;
}

// As the C library's start-up code reads it back.
std::string quoted_argument(const std::string& word) {
    if (!word.empty() && word.find_first_of(" \t\n\v\"") == std::string::npos) return word;
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        if (c == '"') text.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        text += c;
    }
    return text.append(backslashes, '\\') + '"';
}

// cmd.exe reads a batch file's arguments, and would act on an unquoted & or on a %NAME%.
std::string quoted_for_batch(const std::string& word) {
    const auto is_plain = [](char c) {
        return is_alnum(c) || has(std::string_view("-_./:\\+@"), c);
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
    // A program that is given it in turn would read a last backslash as escaping the quote.
    const std::string backslashes = word.substr(word.find_last_not_of('\\') + 1);
    // An empty piece of %cd% after each percent sign keeps a name from following it.
    return '"' + replace_all(replace_all(word, "\"", "\"\""), "%", "%%cd:~,%") + backslashes + '"';
}

bool is_batch_file(const fs::path& program) {
    return has(Strings{".bat", ".cmd"}, lower(program.extension().string()));
}

// The program to start, and its command line.
std::pair<fs::path, std::wstring> command_line_of(Strings words) {
    const fs::path program = fs::path(words.at(0)).make_preferred();
    words[0] = program.string();
    const bool is_batch = is_batch_file(program);
    std::ranges::transform(words, words.begin(), is_batch ? quoted_for_batch : quoted_argument);
    if (!is_batch) return {program, win32::wide(join(words, " "))};
    return {windows_system_folder() / "cmd.exe",
            win32::wide("cmd.exe /e:on /v:off /d /c \"" + join(words, " ") + '"')};
}

// Sorted, and with each name once. One that is not in capitals was set later, and so wins.
std::wstring environment_block(const Variables& variables) {
    std::map<std::wstring, std::wstring> entries;
    for (const auto& [name, value] : variables)
        entries[win32::upper(win32::wide(name))] = win32::wide(name + "=" + value);
    // Windows' sockets and random numbers fail without it.
    entries.emplace(L"SYSTEMROOT", L"SYSTEMROOT=" + win32::text_from(::GetWindowsDirectoryW));
    std::wstring block;
    for (const auto& [name, entry] : entries) block += entry + L'\0';
    return block;
}

void set_job_limits(const Descriptor& job, DWORD flags) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = flags | JOB_OBJECT_LIMIT_BREAKAWAY_OK;
    ::SetInformationJobObject(win32::handle(job), JobObjectExtendedLimitInformation, &limits,
                              sizeof(limits));
}

Descriptor inheritable_copy(HANDLE original) {
    HANDLE copy = nullptr;
    if (original != nullptr && original != INVALID_HANDLE_VALUE)
        ::DuplicateHandle(::GetCurrentProcess(), original, ::GetCurrentProcess(), &copy, 0, TRUE,
                          DUPLICATE_SAME_ACCESS);
    return win32::own(copy);
}

}  // namespace

win32::Child::Child(const Command& command, const Streams& streams, DWORD flags)
    : m_job(own(::CreateJobObjectW(nullptr, nullptr))) {
    set_job_limits(m_job, command.detached ? 0 : JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE);
    const std::array copies{inheritable_copy(streams[0]), inheritable_copy(streams[1]),
                            inheritable_copy(streams[2])};
    std::vector<HANDLE> inherited;
    for (const auto& copy : copies) {
        if (copy) inherited.push_back(handle(copy));
    }

    // It starts inside the job, and gets no handle that another thread means for its own child.
    constexpr DWORD_PTR k_job_list = 0x2000d;  // PROC_THREAD_ATTRIBUTE_JOB_LIST
    SIZE_T size = 0;
    ::InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXW start{};
    start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    ::InitializeProcThreadAttributeList(start.lpAttributeList, 2, 0, &size);
    HANDLE job = handle(m_job);
    ::UpdateProcThreadAttribute(start.lpAttributeList, 0, k_job_list, &job, sizeof(job), nullptr,
                                nullptr);
    if (!inherited.empty())
        ::UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                    inherited.data(), inherited.size() * sizeof(HANDLE), nullptr,
                                    nullptr);
    start.StartupInfo.cb = sizeof(start);
    start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    start.StartupInfo.hStdInput = handle(copies[0]);
    start.StartupInfo.hStdOutput = handle(copies[1]);
    start.StartupInfo.hStdError = handle(copies[2]);

    auto [program, line] = command_line_of(command.arguments);
    std::wstring variables = environment_block(command.variables);
    PROCESS_INFORMATION started{};
    if (::CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, !inherited.empty(),
                         flags | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
                         variables.data(),
                         command.folder.empty() ? nullptr : command.folder.c_str(),
                         &start.StartupInfo, &started) == 0)
        m_start_error = ::GetLastError();
    ::DeleteProcThreadAttributeList(start.lpAttributeList);
    if (m_start_error != 0) return;

    ::CloseHandle(started.hThread);
    m_process = own(started.hProcess);
    m_pid = static_cast<ProcessId>(started.dwProcessId);
    const std::scoped_lock lock(jobs_mutex);
    jobs_by_child()[m_pid] = job;
}

win32::Child::~Child() {
    const std::scoped_lock lock(jobs_mutex);
    jobs_by_child().erase(m_pid);
}

bool win32::Child::wait(DWORD milliseconds) const {
    return ::WaitForSingleObject(handle(m_process), milliseconds) != WAIT_TIMEOUT;
}

DWORD win32::Child::exit_code() const {
    DWORD code = 0;
    ::GetExitCodeProcess(handle(m_process), &code);
    return code;
}

void win32::Child::release() const { set_job_limits(m_job, 0); }

void kill_tree(ProcessId root) {
    const std::scoped_lock lock(jobs_mutex);
    if (const auto job = jobs_by_child().find(root); job != jobs_by_child().end())
        ::TerminateJobObject(job->second, STATUS_CONTROL_C_EXIT);
}

}  // namespace cudaprov
