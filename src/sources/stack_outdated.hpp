#pragma once

#include <exception>
#include <memory>

#include "model/findings.hpp"

namespace cudaprov {

// Pinning or fetching has seen that the packages need another stack. The engine plans again.
class StackOutdated : public std::exception {
public:
    explicit StackOutdated(Observed observed = {})
        : m_observed(std::make_shared<const Observed>(std::move(observed))) {}

    // What the planning has yet to learn.
    [[nodiscard]] const Observed& observed() const { return *m_observed; }
    [[nodiscard]] const char* what() const noexcept override {
        return "the Python packages need another stack";
    }

private:
    std::shared_ptr<const Observed> m_observed;
};

}  // namespace cudaprov
