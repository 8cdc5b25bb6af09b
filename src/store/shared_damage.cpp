#include "store/shared_damage.hpp"

#include "os/file_contents.hpp"

namespace cudaprov {
namespace {

std::string environment_of(const Home& home, const fs::path& file) {
    return file.lexically_relative(home.environments()).begin()->string();
}

void find_links_in(const fs::path& folder, const std::map<FileId, SharedDamage*>& wanted) {
    for (const auto& path : list_if_permitted(folder)) {
        const auto status = try_lstat(path);
        if (!status) continue;
        if (const auto found = wanted.find(status->id); found != wanted.end()) {
            found->second->other_links.push_back(path);
        } else if (!status->is_regular && link_target(path).empty()) {
            find_links_in(path, wanted);
        }
    }
}

}  // namespace

bool note_if_shared(const Generation& generation, const std::string& path,
                    const std::string& digest, std::vector<SharedDamage>& list) {
    const auto status = try_lstat(generation.folder / path);
    if (!status || !status->is_regular || status->hard_links == 1) return false;
    list.push_back({path, digest, status->id});
    return true;
}

void find_other_links(const Home& home, const Generation& generation,
                      std::vector<SharedDamage>& list) {
    if (list.empty()) return;
    std::map<FileId, SharedDamage*> wanted;
    for (auto& damage : list) wanted.emplace(damage.id, &damage);
    for (const auto& environment : list_if_permitted(home.environments())) {
        for (const auto& folder : list_if_permitted(environment)) {
            if (folder != generation.folder && is_generation_number(folder.filename()) &&
                is_complete(folder))
                find_links_in(folder, wanted);
        }
    }
}

Strings environments_hit(const Home& home, const std::vector<SharedDamage>& list,
                         const std::string& except) {
    Strings names;
    for (const auto& damage : list) {
        for (const auto& link : damage.other_links) add_once(names, environment_of(home, link));
    }
    std::erase(names, except);
    return names;
}

Strings restore_other_links(const Home& home, const std::vector<SharedDamage>& list,
                            const Generation& intact) {
    Strings names;
    for (const auto& [path, digest, id, links] : list) {
        const fs::path original = intact.folder / path;
        if (links.empty() || !is_file(original) || !sha256_of_file(original).starts_with(digest))
            continue;
        for (const auto& link : links) {
            if (try_lstat(link).value_or(FileStatus()).id != id) continue;
            link_or_copy(original, link);
            add_once(names, environment_of(home, link));
        }
    }
    std::erase(names, intact.name());
    return names;
}

}  // namespace cudaprov
