#pragma once

#include <sys/stat.h>

namespace cudaprov {

// The umask of this process, for the length of a scope.
class Umask {
public:
    explicit Umask(mode_t mask) : m_old(::umask(mask)) {}
    Umask(const Umask&) = delete;
    Umask& operator=(const Umask&) = delete;
    ~Umask() { ::umask(m_old); }

private:
    mode_t m_old;
};

// While it lives, everyone can read what this process creates.
class PublicUmask : public Umask {
public:
    PublicUmask() : Umask(022) {}
};

}  // namespace cudaprov
