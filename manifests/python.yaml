# Python releases, with the pip that each can run and that knows the manylinux tags of its wheels.
# `build_tools` are how far `as_of` has to raise those for it.
format: 1
# When the manifest was last brought up to date.
date: "2026-12-25"
pythons:
  "3.15": {pip: ">=22", released: "2026-10-01", build_tools: &newest ["setuptools>=75.3", "wheel>=0.44"]}
  "3.14": {pip: ">=22", released: "2025-10-07", build_tools: *newest}
  "3.13": {pip: ">=22", released: "2024-10-07", build_tools: &no_distutils ["setuptools>=66.1", "wheel>=0.38.2"]}
  "3.12": {pip: ">=22", released: "2023-10-02", build_tools: *no_distutils}
  "3.11": {pip: ">=22", released: "2022-10-24", build_tools: &two_digits ["setuptools>=57.4", "wheel>=0.36.2"]}
  "3.10": {pip: ">=22", released: "2021-10-04", build_tools: *two_digits}
  "3.9": {pip: ">=22,<26.1", released: "2020-10-05", build_tools: ["setuptools>=46.2", "wheel>=0.33.6"]}
  "3.8": {pip: ">=22,<25.1", released: "2019-10-14", build_tools: ["setuptools>=41.2", "wheel>=0.33.6"]}
  "3.7": {pip: ">=22,<24.1", released: "2018-06-27", build_tools: &build_backend ["setuptools>=40.8"]}
  "3.6": {pip: ">=21.3,<22", released: "2016-12-23", build_tools: *build_backend}
  "3.5": {pip: ">=20.3,<21", released: "2015-09-13"}
  "3.4": {pip: ">=19.1,<19.2", released: "2014-03-16"}
  "2.7": {pip: ">=20.3,<21", released: "2010-07-03", venv: false}
# pip would compile these for minutes, and then often fail, rather than take an older wheel.
wheels_only: [grpcio, h5py, numpy, scipy, ml-dtypes]
# The first releases that build editable wheels.
editable_tools: ["setuptools>=64", "poetry-core>=1.0.8", "flit-core>=3.4"]
# A setup.py of old was run in the environment itself, and often imports these without asking for them.
undeclared_tools: {Cython: cython, numpy: numpy, pybind11: pybind11}
