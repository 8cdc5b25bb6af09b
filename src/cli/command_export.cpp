#include "base/sha256.hpp"
#include "base/url.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/json_output.hpp"
#include "export/kernelspec.hpp"

namespace cudaprov {
namespace {

void refuse_stray_options(const ExportOptions& options) {
    const bool is_kernel = options.kind == ExportKind::kernelspec;
    const std::map<std::string, bool> stray{
        {"--base", !options.base.empty() && options.kind != ExportKind::dockerfile},
        {"--host", !options.host_file.empty() && is_kernel},
        {"--install", options.install && !is_kernel},
        {"--locked", options.locked && options.kind != ExportKind::cloud_init},
        {"--package", !options.package.empty() && is_kernel},
        {"--sha256", !options.sha256.empty() && options.kind != ExportKind::cloud_init}};
    for (const auto& [flag, is_stray] : stray) {
        if (is_stray)
            throw InputError(
                "usage", fmt::format("`export {1}` does not take {0}", flag, name_of(options.kind)),
                "See `cudaprov export --help`.");
    }
    if (has_control_character(options.base + options.package) || contains(options.base, " "))
        throw InputError("usage", "--base and --package take one word each");
}

std::string dockerfile(const ExportOptions& options, const Intent& intent, Services& services) {
    if (contains(options.package, "://") ||
        !stays_inside(options.package.empty() ? "." : options.package) ||
        !(options.package.empty() || options.package.ends_with(".deb"))) {
        throw InputError("usage", "for a Dockerfile, --package is a .deb in the build's context",
                         "Copy it beside the env.yaml, and give its path from there.");
    }
    return export_dockerfile(intent, options.base, options.package, services);
}

std::string cloud_init(const ExportOptions& options, const Intent& intent, Services& services) {
    const std::string file = is_url(options.package) ? url_file_name(options.package) : "";
    const bool has_package = file.ends_with(".deb") || file.ends_with(".tar.gz");
    if (!has_package || !is_sha256(lower(options.sha256))) {
        throw InputError(
            "usage",
            has_package ? "--sha256 needs the 64 digits that sha256sum prints"
                        : "--package needs the URL of cudaprov's .deb or .tar.gz",
            "The new machine downloads cudaprov itself: pass --package URL --sha256 DIGEST.");
    }
    return export_cloud_init(intent, {"cudaprov", {}, lower(options.sha256), 0, options.package},
                             options.locked, services);
}

}  // namespace

int perform(const ExportOptions& options, const CommonOptions& common) {
    refuse_stray_options(options);
    Console console;
    Services services = real_services(console);
    Intent intent{.overlays = common.overlays,
                  .scope = options.selection.scope,
                  .host_file = options.host_file};
    if (!options.selection.name.empty()) intent.file = options.selection.name;
    std::string text;
    fs::path installed;
    if (options.kind == ExportKind::dockerfile) text = dockerfile(options, intent, services);
    if (options.kind == ExportKind::cloud_init) text = cloud_init(options, intent, services);
    if (options.kind == ExportKind::kernelspec) {
        const Environment environment = locate(options.selection, console);
        text = kernelspec_for(environment);
        if (options.install) installed = install_kernelspec(environment);
    }
    if (common.json) {
        print_json({{"kind", name_of(options.kind)},
                    {"text", text},
                    {"path", text_or_null(installed.string())}});
    } else {
        out().write(installed.empty() ? text : fmt::format("Wrote {}.\n", installed.string()));
    }
    return k_exit_done;
}

}  // namespace cudaprov
