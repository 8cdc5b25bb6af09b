#pragma once

#include <doctest/doctest.h>

#include <ostream>

#include "base/yaml.hpp"
#include "model/builtin_manifest.hpp"
#include "model/spec_reader.hpp"
#include "os/process_info.hpp"
#include "own_process.hpp"
#include "resolve/request.hpp"

namespace cudaprov {

inline std::ostream& operator<<(std::ostream& stream, const Version& version) {
    return stream << version.str();
}

inline const Manifest& manifest() {
    static const Manifest k_manifest = load_manifest();
    return k_manifest;
}

// For a test of what Windows does not have.
inline doctest::skip linux_only() { return doctest::skip(k_on_windows); }

// A file of the project that spec_of reads. On Windows it is on the current drive.
inline fs::path in_project(const std::string& name) {
    return (fs::absolute("/project") / name).make_preferred();
}

inline Spec spec_of(const std::string& text) {
    return read_spec(parse_yaml(text, "env.yaml"), "/project/env.yaml", manifest());
}

// A system-wide request on Ubuntu 22.04, which has Python 3.10, with conda installed.
inline Request request_for(const std::string& spec, const std::string& gpus = "",
                           const std::string& driver = "none",
                           const std::string& os = "ubuntu 22.04") {
    Request request;
    request.spec = spec_of(spec);
    const auto text = fmt::format("os: {}\ngpus: [{}]\ndriver: {}\n", os, gpus, driver);
    request.host = read_host(parse_yaml(text, "host.yaml"), manifest());
    request.tools = presumed_tools(request.host, manifest());
    if (request.spec.driver.keep) request.driver_fixed = DriverFixed::kept_by_file;
    return request;
}

// The message and the fix of the Error that `action` throws.
template <typename Action>
std::string error_of(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what() + ("\n" + error.fix());
    }
    return "no error";
}

class TestFolder : public ScratchFolder {
public:
    TestFolder() : ScratchFolder(real_path(fs::temp_directory_path()) / next_name()) {}

    fs::path write(const fs::path& relative, const std::string& content) const {
        fs::create_directories((path() / relative).parent_path());
        write_file(path() / relative, content);
        return path() / relative;
    }

private:
    static std::string next_name() {
        static int count = 0;
        return fmt::format("cudaprov-unit-{}-{}", current_process_id(), ++count);
    }
};

}  // namespace cudaprov

#define CHECK_HAS(text, part)                                                         \
    CHECK_MESSAGE(::cudaprov::contains((text), (part)), std::string(text), " lacks ", \
                  std::string(part))
