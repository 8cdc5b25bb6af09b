#pragma once

#include "system/apt_runner.hpp"
#include "system/system_packages.hpp"

namespace cudaprov {

class AptInstaller final : public SystemInstaller {
public:
    explicit AptInstaller(const ClientContext& context) : m_context(context), m_apt(context) {}

    void add_source(const EnableComponents& step, const OnChange& on_change) override;
    void add_source(const AddRepository& step, const OnChange& on_change) override;
    void add_source(const PinBranch& step, const OnChange& on_change) override;
    void update_lists() override { m_apt.update(); }
    void install(const InstallTools& step) override;
    void install(const InstallDriver& step, const Host& host,
                 const std::function<void()>& on_installed) override;
    void install(const InstallFabricManager& step,
                 const std::function<void()>& on_installed) override;
    void hold(const HoldPackages& step) override { m_apt.hold(step.packages); }
    std::string load(const LoadDriver& step, const Host& host) override;

private:
    void install_source_package(const std::string& package, const PackageTransaction& transaction,
                                const OnChange& on_change) const;

    const ClientContext& m_context;
    AptRunner m_apt;
    bool m_has_module = false;
};

}  // namespace cudaprov
