#include "store/unpack.hpp"

#include <fmt/core.h>

#include <map>

#include "base/error.hpp"
#include "base/sha256.hpp"
#include "base/text.hpp"
#include "binary/archive.hpp"
#include "binary/member_names.hpp"
#include "os/open_file.hpp"

namespace cudaprov {
namespace {

constexpr std::size_t k_most_outward_links = 100;

// Symlinks are made last, so nothing is ever written through one.
class Unpacker {
public:
    Unpacker(const fs::path& source, const fs::path& folder, const UnpackOptions& options)
        : m_name(source.filename().string()), m_folder(real_path(folder)), m_options(options) {}

    void add(const ArchiveMember& member) {
        if (++m_entries > m_options.most_entries) {
            refuse(fmt::format("it has more than {} entries", m_options.most_entries));
        }
        const fs::path path = inside(member.path);
        for (const auto& link : m_outward_links) {
            if (member.path.starts_with(link + "/")) refuse_link(link);
        }
        if (member.type == ArchiveMember::Type::symlink &&
            !is_within(path.parent_path() / member.link, m_folder)) {
            if (m_outward_links.size() == k_most_outward_links) refuse_link(member.path);
            m_outward_links.push_back(member.path);
        }
        if (member.type == ArchiveMember::Type::folder || !m_options.is_wanted(member.path)) return;
        if (member.type == ArchiveMember::Type::special)
            refuse(quoted(member.path) + " is a special file");
        if (m_options.platform->is_windows()) claim_windows_name(member.path);
        if (member.type == ArchiveMember::Type::symlink) {
            m_links[member.path] = member.link;
            return;
        }
        make_room(path, member.path);
        m_digests.erase(member.path);
        if (member.type == ArchiveMember::Type::file) {
            write(path, member);
        } else {
            link(path, member);
        }
    }

    Digests finish() {
        if (m_options.platform->is_windows()) {
            for (const auto& [name, target] : m_links) link_to_file(name);
            return std::move(m_digests);
        }
        for (const auto& [name, target] : m_links) {
            const fs::path path = inside(name);
            if (!is_within(path.parent_path() / target, m_folder)) refuse_link(name);
            if (real_path(path.parent_path()) != path.parent_path())
                refuse(quoted(name) + " lies behind a link");
            // Members named through it have made it a real folder.
            if (is_folder(path)) continue;
            make_room(path, name);
            fs::create_symlink(target, path);
        }
        // Two links that each stay inside can still lead out together.
        for (const auto& [name, target] : m_links) {
            if (!is_within(real_path(inside(name).parent_path() / target), m_folder))
                refuse_link(name);
        }
        return std::move(m_digests);
    }

private:
    static std::string quoted(const std::string& name) {
        return has_control_character(name) ? "an entry" : "'" + name + "'";
    }

    [[noreturn]] void refuse(const std::string& problem) const {
        throw Error(
            "bad-archive", fmt::format("cannot unpack {}: {}", m_name, problem),
            "A publisher's archive is not like that. Get the file from its publisher again.");
    }
    [[noreturn]] void refuse_link(const std::string& name) const {
        refuse("the link " + quoted(name) + " points outside its folder");
    }

    [[nodiscard]] fs::path inside(const std::string& name) const {
        if (!stays_inside(name)) refuse(quoted(name) + " lies outside its folder");
        return m_folder / name;
    }

    void claim_windows_name(const std::string& name) {
        if (const std::string problem = windows_name_problem(name); !problem.empty())
            refuse(quoted(name) + " " + problem);
        const std::string& first = m_spellings.emplace(lower(name), name).first->second;
        if (first != name)
            refuse(fmt::format("{} and {} differ only by case", quoted(first), quoted(name)));
    }

    // Stands in for the symlink `name`.
    void link_to_file(const std::string& name) {
        constexpr int k_most_hops = 40;
        std::string original = name;
        for (int hops = 0; hops < k_most_hops && m_links.contains(original); ++hops) {
            const std::string& target = m_links.at(original);
            original = normal_member_name(fmt::format("{}/../{}", original, target));
            if (target.starts_with('/') || !stays_inside(original)) refuse_link(name);
        }
        if (m_links.contains(original) || !m_spellings.contains(lower(original))) return;
        const fs::path path = inside(name);
        if (is_folder(path)) return;
        make_room(path, name);
        m_digests.erase(name);
        link(path,
             {ArchiveMember::Type::hard_link, name, m_spellings.at(lower(original)), false, {}});
    }

    void make_room(const fs::path& path, const std::string& name) const {
        const std::error_code error = try_create_folders(path.parent_path());
        if (error == std::errc::not_a_directory || error == std::errc::file_exists ||
            is_folder(path)) {
            refuse(quoted(name) + " needs one path to be both a file and a folder");
        }
        if (error) throw_io_error("create", path.parent_path(), error);
        remove_file(path);
    }

    void link(const fs::path& path, const ArchiveMember& member) const {
        const fs::path original = inside(member.link);
        if (m_options.platform->is_windows() && !m_spellings.contains(lower(member.link)))
            refuse(quoted(member.path) + " is a link to a missing file");
        if (!try_hard_link(original, path)) return;
        if (!is_file(original)) refuse(quoted(member.path) + " is a link to a missing file");
        link_or_copy(original, path);
    }

    void write(const fs::path& path, const ArchiveMember& member) {
        const Descriptor file =
            create_new_file(path, member.executable ? FileMode::executable : FileMode::data);
        constexpr std::uint64_t k_flush_every = 8 << 20;
        Hasher hasher;
        std::uint64_t unflushed = 0;
        std::uint64_t size = 0;
        for (auto bytes = member.content(); !bytes.empty(); bytes = member.content()) {
            m_bytes += bytes.size();
            if (m_bytes > m_options.most_bytes)
                refuse("it holds more than " + format_size(m_options.most_bytes));
            size += bytes.size();
            if (size <= m_options.largest_hashed) hasher.add(bytes);
            write_all(file, bytes, path);
            unflushed += bytes.size();
            if (unflushed < k_flush_every) continue;
            start_flushing(file);
            unflushed = 0;
        }
        if (size <= m_options.largest_hashed) m_digests[member.path] = hasher.finish();
    }

    Digests m_digests;
    std::string m_name;
    fs::path m_folder;
    const UnpackOptions& m_options;
    std::map<std::string, std::string> m_links;
    std::map<std::string, std::string> m_spellings;  // for Windows: by the name in lower case
    Strings m_outward_links;  // harmless among skipped members, until a member uses one
    std::uint64_t m_bytes = 0;
    std::size_t m_entries = 0;
};

}  // namespace

Digests unpack(const fs::path& source, const fs::path& folder, const UnpackOptions& options) {
    Unpacker unpacker(source, folder, options);
    const auto add = [&](const ArchiveMember& member) {
        unpacker.add(member);
        return true;
    };
    if (is_folder(source)) {
        walk_folder(source, add);
    } else {
        walk_archive(source, add, options.on_progress);
    }
    return unpacker.finish();
}

}  // namespace cudaprov
