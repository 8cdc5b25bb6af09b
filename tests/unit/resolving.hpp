#pragma once

#include "resolve/resolver.hpp"
#include "support.hpp"

namespace cudaprov {

inline Stack stack_for(const std::string& spec, const std::string& gpus = "",
                       const std::string& driver = "none") {
    return resolve(request_for(spec, gpus, driver), manifest());
}

inline std::string summary(const std::string& spec, const std::string& gpus = "") {
    return summary_of(stack_for(spec, gpus).versions());
}

inline Conflict conflict_of(const Request& request) {
    try {
        FAIL("it resolves to ", summary_of(resolve(request, manifest()).versions()));
    } catch (const NoStack& error) {
        return error.conflict();
    }
    return {};
}

inline Conflict conflict_for(const std::string& spec, const std::string& gpus = "",
                             const std::string& driver = "none") {
    return conflict_of(request_for(spec, gpus, driver));
}

inline std::string series(const Stack& stack, const std::string& key) {
    return Version(stack.versions().at(Component::from_key(key))).series().str();
}

inline std::string source(const Stack& stack, const std::string& component) {
    return name_of(
        stack.component(Component::from_key(component))->candidate.value_or(Candidate()).source);
}

inline PythonComponent python_of(const Stack& stack) {
    return stack.python.value_or(PythonComponent());
}

}  // namespace cudaprov
