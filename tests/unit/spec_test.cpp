#include "model/lock.hpp"
#include "support.hpp"

using namespace cudaprov;

namespace {

std::string spec_error(const std::string& text) {
    return error_of([&] { spec_of(text); });
}

}  // namespace

TEST_CASE("every key is optional") {
    const Spec spec = spec_of("");
    CHECK(spec.name == "project");
    CHECK(spec.frameworks.empty());
    CHECK_FALSE(spec.has_python());
    CHECK(spec.lock_file() == in_project(k_on_windows ? "env.windows.lock" : "env.lock"));
}

TEST_CASE("an unquoted 2.10 is not 2.1") {
    const Spec spec = spec_of("tensorflow: 2.10\npython: 3.10");
    CHECK(spec.frameworks.at(0).range.contains(Version("2.10.1")));
    CHECK_FALSE(spec.frameworks.at(0).range.contains(Version("2.1.0")));
    CHECK(spec.python.range.str() == "3.10");
}

TEST_CASE("the long forms are read") {
    const Spec spec = spec_of(R"(
name: vision
tensorflow: {version: latest}
python: {version: 3.11.4, packages: [Scikit_Learn>=1], venv: .venv/}
cudnn: {version: "9.10"}
tensorrt: none
driver: {version: 580, modules: open, hold: true}
gpus: ["RTX 2080 Ti", sm_90, "10de:2684"]
sources: [pip]
env: {TF_FORCE_GPU_ALLOW_GROWTH: true}
default: false
allow: [cuda-gpu]
)");
    CHECK(spec.frameworks.at(0).range.is_any());
    CHECK(spec.packages.at(0).name == "scikit-learn");
    CHECK(spec.packages.at(0).at.line == 4);
    CHECK(spec.venv_link == in_project(".venv"));
    CHECK(spec.libraries.at(Component::tensorrt).is_none());
    CHECK(spec.driver.modules == "open");
    CHECK(spec.gpus.value_or(std::vector<Gpu>()).at(2).capability == Version("8.9"));
    CHECK(spec.variables.at("TF_FORCE_GPU_ALLOW_GROWTH") == "true");
    CHECK(spec.make_default == false);
}

TEST_CASE("a folder's name is made safe") {
    CHECK(read_environment_name({}, "/home/.my project (2)/env.yaml") == "my-project--2-");
    CHECK(read_environment_name({}, "/env.yaml") == "env");
}

TEST_CASE("a bad file names the line and what to write") {
    CHECK_HAS(spec_error("name: a\ntensorflw: 2.2"), "env.yaml:2:1: unknown key 'tensorflw'");
    CHECK_HAS(spec_error("TensorFlow: 2.2"), "Did you mean 'tensorflow'?");
    CHECK_HAS(spec_error("cudatoolkit: 10.1"), "Did you mean 'cuda'?");
    CHECK_HAS(spec_error("python: {pakages: []}"), "env.yaml:1:10");
    CHECK_HAS(spec_error("packages: [six]"), "belongs under 'python'");
    CHECK_FALSE(contains(spec_error("allow: [bogus]"), "Did you mean"));
    CHECK_HAS(spec_error("tensorflow: two"), "'two' is not a version of TensorFlow");
    CHECK_HAS(spec_error("cuda: 12.7"), "\"12.6.3\" or \"12.8.0\"");
    CHECK_HAS(spec_error("tensorflow:"), "needs a version");
    CHECK_HAS(spec_error("tensorflow:2.2"), "a colon and a space");
    CHECK_HAS(spec_error("tensorflow: 2.2\npython: none"), "needs Python");
    CHECK_HAS(spec_error("sources: [pipp]"), "Did you mean 'pip'?");
    CHECK_HAS(spec_error("allow: [cuda-gpus]"), "Did you mean 'cuda-gpu'?");
    CHECK_HAS(spec_error("python: {requirements: none.txt}"),
              "cannot read " + in_project("none.txt").string());
    CHECK_HAS(spec_error("format: 2\nnovelty: 1"), "Upgrade cudaprov");
}

TEST_CASE("text cannot become a path, an option or a second line") {
    CHECK_HAS(spec_error("name: ../x"), "cannot be the name");
    CHECK_HAS(spec_error("python: {packages: [--index-url=x]}"), "is not a package");
    CHECK_HAS(spec_error("python: {packages: [numpy>=1, <2]}"), "in quotes");
    CHECK_HAS(spec_error("env: {A B: c}"), "not a variable name");
    CHECK_HAS(spec_error("env: {A: \"b\\nc\"}"), "line break");
    CHECK_HAS(spec_error("env: {PATH: \"/x:$PATH\"}"), "not expanded");
}

TEST_CASE("a requirements file is read with those that it includes") {
    const TestFolder folder;
    folder.write("base.txt", "numpy==1.18.5  # old\n");
    const auto path =
        folder.write("all.txt", "# c\r\n-r base.txt\r\n--no-index\r\nsix\r\n./own\r\n");
    const RequirementsFile file = read_requirements_file(path, {});
    REQUIRE(file.lines.size() == 3);
    CHECK(file.lines[0].text == "numpy==1.18.5");
    CHECK(file.lines[1].at.line == 4);
    CHECK(file.lines[2].name.empty());
    folder.write("base.txt", "numpy==1.18.4\n");
    CHECK(read_requirements_file(path, {}).digest != file.digest);
}

TEST_CASE("a lock reads back, and a damaged or newer one is refused") {
    const TestFolder folder;
    const Lock lock{"x86_64",
                    {{Component::cuda, "10.1.243"}},
                    "",
                    {{Component::cuda, SourceId::conda, "cudatoolkit", "10.1.243", "c.conda",
                      std::string(64, 'a')}}};
    std::string text = lock_text(lock);
    CHECK(read_lock(folder.write("a", text)) == lock);
    CHECK_FALSE(read_lock(folder.path() / "none"));
    const auto refusal = [&](const std::string& content) {
        return error_of([&] { read_lock(folder.write("b", content)); });
    };
    CHECK_HAS(refusal(text.substr(0, 40)), "delete it");
    CHECK_HAS(refusal(R"({"format": 2})"), "Upgrade cudaprov");
    CHECK_HAS(refusal(text.replace(text.find("c.conda"), 1, "../")), "cannot be '../.conda'");
}
