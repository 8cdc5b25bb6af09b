#include "model/framework_constraint_reader.hpp"

#include "model/spec_values.hpp"

namespace cudaprov {
namespace {

// git would take a leading dash for an option, and "ext::" for a program to run.
std::string read_repository(const Node& node, const fs::path& base) {
    const std::string& text = node.text();
    const auto colon = text.find(':');
    const bool is_scp_form = colon < text.find('/') && text.find('@') < colon &&
                             is_alnum(text[0]) && !contains(text, "::");
    const bool is_ssh = is_scp_form || text.starts_with("ssh://");
    return is_ssh && !has_control_character(text) ? text : read_path_or_url(node, base);
}

std::optional<BuildSettings> read_build_settings(const Node& node, const fs::path& base) {
    if (says(node, "false")) return std::nullopt;
    BuildSettings constraint;
    constraint.at = node.position();
    if (says(node, "true")) return constraint;
    if (!node.is_map()) {
        node.fail(
            "'build' takes a mapping",
            "Write `build: {from: FOLDER}`, `build: {from: URL, ref: TAG}` or `build: true`.");
    }
    node.expect_keys({"from", "ref", "jobs", "options", "bazel", "prebuilt"});
    if (const Node& prebuilt = node["prebuilt"]) {
        prebuilt.expect_keys({"source", "capabilities"});
        if (node["from"])
            prebuilt.fail("a wheel is either 'prebuilt' or built 'from' a source",
                          "Delete `prebuilt` to build it on this machine.");
        constraint.prebuilt = {prebuilt.required("source").text(),
                               prebuilt.required("capabilities").versions()};
    }
    if (node["from"]) constraint.from = read_repository(node["from"], base);
    if (node["bazel"]) constraint.bazel = read_path(node["bazel"], base);
    constraint.ref = node["ref"].text();
    if (constraint.ref.starts_with('-') || constraint.ref.starts_with('+') ||
        has_control_character(constraint.ref) ||
        constraint.ref.find_first_of(": ") != std::string::npos)
        node["ref"].fail(
            fmt::format("'{}' is not a tag, a branch or a whole commit id", constraint.ref));
    const bool is_hex = constraint.ref.find_first_not_of("0123456789abcdef") == std::string::npos;
    if (is_hex && constraint.ref.size() >= 7 && constraint.ref.size() < 40)
        node["ref"].fail("git cannot fetch a commit by a short id", "Write all of its digits.");
    if (const Node& jobs = node["jobs"]; jobs && !says(jobs, "auto")) {
        if (jobs.number() < 1 || jobs.number() > 5000)
            jobs.fail("'jobs' is a number from 1 to 5000", "Leave it out to follow the memory.");
        constraint.jobs = static_cast<int>(jobs.number());
    }
    for (const Node* option : node["options"].one_or_more()) {
        if (!option->text().starts_with("--") || has_control_character(option->text())) {
            option->fail(fmt::format("'{}' is not an option of `bazel build`", option->value),
                         "Write each as one word, such as \"--copt=-mavx2\".");
        }
        constraint.options.push_back(option->value);
    }
    return constraint;
}

// "v2.15.0", "v0.9.0rc0", "0.12.1" and "r2.15" say which release they are.
void narrow_to_ref(const Node& build, const Framework& framework, FrameworkConstraint& constraint) {
    const std::string ref = constraint.source.value_or(BuildSettings()).ref;
    const bool has_letter = ref.starts_with('v') || ref.starts_with('r');
    const Version version = leading_version(ref.substr(has_letter ? 1 : 0));
    if (version.size() < (has_letter ? 2 : 3)) return;
    const auto releases = framework.releases();
    const VersionRange named((has(releases, version) ? version : version.series()).str());
    const auto fits = [&](const Version& known) {
        return named.contains(known) && constraint.range.contains(known);
    };
    const auto release = std::ranges::find_if(releases, fits);
    if (release == releases.end()) {
        build["ref"].fail(fmt::format("{} is {} {}, which {}", ref, framework.title, version,
                                      constraint.range.is_any() ? "the manifest does not know"
                                                                : "is not the `version` asked for"),
                          "Make `version:` and `ref:` agree with a known release.", "bad-version");
    }
    constraint.range = VersionRange(release->str());
}

}  // namespace

FrameworkConstraint read_framework_constraint(const Node& node, const Component& id,
                                              const Framework& framework, const fs::path& base) {
    if (!node) {
        node.fail(fmt::format("'{}' needs a version", node.key),
                  fmt::format("Write `{}: latest`, or a version in quotes.", node.key),
                  "bad-version");
    }
    if (const Node& version = version_of(node); contains(version.value, "+")) {
        std::string cuda = "12.6";
        for (const auto& build : framework.builds) {
            if (version.value.ends_with("+" + build.variant)) cuda = build.cuda.str();
        }
        version.fail(fmt::format("'{}' names a build, which cudaprov chooses", version.value),
                     fmt::format("Write the version without its '+' part. `cuda: \"{}\"` asks for "
                                 "the build for that CUDA.",
                                 cuda),
                     "bad-version");
    }
    const auto written = VersionRange::parse(version_of(node).value);
    const bool is_newer =
        written && first_unlisted(framework, *written) && !(node.is_map() && node["build"]);
    FrameworkConstraint constraint{
        id, is_newer ? *written
                     : read_known_range(version_of(node), framework.title, framework.releases())};
    if (!node.is_map()) return constraint;
    if (node["build"] && !id.has_trait(Trait::builds_from_source)) {
        node["build"].fail(fmt::format("cudaprov does not build {} from source", framework.title),
                           "Give a version.", "unsupported");
    }
    Strings keys{"version", "index"};
    if (id.has_trait(Trait::builds_from_source)) keys.emplace_back("build");
    node.expect_keys(keys);
    if (node["index"]) constraint.index = read_path_or_url(node["index"], base);
    if (node["build"]) constraint.source = read_build_settings(node["build"], base);
    if (constraint.source) narrow_to_ref(node["build"], framework, constraint);
    return constraint;
}

}  // namespace cudaprov
