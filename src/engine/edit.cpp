#include "engine/edit.hpp"

#include "base/yaml.hpp"
#include "engine/inputs.hpp"
#include "model/spec_reader.hpp"
#include "os/file_access.hpp"
#include "os/file_contents.hpp"
#include "os/umask.hpp"
#include "project/package_list.hpp"

namespace cudaprov {
namespace {

// A path on the command line starts from this folder, and one in the file from the file's.
std::string as_seen_from(const fs::path& file, const std::string& line) {
    const fs::path folder = real_path(fs::absolute(file).parent_path());
    if (!line.starts_with('.') || folder == fs::current_path()) return line;
    const std::string path =
        fs::absolute(line).lexically_normal().lexically_relative(folder).generic_string();
    return path.starts_with('.') ? path : "./" + path;
}

[[noreturn]] void throw_not_listed(const Spec& spec, const std::string& package) {
    const std::string name = parse_requirement(package).name;
    Strings listed;
    for (const auto& line : spec.packages) listed.push_back(line.name);
    std::string fix = did_you_mean(name, listed) + "A package that others need goes when they do.";
    for (const auto& line : spec.user_requirements()) {
        if (line.name == name)
            fix = fmt::format("It is at {}. Delete that line, and apply.", line.at.str());
    }
    for (const auto& framework : spec.frameworks) {
        if (framework.id.key() == name || framework.id.info().package == name)
            fix = fmt::format("Delete the file's `{}:` line, and apply.", framework.id);
    }
    throw InputError("usage", Position{spec.file.string()},
                     fmt::format("`packages` does not list {}", redact_credentials(package)), fix);
}

std::string edited_text(const fs::path& file, const PackageEdit& edit, const Manifest& manifest) {
    // The file's own faults are reported at the lines where the user sees them.
    const Node document = read_yaml(file);
    const Spec spec = read_spec(document, file, manifest);
    if (edit.kind == PackageEdit::Kind::add && spec.python.is_none())
        document["python"].fail("this environment has no Python",
                                "Delete this line, and add the package again.");
    std::string text = decode_text_file(read_file(file));
    for (const auto& argument : edit.packages) {
        const Node word{Node::Kind::scalar,
                        "packages",
                        as_seen_from(file, argument),
                        {},
                        std::make_shared<const std::string>("PACKAGE")};
        const Requirement package = read_requirement(word);
        if (edit.kind == PackageEdit::Kind::add) {
            text = with_package(text, file.string(), package);
        } else if (auto shorter = without_package(text, file.string(), package.text)) {
            text = std::move(*shorter);
        } else {
            throw_not_listed(spec, package.text);
        }
    }
    return text;
}

void save_edit(const fs::path& file, const std::string& text) {
    const fs::path real = real_path(file);
    const std::string before = read_file(real);
    if (decode_text_file(before) == text) return;
    const fs::perms mode = fs::status(real).permissions();
    // It may hold a password, so the new file is never more open than the old.
    const Umask umask(~static_cast<unsigned>(mode) & 0777U);
    write_users_file(real, (before.starts_with("\ufeff") ? "\ufeff" : "") + text);
    fs::permissions(real, mode);
}

}  // namespace

Applied edit_and_apply(Intent intent, const PackageEdit& edit, const ApplySettings& settings,
                       Services& services, Outcome& outcome) {
    const fs::path file = find_env_file(intent.file);
    const Manifest manifest = manifest_with(intent.overlays);
    const auto text = [&] { return edited_text(file, edit, manifest); };
    // A fault of the file or of the edit is the more useful message.
    std::ignore = text();
    if (!can_write(real_path(file)) || !can_write(real_path(file).parent_path()))
        throw Error("permission", fmt::format("cannot write to {}", file.string()));
    // The edit is made anew, since the user may have saved the file meanwhile.
    return apply(std::move(intent), settings, services, outcome,
                 {text, [&] { save_edit(file, text()); }});
}

}  // namespace cudaprov
