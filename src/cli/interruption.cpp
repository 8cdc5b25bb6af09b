#include "cli/interruption.hpp"

#include "cli/terminal.hpp"
#include "os/interruption.hpp"

namespace cudaprov {

void report_interruptions(bool json) {
    const auto on_wait = [](const std::string& work) {
        err().line("\nnote: interrupted. Waiting for " + work +
                   ", which must not stop half-way. Ctrl-C again leaves it to itself.");
    };
    // Only a rename commits, and the next apply clears what is left.
    const auto on_end = [json] {
        err().line(
            "\nerror: interrupted. The environment is wholly the old one or wholly the new one, "
            "and the next apply finishes the job.");
        if (json)
            out().line(
                R"({"format": 1, "ok": false, "error": {"id": "interrupted", "message": "interrupted"}})");
    };
    set_interruption_report({on_wait, on_end});
    handle_interruptions();
}

}  // namespace cudaprov
