#include <archive.h>
#include <archive_entry.h>

#include "assemble/prefix_layout.hpp"
#include "store/profile.hpp"
#include "store/unpack.hpp"
#include "support.hpp"

using namespace cudaprov;

namespace {

SealedFile file(const std::string& path, const std::string& soname = "") {
    return {path, 1, "", "", soname};
}
SealedFile link_to(const std::string& path, const std::string& target) {
    return {path, 0, "", target};
}

StoreEntry package(const std::string& component, const std::vector<SealedFile>& files) {
    return {{Component::from_key(component), {}, "pkg", "", "", ""}, files, "/store"};
}

std::string listing(const std::vector<StoreEntry>& entries) {
    Strings lines;
    for (const auto& entry : lay_out_prefix(entries, {.platform = &k_linux})) {
        lines.push_back(entry.file.path + (entry.file.link.empty() ? "" : ">" + entry.file.link));
    }
    return join(lines, " ");
}

struct TarEntry {
    std::string path;
    unsigned type = AE_IFREG;
    std::string target{};
};

std::string unpack_error(const TestFolder& folder, const std::vector<TarEntry>& entries) {
    const fs::path path = folder.path() / "archive";
    archive* writer = archive_write_new();
    archive_write_set_format_pax_restricted(writer);
    std::string bytes(1 << 16, 0);
    std::size_t size = 0;
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
    for (const auto& item : entries) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, item.path.c_str());
        archive_entry_set_mode(entry, static_cast<mode_t>(item.type | 06777U));
        if (!item.target.empty()) archive_entry_set_symlink(entry, item.target.c_str());
        archive_write_header(writer, entry);
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    write_file(path, bytes.substr(0, size));
    fs::remove_all(folder.path() / "out");
    fs::create_directory(folder.path() / "out");
    return error_of([&] { unpack(path, folder.path() / "out"); });
}

}  // namespace

TEST_CASE("a wheel is laid out as NVIDIA's prefix, with the soname links") {
    CHECK(listing({package(
              "cudnn", {file("nvidia/cudnn/lib/libcudnn.so.9", "libcudnn.so.9"),
                        file("nvidia/cudnn/lib/__init__.py"), file("nvidia/cudnn/include/cudnn.h"),
                        file("x.dist-info/License.txt"), file("x.dist-info/RECORD")})}) ==
          "include/cudnn.h lib64/libcudnn.so>libcudnn.so.9 lib64/libcudnn.so.9 "
          "licenses/pkg/License.txt");
}

TEST_CASE("conda's two trees fold into one") {
    CHECK(listing({package(
              "cuda", {link_to("lib/liba.so.1.2", "../targets/x86_64-linux/lib/liba.so.1.2"),
                       file("targets/x86_64-linux/lib/liba.so.1.2", "liba.so.1"),
                       file("lib/libdevice.10.bc"), file("bin/.post-link.sh"),
                       link_to("lib/libgone.so", "libgone.so.1"), file("info/index.json")})}) ==
          "lib64/liba.so>liba.so.1 lib64/liba.so.1>liba.so.1.2 lib64/liba.so.1.2 "
          "nvvm/libdevice/libdevice.10.bc");
}

TEST_CASE("nothing that would mislead the loader gets in") {
    CHECK(listing({package("cuda", {file("lib/stubs/libcublas.so"), file("lib/libcuda.so.1"),
                                    file("lib/libstdc++.so.6"), file("lib/libb_static.a"),
                                    file("lib/libb.so.10.2", "libb.so.10.2"),
                                    link_to("lib/libb.so.10.1", "libb.so.10.2")})}) ==
          "lib64/libb.so>libb.so.10.2 lib64/libb.so.10.2");
    CHECK(listing({package("ptxas", {file("bin/nvcc"), file("bin/ptxas")})}) == "bin/ptxas");
}

TEST_CASE("the store notices a write that keeps the size") {
    const TestFolder folder;
    const Store store({folder.path()});
    const std::string digest(64, 'a');
    folder.write("unpacked/lib/x", "good");
    const StoreEntry entry = store.add({{Component::cuda, SourceId::pip, "x", "1", "x.whl", digest},
                                        {},
                                        folder.path() / "unpacked"});
    CHECK(store.find(digest).value_or(StoreEntry()).artifact == entry.artifact);
    CHECK(find_damage(entry, Depth::hash_everything).empty());

    const fs::path path = entry.folder / "lib/x";
    const auto sealed_time = fs::last_write_time(path);
    write_file(path, "evil");
    CHECK_HAS(find_damage(entry, Depth::quick).at(0), "has been changed");
    fs::last_write_time(path, sealed_time);
    CHECK(find_damage(entry, Depth::quick).empty());
    CHECK(find_damage(entry, Depth::hash_everything).size() == 1);
}

TEST_CASE("no entry of an archive lands outside its folder") {
    const TestFolder folder;
    CHECK(unpack_error(folder, {{"a/b"}, {"c", AE_IFLNK, "a/b"}}) == "no error");
    CHECK((fs::status(folder.path() / "out/c").permissions() & fs::perms::set_uid) ==
          fs::perms::none);
    CHECK_HAS(unpack_error(folder, {{"../x"}}), "outside its folder");
    CHECK_HAS(unpack_error(folder, {{(folder.path() / "x").string()}}), "outside its folder");
    CHECK_HAS(unpack_error(folder, {{"up", AE_IFLNK, ".."}}), "points outside");
    // Windows makes no link to a folder, so there the file stays inside.
    CHECK_HAS(unpack_error(folder, {{"s", AE_IFLNK, "."}, {"t", AE_IFLNK, "s/.."}, {"t/x"}}),
              k_on_windows ? "no error" : "cannot unpack");
    CHECK_HAS(unpack_error(folder, {{"pipe", AE_IFIFO}}), "special file");
    CHECK_FALSE(path_taken(folder.path() / "x"));
}

TEST_CASE("a shell and `run` make the same changes, and twice is as once" * linux_only()) {
    const std::string file =
        "tensorflow: 2.2\nenv: {A: \"it's $(x)\", XLA_FLAGS: --b, PATH: \":/own\"}";
    Generation generation;
    generation.folder = "/my data/envs/e/1";
    generation.lock.stack = {{Component::cuda, "10.1"}, {Component::python, "3.8"}};
    generation.lock.stack[Component::from_key("tensorflow")] = "2.18.0";
    generation.variables = spec_of(file).variables;
    const auto settings = settings_of(generation, generation.folder);
    const Variables before{
        {"PATH", "/usr/bin:/bin"}, {"LD_LIBRARY_PATH", ""}, {"XLA_FLAGS", "--a"}};
    const Variables after = with_settings(before, settings);
    CHECK(after.at("PATH") ==
          "/own:/my data/envs/e/1/venv/bin:/my data/envs/e/1/cuda/bin:/usr/bin:/bin");
    CHECK(after.at("LD_LIBRARY_PATH") == "/my data/envs/e/1/cuda/lib64");
    CHECK(after.at("XLA_FLAGS") == "--a --xla_gpu_cuda_data_dir=\"/my data/envs/e/1/cuda\" --b");
    CHECK(with_settings(after, settings) == after);

    const std::string script = shell_commands(settings);
    const Strings shown =
        split(run_command({{"/bin/sh", "-uc", script + script + "env"}, before}).out, "\n");
    for (const auto& entry : after)
        CHECK_MESSAGE(has(shown, entry.first + "=" + entry.second), entry.first);
}

TEST_CASE("`run` makes Windows' changes, and twice is as once" * doctest::skip(!k_on_windows)) {
    Generation generation;
    generation.folder = R"(C:\my data\1)";
    generation.lock.stack = {{Component::cuda, "10.1"}, {Component::python, "3.8"}};
    generation.variables = spec_of(R"(env: {Path: 'D:\own'})").variables;
    const auto settings = settings_of(generation, generation.folder);
    const Variables after = with_settings({{"PATH", R"(C:\Windows)"}}, settings);
    CHECK(after.at("PATH") ==
          R"(D:\own;C:\my data\1\venv\Scripts;C:\my data\1\cuda\bin;C:\Windows)");
    CHECK(after.at("CUDA_PATH") == R"(C:\my data\1\cuda)");
    CHECK(with_settings(after, settings) == after);
}

TEST_CASE("an archive past the limits is refused") {
    const TestFolder folder;
    const fs::path source = folder.path() / "source";
    fs::create_directory(source);
    write_file(source / "large", "12345");
    write_file(source / "other", "1");
    const auto error = [&](const UnpackOptions& options) {
        const ScratchFolder out(folder.path() / "out");
        return error_of([&] { unpack(source, out.path(), options); });
    };
    CHECK_HAS(error({.most_bytes = 5}), "it holds more than");
    CHECK_HAS(error({.most_entries = 1}), "more than 1 entries");
}
