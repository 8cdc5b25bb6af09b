#pragma once

#include <string>

#include "os/files.hpp"

namespace cudaprov {

// A library opened by the system's loader. It stays loaded until the process ends.
class SharedLibrary {
public:
    // Throws Error with the loader's own message.
    explicit SharedLibrary(const std::string& name);

    // The file that the loader picked.
    [[nodiscard]] fs::path path() const;
    [[nodiscard]] bool has_symbol(const char* name) const;
    // Throws Error when the symbol is missing.
    [[nodiscard]] void* symbol(const char* name) const;

    template <typename Function>
    Function* function(const char* name) const {
        return reinterpret_cast<Function*>(symbol(name));
    }

private:
    void* m_handle;
};

}  // namespace cudaprov
