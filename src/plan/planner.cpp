#include "plan/planner.hpp"

#include "plan/contents.hpp"

namespace cudaprov {
namespace {

using Kind = Action::Kind;

class Planner {
public:
    Planner(const Request& request, const Stack& stack, const State& state)
        : m_request(request), m_spec(request.spec), m_stack(stack), m_state(state) {
        m_plan.stack = stack;
        m_plan.warnings = stack.warnings;
    }

    Plan run(Upgrade upgrade) {
        const std::string reason = why_build(upgrade);
        if (!reason.empty()) {
            plan_contents(m_request, m_state, m_plan);
            add({Kind::create_generation, reason, m_state.next_generation});
        } else {
            for (const auto& problem : m_state.health.cuda_damage) add({Kind::repair, problem});
        }
        const bool libraries_change = !m_plan.actions.empty();
        if (reason.empty()) plan_other_gpus();
        plan_record();
        plan_venv_link();
        plan_being_default(libraries_change);
        const Generation* current = m_state.current();
        if (!reason.empty() || m_state.file_lock != current->lock) {
            add({Kind::write_lock, "the exact versions and digests", m_spec.lock_file()});
        }
        return std::move(m_plan);
    }

private:
    void add(Action action) { m_plan.actions.push_back(std::move(action)); }

    // Empty when the current generation will do.
    [[nodiscard]] std::string why_build(Upgrade upgrade) const {
        const Generation* current = m_state.current();
        if (current == nullptr)
            return m_state.environment ? "its record is damaged" : "a new environment";
        const Generation wanted = generation_for(m_spec, m_stack, {});
        if (wanted.lock.stack != current->lock.stack) return "the stack has changed";
        for (const auto& component : m_stack.components) {
            const auto files = current->lock.files_of(component.id);
            if (component.candidate && !files.empty() &&
                files[0].source != component.candidate->source) {
                return component.id.title() + " comes from another source";
            }
            if (component.via == SourceId::file && !files.empty() && component.candidate &&
                files[0].sha256 != component.candidate->packages[0].sha256) {
                return component.id.title() + " comes from another file";
            }
        }
        if (const Strings& damage = m_state.health.python_damage; !damage.empty()) {
            return damage[0] +
                   (damage.size() > 1 ? fmt::format(", and {} more", damage.size() - 1) : "");
        }
        if (wanted.machine_python != current->machine_python) return "it uses another Python";
        if (wanted.machine_compiler != current->machine_compiler) return "it uses another gcc";
        if (wanted.static_libraries != current->static_libraries) return "`static:` has changed";
        if (wanted.lock.packages_digest != current->lock.packages_digest) {
            return m_stack.source_build
                       ? "the source, its build or the Python packages have changed"
                       : "the Python packages have changed";
        }
        if (std::string broken = broken_package_rule(current->lock, m_stack); !broken.empty())
            return broken;
        if (wanted.extension_targets != current->extension_targets)
            return "it compiles for other GPUs";
        if (wanted.variables != current->variables) return "`env:` has changed";
        if (upgrade == Upgrade::yes) {
            return m_stack.python ? "--upgrade asks pip for newer packages" : "";
        }
        return lock_pins_other_files(*current) ? "the lock names other files" : "";
    }

    // A lock for another stack or machine is rewritten; one for this stack is obeyed.
    [[nodiscard]] bool lock_pins_other_files(const Generation& current) const {
        const auto& lock = m_state.file_lock;
        return lock && lock->stack == current.lock.stack && lock->arch == current.lock.arch &&
               packages_hold(*lock, m_spec, m_stack) && lock->files != current.lock.files;
    }

    // The same stack can serve other cards, and `verify` has to know which.
    void plan_other_gpus() {
        Generation updated = *m_state.current();
        const Generation wanted = generation_for(m_spec, m_stack, {});
        if (wanted.capabilities.empty() ||
            std::ranges::is_permutation(wanted.capabilities, updated.capabilities))
            return;
        updated.capabilities = wanted.capabilities;
        updated.driver_api = wanted.driver_api;
        add({Kind::write, "records the GPUs that it now serves", updated.record(),
             record_text(updated)});
    }

    void plan_record() {
        // A new environment's record comes with its first generation.
        if (!m_state.environment) return;
        const Environment& old = *m_state.environment;
        if (old.file == m_spec.file && old.venv_link == m_spec.venv_link &&
            old.home.scope == m_state.home.scope) {
            return;
        }
        const Environment wanted{m_state.home, m_spec.name, m_spec.file, m_spec.venv_link, {}};
        add({Kind::write,
             fmt::format("records {} as its file, in the {} scope", m_spec.file.string(),
                         name_of(m_state.home.scope)),
             wanted.record(), environment_record_text(wanted)});
    }

    void plan_venv_link() {
        if (m_state.environment && m_state.old_venv_link == State::Link::ours &&
            m_state.environment->venv_link != m_spec.venv_link) {
            add({Kind::unlink, "no longer the file's `venv:`", m_state.environment->venv_link});
        }
        if (m_spec.venv_link.empty() || m_state.venv_link == State::Link::ours) return;
        const bool was_ours = m_state.venv_link == State::Link::outdated && m_state.environment &&
                              m_state.environment->venv_link == m_spec.venv_link;
        if (m_state.venv_link != State::Link::absent && !was_ours) {
            m_plan.blockers.push_back(
                {fmt::format("`venv:` names {}, which exists and is not cudaprov's",
                             m_spec.venv_link.string()),
                 "Move it away, or name another path."});
        }
        add({Kind::link, "the file's `venv:`", m_spec.venv_link,
             (m_state.home.current(m_spec.name) / "venv").string()});
        m_plan.actions.back().for_user = true;
    }

    void plan_being_default(bool libraries_change) {
        const DefaultState& defaults = m_state.defaults;
        const bool is_default = defaults.name == m_spec.name;
        const bool shadows = !defaults.existing_cuda.empty();
        const bool wanted = m_spec.make_default.value_or(
            is_default || (m_state.is_first && !shadows && !defaults.is_blocked));
        if (shadows && wanted && !is_default) {
            m_plan.warnings.push_back(fmt::format("As the default, {} shadows the CUDA in {}.",
                                                  m_spec.name, list_shadowed(defaults)));
        } else if (shadows && m_state.is_first && !m_spec.make_default) {
            m_plan.warnings.push_back(fmt::format(
                "{} will not be the machine's default, because it would shadow the CUDA in {}. "
                "`default: true` or `cudaprov use {}` makes it so.",
                m_spec.name, list_shadowed(defaults), m_spec.name));
        }
        if (wanted || is_default) {
            append(m_plan.actions, plan_default(m_state.home, defaults, wanted ? m_spec.name : "",
                                                libraries_change && wanted));
        } else if (defaults.cache_stale) {
            add({Kind::ldconfig, "an earlier change did not finish"});
        }
    }

    const Request& m_request;
    const Spec& m_spec;
    const Stack& m_stack;
    const State& m_state;
    Plan m_plan;
};

}  // namespace

Plan make_plan(const Request& request, const Stack& stack, const State& state, Upgrade upgrade) {
    return Planner(request, stack, state).run(upgrade);
}

}  // namespace cudaprov
