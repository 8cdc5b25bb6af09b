#include "engine/launcher.hpp"

#include <fmt/core.h>

#include "os/process.hpp"
#include "store/generation_users.hpp"
#include "store/venv_link.hpp"

namespace cudaprov {

std::optional<Launcher> as_launcher() {
    if (!k_on_windows) return std::nullopt;
    const fs::path program = this_executable();
    const fs::path target = venv_link_target(program.parent_path().parent_path());
    if (target.empty() || lower(program.stem().string()) == "cudaprov") return std::nullopt;
    const fs::path environment = target.parent_path().parent_path();
    return Launcher{environment.parent_path().parent_path(), environment.filename().string(),
                    program.filename().string()};
}

// It reads no record, since a later cudaprov may have written those.
void launch(const Launcher& launcher, Strings arguments) {
    const Home home{launcher.home};
    const Generation generation = generation_at(follow_pointer(home.current(launcher.environment)));
    const auto in_use = hold_generation(generation);
    const fs::path program = k_platform.venv_bin(generation.venv()) / launcher.program;
    arguments.insert(arguments.begin(), program.string());
    const std::error_code reason(replace_process(arguments, current_variables()),
                                 std::generic_category());
    throw Error("cannot-run",
                fmt::format("cannot run {} of {}: {}", launcher.program, launcher.environment,
                            reason.message()),
                "Run `cudaprov apply` beside the env.yaml.");
}

}  // namespace cudaprov
