#pragma once

#include "plan/system_steps.hpp"
#include "sources/client.hpp"

namespace cudaprov {

// Changes the machine's packages. Each call waits for whoever else holds apt's locks, and a
// change goes on to its end should cudaprov be interrupted or killed.
class AptRunner {
public:
    explicit AptRunner(const ClientContext& context) : m_context(context) {}

    // One broken repository need not stop the others from serving, so a failure is only noted.
    void update() const;
    // Throws Error before anything changes if apt would do more than the transaction lists, or
    // cannot download it. Throws Error after putting the old packages back if it fails later, or if
    // `check` then throws.
    void install(const PackageTransaction& transaction, const std::string& title,
                 const std::function<void()>& check = {}) const;
    void hold(const Strings& packages) const;
    // Undoes the installation of one package, and brings back what it displaced. Throws nothing.
    void take_out(const std::string& package, const std::vector<PackageChange>& changes) const;

private:
    struct Marks {
        Strings held;
        Strings automatic;
    };

    void wait_for_locks() const;
    [[nodiscard]] Command command(const std::string& program, const Strings& arguments) const;
    // For what apt-get only downloads, which an interruption may stop.
    [[nodiscard]] ProcessResult fetch(const Strings& arguments) const;
    [[nodiscard]] ProcessResult change(const std::string& program, const Strings& arguments) const;
    // Returns a sentence on how that went.
    [[nodiscard]] std::string put_back(std::vector<PackageChange> changes,
                                       const Marks& marks) const;

    const ClientContext& m_context;
};

}  // namespace cudaprov
