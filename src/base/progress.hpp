#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

namespace cudaprov {

// Where long work reports to. Each thread runs one step at a time.
class Progress {
public:
    virtual ~Progress() = default;
    // `total_bytes` is an estimate, or 0 when unknown.
    virtual void begin(const std::string& label, std::uint64_t total_bytes) = 0;
    virtual void advance(std::uint64_t bytes) = 0;
    // The same, for a download of `total` packages, of which `done` are complete.
    virtual void advance(std::uint64_t bytes, std::size_t done, std::size_t total) = 0;
    // For work that is counted in steps, not bytes.
    virtual void count(std::uint64_t done, std::uint64_t total) = 0;
    virtual void end(bool succeeded) = 0;
    virtual void note(const std::string& text) = 0;
};

// One step of a Progress, for the length of a scope.
class ProgressStep {
public:
    ProgressStep(Progress& progress, const std::string& label, std::uint64_t total_bytes = 0)
        : m_progress(progress) {
        progress.begin(label, total_bytes);
    }
    ProgressStep(const ProgressStep&) = delete;
    ProgressStep& operator=(const ProgressStep&) = delete;
    ~ProgressStep() { m_progress.end(std::uncaught_exceptions() == m_exceptions); }

private:
    Progress& m_progress;
    int m_exceptions = std::uncaught_exceptions();
};

}  // namespace cudaprov
