"""Writes small DLLs and programs for Windows, with no compiler. Windows can load the DLLs."""

import struct

X86, X86_64, AARCH64 = 0x14C, 0x8664, 0xAA64
EXPORTS, IMPORTS, RESOURCES, DELAYED = 0, 1, 2, 13
PAGE, SECTOR, HEADERS = 0x1000, 0x200, 0x400
CODE, DATA = 0x60000020, 0xC0000040


def padded(data, unit):
    return bytes(data) + bytes(-len(data) % unit)


class Section:
    def __init__(self, name, address, flags=DATA):
        self.name, self.address, self.flags, self.data = name, address, flags, b""

    def add(self, data):
        """Returns its address."""
        self.data = padded(self.data, 8) + data
        return self.address + len(self.data) - len(data)

    def text(self, text):
        return self.add(text.encode() + b"\0")

    def then(self, name, flags=DATA):
        return Section(name, self.address + len(padded(self.data or b"\0", PAGE)), flags)


def symbol_table(section, symbols, width):
    """A symbol is a name or a number. Returns the addresses of the list and of its slots."""
    entries = [
        1 << (8 * width - 1) | one if isinstance(one, int) else section.text("\0\0" + one)
        for one in symbols
    ]
    table = b"".join(entry.to_bytes(width, "little") for entry in [*entries, 0])
    return section.add(table), section.add(table)


def import_table(section, libraries, width, delayed):
    records = b""
    for library, symbols in libraries.items():
        name, (listed, slots) = section.text(library), symbol_table(section, symbols, width)
        if delayed:
            records += struct.pack("<5I12x", 1, name, section.add(bytes(8)), slots, listed)
        else:
            records += struct.pack("<I8x2I", listed, name, slots)
    records += bytes(32 if delayed else 20)
    return section.add(records), len(records)


def export_table(section, functions):
    names, count = sorted(functions), len(functions)
    lists = [
        struct.pack(f"<{count}I", *(functions[name] for name in names)),
        struct.pack(f"<{count}I", *(section.text(name) for name in names)),
        struct.pack(f"<{count}H", *range(count)),
    ]
    fields = section.text("stand-in.dll"), 1, count, count, *map(section.add, lists)
    return section.add(struct.pack("<12x7I", *fields)), 40


def version_block(key, value=b"", children=b"", is_text=False):
    head = padded(bytes(6) + (key + "\0").encode("utf-16-le"), 4)
    body = head[6:] + padded(value, 4) + children
    return struct.pack("<3H", 6 + len(body), len(value) // (1 + is_text), is_text) + body


def version_resource(section, version, description):
    major, minor, build, revision = map(int, version.split("."))
    fixed = struct.pack("<2I4H36x", 0xFEEF04BD, 0x10000, minor, major, revision, build)
    text = version_block("FileDescription", (description + "\0").encode("utf-16-le"), is_text=True)
    texts = version_block("StringFileInfo", children=version_block("040904b0", children=text))
    whole = version_block("VS_VERSION_INFO", fixed, texts)
    steps = [(16, 1 << 31 | 24), (1, 1 << 31 | 48), (0x409, 72)]
    folders = b"".join(struct.pack("<14xH2I", 1, *step) for step in steps)
    section.add(folders + struct.pack("<2I8x", section.address + 88, len(whole)) + whole)
    return section.address, len(section.data)


def headers(sections, directories, machine, is_dll):
    is_64_bit = machine != X86
    end = sections[-1].then("").address
    optional = struct.pack("<H22x", 0x20B if is_64_bit else 0x10B)
    optional += struct.pack("<Q", 0x180000000) if is_64_bit else struct.pack("<4xI", 0x10000000)
    optional += struct.pack("<2I6H4x2I4x2H", PAGE, SECTOR, 6, 0, 0, 0, 6, 0, end, HEADERS, 3, 0x140)
    optional += struct.pack("<4Q" if is_64_bit else "<4I", *[PAGE * 256, PAGE] * 2)
    optional += struct.pack("<4xI", 16)
    optional += b"".join(struct.pack("<2I", *directories.get(i, (0, 0))) for i in range(16))
    flags = 0x22 | 0x2000 * is_dll
    data = b"MZ" + struct.pack("<58xI", 64) + b"PE\0\0"
    data += struct.pack("<2H12x2H", machine, len(sections), len(optional), flags) + optional
    offset = HEADERS
    for section in sections:
        size = len(padded(section.data, SECTOR))
        place = len(section.data), section.address, size, offset
        data += struct.pack("<8s4I12xI", section.name.encode(), *place, section.flags)
        offset += size
    return padded(data, HEADERS)


def dll(
    *,
    imports=None,
    delayed=None,
    exports=None,
    version=None,
    description="",
    fatbin=b"",
    constants=b"",
    machine=X86_64,
    is_dll=True,
):
    """`imports` and `delayed` map DLLs to their symbols. `exports` maps each function to the number
    that it returns, or is a list of functions that return 0."""
    if not isinstance(exports, dict):
        exports = dict.fromkeys(exports or (), 0)
    code = Section(".text", PAGE, CODE)
    code.add(b"\xc3")
    functions = {
        name: code.add(struct.pack("<BIB", 0xB8, number, 0xC3)) for name, number in exports.items()
    }
    data = code.then(".rdata")
    data.add(b"\0" + constants + b"\0")
    sections, directories, width = [code, data], {}, 4 if machine == X86 else 8
    if functions:
        directories[EXPORTS] = export_table(data, functions)
    for index, libraries in {IMPORTS: imports, DELAYED: delayed}.items():
        if libraries:
            directories[index] = import_table(data, libraries, width, index == DELAYED)
    if fatbin:
        sections.append(sections[-1].then(".nv_fatb"))
        sections[-1].add(fatbin)
    if version or description:
        sections.append(sections[-1].then(".rsrc"))
        directories[RESOURCES] = version_resource(sections[-1], version or "6.14.11.0", description)
    body = b"".join(padded(section.data, SECTOR) for section in sections)
    return headers(sections, directories, machine, is_dll) + body
