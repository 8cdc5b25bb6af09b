#include "engine/system_transaction.hpp"

#include "os/interruption.hpp"

namespace cudaprov {

SystemTransaction::SystemTransaction(SystemPackages& packages, ClientContext context, Steps& done)
    : m_context(std::move(context)), m_installer(packages.installer(m_context)), m_done(done) {
    set_interruption_undo([this] { remove_sources(); });
}

SystemTransaction::~SystemTransaction() {
    const Uninterrupted scope("apt");
    if (!m_undo.empty()) std::erase_if(m_done, is_step<EnableComponents, AddRepository, PinBranch>);
    remove_sources();
    set_interruption_undo({});
}

void SystemTransaction::remove_sources() {
    for (; !m_undo.empty(); m_undo.pop_back()) m_undo.back()();
}

void SystemTransaction::prepare(const Plan& plan) {
    constexpr int k_most_updates = 5;
    if (m_updates == k_most_updates) {
        throw Error("apt-failed", "apt does not take in the sources that it was given",
                    "Fix what `sudo apt-get update` reports.");
    }
    const auto add = [&](const auto& step) {
        m_installer->add_source(
            step, [&](SystemInstaller::Undo undo) { m_undo.push_back(std::move(undo)); });
        m_done.emplace_back(step);
    };
    // NVIDIA's repository waits until current lists show that the distribution will not do.
    if (const auto* components = find_step<EnableComponents>(plan.steps)) {
        add(*components);
    } else if (m_updates > 0) {
        std::ranges::for_each(steps_of<AddRepository>(plan.steps), add);
        std::ranges::for_each(steps_of<PinBranch>(plan.steps), add);
    }
    m_installer->update_lists();
    m_done.emplace_back(UpdatePackageLists());
    ++m_updates;
}

}  // namespace cudaprov
