#pragma once

#include <set>

#include "model/stack.hpp"
#include "sources/uv.hpp"

namespace cudaprov {

// Holds packages to a day, and lets those go further that cannot be had on it.
class PackageDates {
public:
    PackageDates(const Uv& uv, Date date, const Stack& stack);

    [[nodiscard]] const UploadLimits& limits() const { return m_limits; }

    // The date does not bind a package that something else has chosen.
    void set_free(const std::string& name) { m_limits.packages[name] = std::nullopt; }
    // What a later framework needs, and what was released with it, is taken as of its own day.
    void follow(const FrameworkComponent& framework);
    // uv passes over a file with no upload time, so the packages that have one are set free. True
    // when the answer has to be sought again for that.
    bool free_undated(const UvAnswer& answer);
    // Moves the fewest packages, as little as it can, for the question to have an answer. False
    // when it has none on any day.
    bool make_room(UvQuestion question);

    // On the packages of the answer that the date has not held.
    [[nodiscard]] Strings notes(const UvAnswer& answer) const;

private:
    [[nodiscard]] UvAnswer ask(UvQuestion question, UploadLimits limits) const;
    [[nodiscard]] bool solves(const UvQuestion& question, const UploadLimits& limits) const;
    [[nodiscard]] UploadLimits raised(const Strings& names, Date day) const;
    [[nodiscard]] UploadLimits all_raised(Date day) const;
    [[nodiscard]] Strings beyond_their_limits(const UvAnswer& answer) const;
    bool free_those_undated_in(const UvAnswer& answer);
    bool free_new_packages(const UvQuestion& question, const UvAnswer& newest);

    const Uv& m_uv;
    Date m_date;
    Version m_python_of_the_day;
    UploadLimits m_limits;
    std::set<std::string> m_undated;
    std::set<std::string> m_new;
    std::set<std::string> m_raised;
    std::set<std::string> m_following;
};

}  // namespace cudaprov
