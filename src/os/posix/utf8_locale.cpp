#include "os/utf8_locale.hpp"

#include <clocale>

namespace cudaprov {

// Where there is no such locale, newlocale gives null, with which uselocale changes nothing.
Utf8Locale::Utf8Locale()
    : m_utf8(::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)),
      m_previous(::uselocale(static_cast<locale_t>(m_utf8))) {}

Utf8Locale::~Utf8Locale() {
    ::uselocale(static_cast<locale_t>(m_previous));
    if (m_utf8 != nullptr) ::freelocale(static_cast<locale_t>(m_utf8));
}

}  // namespace cudaprov
