#include "store/default_variables.hpp"

#include "os/file_contents.hpp"
#include "os/user_variables.hpp"
#include "store/environment.hpp"

namespace cudaprov {
namespace {

constexpr int k_variables_format = 1;

using Value = std::optional<UserVariable>;

struct Values {
    Value path;
    Value cuda_path;

    bool operator==(const Values&) const = default;
};

// It holds the user's own CUDA_PATH while cudaprov's is in its place.
fs::path saved_cuda_path(const Home& home) { return home.root / "saved-variables.json"; }

Values read_values() { return {read_user_variable("Path"), read_user_variable("CUDA_PATH")}; }

bool is_in_environment(const Home& home, const std::string& folder) {
    return is_within(folder, home.environments());
}

// The user's own entries stay as they are spelt, empty ones included.
Value with_folder(const Home& home, const Value& path, const fs::path& folder) {
    Strings entries;
    if (!folder.empty()) entries.push_back(folder.string());
    for (std::size_t start = 0; path && start <= path->value.size();) {
        const std::size_t end = std::min(path->value.find(';', start), path->value.size());
        const std::string entry = path->value.substr(start, end - start);
        if (!is_in_environment(home, entry)) entries.push_back(entry);
        start = end + 1;
    }
    if (entries.empty()) return std::nullopt;
    return UserVariable{join(entries, ";"), !path || path->expands};
}

Value read_saved(const Home& home) try {
    const auto record = read_stored_json(saved_cuda_path(home), k_variables_format);
    if (!record || !(*record)["CUDA_PATH"]) return std::nullopt;
    const Node& saved = (*record)["CUDA_PATH"];
    return UserVariable{saved["value"].text(), saved["expands"].boolean()};
} catch (const InputError& error) {
    if (error.id() == "format-too-new") throw;
    return std::nullopt;
}

bool is_cudaprovs(const Home& home, const Value& cuda_path) {
    return cuda_path && is_in_environment(home, cuda_path->value);
}

Values wanted_values(const Home& home, const Values& now) {
    const auto environment = read_environment(home, home.default_name());
    if (environment && environment->current && environment->current->has_cuda()) {
        const Generation& generation = *environment->current;
        return {with_folder(home, now.path, generation.libraries()),
                UserVariable{generation.prefix().string()}};
    }
    // One that the user has set since stays.
    return {with_folder(home, now.path, {}),
            is_cudaprovs(home, now.cuda_path) ? read_saved(home) : now.cuda_path};
}

}  // namespace

bool are_default_variables_stale(const Home& home) {
    const Values now = read_values();
    return now != wanted_values(home, now);
}

void refresh_default_variables(const Home& home) {
    const Values now = read_values();
    const Values wanted = wanted_values(home, now);
    const bool takes_cuda_path = is_cudaprovs(home, wanted.cuda_path);
    if (takes_cuda_path && !is_cudaprovs(home, now.cuda_path)) {
        Json record{{"format", k_variables_format}};
        if (const Value& own = now.cuda_path)
            record["CUDA_PATH"] = {{"value", own->value}, {"expands", own->expands}};
        write_file(saved_cuda_path(home), pretty_json(record));
    }
    if (wanted.path != now.path) write_user_variable("Path", wanted.path);
    if (wanted.cuda_path != now.cuda_path) write_user_variable("CUDA_PATH", wanted.cuda_path);
    if (!takes_cuda_path) remove_file(saved_cuda_path(home));
    if (wanted != now) announce_user_variables();
}

}  // namespace cudaprov
