#include "os/utf8_locale.hpp"

#include <clocale>

namespace cudaprov {

// No part of cudaprov wants another, so it is set for the whole process, and stays.
Utf8Locale::Utf8Locale() : m_utf8(nullptr), m_previous(nullptr) {
    [[maybe_unused]] static const char* const k_name = std::setlocale(LC_CTYPE, ".UTF-8");
}

Utf8Locale::~Utf8Locale() = default;

}  // namespace cudaprov
