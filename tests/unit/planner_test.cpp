#include "plan/planner.hpp"

#include "resolving.hpp"

using namespace cudaprov;

namespace {

State empty_state(Scope scope = Scope::user) {
    State state;
    state.uses_store = false;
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
    state.environment = {state.home, "project", in_project("env.yaml"), {}, generation};
    state.saved_lock = generation.lock;
    return state;
}

Plan plan_for(const std::string& file, const State& state) {
    return make_plan(request_for(file), stack_for(file), state);
}

// Whether the plan has steps of all these kinds, and of no other.
template <typename... Kinds>
bool has_only(const Plan& plan) {
    return (has_step<Kinds>(plan.steps) && ...) &&
           std::ranges::all_of(plan.steps, is_step<Kinds...>);
}

constexpr const char* k_file = "tensorflow: 2.2\n";

}  // namespace

TEST_CASE("an applied file has nothing to do, and any change makes a new generation") {
    CHECK(has_only<Install, BuildGeneration, WriteLock>(plan_for(k_file, empty_state())));
    const State state = applied_state(k_file);
    CHECK(plan_for(k_file, state).steps.empty());
    for (const std::string more : {"env: {A: b}", "python: 3.7", "python: {packages: [six]}"}) {
        CHECK(has_step<BuildGeneration>(plan_for(k_file + more, state).steps));
    }
}

TEST_CASE("damage to the prefix is repaired in place, and to the venv by a new generation") {
    State state = applied_state(k_file);
    state.health.cuda_damage = {"x is missing"};
    CHECK(has_only<Repair>(plan_for(k_file, state)));
    state.health.python_damage = {"y is missing"};
    state.additions = Lazy(Additions{{"pandas 1.1.5"}, {}});
    CHECK(has_only<Install, Drop, BuildGeneration, WriteLock>(plan_for(k_file, state)));
}

TEST_CASE("a package outside today's bounds takes a new generation") {
    State state = applied_state(k_file);
    auto& files = state.environment.value().current.value().lock.files;
    files.push_back({Component::packages, SourceId::pip, "protobuf", "3.20.3", {}, {}});
    state.saved_lock.reset();
    CHECK_FALSE(has_step<BuildGeneration>(plan_for(k_file, state).steps));
    files.back().version = "5.29.0";
    CHECK(has_step<BuildGeneration>(plan_for(k_file, state).steps));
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
    state.saved_lock.reset();
    CHECK(has_only<WriteLock>(plan_for(k_file, state)));
}

TEST_CASE("the first environment is the default unless it would shadow a CUDA") {
    State state = empty_state(Scope::system);
    state.is_first = true;
    CHECK(has_only<Install, BuildGeneration, Link, RefreshLoader, WriteLock>(
        plan_for(k_file, state)));
    CHECK_FALSE(has_step<Link>(plan_for(std::string(k_file) + "default: false", state).steps));

    state.defaults.existing_cuda = {"/usr/local/cuda"};
    CHECK_FALSE(has_step<Link>(plan_for(k_file, state).steps));
    const Plan forced = plan_for(std::string(k_file) + "default: true", state);
    CHECK(has_step<Link>(forced.steps));
    CHECK_HAS(forced.warnings.back(), "shadows the CUDA in /usr/local/cuda");
}

TEST_CASE("what would stop an apply is known before it starts") {
    Request request = request_for(k_file);
    request.tools.conda.clear();
    const Plan plan = make_plan(request, resolve(request, manifest()), empty_state());
    CHECK_HAS(plan.blockers.at(0).fix, "Install micromamba");

    State state = empty_state();
    state.venv_link = State::Link::foreign;
    CHECK_HAS(plan_for("python: {venv: .venv}", state).blockers.at(0).message,
              in_project(".venv").string());
}
