"""Stops cudaprov from outside, at each system call that changes or reads a file, and at random.

Each trial starts from a saved state, harms one command, and requires that the environment is wholly
the old or wholly the new one, and that running the command again finishes it and leaves no debris.
"""

import collections
import contextlib
import json
import os
import re
import signal
import subprocess
import time
from pathlib import Path

CALLS = (
    "openat,write,pwrite64,mkdir,mkdirat,rename,renameat,renameat2,symlink,symlinkat,link,linkat,"
    "unlink,unlinkat,rmdir,chmod,fchmod,fchmodat,fchownat,utimensat,ftruncate,fsync,syncfs,"
    "flock,sendfile,copy_file_range"
)
READS = "openat,read,getdents64,readlink,newfstatat,statx,access"
STRACE = ["strace", "-f", "-b", "execve", "-o", "/trace"]
HARMS = ["signal=KILL", "error=ENOSPC", "error=EIO"]
READ_HARMS = ["error=EIO"]
ENTRIES = ["/etc/ld.so.conf.d/000-cudaprov.conf", "/etc/profile.d/cudaprov.sh", "/usr/local/cuda"]
# All that a command can change, in the throwaway root.
PLACES = ["/opt/cudaprov", "/project", "/etc/ld.so.cache", *ENTRIES]


def sh(script):
    subprocess.run(["sh", "-ec", script], check=True)


def cudaprov(*arguments, before=()):
    command = [*before, "cudaprov", *arguments]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)


def read_trace():
    return Path("/trace").read_text()


def save(name):
    sh(f"tar -cPf /saved-{name}.tar --ignore-failed-read {' '.join(PLACES)} 2>/dev/null")


def restore(name):
    drafts = "/etc/*/.*cudaprov* /usr/local/.*cudaprov*"
    sh(f"rm -rf {' '.join(PLACES)} {drafts}; tar -xPf /saved-{name}.tar")
    os.chdir("/project")


def content_of(folder):
    return {
        str(path.relative_to(folder)): os.readlink(path)
        if path.is_symlink()
        else hash(path.read_bytes())
        for path in folder.rglob("*")
        if path.is_symlink() or (path.is_file() and path.suffix != ".pyc")
    }


def what_users_get():
    """Each environment's files, and where the system's entries lead."""
    home = Path("/opt/cudaprov")
    environments = {
        link.parent.name: (
            os.readlink(link),
            content_of(link / "cuda") | content_of(link / "venv"),
            (link / "env.lock").read_text(),
        )
        for link in home.glob("envs/*/current")
    }
    entry, profile, link = map(Path, ENTRIES)
    folders = [
        Path(entry.read_text().splitlines()[-1]).parent if entry.exists() else None,
        Path(re.search("CUDA_HOME=(.*)", profile.read_text())[1].strip("'"))
        if profile.exists()
        else None,
        link,
        home / "default/current/cuda",
    ]
    return environments, [
        str(path.resolve()) if path and path.exists() else None for path in folders
    ]


def stored():
    return {entry.name: content_of(entry) for entry in Path("/opt/cudaprov/store").glob("[!.]*")}


def cached():
    return re.findall(rb"/opt/cudaprov/[^\0]*", Path("/etc/ld.so.cache").read_bytes())


def names():
    """Every path that is left, but for what the cache may keep."""
    listing = subprocess.run(
        [
            "find",
            *PLACES[:2],
            "/etc/ld.so.conf.d",
            "/etc/profile.d",
            "/usr/local/cuda",
            "/usr/local/.cuda.cudaprov-draft",
        ],
        capture_output=True,
        text=True,
    )
    return {
        path
        for path in listing.stdout.splitlines()
        if not path.startswith("/opt/cudaprov/cache") and "__pycache__" not in path
    }


class Scenario:
    """One command, from the state that was saved under `start`."""

    def __init__(self, start, *arguments, again=None):
        self.start, self.arguments, self.again = start, arguments, again or arguments
        restore(start)
        self.old, self.old_cache, self.entries = what_users_get(), cached(), stored()
        began = time.monotonic()
        done = cudaprov(*arguments)
        self.seconds = time.monotonic() - began
        assert done.returncode == 0, done.stderr
        self.new, self.new_cache, self.new_names = what_users_get(), cached(), names()
        self.entries |= stored()

    def calls(self):
        """The calls that change a file, and those that read one of the command's own.

        Each is its name, its path, and its number among such calls.
        """
        restore(self.start)
        cudaprov(*self.arguments, before=[*STRACE, "-y", "-s", "0", "-e", f"{CALLS},{READS}"])
        counts, changes, reads = collections.Counter(), set(), set()
        for thread, name, rest in re.findall(r"^(\d+) +(\w+)\((.*)", read_trace(), re.M):
            arguments = rest.split(") = ")[0].replace("AT_FDCWD</project>", "")
            paths = re.findall(r'[<"](/[^>"]*)', arguments)
            paths = paths[-1:] if name.startswith("symlink") else paths
            # strace -P knows a rename by its first path alone.
            for path in set(paths[:1] if name == "rename" else paths):
                counts[thread, name, path] += 1
            if not paths or paths[0].startswith("/dev/"):
                continue
            call = (name, paths[0], counts[thread, name, paths[0]])
            if name not in READS.split(",") or re.search("O_WRONLY|O_RDWR|O_CREAT", rest):
                changes.add(call)
            elif paths[0].startswith(tuple(PLACES)):
                reads.add(call)
        return sorted(changes), sorted(reads)

    def inject(self, name, path, number, harm):
        """Returns whether the call was reached."""
        restore(self.start)
        fault = ["-P", path, "-e", name, "-e", f"inject={name}:{harm}:when={number}"]
        done = cudaprov(*self.arguments, before=STRACE + fault)
        reached = re.search("INJECTED|killed by SIGKILL", read_trace()) is not None
        if harm == "error=ENOSPC" and done.returncode == 1 and path.startswith("/opt/cudaprov"):
            assert "CUDAPROV_HOME" in done.stderr, done.stderr
        assert harm == "signal=KILL" or done.returncode >= 0, done.stderr
        self.check(done.returncode)
        return reached

    def kill(self, generator):
        """Returns whether it was still running."""
        restore(self.start)
        quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
        process = subprocess.Popen(["cudaprov", *self.arguments], start_new_session=True, **quiet)
        time.sleep(generator.uniform(0, self.seconds))
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, generator.choice([signal.SIGKILL, signal.SIGINT]))
        self.check(process.wait())
        return process.returncode < 0

    def check(self, code):
        state = what_users_get()
        assert state in (self.old, self.new), "a mixed state"
        assert code != 0 or state == self.new, "success was reported for the old state"
        if not Path("/opt/cudaprov/ldconfig-pending").exists():
            assert cached() == (self.new_cache if state == self.new else self.old_cache), (
                "a stale cache"
            )
        entries = stored()
        assert all(content == self.entries[name] for name, content in entries.items()), (
            "a torn entry"
        )
        for _, _, lock in state[0].values():
            files = json.loads(lock)["files"]
            assert {file["sha256"] for file in files} <= set(entries), "a lost entry"

        again = cudaprov(*self.again)
        is_gone = self.arguments[0] == "remove" and "no environment" in again.stderr
        assert again.returncode == 0 or is_gone, again.stderr
        assert (what_users_get(), cached()) == (self.new, self.new_cache), "it was not finished"
        assert names() == self.new_names, f"debris: {names() ^ self.new_names}"
