#!/usr/bin/python
"""Installs cudaprov's .deb or tarball."""

import os
import time

from ansible.module_utils.basic import AnsibleModule

from ..module_utils.command import (
    PACKAGE_OPTIONS,
    Package,
    fail,
    make_folders,
    read_record,
    sha256_of,
    write_record,
)
from ..module_utils.wording import text_diff

DOCUMENTATION = """
module: install
short_description: Install, upgrade or repair cudaprov
description:
  - Installs the package, unless it is the one that was installed last and its binary is intact.
    Nothing is copied or downloaded in that case.
  - Supports check mode and diff mode.
author: The authors of cudaprov
options:
  package:
    description: The .deb or .tar.gz, as a path on the controller or a URL.
    type: str
    required: true
  sha256:
    description: Its digest. A URL needs it.
    type: str
    default: ""
  prefix:
    description: Where a .tar.gz is unpacked.
    type: path
    default: /usr/local
  dir:
    description: The host's folder for the record of what was installed.
    type: path
    default: /var/lib/cudaprov-fleet
notes:
  - A host that cannot be reached fails, with C(error=unreachable), so that C(rescue) can catch it.
"""

EXAMPLES = """
- name: Install cudaprov
  cudaprov.fleet.install:
    package: dist/cudaprov_0.1.0_amd64.deb
"""

RETURN = """
executable:
  description: The installed binary.
  type: str
  returned: success
"""

LOCK_TIMEOUT = 600


def run_dpkg(module, path):
    # type: (AnsibleModule, str) -> None
    deadline = time.time() + LOCK_TIMEOUT
    while True:
        code, _, errors = module.run_command(
            ["dpkg", "--install", path], environ_update={"LC_ALL": "C"}, expand_user_and_vars=False
        )
        if code == 0:
            return
        if "locked by another process" not in errors or time.time() > deadline:
            fail(module, "dpkg cannot install the package: " + errors)
        time.sleep(2)


def main():
    # type: () -> None
    module = AnsibleModule(
        argument_spec=dict(
            PACKAGE_OPTIONS,
            package={"type": "str", "required": True},
            prefix={"type": "path", "default": "/usr/local"},
            dir={"type": "path", "default": "/var/lib/cudaprov-fleet"},
        ),
        supports_check_mode=True,
    )
    prefix = module.params["prefix"]
    record_path = os.path.join(module.params["dir"], ".package.json")
    record = read_record(record_path)
    wanted = {"package": module.params["sha256"], "prefix": prefix}
    executable = record.get("executable", "")
    if (
        all(record.get(key) == value for key, value in wanted.items())
        and os.access(executable, os.X_OK)
        and sha256_of(executable) == record.get("sha256")
    ):
        module.exit_json(changed=False, executable=executable)

    package = Package(module)
    executable = os.path.join("/usr" if package.is_deb else prefix, "bin", "cudaprov")
    # The old binary may be damaged, so it is not run.
    before = "sha256: " + sha256_of(executable) + "\n" if os.path.isfile(executable) else ""
    if before and executable == record.get("executable"):
        before = record.get("version", "") + before
    version = module.run_command([package.executable, "--version"], expand_user_and_vars=False)[1]
    digest = sha256_of(package.executable)
    if not module.check_mode:
        if package.is_deb:
            run_dpkg(module, package.path)
        else:
            make_folders(prefix)
            code, _, errors = module.run_command(package.untar(prefix), expand_user_and_vars=False)
            if code != 0:
                fail(module, "tar cannot unpack the package: " + errors)
        write_record(
            record_path, dict(wanted, executable=executable, sha256=digest, version=version)
        )
    on_path = module.get_bin_path("cudaprov")
    if on_path and os.path.realpath(on_path) != os.path.realpath(executable):
        module.warn("This host has another cudaprov in " + on_path + ".")
    diff = text_diff(executable, before, version + "sha256: " + digest + "\n")
    module.exit_json(changed=True, executable=executable, diff=diff)


if __name__ == "__main__":
    main()
