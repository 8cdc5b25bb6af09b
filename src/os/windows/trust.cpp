#include "os/trust.hpp"

#include <array>

#include "os/windows/win32.hpp"

namespace cudaprov {
namespace {

// As text, such as "S-1-5-18".
std::wstring name_of_user(PSID user) {
    wchar_t* text = nullptr;
    if (::ConvertSidToStringSidW(user, &text) == 0) return {};
    std::wstring name = text;
    ::LocalFree(text);
    return name;
}

std::wstring this_user() {
    alignas(TOKEN_USER) std::array<std::byte, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> own{};
    DWORD size = 0;
    HANDLE opened = nullptr;
    ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &opened);
    const Descriptor token = win32::own(opened);
    if (::GetTokenInformation(opened, TokenUser, own.data(), own.size(), &size) == 0)
        win32::throw_last_error("read", "this user's id");
    return name_of_user(reinterpret_cast<TOKEN_USER*>(own.data())->User.Sid);
}

// Windows' own installer is a service, whose id starts like this.
bool is_service(PSID user) {
    return *::GetSidSubAuthority(user, 0) == SECURITY_SERVICE_ID_BASE_RID;
}

bool has_other_owner(const fs::path& path) {
    PSID owner = nullptr;
    PSECURITY_DESCRIPTOR security = nullptr;
    if (::GetNamedSecurityInfoW(win32::long_path(path).c_str(), SE_FILE_OBJECT,
                                OWNER_SECURITY_INFORMATION, &owner, nullptr, nullptr, nullptr,
                                &security) != ERROR_SUCCESS)
        return path_taken(path);
    const bool is_trusted =
        owner != nullptr && (::IsWellKnownSid(owner, WinBuiltinAdministratorsSid) != 0 ||
                             ::IsWellKnownSid(owner, WinLocalSystemSid) != 0 || is_service(owner) ||
                             name_of_user(owner) == this_user());
    ::LocalFree(security);
    return !is_trusted;
}

}  // namespace

// Anyone may add to %ProgramData%, and then owns what they added.
fs::path part_that_others_can_change(const fs::path& path, unsigned /*also_trusted*/) {
    fs::path part;
    for (const auto& name : fs::absolute(path)) {
        part /= name;
        if (part.has_relative_path() && has_other_owner(part)) return part;
    }
    return {};
}

void claim_folder(const fs::path& folder) {
    // Full access for this user, the system and the administrators, and nothing inherited.
    const std::wstring rights =
        L"D:P(A;OICI;FA;;;" + this_user() + L")(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)";
    SECURITY_ATTRIBUTES security{sizeof(security), nullptr, FALSE};
    const bool is_there =
        ::ConvertStringSecurityDescriptorToSecurityDescriptorW(
            rights.c_str(), SDDL_REVISION_1, &security.lpSecurityDescriptor, nullptr) != 0 &&
        (::CreateDirectoryW(folder.c_str(), &security) != 0 ||
         ::GetLastError() == ERROR_ALREADY_EXISTS);
    const std::error_code reason = win32::last_error();
    ::LocalFree(security.lpSecurityDescriptor);
    if (!is_there) throw_io_error("create", folder, reason);
    if (has_other_owner(folder) || !link_target(folder).empty())
        throw Error("in-the-way", folder.string() + " is another user's", "Have it deleted.");
}

ByteStream stream_file_to_publish(const fs::path& path) { return stream_file(path); }

}  // namespace cudaprov
