"""Files that resolve to the stand-in packages on any machine."""

COMMON = "gpus: [sm_75]\nsources: [pip]\nallow: [avx, driver-version]\n"
BARE = 'cuda: "12.5"\ncudnn: "9.10"\n' + COMMON
TENSORFLOW = 'tensorflow: "2.22"\n' + COMMON


def from_sources(*sources, cuda='"12.5"'):
    listed = ", ".join(f'"{source}"' for source in sources)
    return BARE.replace("[pip]", f"[{listed}]").replace('"12.5"', cuda)


def with_packages(*packages, name=None):
    listed = ", ".join(f'"{package}"' for package in packages)
    return f"gpus: []\npython: {{packages: [{listed}]}}\n" + f"name: {name}\n" * bool(name)
