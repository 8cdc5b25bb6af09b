#pragma once

#include "resolve/request.hpp"

// What `as_of` changes in the choice of a stack.
namespace cudaprov {

// For a list that is newest first: those that were there, newest first, and then the later ones,
// oldest first. Returns how many were there.
template <typename Item, typename Test>
std::size_t put_in_order_of_date(std::vector<Item>& items, const Test& was_there) {
    const auto later = std::ranges::stable_partition(items, was_there);
    std::ranges::reverse(later);
    return items.size() - later.size();
}

// True for any release when the file has no date.
bool was_released(const Request& request, const Manifest& manifest, const Component& framework,
                  const Version& version);

// Whether code that was written for one of these releases cannot be expected to run on the other.
bool is_across_a_break(const Framework& framework, const Version& one, const Version& other);

// The newest that was in use, or else the first that came later.
Version python_of_the_day(const Manifest& manifest, Date date);

// Orders them as put_in_order_of_date does, by whether projects of that day used them. Those
// whose packages uv cannot hold to a date come last.
std::size_t put_pythons_in_order(std::vector<const PythonRelease*>& pythons,
                                 const Manifest& manifest, Date date);

}  // namespace cudaprov
