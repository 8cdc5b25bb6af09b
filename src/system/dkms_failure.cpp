#include "system/dkms_failure.hpp"

#include "sources/build_log.hpp"
#include "sources/client.hpp"

namespace cudaprov {

std::string quote_dkms_failure(const std::string& apt_output) {
    constexpr std::size_t k_most_lines = 6;
    Strings errors;
    fs::path log;
    for (const auto& line : split(apt_output, "\n")) {
        // "Consult /var/lib/dkms/nvidia/580.82.07/build/make.log for more information."
        for (const auto& word : split(line.starts_with("Consult ") ? line : "", " ")) {
            if (log.empty() && word.ends_with("/make.log")) log = word;
        }
        if ((contains(line, "Error! ") || line.starts_with("Module build for ")) &&
            errors.size() < k_most_lines)
            add_once(errors, line);
    }
    std::string text = errors.empty() ? "" : "\nDKMS says:" + quote_output(join(errors, "\n"));
    if (is_file(log)) text += "\nIts make.log says:" + quote_output(first_error(log));
    return text;
}

}  // namespace cudaprov
