#pragma once

#include "base/error.hpp"
#include "base/progress.hpp"
#include "model/host.hpp"
#include "model/mirror.hpp"
#include "net/transfer.hpp"
#include "os/process.hpp"
#include "store/home.hpp"

namespace cudaprov {

// What downloads, pip and conda are run with.
struct ClientContext {
    Home home;
    NetworkSettings network;
    Progress& progress;
    Mirrors mirrors{};
    Tools tools{};
    bool offline = false;
    Version glibc{};  // of the machine that the files are for, when that is another
};

// A source lacks something or cannot be reached; the next source may still have it.
class SourceFailure : public Error {
public:
    // `what` is "pip cannot fetch cuDNN 9.3"; the end of the client's output follows it.
    SourceFailure(const std::string& what, const std::string& client_output);
    explicit SourceFailure(const Error& error) : Error(error) {}
};

// What to do when a client could not reach its server.
std::string network_advice();

bool says_disk_is_full(const std::string& client_output);

// Throws SourceFailure under --offline. `what` is the thing that would be fetched.
void require_network(const ClientContext& context, const std::string& what);

// The caller's variables, with the site's proxy and CA and a temporary folder in the data folder.
Variables client_variables(const ClientContext& context);
void set_temporary_folder(Variables& variables, const fs::path& folder);
// A variable that is set already stays.
void add_proxy(Variables& variables, const std::string& proxy);

constexpr const char* k_pip_settings_file = k_on_windows ? "pip.ini" : "pip.conf";

// The end of a client's output, indented, with no credentials.
std::string quote_output(const std::string& output);

}  // namespace cudaprov
