#include "sources/builder.hpp"

#include "base/url.hpp"
#include "model/platform.hpp"
#include "os/open_file.hpp"
#include "os/other_user.hpp"
#include "os/trust.hpp"

namespace cudaprov {
namespace {

using Filter = std::function<bool(const fs::path&)>;

// Root's own data folder is usually behind a home that nobody else may enter.
fs::path make_builders_top(const Home& home, const std::optional<Account>& account) {
    const bool is_reachable = !account || can_read_as(*account, home.scratch());
    fs::path top =
        create_private_folder(is_reachable ? home.scratch() : "/var/tmp", "cudaprov-build-");
    if (account) fs::permissions(top, static_cast<fs::perms>(0755));
    return top;
}

void copy_tree(const fs::path& from, const fs::path& to, const Filter& leaves_out) {
    fs::create_directory(to);
    for (const auto& path : list_folder(from)) {
        const fs::path copy = to / path.filename();
        if (leaves_out(path)) continue;
        if (const fs::path target = link_target(path); !target.empty()) {
            fs::create_symlink(target, copy);
        } else if (is_folder(path)) {
            copy_tree(path, copy, leaves_out);
        } else if (is_file(path)) {
            fs::copy_file(path, copy);
            fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
            // Bytecode is valid for the time that its source has.
            fs::last_write_time(copy, fs::last_write_time(path));
        }
    }
}

// A compiler stops at a folder of headers that it may not enter.
void redirect_headers(const fs::path& prefix, const fs::path& copy) {
    for (const auto& library : list_folder(copy / k_platform.python_library_folder)) {
        for (const auto& path :
             link_target(library).empty() ? list_folder(library) : std::vector<fs::path>()) {
            if (!path.filename().string().starts_with("_sysconfigdata") ||
                path.extension() != ".py")
                continue;
            write_file(path, replace_all(read_file(path), (prefix / "include").string(),
                                         (copy / "include").string()));
        }
    }
}

// Environments and model weights lie in many a project, and are no part of its package.
bool is_beside_package(const Home& home, const fs::path& path) {
    constexpr std::uint64_t k_largest = std::uint64_t{256} << 20;
    return path == home.root || path.filename() == "__pycache__" || is_file(path / "pyvenv.cfg") ||
           is_folder(path / "conda-meta") ||
           plain_file_facts(path).value_or(FileFacts()).size > k_largest;
}

}  // namespace

Builder::Builder(const ClientContext& context, const fs::path& venv)
    : m_context(context),
      m_account(unprivileged_account()),
      m_top(ScratchFolder::adopt(make_builders_top(context.home, m_account))) {
    m_temporary = new_folder();
    make_folder([&](const fs::path& folder) { copy_python(real_path(venv), folder); });
}

void Builder::copy_python(const fs::path& venv, const fs::path& folder) {
    const fs::path copy = folder / "venv";
    m_python = k_platform.venv_python(copy);
    copy_tree(venv, copy, [](const fs::path& /*path*/) { return false; });
    const fs::path program = real_path(k_platform.venv_python(venv));
    // A Python with no venv module is its own venv, and so has been copied.
    if (is_within(program, venv)) return redirect_headers(venv, copy);
    if (!m_account || can_read_as(*m_account, program)) return;
    const fs::path prefix = program.parent_path().parent_path();
    const fs::path moved = folder / "python";
    copy_tree(prefix, moved, [&](const fs::path& path) {
        const std::string name = path.filename().string();
        const bool is_top = path.parent_path() == prefix;
        return name == "site-packages" || name == "test" ||
               (is_top && !has(Strings{"bin", "include", "lib", "lib64", "ssl"}, name));
    });
    redirect_headers(prefix, moved);
    write_symlink(m_python, moved / "bin" / program.filename());
    write_file(copy / "pyvenv.cfg", fmt::format("home = {}\ninclude-system-site-packages = false\n",
                                                (moved / "bin").string()));
    if (!is_folder(prefix / "conda-meta")) m_libraries = moved / "lib";
}

// Root fills it first, and never writes there again.
fs::path Builder::make_folder(const std::function<void(const fs::path&)>& fill) {
    fs::path folder = create_private_folder(m_top.path(), "");
    fill(folder);
    if (m_account) give_to(*m_account, folder);
    return folder;
}

fs::path Builder::new_folder(const std::map<std::string, std::string>& files) {
    return make_folder([&](const fs::path& folder) {
        for (const auto& [name, content] : files)
            write_all(create_new_file(folder / name, FileMode::data), content, folder / name);
    });
}

fs::path Builder::copy_of(const fs::path& path, const Filter& leaves_out) {
    const fs::path name = (path / "").parent_path().filename();
    return make_folder([&](const fs::path& folder) {
               if (is_folder(path)) return copy_tree(path, folder / name, leaves_out);
               fs::copy_file(path, folder / name);
           }) /
           name;
}

fs::path Builder::readable(const fs::path& path) {
    if (!m_account || can_read_as(*m_account, path)) return path;
    if (!m_copies.contains(path))
        m_copies[path] =
            copy_of(path, [&](const fs::path& inner) { return inner == m_context.home.root; });
    return m_copies.at(path);
}

fs::path Builder::workplace_for(const fs::path& source) {
    if (!m_account) return source;
    return copy_of(source,
                   [&](const fs::path& path) { return is_beside_package(m_context.home, path); });
}

fs::path Builder::clean_copy_of(const fs::path& source) {
    return copy_of(source, [&](const fs::path& path) {
        return is_beside_package(m_context.home, path) || path == source / "build" ||
               path.extension() == ".egg-info";
    });
}

fs::path Builder::new_shared_folder() {
    fs::path folder = create_private_folder(m_top.path(), "");
    fs::permissions(folder, static_cast<fs::perms>(0755));
    return folder;
}

std::string Builder::repository_url(const std::string& url) {
    constexpr std::string_view k_kind = "git+";
    if (!m_account || !url.starts_with("git+file:")) return url;
    const auto end = std::min({url.rfind('@'), url.find('#'), url.size()});
    const fs::path folder = path_of_file_url(url.substr(k_kind.size(), end - k_kind.size()));
    if (!is_folder(folder)) return url;
    const fs::path copy = copy_of(is_folder(folder / ".git") ? folder / ".git" : folder,
                                  [](const fs::path& /*path*/) { return false; });
    return fmt::format("{}{}{}", k_kind, file_url(copy.string()), url.substr(end));
}

ProcessResult Builder::run(Command command) {
    Variables& variables = command.variables;
    command.account = m_account;
    command.folder = m_temporary;
    set_temporary_folder(variables, m_temporary);
    if (m_account) {
        const fs::path logins = variable("HOME") + "/.netrc";
        if (m_account->home.empty() && is_file(logins)) variables.emplace("NETRC", logins.string());
        for (const char* name :
             {"NETRC", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"}) {
            if (variables.contains(name) && is_file(variables[name]))
                variables[name] = readable(variables[name]).string();
        }
        std::erase_if(variables, [](const auto& entry) { return entry.first.starts_with("XDG_"); });
        variables["HOME"] = (is_folder(m_account->home) ? m_account->home : m_temporary).string();
        variables["USER"] = variables["LOGNAME"] = m_account->name;
    }
    if (!m_libraries.empty()) {
        std::string& folders = variables[k_platform.loader_variable];
        folders = k_platform.join_list(
            k_platform.split_list(m_libraries.string() + k_platform.list_separator + folders));
    }
    if (command.on_tick) return run_command(command);
    std::uint64_t most = 0;
    command.on_tick = [&](std::string_view /*output*/) {
        most = std::max(most, folder_size(m_temporary));
        m_context.progress.advance(most);
    };
    return run_command(command);
}

fs::path Builder::take(const fs::path& file, const fs::path& folder) const {
    fs::path taken = folder / file.filename();
    fs::create_directories(folder);
    fs::remove(taken);
    if (!m_account) {
        rename_path(file, taken);
        return taken;
    }
    const Descriptor copy = create_new_file(taken, FileMode::data);
    const ByteStream next = stream_file_to_publish(file);
    for (auto bytes = next(); !bytes.empty(); bytes = next()) write_all(copy, bytes, taken);
    return taken;
}

}  // namespace cudaprov
