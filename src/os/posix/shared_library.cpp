#include "os/shared_library.hpp"

#include <dlfcn.h>
#include <link.h>

#include "base/error.hpp"

namespace cudaprov {

SharedLibrary::SharedLibrary(const std::string& name)
    : m_handle(::dlopen(name.c_str(), RTLD_NOW | RTLD_LOCAL)) {
    if (m_handle == nullptr) throw Error("not-loaded", ::dlerror());
}

fs::path SharedLibrary::path() const {
    link_map* map = nullptr;
    if (::dlinfo(m_handle, RTLD_DI_LINKMAP, &map) != 0) throw Error("not-loaded", ::dlerror());
    return map->l_name;
}

bool SharedLibrary::has_symbol(const char* name) const {
    return ::dlsym(m_handle, name) != nullptr;
}

void* SharedLibrary::symbol(const char* name) const {
    void* address = ::dlsym(m_handle, name);
    if (address == nullptr) throw Error("no-symbol", path().string() + " has no " + name);
    return address;
}

}  // namespace cudaprov
