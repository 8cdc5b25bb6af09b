"""Answers cudaprov's questions through dnf's own library, in JSON, and changes no package.

It runs under dnf's Python, which is 3.6 on RHEL 8. The argument is the question, also in JSON.
"""

import glob
import json
import os
import sys
from typing import Any, Dict, List

import dnf
import dnf.module.module_base
import hawkey

MODULE = "nvidia-driver"
WANTED = ["*nvidia*", "*versionlock", "dkms", "epel-release", "mokutil", "openssl"]
Answer = Dict[str, Any]


def open_dnf(question: Answer) -> Any:
    base = dnf.Base()
    base.conf.read()
    base.conf.substitutions.update_from_etc("/")
    base.conf.install_weak_deps = question.get("weak", False)
    base.conf.clean_requirements_on_remove = False
    scratch = question.get("scratch")
    base.conf.cachedir = scratch or base.conf.system_cachedir
    if not question.get("bundle"):
        # cudaprov reads the version locks itself, and asks before it overrides one.
        base.init_plugins(disabled_glob=["versionlock"])
        base.pre_configure_plugins()
        base.read_all_repos()
        base.configure_plugins()
    for name, url in question.get("repositories", {}).items():
        if name not in base.repos:
            base.repos.add_new_repo(name, base.conf, baseurl=[url])
    for repository in base.repos.iter_enabled():
        repository.skip_if_unavailable = True
        # A stream that is not enabled hides its packages.
        if question["ask"] == "survey":
            repository.module_hotfixes = True
    return base


def load(base: Any, question: Answer) -> None:
    if question.get("scratch"):
        base.fill_sack(load_system_repo=False)
    else:
        base.fill_sack_from_repos_in_cache()
    if question.get("bundle"):
        base.add_remote_rpms(glob.glob(os.path.join(glob.escape(question["bundle"]), "*.rpm")))


def survey(base: Any, question: Answer) -> Answer:
    everything = base.sack.query()
    available = everything.available().filter(arch=[hawkey.detect_arch(), "noarch"])
    versions: Dict[str, List[str]] = {}
    for package in sorted(available.filter(name__glob=WANTED)):
        versions.setdefault(package.name, []).append(package.evr)
    headers = {}
    for kernel in question["kernels"]:
        for package in everything.filter(provides="kernel-devel-uname-r = " + kernel):
            stem = package.name.replace("-devel", "")
            names = [package.name, package.name + "-matched", stem + "-modules-extra"]
            siblings = everything.filter(name=names, evr=package.evr)
            headers[kernel] = {one.name: one.version + "-" + one.release for one in siblings}
    modules = dnf.module.module_base.ModuleBase(base).get_modules(MODULE)[0]
    return {
        "installed": {package.name: package.evr for package in sorted(everything.installed())},
        "available": versions,
        "headers": headers,
        "streams": sorted({module.getStream() for module in modules}),
    }


def resolve(base: Any, question: Answer) -> None:
    if question.get("stream"):
        dnf.module.module_base.ModuleBase(base).enable([MODULE + ":" + question["stream"]])
    base.install_specs(question["install"])
    base.resolve(allow_erasing=question.get("erase", False))


def simulate(base: Any, question: Answer) -> Answer:
    resolve(base, question)
    old = {package.name: package.evr for package in base.transaction.remove_set}
    new = {package.name: package.evr for package in base.transaction.install_set}
    added = base.transaction.install_set if question.get("bundle") else []
    return {
        "changes": [
            {"name": name, "version": new.get(name, ""), "previous": old.get(name, "")}
            for name in sorted({*old, *new})
        ],
        "files": sorted(package.localPkg() for package in added),
    }


def download(base: Any, question: Answer) -> Answer:
    resolve(base, question)
    packages = list(base.transaction.install_set)
    base.download_packages(packages)
    return {"files": sorted(package.localPkg() for package in packages)}


def main() -> None:
    question = json.loads(sys.argv[1])
    # Plugins print to standard output.
    results, sys.stdout = sys.stdout, sys.stderr
    base = open_dnf(question)
    load(base, question)
    ask = {"survey": survey, "simulate": simulate, "download": download}[question["ask"]]
    try:
        answer = ask(base, question)
    except dnf.exceptions.Error as error:
        answer = {"failure": str(error)}
    # Closing `base` would save the stream that was only tried.
    json.dump(answer, results)
    results.flush()
    os._exit(0)


main()
