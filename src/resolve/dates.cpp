#include "resolve/dates.hpp"

namespace cudaprov {

bool was_released(const Request& request, const Manifest& manifest, const Component& framework,
                  const Version& version) {
    const auto& date = request.spec.package_settings.as_of;
    const Framework& known = manifest.framework(framework);
    return !date || known.released.empty() ||
           known.release_date(version).value_or(manifest.date.value_or(*date)) <= *date;
}

bool is_across_a_break(const Framework& framework, const Version& one, const Version& other) {
    return std::ranges::any_of(framework.breaks_at,
                               [&](const Version& edge) { return (one < edge) != (other < edge); });
}

std::size_t put_pythons_in_order(std::vector<const PythonRelease*>& pythons,
                                 const Manifest& manifest, Date date) {
    const auto is_served = [&](const PythonRelease* python) {
        return manifest.uv.empty() || manifest.uv.begin()->second.serves(python->version);
    };
    const auto rest = std::ranges::stable_partition(pythons, is_served);
    const std::vector<const PythonRelease*> unserved(rest.begin(), rest.end());
    pythons.erase(rest.begin(), rest.end());
    const std::size_t in_use = put_in_order_of_date(pythons, [&](const PythonRelease* python) {
        return python->released && *python->released + k_year <= date;
    });
    append(pythons, unserved);
    return in_use;
}

Version python_of_the_day(const Manifest& manifest, Date date) {
    std::vector<const PythonRelease*> pythons;
    pythons.reserve(manifest.pythons.size());
    for (const auto& python : manifest.pythons) pythons.push_back(&python);
    put_pythons_in_order(pythons, manifest, date);
    return pythons.empty() ? Version() : pythons[0]->version;
}

}  // namespace cudaprov
