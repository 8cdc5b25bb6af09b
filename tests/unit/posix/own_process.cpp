#include "../own_process.hpp"

#include <csignal>
#include <cstdlib>

namespace cudaprov {

void set_own_variable(const std::string& name, const std::string& value) {
    if (value.empty()) {
        ::unsetenv(name.c_str());
    } else {
        ::setenv(name.c_str(), value.c_str(), 1);
    }
}

void send_stop_signal() { std::raise(SIGTERM); }

bool has_died_of_stop_signal(const ProcessResult& result) { return result.signal == SIGTERM; }

Strings program_with_sleeping_child() { return {"/bin/sh", "-c", "sleep 60 & echo $!; wait"}; }

}  // namespace cudaprov
