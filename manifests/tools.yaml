# What an apply brings along when the machine lacks it.
format: 1
tools:
  micromamba:
    version: 2.3.3
    files:
      x86_64: "9496f94a8b78c536573c93d946ec9bba74bd9ff79ee55aaa4b546e30db8f511b 17058840 https://github.com/mamba-org/micromamba-releases/releases/download/2.3.3-0/micromamba-linux-64"
      aarch64: "0289350c2c89f7410554041e25b444cce30df326b227e70ead3e4a1e0b316286 - https://github.com/mamba-org/micromamba-releases/releases/download/2.3.3-0/micromamba-linux-aarch64"
      windows-x86_64: "90085767d811e08a0fe240f7cb7a713915e1e5f24e3b0acfad9b37daa64c98fe 10657280 https://github.com/mamba-org/micromamba-releases/releases/download/2.3.3-0/micromamba-win-64.exe"
  # It comes through the user's own index. With `uv: null` in an overlay, pip does all the work.
  uv:
    version: 0.13.15
    python: ">=3.6"
    wheels:
      x86_64:
        file: uv-0.13.15-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl
        sha256: 58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28
        bytes: 18220893
      aarch64:
        file: uv-0.13.15-py3-none-manylinux2014_aarch64.manylinux_2_17_aarch64.musllinux_1_1_aarch64.whl
        sha256: 90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77
        bytes: 18537652
      windows-x86_64:
        file: uv-0.13.15-py3-none-win_amd64.whl
        sha256: 6183584b554ee33119f58fde4fb7b30bbabc31515a8b4f6bcc7933dc9810c97b
        bytes: 16156297
  # nvcc's host compiler, from conda.
  gcc:
    releases: ["7", "8", "9", "10", "11", "12", "13", "14", "15", "16"]
    platforms: {x86_64: linux-64, aarch64: linux-aarch64}
    sysroots: ["2.17", "2.28"]
    # These toolkits declare sinpi, cospi and rsqrt otherwise than these C libraries do.
    clash: {cuda: "<=13.0", glibc: ">=2.41"}
