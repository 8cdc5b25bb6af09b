#include "resolve/source_choice.hpp"

#include "base/sha256.hpp"
#include "model/rule_ids.hpp"

namespace cudaprov {
namespace {

Prerequisite choose_bazel(const Request& request, const Recipes& recipes,
                          const SourceBuild& build) {
    const Version& version = build.recipe.bazel;
    Prerequisite bazel{Component::tool_named("bazel"), version};
    const auto files = recipes.bazel_files.find(version);
    if (!build.settings.bazel.empty()) {
        bazel.source = SourceId::file;
        bazel.file.url = build.settings.bazel.string();
    } else if (has(recipes.conda_bazels, version)) {
        bazel.source = SourceId::conda;
        bazel.package = "bazel=" + version.str();
    } else if (files != recipes.bazel_files.end() && files->second.contains(request.host.arch)) {
        bazel.file = files->second.at(request.host.arch);
        // Nothing is installed without a digest to check.
        if (!bazel.file.sha256.empty()) bazel.source = SourceId::upstream;
    }
    return bazel;
}

std::vector<Prerequisite> prerequisites_of(const Request& request, const Recipes& recipes,
                                           const SourceBuild& build) {
    std::vector<Prerequisite> all{choose_bazel(request, recipes, build)};
    // A distribution has few versions of these, and conda has them all.
    for (const auto& [name, version] : build.recipe.programs) {
        all.push_back({Component::tool_named(name), version, SourceId::conda,
                       replace_all(recipes.tools.at(name).conda, "{version}", version.str())});
    }
    for (const auto& name : build.recipe.tools) {
        const BuildTool& tool = recipes.tools.at(name);
        if (has(request.tools.build_tools, name)) {
            all.push_back({Component::tool_named(name), {}, SourceId::machine});
        } else if (request.tools.installs_system_packages && !tool.system_package.empty()) {
            all.push_back({Component::tool_named(name), {}, SourceId::system, tool.system_package});
        } else {
            all.push_back({Component::tool_named(name), {}, SourceId::conda, tool.conda});
            all.back().is_library = !tool.files.empty() && tool.files[0].starts_with("include/");
        }
    }
    return all;
}

std::string tag_of(const Recipes& recipes, const Recipe& recipe, const Version& release) {
    return recipes.tags.contains(release) ? recipes.tags.at(release)
                                          : replace_all(recipe.ref, "{version}", release.str());
}

// Edits, addresses and the tools' paths only get a build to its wheel. Were they inputs, a mended
// recipe would cost hours to those who have the wheel already.
std::string key_of(const SourceBuild& build, const PartialStack& partial) {
    const BuildSettings& settings = build.settings;
    const Recipe& recipe = build.recipe;
    Strings inputs{settings.source_id(), settings.ref, partial.stack.arch,
                   partial.version_of(build.framework).str(), recipe.bazel.str()};
    // The key is stored, so its inputs keep the order of their names.
    Strings versions;
    for (const auto& [id, version] : partial.stack.versions())
        versions.push_back(id.key() + " " + version);
    std::ranges::sort(versions);
    append(inputs, versions);
    for (const auto& target : partial.stack.targets) inputs.push_back(target.str());
    for (const auto& [name, value] : recipe.variables) inputs.push_back(name + "=" + value);
    for (const Strings* words : {&recipe.build, &recipe.package, &settings.options})
        append(inputs, *words);
    return sha256_of_text(join(inputs, "\n"));
}

}  // namespace

const Recipe* recipe_of(const Manifest& manifest, const PartialStack& partial) {
    const Member* member = partial.find_member(&FrameworkBuild::is_from_source);
    return member == nullptr ? nullptr : manifest.source_build->find(member->component.version);
}

MaybeViolation check_buildable(const Member& member) {
    if (!member.build->is_from_source()) {
        const std::string problem = "the manifest has no recipe for building " + member.title();
        return Violation{rule::k_source,
                         problem,
                         {"The file has a `build:`.", "T" + problem.substr(1) + "."},
                         "The answers for its configure script are unknown."};
    }
    if (!member.build->cubin.empty()) return std::nullopt;
    return Violation{rule::k_platform,
                     "a source build needs a GPU to build for",
                     {"A source build has code for the machine's GPUs only.",
                      "None was found. List the cards under `gpus:`, or pass --host FILE."},
                     "The wheel would have code for configure's default GPUs, and not for yours."};
}

void choose_source_build(const Request& request, const Manifest& manifest, PartialStack& partial) {
    const Recipe* recipe = recipe_of(manifest, partial);
    if (recipe == nullptr) return;
    const Recipes& recipes = *manifest.source_build;
    SourceBuild build{partial.find_member(&FrameworkBuild::is_from_source)->component.id,
                      *request.spec.source_build(), *recipe};
    const Version release = partial.version_of(build.framework);
    std::erase_if(build.recipe.edits,
                  [&](const SourceEdit& edit) { return !edit.releases.contains(release); });
    BuildSettings& settings = build.settings;
    if (!settings.prebuilt) {
        if (settings.from.empty()) settings.from = recipes.repository;
        if (settings.ref.empty() && !settings.is_plain_folder())
            settings.ref = tag_of(recipes, *recipe, release);
        build.prerequisites = prerequisites_of(request, recipes, build);
    }
    build.key = key_of(build, partial);
    partial.stack.source_build = std::move(build);
}

}  // namespace cudaprov
