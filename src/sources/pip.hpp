#pragma once

#include "sources/builder.hpp"
#include "sources/index_settings.hpp"

namespace cudaprov {

// The pip of one venv, with these settings and no others.
class Pip {
public:
    // For wheels alone, of which no code runs.
    Pip(const ClientContext& context, fs::path python, IndexSettings settings)
        : m_context(context), m_python(std::move(python)), m_settings(std::move(settings)) {}
    // For what may need a build. The paths in its arguments must be within the builder's reach.
    Pip(const ClientContext& context, Builder& builder, IndexSettings settings);

    // One that does not keep its own compiled modules, which only a later run would gain from.
    [[nodiscard]] Pip without_bytecode() const;

    // `action` is such as {"download", "--dest", FOLDER}.
    [[nodiscard]] ProcessResult run(const Strings& action, const Strings& arguments) const;
    // `pip download` into `folder`, reporting the bytes as they arrive.
    [[nodiscard]] ProcessResult download(const Strings& arguments, const fs::path& folder) const;

    // What `run` starts, for a caller that has more to set.
    [[nodiscard]] Command command(const Strings& action, const Strings& arguments) const;

private:
    const ClientContext& m_context;
    fs::path m_python;
    IndexSettings m_settings;
    Builder* m_builder = nullptr;
    bool m_keeps_bytecode = true;
};

}  // namespace cudaprov
