#include "model/wheel_name.hpp"
#include "sources/conda.hpp"
#include "sources/pip_messages.hpp"
#include "support.hpp"

using namespace cudaprov;

TEST_CASE("a file's name gives its package") {
    const auto text = [](const std::string& name) {
        const Package package = package_of_file(name).value_or(Package());
        return package.name + " " + package.version;
    };
    CHECK(text("Keras_Preprocessing-1.1.2-py2.py3-none-any.whl") == "keras-preprocessing 1.1.2");
    CHECK(text("absl-py-0.9.0.tar.gz") == "absl-py 0.9.0");
    CHECK_FALSE(package_of_file("notes.txt"));
    CHECK(exact_conda_spec({{}, {}, "cuda-nvrtc", "12.9", "cuda-nvrtc-12.9-h1_0.tar.bz2", ""}) ==
          "cuda-nvrtc=12.9=h1_0");
}

TEST_CASE("pip's account of a clash is understood") {
    const PipReport report = read_pip_output(R"(
The conflict is caused by:
    The user requested SciPy==1.10
    tensorflow 2.2.3 depends on numpy<1.19.0 and >=1.16.0
    The user requested (constraint) numpy<1.19
ERROR: ResolutionImpossible: for help visit the manual
)");
    CHECK(report.clash);
    CHECK(report.clash_names == Strings{"scipy", "tensorflow", "numpy"});
    CHECK_FALSE(report.unreachable);
}

TEST_CASE("a missing release is told from a missing network") {
    const std::string missing = "ERROR: No matching distribution found for six==99\n";
    const PipReport listed = read_pip_output("ERROR: ... (from versions: 1.0)\n" + missing);
    CHECK(listed.not_found == Strings{"six"});
    CHECK(listed.index_answered);
    CHECK(read_pip_output("Retrying (...) after connection broken by 'x'\n" + missing).unreachable);
}
