#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "os/files.hpp"

namespace cudaprov {

struct NetworkSettings {
    std::string proxy;  // when the variables name none
    fs::path ca;        // trusted beside the machine's own
    std::chrono::seconds stall{60};
};

// In PEM; empty when it has none. Looked for at run time, since a package runs on any distribution.
// It is empty on Windows, where libcurl reads the system's store itself.
std::string machine_certificates();

// How one GET ended.
struct Reply {
    enum class Fault : std::uint8_t {
        none,
        unreachable,
        certificate,
        stalled,
        broken,
        bad_url,
        refused_by_receiver
    };
    Fault fault = Fault::none;
    std::string message;  // libcurl's
    long status = 0;
    std::string redirect;
    std::chrono::seconds retry_after{0};
};

// Gets a piece of the body and its place in the whole file. Returns whether to go on.
using Receiver = std::function<bool(std::uint64_t offset, std::string_view bytes)>;

// One GET of the file from `offset` on; the server may send all of it. Follows no redirect, and
// passes on only the body of a success. TLS is always verified.
Reply http_get(const std::string& url, std::uint64_t offset, const NetworkSettings& settings,
               const Receiver& receive);

}  // namespace cudaprov
