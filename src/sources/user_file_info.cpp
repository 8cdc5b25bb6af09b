#include "sources/user_file_info.hpp"

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/sha256.hpp"
#include "binary/archive.hpp"
#include "binary/elf.hpp"
#include "binary/pe.hpp"
#include "os/file_access.hpp"
#include "os/file_contents.hpp"
#include "os/process.hpp"
#include "sources/user_file_names.hpp"
#include "store/layouts.hpp"

namespace cudaprov {
namespace {

constexpr int k_facts_format = 1;

// Where a component states its version.
struct Marks {
    std::string library;
    Strings headers;
    std::string macro_start;  // before MAJOR, MINOR and PATCH
};

const Marks& marks_of(const Component& component) {
    static const std::map<Component, Marks> k_marks{
        {Component::cuda, {"cudart", {}, {}}},
        {Component::cudnn, {"cudnn", {"cudnn.h", "cudnn_version.h"}, "CUDNN_"}},
        {Component::nccl, {"nccl", {"nccl.h"}, "NCCL_"}},
        {Component::tensorrt, {"nvinfer", {"NvInfer.h", "NvInferVersion.h"}, "NV_TENSORRT_"}}};
    return k_marks.at(component);
}

std::string read_text(const ArchiveMember& member) {
    constexpr std::size_t k_longest = std::size_t{4} << 20;
    std::string text;
    for (auto bytes = member.content(); !bytes.empty() && text.size() < k_longest;
         bytes = member.content())
        text += bytes;
    return text;
}

Version version_in_header(const std::string& text, const std::string& macro_start) {
    const Strings words = split(text, " \t\r\n");
    std::map<std::string, std::string> macros;
    for (std::size_t i = 0; i + 2 < words.size(); ++i) {
        if (words[i] == "#define") macros.emplace(words[i + 1], words[i + 2]);
    }
    Strings numbers;
    for (const char* name : {"MAJOR", "MINOR", "PATCHLEVEL", "PATCH", "BUILD"}) {
        const auto macro = macros.find(macro_start + name);
        if (macro == macros.end()) continue;
        // TensorRT's name another macro.
        numbers.push_back(macros.contains(macro->second) ? macros.at(macro->second)
                                                         : macro->second);
    }
    return Version::parse(join(numbers, ".")).value_or(Version());
}

// "CUDA Version 10.1.243", or {"cuda": {"name": "CUDA SDK", "version": "11.8.0"}, ...}.
Version version_in_toolkit_record(const std::string& text) {
    for (const auto& word : split(text, " \t\r\n\",")) {
        if (const auto version = Version::parse(word); version && version->size() > 2)
            return *version;
    }
    return {};
}

// cudnnGetCudartVersion gives 10010 for CUDA 10.1. Empty for a number that is no such thing.
Version cuda_of_constant(std::uint32_t number) {
    if (number < 5000 || number >= 100000 || number % 10 != 0) return {};
    return Version::of(static_cast<int>(number / 1000), static_cast<int>(number % 1000 / 10));
}

class Examiner {
public:
    Examiner(const Platform& platform, const Component& component)
        : m_platform(platform), m_component(component), m_marks(marks_of(component)) {}

    void add(const ArchiveMember& member) {
        if (member.type == ArchiveMember::Type::folder) return;
        const Strings parts = split(member.path, "/");
        const bool is_file = member.type == ArchiveMember::Type::file;
        if (lower(member.path) == "setup.exe") m_facts.is_installer = true;
        if (is_main_library(m_platform.is_windows() ? k_linux : k_windows, m_component,
                            member.path))
            m_facts.is_for_other_system = true;
        if (m_component == Component::cuda && is_file && parts.size() <= 3 &&
            (member.path.ends_with("version.txt") || member.path.ends_with("version.json"))) {
            if (m_stated.empty()) m_stated = version_in_toolkit_record(read_text(member));
        }
        const fs::path path = prefix_path_of(m_platform, member.path);
        if (path.empty() || !belongs_to(m_component, path.generic_string())) return;
        const std::string name = path.filename().string();
        if (is_file && has(m_marks.headers, name) && m_stated.empty())
            m_stated = version_in_header(read_text(member), m_marks.macro_start);
        if (path.parent_path() != "lib64" && path.parent_path() != "bin") return;
        add_once(m_facts.files, name);
        // From cuDNN 8, the library of that name only passes calls on to these.
        const std::string library = m_platform.library_name(name);
        if (is_file && (library == "cudnn_ops_infer" || library == "cudnn_graph"))
            read_library(member, false);
        if (!is_main_library(m_platform, m_component, member.path)) return;
        m_facts.top_folder = parts[0];
        if (const Version variant = cuda_variant_of(member.path); !variant.empty())
            add_once(m_facts.variants, variant.str());
        note_name(name);
        if (is_file && (m_facts.arch.empty() || m_platform.is_windows()))
            read_library(member, true);
    }

    // `file_name` is that of the archive.
    UserFileInfo finish(const std::string& file_name) {
        if (m_platform.is_windows() && m_facts.top_folder.empty()) return m_facts;
        // An installer's name has the release, and its runtime only a number of its own.
        const auto download =
            m_platform.is_windows() ? read_download_name(file_name) : std::nullopt;
        if (download && download->component == m_component && m_stated.empty())
            m_stated = download->version;
        // The library is the thing itself; a header or a record beside it may be left from another.
        const std::size_t of_toolkit = m_platform.is_windows() ? 2 : 1;
        const bool agrees =
            m_stated.starts_with(m_named.first(m_component == Component::cuda ? of_toolkit : 3));
        if (!m_named.empty() || m_platform.is_windows())
            m_facts.version = agrees && m_stated.size() >= m_named.size() ? m_stated : m_named;
        return m_facts;
    }

private:
    void note_name(const std::string& name) {
        // Nothing says where the dot is in cudart64_110.dll, nor is it the toolkit's version.
        if (m_platform.is_windows() && m_component == Component::cuda) return;
        const std::string start = m_platform.versioned_library_start(m_marks.library);
        const std::string digits = m_platform.is_windows()
                                       ? fs::path(name.substr(name.find('_') + 1)).stem().string()
                                       : name.substr(start.size());
        const auto in_name = Version::parse(digits).value_or(Version());
        if (in_name.size() > m_named.size()) m_named = in_name;
    }

    void read_library(const ArchiveMember& member, bool is_main) {
        const std::string_view start = member.content();
        if (!m_platform.is_windows()) {
            m_facts.arch = elf_arch(start);
            if (m_facts.arch.empty() || m_component == Component::cuda) return;
        }
        const fs::path own_temporary = variable("CUDAPROV_HOME");
        const bool usable = !own_temporary.empty() && can_write(own_temporary);
        const NamelessFile copy(usable ? own_temporary : fs::temp_directory_path(), start,
                                member.content);
        const ByteFile library(copy.path());
        if (m_platform.is_windows()) return read_dll(library, is_main);
        append(m_facts.needed, read_elf_linkage(library).value_or(ElfLinkage()).needed);
        for (const std::uint32_t number : read_returned_constants(library, k_cudart_function)) {
            if (Version cuda = cuda_of_constant(number); !cuda.empty())
                m_facts.cuda = std::move(cuda);
        }
    }

    void read_dll(const ByteFile& library, bool is_main) {
        const auto dll = PeFile::open(library);
        if (!dll) return;
        m_facts.arch = dll->arch();
        // A toolkit's folder may have kept the runtime of an older release, or been given one.
        const Version described = is_main ? dll->version().described() : Version();
        if (described.size() > 2 &&
            (m_component == Component::cuda ? described > m_named : described.starts_with(m_named)))
            m_named = described;
        if (m_component == Component::cuda) return;
        for (const auto& entry : dll->imported_libraries()) add_once(m_facts.needed, entry.library);
        if (Version cuda = cuda_of_constant(dll->returned_constant(k_cudart_function).value_or(0));
            !cuda.empty())
            m_facts.cuda = std::move(cuda);
    }

    static constexpr const char* k_cudart_function = "cudnnGetCudartVersion";

    const Platform& m_platform;
    const Component& m_component;
    const Marks& m_marks;
    UserFileInfo m_facts;
    Version m_stated;
    Version m_named;
};

fs::path record_path(const Home& home, const std::string& key) {
    return home.store_index() / ("from-" + sha256_of_text(key) + ".json");
}

}  // namespace

bool is_main_library(const Platform& platform, const Component& component,
                     const std::string& member) {
    const std::string& library = marks_of(component).library;
    const std::string name = member.substr(member.rfind('/') + 1);
    const bool is_named = platform.is_windows()
                              ? name.ends_with(".dll") && platform.library_name(name) == library
                              : name.starts_with(platform.versioned_library_start(library));
    const fs::path folder =
        is_named ? fs::path(prefix_path_of(platform, member)).parent_path() : fs::path();
    return folder == "lib64" || folder == "bin";
}

UserFileInfo examine_contents(const Platform& platform, const Component& component,
                              const fs::path& place) {
    Examiner examiner(platform, component);
    Hasher listing;
    const bool folder = is_folder(place);
    const auto visit = [&](const ArchiveMember& member) {
        examiner.add(member);
        if (folder && is_worth_storing(platform, component, member.path, true)) {
            listing.add(member.path + " " +
                        (member.link.empty() ? sha256_of_file(place / member.path) : member.link) +
                        "\n");
        }
        return true;
    };
    if (folder) {
        walk_folder(place, visit);
    } else {
        walk_archive(place, visit);
    }
    UserFileInfo facts = examiner.finish(folder ? "" : place.filename().string());
    if (folder) facts.sha256 = listing.finish();
    return facts;
}

std::optional<UserFileInfo> recall_facts(const Home& home, const std::string& key) try {
    const auto record = read_stored_json(record_path(home, key), k_facts_format);
    if (!record) return std::nullopt;
    const Node& node = *record;
    if (!is_sha256(node["sha256"].text())) return std::nullopt;
    return UserFileInfo{node["sha256"].text(),     node.required("version").version(),
                        node["cuda"].version(),    node["arch"].text(),
                        node["top_folder"].text(), node["needed"].texts(),
                        node["files"].texts(),     node["variants"].texts()};
} catch (const InputError&) {
    return std::nullopt;
}

void record_facts(const Home& home, const std::string& key, const UserFileInfo& facts) {
    Json record{{"format", k_facts_format},
                {"sha256", facts.sha256},
                {"version", facts.version.str()},
                {"arch", facts.arch},
                {"top_folder", facts.top_folder},
                {"needed", facts.needed},
                {"files", facts.files}};
    if (!facts.cuda.empty()) record["cuda"] = facts.cuda.str();
    if (!facts.variants.empty()) record["variants"] = facts.variants;
    fs::create_directories(home.store_index());
    write_file(record_path(home, key), pretty_json(record));
}

}  // namespace cudaprov
