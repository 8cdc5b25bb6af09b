#include "store/wheel_layout.hpp"

#include <unordered_map>

#include "base/parallel.hpp"
#include "base/sha256.hpp"
#include "model/platform.hpp"
#include "os/machine.hpp"
#include "store/package_lists.hpp"
#include "store/site_packages.hpp"
#include "store/wheel_scripts.hpp"

namespace cudaprov {
namespace {

VenvFile written_file(std::string path, std::string content, bool is_executable = false) {
    SealedFile file{std::move(path), content.size(), sha256_of_text(content)};
    file.is_executable = is_executable;
    return {VenvFile::Kind::own, std::move(file), {}, std::move(content)};
}

// Packages rewrite their settings and certificates, and copy their templates along with the mode.
bool may_be_rewritten(const SealedFile& file) {
    static const std::set<std::string_view> k_code{
        "a",     "c",  "cc",  "cmake", "cpp", "cu",    "cuh", "h",   "hpp", "inc", "pxd",
        "proto", "py", "pyc", "pyi",   "pyx", "typed", "so",  "dll", "exe", "lib", "pyd"};
    const std::string_view path = file.path;
    if (file.is_executable || contains(path, "/include/") || contains(path, ".dist-info/") ||
        contains(path, ".so."))
        return false;
    return contains(path, "/templates/") || contains(path, "/template/") ||
           !k_code.contains(path.substr(path.rfind('.') + 1));
}

// The smallest first, up to a limit, so that a second environment stays cheap.
void choose_data_files(std::vector<VenvFile>& files) {
    constexpr std::uint64_t k_block = 4096;
    constexpr std::uint64_t k_most_bytes = 2 << 20;
    std::vector<VenvFile*> candidates;
    for (auto& file : files) {
        if (file.kind == VenvFile::Kind::shared && may_be_rewritten(file.file))
            candidates.push_back(&file);
    }
    std::ranges::stable_sort(candidates, {}, [](const VenvFile* file) { return file->file.size; });
    std::uint64_t bytes = 0;
    for (VenvFile* file : candidates) {
        bytes += (file->file.size / k_block + 1) * k_block;
        if (bytes <= k_most_bytes) file->kind = VenvFile::Kind::data;
    }
}

class WheelLayout {
public:
    WheelLayout(const fs::path& venv, const fs::path& site, const Version& series, fs::path pip,
                const Wheel& wheel)
        : m_wheel(wheel),
          m_python(k_platform.venv_python(venv)),
          m_series(series),
          m_pip(std::move(pip)),
          m_site(site.lexically_relative(venv).generic_string() + "/"),
          m_up(venv.lexically_relative(site).generic_string() + "/"),
          m_bin(std::string(k_platform.venv_bin_folder) + "/"),
          m_info(dist_info_in(wheel.entry.folder).filename().string() + "/") {}

    [[nodiscard]] VenvPackage package() const {
        static const Strings k_written_anew{"RECORD", "INSTALLER", "REQUESTED", "direct_url.json"};
        VenvPackage package{m_wheel.entry.artifact.name};
        auto& files = package.files;
        files.reserve(m_wheel.entry.files.size());
        for (const auto& stored : m_wheel.entry.files) {
            if (!stored.path.starts_with(m_info) ||
                !has(k_written_anew, stored.path.substr(m_info.size())))
                files.push_back(place(stored));
        }
        const auto entry_points =
            read_file_if_present(m_wheel.entry.folder / m_info / "entry_points.txt");
        for (const auto& [name, entry] : entry_points_in(entry_points.value_or(""), m_series)) {
            std::erase_if(files, [path = m_bin + name](const VenvFile& file) {
                return file.file.path == path;
            });
            files.push_back(written_file(m_bin + name, command_file(entry, m_python, m_pip), true));
        }
        files.push_back(written_file(m_site + m_info + "INSTALLER", "cudaprov\n"));
        if (!m_wheel.direct_url.empty())
            files.push_back(written_file(m_site + m_info + "direct_url.json", m_wheel.direct_url));
        choose_data_files(files);
        return package;
    }

    void add_record(VenvPackage& package) const {
        std::string text;
        for (const auto& placed : package.files) {
            const std::string& path = placed.file.path;
            text += record_line(path.starts_with(m_site) ? path.substr(m_site.size()) : m_up + path,
                                {placed.file.sha256, placed.file.size});
        }
        text += record_line(m_info + "RECORD", {});
        package.files.push_back(written_file(m_site + m_info + "RECORD", std::move(text)));
    }

private:
    // A wheel's NAME.data/KIND/ holds what goes elsewhere than site-packages.
    [[nodiscard]] std::string destination(const std::string& member) const {
        const auto top = member.find('/');
        const auto kind_end = member.find('/', top + 1);
        if (top == std::string::npos || kind_end == std::string::npos ||
            !std::string_view(member).substr(0, top).ends_with(".data"))
            return m_site + member;
        const std::string kind = member.substr(top + 1, kind_end - top - 1);
        std::string rest = member.substr(kind_end + 1);
        if (kind == "scripts") return m_bin + rest;
        if (kind == "headers")
            return fmt::format("include/site/python{}/{}/{}", m_series, m_wheel.entry.artifact.name,
                               rest);
        return kind == "data" ? rest : m_site + rest;
    }

    [[nodiscard]] VenvFile place(const SealedFile& stored) const {
        std::string path = destination(stored.path);
        // pip and uv write a zip's symlink as a file that holds the target.
        if (!stored.link.empty()) return written_file(std::move(path), stored.link);
        VenvFile file{VenvFile::Kind::shared, stored,
                      m_wheel.entry.folder.string() + "/" + stored.path};
        if (path.starts_with(m_bin) && contains(stored.path, ".data/scripts/")) {
            const std::string start = try_read_file(file.original, 2).value_or("");
            if (start == "#!" || (!stored.is_executable && !k_on_windows))
                return written_file(std::move(path),
                                    with_interpreter(read_file(file.original), m_python), true);
        }
        if (path.ends_with(".pth") && path.find('/', m_site.size()) == std::string::npos)
            file.kind = VenvFile::Kind::own;
        if (!m_wheel.direct_url.empty()) file.kind = VenvFile::Kind::own;
        file.file.path = std::move(path);
        return file;
    }

    const Wheel& m_wheel;
    fs::path m_python;
    Version m_series;
    fs::path m_pip;
    // These end in a slash.
    std::string m_site;
    std::string m_up;  // from site-packages to the venv
    std::string m_bin;
    std::string m_info;
};

// Each claimant gets the same copy, so that every RECORD is true.
void settle_collisions(std::vector<VenvPackage>& packages) {
    std::unordered_map<std::string, VenvFile*> first;
    for (auto& package : packages) {
        for (auto& file : package.files) {
            // On Windows, one wheel's README.md is another's readme.md.
            const std::string& path = file.file.path;
            const auto [winner, is_new] = first.emplace(k_on_windows ? lower(path) : path, &file);
            if (is_new) continue;
            winner->second->kind = VenvFile::Kind::own;
            file = *winner->second;
        }
    }
}

}  // namespace

std::vector<VenvPackage> lay_out_wheels(const fs::path& venv, const fs::path& site,
                                        std::vector<const Wheel*> wheels) {
    std::ranges::sort(wheels, {}, [](const Wheel* wheel) {
        return std::pair(!wheel->goes_first, wheel->entry.artifact.name);
    });
    std::vector<WheelLayout> layouts;
    layouts.reserve(wheels.size());
    const auto new_pip = std::ranges::find(
        wheels, "pip", [](const Wheel* wheel) { return wheel->entry.artifact.name; });
    const fs::path pip = (new_pip == wheels.end() ? site : (*new_pip)->entry.folder) / "pip";
    const Version series = python_series_of(site);
    for (const Wheel* wheel : wheels) layouts.emplace_back(venv, site, series, pip, *wheel);
    std::vector<VenvPackage> packages(wheels.size());
    const auto for_each_wheel = [&](const std::function<void(std::size_t)>& work) {
        run_in_parallel(wheels.size(), std::min(usable_cores(), 4U), work, [] {});
    };
    for_each_wheel([&](std::size_t i) { packages[i] = layouts[i].package(); });
    settle_collisions(packages);
    for_each_wheel([&](std::size_t i) { layouts[i].add_record(packages[i]); });
    return packages;
}

}  // namespace cudaprov
