# Describes another machine, for `cudaprov plan --host`. `cudaprov host` prints this format.
os: ubuntu 24.04
arch: x86_64
gpus: ["GeForce RTX 2080 Ti"]
driver: "580.95.05"
