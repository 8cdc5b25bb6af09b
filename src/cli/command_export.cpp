#include "base/sha256.hpp"
#include "base/url.hpp"
#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/planning.hpp"
#include "cli/terminal.hpp"
#include "engine/apply.hpp"
#include "export/cloud_init.hpp"
#include "export/dockerfile.hpp"
#include "export/kernelspec.hpp"
#include "model/passing_on.hpp"

namespace cudaprov {
namespace {

void refuse_stray_options(const Options& options) {
    const bool is_kernel = options.kind == "kernelspec";
    const std::map<std::string, bool> stray{
        {"--base", !options.base.empty() && options.kind != "dockerfile"},
        {"--host", !options.host_file.empty() && is_kernel},
        {"--install", options.install && !is_kernel},
        {"--locked", options.locked && options.kind != "cloud-init"},
        {"--package", !options.package.empty() && is_kernel},
        {"--sha256", !options.sha256.empty() && options.kind != "cloud-init"}};
    for (const auto& [flag, is_stray] : stray) {
        if (is_stray)
            throw InputError("usage",
                             fmt::format("`export {1}` does not take {0}", flag, options.kind),
                             "See `cudaprov export --help`.");
    }
    if (has_control_character(options.base + options.package) || contains(options.base, " "))
        throw InputError("usage", "--base and --package take one word each");
}

Lock current_lock(const Planned& planned) {
    const Spec& spec = planned.request.spec;
    try {
        require_locked_stack(spec, planned.plan.stack, planned.state.file_lock);
    } catch (const Error& error) {
        throw Error(error.id(), replace_all(error.what(), "--locked: ", ""),
                    "Run `cudaprov lock`, with the same --host if any, and export again.");
    }
    return planned.state.file_lock.value_or(Lock());
}

void warn_of_contents(const Spec& spec) {
    for (const auto& [name, value] : spec.variables) {
        const Strings words = split(lower(name), "_");
        if (std::ranges::find_first_of(words, Strings{"token", "secret", "password", "key"}) !=
            words.end())
            print_warning(
                fmt::format("Whoever can read the result can read the value of {}.", name));
    }
}

void warn_of_package(const fs::path& context, const std::string& package) {
    const auto count = std::ranges::count_if(list_if_permitted(context), [](const fs::path& path) {
        return path.filename().string().starts_with("cudaprov_") && path.extension() == ".deb";
    });
    if (package.empty() ? count == 1 : is_file(context / package)) return;
    print_warning(fmt::format(
        "The build needs {} in {}{}.", package.empty() ? "one cudaprov_*.deb" : package,
        context.string(), package.empty() && count > 1 ? "; --package picks among several" : ""));
}

std::string dockerfile(const Options& options) {
    if (contains(options.package, "://") ||
        !stays_inside(options.package.empty() ? "." : options.package) ||
        !(options.package.empty() || options.package.ends_with(".deb"))) {
        throw InputError("usage", "for a Dockerfile, --package is a .deb in the build's context",
                         "Copy it beside the env.yaml, and give its path from there.");
    }
    const Planning planning(options);
    const Planned planned = planning.plan();
    warn_of_contents(planned.request.spec);
    warn_of_package(planned.request.spec.file.parent_path(), options.package);
    return dockerfile_for(planned.request.spec, planning.document(), planned.plan.stack,
                          current_lock(planned), planned.request.host, planning.manifest(),
                          {options.base, options.package});
}

std::string cloud_init(const Options& options) {
    const std::string file = is_url(options.package) ? url_file_name(options.package) : "";
    const bool has_package = file.ends_with(".deb") || file.ends_with(".tar.gz");
    if (!has_package || !is_sha256(lower(options.sha256))) {
        throw InputError(
            "usage",
            has_package ? "--sha256 needs the 64 digits that sha256sum prints"
                        : "--package needs the URL of cudaprov's .deb or .tar.gz",
            "The new machine downloads cudaprov itself: pass --package URL --sha256 DIGEST.");
    }
    // Any program on the machine can read its user data.
    refuse_secrets(options.package, {"--package"}, "cannot-export", "the user data",
                   "Serve the package where it needs none; its digest protects it.");
    const Planning planning(options);
    const Planned planned = planning.plan();
    warn_of_contents(planned.request.spec);
    std::string text = cloud_init_for(
        shipment_of(planned.request.spec, planning.document(), current_lock(planned), {}),
        {"cudaprov", {}, lower(options.sha256), 0, options.package}, options.locked);
    constexpr std::size_t k_tightest_limit = 16384;
    if (text.size() > k_tightest_limit) {
        print_warning(
            fmt::format("This is {}, and EC2 takes 16 KiB. cloud-init also reads it gzipped.",
                        format_size(text.size())));
    }
    return text;
}

}  // namespace

int command_export(const Options& given) {
    refuse_stray_options(given);
    Options options = given;
    if (!options.name.empty()) options.file = options.name;
    std::string text;
    fs::path installed;
    if (options.kind == "dockerfile") text = dockerfile(options);
    if (options.kind == "cloud-init") text = cloud_init(options);
    if (options.kind == "kernelspec") {
        const Environment environment = environment_for(options);
        text = kernelspec_for(environment);
        if (options.install) installed = install_kernelspec(environment);
    }
    if (options.json) {
        print_json(
            {{"kind", options.kind}, {"text", text}, {"path", text_or_null(installed.string())}});
    } else {
        out().write(installed.empty() ? text : fmt::format("Wrote {}.\n", installed.string()));
    }
    return k_exit_done;
}

}  // namespace cudaprov
