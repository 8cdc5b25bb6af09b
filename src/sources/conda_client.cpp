#include "sources/conda_client.hpp"

#include "sources/gather.hpp"
#include "store/unpack.hpp"

namespace cudaprov {
namespace {

fs::path fetch_micromamba(const ClientContext& context, const Package& client) {
    fs::path program = context.home.micromamba(client.sha256);
    if (is_file(program)) return program;
    const auto mirrored = gather_from_mirrors(context, {client}, "micromamba");
    const fs::path file =
        mirrored ? mirrored->at(0) : gather(context, SourceId::upstream, {client}, "micromamba")[0];
    const ScratchFolder draft(context.home.scratch() / "micromamba");
    const fs::path unpacked =
        draft.path() / (k_on_windows ? "Library/bin/micromamba.exe" : "bin/micromamba");
    // Its makers publish the bare program; a bundle has conda-forge's package of it.
    if (try_read_file(file, 4).value_or("").starts_with(k_on_windows ? "MZ" : "\177ELF")) {
        fs::create_directories(unpacked.parent_path());
        fs::copy_file(file, unpacked);
    } else {
        unpack(file, draft.path());
    }
    fs::permissions(unpacked, static_cast<fs::perms>(0755));
    fs::create_directories(program.parent_path());
    sync_file_system(draft.path());
    rename_path(unpacked, program);
    discard_download(context.home, file);
    return program;
}

}  // namespace

Conda conda_for(const ClientContext& context) {
    const Tools& tools = context.tools;
    if (!tools.conda.empty()) return {context, tools.conda};
    if (!tools.conda_download) throw SourceFailure("no conda client is installed", "");
    try {
        return {context, fetch_micromamba(context, *tools.conda_download)};
    } catch (const DownloadFailure& failure) {
        throw SourceFailure(Error(
            failure.id(), failure.what(),
            "Put that file in a mirror, or install micromamba, mamba or conda. " + failure.fix()));
    }
}

}  // namespace cudaprov
