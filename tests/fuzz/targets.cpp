// libFuzzer's entry to each parser that the project wrote. FUZZ_TARGET chooses one.

#include <sys/mman.h>

#include "base/version.hpp"
#include "binary/elf.hpp"
#include "binary/fatbin.hpp"
#include "binary/makeself.hpp"
#include "binary/parallel_decoding.hpp"
#include "binary/pe.hpp"
#include "binary/seven_zip.hpp"
#include "binary/survey.hpp"
#include "doctor/log_scanner.hpp"
#include "model/requirement.hpp"
#include "os/file_contents.hpp"
#include "os/open_file.hpp"
#include "os/process.hpp"

namespace cudaprov {
namespace {

void fuzz_versions(std::string_view text) {
    const auto half = std::min(text.find('|'), text.size());
    const auto version = Version::parse(text.substr(0, half));
    const auto range = VersionRange::parse(text.substr(std::min(half + 1, text.size())));
    if (version && Version(version->str()) != *version) std::abort();
    if (version && range && range->contains(*version) &&
        !range->intersects(VersionRange(version->str())))
        std::abort();
    std::ignore = parse_requirement(decode_text_file(std::string(text))).range();
}

void fuzz_binaries(std::string_view bytes) {
    const Descriptor memory(::memfd_create("input", 0));
    write_all(memory, bytes, "memory");
    const ByteFile file(fmt::format("/proc/self/fd/{}", memory.get()));
    read_elf_linkage(file);
    read_returned_constants(file, "cudnnGetVersion");
    const auto sections = [&](const char* name) {
        return find_elf_sections(file, {name}).value_or(std::vector<ByteRange>());
    };
    for (const auto& section : sections(".nv_fatbin"))
        read_fatbin_targets(file, section, sections(".nvFatBinSegment"));
    read_fatbin_targets(file, {0, bytes.size(), 0}, {});
    std::ignore = find_seven_zip(file);
    if (const auto pe = PeFile::open(file)) {
        std::ignore = pe->imports();
        std::ignore = pe->exports();
        std::ignore = pe->version().described();
        std::ignore = pe->returned_constant("cudnnGetCudartVersion");
        read_binary_facts(file, "input.dll");
    }
}

void fuzz_runfiles(std::string_view start) {
    const auto payload = find_makeself_payload(start);
    if (payload && payload->offset > start.size()) std::abort();
}

void fuzz_bzip2(std::string_view packed) try {
    const ByteStream next = decode_bzip2([&] { return std::exchange(packed, {}); });
    for (int pieces = 0; pieces < 8 && !next().empty();) ++pieces;
} catch (const Error&) {
    // Refusing is right.
}

void fuzz_logs(std::string_view bytes) {
    // Compiling the patterns takes a thousand times as long as a short log.
    static const RuleBook k_book = load_rule_book();
    static std::unique_ptr<LogScanner> scanner;
    static int uses = 0;
    if (uses++ % 200 == 0) scanner = std::make_unique<LogScanner>(k_book);
    scanner->add(bytes.substr(0, bytes.size() / 3));
    scanner->add(bytes.substr(bytes.size() / 3));
    scanner->finish();
}

}  // namespace
}  // namespace cudaprov

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace cudaprov;
    static const auto k_target = std::map<std::string, void (*)(std::string_view)>{
        {"versions", fuzz_versions},
        {"binaries", fuzz_binaries},
        {"runfiles", fuzz_runfiles},
        {"bzip2", fuzz_bzip2},
        {"logs", fuzz_logs}}.at(variable("FUZZ_TARGET"));
    k_target({data, size});
    return 0;
}
