#include <thread>

#include "engine/lock.hpp"
#include "fakes.hpp"

namespace cudaprov::engine_test {
namespace {

using fakes::Project;

constexpr const char* k_toolkit = "cuda: \"12.6\"\ncudnn: none\n";

std::string toolkit_from(const std::string& sources) {
    return fmt::format("{}sources: [{}]\n", k_toolkit, sources);
}

Strings sorted(Strings names) {
    std::ranges::sort(names);
    return names;
}

Strings files_to_fetch(const Plan& plan) {
    Strings names;
    for (const auto& file : plan.files()) {
        if (!file.is_stored) add_once(names, file.pinned.value().file);
    }
    return sorted(names);
}

TEST_CASE("an apply fetches, checks and commits, and the next one does nothing") {
    const TestFolder folder;
    Project project(folder.path());
    project.write(k_toolkit);
    const Applied applied = project.apply();
    CHECK(project.story() == "fetch from nvidia, verify");
    CHECK(project.current() == "1");
    CHECK(is_file(project.home.environment("demo") / "1/cuda/include/cuda_cudart.h"));
    CHECK(project.outcome.changed);
    CHECK(project.outcome.done.size() == applied.plan.steps.size());

    project.apply();
    CHECK(project.story().empty());
    CHECK(project.outcome.done.empty());
    CHECK_FALSE(project.outcome.changed);
}

TEST_CASE("the files that a plan lists are those that the apply fetches") {
    const TestFolder folder;
    Project project(folder.path());
    const auto check_plan_against_apply = [&] {
        const Strings listed = files_to_fetch(preview(project.intent, project.services));
        project.apply();
        CHECK(listed == sorted(project.fetched));
        return listed.size();
    };
    project.write(k_toolkit);
    CHECK(check_plan_against_apply() > 5);

    INFO("one more library");
    project.write("cuda: \"12.6\"\ncudnn: \"9.10\"\n");
    CHECK(check_plan_against_apply() == 1);

    INFO("a damaged store entry");
    fs::remove_all(project.home.entry(project.lock().files.at(0).sha256) / "files/include");
    CHECK(check_plan_against_apply() == 1);
    CHECK(has_step<Repair>(project.outcome.done));

    INFO("a new generation of the same files");
    project.write("cuda: \"12.6\"\ncudnn: \"9.10\"\nenv: {A: b}\n");
    CHECK(check_plan_against_apply() == 0);
    CHECK(project.current() == "3");
}

TEST_CASE("a failing source gives way to the next") {
    const TestFolder folder;
    Project project(folder.path());
    project.write(toolkit_from("nvidia, conda"));
    project.failing_origins = {SourceId::nvidia};
    project.apply();
    CHECK(project.events.front() == "fetch from nvidia");
    CHECK(project.current() == "1");
    REQUIRE_FALSE(project.lock().files.empty());
    for (const auto& file : project.lock().files) CHECK(file.source == SourceId::conda);
    for (const auto& step : steps_of<Install>(project.outcome.done))
        CHECK(step.source != SourceId::nvidia);
}

TEST_CASE("when every source fails, the old generation stays") {
    const TestFolder folder;
    Project project(folder.path());
    project.write(k_toolkit);
    project.apply();
    const Lock before = project.lock();
    project.write("cuda: \"12.8\"\ncudnn: none\nsources: [nvidia, conda]\n");
    project.failing_origins = {SourceId::nvidia, SourceId::conda};
    CHECK(project.failure_of_apply() == "source-failed");
    CHECK(project.current() == "1");
    CHECK(generation_folders(project.home.environment("demo")).size() == 1);
    CHECK(project.lock() == before);
    CHECK(project.outcome.done.empty());
}

TEST_CASE("a refused consent changes nothing, and fetches nothing") {
    const TestFolder folder;
    Project project(folder.path());
    project.has_driver = false;
    // Nothing listens at this address, so reading it would be another error.
    project.write(
        "cuda: \"12.6\"\ncudnn: {from: \"http://127.0.0.1:9/cudnn.tgz\", version: \"9\"}\n");
    project.answers = {false};
    CHECK(project.failure_of_apply() == "declined");
    CHECK(project.story() == "ask");
    CHECK(project.shown.size() == 1);
    CHECK_FALSE(path_taken(project.home.root));
    CHECK_FALSE(path_taken(project.lock_file()));
}

TEST_CASE("a plan that changes is agreed to again, and a refusal then takes the new source away") {
    const TestFolder folder;
    Project project(folder.path());
    project.has_driver = false;
    project.write(k_toolkit);
    project.answers = {true, false};
    CHECK(project.failure_of_apply() == "declined");
    CHECK(project.story() == "ask, add source, update lists, ask, remove source");
    CHECK_FALSE(has_step<EnableComponents>(project.outcome.done));
    CHECK(project.current().empty());
}

TEST_CASE("the driver is installed after the generation has passed what needs none") {
    const TestFolder folder;
    Project project(folder.path());
    project.has_driver = false;
    project.write(k_toolkit);
    project.apply();
    CHECK(
        project.story() ==
        "add source, update lists, fetch from nvidia, verify, install driver, load driver, verify");
    CHECK(is_step<EnableComponents>(project.outcome.done.at(0)));
    CHECK(has_step<InstallDriver>(project.outcome.done));
}

TEST_CASE("a driver that fails to install leaves no source and no environment") {
    const TestFolder folder;
    Project project(folder.path());
    project.has_driver = false;
    project.during_driver_install = [] { throw Error("apt-failed", "DKMS failed"); };
    project.write(k_toolkit);
    CHECK(project.failure_of_apply() == "apt-failed");
    CHECK(project.story().ends_with("install driver, remove source"));
    CHECK_FALSE(path_taken(project.home.environment("demo")));
    CHECK_FALSE(project.outcome.changed);
}

// A signal ends the process, so the next test runs this one in a process of its own.
TEST_CASE("the interrupted apply" * doctest::skip()) {
    Project project(variable("PROJECT_FOLDER"));
    project.has_driver = false;
    project.on_event = [](const std::string& event) {
        write_to_stream(k_standard_output, event + "\n");
    };
    project.during_driver_install = [] {
        send_stop_signal();
        while (!is_interrupted()) std::this_thread::yield();
        if (!variable("INSTALL_FAILS").empty()) throw Error("apt-failed", "DKMS failed");
    };
    handle_interruptions();
    project.apply();
}

TEST_CASE("an interrupted driver install ends whole or not at all, and the next apply finishes") {
    for (const bool fails : {false, true}) {
        const TestFolder folder;
        Project project(folder.path());
        project.write(k_toolkit);
        Command command{command_for_test("the interrupted apply")};
        command.variables["PROJECT_FOLDER"] = folder.path().string();
        command.variables["INSTALL_FAILS"] = fails ? "1" : "";
        command.time_limit = std::chrono::seconds(100);
        const ProcessResult result = run_command(command);
        CHECK(has_died_of_stop_signal(result));
        // A sanitizer reports here.
        CHECK(result.err == std::string());
        // The source stays only with a driver that came from it.
        CHECK(split(result.out, "\n").back() == (fails ? "remove source" : "install driver"));
        CHECK(project.current().empty());
        CHECK_FALSE(path_taken(project.lock_file()));

        project.apply();
        CHECK(project.story() == "verify");
        CHECK(project.current() == "1");
    }
}

TEST_CASE(
    "a rejected generation is deleted, and costs the machine neither its old one nor a driver") {
    const TestFolder folder;
    Project project(folder.path());
    project.write(k_toolkit);
    project.apply();
    const Lock before = project.lock();
    project.write("cuda: \"12.8\"\ncudnn: none\n");
    project.checks = {{"libraries", Status::fail}};
    SUBCASE("with a driver") {}
    SUBCASE("with none yet") { project.has_driver = false; }
    const Applied applied = project.apply();
    CHECK(project.outcome.rejected);
    CHECK(applied.failure.value_or(Error("none", "")).id() == "verification-failed");
    CHECK_FALSE(has(project.events, "install driver"));
    CHECK(project.current() == "1");
    CHECK(generation_folders(project.home.environment("demo")).size() == 1);
    CHECK(project.lock() == before);
    CHECK_FALSE(has_step<Install, BuildGeneration, WriteLock>(project.outcome.done));
    CHECK_FALSE(project.outcome.changed);
}

TEST_CASE("a fault of the machine does not reject a generation, and stays due") {
    const TestFolder folder;
    Project project(folder.path());
    project.write(k_toolkit);
    project.checks = {{"kernel", Status::fail, "", "", "", true}};
    CHECK(project.apply().failure.value_or(Error("none", "")).id() == "check-failed");
    CHECK(project.current() == "1");
    CHECK(project.apply().failure.has_value());
    project.checks = {{"kernel", Status::pass}};
    CHECK_FALSE(project.apply().failure.has_value());
}

TEST_CASE("lock stops after pinning, and a locked apply only fetches") {
    const TestFolder folder;
    Project project(folder.path());
    project.write(k_toolkit);
    CHECK(write_lock(project.intent, project.services).changed);
    CHECK(project.story().empty());

    project.write(toolkit_from("conda"));
    const Lock lock = write_lock(project.intent, project.services).lock;
    CHECK(project.events.at(0) == "pin from conda");
    CHECK(project.current().empty());

    fs::remove_all(project.home.root);
    project.intent.lock = LockPolicy::require;
    project.apply();
    CHECK(has(project.events, "fetch from conda"));
    CHECK_FALSE(has(project.events, "pin from conda"));
    CHECK(project.fetched.size() == lock.files.size());
    CHECK(project.lock() == lock);
    CHECK_FALSE(has_step<WriteLock>(project.outcome.done));
}

TEST_CASE("--locked refuses a difference before it asks, fetches or changes the machine") {
    const TestFolder folder;
    Project project(folder.path());
    project.write(toolkit_from("conda"));
    Lock lock = write_lock(project.intent, project.services).lock;
    fs::remove_all(project.home.root);
    SUBCASE("a file too few") { lock.files.pop_back(); }
    SUBCASE("a file too many") { lock.files.emplace_back(lock.files.at(0)).name = "another"; }
    write_file(project.lock_file(), lock_text(lock));
    project.has_driver = false;
    project.answers = {true};
    project.intent.lock = LockPolicy::require;
    CHECK(project.failure_of_apply() == "lock-differs");
    CHECK(project.story().empty());
    CHECK_FALSE(path_taken(project.home.root));
}

}  // namespace
}  // namespace cudaprov::engine_test
