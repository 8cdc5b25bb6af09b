#include "system/system_packages.hpp"

#include "system/apt_installer.hpp"
#include "system/apt_planner.hpp"

namespace cudaprov {
namespace {

class AptPackages final : public SystemPackages {
public:
    std::unique_ptr<SystemPlanner> planner(const Manifest& manifest, const Request& request,
                                           SystemUse use, std::string why_not) override {
        return std::make_unique<AptPlanner>(manifest, request, use, std::move(why_not));
    }
    std::unique_ptr<SystemInstaller> installer(const ClientContext& context) override {
        return std::make_unique<AptInstaller>(context);
    }
};

}  // namespace

std::unique_ptr<SystemPackages> native_system_packages() { return std::make_unique<AptPackages>(); }

}  // namespace cudaprov
