#include "os/trust.hpp"

#include <array>

#include "os/windows/win32.hpp"

namespace cudaprov {
namespace {

bool is_this_user(PSID user) {
    alignas(TOKEN_USER) std::array<std::byte, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> own{};
    DWORD size = 0;
    HANDLE opened = nullptr;
    ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &opened);
    const Descriptor token = win32::own(opened);
    return ::GetTokenInformation(opened, TokenUser, own.data(), own.size(), &size) != 0 &&
           ::EqualSid(user, reinterpret_cast<TOKEN_USER*>(own.data())->User.Sid) != 0;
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
                             is_this_user(owner));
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

ByteStream stream_file_to_publish(const fs::path& path) { return stream_file(path); }

}  // namespace cudaprov
