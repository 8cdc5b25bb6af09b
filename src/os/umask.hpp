#pragma once

namespace cudaprov {

// The umask of this process, for the length of a scope.
class Umask {
public:
    explicit Umask(unsigned mask);
    Umask(const Umask&) = delete;
    Umask& operator=(const Umask&) = delete;
    // NOLINTNEXTLINE(performance-trivially-destructible): it is so only on Windows.
    ~Umask();

private:
    unsigned m_old;
};

// While it lives, everyone can read what this process creates.
class PublicUmask : public Umask {
public:
    PublicUmask() : Umask(022) {}
};

}  // namespace cudaprov
