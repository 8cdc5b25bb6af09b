#pragma once

namespace cudaprov {

// Makes this thread's locale UTF-8, for the length of a scope.
class Utf8Locale {
public:
    Utf8Locale();
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    // NOLINTNEXTLINE(performance-trivially-destructible): it is so only on Windows.
    ~Utf8Locale();

private:
    void* m_utf8;
    void* m_previous;
};

}  // namespace cudaprov
