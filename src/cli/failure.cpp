#include "cli/failure.hpp"

#include "cli/json_output.hpp"
#include "cli/render.hpp"

namespace cudaprov {

int report_exception(bool json, Json fields) {
    const auto fail = [&](const Error& error, ExitCode code) {
        if (json) print_json(fields, &error);
        print_error(error);
        return code;
    };
    try {
        throw;
    } catch (const NoStack& error) {
        fields.update(conflict_json(error.conflict()));
        if (json) print_json(fields, &error);
        print_conflict(error);
        return k_exit_no_stack;
    } catch (const InputError& error) {
        return fail(error, k_exit_bad_input);
    } catch (const Error& error) {
        return fail(error, k_exit_failed);
    } catch (const fs::filesystem_error& error) {
        if (k_on_windows && error.code() == std::errc::illegal_byte_sequence) {
            return fail(
                InputError("bad-value", "a path is not in UTF-8",
                           "Save the files that name paths, such as requirements.txt, as UTF-8."),
                k_exit_bad_input);
        }
        return fail(to_io_error(error), k_exit_failed);
    } catch (const std::exception& error) {
        return fail(
            Error("internal", error.what(), "This is a fault in cudaprov. Please report it."),
            k_exit_failed);
    }
}

}  // namespace cudaprov
