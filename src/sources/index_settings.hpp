#pragma once

#include "sources/client.hpp"

namespace cudaprov {

// pip's settings, by the names of its options. They may hold passwords, so they reach a client
// through its variables, and never through its arguments or a file.
class IndexSettings {
public:
    // From pip's files and variables. Relative paths start from `base`. Throws InputError.
    static IndexSettings read(const ClientContext& context, const fs::path& python,
                              const fs::path& base);

    // Takes an option of a requirements file. False when it is none of those that say where and
    // how packages are found.
    bool take_option(const Requirement& option, const fs::path& base);
    void add_find_links(const std::string& place);
    // No index, and only this folder.
    [[nodiscard]] IndexSettings cut_off(const fs::path& folder) const;
    // Without what chooses between wheels and source packages, for files that are pinned already.
    [[nodiscard]] IndexSettings for_pinned_files() const;
    // Passes each file or folder that they name through `move`.
    void move_paths(const std::function<fs::path(const fs::path&)>& move);

    [[nodiscard]] Strings words(const std::string& name) const;
    // The first that uv has no equal of; empty when it can take them all.
    [[nodiscard]] std::string first_unknown_to_uv() const;
    void pass_to_pip(Command& command) const;
    void pass_to_uv(Command& command) const;

private:
    [[nodiscard]] std::string text(const std::string& name) const;
    [[nodiscard]] bool is_on(const std::string& name) const;
    void add_word(const std::string& name, const std::string& word);

    std::map<std::string, std::string> m_values;
};

}  // namespace cudaprov
