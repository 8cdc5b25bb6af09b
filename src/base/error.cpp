#include "base/error.hpp"

namespace cudaprov {

std::string Position::str() const {
    if (line == 0) return file;
    return file + ":" + std::to_string(line) + (column > 0 ? ":" + std::to_string(column) : "");
}

Error::Error(std::string id, const std::string& message, std::string fix)
    : std::runtime_error(message), m_id(std::move(id)), m_fix(std::move(fix)) {}

InputError::InputError(std::string id, const Position& at, const std::string& message,
                       std::string fix)
    : Error(std::move(id), at.file.empty() ? message : at.str() + ": " + message, std::move(fix)) {}

}  // namespace cudaprov
