"""Only src/os/posix and src/os/windows know which operating system it is."""

import re

import pytest

from support import ROOT

STANDARD_HEADERS = """
    algorithm any array atomic barrier bit bitset cassert cctype cerrno cfloat charconv chrono
    cinttypes climits clocale cmath compare complex concepts condition_variable csignal cstdarg
    cstddef cstdint cstdio cstdlib cstring ctime deque exception filesystem forward_list fstream
    functional future initializer_list iomanip ios iosfwd iostream istream iterator latch limits
    list locale map memory mutex new numbers numeric optional ostream queue random ranges ratio
    semaphore set shared_mutex source_location span sstream stack stdexcept stop_token streambuf
    string string_view system_error thread tuple type_traits typeinfo unordered_map unordered_set
    utility variant vector
"""
LIBRARY_HEADERS = "archive.h archive_entry.h bzlib.h lzma.h toml.hpp"
LIBRARY_FOLDERS = ("CLI/", "curl/", "fmt/", "nlohmann/", "openssl/", "re2/", "yaml-cpp/")
# glibc's standard headers declare these too, so they compile with no POSIX header.
POSIX_NAMES = """
    environ fileno gmtime_r localtime_r memmem mkdtemp mkstemp mode_t off_t pid_t popen realpath
    setenv ssize_t strcasecmp strncasecmp strptime strsignal strverscmp timegm uid_t unsetenv
    SIGCHLD SIGHUP SIGKILL SIGPIPE
"""


def is_portable(header):
    listed = (STANDARD_HEADERS + LIBRARY_HEADERS).split()
    return header in listed or header.startswith(LIBRARY_FOLDERS)


def is_own_portable(header):
    is_own = (ROOT / "src" / header).is_file() or header.startswith("embedded/")
    return is_own and not header.startswith(("os/posix/", "os/windows/"))


def posix_uses(text):
    """The includes, the calls such as `::open(` and the names in C++ text that need POSIX."""
    uses = [
        header
        for bracket, header in re.findall(r'^\s*#\s*include\s*([<"])(.+?)[>"]', text, re.M)
        if not (is_portable(header) if bracket == "<" else is_own_portable(header))
    ]
    code = re.sub(r"""'(?:\\.|[^'\\])'|"(?:\\.|[^"\\\n])*"|//.*""", " ", text)
    uses += re.findall(r"(?<![\w>)])::([a-z_0-9]+)\(", code)
    return uses + sorted(set(re.findall(r"\w+", code)) & set(POSIX_NAMES.split()) - set(uses))


@pytest.mark.parametrize(
    ("text", "uses"),
    [
        ("#include <unistd.h>", ["unistd.h"]),
        ("#include <windows.h>", ["windows.h"]),
        ('#include "unistd.h"', ["unistd.h"]),
        ('#include "os/posix/flock.hpp"', ["os/posix/flock.hpp"]),
        ("if (::access(name, 0)) return;", ["access"]),
        ("pid_t child = 0;", ["pid_t"]),
        ('#include <vector>\n#include "os/files.hpp"\nfs::remove("pid_t");  // ::open(', []),
    ],
)
def test_a_use_of_posix_is_recognised(text, uses):
    assert posix_uses(text) == uses


def test_nothing_outside_those_folders_calls_the_system():
    sources = [
        path for path in ROOT.glob("src/**/*.[ch]pp") if path.parent.parent != ROOT / "src/os"
    ]
    assert len(sources) > 100
    found = {str(path.relative_to(ROOT)): posix_uses(path.read_text()) for path in sources}
    assert {name: uses for name, uses in found.items() if uses} == {}
