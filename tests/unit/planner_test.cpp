#include "plan/planner.hpp"

#include "resolving.hpp"

using namespace cudaprov;

namespace {

State empty_state(Scope scope = Scope::user) {
    State state;
    state.home = {"/data", scope};
    state.next_generation = "/data/envs/project/1";
    return state;
}

State applied_state(const std::string& file) {
    State state = empty_state();
    const Stack stack = stack_for(file);
    Generation generation = generation_for(spec_of(file), stack, "/data/envs/project/1");
    for (const auto& framework : stack.frameworks) {
        generation.lock.files.push_back({Component::packages,
                                         SourceId::pip,
                                         framework.wheel.name,
                                         framework.wheel.version,
                                         {},
                                         {}});
    }
    state.environment = {state.home, "project", "/project/env.yaml", {}, generation};
    state.file_lock = generation.lock;
    return state;
}

Plan plan_for(const std::string& file, const State& state) {
    return make_plan(request_for(file), stack_for(file), state, Upgrade::no);
}

std::string kinds(const Plan& plan) {
    Strings names;
    for (const auto& action : plan.actions) add_once(names, std::string(kind_name(action.kind)));
    return join(names, " ");
}

constexpr const char* k_file = "tensorflow: 2.2\n";

}  // namespace

TEST_CASE("an applied file has nothing to do, and any change makes a new generation") {
    CHECK(kinds(plan_for(k_file, empty_state())) == "install create_generation write_lock");
    const State state = applied_state(k_file);
    CHECK(kinds(plan_for(k_file, state)).empty());
    for (const std::string more : {"env: {A: b}", "python: 3.7", "python: {packages: [six]}"}) {
        CHECK(plan_for(k_file + more, state).has(Action::Kind::create_generation));
    }
}

TEST_CASE("damage to the prefix is repaired in place, and to the venv by a new generation") {
    State state = applied_state(k_file);
    state.health.cuda_damage = {"x is missing"};
    CHECK(kinds(plan_for(k_file, state)) == "repair");
    state.health.python_damage = {"y is missing"};
    state.additions = Lazy(Additions{{"pandas 1.1.5"}, {}});
    CHECK(kinds(plan_for(k_file, state)) == "install drop create_generation write_lock");
}

TEST_CASE("a package outside today's bounds takes a new generation") {
    State state = applied_state(k_file);
    auto& files = state.environment.value().current.value().lock.files;
    files.push_back({Component::packages, SourceId::pip, "protobuf", "3.20.3", {}, {}});
    state.file_lock.reset();
    CHECK_FALSE(plan_for(k_file, state).has(Action::Kind::create_generation));
    files.back().version = "5.29.0";
    CHECK(plan_for(k_file, state).has(Action::Kind::create_generation));
}

TEST_CASE("a requirement tells one build of a release from another") {
    CHECK(parse_requirement("torch==2.14.1+cu126").allows("2.14.1+cu126"));
    CHECK_FALSE(parse_requirement("torch==2.14.1+cu126").allows("2.14.1"));
    CHECK_FALSE(parse_requirement("torch===2.14.1").allows("2.14.1+cpu"));
    CHECK(parse_requirement("torch>=2").allows("2.14.1+cpu"));
    CHECK(parse_requirement("protobuf==3.0.0b2").allows("3.0.0b2"));
}

TEST_CASE("a missing lock is only written") {
    State state = applied_state(k_file);
    state.file_lock.reset();
    CHECK(kinds(plan_for(k_file, state)) == "write_lock");
}

TEST_CASE("the first environment is the default unless it would shadow a CUDA") {
    State state = empty_state(Scope::system);
    state.is_first = true;
    CHECK(kinds(plan_for(k_file, state)) == "install create_generation link ldconfig write_lock");
    CHECK_FALSE(plan_for(std::string(k_file) + "default: false", state).has(Action::Kind::link));

    state.defaults.existing_cuda = {"/usr/local/cuda"};
    CHECK_FALSE(plan_for(k_file, state).has(Action::Kind::link));
    const Plan forced = plan_for(std::string(k_file) + "default: true", state);
    CHECK(forced.has(Action::Kind::link));
    CHECK_HAS(forced.warnings.back(), "shadows the CUDA in /usr/local/cuda");
}

TEST_CASE("what would stop an apply is known before it starts") {
    Request request = request_for(k_file);
    request.tools.conda.clear();
    const Plan plan = make_plan(request, resolve(request, manifest()), empty_state(), Upgrade::no);
    CHECK_HAS(plan.blockers.at(0).fix, "Install micromamba");

    State state = empty_state();
    state.venv_link = State::Link::foreign;
    CHECK_HAS(plan_for("python: {venv: .venv}", state).blockers.at(0).message, "/project/.venv");
}
