#pragma once

#include "project/draft.hpp"

namespace cudaprov {

// Sets the draft's frameworks, and those that it leaves to pip.
void choose_frameworks(const Project& project, const ProjectNeeds& needs, const Choices& choices,
                       const Manifest& manifest, Draft& draft);

// Whether the code was written for an API that this release of the framework no longer has.
bool leaves_old_api(const Code& code, const Manifest& manifest, const std::string& key,
                    const Version& release);

}  // namespace cudaprov
