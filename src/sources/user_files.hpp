#pragma once

#include "model/user_release.hpp"
#include "sources/client.hpp"
#include "sources/user_file_info.hpp"

namespace cudaprov {

// The files, folders and URLs that one env.yaml names with `from:`.
class UserFiles {
public:
    // Reads those on this machine. Throws InputError for one that is not what the file says.
    UserFiles(const Spec& spec, const Manifest& manifest, Home home, const std::string& arch,
              bool forget_urls);

    // By component.
    [[nodiscard]] std::map<Component, UserRelease> releases() const;
    [[nodiscard]] bool has_unread_url() const;
    // Narrows the version range of each such URL to what the lock, or else its name, says that it
    // is.
    void presume(Spec& spec) const;
    // Downloads and reads each URL that has not been read, and records what is known of them all.
    void download(const ClientContext& context);

private:
    struct Entry {
        Component component;
        From from;
        VersionRange wanted;
        std::string name;
        std::string key;  // changes whenever the content may have
        std::optional<UserFileInfo> facts;
    };

    void add(const Spec& spec, const Component& component, const Constraint& constraint);
    [[nodiscard]] UserFileInfo read(const Entry& entry, const fs::path& path) const;
    [[noreturn]] void refuse_content(const Entry& entry, const UserFileInfo& facts) const;
    [[nodiscard]] UserRelease release_of(const Entry& entry) const;

    const Manifest& m_manifest;
    Home m_home;
    std::string m_arch;
    bool m_forget_urls;
    std::vector<Entry> m_entries;
};

}  // namespace cudaprov
