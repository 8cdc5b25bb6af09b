#pragma once

#include "resolve/partial_stack.hpp"
#include "resolve/request.hpp"

// What only a Windows host asks of the resolver. Each of these does nothing for another host.
namespace cudaprov {

// Takes out of the file what only tunes Linux's driver, and returns a note of it. Throws InputError
// for what cudaprov cannot do on Windows.
Strings fit_to_windows(Request& request, const Manifest& manifest);

// Finds a package of the file's that is for Linux only.
MaybeViolation check_packages_exist(const Request& request, const Manifest& manifest);

// The oldest Visual C++ runtime that a stack can load with, and what asks for it.
struct CppRuntimeNeed {
    Version version;  // empty when nothing does
    std::string subject;

    [[nodiscard]] bool is_met_by(const Version& runtime) const {
        return version.empty() || (!runtime.empty() && runtime >= version);
    }
};
CppRuntimeNeed cpp_runtime_need(const Manifest& manifest, const PartialStack& partial);

// Adds zlib to a stack whose cuDNN loads it and does not bring it.
void choose_zlib(const Request& request, const Manifest& manifest, PartialStack& partial);

// Warns of what would have to be compiled with Visual Studio.
void warn_about_compiling(const Request& request, const Manifest& manifest, Stack& stack);

// Says where to get another driver, when the one that is there stands in the way.
void advise_on_driver(const Request& request, const Manifest& manifest, Conflict& conflict);

}  // namespace cudaprov
