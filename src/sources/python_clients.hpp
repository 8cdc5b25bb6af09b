#pragma once

#include <mutex>

#include "sources/package_wishes.hpp"
#include "sources/pip.hpp"
#include "sources/uv.hpp"

namespace cudaprov {

// uv, pip and the builder for one plan. Each is set up when it is first asked for, by any thread.
class PythonClients {
public:
    // The user's packages are found with their requirements files' options too.
    enum class For : bool { cuda, packages };

    // `make_python` makes a venv that has pip, and returns its Python.
    PythonClients(const ClientContext& context, const Plan& plan,
                  std::function<fs::path()> make_python)
        : m_context(context), m_plan(plan), m_wishes(plan), m_make_python(std::move(make_python)) {}

    [[nodiscard]] const ClientContext& context() const { return m_context; }
    [[nodiscard]] const Plan& plan() const { return m_plan; }
    [[nodiscard]] const PackageWishes& wishes() const { return m_wishes; }

    fs::path python();
    IndexSettings settings(For purpose);
    // Those of the requirements files that only pip can read.
    std::vector<Requirement> options_for_pip();
    // For wheels that are known by name and version.
    Pip pip_for_wheels(For purpose);
    Builder& builder();
    // Nothing where pip has to serve, of which the user is told once.
    std::optional<Uv> uv(For purpose);
    // Nothing when it cannot work for this Python. It is not fetched.
    [[nodiscard]] std::optional<Artifact> uv_wheel() const;
    // For a package that no index seems to have. Throws SourceFailure when one refuses the login.
    void require_login(const std::string& package);

private:
    void read_settings();
    fs::path bring_uv(const Artifact& wheel);
    void give_way_to_pip(const std::string& reason);

    const ClientContext& m_context;
    const Plan& m_plan;
    PackageWishes m_wishes;
    std::function<fs::path()> m_make_python;
    std::recursive_mutex m_mutex;
    fs::path m_python;
    std::map<For, IndexSettings> m_settings;
    std::vector<Requirement> m_options_for_pip;
    std::optional<Builder> m_builder;
    std::optional<fs::path> m_uv;  // empty when it could not be had
    bool m_has_told = false;
};

// A requirement that only that file meets. `place` is its URL, unless an index has it.
std::string hashed_line(const Artifact& file, const std::string& place = {});

// uv's wheel asks for a newer Python than the program in it needs.
inline Strings options_for_uv_wheel() {
    return {"--only-binary", ":all:", "--python-version", "3.12"};
}

}  // namespace cudaprov
