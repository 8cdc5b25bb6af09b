# Python releases, with the pip that each can run and that knows the manylinux tags of its wheels.
format: 1
# When the manifest was last brought up to date.
date: "2026-12-25"
pythons:
  "3.15": {pip: ">=22", released: "2026-10-01"}
  "3.14": {pip: ">=22", released: "2025-10-07"}
  "3.13": {pip: ">=22"}
  "3.12": {pip: ">=22"}
  "3.11": {pip: ">=22"}
  "3.10": {pip: ">=22"}
  "3.9": {pip: ">=22,<26.1"}
  "3.8": {pip: ">=22,<25.1"}
  "3.7": {pip: ">=22,<24.1"}
  "3.6": {pip: ">=21.3,<22"}
  "3.5": {pip: ">=20.3,<21"}
  "3.4": {pip: ">=19.1,<19.2"}
  "2.7": {pip: ">=20.3,<21", venv: false}
# pip would compile these for minutes, and then often fail, rather than take an older wheel.
wheels_only: [grpcio, h5py, numpy, scipy, ml-dtypes]
