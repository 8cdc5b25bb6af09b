#include "model/recipe_reader.hpp"

#include "base/sha256.hpp"
#include "base/url.hpp"
#include "model/framework_reader.hpp"

namespace cudaprov {
namespace {

std::string read_source_path(const Node& node) {
    if (!stays_inside(node.text()))
        node.fail(fmt::format("'{}' is not a path inside the source", node.text()),
                  "Write it from the top of the source, such as tensorflow/workspace.bzl.");
    return node.text();
}

std::string read_digest(const Node& node) {
    if (!is_sha256(node.text())) node.fail("this is not a sha256");
    return node.text();
}

std::vector<SourceEdit> read_edits(const Node& node) {
    std::vector<SourceEdit> edits;
    for (const auto& entry : node.entries()) {
        entry.expect_keys({"files", "find", "replace", "releases"});
        SourceEdit edit{
            entry.key, {}, entry.required("find").text(), entry.required("replace").text()};
        edit.releases = entry["releases"].range();
        if (edit.find.empty()) entry["find"].fail("'find' needs some text");
        for (const Node* file : entry.required("files").one_or_more())
            edit.files.push_back(read_source_path(*file));
        edits.push_back(std::move(edit));
    }
    return edits;
}

ArchiveAddress read_address(const Node& node) {
    node.expect_keys({"file", "rule", "was", "url", "sha256", "folder", "edits"});
    const Node& url = node.required("url");
    // It goes between quotes in a file that Bazel runs.
    if (!is_url(url.text()) || url.text().find_first_of("\"\\\n") != std::string::npos)
        url.fail(fmt::format("'{}' is not a URL", url.text()));
    const Node& was = node.required("was");
    return {read_source_path(node.required("file")),
            node.required("rule").text(),
            read_digest(was),
            url.text(),
            read_digest(node["sha256"] ? node["sha256"] : was),
            node["folder"].text(),
            read_edits(node["edits"])};
}

Tried read_tried(const Node& node) {
    const Strings words{"never", "read", "configured", "built"};
    return node ? static_cast<Tried>(std::ranges::find(words, node.one_of(words)) - words.begin())
                : Tried::never;
}

Variables read_texts_by_name(const Node& node) {
    Variables variables;
    for (const auto& entry : node.entries()) variables[entry.key] = entry.text();
    return variables;
}

Recipe read_recipe(const Node& node, const Node& tools) {
    node.expect_keys({"ref",       "version_file", "bazel",          "jdk",
                      "gcc",       "cuda",         "cudnn",          "nccl",
                      "tools",     "packages",     "python_headers", "edits",
                      "addresses", "configure",    "variables",      "tool_paths",
                      "build",     "package",      "wheels",         "recalled",
                      "tried"});
    Recipe recipe;
    const auto releases = VersionRange::parse(node.key);
    if (!releases) node.fail(fmt::format("'{}' is not a range of releases", node.key));
    recipe.releases = *releases;
    recipe.ref = node.required("ref").text();
    recipe.version_file = node.required("version_file").text();
    recipe.bazel = node.required("bazel").version();
    if (node["jdk"] && tools.required("jdk")) recipe.programs["jdk"] = node["jdk"].version();
    recipe.gcc = node["gcc"].range();
    recipe.cuda = node.required("cuda").range();
    recipe.libraries = read_library_ranges(node);
    recipe.tools = node["tools"].texts();
    for (const auto& name : recipe.tools) std::ignore = tools.required(name);
    recipe.packages = read_requirements(node["packages"]);
    recipe.python_headers = node["python_headers"].boolean();
    recipe.edits = read_edits(node["edits"]);
    for (const auto& address : node["addresses"].entries())
        recipe.addresses.push_back(read_address(address));
    recipe.configure = node.required("configure").texts();
    recipe.variables = read_texts_by_name(node["variables"]);
    recipe.tool_paths = read_texts_by_name(node["tool_paths"]);
    recipe.build = node.required("build").texts();
    recipe.package = node["package"].texts();
    recipe.wheels = node["wheels"].text();
    recipe.tried = read_tried(node["tried"]);
    if (recipe.configure.empty() || recipe.build.size() < 2 ||
        recipe.package.empty() == recipe.wheels.empty())
        node.fail("a recipe needs 'configure', 'build', and either 'package' or 'wheels'");
    return recipe;
}

}  // namespace

Recipes read_recipes(const Node& node) {
    node.expect_keys({"repository", "tags", "recipes", "tools", "bazel"});
    Recipes all;
    all.repository = node["repository"].text();
    for (const auto& tag : node["tags"].entries()) all.tags[tag.key_version()] = tag.text();
    for (const auto& tool : node["tools"].entries()) {
        tool.expect_keys({"file", "apt", "conda"});
        BuildTool& known = all.tools[tool.key];
        for (const Node* file : tool["file"].one_or_more()) known.files.push_back(file->text());
        known.system_package = tool["apt"].text();
        known.conda = tool.required("conda").text();
    }
    for (const auto& recipe : node["recipes"].entries())
        all.recipes.push_back(read_recipe(recipe, node["tools"]));
    const Node& bazel = node["bazel"];
    bazel.expect_keys({"conda", "files"});
    all.conda_bazels = bazel["conda"].versions();
    for (const auto& release : bazel["files"].entries()) {
        for (const auto& file : release.entries()) {
            file.expect_keys({"url", "sha256"});
            const std::string& url = file.required("url").text();
            all.bazel_files[release.key_version()][file.key] = {
                "bazel", release.key, file["sha256"].text(),
                0,       url,         url.substr(url.rfind('/') + 1)};
        }
    }
    return all;
}

}  // namespace cudaprov
