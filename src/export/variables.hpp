#pragma once

#include "store/profile.hpp"

// An environment's variables, in the forms that other programs read.
namespace cudaprov {

// These four first leave the environment that is active in `now`. With no settings, that is all.
std::string sh_text(const std::vector<Setting>& settings, const Variables& now);
std::string fish_text(const std::vector<Setting>& settings, const Variables& now);

// A batch file, in the console's encoding.
std::string cmd_text(const std::vector<Setting>& settings, const Variables& now);
// One statement a line, all in ASCII, so that no encoding matters.
std::string powershell_text(const std::vector<Setting>& settings, const Variables& now);
// For $GITHUB_ENV, whose values are literal.
std::string github_text(const std::vector<Setting>& settings, const Variables& now);

// These two cannot add to a variable, so their PATH ends in the system's usual one.
std::string dotenv_text(const std::vector<Setting>& settings);
std::string systemd_text(const std::vector<Setting>& settings);

// The variables for which no quoting suits both a shell and python-dotenv. The shell's is used.
Strings ambiguous_in_dotenv(const std::vector<Setting>& settings);

std::string lmod_text(const std::vector<Setting>& settings, const Generation& generation);
std::string dockerfile_variables(const std::vector<Setting>& settings);

}  // namespace cudaprov
