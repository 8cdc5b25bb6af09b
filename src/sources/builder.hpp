#pragma once

#include "sources/client.hpp"

namespace cudaprov {

// Runs what may run a package's code, with a copy of the draft's venv. Under root that is the work
// of another user, who is given copies of what they need and can change nothing of root's.
class Builder {
public:
    Builder(const ClientContext& context, const fs::path& venv);

    [[nodiscard]] const fs::path& python() const { return m_python; }
    [[nodiscard]] bool is_another_user() const { return m_account.has_value(); }

    // A new folder of the builder's, with these files in it, by their names.
    fs::path new_folder(const std::map<std::string, std::string>& files = {});
    // A new folder that stays root's, and that the builder can read.
    fs::path new_shared_folder();
    // A copy of a source folder, without what earlier builds have left in it.
    fs::path clean_copy_of(const fs::path& source);
    // A file or folder itself if the builder can read it, else a copy.
    fs::path readable(const fs::path& path);
    // Where to build a source folder: in place, or for another user in a copy.
    fs::path workplace_for(const fs::path& source);
    // The same for a line's URL. git refuses to read a local repository that another user owns.
    std::string repository_url(const std::string& url);
    [[nodiscard]] ProcessResult run(Command command);
    // Moves a file that the builder made into `folder`, where it can no longer change.
    [[nodiscard]] fs::path take(const fs::path& file, const fs::path& folder) const;

private:
    fs::path make_folder(const std::function<void(const fs::path&)>& fill);
    fs::path copy_of(const fs::path& path, const std::function<bool(const fs::path&)>& leaves_out);
    void copy_python(const fs::path& venv, const fs::path& folder);

    const ClientContext& m_context;
    std::optional<Account> m_account;
    ScratchFolder m_top;
    std::map<fs::path, fs::path> m_copies;
    fs::path m_temporary;
    fs::path m_python;
    fs::path m_libraries;  // of a Python that had to be copied
};

}  // namespace cudaprov
