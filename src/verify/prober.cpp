#include "verify/prober.hpp"

#include <charconv>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "embedded/loaded_libraries_py.hpp"
#include "verify/probe_child.hpp"

namespace cudaprov {
namespace {

// Python writes a byte that is not UTF-8 as half of a surrogate pair, which is not valid JSON.
std::string with_lone_surrogates_marked(std::string_view json) {
    std::string marked;
    while (!json.empty()) {
        const std::string_view start = json.substr(0, 4);
        std::size_t length = json[0] == '\\' ? 2 : 1;
        if (start >= "\\ud8" && start <= "\\udb") length = 12;
        if (start == "\\udc") {
            marked += fmt::format("\\u{:04x}", static_cast<int>(k_probe_byte));
            length = start.size();
        } else {
            marked += json.substr(0, length);
        }
        json.remove_prefix(std::min(length, json.size()));
    }
    return marked;
}

void restore_bytes(Node& node) {
    for (auto& child : node.children) restore_bytes(child);
    std::string& text = node.value;
    for (auto at = text.find(k_probe_byte); at != std::string::npos && at + 3 <= text.size();
         at = text.find(k_probe_byte, at + 1)) {
        unsigned char byte = 0;
        std::from_chars(&text[at + 1], &text[at + 3], byte, 16);
        if (byte >= 0x80) text.replace(at, 3, 1, static_cast<char>(byte));
    }
}

Node parse_answer(std::string_view json) {
    Node facts = parse_json(with_lone_surrogates_marked(json), "a check's answer");
    restore_bytes(facts);
    return facts;
}

}  // namespace

Answer Prober::ask(const Strings& arguments) const {
    Strings command{this_executable().string(), k_probe_command};
    append(command, arguments);
    return ask_program(command, time_limit);
}

Answer Prober::ask_program(const Strings& command, std::chrono::seconds limit) const {
    Command child{command, variables, {}, limit};
    child.account = account;
    // A check must not write any files.
    child.variables["CUDA_CACHE_DISABLE"] = "1";
    child.variables["PYTHONDONTWRITEBYTECODE"] = "1";
    const ProcessResult outcome = run_command(child);

    Answer answer;
    answer.log = outcome.err;
    std::string last_call;
    for (const auto& line : split(outcome.out, "\n")) {
        if (line.starts_with(k_probe_call)) last_call = line.substr(k_probe_call.size());
        if (line.starts_with(k_probe_answer))
            answer.facts = parse_answer(line.substr(k_probe_answer.size()));
    }
    answer.error = answer.facts["error"].text();
    answer.message = answer.facts["message"].text();
    if (!outcome.ok() || !answer.facts) {
        answer.error = outcome.timed_out ? "hung" : "crashed";
        answer.message =
            fmt::format("it {}{}{}", outcome.ending(),
                        outcome.timed_out ? fmt::format(" after {} s", limit.count()) : "",
                        last_call.empty() ? "" : " in " + last_call);
        // cuDNN prints its fatal error on standard output.
        const std::string last_line = last_lines(
            answer.facts || !last_call.empty() || !outcome.err.empty() ? outcome.err : outcome.out,
            1);
        if (!outcome.timed_out && !last_line.empty()) answer.message += ": " + last_line;
    }
    return answer;
}

Strings python_command(const fs::path& python, std::string_view script) {
    return {python.string(), "-c",
            "import sys; sys.path = [p for p in sys.path if p]\n" + std::string(script)};
}

Strings probe_command(const fs::path& python, std::string_view script) {
    // A check writes no file, so the module is made from its text. JSON's quoting suits Python.
    return python_command(
        python, fmt::format("sys.modules['{0}'] = type(sys)('{0}')\n"
                            "exec({1}, vars(sys.modules['{0}']))\n{2}",
                            "loaded_libraries",
                            compact_json(std::string(embedded::loaded_libraries_py())), script));
}

}  // namespace cudaprov
