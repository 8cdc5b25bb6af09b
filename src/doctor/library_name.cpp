#include "doctor/library_name.hpp"

namespace cudaprov {

LibraryName::LibraryName(const std::string& name) {
    std::string text = lower(name);
    m_windows = text.ends_with(".dll");
    if (text.starts_with("lib")) text.erase(0, 3);
    const auto end =
        std::min(m_windows ? k_windows.version_start(text) : text.size(), text.find('.'));
    stem = text.substr(0, end);
    Strings numbers = split(text.substr(stem.size()), "._");
    std::erase_if(numbers, [](const std::string& part) { return !is_digit(part[0]); });
    // The 64 of "64_" is no part of a DLL's version, nor is what follows that.
    if (m_windows && !numbers.empty())
        numbers = {numbers[numbers.size() > 1 && numbers[0] == "64" ? 1 : 0]};
    version = Version::parse(join(numbers, ".")).value_or(Version());
}

std::optional<Component> LibraryName::component(const Manifest& manifest) const {
    for (const auto& [key, library] : manifest.libraries) {
        if (stem.starts_with(manifest.platform().library_name(library.stem))) return key;
    }
    return {};
}

std::optional<bool> LibraryName::is_in(const CudaSeries& series) const {
    for (const auto& [key, soname] : series.sonames) {
        if (lower(key) != stem || version.empty()) continue;
        const Version expected = LibraryName(soname).version;
        // Windows leaves out the dot.
        if (m_windows) return version.str() == replace_all(expected.str(), ".", "");
        // A file's full version extends its soname's. A shorter version is a different soname.
        return version.size() > 2 ? version.starts_with(expected) : version.str() == expected.str();
    }
    return std::nullopt;
}

std::vector<const CudaSeries*> toolkits_for(const Manifest& manifest, const Strings& libraries) {
    std::vector<const CudaSeries*> best;
    std::ptrdiff_t most = 1;
    for (const auto& series : manifest.cuda) {
        const auto count = std::ranges::count_if(libraries, [&](const std::string& library) {
            return LibraryName(library).is_in(series).value_or(false);
        });
        if (count > most) best.clear();
        if (count >= most) best.push_back(&series);
        most = std::max(most, count);
    }
    return best;
}

}  // namespace cudaprov
