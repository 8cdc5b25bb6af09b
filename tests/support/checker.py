"""The compatibility rules once more, from the YAML and with no code in common with the resolver."""

import operator
import re

import yaml

from support import ROOT

RELATIONS = {">=": operator.ge, "<=": operator.le, "<": operator.lt, "": operator.eq}


def load(name):
    # As text, so that 3.10 stays 3.10.
    return yaml.load((ROOT / f"manifests/{name}.yaml").read_text(), yaml.BaseLoader)


BUILDS = {
    label: build.get("<<", {}) | build
    for label, build in load("tensorflow")["frameworks"]["tensorflow"]["builds"].items()
}
CUDA = load("cuda")["cuda"]
LIBRARIES = {
    name: load(name)["libraries"][name]["builds"] for name in ("cudnn", "nccl", "tensorrt")
}
CHIPS = load("gpus")["chips"]
DRIVERS = load("drivers")["drivers"]
WINDOWS = "windows 11"
SYSTEMS = load("distributions")["distributions"] | {WINDOWS: {"glibc": "99"}}
KNOWN_BAD = load("known_bad")["known_bad"]
PACKAGES = {**load("pip")["packages"], **load("conda")["packages"]}


def numbers(version):
    return tuple(map(int, version.split(".")))


def series(version):
    return ".".join(version.split(".")[:2])


def within(version, text):
    clauses = re.findall(r"([<>=]*)([\d.]+)", text)
    return all(
        RELATIONS[sign]((numbers(version) + (0,) * 4)[: len(numbers(bound))], numbers(bound))
        for sign, bound in clauses
    )


def has_cubin(targets, gpu):
    return any(t.split(".")[0] == gpu.split(".")[0] and numbers(t) <= numbers(gpu) for t in targets)


def meets(driver, floor):
    length = 1 if "." not in driver else None
    return numbers(driver)[:length] >= numbers(floor)[:length]


def check_framework(stack, gpus, system, kind):
    # Builds that share a release are for different majors of CUDA.
    (build,) = [
        build
        for build in BUILDS.values()
        if stack["tensorflow"] in build["releases"]
        and numbers(build["cuda"])[0] == numbers(stack["cuda"])[0]
    ]
    assert "fork" not in build or (kind == "linux" and any(numbers(gpu) >= (8,) for gpu in gpus))
    assert stack["python"] in build["python"]
    last = build.get("python_until", {}).get(stack["python"], stack["tensorflow"])
    assert numbers(stack["tensorflow"]) <= numbers(last)
    assert numbers(system["glibc"]) >= numbers(build.get("glibc", "0"))
    assert numbers(series(stack["cuda"])) >= numbers(build["cuda"])
    for name in build["loads"]:
        assert CUDA[series(stack["cuda"])]["sonames"][name] == CUDA[build["cuda"]]["sonames"][name]
    assert stack["cudnn"]
    if kind == "windows":
        assert within(stack["python"], build["windows_python"])
        assert stack["tensorflow"] not in build.get("not_on_windows", [])
    for name in ["cudnn"] if kind == "windows" else LIBRARIES:
        assert not stack[name] or within(stack[name], build.get(name, ""))
    assert stack["ptxas"] or build.get("ptxas") != "required"
    for gpu in gpus:
        if not has_cubin(build["cubin"], gpu):
            assert any(numbers(target) <= numbers(gpu) for target in build.get("ptx", []))
            first = next(iter(CUDA[build["cuda"]]["releases"].values()))
            assert not stack["driver"] or meets(stack["driver"], first[kind])


def check_libraries(stack, gpus, system):
    toolkit = CUDA[series(stack["cuda"])]
    assert stack["cuda"] in toolkit["releases"]
    assert numbers(system["glibc"]) >= numbers(toolkit.get("glibc", "0"))
    assert all(has_cubin(toolkit["targets"], gpu) for gpu in gpus)
    for name, builds in LIBRARIES.items():
        assert not stack[name] or any(
            stack[name] in build["releases"]
            and within(stack["cuda"], build["cuda"])
            and (not stack["cudnn"] or within(stack["cudnn"], build.get("cudnn", "")))
            and all(within(gpu, build.get("gpus", "")) for gpu in gpus)
            for build in builds.values()
        )
    if stack["ptxas"]:
        assert numbers(series(stack["ptxas"])) >= numbers(series(stack["cuda"]))
        assert set(gpus) <= set(CUDA[series(stack["ptxas"])]["targets"])


def check_driver(stack, chips, wish, loaded, kind):
    driver = stack["driver"]
    is_fixed = bool(loaded) if kind == "windows" else wish.get("driver") == "keep"
    if is_fixed:
        assert driver == loaded
    elif chips:
        assert driver
    if not driver:
        return
    for version in filter(None, [stack["cuda"], stack["ptxas"]]):
        toolkit = CUDA[series(version)]
        assert meets(driver, (toolkit.get("minor_floor") or toolkit["releases"][version])[kind])
    for chip in chips:
        assert within(driver, chip["drivers"])
    if kind == "windows":
        assert not stack["driver_modules"]
        return
    for chip in chips:
        if driver != loaded:
            assert stack["driver_modules"] == chip.get("modules", stack["driver_modules"])
    if driver != loaded and stack["driver_modules"] == "open":
        assert "open_modules" in DRIVERS[driver]
    if driver != loaded and DRIVERS[driver].get("open_modules") == "only":
        assert stack["driver_modules"] == "open"


def check_sources(stack, sources, kind):
    for name in filter(stack.get, ["cuda", "ptxas", *LIBRARIES]):
        assert "nvidia" in sources or any(
            (family["component"], True, True, True)
            == (
                name,
                family["source"] in sources,
                stack[name] in family["releases"],
                within(stack["cuda"], family.get("cuda", "")),
            )
            for family in PACKAGES.values()
            if kind in family.get("system", "linux")
            and (kind == "linux" or stack[name] not in family.get("not_on_windows", []))
        )


def check(stack, wish, chips, system, loaded):
    """Fails unless the stack is what the file asks for, and breaks no rule on that host."""
    gpus = [chip["capability"] for chip in chips]
    kind = "windows" if system == WINDOWS else "linux"
    lacks_zlib = kind == "windows" and within(stack["cudnn"] or "0", ">=8.3,<8.9.4")
    assert ("zlib" in stack) == lacks_zlib
    assert kind == "linux" or not (stack["nccl"] or stack["gcc"])
    for key in ("tensorflow", "python", "cuda", *LIBRARIES):
        if key in wish and wish[key] != "auto":
            assert stack[key] and within(stack[key], wish[key])
    if stack["tensorflow"]:
        check_framework(stack, gpus, SYSTEMS[system], kind)
    check_libraries(stack, gpus, SYSTEMS[system])
    check_driver(stack, chips, wish, loaded, kind)
    check_sources(stack, wish.get("sources", ["nvidia"]), kind)
    for rule in KNOWN_BAD.values():
        present = {key: [stack.get(key)] for key in rule["when"]}
        present |= {"gpu": gpus, "gpu_count": [str(len(gpus))]}
        assert rule.get("severity") == "warning" or not all(
            any(version and within(version, text) for version in present[key])
            for key, text in rule["when"].items()
        )
