#include "plan/windows_steps.hpp"

namespace cudaprov {

void plan_windows_by_hand(const Manifest& manifest, Plan& plan) {
    const DriverComponent& driver = plan.stack.driver;
    if (driver.action == DriverComponent::Action::needed) {
        plan.manual_steps.push_back(fmt::format(
            "Install NVIDIA driver {} or later from {}; until then the GPU cannot be used. Branch "
            "{} suits this machine. cudaprov never installs a driver on Windows.",
            driver.floor, manifest.windows.driver_page, driver.version));
    }
    const bool fetches_conda =
        std::ranges::count(steps_of<Install>(plan.steps), conda_client(), &Install::component) > 0;
    if (fetches_conda && plan.tools.cpp_runtime.empty()) {
        plan.warnings.push_back(fmt::format(
            "micromamba needs Microsoft's Visual C++ runtime, and none was found. If it does not "
            "start, install that from {}.",
            manifest.windows.cpp_runtime_page));
    }
}

}  // namespace cudaprov
