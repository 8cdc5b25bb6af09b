#include "os/shared_library.hpp"

#include "base/text.hpp"
#include "os/windows/win32.hpp"

namespace cudaprov {

SharedLibrary::SharedLibrary(const std::string& name) {
    fs::path path = name;
    // With a whole path, what it imports is sought beside it first.
    m_handle = ::LoadLibraryExW(path.make_preferred().c_str(), nullptr,
                                path.is_absolute() ? LOAD_WITH_ALTERED_SEARCH_PATH : 0);
    if (m_handle == nullptr) {
        const std::error_code reason = win32::last_error();
        throw Error("not-loaded", name + ": " + trim(reason.message()));
    }
}

fs::path SharedLibrary::path() const {
    return win32::text_from([&](wchar_t* buffer, DWORD size) {
        return ::GetModuleFileNameW(static_cast<HMODULE>(m_handle), buffer, size);
    });
}

bool SharedLibrary::has_symbol(const char* name) const {
    return ::GetProcAddress(static_cast<HMODULE>(m_handle), name) != nullptr;
}

void* SharedLibrary::symbol(const char* name) const {
    const FARPROC address = ::GetProcAddress(static_cast<HMODULE>(m_handle), name);
    if (address == nullptr) throw Error("no-symbol", path().string() + " has no " + name);
    return reinterpret_cast<void*>(address);
}

}  // namespace cudaprov
