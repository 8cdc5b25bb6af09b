#pragma once

#include "sources/client.hpp"

namespace cudaprov {

// The pip of one venv. It reads the user's own pip settings, so their index is the one used.
class Pip {
public:
    Pip(const ClientContext& context, fs::path python)
        : m_context(context), m_python(std::move(python)) {}

    // `pip download` into `folder`, reporting the bytes as they arrive. Paths in the arguments
    // are relative to `base`.
    [[nodiscard]] ProcessResult download(const Strings& arguments, const fs::path& folder,
                                         const fs::path& base = {}) const;
    [[nodiscard]] ProcessResult try_install(const Strings& arguments,
                                            const fs::path& base = {}) const;
    // Throws Error when pip fails.
    void install(const Strings& arguments, const fs::path& base = {}) const;

private:
    [[nodiscard]] Command command(const Strings& action, const Strings& arguments,
                                  const fs::path& base) const;

    const ClientContext& m_context;
    fs::path m_python;
};

// `activity` follows "while".
[[noreturn]] void throw_pip_failed(const std::string& activity, const ProcessResult& outcome);

// Creates a venv that has pip. Throws Error.
void create_venv(const ClientContext& context, const fs::path& python, const fs::path& venv);

}  // namespace cudaprov
