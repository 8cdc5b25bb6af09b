#include "sources/user_file_info.hpp"

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/sha256.hpp"
#include "binary/archive.hpp"
#include "binary/elf.hpp"
#include "os/file_access.hpp"
#include "os/file_contents.hpp"
#include "os/process.hpp"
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
        {Component::cuda, {"libcudart.so.", {}, {}}},
        {Component::cudnn, {"libcudnn.so.", {"cudnn.h", "cudnn_version.h"}, "CUDNN_"}},
        {Component::nccl, {"libnccl.so.", {"nccl.h"}, "NCCL_"}},
        {Component::tensorrt,
         {"libnvinfer.so.", {"NvInfer.h", "NvInferVersion.h"}, "NV_TENSORRT_"}}};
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

class Examiner {
public:
    explicit Examiner(const Component& component)
        : m_component(component), m_marks(marks_of(component)) {}

    void add(const ArchiveMember& member) {
        if (member.type == ArchiveMember::Type::folder) return;
        const Strings parts = split(member.path, "/");
        const bool is_file = member.type == ArchiveMember::Type::file;
        if (m_component == Component::cuda && is_file && parts.size() <= 3 &&
            (member.path.ends_with("version.txt") || member.path.ends_with("version.json"))) {
            if (m_stated.empty()) m_stated = version_in_toolkit_record(read_text(member));
        }
        const fs::path path = prefix_path_of(member.path);
        if (path.empty() || !belongs_to(m_component, path.string())) return;
        const std::string name = path.filename().string();
        if (is_file && has(m_marks.headers, name) && m_stated.empty())
            m_stated = version_in_header(read_text(member), m_marks.macro_start);
        if (path.parent_path() != "lib64" && path.parent_path() != "bin") return;
        add_once(m_facts.files, name);
        // From cuDNN 8, the library of that name only passes calls on to these.
        if (is_file &&
            (name.starts_with("libcudnn_ops_infer.so") || name.starts_with("libcudnn_graph.so")))
            read_library(member);
        if (!name.starts_with(m_marks.library)) return;
        m_facts.top_folder = parts[0];
        const auto in_name =
            Version::parse(name.substr(m_marks.library.size())).value_or(Version());
        if (in_name.size() > m_named.size()) m_named = in_name;
        if (is_file && m_facts.arch.empty()) read_library(member);
    }

    UserFileInfo finish() {
        // The library is the thing itself; a header or a record beside it may be left from another.
        const bool agrees =
            m_stated.starts_with(m_named.first(m_component == Component::cuda ? 1 : 3));
        if (!m_named.empty())
            m_facts.version = agrees && m_stated.size() >= m_named.size() ? m_stated : m_named;
        return m_facts;
    }

private:
    void read_library(const ArchiveMember& member) {
        const std::string_view start = member.content();
        m_facts.arch = elf_arch(start);
        if (m_facts.arch.empty() || m_component == Component::cuda) return;
        const fs::path own_temporary = variable("CUDAPROV_HOME");
        const bool usable = !own_temporary.empty() && can_write(own_temporary);
        const NamelessFile copy(usable ? own_temporary : fs::temp_directory_path(), start,
                                member.content);
        const ByteFile library(copy.path());
        append(m_facts.needed, read_elf_linkage(library).value_or(ElfLinkage()).needed);
        for (const std::uint32_t number :
             read_returned_constants(library, "cudnnGetCudartVersion")) {
            if (number < 5000 || number >= 100000 || number % 10 != 0) continue;
            m_facts.cuda =
                Version::of(static_cast<int>(number / 1000), static_cast<int>(number % 1000 / 10));
        }
    }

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

UserFileInfo examine_contents(const Component& component, const fs::path& place) {
    Examiner examiner(component);
    Hasher listing;
    const bool folder = is_folder(place);
    const auto visit = [&](const ArchiveMember& member) {
        examiner.add(member);
        if (folder && is_worth_storing(component, member.path, true)) {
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
    UserFileInfo facts = examiner.finish();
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
                        node["files"].texts()};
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
    fs::create_directories(home.store_index());
    write_file(record_path(home, key), pretty_json(record));
}

}  // namespace cudaprov
