#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace cudaprov {

// A place in an input file. Lines and columns count from 1; 0 is unknown.
struct Position {
    std::string file;
    int line = 0;
    int column = 0;

    [[nodiscard]] std::string str() const;
};

// The work failed. `id` is for scripts, `fix` tells a person what to do next.
class Error : public std::runtime_error {
public:
    Error(std::string id, const std::string& message, std::string fix = {});

    [[nodiscard]] const std::string& id() const { return m_id; }
    [[nodiscard]] const std::string& fix() const { return m_fix; }

private:
    std::string m_id;
    std::string m_fix;
};

// The command line or an input file is wrong, and nothing was changed.
class InputError : public Error {
public:
    using Error::Error;

    InputError(std::string id, const Position& at, const std::string& message,
               std::string fix = {});
};

}  // namespace cudaprov
