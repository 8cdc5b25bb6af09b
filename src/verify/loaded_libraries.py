"""Says which libraries this process has loaded, and on Windows which one it could not load.

The probes import it. Their Python may be as old as 2.7, so types are in comments.
"""

import os
import sys

if sys.platform == "win32":

    def paths():
        # type: () -> list[str]
        import ctypes

        kernel = ctypes.WinDLL("kernel32")
        this_process = ctypes.c_void_p(-1)
        modules, size = (ctypes.c_void_p * 8192)(), ctypes.c_ulong()
        kernel.K32EnumProcessModules(
            this_process, modules, ctypes.sizeof(modules), ctypes.byref(size)
        )
        name, found = ctypes.create_unicode_buffer(32768), []
        for module in modules[: size.value // ctypes.sizeof(ctypes.c_void_p)]:
            if kernel.GetModuleFileNameW(ctypes.c_void_p(module), name, len(name)):
                found.append(name.value)
        return sorted(found)

else:

    def paths():
        # type: () -> list[str]
        """A path need not be UTF-8, so each byte beyond ASCII is marked as probe_child.hpp says."""
        with open("/proc/self/maps", "rb") as maps:
            found = {line[line.index(b"/") :].rstrip(b"\n") for line in maps if b"/" in line}
        return [
            "".join(chr(byte) if byte < 128 else "\x01%02x" % byte for byte in bytearray(path))
            for path in sorted(found)
            if b".so" in path
        ]


class LoadWatcher:
    """Windows' error names neither the file that was being loaded nor the one that is missing."""

    def __init__(self):
        # type: () -> None
        self.folders = []  # type: list[str]
        self.failures = []  # type: list[tuple[BaseException, dict[str, object]]]
        if os.name == "nt" and sys.version_info >= (3, 5):
            self.watch_modules()
            self.watch_folders()

    def watch_modules(self):
        # type: () -> None
        importer = vars(sys.modules["_imp"])
        create = importer["create_dynamic"]

        def create_and_note(spec, *rest):
            # type: (object, object) -> object
            try:
                return create(spec, *rest)
            except ImportError as error:
                self.failures.append((error, self.describe(error, [vars(spec)["origin"]])))
                raise

        importer["create_dynamic"] = create_and_note

    def watch_folders(self):
        # type: () -> None
        add = getattr(os, "add_dll_directory", None)

        def add_and_note(path):
            # type: (str) -> object
            handle = add and add(path)
            self.folders.append(str(path))
            return handle

        if add:
            vars(os)["add_dll_directory"] = add_and_note

    def describe(self, error, files):
        # type: (BaseException, list[str]) -> dict[str, object]
        return {
            "files": [os.path.abspath(file) for file in files],
            "message": str(error),
            "search_path": os.environ.get("PATH", ""),
            "folders": list(self.folders),
        }

    def load_behind(self, error):
        # type: (BaseException | None) -> dict[str, object] | None
        """The load that led to `error`: its files, and where DLLs were sought at the time."""
        module_missing, function_missing = 126, 127
        while error is not None:
            for failure, description in self.failures:
                if failure is error:
                    return description
            # PyTorch loads each DLL of its folder itself, and does not say which in a field.
            if getattr(error, "winerror", None) in (module_missing, function_missing):
                own = [folder for folder in self.folders if "site-packages" in folder]
                names = [os.path.join(one, name) for one in own for name in os.listdir(one)]
                return self.describe(error, [name for name in names if name.endswith(".dll")])
            error = getattr(error, "__context__", None)
        return None
