# NVIDIA's own downloads, written by scripts/update-catalogue. A file is "SHA256 BYTES PATH", with
# "-" for an unknown size. A path is relative to its component's `site`.
format: 1
downloads:
  cuda:
    license: NVIDIA CUDA EULA
    site: https://developer.download.nvidia.com/compute/
    page: https://developer.nvidia.com/cuda-toolkit-archive
    releases:
      13.3.0 runfile x86_64: {version: "13.3.0", runfile: true, files: {
        cuda: "5f79488b57fe6936bc95a56f9b7e2838ab2f2ee3313b1008942206eebe06352d - cuda/13.3.0/local_installers/cuda_13.3.0_610.43.02_linux.run"}}
      13.3.0 runfile aarch64: {version: "13.3.0", arch: aarch64, runfile: true, files: {
        cuda: "94ec4572197b65532dcf3d327460417c6527fa42ded9d5010e06ddb89e878d4c - cuda/13.3.0/local_installers/cuda_13.3.0_610.43.02_linux_sbsa.run"}}
      13.2.1 runfile x86_64: {version: "13.2.1", runfile: true, files: {
        cuda: "5514a3fe7bcea92b25073c7c100c3e64e7961a7e1dbad6955adb8b59806053f0 - cuda/13.2.1/local_installers/cuda_13.2.1_595.58.03_linux.run"}}
      13.2.1 runfile aarch64: {version: "13.2.1", arch: aarch64, runfile: true, files: {
        cuda: "38560e0c48eba793c883ea1ada6ad4c37b744cb5284034d16fd7ee57f95dda04 - cuda/13.2.1/local_installers/cuda_13.2.1_595.58.03_linux_sbsa.run"}}
      13.2.0 runfile x86_64: {version: "13.2.0", runfile: true, files: {
        cuda: "c599b651582c8f345ebde7bcf089b7dcfcd8afd7d3ea7f50525698c563a239d7 - cuda/13.2.0/local_installers/cuda_13.2.0_595.45.04_linux.run"}}
      13.2.0 runfile aarch64: {version: "13.2.0", arch: aarch64, runfile: true, files: {
        cuda: "9684ebc64988f71ef1c70846cc9d158fb27950c1355bf37c8795c346346b6a72 - cuda/13.2.0/local_installers/cuda_13.2.0_595.45.04_linux_sbsa.run"}}
      13.1.2 runfile x86_64: {version: "13.1.2", runfile: true, files: {
        cuda: "ad7d50d49898ea1a24518bb9c0c154f73eef3a1b3de22a05b5e3c907dbac4c1b - cuda/13.1.2/local_installers/cuda_13.1.2_590.48.01_linux.run"}}
      13.1.2 runfile aarch64: {version: "13.1.2", arch: aarch64, runfile: true, files: {
        cuda: "9d3963ce2d0d73e2175530ccb90f604821ab91b45b41dca85a96aeb6d96978c8 - cuda/13.1.2/local_installers/cuda_13.1.2_590.48.01_linux_sbsa.run"}}
      13.1.1 runfile x86_64: {version: "13.1.1", runfile: true, files: {
        cuda: "24ff323723722781436804b392a48f691cb40de9808095d3e2192d0db6dfb8e4 - cuda/13.1.1/local_installers/cuda_13.1.1_590.48.01_linux.run"}}
      13.1.1 runfile aarch64: {version: "13.1.1", arch: aarch64, runfile: true, files: {
        cuda: "8adcd5d4b3e1e70f7420959b97514c0c97ec729da248d54902174c4d229bfd2c - cuda/13.1.1/local_installers/cuda_13.1.1_590.48.01_linux_sbsa.run"}}
      13.1.0 runfile x86_64: {version: "13.1.0", runfile: true, files: {
        cuda: "6b4fdf2694b3d7afbc526f26412b4cf4f050b202324455053307310f53b323a7 - cuda/13.1.0/local_installers/cuda_13.1.0_590.44.01_linux.run"}}
      13.1.0 runfile aarch64: {version: "13.1.0", arch: aarch64, runfile: true, files: {
        cuda: "06cda49a7031b1c99f784237be5c852619379cbba9555036045044b9ddc99240 - cuda/13.1.0/local_installers/cuda_13.1.0_590.44.01_linux_sbsa.run"}}
      13.0.2 x86_64: {version: "13.0.2", files: {
        cuda_cudart: "25b8071951baba827be1580b841d363464f6ee6c39f48d33a81646f90cc95ed1 1487960 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-13.0.96-archive.tar.xz",
        libcublas: "88bc951efd906032a371153ca61975e0d9c4761e4012169169a6b3a47931606e 838952932 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-13.1.0.3-archive.tar.xz",
        libcufft: "5cdef1238c270f8f148da18587fdba8b9478c596e40f5490bba2b15c94915dd9 354634628 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-12.0.0.61-archive.tar.xz",
        libcurand: "ee0dbf473998050bda876cb945634bec87d44b90b05a5550e9c2499ab7c1a5c3 86175028 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.4.0.35-archive.tar.xz",
        libcusolver: "1cd13dcb58c5e4bb0ce47ea8876aba21091c1e67165c616144b2dd6331d252ec 265714920 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-12.0.4.66-archive.tar.xz",
        libcusparse: "b9de356c3478329e2589d91284f2a685a36f041060f3cb897441ab46a480a30a 278384532 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.6.3.3-archive.tar.xz",
        cuda_cupti: "92fb7e0430521517174c4c171173b888aaa8d78d8762e59752dea2ed14a0ad7d 16253056 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-13.0.85-archive.tar.xz",
        cuda_nvrtc: "00038aac08e1dba6f1933237dbfb217ac6452ae24fab970edcac808f103ca64b 116779532 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-13.0.88-archive.tar.xz",
        libnvjitlink: "25f9763fd60122a4f728eec22ac4e64e46ea8679e140234f15eaec008e6c41a8 55521316 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-13.0.88-archive.tar.xz"}}
      13.0.2 windows: {version: "13.0.2", system: windows, files: {
        cuda_cudart: "a2ed875f9997aa24904fb70cc9db3acd9308433cde99bc8e63ec1271c9da31b4 2873447 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-13.0.96-archive.zip",
        libcublas: "4ac4847bbe4f7709b244956fcfc32197a2954ee70b155cb67eebd9ee26f7e339 403672823 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-13.1.0.3-archive.zip",
        libcufft: "4f2695ea50f895618316ee32636f5d0e5e0bc330e74b3e0876bff002af9e1eb3 212026245 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-12.0.0.61-archive.zip",
        libcurand: "c4db1ed0595fcdba3c4da0f5605ca4c3f4340b6be833d94765994e239c775a32 54762976 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.4.0.35-archive.zip",
        libcusolver: "8fe0aa8b2f8709402a8a7494037cdb648f0be7da1ed14e511cefea88a532ef8b 193265103 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-12.0.4.66-archive.zip",
        libcusparse: "21f70385aae76de5c24c6baab4df4337d0bc9e1ce69e9ebad228d87d686a28e6 143747284 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.6.3.3-archive.zip",
        cuda_cupti: "e739e96415e1fb9a650eaac826f7cd24701e18ae2f7c26b78f3fabaf64c8e39b 13282089 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-13.0.85-archive.zip",
        cuda_nvrtc: "8c50a52467826167e0dbe99936140c52d62272bfc5849fe2d6587d050c8c5d29 318076161 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-13.0.88-archive.zip",
        libnvjitlink: "4b2cff3cfcec50cab2193f11cee023589b1b3b15388ab38780ea08b7ebbf15e3 269633168 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-13.0.88-archive.zip"}}
      13.0.2 aarch64: {version: "13.0.2", arch: aarch64, files: {
        cuda_cudart: "e2c78564330a09d890f98a066a2082a32c78256ffcc6bccca1696bd2abbaf445 1489276 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-13.0.96-archive.tar.xz",
        libcublas: "18832d4798b0a4fc75fa90d58c1780203713ca2e35751a2492262e58f2620c50 1084803912 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-13.1.0.3-archive.tar.xz",
        libcufft: "5361f3b22a50923204e07f7ff601150dc67aab6b0fff26c47bd3ac0a50c921a0 354230580 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-12.0.0.61-archive.tar.xz",
        libcurand: "12a0afe1ee73e806924fc6c9bdd33a47a970d31967a634ec9ab2f0662a502ed2 87176908 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.4.0.35-archive.tar.xz",
        libcusolver: "882c480bedd5ec6e416fe0a9edb7bfdd78f6ffa885310870e4a04d8fce8e655d 291337460 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-12.0.4.66-archive.tar.xz",
        libcusparse: "50c9fb74e8468af559150f3f072cc2793a5ff70792fa79962146096385cf7346 308854880 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.6.3.3-archive.tar.xz",
        cuda_cupti: "f6f34d534cce56f91b1496abf51be3b1559ba879985d34eb89c808004b77513a 12542416 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-13.0.85-archive.tar.xz",
        cuda_nvrtc: "decf9977ab114ff195c8cdfce6fbc94aea4a62efdae628092cbb9fd1c31cda1a 52411212 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-13.0.88-archive.tar.xz",
        libnvjitlink: "b7c25896af24ea88309301c8325449cd3d4907b3f1db4060f43a8ca8f4738cdc 49924684 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-13.0.88-archive.tar.xz"}}
      13.0.2 runfile x86_64: {version: "13.0.2", runfile: true, files: {
        cuda: "81a5d0d0870ba2022efb0a531dcc60adbdc2bbff7b3ef19d6fd6d8105406c775 - cuda/13.0.2/local_installers/cuda_13.0.2_580.95.05_linux.run"}}
      13.0.2 runfile aarch64: {version: "13.0.2", arch: aarch64, runfile: true, files: {
        cuda: "93ab4c77ae2bc0f1f600ef48ccd3ff25a3203a6a6161a84511a33cbf5b5621fc - cuda/13.0.2/local_installers/cuda_13.0.2_580.95.05_linux_sbsa.run"}}
      13.0.1 x86_64: {version: "13.0.1", files: {
        cuda_cudart: "bc44226f069402ab327bcf9e754660621aa6bc61fb7fc6afe03b794dfaaab658 1491604 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-13.0.88-archive.tar.xz",
        libcublas: "158c1d7e862282d5218ed82f173ba14679c0f8afa1fe8cb4a3a34a4c0a9a5ff9 800056524 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-13.0.2.14-archive.tar.xz",
        libcufft: "5cdef1238c270f8f148da18587fdba8b9478c596e40f5490bba2b15c94915dd9 354634628 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-12.0.0.61-archive.tar.xz",
        libcurand: "ee0dbf473998050bda876cb945634bec87d44b90b05a5550e9c2499ab7c1a5c3 86175028 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.4.0.35-archive.tar.xz",
        libcusolver: "1cd13dcb58c5e4bb0ce47ea8876aba21091c1e67165c616144b2dd6331d252ec 265714920 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-12.0.4.66-archive.tar.xz",
        libcusparse: "b9de356c3478329e2589d91284f2a685a36f041060f3cb897441ab46a480a30a 278384532 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.6.3.3-archive.tar.xz",
        cuda_cupti: "92fb7e0430521517174c4c171173b888aaa8d78d8762e59752dea2ed14a0ad7d 16253056 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-13.0.85-archive.tar.xz",
        cuda_nvrtc: "00038aac08e1dba6f1933237dbfb217ac6452ae24fab970edcac808f103ca64b 116779532 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-13.0.88-archive.tar.xz",
        libnvjitlink: "25f9763fd60122a4f728eec22ac4e64e46ea8679e140234f15eaec008e6c41a8 55521316 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-13.0.88-archive.tar.xz"}}
      13.0.1 windows: {version: "13.0.1", system: windows, files: {
        cuda_cudart: "48b1a445cbc2b2b468f872bc698a751d763ef5c06bc03ce559af1bc7e23f9345 2873255 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-13.0.88-archive.zip",
        libcublas: "b03fd06fb14fa33e27fc441433fe74ccee9738b62c62a08d39960cb0ce9f1d14 401229263 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-13.0.2.14-archive.zip",
        libcufft: "4f2695ea50f895618316ee32636f5d0e5e0bc330e74b3e0876bff002af9e1eb3 212026245 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-12.0.0.61-archive.zip",
        libcurand: "c4db1ed0595fcdba3c4da0f5605ca4c3f4340b6be833d94765994e239c775a32 54762976 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.4.0.35-archive.zip",
        libcusolver: "8fe0aa8b2f8709402a8a7494037cdb648f0be7da1ed14e511cefea88a532ef8b 193265103 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-12.0.4.66-archive.zip",
        libcusparse: "21f70385aae76de5c24c6baab4df4337d0bc9e1ce69e9ebad228d87d686a28e6 143747284 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.6.3.3-archive.zip",
        cuda_cupti: "e739e96415e1fb9a650eaac826f7cd24701e18ae2f7c26b78f3fabaf64c8e39b 13282089 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-13.0.85-archive.zip",
        cuda_nvrtc: "8c50a52467826167e0dbe99936140c52d62272bfc5849fe2d6587d050c8c5d29 318076161 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-13.0.88-archive.zip",
        libnvjitlink: "4b2cff3cfcec50cab2193f11cee023589b1b3b15388ab38780ea08b7ebbf15e3 269633168 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-13.0.88-archive.zip"}}
      13.0.1 aarch64: {version: "13.0.1", arch: aarch64, files: {
        cuda_cudart: "0b212ac2e49519f8e3bf49c61fc382bcf325603accc7ef45578175315ab1c059 1504816 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-13.0.88-archive.tar.xz",
        libcublas: "6eb4bb6b327d08124d5fbd0732169d63da9d169fbca45ef78914a2a05a09e42d 1047322108 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-13.0.2.14-archive.tar.xz",
        libcufft: "5361f3b22a50923204e07f7ff601150dc67aab6b0fff26c47bd3ac0a50c921a0 354230580 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-12.0.0.61-archive.tar.xz",
        libcurand: "12a0afe1ee73e806924fc6c9bdd33a47a970d31967a634ec9ab2f0662a502ed2 87176908 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.4.0.35-archive.tar.xz",
        libcusolver: "882c480bedd5ec6e416fe0a9edb7bfdd78f6ffa885310870e4a04d8fce8e655d 291337460 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-12.0.4.66-archive.tar.xz",
        libcusparse: "50c9fb74e8468af559150f3f072cc2793a5ff70792fa79962146096385cf7346 308854880 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.6.3.3-archive.tar.xz",
        cuda_cupti: "f6f34d534cce56f91b1496abf51be3b1559ba879985d34eb89c808004b77513a 12542416 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-13.0.85-archive.tar.xz",
        cuda_nvrtc: "decf9977ab114ff195c8cdfce6fbc94aea4a62efdae628092cbb9fd1c31cda1a 52411212 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-13.0.88-archive.tar.xz",
        libnvjitlink: "b7c25896af24ea88309301c8325449cd3d4907b3f1db4060f43a8ca8f4738cdc 49924684 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-13.0.88-archive.tar.xz"}}
      13.0.1 runfile x86_64: {version: "13.0.1", runfile: true, files: {
        cuda: "4c7ac59d1f41d67be27d140a4622801738ad71088570a0facfd6ec878a4c4100 - cuda/13.0.1/local_installers/cuda_13.0.1_580.82.07_linux.run"}}
      13.0.1 runfile aarch64: {version: "13.0.1", arch: aarch64, runfile: true, files: {
        cuda: "927e2c2a6a3e0d12e7e93df10dad6d8f3c688b9e27e9d2034f82d437ec2d2666 - cuda/13.0.1/local_installers/cuda_13.0.1_580.82.07_linux_sbsa.run"}}
      13.0.0 x86_64: {version: "13.0.0", files: {
        cuda_cudart: "30ffafae23833dafc965cf4e4d034f8553805586959328c64e2c47b3ef3bcd55 1487372 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-13.0.48-archive.tar.xz",
        libcublas: "0abd3f4d4e8104e6cb8364ae0b264bc8b326db6af53e5c1aa0d288b55bc6f181 797380780 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-13.0.0.19-archive.tar.xz",
        libcufft: "adf4a9c89f32a149b76d3db77589d89f75f9b009840b8b5d5c4baa20d71c6798 354627420 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-12.0.0.15-archive.tar.xz",
        libcurand: "ee0dbf473998050bda876cb945634bec87d44b90b05a5550e9c2499ab7c1a5c3 86175028 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.4.0.35-archive.tar.xz",
        libcusolver: "768e61f3b2448d5f05fa8f5465f9b22d7c186f2ec3418697f507d1b9855e8dbf 266306120 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-12.0.3.29-archive.tar.xz",
        libcusparse: "06b1c8da59aaebf87d235e7517e71860358b4eab6afffcdda664dbfb48878864 267264752 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.6.2.49-archive.tar.xz",
        cuda_cupti: "e411ad2f31a9789dcb2c7742ab40cd334f3f1b6176fa3ae1a7958f171dc6b7ae 16172560 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-13.0.48-archive.tar.xz",
        cuda_nvrtc: "6bc54a946ea52e4eec566556ff3900329ed2e9eb28e0f8057693a826a055ec4d 116536668 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-13.0.48-archive.tar.xz",
        libnvjitlink: "8f99847076cb608676dd0bae9ccad350f175f62a55b1db41d65ae219bf0e2ce7 55518060 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-13.0.39-archive.tar.xz"}}
      13.0.0 windows: {version: "13.0.0", system: windows, files: {
        cuda_cudart: "82fb29001895810ce02e88b180cbaa90607b852a7f67a63f18f202079eaa2966 2873274 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-13.0.48-archive.zip",
        libcublas: "c8fb12715b9639f51983315cc4b195e272128c675aa3766b13c4f470b892e6c8 399809469 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-13.0.0.19-archive.zip",
        libcufft: "4f0e0c019e1b53166bdeaf52c91c333450ae9dd05fbadc77cffb70a702501b67 212026240 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-12.0.0.15-archive.zip",
        libcurand: "c4db1ed0595fcdba3c4da0f5605ca4c3f4340b6be833d94765994e239c775a32 54762976 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.4.0.35-archive.zip",
        libcusolver: "e0aadc965d757c615a50ffb1c48c155f4b6e1bbaf96100a20b2e46964de8f6da 185729760 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-12.0.3.29-archive.zip",
        libcusparse: "1a4a35f8bfb453582ee12c5a7160f60150d74bc5fa831340b6257d1faa2b3355 137875869 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.6.2.49-archive.zip",
        cuda_cupti: "ce1dd7de1c07151bc027bc2acaee95b16669056b7b788e7ac3ef732cc2f4a007 13276000 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-13.0.48-archive.zip",
        cuda_nvrtc: "d1ae61887c0d857f8c0cdb77247ef27fb7c78cc81ecb1a2786e81b7a9bea89a0 318082272 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-13.0.48-archive.zip",
        libnvjitlink: "e90265efcc848965a0ae099eb668358ad8e28f210afc249412636c5ff8ff92a9 269637270 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-13.0.39-archive.zip"}}
      13.0.0 aarch64: {version: "13.0.0", arch: aarch64, files: {
        cuda_cudart: "796da98c6868eb8aa0de5c28f4fb7fb77c2250cd91c9a763a2169faec95fc5dc 1492284 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-13.0.48-archive.tar.xz",
        libcublas: "7bda038435dad7289fd67d25c8a683d139e51eaa7528bfc3bf73bebee45f8c5f 1044374992 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-13.0.0.19-archive.tar.xz",
        libcufft: "0405aad71ec14eaa42b7b270ef7f020d83b79959670f515b70e600df9ddd7c8f 354229140 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-12.0.0.15-archive.tar.xz",
        libcurand: "12a0afe1ee73e806924fc6c9bdd33a47a970d31967a634ec9ab2f0662a502ed2 87176908 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.4.0.35-archive.tar.xz",
        libcusolver: "4c8450862a909f3c275b903f277b48711fb2c89f027fe8d4b832b3d72a9ecf20 267675208 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-12.0.3.29-archive.tar.xz",
        libcusparse: "c6cb4d22d8906e7a8cbe0ef7b7f650ae09213179d5aec1f05c74c64a93e867ce 296392248 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.6.2.49-archive.tar.xz",
        cuda_cupti: "c1cbc0e042b82df75f54d961da3119da61ed62667eacd911e1c3c9f1ab9bb183 12375324 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-13.0.48-archive.tar.xz",
        cuda_nvrtc: "94b92a417236b43eddf9cc800c1c1cdf9859c81133c6de78d2424234a644552d 52282200 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-13.0.48-archive.tar.xz",
        libnvjitlink: "6f15f1b1b7ab5325c95941b85ddad0aa30398071d10fe8ad0c6618e5b43c995f 49961152 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-13.0.39-archive.tar.xz"}}
      13.0.0 runfile x86_64: {version: "13.0.0", runfile: true, files: {
        cuda: "c64969f35ad99bf3f9e8acb8e3d22355150c6ca07acc16a853778600a9b65ba6 - cuda/13.0.0/local_installers/cuda_13.0.0_580.65.06_linux.run"}}
      13.0.0 runfile aarch64: {version: "13.0.0", arch: aarch64, runfile: true, files: {
        cuda: "d956c956d0aef7270f26e6d8a9dbb2aeb3bd0d2214195c0e0e230a4cd37ff3d2 - cuda/13.0.0/local_installers/cuda_13.0.0_580.65.06_linux_sbsa.run"}}
      12.9.1 x86_64: {version: "12.9.1", files: {
        cuda_cudart: "1f6ad42d4f530b24bfa35894ccf6b7209d2354f59101fd62ec4a6192a184ce99 1514676 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.9.79-archive.tar.xz",
        libcublas: "546addc4a9d82b8f23aa9ba9274b6bc0429a63008a31c759884ac24880796057 933611504 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.9.1.4-archive.tar.xz",
        libcufft: "b0e65af59b0c2f6c8ed9f5552a9b375890855b7926ae2c0404d15dcf2565bda4 470942192 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.4.1.4-archive.tar.xz",
        libcurand: "48281b4caadb1cf790d44ac76b23c77d06f474c0b1799814f314aafec9258ad6 89582256 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.10.19-archive.tar.xz",
        libcusolver: "3d3b96f3087dbc43893a28691b172f31725b316d524f5a3c1e6837257c898d06 324393196 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.7.5.82-archive.tar.xz",
        libcusparse: "a83415dcd3e1183afe363d4740f9f0309cfe560c6c08016c2a61468304f4b848 398914580 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.5.10.65-archive.tar.xz",
        cuda_cupti: "f779a24e8f0177b4ce45cbf118cb470139fb5107858df96689d0a0aa01f0fba1 16799436 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.9.79-archive.tar.xz",
        cuda_nvrtc: "82913658363892dbc0f2638b070476234476e06e084fed60db861cb7e161a6af 114231976 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.9.86-archive.tar.xz",
        libnvjitlink: "392cac3144b52ba14900bc7259ea6405ae6da88a8c704eab9bbbcc9ba4824b07 54021940 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.9.86-archive.tar.xz"}}
      12.9.1 windows: {version: "12.9.1", system: windows, files: {
        cuda_cudart: "179e9c43b0735ffe67207b3da556eb5a0c50f3047961882b7657d3b822d34ef8 3521238 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.9.79-archive.zip",
        libcublas: "d534d98b0b453a98914dbf3adf47d7e84b55037abf02f87466439e1dcef581ed 549755186 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.9.1.4-archive.zip",
        libcufft: "f26f80bb9abff3269c548e1559e8c2b4ba58ccb8acc6095bbc6404fc962d4b80 198361265 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.4.1.4-archive.zip",
        libcurand: "d0411f0b8c07e90d0fb6e01bfa7a54c9cb80f2ddf67e4ded2d96a50e19aadad6 67904600 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.10.19-archive.zip",
        libcusolver: "e991d64a0bbe3e0bb69ce2adce000244288002b0341894729666d66adb9b4f25 322216184 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.7.5.82-archive.zip",
        libcusparse: "abb4bfc01198f82fbc956773ccb98c578c03027b6ad425e829355be0c0a11a4a 358114928 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.5.10.65-archive.zip",
        cuda_cupti: "c96018456dc4db6af6d69d6db0170a2ccc656ddde8c8ce6ee05682c2c5569daa 13359912 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.9.79-archive.zip",
        cuda_nvrtc: "1aa0644fa53c8ca34cdc73db17bcc73530557bdd3f582c7bfdbd7916c8b48f65 314608748 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.9.86-archive.zip",
        libnvjitlink: "ee7175da9628d47ccc92dce6d28d57ca77633e79079a2aee90e2a645edcd1384 265666466 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.9.86-archive.zip"}}
      12.9.1 aarch64: {version: "12.9.1", arch: aarch64, files: {
        cuda_cudart: "8b422a3b2cb8452cb678181b0bf9d7aa7342df168b5319c5488ae3b8514101fc 1521596 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.9.79-archive.tar.xz",
        libcublas: "e99b074e6f66034e563508118804599d7579f73afc8424c55ad5fd8d12e085a5 932528492 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.9.1.4-archive.tar.xz",
        libcufft: "b87637db96e485f4793d7ca8bd2cf07250eca5c86f6c56744a36683418359c03 471560648 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.4.1.4-archive.tar.xz",
        libcurand: "078afec842c99b3a953d62cc76bd74afa2d883dc436e6d642e6440bb1e85eb8e 89544732 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.10.19-archive.tar.xz",
        libcusolver: "db463593ffcbc78f542a7f1ef808da43bf742acae654d970d99a47289c2a83e5 323573816 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.7.5.82-archive.tar.xz",
        libcusparse: "8d1c8a57ba3eaecc3f7c11e29fed275a2f3dca5cea51dd2a24d07ab5d9998583 398606816 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.5.10.65-archive.tar.xz",
        cuda_cupti: "84f8657375c23a425b2d107c3cde1ce75777bff9798b744b78e146fdc02d2de0 12805704 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.9.79-archive.tar.xz",
        cuda_nvrtc: "fb2d50c791465f333fc2236d2419170cf7a7886f48dd9b967a10f8233c686029 53265740 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.9.86-archive.tar.xz",
        libnvjitlink: "9c9227c1e9122fd8448cafced3b32bc69f40d3c041d25034ea23611a1262852f 50981988 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.9.86-archive.tar.xz"}}
      12.9.1 runfile x86_64: {version: "12.9.1", runfile: true, files: {
        cuda: "0f6d806ddd87230d2adbe8a6006a9d20144fdbda9de2d6acc677daa5d036417a - cuda/12.9.1/local_installers/cuda_12.9.1_575.57.08_linux.run"}}
      12.9.1 runfile aarch64: {version: "12.9.1", arch: aarch64, runfile: true, files: {
        cuda: "64f47ab791a76b6889702425e0755385f5fa216c5a9f061875c7deed5f08cdb6 - cuda/12.9.1/local_installers/cuda_12.9.1_575.57.08_linux_sbsa.run"}}
      12.9.0 x86_64: {version: "12.9.0", files: {
        cuda_cudart: "db950a2443a34daa10069c8df1bccec868af3144cb898cd1d903a9ea04cccfa4 1517756 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.9.37-archive.tar.xz",
        libcublas: "bc51ee77e5891614e070066c0dabc52b609302bac2127aff850020b14f35716b 932940056 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.9.0.13-archive.tar.xz",
        libcufft: "31c2e800afc3111b966c63918cc9c257f5e7917ae4c881e97a67850a8caf3cb9 469803000 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.4.0.6-archive.tar.xz",
        libcurand: "48281b4caadb1cf790d44ac76b23c77d06f474c0b1799814f314aafec9258ad6 89582256 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.10.19-archive.tar.xz",
        libcusolver: "d641c40ff8559c456663e23682bee9cadf2e85d5cc60661213030c98ee1e61f2 316466956 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.7.4.40-archive.tar.xz",
        libcusparse: "4f5a6ba0c95b57d0678f0033da329015c8628075e0d54a890250c3b2f12bda38 398898424 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.5.9.5-archive.tar.xz",
        cuda_cupti: "9f88ea0b554c419f454d2d129cd508e15f48404e54a6fc197eb50f2d702c903d 16715568 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.9.19-archive.tar.xz",
        cuda_nvrtc: "750bbb8235b5bf9af1b8034d8ff375cb0249a1f7f7507865e957b35c211d7f25 114025108 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.9.41-archive.tar.xz",
        libnvjitlink: "cfe144b33a01e720b9b8112750e11c21ded2964abecf6c4174d160e8cd84aa5a 54037272 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.9.41-archive.tar.xz"}}
      12.9.0 windows: {version: "12.9.0", system: windows, files: {
        cuda_cudart: "f96afe6df898bc8510c48b44668bd9f825731efbf460f3640a922b2b8ae59ccc 3519893 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.9.37-archive.zip",
        libcublas: "20d9c2cd3810c948b875820917b38053dacf200b23cb3b8b8a14ff3569aa1f31 549211990 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.9.0.13-archive.zip",
        libcufft: "caed5da0d48de61eb0acc600fe29a07c8a850d219ccc0d447ce08786d4564114 198394513 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.4.0.6-archive.zip",
        libcurand: "d0411f0b8c07e90d0fb6e01bfa7a54c9cb80f2ddf67e4ded2d96a50e19aadad6 67904600 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.10.19-archive.zip",
        libcusolver: "85d9a098231feea58c3728037d8986af85eaa43555cb2f852753ba62c73660c1 316344091 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.7.4.40-archive.zip",
        libcusparse: "5f50aab32ad988108e50073092ca51fd99c12b8ba82f0cb6ecd44a5b89286508 358101108 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.5.9.5-archive.zip",
        cuda_cupti: "b80b6e1e6f42d3646b0fe404e92f04bc13f9b7af899277b8241b1944aa8accc2 13360015 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.9.19-archive.zip",
        cuda_nvrtc: "6eab81244b5764c5d7653c58a49d70345560033a53a08c528231cdcc5141cc36 314624037 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.9.41-archive.zip",
        libnvjitlink: "13e4b2a17206314d643c0c61585566ade5b93751ed0b8f43be030a715dfae1b0 265668207 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.9.41-archive.zip"}}
      12.9.0 aarch64: {version: "12.9.0", arch: aarch64, files: {
        cuda_cudart: "d6a6520e41b77a5f807a9ac7b8bdeb3320d1abb7d5f5e87cd3f3595d7907f511 1517480 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.9.37-archive.tar.xz",
        libcublas: "2aee652a88e9a22f62d8fc7cae72cae0c4697c4cc5a3f09bd263d3364bbdf2a7 931874332 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.9.0.13-archive.tar.xz",
        libcufft: "1987e14933231e9b700ba7ed78ecb9d3587a685c6dd607ed81b4e91a4c535d19 470411220 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.4.0.6-archive.tar.xz",
        libcurand: "078afec842c99b3a953d62cc76bd74afa2d883dc436e6d642e6440bb1e85eb8e 89544732 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.10.19-archive.tar.xz",
        libcusolver: "c5b4571d42bf27e7775dee35e8b4f5a874bb2a4ed566db4e22996cd565d303eb 315640412 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.7.4.40-archive.tar.xz",
        libcusparse: "25619c46a2ad642e97835cbfbff1ef558d9538ca786d222651bf5cfd1c8829df 398580368 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.5.9.5-archive.tar.xz",
        cuda_cupti: "f9f428103dc9de96880d03cff931ffa75e2277b839c186db916f301163b1e225 12786444 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.9.19-archive.tar.xz",
        cuda_nvrtc: "d978d828511746103c79562025be7368c3262825d91eba1093ef5d0a511f5717 53582628 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.9.41-archive.tar.xz",
        libnvjitlink: "7eb92a3393a6c78ac97bed6a39954154bb11edfc0f101033b548c9c9ac632384 50961368 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.9.41-archive.tar.xz"}}
      12.9.0 runfile x86_64: {version: "12.9.0", runfile: true, files: {
        cuda: "bbce2b760fe2096ca1c86f729e03bf377c1519add7b2755ecc4e9b0a9e07ee43 - cuda/12.9.0/local_installers/cuda_12.9.0_575.51.03_linux.run"}}
      12.9.0 runfile aarch64: {version: "12.9.0", arch: aarch64, runfile: true, files: {
        cuda: "f3b7ae71f95d11de0a03ccfa1c0aff7be336d2199b50b1a15b03695fd15a6409 - cuda/12.9.0/local_installers/cuda_12.9.0_575.51.03_linux_sbsa.run"}}
      12.8.1 x86_64: {version: "12.8.1", files: {
        cuda_cudart: "8d566b5fe745c46842dc16945cf36686227536decd2302c372be86da37faca68 1354240 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.8.90-archive.tar.xz",
        libcublas: "21718957c2cf000bacd69d36c95708a2319199e39e056f8b4f0f68e3b9f323bb 938651324 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.8.4.1-archive.tar.xz",
        libcufft: "126fe08fc0df07a7420c2da05a2ae72ea19660fff79bf06de16520d1f915cb83 448695100 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.3.3.83-archive.tar.xz",
        libcurand: "32a5ec30be446c1b7228d1bc502b2f029cc8b59a5e362c70d960754fa646778b 88606668 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.9.90-archive.tar.xz",
        libcusolver: "d40ac4040aa192183a072a52cedabd23449b7dd67adbe1e760ca08162f765504 256328120 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.7.3.90-archive.tar.xz",
        libcusparse: "aa535ceb56690518c89257d985b13d505f951e4bba7591dbfaa179fc2fff329e 322479876 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.5.8.93-archive.tar.xz",
        cuda_cupti: "7bf5db86cb82f26a6a3cb9e2fa4dc2a131d25885f59fdbc647938929924405db 15383056 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.8.90-archive.tar.xz",
        cuda_nvrtc: "992f5e4d95cb499f41e442245efa877dbd60c711451afe680a26700d61eb3843 114287212 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.8.93-archive.tar.xz",
        libnvjitlink: "29220664ad272c513d3213133ace6d6590303e46b42a17b05bc2bee90e54a888 53997360 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.8.93-archive.tar.xz"}}
      12.8.1 windows: {version: "12.8.1", system: windows, files: {
        cuda_cudart: "4a39058fd8519444a81cfc7ae055d136f48d1a31ffa41ae255b35b2edd61e13b 3037735 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.8.90-archive.zip",
        libcublas: "57a470112cec7e112c95253dde8b3c7184d795dbd92b0bde77a4cb7f8c94c8aa 563660944 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.8.4.1-archive.zip",
        libcufft: "cc6e0ba958cf23387b462017a24464c72bd901549046133f3d1ebcc3d7444c90 190568498 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.3.3.83-archive.zip",
        libcurand: "46eba36c20748b21a5927b569b943337dd18485132119dfb39a5bcda4edb12e2 61958747 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.9.90-archive.zip",
        libcusolver: "c71e33208740f6bce9f1da8fc7e9fa679ddfc831b5368a121f9c1ada3fa3d980 253486232 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.7.3.90-archive.zip",
        libcusparse: "f13b243912d8b07cc0136ad3760cd351553c74c1b54b7a6dbedb1dcc98ee8eb5 281620210 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.5.8.93-archive.zip",
        cuda_cupti: "8a09eab5412addc6e132a55bac41ebad0141de3b5b6f6eca3028eb9e49a8cdb6 12661877 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.8.90-archive.zip",
        cuda_nvrtc: "a63302a077f0248a743a1a7caa7dbd80d0fac56c6cfa9c41fa05fac9b7e5eda5 305588898 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.8.93-archive.zip",
        libnvjitlink: "5680b0a42ddf20f11705ca9c365d002f032ab876d3fe44382eeba633b558ccc0 257345522 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.8.93-archive.zip"}}
      12.8.1 aarch64: {version: "12.8.1", arch: aarch64, files: {
        cuda_cudart: "9e54c6686b193efa9642e7f6609ce78b064c5d576946478bcff4c024e1acdea7 1353824 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.8.90-archive.tar.xz",
        libcublas: "429803c0ea8aec1db0050f7bfd807d519e22c9bf223c19000d6018d930741028 937337100 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.8.4.1-archive.tar.xz",
        libcufft: "bf2106087eac3f87b3b01263e6ef1229878ee36108408a7dabc04d5f02f8eff5 449329424 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.3.3.83-archive.tar.xz",
        libcurand: "2fed8d9d8fa8c7189dbd9e04dc5c1b7655cd98b834a902a76afc39f7a8635427 88569792 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.9.90-archive.tar.xz",
        libcusolver: "b57dd2c166d1932cd5cc1e7885ca1e890452e684176ad61b8579c83f6db79fcc 255464108 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.7.3.90-archive.tar.xz",
        libcusparse: "bc8b28217581fdb1c979eac48b24d35a385c7ca778f70cf1257e7760a922d65e 322211184 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.5.8.93-archive.tar.xz",
        cuda_cupti: "bf7640a559f53a9c19b3f42443da20ef4cb1c28cacf00d5506ee7dcf7e1e6a45 11944500 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.8.90-archive.tar.xz",
        cuda_nvrtc: "a24bb837c214a1620924b9721dcc0ce82623626f8cead704aed4eb08038ac5d3 52218744 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.8.93-archive.tar.xz",
        libnvjitlink: "d5be4fc9b26e07a687249f8a5151fa093f512f1c50a629d52e659ee9ce984aca 49236896 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.8.93-archive.tar.xz"}}
      12.8.1 runfile x86_64: {version: "12.8.1", runfile: true, files: {
        cuda: "228f6bcaf5b7618d032939f431914fc92d0e5ed39ebe37098a24502f26a19797 - cuda/12.8.1/local_installers/cuda_12.8.1_570.124.06_linux.run"}}
      12.8.1 runfile aarch64: {version: "12.8.1", arch: aarch64, runfile: true, files: {
        cuda: "353cbab1b57282a1001071796efd95c1e40ec27a3375e854d12637eaa1c6107c - cuda/12.8.1/local_installers/cuda_12.8.1_570.124.06_linux_sbsa.run"}}
      12.8.0 x86_64: {version: "12.8.0", files: {
        cuda_cudart: "5bd3ac35ea8e8ab880e595d5054ee373abf6d9e53dcb8cef0a5c75358dbc0ae2 1343152 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.8.57-archive.tar.xz",
        libcublas: "d634d545a670a43337741e1672b63ef9b989aaba15823f27ee4b4c7f43d790bb 961034640 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.8.3.14-archive.tar.xz",
        libcufft: "04f54ccb47b8785cd47fbaa6c78cda1521950841a2dbac1d95d7ba6a414bb22b 448672836 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.3.3.41-archive.tar.xz",
        libcurand: "91923b0e38dc3d0e14c667800ebf95ee7cd290387effc7a0a559144004b5504f 88575908 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.9.55-archive.tar.xz",
        libcusolver: "8371ae8dccaac9681cf37155401db155c75183e319c8626800eae8dc756d2d07 256328200 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.7.2.55-archive.tar.xz",
        libcusparse: "de3ff527e803aff2c6a35e1e367b405fdc39ab313468554a72d112d54b37b090 327377856 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.5.7.53-archive.tar.xz",
        cuda_cupti: "f2b3e26816f9799b21545637f4520b1119de12550dc3a3910fac9883943e9e1e 15102344 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.8.57-archive.tar.xz",
        cuda_nvrtc: "df1df922d6af3a01ccfbf4db9125b2c20b9b23bbd4a737be9d2261b241ae77c0 114553236 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.8.61-archive.tar.xz",
        libnvjitlink: "522ac9a54f9a83bdaeb0f6fbdf9a030c379f53f1bb628d0a554fd33003c3a485 53983560 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.8.61-archive.tar.xz"}}
      12.8.0 windows: {version: "12.8.0", system: windows, files: {
        cuda_cudart: "2c7aa62a195d79229d4381c8bd0174a30502cf3d8124c6e94ee50a7fc8a1e9f4 3034859 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.8.57-archive.zip",
        libcublas: "a2f990cf61f0086d942632f2455727240baa9378c2e9fa2bdda56ef81f6cf8ad 574528660 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.8.3.14-archive.zip",
        libcufft: "04969fc26520dc085665bf6256d793ddceb277bd6f2401093fded781d9fa7151 190566082 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.3.3.41-archive.zip",
        libcurand: "239172718cca32f153ef6fd27e3950795463732b0f24df6282ba6bf207a9c29d 61952615 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.9.55-archive.zip",
        libcusolver: "8478e9dbb6606dfaa7aa08c3f60372d93eedc721c701adb46eb1e4a3d1ef3854 246448372 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.7.2.55-archive.zip",
        libcusparse: "eb6d62a449390c91b22a72df5facdae8d6121736931dba75cfd1d2a9063af49d 285389488 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.5.7.53-archive.zip",
        cuda_cupti: "3ca7f96d1ee70a961b1cea25a3d29114d86a2d2361b59b730322a01b7374fbc8 12644179 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.8.57-archive.zip",
        cuda_nvrtc: "e43603b09f8a52d681ceb814c00b655af19da53692ab91671dabbf8071c8f93d 305553480 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.8.61-archive.zip",
        libnvjitlink: "8258afaadbd9744d87070525067c497041dd52c6b22d11ba7297421fc8f6f39d 257312022 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.8.61-archive.zip"}}
      12.8.0 aarch64: {version: "12.8.0", arch: aarch64, files: {
        cuda_cudart: "b94814dacc8e4e69c8909ac08ae9f8d6831c1a141358a6e9f60583481a49ae2b 1343600 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.8.57-archive.tar.xz",
        libcublas: "62200eba7c5cb946863a0699a264be77437a5f7538a66167752c29a7ccae2849 959821520 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.8.3.14-archive.tar.xz",
        libcufft: "e68c264b48acd122c59ba527b854c3c210b8097086f1dc108bd0469f7d646316 449316564 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.3.3.41-archive.tar.xz",
        libcurand: "fb56d29e574b5b66cd25ba3b36fe9e91ee718fdd3bcbbb1f50ff0034475c5cbc 88540940 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.9.55-archive.tar.xz",
        libcusolver: "d2b159d08415823e597eb041be9d1a328ef0bff97a3d2e7ca7380a2c080f0243 255473480 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.7.2.55-archive.tar.xz",
        libcusparse: "0a7879039873dd893b1a8df48bfafc2668dd32591e00e1dce34c4c5add3cab7c 327111076 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.5.7.53-archive.tar.xz",
        cuda_cupti: "32b64454b327718bd8519daf39ad214a0207d9d1a5185c3c528119da1f3f00dd 11874984 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.8.57-archive.tar.xz",
        cuda_nvrtc: "1896129dd68be8a5b1cd00495ff008db743a59d8b4fd4d5cf01d463abcad2b0c 52197324 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.8.61-archive.tar.xz",
        libnvjitlink: "845f34db0a23f1d5d0b2e60c12944cd7532e59cffd44a032c584ebab3a089f49 49205440 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.8.61-archive.tar.xz"}}
      12.8.0 runfile x86_64: {version: "12.8.0", runfile: true, files: {
        cuda: "610867dcd6d94c4e36c4924f1d01b9db28ec08164e8af6c764f21b84200695f8 - cuda/12.8.0/local_installers/cuda_12.8.0_570.86.10_linux.run"}}
      12.8.0 runfile aarch64: {version: "12.8.0", arch: aarch64, runfile: true, files: {
        cuda: "5bc211f00c4f544da6e3fc3a549b3eb0a7e038439f5f3de71caa688f2f6b132c - cuda/12.8.0/local_installers/cuda_12.8.0_570.86.10_linux_sbsa.run"}}
      12.6.3 x86_64: {version: "12.6.3", files: {
        cuda_cudart: "f74689258a60fd9c5bdfa7679458527a55e22442691ba678dcfaeffbf4391ef9 1126072 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.6.77-archive.tar.xz",
        libcublas: "ec682bac6387f9cdfd0c20b25a16cd6ed0b8b3b7ff42be9eaeb41828e3a72572 522827284 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.6.4.1-archive.tar.xz",
        libcufft: "63a046d51a45388e10612c3fd423bb7fa5127496aa9bb3951a609e8b9d996852 476376920 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.3.0.4-archive.tar.xz",
        libcurand: "981339cc86d7b8779e9a3c17e72d8c5e1a8a2d06c24db692eecabed8e746a3c7 81729748 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.7.77-archive.tar.xz",
        libcusolver: "7cf794bf21c4947d0922e378984fa7939f0811bfc355121be1a0d44cd8695c09 159512244 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.7.1.2-archive.tar.xz",
        libcusparse: "a9ad797756a7bb9a92bf8a63768dec837af38064ee8be3c32e21382e03604bd8 236134716 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.5.4.2-archive.tar.xz",
        cuda_cupti: "5ef9aa8229f81e16f243ebe5b710a8b6a871374bbe1aeb5b95c0ed35791592b7 13922028 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.6.80-archive.tar.xz",
        cuda_nvrtc: "a4289ba86f0deeccf4e1d94c58559eae4c8184fcb6eaade8fcab45584e6cf402 34380240 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.6.85-archive.tar.xz",
        libnvjitlink: "1055077ce594fad6fd86d23604c60c64b673cdc8dd01fae7e0cbec633c35930d 28960912 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.6.85-archive.tar.xz"}}
      12.6.3 windows: {version: "12.6.3", system: windows, files: {
        cuda_cudart: "7a313bc0c93b1a50bb03aa9783a199ae70c3b66e2d8084da65e8254a8577b925 2512007 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.6.77-archive.zip",
        libcublas: "1a87ec80f8c0e5a39badc87010d479930c5b63abd788b3a05bd688a5980a3d07 428583217 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.6.4.1-archive.zip",
        libcufft: "7b3c75e90a907b3a2d215f7c846d67b684c6ddb76369d1bced67d2cdd411014b 197843242 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.3.0.4-archive.zip",
        libcurand: "f4554a9bbc933118ff7cde51db2664e17b23ffb5d32715157bee4564bba8bfd7 55075353 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.7.77-archive.zip",
        libcusolver: "9999cbbf5d3789bb766ed3336dfb8d9be02832ffc5f36b1c37b9aa099ab47604 147388290 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.7.1.2-archive.zip",
        libcusparse: "ab409eee74ab63d5f2e78473d5901c0ce4d414161a1b30838d4e0dc857b2452f 211361778 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.5.4.2-archive.zip",
        cuda_cupti: "6b69bad461cd54f6555a11785b6e5878407df5bdc3caeadf2ff729cf45376128 11216576 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.6.80-archive.zip",
        cuda_nvrtc: "b1221a95a3758561bc73c56905743730f7459cbaff54a4870aa899fa3489219e 188661594 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.6.85-archive.zip",
        libnvjitlink: "035445b0be5f7cf4b7ee26f0a476de9d25322857b728df270bb11f3e61d0623f 153235665 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.6.85-archive.zip"}}
      12.6.3 aarch64: {version: "12.6.3", arch: aarch64, files: {
        cuda_cudart: "c73c8e5bfe8fcd7468d012c9eebff15063005a3bba44423d541d573dc058de58 1112288 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.6.77-archive.tar.xz",
        libcublas: "84668dcb2159f9efd912a66ed5afe5d6533b72a81bbabc98b26ac7ac7a36105a 521142388 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.6.4.1-archive.tar.xz",
        libcufft: "bce2ae627c9fee47d59850f622e28213aa7dc39fec6759505b9195c858f8701d 476669696 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.3.0.4-archive.tar.xz",
        libcurand: "a189b8456e86a5f53c73f7fd392bf158d81d72a4e94f6853d2056cd67454e858 81711072 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.7.77-archive.tar.xz",
        libcusolver: "96bdff422ac078049e70442404a5f4027c64d58881efdfd47eb32d3bcfdd3b44 158302060 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.7.1.2-archive.tar.xz",
        libcusparse: "27f5743ca677a8b0144a824f95f6674f39f3effdac50fdd15e050a9a87069d8b 235710908 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.5.4.2-archive.tar.xz",
        cuda_cupti: "990b04b1e17c0c29612438b0f31bef94b4c5151f51384a51873a50cb23f88c75 10877748 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.6.80-archive.tar.xz",
        cuda_nvrtc: "8b8218447645909934712085cad0de259383b5b3f6fd8beea861959fcdcb3663 31901268 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.6.85-archive.tar.xz",
        libnvjitlink: "05e5ddcadc46f17e18e22b9b782e6c19f0d8c8e8bd13c37c51d7f8288fa9810e 26727900 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.6.85-archive.tar.xz"}}
      12.6.3 runfile x86_64: {version: "12.6.3", runfile: true, files: {
        cuda: "81d60e48044796d7883aa8a049afe6501b843f2c45639b3703b2378de30d55d3 - cuda/12.6.3/local_installers/cuda_12.6.3_560.35.05_linux.run"}}
      12.6.3 runfile aarch64: {version: "12.6.3", arch: aarch64, runfile: true, files: {
        cuda: "213ea63a6357020978a8b0a79a8c9d12a2a5941afa1cdc69d5a3f933fa8bed04 - cuda/12.6.3/local_installers/cuda_12.6.3_560.35.05_linux_sbsa.run"}}
      12.6.2 x86_64: {version: "12.6.2", files: {
        cuda_cudart: "f74689258a60fd9c5bdfa7679458527a55e22442691ba678dcfaeffbf4391ef9 1126072 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.6.77-archive.tar.xz",
        libcublas: "82e62a45a622922615a5b0f49462bb47e434a307a6857a9c1505df607c1b80df 522864584 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.6.3.3-archive.tar.xz",
        libcufft: "63a046d51a45388e10612c3fd423bb7fa5127496aa9bb3951a609e8b9d996852 476376920 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.3.0.4-archive.tar.xz",
        libcurand: "981339cc86d7b8779e9a3c17e72d8c5e1a8a2d06c24db692eecabed8e746a3c7 81729748 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.7.77-archive.tar.xz",
        libcusolver: "7cf794bf21c4947d0922e378984fa7939f0811bfc355121be1a0d44cd8695c09 159512244 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.7.1.2-archive.tar.xz",
        libcusparse: "a9ad797756a7bb9a92bf8a63768dec837af38064ee8be3c32e21382e03604bd8 236134716 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.5.4.2-archive.tar.xz",
        cuda_cupti: "5ef9aa8229f81e16f243ebe5b710a8b6a871374bbe1aeb5b95c0ed35791592b7 13922028 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.6.80-archive.tar.xz",
        cuda_nvrtc: "9bc74afbd5027d565631c8cdf6e2b9ddb1815d87137d8fdb724ca71596e1a8e3 34138444 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.6.77-archive.tar.xz",
        libnvjitlink: "2f6930cc8e2a022723c5a787784b52292e9334fb1487cf743b90b82edea12b55 28954888 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.6.77-archive.tar.xz"}}
      12.6.2 windows: {version: "12.6.2", system: windows, files: {
        cuda_cudart: "7a313bc0c93b1a50bb03aa9783a199ae70c3b66e2d8084da65e8254a8577b925 2512007 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.6.77-archive.zip",
        libcublas: "05ae7a77008ce0ad3be214d128d8bdb23b88387408e7bdf318a0f01c54841806 428590136 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.6.3.3-archive.zip",
        libcufft: "7b3c75e90a907b3a2d215f7c846d67b684c6ddb76369d1bced67d2cdd411014b 197843242 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.3.0.4-archive.zip",
        libcurand: "f4554a9bbc933118ff7cde51db2664e17b23ffb5d32715157bee4564bba8bfd7 55075353 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.7.77-archive.zip",
        libcusolver: "9999cbbf5d3789bb766ed3336dfb8d9be02832ffc5f36b1c37b9aa099ab47604 147388290 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.7.1.2-archive.zip",
        libcusparse: "ab409eee74ab63d5f2e78473d5901c0ce4d414161a1b30838d4e0dc857b2452f 211361778 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.5.4.2-archive.zip",
        cuda_cupti: "6b69bad461cd54f6555a11785b6e5878407df5bdc3caeadf2ff729cf45376128 11216576 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.6.80-archive.zip",
        cuda_nvrtc: "99631d3d918ae426739388ddb1b05a3edae0b13a69e37ae5c517c60947b8bbf5 187234763 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.6.77-archive.zip",
        libnvjitlink: "58f5819c82a98d7c5418a1e91a622c397f9a30eb99805a2af2571986c614e2c0 153330057 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.6.77-archive.zip"}}
      12.6.2 aarch64: {version: "12.6.2", arch: aarch64, files: {
        cuda_cudart: "c73c8e5bfe8fcd7468d012c9eebff15063005a3bba44423d541d573dc058de58 1112288 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.6.77-archive.tar.xz",
        libcublas: "1d184ca49c315ffef887e949edd3ac40fa14cf6b52c66ac96875b36009e81be1 521104044 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.6.3.3-archive.tar.xz",
        libcufft: "bce2ae627c9fee47d59850f622e28213aa7dc39fec6759505b9195c858f8701d 476669696 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.3.0.4-archive.tar.xz",
        libcurand: "a189b8456e86a5f53c73f7fd392bf158d81d72a4e94f6853d2056cd67454e858 81711072 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.7.77-archive.tar.xz",
        libcusolver: "96bdff422ac078049e70442404a5f4027c64d58881efdfd47eb32d3bcfdd3b44 158302060 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.7.1.2-archive.tar.xz",
        libcusparse: "27f5743ca677a8b0144a824f95f6674f39f3effdac50fdd15e050a9a87069d8b 235710908 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.5.4.2-archive.tar.xz",
        cuda_cupti: "990b04b1e17c0c29612438b0f31bef94b4c5151f51384a51873a50cb23f88c75 10877748 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.6.80-archive.tar.xz",
        cuda_nvrtc: "3bd7a77c8c0a7b57c8814127721bea7998b7c7e6f3750cea99f69899ddf302b8 31899772 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.6.77-archive.tar.xz",
        libnvjitlink: "cb8dc3244b2f501d3b7d4097682ac6a10d1c8ad81611c47e86cb9e6526e4a39d 26745764 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.6.77-archive.tar.xz"}}
      12.6.2 runfile x86_64: {version: "12.6.2", runfile: true, files: {
        cuda: "3729a89cb58f7ca6a46719cff110d6292aec7577585a8d71340f0dbac54fb237 - cuda/12.6.2/local_installers/cuda_12.6.2_560.35.03_linux.run"}}
      12.6.2 runfile aarch64: {version: "12.6.2", arch: aarch64, runfile: true, files: {
        cuda: "2249408848b705c18b9eadfb5161b52e4e36fcc5753647329cce93db141e5466 - cuda/12.6.2/local_installers/cuda_12.6.2_560.35.03_linux_sbsa.run"}}
      12.6.1 x86_64: {version: "12.6.1", files: {
        cuda_cudart: "f7e2471305e7396597290d3ed3276829f7f56741fee569f9cb3c767bbbcf001c 1124868 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.6.68-archive.tar.xz",
        libcublas: "78c4e88a3eddfc6ad7108541a76cb8f80b7c4028d90b9e5d5adc00db47370b88 507059912 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.6.1.4-archive.tar.xz",
        libcufft: "225c35b92301b670126ffc7b7aa5df09fbfbe85d3869d17e131523617544e628 453145660 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.2.6.59-archive.tar.xz",
        libcurand: "f3d7ed58fe61214c622a8d8853f65016ed4485a3a8d314edab11f50890a78545 81729380 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.7.68-archive.tar.xz",
        libcusolver: "4326a763c5a57bdd8ab937ebf430ea04b2bfa5ab5a1e0f02fff16861aa8c26ab 130221572 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.6.4.69-archive.tar.xz",
        libcusparse: "be40783e089213921d99cbf0102f5f4d712e7c4996b6135e41ff35068e9e753d 236000168 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.5.3.3-archive.tar.xz",
        cuda_cupti: "f9bbaf8246a30fdccd2e280ad671b0475971feef96236c2c0635f3b3abc2afb1 13868140 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.6.68-archive.tar.xz",
        cuda_nvrtc: "99c973550275157fe89cffc36c821df3ce3a4ea75aeabb57c12e8d9331bf20d9 34355608 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.6.68-archive.tar.xz",
        libnvjitlink: "700a0c2cbd1e591213a2bac6e34ed4ba451224db86bcb782b4f6e052209e348c 28936544 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.6.68-archive.tar.xz"}}
      12.6.1 windows: {version: "12.6.1", system: windows, files: {
        cuda_cudart: "d5873e4c508e05797cefe6d324b131e9ea3e44f41062e15cd7405d3806561a48 2511937 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.6.68-archive.zip",
        libcublas: "00096575f17339b7bf7ef7d8477337cb090206a47f710bb97ec5859604d0b8da 414877806 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.6.1.4-archive.zip",
        libcufft: "9216351d17d9c7b4bb3b93ce278d928326ae7e9ab86ddab03b91accd64cb3a7e 189989048 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.2.6.59-archive.zip",
        libcurand: "adf734418c21fcf1cdb166e590a0212d49c43bb0c79405b6657fdcb17c5d59bc 55075352 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.7.68-archive.zip",
        libcusolver: "f2083a14e7ad307d3833a81785dd2291783207cc3b6f9dea60a47fc1d6c642b3 126188094 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.6.4.69-archive.zip",
        libcusparse: "652c7784bca05bf58c99268a2fce3369a2c668cb0b769f1d829464deeab243b8 211342957 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.5.3.3-archive.zip",
        cuda_cupti: "d1147cacc0567123f34082cb48a9e3d8f77c6010c3aab3286d516c576a9089a4 9815139 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.6.68-archive.zip",
        cuda_nvrtc: "6c48c79c2e47a84baac36f327ace7b9c128ef1a6d33581c1740cfa8a6aab4cd8 186925533 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.6.68-archive.zip",
        libnvjitlink: "7b49eb751c7b99d777a173280afadab0707d34ad6e7ee0728fe8160a99d70e29 155333975 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.6.68-archive.zip"}}
      12.6.1 aarch64: {version: "12.6.1", arch: aarch64, files: {
        cuda_cudart: "0a416361995b2c3aaedd9fe7a91f3902674eb245e286212f1218e4bf2f34b8ee 1113432 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.6.68-archive.tar.xz",
        libcublas: "f79d5f965dc6912b8abb50d20d93032d79bd96dacd65d8649ca750e863ac9185 505253952 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.6.1.4-archive.tar.xz",
        libcufft: "bd7d2464cbb7c66783d7bfbed7130c36caa213f4361cab2f00585fbfc783c434 453102488 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.2.6.59-archive.tar.xz",
        libcurand: "5da4634d4d4c2bf861f89f2efaa2734ceeeef3cb9163f738b45fc4001f9497bc 81713260 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.7.68-archive.tar.xz",
        libcusolver: "aef94a995c7afce20eac7de5926c1ccca09a7d592319fa28ce3ea06163158797 129198296 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.6.4.69-archive.tar.xz",
        libcusparse: "901db312af40926b0225d88e74a1793e7c0dd367f2de7909a176738f9805f5b8 235629148 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.5.3.3-archive.tar.xz",
        cuda_cupti: "50163cf147905bfe54a644d61c103cd3555d64e714e136f07392376d867b5eb1 11268224 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.6.68-archive.tar.xz",
        cuda_nvrtc: "dbca520cfc045b946f1f8f69a0f28aaacaafefc97c71f66b579764257ec165b2 31873824 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.6.68-archive.tar.xz",
        libnvjitlink: "ae303c4c0ce235ab84d50c6f5917b1ebb50d3cf22e2614d5a55e1767f841215d 26703500 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.6.68-archive.tar.xz"}}
      12.6.1 runfile x86_64: {version: "12.6.1", runfile: true, files: {
        cuda: "73acce7243519625f259509f5dcff6dc8fbd23dca53b852aa9ce382009e92e9d - cuda/12.6.1/local_installers/cuda_12.6.1_560.35.03_linux.run"}}
      12.6.1 runfile aarch64: {version: "12.6.1", arch: aarch64, runfile: true, files: {
        cuda: "b39ac88184798e8c313e6ced23dd128f13ab30c199b96bd9c0bee07dbdd31400 - cuda/12.6.1/local_installers/cuda_12.6.1_560.35.03_linux_sbsa.run"}}
      12.6.0 x86_64: {version: "12.6.0", files: {
        cuda_cudart: "75af44a162ee204adf0afcb81bf0448d64baee787d9d694e92722dbbcd05a42c 1125188 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.6.37-archive.tar.xz",
        libcublas: "1bac7ba106e19d7f8d40a60b1eec8decbd9522718db15df043b4329225923d5f 498284668 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.6.0.22-archive.tar.xz",
        libcufft: "9af45404b4ae48ec44c564c5e2cbb896d89e10b66f68fa32e47dbdb0e62bdb20 453141340 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.2.6.28-archive.tar.xz",
        libcurand: "92575006cd1fcb55edc91c5be660de5f94c796d8c840b5827a52d18168fda099 81727424 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.7.37-archive.tar.xz",
        libcusolver: "625801d29840f6d022b6af73c7db9638c439423d97b504edf83bc27a2bf7ef54 129942132 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.6.4.38-archive.tar.xz",
        libcusparse: "ee3ec738f7dccb19d91b0d0714f56090369d4adeae5eade259f84d44281da311 236907508 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.5.2.23-archive.tar.xz",
        cuda_cupti: "0f6e58132433617ab1ca279e0cfc1d82737d2320061ab7033a6e32f23f9fb25f 13774776 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.6.37-archive.tar.xz",
        cuda_nvrtc: "e8f85fc2f9a7e32838723f2f138662a87e3d74eb05ff3a864f1059e7400d9bb6 34417392 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.6.20-archive.tar.xz",
        libnvjitlink: "7e57521fc4065f264bd7fd118d267636c2cdf0e542465f281e767e206cf5a794 29002588 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.6.20-archive.tar.xz"}}
      12.6.0 windows: {version: "12.6.0", system: windows, files: {
        cuda_cudart: "c66badb16921c4acb7abc38f211d530c2f290bd52c2cbdb5fb12095dc6eab0a9 2512085 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.6.37-archive.zip",
        libcublas: "4f38ba0ab036296bcc48727cc3ed27e633911c0fc5dccb60d5131657b1a58002 404037803 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.6.0.22-archive.zip",
        libcufft: "1eb247d48ae39a259e7d65a1bd6face05cedc37cdee3c26d8a5fcf7492c3444a 189989045 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.2.6.28-archive.zip",
        libcurand: "5db79007bde6f0cb2d1f062c1c4d51465f6b6a56173e575b140eeae0f9c5ee4f 55078901 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.7.37-archive.zip",
        libcusolver: "3d82c16f8331707aa3ca516a1beaaca0e8169f6e34991d0d824873cfe6197044 126191983 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.6.4.38-archive.zip",
        libcusparse: "8ca7f006ecdd89ba1faf7b7eac2c0b6abfabe1c732f4520a82c653f80fc50cff 212353352 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.5.2.23-archive.zip",
        cuda_cupti: "3c8aceca20d531ab5928027c132cc1f2cd0d4ad119e3d0cba27fce06142f431c 10981748 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.6.37-archive.zip",
        cuda_nvrtc: "0838c4b8e0a4ed60af8028b2e57ca18410922df7550bf8eb175d61e384f165d3 187470695 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.6.20-archive.zip",
        libnvjitlink: "e7577c412f7ff3d7f6fde50733ef2af6bcfc4e093f8cb4e282129bc55f5aba06 153527323 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.6.20-archive.zip"}}
      12.6.0 aarch64: {version: "12.6.0", arch: aarch64, files: {
        cuda_cudart: "c2efb179cf90aa18c6fd4f7a7103d43ead400f0af1859033a19478a45bca8f62 1113088 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.6.37-archive.tar.xz",
        libcublas: "a4e5cc7dd46010850330641938b3167c705197d6db7503e97dd43aa6fb1d12fa 496692428 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.6.0.22-archive.tar.xz",
        libcufft: "d9042f93b5222161df3495bc6eb8cc9516cf618c1bf778b39adf589d46119893 453107820 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.2.6.28-archive.tar.xz",
        libcurand: "ede18730ce95c0c4492a952216470cab2c82163f19d26006c66919f8dcfde58d 81711744 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.7.37-archive.tar.xz",
        libcusolver: "df97eb51b2669c3951d3e3ca41a33a848e1b7461f26eeac7e6cc6b6d043bd82b 129208412 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.6.4.38-archive.tar.xz",
        libcusparse: "d9981407c6af8a3ed07d956f888426093a34a81fd9199d020c28714509ee050e 236556584 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.5.2.23-archive.tar.xz",
        cuda_cupti: "9b203ba8cf9265efb4a518e6911d2f2a4353a489c11e7c9b4f043b0feb6d2aea 11196596 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.6.37-archive.tar.xz",
        cuda_nvrtc: "7c19bbdea7cf054d0dc42db7c619c754b590006a60284e7ffdfd8be327c69ed1 31938896 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.6.20-archive.tar.xz",
        libnvjitlink: "a25199ea3a109f216e14bb55c5043feac237f6c5adfdc28e709cbad0a6783317 26761092 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.6.20-archive.tar.xz"}}
      12.6.0 runfile x86_64: {version: "12.6.0", runfile: true, files: {
        cuda: "31ab04394e69b14dd8656e2b44c2877db1a0e898dff8a7546a4c628438101b94 - cuda/12.6.0/local_installers/cuda_12.6.0_560.28.03_linux.run"}}
      12.6.0 runfile aarch64: {version: "12.6.0", arch: aarch64, runfile: true, files: {
        cuda: "398db7baca17d51ad5035c606714c96380c965fd1742478c743bc6bbb1d8f63c - cuda/12.6.0/local_installers/cuda_12.6.0_560.28.03_linux_sbsa.run"}}
      12.5.1 x86_64: {version: "12.5.1", files: {
        cuda_cudart: "2e92179494712a41e9ba979ac81909cccbc7cbbadac9c3e0fd217fd410270df5 1106276 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.5.82-archive.tar.xz",
        libcublas: "5cac4f3cf97aebc947442aad606069cb747dc585c5b36cb022770046d984d9da 490244196 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.5.3.2-archive.tar.xz",
        libcufft: "c69cc32712f2396aaf497894945572e8c3e2668b89614e1a56c2d8e3cece4e54 453127556 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.2.3.61-archive.tar.xz",
        libcurand: "af41597788fd30eb5ccae390be5fe0db59b0a3285a8db97de604a75eeaac93f7 81700968 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.6.82-archive.tar.xz",
        libcusolver: "f2fae41cd7637e22cb539c79dc44845cbd7ab932f006c5a8faf459a89054bf7f 129904672 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.6.3.83-archive.tar.xz",
        libcusparse: "2b1c4295f7c5d57b986268086ee3e05b599afcc6fe303ccacf393cda2a7b1aff 236855792 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.5.1.3-archive.tar.xz",
        cuda_cupti: "5054985d6454cdb1ef67a3baacd19cac98a89fe8d39fd31bd727bfa65eed6b0a 20789416 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.5.82-archive.tar.xz",
        cuda_nvrtc: "6745275167fd1c84f95cab9117066a7c41178cd26d4615ae685cb1b777b456b1 34189932 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.5.82-archive.tar.xz",
        libnvjitlink: "cbe265b0b2db1e99468191d9cab896bf94a532dfb41827f17ed8e91d0ea0b5dd 29454740 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.5.82-archive.tar.xz"}}
      12.5.1 windows: {version: "12.5.1", system: windows, files: {
        cuda_cudart: "079dd4349ee536a80308bfeb745a75b729d3957a430dd1cd0051bbd26fe4007e 2488589 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.5.82-archive.zip",
        libcublas: "d3628039eb3d39ba9fe6a5350447b10483dd13d5973b5e4cde1d3e917d457d01 392940930 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.5.3.2-archive.zip",
        libcufft: "afe77d89bce4ee669516597bfb635adddc156988409ee2e220f7b492fe81201e 189989107 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.2.3.61-archive.zip",
        libcurand: "49f1d18d35af5b446b47d81757f822c054058bade9107c4d96e42b06baafaa2c 55085680 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.6.82-archive.zip",
        libcusolver: "2f4d929f206937e9d87d7ef6e5340923e4d8a47db1dbdd560eb968cf53b9ea47 125989954 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.6.3.83-archive.zip",
        libcusparse: "c526cbf7db1fff65229433733027ef4e8daeec36dc7cd8f3043754ebca704da3 212374153 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.5.1.3-archive.zip",
        cuda_cupti: "efaaa348b74d697f5f8267c3d49132b43fa71127ed74310696b94c4d26a2eb49 14911905 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.5.82-archive.zip",
        cuda_nvrtc: "0bc5443fe432d69495412e1ee275fcc5f7590a65bda360ee5e25c20eb192632e 187054336 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.5.82-archive.zip",
        libnvjitlink: "410e0bd78ee7e89e9b0ddbeb6825c898a18d7fb637450db8df6b3fec57c2a5bd 152952500 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.5.82-archive.zip"}}
      12.5.1 aarch64: {version: "12.5.1", arch: aarch64, files: {
        cuda_cudart: "4b0421f8cde1d3276682954c20d3a5089c6297cdb2f4f5ea070846a0e7170a25 1095644 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.5.82-archive.tar.xz",
        libcublas: "136491297d7bcedad4449ac442557ae0c583b8408bad4dde5223c4acf387dce1 488650160 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.5.3.2-archive.tar.xz",
        libcufft: "50831766eb16a52a803484e746197d604e5e5181fdadbc0fbfaf90ff90e6b18f 453105776 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.2.3.61-archive.tar.xz",
        libcurand: "35584cad6b5908d69ace5bc223e96cadcc7f2940d71468535503033fcbd9a7f3 81685744 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.6.82-archive.tar.xz",
        libcusolver: "846d86d8f4e5af49abd311d158cab5c2affbb47d65942735cca3310d32c55751 129073208 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.6.3.83-archive.tar.xz",
        libcusparse: "a93e0e59c378405de53a47363759fdeed30c1c9b23df98a4b86dc375a77e56d8 236438924 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.5.1.3-archive.tar.xz",
        cuda_cupti: "1fe17ad05fa001d06e9a3aacd1720d956a9d370e8d9a25349aee8bfa3d42bf2c 11317604 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.5.82-archive.tar.xz",
        cuda_nvrtc: "a086a54a207477eb7e89ac670021bab514faf689d9ebbe67f5d26cf70c441610 31681388 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.5.82-archive.tar.xz",
        libnvjitlink: "7fcbd26170ee91891e497f728cd25c91c61e23ff490eef2aaf4791b3535cda7d 26917044 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.5.82-archive.tar.xz"}}
      12.5.1 runfile x86_64: {version: "12.5.1", runfile: true, files: {
        cuda: "b5e0a779e089c86610051141c4cf498beef431858ec63398107391727ecbdb04 - cuda/12.5.1/local_installers/cuda_12.5.1_555.42.06_linux.run"}}
      12.5.1 runfile aarch64: {version: "12.5.1", arch: aarch64, runfile: true, files: {
        cuda: "353e8abc52ca80adf05002b775c7b3a2d2feefcf1c25ae13f8757f9a11efba3e - cuda/12.5.1/local_installers/cuda_12.5.1_555.42.06_linux_sbsa.run"}}
      12.5.0 x86_64: {version: "12.5.0", files: {
        cuda_cudart: "a56123c8207cc5feeb3fcf8da822f6b5345584ee1bcddaafc8b7a49e8c3d7b13 1109780 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.5.39-archive.tar.xz",
        libcublas: "5f17ba6912181162adec83b42e76ba6e8c7e0cb9c872e8dacacb09f0b42b3d8e 490136612 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.5.2.13-archive.tar.xz",
        libcufft: "46fae345f6c733431d5b660afa34546df552fa6f6d9ccf015f4372048e0090af 453132880 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.2.3.18-archive.tar.xz",
        libcurand: "5f1f5ae8519481f985c489b49124e2ddb033d29df005d080da7d7601ae18ce73 81699452 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.6.39-archive.tar.xz",
        libcusolver: "01b8b5f1e2ae47b36843c1d6e481cb657097b66f81806c8b8e63ae88458260c4 129436904 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.6.2.40-archive.tar.xz",
        libcusparse: "53e3e5598c92d00d0c46a270b9070edd23705684958b6494e6a5f841ab4d2613 225708524 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.4.1.24-archive.tar.xz",
        cuda_cupti: "a701e976e77d6ebb6f986452faa0566cb23e7e6a3465fec1f178324ab8b0a65c 20697376 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.5.39-archive.tar.xz",
        cuda_nvrtc: "1c20b05a362ce06c65efff864efbffd7d1e02433805a280eaea22b706e5e3de9 34190288 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.5.40-archive.tar.xz",
        libnvjitlink: "bed1e22c214a48068089882791574b09552a223f87fac8ab5d034630d04a4ce8 29465780 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.5.40-archive.tar.xz"}}
      12.5.0 windows: {version: "12.5.0", system: windows, files: {
        cuda_cudart: "c0c33ca6bf16035f592dc5791c47a54515d661c19474afab1735a6ff269414b6 2488325 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.5.39-archive.zip",
        libcublas: "cafd968c326c21deaca5f870a8c3dd1b7830809b693fe326a198f5e4bbd5c5ff 392911376 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.5.2.13-archive.zip",
        libcufft: "c06f0d02d50a53f06094f2c6fac40f5c2a565c5dc45820ef36f7e33b958e7ddb 189989109 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.2.3.18-archive.zip",
        libcurand: "e98ae538fc93472230506a4297c526ce70f69f6c1ed351cb65e759bb29f34003 55085793 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.6.39-archive.zip",
        libcusolver: "bc1e56c2c93bfbeb0fb0b8e8786abdd2632598546f44b438638807ce53396194 125981104 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.6.2.40-archive.zip",
        libcusparse: "6123d3112ed48f48ffaef7daa392a414bdcb5ce7b3503bf6fb5563b24add0b92 204192244 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.4.1.24-archive.zip",
        cuda_cupti: "9d9e23d161b2ea9897855cce670af2fde8aefec0aee98ba0367c6413e02a1d73 14909239 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.5.39-archive.zip",
        cuda_nvrtc: "ff1f3fc068c40c8773909ed6a4a51fda37e6b91341a34165ca7778306f9f6562 186939543 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.5.40-archive.zip",
        libnvjitlink: "ee18a48db45ff50f0a2e250747734153f970aad8cf1939118afbd96dd195bf3d 153212287 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.5.40-archive.zip"}}
      12.5.0 aarch64: {version: "12.5.0", arch: aarch64, files: {
        cuda_cudart: "5d5d71a0c9d838d8a5b8d8b4b34dba12d5c40840dec7e8ca7b6dbc73bc7071e9 1094584 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.5.39-archive.tar.xz",
        libcublas: "08413962b5a35f38c0d1c9a7f65e201ff59aa85841a650141f064eaaff06e841 488604648 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.5.2.13-archive.tar.xz",
        libcufft: "61034f4f9786f866b41162d8a6c2c9449fca9be799f3370c47631aab11762d93 453096076 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.2.3.18-archive.tar.xz",
        libcurand: "79849e85650834447522b2174cf4e28dd72060440ad8ae4f9c3a27ab79de3c4d 81688800 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.6.39-archive.tar.xz",
        libcusolver: "af012122070ef179c7e31cfbbad12f0831e00c95468f7594980daa422979576c 128698056 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.6.2.40-archive.tar.xz",
        libcusparse: "1251089d2ec5507a4da815114bc08c3daed2cd3c508bc4566c322e848c41085f 225301224 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.4.1.24-archive.tar.xz",
        cuda_cupti: "8287049ef36357c6fd05f7131671102dd6243acc075eadc65600ba0def2c5eef 11196868 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.5.39-archive.tar.xz",
        cuda_nvrtc: "2986bc0ce19808c69745caf8228a0653b641a35d7fe9de9272cc705ce713c43e 31631796 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.5.40-archive.tar.xz",
        libnvjitlink: "d52d70b860830ed85f2e16b47ed3907127631060f50a75ce9a010a500f7ae9f8 26922340 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.5.40-archive.tar.xz"}}
      12.5.0 runfile x86_64: {version: "12.5.0", runfile: true, files: {
        cuda: "90fcc7df48226434065ff12a4372136b40b9a4cbf0c8602bb763b745f22b7a99 - cuda/12.5.0/local_installers/cuda_12.5.0_555.42.02_linux.run"}}
      12.5.0 runfile aarch64: {version: "12.5.0", arch: aarch64, runfile: true, files: {
        cuda: "e7b864c9ae27cef77cafc78614ec33cbb0a27606af9375deffa09c4269a07f04 - cuda/12.5.0/local_installers/cuda_12.5.0_555.42.02_linux_sbsa.run"}}
      12.4.1 x86_64: {version: "12.4.1", files: {
        cuda_cudart: "0483bff9a36e7a44465db3cd42874f6f70f019297dcf803fbefcbf58d7448c8f 1099680 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.4.127-archive.tar.xz",
        libcublas: "c267c4d2cd42065ae2c30ca41a43ddce4e0ecc5484de23f299e3c397b5506eda 468331916 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.4.5.8-archive.tar.xz",
        libcufft: "0963b4b57fb7fe9217e97b494159ff4719f1abdc407b2dc215d71bae0576bb02 509571792 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.2.1.3-archive.tar.xz",
        libcurand: "f3752abef1ffae7bc9180bd9885905e971cc9c28d7f4d5860731a012e07638a3 81720172 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.5.147-archive.tar.xz",
        libcusolver: "0a35a16e3bc02ba6fe0393e916da087bac079eb998a01666c79533db4f0d37f6 126742916 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.6.1.9-archive.tar.xz",
        libcusparse: "21b7e5c3afd8c3e761471c644b8bbf36cd528dd0f9d274becbeb09b79dd9bec5 223377616 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.3.1.170-archive.tar.xz",
        cuda_cupti: "232f4677a30335f4bafcd4a42b61d4cb65060680067e0dce32966d663f4224ac 20753628 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.4.127-archive.tar.xz",
        cuda_nvrtc: "b5e7a984fcf05d3123684d7926e595306d31fbf99f9b19e9a0d268a02fc75827 34123316 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.4.127-archive.tar.xz",
        libnvjitlink: "0e0ec59ee56d3dfa29c66bd4e225b1a6330d42b36545ab4377880009d42b675c 29161664 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.4.127-archive.tar.xz"}}
      12.4.1 windows: {version: "12.4.1", system: windows, files: {
        cuda_cudart: "6a1c32e68ee1a95ca17334691ff9ad1ffe7f352c24a083d55e4c96b8063b2bcb 2474721 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.4.127-archive.zip",
        libcublas: "698140f12da055a3709eee2e022fcfe7bc8edf31f30115e3f7a5c877a9491de5 391538487 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.4.5.8-archive.zip",
        libcufft: "df1594afd3de4e23779511eb8eccc1f77faacd9fa64e6154828b9bdd68d9a785 209047054 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.2.1.3-archive.zip",
        libcurand: "24c3b0fb7063e49ccc0ac1bff387c5f4fd9617b72aab3fa3b642f08607770ad3 55087990 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.5.147-archive.zip",
        libcusolver: "e1f98fab494b099beaf39b533a725c241afad5b885a88a01e21c5e0aa8bbf978 123611055 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.6.1.9-archive.zip",
        libcusparse: "d1cef671112537a290ef9282f5258b86bc1ae55e76b1995e330d356b6a140d4e 202432148 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.3.1.170-archive.zip",
        cuda_cupti: "6ad8df634d60e4bc96cf6914af71a5708f6460a25a39d0183780c6bdebfa60c7 14921079 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.4.127-archive.zip",
        cuda_nvrtc: "f140545e06d0d10780c1382a577db2e2c242db7a2d94970f0e6026b2d01aeb1b 101865624 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.4.127-archive.zip",
        libnvjitlink: "d8f4086215f482263dbfbe47a3580e88acbcdacbb284f8aa0c21a8fe408e671d 91513391 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.4.127-archive.zip"}}
      12.4.1 aarch64: {version: "12.4.1", arch: aarch64, files: {
        cuda_cudart: "fb96abcff3544384440b9259f9aeab9bf222a5775348546ef87c68ee02eee379 1090256 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.4.127-archive.tar.xz",
        libcublas: "e946460149f1970e8c07472bab447f30054dfcc809eb2809bcd9b0090b0b876f 466990080 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.4.5.8-archive.tar.xz",
        libcufft: "4087e27f2429d5f1f820ec49ac400391cbfe84c4abfadb95aaf90705ae84e725 509862516 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.2.1.3-archive.tar.xz",
        libcurand: "ee337fa4c53136e336f974ba5d1a9be2a1ec5da674be3bb972a8d645051bbfae 81710072 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.5.147-archive.tar.xz",
        libcusolver: "3344980ec35d4d850cf10909a2b0f5c1fdea7f2c1af0c6ad9b72dbd188391c3c 126349932 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.6.1.9-archive.tar.xz",
        libcusparse: "098169df5ee6ad441ca22ca7d1168c4adedada57e32238b68db42a9934347534 222984764 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.3.1.170-archive.tar.xz",
        cuda_cupti: "62f3a245ade16dfb17c56eaaad4df5f339acaa34d2e05ddc15f49fc30e78663c 11152548 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.4.127-archive.tar.xz",
        cuda_nvrtc: "f9e4bd972ffee5951577b45524b656eda681407a3c761c57978acec26a3acc25 31422784 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.4.127-archive.tar.xz",
        libnvjitlink: "c85f5c50f18e1b8249a318432dbefdbb752ec81d374a59ab452f8d74acaf6017 26668060 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.4.127-archive.tar.xz"}}
      12.4.1 runfile x86_64: {version: "12.4.1", runfile: true, files: {
        cuda: "367d2299b3a4588ab487a6d27276ca5d9ead6e394904f18bccb9e12433b9c4fb - cuda/12.4.1/local_installers/cuda_12.4.1_550.54.15_linux.run"}}
      12.4.1 runfile aarch64: {version: "12.4.1", arch: aarch64, runfile: true, files: {
        cuda: "b0fbc77effa225498974625b6b08b3f6eff4a37e379f5b60f1d3827b215ad19b - cuda/12.4.1/local_installers/cuda_12.4.1_550.54.15_linux_sbsa.run"}}
      12.4.0 x86_64: {version: "12.4.0", files: {
        cuda_cudart: "dc126fb171d996c495756d44d565f7dd927245cbdc7191b9f8d5075d09ada699 1100116 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.4.99-archive.tar.xz",
        libcublas: "8f9ccae530410fe6d17eab5f5b594cfbef42c9781bf715520cc8221942fefe35 466144480 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.4.2.65-archive.tar.xz",
        libcufft: "092c1829bc5ca22762a0303f420c2632e52c1bf64dd119e94dac316b9cc9a9fe 509571100 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.2.0.44-archive.tar.xz",
        libcurand: "371d1c4b648ee5a255872a974f50d98041b1eda135e2e629121b6b334e77b8b7 81722636 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.5.119-archive.tar.xz",
        libcusolver: "4331b4581cbe9e0bbb30e244337a410673f1d2f1284210868372968cdf183ff4 127266044 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.6.0.99-archive.tar.xz",
        libcusparse: "9e9fe9d72522cf3de1e9b0b77dbeba0b8920d721b8c85dba6b18e7ddb77f0476 223382560 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.3.0.142-archive.tar.xz",
        cuda_cupti: "71c8ff1deb26970bcb0256e32a1ff86fd8d4b2687ff0f8db377cb431d6f3efd8 20669764 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.4.99-archive.tar.xz",
        cuda_nvrtc: "19746bd29e151e1e6d1ce7371a30b5218fe150d2a911466c9ae0c382b37886ea 33886512 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.4.99-archive.tar.xz",
        libnvjitlink: "064777547cee873d0cee38ba918c66d8ee397e313fc832ae4745e37061cd37f9 29152700 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.4.99-archive.tar.xz"}}
      12.4.0 windows: {version: "12.4.0", system: windows, files: {
        cuda_cudart: "1034ca43da4afbc79f69269cc60dc081de631e1c0d229d60f045d9516409317a 2474121 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.4.99-archive.zip",
        libcublas: "4229d2b590e4382e1b36651dde644e04c5a8664f99f53bb43dca967982a84f58 391101865 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.4.2.65-archive.zip",
        libcufft: "265761bc01bd1453a0c4f7427dbc301ee1a68cde57fd8b48ee1fc238ebe827d8 209047123 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.2.0.44-archive.zip",
        libcurand: "f7c76fcc64112309a26d7725d3357e89be2cf2ac69ed90e5653f290ed8e39078 55087995 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.5.119-archive.zip",
        libcusolver: "bc800184054b7efecf8dd3c508f5333bdac7c39f271eaf3eaf3be0127fddad51 124064129 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.6.0.99-archive.zip",
        libcusparse: "66c7f041f8f59162cb70da1ef3e469b33ed9fbeed18e26a7325887c32039e694 202433994 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.3.0.142-archive.zip",
        cuda_cupti: "532118bdcf168d80e634daf1407a9819a46e9d6ded180eaae02758565d1a429a 14918285 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.4.99-archive.zip",
        cuda_nvrtc: "807c060bbe5175d325d3334fd64fd73d01741a99c65a7460dda74588defdde2a 101920164 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.4.99-archive.zip",
        libnvjitlink: "f558101a44a35311ddc7bf0cddff601b341bb70278d443148599a5742ffe5623 91520359 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.4.99-archive.zip"}}
      12.4.0 aarch64: {version: "12.4.0", arch: aarch64, files: {
        cuda_cudart: "5bb3b037be5c175679f9de8469f8701ccff48014c9fb3d7310d6cc5fbc57cc0b 1088524 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.4.99-archive.tar.xz",
        libcublas: "189921983a0d994604bc15b23feadbec04afe0b07ddaba13917f22b4e5611f43 464682488 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.4.2.65-archive.tar.xz",
        libcufft: "1669a510dcf342b3f8388f1ce8847fd56c781bc779d68cbce62368f31b412b74 509854528 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.2.0.44-archive.tar.xz",
        libcurand: "18ffdc9e55b6cf58ab371b7847f0113a7bdf2673765f600cc957104c903f6897 81711064 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.5.119-archive.tar.xz",
        libcusolver: "7fe5656d60997f6d090f8b54af72050dbece98cac88c541ae211b157aedc7502 126508780 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.6.0.99-archive.tar.xz",
        libcusparse: "191e13f5e53cf29034add21a86e45be6f847101b5f6d34206de3367f56136a47 222979064 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.3.0.142-archive.tar.xz",
        cuda_cupti: "3e705b3df0c8dbe697955a85557fa921de5ab49db6e0f72d1ff54629d306d566 11191580 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.4.99-archive.tar.xz",
        cuda_nvrtc: "996355a7d575de0665cdf4d0800c21b61d864f9e030fb75bc6390d450631d904 31405040 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.4.99-archive.tar.xz",
        libnvjitlink: "2d03f30c04f55a0d1814e00355f4279607d9bf77db613f7b7ee0f3e303902206 26677288 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.4.99-archive.tar.xz"}}
      12.4.0 runfile x86_64: {version: "12.4.0", runfile: true, files: {
        cuda: "e6a842f4eca9490575cdb68b6b1bb78d47b95a897de48dee292c431892e57d17 - cuda/12.4.0/local_installers/cuda_12.4.0_550.54.14_linux.run"}}
      12.4.0 runfile aarch64: {version: "12.4.0", arch: aarch64, runfile: true, files: {
        cuda: "b12bfe6c36d32ecf009a6efb0024325c5fc389fca1143f5f377ae2555936e803 - cuda/12.4.0/local_installers/cuda_12.4.0_550.54.14_linux_sbsa.run"}}
      12.3.2 x86_64: {version: "12.3.2", files: {
        cuda_cudart: "e37d478d1e7a10490d55fb87a5ef379a18c648f3010e1d3687c4298ddc3e9e19 1088388 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.3.101-archive.tar.xz",
        libcublas: "2cb5c340f89d9bad6e0f1fb2a93a8a4962fe106eeb96d8887abd25c1552bd219 499925424 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.3.4.1-archive.tar.xz",
        libcufft: "db057e20e123124fa43e71c97276a8bb02bb14dcdd467e901f542217ca603a48 172057020 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.0.12.1-archive.tar.xz",
        libcurand: "ae34384e17563b2bb156f0491ef30a280298509a243e4c32e6edf507606bdb4d 81716044 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.4.107-archive.tar.xz",
        libcusolver: "c271621cba76a12dd3cbddc491416f6cfea975bea695c418abb1f7fe281b8596 123457448 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.5.4.101-archive.tar.xz",
        libcusparse: "2705bea3c1ae1f0eeb5850a32b9af58bd9d3ecacca6cd2a557236e11a1c46efa 214793932 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.2.0.103-archive.tar.xz",
        cuda_cupti: "082c178c1b94671d2feac5f1cc241ea0e8b46860b1fd1aed530eca2d919e4360 19315124 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.3.101-archive.tar.xz",
        cuda_nvrtc: "bc9d2f9d8f8847f76cc936f61d66f55ea4a898294e1799e2a63480b553b60e0b 31329444 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.3.107-archive.tar.xz",
        libnvjitlink: "c66ebf27cf9bcfc584918c98eb7683ea2f5ab68c9c95c361ccb9e27d0520df13 26484404 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.3.101-archive.tar.xz"}}
      12.3.2 windows: {version: "12.3.2", system: windows, files: {
        cuda_cudart: "310a71bc9c92d6e61eeddf3489cc195519665fbfaca16c618b03da0ac5ea9f7d 2463054 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.3.101-archive.zip",
        libcublas: "e29c419a99a2f5e3ea0e7394a58c23536429a26b7eccc3f89f172f7fd2818a23 439481897 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.3.4.1-archive.zip",
        libcufft: "c961016efe08da23f481f76efd8be0c2767496aaa7afead51789460ebac81cee 96311678 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.0.12.1-archive.zip",
        libcurand: "8cae76b0ad0ef62623cc6ee2b64646d5628fd3f7cf753c264607462426e1c7d7 55100204 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.4.107-archive.zip",
        libcusolver: "698149cd3bbd09ac8c426f95a7598d84e62f4452cde13c1d29f707f8091047b9 120932643 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.5.4.101-archive.zip",
        libcusparse: "1913315cc0cf73dff68266cd130c67884615ac410d92fa97f1726f71ff7c5a29 192264843 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.2.0.103-archive.zip",
        cuda_cupti: "fb57c570cbd71c167d8b4227508b39bdf8d2e79a38ba6f669217045d774df027 13150781 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.3.101-archive.zip",
        cuda_nvrtc: "535f226462c1f5025e054f7f76dd55573b6c59bdc734b314df554085b9c782ed 102253018 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.3.107-archive.zip",
        libnvjitlink: "05de293d0f8bb2c23fc5953ae725d2281bca7ddc2971ada55de246265ecc5842 90896453 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.3.101-archive.zip"}}
      12.3.2 aarch64: {version: "12.3.2", arch: aarch64, files: {
        cuda_cudart: "131e62c60ba979f6870687db99a7537482f6df445915789d2a4799dc4e898b66 1078280 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.3.101-archive.tar.xz",
        libcublas: "063f0e1a130b35ff662d21c2e05613122146bec2eab4818139eaee5a1c4d94bd 492030856 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.3.4.1-archive.tar.xz",
        libcufft: "8bde00bd10cba318998d6aee5677b5094be55c6e77259581495f8b31450c3ec2 172362656 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.0.12.1-archive.tar.xz",
        libcurand: "eaf641c5f29b3e8984c489bdfbe57f5c64711446e5ff83486b9e2e3d1da92d37 81703492 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.4.107-archive.tar.xz",
        libcusolver: "66cfb75fa2941b13b0ac287230f38b686369f9a8eb1eec01690095daf4205939 122842936 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.5.4.101-archive.tar.xz",
        libcusparse: "f356b0fff937946e661582362c754bec29314191613d26867db2b1625c06e208 214460600 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.2.0.103-archive.tar.xz",
        cuda_cupti: "a9417e7ef9af4e592099e372b0e6a1714d617866b2fc93c6832da2bdc07a707c 10010512 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.3.101-archive.tar.xz",
        cuda_nvrtc: "efadf1837f40eeecb29255516afaff258602e74fb9c436b15024b6a295c506f5 28665080 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.3.107-archive.tar.xz",
        libnvjitlink: "cae34a104a8b61f061ba5f133792c28e2f6f6c0b6a726ff15c225a58649816d2 24067016 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.3.101-archive.tar.xz"}}
      12.3.2 runfile x86_64: {version: "12.3.2", runfile: true, files: {
        cuda: "24b2afc9f770d8cf43d6fa7adc2ebfd47c4084db01bdda1ce3ce0a4d493ba65b - cuda/12.3.2/local_installers/cuda_12.3.2_545.23.08_linux.run"}}
      12.3.2 runfile aarch64: {version: "12.3.2", arch: aarch64, runfile: true, files: {
        cuda: "761b84e292b94c4d330f445d36326dfff90a418e909fb0baf3d6f03e24106d08 - cuda/12.3.2/local_installers/cuda_12.3.2_545.23.08_linux_sbsa.run"}}
      12.3.1 x86_64: {version: "12.3.1", files: {
        cuda_cudart: "e37d478d1e7a10490d55fb87a5ef379a18c648f3010e1d3687c4298ddc3e9e19 1088388 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.3.101-archive.tar.xz",
        libcublas: "2cb5c340f89d9bad6e0f1fb2a93a8a4962fe106eeb96d8887abd25c1552bd219 499925424 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.3.4.1-archive.tar.xz",
        libcufft: "db057e20e123124fa43e71c97276a8bb02bb14dcdd467e901f542217ca603a48 172057020 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.0.12.1-archive.tar.xz",
        libcurand: "5cae43cdab5a39dc9c31ecdec4765cc47aa3c097eb49c3b4ebe15a9fa2a81a73 81717492 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.4.101-archive.tar.xz",
        libcusolver: "c271621cba76a12dd3cbddc491416f6cfea975bea695c418abb1f7fe281b8596 123457448 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.5.4.101-archive.tar.xz",
        libcusparse: "2705bea3c1ae1f0eeb5850a32b9af58bd9d3ecacca6cd2a557236e11a1c46efa 214793932 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.2.0.103-archive.tar.xz",
        cuda_cupti: "082c178c1b94671d2feac5f1cc241ea0e8b46860b1fd1aed530eca2d919e4360 19315124 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.3.101-archive.tar.xz",
        cuda_nvrtc: "3178e8b1a63616e8d4c43d62d151b4e07b02beb85f0a68ce6d8edbf6616734e8 31332580 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.3.103-archive.tar.xz",
        libnvjitlink: "c66ebf27cf9bcfc584918c98eb7683ea2f5ab68c9c95c361ccb9e27d0520df13 26484404 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.3.101-archive.tar.xz"}}
      12.3.1 windows: {version: "12.3.1", system: windows, files: {
        cuda_cudart: "310a71bc9c92d6e61eeddf3489cc195519665fbfaca16c618b03da0ac5ea9f7d 2463054 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.3.101-archive.zip",
        libcublas: "e29c419a99a2f5e3ea0e7394a58c23536429a26b7eccc3f89f172f7fd2818a23 439481897 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.3.4.1-archive.zip",
        libcufft: "c961016efe08da23f481f76efd8be0c2767496aaa7afead51789460ebac81cee 96311678 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.0.12.1-archive.zip",
        libcurand: "9f91838c47686e9510d71b05b61661d9026292fabbf7481c6d0aa56dc46a4b61 55100503 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.4.101-archive.zip",
        libcusolver: "698149cd3bbd09ac8c426f95a7598d84e62f4452cde13c1d29f707f8091047b9 120932643 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.5.4.101-archive.zip",
        libcusparse: "1913315cc0cf73dff68266cd130c67884615ac410d92fa97f1726f71ff7c5a29 192264843 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.2.0.103-archive.zip",
        cuda_cupti: "fb57c570cbd71c167d8b4227508b39bdf8d2e79a38ba6f669217045d774df027 13150781 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.3.101-archive.zip",
        cuda_nvrtc: "1638e76e3b22c3bcb96d63513c1152388b89037906a5bc45d23b6eba19b50da1 102254380 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.3.103-archive.zip",
        libnvjitlink: "05de293d0f8bb2c23fc5953ae725d2281bca7ddc2971ada55de246265ecc5842 90896453 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.3.101-archive.zip"}}
      12.3.1 aarch64: {version: "12.3.1", arch: aarch64, files: {
        cuda_cudart: "131e62c60ba979f6870687db99a7537482f6df445915789d2a4799dc4e898b66 1078280 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.3.101-archive.tar.xz",
        libcublas: "063f0e1a130b35ff662d21c2e05613122146bec2eab4818139eaee5a1c4d94bd 492030856 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.3.4.1-archive.tar.xz",
        libcufft: "8bde00bd10cba318998d6aee5677b5094be55c6e77259581495f8b31450c3ec2 172362656 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.0.12.1-archive.tar.xz",
        libcurand: "d077c695f4dfe60e7f6b6e2d5cdc8ecd5a7971b0803ea3687071cf46c3162f5c 81702456 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.4.101-archive.tar.xz",
        libcusolver: "66cfb75fa2941b13b0ac287230f38b686369f9a8eb1eec01690095daf4205939 122842936 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.5.4.101-archive.tar.xz",
        libcusparse: "f356b0fff937946e661582362c754bec29314191613d26867db2b1625c06e208 214460600 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.2.0.103-archive.tar.xz",
        cuda_cupti: "a9417e7ef9af4e592099e372b0e6a1714d617866b2fc93c6832da2bdc07a707c 10010512 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.3.101-archive.tar.xz",
        cuda_nvrtc: "44d6f8cfe935686f936a92cd5e0ec2e63e1920bc0e6ccd70c1c7931f407808b8 28665136 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.3.103-archive.tar.xz",
        libnvjitlink: "cae34a104a8b61f061ba5f133792c28e2f6f6c0b6a726ff15c225a58649816d2 24067016 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.3.101-archive.tar.xz"}}
      12.3.1 runfile x86_64: {version: "12.3.1", runfile: true, files: {
        cuda: "b73d18ccd5ff85bbae32b425dfb82729612ede65b07a37cd5e2b574190614038 - cuda/12.3.1/local_installers/cuda_12.3.1_545.23.08_linux.run"}}
      12.3.1 runfile aarch64: {version: "12.3.1", arch: aarch64, runfile: true, files: {
        cuda: "bce6bb8b293c33c3ed0c1b65120c70587cc29e1b94ea8679ebb14c32b3858b5e - cuda/12.3.1/local_installers/cuda_12.3.1_545.23.08_linux_sbsa.run"}}
      12.3.0 x86_64: {version: "12.3.0", files: {
        cuda_cudart: "0dcd864fcef10b7d4591cc545330c411f589b27b12c98c30ac6e3d5e14eb2ee4 1090372 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.3.52-archive.tar.xz",
        libcublas: "793fb630ffeac7aabd241e43cd41d5209fb93e9505cb7937bdd318188d47551f 504998132 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.3.2.9-archive.tar.xz",
        libcufft: "f84d33026cc59f6bdfe4ce446b78912499fc4447e8b7b4e3f1617bb0dae2a27e 172050036 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.0.11.19-archive.tar.xz",
        libcurand: "8ac8ca5b1ab22e13cbd474ea5dfe24a2d6d1ff02dc5ed06b07648066c7ea34fc 81714596 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.4.52-archive.tar.xz",
        libcusolver: "334470e66d74102fa7a80e7eeb9ab5b80fe4939204a67d4ef64d369fe254cae2 123465076 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.5.3.52-archive.tar.xz",
        libcusparse: "62b091161967b830cb20cdd73ceb77da28bd88a33db9b734644531f36f3556f6 212909260 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.1.3.153-archive.tar.xz",
        cuda_cupti: "f51ae93f02378d88b5f53b66abad675f0b2e8b4444192b4705a550b1d083de79 19651160 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.3.52-archive.tar.xz",
        cuda_nvrtc: "6d549612a9c61caf7356d8a13d99a85cfa644269ed856192bea13c7e5f8ce234 31333156 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.3.52-archive.tar.xz",
        libnvjitlink: "92f21102652a22ec735bac9ab236dae1b69d808d1391a96ba379bfa4dd83e6b8 26483580 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.3.52-archive.tar.xz"}}
      12.3.0 windows: {version: "12.3.0", system: windows, files: {
        cuda_cudart: "a01396eeb88b52137dd1878e1278a1608f848194a1bb7faa02d6b147894d17a9 2462899 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.3.52-archive.zip",
        libcublas: "35c177357715c9c326ee50fa87192dee6b9c25944725ec3107f63675d10df4cf 443868444 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.3.2.9-archive.zip",
        libcufft: "df838d3a085f3741410f86c90a3da8dc57b38d69d830b198473b04fb0e8cfe06 96307613 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.0.11.19-archive.zip",
        libcurand: "e3634e5eb0d9133e92909c525775e43ebc9597b4f6dda1f95d09bea18e4f4c51 55099171 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.4.52-archive.zip",
        libcusolver: "73251d1b23faed1a04a84801beeb643161a1d10c6cdccd5f321a7dda7b105290 120934003 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.5.3.52-archive.zip",
        libcusparse: "ae79b3b756a1c2ba848c2931bf0c9ae62746ab7755d110d68a280392999a0b45 192897620 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.1.3.153-archive.zip",
        cuda_cupti: "c177c59124f4ae41d46950999548931905f6097de57f88df7d2af62dffbdf249 13149248 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.3.52-archive.zip",
        cuda_nvrtc: "3dabf99c94d8cadd4efc5163fb53207f8c011e553b08c41cb760d18bbf2e3f0b 102259575 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.3.52-archive.zip",
        libnvjitlink: "117ba27dc4086f895bade8d6314d5a2bd835342a6d46fef471b9932807e59e1e 90900374 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.3.52-archive.zip"}}
      12.3.0 aarch64: {version: "12.3.0", arch: aarch64, files: {
        cuda_cudart: "4789a039df340581d7a71f5da6af9f222baa2265e8de8ce00365a31ac645adca 1079100 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.3.52-archive.tar.xz",
        libcublas: "bb83278da1007847a72e8f8ad40186c70a2ead7e48bf9eb387aeda94a8b63672 496892884 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.3.2.9-archive.tar.xz",
        libcufft: "c6867258f4347557435b2dfb7d7e05405cd6a21c954f9ab82a22a1280e93173c 172359036 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.0.11.19-archive.tar.xz",
        libcurand: "2923351205c6d078a0678857f507f57e0aeaab9570946faad2ade97362abafc7 81702812 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.4.52-archive.tar.xz",
        libcusolver: "3de3b43a6576a10adac99ac34984c3c623ad6666699aa0531ca239d9d27beee5 122842492 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.5.3.52-archive.tar.xz",
        libcusparse: "9f61ff29dc5aa272b771ba0691565d73f167ffe544b3d10f42c3f84ae9aa510a 212557236 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.1.3.153-archive.tar.xz",
        cuda_cupti: "39f07116b64d8b3b9bf17c65c45d97bf19886eb41847e30c6606751455cbb284 10086868 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.3.52-archive.tar.xz",
        cuda_nvrtc: "8c1aa8bb711a31d50f613d8594103cfeaf062e9a422094dcf6d18646ecd99f17 28661256 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.3.52-archive.tar.xz",
        libnvjitlink: "afcd59beb68d68115d0b020bca49e75ff3b407a9469d5578c25309e5ef83442e 24067300 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.3.52-archive.tar.xz"}}
      12.3.0 runfile x86_64: {version: "12.3.0", runfile: true, files: {
        cuda: "7c13face3af64d6e1648d6e3101d31c8111e747143acb0077d973c1690820422 - cuda/12.3.0/local_installers/cuda_12.3.0_545.23.06_linux.run"}}
      12.3.0 runfile aarch64: {version: "12.3.0", arch: aarch64, runfile: true, files: {
        cuda: "9a8fb8acf46b88faf0d711bda3149e1706efbbae02fcb40ab72addfd0e9ce5df - cuda/12.3.0/local_installers/cuda_12.3.0_545.23.06_linux_sbsa.run"}}
      12.2.2 x86_64: {version: "12.2.2", files: {
        cuda_cudart: "baebd331249bca0edf36776ead90e6b2024ffee01ea26cd9dd07344bebeaff08 1058992 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.2.140-archive.tar.xz",
        libcublas: "56ccf7ffbe7ea204fbb0c5c4c55829ef3fb81b2e811f8073fcd0bbef438b262e 505014804 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.2.5.6-archive.tar.xz",
        libcufft: "b146efb8bb500ee82519a7783b55c68c36f2c350a61cbba7d7b642ddc0d68bcb 170424256 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.0.8.103-archive.tar.xz",
        libcurand: "105ce31a3e83e8e548e35efe8e3b9f18b4fdb30048d0305015c2cf62257a090c 81947124 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.3.141-archive.tar.xz",
        libcusolver: "7037b9fda9d5e4cebab204e0850a9df7e6f66724f798c4ca17e9af21dcfe9ba3 123206104 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.5.2.141-archive.tar.xz",
        libcusparse: "042d635487006837e08ebe0c307ee1ccfa026209d0ce2c64183581626c79ff3b 211882788 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.1.2.141-archive.tar.xz",
        cuda_cupti: "b269a3616634c6bbab8b0c3929aae05d9f7d7dc5f0f1a07f35d8847196965b6e 19580992 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.2.142-archive.tar.xz",
        cuda_nvrtc: "d13903b5785f9c2157bec4c0d48f2217bfd9079dae5e9873901e4723a83a31d4 30863708 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.2.140-archive.tar.xz",
        libnvjitlink: "1d6339ea90dc0d68e8e3d819c92ca1b3b1a0fab4837587d546a3289c152e5337 26317844 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.2.140-archive.tar.xz"}}
      12.2.2 windows: {version: "12.2.2", system: windows, files: {
        cuda_cudart: "c63a17cd542a47aa6734263586e3dab6f1e127779099af92d9d01f220f80d750 2416001 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.2.140-archive.zip",
        libcublas: "205f20a1e91a9502ad4b9bca2e66effa76ef14ef5378e1fc5b6e2a223158ac5b 443774878 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.2.5.6-archive.zip",
        libcufft: "d523ea42f195f16c4b117276797093834a1fffbbcd006c2b24cf31736d995e60 97456781 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.0.8.103-archive.zip",
        libcurand: "46058aefc4fd8fb120c8565fc6ec5dcc6b4374cf973c2523b5cb8189e51e27bb 55279391 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.3.141-archive.zip",
        libcusolver: "e49095d45121c18f566a06aa9e688088193f892a1a381e6028233b037bbd39fa 120619029 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.5.2.141-archive.zip",
        libcusparse: "70ea2dfc918aa23fadb8e3804cd6f04e80ec19f44eeffa635bf3e69e76b3c046 192615584 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.1.2.141-archive.zip",
        cuda_cupti: "5eb71c13a03b3c1ad6004094b5a17f509ca857b23c36fb40f5def766c8ffa6e6 13053349 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.2.142-archive.zip",
        cuda_nvrtc: "3c02299e9fad2b5fda67301140e841f31db7edac57a57f9233f98d9066d14e32 96131961 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.2.140-archive.zip",
        libnvjitlink: "21795de33dfffefa314ce7461aae3ea7509974848b8acd1842d600ee19278c4f 86973701 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.2.140-archive.zip"}}
      12.2.2 aarch64: {version: "12.2.2", arch: aarch64, files: {
        cuda_cudart: "11c263e07a0d0cef82d754b0beea3db191654b4f18b74b7ea40777244e6c8246 1050456 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.2.140-archive.tar.xz",
        libcublas: "be6885ddccdf7b5f6efaf4272aef7cffbb5502258e9991cd93c5bc110a38e364 496898260 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.2.5.6-archive.tar.xz",
        libcufft: "c4c247f2c3d608aa690ed0237e5e0413455a9ee10a59ce84e2643b44800705cc 170566888 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.0.8.103-archive.tar.xz",
        libcurand: "a1e754fe336f12848cb9f4f7b3c13a6bc81df375fe4babfb160936242a71d99d 81932084 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.3.141-archive.tar.xz",
        libcusolver: "57a1912f8f0f53a192254863d2c5feccb6a878cdf8dfce39594788aca5f46b8f 122133404 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.5.2.141-archive.tar.xz",
        libcusparse: "5068d6909a37bb96989f6af6a197280986eb917398391da2f45df2e47eb44cf6 211611296 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.1.2.141-archive.tar.xz",
        cuda_cupti: "d8ed35787533d9bfb0d19f05f05aedf11da5d5964ac19157bdb91ba594667c12 9848436 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.2.142-archive.tar.xz",
        cuda_nvrtc: "ff478c5f4bf51a76a1d5ca9f6ca2d8f248f3eb04b7656c8de84d69f5b33c0951 28239756 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.2.140-archive.tar.xz",
        libnvjitlink: "0d661c092c3f5eafe889ff1bce131f0f2a0ab00e4ee7a06a118cebf8051ad737 23930512 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.2.140-archive.tar.xz"}}
      12.2.2 runfile x86_64: {version: "12.2.2", runfile: true, files: {
        cuda: "2b39aae3e7618d9f59a3c8fa1f1bc61f29c0b0e0df75fb05076badb352952ef2 - cuda/12.2.2/local_installers/cuda_12.2.2_535.104.05_linux.run"}}
      12.2.2 runfile aarch64: {version: "12.2.2", arch: aarch64, runfile: true, files: {
        cuda: "4113a15e6b27a02638c72edeb5f89de4c9ea312febba12fc4cefff2edc882268 - cuda/12.2.2/local_installers/cuda_12.2.2_535.104.05_linux_sbsa.run"}}
      12.2.1 x86_64: {version: "12.2.1", files: {
        cuda_cudart: "915a52fd0798d63ab49eda08232c02a394488b37e2c46633b755c9a49131ca71 1057496 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.2.128-archive.tar.xz",
        libcublas: "739719b7b9a464b37f0587ccd5c4f39a83d53f642cdcaad48a7dd59e5e4c0930 498312288 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.2.4.5-archive.tar.xz",
        libcufft: "2ba28ab14eb42002cfa188be8191d4ba77b4ccefebc1c316e836845cd87e6a56 170428260 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.0.8.91-archive.tar.xz",
        libcurand: "78c8d1b662d110d1162f0cebc412ed256ffba7939d7227e2bb32a3d4d9ee2f69 81945856 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.3.129-archive.tar.xz",
        libcusolver: "c5acd29439640bf94a6f5909266b57d24650d3e6944910206f89990dcc1a1929 123252744 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.5.1.129-archive.tar.xz",
        libcusparse: "ed9ac8d9395eb424293f080e1f3e0221845010a1d54c464f27667ecae126f904 211887524 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.1.2.129-archive.tar.xz",
        cuda_cupti: "2b44a08a957031ed1031d29a3aa63fcbbc29bfb97ea2a99c7f5460551b547269 19226908 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.2.131-archive.tar.xz",
        cuda_nvrtc: "ade38be1264db57789235c4059cf05d36e0e670680b6c0566ea7311152e4c42d 30866216 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.2.128-archive.tar.xz",
        libnvjitlink: "d5ae0c2620d774ae8a2e0a4fc91ad4fb940fb089b4c61cfeeb5d3666dc238e54 26315060 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.2.128-archive.tar.xz"}}
      12.2.1 windows: {version: "12.2.1", system: windows, files: {
        cuda_cudart: "851feb95f92a547c5dcf415d1c8dfad3d250475b96e454fe39c32b8531948878 2416258 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.2.128-archive.zip",
        libcublas: "55d1e09e56f01ad936752a5b6dfafeaf43ce81119bcd64605539684925dcee82 438568240 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.2.4.5-archive.zip",
        libcufft: "5deb48cb7ec467c7e12d67171bdca3b205b7d03e597126a06a88c6c502d1689c 97456751 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.0.8.91-archive.zip",
        libcurand: "35e32fa7f00f7cc6d7372c05219d6e2981e7253b14f26eb5dfa0ca426a1e9ff0 55282293 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.3.129-archive.zip",
        libcusolver: "6efdef3433c10c2c515723ec02b939b95d415002bc39879de9d6e68eb6ceaae3 120651423 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.5.1.129-archive.zip",
        libcusparse: "879d8cb0459b213fc4ca40d0cda1d8094512bcb2778e6307790eb8fb43b3a089 192613766 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.1.2.129-archive.zip",
        cuda_cupti: "abbb51597e48c4e94605841af13859601019d60d00bdaacbc0d2a75eacd78983 13179068 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.2.131-archive.zip",
        cuda_nvrtc: "5d3f5ab083bc29db18baaef96970e6cc2383938e3b469f1f5df50fd39b40b8e4 96094427 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.2.128-archive.zip",
        libnvjitlink: "ebbac339275aa7ac8464cd0f10ac8ee763d570ba36bc16cf5b5a7a8aed6bc74b 86965865 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.2.128-archive.zip"}}
      12.2.1 aarch64: {version: "12.2.1", arch: aarch64, files: {
        cuda_cudart: "69dccedb6c922416617615fe3aeb7932ad3c76dd3932ebcd10fd4abef7437006 1050212 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.2.128-archive.tar.xz",
        libcublas: "b428c83f2f0b7f045fff65955be69fbb6a277821d1ffbe5c1fae0b65eff63559 490122952 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.2.4.5-archive.tar.xz",
        libcufft: "9c0d8f274bb0a4c1115e540bbf72a8622dc0d374a4fe8101837a8466576239c6 170575804 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.0.8.91-archive.tar.xz",
        libcurand: "eefd84e45ce1790f9f66477719f7f5f23d4fa75a0aeac53afaf88d1cc1041801 81933168 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.3.129-archive.tar.xz",
        libcusolver: "ad4568be2e01ee4bdd0a27fa6dc10f342c280b3bdf3ee69b0c1da9b2f16a28a2 122182348 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.5.1.129-archive.tar.xz",
        libcusparse: "6f0af568dccdd1db0139f9fa6e9021f46e588d6ea5028c460df112e948228de7 211604780 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.1.2.129-archive.tar.xz",
        cuda_cupti: "1246228748d9a76fff1729d072ca66739cbf2b2275bea563c4ab0c3777d995d1 9894900 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.2.131-archive.tar.xz",
        cuda_nvrtc: "a33fc213e860c2dd34625b1a2bf00e3ed39dd540f2650c1a5e45420be32664b5 28227136 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.2.128-archive.tar.xz",
        libnvjitlink: "f1e51a330ba6540d2a54f2c4a443d53676ca9eddb7e088ca111738353bc5e5d8 23932208 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.2.128-archive.tar.xz"}}
      12.2.1 runfile x86_64: {version: "12.2.1", runfile: true, files: {
        cuda: "c51e814eaa756160a73289b1f35880cc38c18e1ddedc87f46f7ff0d1696bdb95 - cuda/12.2.1/local_installers/cuda_12.2.1_535.86.10_linux.run"}}
      12.2.1 runfile windows: {version: "12.2.1", system: windows, runfile: true, files: {
        cuda: "84b0fb6f92a5fa5d8d39de375832c8e9836be0221b6d424b4cf4fdff5352667a - cuda/12.2.1/local_installers/cuda_12.2.1_536.67_windows.exe"}}
      12.2.1 runfile aarch64: {version: "12.2.1", arch: aarch64, runfile: true, files: {
        cuda: "a9ae6bd02684c7acfb229484368bf2691d592767ce1aed10ae9aed92c81b9f09 - cuda/12.2.1/local_installers/cuda_12.2.1_535.86.10_linux_sbsa.run"}}
      12.2.0 x86_64: {version: "12.2.0", files: {
        cuda_cudart: "e21fb4fc9152f5bbeea94b860b70546545d4a9a36ae3e33f508de15908d47b76 1000396 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.2.53-archive.tar.xz",
        libcublas: "59b7509bc16c438b88469705f7c46cbcfb20848d6738845c1e4f39e2ea3b1d2c 486327288 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.2.1.16-archive.tar.xz",
        libcufft: "ce0991bff7d17caddf38262573ce783afbf4faf68034ae2e0543472f8dd90f40 170425736 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.0.8.15-archive.tar.xz",
        libcurand: "890181ef02a4752fd4cf4113770c27340f19112d81cd6076d0630dba8f746ed6 81945064 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.3.53-archive.tar.xz",
        libcusolver: "0ce1f6058005117fc1aa2dd731e1c6009aa79993c179cbdb2d01f17959dfdc87 123332556 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.5.0.53-archive.tar.xz",
        libcusparse: "3b38e39c27fc9e91ccae949bc06692a76e5d6d88320177d8b1795be3086ea305 211590820 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.1.1.53-archive.tar.xz",
        cuda_cupti: "494663c1ac68f5f8ee86adc31de34089ec4f4fb5e174503298722474adf864f9 18800604 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.2.60-archive.tar.xz",
        cuda_nvrtc: "c366d551840268b66420b216066f64ad471dc1063156bf8c63cf8538bf606141 30600936 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.2.91-archive.tar.xz",
        libnvjitlink: "5f99b51c7dbb7420ad2559f295d651064259c42780298a1fcb6e647560421a98 26077128 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.2.91-archive.tar.xz"}}
      12.2.0 windows: {version: "12.2.0", system: windows, files: {
        cuda_cudart: "950c71e53aa168d8459ad49050eae5d531b0c024cf0a2d176024d83dea9d3555 2416404 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.2.53-archive.zip",
        libcublas: "70c8bbc1cb1b58e8987623fef465477398839f14118cf9026868327159b8ec89 433276035 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.2.1.16-archive.zip",
        libcufft: "cbec006d998561eed5d89fc8365247dce597bba5280e3642e0e4ba34db083645 97456840 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.0.8.15-archive.zip",
        libcurand: "39a68f5049825bb52af30cabf2f29b20a1cfe0f127875ae11a3684824efd41d5 55279087 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.3.53-archive.zip",
        libcusolver: "36bac40d8f8f9a05bf9936a2348cfe71c848fbb52d40750dfb6600c3e84ef9ff 120629517 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.5.0.53-archive.zip",
        libcusparse: "39b9d0927c5f3ac9a3b92523b60aac7871b41fa7a72a210bc9bb3b5828b8d5f8 192210264 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.1.1.53-archive.zip",
        cuda_cupti: "cf85306b44197720e5078629e627874c7015891e83a94b1a298a7db2c8baa4b7 13151576 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.2.60-archive.zip",
        cuda_nvrtc: "f92f8e71ac6a6efdfcb1bec23cb10bef6901861d8fcdfd0e95f7c22af3246158 96122917 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.2.91-archive.zip",
        libnvjitlink: "bb66172487d485d4aa969600a6128d92f0a6e4c02687c5008d282648b9f087e0 86994854 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.2.91-archive.zip"}}
      12.2.0 aarch64: {version: "12.2.0", arch: aarch64, files: {
        cuda_cudart: "77310096876cd6c4fae7508225d180f30f4ab6cca73634aa18a11c2e4f0ebde6 999804 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.2.53-archive.tar.xz",
        libcublas: "0bde331f46d0251a6416a198697a5ff07b9ff73b30794ee6a3647248d3793973 484681612 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.2.1.16-archive.tar.xz",
        libcufft: "3eeb365441549334ae582318653260c92137943c1ad285bb325eeccfba9e15e7 170569432 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.0.8.15-archive.tar.xz",
        libcurand: "4367394f6d57dd0ff9b597f5f7471b8b346f6c878ad5dca6f2b8f377d0b23d72 81931700 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.3.53-archive.tar.xz",
        libcusolver: "5135dff78a3cf7353362b7c6547af61fdca164e8b792fbff4066989c36183925 122295788 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.5.0.53-archive.tar.xz",
        libcusparse: "504b2a6bfd588cda6cb293f030f98b7aa36a6d60a30063c4c4aa9b74ab27dc92 211253852 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.1.1.53-archive.tar.xz",
        cuda_cupti: "653684dd10af3b810c69bfabe7d8b0ddee59629c779c1f005993cb50b774756e 9781820 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.2.60-archive.tar.xz",
        cuda_nvrtc: "be057dbc9cc098a2923057be985e068199d16ca1ead802f427ad2e9eee1b15e0 28229148 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.2.91-archive.tar.xz",
        libnvjitlink: "8b2141ffa23e030fdc7d707b6eebda2b3f32c3e33379c0fe75868640c0f5c701 23937120 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.2.91-archive.tar.xz"}}
      12.2.0 runfile x86_64: {version: "12.2.0", runfile: true, files: {
        cuda: "ecf3d2afadcbac029f0f4505785810d52d006e4b87ba79ff3f984336a2bbf518 - cuda/12.2.0/local_installers/cuda_12.2.0_535.54.03_linux.run"}}
      12.2.0 runfile aarch64: {version: "12.2.0", arch: aarch64, runfile: true, files: {
        cuda: "9c90d79bb63952cd30f1f57f9f8fe11e7a8967bba6f824df45d3464b5d37e5d8 - cuda/12.2.0/local_installers/cuda_12.2.0_535.54.03_linux_sbsa.run"}}
      12.1.1 x86_64: {version: "12.1.1", files: {
        cuda_cudart: "6096ec878c8c443258d39c6e9cf2decef127f8aa8da594fdc5a336d047ab6bd9 984372 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.1.105-archive.tar.xz",
        libcublas: "90044d7ad8c44f33cb670c1fe6f2c22246db6c22c2db22c7a172bb61cccb438c 486381128 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.1.3.1-archive.tar.xz",
        libcufft: "7136c1d42c7d1fbc29db2f401c8d5f169d4b81cff4d017946d3e6f45077e7b14 168580988 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.0.2.54-archive.tar.xz",
        libcurand: "9941216fad2d419e6172dbd2ee431d77effe671065c08490782fc286ebb364de 81957052 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.2.106-archive.tar.xz",
        libcusolver: "7169970001e71fbd8ff2678830af9a90edd23d0165f53c829c00a6decfe464f8 122638448 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.4.5.107-archive.tar.xz",
        libcusparse: "ae1f604d6aa753b156e3072519a29938b74b37b727c7bd78fab73add78f83907 213244220 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.1.0.106-archive.tar.xz",
        cuda_cupti: "397594a200619aa748bdd9e1c95bbf01bfddbb00624940c5ed26e43df1bec363 19531632 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.1.105-archive.tar.xz",
        cuda_nvrtc: "bb15706aca6760770f0bfb814517f875ab0cfd479bc6b1d5dd7792c5ded8317b 30298852 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.1.105-archive.tar.xz",
        libnvjitlink: "21ee6206cf9509e1c1c31be918b1971da8eb1e7c5492804ecd6750105c7db6b4 25844852 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.1.105-archive.tar.xz"}}
      12.1.1 windows: {version: "12.1.1", system: windows, files: {
        cuda_cudart: "99b884fc761a4c8592f819a170947db2dff2cd26fafc350bd4dd3c2b4b9aaf19 2388734 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.1.105-archive.zip",
        libcublas: "c55de20432e3a2469de8cb3999b829f74441d00384e058b2dcfa1a65d8c280ef 433280194 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.1.3.1-archive.zip",
        libcufft: "87cd7a4453a873d011210075bfedf76397ca08f29237354277b07076a9e057b3 119758471 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.0.2.54-archive.zip",
        libcurand: "9d899a09c9d227d995b7fd2a4e9f0c16abfe1e0543f41b09ccb05802c9fa107b 55277946 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.2.106-archive.zip",
        libcusolver: "974f0754076678dff903a0f34f50594fa683e54b7ad1ee59b98b86a60a591cdb 120075736 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.4.5.107-archive.zip",
        libcusparse: "882156f87ec1f95938d7b1a35419fbc340e475488dbd45664ef8b8705767c1d2 193245943 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.1.0.106-archive.zip",
        cuda_cupti: "15d09e7226bc1157c57044af8cc6d01b74847954c856942d93a58f9450f43163 13249593 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.1.105-archive.zip",
        cuda_nvrtc: "7fa294726483b10815305fe1c07c9ceb23e048fc43bb459775eb68dee82d1a8f 97082567 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.1.105-archive.zip",
        libnvjitlink: "f89184abc5a1d4a1c12ef202c2524671a3be6d464e0b7d8e9fb67c1a9e714097 86687097 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.1.105-archive.zip"}}
      12.1.1 aarch64: {version: "12.1.1", arch: aarch64, files: {
        cuda_cudart: "4a08376f30c2b3c4274fbd40e546738b59c046beb9766c1d76c5f4d192d2aa2c 975408 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.1.105-archive.tar.xz",
        libcublas: "95d01b8185a3e43dad819c10496df17f36c319f0896a45b1a76407ee31d8df78 484671980 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.1.3.1-archive.tar.xz",
        libcufft: "138ad4dc1d0895a8bf8ed6b32b204dcbda176397a23a044ec76a6785c7452fa4 168136048 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.0.2.54-archive.tar.xz",
        libcurand: "525d997d74b391a3484f9c71e7a6e51a136267b8a2dddbfef1420134f3011827 81945548 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.2.106-archive.tar.xz",
        libcusolver: "06bb7bdc008de189117f258ebc4c190392be3950afbcd78b40603ff165bdef74 121875340 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.4.5.107-archive.tar.xz",
        libcusparse: "1cede312d23dd19225cac1124363835127a08d9641f7e2a330056b7c35190703 212898536 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.1.0.106-archive.tar.xz",
        cuda_cupti: "ead8d9a706b89cd0e4d5243920ccfdf032304187e69f0cc844ec76f7293d4d46 9823408 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.1.105-archive.tar.xz",
        cuda_nvrtc: "0b42518c99cc31bb45ccbecde0de6f8d60f846dd822656eeeb56e78a91a35f0c 27947404 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.1.105-archive.tar.xz",
        libnvjitlink: "0a314ce11a20f097ac844ebe7b8d6ca1cfc00dd1d24624d86b51ad09f41625ed 23712884 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.1.105-archive.tar.xz"}}
      12.1.1 runfile x86_64: {version: "12.1.1", runfile: true, files: {
        cuda: "d74022d41d80105319dfa21beea39b77a5b9919539c0487a05caaf2446d6a70e - cuda/12.1.1/local_installers/cuda_12.1.1_530.30.02_linux.run"}}
      12.1.1 runfile windows: {version: "12.1.1", system: windows, runfile: true, files: {
        cuda: "d8dedafb899c24a52eef47356b353888174b4e6dc569bab8cadc97aef10cae45 - cuda/12.1.1/local_installers/cuda_12.1.1_531.14_windows.exe"}}
      12.1.1 runfile aarch64: {version: "12.1.1", arch: aarch64, runfile: true, files: {
        cuda: "45ea4cd860f0a26d3db8ce032530f2ee0b55abdd587545213d395a73623b4278 - cuda/12.1.1/local_installers/cuda_12.1.1_530.30.02_linux_sbsa.run"}}
      12.1.0 x86_64: {version: "12.1.0", files: {
        cuda_cudart: "1c53db747aaed314a44af3ff155581ad09e4c59cc86c59284c437092f54d8211 984008 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.1.55-archive.tar.xz",
        libcublas: "ab208b528b16f05a76d7dac47311bf8b41e175abcce87e629218d48399b1b8bb 459154876 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.1.0.26-archive.tar.xz",
        libcufft: "8707e214978209ba85bbb33491e7e94f61273e008f5ffbb98e87d708ad8f0025 168605528 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.0.2.4-archive.tar.xz",
        libcurand: "c1af95bac38e4849615b1eb717e0e7b20b79482cebeb8a9e426565492a786647 81956236 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.2.56-archive.tar.xz",
        libcusolver: "3b70e5ae4af33c6410de8ef1951ab440492a8c968c66d4d07b9009d32dff5c1c 82522564 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.4.4.55-archive.tar.xz",
        libcusparse: "466a419b2cd0d543a93245f91d79d20a984073a63c644d2d96d490546eeb0647 204704340 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.0.2.55-archive.tar.xz",
        cuda_cupti: "e7fbcaad27ccc72643bc2c2b48aa42b886f2493cf687477e6b05411b1ef997bd 19166416 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.1.62-archive.tar.xz",
        cuda_nvrtc: "1be7da20ea352261d1bf5df80a3b62b4c6fcdf4702f4292c36f1d42137358ac0 30298648 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.1.55-archive.tar.xz",
        libnvjitlink: "f9b34cc464bd5c96b034c3e33a784063a3b639248b7a401298280b8bf8bce159 25847244 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.1.55-archive.tar.xz"}}
      12.1.0 windows: {version: "12.1.0", system: windows, files: {
        cuda_cudart: "7fcd387cc5682b0c9caacaf64acf6707a576594a9242b2a41aee70a6ea90a3e9 2388594 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.1.55-archive.zip",
        libcublas: "b4266203281047c65528318d80b168272c0be0dc1f220e452b9375f32c1534bc 390181512 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.1.0.26-archive.zip",
        libcufft: "349a61145e973842f246d82fcf45c0d060412bb5b0c41e6f86273b1bb449b9ed 119759256 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.0.2.4-archive.zip",
        libcurand: "e7f8eec9ae8d843270dc1090c232537f921c602838d9bd1a90147d3101788031 55282409 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.2.56-archive.zip",
        libcusolver: "fb91de7436461da653f255602fd5ed21de92aa633fcb5f5c3eb6f772cf640b17 122673653 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.4.4.55-archive.zip",
        libcusparse: "a89c64fdc849559b3855217eaf30c1c941e0bde9d10255b2536cc5813834c863 186093083 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.0.2.55-archive.zip",
        cuda_cupti: "12b909d676d252c43790fd453b1f74787aff8289f3b4e3d7a829d3cc573edd0c 13247542 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.1.62-archive.zip",
        cuda_nvrtc: "ad705b0186f5c43bc8aafb020d8d2fde381d7d6e540b73078ced79029c7d86bb 97078398 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.1.55-archive.zip",
        libnvjitlink: "929c90a99e406c2c3ce5e1236c1d36dcc65bc5eb2d5ef3593404a4ca46a619e7 86687092 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.1.55-archive.zip"}}
      12.1.0 aarch64: {version: "12.1.0", arch: aarch64, files: {
        cuda_cudart: "f5ea90abba86167f7e7e9ac69e733d99eb6e26b0081ffd60d6c2855ef9ca390b 975512 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.1.55-archive.tar.xz",
        libcublas: "490f9d77c4d428e8a3a05719618680ffd6dd5fb4663d2911faa99e3fcff820ae 456809552 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.1.0.26-archive.tar.xz",
        libcufft: "3d6740239c7ef30dd20d8446b431e75642f517563fed970a49423a27e8b8028a 168119044 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.0.2.4-archive.tar.xz",
        libcurand: "c42fd0a1260e1b69010819e4706a8faeda82ae25fe55dba5fad884e668937832 81945492 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.2.56-archive.tar.xz",
        libcusolver: "5ce0e37263b30138dc270adc3807a5d706319a2524d18513994633b2030c4b5f 81697824 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.4.4.55-archive.tar.xz",
        libcusparse: "47e811aa3dedc9c16d845b3ac25c1d3c57c1c6b32ddfd2f7e02345cfe61b81cd 204338536 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.0.2.55-archive.tar.xz",
        cuda_cupti: "d4ae74cf653fc32635528b62995fdf264c9cc5766a750048bae66e11828b2b64 9787212 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.1.62-archive.tar.xz",
        cuda_nvrtc: "c586bbbefe95be8ebb86b5d272b7e745eb1e482e839f6ac503df5e973a3da1f8 27945772 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.1.55-archive.tar.xz",
        libnvjitlink: "bdf3fbd87bd60f3c23ac576e0256226bc9982b7e55829dfa87b706dc4b2549f2 23707148 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.1.55-archive.tar.xz"}}
      12.1.0 runfile x86_64: {version: "12.1.0", runfile: true, files: {
        cuda: "68699036c12d71adb9ad2799dce2ff070270fab4488b90920b9756ab3f52c41c - cuda/12.1.0/local_installers/cuda_12.1.0_530.30.02_linux.run"}}
      12.1.0 runfile windows: {version: "12.1.0", system: windows, runfile: true, files: {
        cuda: "7e4e2725234c92edc1753f1bb603d3ab31fe8481189022402c0c8b9188b38b25 - cuda/12.1.0/local_installers/cuda_12.1.0_531.14_windows.exe"}}
      12.1.0 runfile aarch64: {version: "12.1.0", arch: aarch64, runfile: true, files: {
        cuda: "1d0dd884f5257c12471dc455dc1a4aee8d620191737c0b2e40f016d8adc9d009 - cuda/12.1.0/local_installers/cuda_12.1.0_530.30.02_linux_sbsa.run"}}
      12.0.1 x86_64: {version: "12.0.1", files: {
        cuda_cudart: "af047b03ea261db8413fe61cd9c5d480e784b41f286d1cd31925eddaf8b2e84c 976768 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.0.146-archive.tar.xz",
        libcublas: "67f9d7f639762685a93a8d3a12b8625084749fade6a887323fbb53bf6fefc81b 459134512 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.0.2.224-archive.tar.xz",
        libcufft: "0052bb2dfbb2d5bbe11c986b4c6f20cd2fb2ec006336829c70976ce6b9cb3f88 121897888 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.0.1.95-archive.tar.xz",
        libcurand: "0a890a9dd99c199973d909bd7a4a3614f236810b7b2b713417d1ceeb00cc2c51 81951488 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.1.124-archive.tar.xz",
        libcusolver: "7e457ec82af1819d7ceed3bdc68dd31819a51f9562836e24a7a9baecd71af08f 82229860 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.4.3.1-archive.tar.xz",
        libcusparse: "e6042e6e8c9f075e6f23a172473a384858dd8d0a1e97950763f96eec329e168b 204690448 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.0.1.140-archive.tar.xz",
        cuda_cupti: "ab0cd16702748861a58668e78fe6ed27d69c649f585a616927e7809a4108881b 18991980 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.0.146-archive.tar.xz",
        cuda_nvrtc: "90199c8586a1ee88363358c25e028b1ae301457c5f3e36120a4135b8d941a5d8 30077936 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.0.140-archive.tar.xz",
        libnvjitlink: "6bbfae3c369ad5b7807e9697000cb60ecc84e4a21af9376b9f42ed56f8ce9c7a 25648248 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.0.140-archive.tar.xz"}}
      12.0.1 windows: {version: "12.0.1", system: windows, files: {
        cuda_cudart: "f40f5ab0d3a566f30d865903f76b504a168a58adc11cf16e0c53f1c2cea4a588 2362874 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.0.146-archive.zip",
        libcublas: "d7094c6ac5a9dfa27bfecca7b0afea8293f0828e1bce895c9b87740674bbc75f 390167374 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.0.2.224-archive.zip",
        libcufft: "3e284518643b7788c38c0f67a9a34f6310b4558a9e72d71d1e7d95a80d947038 87874793 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.0.1.95-archive.zip",
        libcurand: "e214f386e7313371e1a70928f0cefe315093ee9ecceb48b784fcb8d8ce92bbb9 55278625 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.1.124-archive.zip",
        libcusolver: "f4fd50ca109b8633409c26806dac80f2cb0cf9e8d715158c1addee1403ce9792 122536913 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.4.3.1-archive.zip",
        libcusparse: "0721ffa90bcf2d25b46245f76b30a8d948a3a05bca8f63ca0a4380d76ab37233 186154754 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.0.1.140-archive.zip",
        cuda_cupti: "cc888b32d5e2d6dfbdab00c5ac99bbb35f45cbee6a9e79f679013a550811a322 13237455 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.0.146-archive.zip",
        cuda_nvrtc: "cd8e8c5be748ad2675040ebcf8435c6431ef6dc08e3313e537d67cc31f370c3d 96584114 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.0.140-archive.zip",
        libnvjitlink: "88c4d3ca3fe2275b4ef0212034a67748465af2e9e193560c63c4c251f618caf9 86246489 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.0.140-archive.zip"}}
      12.0.1 aarch64: {version: "12.0.1", arch: aarch64, files: {
        cuda_cudart: "33b14bd774b0bec908d4758bfb30fcf2020cd0c93ad899376f438113de3df519 969116 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.0.146-archive.tar.xz",
        libcublas: "024561f702d72795f69a8c2a481da8961c85b954c43a3cb9ad66dd6f01ffbf65 456807572 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.0.2.224-archive.tar.xz",
        libcufft: "2df31984726527989418ffbec944f2c0fcc59707d5c84dd53c04a35c5b93dc95 121291816 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.0.1.95-archive.tar.xz",
        libcurand: "d73bfb1fee2cef2d5e72a71777ebe7a21a3002db95fb1f367c573189c3dd0253 81937240 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.1.124-archive.tar.xz",
        libcusolver: "f707901e02374dd1bbfa5ac8901da799cca5fdc18c088cd4d8a8d7ba1b91e02e 81414176 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.4.3.1-archive.tar.xz",
        libcusparse: "f0df2c3d36b4529d84f8d447c7640a988f4c52db965b4582abfc282c90173937 204323552 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.0.1.140-archive.tar.xz",
        cuda_cupti: "df39906fe2320a4b7901b5afe6bc39c43c0cd83871bcd153005166bca3036fba 9725744 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.0.146-archive.tar.xz",
        cuda_nvrtc: "a6af3286a30ffa69ec667886c0e0aa44df23cd32dd77807c39ff8cab1ecc3492 27628256 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.0.140-archive.tar.xz",
        libnvjitlink: "7b45ef9787670e2676257e769deb60c12467a4751806ed4da49ff6c3826e8939 23449160 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.0.140-archive.tar.xz"}}
      12.0.1 runfile x86_64: {version: "12.0.1", runfile: true, files: {
        cuda: "1b205a06272f1463f477276fdab903f3f666917c068e520738001e69c7a1875b - cuda/12.0.1/local_installers/cuda_12.0.1_525.85.12_linux.run"}}
      12.0.1 runfile windows: {version: "12.0.1", system: windows, runfile: true, files: {
        cuda: "c4cf6ccd83bc4d75017525d01ca2f78d39ad427e465dc0e3b82948ea5bbeb034 - cuda/12.0.1/local_installers/cuda_12.0.1_528.33_windows.exe"}}
      12.0.1 runfile aarch64: {version: "12.0.1", arch: aarch64, runfile: true, files: {
        cuda: "835270a8db419b9dbaefc1bab8fe5caf6f2caf381975c4b0d35cc0718c26074a - cuda/12.0.1/local_installers/cuda_12.0.1_525.85.12_linux_sbsa.run"}}
      12.0.0 x86_64: {version: "12.0.0", files: {
        cuda_cudart: "c0e16e9593a69afe4997ae96a8b024e751ebce0254523fd969b08bb028582d23 977884 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-12.0.107-archive.tar.xz",
        libcublas: "38272cc9184b4a57a6250fc2cd914ffc827f9f8cd5a3e1356bc3c31f843caf8f 448944412 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-12.0.1.189-archive.tar.xz",
        libcufft: "4650f79fcf377af410afedb56445f1332e8f213ec3c94d660f9a91328c3ecb4a 121895016 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-11.0.0.21-archive.tar.xz",
        libcurand: "7c25712016fdde96011c3370673d9007eddd7231261a9b47f36b213ceb964191 81944120 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.1.50-archive.tar.xz",
        libcusolver: "c9460db500d0c7d14debb2c8e0d88fc26a39197363f1b000ccf760866f636f12 83059560 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.4.2.57-archive.tar.xz",
        libcusparse: "66bd1962f4905b6fc49446d5b2570bcd6171a96833b93f44ad4fc5650f47a496 186834824 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-12.0.0.76-archive.tar.xz",
        cuda_cupti: "3c93a6a8c5eab3a56c1a0a514c0ac7d374807c70a9551155f089588b6c5e1d10 18932212 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-12.0.90-archive.tar.xz",
        cuda_nvrtc: "0a4ebc9a1516a5e00f14c69365ba782dcfab545d2abb15740569970f89855bff 30070440 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-12.0.76-archive.tar.xz",
        libnvjitlink: "92a70db1ee90f1816a40d4d2019e0a59c43eebb9f3eb1208abedcc00a13e48be 25644284 cuda/redist/libnvjitlink/linux-x86_64/libnvjitlink-linux-x86_64-12.0.76-archive.tar.xz"}}
      12.0.0 windows: {version: "12.0.0", system: windows, files: {
        cuda_cudart: "1cd8516feee068c6d718453e76b0dfcbee27844a35d4f3aa608a3d316190309c 2267147 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-12.0.107-archive.zip",
        libcublas: "88f29bec81880844da2eee13f1cdc51e1ccd8b4c60af6df633577810b30f80d0 375183725 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-12.0.1.189-archive.zip",
        libcufft: "a33f577d48ef432d5cfa8d0ebfa789cc5261af5dd84fd9c608235edc3f769e43 87877603 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-11.0.0.21-archive.zip",
        libcurand: "5fb95fbbd1c652e1e2a8c12c41d225117cab3f718c739f0d49d580c11b4a44f1 55271970 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.1.50-archive.zip",
        libcusolver: "c09836df1f43a3496f2b61ad8827af662ace298508869564a40c30d909ba550f 122669822 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.4.2.57-archive.zip",
        libcusparse: "a475bc85cfc204aff825e3e5d97d7c1993d3f2cfec22a87e76b8d596fc496a02 151652787 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-12.0.0.76-archive.zip",
        cuda_cupti: "b65a34a3715e3ef2b835bdd36c43b21c20800325be1eda1e84ad4d80ee837c92 13242979 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-12.0.90-archive.zip",
        cuda_nvrtc: "2e97727ea5c943d0757e564fe87818a5c8c3d27bc78d60a7aaab8874e3ec5960 96571437 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-12.0.76-archive.zip",
        libnvjitlink: "cae74b6790174b283d892bb20e1ff91bff13c8a2a8486de4f417e09675469372 86232010 cuda/redist/libnvjitlink/windows-x86_64/libnvjitlink-windows-x86_64-12.0.76-archive.zip"}}
      12.0.0 aarch64: {version: "12.0.0", arch: aarch64, files: {
        cuda_cudart: "5de248c6c203f6c91ce34256bbfc028bc87c1b0c552f9f51edb65e60ad665f63 969628 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-12.0.107-archive.tar.xz",
        libcublas: "96b68f6821684f39f338862639ce74a74c75830bf44dcd17ef372a1cb8c2304d 446508656 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-12.0.1.189-archive.tar.xz",
        libcufft: "91aa1ba5e68ca65778222c9a427a9214c4550d2f45e978e51779a207bafc17a3 121276340 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-11.0.0.21-archive.tar.xz",
        libcurand: "c7ae331dd6c9936a4e9746abdc222514bbda47a1e495e396b8244b918de377e2 81931640 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.1.50-archive.tar.xz",
        libcusolver: "0ca46b73520657f96f921711c05af7053bd398328d510aecddfff2521c000e91 82258964 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.4.2.57-archive.tar.xz",
        libcusparse: "ee3a2ff7becc449aeda6b2cec11ad7f0606cef4b54eb6511d5f0c1166c79cc80 186428912 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-12.0.0.76-archive.tar.xz",
        cuda_cupti: "33b3b06cf9838fa3289c7e40f143a8f58b941ccad93f9d0640a29bb83aa2152e 9825196 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-12.0.90-archive.tar.xz",
        cuda_nvrtc: "40d88b96fd41b28f2c5a14fa14a2c16559b0abb77689d1f85525789b23e21cad 27613176 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-12.0.76-archive.tar.xz",
        libnvjitlink: "9f18090f6587e95be0ee424f07358eeb0e15c5ab3f8636870f68dd84a92ed2e6 23443868 cuda/redist/libnvjitlink/linux-sbsa/libnvjitlink-linux-sbsa-12.0.76-archive.tar.xz"}}
      12.0.0 runfile x86_64: {version: "12.0.0", runfile: true, files: {
        cuda: "905e9b9516900839fb76064719db752439f38b8cb730b49335d8bd53ddfad392 - cuda/12.0.0/local_installers/cuda_12.0.0_525.60.13_linux.run"}}
      12.0.0 runfile windows: {version: "12.0.0", system: windows, runfile: true, files: {
        cuda: "16d018a96f88b19a491787370c9c125494c4ecfbd863e09403363b3379fc323c - cuda/12.0.0/local_installers/cuda_12.0.0_527.41_windows.exe"}}
      12.0.0 runfile aarch64: {version: "12.0.0", arch: aarch64, runfile: true, files: {
        cuda: "cd13e9c65d4c8f895a968706f46064d536be09f9706bce081cc864b7e4fa4544 - cuda/12.0.0/local_installers/cuda_12.0.0_525.60.13_linux_sbsa.run"}}
      11.8.0 x86_64: {version: "11.8.0", files: {
        cuda_cudart: "56129e0c42df03ecb50a7bb23fc3285fa39af1a818f8826b183cf793529098bb 913876 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-11.8.89-archive.tar.xz",
        libcublas: "045e6455c9f8789b1c7ced19957c7904d23c221f4d1d75bb574a2c856aebae98 500681532 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-11.11.3.6-archive.tar.xz",
        libcufft: "eadca0b30a4a2c1f741fde88d6dd611604e488fdb51c676861eabc08d2c4612f 274730492 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-10.9.0.58-archive.tar.xz",
        libcurand: "9d30be251c1a0463b52203f6514dac5062844c606d13e234d1386e80c83db279 83523868 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.3.0.86-archive.tar.xz",
        libcusolver: "ed136d960d28001fef1fe896aab56ea3e6a886970ab732274c9306e1bec88c96 85082320 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.4.1.48-archive.tar.xz",
        libcusparse: "9250fe539d4bd6a378581dc0b528e8cfc418b57f28545bf39d70cae762075df7 227085840 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-11.7.5.86-archive.tar.xz",
        cuda_cupti: "b2ebc5672aa7b896b5986200d132933c37e72df6b0bf5ac25c9cb18c2c03057f 18049564 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-11.8.87-archive.tar.xz",
        cuda_nvrtc: "4bde6bdd6550110b91a5b8e442579c26ddf3a4bc9d380bed03daee8bf70a5286 29507552 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-11.8.89-archive.tar.xz"}}
      11.8.0 windows: {version: "11.8.0", system: windows, files: {
        cuda_cudart: "988cc9e7d3785d4b1975521f312c57c6814cbf15e73a2b7941d961835f2a945e 2987306 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-11.8.89-archive.zip",
        libcublas: "67b0934a6359e4ee26fff823c356021589d392c4fd49ca12624f570edc08e2b9 420850025 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-11.11.3.6-archive.zip",
        libcufft: "a4071a85e3983bf42ea7a2e9bebe3b0b3c9ac258668580adc32ee1c385f7556f 168982770 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-10.9.0.58-archive.zip",
        libcurand: "aaccf56d68a63378edc05109c233ed47e185237c8d334f9df136923440a9a6b7 56863367 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.3.0.86-archive.zip",
        libcusolver: "965298e47640b643827cd6fe4ca5cab3c5a97b4bedc5357e9b6551298d1f9c2c 120198030 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.4.1.48-archive.zip",
        libcusparse: "b51a46f4f6bb9476ffe433a1dedad2c94a546c8a92e70dfed63207b64ff57e50 201218990 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-11.7.5.86-archive.zip",
        cuda_cupti: "a243ffc6b5cfd9ba469bc3dd02208186c4f1956e91d54e9bca295757edd9dafa 13045751 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-11.8.87-archive.zip",
        cuda_nvrtc: "e5d571247e71e0b0922a929516175844efa9e7ac424ed3c1b764bffb4899d3c9 95854990 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-11.8.89-archive.zip"}}
      11.8.0 aarch64: {version: "11.8.0", arch: aarch64, files: {
        cuda_cudart: "88f496a2f96f5bb2a9cb351e6704dfe6a45e713e571c958a3924b2a02e7adea0 855196 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-11.8.89-archive.tar.xz",
        libcublas: "38fe90cbbc7da3dbdcd8c29e0fcd60f69baf580d9b3f71a4ee102e3c7fc30b3d 377934916 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-11.11.3.6-archive.tar.xz",
        libcufft: "e2bec93081e31ee2f0234d2fa93c2b501de29d2143fae287fe729c3318811e56 212419228 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-10.9.0.58-archive.tar.xz",
        libcurand: "3df3571103b056ab354e616f1c0737b1b2a25a7875b98b1b9bf32dee94449699 83497320 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.3.0.86-archive.tar.xz",
        libcusolver: "554a404bc39eb8369b5ad90cc7bb45fdb33dae509bd9a34cb0cbeff831d8569a 84284636 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.4.1.48-archive.tar.xz",
        libcusparse: "191ae1f26b15955b743f6c4978c8562b973b16671a9f684368d501919f906ce5 226831828 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-11.7.5.86-archive.tar.xz",
        cuda_cupti: "d53c7e5da57d1e9df1f5bb3009e4964fbbcc8382906f64153ba4fab2ddeae607 9307904 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-11.8.87-archive.tar.xz",
        cuda_nvrtc: "d81246bc36adb4664a816ebebd2a572b92a74b3a36a830454fc91a13bdad7d18 27381644 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-11.8.89-archive.tar.xz"}}
      11.8.0 runfile x86_64: {version: "11.8.0", runfile: true, files: {
        cuda: "9223c4af3aebe4a7bbed9abd9b163b03a1b34b855fbc2b4a0d1b706ac09a5a16 - cuda/11.8.0/local_installers/cuda_11.8.0_520.61.05_linux.run"}}
      11.8.0 runfile windows: {version: "11.8.0", system: windows, runfile: true, files: {
        cuda: "b70f38f27321c0a53993438a91970a2e3c426f46da4c42eceff1eeea031a6555 - cuda/11.8.0/local_installers/cuda_11.8.0_522.06_windows.exe"}}
      11.8.0 runfile aarch64: {version: "11.8.0", arch: aarch64, runfile: true, files: {
        cuda: "e6e9a8d31163c9776b5e313fd7590877c5684e1ecddee741154f95704d4ed27c - cuda/11.8.0/local_installers/cuda_11.8.0_520.61.05_linux_sbsa.run"}}
      11.7.1 x86_64: {version: "11.7.1", files: {
        cuda_cudart: "7892409299c6865d0652373cb385add31b0faa2e5421a931ae9fbc103e1472ad 854756 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-11.7.99-archive.tar.xz",
        libcublas: "15c117c74bc1401dbc87cc8a9f510155818786c030fc3396f4af6bc425aef6f3 417046836 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-11.10.3.66-archive.tar.xz",
        libcufft: "4f1ed4817de6be53474a27c47097eb618a33b5a3e0ad08f5f68abc8b7312aa28 213585020 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-10.7.2.91-archive.tar.xz",
        libcurand: "283323c93050b3904d58417a6dd4055c156407c2df0c064ae81592e532b69a31 82110404 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.2.10.91-archive.tar.xz",
        libcusolver: "9f56bfdfeccd63f4cde99bc4a573d5ab45e2339cf6a1b2a0fc7ff83ff9775b3d 75670492 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.4.0.1-archive.tar.xz",
        libcusparse: "16841f9d4350ca21b6b362d4265983a58e675d64a14f168687b1b68995bec32e 203663528 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-11.7.4.91-archive.tar.xz",
        cuda_cupti: "7193f5d9b23e91b5cc34df57f7500f891b8461c1ace2d2489beed38da6d22f23 16923928 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-11.7.101-archive.tar.xz",
        cuda_nvrtc: "cd6ed198ef77898bb3025145570d981cc7a0d2bda792e9a70822fcd274b18248 28033228 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-11.7.99-archive.tar.xz"}}
      11.7.1 windows: {version: "11.7.1", system: windows, files: {
        cuda_cudart: "1eb967fe01843dbe4b41a43352df193018077dd28b06eb2fd5af897b03f92d5c 2884857 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-11.7.99-archive.zip",
        libcublas: "f6d80b92b0c4ae077d71ee83aaa5057c4e6419b80e25ef22ff03a80aad700fe0 307337197 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-11.10.3.66-archive.zip",
        libcufft: "88643d092d3d8ef30d2b5ca3757ea87577eaefc1268f350507a3b132abeb7f24 287120070 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-10.7.2.91-archive.zip",
        libcurand: "90e043d540765f410fa8d3d569e95b8eac15940037cd1159335f99d4caab484f 53656549 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.2.10.91-archive.zip",
        libcusolver: "bfce43d0437ae10a7250c9f173e04e048fc46f9e5c9ed2c2bd4db4e661c77ba1 95990827 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.4.0.1-archive.zip",
        libcusparse: "2827643399b92b87af858bf4b004b4a664bc7e838a18e2143258b93c019487b0 170688099 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-11.7.4.91-archive.zip",
        cuda_cupti: "9d2d98b73cf70165a0c7652b5c764da2816209f519a8c73cdf01733a83502170 11548637 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-11.7.101-archive.zip",
        cuda_nvrtc: "d4b5027eee2e20155ba317b6b62f8fc36b2baa0c23b5c7031d93fa7d5b260fd1 93547997 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-11.7.99-archive.zip"}}
      11.7.1 aarch64: {version: "11.7.1", arch: aarch64, files: {
        cuda_cudart: "b7c90ae963e67825b9b518062902d4b80a55a3f3ada6f5bb3a7c19b8e93df024 798380 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-11.7.99-archive.tar.xz",
        libcublas: "3d64f899d4e88bd85ff410aa8fda0fe3c14d0e3acadba9ef550924ac8f34b52d 417698300 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-11.10.3.66-archive.tar.xz",
        libcufft: "c6147c67db716824d8b7ff61306ccbf1897e3d5e1399d37e6c5ede0334db4ce9 212515324 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-10.7.2.91-archive.tar.xz",
        libcurand: "ce68130a726152a7f68a0cec85773e4074a2f2049e16ca41e462fde12affda94 82105144 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.2.10.91-archive.tar.xz",
        libcusolver: "eb9c08d184226c616a4ff041cec178b29480f8afe034f7537c0d07b6afe84588 74862860 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.4.0.1-archive.tar.xz",
        libcusparse: "b7f1ba9c18f87db594847b318fa73b5c76945777b5c03a507434bfa6aba2f2a2 203358196 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-11.7.4.91-archive.tar.xz",
        cuda_cupti: "42c2f7b9734a18dec5f63b954e3bc1ff45f4283b1707d88e7eb298d40c2a7390 8506536 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-11.7.101-archive.tar.xz",
        cuda_nvrtc: "32a94a6993edc24aadeebdae7c4e8fad04a9c7214bd1f505aec16256305feb4e 26042768 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-11.7.99-archive.tar.xz"}}
      11.7.1 runfile x86_64: {version: "11.7.1", runfile: true, files: {
        cuda: "52286a29706549b7d0feeb0e7e3eca1b15287c436a69fa880ad385b1be3e04db - cuda/11.7.1/local_installers/cuda_11.7.1_515.65.01_linux.run"}}
      11.7.1 runfile windows: {version: "11.7.1", system: windows, runfile: true, files: {
        cuda: "22d6899b2d8851e7db54bdea201b280c544d0c1867da0128a659e2a223bc36c2 - cuda/11.7.1/local_installers/cuda_11.7.1_516.94_windows.exe"}}
      11.7.1 runfile aarch64: {version: "11.7.1", arch: aarch64, runfile: true, files: {
        cuda: "1607b98c30cb8efa52b9c8f564ec92d26ee1922cb677740aafacce313e544ecd - cuda/11.7.1/local_installers/cuda_11.7.1_515.65.01_linux_sbsa.run"}}
      11.7.0 x86_64: {version: "11.7.0", files: {
        cuda_cudart: "1c079add60a107f6dd9e72a0cc9cde03eb9d833506f355c22b9177c47a977552 854744 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-11.7.60-archive.tar.xz",
        libcublas: "27f5975b0b373f5fc96ac2f4ec9f28de3eb07f674acc0b0a5262dd2c76ddc5ff 432986132 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-11.10.1.25-archive.tar.xz",
        libcufft: "70c4c2abb9d77210a5d2313abfdddf1857d654d1cf925946a645793bc14714c5 213404700 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-10.7.2.50-archive.tar.xz",
        libcurand: "a05411f1775d5783800b71f6b43fae660e3baf900ae07efb853e615116ee479b 82110640 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.2.10.50-archive.tar.xz",
        libcusolver: "7ed168c7fda04a4a640f6225cb76d5251a39e3d35db7630d3646cec58de724f8 80742472 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.3.5.50-archive.tar.xz",
        libcusparse: "c56ddd2d4deebb02bf1e082905f13cac7c685bfa415f1c489dd5fe382cf1f5de 199048536 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-11.7.3.50-archive.tar.xz",
        cuda_cupti: "441f7da2608d1965f0e3e2e03aeea86b0a3454cbea8e7af8112529c9acef3853 16577596 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-11.7.50-archive.tar.xz",
        cuda_nvrtc: "a0891b98d5d38f6ae64833c483ccf51417e25b54f0242a5872fabc7c96300f3a 28103056 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-11.7.50-archive.tar.xz"}}
      11.7.0 windows: {version: "11.7.0", system: windows, files: {
        cuda_cudart: "e1c72413c42e9bda52d1868bb67136d66d03b394b9accdfd9224080bb5a9663e 2884824 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-11.7.60-archive.zip",
        libcublas: "d1b47527b0fc33f1b185af38590a1d5d7d04c0c71c74c19a488547f9c0a62e7c 311249638 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-11.10.1.25-archive.zip",
        libcufft: "931f380e666dd8dc44b72fb79224c27c720d37310312e9e421e71f16a5e312e1 287120306 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-10.7.2.50-archive.zip",
        libcurand: "c96a539a76e6062222e66abde64ca19ff6d89729af81a0efc157ba50277edfa9 53656547 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.2.10.50-archive.zip",
        libcusolver: "918a8ed855ef683fa2b4f38e50e8275246b48c266e1066fdcf2bf6db16c9fc6a 111712983 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.3.5.50-archive.zip",
        libcusparse: "e7044f4cbce8712f407d041f2116cf61a8831e21d96f28c4c9ca8512847afc28 167174067 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-11.7.3.50-archive.zip",
        cuda_cupti: "42a04b9ef71e4d95bc235a68dd4a75d1501a44e9964371435994f7a7c59cd489 11546349 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-11.7.50-archive.zip",
        cuda_nvrtc: "252ae0cd65b1b73208454966f91239d0e8f11232de966c41d8cf3009fe402415 93548358 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-11.7.50-archive.zip"}}
      11.7.0 aarch64: {version: "11.7.0", arch: aarch64, files: {
        cuda_cudart: "bdfdb8467a0d1a5c6aeb696ec0c203d1da732093b5e5ee0a79b03ef53f5ab622 798208 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-11.7.60-archive.tar.xz",
        libcublas: "76c50490afd19dc5fdab31281380e0d1a7217dfebecb31477e78e452cac4e0a6 422563144 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-11.10.1.25-archive.tar.xz",
        libcufft: "9aaeae3c1a53ee4cc17c05557f2e30b65581d5d590130d5e205193beceed345d 212335968 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-10.7.2.50-archive.tar.xz",
        libcurand: "78577951e086501bb9222a55a07bd271dceae5fecdce17625bc453db549e96eb 82100856 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.2.10.50-archive.tar.xz",
        libcusolver: "4832fd6dca50b2b05d07f086eaa44f953e9b1cd0f00b083f780e0ee1c17461db 79972404 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.3.5.50-archive.tar.xz",
        libcusparse: "e2f8a0339739c3d7aa163d98452dcf3e6b71b164d7ff5b999dd35af31d950bc4 198793236 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-11.7.3.50-archive.tar.xz",
        cuda_cupti: "4615695d9240a423926238640c69d4b39044acc44d3d513bc08c51f16bea371e 8436580 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-11.7.50-archive.tar.xz",
        cuda_nvrtc: "5d4788a5b3c06d88179824976c8e5e7c76683dfe3bd1e5634ac2037de62b385f 26084572 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-11.7.50-archive.tar.xz"}}
      11.7.0 runfile x86_64: {version: "11.7.0", runfile: true, files: {
        cuda: "087fdfcbba1f79543b1f78e43a8dfdac5f6db242d042dde820e16dc185892f26 - cuda/11.7.0/local_installers/cuda_11.7.0_515.43.04_linux.run"}}
      11.7.0 runfile windows: {version: "11.7.0", system: windows, runfile: true, files: {
        cuda: "ec0f554ead2cee1fb51d8bf98c7d13c5df91df62d4654e4ea626fb4278c4a4b6 - cuda/11.7.0/local_installers/cuda_11.7.0_516.01_windows.exe"}}
      11.7.0 runfile aarch64: {version: "11.7.0", arch: aarch64, runfile: true, files: {
        cuda: "e777839a618ca9a3d5ad42ded43a1b6392af2321a7327635a4afcc986876a21b - cuda/11.7.0/local_installers/cuda_11.7.0_515.43.04_linux_sbsa.run"}}
      11.6.2 x86_64: {version: "11.6.2", files: {
        cuda_cudart: "734a77b3a26a9d08489d43afb74bad230c7c4a0ed2d17a6317a47cf363dca521 841896 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-11.6.55-archive.tar.xz",
        libcublas: "ea2395ea76a811498863774491721d5c4b491fd1498221ef7cb1ae514e6518cb 434133064 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-11.9.2.110-archive.tar.xz",
        libcufft: "95397578c2d18d5df17dafa42cf34d47821953c6d5c9bdba45c7b673ba07276a 214961728 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-10.7.2.124-archive.tar.xz",
        libcurand: "87b1d70ec749db31cabb79ae5034b05883666e1848aa3feca643ea4a68dea47e 82095344 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.2.9.124-archive.tar.xz",
        libcusolver: "adbd0af1f84aea29859c217e028c1a74a5b3a90acce7d679790efd73aff28462 77918104 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.3.4.124-archive.tar.xz",
        libcusparse: "744affcbe5ecc8ca9438f20cf93e43a1648d682f6badfa4494f76ae26a350edc 218747728 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-11.7.2.124-archive.tar.xz",
        cuda_cupti: "e56a68900e08dc1165cc8efabba1073087ebd5d8742cd16ef463cb3638b5d1a8 16027484 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-11.6.124-archive.tar.xz",
        cuda_nvrtc: "9086e9f0ac56337d8e80d3cd1d78f79633f8725cdd0bb5a9864311a2ba95c1e0 27889392 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-11.6.124-archive.tar.xz"}}
      11.6.2 windows: {version: "11.6.2", system: windows, files: {
        cuda_cudart: "d73be9aa0d66b282e94c75032763249a753efb9d63de891ae9a1c4a62ed1aca1 2938345 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-11.6.55-archive.zip",
        libcublas: "13f5119c43128ccda66ab092bad4435313cf06cb892247e38cb2ec1d8bc96c90 324277131 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-11.9.2.110-archive.zip",
        libcufft: "d7a613f9bb647695947cdd0514abed09fb82c0934461cedab629f6471f4adaf7 287132168 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-10.7.2.124-archive.zip",
        libcurand: "6bbb3c33f76813a96b1cec51d723d0d53704f3b7fedaf6c29f4c84f1bcb73a4e 53645700 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.2.9.124-archive.zip",
        libcusolver: "80d602eef188a19779b0beabb6f3fd9f8eb52ce8c8c61d31a792351d85053996 110462365 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.3.4.124-archive.zip",
        libcusparse: "4c33673bb1de12005b26fbf5139b6b9e25fbf4490839205036e060af27c1f789 180394097 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-11.7.2.124-archive.zip",
        cuda_cupti: "ff7d4d4d7a83b2fe1bb3b964a44fdc29261470b239fc9c113e91e6b1bf1e9707 11384612 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-11.6.124-archive.zip",
        cuda_nvrtc: "ea5d8de24af80840bcf7d8f91ab1385366ca736485c52910fe269f845711b28f 92877744 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-11.6.124-archive.zip"}}
      11.6.2 aarch64: {version: "11.6.2", arch: aarch64, files: {
        cuda_cudart: "ae0ba7295280c4b2f2a217bc79cc604a3beb20484011dd2db604507f31fde0a7 785420 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-11.6.55-archive.tar.xz",
        libcublas: "8201009b6df0924d599731bcf309190b8e8e3c1eebff0226f12107ca3f5f86dd 434332668 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-11.9.2.110-archive.tar.xz",
        libcufft: "b132fc468d46a90baac45f8f0484675cc4552120d5912c9c7612d7346c7db9bf 214000212 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-10.7.2.124-archive.tar.xz",
        libcurand: "c084db363510f6a2f628401494372edc1a841b0fabf95d80e86b852b27a299f5 82081332 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.2.9.124-archive.tar.xz",
        libcusolver: "bb0dcef4d8c4e076a724d1a0a7258bffb6e9a9c49357716ed70466b3403eb4e3 77371768 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.3.4.124-archive.tar.xz",
        libcusparse: "4962d79be52338c911fb5612bb2f7562aa41bda0ec474fc096524bf9dd762922 218441052 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-11.7.2.124-archive.tar.xz",
        cuda_cupti: "8e45eac6e94938de807c44d2f846a0e8996a065b0817c2119948193fec279ca6 8370644 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-11.6.124-archive.tar.xz",
        cuda_nvrtc: "140d6587924f95fa6a9fbd7ad9a2d57b276ae71f1738b2b6bebfd0a8317b7e6d 25908284 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-11.6.124-archive.tar.xz"}}
      11.6.2 runfile x86_64: {version: "11.6.2", runfile: true, files: {
        cuda: "99b7a73dcc52a52cef4c1fceb4a60c3015ac9b6404082c1677d9efdaba1d4593 - cuda/11.6.2/local_installers/cuda_11.6.2_510.47.03_linux.run"}}
      11.6.2 runfile windows: {version: "11.6.2", system: windows, runfile: true, files: {
        cuda: "07209206d11cd5a2ad9227fe0be0f145113416db619fbddee1e76d2a388a56e9 - cuda/11.6.2/local_installers/cuda_11.6.2_511.65_windows.exe"}}
      11.6.2 runfile aarch64: {version: "11.6.2", arch: aarch64, runfile: true, files: {
        cuda: "b20c014c6bba36b13c50da167ad42e9bd1cea24f3b6297b495ea129c0889f36e - cuda/11.6.2/local_installers/cuda_11.6.2_510.47.03_linux_sbsa.run"}}
      11.6.1 x86_64: {version: "11.6.1", files: {
        cuda_cudart: "734a77b3a26a9d08489d43afb74bad230c7c4a0ed2d17a6317a47cf363dca521 841896 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-11.6.55-archive.tar.xz",
        libcublas: "ba4eb4a78f483936f3e0eb19f0bc4057bfd9d7954c488ca7ef7679d9956ccfdc 427084584 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-11.8.1.74-archive.tar.xz",
        libcufft: "97a60090dec9360f99995779cf1322d0476a05a5494241dfecd6df80234fcf95 214328756 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-10.7.1.112-archive.tar.xz",
        libcurand: "5aa5d7d7d79dd40591fdd84721f14bf0f331f6962258e11935c3cd69d7807e02 82089092 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.2.9.55-archive.tar.xz",
        libcusolver: "00b7683ecd932be6892536ad71b7f39aecf8fc4785aca79b5bdbe8841d4ffc20 76170668 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.3.3.112-archive.tar.xz",
        libcusparse: "0703c4f81de6a735cd9abe9ef2bed0b1e96a0b37901627bd4b93b6f544d011da 218744440 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-11.7.2.112-archive.tar.xz",
        cuda_cupti: "213ee96b15650b0594caf7b02c47ac837ca972e0ff11e8f544aac4d632a359d4 16001488 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-11.6.112-archive.tar.xz",
        cuda_nvrtc: "7ad055e0f1055f6a848c2bb6ad5b5f55629e078064bb2e4c37b8eaa3658a3aba 89942828 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-11.6.112-archive.tar.xz"}}
      11.6.1 windows: {version: "11.6.1", system: windows, files: {
        cuda_cudart: "d73be9aa0d66b282e94c75032763249a753efb9d63de891ae9a1c4a62ed1aca1 2938345 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-11.6.55-archive.zip",
        libcublas: "d0a110abef0c2d302d90b141772cb39ef1a94c4d9a7215b0c4b6bd869fdae644 317404862 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-11.8.1.74-archive.zip",
        libcufft: "3328741dbeeb095245330422c67b12f073420ba808b4065e3431564e3f3faa1c 287132797 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-10.7.1.112-archive.zip",
        libcurand: "55a50697d8b75dec23359063433342bfa24ac75d1dc009710ab5bee09410d9da 53644157 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.2.9.55-archive.zip",
        libcusolver: "a0fdfc5c86a5737a4d9d983dfaf28628a1dec60d9abf459418213228463200b9 110461972 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.3.3.112-archive.zip",
        libcusparse: "f1744faf1f1d2dacf02ffeab21d668498c11b77cfe8188440d92da99240283f1 180395623 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-11.7.2.112-archive.zip",
        cuda_cupti: "b1dc9a1ccf4c464b8efd9cc1e3217bfb956800dd56836c3ec546084f72d528de 11384712 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-11.6.112-archive.zip",
        cuda_nvrtc: "e2e1d93ba493e60ec708d7b1bb73f3255b54c1e0ed7f5be0ed8a7d4a961f7587 92873170 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-11.6.112-archive.zip"}}
      11.6.1 aarch64: {version: "11.6.1", arch: aarch64, files: {
        cuda_cudart: "ae0ba7295280c4b2f2a217bc79cc604a3beb20484011dd2db604507f31fde0a7 785420 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-11.6.55-archive.tar.xz",
        libcublas: "db2ca0ddeff7a42c7435899fcbb17b6161e72384d5ea2416cdee781d2fdfc370 426500816 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-11.8.1.74-archive.tar.xz",
        libcufft: "bcb8eecb6f45eeaa65de658e8eac538dd4218bf646ee49e863852ba21d9f0459 213121668 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-10.7.1.112-archive.tar.xz",
        libcurand: "6a71dcdb033fe0d7945263315e6bc7b2b3fa04a93ffee384a0a5df793cce8d9c 82079116 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.2.9.55-archive.tar.xz",
        libcusolver: "595645daf7c20f531833b94764978ad40aefe1639de4f8df79b240bcc3a7951e 75639104 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.3.3.112-archive.tar.xz",
        libcusparse: "4e5bb266c827f49df9ff582b58085e24399db415cfa4bb79a9f313d6d6eb1770 218434592 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-11.7.2.112-archive.tar.xz",
        cuda_cupti: "8389b0a2e4f394a209ba0f16634e2c69e8247c572a265b4a48cac5e046087836 8368224 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-11.6.112-archive.tar.xz",
        cuda_nvrtc: "c230b4b7fb556acd13d836e7963f89dd46c85a512ed2d89e86347fa20ab7da71 70342588 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-11.6.112-archive.tar.xz"}}
      11.6.1 runfile x86_64: {version: "11.6.1", runfile: true, files: {
        cuda: "ab219afce00b74200113269866fbff75ead037bcfc23551a8338c2684c984d7e - cuda/11.6.1/local_installers/cuda_11.6.1_510.47.03_linux.run"}}
      11.6.1 runfile aarch64: {version: "11.6.1", arch: aarch64, runfile: true, files: {
        cuda: "80586b003d58030004d465f5331dc69ee26c95a29516fb2488ff10f034139cb2 - cuda/11.6.1/local_installers/cuda_11.6.1_510.47.03_linux_sbsa.run"}}
      11.6.0 x86_64: {version: "11.6.0", files: {
        cuda_cudart: "734a77b3a26a9d08489d43afb74bad230c7c4a0ed2d17a6317a47cf363dca521 841896 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-11.6.55-archive.tar.xz",
        libcublas: "ba4eb4a78f483936f3e0eb19f0bc4057bfd9d7954c488ca7ef7679d9956ccfdc 427084584 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-11.8.1.74-archive.tar.xz",
        libcufft: "c61f98a975a82cae1a6da4ffc5f326408946ccde720cf4bef13880ecc8b9c969 213852232 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-10.7.0.55-archive.tar.xz",
        libcurand: "5aa5d7d7d79dd40591fdd84721f14bf0f331f6962258e11935c3cd69d7807e02 82089092 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.2.9.55-archive.tar.xz",
        libcusolver: "b35c8dbee9eb7de1718d14dd37b38d5a8936ac46c6b2c263e7f47bc6490671f2 76356436 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.3.2.55-archive.tar.xz",
        libcusparse: "e8f8725495608301ab6538360aab84540c5bc7f4039d4eb122072de9d11f4ef8 194400824 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-11.7.1.55-archive.tar.xz",
        cuda_cupti: "e41cd721a080b5bfc5a82e0f1c6786364c4fd62290bc70a221dd0692cfced9e7 15568012 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-11.6.55-archive.tar.xz",
        cuda_nvrtc: "778d3a320be8a46129b5d79d73e9088d512d7126fb8ccc6604821ec39c5b6e38 89826876 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-11.6.55-archive.tar.xz"}}
      11.6.0 windows: {version: "11.6.0", system: windows, files: {
        cuda_cudart: "d73be9aa0d66b282e94c75032763249a753efb9d63de891ae9a1c4a62ed1aca1 2938345 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-11.6.55-archive.zip",
        libcublas: "d0a110abef0c2d302d90b141772cb39ef1a94c4d9a7215b0c4b6bd869fdae644 317404862 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-11.8.1.74-archive.zip",
        libcufft: "8cc2fc3e69f481316c2c4e98009a3db5fb5440e1ff2f7f20ff29b37a04b4680c 287132119 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-10.7.0.55-archive.zip",
        libcurand: "55a50697d8b75dec23359063433342bfa24ac75d1dc009710ab5bee09410d9da 53644157 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.2.9.55-archive.zip",
        libcusolver: "d517f07769dc113abbb9cc741114f56f31d1e8bd63b1be3938e898df94a5469c 110585520 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.3.2.55-archive.zip",
        libcusparse: "4dc14c7499099009386b500d169c0489421a6518e3af5f2b52581fcfbe0cf964 163728924 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-11.7.1.55-archive.zip",
        cuda_cupti: "ff28d9e902f823c526bf2de750620a2b6250cca7287dca67e05ecf97ff4f4535 11383796 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-11.6.55-archive.zip",
        cuda_nvrtc: "4edf60f8a9f3baade040154f2008fe702c9672cb2c93b3dbbad545d312cd652a 92877915 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-11.6.55-archive.zip"}}
      11.6.0 aarch64: {version: "11.6.0", arch: aarch64, files: {
        cuda_cudart: "ae0ba7295280c4b2f2a217bc79cc604a3beb20484011dd2db604507f31fde0a7 785420 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-11.6.55-archive.tar.xz",
        libcublas: "db2ca0ddeff7a42c7435899fcbb17b6161e72384d5ea2416cdee781d2fdfc370 426500816 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-11.8.1.74-archive.tar.xz",
        libcufft: "6aa24bd61ba84bb81de09206925db79605e6b3621b9f3d9d36e42194838e5b47 212694820 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-10.7.0.55-archive.tar.xz",
        libcurand: "6a71dcdb033fe0d7945263315e6bc7b2b3fa04a93ffee384a0a5df793cce8d9c 82079116 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.2.9.55-archive.tar.xz",
        libcusolver: "b26c8e89d3fd70e29e33e2bb50623769c47c6ffa34a4cc5d83407aba5bc4deab 75795828 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.3.2.55-archive.tar.xz",
        libcusparse: "1be3bbdf6b567fe61760ecb72c705855bd1a795cdd03badc8842abf00004875d 194213732 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-11.7.1.55-archive.tar.xz",
        cuda_cupti: "306bf05eaeb65d3dc55bbfa77977b50ee8eebcecb1d78139b6a26e5bc78afe5f 6013556 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-11.6.55-archive.tar.xz",
        cuda_nvrtc: "3fe8d6de1eb8d877ed48a5d491f09901500b58f4cc41e380cdae8ce7f87d23e5 70332868 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-11.6.55-archive.tar.xz"}}
      11.6.0 runfile x86_64: {version: "11.6.0", runfile: true, files: {
        cuda: "1783da6d63970786040980b57fa3cb6420142159fc7d0e66f8f05c4905d98c83 - cuda/11.6.0/local_installers/cuda_11.6.0_510.39.01_linux.run"}}
      11.6.0 runfile windows: {version: "11.6.0", system: windows, runfile: true, files: {
        cuda: "5cc73d14e9fb0134cfcab08cc9e43226051c70416cddb61a2c660194b61f71d6 - cuda/11.6.0/local_installers/cuda_11.6.0_511.23_windows.exe"}}
      11.6.0 runfile aarch64: {version: "11.6.0", arch: aarch64, runfile: true, files: {
        cuda: "5898579f5e59b708520883cb161089f5e4f3426158d1e9f973c49d224085d1d2 - cuda/11.6.0/local_installers/cuda_11.6.0_510.39.01_linux_sbsa.run"}}
      11.5.2 x86_64: {version: "11.5.2", files: {
        cuda_cudart: "c01bfcfca22063c99fd50122d39383433f4f789e021c7785cd555f59c2632a2c 836276 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-11.5.117-archive.tar.xz",
        libcublas: "1ba27f135e2f920bb47e22c05e4ef2e0a75e21d9306f5062e44c3d705150a3a9 427700280 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-11.7.4.6-archive.tar.xz",
        libcufft: "e2e51dc75c9c5b4476624bf683d50afbcc611f88361392625f017bd3efc545b9 213873928 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-10.6.0.107-archive.tar.xz",
        libcurand: "9dd3bfa212a4c8e58a6869c4992e710409d34c46d5a683cf99670d5ef5b1f8de 82066560 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.2.7.107-archive.tar.xz",
        libcusolver: "4c9e3fec211fa6cc6dd14a7d09237c56f43789e498817cd0839b0e6ef9c498fa 69221812 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.3.2.107-archive.tar.xz",
        libcusparse: "9e768d6278df1b2323e2708bbf53af0bdb2955c0c4688eb69d5e418aea3a9b41 181259248 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-11.7.0.107-archive.tar.xz",
        cuda_cupti: "1ab09d29571a80f5c26187e78419b424a041ade7c9c108523aad26d6711eb222 15910648 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-11.5.114-archive.tar.xz",
        cuda_nvrtc: "78aa426f8d1bd6a309582268045e92d798dea84ab17b0e41bbf81ed4c6c51c37 27772396 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-11.5.119-archive.tar.xz"}}
      11.5.2 windows: {version: "11.5.2", system: windows, files: {
        cuda_cudart: "02cd427306ada807c9a8a1f16dd34ddeb58f35c7932bcbe13e1ee2afa882332c 2915733 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-11.5.117-archive.zip",
        libcublas: "a5b2c090e7b3da7b9823aa71ecf76a07344846daf8d26b13a06dba2d8a572c79 317995451 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-11.7.4.6-archive.zip",
        libcufft: "f6b846a79772640585cbfc35746ededa1210e1ba7005e075d678a4d84ffd93ec 287130074 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-10.6.0.107-archive.zip",
        libcurand: "fa74020026d1cf81b0a3004c823ae40a4f0a02df34041438b992e6058ff97cd2 53627481 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.2.7.107-archive.zip",
        libcusolver: "325684ebefb24f7a47c5868a87f8dc38c88812c12f113bd57029b3a715c95405 98405802 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.3.2.107-archive.zip",
        libcusparse: "365a0316da888e0b8cc17b3e958b24b9faefa35e6b5fded7d9083483c1f0c097 149810382 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-11.7.0.107-archive.zip",
        cuda_cupti: "56948dab7b3d39bc9d8231a277a051e57f95efe73f9f6bfeb9f66df2be3d2208 11262366 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-11.5.114-archive.zip",
        cuda_nvrtc: "e6c7312b4b8f678828dca2b2e29bd8a1afee83709885bffe0115743219e092ae 92408767 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-11.5.119-archive.zip"}}
      11.5.2 aarch64: {version: "11.5.2", arch: aarch64, files: {
        cuda_cudart: "550f8dfdce3fb6ca723d716abff81e1fd55132a130d284ae2050a0f09f40c93f 783804 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-11.5.117-archive.tar.xz",
        libcublas: "38d7045310487b6f3dad4c6f8c5f6420b4dcf9dbf0171f3ef5f48f3e2f0024f9 427180072 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-11.7.4.6-archive.tar.xz",
        libcufft: "e5ea473699697bcfd2a0ab7b807dbc5dd713bfe40221f7356097fb6e2577d73a 213119620 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-10.6.0.107-archive.tar.xz",
        libcurand: "e8f2cc5e786812cf70bd7bd37a9c78e3341e602c402177d44e7bf07fe7e85142 82051480 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.2.7.107-archive.tar.xz",
        libcusolver: "6feba029d8838d17345c38d77b6cd0e7853934106edcc5d5f6ec57646b499d28 68661512 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.3.2.107-archive.tar.xz",
        libcusparse: "88de7ce848b929439ba1fa1baf487ec56fedc39f8042a862c2f5522fbc1e82a2 181074920 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-11.7.0.107-archive.tar.xz",
        cuda_cupti: "05926807291609f643d4b92706a9ab627f4dd32e4f0c5779b58ba5c737453c43 7827648 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-11.5.114-archive.tar.xz",
        cuda_nvrtc: "c924444459eca0ee5f5748cc80628c0e8759d6cf70c55b5ce2e1b4b37a46d3cd 25787560 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-11.5.119-archive.tar.xz"}}
      11.5.2 runfile x86_64: {version: "11.5.2", runfile: true, files: {
        cuda: "74959abf02bcba526f0a3aae322c7641b25da040ccd6236d07038f81997b73a6 - cuda/11.5.2/local_installers/cuda_11.5.2_495.29.05_linux.run"}}
      11.5.2 runfile windows: {version: "11.5.2", system: windows, runfile: true, files: {
        cuda: "56df108c56efed72241777b34aba8f6dcea540fb56a9d8545679225dd3c1950d - cuda/11.5.2/local_installers/cuda_11.5.2_496.13_windows.exe"}}
      11.5.2 runfile aarch64: {version: "11.5.2", arch: aarch64, runfile: true, files: {
        cuda: "31337c8bdc224fa1bd07bc4b6a745798392428118cc8ea0fa4446ee4ad47dd30 - cuda/11.5.2/local_installers/cuda_11.5.2_495.29.05_linux_sbsa.run"}}
      11.5.1 x86_64: {version: "11.5.1", files: {
        cuda_cudart: "c01bfcfca22063c99fd50122d39383433f4f789e021c7785cd555f59c2632a2c 836276 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-11.5.117-archive.tar.xz",
        libcublas: "1ba27f135e2f920bb47e22c05e4ef2e0a75e21d9306f5062e44c3d705150a3a9 427700280 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-11.7.4.6-archive.tar.xz",
        libcufft: "e2e51dc75c9c5b4476624bf683d50afbcc611f88361392625f017bd3efc545b9 213873928 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-10.6.0.107-archive.tar.xz",
        libcurand: "9dd3bfa212a4c8e58a6869c4992e710409d34c46d5a683cf99670d5ef5b1f8de 82066560 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.2.7.107-archive.tar.xz",
        libcusolver: "4c9e3fec211fa6cc6dd14a7d09237c56f43789e498817cd0839b0e6ef9c498fa 69221812 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.3.2.107-archive.tar.xz",
        libcusparse: "9e768d6278df1b2323e2708bbf53af0bdb2955c0c4688eb69d5e418aea3a9b41 181259248 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-11.7.0.107-archive.tar.xz",
        cuda_cupti: "1ab09d29571a80f5c26187e78419b424a041ade7c9c108523aad26d6711eb222 15910648 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-11.5.114-archive.tar.xz",
        cuda_nvrtc: "78aa426f8d1bd6a309582268045e92d798dea84ab17b0e41bbf81ed4c6c51c37 27772396 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-11.5.119-archive.tar.xz"}}
      11.5.1 windows: {version: "11.5.1", system: windows, files: {
        cuda_cudart: "02cd427306ada807c9a8a1f16dd34ddeb58f35c7932bcbe13e1ee2afa882332c 2915733 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-11.5.117-archive.zip",
        libcublas: "a5b2c090e7b3da7b9823aa71ecf76a07344846daf8d26b13a06dba2d8a572c79 317995451 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-11.7.4.6-archive.zip",
        libcufft: "f6b846a79772640585cbfc35746ededa1210e1ba7005e075d678a4d84ffd93ec 287130074 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-10.6.0.107-archive.zip",
        libcurand: "fa74020026d1cf81b0a3004c823ae40a4f0a02df34041438b992e6058ff97cd2 53627481 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.2.7.107-archive.zip",
        libcusolver: "325684ebefb24f7a47c5868a87f8dc38c88812c12f113bd57029b3a715c95405 98405802 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.3.2.107-archive.zip",
        libcusparse: "365a0316da888e0b8cc17b3e958b24b9faefa35e6b5fded7d9083483c1f0c097 149810382 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-11.7.0.107-archive.zip",
        cuda_cupti: "56948dab7b3d39bc9d8231a277a051e57f95efe73f9f6bfeb9f66df2be3d2208 11262366 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-11.5.114-archive.zip",
        cuda_nvrtc: "e6c7312b4b8f678828dca2b2e29bd8a1afee83709885bffe0115743219e092ae 92408767 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-11.5.119-archive.zip"}}
      11.5.1 aarch64: {version: "11.5.1", arch: aarch64, files: {
        cuda_cudart: "550f8dfdce3fb6ca723d716abff81e1fd55132a130d284ae2050a0f09f40c93f 783804 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-11.5.117-archive.tar.xz",
        libcublas: "38d7045310487b6f3dad4c6f8c5f6420b4dcf9dbf0171f3ef5f48f3e2f0024f9 427180072 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-11.7.4.6-archive.tar.xz",
        libcufft: "e5ea473699697bcfd2a0ab7b807dbc5dd713bfe40221f7356097fb6e2577d73a 213119620 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-10.6.0.107-archive.tar.xz",
        libcurand: "e8f2cc5e786812cf70bd7bd37a9c78e3341e602c402177d44e7bf07fe7e85142 82051480 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.2.7.107-archive.tar.xz",
        libcusolver: "6feba029d8838d17345c38d77b6cd0e7853934106edcc5d5f6ec57646b499d28 68661512 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.3.2.107-archive.tar.xz",
        libcusparse: "88de7ce848b929439ba1fa1baf487ec56fedc39f8042a862c2f5522fbc1e82a2 181074920 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-11.7.0.107-archive.tar.xz",
        cuda_cupti: "05926807291609f643d4b92706a9ab627f4dd32e4f0c5779b58ba5c737453c43 7827648 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-11.5.114-archive.tar.xz",
        cuda_nvrtc: "c924444459eca0ee5f5748cc80628c0e8759d6cf70c55b5ce2e1b4b37a46d3cd 25787560 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-11.5.119-archive.tar.xz"}}
      11.5.1 runfile x86_64: {version: "11.5.1", runfile: true, files: {
        cuda: "60bea2fc0fac95574015f865355afbf599422ec2c85554f5f052b292711a4bca - cuda/11.5.1/local_installers/cuda_11.5.1_495.29.05_linux.run"}}
      11.5.1 runfile windows: {version: "11.5.1", system: windows, runfile: true, files: {
        cuda: "538cda98841f8f9ba704682253562138c3d455fae49610c9625e0dff6b91807e - cuda/11.5.1/local_installers/cuda_11.5.1_496.13_windows.exe"}}
      11.5.1 runfile aarch64: {version: "11.5.1", arch: aarch64, runfile: true, files: {
        cuda: "73e1d0e97c7fa686efe7e00fb1e5f179372c4eec8e14d4f44ab58d5f6cf57f63 - cuda/11.5.1/local_installers/cuda_11.5.1_495.29.05_linux_sbsa.run"}}
      11.5.0 x86_64: {version: "11.5.0", files: {
        cuda_cudart: "4aee28b174051af697d371f1d5564afd8719bd7a9396636402fe108ded2897bf 835692 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-11.5.50-archive.tar.xz",
        libcublas: "bb15f807d37303d89f0e5c8ba550c9be52320443b8a766cb57c16fbfcf4cf1e5 409953928 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-11.7.3.1-archive.tar.xz",
        libcufft: "d03036c91b90df50ae959fd1b625fda1e73280fa5aa8b49f7d598925f735d9a1 214365396 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-10.6.0.54-archive.tar.xz",
        libcurand: "6d8c7bc372e789c495670d4dc3bc8204a64e4c02614410b2512433327e7d9a30 79257964 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.2.6.48-archive.tar.xz",
        libcusolver: "aa902d91be55d0d5bbd86f7d6052b7162440770b45c9f60787a99c99de368cce 62582628 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.2.1.48-archive.tar.xz",
        libcusparse: "a80415d5a2e77e0e94036301de3c92bf0ed4d98604f7d87c86cf97766bfdae5e 198895640 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-11.7.0.31-archive.tar.xz",
        cuda_cupti: "577994ab03758677cb5600efd26ce72910c0e296f81959c810c27aa2c66100ab 15238028 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-11.5.57-archive.tar.xz",
        cuda_nvrtc: "4d3a7b496ad51adaba03cd42167382708addf040b24aa78b56d796de8e90ff72 27803504 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-11.5.50-archive.tar.xz"}}
      11.5.0 windows: {version: "11.5.0", system: windows, files: {
        cuda_cudart: "f6b746d8ce4a331df2464cfcedef5479b32fa4caafe4ac0ee7aa7494dcb4148c 2915452 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-11.5.50-archive.zip",
        libcublas: "3130a68d370a32e5cbaa691e77bb3b9e59fcca8b981196e1e5a8ee6ba14ef9c7 302895802 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-11.7.3.1-archive.zip",
        libcufft: "cee596e90e839dbd8ec5dc7805a19d694c9d33b58be54feb32c54e2adc4908bc 287130278 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-10.6.0.54-archive.zip",
        libcurand: "913d3f99e588755fe6e37b4083914b5bb3edf22aeb6b7c64a3e9e2c0b8e16404 49829330 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.2.6.48-archive.zip",
        libcusolver: "a1161262bffea268ff2683f57e6409a92534fd4e0b5281e1066e0d18af8ea618 87938971 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.2.1.48-archive.zip",
        libcusparse: "c2c452a88e7e736a023078e84088fcf4301bc72942b96d9d7caf024024870ba9 165486243 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-11.7.0.31-archive.zip",
        cuda_cupti: "1732cb4fd8a4067a2dd5b3461131d8132f327cd3e54b9b9e8d20713a8ad5c342 10677429 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-11.5.57-archive.zip",
        cuda_nvrtc: "9333f8c641bc6d55aa65872100b0a1dc0e03df4c0c71c022db28b11c768e8598 92382172 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-11.5.50-archive.zip"}}
      11.5.0 aarch64: {version: "11.5.0", arch: aarch64, files: {
        cuda_cudart: "d14b09593d318ee55f7541608b4c05e5de334bd2d67adec654e613575d130805 784276 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-11.5.50-archive.tar.xz",
        libcublas: "9e475f0087248b7be6bafe4c5c4044128f7c1bb38e2ca01fed3b50a77b38de46 409272452 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-11.7.3.1-archive.tar.xz",
        libcufft: "44027adcb02fec8abfac2c7a5cb8e9ad9bad0edb1ebe4f5219c50eea8aa77ab4 213282340 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-10.6.0.54-archive.tar.xz",
        libcurand: "eeeec52c4e962393f13905ce6680910015ffb7bb58d1084477c7e52695664f10 79244568 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.2.6.48-archive.tar.xz",
        libcusolver: "b9b9423de51e0a6b7a34980ac404a95f80a7ac32aab61ec84fc909febe86d83d 62101868 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.2.1.48-archive.tar.xz",
        libcusparse: "1e0778b1155ded4ce292d007c32157dafbb5146c8dfb8c16eed284d3cf1cb050 198749980 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-11.7.0.31-archive.tar.xz",
        cuda_cupti: "92ba2e5f251de1cbe683d4d186cde0a3b1c2c7f8d4292d80484bb9482aad703c 7503772 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-11.5.57-archive.tar.xz",
        cuda_nvrtc: "ee3bf08a43521457837eda7c8003671ea69311e7dffb6c54fd44753d0a264ed6 25838628 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-11.5.50-archive.tar.xz"}}
      11.5.0 runfile x86_64: {version: "11.5.0", runfile: true, files: {
        cuda: "ae0a1693d9497cf3d81e6948943e3794636900db71c98d58eefdacaf7f1a1e4c - cuda/11.5.0/local_installers/cuda_11.5.0_495.29.05_linux.run"}}
      11.5.0 runfile windows: {version: "11.5.0", system: windows, runfile: true, files: {
        cuda: "5df6f6337427e09466bcaa7bc9c9460d6d03bc04fa59796132fb9a8e8ff82d3f - cuda/11.5.0/local_installers/cuda_11.5.0_496.13_win10.exe"}}
      11.5.0 runfile aarch64: {version: "11.5.0", arch: aarch64, runfile: true, files: {
        cuda: "6ea9d520cc956cc751a5ac54f4acc39109627f4e614dd0b1a82cc86f2aa7d8c4 - cuda/11.5.0/local_installers/cuda_11.5.0_495.29.05_linux_sbsa.run"}}
      11.4.4 x86_64: {version: "11.4.4", files: {
        cuda_cudart: "36bd6f1ea8711f69405ebd0b26d1f791a6ef6eb01cc3f01ba4231eb8ec09c208 828732 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-11.4.148-archive.tar.xz",
        libcublas: "751c585c062f6e1dfcb1bca5898de48d4a247edad478de37eda0c7c62038379a 397289908 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-11.6.5.2-archive.tar.xz",
        libcufft: "0e3ec55be39db99c8769a3f297d190b93c8281afb5b3bc2ca1966ae94d42255f 215214100 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-10.5.2.100-archive.tar.xz",
        libcurand: "0f741c8c74bc19ea03a3a19a6d858d364d86d806fa5941763cafb181d4f9b2f0 79315612 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.2.5.120-archive.tar.xz",
        libcusolver: "5bae164a8a6969a374f6abe33cc71462e714538c2a818228cf401d0fa6c3c1b7 113793268 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.2.0.120-archive.tar.xz",
        libcusparse: "00bef20a412c9b099e7e48477804ed4c2bda8581b101d19c50559efff79bf269 205850728 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-11.6.0.120-archive.tar.xz",
        cuda_cupti: "e589bd0955dc59cf7871dad3446e583316623dd899b67c34b808fbe14cde0209 15499004 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-11.4.120-archive.tar.xz",
        cuda_nvrtc: "5b7e491b583d1914c591447b9cf1b4c02dc33b222874eb89eee4ea8f87929396 14691116 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-11.4.152-archive.tar.xz"}}
      11.4.4 windows: {version: "11.4.4", system: windows, files: {
        cuda_cudart: "e889e38929a95845409ed7dcdb0e6189343af5d17442a3b8c9f2ba297f0d262e 2898471 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-11.4.148-archive.zip",
        libcublas: "7ebcfcd9cc327a020f156d9a9f7607ea6a563038834991324230102915bef47c 290453672 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-11.6.5.2-archive.zip",
        libcufft: "eaf957a481d0c361724cf796b6bc105e36f9a3d17b7525107a78ff15ea3ddc6c 287129611 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-10.5.2.100-archive.zip",
        libcurand: "35108db3e9afaac017e1d3460313632850e3627520cf2213b987fa3d4cf6a8ce 53518206 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.2.5.120-archive.zip",
        libcusolver: "72e456cc8d7e79f514eae95ac9a4acb269e66344d67c5913370a3f0367a1f862 175875554 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.2.0.120-archive.zip",
        libcusparse: "bd995a141da804fa0d2c3bce1c6d575e862877e1356041dae326825e5194c176 165699705 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-11.6.0.120-archive.zip",
        cuda_cupti: "74545a99d9a35c53790003006b29b9af5ca52b48f8703fdbc003665b42f5ec39 10080557 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-11.4.120-archive.zip",
        cuda_nvrtc: "48e3def76ff1842d00051fd035e6487be711ac4019e9dc43f5db3f9e14363f91 16299675 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-11.4.152-archive.zip"}}
      11.4.4 aarch64: {version: "11.4.4", arch: aarch64, files: {
        cuda_cudart: "d013448f76c22614e458de94b5289807d2d0934b3a5deb073b621401a222c16f 783344 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-11.4.148-archive.tar.xz",
        libcublas: "7325d4fe77567ee69799902eae7479b8d6518c7722882d683a41b1ebdd8f676d 396559712 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-11.6.5.2-archive.tar.xz",
        libcufft: "49b7d658dc84fd6669a27907d403b4c93d82f9cc10670e9c990eed29ae6e5ee8 214998656 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-10.5.2.100-archive.tar.xz",
        libcurand: "834b508e8979c3f4751a0ddbc62e9c8bc113844e4f82326e73cc42da4adabad9 79304900 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.2.5.120-archive.tar.xz",
        libcusolver: "a53d4d80240702a8216903798ced8449f690379b785cc5fee21aeff5e0241dc4 112947208 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.2.0.120-archive.tar.xz",
        libcusparse: "93f7fbb8191e4af59aac32adb8ac06d6501bf90ca97e3e01f400314bc320c852 205713852 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-11.6.0.120-archive.tar.xz",
        cuda_cupti: "d66367c166d27ddd6d7ed07f7a492dfed77b6eae505a7037a29537ce3e15eeb3 7301688 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-11.4.120-archive.tar.xz",
        cuda_nvrtc: "d82eb049e72545239c6d64e6bf5afd06b89df06f338165fc5a68a2bf3143472e 13550244 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-11.4.152-archive.tar.xz"}}
      11.4.4 runfile x86_64: {version: "11.4.4", runfile: true, files: {
        cuda: "44545a7abb4b66dfc201dcad787b5e8352e5b7ddf3e3cc5b2e9177af419c25c8 - cuda/11.4.4/local_installers/cuda_11.4.4_470.82.01_linux.run"}}
      11.4.4 runfile windows: {version: "11.4.4", system: windows, runfile: true, files: {
        cuda: "414985a2f70580f5aa1e59f670db29e438e9d91961eecf4e7402faa5a376987f - cuda/11.4.4/local_installers/cuda_11.4.4_472.50_windows.exe"}}
      11.4.4 runfile aarch64: {version: "11.4.4", arch: aarch64, runfile: true, files: {
        cuda: "c5c08531e48e8fdc2704fa1c1f7195f2c7edd2ee10a466d0e24d05b77d109435 - cuda/11.4.4/local_installers/cuda_11.4.4_470.82.01_linux_sbsa.run"}}
      11.4.3 x86_64: {version: "11.4.3", files: {
        cuda_cudart: "36bd6f1ea8711f69405ebd0b26d1f791a6ef6eb01cc3f01ba4231eb8ec09c208 828732 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-11.4.148-archive.tar.xz",
        libcublas: "751c585c062f6e1dfcb1bca5898de48d4a247edad478de37eda0c7c62038379a 397289908 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-11.6.5.2-archive.tar.xz",
        libcufft: "0e3ec55be39db99c8769a3f297d190b93c8281afb5b3bc2ca1966ae94d42255f 215214100 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-10.5.2.100-archive.tar.xz",
        libcurand: "0f741c8c74bc19ea03a3a19a6d858d364d86d806fa5941763cafb181d4f9b2f0 79315612 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.2.5.120-archive.tar.xz",
        libcusolver: "5bae164a8a6969a374f6abe33cc71462e714538c2a818228cf401d0fa6c3c1b7 113793268 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.2.0.120-archive.tar.xz",
        libcusparse: "00bef20a412c9b099e7e48477804ed4c2bda8581b101d19c50559efff79bf269 205850728 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-11.6.0.120-archive.tar.xz",
        cuda_cupti: "e589bd0955dc59cf7871dad3446e583316623dd899b67c34b808fbe14cde0209 15499004 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-11.4.120-archive.tar.xz",
        cuda_nvrtc: "5b7e491b583d1914c591447b9cf1b4c02dc33b222874eb89eee4ea8f87929396 14691116 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-11.4.152-archive.tar.xz"}}
      11.4.3 windows: {version: "11.4.3", system: windows, files: {
        cuda_cudart: "e889e38929a95845409ed7dcdb0e6189343af5d17442a3b8c9f2ba297f0d262e 2898471 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-11.4.148-archive.zip",
        libcublas: "7ebcfcd9cc327a020f156d9a9f7607ea6a563038834991324230102915bef47c 290453672 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-11.6.5.2-archive.zip",
        libcufft: "eaf957a481d0c361724cf796b6bc105e36f9a3d17b7525107a78ff15ea3ddc6c 287129611 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-10.5.2.100-archive.zip",
        libcurand: "35108db3e9afaac017e1d3460313632850e3627520cf2213b987fa3d4cf6a8ce 53518206 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.2.5.120-archive.zip",
        libcusolver: "72e456cc8d7e79f514eae95ac9a4acb269e66344d67c5913370a3f0367a1f862 175875554 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.2.0.120-archive.zip",
        libcusparse: "bd995a141da804fa0d2c3bce1c6d575e862877e1356041dae326825e5194c176 165699705 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-11.6.0.120-archive.zip",
        cuda_cupti: "74545a99d9a35c53790003006b29b9af5ca52b48f8703fdbc003665b42f5ec39 10080557 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-11.4.120-archive.zip",
        cuda_nvrtc: "48e3def76ff1842d00051fd035e6487be711ac4019e9dc43f5db3f9e14363f91 16299675 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-11.4.152-archive.zip"}}
      11.4.3 aarch64: {version: "11.4.3", arch: aarch64, files: {
        cuda_cudart: "d013448f76c22614e458de94b5289807d2d0934b3a5deb073b621401a222c16f 783344 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-11.4.148-archive.tar.xz",
        libcublas: "7325d4fe77567ee69799902eae7479b8d6518c7722882d683a41b1ebdd8f676d 396559712 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-11.6.5.2-archive.tar.xz",
        libcufft: "49b7d658dc84fd6669a27907d403b4c93d82f9cc10670e9c990eed29ae6e5ee8 214998656 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-10.5.2.100-archive.tar.xz",
        libcurand: "834b508e8979c3f4751a0ddbc62e9c8bc113844e4f82326e73cc42da4adabad9 79304900 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.2.5.120-archive.tar.xz",
        libcusolver: "a53d4d80240702a8216903798ced8449f690379b785cc5fee21aeff5e0241dc4 112947208 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.2.0.120-archive.tar.xz",
        libcusparse: "93f7fbb8191e4af59aac32adb8ac06d6501bf90ca97e3e01f400314bc320c852 205713852 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-11.6.0.120-archive.tar.xz",
        cuda_cupti: "d66367c166d27ddd6d7ed07f7a492dfed77b6eae505a7037a29537ce3e15eeb3 7301688 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-11.4.120-archive.tar.xz",
        cuda_nvrtc: "d82eb049e72545239c6d64e6bf5afd06b89df06f338165fc5a68a2bf3143472e 13550244 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-11.4.152-archive.tar.xz"}}
      11.4.3 runfile x86_64: {version: "11.4.3", runfile: true, files: {
        cuda: "749183821ffc051e123f12ebdeb171b263d55b86f0dd7c8f23611db1802d6c37 - cuda/11.4.3/local_installers/cuda_11.4.3_470.82.01_linux.run"}}
      11.4.3 runfile aarch64: {version: "11.4.3", arch: aarch64, runfile: true, files: {
        cuda: "e02db34a487ea3de3eec9db80efd09f12eb69d55aca686cecaeae96a9747b1d4 - cuda/11.4.3/local_installers/cuda_11.4.3_470.82.01_linux_sbsa.run"}}
      11.4.2 x86_64: {version: "11.4.2", files: {
        cuda_cudart: "d08a1b731e5175aa3ae06a6d1c6b3059dd9ea13836d947018ea5e3ec2ca3d62b 828300 cuda/redist/cuda_cudart/linux-x86_64/cuda_cudart-linux-x86_64-11.4.108-archive.tar.xz",
        libcublas: "eb2121b1461c1f2d16afb57dec5be6a1ff34916a37b5622d984986d3ea771f9e 397247864 cuda/redist/libcublas/linux-x86_64/libcublas-linux-x86_64-11.6.1.51-archive.tar.xz",
        libcufft: "0e3ec55be39db99c8769a3f297d190b93c8281afb5b3bc2ca1966ae94d42255f 215214100 cuda/redist/libcufft/linux-x86_64/libcufft-linux-x86_64-10.5.2.100-archive.tar.xz",
        libcurand: "0f741c8c74bc19ea03a3a19a6d858d364d86d806fa5941763cafb181d4f9b2f0 79315612 cuda/redist/libcurand/linux-x86_64/libcurand-linux-x86_64-10.2.5.120-archive.tar.xz",
        libcusolver: "5bae164a8a6969a374f6abe33cc71462e714538c2a818228cf401d0fa6c3c1b7 113793268 cuda/redist/libcusolver/linux-x86_64/libcusolver-linux-x86_64-11.2.0.120-archive.tar.xz",
        libcusparse: "00bef20a412c9b099e7e48477804ed4c2bda8581b101d19c50559efff79bf269 205850728 cuda/redist/libcusparse/linux-x86_64/libcusparse-linux-x86_64-11.6.0.120-archive.tar.xz",
        cuda_cupti: "e589bd0955dc59cf7871dad3446e583316623dd899b67c34b808fbe14cde0209 15499004 cuda/redist/cuda_cupti/linux-x86_64/cuda_cupti-linux-x86_64-11.4.120-archive.tar.xz",
        cuda_nvrtc: "7836e0716bfc563ee7f4f9c8b887f7bf047667e4cf6c9d0a40b9e18d1a30f4b9 14687844 cuda/redist/cuda_nvrtc/linux-x86_64/cuda_nvrtc-linux-x86_64-11.4.120-archive.tar.xz"}}
      11.4.2 windows: {version: "11.4.2", system: windows, files: {
        cuda_cudart: "b59756c27658d1ea87a17c06d064d1336576431cd64da5d1790d909e455d06d3 2897751 cuda/redist/cuda_cudart/windows-x86_64/cuda_cudart-windows-x86_64-11.4.108-archive.zip",
        libcublas: "e3ab2e9b79e34d854aa638d09b071d3b093abb3ebab23c2a6bb8da5a73cb5ea2 290449589 cuda/redist/libcublas/windows-x86_64/libcublas-windows-x86_64-11.6.1.51-archive.zip",
        libcufft: "eaf957a481d0c361724cf796b6bc105e36f9a3d17b7525107a78ff15ea3ddc6c 287129611 cuda/redist/libcufft/windows-x86_64/libcufft-windows-x86_64-10.5.2.100-archive.zip",
        libcurand: "35108db3e9afaac017e1d3460313632850e3627520cf2213b987fa3d4cf6a8ce 53518206 cuda/redist/libcurand/windows-x86_64/libcurand-windows-x86_64-10.2.5.120-archive.zip",
        libcusolver: "72e456cc8d7e79f514eae95ac9a4acb269e66344d67c5913370a3f0367a1f862 175875554 cuda/redist/libcusolver/windows-x86_64/libcusolver-windows-x86_64-11.2.0.120-archive.zip",
        libcusparse: "bd995a141da804fa0d2c3bce1c6d575e862877e1356041dae326825e5194c176 165699705 cuda/redist/libcusparse/windows-x86_64/libcusparse-windows-x86_64-11.6.0.120-archive.zip",
        cuda_cupti: "74545a99d9a35c53790003006b29b9af5ca52b48f8703fdbc003665b42f5ec39 10080557 cuda/redist/cuda_cupti/windows-x86_64/cuda_cupti-windows-x86_64-11.4.120-archive.zip",
        cuda_nvrtc: "3af32a54a9709e2d07a3d78d685d108d63f03594352a916f06d97d01a1a80062 16298952 cuda/redist/cuda_nvrtc/windows-x86_64/cuda_nvrtc-windows-x86_64-11.4.120-archive.zip"}}
      11.4.2 aarch64: {version: "11.4.2", arch: aarch64, files: {
        cuda_cudart: "2ab9599bbaebdcf59add73d1f1a352ae619f8cb5ccec254093c98efd4c14553c 782372 cuda/redist/cuda_cudart/linux-sbsa/cuda_cudart-linux-sbsa-11.4.108-archive.tar.xz",
        libcublas: "31ccb365ad88081690cbcd7fc0a5210e59a2496c86833f02c5f9e04f25ac4d06 396574192 cuda/redist/libcublas/linux-sbsa/libcublas-linux-sbsa-11.6.1.51-archive.tar.xz",
        libcufft: "49b7d658dc84fd6669a27907d403b4c93d82f9cc10670e9c990eed29ae6e5ee8 214998656 cuda/redist/libcufft/linux-sbsa/libcufft-linux-sbsa-10.5.2.100-archive.tar.xz",
        libcurand: "834b508e8979c3f4751a0ddbc62e9c8bc113844e4f82326e73cc42da4adabad9 79304900 cuda/redist/libcurand/linux-sbsa/libcurand-linux-sbsa-10.2.5.120-archive.tar.xz",
        libcusolver: "a53d4d80240702a8216903798ced8449f690379b785cc5fee21aeff5e0241dc4 112947208 cuda/redist/libcusolver/linux-sbsa/libcusolver-linux-sbsa-11.2.0.120-archive.tar.xz",
        libcusparse: "93f7fbb8191e4af59aac32adb8ac06d6501bf90ca97e3e01f400314bc320c852 205713852 cuda/redist/libcusparse/linux-sbsa/libcusparse-linux-sbsa-11.6.0.120-archive.tar.xz",
        cuda_cupti: "d66367c166d27ddd6d7ed07f7a492dfed77b6eae505a7037a29537ce3e15eeb3 7301688 cuda/redist/cuda_cupti/linux-sbsa/cuda_cupti-linux-sbsa-11.4.120-archive.tar.xz",
        cuda_nvrtc: "a35a80cccc50a25fbb30dc857af9ce626f0be9c5fca54123dd64c3a79ed110fb 13548256 cuda/redist/cuda_nvrtc/linux-sbsa/cuda_nvrtc-linux-sbsa-11.4.120-archive.tar.xz"}}
      11.4.2 runfile x86_64: {version: "11.4.2", runfile: true, files: {
        cuda: "bbd87ca0e913f837454a796367473513cddef555082e4d86ed9a38659cc81f0a - cuda/11.4.2/local_installers/cuda_11.4.2_470.57.02_linux.run"}}
      11.4.2 runfile windows: {version: "11.4.2", system: windows, runfile: true, files: {
        cuda: "3519821726e22a2b544e697f9a956c4ad08afa412b147e13aac91b517e804ff3 - cuda/11.4.2/local_installers/cuda_11.4.2_471.41_win10.exe"}}
      11.4.2 runfile aarch64: {version: "11.4.2", arch: aarch64, runfile: true, files: {
        cuda: "f2c4a52e06329606c8dfb7c5ea3f4cb4c0b28f9d3fdffeeb734fcc98daf580d8 - cuda/11.4.2/local_installers/cuda_11.4.2_470.57.02_linux_sbsa.run"}}
      11.4.1 runfile x86_64: {version: "11.4.1", runfile: true, files: {
        cuda: "dd6c339a719989d2518f5d54eeac1ed707d0673f8664ba0c4d4b2af7c3ba0005 - cuda/11.4.1/local_installers/cuda_11.4.1_470.57.02_linux.run"}}
      11.4.1 runfile windows: {version: "11.4.1", system: windows, runfile: true, files: {
        cuda: "2aea308dea1b19fa79eba061c7ca94d956d6e0478b07bf1eb8ff771ea77b0ce9 - cuda/11.4.1/local_installers/cuda_11.4.1_471.41_win10.exe"}}
      11.4.1 runfile aarch64: {version: "11.4.1", arch: aarch64, runfile: true, files: {
        cuda: "8efa725a41dfd3c0c0f453c2dd535d149154102bf2b791718859417b4f84f922 - cuda/11.4.1/local_installers/cuda_11.4.1_470.57.02_linux_sbsa.run"}}
      11.4.0 runfile x86_64: {version: "11.4.0", runfile: true, files: {
        cuda: "d219db30f7415a115a4ea22bdbb5984b0a18f7f891cad6074c5da45d223aaa4b - cuda/11.4.0/local_installers/cuda_11.4.0_470.42.01_linux.run"}}
      11.4.0 runfile windows: {version: "11.4.0", system: windows, runfile: true, files: {
        cuda: "7efd0ae930e751b5ebbf72b187d60be0408ccb6d1198ae2b1ad7d746312b748b - cuda/11.4.0/local_installers/cuda_11.4.0_471.11_win10.exe"}}
      11.4.0 runfile aarch64: {version: "11.4.0", arch: aarch64, runfile: true, files: {
        cuda: "f0c8e80d98a601ddca031b6764459984366008c7d3847e7c7f99b36bd4438e3c - cuda/11.4.0/local_installers/cuda_11.4.0_470.42.01_linux_sbsa.run"}}
      11.3.1 runfile x86_64: {version: "11.3.1", runfile: true, files: {
        cuda: "ad93ea98efced35855c58d3a0fc326377c60917cb3e8c017d3e6d88819bf2934 - cuda/11.3.1/local_installers/cuda_11.3.1_465.19.01_linux.run"}}
      11.3.1 runfile windows: {version: "11.3.1", system: windows, runfile: true, files: {
        cuda: "ff5beed6004e968dd413200535168559e90d7d870e8cf7189786cd32cd78cf01 - cuda/11.3.1/local_installers/cuda_11.3.1_465.89_win10.exe"}}
      11.3.1 runfile aarch64: {version: "11.3.1", arch: aarch64, runfile: true, files: {
        cuda: "39990d3da88b21289ac20850bc183f0b66275f32e1f562b551c05843bf506e4c - cuda/11.3.1/local_installers/cuda_11.3.1_465.19.01_linux_sbsa.run"}}
      11.3.0 runfile x86_64: {version: "11.3.0", runfile: true, files: {
        cuda: "262da7f77db177b153a6b70b5812210f3f72f00eb608ab9cf2a4582328c4bf5c - cuda/11.3.0/local_installers/cuda_11.3.0_465.19.01_linux.run"}}
      11.3.0 runfile windows: {version: "11.3.0", system: windows, runfile: true, files: {
        cuda: "845c07d133b7f5597cc3f7a736b2537b4944009bcd0c4ddcc371256e51e62b9e - cuda/11.3.0/local_installers/cuda_11.3.0_465.89_win10.exe"}}
      11.3.0 runfile aarch64: {version: "11.3.0", arch: aarch64, runfile: true, files: {
        cuda: "f7b284cf055fcf18be9a9aa216e3c7968d3e011446eb0c7200a3353c223ce718 - cuda/11.3.0/local_installers/cuda_11.3.0_465.19.01_linux_sbsa.run"}}
      11.2.2 runfile x86_64: {version: "11.2.2", runfile: true, files: {
        cuda: "0a2e477224af7f6003b49edfd2bfee07667a8148fe3627cfd2765f6ad72fa19d - cuda/11.2.2/local_installers/cuda_11.2.2_460.32.03_linux.run"}}
      11.2.2 runfile windows: {version: "11.2.2", system: windows, runfile: true, files: {
        cuda: "e572654ac90ea720b73cf72f14af6b175dddf4ff282af822e32c19d63f0284c4 - cuda/11.2.2/local_installers/cuda_11.2.2_461.33_win10.exe"}}
      11.2.2 runfile aarch64: {version: "11.2.2", arch: aarch64, runfile: true, files: {
        cuda: "2f915ad631331eebdafaabd971723a60290ae8bb090d771075b9e6a0b28cbae6 - cuda/11.2.2/local_installers/cuda_11.2.2_460.32.03_linux_sbsa.run"}}
      11.2.1 runfile x86_64: {version: "11.2.1", runfile: true, files: {
        cuda: "1da98cb897cc5f58a7445a4a66ca4f6926867706cb3af58a669cdcd8dc3d17c8 - cuda/11.2.1/local_installers/cuda_11.2.1_460.32.03_linux.run"}}
      11.2.1 runfile windows: {version: "11.2.1", system: windows, runfile: true, files: {
        cuda: "63ecc5389af870f338f9cc11de4b0df250deaa947d3ec8165214467a1c7c40b0 - cuda/11.2.1/local_installers/cuda_11.2.1_461.09_win10.exe"}}
      11.2.1 runfile aarch64: {version: "11.2.1", arch: aarch64, runfile: true, files: {
        cuda: "4b322fa6477d1a2cd2f2f526fa520c0f90bef2c264ef8435cb016bebb5456c5e - cuda/11.2.1/local_installers/cuda_11.2.1_460.32.03_linux_sbsa.run"}}
      11.2.0 runfile x86_64: {version: "11.2.0", runfile: true, files: {
        cuda: "9c50283241ac325d3085289ed9b9c170531369de41165ce271352d4a898cbdce - cuda/11.2.0/local_installers/cuda_11.2.0_460.27.04_linux.run"}}
      11.2.0 runfile windows: {version: "11.2.0", system: windows, runfile: true, files: {
        cuda: "da1dc049663a82fbf4d046337d5660f9dd9e2f58d50a619dec1ad49a9ddb614b - cuda/11.2.0/local_installers/cuda_11.2.0_460.89_win10.exe"}}
      11.2.0 runfile aarch64: {version: "11.2.0", arch: aarch64, runfile: true, files: {
        cuda: "c11dc274660e9b47b0f25ca66861a7406246a7191f1b04d0710515fcac0fa6cd - cuda/11.2.0/local_installers/cuda_11.2.0_460.27.04_linux_sbsa.run"}}
      11.1.1 runfile x86_64: {version: "11.1.1", runfile: true, files: {
        cuda: "3eae6727086024925ebbcef3e9a45ad379d8490768fd00f9c2d8b6fd9cd8dd8f - cuda/11.1.1/local_installers/cuda_11.1.1_455.32.00_linux.run"}}
      11.1.1 runfile windows: {version: "11.1.1", system: windows, runfile: true, files: {
        cuda: "c05b81319a272a8edd7a5e26bddcb4719071837c438be76e586da289b50ef853 - cuda/11.1.1/local_installers/cuda_11.1.1_456.81_win10.exe"}}
      11.1.1 runfile aarch64: {version: "11.1.1", arch: aarch64, runfile: true, files: {
        cuda: "9ab1dbafba205c06bea8c88e38cdadb3038af19cb56e7b3ba734d3d7a84b8f02 - cuda/11.1.1/local_installers/cuda_11.1.1_455.32.00_linux_sbsa.run"}}
      11.1.0 runfile x86_64: {version: "11.1.0", runfile: true, files: {
        cuda: "858cbab091fde94556a249b9580fadff55a46eafbcb4d4a741d2dcd358ab94a5 - cuda/11.1.0/local_installers/cuda_11.1.0_455.23.05_linux.run"}}
      11.1.0 runfile windows: {version: "11.1.0", system: windows, runfile: true, files: {
        cuda: "759b6cc5d24da6a4a49fc708d7d37b164918433ac59248ae31c7e95bc8a2e1d5 - cuda/11.1.0/local_installers/cuda_11.1.0_456.43_win10.exe"}}
      11.1.0 runfile aarch64: {version: "11.1.0", arch: aarch64, runfile: true, files: {
        cuda: "878cbd36c5897468ef28f02da50b2f546af0434a8a89d1c724a4d2013d6aa993 - cuda/11.1.0/local_installers/cuda_11.1.0_455.23.05_linux_sbsa.run"}}
      11.0.3 runfile x86_64: {version: "11.0.3", runfile: true, files: {
        cuda: "b079c4e408adf88c3f1ffb8418a97dc4227c37935676b4bf4ca0beec6c328cc0 - cuda/11.0.3/local_installers/cuda_11.0.3_450.51.06_linux.run"}}
      11.0.3 runfile windows: {version: "11.0.3", system: windows, runfile: true, files: {
        cuda: "a639e0c097717c5f544f7a81b7162b4cb49243a30fd892f3267bc5532c8e2584 - cuda/11.0.3/local_installers/cuda_11.0.3_451.82_win10.exe"}}
      11.0.3 runfile aarch64: {version: "11.0.3", arch: aarch64, runfile: true, files: {
        cuda: "1e24f61f79c1043aa3d1d126ff6158daa03a62a51b5195a2ed5fbe75c3b718f3 - cuda/11.0.3/local_installers/cuda_11.0.3_450.51.06_linux_sbsa.run"}}
      11.0.2 runfile x86_64: {version: "11.0.2", runfile: true, files: {
        cuda: "48247ada0e3f106051029ae8f70fbd0c238040f58b0880e55026374a959a69c1 - cuda/11.0.2/local_installers/cuda_11.0.2_450.51.05_linux.run"}}
      11.0.2 runfile windows: {version: "11.0.2", system: windows, runfile: true, files: {
        cuda: "eb1506723f78fd9523f23bcbe88f91474c09eff6bc8bdc2c74e37ac05bfc9624 - cuda/11.0.2/local_installers/cuda_11.0.2_451.48_win10.exe"}}
      11.0.2 runfile aarch64: {version: "11.0.2", arch: aarch64, runfile: true, files: {
        cuda: "23851e30f7c47a1baad92891abde0adbc783de5962c7480b9725198ceacda4a0 - cuda/11.0.2/local_installers/cuda_11.0.2_450.51.05_linux_sbsa.run"}}
      11.0.1 runfile x86_64: {version: "11.0.1", runfile: true, files: {
        cuda: "f52a03afbc4b0fe982a74db252d36c965243b61e57bc84fbbba86318b4e26a0d - cuda/11.0.1/local_installers/cuda_11.0.1_450.36.06_linux.run"}}
      11.0.1 runfile windows: {version: "11.0.1", system: windows, runfile: true, files: {
        cuda: "f93f4ecc29d9f24e95ec9899677118ce8007d143cc4ffdec9ac68d6a81757bfa - cuda/11.0.1/local_installers/cuda_11.0.1_451.22_win10.exe"}}
      11.0.1 runfile aarch64: {version: "11.0.1", arch: aarch64, runfile: true, files: {
        cuda: "58c8840d91d93b1d9f08a11119e1f65cb2cb077fe3374531f480a85b4dd72bbd - cuda/11.0.1/local_installers/cuda_11.0.1_450.36.06_linux_sbsa.run"}}
      10.2.89 runfile x86_64: {version: "10.2.89", runfile: true, files: {
        cuda: "560d07fdcf4a46717f2242948cd4f92c5f9b6fc7eae10dd996614da913d5ca11 - cuda/10.2/Prod/local_installers/cuda_10.2.89_440.33.01_linux.run"}}
      10.2.89 runfile windows: {version: "10.2.89", system: windows, runfile: true, files: {
        cuda: "b538271c4d9ffce1a8520bf992d9bd23854f0f29cee67f48c6139e4cf301e253 - cuda/10.2/Prod/local_installers/cuda_10.2.89_441.22_win10.exe"}}
      10.1.243 runfile x86_64: {version: "10.1.243", runfile: true, files: {
        cuda: "e7c22dc21278eb1b82f34a60ad7640b41ad3943d929bebda3008b72536855d31 - cuda/10.1/Prod/local_installers/cuda_10.1.243_418.87.00_linux.run"}}
      10.1.243 runfile windows: {version: "10.1.243", system: windows, runfile: true, files: {
        cuda: "35d3c99c58dd601b2a2caa28f44d828cae1eaf8beb70702732585fa001cd8ad7 - cuda/10.1/Prod/local_installers/cuda_10.1.243_426.00_win10.exe"}}
      10.1.168 runfile x86_64: {version: "10.1.168", runfile: true, files: {
        cuda: "4fcad1d2af35495ff57b8ea5851f6031c3d350d14e88f5db12c40a4074ddf43f - https://developer.nvidia.com/compute/cuda/10.1/Prod/local_installers/cuda_10.1.168_418.67_linux.run"}}
      10.1.168 runfile windows: {version: "10.1.168", system: windows, runfile: true, files: {
        cuda: "52450b81a699cb75086e9d3d62abb2a33f823fcf5395444e57ebb5864cc2fd51 - https://developer.nvidia.com/compute/cuda/10.1/Prod/local_installers/cuda_10.1.168_425.25_win10.exe"}}
      10.1.105 runfile x86_64: {version: "10.1.105", runfile: true, files: {
        cuda: "33ac60685a3e29538db5094259ea85c15906cbd0f74368733f4111eab6187c8f - https://developer.nvidia.com/compute/cuda/10.1/Prod/local_installers/cuda_10.1.105_418.39_linux.run"}}
      10.0.130 runfile x86_64: {version: "10.0.130", runfile: true, files: {
        cuda: "92351f0e4346694d0fcb4ea1539856c9eb82060c25654463bfd8574ec35ee39a - https://developer.nvidia.com/compute/cuda/10.0/Prod/local_installers/cuda_10.0.130_410.48_linux"}}
      10.0.130 runfile windows: {version: "10.0.130", system: windows, runfile: true, files: {
        cuda: "9dae54904570272c1fcdb10f5f19c71196b4fdf3ad722afa0862a238d7c75e6f - https://developer.nvidia.com/compute/cuda/10.0/Prod/local_installers/cuda_10.0.130_411.31_win10"}}
      9.2.148 runfile x86_64: {version: "9.2.148", runfile: true, files: {
        cuda: "f5454ec2cfdf6e02979ed2b1ebc18480d5dded2ef2279e9ce68a505056da8611 - https://developer.nvidia.com/compute/cuda/9.2/Prod2/local_installers/cuda_9.2.148_396.37_linux"}}
      9.2.148 runfile windows: {version: "9.2.148", system: windows, runfile: true, files: {
        cuda: "7d99a6d135587d029c2cf159ade4e71c02fc1a922a5ffd06238b2bde8bedc362 - https://developer.nvidia.com/compute/cuda/9.2/Prod2/local_installers2/cuda_9.2.148_win10"}}
      9.2.88 runfile x86_64: {version: "9.2.88", runfile: true, files: {
        cuda: "8d02cc2a82f35b456d447df463148ac4cc823891be8820948109ad6186f2667c - https://developer.nvidia.com/compute/cuda/9.2/Prod/local_installers/cuda_9.2.88_396.26_linux"}}
      9.1.85 runfile x86_64: {version: "9.1.85", runfile: true, files: {
        cuda: "8496c72b16fee61889f9281449b5d633d0b358b46579175c275d85c9205fe953 - https://developer.nvidia.com/compute/cuda/9.1/Prod/local_installers/cuda_9.1.85_387.26_linux"}}
      9.0.176 runfile x86_64: {version: "9.0.176", runfile: true, files: {
        cuda: "96863423feaa50b5c1c5e1b9ec537ef7ba77576a3986652351ae43e66bcd080c - https://developer.nvidia.com/compute/cuda/9.0/Prod/local_installers/cuda_9.0.176_384.81_linux-run"}}
      9.0.176 runfile windows: {version: "9.0.176", system: windows, runfile: true, files: {
        cuda: "615946c36c415d7d37b22dbade54469f0ed037b1b6470d6b8a108ab585e2621a - https://developer.nvidia.com/compute/cuda/9.0/Prod/local_installers/cuda_9.0.176_win10-exe"}}
      8.0.61 runfile x86_64: {version: "8.0.61", runfile: true, files: {
        cuda: "9ceca9c2397f841024e03410bfd6eabfd72b384256fbed1c1e4834b5b0ce9dc4 - https://developer.nvidia.com/compute/cuda/8.0/Prod2/local_installers/cuda_8.0.61_375.26_linux-run"}}
      8.0.44 runfile x86_64: {version: "8.0.44", runfile: true, files: {
        cuda: "64dc4ab867261a0d690735c46d7cc9fc60d989da0d69dc04d1714e409cacbdf0 - https://developer.nvidia.com/compute/cuda/8.0/prod/local_installers/cuda_8.0.44_linux-run"}}
      8.0.44 runfile windows: {version: "8.0.44", system: windows, runfile: true, files: {
        cuda: "7ea2102c46263cdb170d40f8e7e0bde416de0929903ce9b9fcd1923c2c565223 - https://developer.nvidia.com/compute/cuda/8.0/prod/local_installers/cuda_8.0.44_win10-exe"}}
      7.5.18 runfile x86_64: {version: "7.5.18", runfile: true, files: {
        cuda: "08411d536741075131a1858a68615b8b73c51988e616e83b835e4632eea75eec - cuda/7.5/Prod/local_installers/cuda_7.5.18_linux.run"}}
      7.5.18 runfile windows: {version: "7.5.18", system: windows, runfile: true, files: {
        cuda: "04d0d1c98692b16d16f776328b30c74a42ec45f08edd8ce175a872ab5e2653a2 - cuda/7.5/Prod/local_installers/cuda_7.5.18_win10.exe"}}
      7.0.28 runfile windows: {version: "7.0.28", system: windows, runfile: true, files: {
        cuda: "0e19f279da851674601ad94bfe197dcac0290ccafacc546c4498ba665e2012e0 - cuda/7_0/Prod/local_installers/cuda_7.0.28_windows.exe"}}
      6.5.14 runfile x86_64: {version: "6.5.14", runfile: true, files: {
        cuda: "f3e527f34f317314fe8fcd8c85f10560729069298c0f73105ba89225db69da48 - cuda/6_5/rel/installers/cuda_6.5.14_linux_64.run"}}
      6.0.37 runfile x86_64: {version: "6.0.37", runfile: true, files: {
        cuda: "991e436c7a6c94ec67cf44204d136adfef87baa3ded270544fa211179779bc40 - cuda/6_0/rel/installers/cuda_6.0.37_linux_64.run"}}
  ptxas:
    license: NVIDIA CUDA EULA
    site: https://developer.download.nvidia.com/compute/
    page: https://developer.nvidia.com/cuda-toolkit-archive
    releases:
      13.0.88 x86_64: {version: "13.0.88", files: {
        cuda_nvcc: "48e35be3cfbf4b4fbc16828eaec8a7048ee789403049dc409f7b643d6259cf7a 26657716 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-13.0.88-archive.tar.xz",
        libnvvm: "17ef1665b63670887eeba7d908da5669fa8c66bb73b5b4c1367f49929c086353 43645408 cuda/redist/libnvvm/linux-x86_64/libnvvm-linux-x86_64-13.0.88-archive.tar.xz"}}
      13.0.88 windows: {version: "13.0.88", system: windows, files: {
        cuda_nvcc: "61760e24a44937c6c29a20ddea69067b4d3860ccd6a9a0564573f840d96e6c5f 29142142 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-13.0.88-archive.zip",
        libnvvm: "6dda4a82d22a2c173a65c66b4b4c933e3424a56ce845e2864bdca9cc66e6c524 52909116 cuda/redist/libnvvm/windows-x86_64/libnvvm-windows-x86_64-13.0.88-archive.zip"}}
      13.0.88 aarch64: {version: "13.0.88", arch: aarch64, files: {
        cuda_nvcc: "01b01e10aa2662ad1b3aeab3317151d7d6d4a650eeade55ded504f6b7fced18e 22383012 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-13.0.88-archive.tar.xz",
        libnvvm: "f94feb1a0da0c55ceb5c7f039c1f0ffad5d162e0fedfb565efb87771187ddcfd 38570872 cuda/redist/libnvvm/linux-sbsa/libnvvm-linux-sbsa-13.0.88-archive.tar.xz"}}
      13.0.48 x86_64: {version: "13.0.48", files: {
        cuda_nvcc: "cc5ff4a00d3be7c6c86ff740de7672e142ec87fea74e7e46b1b142b59fd2ac51 26732376 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-13.0.48-archive.tar.xz",
        libnvvm: "8c5676a65a2e6d13e3c229f025af18677de46c220d77992fe932200fa798b19b 43941232 cuda/redist/libnvvm/linux-x86_64/libnvvm-linux-x86_64-13.0.48-archive.tar.xz"}}
      13.0.48 windows: {version: "13.0.48", system: windows, files: {
        cuda_nvcc: "c4b28e3e4c5d2c4f037bdf0be6ea446fe7f45231ce967efb43d8dd56197c7a20 29138368 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-13.0.48-archive.zip",
        libnvvm: "5b290d6c6b61a4a730e6f38820f880ad4590975dd22fb6f48fc03bce2aa77f32 52907294 cuda/redist/libnvvm/windows-x86_64/libnvvm-windows-x86_64-13.0.48-archive.zip"}}
      13.0.48 aarch64: {version: "13.0.48", arch: aarch64, files: {
        cuda_nvcc: "3146cee5148535cb06ea5727b6cc1b0d97a85838d1d98514dc6a589ca38e1495 22362000 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-13.0.48-archive.tar.xz",
        libnvvm: "9eaf1f43a44754221e61c19381f7c96563a566b9dc137b96edc28233fba146b2 38567800 cuda/redist/libnvvm/linux-sbsa/libnvvm-linux-sbsa-13.0.48-archive.tar.xz"}}
      12.9.86 x86_64: {version: "12.9.86", files: {
        cuda_nvcc: "7a1a5b652e5ef85c82b721d10672fc9a2dbaab44e9bd3c65a69517bf53998c35 81100244 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.9.86-archive.tar.xz"}}
      12.9.86 windows: {version: "12.9.86", system: windows, files: {
        cuda_nvcc: "227b109663b5e57d2718bcabb24a4ba0d9d4e52d958e327dc476f7c28691be85 126917884 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.9.86-archive.zip"}}
      12.9.86 aarch64: {version: "12.9.86", arch: aarch64, files: {
        cuda_nvcc: "0aa1fce92dbae76c059c27eefb9d0ffb58e1291151e44ff7c7f1fc2dd9376c0d 73407012 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.9.86-archive.tar.xz"}}
      12.9.41 x86_64: {version: "12.9.41", files: {
        cuda_nvcc: "b3a0e115840e04c0cfa559263cbbe8b78a2455788e12605732aff68abc50dd34 81089532 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.9.41-archive.tar.xz"}}
      12.9.41 windows: {version: "12.9.41", system: windows, files: {
        cuda_nvcc: "b83e3d6e57a078ba064051782d6312fbe4a3c8f73d6fe771b768e924a5d95788 126946330 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.9.41-archive.zip"}}
      12.9.41 aarch64: {version: "12.9.41", arch: aarch64, files: {
        cuda_nvcc: "3d3aeae22223aa7a797499ab553ab63b5d5d47c1f78fe0638525a6ae807d9962 73388512 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.9.41-archive.tar.xz"}}
      12.8.93 x86_64: {version: "12.8.93", files: {
        cuda_nvcc: "9961b3484b6b71314063709a4f9529654f96782ad39e72bf1e00f070db8210d3 79015464 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.8.93-archive.tar.xz"}}
      12.8.93 windows: {version: "12.8.93", system: windows, files: {
        cuda_nvcc: "9fdc70b4271ed9aad4d64cd7076a7d96ec36512d074b9995fe638de669197391 120912792 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.8.93-archive.zip"}}
      12.8.93 aarch64: {version: "12.8.93", arch: aarch64, files: {
        cuda_nvcc: "dc0b713ce69fd921aa53ac68610717d126fc273a3c554b0465cf44d7e379f467 70623544 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.8.93-archive.tar.xz"}}
      12.8.61 x86_64: {version: "12.8.61", files: {
        cuda_nvcc: "145f8779bd56bdfa214447e5cb1b3a206ec1b7398da460e257f2898fd8604c54 79032992 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.8.61-archive.tar.xz"}}
      12.8.61 windows: {version: "12.8.61", system: windows, files: {
        cuda_nvcc: "d0158c4dd6565c0c9bca50d2e0bd5fd944d40333725a1c6875ef1840b719abfc 120682751 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.8.61-archive.zip"}}
      12.8.61 aarch64: {version: "12.8.61", arch: aarch64, files: {
        cuda_nvcc: "03f998e7d6c820479b18397276ac9067f4f757b0f94daec64454fdda373eb272 70529820 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.8.61-archive.tar.xz"}}
      12.6.85 x86_64: {version: "12.6.85", files: {
        cuda_nvcc: "840deff234d9bef20d6856439c49881cb4f29423b214f9ecd2fa59b7ac323817 49996208 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.6.85-archive.tar.xz"}}
      12.6.85 windows: {version: "12.6.85", system: windows, files: {
        cuda_nvcc: "3fb9f76b87c37d02f947354be89b718ad5f2c76b6ab47995265bfa3a068a5e14 79950764 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.6.85-archive.zip"}}
      12.6.85 aarch64: {version: "12.6.85", arch: aarch64, files: {
        cuda_nvcc: "1b834df41cb071884f33b1e4ffc185e4799975057baca57d80ba7c4591e67950 43942552 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.6.85-archive.tar.xz"}}
      12.6.77 x86_64: {version: "12.6.77", files: {
        cuda_nvcc: "c2b319299ead62980b6978670498bfb70aad2309fdb581de197a682648ff3b72 49861812 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.6.77-archive.tar.xz"}}
      12.6.77 windows: {version: "12.6.77", system: windows, files: {
        cuda_nvcc: "f537b70b04f41bf0c3b2f4cc063ae448367accc246aa53f9d40559bcd41d42cb 80138996 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.6.77-archive.zip"}}
      12.6.77 aarch64: {version: "12.6.77", arch: aarch64, files: {
        cuda_nvcc: "fcee340e703c8dec0b7fc4748a70c4b676f1946f92f0b6584fefd7b1a4c0bd63 43928232 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.6.77-archive.tar.xz"}}
      12.6.68 x86_64: {version: "12.6.68", files: {
        cuda_nvcc: "b672d0c36a27ea4577536725713064c9daa5d7378ac85877bc847ca9a46b2645 50050104 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.6.68-archive.tar.xz"}}
      12.6.68 windows: {version: "12.6.68", system: windows, files: {
        cuda_nvcc: "03ef603c9d69a03861e7f021d46ef2932581d3ed8fee75e9b1a4788f22a1aea2 79694104 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.6.68-archive.zip"}}
      12.6.68 aarch64: {version: "12.6.68", arch: aarch64, files: {
        cuda_nvcc: "f895c416e195240a9b89790bffc7a905adf2f33f817c19c081f9cbf44bc67f85 43891856 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.6.68-archive.tar.xz"}}
      12.6.20 x86_64: {version: "12.6.20", files: {
        cuda_nvcc: "4336a230269db14336ca1f727a0502631390a52d37c17d3bde05ccda5d534406 50046060 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.6.20-archive.tar.xz"}}
      12.6.20 windows: {version: "12.6.20", system: windows, files: {
        cuda_nvcc: "03282a36fb98c2f227877a62efd04c36b1ab01fb1b676d9edbd0b10179e0a40a 79358872 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.6.20-archive.zip"}}
      12.6.20 aarch64: {version: "12.6.20", arch: aarch64, files: {
        cuda_nvcc: "06112bf1cc0cfb6b881a2e0420cb4611b6d701decbb195fbfb4f0e9966a42006 43972764 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.6.20-archive.tar.xz"}}
      12.5.82 x86_64: {version: "12.5.82", files: {
        cuda_nvcc: "ded05fe3c8d075c6c1bf892005d3c50bde3eceaa049b879fcdff6158e068e3be 51687876 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.5.82-archive.tar.xz"}}
      12.5.82 windows: {version: "12.5.82", system: windows, files: {
        cuda_nvcc: "51cec40087b524478c4d204a102ad5de86cd30d0bd2f9e87339032b55296448b 79630604 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.5.82-archive.zip"}}
      12.5.82 aarch64: {version: "12.5.82", arch: aarch64, files: {
        cuda_nvcc: "345a80c87627a414516e1bfdd99ec97f6a02039c9b82b2610bc5a93e035ca954 45264504 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.5.82-archive.tar.xz"}}
      12.5.40 x86_64: {version: "12.5.40", files: {
        cuda_nvcc: "68bf29e090b3e41c3711eee9892f1c0ba70b7829dd1df6601bc0f3d451aaaf5e 51642368 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.5.40-archive.tar.xz"}}
      12.5.40 windows: {version: "12.5.40", system: windows, files: {
        cuda_nvcc: "dedcf8b84b244932bc34c8d2372eddcacf8103e8f16d820df03ee2ed98b43ce6 79069824 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.5.40-archive.zip"}}
      12.5.40 aarch64: {version: "12.5.40", arch: aarch64, files: {
        cuda_nvcc: "28eb5da875c783e3c62c23c8949f02f632d3fa1567000045a18c6d83a5439cfc 45244512 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.5.40-archive.tar.xz"}}
      12.4.131 x86_64: {version: "12.4.131", files: {
        cuda_nvcc: "7ffba1ada0e4b8c17e451ac7a60d386aa2642ecd08d71202a0b100c98bd74681 51184484 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.4.131-archive.tar.xz"}}
      12.4.131 windows: {version: "12.4.131", system: windows, files: {
        cuda_nvcc: "3b14cf8dd9dda4a3b1a9682270d46eef775f018e17650187a8a448a06111f2b8 63662970 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.4.131-archive.zip"}}
      12.4.131 aarch64: {version: "12.4.131", arch: aarch64, files: {
        cuda_nvcc: "83f130dab0325e12b90fdf1279c0cbbd88acf638ef0a7e0cad72d50855a4f44a 44923460 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.4.131-archive.tar.xz"}}
      12.4.99 x86_64: {version: "12.4.99", files: {
        cuda_nvcc: "9ec3199cb6e8ec2a3b3336bf120690e534aee8ab5ddc3ca51e0a01aad9494f48 51151468 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.4.99-archive.tar.xz"}}
      12.4.99 windows: {version: "12.4.99", system: windows, files: {
        cuda_nvcc: "34f7d7e7843e3a95b35b1d697ea054765edccc73c6b31787a5b68d2261154d2c 63639152 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.4.99-archive.zip"}}
      12.4.99 aarch64: {version: "12.4.99", arch: aarch64, files: {
        cuda_nvcc: "cc31691a8af2a5ae27576a4f20366f38f388c6182389fa162c8bc91a7d47aa0d 44904576 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.4.99-archive.tar.xz"}}
      12.3.107 x86_64: {version: "12.3.107", files: {
        cuda_nvcc: "65dba017ed1dbbe819a6ccc1841a4add4dfbc652603aa89be773888e82a5629e 47766584 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.3.107-archive.tar.xz"}}
      12.3.107 windows: {version: "12.3.107", system: windows, files: {
        cuda_nvcc: "8398faefe86092b434d6be2f0b74addae639965217b8fb8f77099c8d75eb99df 62744070 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.3.107-archive.zip"}}
      12.3.107 aarch64: {version: "12.3.107", arch: aarch64, files: {
        cuda_nvcc: "4c0e6a79a67fb86489be9e0976cc22127ca2ae160b1ad22ac4742d52f0ebe32d 41813056 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.3.107-archive.tar.xz"}}
      12.3.103 x86_64: {version: "12.3.103", files: {
        cuda_nvcc: "ae86efce6a69e99c55def1203157aee4bf71d6e5f8423c2a8d69a0e97036e9db 47747084 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.3.103-archive.tar.xz"}}
      12.3.103 windows: {version: "12.3.103", system: windows, files: {
        cuda_nvcc: "8be94b093fc7c46b1e0a995c19d144c6cdebefb3040fa9ec6aa4dcba1a037d55 62747184 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.3.103-archive.zip"}}
      12.3.103 aarch64: {version: "12.3.103", arch: aarch64, files: {
        cuda_nvcc: "1bb1faac058a1e122adad09dabaa378ee9591762b7787a9144de845f99e03aed 41822012 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.3.103-archive.tar.xz"}}
      12.3.52 x86_64: {version: "12.3.52", files: {
        cuda_nvcc: "32302154a7ec122defdbb49f1c7cc8777f204c3199d9222f013046be256f72d6 47698868 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.3.52-archive.tar.xz"}}
      12.3.52 windows: {version: "12.3.52", system: windows, files: {
        cuda_nvcc: "1c9e275d10ce496f75efc2337284ab7b6b8c7deb2abc148ea90b0a7ac9ebd9fd 62734155 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.3.52-archive.zip"}}
      12.3.52 aarch64: {version: "12.3.52", arch: aarch64, files: {
        cuda_nvcc: "98940f1719b2ab1af943293601307b9e87ea71e30809d429fd7dc2e59b294c68 41816996 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.3.52-archive.tar.xz"}}
      12.2.140 x86_64: {version: "12.2.140", files: {
        cuda_nvcc: "3feaab191e1ae3fded02c02b0f24453069ada96b2e3a750251293b36079dc2f1 46728284 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.2.140-archive.tar.xz"}}
      12.2.140 windows: {version: "12.2.140", system: windows, files: {
        cuda_nvcc: "140ca9c560f2fa4f6f7275d815d1d6fa6bbf08901a9bae48152f6c5e50c0bb1c 60265384 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.2.140-archive.zip"}}
      12.2.140 aarch64: {version: "12.2.140", arch: aarch64, files: {
        cuda_nvcc: "3e9df10648af47cd4b1b985be81da9e4706623b6dd6f640e53f6d8badd84c155 41041912 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.2.140-archive.tar.xz"}}
      12.2.128 x86_64: {version: "12.2.128", files: {
        cuda_nvcc: "018086c6bce5868451b0d30c74fd78826e15a2af0e9d891c1843bc2c3884bdec 46706548 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.2.128-archive.tar.xz"}}
      12.2.128 windows: {version: "12.2.128", system: windows, files: {
        cuda_nvcc: "4214ced663d40cfead0f01627fe21304220a763358d66d2761c09dadca88d498 60256954 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.2.128-archive.zip"}}
      12.2.128 aarch64: {version: "12.2.128", arch: aarch64, files: {
        cuda_nvcc: "dbe5e4819dbfac1b2ea57644288f69717254ad68a343d458c2c002727f4dac46 41030504 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.2.128-archive.tar.xz"}}
      12.2.91 x86_64: {version: "12.2.91", files: {
        cuda_nvcc: "d703af09bea3999b40c8c04095a78ec76ccf02b11094059300a3a9c2bd52ec61 46508716 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.2.91-archive.tar.xz"}}
      12.2.91 windows: {version: "12.2.91", system: windows, files: {
        cuda_nvcc: "c83baba72ec53a9c69fac2a5db098ccbb0dbe029bb4552b13b07f624ddfc8fcf 60255563 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.2.91-archive.zip"}}
      12.2.91 aarch64: {version: "12.2.91", arch: aarch64, files: {
        cuda_nvcc: "dcdb55340adc6239ed3cbdc1ad8c3b0409f4d71c488f10a819d9ee1a57e097d2 41062040 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.2.91-archive.tar.xz"}}
      12.1.105 x86_64: {version: "12.1.105", files: {
        cuda_nvcc: "0b85f7eee17788abbd170b0b493c74ce2e9fd5a9604461b99c2c378165e1083b 44459684 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.1.105-archive.tar.xz"}}
      12.1.105 windows: {version: "12.1.105", system: windows, files: {
        cuda_nvcc: "3b452d704c92e8af6d59247ee842b2ca8c8e37dd04c015eea59c74c265672074 59619440 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.1.105-archive.zip"}}
      12.1.105 aarch64: {version: "12.1.105", arch: aarch64, files: {
        cuda_nvcc: "6e795ec791241e9320ec300657408cbfafbe7e79ceda0da46522cc85ced358f4 40149352 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.1.105-archive.tar.xz"}}
      12.1.66 x86_64: {version: "12.1.66", files: {
        cuda_nvcc: "e24bbb861edfba8ca487f72bfbe7797a3120ccac73d7986610bbaa8352a0bdf3 44446320 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.1.66-archive.tar.xz"}}
      12.1.66 windows: {version: "12.1.66", system: windows, files: {
        cuda_nvcc: "020c64acc35bc95daf51e1d65aa8c39e29bfaf4c36f3edffe29be1dbef7553f6 59613253 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.1.66-archive.zip"}}
      12.1.66 aarch64: {version: "12.1.66", arch: aarch64, files: {
        cuda_nvcc: "5a822d8d9e0536a041eaf9c9d0d0a6db205d9b407f0703bff6fa6e2f2259ce5c 40130120 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.1.66-archive.tar.xz"}}
      12.0.140 x86_64: {version: "12.0.140", files: {
        cuda_nvcc: "906b894dffd853acefe6ab3d2a6cd74a0aa99b34bb8ca1e848174bddf55bfa3b 44036908 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.0.140-archive.tar.xz"}}
      12.0.140 windows: {version: "12.0.140", system: windows, files: {
        cuda_nvcc: "410100486923612c1984e4b4d93b04c9d689f5aca9e93294f1d78e3af745746b 58942235 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.0.140-archive.zip"}}
      12.0.140 aarch64: {version: "12.0.140", arch: aarch64, files: {
        cuda_nvcc: "04ea3493f4411007f1941eacc2de4af2277804a3d5be2e18f2aea54a362431bd 39730304 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.0.140-archive.tar.xz"}}
      12.0.76 x86_64: {version: "12.0.76", files: {
        cuda_nvcc: "160ca9f8828f53daa4b2066c5361aacb45fa2575885f70c223cda1d11df53d6f 44030620 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.0.76-archive.tar.xz"}}
      12.0.76 windows: {version: "12.0.76", system: windows, files: {
        cuda_nvcc: "f67406f44263f0e4a110a8cf0200bff1d3d0e32917db8a7c9e417a87eb7ca372 58899378 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.0.76-archive.zip"}}
      12.0.76 aarch64: {version: "12.0.76", arch: aarch64, files: {
        cuda_nvcc: "85c8c643ea2cfa398e1b5ffcd597f5bb3b738526c9e3fb8e39dd909c55345f36 39603744 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.0.76-archive.tar.xz"}}
      11.8.89 x86_64: {version: "11.8.89", files: {
        cuda_nvcc: "7ee8450dbcc16e9fe5d2a7b567d6dec220c5894a94ac6640459e06231e3b39a5 43230952 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.8.89-archive.tar.xz"}}
      11.8.89 windows: {version: "11.8.89", system: windows, files: {
        cuda_nvcc: "4cdd7555f31186e5af0b14ab761838bbc8b5e6441589f5bb326930c7a502dcd3 57346486 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.8.89-archive.zip"}}
      11.8.89 aarch64: {version: "11.8.89", arch: aarch64, files: {
        cuda_nvcc: "17d30d924a1d6ff5748a0b6a4e7c25fd39644250cef9184fba520362f70ff798 39022020 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.8.89-archive.tar.xz"}}
      11.7.99 x86_64: {version: "11.7.99", files: {
        cuda_nvcc: "4a75e5bd6a0e0e664ec5895ba050cf9d7cda08f41db2b6b4c36fb91cfb9627bc 37045896 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.7.99-archive.tar.xz"}}
      11.7.99 windows: {version: "11.7.99", system: windows, files: {
        cuda_nvcc: "55aac64b0c81b96628ad9511514c591c33a4649d15d5a579d351be5b89632276 47663877 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.7.99-archive.zip"}}
      11.7.99 aarch64: {version: "11.7.99", arch: aarch64, files: {
        cuda_nvcc: "59016452808b9b2eb83eeb05bdc0737983a1debb3812513c860869092a8152b8 32636812 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.7.99-archive.tar.xz"}}
      11.7.64 x86_64: {version: "11.7.64", files: {
        cuda_nvcc: "7721fcfa3eb183ecb1d7fe138ce52d8238f0a6ecf1e9964cf8cfe5d8b7ec3c92 37056600 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.7.64-archive.tar.xz"}}
      11.7.64 windows: {version: "11.7.64", system: windows, files: {
        cuda_nvcc: "dcb47e8c04560a369cc6154242afdb29223e8ceaaf6ea6097e2add09ed64d386 47659565 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.7.64-archive.zip"}}
      11.7.64 aarch64: {version: "11.7.64", arch: aarch64, files: {
        cuda_nvcc: "4ba91cfcc7b12b997ed2ceced176f6aa1f7c101a65c0ab6faae9a8fee6d107f1 32632012 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.7.64-archive.tar.xz"}}
      11.6.124 x86_64: {version: "11.6.124", files: {
        cuda_nvcc: "8c81199c5a096869a10c284197cefc1a958df8bf482322a0a48dff9cc82291b8 36764236 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.6.124-archive.tar.xz"}}
      11.6.124 windows: {version: "11.6.124", system: windows, files: {
        cuda_nvcc: "ab39ba1495ebe474fb74cea2b520bc4a3c80e6953ebf774c6cd4058c50be94e1 46956615 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.6.124-archive.zip"}}
      11.6.124 aarch64: {version: "11.6.124", arch: aarch64, files: {
        cuda_nvcc: "cdca0d230967ccf227063841ae984704a1812663bd0074e400eee57ba47d99a9 32366400 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.6.124-archive.tar.xz"}}
      11.6.112 x86_64: {version: "11.6.112", files: {
        cuda_nvcc: "36e5e2bbdd5778f09243aa1eca545db0b60dd396bd4a585bfdb0363538c4a786 36760936 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.6.112-archive.tar.xz"}}
      11.6.112 windows: {version: "11.6.112", system: windows, files: {
        cuda_nvcc: "178985f6c8add22c4fbe0cb3afaee21e791f48be341ff7aaccc6a661cd0b11e7 46956674 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.6.112-archive.zip"}}
      11.6.112 aarch64: {version: "11.6.112", arch: aarch64, files: {
        cuda_nvcc: "a4bef918286396d7ed806607320f399dd50bf04120e8433cec9cb938e88fdb20 32360284 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.6.112-archive.tar.xz"}}
      11.6.55 x86_64: {version: "11.6.55", files: {
        cuda_nvcc: "3835fd79369784e6bf5a77f6443d4da78fb82a4fded301f9c8984d2a45b79ea8 36762752 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.6.55-archive.tar.xz"}}
      11.6.55 windows: {version: "11.6.55", system: windows, files: {
        cuda_nvcc: "4b5f28340404e772234fcd212aafb029c487becad42e69634bde4ca126ecad87 46950598 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.6.55-archive.zip"}}
      11.6.55 aarch64: {version: "11.6.55", arch: aarch64, files: {
        cuda_nvcc: "3bd6f62ca9823f2c1f9a667866e58ad0d2b59d6a67a64241edc47bb56f07985d 32355324 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.6.55-archive.tar.xz"}}
      11.5.119 x86_64: {version: "11.5.119", files: {
        cuda_nvcc: "4072592764717f5c3ac53b95f0bb5f2bf427294b94aa9abda125e51b4fca9e0a 36316988 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.5.119-archive.tar.xz"}}
      11.5.119 windows: {version: "11.5.119", system: windows, files: {
        cuda_nvcc: "477ca5d096c2e5a87480cae24951b54e641030cfc3c75ce869e0656e4fcb2142 46379856 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.5.119-archive.zip"}}
      11.5.119 aarch64: {version: "11.5.119", arch: aarch64, files: {
        cuda_nvcc: "21e9d7941a62806331e94eff3ba22b4bcace3f8227e133580f0367343eb3f3a4 31876488 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.5.119-archive.tar.xz"}}
      11.5.50 x86_64: {version: "11.5.50", files: {
        cuda_nvcc: "d9c1c5b073e76839ad2c18dc8f718b7d8010acd3eb4196b80ad5e1d8aa20f8ef 36310316 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.5.50-archive.tar.xz"}}
      11.5.50 windows: {version: "11.5.50", system: windows, files: {
        cuda_nvcc: "81a881122f2ebd8082be1c8a93365fcba49752eb0d08b068c8cbee1efb9f20b2 46359596 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.5.50-archive.zip"}}
      11.5.50 aarch64: {version: "11.5.50", arch: aarch64, files: {
        cuda_nvcc: "9ebaeabeabdd5e1db826e98e117d598235a03cc9816762f6d0e0ac610af9df37 31972752 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.5.50-archive.tar.xz"}}
      11.4.152 x86_64: {version: "11.4.152", files: {
        cuda_nvcc: "7250fc83b54f9089e67f3b506648fd8e70a9107baed968cb5de169c05831d5e5 35931152 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.4.152-archive.tar.xz"}}
      11.4.152 windows: {version: "11.4.152", system: windows, files: {
        cuda_nvcc: "460c9e54bd0b99f4f63243eeb6b2090d17193361575b189c050faa10d465d4a9 45724284 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.4.152-archive.zip"}}
      11.4.152 aarch64: {version: "11.4.152", arch: aarch64, files: {
        cuda_nvcc: "c0743a099bfb8c840a20317559668777e9a8ac9664dc121bcd22d76cee08416d 31676392 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.4.152-archive.tar.xz"}}
      11.4.120 x86_64: {version: "11.4.120", files: {
        cuda_nvcc: "e0f362107bb6ee27fd541c001122336e7ab832014882248b317f68d87c50ac93 35913232 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.4.120-archive.tar.xz"}}
      11.4.120 windows: {version: "11.4.120", system: windows, files: {
        cuda_nvcc: "85507117863dd4152315e7da96661caa89145d6c9251f4c1e0c48b9ad03f42b1 45720528 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.4.120-archive.zip"}}
      11.4.120 aarch64: {version: "11.4.120", arch: aarch64, files: {
        cuda_nvcc: "340d8546a5daabf6488009a3ecd04c698647bfa9ec9b30bde454a9630ad61c04 31671508 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.4.120-archive.tar.xz"}}
  nvcc:
    license: NVIDIA CUDA EULA
    site: https://developer.download.nvidia.com/compute/
    page: https://developer.nvidia.com/cuda-toolkit-archive
    for_source_builds: [cuda_nvprune]
    releases:
      13.0.2 x86_64: {version: "13.0.88", cuda: "13.0.2", files: {
        cuda_nvcc: "48e35be3cfbf4b4fbc16828eaec8a7048ee789403049dc409f7b643d6259cf7a 26657716 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-13.0.88-archive.tar.xz",
        libnvvm: "17ef1665b63670887eeba7d908da5669fa8c66bb73b5b4c1367f49929c086353 43645408 cuda/redist/libnvvm/linux-x86_64/libnvvm-linux-x86_64-13.0.88-archive.tar.xz",
        cuda_crt: "5a3279a049ffc1cdb951c44cb95206acfdde9e9ae5e87825fc18d7e4a6878bb0 79800 cuda/redist/cuda_crt/linux-x86_64/cuda_crt-linux-x86_64-13.0.88-archive.tar.xz",
        cuda_cccl: "ed845eae8c1767706b6ee91e40c608a03f6f633551a849b63f7346d32d73ee60 991284 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-13.0.85-archive.tar.xz",
        cuda_culibos: "98fca11f9ab89be61385a67eee686c1ebf76fad9c7269d0cf9090edfcdb8a8ac 21412 cuda/redist/cuda_culibos/linux-x86_64/cuda_culibos-linux-x86_64-13.0.85-archive.tar.xz",
        cuda_profiler_api: "dc233d88a5cafa095b197e6246b4c468a4581c128da8f951d67e063cdd6bca4c 17044 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-13.0.85-archive.tar.xz",
        cuda_nvtx: "ed150e6fb1b50663ff068cccee3c5e2ca581c3b939b321656afbc9193671137d 94140 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-13.0.85-archive.tar.xz",
        cuda_nvml_dev: "92d441fa7ae41bba92e06c928cacdb32f4703763512f68d10c9c230f09ffe6d8 140148 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-13.0.87-archive.tar.xz",
        cuda_cuobjdump: "bd624dcb2089842add8f293efab1d21aa076c98b36d8dcb64347fe08fb03315d 242604 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-13.0.85-archive.tar.xz",
        cuda_nvprune: "b182d8b0398ba9ff8ee75fc2ffef3ff1e2069e6bec6938bcf02a6c9e69d40456 59948 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-13.0.85-archive.tar.xz"}}
      13.0.2 windows: {version: "13.0.88", cuda: "13.0.2", system: windows, files: {
        cuda_nvcc: "61760e24a44937c6c29a20ddea69067b4d3860ccd6a9a0564573f840d96e6c5f 29142142 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-13.0.88-archive.zip",
        libnvvm: "6dda4a82d22a2c173a65c66b4b4c933e3424a56ce845e2864bdca9cc66e6c524 52909116 cuda/redist/libnvvm/windows-x86_64/libnvvm-windows-x86_64-13.0.88-archive.zip",
        cuda_crt: "ff413c89dbd96ed3b3dcfac923437de78acea32fb90309277197c8a127588112 140187 cuda/redist/cuda_crt/windows-x86_64/cuda_crt-windows-x86_64-13.0.88-archive.zip",
        cuda_cccl: "f4f5187f7976d8057d76e1e04e72c8b7d0a2a22793107a671ad709b1d8d3408d 3119228 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-13.0.85-archive.zip",
        cuda_profiler_api: "38c6c854f325b64e7ca0a8b14e1996dedb5abbb38f3580e5c7744b688abdc56e 21185 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-13.0.85-archive.zip",
        cuda_nvtx: "184f578d7bcce2012edf266c51dfa7834ded41464f62459f4ebcb2398cddc665 147156 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-13.0.85-archive.zip",
        cuda_nvml_dev: "b19b2b5fd534f37c3f0aab49d25ebb28496963aef3e819466bcf0fa20607b0cd 162340 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-13.0.87-archive.zip",
        cuda_cuobjdump: "cddbc524dc229c708cc989e4ff2d636ba342c695e0f60c1026a1b5f76de4b77b 6272066 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-13.0.85-archive.zip"}}
      13.0.2 aarch64: {version: "13.0.88", cuda: "13.0.2", arch: aarch64, files: {
        cuda_nvcc: "01b01e10aa2662ad1b3aeab3317151d7d6d4a650eeade55ded504f6b7fced18e 22383012 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-13.0.88-archive.tar.xz",
        libnvvm: "f94feb1a0da0c55ceb5c7f039c1f0ffad5d162e0fedfb565efb87771187ddcfd 38570872 cuda/redist/libnvvm/linux-sbsa/libnvvm-linux-sbsa-13.0.88-archive.tar.xz",
        cuda_crt: "c03b92941ba7bf58a4992231ceb572477784ef450ce678f6545bed02392cae50 79916 cuda/redist/cuda_crt/linux-sbsa/cuda_crt-linux-sbsa-13.0.88-archive.tar.xz",
        cuda_cccl: "eca22ded176804a78afcba3fe1909e7d473366ee1cb9f3784080df23bc8e74d5 990368 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-13.0.85-archive.tar.xz",
        cuda_culibos: "ab5ecee37c8adc7efbc2a88ab091de9d978924c4d7f66c3e0c42f23983a1beb3 21444 cuda/redist/cuda_culibos/linux-sbsa/cuda_culibos-linux-sbsa-13.0.85-archive.tar.xz",
        cuda_profiler_api: "58c304116de3d184cebcc7d04934bff9d99d2276ff28c46372664bc3fcc32976 17048 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-13.0.85-archive.tar.xz",
        cuda_nvtx: "6f50a3729091aa5a0ae61cda979ea020e09aeb7c07cec0c8962949599d2b72c6 94612 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-13.0.85-archive.tar.xz",
        cuda_nvml_dev: "71740823e837c2a1a6e314f0fe801f8fa6aef1055220e9a504f6f4c67e21d72b 142288 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-13.0.87-archive.tar.xz",
        cuda_cuobjdump: "cd0304f70ff905421da2ca0fe53cfc384baa48d6ff6b34f92a80cf723064e827 232276 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-13.0.85-archive.tar.xz",
        cuda_nvprune: "956e1f1b282522ff40b331e5cea83b5d7a87bd97cd9c2bea3454bb0c6adf5414 51700 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-13.0.85-archive.tar.xz"}}
      13.0.1 x86_64: {version: "13.0.88", cuda: "13.0.1", files: {
        cuda_nvcc: "48e35be3cfbf4b4fbc16828eaec8a7048ee789403049dc409f7b643d6259cf7a 26657716 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-13.0.88-archive.tar.xz",
        libnvvm: "17ef1665b63670887eeba7d908da5669fa8c66bb73b5b4c1367f49929c086353 43645408 cuda/redist/libnvvm/linux-x86_64/libnvvm-linux-x86_64-13.0.88-archive.tar.xz",
        cuda_crt: "5a3279a049ffc1cdb951c44cb95206acfdde9e9ae5e87825fc18d7e4a6878bb0 79800 cuda/redist/cuda_crt/linux-x86_64/cuda_crt-linux-x86_64-13.0.88-archive.tar.xz",
        cuda_cccl: "ed845eae8c1767706b6ee91e40c608a03f6f633551a849b63f7346d32d73ee60 991284 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-13.0.85-archive.tar.xz",
        cuda_culibos: "98fca11f9ab89be61385a67eee686c1ebf76fad9c7269d0cf9090edfcdb8a8ac 21412 cuda/redist/cuda_culibos/linux-x86_64/cuda_culibos-linux-x86_64-13.0.85-archive.tar.xz",
        cuda_profiler_api: "dc233d88a5cafa095b197e6246b4c468a4581c128da8f951d67e063cdd6bca4c 17044 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-13.0.85-archive.tar.xz",
        cuda_nvtx: "ed150e6fb1b50663ff068cccee3c5e2ca581c3b939b321656afbc9193671137d 94140 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-13.0.85-archive.tar.xz",
        cuda_nvml_dev: "92d441fa7ae41bba92e06c928cacdb32f4703763512f68d10c9c230f09ffe6d8 140148 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-13.0.87-archive.tar.xz",
        cuda_cuobjdump: "bd624dcb2089842add8f293efab1d21aa076c98b36d8dcb64347fe08fb03315d 242604 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-13.0.85-archive.tar.xz",
        cuda_nvprune: "b182d8b0398ba9ff8ee75fc2ffef3ff1e2069e6bec6938bcf02a6c9e69d40456 59948 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-13.0.85-archive.tar.xz"}}
      13.0.1 windows: {version: "13.0.88", cuda: "13.0.1", system: windows, files: {
        cuda_nvcc: "61760e24a44937c6c29a20ddea69067b4d3860ccd6a9a0564573f840d96e6c5f 29142142 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-13.0.88-archive.zip",
        libnvvm: "6dda4a82d22a2c173a65c66b4b4c933e3424a56ce845e2864bdca9cc66e6c524 52909116 cuda/redist/libnvvm/windows-x86_64/libnvvm-windows-x86_64-13.0.88-archive.zip",
        cuda_crt: "ff413c89dbd96ed3b3dcfac923437de78acea32fb90309277197c8a127588112 140187 cuda/redist/cuda_crt/windows-x86_64/cuda_crt-windows-x86_64-13.0.88-archive.zip",
        cuda_cccl: "f4f5187f7976d8057d76e1e04e72c8b7d0a2a22793107a671ad709b1d8d3408d 3119228 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-13.0.85-archive.zip",
        cuda_profiler_api: "38c6c854f325b64e7ca0a8b14e1996dedb5abbb38f3580e5c7744b688abdc56e 21185 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-13.0.85-archive.zip",
        cuda_nvtx: "184f578d7bcce2012edf266c51dfa7834ded41464f62459f4ebcb2398cddc665 147156 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-13.0.85-archive.zip",
        cuda_nvml_dev: "b19b2b5fd534f37c3f0aab49d25ebb28496963aef3e819466bcf0fa20607b0cd 162340 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-13.0.87-archive.zip",
        cuda_cuobjdump: "cddbc524dc229c708cc989e4ff2d636ba342c695e0f60c1026a1b5f76de4b77b 6272066 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-13.0.85-archive.zip"}}
      13.0.1 aarch64: {version: "13.0.88", cuda: "13.0.1", arch: aarch64, files: {
        cuda_nvcc: "01b01e10aa2662ad1b3aeab3317151d7d6d4a650eeade55ded504f6b7fced18e 22383012 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-13.0.88-archive.tar.xz",
        libnvvm: "f94feb1a0da0c55ceb5c7f039c1f0ffad5d162e0fedfb565efb87771187ddcfd 38570872 cuda/redist/libnvvm/linux-sbsa/libnvvm-linux-sbsa-13.0.88-archive.tar.xz",
        cuda_crt: "c03b92941ba7bf58a4992231ceb572477784ef450ce678f6545bed02392cae50 79916 cuda/redist/cuda_crt/linux-sbsa/cuda_crt-linux-sbsa-13.0.88-archive.tar.xz",
        cuda_cccl: "eca22ded176804a78afcba3fe1909e7d473366ee1cb9f3784080df23bc8e74d5 990368 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-13.0.85-archive.tar.xz",
        cuda_culibos: "ab5ecee37c8adc7efbc2a88ab091de9d978924c4d7f66c3e0c42f23983a1beb3 21444 cuda/redist/cuda_culibos/linux-sbsa/cuda_culibos-linux-sbsa-13.0.85-archive.tar.xz",
        cuda_profiler_api: "58c304116de3d184cebcc7d04934bff9d99d2276ff28c46372664bc3fcc32976 17048 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-13.0.85-archive.tar.xz",
        cuda_nvtx: "6f50a3729091aa5a0ae61cda979ea020e09aeb7c07cec0c8962949599d2b72c6 94612 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-13.0.85-archive.tar.xz",
        cuda_nvml_dev: "71740823e837c2a1a6e314f0fe801f8fa6aef1055220e9a504f6f4c67e21d72b 142288 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-13.0.87-archive.tar.xz",
        cuda_cuobjdump: "cd0304f70ff905421da2ca0fe53cfc384baa48d6ff6b34f92a80cf723064e827 232276 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-13.0.85-archive.tar.xz",
        cuda_nvprune: "956e1f1b282522ff40b331e5cea83b5d7a87bd97cd9c2bea3454bb0c6adf5414 51700 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-13.0.85-archive.tar.xz"}}
      13.0.0 x86_64: {version: "13.0.48", cuda: "13.0.0", files: {
        cuda_nvcc: "cc5ff4a00d3be7c6c86ff740de7672e142ec87fea74e7e46b1b142b59fd2ac51 26732376 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-13.0.48-archive.tar.xz",
        libnvvm: "8c5676a65a2e6d13e3c229f025af18677de46c220d77992fe932200fa798b19b 43941232 cuda/redist/libnvvm/linux-x86_64/libnvvm-linux-x86_64-13.0.48-archive.tar.xz",
        cuda_crt: "ac444278c0f9d72b4a1b26c3bd9c694f07e1dbdc1e309aac9fd668378692e3e4 79960 cuda/redist/cuda_crt/linux-x86_64/cuda_crt-linux-x86_64-13.0.48-archive.tar.xz",
        cuda_cccl: "1aa6df471ee885f04aa3920d467395b5e5f665a53d206e74b10bb45abe92f3bc 987548 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-13.0.50-archive.tar.xz",
        cuda_culibos: "a31ee11b8bf482d12b35ab9b5e805521a7539b345a45f95aaa32cf02a12e1e27 21428 cuda/redist/cuda_culibos/linux-x86_64/cuda_culibos-linux-x86_64-13.0.39-archive.tar.xz",
        cuda_profiler_api: "0cc1cb33b95fc53428c27516df38172be74c6e672dbc98b5269ac64e362f8609 17052 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-13.0.39-archive.tar.xz",
        cuda_nvtx: "a23847a3e82314df7ceb665d2995e6c99d57975d0ab9fe4d523f82e1069b1763 93520 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-13.0.39-archive.tar.xz",
        cuda_nvml_dev: "6c67a9f52a707938a114de85437eacef5a59c33e27f6a895deb8df2ea4bfbd58 140116 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-13.0.39-archive.tar.xz",
        cuda_cuobjdump: "2385804b0a628b98b3ed96a19c803143d5c2e2fcc5139f633450862cf7755d65 244840 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-13.0.39-archive.tar.xz",
        cuda_nvprune: "3667f056c8b5955fd22022c36c0492fe4c482daa8d5b1afca3825f413f2b1e91 59484 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-13.0.39-archive.tar.xz"}}
      13.0.0 windows: {version: "13.0.48", cuda: "13.0.0", system: windows, files: {
        cuda_nvcc: "c4b28e3e4c5d2c4f037bdf0be6ea446fe7f45231ce967efb43d8dd56197c7a20 29138368 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-13.0.48-archive.zip",
        libnvvm: "5b290d6c6b61a4a730e6f38820f880ad4590975dd22fb6f48fc03bce2aa77f32 52907294 cuda/redist/libnvvm/windows-x86_64/libnvvm-windows-x86_64-13.0.48-archive.zip",
        cuda_crt: "48c126a17e1a9f8f00ffa115614adee558bf4fc93e5d90c40b4738c609aa582f 140187 cuda/redist/cuda_crt/windows-x86_64/cuda_crt-windows-x86_64-13.0.48-archive.zip",
        cuda_cccl: "ca25a1772b5bcdaf21e29b801e7235710a5fb703570ca24ee63f37b211df5bf7 3119228 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-13.0.50-archive.zip",
        cuda_profiler_api: "74231f7142a6ae95624cd973b6d3b4f8a41dbab04e23a68ec4842b889a5b1c4a 21185 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-13.0.39-archive.zip",
        cuda_nvtx: "e69b1fc82d19baddc20ab45be8d84efe2c83ac96d385b8f55c306f4a1baf46f0 146415 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-13.0.39-archive.zip",
        cuda_nvml_dev: "dd04f5c13ae236768ab0ed40cf08a800ab0d131c6f62195941c5eaed7a298821 161462 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-13.0.39-archive.zip",
        cuda_cuobjdump: "2c2c9dc4e685be3c470bb2a08902b3a6daa97055b18366db3aeaa60ad000282a 6272158 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-13.0.39-archive.zip"}}
      13.0.0 aarch64: {version: "13.0.48", cuda: "13.0.0", arch: aarch64, files: {
        cuda_nvcc: "3146cee5148535cb06ea5727b6cc1b0d97a85838d1d98514dc6a589ca38e1495 22362000 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-13.0.48-archive.tar.xz",
        libnvvm: "9eaf1f43a44754221e61c19381f7c96563a566b9dc137b96edc28233fba146b2 38567800 cuda/redist/libnvvm/linux-sbsa/libnvvm-linux-sbsa-13.0.48-archive.tar.xz",
        cuda_crt: "f50e86885ab56ae1b8ea4d908ede5a7995131d768c4458c2252f96c1c281c7ed 79884 cuda/redist/cuda_crt/linux-sbsa/cuda_crt-linux-sbsa-13.0.48-archive.tar.xz",
        cuda_cccl: "c132e5656e0aa7cb52b4deeb4195adc15ab0763193fc0a90e35a8329f5c22dd1 986992 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-13.0.50-archive.tar.xz",
        cuda_culibos: "f91c3b0b12264de81d0c419f7582fe99b3d30ad003f4f5af469216c15c20283d 21432 cuda/redist/cuda_culibos/linux-sbsa/cuda_culibos-linux-sbsa-13.0.39-archive.tar.xz",
        cuda_profiler_api: "1909972ce9c3525c7fa221845e200707c9647a3036eea211dcbdc4730b22846f 17048 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-13.0.39-archive.tar.xz",
        cuda_nvtx: "233bebe21bca59a3268676efa95784d83ea8a2af9d817b3c89f0ce165aa1cccd 94036 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-13.0.39-archive.tar.xz",
        cuda_nvml_dev: "1508d13bad46d6d801aafd4f668c76e407b6adc4b7278059eabc80d103b9bb56 141524 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-13.0.39-archive.tar.xz",
        cuda_cuobjdump: "582f6388a01eb22bc259b557dfcd25fae8bad8b8cf31d64cd1b64748f9caa603 232148 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-13.0.39-archive.tar.xz",
        cuda_nvprune: "d1ce1496aaef62af1ded7eda8b37b3d08d467f154ffebc23f0d5d8ed39f4ecc9 51280 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-13.0.39-archive.tar.xz"}}
      12.9.1 x86_64: {version: "12.9.86", cuda: "12.9.1", files: {
        cuda_nvcc: "7a1a5b652e5ef85c82b721d10672fc9a2dbaab44e9bd3c65a69517bf53998c35 81100244 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.9.86-archive.tar.xz",
        cuda_cccl: "8b1a5095669e94f2f9afd7715533314d418179e9452be61e2fde4c82a3e542aa 997888 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.9.27-archive.tar.xz",
        cuda_profiler_api: "8c50636bfb97e9420905aa795b9fa6e3ad0b30ec6a6c8b0b8db519beb9241ce6 16316 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.9.79-archive.tar.xz",
        cuda_nvtx: "819bc39192955e6ba2067de39b85f30e157de462945e54b12bfdeda429d793fb 64496 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.9.79-archive.tar.xz",
        cuda_nvml_dev: "1ad0866dbfff6a9e2661f5348e4ca4c2a4e40882b90014ab127f2734856ecccb 129244 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.9.79-archive.tar.xz",
        cuda_cuobjdump: "ee0de40e8c18068bfcc53e73510e7e7a1a80555205347940df67fa525d24452f 214896 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.9.82-archive.tar.xz",
        cuda_nvprune: "a06f0e2959a4dd3dbb62a984dbe77b813397022596f5c62d74ddd83b238571f2 59372 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.9.82-archive.tar.xz"}}
      12.9.1 windows: {version: "12.9.86", cuda: "12.9.1", system: windows, files: {
        cuda_nvcc: "227b109663b5e57d2718bcabb24a4ba0d9d4e52d958e327dc476f7c28691be85 126917884 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.9.86-archive.zip",
        cuda_cccl: "17aaa7c6b8f94a417d8f3261780b7e34b9cbdfab7513bce86768623b06aa28b5 3127658 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.9.27-archive.zip",
        cuda_profiler_api: "b05519f8ce4f02167bfc859358f62eb771d89ac2af3a6952a82317f2af4bc5bd 20352 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.9.79-archive.zip",
        cuda_nvtx: "b9d506ce9ba056bf171b60e9dada06fb3d8bed5453a6399d0541960bf9b81659 87029 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.9.79-archive.zip",
        cuda_nvml_dev: "1894b70c5487a739c740929263fa3fbca80e53790647abc02b74eac024b97be8 144955 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.9.79-archive.zip",
        cuda_cuobjdump: "1eda43a76a2eac25fce5bdb4b68673b5bda737d54cca5513148c36362ab7c811 6219088 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.9.82-archive.zip"}}
      12.9.1 aarch64: {version: "12.9.86", cuda: "12.9.1", arch: aarch64, files: {
        cuda_nvcc: "0aa1fce92dbae76c059c27eefb9d0ffb58e1291151e44ff7c7f1fc2dd9376c0d 73407012 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.9.86-archive.tar.xz",
        cuda_cccl: "8c3da24801b500f1d9217d191bb4b63e5d2096c8e7d0b7695e876853180ba82f 997840 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.9.27-archive.tar.xz",
        cuda_profiler_api: "e07f47ef3aeb3a3ca995e9070d77d98ad79460216bf2075c9f9018962ae1d03b 16316 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.9.79-archive.tar.xz",
        cuda_nvtx: "dae359c2c51f83a5cd402468f481a82aeb6d32d79dc707d3625607e83cf97ceb 64856 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.9.79-archive.tar.xz",
        cuda_nvml_dev: "e97e668ead7ebc1fb7e93ffe303019660d0119c4e4d0e8ef26ce012bbbea9b34 130480 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.9.79-archive.tar.xz",
        cuda_cuobjdump: "2d39ae9309f81a7980df296a93c0e49215c6fb22d316fd9daae211d29a731d27 208936 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.9.82-archive.tar.xz",
        cuda_nvprune: "15e1d6527bf04c162950251940b10b8b8254f68028e2ffc0bfb7ed84bb2e1382 51052 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.9.82-archive.tar.xz"}}
      12.9.0 x86_64: {version: "12.9.41", cuda: "12.9.0", files: {
        cuda_nvcc: "b3a0e115840e04c0cfa559263cbbe8b78a2455788e12605732aff68abc50dd34 81089532 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.9.41-archive.tar.xz",
        cuda_cccl: "8b1a5095669e94f2f9afd7715533314d418179e9452be61e2fde4c82a3e542aa 997888 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.9.27-archive.tar.xz",
        cuda_profiler_api: "a113bbcdaac2753a46a0cabe14a3266d7c481c11ab1e755354247ebf34ee086e 16164 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.9.19-archive.tar.xz",
        cuda_nvtx: "bfb73b62a07d54321f700510d553f3bad87ea17838b1964b19fa742f1c670510 64368 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.9.19-archive.tar.xz",
        cuda_nvml_dev: "eee6527e35c1744430b58d45226d277536efed015b5ecc24f2fae019fede93e1 128928 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.9.40-archive.tar.xz",
        cuda_cuobjdump: "3b2ae7b2e8ed75eb7931b75d361fdfc793ead14e79c43e38340f0b4d17b32810 216912 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.9.26-archive.tar.xz",
        cuda_nvprune: "8890dafca93a1e186c7d4b0a38f25b0721a86c0371b0e11fca60bde7fd48ad4e 59576 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.9.19-archive.tar.xz"}}
      12.9.0 windows: {version: "12.9.41", cuda: "12.9.0", system: windows, files: {
        cuda_nvcc: "b83e3d6e57a078ba064051782d6312fbe4a3c8f73d6fe771b768e924a5d95788 126946330 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.9.41-archive.zip",
        cuda_cccl: "17aaa7c6b8f94a417d8f3261780b7e34b9cbdfab7513bce86768623b06aa28b5 3127658 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.9.27-archive.zip",
        cuda_profiler_api: "84b3486b7e2c4520da165646de508ae49b3b49b948bfc5746fecccb3aaebf0ff 20199 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.9.19-archive.zip",
        cuda_nvtx: "1f6a8031c9f42c55892359c37b3f65a9c1844dd2a50454a3f1ab855c566db5e5 86876 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.9.19-archive.zip",
        cuda_nvml_dev: "97554a1b7d814d67add275757b0e2b4b83eb5d8e334fd226b80459eb5eb45334 144955 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.9.40-archive.zip",
        cuda_cuobjdump: "f70ab180164382140ebb73ac8d6318d1e5d4087d3997617c0052b30ec8b572ce 6217026 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.9.26-archive.zip"}}
      12.9.0 aarch64: {version: "12.9.41", cuda: "12.9.0", arch: aarch64, files: {
        cuda_nvcc: "3d3aeae22223aa7a797499ab553ab63b5d5d47c1f78fe0638525a6ae807d9962 73388512 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.9.41-archive.tar.xz",
        cuda_cccl: "8c3da24801b500f1d9217d191bb4b63e5d2096c8e7d0b7695e876853180ba82f 997840 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.9.27-archive.tar.xz",
        cuda_profiler_api: "1b1f26dc74f0ad64335b95a6d86d4e5d20c0920289d51e1cafafd23f836c7915 16180 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.9.19-archive.tar.xz",
        cuda_nvtx: "6bada129a2f9d1a103592fb8114e0559d4d56396fe4f247a07a4c485bd8d352f 64704 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.9.19-archive.tar.xz",
        cuda_nvml_dev: "02fc650dbc731280f4937cec75f7d3395a9b8514ab7268de29e04e0ef5a23a1a 130504 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.9.40-archive.tar.xz",
        cuda_cuobjdump: "7e57983b6b8dd71ecb8d81f50df28c7f2bd25ba47a3a5b0f09796a5c9a8a1e71 209084 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.9.26-archive.tar.xz",
        cuda_nvprune: "38aab20352f984fd4e5e8c736726b7f03c69d5781f4b651adf564f1cf1a81bd7 50984 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.9.19-archive.tar.xz"}}
      12.8.1 x86_64: {version: "12.8.93", cuda: "12.8.1", files: {
        cuda_nvcc: "9961b3484b6b71314063709a4f9529654f96782ad39e72bf1e00f070db8210d3 79015464 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.8.93-archive.tar.xz",
        cuda_cccl: "0740e9e01e4f15e17c5ab8d68bba4f8ec0eb6b84edccba4ac45112d2d2174e4b 928524 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.8.90-archive.tar.xz",
        cuda_profiler_api: "f97b3779e909caa5edf56606432ec1dd3173a5d3d503ef39f367467dbdb006b7 16180 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.8.90-archive.tar.xz",
        cuda_nvtx: "7755524026d30e2c211d793392166517e379724d19eb9e8e352693f7d5fa0c95 49052 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.8.90-archive.tar.xz",
        cuda_nvml_dev: "d68109dcbf59691909c05b01213e5c3d19b4b27f7e7c18e42c6adc0a7f4f6f31 124456 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.8.90-archive.tar.xz",
        cuda_cuobjdump: "dbf41355a0f7a8aa491c1839a6c6ff8df02cdb6c6eefd66360543616c1b4980f 207644 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.8.90-archive.tar.xz",
        cuda_nvprune: "599a65f7f6d8f245d03a38344bf8c785a7bfbcd40eaa76f80c4608ca801da5f8 58252 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.8.90-archive.tar.xz"}}
      12.8.1 windows: {version: "12.8.93", cuda: "12.8.1", system: windows, files: {
        cuda_nvcc: "9fdc70b4271ed9aad4d64cd7076a7d96ec36512d074b9995fe638de669197391 120912792 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.8.93-archive.zip",
        cuda_cccl: "bd8548fa1ae82f92910bebc3079e14bd58c5a92aa64596d46bd610a478cb39d7 2911311 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.8.90-archive.zip",
        cuda_profiler_api: "0a9d628d2582bd58c78ba92827cd9613d62790924cde1178719f677fc03b6ee2 20222 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.8.90-archive.zip",
        cuda_nvtx: "38dbd5941537fcb359137f26fe31b4e3528c504cc2a55fa10a9baaf0ff006187 65837 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.8.90-archive.zip",
        cuda_nvml_dev: "8504c77c1f28def5d66d7f1c71003bcf02083935c8d490e3538a1dda683222b7 138595 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.8.90-archive.zip",
        cuda_cuobjdump: "af6c4b7678cd9f3f3b8eeff7cc44f9d732bfacf70b1bdd03abccc25fec6c1ac1 5484288 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.8.90-archive.zip"}}
      12.8.1 aarch64: {version: "12.8.93", cuda: "12.8.1", arch: aarch64, files: {
        cuda_nvcc: "dc0b713ce69fd921aa53ac68610717d126fc273a3c554b0465cf44d7e379f467 70623544 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.8.93-archive.tar.xz",
        cuda_cccl: "c4fa12bac07c50f81da2089ec1dd2c228350dbd9125075e5c0dde384bf4b0c0f 928384 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.8.90-archive.tar.xz",
        cuda_profiler_api: "97e50883d0998647ce0027edea18c4e2ef06caa4aa61b00a34db270c12a9f717 16172 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.8.90-archive.tar.xz",
        cuda_nvtx: "38494bd8a9c8957eebe1beb954da434752bffbc449e1786640421f104c920460 49620 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.8.90-archive.tar.xz",
        cuda_nvml_dev: "375839df1c69c3eadfabd0b426dd317993b355a272c3371f52b7a265f9bfbb17 125616 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.8.90-archive.tar.xz",
        cuda_cuobjdump: "8be3b7eb313c65353ccffdca94698c9f207e2889444ec1d38f41917654b6d234 196044 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.8.90-archive.tar.xz",
        cuda_nvprune: "141e6f0f28b60b416ca90341079d6cb553a6914308ac15fd8ad0602989702ed6 49752 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.8.90-archive.tar.xz"}}
      12.8.0 x86_64: {version: "12.8.61", cuda: "12.8.0", files: {
        cuda_nvcc: "145f8779bd56bdfa214447e5cb1b3a206ec1b7398da460e257f2898fd8604c54 79032992 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.8.61-archive.tar.xz",
        cuda_cccl: "dce4f2e7720d4432ab0861ede2243f9cbd46bc675008932bc9dcdb871fc7d60b 925460 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.8.55-archive.tar.xz",
        cuda_profiler_api: "ebe1b661906c261fea9cc62d0b91bdabd3a2f6efdae64c7d7d83659652755ef3 16184 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.8.55-archive.tar.xz",
        cuda_nvtx: "cd869608f15e9ddae9ff39aac0474a3d098e3d7c0e53d2d08956c05824e221a4 49040 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.8.55-archive.tar.xz",
        cuda_nvml_dev: "b3d920e772a79360e8ec8579128bcc8bd8fe5116c8c3af256f0e8219bc4cea0c 124248 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.8.55-archive.tar.xz",
        cuda_cuobjdump: "ddf6fe703e5ff5d55eb921841e2ad75f05f794e7cdb650740ffc5518fb9028f5 207924 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.8.55-archive.tar.xz",
        cuda_nvprune: "8422b4ba0ba87ded97b5daab8d17b044bb408d3902bcaaa62eb9da560f6038f9 58200 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.8.55-archive.tar.xz"}}
      12.8.0 windows: {version: "12.8.61", cuda: "12.8.0", system: windows, files: {
        cuda_nvcc: "d0158c4dd6565c0c9bca50d2e0bd5fd944d40333725a1c6875ef1840b719abfc 120682751 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.8.61-archive.zip",
        cuda_cccl: "e218372c742d1ff2df9fbef82803e36c4fb05cffb51e9f123b380ad9c51e6965 2911311 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.8.55-archive.zip",
        cuda_profiler_api: "8a285933dcde9b0589efc750c2d8520d4f678def3194f348f9901c2f00d0f2a3 20222 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.8.55-archive.zip",
        cuda_nvtx: "b7adc1e695e443d64f922367cbc5432871fac0cbcb05e04a196866695c5e7fc9 65837 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.8.55-archive.zip",
        cuda_nvml_dev: "68f059dc2ad65a8bacb7ad001fc01ad726ece2eccf57285175ef386a7beaa5da 138365 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.8.55-archive.zip",
        cuda_cuobjdump: "66f91cfc3ff1042b3e7dfc2525c6f0074452f6a4da03f70bd291ed6f2292e0f3 5483823 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.8.55-archive.zip"}}
      12.8.0 aarch64: {version: "12.8.61", cuda: "12.8.0", arch: aarch64, files: {
        cuda_nvcc: "03f998e7d6c820479b18397276ac9067f4f757b0f94daec64454fdda373eb272 70529820 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.8.61-archive.tar.xz",
        cuda_cccl: "efb22ef0514e88563a8df675ca5a4eaa23e269c5dfe8a5edc4da2aed26d65f18 925280 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.8.55-archive.tar.xz",
        cuda_profiler_api: "0c736134e3de68bf396ad307b572f3f34c0500ae48111008de6e392e200385c3 16172 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.8.55-archive.tar.xz",
        cuda_nvtx: "bf76cde03ce45a688151bec1d067fe59c75e88fd3a263f5d2b3f15929b5f858d 49616 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.8.55-archive.tar.xz",
        cuda_nvml_dev: "a2b57b80c2b71b501668fdf3825bd277d6dbad8c731329da72416e3a37a39ea2 125604 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.8.55-archive.tar.xz",
        cuda_cuobjdump: "726d233c4f2bdcb9a1f3e4f662c725eea2443909a3d37e4337921cecce473b4e 195608 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.8.55-archive.tar.xz",
        cuda_nvprune: "7250876f77fbe8f0cd5f03b356d9d0cd5ee36a3ab70b501e31ec67343da57b28 49740 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.8.55-archive.tar.xz"}}
      12.6.3 x86_64: {version: "12.6.85", cuda: "12.6.3", files: {
        cuda_nvcc: "840deff234d9bef20d6856439c49881cb4f29423b214f9ecd2fa59b7ac323817 49996208 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.6.85-archive.tar.xz",
        cuda_cccl: "9c3145ef01f73e50c0f5fcf923f0899c847f487c529817daa8f8b1a3ecf20925 934952 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.6.77-archive.tar.xz",
        cuda_profiler_api: "0807ec2335ea358a96f984ce08cc0b3d572b5cc486f9082fc3afa9a1773f2a58 16188 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.6.77-archive.tar.xz",
        cuda_nvtx: "d97dd4f3bbc23e57302990c1573f737bea55f3174b2c8e3d19067d9b189a446b 48536 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.6.77-archive.tar.xz",
        cuda_nvml_dev: "bf297acf16ddc9340859180c5395689fcd890c1e3295915851de3977f306d601 145364 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.6.77-archive.tar.xz",
        cuda_cuobjdump: "54d0edf14284249baf8e2db1c26c71d079ad7afd1f41779e22f239ff9e8bf60f 219068 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.6.77-archive.tar.xz",
        cuda_nvprune: "c633bf85f0263ff01fd2c34bd8341e65363faef775b3127dfdac48d74e6d2b8b 57080 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.6.77-archive.tar.xz"}}
      12.6.3 windows: {version: "12.6.85", cuda: "12.6.3", system: windows, files: {
        cuda_nvcc: "3fb9f76b87c37d02f947354be89b718ad5f2c76b6ab47995265bfa3a068a5e14 79950764 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.6.85-archive.zip",
        cuda_cccl: "469b783b6731964170b3d27ae214e97e2a63ec93c57ace3ed4052e6d01261f2e 2929962 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.6.77-archive.zip",
        cuda_profiler_api: "d0ed383bac1a84d5c1e1d6a3076b80bc581e488093fef5655d55c39a198aea29 20222 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.6.77-archive.zip",
        cuda_nvtx: "d7726a135f5dc25b4222d684aac6ae98e4cc8a53a49a1235c7c6ca175f8e1e0a 65837 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.6.77-archive.zip",
        cuda_nvml_dev: "45f2466ff154a44701388a90913b7d1c4c0ec591f0ec33b3d30464d5c2ffbe8d 129922 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.6.77-archive.zip",
        cuda_cuobjdump: "b9207c09a5d6b34e6bdd8ff2093b3d101ef85f08b34c8ba8d710050b522661ae 4248722 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.6.77-archive.zip"}}
      12.6.3 aarch64: {version: "12.6.85", cuda: "12.6.3", arch: aarch64, files: {
        cuda_nvcc: "1b834df41cb071884f33b1e4ffc185e4799975057baca57d80ba7c4591e67950 43942552 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.6.85-archive.tar.xz",
        cuda_cccl: "cea5f1487b9ff78a01cadd96e950bfe6fe4bc638849fae81b8739adfdde47146 934808 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.6.77-archive.tar.xz",
        cuda_profiler_api: "a8401ac3a2a4da39febd73b5008a2f0388f4facf52168b15dd5aefbed46bd481 16180 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.6.77-archive.tar.xz",
        cuda_nvtx: "498b10e525d4721c127ddefbd81fd97942c011cebf5fe5cbbd7f71814e038c56 49076 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.6.77-archive.tar.xz",
        cuda_nvml_dev: "3083c53ca6fcde4f5a41eebee647fe6b49a408431e1bd53ab5b0a38e4fd2268e 147848 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.6.77-archive.tar.xz",
        cuda_cuobjdump: "a55dcccc834b018b994a9592ca20245e5e14449dbb8c61d76e43347e4bfa21b9 208736 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.6.77-archive.tar.xz",
        cuda_nvprune: "94e0fb67ac1329b22f1e459aad5bdf0188a65c9f03d8635601fc88180d089199 48972 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.6.77-archive.tar.xz"}}
      12.6.2 x86_64: {version: "12.6.77", cuda: "12.6.2", files: {
        cuda_nvcc: "c2b319299ead62980b6978670498bfb70aad2309fdb581de197a682648ff3b72 49861812 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.6.77-archive.tar.xz",
        cuda_cccl: "9c3145ef01f73e50c0f5fcf923f0899c847f487c529817daa8f8b1a3ecf20925 934952 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.6.77-archive.tar.xz",
        cuda_profiler_api: "0807ec2335ea358a96f984ce08cc0b3d572b5cc486f9082fc3afa9a1773f2a58 16188 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.6.77-archive.tar.xz",
        cuda_nvtx: "d97dd4f3bbc23e57302990c1573f737bea55f3174b2c8e3d19067d9b189a446b 48536 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.6.77-archive.tar.xz",
        cuda_nvml_dev: "bf297acf16ddc9340859180c5395689fcd890c1e3295915851de3977f306d601 145364 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.6.77-archive.tar.xz",
        cuda_cuobjdump: "54d0edf14284249baf8e2db1c26c71d079ad7afd1f41779e22f239ff9e8bf60f 219068 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.6.77-archive.tar.xz",
        cuda_nvprune: "c633bf85f0263ff01fd2c34bd8341e65363faef775b3127dfdac48d74e6d2b8b 57080 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.6.77-archive.tar.xz"}}
      12.6.2 windows: {version: "12.6.77", cuda: "12.6.2", system: windows, files: {
        cuda_nvcc: "f537b70b04f41bf0c3b2f4cc063ae448367accc246aa53f9d40559bcd41d42cb 80138996 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.6.77-archive.zip",
        cuda_cccl: "469b783b6731964170b3d27ae214e97e2a63ec93c57ace3ed4052e6d01261f2e 2929962 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.6.77-archive.zip",
        cuda_profiler_api: "d0ed383bac1a84d5c1e1d6a3076b80bc581e488093fef5655d55c39a198aea29 20222 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.6.77-archive.zip",
        cuda_nvtx: "d7726a135f5dc25b4222d684aac6ae98e4cc8a53a49a1235c7c6ca175f8e1e0a 65837 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.6.77-archive.zip",
        cuda_nvml_dev: "45f2466ff154a44701388a90913b7d1c4c0ec591f0ec33b3d30464d5c2ffbe8d 129922 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.6.77-archive.zip",
        cuda_cuobjdump: "b9207c09a5d6b34e6bdd8ff2093b3d101ef85f08b34c8ba8d710050b522661ae 4248722 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.6.77-archive.zip"}}
      12.6.2 aarch64: {version: "12.6.77", cuda: "12.6.2", arch: aarch64, files: {
        cuda_nvcc: "fcee340e703c8dec0b7fc4748a70c4b676f1946f92f0b6584fefd7b1a4c0bd63 43928232 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.6.77-archive.tar.xz",
        cuda_cccl: "cea5f1487b9ff78a01cadd96e950bfe6fe4bc638849fae81b8739adfdde47146 934808 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.6.77-archive.tar.xz",
        cuda_profiler_api: "a8401ac3a2a4da39febd73b5008a2f0388f4facf52168b15dd5aefbed46bd481 16180 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.6.77-archive.tar.xz",
        cuda_nvtx: "498b10e525d4721c127ddefbd81fd97942c011cebf5fe5cbbd7f71814e038c56 49076 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.6.77-archive.tar.xz",
        cuda_nvml_dev: "3083c53ca6fcde4f5a41eebee647fe6b49a408431e1bd53ab5b0a38e4fd2268e 147848 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.6.77-archive.tar.xz",
        cuda_cuobjdump: "a55dcccc834b018b994a9592ca20245e5e14449dbb8c61d76e43347e4bfa21b9 208736 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.6.77-archive.tar.xz",
        cuda_nvprune: "94e0fb67ac1329b22f1e459aad5bdf0188a65c9f03d8635601fc88180d089199 48972 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.6.77-archive.tar.xz"}}
      12.6.1 x86_64: {version: "12.6.68", cuda: "12.6.1", files: {
        cuda_nvcc: "b672d0c36a27ea4577536725713064c9daa5d7378ac85877bc847ca9a46b2645 50050104 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.6.68-archive.tar.xz",
        cuda_cccl: "478adda30882b8fbff54d7da109708be5e6a988eafb18d9397868f8d6633981f 932208 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.6.37-archive.tar.xz",
        cuda_profiler_api: "db13ef65e65e654f3874c1f849a82fb2900b105a306abd6abfbe3e86f2e72af3 16188 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.6.68-archive.tar.xz",
        cuda_nvtx: "cb1c8eac81ad0c4570ac7caf5319a7a1a058cefadca7150b2e01bf54210865b2 48536 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.6.68-archive.tar.xz",
        cuda_nvml_dev: "cbff0055190f51b6756a2fd13b5269ced3eb16c98b662357c95bdfd5fb48020a 145504 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.6.68-archive.tar.xz",
        cuda_cuobjdump: "080e3a9af99ab8e955f99951034bd13974b19005854a405b3fa81c722d636e81 218684 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.6.68-archive.tar.xz",
        cuda_nvprune: "c0a8798e793e19658b4ad530447f2c6f72334288b6960a89e464df93ff216d75 57160 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.6.68-archive.tar.xz"}}
      12.6.1 windows: {version: "12.6.68", cuda: "12.6.1", system: windows, files: {
        cuda_nvcc: "03ef603c9d69a03861e7f021d46ef2932581d3ed8fee75e9b1a4788f22a1aea2 79694104 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.6.68-archive.zip",
        cuda_cccl: "4fe0460b101887a62fd8ceb1e518926439148c23ec95ef41b694c583031392e9 2929962 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.6.37-archive.zip",
        cuda_profiler_api: "a6f09ebc12113db7e641b8518d8b3435841729715f3c34000a5131a5dc88ef7e 20222 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.6.68-archive.zip",
        cuda_nvtx: "e74661513bcacb1dab500043d4fe8f388862e9f2de3287a617e9ba822835af83 65837 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.6.68-archive.zip",
        cuda_nvml_dev: "7e615b0a888e86db15cc405605b88fcb9e79b1406e10e39de1f71fc6de152437 129922 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.6.68-archive.zip",
        cuda_cuobjdump: "e3c48f5bbaac635d90eb507d3f5169d0d41c6615df0d53e67a9f181f643f7edb 4247914 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.6.68-archive.zip"}}
      12.6.1 aarch64: {version: "12.6.68", cuda: "12.6.1", arch: aarch64, files: {
        cuda_nvcc: "f895c416e195240a9b89790bffc7a905adf2f33f817c19c081f9cbf44bc67f85 43891856 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.6.68-archive.tar.xz",
        cuda_cccl: "0985a1a4fe3f1e1b68d90909a1cad922194b111c5c965098978b66038c700436 932348 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.6.37-archive.tar.xz",
        cuda_profiler_api: "49e32f2e5af793d9a8b5ffef7e1c4e6050a848621c9f64ab3f51091ee0c5bdd6 16180 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.6.68-archive.tar.xz",
        cuda_nvtx: "478cb70836db290879b123dae6158b8360dc86de9c90964b65ff5abdfd3754a7 49084 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.6.68-archive.tar.xz",
        cuda_nvml_dev: "09ef48841aa6bfeb7ea04c937499386de1f3d3f5e119d64b3140d9bf4995f550 148268 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.6.68-archive.tar.xz",
        cuda_cuobjdump: "8a8eb2a78170185755e8ce59ff49aa434e708eb77e9a84aa8e76e3ff921552ff 208960 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.6.68-archive.tar.xz",
        cuda_nvprune: "f01ea8b5f0631b64d66570bc6485ed4669ab1f5a6b5366e53d28f6493a3e225a 49028 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.6.68-archive.tar.xz"}}
      12.6.0 x86_64: {version: "12.6.20", cuda: "12.6.0", files: {
        cuda_nvcc: "4336a230269db14336ca1f727a0502631390a52d37c17d3bde05ccda5d534406 50046060 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.6.20-archive.tar.xz",
        cuda_cccl: "478adda30882b8fbff54d7da109708be5e6a988eafb18d9397868f8d6633981f 932208 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.6.37-archive.tar.xz",
        cuda_profiler_api: "11795a3d7fe0ce551aa1ccaaa363b6581f363de8648d8d1b0221c77a6abb4906 16184 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.6.37-archive.tar.xz",
        cuda_nvtx: "bb70f2dc55a7475b073edc681254e4b5b428bdd49c003bdb8628df5b8ecc4690 48556 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.6.37-archive.tar.xz",
        cuda_nvml_dev: "db21efb8e2f3d05196aef2b41378f96955312e539ffa3d0c4bc98baa04128376 145524 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.6.37-archive.tar.xz",
        cuda_cuobjdump: "2e46b5b095625686e7909c18678e93e0654aa71b52af544f3aa0d55c260e7f90 218612 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.6.20-archive.tar.xz",
        cuda_nvprune: "8ad2a26164cfaea08038363ebe9628503abba5440a708800f013771d1eec0f03 57032 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.6.20-archive.tar.xz"}}
      12.6.0 windows: {version: "12.6.20", cuda: "12.6.0", system: windows, files: {
        cuda_nvcc: "03282a36fb98c2f227877a62efd04c36b1ab01fb1b676d9edbd0b10179e0a40a 79358872 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.6.20-archive.zip",
        cuda_cccl: "4fe0460b101887a62fd8ceb1e518926439148c23ec95ef41b694c583031392e9 2929962 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.6.37-archive.zip",
        cuda_profiler_api: "4755d260fb95d029f1cbe050a2b881beaf1a0cc2d004f431d7559c40299c3484 20222 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.6.37-archive.zip",
        cuda_nvtx: "694786f26f72c9d7d5980e685ec28e2e8936a94613c90c89a4c57bf61273030a 65837 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.6.37-archive.zip",
        cuda_nvml_dev: "700e17949a17db4bc7703f9140c56eb1eb9ec7ee79bba76b072ec17eacada5ef 129922 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.6.37-archive.zip",
        cuda_cuobjdump: "b6a75a68cd6c8320f9c4a12921c5b05c8995d2e6035c502f24b691f7b9a09b86 4248446 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.6.20-archive.zip"}}
      12.6.0 aarch64: {version: "12.6.20", cuda: "12.6.0", arch: aarch64, files: {
        cuda_nvcc: "06112bf1cc0cfb6b881a2e0420cb4611b6d701decbb195fbfb4f0e9966a42006 43972764 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.6.20-archive.tar.xz",
        cuda_cccl: "0985a1a4fe3f1e1b68d90909a1cad922194b111c5c965098978b66038c700436 932348 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.6.37-archive.tar.xz",
        cuda_profiler_api: "75f6477808e2685eafded60334d1f1d25ab410b84d285303f8486ed3812cdfb1 16184 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.6.37-archive.tar.xz",
        cuda_nvtx: "10340336b529157ab47d34ede3a4bc253097a99d17cd3cb8b8c1b677c1a99a89 49140 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.6.37-archive.tar.xz",
        cuda_nvml_dev: "2ebfa603850fd1498189b67d4a00ca6e34aea25dd4d0c761c2bc8ceafa6db26f 148308 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.6.37-archive.tar.xz",
        cuda_cuobjdump: "b858cabd5894544e4f5f99f003f030d67633b93c90a09593251e0dd980ff132b 208872 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.6.20-archive.tar.xz",
        cuda_nvprune: "9de86514d4262bd8af499631fac3f40d8a1f002983342990d511219224b6e498 48852 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.6.20-archive.tar.xz"}}
      12.5.1 x86_64: {version: "12.5.82", cuda: "12.5.1", files: {
        cuda_nvcc: "ded05fe3c8d075c6c1bf892005d3c50bde3eceaa049b879fcdff6158e068e3be 51687876 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.5.82-archive.tar.xz",
        cuda_cccl: "837c4e27939478ffa3d2ad18f9a109b83c05afbe891769732c5c615e53081fc1 1200412 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.5.39-archive.tar.xz",
        cuda_profiler_api: "4dfefe155e042d1e00a7a8d847a2d886ca5f39a7019dd14ae72b69aaf6e94986 16168 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.5.39-archive.tar.xz",
        cuda_nvtx: "f12a029386f8fbd87f71311d8f4cc51a94414b997c52cf5eabc62c83c655ea47 48492 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.5.82-archive.tar.xz",
        cuda_nvml_dev: "52991dfd16427cf7c99b808b3ff259a1064cec11a8663c7a76611704d4990903 143876 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.5.82-archive.tar.xz",
        cuda_cuobjdump: "aaeb67ca9d9e4a024d8e7974c89c194abe75997b71aedfbf137a5755fe6b3bff 217844 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.5.39-archive.tar.xz",
        cuda_nvprune: "afced555949fb3be875d467fcbf6903166917aa5ad42672f1ceca0a972d6b49f 56904 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.5.82-archive.tar.xz"}}
      12.5.1 windows: {version: "12.5.82", cuda: "12.5.1", system: windows, files: {
        cuda_nvcc: "51cec40087b524478c4d204a102ad5de86cd30d0bd2f9e87339032b55296448b 79630604 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.5.82-archive.zip",
        cuda_cccl: "748c07d466556b1562cc46a0389948af1e3fd92cc667ebf697bf6a9a30e736de 3339288 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.5.39-archive.zip",
        cuda_profiler_api: "1397be6e24a773dab8550ba9df2231dde2dca7a4a15c48363bd03621a48fee91 20222 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.5.39-archive.zip",
        cuda_nvtx: "07f301cff5390b9b56361dda033c2f467f1bddbe3609285afa5a79f31c6e38d6 65837 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.5.82-archive.zip",
        cuda_nvml_dev: "9826ff7f00ed6ae9a8787cd6a20b935114bef7a22bb64ad2490dfd5f13eebb30 128184 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.5.82-archive.zip",
        cuda_cuobjdump: "39ca9868db618af029cbbcf36950fbd02dbbc2e8dcb61758a68ae5ebb70dd6d9 4223325 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.5.39-archive.zip"}}
      12.5.1 aarch64: {version: "12.5.82", cuda: "12.5.1", arch: aarch64, files: {
        cuda_nvcc: "345a80c87627a414516e1bfdd99ec97f6a02039c9b82b2610bc5a93e035ca954 45264504 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.5.82-archive.tar.xz",
        cuda_cccl: "7052855e3624aeb4abf91b0b9deed68f91054f898b85abef1d511c29ce544cc2 1199624 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.5.39-archive.tar.xz",
        cuda_profiler_api: "09417ae94cbfe41203b825906083a7658e3ba7b4380fb6de7e896fc741d3046c 16168 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.5.39-archive.tar.xz",
        cuda_nvtx: "8a0d3787f1cce8db70cbad05e6303e72602415c171f8a383da4d1118ce5e89b3 49120 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.5.82-archive.tar.xz",
        cuda_nvml_dev: "529a79fc189088004e1929961f06c978052aea9cec0db93eecf74e51e3bfe608 146604 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.5.82-archive.tar.xz",
        cuda_cuobjdump: "4ee35638cdd9848a79fc3edda02a8cba9eca0bd75006ce945663f512ccfdb0d6 207640 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.5.39-archive.tar.xz",
        cuda_nvprune: "ab2fa66bce3553b6a497575d476c81105d8d8c3f2b3646eb52a6edb624cc2b14 48920 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.5.82-archive.tar.xz"}}
      12.5.0 x86_64: {version: "12.5.40", cuda: "12.5.0", files: {
        cuda_nvcc: "68bf29e090b3e41c3711eee9892f1c0ba70b7829dd1df6601bc0f3d451aaaf5e 51642368 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.5.40-archive.tar.xz",
        cuda_cccl: "837c4e27939478ffa3d2ad18f9a109b83c05afbe891769732c5c615e53081fc1 1200412 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.5.39-archive.tar.xz",
        cuda_profiler_api: "4dfefe155e042d1e00a7a8d847a2d886ca5f39a7019dd14ae72b69aaf6e94986 16168 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.5.39-archive.tar.xz",
        cuda_nvtx: "c2cd53ef7b3351e7068b4584910239f8d0a7f677078112fe2abc0d0eda2c9314 48520 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.5.39-archive.tar.xz",
        cuda_nvml_dev: "a5ec46a37399cabdd45404866a9e7e43eff2bcd6987cdff0bdffb5a1a4bb166f 143772 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.5.39-archive.tar.xz",
        cuda_cuobjdump: "aaeb67ca9d9e4a024d8e7974c89c194abe75997b71aedfbf137a5755fe6b3bff 217844 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.5.39-archive.tar.xz",
        cuda_nvprune: "3b5d0b85ea48108c5a8fbb8611b054bfb8780c561545464b69608e8ee0e6cb80 56956 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.5.39-archive.tar.xz"}}
      12.5.0 windows: {version: "12.5.40", cuda: "12.5.0", system: windows, files: {
        cuda_nvcc: "dedcf8b84b244932bc34c8d2372eddcacf8103e8f16d820df03ee2ed98b43ce6 79069824 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.5.40-archive.zip",
        cuda_cccl: "748c07d466556b1562cc46a0389948af1e3fd92cc667ebf697bf6a9a30e736de 3339288 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.5.39-archive.zip",
        cuda_profiler_api: "1397be6e24a773dab8550ba9df2231dde2dca7a4a15c48363bd03621a48fee91 20222 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.5.39-archive.zip",
        cuda_nvtx: "7bf6dd414c982f75d4dcb8f184cd65b0e2d48c356b4a999d79faf75f30ff0bc7 65837 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.5.39-archive.zip",
        cuda_nvml_dev: "7f0885f62205b4474ee99916a160b1b5f073e5fb08f669d0b81ea46e259b2573 128184 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.5.39-archive.zip",
        cuda_cuobjdump: "39ca9868db618af029cbbcf36950fbd02dbbc2e8dcb61758a68ae5ebb70dd6d9 4223325 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.5.39-archive.zip"}}
      12.5.0 aarch64: {version: "12.5.40", cuda: "12.5.0", arch: aarch64, files: {
        cuda_nvcc: "28eb5da875c783e3c62c23c8949f02f632d3fa1567000045a18c6d83a5439cfc 45244512 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.5.40-archive.tar.xz",
        cuda_cccl: "7052855e3624aeb4abf91b0b9deed68f91054f898b85abef1d511c29ce544cc2 1199624 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.5.39-archive.tar.xz",
        cuda_profiler_api: "09417ae94cbfe41203b825906083a7658e3ba7b4380fb6de7e896fc741d3046c 16168 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.5.39-archive.tar.xz",
        cuda_nvtx: "ed75919953354db617da04a030c3b49cb17df372e4c794358b1a6e88c57c7737 49092 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.5.39-archive.tar.xz",
        cuda_nvml_dev: "a1f28df7c0e2ae374402c1135eb3fc1d55190dd208ffea0c4d777bbd8f23fb80 146640 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.5.39-archive.tar.xz",
        cuda_cuobjdump: "4ee35638cdd9848a79fc3edda02a8cba9eca0bd75006ce945663f512ccfdb0d6 207640 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.5.39-archive.tar.xz",
        cuda_nvprune: "9276882fc535a13cb65488f330959ea7033221d442a16b507eb2b085b69c8070 48864 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.5.39-archive.tar.xz"}}
      12.4.1 x86_64: {version: "12.4.131", cuda: "12.4.1", files: {
        cuda_nvcc: "7ffba1ada0e4b8c17e451ac7a60d386aa2642ecd08d71202a0b100c98bd74681 51184484 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.4.131-archive.tar.xz",
        cuda_cccl: "e1636f27a142d24e73dfd831c54bbf5575b498fd5900648d7372fae46f824fdf 1157180 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.4.127-archive.tar.xz",
        cuda_profiler_api: "fa11c08e39ab35453e07dd5012adc0767408955431fc4acdf64ca4cdd7692646 16176 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.4.127-archive.tar.xz",
        cuda_nvtx: "f3afccda5ff1e7521cca74153e92708349148294bc75559afe64d57c43763454 48560 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.4.127-archive.tar.xz",
        cuda_nvml_dev: "15af54c7d909f6e24db8b557e34276d70778fcb26f1969b7a9fe42abaa919265 142744 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.4.127-archive.tar.xz",
        cuda_cuobjdump: "ae4f9bcb5333b78a84a3babe23feeb8d48c00b6faa21b31477ce4c19f22f39a4 222176 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.4.127-archive.tar.xz",
        cuda_nvprune: "85d348b08d1e652ac2fd6377d1f837aa1aeaf7f784aa451175fd5ea58fd3b28b 56380 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.4.127-archive.tar.xz"}}
      12.4.1 windows: {version: "12.4.131", cuda: "12.4.1", system: windows, files: {
        cuda_nvcc: "3b14cf8dd9dda4a3b1a9682270d46eef775f018e17650187a8a448a06111f2b8 63662970 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.4.131-archive.zip",
        cuda_cccl: "908742d8f3c6fdd6d1d6316a7b919b5c506474f9551f491aa7335cb4f50bffbd 3171223 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.4.127-archive.zip",
        cuda_profiler_api: "8c0c81125d2f0ef6f42bc46723f2c5565863731cf3a3de3ea3e738ea2d7a938f 20232 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.4.127-archive.zip",
        cuda_nvtx: "95b7f96bdb2701d764d969cdadfbc439b4ab995d0a3695682da5284e14f66d21 65879 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.4.127-archive.zip",
        cuda_nvml_dev: "8240b666b0da2aebc58c861410c70f4d5ffe157e7071586314ba0d79200f7519 127269 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.4.127-archive.zip",
        cuda_cuobjdump: "8a8eacddc1c0b9e6530a149e60d33219a18d5be586a5c9dab0996ed1214ab602 4172726 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.4.127-archive.zip"}}
      12.4.1 aarch64: {version: "12.4.131", cuda: "12.4.1", arch: aarch64, files: {
        cuda_nvcc: "83f130dab0325e12b90fdf1279c0cbbd88acf638ef0a7e0cad72d50855a4f44a 44923460 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.4.131-archive.tar.xz",
        cuda_cccl: "171073fd6557360b9db7f8559e17b1bb55679aadd5158681318ed9be67e54667 1156520 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.4.127-archive.tar.xz",
        cuda_profiler_api: "aaab63b12aba7278c4d72072dc71bbdb7773137af5428c7bb0414496ae78632a 16168 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.4.127-archive.tar.xz",
        cuda_nvtx: "c1d60013e97108fd69caf29e5e7d9b0a1562508517fc1a2bab65c294990bd7e3 49148 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.4.127-archive.tar.xz",
        cuda_nvml_dev: "81820623c4ad794efbd00a38649af7847b951cd5fce2659d001a525e6f6bb72d 143480 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.4.127-archive.tar.xz",
        cuda_cuobjdump: "d9076a8261d5c7bd49e7892c76760ddbff0bed9c84e20d86d472d3ac33535495 213492 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.4.127-archive.tar.xz",
        cuda_nvprune: "ec6b7ed538496507b99274b5361f36cf84ad18048892e0c6ebf74336c0181b15 48352 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.4.127-archive.tar.xz"}}
      12.4.0 x86_64: {version: "12.4.99", cuda: "12.4.0", files: {
        cuda_nvcc: "9ec3199cb6e8ec2a3b3336bf120690e534aee8ab5ddc3ca51e0a01aad9494f48 51151468 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.4.99-archive.tar.xz",
        cuda_cccl: "d264448e35b319d56442dc2d10300bc4e3e57eae261f41d56787649f40800ede 1158600 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.4.99-archive.tar.xz",
        cuda_profiler_api: "62e2d50c2a688779e01be1743754b65fefee1197b07a21798ec3e936af971d91 16176 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.4.99-archive.tar.xz",
        cuda_nvtx: "2467aef6a8694b863bce8a34534048139e97501a572266f9e146aef92252fc84 48480 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.4.99-archive.tar.xz",
        cuda_nvml_dev: "fe4b7ffe5660dacca6d1d84cfa3200c0546df307450225c6bc3cd64d1b67402a 142712 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.4.99-archive.tar.xz",
        cuda_cuobjdump: "2f0ece49051460b493384f80239ab1345b0dc4bce169a3261fd070d1465a7089 221768 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.4.99-archive.tar.xz",
        cuda_nvprune: "0ac97fb4acfb957d41199ee1f9e4d1dd07a1af253d2d76b63c83665d6dcf3d7d 56448 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.4.99-archive.tar.xz"}}
      12.4.0 windows: {version: "12.4.99", cuda: "12.4.0", system: windows, files: {
        cuda_nvcc: "34f7d7e7843e3a95b35b1d697ea054765edccc73c6b31787a5b68d2261154d2c 63639152 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.4.99-archive.zip",
        cuda_cccl: "6c08a5fb2bace6bc0db853dd3ea59d040cc2498b47ed98e63e0ffffa4da00caa 3167046 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.4.99-archive.zip",
        cuda_profiler_api: "9039b3113ff79589e9c9e8ee0dfd7069aec1965b426e2c5f77f1f78d7b6c5358 20222 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.4.99-archive.zip",
        cuda_nvtx: "3c594eabcfe76082f8b315c33e4af9e175af3cd4306a130f71bba5eac576eab2 65854 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.4.99-archive.zip",
        cuda_nvml_dev: "37aa58532924573e5d9227be92fead96db73cd470af6ce809e3a2b6cd3ee7a82 127237 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.4.99-archive.zip",
        cuda_cuobjdump: "4280af9aca3351b4b3ce8962c76bd446b9aff1617698c0cf178e13df78bda8ab 4172193 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.4.99-archive.zip"}}
      12.4.0 aarch64: {version: "12.4.99", cuda: "12.4.0", arch: aarch64, files: {
        cuda_nvcc: "cc31691a8af2a5ae27576a4f20366f38f388c6182389fa162c8bc91a7d47aa0d 44904576 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.4.99-archive.tar.xz",
        cuda_cccl: "768604a77ea563a2aad0c4986b907a58711baa094fd29d1c9d106df67afd0a30 1157980 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.4.99-archive.tar.xz",
        cuda_profiler_api: "733544bc46044825073db3eb84e204aa538503d13b6783218735b9e059447dc6 16188 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.4.99-archive.tar.xz",
        cuda_nvtx: "b3d218f48a1dd1a9ea5d6bb689455f796a3a5b0157d82fbec140540ceaf51bfc 49076 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.4.99-archive.tar.xz",
        cuda_nvml_dev: "167bad08c50312900c099168764b3cf582018eed7db7b180dca85e1b240053d3 144080 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.4.99-archive.tar.xz",
        cuda_cuobjdump: "52a344b372598a305199047f280e360fc45f95192b6d544340587c05acaa74a5 214060 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.4.99-archive.tar.xz",
        cuda_nvprune: "008932c8ba93ced7bde5f76581ada8c76a90229fbe6f53a738f4c49ff104954b 48408 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.4.99-archive.tar.xz"}}
      12.3.2 x86_64: {version: "12.3.107", cuda: "12.3.2", files: {
        cuda_nvcc: "65dba017ed1dbbe819a6ccc1841a4add4dfbc652603aa89be773888e82a5629e 47766584 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.3.107-archive.tar.xz",
        cuda_cccl: "dabd433bbef5f6d1b79f9a7eea909a3c273e20641f07a6a8667f42577462e34d 1148952 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.3.101-archive.tar.xz",
        cuda_profiler_api: "0fc298c934a3081cd5f52d57286b25db81f14b2a370342313b40b157578a3e35 16052 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.3.101-archive.tar.xz",
        cuda_nvtx: "cd21f7fc329337f3c1be888e68aef5d580f243b5cc9a63d392cdb08e49be1689 48380 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.3.101-archive.tar.xz",
        cuda_nvml_dev: "34ab12792d46a839012236608ec446a13f6e7775556f9122a7c33bc742b3b29d 86476 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.3.101-archive.tar.xz",
        cuda_cuobjdump: "0862d4b6a9e753fcfa4802e52ea917c5ae0e9ebdfe7e35bb3c1eb1f6f57857be 172472 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.3.101-archive.tar.xz",
        cuda_nvprune: "61ac07de3c24e666932f61467ca79f8ac39560b04ea43b0c270e36bae64cd923 56232 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.3.101-archive.tar.xz"}}
      12.3.2 windows: {version: "12.3.107", cuda: "12.3.2", system: windows, files: {
        cuda_nvcc: "8398faefe86092b434d6be2f0b74addae639965217b8fb8f77099c8d75eb99df 62744070 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.3.107-archive.zip",
        cuda_cccl: "9ead3b6a606727ca05645f3f6b050d1158358c3bc9e518169666c9766f090306 3044697 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.3.101-archive.zip",
        cuda_profiler_api: "9eb456ec5d7c7b7e0b0eeac5c7624380ce249774b4e261eda621881aeb04b5b9 20085 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.3.101-archive.zip",
        cuda_nvtx: "5761c579e7381ae8f602eec14627ce89bfe4afed401bd788b72c70a45d5f0294 65732 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.3.101-archive.zip",
        cuda_nvml_dev: "73fef685ec993d8abdae25e8b0b96a562811e8e3b8709f3bf97c7388234dd81d 120959 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.3.101-archive.zip",
        cuda_cuobjdump: "c37af9d07d7adff82096200ad73f96826a7a1153a1318917531abd06d311cbf0 4013255 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.3.101-archive.zip"}}
      12.3.2 aarch64: {version: "12.3.107", cuda: "12.3.2", arch: aarch64, files: {
        cuda_nvcc: "4c0e6a79a67fb86489be9e0976cc22127ca2ae160b1ad22ac4742d52f0ebe32d 41813056 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.3.107-archive.tar.xz",
        cuda_cccl: "77b22b4b5c54d7649edd62253979e7290314de73f268df152c1c21811ae20084 1148576 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.3.101-archive.tar.xz",
        cuda_profiler_api: "0e803fdb13a1201ed4c5202c3c82a7aa0590c65b9075383e9dabe02d4d01e372 16060 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.3.101-archive.tar.xz",
        cuda_nvtx: "69535a21d1db11e904eaddfa6861bec8203f5f4e97fe9b191ab35ca7ba5e5e1e 48964 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.3.101-archive.tar.xz",
        cuda_nvml_dev: "e14f15f6eb8dc25d37872d713bfb40530b67b68e7b8441078310f40a3aec121f 86280 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.3.101-archive.tar.xz",
        cuda_cuobjdump: "3fa1028791d0bc64532d33b080575f75f80150170fdcf3c0f2fa475da2f37167 181624 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.3.101-archive.tar.xz",
        cuda_nvprune: "bc91e618a3548631ee6a7990d615987ffd480a92b35a73bbb3db5c283d9506d2 48384 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.3.101-archive.tar.xz"}}
      12.3.1 x86_64: {version: "12.3.103", cuda: "12.3.1", files: {
        cuda_nvcc: "ae86efce6a69e99c55def1203157aee4bf71d6e5f8423c2a8d69a0e97036e9db 47747084 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.3.103-archive.tar.xz",
        cuda_cccl: "dabd433bbef5f6d1b79f9a7eea909a3c273e20641f07a6a8667f42577462e34d 1148952 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.3.101-archive.tar.xz",
        cuda_profiler_api: "0fc298c934a3081cd5f52d57286b25db81f14b2a370342313b40b157578a3e35 16052 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.3.101-archive.tar.xz",
        cuda_nvtx: "cd21f7fc329337f3c1be888e68aef5d580f243b5cc9a63d392cdb08e49be1689 48380 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.3.101-archive.tar.xz",
        cuda_nvml_dev: "34ab12792d46a839012236608ec446a13f6e7775556f9122a7c33bc742b3b29d 86476 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.3.101-archive.tar.xz",
        cuda_cuobjdump: "0862d4b6a9e753fcfa4802e52ea917c5ae0e9ebdfe7e35bb3c1eb1f6f57857be 172472 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.3.101-archive.tar.xz",
        cuda_nvprune: "61ac07de3c24e666932f61467ca79f8ac39560b04ea43b0c270e36bae64cd923 56232 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.3.101-archive.tar.xz"}}
      12.3.1 windows: {version: "12.3.103", cuda: "12.3.1", system: windows, files: {
        cuda_nvcc: "8be94b093fc7c46b1e0a995c19d144c6cdebefb3040fa9ec6aa4dcba1a037d55 62747184 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.3.103-archive.zip",
        cuda_cccl: "9ead3b6a606727ca05645f3f6b050d1158358c3bc9e518169666c9766f090306 3044697 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.3.101-archive.zip",
        cuda_profiler_api: "9eb456ec5d7c7b7e0b0eeac5c7624380ce249774b4e261eda621881aeb04b5b9 20085 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.3.101-archive.zip",
        cuda_nvtx: "5761c579e7381ae8f602eec14627ce89bfe4afed401bd788b72c70a45d5f0294 65732 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.3.101-archive.zip",
        cuda_nvml_dev: "73fef685ec993d8abdae25e8b0b96a562811e8e3b8709f3bf97c7388234dd81d 120959 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.3.101-archive.zip",
        cuda_cuobjdump: "c37af9d07d7adff82096200ad73f96826a7a1153a1318917531abd06d311cbf0 4013255 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.3.101-archive.zip"}}
      12.3.1 aarch64: {version: "12.3.103", cuda: "12.3.1", arch: aarch64, files: {
        cuda_nvcc: "1bb1faac058a1e122adad09dabaa378ee9591762b7787a9144de845f99e03aed 41822012 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.3.103-archive.tar.xz",
        cuda_cccl: "77b22b4b5c54d7649edd62253979e7290314de73f268df152c1c21811ae20084 1148576 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.3.101-archive.tar.xz",
        cuda_profiler_api: "0e803fdb13a1201ed4c5202c3c82a7aa0590c65b9075383e9dabe02d4d01e372 16060 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.3.101-archive.tar.xz",
        cuda_nvtx: "69535a21d1db11e904eaddfa6861bec8203f5f4e97fe9b191ab35ca7ba5e5e1e 48964 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.3.101-archive.tar.xz",
        cuda_nvml_dev: "e14f15f6eb8dc25d37872d713bfb40530b67b68e7b8441078310f40a3aec121f 86280 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.3.101-archive.tar.xz",
        cuda_cuobjdump: "3fa1028791d0bc64532d33b080575f75f80150170fdcf3c0f2fa475da2f37167 181624 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.3.101-archive.tar.xz",
        cuda_nvprune: "bc91e618a3548631ee6a7990d615987ffd480a92b35a73bbb3db5c283d9506d2 48384 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.3.101-archive.tar.xz"}}
      12.3.0 x86_64: {version: "12.3.52", cuda: "12.3.0", files: {
        cuda_nvcc: "32302154a7ec122defdbb49f1c7cc8777f204c3199d9222f013046be256f72d6 47698868 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.3.52-archive.tar.xz",
        cuda_cccl: "659f8f8fd58eb7f5bc8ba171712147a007a2c8c92f30b21d135cf2d12f80226d 1148140 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.3.52-archive.tar.xz",
        cuda_profiler_api: "4ab0f21627156b9e0f681863d4adcfe8924b07eb1a40a6381ef807ff588a6d47 16048 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.3.52-archive.tar.xz",
        cuda_nvtx: "090068726f299ac218f125fe15fb845bef5670ce48eccb95e752479b40361771 48388 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.3.52-archive.tar.xz",
        cuda_nvml_dev: "37537d1946513d41a0b4b350ee93d4722a52fd56293c66f3dbdb33bf96d799f8 87052 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.3.52-archive.tar.xz",
        cuda_cuobjdump: "cfedfd2e64aedec65793240c2814bc94463eaafe508bb34776b5d7bee783c899 171908 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.3.52-archive.tar.xz",
        cuda_nvprune: "1ba95b8a3c0b44a91ab7f1c5c52a23bad56cd2ca651e4f9c6a820d666ade24e3 56212 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.3.52-archive.tar.xz"}}
      12.3.0 windows: {version: "12.3.52", cuda: "12.3.0", system: windows, files: {
        cuda_nvcc: "1c9e275d10ce496f75efc2337284ab7b6b8c7deb2abc148ea90b0a7ac9ebd9fd 62734155 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.3.52-archive.zip",
        cuda_cccl: "074c26ca05bd305ee23fdc56c3e8115d21c7843c5778fb75052791d66ee73711 3041533 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.3.52-archive.zip",
        cuda_profiler_api: "a339bb2448d39b74e895a1b5321c58cd235d9c7719fe343f8a2cb00c7f5877d4 20075 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.3.52-archive.zip",
        cuda_nvtx: "92e840d1b5a2f6a5e6f7328de3e99554fbe3d6acfe917010597135c3e69a104b 65690 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.3.52-archive.zip",
        cuda_nvml_dev: "26309a28f1ea2ad58c8eac6725e39210889d8310e5eecd234fe385056ea4b4cf 120977 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.3.52-archive.zip",
        cuda_cuobjdump: "90f583b64f97bd600d0f6d81026bee6cfd2712d5b4905d238b0b6ab21a0709c3 4013028 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.3.52-archive.zip"}}
      12.3.0 aarch64: {version: "12.3.52", cuda: "12.3.0", arch: aarch64, files: {
        cuda_nvcc: "98940f1719b2ab1af943293601307b9e87ea71e30809d429fd7dc2e59b294c68 41816996 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.3.52-archive.tar.xz",
        cuda_cccl: "96b5465af73b77447c3997d923916f7aea0939ffd0d8be42bc197ee8d8965fca 1147616 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.3.52-archive.tar.xz",
        cuda_profiler_api: "2c1b04b719e6cbccef1e140c4371c1fb119c66b8e788adf3e10313fdb456ba87 16060 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.3.52-archive.tar.xz",
        cuda_nvtx: "d28d0be121286f5fb3e55e2e358bbda18c0eedf16d37347806601cc90ebff789 49044 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.3.52-archive.tar.xz",
        cuda_nvml_dev: "4cee78d3354f268730e40c04626abb38bfb7329a06feb9ab0ab4fc53b2ffe09a 86308 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.3.52-archive.tar.xz",
        cuda_cuobjdump: "cce91131e57a901463ce1dc86577fe67db0bf6a17f8aefe3e269fff98689151d 181628 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.3.52-archive.tar.xz",
        cuda_nvprune: "8161576c8b9b4eeb23fdb3def3373e17a82f3bf9ee75422c16ffc30f9a9bcec7 48436 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.3.52-archive.tar.xz"}}
      12.2.2 x86_64: {version: "12.2.140", cuda: "12.2.2", files: {
        cuda_nvcc: "3feaab191e1ae3fded02c02b0f24453069ada96b2e3a750251293b36079dc2f1 46728284 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.2.140-archive.tar.xz",
        cuda_cccl: "90fa538e41f7f444896b61d573d502ea501f44126f8ff64442987e192a8a39dd 1150676 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.2.140-archive.tar.xz",
        cuda_profiler_api: "4c27538fb10dc86d0a54ff205e4099204ca2534784605dde80284a59be05d7ae 16052 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.2.140-archive.tar.xz",
        cuda_nvtx: "2651bfb5c15fc546556da2d6b1dc48c97e1ee6f8c38d3f1910df56f24d5d028e 48384 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.2.140-archive.tar.xz",
        cuda_nvml_dev: "9542ff071138d5efd541071ed4211d515b90fc988afdf7ba5b8ff1e863630429 86216 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.2.140-archive.tar.xz",
        cuda_cuobjdump: "6c5c3d6e50f3ea14fcd356a83338110882305bffa8d5e4eecbaaf7479599f0d0 170816 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.2.140-archive.tar.xz",
        cuda_nvprune: "f5cf2db9d3214d540490c663691b171b11531be98611b4e6b86b208c7ee4f5cf 55976 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.2.140-archive.tar.xz"}}
      12.2.2 windows: {version: "12.2.140", cuda: "12.2.2", system: windows, files: {
        cuda_nvcc: "140ca9c560f2fa4f6f7275d815d1d6fa6bbf08901a9bae48152f6c5e50c0bb1c 60265384 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.2.140-archive.zip",
        cuda_cccl: "6a83fda78793e5328d89ef0258d2f26bba5177ff118b6657a7be38ffd89f10b0 3044697 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.2.140-archive.zip",
        cuda_profiler_api: "36d865be0bcd4a8be8bdd48fd24bc8b5d5e5f181ea12631d3c8a52e8321807f9 20085 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.2.140-archive.zip",
        cuda_nvtx: "6e68b436760aa05a5190d04c104a2c4f2f47073b099c6c25cb989a769c69f77a 65732 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.2.140-archive.zip",
        cuda_nvml_dev: "cfd23524e8d626a3f85a21c5b58d80eb44d673405174fa2cf18caf851ed0ceed 120119 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.2.140-archive.zip",
        cuda_cuobjdump: "e84dc5ebf92b48aa57e9cfb1be0341534184f106fc45b52bc0bad297761af21e 3775990 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.2.140-archive.zip"}}
      12.2.2 aarch64: {version: "12.2.140", cuda: "12.2.2", arch: aarch64, files: {
        cuda_nvcc: "3e9df10648af47cd4b1b985be81da9e4706623b6dd6f640e53f6d8badd84c155 41041912 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.2.140-archive.tar.xz",
        cuda_cccl: "f28c327c745030e16aa9f41526401d169f5646ffe3de3f1ac533d91929f44e5c 1150316 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.2.140-archive.tar.xz",
        cuda_profiler_api: "dbfc2e5b4f45c47601549f6481955d2629aa1001921ac3dce284a1626f805d6c 16048 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.2.140-archive.tar.xz",
        cuda_nvtx: "b94ecd3824a7ecaf95b3d74b8972a29aae5ab98af349333f9c737f106d10b16a 49008 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.2.140-archive.tar.xz",
        cuda_nvml_dev: "fd0cf20c55d7f6d8b55093a2cceb741f4e9b6ee19b937ae2bed5fa2f606e5f87 85764 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.2.140-archive.tar.xz",
        cuda_cuobjdump: "a02cff8dbb77804308db65b1d3dfc155a8a4ec029da3deaaebb73b0d36a7f97c 179176 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.2.140-archive.tar.xz",
        cuda_nvprune: "4e434e9ced2efb9a3bc83edca93262eaa54546cf74783658239f2a05b119eb47 48176 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.2.140-archive.tar.xz"}}
      12.2.1 x86_64: {version: "12.2.128", cuda: "12.2.1", files: {
        cuda_nvcc: "018086c6bce5868451b0d30c74fd78826e15a2af0e9d891c1843bc2c3884bdec 46706548 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.2.128-archive.tar.xz",
        cuda_cccl: "99c5e96d011a07f6c884a7ca26fb51d1794c27050cf22f244a5e46afee6bbd1a 1109232 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.2.128-archive.tar.xz",
        cuda_profiler_api: "8c7f2679e8345129dea962f773ad72e62a7f404b6d17769961b906a499b215ae 16052 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.2.128-archive.tar.xz",
        cuda_nvtx: "a20d9fba1d2b0e66d50df1b165e75ebf1d7c66c657fd0d020bdcb8219600f4d5 48416 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.2.128-archive.tar.xz",
        cuda_nvml_dev: "581e074f3ea377c70702c5286c60f6de4f25004762f10e4f6c974be1522b2e84 85532 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.2.128-archive.tar.xz",
        cuda_cuobjdump: "1911c020da3efb825039d5b3c31fdc6f97e6021192abf6d9482d9a74c8b93fe7 170524 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.2.128-archive.tar.xz",
        cuda_nvprune: "2d4d5e95e875a61c48554a0575a83ce76b5dad976d1c6b462e9f3560a26245d0 56056 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.2.128-archive.tar.xz"}}
      12.2.1 windows: {version: "12.2.128", cuda: "12.2.1", system: windows, files: {
        cuda_nvcc: "4214ced663d40cfead0f01627fe21304220a763358d66d2761c09dadca88d498 60256954 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.2.128-archive.zip",
        cuda_cccl: "d51301eb28252a611c327a4df551ac6de09bfc457137519af2bb0af8a32be117 2960230 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.2.128-archive.zip",
        cuda_profiler_api: "15328d6c3dc8a512c5fa771133bf319a2088f16b7b7491160b13bcaba0943e88 20085 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.2.128-archive.zip",
        cuda_nvtx: "678c5b5841fb3e3846a2b72c7175b751f0e0b0972cbc1798f3886714e733e2af 65732 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.2.128-archive.zip",
        cuda_nvml_dev: "9322809b4acc4a6868221280fff8158d653a86a5bbed604fbbc6f4543b147181 119195 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.2.128-archive.zip",
        cuda_cuobjdump: "cf0240216b30273ef11dced2c2962e02a41eeb66d609f19db5f3f3dc427b9e8f 3776164 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.2.128-archive.zip"}}
      12.2.1 aarch64: {version: "12.2.128", cuda: "12.2.1", arch: aarch64, files: {
        cuda_nvcc: "dbe5e4819dbfac1b2ea57644288f69717254ad68a343d458c2c002727f4dac46 41030504 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.2.128-archive.tar.xz",
        cuda_cccl: "0d4a95528b8b94abdecf8e1e81418afc3277ef1955067a6337e4b768ebeae3f6 1108864 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.2.128-archive.tar.xz",
        cuda_profiler_api: "b89f9b1e1f3af1562a1182342df9c91bd3b529bdf497c30a66e21a67a48b8b87 16044 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.2.128-archive.tar.xz",
        cuda_nvtx: "9a0df933511a74df903ce03fb0e094b28345c4e3a6a7852796550a0632e5ba06 48956 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.2.128-archive.tar.xz",
        cuda_nvml_dev: "26c4285e29db056d2ff37380620aff6285271262a597f6d54536ca11c6df88aa 85152 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.2.128-archive.tar.xz",
        cuda_cuobjdump: "40bade525b96ea6ba3b4ac6a96667435a4f301c5e16051b59bccf2a69c992b1d 179040 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.2.128-archive.tar.xz",
        cuda_nvprune: "13f9b6aadf926eb3f6dd4a4f077ec30f187985bdc60959fb7bd45c6d054ab76f 48200 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.2.128-archive.tar.xz"}}
      12.2.0 x86_64: {version: "12.2.91", cuda: "12.2.0", files: {
        cuda_nvcc: "d703af09bea3999b40c8c04095a78ec76ccf02b11094059300a3a9c2bd52ec61 46508716 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.2.91-archive.tar.xz",
        cuda_cccl: "3a665ffb51a3d21dc08f28e316ee035ad2381301eca65a36e657d434a27f8aa2 1106044 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.2.53-archive.tar.xz",
        cuda_profiler_api: "b534489386c9e1df62a5a8544da86fabaae872ef12b3209d8cf222fbb1678ba4 16060 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.2.53-archive.tar.xz",
        cuda_nvtx: "3bcbec1b2ed198bf044f8a85f73fdf011719e5567b418376fcdcde28b0b29c3e 48372 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.2.53-archive.tar.xz",
        cuda_nvml_dev: "07efe02d5ecf7f9079150dfaea06e6b6b9f284e9b0322bb8e07fc743ca39ba98 85072 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.2.81-archive.tar.xz",
        cuda_cuobjdump: "420e0a60e11b0187e107d791007b63f87eec143fdab50ba08cadcf45dfbba8c5 170828 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.2.53-archive.tar.xz",
        cuda_nvprune: "79550967b7975a3ad38d2b94605a71cbaeb6d24e37ed8cb604253bfeefdef241 56152 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.2.53-archive.tar.xz"}}
      12.2.0 windows: {version: "12.2.91", cuda: "12.2.0", system: windows, files: {
        cuda_nvcc: "c83baba72ec53a9c69fac2a5db098ccbb0dbe029bb4552b13b07f624ddfc8fcf 60255563 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.2.91-archive.zip",
        cuda_cccl: "a2f5579e23f24dd50cfb72d2ee28fb8ed3a7cb1484602df66fa808fe9defb6b3 2957130 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.2.53-archive.zip",
        cuda_profiler_api: "4b07eb70491d31ee48c6b181a4923dbcf98c2b5b9d14f7c8e12a1a519320b7c9 20075 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.2.53-archive.zip",
        cuda_nvtx: "04a54a3bf04ca81750c5495d5c5c69f218338c2f01b8e433dd7858f61760e729 65690 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.2.53-archive.zip",
        cuda_nvml_dev: "04657b81d0012c7517f27da80eb572c3fbd0d354821e7a368cc0a677182baa78 119150 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.2.81-archive.zip",
        cuda_cuobjdump: "36676a17558a3a8137c7259f255854bd6eac8489787a4dc72796da8f100ad9bd 3776112 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.2.53-archive.zip"}}
      12.2.0 aarch64: {version: "12.2.91", cuda: "12.2.0", arch: aarch64, files: {
        cuda_nvcc: "dcdb55340adc6239ed3cbdc1ad8c3b0409f4d71c488f10a819d9ee1a57e097d2 41062040 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.2.91-archive.tar.xz",
        cuda_cccl: "fe020baf2784a7745cb7db1df22d9abe13528a4ce0984c10ffc892a27507a7d9 1105768 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.2.53-archive.tar.xz",
        cuda_profiler_api: "42c7463dcc2f1ee1c06576d103ad9886ba3620e8348ea760f22aaa963100fd99 16052 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.2.53-archive.tar.xz",
        cuda_nvtx: "8d8b10154b55212ace5ab9e9be4c24c6579b3ef4940fafb0090274e30aa44a49 49004 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.2.53-archive.tar.xz",
        cuda_nvml_dev: "d8c76caf01a2a9399c59f2a368fceec5b12df5d7ff2bbf0e5bdeb6d01a8b9e3c 85016 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.2.81-archive.tar.xz",
        cuda_cuobjdump: "b77c73ab4ea28a98f41ee88884bcfe3c93b7f6d646984376a0dca870cd73ec87 179248 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.2.53-archive.tar.xz",
        cuda_nvprune: "5fb12b382a59ac9d7094f2885d769bc15b60da8ebdf259cab426348732f2bce9 48144 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.2.53-archive.tar.xz"}}
      12.1.1 x86_64: {version: "12.1.105", cuda: "12.1.1", files: {
        cuda_nvcc: "0b85f7eee17788abbd170b0b493c74ce2e9fd5a9604461b99c2c378165e1083b 44459684 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.1.105-archive.tar.xz",
        cuda_cccl: "b84ef3ec3dc1b4891267be25846f0c3ed7f9fa84154d59eba805402b86991baa 1024940 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.1.109-archive.tar.xz",
        cuda_profiler_api: "3fff6cb6eb0e04f96b0b5fca26d97486cacd1ea6d3d0d2fcf8d2982bf0b3eda0 16044 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.1.105-archive.tar.xz",
        cuda_nvtx: "8ca2c72c247bf10ca10653637c60e792a1249cbeecc1d817c4815d98b45cf1c2 48392 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.1.105-archive.tar.xz",
        cuda_nvml_dev: "20ae775b1c78a107fca1cc52f2cba35f55e5296356fe0678937212f70923d77f 80740 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.1.105-archive.tar.xz",
        cuda_cuobjdump: "1098b58dac2be496bf9a2766c9cdc17c20848a0dd42fc7283aa9c669c0afda52 170292 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.1.111-archive.tar.xz",
        cuda_nvprune: "aaf3b1f67bb3d6cafc1ea2b9519ec4285a8312be0f44402c7ac292a6a0d23163 56112 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.1.105-archive.tar.xz"}}
      12.1.1 windows: {version: "12.1.105", cuda: "12.1.1", system: windows, files: {
        cuda_nvcc: "3b452d704c92e8af6d59247ee842b2ca8c8e37dd04c015eea59c74c265672074 59619440 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.1.105-archive.zip",
        cuda_cccl: "2bf3d61e695abc8c4b5dbb06c6b5286cfd4c27037bb5ea7e6ba232a266b6677b 2610919 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.1.109-archive.zip",
        cuda_profiler_api: "027c91b2bf617a769f97ac381369c2e7d9906df6f10d289e40723212680b854b 20085 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.1.105-archive.zip",
        cuda_nvtx: "862f9289b193d5d229ebb1a8417eb988a2f318837b35f887e93f74940f7abd1e 65732 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.1.105-archive.zip",
        cuda_nvml_dev: "44a500778ecf60988525d1f1b8f32fa224b80d771057bdbe7488cc3c662d6d38 112614 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.1.105-archive.zip",
        cuda_cuobjdump: "c4b10ad15fcfd8ae9d8253361026c87db716cf3f6b4ca562f411afe557ca5eec 3939463 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.1.111-archive.zip"}}
      12.1.1 aarch64: {version: "12.1.105", cuda: "12.1.1", arch: aarch64, files: {
        cuda_nvcc: "6e795ec791241e9320ec300657408cbfafbe7e79ceda0da46522cc85ced358f4 40149352 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.1.105-archive.tar.xz",
        cuda_cccl: "bddd9462467f65e1e766998a75b363643e1e99e7ad1640c4e94f5df7d881e757 1024688 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.1.109-archive.tar.xz",
        cuda_profiler_api: "f7e0a26f39e65b8ccdac72ee37b74cd91ca6a02dad5e37eb95d6fb916fdfae2f 16052 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.1.105-archive.tar.xz",
        cuda_nvtx: "cde9802f1c2cc817c6e1d2f516212c4847621b80a204ad7d84fd11b39c386741 48960 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.1.105-archive.tar.xz",
        cuda_nvml_dev: "c8580a12241b20fc46bdf3acfce09d5395bf5dc665df2db4c2d5e9491326b8cb 80840 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.1.105-archive.tar.xz",
        cuda_cuobjdump: "36ebf3301076b41c826df39816cf3db72e08d857191a87f052dceb2edb68993c 178396 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.1.111-archive.tar.xz",
        cuda_nvprune: "0af184fce75a6407cdd7d87e9abc51d6740bacb694c2f22a35ce29b71988de16 48140 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.1.105-archive.tar.xz"}}
      12.1.0 x86_64: {version: "12.1.66", cuda: "12.1.0", files: {
        cuda_nvcc: "e24bbb861edfba8ca487f72bfbe7797a3120ccac73d7986610bbaa8352a0bdf3 44446320 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.1.66-archive.tar.xz",
        cuda_cccl: "7d791721d700a9a083554eb29b9bb7ea21d2164710b7a28f40f611387047c102 1026000 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.1.55-archive.tar.xz",
        cuda_profiler_api: "d029f836910814ae32337bea7b341513e322f8f8e63e2fb4353e98f34bacd35c 16060 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.1.55-archive.tar.xz",
        cuda_nvtx: "f77b1e530ef93d8009267b070d052588fca8ccec6d4aed9bd9cc75c2e42eb0b9 48424 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.1.66-archive.tar.xz",
        cuda_nvml_dev: "493170141aab83e96ab306c0dcc8dc21c884c4f02f6ec57549a386e2fba88301 80692 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.1.55-archive.tar.xz",
        cuda_cuobjdump: "78e9404758e923bfa12f0d21ae8eddd035c1f1cab85f4bf0e9623a603afcd0d3 167040 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.1.55-archive.tar.xz",
        cuda_nvprune: "c0766b464eb5f3cb0ddf72e5d97568d90b7e5b994561dc85274b3e95fc093078 56100 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.1.55-archive.tar.xz"}}
      12.1.0 windows: {version: "12.1.66", cuda: "12.1.0", system: windows, files: {
        cuda_nvcc: "020c64acc35bc95daf51e1d65aa8c39e29bfaf4c36f3edffe29be1dbef7553f6 59613253 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.1.66-archive.zip",
        cuda_cccl: "0ae9578c8192dbef80cf438f35dd5fa3bacf7aca4d3b9d6d447391bd1749a89f 2608382 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.1.55-archive.zip",
        cuda_profiler_api: "9cd3d797aeecdc401141dd43df0be35b3422f0fb815e0665f5d8bed487153bc6 20075 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.1.55-archive.zip",
        cuda_nvtx: "edc801e8d89f30bb80b6259c6ef5f40f726cbe347802a4e941b7c137bfc453fb 65690 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.1.66-archive.zip",
        cuda_nvml_dev: "5c7fbe4161f804a644f5665d9511d11363327fd40c16ec79216a5f12a5faf6e3 112623 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.1.55-archive.zip",
        cuda_cuobjdump: "a4845a4014c9c47c35649f9d444b99d5c8c960ddc222398241ab268090ec2fee 3937669 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.1.55-archive.zip"}}
      12.1.0 aarch64: {version: "12.1.66", cuda: "12.1.0", arch: aarch64, files: {
        cuda_nvcc: "5a822d8d9e0536a041eaf9c9d0d0a6db205d9b407f0703bff6fa6e2f2259ce5c 40130120 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.1.66-archive.tar.xz",
        cuda_cccl: "c8a205b66e0504b89a7936015b915a237ede8ee3addddc07531b46130de00689 1025632 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.1.55-archive.tar.xz",
        cuda_profiler_api: "4016484909978e2143f25fa1e6e309f447b5965aba8447324cd0675236fd1c52 16052 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.1.55-archive.tar.xz",
        cuda_nvtx: "c5ca8344343eaca0afb84d71887ecc53e66469751ed88192b2b415fe37d9f9c8 48956 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.1.66-archive.tar.xz",
        cuda_nvml_dev: "5f6002411fe4b510f7542fce2753d2784586177a51a8ab0b20489b5ca0b000c9 80808 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.1.55-archive.tar.xz",
        cuda_cuobjdump: "8b60ffec9947580dcc8d1b3f6547ddb32d78336e2c2e7e9a5efeaa5a254ec163 176396 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.1.55-archive.tar.xz",
        cuda_nvprune: "aa6555b40597b2b84e8c1bcb91af1c432070afcad5d47fe225508d6b3034d30e 48188 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.1.55-archive.tar.xz"}}
      12.0.1 x86_64: {version: "12.0.140", cuda: "12.0.1", files: {
        cuda_nvcc: "906b894dffd853acefe6ab3d2a6cd74a0aa99b34bb8ca1e848174bddf55bfa3b 44036908 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.0.140-archive.tar.xz",
        cuda_cccl: "99ab5e0f671490141e0f41724f271dbfad75fb1105532f0726523d4fdcf12783 1031260 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.0.140-archive.tar.xz",
        cuda_profiler_api: "48663707a6ea2cbf5468b4bd956c650afd5793f0a32f2f8f0775d0a731695495 16048 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.0.140-archive.tar.xz",
        cuda_nvtx: "de43a0f2b6e1923cf399fd45f4bb233a5d16a4e87ce2c625c8743a1c1e44473a 48416 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.0.140-archive.tar.xz",
        cuda_nvml_dev: "c775973769480a1e2e1f6dcd3ae8e384e8829bb8afd5669b6f5af9a442b947e3 81756 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.0.140-archive.tar.xz",
        cuda_cuobjdump: "6f032c74da29c8a4738e30e69f42111f754dc7ffde2aa0417cfb3b3813aef0a1 166916 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.0.140-archive.tar.xz",
        cuda_nvprune: "6ffa51a5e0b2977302204b218337900948b1662e596617a5947e520ff4cf3662 56364 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.0.140-archive.tar.xz"}}
      12.0.1 windows: {version: "12.0.140", cuda: "12.0.1", system: windows, files: {
        cuda_nvcc: "410100486923612c1984e4b4d93b04c9d689f5aca9e93294f1d78e3af745746b 58942235 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.0.140-archive.zip",
        cuda_cccl: "4a660ecc7d6651f797279cb5aeeaef90defc33469b2015ef2a15375c7c56aeec 2610906 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.0.140-archive.zip",
        cuda_profiler_api: "303405e4184be2cee7ecfbbb3744e33288bcb82f9191f33a58961ee33b53c4f6 20085 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.0.140-archive.zip",
        cuda_nvtx: "e5a79481f7289bf7f2e4f6cf2c50f639fa4f2b3e7155c060e160f0d9ae2e2515 65732 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.0.140-archive.zip",
        cuda_nvml_dev: "4c753f4b871a62f3586e9c3afa51128445c7b1479da303daebfcbc5a3743e9a8 114004 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.0.140-archive.zip",
        cuda_cuobjdump: "51def3bad16ad68a33a7fcb3ab75ee8b7c607e025bf1aeb07105377085450691 3789889 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.0.140-archive.zip"}}
      12.0.1 aarch64: {version: "12.0.140", cuda: "12.0.1", arch: aarch64, files: {
        cuda_nvcc: "04ea3493f4411007f1941eacc2de4af2277804a3d5be2e18f2aea54a362431bd 39730304 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.0.140-archive.tar.xz",
        cuda_cccl: "8ac9fa2cbaf2ead8c7794b787eea98a7ee94ecf44f99d564e1a4ae349f08a153 1030984 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.0.140-archive.tar.xz",
        cuda_profiler_api: "d181eedf77a91dc4dacec561c5735c957d07f8d7fcb69fa70fe35989c1398a82 16044 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.0.140-archive.tar.xz",
        cuda_nvtx: "0d3a5f2b182dead113f5593d8738761ba4893cf24ba10388d8b65fb3c4cc6e58 48964 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.0.140-archive.tar.xz",
        cuda_nvml_dev: "f41a552e53842e8fe9d0851f29433c115a0bc05cc44c93bc33a7ad5b91d73a14 81856 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.0.140-archive.tar.xz",
        cuda_cuobjdump: "899dde9d02095a6802c81021480dd093ae4a1d2af314ba3cefdd93e8a2eb076b 175484 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.0.140-archive.tar.xz",
        cuda_nvprune: "38583e2894b3ccb9231a5396d17b0a7484662f50b22cfa3da788f9fe4b8f4e7c 48380 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.0.140-archive.tar.xz"}}
      12.0.0 x86_64: {version: "12.0.76", cuda: "12.0.0", files: {
        cuda_nvcc: "160ca9f8828f53daa4b2066c5361aacb45fa2575885f70c223cda1d11df53d6f 44030620 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-12.0.76-archive.tar.xz",
        cuda_cccl: "37f6e03b6f95579d8e2e96b9ba15eeb1224dcd18b21ad50c3ac249e408152a24 1029064 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-12.0.90-archive.tar.xz",
        cuda_profiler_api: "0fb470a3065ad39666dd231c12f8c8a9a94f34c4ac8494e5a399ea8e6ad69346 16056 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-12.0.76-archive.tar.xz",
        cuda_nvtx: "1d2cbcb05a2e8a04b51a866b6997cb73ed90e61ffa183669d3f9ff7a0c7fd654 48396 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-12.0.76-archive.tar.xz",
        cuda_nvml_dev: "6780e554784bef73050144afe39668e26923d2533c268460c348e0e380d5d048 81844 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-12.0.76-archive.tar.xz",
        cuda_cuobjdump: "c2b627534d8eedff86b50bbf13c043a3c9a01a048fa6aa40678be5548c96d2a9 164564 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-12.0.76-archive.tar.xz",
        cuda_nvprune: "51888da85f2a77b09d8e430c764cc5ef06d178dc6acec129e88130e6cb232978 56264 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-12.0.76-archive.tar.xz"}}
      12.0.0 windows: {version: "12.0.76", cuda: "12.0.0", system: windows, files: {
        cuda_nvcc: "f67406f44263f0e4a110a8cf0200bff1d3d0e32917db8a7c9e417a87eb7ca372 58899378 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.0.76-archive.zip",
        cuda_cccl: "dd422d4cc8462d112411659a56cc78cb6010d704f83db3e48c55a3f66eed5ec2 2608382 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-12.0.90-archive.zip",
        cuda_profiler_api: "e8bccbfda35abc7076ba6623578d11d05966a9c7fed817cbfe7d4dea9627057e 20075 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-12.0.76-archive.zip",
        cuda_nvtx: "e16c1214fb7ae1bb60a9224e07b70aa5fd03310226140672ab3b409ddf4ae2a7 65690 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-12.0.76-archive.zip",
        cuda_nvml_dev: "abc366280d0aa1ca047323a3e316270b80ffabb649021184647cd16b44c60a71 114128 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-12.0.76-archive.zip",
        cuda_cuobjdump: "00688ad84b04df7e6a39e6d4d5fb29fda42d36bdf7e3a432c332ebafbed6fb90 3786191 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-12.0.76-archive.zip"}}
      12.0.0 aarch64: {version: "12.0.76", cuda: "12.0.0", arch: aarch64, files: {
        cuda_nvcc: "85c8c643ea2cfa398e1b5ffcd597f5bb3b738526c9e3fb8e39dd909c55345f36 39603744 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-12.0.76-archive.tar.xz",
        cuda_cccl: "f2a19927c558a9c872fa87eda4c0dc0446e5c4c744df4f846d01f4d4e08c8cd7 1028684 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-12.0.90-archive.tar.xz",
        cuda_profiler_api: "b93d4e99077c31e7034eeaea09068b43abc0dd2868a01d489ebcd1e51ceab816 16052 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-12.0.76-archive.tar.xz",
        cuda_nvtx: "2cb31f10cf0e58d296611bac2bb6e2f9ccb498753bb148b487defbd95e11f3e8 48964 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-12.0.76-archive.tar.xz",
        cuda_nvml_dev: "4aee09e48ecd30b2dcaa9de4eb8af2fcdf36ed040eac50c14f3345a12410b6ec 82068 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-12.0.76-archive.tar.xz",
        cuda_cuobjdump: "30744ab5f7ae24d2265bd5167d750907abb2d2f6f62922aeab1fac5aa4030eca 173012 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-12.0.76-archive.tar.xz",
        cuda_nvprune: "39eff5df71d45112b606f0f2d03b6be7981c147b941ce7b3f530d24e07c7bc77 48476 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-12.0.76-archive.tar.xz"}}
      11.8.0 x86_64: {version: "11.8.89", cuda: "11.8.0", files: {
        cuda_nvcc: "7ee8450dbcc16e9fe5d2a7b567d6dec220c5894a94ac6640459e06231e3b39a5 43230952 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.8.89-archive.tar.xz",
        cuda_cccl: "99d77d9e4c75d5e4663e473577f1871e65bca4ea0b9023f544a3556f0c1776c7 1006416 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-11.8.89-archive.tar.xz",
        cuda_profiler_api: "0845942ac7f6fac6081780c32e0d95c883c786638b54d5a8eda05fde8089d532 16140 cuda/redist/cuda_profiler_api/linux-x86_64/cuda_profiler_api-linux-x86_64-11.8.86-archive.tar.xz",
        cuda_nvtx: "d08af53e4116d5535112680c6f8a6774744c625a260bc5a64399a3be35700201 48184 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-11.8.86-archive.tar.xz",
        cuda_nvml_dev: "2a03b591f7e6714811f34f807a76be1dea7d68788c898ab4a21ec2ccecf2e368 78320 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-11.8.86-archive.tar.xz",
        cuda_cuobjdump: "28218273db8ffeb3ae4b31bfb4e4d90f0ae3373454c7970703c063dfd0377ba7 162092 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-11.8.86-archive.tar.xz",
        cuda_nvprune: "6165a58e3b17dba210eb7fa6bab0b7c82aa83d6584e21adc54e9ce820f4a02b2 55788 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-11.8.86-archive.tar.xz"}}
      11.8.0 windows: {version: "11.8.89", cuda: "11.8.0", system: windows, files: {
        cuda_nvcc: "4cdd7555f31186e5af0b14ab761838bbc8b5e6441589f5bb326930c7a502dcd3 57346486 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.8.89-archive.zip",
        cuda_cccl: "548fe5e0cf6a64568a61713cdb475306ce7445d98dfbbe7f910fd78a7f6b616c 2570742 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-11.8.89-archive.zip",
        cuda_profiler_api: "64f9ff04d1660ca0d611c8ac60ace7124f3e647519d67f78f681277e1c9221cc 20587 cuda/redist/cuda_profiler_api/windows-x86_64/cuda_profiler_api-windows-x86_64-11.8.86-archive.zip",
        cuda_nvtx: "133c8c61904c06f1273dac35c0d602765e6a9f14175c9572b8c76b8b3d052105 65690 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-11.8.86-archive.zip",
        cuda_nvml_dev: "8eb977d7ed61eaa70a32963f1c2bd63ef92710a5a6486800125dec4ed8ebd6fb 110045 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-11.8.86-archive.zip",
        cuda_cuobjdump: "9961e1770fdde91844938a7046d03d7dfa3c3ff7271f77e9e859ca84d631ebf4 3777109 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-11.8.86-archive.zip"}}
      11.8.0 aarch64: {version: "11.8.89", cuda: "11.8.0", arch: aarch64, files: {
        cuda_nvcc: "17d30d924a1d6ff5748a0b6a4e7c25fd39644250cef9184fba520362f70ff798 39022020 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.8.89-archive.tar.xz",
        cuda_cccl: "b7cdd513d4ee079f3ebe78ae1e156b678fa4f7df096459ae5bea8dc63db8a4f4 1006188 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-11.8.89-archive.tar.xz",
        cuda_profiler_api: "472bbce7395e259ac609b6591cf4f01f2c7aae0af2562f77bf1433a3f578c6ee 16144 cuda/redist/cuda_profiler_api/linux-sbsa/cuda_profiler_api-linux-sbsa-11.8.86-archive.tar.xz",
        cuda_nvtx: "b5f1835ef51e7584a0ec16ff2c573c59f91fac4defbfc78de31e93514d50e5ff 48800 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-11.8.86-archive.tar.xz",
        cuda_nvml_dev: "4b759ba07830b6394cf6d28c0e0e1a3e8bf88adfd5df575812dc1e1f9308f6d5 78948 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-11.8.86-archive.tar.xz",
        cuda_cuobjdump: "a630e95396437d0a8643d0184e95ac10a7c85488eff23955c94d1270dd45af2e 171160 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-11.8.86-archive.tar.xz",
        cuda_nvprune: "c113d2340e4c91f7ee32e123f6a7736a070b79521bf33787a066fbb626790954 48008 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-11.8.86-archive.tar.xz"}}
      11.7.1 x86_64: {version: "11.7.99", cuda: "11.7.1", files: {
        cuda_nvcc: "4a75e5bd6a0e0e664ec5895ba050cf9d7cda08f41db2b6b4c36fb91cfb9627bc 37045896 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.7.99-archive.tar.xz",
        cuda_cccl: "bf051d7b22581e31fac992c12af1400036d38e6a53e230b08f2aac3fa93d593e 1004116 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-11.7.91-archive.tar.xz",
        cuda_nvtx: "a7741ed4911a0f1d17ab8da20f4e7fdc01fdd3d911b3592fa874cede9f82fd64 48152 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-11.7.91-archive.tar.xz",
        cuda_nvml_dev: "b8ea7d2a5adb138a9121911dd03eaa7b7d04c96c64d2fcc585c29be2a73ddfef 76392 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-11.7.91-archive.tar.xz",
        cuda_cuobjdump: "a345694cf430a668b2fb9aac34e01b373c4283751cd8ee3f91439c8c9613455d 127260 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-11.7.91-archive.tar.xz",
        cuda_nvprune: "94a6bd85e944f89ce0192fae649ab9b213a7cea28d7bafa5f6a1d57c49148f84 55136 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-11.7.91-archive.tar.xz"}}
      11.7.1 windows: {version: "11.7.99", cuda: "11.7.1", system: windows, files: {
        cuda_nvcc: "55aac64b0c81b96628ad9511514c591c33a4649d15d5a579d351be5b89632276 47663877 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.7.99-archive.zip",
        cuda_cccl: "638ec54f6d180d17c6f70ba45e7694a29f1d7014a434e4f1c081198c04017147 2563581 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-11.7.91-archive.zip",
        cuda_nvtx: "3918a2edeef7c2da6af036451b3768c1b9298a38776f8010f91f5366e1a3419f 65690 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-11.7.91-archive.zip",
        cuda_nvml_dev: "f8a9be7526d4c201759346911145a026acafb72e664bae9ec8b9690f8ac4c56c 106750 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-11.7.91-archive.zip",
        cuda_cuobjdump: "6024efc79c78668de3e21b608035e77f1d40dc7bb250630255d627ccb2e51380 2523878 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-11.7.91-archive.zip"}}
      11.7.1 aarch64: {version: "11.7.99", cuda: "11.7.1", arch: aarch64, files: {
        cuda_nvcc: "59016452808b9b2eb83eeb05bdc0737983a1debb3812513c860869092a8152b8 32636812 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.7.99-archive.tar.xz",
        cuda_cccl: "1137f6b08aac445070ed467e61fb68494339b798a1c6e1929647e87053b05c86 1004092 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-11.7.91-archive.tar.xz",
        cuda_nvtx: "ab2350160efdfc1024511c94eb1ecffbee4260575a57cf2d48bdc533d942e3ef 48696 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-11.7.91-archive.tar.xz",
        cuda_nvml_dev: "891de12a4aa2941e95b1d3d84f57ffe38840bc3883d02b1c9ff1777b16ed07d9 76732 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-11.7.91-archive.tar.xz",
        cuda_cuobjdump: "f408a0534081a1e8e3cc2b3aaec33f9ba09c7c60bdd8a6d20b3ec69c688a576e 124120 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-11.7.91-archive.tar.xz",
        cuda_nvprune: "f7325009c1e73f7b4f70117073af1e698dcf81ceb07569527760606b348385fa 47604 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-11.7.91-archive.tar.xz"}}
      11.7.0 x86_64: {version: "11.7.64", cuda: "11.7.0", files: {
        cuda_nvcc: "7721fcfa3eb183ecb1d7fe138ce52d8238f0a6ecf1e9964cf8cfe5d8b7ec3c92 37056600 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.7.64-archive.tar.xz",
        cuda_cccl: "a66261d174a3f8fea87e0dc91e5cd084dda89be8bb0a1f5ca0ab5d05a93ade4a 1004048 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-11.7.58-archive.tar.xz",
        cuda_nvtx: "b90454efe80e4fcd328e6250279e4392a01db9035c7317355760c66048899568 48176 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-11.7.50-archive.tar.xz",
        cuda_nvml_dev: "b6f101106e5ed980bf89b2868cf0b32dd36a28c47e879ee70fca1b85de047fba 76548 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-11.7.50-archive.tar.xz",
        cuda_cuobjdump: "f901085d83f83ae549de45e4410c74c3adddd2d541ba2780c23105df39008820 127416 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-11.7.50-archive.tar.xz",
        cuda_nvprune: "b5c13830f910979be229943cefe70297382ba6c1bddba91174d4837a94c7922d 55220 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-11.7.50-archive.tar.xz"}}
      11.7.0 windows: {version: "11.7.64", cuda: "11.7.0", system: windows, files: {
        cuda_nvcc: "dcb47e8c04560a369cc6154242afdb29223e8ceaaf6ea6097e2add09ed64d386 47659565 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.7.64-archive.zip",
        cuda_cccl: "29958e300229c7af43df57bed0519f34f3aa64332c84fb80e481c131e4594938 2563581 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-11.7.58-archive.zip",
        cuda_nvtx: "cec2aabca78c95a2d6c793372684b060fc695035f568225fd735880331d71e25 65690 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-11.7.50-archive.zip",
        cuda_nvml_dev: "f3cea20a5c75dbe341b11c3fabfbafcc2da6d0d60654cdd46960e941e33dca50 106750 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-11.7.50-archive.zip",
        cuda_cuobjdump: "3e7072d0a09c021252925ff9644d67294793afc5dc55ff2fac291528711ba0f9 2523866 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-11.7.50-archive.zip"}}
      11.7.0 aarch64: {version: "11.7.64", cuda: "11.7.0", arch: aarch64, files: {
        cuda_nvcc: "4ba91cfcc7b12b997ed2ceced176f6aa1f7c101a65c0ab6faae9a8fee6d107f1 32632012 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.7.64-archive.tar.xz",
        cuda_cccl: "70a8a42135e4ab817cd3c3413dd993bfc7920a42f057838d2a4a2ff0966258bd 1003936 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-11.7.58-archive.tar.xz",
        cuda_nvtx: "b803160fe20715c23a6266849d2a23d298fe7c7e427ec77aca9121d667526441 48768 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-11.7.50-archive.tar.xz",
        cuda_nvml_dev: "ddc4d1c7dafa9a05e387048a561ec01cad16e33276358201f8682780e451037d 76728 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-11.7.50-archive.tar.xz",
        cuda_cuobjdump: "d44352344de0408d175b045401865ab82db4a53f3894e50c01445f42bbebdf8f 123968 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-11.7.50-archive.tar.xz",
        cuda_nvprune: "dfc069568ca54425a8bb8c674f2d70218546f64a6836fb918d233becff046624 47656 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-11.7.50-archive.tar.xz"}}
      11.6.2 x86_64: {version: "11.6.124", cuda: "11.6.2", files: {
        cuda_nvcc: "8c81199c5a096869a10c284197cefc1a958df8bf482322a0a48dff9cc82291b8 36764236 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.6.124-archive.tar.xz",
        cuda_cccl: "14aee04c86a47321b9fee1c86c9a640be7729ed8063663ed0c7dafdd77fb18f5 1002296 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-11.6.55-archive.tar.xz",
        cuda_nvtx: "02a4fe16e715f6f9d3d6e25a5504c8a2cccab52da40ebbcf21919f002a0ac951 48124 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-11.6.124-archive.tar.xz",
        cuda_nvml_dev: "12cbd1279ffe240396cba3c7d8e27fe9b4ee0e0db81850b29462544d83ca23c0 74380 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-11.6.55-archive.tar.xz",
        cuda_cuobjdump: "625c7ce21089a52ae6b0a9a6b7d112b98f219cdcf451b94e6f7e523c437d5db1 112708 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-11.6.124-archive.tar.xz",
        cuda_nvprune: "0b1f79447efedef09c54d517eff994995b36d486f642379fd278ddbb4d29f5ea 55168 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-11.6.124-archive.tar.xz"}}
      11.6.2 windows: {version: "11.6.124", cuda: "11.6.2", system: windows, files: {
        cuda_nvcc: "ab39ba1495ebe474fb74cea2b520bc4a3c80e6953ebf774c6cd4058c50be94e1 46956615 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.6.124-archive.zip",
        cuda_cccl: "badc95a0e47e9c2866ebf970dae757c827b91c27820fc75dc28a459c0014bb2f 2559109 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-11.6.55-archive.zip",
        cuda_nvtx: "9e82e18c38ed82aa5beb8aedf4a04770b59ad73113ac9e4e5c4e1e68dc999dad 65732 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-11.6.124-archive.zip",
        cuda_nvml_dev: "35dbf8f8f2974973a52b3363fa3936ce952ce94dc2aabca9aaf1f79039a633b9 103281 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-11.6.55-archive.zip",
        cuda_cuobjdump: "609599e7fc20e20cf53e2cf4f2618e467cb1bc00dcb9d09520cd2251bd3056a7 2539928 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-11.6.124-archive.zip"}}
      11.6.2 aarch64: {version: "11.6.124", cuda: "11.6.2", arch: aarch64, files: {
        cuda_nvcc: "cdca0d230967ccf227063841ae984704a1812663bd0074e400eee57ba47d99a9 32366400 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.6.124-archive.tar.xz",
        cuda_cccl: "6de184be2cee64b278befc0839d0b08104f19f6d15358e3bd8a92cefca552e20 1001980 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-11.6.55-archive.tar.xz",
        cuda_nvtx: "f0e7d4f1824ff125b23cb48d37d76034c9daff787cef08316188219269df8220 48708 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-11.6.124-archive.tar.xz",
        cuda_nvml_dev: "72dbcd80bb8acf675c924fbafa9462122743e37aa51a147f3e07cf0d34044292 74440 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-11.6.55-archive.tar.xz",
        cuda_cuobjdump: "1ea90073f8769a8e5a16b4b18245c77fd217ff8d5d484f33475bebda046e5ff5 101720 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-11.6.124-archive.tar.xz",
        cuda_nvprune: "6b9c0df46418b682497feeac9cf56edfc5679e06d60a94158732aac125aa560d 47532 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-11.6.124-archive.tar.xz"}}
      11.6.1 x86_64: {version: "11.6.112", cuda: "11.6.1", files: {
        cuda_nvcc: "36e5e2bbdd5778f09243aa1eca545db0b60dd396bd4a585bfdb0363538c4a786 36760936 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.6.112-archive.tar.xz",
        cuda_cccl: "14aee04c86a47321b9fee1c86c9a640be7729ed8063663ed0c7dafdd77fb18f5 1002296 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-11.6.55-archive.tar.xz",
        cuda_nvtx: "19639c383807f032b8785a6f2e41a5b7ddccfc87135feb138ada760881b279c4 48224 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-11.6.112-archive.tar.xz",
        cuda_nvml_dev: "12cbd1279ffe240396cba3c7d8e27fe9b4ee0e0db81850b29462544d83ca23c0 74380 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-11.6.55-archive.tar.xz",
        cuda_cuobjdump: "a3b26ff782430d075ae74cf3a11912e5e846ce5141bcf394e8f7eaba6bfddd94 112700 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-11.6.112-archive.tar.xz",
        cuda_nvprune: "a5fecef657d619a6d75037ef66d2366e453af751221a549d9b6e43978c1f4e37 55200 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-11.6.112-archive.tar.xz"}}
      11.6.1 windows: {version: "11.6.112", cuda: "11.6.1", system: windows, files: {
        cuda_nvcc: "178985f6c8add22c4fbe0cb3afaee21e791f48be341ff7aaccc6a661cd0b11e7 46956674 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.6.112-archive.zip",
        cuda_cccl: "badc95a0e47e9c2866ebf970dae757c827b91c27820fc75dc28a459c0014bb2f 2559109 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-11.6.55-archive.zip",
        cuda_nvtx: "de5886b736b2bb5d2076c032628b6349539afbb46d32a9689755c31d816b68e4 65783 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-11.6.112-archive.zip",
        cuda_nvml_dev: "35dbf8f8f2974973a52b3363fa3936ce952ce94dc2aabca9aaf1f79039a633b9 103281 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-11.6.55-archive.zip",
        cuda_cuobjdump: "cf638264de945fe0b19cfa6e0712d9f391a1caf7f215ffff8971b1d845651093 2539964 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-11.6.112-archive.zip"}}
      11.6.1 aarch64: {version: "11.6.112", cuda: "11.6.1", arch: aarch64, files: {
        cuda_nvcc: "a4bef918286396d7ed806607320f399dd50bf04120e8433cec9cb938e88fdb20 32360284 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.6.112-archive.tar.xz",
        cuda_cccl: "6de184be2cee64b278befc0839d0b08104f19f6d15358e3bd8a92cefca552e20 1001980 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-11.6.55-archive.tar.xz",
        cuda_nvtx: "2d25ae0478b43185a6919967310a5445c0d36117bc97ad60d4ac7c3c01be2bdd 48776 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-11.6.112-archive.tar.xz",
        cuda_nvml_dev: "72dbcd80bb8acf675c924fbafa9462122743e37aa51a147f3e07cf0d34044292 74440 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-11.6.55-archive.tar.xz",
        cuda_cuobjdump: "0235bc22c06a128dd1ceee2290b85f51aa218f837832f97754db849920085ce0 101744 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-11.6.112-archive.tar.xz",
        cuda_nvprune: "8d21b54a538151d4298c9662e8557563b043124cfa7723e45eb391eccdb9155b 47664 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-11.6.112-archive.tar.xz"}}
      11.6.0 x86_64: {version: "11.6.55", cuda: "11.6.0", files: {
        cuda_nvcc: "3835fd79369784e6bf5a77f6443d4da78fb82a4fded301f9c8984d2a45b79ea8 36762752 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.6.55-archive.tar.xz",
        cuda_cccl: "14aee04c86a47321b9fee1c86c9a640be7729ed8063663ed0c7dafdd77fb18f5 1002296 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-11.6.55-archive.tar.xz",
        cuda_nvtx: "1610224e463ea02d171064df9323e1364a26fa3349581dc3e3e8b4038b1e3876 48228 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-11.6.55-archive.tar.xz",
        cuda_nvml_dev: "12cbd1279ffe240396cba3c7d8e27fe9b4ee0e0db81850b29462544d83ca23c0 74380 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-11.6.55-archive.tar.xz",
        cuda_cuobjdump: "6d2a60d7d4391fdab19f9ef962e44a7be6f17b837d4e28472eced13de2c9a218 112880 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-11.6.55-archive.tar.xz",
        cuda_nvprune: "0f0bf4851bd174afe22130903479504e67364e6a5f7c11dbb9a3ec772e3e1b4f 55276 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-11.6.55-archive.tar.xz"}}
      11.6.0 windows: {version: "11.6.55", cuda: "11.6.0", system: windows, files: {
        cuda_nvcc: "4b5f28340404e772234fcd212aafb029c487becad42e69634bde4ca126ecad87 46950598 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.6.55-archive.zip",
        cuda_cccl: "badc95a0e47e9c2866ebf970dae757c827b91c27820fc75dc28a459c0014bb2f 2559109 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-11.6.55-archive.zip",
        cuda_nvtx: "abd5dc1363fac7c2415958e66694f82dab0b1e1966731a2d644d2426ca02ae5b 65741 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-11.6.55-archive.zip",
        cuda_nvml_dev: "35dbf8f8f2974973a52b3363fa3936ce952ce94dc2aabca9aaf1f79039a633b9 103281 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-11.6.55-archive.zip",
        cuda_cuobjdump: "f5619468b077f945f6a93f473accce29bb5905fb95d5d5b80b7611e34164c859 2539955 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-11.6.55-archive.zip"}}
      11.6.0 aarch64: {version: "11.6.55", cuda: "11.6.0", arch: aarch64, files: {
        cuda_nvcc: "3bd6f62ca9823f2c1f9a667866e58ad0d2b59d6a67a64241edc47bb56f07985d 32355324 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.6.55-archive.tar.xz",
        cuda_cccl: "6de184be2cee64b278befc0839d0b08104f19f6d15358e3bd8a92cefca552e20 1001980 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-11.6.55-archive.tar.xz",
        cuda_nvtx: "f472ef004d0dd8436be2251bb29b6c70a1a6ecac1ff6fe9f1e10964f6fc641cb 48732 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-11.6.55-archive.tar.xz",
        cuda_nvml_dev: "72dbcd80bb8acf675c924fbafa9462122743e37aa51a147f3e07cf0d34044292 74440 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-11.6.55-archive.tar.xz",
        cuda_cuobjdump: "bc744a751318570beb3308fe69871fc2bffc85487e805ea3be9cd7669e240966 101796 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-11.6.55-archive.tar.xz",
        cuda_nvprune: "dc3a11973ffadc439cdd3f9e57c8524cac74313cf7e4f5b402318c0c91713d27 47592 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-11.6.55-archive.tar.xz"}}
      11.5.2 x86_64: {version: "11.5.119", cuda: "11.5.2", files: {
        cuda_nvcc: "4072592764717f5c3ac53b95f0bb5f2bf427294b94aa9abda125e51b4fca9e0a 36316988 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.5.119-archive.tar.xz",
        cuda_cccl: "bbe633d6603d5a96a214dcb9f3f6f6fd2fa04d62e53694af97ae0c7afe0121b0 960968 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-11.5.62-archive.tar.xz",
        cuda_nvtx: "201b000020db8e296f526dbc1bedf6f0d2eb901e6add9d95a8badfaf8708bc7c 48196 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-11.5.114-archive.tar.xz",
        cuda_nvml_dev: "e7a03b5c0324ccb5040cd494d2e3f1fba508cc437d666f112a6702d75bd80891 72176 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-11.5.50-archive.tar.xz",
        cuda_cuobjdump: "798fa7124d56661d7a211900266f658d4303931936157e863c82cf31aeb27b09 112864 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-11.5.119-archive.tar.xz",
        cuda_nvprune: "f66c2632dbbdc6153aed2ae8bbf3291de258f7be5fd53350d469cf6f894aaa5c 55228 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-11.5.119-archive.tar.xz"}}
      11.5.2 windows: {version: "11.5.119", cuda: "11.5.2", system: windows, files: {
        cuda_nvcc: "477ca5d096c2e5a87480cae24951b54e641030cfc3c75ce869e0656e4fcb2142 46379856 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.5.119-archive.zip",
        cuda_cccl: "2a44c359d523317d1c93ba6568ace3c088c83026e2e40d34a97fccd876466b4b 2459582 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-11.5.62-archive.zip",
        cuda_nvtx: "4d60f65ef83bcf36d549095350097c4198f78a968452b1fff0f1dabbe96a633b 65783 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-11.5.114-archive.zip",
        cuda_nvml_dev: "ccd320d7b4aa8c7006085e003b9763a20a37e101e59dde8bcaf13f1e3b5ec04c 100572 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-11.5.50-archive.zip",
        cuda_cuobjdump: "2b059697dcc5b3df8ca527612893905cfb91f52fef4988388458060d038d86a9 2538559 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-11.5.119-archive.zip"}}
      11.5.2 aarch64: {version: "11.5.119", cuda: "11.5.2", arch: aarch64, files: {
        cuda_nvcc: "21e9d7941a62806331e94eff3ba22b4bcace3f8227e133580f0367343eb3f3a4 31876488 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.5.119-archive.tar.xz",
        cuda_cccl: "a4faf04025bdaf5b7871ad43f50cbe2ca10baf8665b17b78d32c50aa8ba7ae8b 960660 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-11.5.62-archive.tar.xz",
        cuda_nvtx: "9caf957366bc723e53de7189112bd04d99300932061a2c3590e26215d0a39a04 48740 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-11.5.114-archive.tar.xz",
        cuda_nvml_dev: "d3f913393ec4a1648fc5230c766606e1c8a7ca31f7595fd149f5cbeea63bd01a 72472 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-11.5.50-archive.tar.xz",
        cuda_cuobjdump: "1ae185d861f7075046e53e8ec69d4b650eef1bc09fdb0c89adf69e48f9b13d57 101836 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-11.5.119-archive.tar.xz",
        cuda_nvprune: "57429ab14f4a99fcc2f7160a9d93f39358a4cf0f8e0d0996973883b1f5c1d520 47580 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-11.5.119-archive.tar.xz"}}
      11.5.1 x86_64: {version: "11.5.119", cuda: "11.5.1", files: {
        cuda_nvcc: "4072592764717f5c3ac53b95f0bb5f2bf427294b94aa9abda125e51b4fca9e0a 36316988 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.5.119-archive.tar.xz",
        cuda_cccl: "bbe633d6603d5a96a214dcb9f3f6f6fd2fa04d62e53694af97ae0c7afe0121b0 960968 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-11.5.62-archive.tar.xz",
        cuda_nvtx: "201b000020db8e296f526dbc1bedf6f0d2eb901e6add9d95a8badfaf8708bc7c 48196 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-11.5.114-archive.tar.xz",
        cuda_nvml_dev: "e7a03b5c0324ccb5040cd494d2e3f1fba508cc437d666f112a6702d75bd80891 72176 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-11.5.50-archive.tar.xz",
        cuda_cuobjdump: "798fa7124d56661d7a211900266f658d4303931936157e863c82cf31aeb27b09 112864 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-11.5.119-archive.tar.xz",
        cuda_nvprune: "f66c2632dbbdc6153aed2ae8bbf3291de258f7be5fd53350d469cf6f894aaa5c 55228 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-11.5.119-archive.tar.xz"}}
      11.5.1 windows: {version: "11.5.119", cuda: "11.5.1", system: windows, files: {
        cuda_nvcc: "477ca5d096c2e5a87480cae24951b54e641030cfc3c75ce869e0656e4fcb2142 46379856 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.5.119-archive.zip",
        cuda_cccl: "2a44c359d523317d1c93ba6568ace3c088c83026e2e40d34a97fccd876466b4b 2459582 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-11.5.62-archive.zip",
        cuda_nvtx: "4d60f65ef83bcf36d549095350097c4198f78a968452b1fff0f1dabbe96a633b 65783 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-11.5.114-archive.zip",
        cuda_nvml_dev: "ccd320d7b4aa8c7006085e003b9763a20a37e101e59dde8bcaf13f1e3b5ec04c 100572 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-11.5.50-archive.zip",
        cuda_cuobjdump: "2b059697dcc5b3df8ca527612893905cfb91f52fef4988388458060d038d86a9 2538559 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-11.5.119-archive.zip"}}
      11.5.1 aarch64: {version: "11.5.119", cuda: "11.5.1", arch: aarch64, files: {
        cuda_nvcc: "21e9d7941a62806331e94eff3ba22b4bcace3f8227e133580f0367343eb3f3a4 31876488 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.5.119-archive.tar.xz",
        cuda_cccl: "a4faf04025bdaf5b7871ad43f50cbe2ca10baf8665b17b78d32c50aa8ba7ae8b 960660 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-11.5.62-archive.tar.xz",
        cuda_nvtx: "9caf957366bc723e53de7189112bd04d99300932061a2c3590e26215d0a39a04 48740 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-11.5.114-archive.tar.xz",
        cuda_nvml_dev: "d3f913393ec4a1648fc5230c766606e1c8a7ca31f7595fd149f5cbeea63bd01a 72472 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-11.5.50-archive.tar.xz",
        cuda_cuobjdump: "1ae185d861f7075046e53e8ec69d4b650eef1bc09fdb0c89adf69e48f9b13d57 101836 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-11.5.119-archive.tar.xz",
        cuda_nvprune: "57429ab14f4a99fcc2f7160a9d93f39358a4cf0f8e0d0996973883b1f5c1d520 47580 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-11.5.119-archive.tar.xz"}}
      11.5.0 x86_64: {version: "11.5.50", cuda: "11.5.0", files: {
        cuda_nvcc: "d9c1c5b073e76839ad2c18dc8f718b7d8010acd3eb4196b80ad5e1d8aa20f8ef 36310316 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.5.50-archive.tar.xz",
        cuda_cccl: "bbe633d6603d5a96a214dcb9f3f6f6fd2fa04d62e53694af97ae0c7afe0121b0 960968 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-11.5.62-archive.tar.xz",
        cuda_nvtx: "256f15bb9b4f78369dddb96e1ce5b829962c26ebacb671845b516e92e5a8df2e 48148 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-11.5.50-archive.tar.xz",
        cuda_nvml_dev: "e7a03b5c0324ccb5040cd494d2e3f1fba508cc437d666f112a6702d75bd80891 72176 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-11.5.50-archive.tar.xz",
        cuda_cuobjdump: "ad074a89d8e185b496f8850dedba3a674ab65361ea79689bde36daef1e9dfd07 112956 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-11.5.50-archive.tar.xz",
        cuda_nvprune: "ce6d747064335cc2083139cf8a34762a00a310fc06eefde1ad0c3f4bfaaf1665 55260 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-11.5.50-archive.tar.xz"}}
      11.5.0 windows: {version: "11.5.50", cuda: "11.5.0", system: windows, files: {
        cuda_nvcc: "81a881122f2ebd8082be1c8a93365fcba49752eb0d08b068c8cbee1efb9f20b2 46359596 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.5.50-archive.zip",
        cuda_cccl: "2a44c359d523317d1c93ba6568ace3c088c83026e2e40d34a97fccd876466b4b 2459582 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-11.5.62-archive.zip",
        cuda_nvtx: "cd53cc40bf148b36915c146d6712f2dbcdda9d5ba48d9f251668d0a30ce3127e 65678 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-11.5.50-archive.zip",
        cuda_nvml_dev: "ccd320d7b4aa8c7006085e003b9763a20a37e101e59dde8bcaf13f1e3b5ec04c 100572 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-11.5.50-archive.zip",
        cuda_cuobjdump: "b95981342487bee23d5c6a0bc92e92147ad91bb430e523b2aad0b93f115b471d 2538436 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-11.5.50-archive.zip"}}
      11.5.0 aarch64: {version: "11.5.50", cuda: "11.5.0", arch: aarch64, files: {
        cuda_nvcc: "9ebaeabeabdd5e1db826e98e117d598235a03cc9816762f6d0e0ac610af9df37 31972752 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.5.50-archive.tar.xz",
        cuda_cccl: "a4faf04025bdaf5b7871ad43f50cbe2ca10baf8665b17b78d32c50aa8ba7ae8b 960660 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-11.5.62-archive.tar.xz",
        cuda_nvtx: "abc45d401823bc6ac04df87fed571f62441a67163fca1567d542455b0c009f30 48704 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-11.5.50-archive.tar.xz",
        cuda_nvml_dev: "d3f913393ec4a1648fc5230c766606e1c8a7ca31f7595fd149f5cbeea63bd01a 72472 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-11.5.50-archive.tar.xz",
        cuda_cuobjdump: "792ee2d2d39d618ed51ad62796cc6bdba4a895ece10e0c3680b3a2a51a446f46 101780 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-11.5.50-archive.tar.xz",
        cuda_nvprune: "ef4b9c7890c74d5907873299cee001e62fbed85acc259ea45fc60ef20c89d765 47312 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-11.5.50-archive.tar.xz"}}
      11.4.4 x86_64: {version: "11.4.152", cuda: "11.4.4", files: {
        cuda_nvcc: "7250fc83b54f9089e67f3b506648fd8e70a9107baed968cb5de169c05831d5e5 35931152 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.4.152-archive.tar.xz",
        cuda_cccl: "150b163bde4975154d6238ae1272c74df81b303dccca1f7637bd91027b65afc5 951832 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-11.4.122-archive.tar.xz",
        cuda_nvtx: "e50bd973d6b33f3b9a405a96ad04f62482e94bbbadfdc971ea1bb5d723c98c52 48148 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-11.4.120-archive.tar.xz",
        cuda_nvml_dev: "f722199f9cc101c97c6fc809745076645064d36558a5aab56bba5529716e0fe9 71964 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-11.4.120-archive.tar.xz",
        cuda_cuobjdump: "dd9d51ca6d1772545ba77640f74bd1162ea4ffe223e17c8faa6e0a11ec9b5e2a 110008 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-11.4.120-archive.tar.xz",
        cuda_nvprune: "3e0ae31117c82f5e0220662a9ee1df15d2aa79bf6a53bc627ee5898a3e9719ef 52772 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-11.4.120-archive.tar.xz"}}
      11.4.4 windows: {version: "11.4.152", cuda: "11.4.4", system: windows, files: {
        cuda_nvcc: "460c9e54bd0b99f4f63243eeb6b2090d17193361575b189c050faa10d465d4a9 45724284 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.4.152-archive.zip",
        cuda_cccl: "d721c4bcc5bf8054eb944b7c3203ce5f593523f798559f3f4c1effdd8ed36f48 2422426 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-11.4.122-archive.zip",
        cuda_nvtx: "13bacfd087cc1d11759705bc9a04647201f5f1c49103ba2ac233981c305143ec 65720 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-11.4.120-archive.zip",
        cuda_nvml_dev: "d97d1266345bcaf4212132bbc19270ee9c10bae37b29647ff5f40620f83fa3ce 100022 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-11.4.120-archive.zip",
        cuda_cuobjdump: "e371440535fae634c625a5dd02d18cd4accd11b9166703f9d5a95f7b721f09b0 2535529 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-11.4.120-archive.zip"}}
      11.4.4 aarch64: {version: "11.4.152", cuda: "11.4.4", arch: aarch64, files: {
        cuda_nvcc: "c0743a099bfb8c840a20317559668777e9a8ac9664dc121bcd22d76cee08416d 31676392 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.4.152-archive.tar.xz",
        cuda_cccl: "98f495b99c68fae54fe728e72aa3b8e2e5b1d77c9fd4946370cec3b063a7fcf3 951340 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-11.4.122-archive.tar.xz",
        cuda_nvtx: "95677940f19a12b82037958415efecc18c511c6480800c4df6d82bd5c3ba28b0 48676 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-11.4.120-archive.tar.xz",
        cuda_nvml_dev: "61c93230ea9fd9ae657c57954294380b5e8ee1688778f519ce5d43b728a04b9d 72120 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-11.4.120-archive.tar.xz",
        cuda_cuobjdump: "7f5c5e38780d9d44084f05ae091be1ad8672f370a6da17cc3f0a9a55e998163a 99752 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-11.4.120-archive.tar.xz",
        cuda_nvprune: "da4078a81d0af984bd42f23c584091968454a0e925c64289f2e5922e02c76131 46000 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-11.4.120-archive.tar.xz"}}
      11.4.3 x86_64: {version: "11.4.152", cuda: "11.4.3", files: {
        cuda_nvcc: "7250fc83b54f9089e67f3b506648fd8e70a9107baed968cb5de169c05831d5e5 35931152 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.4.152-archive.tar.xz",
        cuda_cccl: "150b163bde4975154d6238ae1272c74df81b303dccca1f7637bd91027b65afc5 951832 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-11.4.122-archive.tar.xz",
        cuda_nvtx: "e50bd973d6b33f3b9a405a96ad04f62482e94bbbadfdc971ea1bb5d723c98c52 48148 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-11.4.120-archive.tar.xz",
        cuda_nvml_dev: "f722199f9cc101c97c6fc809745076645064d36558a5aab56bba5529716e0fe9 71964 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-11.4.120-archive.tar.xz",
        cuda_cuobjdump: "dd9d51ca6d1772545ba77640f74bd1162ea4ffe223e17c8faa6e0a11ec9b5e2a 110008 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-11.4.120-archive.tar.xz",
        cuda_nvprune: "3e0ae31117c82f5e0220662a9ee1df15d2aa79bf6a53bc627ee5898a3e9719ef 52772 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-11.4.120-archive.tar.xz"}}
      11.4.3 windows: {version: "11.4.152", cuda: "11.4.3", system: windows, files: {
        cuda_nvcc: "460c9e54bd0b99f4f63243eeb6b2090d17193361575b189c050faa10d465d4a9 45724284 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.4.152-archive.zip",
        cuda_cccl: "d721c4bcc5bf8054eb944b7c3203ce5f593523f798559f3f4c1effdd8ed36f48 2422426 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-11.4.122-archive.zip",
        cuda_nvtx: "13bacfd087cc1d11759705bc9a04647201f5f1c49103ba2ac233981c305143ec 65720 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-11.4.120-archive.zip",
        cuda_nvml_dev: "d97d1266345bcaf4212132bbc19270ee9c10bae37b29647ff5f40620f83fa3ce 100022 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-11.4.120-archive.zip",
        cuda_cuobjdump: "e371440535fae634c625a5dd02d18cd4accd11b9166703f9d5a95f7b721f09b0 2535529 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-11.4.120-archive.zip"}}
      11.4.3 aarch64: {version: "11.4.152", cuda: "11.4.3", arch: aarch64, files: {
        cuda_nvcc: "c0743a099bfb8c840a20317559668777e9a8ac9664dc121bcd22d76cee08416d 31676392 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.4.152-archive.tar.xz",
        cuda_cccl: "98f495b99c68fae54fe728e72aa3b8e2e5b1d77c9fd4946370cec3b063a7fcf3 951340 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-11.4.122-archive.tar.xz",
        cuda_nvtx: "95677940f19a12b82037958415efecc18c511c6480800c4df6d82bd5c3ba28b0 48676 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-11.4.120-archive.tar.xz",
        cuda_nvml_dev: "61c93230ea9fd9ae657c57954294380b5e8ee1688778f519ce5d43b728a04b9d 72120 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-11.4.120-archive.tar.xz",
        cuda_cuobjdump: "7f5c5e38780d9d44084f05ae091be1ad8672f370a6da17cc3f0a9a55e998163a 99752 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-11.4.120-archive.tar.xz",
        cuda_nvprune: "da4078a81d0af984bd42f23c584091968454a0e925c64289f2e5922e02c76131 46000 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-11.4.120-archive.tar.xz"}}
      11.4.2 x86_64: {version: "11.4.120", cuda: "11.4.2", files: {
        cuda_nvcc: "e0f362107bb6ee27fd541c001122336e7ab832014882248b317f68d87c50ac93 35913232 cuda/redist/cuda_nvcc/linux-x86_64/cuda_nvcc-linux-x86_64-11.4.120-archive.tar.xz",
        cuda_cccl: "150b163bde4975154d6238ae1272c74df81b303dccca1f7637bd91027b65afc5 951832 cuda/redist/cuda_cccl/linux-x86_64/cuda_cccl-linux-x86_64-11.4.122-archive.tar.xz",
        cuda_nvtx: "e50bd973d6b33f3b9a405a96ad04f62482e94bbbadfdc971ea1bb5d723c98c52 48148 cuda/redist/cuda_nvtx/linux-x86_64/cuda_nvtx-linux-x86_64-11.4.120-archive.tar.xz",
        cuda_nvml_dev: "f722199f9cc101c97c6fc809745076645064d36558a5aab56bba5529716e0fe9 71964 cuda/redist/cuda_nvml_dev/linux-x86_64/cuda_nvml_dev-linux-x86_64-11.4.120-archive.tar.xz",
        cuda_cuobjdump: "dd9d51ca6d1772545ba77640f74bd1162ea4ffe223e17c8faa6e0a11ec9b5e2a 110008 cuda/redist/cuda_cuobjdump/linux-x86_64/cuda_cuobjdump-linux-x86_64-11.4.120-archive.tar.xz",
        cuda_nvprune: "3e0ae31117c82f5e0220662a9ee1df15d2aa79bf6a53bc627ee5898a3e9719ef 52772 cuda/redist/cuda_nvprune/linux-x86_64/cuda_nvprune-linux-x86_64-11.4.120-archive.tar.xz"}}
      11.4.2 windows: {version: "11.4.120", cuda: "11.4.2", system: windows, files: {
        cuda_nvcc: "85507117863dd4152315e7da96661caa89145d6c9251f4c1e0c48b9ad03f42b1 45720528 cuda/redist/cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-11.4.120-archive.zip",
        cuda_cccl: "d721c4bcc5bf8054eb944b7c3203ce5f593523f798559f3f4c1effdd8ed36f48 2422426 cuda/redist/cuda_cccl/windows-x86_64/cuda_cccl-windows-x86_64-11.4.122-archive.zip",
        cuda_nvtx: "13bacfd087cc1d11759705bc9a04647201f5f1c49103ba2ac233981c305143ec 65720 cuda/redist/cuda_nvtx/windows-x86_64/cuda_nvtx-windows-x86_64-11.4.120-archive.zip",
        cuda_nvml_dev: "d97d1266345bcaf4212132bbc19270ee9c10bae37b29647ff5f40620f83fa3ce 100022 cuda/redist/cuda_nvml_dev/windows-x86_64/cuda_nvml_dev-windows-x86_64-11.4.120-archive.zip",
        cuda_cuobjdump: "e371440535fae634c625a5dd02d18cd4accd11b9166703f9d5a95f7b721f09b0 2535529 cuda/redist/cuda_cuobjdump/windows-x86_64/cuda_cuobjdump-windows-x86_64-11.4.120-archive.zip"}}
      11.4.2 aarch64: {version: "11.4.120", cuda: "11.4.2", arch: aarch64, files: {
        cuda_nvcc: "340d8546a5daabf6488009a3ecd04c698647bfa9ec9b30bde454a9630ad61c04 31671508 cuda/redist/cuda_nvcc/linux-sbsa/cuda_nvcc-linux-sbsa-11.4.120-archive.tar.xz",
        cuda_cccl: "98f495b99c68fae54fe728e72aa3b8e2e5b1d77c9fd4946370cec3b063a7fcf3 951340 cuda/redist/cuda_cccl/linux-sbsa/cuda_cccl-linux-sbsa-11.4.122-archive.tar.xz",
        cuda_nvtx: "95677940f19a12b82037958415efecc18c511c6480800c4df6d82bd5c3ba28b0 48676 cuda/redist/cuda_nvtx/linux-sbsa/cuda_nvtx-linux-sbsa-11.4.120-archive.tar.xz",
        cuda_nvml_dev: "61c93230ea9fd9ae657c57954294380b5e8ee1688778f519ce5d43b728a04b9d 72120 cuda/redist/cuda_nvml_dev/linux-sbsa/cuda_nvml_dev-linux-sbsa-11.4.120-archive.tar.xz",
        cuda_cuobjdump: "7f5c5e38780d9d44084f05ae091be1ad8672f370a6da17cc3f0a9a55e998163a 99752 cuda/redist/cuda_cuobjdump/linux-sbsa/cuda_cuobjdump-linux-sbsa-11.4.120-archive.tar.xz",
        cuda_nvprune: "da4078a81d0af984bd42f23c584091968454a0e925c64289f2e5922e02c76131 46000 cuda/redist/cuda_nvprune/linux-sbsa/cuda_nvprune-linux-sbsa-11.4.120-archive.tar.xz"}}
  cudnn:
    license: NVIDIA cuDNN SLA
    site: https://developer.download.nvidia.com/compute/
    page: https://developer.nvidia.com/rdp/cudnn-archive
    releases:
      9.14.0.64 for 13 x86_64: {version: "9.14.0.64", cuda: "13", files: {
        cudnn: "75b8c5feb7e65107dc8881af2cf245f9be77274f607c019a966347e36d1526e7 646368088 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.14.0.64_cuda13-archive.tar.xz"}}
      9.14.0.64 for 13 windows: {version: "9.14.0.64", cuda: "13", system: windows, files: {
        cudnn: "9b98b51bcead704e32640eca1770cadecec1bdf67c6db4093ff4fbcc4a206bd8 334801105 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.14.0.64_cuda13-archive.zip"}}
      9.14.0.64 for 13 aarch64: {version: "9.14.0.64", cuda: "13", arch: aarch64, files: {
        cudnn: "79b052a3c78784b7010fe07ffa56c86f731abe365678851dc92a6ee1c1ee5452 773940020 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.14.0.64_cuda13-archive.tar.xz"}}
      9.14.0.64 for 12 x86_64: {version: "9.14.0.64", cuda: "12", files: {
        cudnn: "fcaf904938b5bab4e782f4d064dd5b5fca7d9872a7f21a9491cf145634be4473 877735896 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.14.0.64_cuda12-archive.tar.xz"}}
      9.14.0.64 for 12 windows: {version: "9.14.0.64", cuda: "12", system: windows, files: {
        cudnn: "27db1cf50f830a1335de991cf1edde43afb4fc65c365dbf013245f1364ec2b12 624633536 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.14.0.64_cuda12-archive.zip"}}
      9.14.0.64 for 12 aarch64: {version: "9.14.0.64", cuda: "12", arch: aarch64, files: {
        cudnn: "971edb53eb694fc94d3d167d5332ac9e79a6eefb85b1668b21c070940da353e5 880333676 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.14.0.64_cuda12-archive.tar.xz"}}
      9.13.1.26 for 13 x86_64: {version: "9.13.1.26", cuda: "13", files: {
        cudnn: "114cdfd8173bc49449a4b570323e4a9a9bc2ad2766abc4cd3d63f5cd208e3804 641279352 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.13.1.26_cuda13-archive.tar.xz"}}
      9.13.1.26 for 13 windows: {version: "9.13.1.26", cuda: "13", system: windows, files: {
        cudnn: "26ec076eb618bc8ffdad564c294ecfaaf8055dfcc275087a41d8c41fad22161b 337938729 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.13.1.26_cuda13-archive.zip"}}
      9.13.1.26 for 13 aarch64: {version: "9.13.1.26", cuda: "13", arch: aarch64, files: {
        cudnn: "258590df03a98c3f812d7d32e41bba52919765ba730de8693036c711b265d930 766829724 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.13.1.26_cuda13-archive.tar.xz"}}
      9.13.1.26 for 12 x86_64: {version: "9.13.1.26", cuda: "12", files: {
        cudnn: "f922c5d77939a0a2db9d0e3440749c532830b7a03e2657947ae75291165e6dee 874732552 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.13.1.26_cuda12-archive.tar.xz"}}
      9.13.1.26 for 12 windows: {version: "9.13.1.26", cuda: "12", system: windows, files: {
        cudnn: "09c429bff7b69419e596efbd8193ba8430b808c8cfaab58050e2a16ea9184ad7 621885141 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.13.1.26_cuda12-archive.zip"}}
      9.13.1.26 for 12 aarch64: {version: "9.13.1.26", cuda: "12", arch: aarch64, files: {
        cudnn: "56249ac2777b61ee70bb56b01e9b9eaf53fdc9be50fc2540d9a290df2dc4cd53 873622792 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.13.1.26_cuda12-archive.tar.xz"}}
      9.13.0.50 for 13 x86_64: {version: "9.13.0.50", cuda: "13", files: {
        cudnn: "02f47d9456773c80d97ed245efd9eb22bb985dcfdb74559213536035291e7a01 641302680 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.13.0.50_cuda13-archive.tar.xz"}}
      9.13.0.50 for 13 windows: {version: "9.13.0.50", cuda: "13", system: windows, files: {
        cudnn: "6314aa4ca21e727bc012fecf2bf7192276ac7b648e1f709f52947496d70808dd 337906764 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.13.0.50_cuda13-archive.zip"}}
      9.13.0.50 for 13 aarch64: {version: "9.13.0.50", cuda: "13", arch: aarch64, files: {
        cudnn: "78931057322ab87b72b0a988462568412edfed5bdef1eaf717961351b53cb3d0 766735516 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.13.0.50_cuda13-archive.tar.xz"}}
      9.13.0.50 for 12 x86_64: {version: "9.13.0.50", cuda: "12", files: {
        cudnn: "28c5c59316464434eb7bafe75fc36285160c28d559a50056ded13394955d1f7d 873944756 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.13.0.50_cuda12-archive.tar.xz"}}
      9.13.0.50 for 12 windows: {version: "9.13.0.50", cuda: "12", system: windows, files: {
        cudnn: "827e294e13e352586a5bcf5b2188025fe5cba590df69b8010e97dd30b9a0266f 621840857 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.13.0.50_cuda12-archive.zip"}}
      9.13.0.50 for 12 aarch64: {version: "9.13.0.50", cuda: "12", arch: aarch64, files: {
        cudnn: "28f3f86aa102870c5d6804bca1bb1a0dcc1df69d0235c0a4120ae0aa6d14ffc7 873177712 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.13.0.50_cuda12-archive.tar.xz"}}
      9.12.0.46 for 13 x86_64: {version: "9.12.0.46", cuda: "13", files: {
        cudnn: "ce92b4058d95c85959b822baa56389126a31678f5068b486523d1aa7f6490fcb 587854960 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.12.0.46_cuda13-archive.tar.xz"}}
      9.12.0.46 for 13 windows: {version: "9.12.0.46", cuda: "13", system: windows, files: {
        cudnn: "331393e15bb5efd0f4918e99cdd4f098d9e5fc534c58c10f8675b6967bbdc524 303168835 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.12.0.46_cuda13-archive.zip"}}
      9.12.0.46 for 13 aarch64: {version: "9.12.0.46", cuda: "13", arch: aarch64, files: {
        cudnn: "27d9e9c70a5f464ddbacd4fdd433f4e736d6f4b32387c111d77d33b583c46f26 714249776 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.12.0.46_cuda13-archive.tar.xz"}}
      9.12.0.46 for 12 x86_64: {version: "9.12.0.46", cuda: "12", files: {
        cudnn: "21fad1b3a8a3db018868184b2082bd492633ae5101752432d655782bd108b19e 845538764 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.12.0.46_cuda12-archive.tar.xz"}}
      9.12.0.46 for 12 windows: {version: "9.12.0.46", cuda: "12", system: windows, files: {
        cudnn: "47e83e940946a13d9707cbdde6886b8750110185354e8a3d9b5e9de52e4bec2e 550446499 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.12.0.46_cuda12-archive.zip"}}
      9.12.0.46 for 12 aarch64: {version: "9.12.0.46", cuda: "12", arch: aarch64, files: {
        cudnn: "af8c670f221bd0837c27452c1a88d31384b459e9dd0947818a06fbafdbef7f69 846320132 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.12.0.46_cuda12-archive.tar.xz"}}
      9.11.1.4 for 12 x86_64: {version: "9.11.1.4", cuda: "12", files: {
        cudnn: "609ac48a448e4533287a4d7c62056bf130fae8c3b1eb2a218080e29e0026ec18 845980636 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.11.1.4_cuda12-archive.tar.xz"}}
      9.11.1.4 for 12 windows: {version: "9.11.1.4", cuda: "12", system: windows, files: {
        cudnn: "f4d0b2f02fa86d0d1bc798ddfa4a3e486a26a0afaaadafad136ce56dcaf7a1d0 550575722 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.11.1.4_cuda12-archive.zip"}}
      9.11.1.4 for 12 aarch64: {version: "9.11.1.4", cuda: "12", arch: aarch64, files: {
        cudnn: "e7a65ea73f65ee9ec9cc73bfaa5441d06a1116f62943d01b8dad02f4b51b177c 846142752 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.11.1.4_cuda12-archive.tar.xz"}}
      9.11.0.98 for 12 x86_64: {version: "9.11.0.98", cuda: "12", files: {
        cudnn: "b60c8fad01fa1521d2e71ed38887b90478d7f07b3da49fd68ab118a9fee4da48 845552612 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.11.0.98_cuda12-archive.tar.xz"}}
      9.11.0.98 for 12 windows: {version: "9.11.0.98", cuda: "12", system: windows, files: {
        cudnn: "947988b49209d0d22c81809f20f8e7a703e9347d519317e1468e11fd70bb195a 550483500 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.11.0.98_cuda12-archive.zip"}}
      9.11.0.98 for 12 aarch64: {version: "9.11.0.98", cuda: "12", arch: aarch64, files: {
        cudnn: "5fcd6451d88a9d3b7facbc00481fa5e2bb15f2ca6dc6f86e0b2b201bc42ecd56 845996264 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.11.0.98_cuda12-archive.tar.xz"}}
      9.10.2.21 for 12 x86_64: {version: "9.10.2.21", cuda: "12", files: {
        cudnn: "d0defcbc4c6dad711ff4cb66d254036a300c9071b07c7b64199aacab534313c1 1003149584 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.10.2.21_cuda12-archive.tar.xz"}}
      9.10.2.21 for 12 windows: {version: "9.10.2.21", cuda: "12", system: windows, files: {
        cudnn: "c1a4567d822ebda7373fa1f19255dff4942302de741f830160b6c7d1fb31af23 683336095 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.10.2.21_cuda12-archive.zip"}}
      9.10.2.21 for 12 aarch64: {version: "9.10.2.21", cuda: "12", arch: aarch64, files: {
        cudnn: "4d57dceba3be27a68b078ce8630525bf40ab7f1b546eb45d0b363c3eeb55f8fa 1001392032 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.10.2.21_cuda12-archive.tar.xz"}}
      9.10.2.21 for 11 x86_64: {version: "9.10.2.21", cuda: "11", files: {
        cudnn: "ab05bc70a120425b8b811544a6bc6458ca1f3cc54a8ccc51a1113749ecab1442 524954900 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.10.2.21_cuda11-archive.tar.xz"}}
      9.10.2.21 for 11 windows: {version: "9.10.2.21", cuda: "11", system: windows, files: {
        cudnn: "dc837ef00beffab937979ba5a72c27facd0443c7e3fa71fc7c2e29adf5262f36 384728540 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.10.2.21_cuda11-archive.zip"}}
      9.10.2.21 for 11 aarch64: {version: "9.10.2.21", cuda: "11", arch: aarch64, files: {
        cudnn: "6461e6037a3b8ab5a9c17f527877d493f7cde9eb855fadf686140c7e3fb41aaf 523977312 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.10.2.21_cuda11-archive.tar.xz"}}
      9.10.1.4 for 12 x86_64: {version: "9.10.1.4", cuda: "12", files: {
        cudnn: "be759754e5bd1fcd9b490e224796c87f093c1e92b2b6357854d5371b6aeeb8be 1003156000 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.10.1.4_cuda12-archive.tar.xz"}}
      9.10.1.4 for 12 windows: {version: "9.10.1.4", cuda: "12", system: windows, files: {
        cudnn: "320ef15635397b00100ca9e18a94fc75de16a8408f4eb9994d18673377dec4fd 683334982 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.10.1.4_cuda12-archive.zip"}}
      9.10.1.4 for 12 aarch64: {version: "9.10.1.4", cuda: "12", arch: aarch64, files: {
        cudnn: "d5cd68d4d09a151ad839a352f6fa01c3f86ccfb498704456892b992c3d8e4c88 1001395020 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.10.1.4_cuda12-archive.tar.xz"}}
      9.10.1.4 for 11 x86_64: {version: "9.10.1.4", cuda: "11", files: {
        cudnn: "f92286c1e84792759c39dc4d79db21ede2f96bf939f6a2f355e7e607e2184a37 524930652 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.10.1.4_cuda11-archive.tar.xz"}}
      9.10.1.4 for 11 windows: {version: "9.10.1.4", cuda: "11", system: windows, files: {
        cudnn: "586b2b2347e17ffe95c24b0da3766b67c4b2b98c1fee6fd3c4b4bbd91b2ebbb5 384731835 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.10.1.4_cuda11-archive.zip"}}
      9.10.1.4 for 11 aarch64: {version: "9.10.1.4", cuda: "11", arch: aarch64, files: {
        cudnn: "04b93f4ddb010cde223aeb7713209f37a7bda0b56d72740bc819310876f0d329 523976136 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.10.1.4_cuda11-archive.tar.xz"}}
      9.10.0.56 for 12 x86_64: {version: "9.10.0.56", cuda: "12", files: {
        cudnn: "cc0ad9eaaf6ef6569b20250111f9df0569816c17076c58aad8aea1661e2fc781 1003184568 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.10.0.56_cuda12-archive.tar.xz"}}
      9.10.0.56 for 12 windows: {version: "9.10.0.56", cuda: "12", system: windows, files: {
        cudnn: "214f21e4a6fdc7121b2463f55937ebf097ab7c96232c3d575b39b9b030503fca 683333184 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.10.0.56_cuda12-archive.zip"}}
      9.10.0.56 for 12 aarch64: {version: "9.10.0.56", cuda: "12", arch: aarch64, files: {
        cudnn: "83ccb2a039f266e3aedc4ac6b186ded5f49d1be67e82b445f595eb2ec3cc17eb 1001338504 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.10.0.56_cuda12-archive.tar.xz"}}
      9.10.0.56 for 11 x86_64: {version: "9.10.0.56", cuda: "11", files: {
        cudnn: "a0579702b538378243795328c186bb37199618494b498f1b74a5b61304861733 524914444 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.10.0.56_cuda11-archive.tar.xz"}}
      9.10.0.56 for 11 windows: {version: "9.10.0.56", cuda: "11", system: windows, files: {
        cudnn: "01bc3d317d1011f89122154d36eab44c5e98767cde099eabd22adc1551fc87fc 384733245 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.10.0.56_cuda11-archive.zip"}}
      9.10.0.56 for 11 aarch64: {version: "9.10.0.56", cuda: "11", arch: aarch64, files: {
        cudnn: "b1a5cfd60c96ce8a09d0c7dc5c5427d874e08cc8813f5bad29755d674c8b0374 523990048 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.10.0.56_cuda11-archive.tar.xz"}}
      9.9.0.52 for 12 x86_64: {version: "9.9.0.52", cuda: "12", files: {
        cudnn: "73f99e9c5d39cb7799dfe0f7b42d09a0bf6e3f5a90dbd16d570438daa1daea18 1093260928 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.9.0.52_cuda12-archive.tar.xz"}}
      9.9.0.52 for 12 windows: {version: "9.9.0.52", cuda: "12", system: windows, files: {
        cudnn: "f8bd01b14cf43a4dfb1dff34dd9ceb172efc76fe6d3e6fda3901b6905e1ac5fc 757071801 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.9.0.52_cuda12-archive.zip"}}
      9.9.0.52 for 12 aarch64: {version: "9.9.0.52", cuda: "12", arch: aarch64, files: {
        cudnn: "f0faeee9eff3d77d0e8a3c55ce6a096ee6050f7da4e54e1ff541e9fa31820bbd 1091395028 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.9.0.52_cuda12-archive.tar.xz"}}
      9.9.0.52 for 11 x86_64: {version: "9.9.0.52", cuda: "11", files: {
        cudnn: "5696665117d87f112024ec47d7d3a90f5f338d13226dd6ea50e5b24d6163872f 561564084 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.9.0.52_cuda11-archive.tar.xz"}}
      9.9.0.52 for 11 windows: {version: "9.9.0.52", cuda: "11", system: windows, files: {
        cudnn: "9ab4a7cbfb4ccbd73b8f844ce170fc0d49952cd9115b056629f4f10524830fc1 422565191 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.9.0.52_cuda11-archive.zip"}}
      9.9.0.52 for 11 aarch64: {version: "9.9.0.52", cuda: "11", arch: aarch64, files: {
        cudnn: "564323790e3c9f9b4ebcbbf7624cac8c0f8f6b1c8da42efcd0bd5087ed9bcd8c 560913496 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.9.0.52_cuda11-archive.tar.xz"}}
      9.8.0.87 for 12 x86_64: {version: "9.8.0.87", cuda: "12", files: {
        cudnn: "321b9b33bb1287404d93d5672d352f16feabc4b220ac6ae0b86e4b27f257dcf4 923946888 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.8.0.87_cuda12-archive.tar.xz"}}
      9.8.0.87 for 12 windows: {version: "9.8.0.87", cuda: "12", system: windows, files: {
        cudnn: "d8a23705e3884b137b7e05449fb2b61bfa524e7cfc3fda80743d633f423c6ce4 675349654 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.8.0.87_cuda12-archive.zip"}}
      9.8.0.87 for 12 aarch64: {version: "9.8.0.87", cuda: "12", arch: aarch64, files: {
        cudnn: "22f62f474f0cbb35bef540adb1d841da63c9cd3df76b3c4e43010f436b2cd85c 922963076 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.8.0.87_cuda12-archive.tar.xz"}}
      9.8.0.87 for 11 x86_64: {version: "9.8.0.87", cuda: "11", files: {
        cudnn: "cf4dfaef8311d987d640a322f668cd5240ac3e5302abe9617dd991b5b2532758 561520128 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.8.0.87_cuda11-archive.tar.xz"}}
      9.8.0.87 for 11 windows: {version: "9.8.0.87", cuda: "11", system: windows, files: {
        cudnn: "b2995837e6b9a5b3816a0cd90480769cd4280f965c2ef0848debf029f391ca8f 422255533 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.8.0.87_cuda11-archive.zip"}}
      9.8.0.87 for 11 aarch64: {version: "9.8.0.87", cuda: "11", arch: aarch64, files: {
        cudnn: "8ff117715fb3323032d1b489880117556ad8b5e57a9060143f0cb72384db7710 560558204 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.8.0.87_cuda11-archive.tar.xz"}}
      9.7.1.26 for 12 x86_64: {version: "9.7.1.26", cuda: "12", files: {
        cudnn: "109a5e5c6bcdf4396e6f63f3f862ed2dcf16ee93ee034dc704a1b11bdf00c0b1 969539424 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.7.1.26_cuda12-archive.tar.xz"}}
      9.7.1.26 for 12 windows: {version: "9.7.1.26", cuda: "12", system: windows, files: {
        cudnn: "fecb6b911b6fc74cce40180bc6cb932a66bd03f1ae678987b92ce0dc896ef52b 706241604 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.7.1.26_cuda12-archive.zip"}}
      9.7.1.26 for 12 aarch64: {version: "9.7.1.26", cuda: "12", arch: aarch64, files: {
        cudnn: "92824550a95eb275b06c90998410e12ce05140e0508f0905644c654c9ed7a764 968065560 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.7.1.26_cuda12-archive.tar.xz"}}
      9.7.1.26 for 11 x86_64: {version: "9.7.1.26", cuda: "11", files: {
        cudnn: "73aadf2d1b721a34bd7b90908d02906257f2addbd246cf8db58e21d68d855ea2 673620800 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.7.1.26_cuda11-archive.tar.xz"}}
      9.7.1.26 for 11 windows: {version: "9.7.1.26", cuda: "11", system: windows, files: {
        cudnn: "bbc429272aeb87c838c7ba98f46ad4593a40b737ea6bc0ca6824e8afe0a2e504 508778239 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.7.1.26_cuda11-archive.zip"}}
      9.7.1.26 for 11 aarch64: {version: "9.7.1.26", cuda: "11", arch: aarch64, files: {
        cudnn: "25ca58ff295401a8f7edbceb2657ab483c4ee4a80f9a92f8d0cbe5f15aae1cde 672867120 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.7.1.26_cuda11-archive.tar.xz"}}
      9.7.0.66 for 12 x86_64: {version: "9.7.0.66", cuda: "12", files: {
        cudnn: "937a090757a8605e47235d4410b1609f666d293660a4b81910fc3b6173397cbc 968618252 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.7.0.66_cuda12-archive.tar.xz"}}
      9.7.0.66 for 12 windows: {version: "9.7.0.66", cuda: "12", system: windows, files: {
        cudnn: "668998233531f9b210159d259e6c53f44de556658f00845c25993e8aed563608 706144129 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.7.0.66_cuda12-archive.zip"}}
      9.7.0.66 for 12 aarch64: {version: "9.7.0.66", cuda: "12", arch: aarch64, files: {
        cudnn: "05407aa3f721641b1cee03d8de6d11155adedad88f28c985e6e85416547782c2 967241212 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.7.0.66_cuda12-archive.tar.xz"}}
      9.7.0.66 for 11 x86_64: {version: "9.7.0.66", cuda: "11", files: {
        cudnn: "81a3811efb496067e9ca6a8e813ba8652b93726d42d1f2c0c311ddadc730f3aa 673318756 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.7.0.66_cuda11-archive.tar.xz"}}
      9.7.0.66 for 11 windows: {version: "9.7.0.66", cuda: "11", system: windows, files: {
        cudnn: "d88f63cb49313eb64fd52a22ce0eac6d42f2d77e1c5f5aa70c0cc3122c31006d 508803652 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.7.0.66_cuda11-archive.zip"}}
      9.7.0.66 for 11 aarch64: {version: "9.7.0.66", cuda: "11", arch: aarch64, files: {
        cudnn: "84a5ccd80be2dc2cc9411361079fd9f552813e92cd992a603842ee62a9861420 672148508 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.7.0.66_cuda11-archive.tar.xz"}}
      9.6.0.74 for 12 x86_64: {version: "9.6.0.74", cuda: "12", files: {
        cudnn: "72595f0d17d952cf568c1d76e370a9c303bb08c2f80888a8cf33e316a65d46a8 662367552 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.6.0.74_cuda12-archive.tar.xz"}}
      9.6.0.74 for 12 windows: {version: "9.6.0.74", cuda: "12", system: windows, files: {
        cudnn: "65ca0f2d77a46de1def35e289780b8d8729ef2fa39cf8dd0c8448e381dd2978c 495911494 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.6.0.74_cuda12-archive.zip"}}
      9.6.0.74 for 12 aarch64: {version: "9.6.0.74", cuda: "12", arch: aarch64, files: {
        cudnn: "f71fb008833fa92f9eac02c0b786a21f5e383470235ddeb1eee98fe370148ace 661271556 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.6.0.74_cuda12-archive.tar.xz"}}
      9.6.0.74 for 11 x86_64: {version: "9.6.0.74", cuda: "11", files: {
        cudnn: "9717b0022d4f5ea88ccd9796bef7ad1cc5d04b3bd53f690041767aabfb98d14d 655044868 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.6.0.74_cuda11-archive.tar.xz"}}
      9.6.0.74 for 11 windows: {version: "9.6.0.74", cuda: "11", system: windows, files: {
        cudnn: "388cce5d31919ef41a4231d21ed3fb7b60609d0bd6baaf6173cd9583a00b25c9 492545214 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.6.0.74_cuda11-archive.zip"}}
      9.6.0.74 for 11 aarch64: {version: "9.6.0.74", cuda: "11", arch: aarch64, files: {
        cudnn: "5f7440fd8269f7a7986bff89dd6924e4145644a94958ab49f146b6f8c0230d46 653894704 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.6.0.74_cuda11-archive.tar.xz"}}
      9.5.1.17 for 12 x86_64: {version: "9.5.1.17", cuda: "12", files: {
        cudnn: "35dd20b9c68324ae1288ac36f66ab1f318d2bfecfafb703a82617aa283272be4 744697316 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.5.1.17_cuda12-archive.tar.xz"}}
      9.5.1.17 for 12 windows: {version: "9.5.1.17", cuda: "12", system: windows, files: {
        cudnn: "3a4cecc8b6d6aa7f6777620e6f2c129b76be635357c4506f2c4ccdbe0e2a1641 557597538 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.5.1.17_cuda12-archive.zip"}}
      9.5.1.17 for 12 aarch64: {version: "9.5.1.17", cuda: "12", arch: aarch64, files: {
        cudnn: "340c49b32c133b0321c5c5b00d14fb64887dcac83ee8fd24195d9191061f1ad7 743147752 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.5.1.17_cuda12-archive.tar.xz"}}
      9.5.1.17 for 11 x86_64: {version: "9.5.1.17", cuda: "11", files: {
        cudnn: "b1f5050cd2bfd7fa9d3d0dd00d417cc2124692d8421295e12f841be6c8e3a426 736935276 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.5.1.17_cuda11-archive.tar.xz"}}
      9.5.1.17 for 11 windows: {version: "9.5.1.17", cuda: "11", system: windows, files: {
        cudnn: "8318e93ab017af2356d3b6cf35aab2238e2a51c426450842eb4ade12e4619bbb 554195447 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.5.1.17_cuda11-archive.zip"}}
      9.5.1.17 for 11 aarch64: {version: "9.5.1.17", cuda: "11", arch: aarch64, files: {
        cudnn: "ad68d12ee351b5f3478078fc8188eefb8712721c3e501c9345ec5ffb0b85fae8 735387008 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.5.1.17_cuda11-archive.tar.xz"}}
      9.5.0.50 for 12 x86_64: {version: "9.5.0.50", cuda: "12", files: {
        cudnn: "86e4e4f4c09b31d3850b402d94ea52741a2f94c2f717ddc8899a14aca96e032d 733945140 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.5.0.50_cuda12-archive.tar.xz"}}
      9.5.0.50 for 12 windows: {version: "9.5.0.50", cuda: "12", system: windows, files: {
        cudnn: "2c7cf19fa6ffd923e4f12472b6e7bd33144bda7e9553cc54a491afa8f4d4df38 549722031 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.5.0.50_cuda12-archive.zip"}}
      9.5.0.50 for 12 aarch64: {version: "9.5.0.50", cuda: "12", arch: aarch64, files: {
        cudnn: "494b640a69feb40ce806a726aa63a1de6b2ec459acbe6a116ef6fe3e6b27877d 732322620 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.5.0.50_cuda12-archive.tar.xz"}}
      9.5.0.50 for 11 x86_64: {version: "9.5.0.50", cuda: "11", files: {
        cudnn: "cf7387fd3ca0d061fb9dc0bf6c30dfb54cdcc4830d0e077fd61a02082686170f 726582316 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.5.0.50_cuda11-archive.tar.xz"}}
      9.5.0.50 for 11 windows: {version: "9.5.0.50", cuda: "11", system: windows, files: {
        cudnn: "989f3577372abb07f6d60ad462eb67c1f9ffe54abdba5b2f34d981c2db75e756 546204270 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.5.0.50_cuda11-archive.zip"}}
      9.5.0.50 for 11 aarch64: {version: "9.5.0.50", cuda: "11", arch: aarch64, files: {
        cudnn: "4fd22e78e83673da5f0c9dd6d5f14b176bba1e2170c4bd22a2046782d1e375a6 724521080 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.5.0.50_cuda11-archive.tar.xz"}}
      9.4.0.58 for 12 x86_64: {version: "9.4.0.58", cuda: "12", files: {
        cudnn: "1ae128159a8c01b1fd8709050a30813ed9a4dd95824c0d3ddf841c52c8e25218 745465960 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.4.0.58_cuda12-archive.tar.xz"}}
      9.4.0.58 for 12 windows: {version: "9.4.0.58", cuda: "12", system: windows, files: {
        cudnn: "c7c642c8db950d32c283acbb6a3d2aaeb484ae3fcef2eb7fee5523b72303a452 560885858 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.4.0.58_cuda12-archive.zip"}}
      9.4.0.58 for 12 aarch64: {version: "9.4.0.58", cuda: "12", arch: aarch64, files: {
        cudnn: "07c1b686b3dfa3a976dfc03e886fe44190c49c55f05795ea912d49518bf7d0cd 743942524 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.4.0.58_cuda12-archive.tar.xz"}}
      9.4.0.58 for 11 x86_64: {version: "9.4.0.58", cuda: "11", files: {
        cudnn: "34a3c798764b8fc10c7145065798fb530d62073e88a3b0cfdcec458e2ace4467 737638524 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.4.0.58_cuda11-archive.tar.xz"}}
      9.4.0.58 for 11 windows: {version: "9.4.0.58", cuda: "11", system: windows, files: {
        cudnn: "2f5389d9769fc7b13fcc08ae050f8f911506e76a3b785abcc53cde97d4b3a5a5 557332411 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.4.0.58_cuda11-archive.zip"}}
      9.4.0.58 for 11 aarch64: {version: "9.4.0.58", cuda: "11", arch: aarch64, files: {
        cudnn: "aa39d5a1d52fbf8c92a5a0c0cdb9b8d2772f99be15ee91c1a22932ac81d0f0dd 736652544 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.4.0.58_cuda11-archive.tar.xz"}}
      9.3.0.75 for 12 x86_64: {version: "9.3.0.75", cuda: "12", files: {
        cudnn: "3d6ef10aa06dc9339a477e2b057e085ff8500bbdee79e42c7e13655c9eff2c26 756509380 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.3.0.75_cuda12-archive.tar.xz"}}
      9.3.0.75 for 12 windows: {version: "9.3.0.75", cuda: "12", system: windows, files: {
        cudnn: "864a85dc67c7f92b9a8639f323acb4af63ad65de2ca82dccdf2c0b6a701c27c0 566118754 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.3.0.75_cuda12-archive.zip"}}
      9.3.0.75 for 12 aarch64: {version: "9.3.0.75", cuda: "12", arch: aarch64, files: {
        cudnn: "1226dd9b989c898638552963d000a3cfbb8a0a0cb9baf8cb09e6abd77ed7d639 754450192 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.3.0.75_cuda12-archive.tar.xz"}}
      9.3.0.75 for 11 x86_64: {version: "9.3.0.75", cuda: "11", files: {
        cudnn: "069da084cd368f39fb830d4c4e931803064fb65e766f4cf7df2da4a346a2ba9f 748177916 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.3.0.75_cuda11-archive.tar.xz"}}
      9.3.0.75 for 11 windows: {version: "9.3.0.75", cuda: "11", system: windows, files: {
        cudnn: "0e6f9d39343b88208b1daea280d62d6f7a90355395999806de6624c8361c36fc 562755549 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.3.0.75_cuda11-archive.zip"}}
      9.3.0.75 for 11 aarch64: {version: "9.3.0.75", cuda: "11", arch: aarch64, files: {
        cudnn: "04b56fbf7bee15c24e339c2ba94d17aa88b9e334d0cd19e75853dc5452794bf7 746866932 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.3.0.75_cuda11-archive.tar.xz"}}
      9.2.1.18 for 12 x86_64: {version: "9.2.1.18", cuda: "12", files: {
        cudnn: "d6e2dca7dd3a22668738b66056227b2cb6801c5fa3cc7b0c1a10f6ea81228399 752551796 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.2.1.18_cuda12-archive.tar.xz"}}
      9.2.1.18 for 12 windows: {version: "9.2.1.18", cuda: "12", system: windows, files: {
        cudnn: "4ca698c6cf54456143730a483252a6bca2951c9babe8d3aaee5fc6616e53ce0d 562251373 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.2.1.18_cuda12-archive.zip"}}
      9.2.1.18 for 12 aarch64: {version: "9.2.1.18", cuda: "12", arch: aarch64, files: {
        cudnn: "fc6f8dfd7b39e8683b1b0a1bd7b3d60ab688f4f62f279a16b6d0ef1d4734efd7 750512796 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.2.1.18_cuda12-archive.tar.xz"}}
      9.2.1.18 for 11 x86_64: {version: "9.2.1.18", cuda: "11", files: {
        cudnn: "39bfc8970b87f905684ce426756d4b34a4f758b9f11afb01edfcc7553af7982a 747198492 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.2.1.18_cuda11-archive.tar.xz"}}
      9.2.1.18 for 11 windows: {version: "9.2.1.18", cuda: "11", system: windows, files: {
        cudnn: "6b0600ed2e06373d0fdb152c6b38b5c0c31e9d6ed4a2100abc9f71f8f5b1a4ee 560433909 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.2.1.18_cuda11-archive.zip"}}
      9.2.1.18 for 11 aarch64: {version: "9.2.1.18", cuda: "11", arch: aarch64, files: {
        cudnn: "926b6bda35163aa96f8dc92a8206edc400bd3d677162e6b43f13e9870782e159 745863232 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.2.1.18_cuda11-archive.tar.xz"}}
      9.2.0.82 for 12 x86_64: {version: "9.2.0.82", cuda: "12", files: {
        cudnn: "1362b4d437e37e92c9814c3b4065db5106c2e03268e22275a5869e968cee7aa8 752511848 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.2.0.82_cuda12-archive.tar.xz"}}
      9.2.0.82 for 12 windows: {version: "9.2.0.82", cuda: "12", system: windows, files: {
        cudnn: "c1f45bcf36ef86d562c44b7789056d002ef88d365db66958a469f314c44b7653 562248383 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.2.0.82_cuda12-archive.zip"}}
      9.2.0.82 for 12 aarch64: {version: "9.2.0.82", cuda: "12", arch: aarch64, files: {
        cudnn: "2b017070bbd361aa2d8f7ef84620c2e66062b9424a477b08cba925316c85aed1 750502820 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.2.0.82_cuda12-archive.tar.xz"}}
      9.2.0.82 for 11 x86_64: {version: "9.2.0.82", cuda: "11", files: {
        cudnn: "99dcb3fa2bf7eed7f35b0f8e58e7d1f04d9a52e01e382efc1de16fed230d3b26 747183468 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.2.0.82_cuda11-archive.tar.xz"}}
      9.2.0.82 for 11 windows: {version: "9.2.0.82", cuda: "11", system: windows, files: {
        cudnn: "3b261f75575cf796810aa75c5706df67882b9f3ec97b8b056de5697cbc86d6fe 560438476 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.2.0.82_cuda11-archive.zip"}}
      9.2.0.82 for 11 aarch64: {version: "9.2.0.82", cuda: "11", arch: aarch64, files: {
        cudnn: "62973737acc11c20f0640e63248a8d988b53b6aad219cf17eaff63a05970853d 745904448 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.2.0.82_cuda11-archive.tar.xz"}}
      9.1.1.17 for 12 x86_64: {version: "9.1.1.17", cuda: "12", files: {
        cudnn: "992b4be26899cc4c618bb1f6989261df7d0a9f9032b2217bf1fce9dd3228c904 862719644 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.1.1.17_cuda12-archive.tar.xz"}}
      9.1.1.17 for 12 windows: {version: "9.1.1.17", cuda: "12", system: windows, files: {
        cudnn: "3f1efb1a82e480594594e8b1fc8075a4852b4ada5a1fea3c8ec4b3ed1e5122ed 669632100 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.1.1.17_cuda12-archive.zip"}}
      9.1.1.17 for 12 aarch64: {version: "9.1.1.17", cuda: "12", arch: aarch64, files: {
        cudnn: "19bd66ee9fb30348f18801a398d0bec98b4663866efa244ca122825b3429526c 861104620 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.1.1.17_cuda12-archive.tar.xz"}}
      9.1.1.17 for 11 x86_64: {version: "9.1.1.17", cuda: "11", files: {
        cudnn: "15a8b77123c1911606b45703691ad0990892c6098070ffab0bcaa003183a7dcb 860223884 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.1.1.17_cuda11-archive.tar.xz"}}
      9.1.1.17 for 11 windows: {version: "9.1.1.17", cuda: "11", system: windows, files: {
        cudnn: "58cec56a754ffdea3d19c5bec88c4cbbf4d00b94fe1ecbf10a3b3b8fa1d1b00e 669855455 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.1.1.17_cuda11-archive.zip"}}
      9.1.1.17 for 11 aarch64: {version: "9.1.1.17", cuda: "11", arch: aarch64, files: {
        cudnn: "534984ea42f9e754d78aace88d6b5bed124c2557d84350c9488776e4d0dffa56 858354908 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.1.1.17_cuda11-archive.tar.xz"}}
      9.1.0.70 for 12 x86_64: {version: "9.1.0.70", cuda: "12", files: {
        cudnn: "fdc6d6f28217b82c400adfdae8f0364fa36c5fb6cb683933e8900a748e70b263 862715244 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.1.0.70_cuda12-archive.tar.xz"}}
      9.1.0.70 for 12 windows: {version: "9.1.0.70", cuda: "12", system: windows, files: {
        cudnn: "3083b5bf20b0b2b29305de088e0b2cdbb78b5190655a27e8a7c596e47042eedf 669629858 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.1.0.70_cuda12-archive.zip"}}
      9.1.0.70 for 12 aarch64: {version: "9.1.0.70", cuda: "12", arch: aarch64, files: {
        cudnn: "0fe2eb8f1536cf51b9edf10549c85c8bd4491aa9223bfbc686d7000aed1064d2 861089820 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.1.0.70_cuda12-archive.tar.xz"}}
      9.1.0.70 for 11 x86_64: {version: "9.1.0.70", cuda: "11", files: {
        cudnn: "8210dc5f0d6a04ce20ebfeb39e41e56e22e77a298b1657f9e3db80c650110310 860293208 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.1.0.70_cuda11-archive.tar.xz"}}
      9.1.0.70 for 11 windows: {version: "9.1.0.70", cuda: "11", system: windows, files: {
        cudnn: "dbe7a9ac532c03bd6626753a6d97dccee3676917c046c67e00da09d857fde6e7 669864957 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.1.0.70_cuda11-archive.zip"}}
      9.1.0.70 for 11 aarch64: {version: "9.1.0.70", cuda: "11", arch: aarch64, files: {
        cudnn: "fa619326b053d7f503ded5ddeae09067782869a8ff9b67f48019cd79237ac8ce 858354072 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.1.0.70_cuda11-archive.tar.xz"}}
      9.0.0.312 for 12 x86_64: {version: "9.0.0.312", cuda: "12", files: {
        cudnn: "d3890e609d6530ee5b88ff95b60c8e6b1c1ec7fa966ec533925f20f896fcc630 884762828 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.0.0.312_cuda12-archive.tar.xz"}}
      9.0.0.312 for 12 windows: {version: "9.0.0.312", cuda: "12", system: windows, files: {
        cudnn: "ee40e0bb0d695e4793979cc88cbbe58ad1d83a0584a57a056c9259743fd86992 674578905 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.0.0.312_cuda12-archive.zip"}}
      9.0.0.312 for 12 aarch64: {version: "9.0.0.312", cuda: "12", arch: aarch64, files: {
        cudnn: "430fbf5b513c69e989b3a3a5a572369778ce0c214ce1259af6b935f9cab7dd54 881467580 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.0.0.312_cuda12-archive.tar.xz"}}
      9.0.0.312 for 11 x86_64: {version: "9.0.0.312", cuda: "11", files: {
        cudnn: "52fa7088deb25d4555e37996b3d767e61d5d4397b7d45cce50bfc54cd8608a63 878943764 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-9.0.0.312_cuda11-archive.tar.xz"}}
      9.0.0.312 for 11 windows: {version: "9.0.0.312", cuda: "11", system: windows, files: {
        cudnn: "a9b223a5cc3822b4d5d3e2a1aff90a55d1138d4714cb503842379fadacb4c305 671408613 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-9.0.0.312_cuda11-archive.zip"}}
      9.0.0.312 for 11 aarch64: {version: "9.0.0.312", cuda: "11", arch: aarch64, files: {
        cudnn: "997e53e92e4047373edab0512c1efc7f2067111532abdeab974fe395947ae0ef 876952264 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-9.0.0.312_cuda11-archive.tar.xz"}}
      8.9.7.29 for 12 x86_64: {version: "8.9.7.29", cuda: "12", files: {
        cudnn: "475333625c7e42a7af3ca0b2f7506a106e30c93b1aa0081cd9c13efb6e21e3bb 864984964 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.7.29_cuda12-archive.tar.xz"}}
      8.9.7.29 for 12 windows: {version: "8.9.7.29", cuda: "12", system: windows, files: {
        cudnn: "94fc17af8e83a26cc5d231ed23981b28c29c3fc2e87b1844ea3f46486f481df5 708408517 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.7.29_cuda12-archive.zip"}}
      8.9.7.29 for 12 aarch64: {version: "8.9.7.29", cuda: "12", arch: aarch64, files: {
        cudnn: "e98b7c80010785e5d5ca01ee4ce9b5b0c8c73587ea6f8648be34d3f8d1d47bd1 863497272 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.7.29_cuda12-archive.tar.xz"}}
      8.9.7.29 for 11 x86_64: {version: "8.9.7.29", cuda: "11", files: {
        cudnn: "a3e2509028cecda0117ce5a0f42106346e82e86d390f4bb9475afc976c77402e 860967256 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.7.29_cuda11-archive.tar.xz"}}
      8.9.7.29 for 11 windows: {version: "8.9.7.29", cuda: "11", system: windows, files: {
        cudnn: "5e45478efe71a96329e6c0d2a3a2f79c747c15b2a51fead4b84c89b02cbf1671 704240064 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.7.29_cuda11-archive.zip"}}
      8.9.7.29 for 11 aarch64: {version: "8.9.7.29", cuda: "11", arch: aarch64, files: {
        cudnn: "91c37cfb458f541419e98510f13aaf5975c0232c613e18b776385490074eea17 861355724 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.7.29_cuda11-archive.tar.xz"}}
      8.9.6.50 for 12 x86_64: {version: "8.9.6.50", cuda: "12", files: {
        cudnn: "1722259db95265bb3813438a5a1c6ecd979de89ae4536603904042e124d302d5 864951788 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.6.50_cuda12-archive.tar.xz"}}
      8.9.6.50 for 12 windows: {version: "8.9.6.50", cuda: "12", system: windows, files: {
        cudnn: "d995cb38f3dce1ca6d9df405a79cd0f8988940e6c558e78b27b17a3aa8906238 708397651 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.6.50_cuda12-archive.zip"}}
      8.9.6.50 for 12 aarch64: {version: "8.9.6.50", cuda: "12", arch: aarch64, files: {
        cudnn: "2f6d0edba45e9667b29d57e3a211000d6dd56a3dd56c54b675351a7532a55dd8 863457216 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.6.50_cuda12-archive.tar.xz"}}
      8.9.6.50 for 11 x86_64: {version: "8.9.6.50", cuda: "11", files: {
        cudnn: "a0e2ef55e99f4cd647f7d1daaa5aa4504ffa335ba30186d5c3288f2f47df057e 860930964 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.6.50_cuda11-archive.tar.xz"}}
      8.9.6.50 for 11 windows: {version: "8.9.6.50", cuda: "11", system: windows, files: {
        cudnn: "f7a013f9181c863d68e67083813ecc87c0f781ef7481467fa20095373798de50 704235924 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.6.50_cuda11-archive.zip"}}
      8.9.6.50 for 11 aarch64: {version: "8.9.6.50", cuda: "11", arch: aarch64, files: {
        cudnn: "9e541661238959c8bba37c05188bb1ae4a28f1dddd760e05da153fa89c92bc11 861316336 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.6.50_cuda11-archive.tar.xz"}}
      8.9.5.30 for 12 x86_64: {version: "8.9.5.30", cuda: "12", files: {
        cudnn: "2a2eb89a2ab51071151c6082f1e816c702167a711a9372f9f73a7b5c4b06e01a 861488496 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.5.30_cuda12-archive.tar.xz"}}
      8.9.5.30 for 12 windows: {version: "8.9.5.30", cuda: "12", system: windows, files: {
        cudnn: "be76d407ce0e609f94688aa45bfd5648fd21a4d9f84a588fad10aa4802ca1301 705347747 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.5.30_cuda12-archive.zip"}}
      8.9.5.30 for 12 aarch64: {version: "8.9.5.30", cuda: "12", arch: aarch64, files: {
        cudnn: "107d3dbec6345e1a3879a151cf3cbf6a2d96162c7b8eeb2ff85b84a67e79e2d1 859978180 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.5.30_cuda12-archive.tar.xz"}}
      8.9.5.30 for 11 x86_64: {version: "8.9.5.30", cuda: "11", files: {
        cudnn: "bbe10e3c08cd7e4aea1012213781e4fe270e1c908263444f567cafefb2cc6525 857471712 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.5.30_cuda11-archive.tar.xz"}}
      8.9.5.30 for 11 windows: {version: "8.9.5.30", cuda: "11", system: windows, files: {
        cudnn: "e42aaa92203cc101a1619656ae50852a0d818a06ca99684c5f51ba95bd7a7cf9 701179425 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.5.30_cuda11-archive.zip"}}
      8.9.5.30 for 11 aarch64: {version: "8.9.5.30", cuda: "11", arch: aarch64, files: {
        cudnn: "50e3d38cb70a53bb059da0aefc60e1460729c6988e2697200c43b80d218e556c 857816268 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.5.30_cuda11-archive.tar.xz"}}
      8.9.4.25 for 12 x86_64: {version: "8.9.4.25", cuda: "12", files: {
        cudnn: "82d04906c0d6828561bbddc68f8b18cf0a334ef1162f6eff7bc88dc3313e15d1 887509908 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.4.25_cuda12-archive.tar.xz"}}
      8.9.4.25 for 12 windows: {version: "8.9.4.25", cuda: "12", system: windows, files: {
        cudnn: "c41650cc73de19b1974b58a1de7750182a2a157d9f1f825481fd7a51522ca36c 722826764 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.4.25_cuda12-archive.zip"}}
      8.9.4.25 for 12 aarch64: {version: "8.9.4.25", cuda: "12", arch: aarch64, files: {
        cudnn: "cad77909d936789efe44c8d348e3dcab9c8fcc95ac622658f9a903794e292375 887359072 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.4.25_cuda12-archive.tar.xz"}}
      8.9.4.25 for 11 x86_64: {version: "8.9.4.25", cuda: "11", files: {
        cudnn: "e8b41f85e930dc7a51d22aae6ebe493f3b6bc7979465c3ea0996bae2f1240554 887978632 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.4.25_cuda11-archive.tar.xz"}}
      8.9.4.25 for 11 windows: {version: "8.9.4.25", cuda: "11", system: windows, files: {
        cudnn: "97dfcff6ddb55a903b0a609634ac2c508da50e0bb6fabc818df8026361d28672 722659000 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.4.25_cuda11-archive.zip"}}
      8.9.4.25 for 11 aarch64: {version: "8.9.4.25", cuda: "11", arch: aarch64, files: {
        cudnn: "6aa88fe0e09eec35d8010507716bee1152c2efe55ffb062a82aa320616549fc2 888120464 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.4.25_cuda11-archive.tar.xz"}}
      8.9.3.28 for 12 x86_64: {version: "8.9.3.28", cuda: "12", files: {
        cudnn: "ea3336944013384bd6bb9433adb3846bd24661a00f98cd3165dcbd269ccf27ce 898057728 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.3.28_cuda12-archive.tar.xz"}}
      8.9.3.28 for 12 windows: {version: "8.9.3.28", cuda: "12", system: windows, files: {
        cudnn: "cb80f6cc2fb0b21f0b94283524eca38f4539fbc0d5fb7d773192e129265ca7a7 730412493 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.3.28_cuda12-archive.zip"}}
      8.9.3.28 for 12 aarch64: {version: "8.9.3.28", cuda: "12", arch: aarch64, files: {
        cudnn: "8e344640f966885e773ad4475621d2d2968364f1ca5348995cdda937d7741978 896838940 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.3.28_cuda12-archive.tar.xz"}}
      8.9.3.28 for 11 x86_64: {version: "8.9.3.28", cuda: "11", files: {
        cudnn: "26089b5b435e03f4a6760ee8d974ce0d8f88126d416b4d612761f3c584181582 897515104 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.3.28_cuda11-archive.tar.xz"}}
      8.9.3.28 for 11 windows: {version: "8.9.3.28", cuda: "11", system: windows, files: {
        cudnn: "3efebde610e7bf9475fb8fc5918f8fe5fcc0b5ed8851e2eb379ea23ba11b32db 731546688 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.3.28_cuda11-archive.zip"}}
      8.9.3.28 for 11 aarch64: {version: "8.9.3.28", cuda: "11", arch: aarch64, files: {
        cudnn: "cc07a2d22ec66294f88c4a302cf80188e5ce883076a8fd2264fc52ee3010b87d 896845100 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.3.28_cuda11-archive.tar.xz"}}
      8.9.2.26 for 12 x86_64: {version: "8.9.2.26", cuda: "12", files: {
        cudnn: "ccafd7d15c2bf26187d52d79d9ccf95104f4199980f5075a7c1ee3347948ce32 903819128 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.2.26_cuda12-archive.tar.xz"}}
      8.9.2.26 for 12 windows: {version: "8.9.2.26", cuda: "12", system: windows, files: {
        cudnn: "8cf26fec7362d7fac110df9986a579e932a7e1ae693a11e3fa77cca41ae4d8b9 733955793 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.2.26_cuda12-archive.zip"}}
      8.9.2.26 for 12 aarch64: {version: "8.9.2.26", cuda: "12", arch: aarch64, files: {
        cudnn: "898d00c82f9ad8797bd6f6c639327b320a38fa4aeebfb2b3fbb2db0d38f7e1b0 902727272 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.2.26_cuda12-archive.tar.xz"}}
      8.9.2.26 for 11 x86_64: {version: "8.9.2.26", cuda: "11", files: {
        cudnn: "39883d1bcab4bd2bf3dac5a2172b38533c1e777e45e35813100059e5091406f6 904205484 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.2.26_cuda11-archive.tar.xz"}}
      8.9.2.26 for 11 windows: {version: "8.9.2.26", cuda: "11", system: windows, files: {
        cudnn: "d3daa2297917333857eaaba1213dd9fc05c099d94e88663274a0f37a4e9baf9d 735117617 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.2.26_cuda11-archive.zip"}}
      8.9.2.26 for 11 aarch64: {version: "8.9.2.26", cuda: "11", arch: aarch64, files: {
        cudnn: "ad0a45a7992fe165fef3c8be5eef4080ebad19a2334c29dfb01d605776927293 903203584 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.2.26_cuda11-archive.tar.xz"}}
      8.9.1.23 for 12 x86_64: {version: "8.9.1.23", cuda: "12", files: {
        cudnn: "35163c5c542be0c511738b27e25235193cbeedc5e0e006e44b1cdeaf1922e83e 903519652 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.1.23_cuda12-archive.tar.xz"}}
      8.9.1.23 for 12 windows: {version: "8.9.1.23", cuda: "12", system: windows, files: {
        cudnn: "474c75d809e15d023de83e96715dce28ccfba19cdf43c47377ae80384ff96c96 733828237 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.1.23_cuda12-archive.zip"}}
      8.9.1.23 for 12 aarch64: {version: "8.9.1.23", cuda: "12", arch: aarch64, files: {
        cudnn: "823e0e2e19849cf645500d1239b8bd7e7aa1f21d5c98309eada363f943e2f486 902470232 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.1.23_cuda12-archive.tar.xz"}}
      8.9.1.23 for 11 x86_64: {version: "8.9.1.23", cuda: "11", files: {
        cudnn: "a6d9887267e28590c9db95ce65cbe96a668df0352338b7d337e0532ded33485c 903887852 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.1.23_cuda11-archive.tar.xz"}}
      8.9.1.23 for 11 windows: {version: "8.9.1.23", cuda: "11", system: windows, files: {
        cudnn: "5a1522fd8351f2c00f0afc12bb6970458d1ba171f11c9cb483fb7f281e7dea1a 734990917 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.1.23_cuda11-archive.zip"}}
      8.9.1.23 for 11 aarch64: {version: "8.9.1.23", cuda: "11", arch: aarch64, files: {
        cudnn: "0a61fae873a046a0a86b2e6d8cdb039da155bc2fcfa215acef6fc61ce618cb2f 902882772 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.1.23_cuda11-archive.tar.xz"}}
      8.9.0.131 for 12 x86_64: {version: "8.9.0.131", cuda: "12", files: {
        cudnn: "477631002be61022b60961cba0a501271507a93f81d6b08384bc320cb8706c98 889400876 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.0.131_cuda12-archive.tar.xz"}}
      8.9.0.131 for 12 windows: {version: "8.9.0.131", cuda: "12", system: windows, files: {
        cudnn: "16990bbd9592dc4529cbaeea51e8839e149c505a5af8ae917211e2c891c691ed 722335750 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.0.131_cuda12-archive.zip"}}
      8.9.0.131 for 12 aarch64: {version: "8.9.0.131", cuda: "12", arch: aarch64, files: {
        cudnn: "0f09605e282dcf7f66eb3957c394c197e8b8a4d41635a880e217fc8d37342e0f 889067328 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.0.131_cuda12-archive.tar.xz"}}
      8.9.0.131 for 11 x86_64: {version: "8.9.0.131", cuda: "11", files: {
        cudnn: "3cb82c50723f14b41d43523f222cd52cc9d50b3ad67c380f4be51bd1133daa2d 889410724 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.9.0.131_cuda11-archive.tar.xz"}}
      8.9.0.131 for 11 windows: {version: "8.9.0.131", cuda: "11", system: windows, files: {
        cudnn: "6700705e675a6a3f4ab0c6459fe874dae8461087a3401af60eb2df49a26c12e6 723429756 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.9.0.131_cuda11-archive.zip"}}
      8.9.0.131 for 11 aarch64: {version: "8.9.0.131", cuda: "11", arch: aarch64, files: {
        cudnn: "3e50e31833718a9d755c0ae8f126e9f0f62213d9d2b0a545a6bc2dcafda2386f 889029856 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.9.0.131_cuda11-archive.tar.xz"}}
      8.8.1.3 for 12 x86_64: {version: "8.8.1.3", cuda: "12", files: {
        cudnn: "79d77a769c7e7175abc7b5c2ed5c494148c0618a864138722c887f95c623777c 871066164 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.8.1.3_cuda12-archive.tar.xz"}}
      8.8.1.3 for 12 windows: {version: "8.8.1.3", cuda: "12", system: windows, files: {
        cudnn: "ec1a6e1cd98808454b026df0da16bdd08149f2a9120ce8010f55a96e573af9f2 697975237 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.8.1.3_cuda12-archive.zip"}}
      8.8.1.3 for 12 aarch64: {version: "8.8.1.3", cuda: "12", arch: aarch64, files: {
        cudnn: "9e3977aa1b9d06eb860b582ac8933630675a0243029c259bfec5bb5699867d20 870486920 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.8.1.3_cuda12-archive.tar.xz"}}
      8.8.1.3 for 11 x86_64: {version: "8.8.1.3", cuda: "11", files: {
        cudnn: "af7584cae0cc5524b5913ef08c29ba6154113c60eb0a37a0590a91b515a8a8f9 874680340 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.8.1.3_cuda11-archive.tar.xz"}}
      8.8.1.3 for 11 windows: {version: "8.8.1.3", cuda: "11", system: windows, files: {
        cudnn: "5a22c15bf42f5e74971ac619150829aa954b9e38d5daa7d8483c7cce0d704f2c 699746570 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.8.1.3_cuda11-archive.zip"}}
      8.8.1.3 for 11 aarch64: {version: "8.8.1.3", cuda: "11", arch: aarch64, files: {
        cudnn: "3b35aaf9a4249886d938d996498c85a19cde9b74657685f2272ec6553e863359 873901560 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.8.1.3_cuda11-archive.tar.xz"}}
      8.8.0.121 for 12 x86_64: {version: "8.8.0.121", cuda: "12", files: {
        cudnn: "a0792b666caaf593a9dd4130979578fd3a78230f4407645c295700ef8e7aaaf2 871089052 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.8.0.121_cuda12-archive.tar.xz"}}
      8.8.0.121 for 12 windows: {version: "8.8.0.121", cuda: "12", system: windows, files: {
        cudnn: "e362e1fbf6b101ad71aa5314f21d00a4353b90efbe5cdedc5fcfb0f3b68cd791 697964761 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.8.0.121_cuda12-archive.zip"}}
      8.8.0.121 for 12 aarch64: {version: "8.8.0.121", cuda: "12", arch: aarch64, files: {
        cudnn: "fc668519a8344e9d05335bad4bc5d23a504cdc7579aea41f12d6aa0f3079e709 870460108 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.8.0.121_cuda12-archive.tar.xz"}}
      8.8.0.121 for 11 x86_64: {version: "8.8.0.121", cuda: "11", files: {
        cudnn: "62046476076d1b455fb13fb78b38d3496bacafbfdbb0494fb3392240a04466ea 874684972 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.8.0.121_cuda11-archive.tar.xz"}}
      8.8.0.121 for 11 windows: {version: "8.8.0.121", cuda: "11", system: windows, files: {
        cudnn: "4f0105a51ac6ea947154e252c8b220baf3345803f55644b5aad84e22ae4f8986 699730750 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.8.0.121_cuda11-archive.zip"}}
      8.8.0.121 for 11 aarch64: {version: "8.8.0.121", cuda: "11", arch: aarch64, files: {
        cudnn: "a019f2c8a300991d94d718a3524377d978efadaa62349858741f17ef859a9e55 873877016 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.8.0.121_cuda11-archive.tar.xz"}}
      8.7.0.84 for 11 x86_64: {version: "8.7.0.84", cuda: "11", files: {
        cudnn: "976c4cba7233c97ae74006afab5172976300ba40f5b250a21f8cf71f59c9f76d 886423308 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.7.0.84_cuda11-archive.tar.xz"}}
      8.7.0.84 for 11 windows: {version: "8.7.0.84", cuda: "11", system: windows, files: {
        cudnn: "55328581df06e161284b25c4869afb5fe59b7e9782d8743d8ee0c621892ad09c 708092962 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.7.0.84_cuda11-archive.zip"}}
      8.7.0.84 for 11 aarch64: {version: "8.7.0.84", cuda: "11", arch: aarch64, files: {
        cudnn: "cf967f78dbf6c075243cc83aa18759e370db3754aa15b12a0a14e8bf67a3a9d4 885403232 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.7.0.84_cuda11-archive.tar.xz"}}
      8.7.0.84 for 10.2 x86_64: {version: "8.7.0.84", cuda: "10.2", files: {
        cudnn: "6d985aa9cf3e19b3d5d8542fbdb6ee7ddf159c4260bdf90809cd8ddff822b518 323732444 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.7.0.84_cuda10-archive.tar.xz"}}
      8.7.0.84 for 10.2 windows: {version: "8.7.0.84", cuda: "10.2", system: windows, files: {
        cudnn: "ba74343bbdf0a99b3c0ad981e3ad97dea851950123545c232316153c8c8399db 241280237 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.7.0.84_cuda10-archive.zip"}}
      8.6.0.163 for 11 x86_64: {version: "8.6.0.163", cuda: "11", files: {
        cudnn: "bbc396df47294c657edc09c600674d608cb1bfc80b82dcf4547060c21711159e 864470696 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.6.0.163_cuda11-archive.tar.xz"}}
      8.6.0.163 for 11 windows: {version: "8.6.0.163", cuda: "11", system: windows, files: {
        cudnn: "78b4e5c455c4e8303b5d6c5401916fb0d731ea5da72b040cfa81e0a340040ae3 696014171 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.6.0.163_cuda11-archive.zip"}}
      8.6.0.163 for 11 aarch64: {version: "8.6.0.163", cuda: "11", arch: aarch64, files: {
        cudnn: "a0202278d3cbd4f3adc3f7816bff6071621cb042b0903698b477acac8928ac06 885771400 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.6.0.163_cuda11-archive.tar.xz"}}
      8.6.0.163 for 10.2 x86_64: {version: "8.6.0.163", cuda: "10.2", files: {
        cudnn: "b78b2bfc6ac5aaa771bb6561689424e4ad579bfd255387215c6f2154bd3d47d9 430166076 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.6.0.163_cuda10-archive.tar.xz"}}
      8.6.0.163 for 10.2 windows: {version: "8.6.0.163", cuda: "10.2", system: windows, files: {
        cudnn: "fa34d362b8d61e33a20da2a5b91dbd72e5b6db5b53fd77900b3363f29ee9ccd9 323521206 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.6.0.163_cuda10-archive.zip"}}
      8.5.0.96 for 11 x86_64: {version: "8.5.0.96", cuda: "11", files: {
        cudnn: "5454a6fd94f008728caae9adad993c4e85ef36302e26bce43bea7d458a5e7b6d 692647752 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.5.0.96_cuda11-archive.tar.xz"}}
      8.5.0.96 for 11 windows: {version: "8.5.0.96", cuda: "11", system: windows, files: {
        cudnn: "bf277ed350addb8f97e0ab6a20b6fad869abe49ea24277d38ca79f5f23fbec6b 542516637 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.5.0.96_cuda11-archive.zip"}}
      8.5.0.96 for 11 aarch64: {version: "8.5.0.96", cuda: "11", arch: aarch64, files: {
        cudnn: "86780abbecd4634e7363fad1d000ae23b7905a5f8383bddbf7332c6934791dde 683894696 cudnn/redist/cudnn/linux-sbsa/cudnn-linux-sbsa-8.5.0.96_cuda11-archive.tar.xz"}}
      8.5.0.96 for 10.2 x86_64: {version: "8.5.0.96", cuda: "10.2", files: {
        cudnn: "d66ce16dbcd1e3458a9079d02ed247860d2f6207fb1bc6b4381702c083a42633 426709920 cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.5.0.96_cuda10-archive.tar.xz"}}
      8.5.0.96 for 10.2 windows: {version: "8.5.0.96", cuda: "10.2", system: windows, files: {
        cudnn: "8eaf402136c309da18c403e458c6955e6a17e2961cc29838eb4cb9acffff37ce 321259707 cudnn/redist/cudnn/windows-x86_64/cudnn-windows-x86_64-8.5.0.96_cuda10-archive.zip"}}
      8.4.1.50 for 11.6 x86_64: {version: "8.4.1.50", cuda: "11", files: {
        cudnn: "ec96d2376d81fca42bdd3d4c3d705a99b29a065bab57f920561c763e29c67d01 - redist/cudnn/v8.4.1/local_installers/11.6/cudnn-linux-x86_64-8.4.1.50_cuda11.6-archive.tar.xz"}}
      8.4.1.50 for 11.6 aarch64: {version: "8.4.1.50", cuda: "11", arch: aarch64, files: {
        cudnn: "0b1b9fac5b78974e2fdaaa74843db18f636ce8f3d999d62ff2a615b9978fc360 - redist/cudnn/v8.4.1/local_installers/11.6/cudnn-linux-sbsa-8.4.1.50_cuda11.6-archive.tar.xz"}}
      8.4.1.50 for 10.2 x86_64: {version: "8.4.1.50", cuda: "10.2", files: {
        cudnn: "23cf2a32653a94888b56668fb97ed34db8ac8136aff37f66b2cc54a379503638 - cudnn/redist/cudnn/linux-x86_64/cudnn-linux-x86_64-8.4.1.50_cuda10.2-archive.tar.xz"}}
      8.4.0.27 for 11.6 x86_64: {version: "8.4.0.27", cuda: "11", files: {
        cudnn: "d19bdafd9800c79d29e6f6fffa9f9e2c10d1132d6c2ff10b1593e057e74dd050 - redist/cudnn/v8.4.0/local_installers/11.6/cudnn-linux-x86_64-8.4.0.27_cuda11.6-archive.tar.xz"}}
      8.4.0.27 for 11.6 aarch64: {version: "8.4.0.27", cuda: "11", arch: aarch64, files: {
        cudnn: "3972ab37b6f0271274931f69c5675c3b61d16f8f5a2dedd422a5efd7b0f358e5 - redist/cudnn/v8.4.0/local_installers/11.6/cudnn-linux-sbsa-8.4.0.27_cuda11.6-archive.tar.xz"}}
      8.4.0.27 for 10.2 x86_64: {version: "8.4.0.27", cuda: "10.2", files: {
        cudnn: "14c5e3ca4258271996d1fd959c42d17c582ce4d9aff451f84524469e784fd154 - redist/cudnn/v8.4.0/local_installers/10.2/cudnn-linux-x86_64-8.4.0.27_cuda10.2-archive.tar.xz"}}
      8.3.3.40 for 11.5 x86_64: {version: "8.3.3.40", cuda: "11", files: {
        cudnn: "eabe96c75cf03ea4f5379894d914f1f8ae14ceab121989e84b0836d927fb7731 - redist/cudnn/v8.3.3/local_installers/11.5/cudnn-linux-x86_64-8.3.3.40_cuda11.5-archive.tar.xz"}}
      8.3.3.40 for 11.5 aarch64: {version: "8.3.3.40", cuda: "11", arch: aarch64, files: {
        cudnn: "83b1d21b0f6495dfdc2316e6d53489db8ab1b752e4e4d21caca0a08fb2136cdc - redist/cudnn/v8.3.3/local_installers/11.5/cudnn-linux-sbsa-8.3.3.40_cuda11.5-archive.tar.xz"}}
      8.3.3.40 for 10.2 x86_64: {version: "8.3.3.40", cuda: "10.2", files: {
        cudnn: "d8554f2b32e6295d5fc8f3ac25e68f94058b018c801dab9c143e36812f8926ab - redist/cudnn/v8.3.3/local_installers/10.2/cudnn-linux-x86_64-8.3.3.40_cuda10.2-archive.tar.xz"}}
      8.3.2.44 for 11.5 x86_64: {version: "8.3.2.44", cuda: "11", files: {
        cudnn: "5500953c08c5e5d1dddcfda234f9efbddcdbe43a53b26dc0a82c723fa170c457 - redist/cudnn/v8.3.2/local_installers/11.5/cudnn-linux-x86_64-8.3.2.44_cuda11.5-archive.tar.xz"}}
      8.3.2.44 for 11.5 windows: {version: "8.3.2.44", cuda: "11", system: windows, login: true, files: {
        cudnn: "9e36eef803f1cf9ab24846dc133a3014fdc548775ee29073e8466d415957a1c0 - cudnn-windows-x86_64-8.3.2.44_cuda11.5-archive.zip"}}
      8.3.2.44 for 11.5 aarch64: {version: "8.3.2.44", cuda: "11", arch: aarch64, files: {
        cudnn: "7eb8c96bfeec98e8aa7cea1e95633d2a9481fc99040eb0311d31bf137a7aa6ea - redist/cudnn/v8.3.2/local_installers/11.5/cudnn-linux-sbsa-8.3.2.44_cuda11.5-archive.tar.xz"}}
      8.3.2.44 for 10.2 x86_64: {version: "8.3.2.44", cuda: "10.2", login: true, files: {
        cudnn: "d6f56ef9ca8cf8f91eb73210ba6c3dca49ba4446c1661bfafe55c1ec40b669ac - cudnn-linux-x86_64-8.3.2.44_cuda10.2-archive.tar.xz"}}
      8.3.2.44 for 10.2 windows: {version: "8.3.2.44", cuda: "10.2", system: windows, login: true, files: {
        cudnn: "3810b7a4313614aedd28260785f0ebaa69204bb38fa61e439f75c75a4ba07b3d - cudnn-windows-x86_64-8.3.2.44_cuda10.2-archive.zip"}}
      8.3.1.22 for 11.5 x86_64: {version: "8.3.1.22", cuda: "11", files: {
        cudnn: "f5ff3c69b6a8a9454289b42eca1dd41c3527f70fcf49428eb80502bcf6b02f6e - redist/cudnn/v8.3.1/local_installers/11.5/cudnn-linux-x86_64-8.3.1.22_cuda11.5-archive.tar.xz"}}
      8.3.1.22 for 11.5 windows: {version: "8.3.1.22", cuda: "11", system: windows, login: true, files: {
        cudnn: "f0d5cb8d899e5405c00c3ea3925d9143a832ea6239bc70309bb2ded2bfb8d824 - cudnn-windows-x86_64-8.3.1.22_cuda11.5-archive.zip"}}
      8.3.1.22 for 11.5 aarch64: {version: "8.3.1.22", cuda: "11", arch: aarch64, files: {
        cudnn: "ff23a881366c0ee79b973a8921c6dd400628a321557550ad4e0a26a21caad263 - redist/cudnn/v8.3.1/local_installers/11.5/cudnn-linux-sbsa-8.3.1.22_cuda11.5-archive.tar.xz"}}
      8.3.1.22 for 10.2 x86_64: {version: "8.3.1.22", cuda: "10.2", login: true, files: {
        cudnn: "5982bb96c2a720268fa44b908feb5258d060ad47f1f6e6030e760d13195ea964 - cudnn-linux-x86_64-8.3.1.22_cuda10.2-archive.tar.xz"}}
      8.3.1.22 for 10.2 windows: {version: "8.3.1.22", cuda: "10.2", system: windows, login: true, files: {
        cudnn: "83797cac5c1e6c59bcf6bcd13ae23a3d00f909b19295819fb50063ea3356fadc - cudnn-windows-x86_64-8.3.1.22_cuda10.2-archive.zip"}}
      8.3.0.98 for 11.5 x86_64: {version: "8.3.0.98", cuda: "11", files: {
        cudnn: "44c6f5ad5cb12fb74fa0c9a1e7caaf4f04d755adf11a2e5b6c9e417da376b2b2 - redist/cudnn/v8.3.0/cudnn-11.5-linux-x64-v8.3.0.98.tgz"}}
      8.3.0.98 for 10.2 x86_64: {version: "8.3.0.98", cuda: "10.2", files: {
        cudnn: "8d00144181808aee2b77d1864993227eed0e22ae580e6d6643972581ae509485 - redist/cudnn/v8.3.0/cudnn-10.2-linux-x64-v8.3.0.98.tgz"}}
      8.2.4.15 for 11.4 x86_64: {version: "8.2.4.15", cuda: "11", files: {
        cudnn: "0e5d2df890b9967efa6619da421310d97323565a79f05a1a8cb9b7165baad0d7 - redist/cudnn/v8.2.4/cudnn-11.4-linux-x64-v8.2.4.15.tgz"}}
      8.2.4.15 for 11.4 windows: {version: "8.2.4.15", cuda: "11", system: windows, files: {
        cudnn: "f01594639de35c380b4e360673ccaf04cdb238578e4b284935ee3d5a45f51f3c - redist/cudnn/v8.2.4/cudnn-11.4-windows-x64-v8.2.4.15.zip"}}
      8.2.4.15 for 11.4 aarch64: {version: "8.2.4.15", cuda: "11", arch: aarch64, files: {
        cudnn: "48b11f19e9cd3414ec3c6c357ad228aebbd43282aae372d42cab2af67c32a08b - redist/cudnn/v8.2.4/cudnn-11.4-linux-aarch64sbsa-v8.2.4.15.tgz"}}
      8.2.4.15 for 10.2 x86_64: {version: "8.2.4.15", cuda: "10.2", files: {
        cudnn: "d23c94a3115a1c77116a6c127d9175fbf59f723364374f26a34699075f3222f1 - redist/cudnn/v8.2.4/cudnn-10.2-linux-x64-v8.2.4.15.tgz"}}
      8.2.4.15 for 10.2 windows: {version: "8.2.4.15", cuda: "10.2", system: windows, files: {
        cudnn: "a13eb10cfd7e6b7b8f39d8593038855b911012c29f03990878622bdae873c4a8 - redist/cudnn/v8.2.4/cudnn-10.2-windows10-x64-v8.2.4.15.zip"}}
      8.2.2.26 for 11.4 x86_64: {version: "8.2.2.26", cuda: "11", files: {
        cudnn: "fbc631ce19688e87d7d2420403b20db97885b17f718f0f51d7e9fc0905d86e07 - redist/cudnn/v8.2.2/cudnn-11.4-linux-x64-v8.2.2.26.tgz"}}
      8.2.2.26 for 11.4 windows: {version: "8.2.2.26", cuda: "11", system: windows, files: {
        cudnn: "fce18f1f515a480e33fa3df8bfd8616463ee44b101e6e149d46f29a66c1c306e - redist/cudnn/v8.2.2/cudnn-11.4-windows-x64-v8.2.2.26.zip"}}
      8.2.2.26 for 11.4 aarch64: {version: "8.2.2.26", cuda: "11", arch: aarch64, files: {
        cudnn: "e240d45d79eecb2257fcb8a219324f19d8e2d6e145fbd035a38d267580d65e9a - redist/cudnn/v8.2.2/cudnn-11.4-linux-aarch64sbsa-v8.2.2.26.tgz"}}
      8.2.2.26 for 10.2 x86_64: {version: "8.2.2.26", cuda: "10.2", files: {
        cudnn: "b4a2067774f509e65a1d8ba3bd86162b9e09de5946bb636887b4cc605dddeb6e - redist/cudnn/v8.2.2/cudnn-10.2-linux-x64-v8.2.2.26.tgz"}}
      8.2.2.26 for 10.2 windows: {version: "8.2.2.26", cuda: "10.2", system: windows, files: {
        cudnn: "27dee1094c49f4993754ddecd1e3bf4a14b1d4d43951cc5956d2375eb3bcb9f8 - redist/cudnn/v8.2.2/cudnn-10.2-windows10-x64-v8.2.2.26.zip"}}
      8.2.1.32 for 11.3 x86_64: {version: "8.2.1.32", cuda: "11", files: {
        cudnn: "39412acd9ef5dd27954b6b9f5df75bd381c5d7ceb7979af6c743a7f4521f9c77 - redist/cudnn/v8.2.1/cudnn-11.3-linux-x64-v8.2.1.32.tgz"}}
      8.2.1.32 for 11.3 windows: {version: "8.2.1.32", cuda: "11", system: windows, files: {
        cudnn: "5b9bf2dc4670fb1519ef55e13da5123f0b6b39fac5e6138e31388b269808d5f2 - redist/cudnn/v8.2.1/cudnn-11.3-windows-x64-v8.2.1.32.zip"}}
      8.2.1.32 for 11.3 aarch64: {version: "8.2.1.32", cuda: "11", arch: aarch64, files: {
        cudnn: "e3a0e570cb8ba01d5d45e6eb1ebe29ff22fd5fb8ad45bfe7a448f4f95065ec1e - redist/cudnn/v8.2.1/cudnn-11.3-linux-aarch64sbsa-v8.2.1.32.tgz"}}
      8.2.1.32 for 10.2 x86_64: {version: "8.2.1.32", cuda: "10.2", files: {
        cudnn: "fd6321ff3bce4ce0cb3342e5bd38c96dcf3b073d44d0808962711c518b6d61e2 - redist/cudnn/v8.2.1/cudnn-10.2-linux-x64-v8.2.1.32.tgz"}}
      8.2.1.32 for 10.2 windows: {version: "8.2.1.32", cuda: "10.2", system: windows, files: {
        cudnn: "3e70876bdcf44f856d9c9dbdbde07ceec43005e97d5ffe83338b255c8466151f - redist/cudnn/v8.2.1/cudnn-10.2-windows10-x64-v8.2.1.32.zip"}}
      8.2.0.53 for 11.3 x86_64: {version: "8.2.0.53", cuda: "11", files: {
        cudnn: "7a195dc93a7cda2bdd4d9b73958d259c784be422cd941a9a625aab75309f19dc - redist/cudnn/v8.2.0/cudnn-11.3-linux-x64-v8.2.0.53.tgz"}}
      8.2.0.53 for 11.3 windows: {version: "8.2.0.53", cuda: "11", system: windows, files: {
        cudnn: "c8f108f8b646fd22ab35da7a7d73e2d977f671a1abd3364d372292102e0d7429 - redist/cudnn/v8.2.0/cudnn-11.3-windows-x64-v8.2.0.53.zip"}}
      8.2.0.53 for 11.3 aarch64: {version: "8.2.0.53", cuda: "11", arch: aarch64, files: {
        cudnn: "0f44af94eef7826dc7b41f92aade3d5210891cdb10858bc0a28ba7167909ab7c - redist/cudnn/v8.2.0/cudnn-11.3-linux-aarch64sbsa-v8.2.0.53.tgz"}}
      8.2.0.53 for 10.2 x86_64: {version: "8.2.0.53", cuda: "10.2", files: {
        cudnn: "6ecbc98b3795e940ce0831ffb7cd2c0781830fdd6b1911f950bcaf6d569f807c - redist/cudnn/v8.2.0/cudnn-10.2-linux-x64-v8.2.0.53.tgz"}}
      8.2.0.53 for 10.2 windows: {version: "8.2.0.53", cuda: "10.2", system: windows, files: {
        cudnn: "1dc2182e2c8ff995e81cf812dd81d628fc5e4b9bcd5eb838ac71acc2928409d8 - redist/cudnn/v8.2.0/cudnn-10.2-windows10-x64-v8.2.0.53.zip"}}
      8.1.1.33 for 11.2 x86_64: {version: "8.1.1.33", cuda: "11", files: {
        cudnn: "98a8784e92862f20018d20c281b30d4a0cd951f93694f6433ccf4ae9c502ba6a - redist/cudnn/v8.1.1/cudnn-11.2-linux-x64-v8.1.1.33.tgz"}}
      8.1.1.33 for 11.2 aarch64: {version: "8.1.1.33", cuda: "11", arch: aarch64, files: {
        cudnn: "4f7e4f5698539659d51f28dff0da11e5445a5ae58439af1d8a8e9f2d93535245 - redist/cudnn/v8.1.1/cudnn-11.2-linux-aarch64sbsa-v8.1.1.33.tgz"}}
      8.1.1.33 for 10.2 x86_64: {version: "8.1.1.33", cuda: "10.2", files: {
        cudnn: "2a4a7b99a6e9bfa690eb19bb41e49553f2a7a491a5b3abfcae900e166c5b6ebd - redist/cudnn/v8.1.1/cudnn-10.2-linux-x64-v8.1.1.33.tgz"}}
      8.1.0.77 for 11.2 x86_64: {version: "8.1.0.77", cuda: "11", files: {
        cudnn: "dbe82faf071d91ba9bcf00480146ad33f462482dfee56caf4479c1b8dabe3ecb - redist/cudnn/v8.1.0/cudnn-11.2-linux-x64-v8.1.0.77.tgz"}}
      8.1.0.77 for 11.2 windows: {version: "8.1.0.77", cuda: "11", system: windows, files: {
        cudnn: "f5a23402ebed5b2add2ae0dc79df42f055f5851bbb3b1d0f6aa9dcdeeb9346ce - redist/cudnn/v8.1.0/cudnn-11.2-windows-x64-v8.1.0.77.zip"}}
      8.1.0.77 for 11.2 aarch64: {version: "8.1.0.77", cuda: "11", arch: aarch64, files: {
        cudnn: "ba16ff486b68a8b50b69b32702612634954de529f39cfff68c12b8bfc1958499 - redist/cudnn/v8.1.0/cudnn-11.2-linux-aarch64sbsa-v8.1.0.77.tgz"}}
      8.1.0.77 for 10.2 x86_64: {version: "8.1.0.77", cuda: "10.2", files: {
        cudnn: "c5bc617d89198b0fbe485156446be15a08aee37f7aff41c797b120912f2b14b4 - redist/cudnn/v8.1.0/cudnn-10.2-linux-x64-v8.1.0.77.tgz"}}
      8.1.0.77 for 10.2 windows: {version: "8.1.0.77", cuda: "10.2", system: windows, files: {
        cudnn: "508a7aaad4e9a167b63cc063018541c74e089a1f548715832c50249dc2098dfa - redist/cudnn/v8.1.0/cudnn-10.2-windows10-x64-v8.1.0.77.zip"}}
      8.0.5.39 for 11.1 x86_64: {version: "8.0.5.39", cuda: "11.1", files: {
        cudnn: "1d046bfa79399dabcc6f6cb1507918754439442ea0ca9e0fbecdd446f9b00cce - redist/cudnn/v8.0.5/cudnn-11.1-linux-x64-v8.0.5.39.tgz"}}
      8.0.5.39 for 11.1 aarch64: {version: "8.0.5.39", cuda: "11.1", arch: aarch64, files: {
        cudnn: "0c3542c51b42131247cd9f839d0ebefe4e02bb46d1716be1682cb2919278085a - redist/cudnn/v8.0.5/cudnn-11.1-linux-aarch64sbsa-v8.0.5.39.tgz"}}
      8.0.5.39 for 11.0 x86_64: {version: "8.0.5.39", cuda: "11.0", files: {
        cudnn: "4e16ee7895deb4a8b1c194b812ba49586ef7d26902051401d3717511898a9b73 - redist/cudnn/v8.0.5/cudnn-11.0-linux-x64-v8.0.5.39.tgz"}}
      8.0.5.39 for 10.2 x86_64: {version: "8.0.5.39", cuda: "10.2", files: {
        cudnn: "21f84c05c67bf1ec859e77c38ccd5bf154964fa1c308f449959be4c356e382f3 - redist/cudnn/v8.0.5/cudnn-10.2-linux-x64-v8.0.5.39.tgz"}}
      8.0.5.39 for 10.1 x86_64: {version: "8.0.5.39", cuda: "10.1", files: {
        cudnn: "90908495298896b33aa95063a3471f93c36627d7ac01c17dc36d75c65eea4a00 - redist/cudnn/v8.0.5/cudnn-10.1-linux-x64-v8.0.5.39.tgz"}}
      8.0.4.30 for 11.1 x86_64: {version: "8.0.4.30", cuda: "11.1", files: {
        cudnn: "8f4c662343afce5998ce963500fe3bb167e9a508c1a1a949d821a4b80fa9beab - redist/cudnn/v8.0.4/cudnn-11.1-linux-x64-v8.0.4.30.tgz"}}
      8.0.4.30 for 11.1 windows: {version: "8.0.4.30", cuda: "11.1", system: windows, files: {
        cudnn: "58bf1fb324d11088a28c3a9f71a38f5dfe167efdf723815dce1867bc03ddaea2 - redist/cudnn/v8.0.4/cudnn-11.1-windows-x64-v8.0.4.30.zip"}}
      8.0.4.30 for 11.0 x86_64: {version: "8.0.4.30", cuda: "11.0", files: {
        cudnn: "38a81a28952e314e21577432b0bab68357ef9de7f6c8858f721f78df9ee60c35 - redist/cudnn/v8.0.4/cudnn-11.0-linux-x64-v8.0.4.30.tgz"}}
      8.0.4.30 for 11.0 windows: {version: "8.0.4.30", cuda: "11.0", system: windows, files: {
        cudnn: "1b1438b828ce61888b7f1ed3ac506b32137425dd48aed8bc71abd5d4a7006143 - redist/cudnn/v8.0.4/cudnn-11.0-windows-x64-v8.0.4.30.zip"}}
      8.0.4.30 for 10.2 x86_64: {version: "8.0.4.30", cuda: "10.2", files: {
        cudnn: "c12c69eb16698eacac40aa46b9ce399d4cd86efb6ff0c105142f8a28fcfb980e - redist/cudnn/v8.0.4/cudnn-10.2-linux-x64-v8.0.4.30.tgz"}}
      8.0.4.30 for 10.2 windows: {version: "8.0.4.30", cuda: "10.2", system: windows, files: {
        cudnn: "45dc48f6c19d62e4e4f56da216b72cf69454db374ffb6589aca0cf7c309762fa - redist/cudnn/v8.0.4/cudnn-10.2-windows10-x64-v8.0.4.30.zip"}}
      8.0.4.30 for 10.1 x86_64: {version: "8.0.4.30", cuda: "10.1", files: {
        cudnn: "eb4b888e61715168f57a0a0a21c281ada6856b728e5112618ed15f8637487715 - redist/cudnn/v8.0.4/cudnn-10.1-linux-x64-v8.0.4.30.tgz"}}
      8.0.4.30 for 10.1 windows: {version: "8.0.4.30", cuda: "10.1", system: windows, files: {
        cudnn: "f9a7e6632ac1e2058676eed141d05ce34d8b479df388cdc80334356dce63bac2 - redist/cudnn/v8.0.4/cudnn-10.1-windows10-x64-v8.0.4.30.zip"}}
      8.0.3.33 for 11.0 x86_64: {version: "8.0.3.33", cuda: "11.0", files: {
        cudnn: "8924bcc4f833734bdd0009050d110ad0c8419d3796010cf7bc515df654f6065a - redist/cudnn/v8.0.3/cudnn-11.0-linux-x64-v8.0.3.33.tgz"}}
      8.0.3.33 for 11.0 windows: {version: "8.0.3.33", cuda: "11.0", system: windows, files: {
        cudnn: "67f64109a677fb43ddbf730b1fbf8f9ba9bf0214d3a9e1027ac546255d4ae3c6 - redist/cudnn/v8.0.3/cudnn-11.0-windows-x64-v8.0.3.33.zip"}}
      8.0.3.33 for 10.2 x86_64: {version: "8.0.3.33", cuda: "10.2", files: {
        cudnn: "b3d487c621e24b5711983b89bb8ad34f0378bdbf8a1a4b86eefaa23b19956dcc - redist/cudnn/v8.0.3/cudnn-10.2-linux-x64-v8.0.3.33.tgz"}}
      8.0.3.33 for 10.2 windows: {version: "8.0.3.33", cuda: "10.2", system: windows, files: {
        cudnn: "45ffcb6ef3a493995d442a8503186f54c5147a1a3c94fdf9e40846a2ce53b64b - redist/cudnn/v8.0.3/cudnn-10.2-windows10-x64-v8.0.3.33.zip"}}
      8.0.3.33 for 10.1 x86_64: {version: "8.0.3.33", cuda: "10.1", files: {
        cudnn: "4752ac6aea4e4d2226061610d6843da6338ef75a93518aa9ce50d0f58df5fb07 - redist/cudnn/v8.0.3/cudnn-10.1-linux-x64-v8.0.3.33.tgz"}}
      8.0.3.33 for 10.1 windows: {version: "8.0.3.33", cuda: "10.1", system: windows, files: {
        cudnn: "9749e8a8f1dc0cfbb8a70d91825d0c5864426b44c3371ada1e077d8bd86b129f - redist/cudnn/v8.0.3/cudnn-10.1-windows10-x64-v8.0.3.33.zip"}}
      8.0.2.39 for 11.0 x86_64: {version: "8.0.2.39", cuda: "11.0", files: {
        cudnn: "672f46288b8edd98f8d156a4f1ff518201ca6de0cff67915ceaa37f6d6d86345 - redist/cudnn/v8.0.2/cudnn-11.0-linux-x64-v8.0.2.39.tgz"}}
      8.0.2.39 for 11.0 windows: {version: "8.0.2.39", cuda: "11.0", system: windows, files: {
        cudnn: "3e340edba0b9ce7ad35d8e77cbaee868bba3e4394a3435bd4fa27c81f261ca4c - redist/cudnn/v8.0.2/cudnn-11.0-windows-x64-v8.0.2.39.zip"}}
      8.0.2.39 for 10.2 x86_64: {version: "8.0.2.39", cuda: "10.2", files: {
        cudnn: "c9cbe5c211360f3cfbc0fb104f0e9096b37e53f89392525679f049276b2f701f - redist/cudnn/v8.0.2/cudnn-10.2-linux-x64-v8.0.2.39.tgz"}}
      8.0.2.39 for 10.2 windows: {version: "8.0.2.39", cuda: "10.2", system: windows, files: {
        cudnn: "ba7d544fba2aaa7e6445cc41d6890a890567ea14ca942c13115f7d5654ea451f - redist/cudnn/v8.0.2/cudnn-10.2-windows10-x64-v8.0.2.39.zip"}}
      8.0.2.39 for 10.1 x86_64: {version: "8.0.2.39", cuda: "10.1", files: {
        cudnn: "82148a68bd6bdaab93af5e05bb1842b8ccb3ab7de7bed41f609a7616c102213d - redist/cudnn/v8.0.2/cudnn-10.1-linux-x64-v8.0.2.39.tgz"}}
      8.0.2.39 for 10.1 windows: {version: "8.0.2.39", cuda: "10.1", system: windows, files: {
        cudnn: "4922e878681502c7135e1b9c7702d6d9b05b5c0d5a175bb91d878bf076657948 - redist/cudnn/v8.0.2/cudnn-10.1-windows10-x64-v8.0.2.39.zip"}}
      8.0.1.13 for 11.0 x86_64: {version: "8.0.1.13", cuda: "11.0", login: true, files: {
        cudnn: "03cbe5844ff01b3550ba5d0bbf6eab1c33630f18669978af2a7ebf7366a5c442 - cudnn-11.0-linux-x64-v8.0.1.13.tgz"}}
      8.0.1.13 for 11.0 windows: {version: "8.0.1.13", cuda: "11.0", system: windows, login: true, files: {
        cudnn: "72cbf300a23fa1ef737dc217d93c7cbcf10ed4a3f5d3be2b4261dfab1ba14d8d - cudnn-11.0-windows-x64-v8.0.1.13.zip"}}
      8.0.1.13 for 10.2 x86_64: {version: "8.0.1.13", cuda: "10.2", files: {
        cudnn: "0c106ec84f199a0fbcf1199010166986da732f9b0907768c9ac5ea5b120772db - redist/cudnn/v8.0.1/cudnn-10.2-linux-x64-v8.0.1.13.tgz"}}
      8.0.1.13 for 10.2 windows: {version: "8.0.1.13", cuda: "10.2", system: windows, login: true, files: {
        cudnn: "88382786d0974a786f0b643bb30ed6182e69f04ddbc3228e54ad7509997a11b2 - cudnn-10.2-windows-x64-v8.0.1.13.zip"}}
      8.0.0.180 for 11.0 x86_64: {version: "8.0.0.180", cuda: "11.0", files: {
        cudnn: "9e75ea70280a77de815e0bdc85d08b67e081bc99a708b574092142344d2ba07e - redist/cudnn/v8.0.0/cudnn-11.0-linux-x64-v8.0.0.180.tgz"}}
      8.0.0.180 for 10.2 x86_64: {version: "8.0.0.180", cuda: "10.2", files: {
        cudnn: "0c87c12358ee2b99d57c2a8c7560e3bb93e54bb929f5f8bec4964a72a2bb261d - redist/cudnn/v8.0.0/cudnn-10.2-linux-x64-v8.0.0.180.tgz"}}
      7.6.5.32 for 9.2 x86_64: {version: "7.6.5.32", cuda: "9.2", files: {
        cudnn: "a2a2c7a8ba7b16d323b651766ee37dcfdbc2b50d920f73f8fde85005424960e4 - redist/cudnn/v7.6.5/cudnn-9.2-linux-x64-v7.6.5.32.tgz"}}
      7.6.5.32 for 9.2 windows: {version: "7.6.5.32", cuda: "9.2", system: windows, files: {
        cudnn: "ffa553df2e9af1703bb7786a784356989dac5c415bf5bca73e52b1789ddd4984 - redist/cudnn/v7.6.5/cudnn-9.2-windows10-x64-v7.6.5.32.zip"}}
      7.6.5.32 for 9.0 x86_64: {version: "7.6.5.32", cuda: "9.0", files: {
        cudnn: "bd0a4c0090d5b02feec3f195738968690cc2470b9bc6026e6fe8ff245cd261c8 - redist/cudnn/v7.6.5/cudnn-9.0-linux-x64-v7.6.5.32.tgz"}}
      7.6.5.32 for 9.0 windows: {version: "7.6.5.32", cuda: "9.0", system: windows, files: {
        cudnn: "c7401514a6d7d24e8541f88c12e4328f165b5c5afd010ee462d356cac2158268 - redist/cudnn/v7.6.5/cudnn-9.0-windows10-x64-v7.6.5.32.zip"}}
      7.6.5.32 for 10.2 x86_64: {version: "7.6.5.32", cuda: "10.2", files: {
        cudnn: "600267f2caaed2fd58eb214ba669d8ea35f396a7d19b94822e6b36f9f7088c20 - redist/cudnn/v7.6.5/cudnn-10.2-linux-x64-v7.6.5.32.tgz"}}
      7.6.5.32 for 10.2 windows: {version: "7.6.5.32", cuda: "10.2", system: windows, files: {
        cudnn: "fba812f60c61bc33b81db06cd55e8d769774d036186571d724295c71c9936064 - redist/cudnn/v7.6.5/cudnn-10.2-windows10-x64-v7.6.5.32.zip"}}
      7.6.5.32 for 10.1 x86_64: {version: "7.6.5.32", cuda: "10.1", files: {
        cudnn: "7eaec8039a2c30ab0bc758d303588767693def6bf49b22485a2c00bf2e136cb3 - redist/cudnn/v7.6.5/cudnn-10.1-linux-x64-v7.6.5.32.tgz"}}
      7.6.5.32 for 10.1 windows: {version: "7.6.5.32", cuda: "10.1", system: windows, files: {
        cudnn: "5e4275d738cc3a105cf6558b70b8a2ff514989ca1cd17bc8515086e20561a652 - redist/cudnn/v7.6.5/cudnn-10.1-windows10-x64-v7.6.5.32.zip"}}
      7.6.5.32 for 10.0 x86_64: {version: "7.6.5.32", cuda: "10.0", files: {
        cudnn: "28355e395f0b2b93ac2c83b61360b35ba6cd0377e44e78be197b6b61b4b492ba - redist/cudnn/v7.6.5/cudnn-10.0-linux-x64-v7.6.5.32.tgz"}}
      7.6.5.32 for 10.0 windows: {version: "7.6.5.32", cuda: "10.0", system: windows, files: {
        cudnn: "2767db23ae2cd869ac008235e2adab81430f951a92a62160884c80ab5902b9e8 - redist/cudnn/v7.6.5/cudnn-10.0-windows10-x64-v7.6.5.32.zip"}}
      7.6.4.38 for 9.2 x86_64: {version: "7.6.4.38", cuda: "9.2", files: {
        cudnn: "c79156531e641289b6a6952888b9637059ef30defd43c3cf82acf38d67f60a27 - redist/cudnn/v7.6.4/cudnn-9.2-linux-x64-v7.6.4.38.tgz"}}
      7.6.4.38 for 9.0 x86_64: {version: "7.6.4.38", cuda: "9.0", files: {
        cudnn: "8db78c3623c192d4f03f3087b41c32cb0baac95e13408b5d9dabe626cb4aab5d - redist/cudnn/v7.6.4/cudnn-9.0-linux-x64-v7.6.4.38.tgz"}}
      7.6.4.38 for 10.1 x86_64: {version: "7.6.4.38", cuda: "10.1", files: {
        cudnn: "32091d115c0373027418620a09ebec3658a6bc467d011de7cdd0eb07d644b099 - redist/cudnn/v7.6.4/cudnn-10.1-linux-x64-v7.6.4.38.tgz"}}
      7.6.4.38 for 10.0 x86_64: {version: "7.6.4.38", cuda: "10.0", files: {
        cudnn: "417bb5daf51377037eb2f5c87649000ca1b9cec0acb16cfe07cb1d3e9a961dbf - redist/cudnn/v7.6.4/cudnn-10.0-linux-x64-v7.6.4.38.tgz"}}
      7.6.3.30 for 9.2 x86_64: {version: "7.6.3.30", cuda: "9.2", files: {
        cudnn: "d72d276d2e15cbf443fa1f1041a6457a0b238cb321eee36fe80638791f059007 - redist/cudnn/v7.6.3/cudnn-9.2-linux-x64-v7.6.3.30.tgz"}}
      7.6.3.30 for 9.0 x86_64: {version: "7.6.3.30", cuda: "9.0", files: {
        cudnn: "00b4664a36fca4778ed245fe766a13ececef94797720e15e24efcde02fc4c230 - redist/cudnn/v7.6.3/cudnn-9.0-linux-x64-v7.6.3.30.tgz"}}
      7.6.3.30 for 10.1 x86_64: {version: "7.6.3.30", cuda: "10.1", files: {
        cudnn: "352557346d8111e2f954c494be1a90207103d316b8777c33e62b3a7f7b708961 - redist/cudnn/v7.6.3/cudnn-10.1-linux-x64-v7.6.3.30.tgz"}}
      7.6.3.30 for 10.0 x86_64: {version: "7.6.3.30", cuda: "10.0", files: {
        cudnn: "e19e156a10f6ccd57e3323cdb38290ac7c786907c669283130dc2b8a47fbf83b - redist/cudnn/v7.6.3/cudnn-10.0-linux-x64-v7.6.3.30.tgz"}}
      7.6.2.24 for 9.2 x86_64: {version: "7.6.2.24", cuda: "9.2", files: {
        cudnn: "9a015dbda1caa904433c71c89f7d61559c9fa5667ad53663c529efae49966e46 - redist/cudnn/v7.6.2/cudnn-9.2-linux-x64-v7.6.2.24.tgz"}}
      7.6.2.24 for 9.0 x86_64: {version: "7.6.2.24", cuda: "9.0", files: {
        cudnn: "787adab5287597bf9a6462be4bcd55904593690315a889884d8ccfa8aaa9e370 - redist/cudnn/v7.6.2/cudnn-9.0-linux-x64-v7.6.2.24.tgz"}}
      7.6.2.24 for 10.1 x86_64: {version: "7.6.2.24", cuda: "10.1", files: {
        cudnn: "afbfd6a61e774beb3851742452c007de4f65f8ec0592d583bc6806f8d386cd1f - redist/cudnn/v7.6.2/cudnn-10.1-linux-x64-v7.6.2.24.tgz"}}
      7.6.2.24 for 10.0 x86_64: {version: "7.6.2.24", cuda: "10.0", files: {
        cudnn: "86d87c426537a55dbdbe416b92f8afa1e49361a759c3d17f119e431767a88432 - redist/cudnn/v7.6.2/cudnn-10.0-linux-x64-v7.6.2.24.tgz"}}
      7.6.1.34 for 9.2 x86_64: {version: "7.6.1.34", cuda: "9.2", files: {
        cudnn: "0d38735b06a1daf518c7ad4977fdb987a470f7793d95542ac9897e214ab1b006 - redist/cudnn/v7.6.1/cudnn-9.2-linux-x64-v7.6.1.34.tgz"}}
      7.6.1.34 for 9.0 x86_64: {version: "7.6.1.34", cuda: "9.0", files: {
        cudnn: "57a921b20be1d3d1192e59ecfdee61c55e06e530a6d414a013083fa81a77f1c5 - redist/cudnn/v7.6.1/cudnn-9.0-linux-x64-v7.6.1.34.tgz"}}
      7.6.1.34 for 10.1 x86_64: {version: "7.6.1.34", cuda: "10.1", files: {
        cudnn: "9885e38e71fa9844b3e4fb7c7211af41b24c9f76a9014f9d5e1768ddff2087dc - redist/cudnn/v7.6.1/cudnn-10.1-linux-x64-v7.6.1.34.tgz"}}
      7.6.1.34 for 10.0 x86_64: {version: "7.6.1.34", cuda: "10.0", files: {
        cudnn: "af0791cba08468a4bf2a4ef15a787dac261f41219caaf335984d47d11eca19ba - redist/cudnn/v7.6.1/cudnn-10.0-linux-x64-v7.6.1.34.tgz"}}
      7.6.0.64 for 9.2 x86_64: {version: "7.6.0.64", cuda: "9.2", files: {
        cudnn: "ff028e6f07349445c16fef704a90bccb0992c3e012bba66ab1da352bad55b304 - redist/cudnn/v7.6.0/cudnn-9.2-linux-x64-v7.6.0.64.tgz"}}
      7.6.0.64 for 9.0 x86_64: {version: "7.6.0.64", cuda: "9.0", files: {
        cudnn: "90659ea77734b7b671afe930c9898d21a13b888998f1dd3940cc57d6b2f29b86 - redist/cudnn/v7.6.0/cudnn-9.0-linux-x64-v7.6.0.64.tgz"}}
      7.6.0.64 for 10.1 x86_64: {version: "7.6.0.64", cuda: "10.1", files: {
        cudnn: "e956c6f9222fcb867a10449cfc76dee5cfd7c7531021d95fe9586d7e043b57d7 - redist/cudnn/v7.6.0/cudnn-10.1-linux-x64-v7.6.0.64.tgz"}}
      7.6.0.64 for 10.0 x86_64: {version: "7.6.0.64", cuda: "10.0", files: {
        cudnn: "c4e1ee4168f4cadabaa989487a47bed09f34d34e35398b6084a2699d11bd2560 - redist/cudnn/v7.6.0/cudnn-10.0-linux-x64-v7.6.0.64.tgz"}}
      7.5.1.10 for 9.2 x86_64: {version: "7.5.1.10", cuda: "9.2", files: {
        cudnn: "e840d29ce5f0c068911966e62128397c6a9bb5e2ea9c66394a592c3b61e770a5 - redist/cudnn/v7.5.1/cudnn-9.2-linux-x64-v7.5.1.10.tgz"}}
      7.5.1.10 for 9.0 x86_64: {version: "7.5.1.10", cuda: "9.0", files: {
        cudnn: "1abe08839dcb59a3a7293c85f642bf0dd2486e377d0fbca1b0311f38e183251a - redist/cudnn/v7.5.1/cudnn-9.0-linux-x64-v7.5.1.10.tgz"}}
      7.5.1.10 for 10.1 x86_64: {version: "7.5.1.10", cuda: "10.1", files: {
        cudnn: "2c833f43c9147d9a25a20947a4c5a5f5c33b2443240fd767f63b330c482e68e0 - redist/cudnn/v7.5.1/cudnn-10.1-linux-x64-v7.5.1.10.tgz"}}
      7.5.1.10 for 10.0 x86_64: {version: "7.5.1.10", cuda: "10.0", files: {
        cudnn: "c0a4ec438920aa581dd567117b9c316745b4a451ac739b1e04939a3d8b229985 - redist/cudnn/v7.5.1/cudnn-10.0-linux-x64-v7.5.1.10.tgz"}}
      7.5.0.56 for 9.2 x86_64: {version: "7.5.0.56", cuda: "9.2", files: {
        cudnn: "2a04fd5ed5b8d32e2401c85a1a38f3cfd6da662c31bd26e80bea25469e48a675 - redist/cudnn/v7.5.0/cudnn-9.2-linux-x64-v7.5.0.56.tgz"}}
      7.5.0.56 for 9.0 x86_64: {version: "7.5.0.56", cuda: "9.0", files: {
        cudnn: "ee0ecd3cc30b9bf5ec875eac3ed375d3996bcb0ed5d2551716e4884b3ea5ce8c - redist/cudnn/v7.5.0/cudnn-9.0-linux-x64-v7.5.0.56.tgz"}}
      7.5.0.56 for 10.1 x86_64: {version: "7.5.0.56", cuda: "10.1", files: {
        cudnn: "c31697d6b71afe62838ad2e57da3c3c9419c4e9f5635d14b683ebe63f904fbc8 - redist/cudnn/v7.5.0/cudnn-10.1-linux-x64-v7.5.0.56.tgz"}}
      7.5.0.56 for 10.0 x86_64: {version: "7.5.0.56", cuda: "10.0", files: {
        cudnn: "701097882cb745d4683bb7ff6c33b8a35c7c81be31bac78f05bad130e7e0b781 - redist/cudnn/v7.5.0/cudnn-10.0-linux-x64-v7.5.0.56.tgz"}}
      7.4.2.24 for 9.2 x86_64: {version: "7.4.2.24", cuda: "9.2", files: {
        cudnn: "19565be5dba39097d59f99227fd65cd2f3a3be9e4249500f772d4b14c7806371 - redist/cudnn/v7.4.2/cudnn-9.2-linux-x64-v7.4.2.24.tgz"}}
      7.4.2.24 for 9.0 x86_64: {version: "7.4.2.24", cuda: "9.0", files: {
        cudnn: "e3e72e9e2bf4c5e4cdd467aa6b824effc4566d230a2cda4153ad894d7d15cf73 - redist/cudnn/v7.4.2/cudnn-9.0-linux-x64-v7.4.2.24.tgz"}}
      7.4.2.24 for 10.0 x86_64: {version: "7.4.2.24", cuda: "10.0", files: {
        cudnn: "2edfc86a02b50d17e88c478955a332e6a1e8174e7e53a3458b4ea51faf02daa3 - redist/cudnn/v7.4.2/cudnn-10.0-linux-x64-v7.4.2.24.tgz"}}
      7.4.1.5 for 9.2 x86_64: {version: "7.4.1.5", cuda: "9.2", files: {
        cudnn: "a850d62f32c6a18271932d9a96072ac757c2c516bd1200ae8b79e4bdd3800b5b - redist/cudnn/v7.4.1/cudnn-9.2-linux-x64-v7.4.1.5.tgz"}}
      7.4.1.5 for 9.0 x86_64: {version: "7.4.1.5", cuda: "9.0", files: {
        cudnn: "bec38fc281fec0226766cce050473043765345cb8a5ed699da4d663ecfa4f24d - redist/cudnn/v7.4.1/cudnn-9.0-linux-x64-v7.4.1.5.tgz"}}
      7.4.1.5 for 10.0 x86_64: {version: "7.4.1.5", cuda: "10.0", files: {
        cudnn: "b320606f1840eec0cdd4453cb333554a3fe496dd4785f10d8e87fe1a4f52bd5c - redist/cudnn/v7.4.1/cudnn-10.0-linux-x64-v7.4.1.5.tgz"}}
      7.3.1.20 for 9.2 x86_64: {version: "7.3.1.20", cuda: "9.2", files: {
        cudnn: "aa652e95e66deb2970247fdeb5c5f6ae8b30ab6a35050df1354613acb1da6d05 - redist/cudnn/v7.3.1/cudnn-9.2-linux-x64-v7.3.1.20.tgz"}}
      7.3.1.20 for 9.0 x86_64: {version: "7.3.1.20", cuda: "9.0", files: {
        cudnn: "fc7980cd3663a7e6e8f043b9a07a2631940fbd030e1faf9027404474bdc5b196 - redist/cudnn/v7.3.1/cudnn-9.0-linux-x64-v7.3.1.20.tgz"}}
      7.3.1.20 for 10.0 x86_64: {version: "7.3.1.20", cuda: "10.0", files: {
        cudnn: "4e15a323f2edffa928b4574f696fc0e449a32e6bc35c9ccb03a47af26c2de3fa - redist/cudnn/v7.3.1/cudnn-10.0-linux-x64-v7.3.1.20.tgz"}}
      7.3.0.29 for 9.0 x86_64: {version: "7.3.0.29", cuda: "9.0", files: {
        cudnn: "403f9043ff2c7b2c5967454872275d07bca11fd41dfc7b21995eadcad6dbe49b - redist/cudnn/v7.3.0/cudnn-9.0-linux-x64-v7.3.0.29.tgz"}}
      7.3.0.29 for 10.0 x86_64: {version: "7.3.0.29", cuda: "10.0", files: {
        cudnn: "7526a33bc3c152ca5d8f3eddedaa4a0b3c721a3c0000eeb80ebfe5cbc54696b7 - redist/cudnn/v7.3.0/cudnn-10.0-linux-x64-v7.3.0.29.tgz"}}
      7.2.1.38 for 9.2 x86_64: {version: "7.2.1.38", cuda: "9.2", files: {
        cudnn: "3e78f5f0edbe614b56f00ff2d859c5409d150c87ae6ba3df09f97d537909c2e9 - redist/cudnn/v7.2.1/cudnn-9.2-linux-x64-v7.2.1.38.tgz"}}
      7.2.1.38 for 9.0 x86_64: {version: "7.2.1.38", cuda: "9.0", files: {
        cudnn: "cf007437b9ac6250ec63b89c25f248d2597fdd01369c80146567f78e75ce4e37 - redist/cudnn/v7.2.1/cudnn-9.0-linux-x64-v7.2.1.38.tgz"}}
      7.2.1.38 for 8.0 x86_64: {version: "7.2.1.38", cuda: "8.0", files: {
        cudnn: "c2d58788fd51d892fb84a1fae578d8cb432f7301b279d0a1cf7b38faf79993f4 - redist/cudnn/v7.2.1/cudnn-8.0-linux-x64-v7.2.1.38.tgz"}}
      7.1.4 for 9.2 x86_64: {version: "7.1.4", cuda: "9.2", files: {
        cudnn: "f875340f812b942408098e4c9807cb4f8bdaea0db7c48613acece10c7c827101 - redist/cudnn/v7.1.4/cudnn-9.2-linux-x64-v7.1.tgz"}}
      7.1.4 for 9.0 x86_64: {version: "7.1.4", cuda: "9.0", files: {
        cudnn: "60b581d0f05324c33323024a264aa3fb185c533e2f67dae7fda847b926bb7e57 - redist/cudnn/v7.1.4/cudnn-9.0-linux-x64-v7.1.tgz"}}
      7.1.3 for 9.1 x86_64: {version: "7.1.3", cuda: "9.1", files: {
        cudnn: "dd616d3794167ceb923d706bf73e8d6acdda770751492b921ee6827cdf190228 - redist/cudnn/v7.1.3/cudnn-9.1-linux-x64-v7.1.tgz"}}
      7.1.3 for 9.0 x86_64: {version: "7.1.3", cuda: "9.0", files: {
        cudnn: "203a1700cc5b96f679d550d8bbcf99bdc254654b399e6bf79ef8ed6e6b83a369 - redist/cudnn/v7.1.3/cudnn-9.0-linux-x64-v7.1.tgz"}}
      7.1.3 for 8.0 x86_64: {version: "7.1.3", cuda: "8.0", files: {
        cudnn: "31ed3c3bfb9c515c228c1dcbb306277ce08836e84e3facedef6182d872f8cd3d - redist/cudnn/v7.1.3/cudnn-8.0-linux-x64-v7.1.tgz"}}
      7.1.2 for 9.1 x86_64: {version: "7.1.2", cuda: "9.1", files: {
        cudnn: "c61000ed700bc5a009bc2e135bbdf736c9743212b2174a2fc9018a66cc0979ec - redist/cudnn/v7.1.2/cudnn-9.1-linux-x64-v7.1.tgz"}}
      7.1.2 for 9.0 x86_64: {version: "7.1.2", cuda: "9.0", files: {
        cudnn: "d5f8b56a05dc002a801f8f2081518c20b496006f14617d568bde24dcfb3f6388 - redist/cudnn/v7.1.2/cudnn-9.0-linux-x64-v7.1.tgz"}}
      7.1.2 for 8.0 x86_64: {version: "7.1.2", cuda: "8.0", files: {
        cudnn: "a5dfd656811fe9c43d87c40338cec5e1a85ad5a9cd3b5f1e95dd67d5e126aacc - redist/cudnn/v7.1.2/cudnn-8.0-linux-x64-v7.1.tgz"}}
      7.1.1 for 9.1 x86_64: {version: "7.1.1", cuda: "9.1", files: {
        cudnn: "ae3cf4f6d0d5b39c74742dadb44c91e51531b79e3d01a7aab3459ab9bed2f475 - redist/cudnn/v7.1.1/cudnn-9.1-linux-x64-v7.1.tgz"}}
      7.1.1 for 9.0 x86_64: {version: "7.1.1", cuda: "9.0", files: {
        cudnn: "d2038dca6e6070aa6879d827fa6c032c942514a6b9bddf5ade275670ca474b9c - redist/cudnn/v7.1.1/cudnn-9.0-linux-x64-v7.1.tgz"}}
      7.1.1 for 8.0 x86_64: {version: "7.1.1", cuda: "8.0", files: {
        cudnn: "4a9d59ecee53e830f24e90d689dbab1aa9f69efced823f33046040901c4151e1 - redist/cudnn/v7.1.1/cudnn-8.0-linux-x64-v7.1.tgz"}}
      7.0.5 for 9.1 x86_64: {version: "7.0.5", cuda: "9.1", files: {
        cudnn: "1ead5da7324db35dcdb3721a8d4fc020b217c68cdb3b3daa1be81eb2456bd5e5 - redist/cudnn/v7.0.5/cudnn-9.1-linux-x64-v7.tgz"}}
      7.0.5 for 9.0 x86_64: {version: "7.0.5", cuda: "9.0", files: {
        cudnn: "1a3e076447d5b9860c73d9bebe7087ffcb7b0c8814fd1e506096435a2ad9ab0e - redist/cudnn/v7.0.5/cudnn-9.0-linux-x64-v7.tgz"}}
      7.0.5 for 8.0 x86_64: {version: "7.0.5", cuda: "8.0", files: {
        cudnn: "9e0b31735918fe33a79c4b3e612143d33f48f61c095a3b993023cdab46f6d66e - redist/cudnn/v7.0.5/cudnn-8.0-linux-x64-v7.tgz"}}
      7.0.4 for 9.0 x86_64: {version: "7.0.4", cuda: "9.0", files: {
        cudnn: "963da2057c298616dab0c754398dcb1cced1bdc5f21ca00258b149f709b5bc4f - redist/cudnn/v7.0.4/cudnn-9.0-linux-x64-v7.tgz"}}
      7.0.4 for 8.0 x86_64: {version: "7.0.4", cuda: "8.0", files: {
        cudnn: "c9d6e482063407edaa799c944279e5a1a3a27fd75534982076e62b1bebb4af48 - redist/cudnn/v7.0.4/cudnn-8.0-linux-x64-v7.tgz"}}
      7.0.3 for 9.0 x86_64: {version: "7.0.3", cuda: "9.0", files: {
        cudnn: "09583e93110cee2bf76ea355e1d9c7c366a50ad858362064f7c927cc46209ef9 - redist/cudnn/v7.0.3/cudnn-9.0-linux-x64-v7.tgz"}}
      7.0.3 for 8.0 x86_64: {version: "7.0.3", cuda: "8.0", files: {
        cudnn: "e44dd20750ea1fa287ed0576c71d7ba30383aabdaacd18df173947cf7a53fc3f - redist/cudnn/v7.0.3/cudnn-8.0-linux-x64-v7.tgz"}}
      7.0.2 for 9.0 x86_64: {version: "7.0.2", cuda: "9.0", files: {
        cudnn: "ec2a89453ef6454d417b7f3dad67405e30953e1df1e47aafb846f99d02eaa5d1 - redist/cudnn/v7.0.2/cudnn-9.0-linux-x64-v7.tgz"}}
      7.0.2 for 8.0 x86_64: {version: "7.0.2", cuda: "8.0", files: {
        cudnn: "b667807f2b82af7a9ed5451e9ff5ea7a11deeef85aafdc5529e1adfddcc069ca - redist/cudnn/v7.0.2/cudnn-8.0-linux-x64-v7.tgz"}}
      7.0.1 for 9.0 x86_64: {version: "7.0.1", cuda: "9.0", files: {
        cudnn: "32d0caf6250ea8d2c3c80649ea6a032e46741d78bdca40c37b8ac67b00fe3244 - redist/cudnn/v7.0.1/cudnn-9.0-linux-x64-v7.tgz"}}
      7.0.1 for 8.0 x86_64: {version: "7.0.1", cuda: "8.0", files: {
        cudnn: "288d844ab289b56d0c7b6719a34c7c0b57a01c58ffbe4d582c9b539da96ed2a7 - redist/cudnn/v7.0.1/cudnn-8.0-linux-x64-v7.tgz"}}
      6.0 for 8.0 x86_64: {version: "6.0", cuda: "8.0", files: {
        cudnn: "9b09110af48c9a4d7b6344eb4b3e344daa84987ed6177d5c44319732f3bb7f9c - redist/cudnn/v6.0/cudnn-8.0-linux-x64-v6.0.tgz"}}
      6.0 for 7.5 x86_64: {version: "6.0", cuda: "7.5", files: {
        cudnn: "568d4b070c5f91ab8a15b287b73dd072b99c7267a43edad13f70337cd186c82c - redist/cudnn/v6.0/cudnn-7.5-linux-x64-v6.0.tgz"}}
      5.1 for 8.0 x86_64: {version: "5.1", cuda: "8.0", files: {
        cudnn: "c10719b36f2dd6e9ddc63e3189affaa1a94d7d027e63b71c3f64d449ab0645ce - redist/cudnn/v5.1/cudnn-8.0-linux-x64-v5.1.tgz"}}
      5.1 for 7.5 x86_64: {version: "5.1", cuda: "7.5", files: {
        cudnn: "69ca71f7728b54b6e003393083f419b24774fecd3b08bbf41bceac9a9fe16345 - redist/cudnn/v5.1/cudnn-7.5-linux-x64-v5.1.tgz"}}
      5.0 for 8.0 x86_64: {version: "5.0", cuda: "8.0", files: {
        cudnn: "af80eb1ce0cb51e6a734b2bdc599e6d50b676eab3921e5bddfe5443485df86b6 - redist/cudnn/v5/cudnn-8.0-linux-x64-v5.0-ga.tgz"}}
      5.0 for 7.5 x86_64: {version: "5.0", cuda: "7.5", files: {
        cudnn: "c4739a00608c3b66a004a74fc8e721848f9112c5cb15f730c1be4964b3a23b3a - redist/cudnn/v5/cudnn-7.5-linux-x64-v5.0-ga.tgz"}}
      4.0 for 7.0 x86_64: {version: "4.0", cuda: ">=7.0,<=7.5", files: {
        cudnn: "cd091763d5889f0efff1fbda83bade191f530743a212c6b0ecc2a64d64d94405 - redist/cudnn/v4/cudnn-7.0-linux-x64-v4.0-prod.tgz"}}
      3.0 for 7.0 x86_64: {version: "3.0", cuda: "7.0", files: {
        cudnn: "98679d5ec039acfd4d81b8bfdc6a6352d6439e921523ff9909d364e706275c2b - redist/cudnn/v3/cudnn-7.0-linux-x64-v3.0-prod.tgz"}}
      2 for 6.5 x86_64: {version: "2", cuda: "6.5", files: {
        cudnn: "4b02cb6bf9dfa57f63bfff33e532f53e2c5a12f9f1a1b46e980e626a55f380aa - redist/cudnn/v2/cudnn-6.5-linux-x64-v2.tgz"}}
  nccl:
    license: BSD-3-Clause
    site: https://developer.download.nvidia.com/compute/
    page: https://developer.nvidia.com/nccl/nccl-legacy-downloads
    releases:
      2.9.9 for 11.3 x86_64: {version: "2.9.9", cuda: "11", login: true, files: {
        nccl: "59df720e039fd8a765ceb94749e0a8ca9d7bb3dd9bec4867f500e8f0325262c8 - nccl_2.9.9-1+cuda11.3_x86_64.txz"}}
      2.9.9 for 11.3 aarch64: {version: "2.9.9", cuda: "11", arch: aarch64, login: true, files: {
        nccl: "b3291328990785807ba01d20a730bed86fbf84d28194da7e8194c9503d0eaefe - nccl_2.9.9-1+cuda11.3_aarch64.txz"}}
      2.8.4 for 10.1 x86_64: {version: "2.8.4", cuda: "10.1", files: {
        nccl: "bcff1cf98e4b24d7ca189577a9d909980d8df88075223d70dc4638e428c53f84 - redist/nccl/v2.8/nccl_2.8.4-1+cuda10.1_x86_64.txz"}}
      2.8.3 for 11.1 x86_64: {version: "2.8.3", cuda: "11", login: true, files: {
        nccl: "7862e4c1e38ecb7b87c265e978d6186536552bdcd38106e4575e15bef2f76fb7 - nccl_2.8.3-1+cuda11.1_x86_64.txz"}}
      2.8.3 for 11.0 x86_64: {version: "2.8.3", cuda: "11", login: true, files: {
        nccl: "0d5919854bb86c5bd68ee5c76064ce7b8abb6375e60d004e59496c44fad45fb8 - nccl_2.8.3-1+cuda11.0_x86_64.txz"}}
      2.8.3 for 10.1 x86_64: {version: "2.8.3", cuda: "10.1", files: {
        nccl: "a58afe6d6467ead76a34867249942bca8b5b892f563611fb330ed0e5935e8878 - redist/nccl/v2.8/nccl_2.8.3-1+cuda10.1_x86_64.txz"}}
      2.7.8 for 11.0 x86_64: {version: "2.7.8", cuda: "11", files: {
        nccl: "34000cbe6a0118bfd4ad898ebc5f59bf5d532bbf2453793891fa3f1621e25653 - redist/nccl/v2.7/nccl_2.7.8-1+cuda11.0_x86_64.txz"}}
      2.7.8 for 10.1 x86_64: {version: "2.7.8", cuda: "10.1", files: {
        nccl: "673535e03774aff57806fcc092b72b049e6303d48b8dfaafa3247a2b1c538ef6 - redist/nccl/v2.7/nccl_2.7.8-1+cuda10.1_x86_64.txz"}}
      2.7.6 for 11.0 x86_64: {version: "2.7.6", cuda: "11", files: {
        nccl: "847521ede6b4af4ec66caef51014e15600be418d1689787baaa015722686cab7 - redist/nccl/v2.7/nccl_2.7.6-1+cuda11.0_x86_64.txz"}}
      2.7.3 for 11.0 x86_64: {version: "2.7.3", cuda: "11", files: {
        nccl: "d112b722bf557cff96d571ac3386e4f539be7b3e9412561bde59b0ad6e59263d - redist/nccl/v2.7/nccl_2.7.3-1+cuda11.0_x86_64.txz"}}
      2.7.3 for 10.2 x86_64: {version: "2.7.3", cuda: "10.2", files: {
        nccl: "a9ee790c3fc64b0ecbb00db92eddc1525552eda10a8656ff4b7380f66d81bda1 - redist/nccl/v2.7/nccl_2.7.3-1+cuda10.2_x86_64.txz"}}
      2.6.4 for 10.0 x86_64: {version: "2.6.4", cuda: "10.0", files: {
        nccl: "57ab59ea45afe76ba5de6ced5e73c3bef1d7afc089fe1ad75128fc9890116adb - redist/nccl/v2.6/nccl_2.6.4-1+cuda10.0_x86_64.txz"}}
      2.4.8 for 10.1 x86_64: {version: "2.4.8", cuda: "10.1", login: true, files: {
        nccl: "7d929345d3af821188d0b88100ae06f644315d92929d4134709c0c5a1a08f5e6 - nccl_2.4.8-1+cuda10.1_x86_64.txz"}}
      2.4.2 for 10.1 x86_64: {version: "2.4.2", cuda: "10.1", login: true, files: {
        nccl: "27dad0e9495d2382e34d2701472a702007be65275b22f782e74613af08e0a39b - nccl_2.4.2-1+cuda10.1_x86_64.txz"}}
      2.3.7 for 9.2 x86_64: {version: "2.3.7", cuda: "9.2", login: true, files: {
        nccl: "f714ef17ce9616eec1f125c44b6542fdf6f92bd82248064ea60dfe33b3d986d8 - nccl_2.3.7-1+cuda9.2_x86_64.txz"}}
      2.2.13 for 9.2 x86_64: {version: "2.2.13", cuda: "9.2", login: true, files: {
        nccl: "2854bb5989dd5f06553bfd1367e718ce09b435f8758d0bd946b955fd41b6a93e - nccl_2.2.13-1+cuda9.2_x86_64.txz"}}
      2.1.4 for 9.0 x86_64: {version: "2.1.4", cuda: "9.0", login: true, files: {
        nccl: "7525d3291203b2f91dc48e165248be8c1145a40dca624da0423780ee6e6fbe96 - nccl_2.1.4-1+cuda9.0_x86_64.txz"}}
  tensorrt:
    license: NVIDIA TensorRT SLA
    site: https://developer.download.nvidia.com/compute/
    page: https://developer.nvidia.com/tensorrt/download
    releases:
      10.14.1.48 for 13.0 x86_64: {version: "10.14.1.48", cuda: "13", files: {
        tensorrt: "c74af67db57f1a0d7e66bb01ab93f1ecda5facac491ca76e680d832f1e035ce6 7004299092 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.14.1/tars/TensorRT-10.14.1.48.Linux.x86_64-gnu.cuda-13.0.tar.gz"}}
      10.14.1.48 for 13.0 aarch64: {version: "10.14.1.48", cuda: "13", arch: aarch64, files: {
        tensorrt: "3d3e438b49196a9b9ed5c5bc37ec24be9aa74d67d41db0f8fa54b4894aad748a 5554126761 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.14.1/tars/TensorRT-10.14.1.48.Linux.aarch64-gnu.cuda-13.0.tar.gz"}}
      10.14.1.48 for 12.9 x86_64: {version: "10.14.1.48", cuda: "12", files: {
        tensorrt: "0daa7d5929c78edfbe86b474064d0f82d2064c475cc6be747c5101f1ccc37105 7905642926 machine-learning/tensorrt/10.14.1/tars/TensorRT-10.14.1.48.Linux.x86_64-gnu.cuda-12.9.tar.gz"}}
      10.13.3.9 for 13.0 x86_64: {version: "10.13.3.9", cuda: "13", files: {
        tensorrt: "897261be948962c9eb5d3595625f91d85a9aa8b57601aed6efac3fd6d9ff6f53 6184523780 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.13.3/tars/TensorRT-10.13.3.9.Linux.x86_64-gnu.cuda-13.0.tar.gz"}}
      10.13.3.9 for 13.0 aarch64: {version: "10.13.3.9", cuda: "13", arch: aarch64, files: {
        tensorrt: "d84688ad5b313fc0090625c4401a6070d8336f71b4c9589150de3d23172f60f4 5004848498 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.13.3/tars/TensorRT-10.13.3.9.Linux.aarch64-gnu.cuda-13.0.tar.gz"}}
      10.13.3.9 for 12.9 x86_64: {version: "10.13.3.9", cuda: "12", files: {
        tensorrt: "a40650fd51f096969db072edf216a5026e61c71157bc87f475a8549681e09d34 6933500463 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.13.3/tars/TensorRT-10.13.3.9.Linux.x86_64-gnu.cuda-12.9.tar.gz"}}
      10.13.2.6 for 13.0 x86_64: {version: "10.13.2.6", cuda: "13", files: {
        tensorrt: "43865725c04bdb27023c7c2235a197424b8223766d1772961d2d36fe3b571587 6183100700 machine-learning/tensorrt/10.13.2/tars/TensorRT-10.13.2.6.Linux.x86_64-gnu.cuda-13.0.tar.gz"}}
      10.13.2.6 for 13.0 aarch64: {version: "10.13.2.6", cuda: "13", arch: aarch64, files: {
        tensorrt: "c17c202d0c6cc2291f1604acb9e356b6e51731e2f94f6bd46127a93410efe312 5004035677 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.13.2/tars/TensorRT-10.13.2.6.Linux.aarch64-gnu.cuda-13.0.tar.gz"}}
      10.13.2.6 for 12.9 x86_64: {version: "10.13.2.6", cuda: "12", files: {
        tensorrt: "63282a5338afa724142d58cc0c87a9f0e89460ef05d6f37ef52e5468aee8ae5b 6932705370 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.13.2/tars/TensorRT-10.13.2.6.Linux.x86_64-gnu.cuda-12.9.tar.gz"}}
      10.13.0.35 for 12.9 x86_64: {version: "10.13.0.35", cuda: "12", files: {
        tensorrt: "899ff39e237f1351fccac7f6891617f68cbab71c13a7d7c703184424bdbbf621 6934362378 machine-learning/tensorrt/10.13.0/tars/TensorRT-10.13.0.35.Linux.x86_64-gnu.cuda-12.9.tar.gz"}}
      10.13.0.35 for 12.9 aarch64: {version: "10.13.0.35", cuda: "12", arch: aarch64, files: {
        tensorrt: "b2f7c7ae6da3588729b7a64825246cc59b643adbe373684fb9c5713262ed46c2 4377387760 machine-learning/tensorrt/10.13.0/tars/TensorRT-10.13.0.35.Linux.aarch64-gnu.cuda-12.9.tar.gz"}}
      10.13.0.35 for 11.8 x86_64: {version: "10.13.0.35", cuda: "11", files: {
        tensorrt: "4128dd4f40433b957c90f9d04d53311d1636ee046b66a241ab60492f4861de74 4788315804 machine-learning/tensorrt/10.13.0/tars/TensorRT-10.13.0.35.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      10.12.0.36 for 12.9 x86_64: {version: "10.12.0.36", cuda: "12", files: {
        tensorrt: "26ac05cc6ad7a5642f9b7431174aa6ce36ba3fafc3fb606afc587bce32ef110d 6958141723 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.12.0/tars/TensorRT-10.12.0.36.Linux.x86_64-gnu.cuda-12.9.tar.gz"}}
      10.12.0.36 for 12.9 aarch64: {version: "10.12.0.36", cuda: "12", arch: aarch64, files: {
        tensorrt: "4ed26af12bf603867ded76f7c2c2c4f63453b9dc3c920fce919b80809a788869 4438556882 machine-learning/tensorrt/10.12.0/tars/TensorRT-10.12.0.36.Linux.aarch64-gnu.cuda-12.9.tar.gz"}}
      10.12.0.36 for 11.8 x86_64: {version: "10.12.0.36", cuda: "11", files: {
        tensorrt: "55ec977e306e9107d28cce0e16d9fa7af101d2d36898a81cbb536c39a8cfee38 4706570288 machine-learning/tensorrt/10.12.0/tars/TensorRT-10.12.0.36.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      10.11.0.33 for 12.9 x86_64: {version: "10.11.0.33", cuda: "12", files: {
        tensorrt: "7d9bcccf1b92d38c0f91bd47ad1fd516f2cfb71f655e70ed8f182eaa9842a617 6964179902 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.11.0/tars/TensorRT-10.11.0.33.Linux.x86_64-gnu.cuda-12.9.tar.gz"}}
      10.11.0.33 for 12.9 aarch64: {version: "10.11.0.33", cuda: "12", arch: aarch64, files: {
        tensorrt: "1e6366ccbec6862a643fb9ed9f98c4a0c3baf3e841ceac51f44536f2e9277d02 4437892269 machine-learning/tensorrt/10.11.0/tars/TensorRT-10.11.0.33.Linux.aarch64-gnu.cuda-12.9.tar.gz"}}
      10.11.0.33 for 11.8 x86_64: {version: "10.11.0.33", cuda: "11", files: {
        tensorrt: "e5c536115bf9ae20fb8faa250b11642cfce9e3d0fbb0c071e49c28e7f1d553a7 4706811771 machine-learning/tensorrt/10.11.0/tars/TensorRT-10.11.0.33.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      10.10.0.31 for 12.9 x86_64: {version: "10.10.0.31", cuda: "12", files: {
        tensorrt: "690387fcf1dfe5ef8c4bc14a23d6360999145743471d806c2edbf998a64a0cd6 7616117342 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.10.0/tars/TensorRT-10.10.0.31.Linux.x86_64-gnu.cuda-12.9.tar.gz"}}
      10.10.0.31 for 12.9 aarch64: {version: "10.10.0.31", cuda: "12", arch: aarch64, files: {
        tensorrt: "0dd0172055254d50c323fe342faa5ceea8a9b1da74320552c407745b4da110ba 4753419266 machine-learning/tensorrt/10.10.0/tars/TensorRT-10.10.0.31.Linux.aarch64-gnu.cuda-12.9.tar.gz"}}
      10.10.0.31 for 11.8 x86_64: {version: "10.10.0.31", cuda: "11", files: {
        tensorrt: "d352db281e9a8ec12443e281d02dd2241c6828ed50588553c2c8b9fe51f4972a 4705953165 machine-learning/tensorrt/10.10.0/tars/TensorRT-10.10.0.31.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      10.9.0.34 for 12.8 x86_64: {version: "10.9.0.34", cuda: "12", files: {
        tensorrt: "33be0e61e3bf177bbbcabb4892bf013f0c8ac71d2be73f2803848a382cb14272 6917032417 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.9.0/tars/TensorRT-10.9.0.34.Linux.x86_64-gnu.cuda-12.8.tar.gz"}}
      10.9.0.34 for 12.8 aarch64: {version: "10.9.0.34", cuda: "12", arch: aarch64, files: {
        tensorrt: "b81ec2a067f67f082c13caec2dcef54385b42a9de6a4ecae6f318aa2d41964f2 4123115318 machine-learning/tensorrt/10.9.0/tars/TensorRT-10.9.0.34.Linux.aarch64-gnu.cuda-12.8.tar.gz"}}
      10.9.0.34 for 11.8 x86_64: {version: "10.9.0.34", cuda: "11", files: {
        tensorrt: "9d0b5d81e388c5103c46c2f766f407781c40e1d6c9bf2584a05be64b13da04b0 4422834383 machine-learning/tensorrt/10.9.0/tars/TensorRT-10.9.0.34.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      10.8.0.43 for 12.8 x86_64: {version: "10.8.0.43", cuda: "12", files: {
        tensorrt: "577d6d8af538153414b9867c666b4f65852fc2eb1e7c0ea3a206e5fafbc7d49e 6903310135 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.8.0/tars/TensorRT-10.8.0.43.Linux.x86_64-gnu.cuda-12.8.tar.gz"}}
      10.8.0.43 for 12.8 aarch64: {version: "10.8.0.43", cuda: "12", arch: aarch64, files: {
        tensorrt: "b01e5dd2c7c643252119d03d92eea97023418e92f45a3be0d0896e962923e43a 4112689888 machine-learning/tensorrt/10.8.0/tars/TensorRT-10.8.0.43.Linux.aarch64-gnu.cuda-12.8.tar.gz"}}
      10.8.0.43 for 11.8 x86_64: {version: "10.8.0.43", cuda: "11", files: {
        tensorrt: "661749f5951a9ce490dd36ca34422f4be7c72d0f935d9f9276b50be1488447e9 4415749016 machine-learning/tensorrt/10.8.0/tars/TensorRT-10.8.0.43.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      10.7.0.23 for 12.6 x86_64: {version: "10.7.0.23", cuda: "12", files: {
        tensorrt: "d7f16520457caaf97ad8a7e94d802f89d77aedf9f361a255f2c216e2a3a40a11 4446480887 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.7.0/tars/TensorRT-10.7.0.23.Linux.x86_64-gnu.cuda-12.6.tar.gz"}}
      10.7.0.23 for 12.6 windows: {version: "10.7.0.23", cuda: "12", system: windows, files: {
        tensorrt: "fbdef004578e7ccd5ee51fe7f846b57422364a743372fd8f9f1d7dbd33f62879 - https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.7.0/zip/TensorRT-10.7.0.23.Windows.win10.cuda-12.6.zip"}}
      10.7.0.23 for 12.6 aarch64: {version: "10.7.0.23", cuda: "12", arch: aarch64, files: {
        tensorrt: "6b304cf014f2977e845bd44fdb343f0e7af2d9cded997bc9cfea3949d9e84dcb 2469927296 machine-learning/tensorrt/10.7.0/tars/TensorRT-10.7.0.23.Linux.aarch64-gnu.cuda-12.6.tar.gz"}}
      10.7.0.23 for 11.8 x86_64: {version: "10.7.0.23", cuda: "11", files: {
        tensorrt: "958e1c32b48e41d1c48bdc94363450e14f996ca9de0e205ccee65af319eea2c0 4341092411 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.7.0/tars/TensorRT-10.7.0.23.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      10.7.0.23 for 11.8 windows: {version: "10.7.0.23", cuda: "11", system: windows, files: {
        tensorrt: "fd6ec60f8fc48cdd050fbcc632473b42c28a217f0ec44e0177c4cc9a18c77af8 - https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.7.0/zip/TensorRT-10.7.0.23.Windows.win10.cuda-11.8.zip"}}
      10.6.0.26 for 12.6 x86_64: {version: "10.6.0.26", cuda: "12", files: {
        tensorrt: "33d3c2f3f4c84dc7991a4337a6fde9ed33f5c8e5c4f03ac2eb6b994a382b03a0 4443520096 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.6.0/tars/TensorRT-10.6.0.26.Linux.x86_64-gnu.cuda-12.6.tar.gz"}}
      10.6.0.26 for 12.6 windows: {version: "10.6.0.26", cuda: "12", system: windows, files: {
        tensorrt: "6c6d92c108a1b3368423e8f69f08d31269830f1e4c9da43b37ba34a176797254 - https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.6.0/zip/TensorRT-10.6.0.26.Windows.win10.cuda-12.6.zip"}}
      10.6.0.26 for 12.6 aarch64: {version: "10.6.0.26", cuda: "12", arch: aarch64, files: {
        tensorrt: "d7565faaaf77254681c66ddbf628a121935445b56fbb66dbb68529804d48f13c 2466978784 machine-learning/tensorrt/10.6.0/tars/TensorRT-10.6.0.26.Ubuntu-24.04.aarch64-gnu.cuda-12.6.tar.gz"}}
      10.6.0.26 for 11.8 x86_64: {version: "10.6.0.26", cuda: "11", files: {
        tensorrt: "db3d15be62ab7726bfb1c39b63200fefb6489aad843114a929d6e60416400b36 4337981481 machine-learning/tensorrt/10.6.0/tars/TensorRT-10.6.0.26.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      10.5.0.18 for 12.6 x86_64: {version: "10.5.0.18", cuda: "12", files: {
        tensorrt: "f404d379d639552a3e026cd5267213bd6df18a4eb899d6e47815bbdb34854958 4460945948 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.5.0/tars/TensorRT-10.5.0.18.Linux.x86_64-gnu.cuda-12.6.tar.gz"}}
      10.5.0.18 for 12.6 windows: {version: "10.5.0.18", cuda: "12", system: windows, files: {
        tensorrt: "e6436f4164db4e44d727354dccf7d93755efb70d6fbfd6fa95bdfeb2e7331b24 - https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.5.0/zip/TensorRT-10.5.0.18.Windows.win10.cuda-12.6.zip"}}
      10.5.0.18 for 12.6 aarch64: {version: "10.5.0.18", cuda: "12", arch: aarch64, files: {
        tensorrt: "c306bb5d01e496fc20728d3a1a30731f6f1a7c33f92a2726ff2cc8e110906683 2478653722 machine-learning/tensorrt/10.5.0/tars/TensorRT-10.5.0.18.Ubuntu-24.04.aarch64-gnu.cuda-12.6.tar.gz"}}
      10.5.0.18 for 11.8 x86_64: {version: "10.5.0.18", cuda: "11", files: {
        tensorrt: "ca37e6752e8182173aa18051a21c3082f8fdcb9995951e0ed0a8c2395f6f77b3 4361230935 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.5.0/tars/TensorRT-10.5.0.18.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      10.5.0.18 for 11.8 windows: {version: "10.5.0.18", cuda: "11", system: windows, files: {
        tensorrt: "9e83c1c877ee9b36e916adaaf8af009c6bddc05529b7f8ad0e8a39f582d92f93 - https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.5.0/zip/TensorRT-10.5.0.18.Windows.win10.cuda-11.8.zip"}}
      10.4.0.26 for 12.6 x86_64: {version: "10.4.0.26", cuda: "12", files: {
        tensorrt: "cb0273ecb3ba4db8993a408eedd354712301a6c7f20704c52cdf9f78aa97bbdb 4475083948 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.4.0/tars/TensorRT-10.4.0.26.Linux.x86_64-gnu.cuda-12.6.tar.gz"}}
      10.4.0.26 for 12.6 windows: {version: "10.4.0.26", cuda: "12", system: windows, files: {
        tensorrt: "3a7de83778b9e9f812fd8901e07e0d7d6fc54ce633fcff2e340f994df2c6356c - https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.4.0/zip/TensorRT-10.4.0.26.Windows.win10.cuda-12.6.zip"}}
      10.4.0.26 for 12.6 aarch64: {version: "10.4.0.26", cuda: "12", arch: aarch64, files: {
        tensorrt: "1fe1061a0a33522b12fbc8ba5cea35a49acff93b5cf11161e3f20cf8019f3951 2492939497 machine-learning/tensorrt/10.4.0/tars/TensorRT-10.4.0.26.Ubuntu-24.04.aarch64-gnu.cuda-12.6.tar.gz"}}
      10.4.0.26 for 11.8 x86_64: {version: "10.4.0.26", cuda: "11", files: {
        tensorrt: "7cd001fcb10937a65201f253c2f3fece9eb0957f80977bf39a8952f4ef7ff0bb 4375427076 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.4.0/tars/TensorRT-10.4.0.26.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      10.4.0.26 for 11.8 windows: {version: "10.4.0.26", cuda: "11", system: windows, files: {
        tensorrt: "a59cafbab4336253ae89cbb5255d7908ffd3673444ce998a1312ceaa771208cb - https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.4.0/zip/TensorRT-10.4.0.26.Windows.win10.cuda-11.8.zip"}}
      10.3.0.26 for 12.5 x86_64: {version: "10.3.0.26", cuda: "12", files: {
        tensorrt: "adff1cd5abe5d87013806172351e58fd024e5bf0fc61d49ef4b84cd38ed99081 4381146404 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.3.0/tars/TensorRT-10.3.0.26.Linux.x86_64-gnu.cuda-12.5.tar.gz"}}
      10.3.0.26 for 12.5 windows: {version: "10.3.0.26", cuda: "12", system: windows, files: {
        tensorrt: "2bb4bcb79e8c33575816d874b0512ea28c302af1c06ee6d224da71aa182f75e0 - https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.3.0/zip/TensorRT-10.3.0.26.Windows.win10.cuda-12.5.zip"}}
      10.3.0.26 for 12.5 aarch64: {version: "10.3.0.26", cuda: "12", arch: aarch64, files: {
        tensorrt: "f0cd77ccab9137281e324aa95037355c5e5ce150cc102238dee016219b5dc713 2443045156 machine-learning/tensorrt/10.3.0/tars/TensorRT-10.3.0.26.Ubuntu-22.04.aarch64-gnu.cuda-12.5.tar.gz"}}
      10.3.0.26 for 11.8 x86_64: {version: "10.3.0.26", cuda: "11", files: {
        tensorrt: "d4ef53c2550fd1e2ea4e8cccb39dc479f9a3ae289a1e3c5be00e0622e37d8ef7 4371280787 machine-learning/tensorrt/10.3.0/tars/TensorRT-10.3.0.26.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      10.2.0.19 for 12.5 x86_64: {version: "10.2.0.19", cuda: "12", files: {
        tensorrt: "885ba84087d9633e07cdaf76b022a99c7460fbe42b487cabec6524409af2591b 4341436891 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.2.0/tars/TensorRT-10.2.0.19.Linux.x86_64-gnu.cuda-12.5.tar.gz"}}
      10.2.0.19 for 12.5 windows: {version: "10.2.0.19", cuda: "12", system: windows, files: {
        tensorrt: "4a9c6e279fd36559551a6d88e37d835db5ebdc950246160257b0b538960e57fa - https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.2.0/zip/TensorRT-10.2.0.19.Windows.win10.cuda-12.5.zip"}}
      10.2.0.19 for 12.5 aarch64: {version: "10.2.0.19", cuda: "12", arch: aarch64, files: {
        tensorrt: "be2e5c9427d5df818143c791b21514ab96087512deb2e8ed428e79d5cbf779dd 2423326645 machine-learning/tensorrt/10.2.0/tars/TensorRT-10.2.0.19.Ubuntu-22.04.aarch64-gnu.cuda-12.5.tar.gz"}}
      10.2.0.19 for 11.8 x86_64: {version: "10.2.0.19", cuda: "11", files: {
        tensorrt: "d8bc569e5801abf8d388820712afa13a9b6b3c75ce72c805cb4cac42eadf7c4d 4331498525 machine-learning/tensorrt/10.2.0/tars/TensorRT-10.2.0.19.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      10.1.0.27 for 12.4 x86_64: {version: "10.1.0.27", cuda: "12", files: {
        tensorrt: "606436ed219c72d1a25a889b2b0ae5cb5a68499dd6f944da4cabb3c34c067d55 2415952766 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.1.0/tars/TensorRT-10.1.0.27.Linux.x86_64-gnu.cuda-12.4.tar.gz"}}
      10.1.0.27 for 12.4 windows: {version: "10.1.0.27", cuda: "12", system: windows, files: {
        tensorrt: "2eb98008944945377eb328871a308704e95bf3bb295fc548784c6da41a70bbed - https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.1.0/zip/TensorRT-10.1.0.27.Windows.win10.cuda-12.4.zip"}}
      10.1.0.27 for 12.4 aarch64: {version: "10.1.0.27", cuda: "12", arch: aarch64, files: {
        tensorrt: "6c37f3852ac278401b873a3e5df7afea51c43c4c5616aa2415b008d6cd69ddb3 2398575314 machine-learning/tensorrt/10.1.0/tars/TensorRT-10.1.0.27.Ubuntu-22.04.aarch64-gnu.cuda-12.4.tar.gz"}}
      10.1.0.27 for 11.8 x86_64: {version: "10.1.0.27", cuda: "11", files: {
        tensorrt: "b82256748ee82b1c11f392492c5a21bbb43c33d631daf0ead6580809861c3566 2416878753 machine-learning/tensorrt/10.1.0/tars/TensorRT-10.1.0.27.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      10.0.1.6 for 12.4 x86_64: {version: "10.0.1.6", cuda: "12", files: {
        tensorrt: "a5cd2863793d69187ce4c73b2fffc1f470ff28cfd91e3640017e53b8916453d5 2349001911 https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.0.1/tars/TensorRT-10.0.1.6.Linux.x86_64-gnu.cuda-12.4.tar.gz"}}
      10.0.1.6 for 12.4 windows: {version: "10.0.1.6", cuda: "12", system: windows, files: {
        tensorrt: "d667bd10b178e239b621a8929008ef3e27967d181bf07a39845a0f99edeec47a - https://developer.nvidia.com/downloads/compute/machine-learning/tensorrt/10.0.1/zip/TensorRT-10.0.1.6.Windows10.win10.cuda-12.4.zip"}}
      10.0.1.6 for 12.4 aarch64: {version: "10.0.1.6", cuda: "12", arch: aarch64, files: {
        tensorrt: "9415d499f75aceed0057cf2b85cf6f92cfc9a3ebde89bf70309e31e2f95b9468 2339317496 machine-learning/tensorrt/10.0.1/tars/TensorRT-10.0.1.6.Ubuntu-22.04.aarch64-gnu.cuda-12.4.tar.gz"}}
      10.0.1.6 for 11.8 x86_64: {version: "10.0.1.6", cuda: "11", files: {
        tensorrt: "5a42364ee9ac80a76f540da8b22358ab28ff456c60bd0428f9020fe0dc0f7e32 2344859851 machine-learning/tensorrt/10.0.1/tars/TensorRT-10.0.1.6.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      10.0.0.6 for 12.4 aarch64: {version: "10.0.0.6", cuda: "12", arch: aarch64, files: {
        tensorrt: "f6d46c1cbf1a3b19a1bf917c5ee35646640687d3f401fa0820ba442a7f18f92e 2338489362 machine-learning/tensorrt/10.0.0/tars/TensorRT-10.0.0.6.Ubuntu-22.04.aarch64-gnu.cuda-12.4.tar.gz"}}
      10.0.0.6 for 11.8 x86_64: {version: "10.0.0.6", cuda: "11", files: {
        tensorrt: "d6b32d63744a1a229a1f35a79a22acbac35472356a571dc7f7cf0544a33fa277 2344564317 machine-learning/tensorrt/10.0.0/tars/TensorRT-10.0.0.6.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      8.6.1.6 for 12.0 x86_64: {version: "8.6.1.6", cuda: "12", login: true, files: {
        tensorrt: "0f8157a5fc5329943b338b893591373350afa90ca81239cdadd7580cd1eba254 - TensorRT-8.6.1.6.Linux.x86_64-gnu.cuda-12.0.tar.gz"}}
      8.6.1.6 for 12.0 aarch64: {version: "8.6.1.6", cuda: "12", arch: aarch64, login: true, files: {
        tensorrt: "2dce3ebffc81af5ed595e70248530b503957313615ebc306131c275231a67b91 - TensorRT-8.6.1.6.Ubuntu-20.04.aarch64-gnu.cuda-12.0.tar.gz"}}
      8.6.1.6 for 11.8 x86_64: {version: "8.6.1.6", cuda: "11", login: true, files: {
        tensorrt: "15bfe6053d45feec45ecc7123a9106076b0b43fa0435f242d89dca0778337759 - TensorRT-8.6.1.6.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      8.6.0.12 for 11.8 x86_64: {version: "8.6.0.12", cuda: "11", login: true, files: {
        tensorrt: "c1732a1093c57ab79fa0b687f061be369e449c9c17792b660f3663ecd8fa7b63 - TensorRT-8.6.0.12.Linux.x86_64-gnu.cuda-11.8.tar.gz"}}
      8.5.3.1 for 11.8 x86_64: {version: "8.5.3.1", cuda: "11", login: true, files: {
        tensorrt: "04d7ae398bcf4d401f1b12340d5b0dad7e99fc5001dbcf92134a6db86bbb6036 - TensorRT-8.5.3.1.Linux.x86_64-gnu.cuda-11.8.cudnn8.6.tar.gz"}}
      8.5.3.1 for 11.8 aarch64: {version: "8.5.3.1", cuda: "11", arch: aarch64, login: true, files: {
        tensorrt: "196fff997d1baef37fc1a1e8f56774ef17ab384cf75ff1ff1c05b665e858b530 - TensorRT-8.5.3.1.Ubuntu-20.04.aarch64-gnu.cuda-11.8.cudnn8.6.tar.gz"}}
      8.5.3.1 for 10.2 x86_64: {version: "8.5.3.1", cuda: "10.2", login: true, files: {
        tensorrt: "582b7ac9f3a615bae3a9d6028fa004dbeb36b85a484b093abab3fed88d019c64 - TensorRT-8.5.3.1.Linux.x86_64-gnu.cuda-10.2.cudnn8.6.tar.gz"}}
      8.5.1.7 for 11.8 x86_64: {version: "8.5.1.7", cuda: "11", login: true, files: {
        tensorrt: "39cc7f077057d1363794e8ff51c4cf21a5dbeccf1116b0020ba0dae0f3063076 - TensorRT-8.5.1.7.Linux.x86_64-gnu.cuda-11.8.cudnn8.6.tar.gz"}}
      8.4.3.1 for 11.6 x86_64: {version: "8.4.3.1", cuda: "11", login: true, files: {
        tensorrt: "8d7c2085c1639dcc73875048c23598a8526ce3089136876e31d90258e49e4f61 - TensorRT-8.4.3.1.Linux.x86_64-gnu.cuda-11.6.cudnn8.4.tar.gz"}}
      8.4.3.1 for 11.6 aarch64: {version: "8.4.3.1", cuda: "11", arch: aarch64, login: true, files: {
        tensorrt: "f6d2e5ac1f1c29816f376c45d0fa25e4266cd3a8aeb88e66abeea3a730fcc162 - TensorRT-8.4.3.1.Ubuntu-20.04.aarch64-gnu.cuda-11.6.cudnn8.4.tar.gz"}}
      8.4.3.1 for 10.2 x86_64: {version: "8.4.3.1", cuda: "10.2", login: true, files: {
        tensorrt: "d9cdd9cedf7714159642dad222fa5bcf34ba053f6cd0dcc02f37705c62ce6445 - TensorRT-8.4.3.1.Linux.x86_64-gnu.cuda-10.2.cudnn8.4.tar.gz"}}
      8.2.5.1 for 11.4 x86_64: {version: "8.2.5.1", cuda: "11", login: true, files: {
        tensorrt: "2dc36962f0e24fb01abeaccad4c4658a3a36a8337b8f39e281e4bbed44bbd771 - TensorRT-8.2.5.1.Linux.x86_64-gnu.cuda-11.4.cudnn8.2.tar.gz"}}
      8.2.5.1 for 11.4 aarch64: {version: "8.2.5.1", cuda: "11", arch: aarch64, login: true, files: {
        tensorrt: "a167d0de5ab66a830fbfae531dea2d9cc8a54f33fe416a8a793a0b53c78efaaa - TensorRT-8.2.5.1.Ubuntu-20.04.aarch64-gnu.cuda-11.4.cudnn8.2.tar.gz"}}
      8.2.5.1 for 10.2 x86_64: {version: "8.2.5.1", cuda: "10.2", login: true, files: {
        tensorrt: "5d5d817f62c7f0e33618432357cd0c0f079bd6149517fc0551c696dca3f69bc4 - TensorRT-8.2.5.1.Linux.x86_64-gnu.cuda-10.2.cudnn8.2.tar.gz"}}
      8.2.3.0 for 11.4 x86_64: {version: "8.2.3.0", cuda: "11", login: true, files: {
        tensorrt: "207c0c4820e5acf471925b7da4c59d48c58c265a27d88287c4263038c389e106 - TensorRT-8.2.3.0.Linux.x86_64-gnu.cuda-11.4.cudnn8.2.tar.gz"}}
      8.2.3.0 for 11.4 windows: {version: "8.2.3.0", cuda: "11", system: windows, login: true, files: {
        tensorrt: "f3aa6ebe5d554b10e5b7bb4db9357b25746a600b95e17f3cf49686cfeeddb0ff - TensorRT-8.2.3.0.Windows10.x86_64.cuda-11.4.cudnn8.2.zip"}}
      8.2.3.0 for 11.4 aarch64: {version: "8.2.3.0", cuda: "11", arch: aarch64, login: true, files: {
        tensorrt: "6f18651b153d2ce97ccc4556b8dd11847bde177336767487e1a22095e3c16c08 - TensorRT-8.2.3.0.Ubuntu-20.04.aarch64-gnu.cuda-11.4.cudnn8.2.tar.gz"}}
      8.2.3.0 for 10.2 x86_64: {version: "8.2.3.0", cuda: "10.2", login: true, files: {
        tensorrt: "394dcfa39c8f4cfbcab069e81c5d4ae8c10d64ac3ec70ddc2468a67c930e222b - TensorRT-8.2.3.0.Linux.x86_64-gnu.cuda-10.2.cudnn8.2.tar.gz"}}
      8.2.3.0 for 10.2 windows: {version: "8.2.3.0", cuda: "10.2", system: windows, login: true, files: {
        tensorrt: "dc0e70414a11fdc459d338d78b222104198cc1c10789ebefc8aac9de15d9cc3f - TensorRT-8.2.3.0.Windows10.x86_64.cuda-10.2.cudnn8.2.zip"}}
      8.2.2.1 for 11.4 x86_64: {version: "8.2.2.1", cuda: "11", login: true, files: {
        tensorrt: "da130296ac6636437ff8465812eb55dbab0621747d82dc4fe9b9376f00d214af - TensorRT-8.2.2.1.Linux.x86_64-gnu.cuda-11.4.cudnn8.2.tar.gz"}}
      8.2.2.1 for 11.4 windows: {version: "8.2.2.1", cuda: "11", system: windows, login: true, files: {
        tensorrt: "9efd246b1f518314f8912c6997fe8064ee9d557ae01665c2c4cb4f1a11ed8865 - TensorRT-8.2.2.1.Windows10.x86_64.cuda-11.4.cudnn8.2.zip"}}
      8.2.2.1 for 11.4 aarch64: {version: "8.2.2.1", cuda: "11", arch: aarch64, login: true, files: {
        tensorrt: "ed3bea21f44da7b43e93803a1e0ce0f4d68678afe5c7c0393b3e41d5c099555c - TensorRT-8.2.2.1.Ubuntu-20.04.aarch64-gnu.cuda-11.4.cudnn8.2.tar.gz"}}
      8.2.2.1 for 10.2 x86_64: {version: "8.2.2.1", cuda: "10.2", login: true, files: {
        tensorrt: "3be2461e5ad89af6ea5aae9d431fc4671b955fce639d028d250c7a24869b3324 - TensorRT-8.2.2.1.Linux.x86_64-gnu.cuda-10.2.cudnn8.2.tar.gz"}}
      8.2.2.1 for 10.2 windows: {version: "8.2.2.1", cuda: "10.2", system: windows, login: true, files: {
        tensorrt: "1a3aaeea1db86937bfb2b299c90ed4aae7cd9f7544ba34947cd9ba0d4200a8cf - TensorRT-8.2.2.1.Windows10.x86_64.cuda-10.2.cudnn8.2.zip"}}
      8.2.1.8 for 11.4 x86_64: {version: "8.2.1.8", cuda: "11", login: true, files: {
        tensorrt: "3e9a9cc4ad0e5ae637317d924dcddf66381f4db04e2571f0f2e6ed5a2a51f247 - TensorRT-8.2.1.8.Linux.x86_64-gnu.cuda-11.4.cudnn8.2.tar.gz"}}
      8.2.1.8 for 11.4 windows: {version: "8.2.1.8", cuda: "11", system: windows, login: true, files: {
        tensorrt: "a900840f3839ae14fbd9dc837eb6335d3cb4f217f1f29604ef72fa88e8994bcd - TensorRT-8.2.1.8.Windows10.x86_64.cuda-11.4.cudnn8.2.zip"}}
      8.2.1.8 for 11.4 aarch64: {version: "8.2.1.8", cuda: "11", arch: aarch64, login: true, files: {
        tensorrt: "7c21312bf552904339d5f9270dc40c39321558e5993d93e4f94a0ed47d9a8a79 - TensorRT-8.2.1.8.Ubuntu-20.04.aarch64-gnu.cuda-11.4.cudnn8.2.tar.gz"}}
      8.2.1.8 for 10.2 x86_64: {version: "8.2.1.8", cuda: "10.2", login: true, files: {
        tensorrt: "96160493b88526f4eb136b29399c3c8bb2ef5e2dd4f8325a44104add10edd35b - TensorRT-8.2.1.8.Linux.x86_64-gnu.cuda-10.2.cudnn8.2.tar.gz"}}
      8.2.1.8 for 10.2 windows: {version: "8.2.1.8", cuda: "10.2", system: windows, login: true, files: {
        tensorrt: "d00f9d6f0d75d572f4b5a0041408650138f4f3aac76902cbfd1580448f75ee47 - TensorRT-8.2.1.8.Windows10.x86_64.cuda-10.2.cudnn8.2.zip"}}
      8.0.3.4 for 11.3 x86_64: {version: "8.0.3.4", cuda: "11", login: true, files: {
        tensorrt: "3177435024ff4aa5a6dba8c1ed06ab11cc0e1bf3bb712dfa63a43422f41313f3 - TensorRT-8.0.3.4.Linux.x86_64-gnu.cuda-11.3.cudnn8.2.tar.gz"}}
      8.0.3.4 for 11.3 windows: {version: "8.0.3.4", cuda: "11", system: windows, login: true, files: {
        tensorrt: "a347d6e7981d0497ba60c5de78716101d73105946e1ff745f0f426f51ea691b0 - TensorRT-8.0.3.4.Windows10.x86_64.cuda-11.3.cudnn8.2.zip"}}
      8.0.3.4 for 10.2 x86_64: {version: "8.0.3.4", cuda: "10.2", login: true, files: {
        tensorrt: "2f17178307b538245fc03b04b0d2c891e36c39cc772ae1794a3fa0d9d63a583d - TensorRT-8.0.3.4.Linux.x86_64-gnu.cuda-10.2.cudnn8.2.tar.gz"}}
      8.0.3.4 for 10.2 windows: {version: "8.0.3.4", cuda: "10.2", system: windows, login: true, files: {
        tensorrt: "315c2bd6a2257f4fef8662d0cc4c73ae41e6641f6a3ef6227eb43b0f89abf68a - TensorRT-8.0.3.4.Windows10.x86_64.cuda-10.2.cudnn8.2.zip"}}
      8.0.1.6 for 11.3 x86_64: {version: "8.0.1.6", cuda: "11", login: true, files: {
        tensorrt: "def6a5ee50bed25a68a9c9e22ec671a8f29ee5414bde47c5767bd279e5596f88 - TensorRT-8.0.1.6.Linux.x86_64-gnu.cuda-11.3.cudnn8.2.tar.gz"}}
      8.0.1.6 for 11.3 windows: {version: "8.0.1.6", cuda: "11", system: windows, login: true, files: {
        tensorrt: "e51b382e931ae9032e431fff218cd2cf2d2b7a7c66c7a6bdf453557612466ae1 - TensorRT-8.0.1.6.Windows10.x86_64.cuda-11.3.cudnn8.2.zip"}}
      8.0.1.6 for 11.3 aarch64: {version: "8.0.1.6", cuda: "11", arch: aarch64, login: true, files: {
        tensorrt: "ea322da72b1b1ca6b8d0715ab14668c54f7d00ad22695d41a85a7055df9f63e1 - TensorRT-8.0.1.6.Ubuntu-20.04.aarch64-gnu.cuda-11.3.cudnn8.2.tar.gz"}}
      8.0.1.6 for 10.2 x86_64: {version: "8.0.1.6", cuda: "10.2", login: true, files: {
        tensorrt: "110bbfd69fe27e298e1ad1bc35300569069ffeb8b691f48bcaf34703e1bafb96 - TensorRT-8.0.1.6.Linux.x86_64-gnu.cuda-10.2.cudnn8.2.tar.gz"}}
      8.0.1.6 for 10.2 windows: {version: "8.0.1.6", cuda: "10.2", system: windows, login: true, files: {
        tensorrt: "003cd632d978205de8b3140da743a9d39647ccb9959a1c219d34201d75a0a49e - TensorRT-8.0.1.6.Windows10.x86_64.cuda-10.2.cudnn8.2.zip"}}
      7.2.3.4 for 11.1 x86_64: {version: "7.2.3.4", cuda: ">=11.1,<=11.2", login: true, files: {
        tensorrt: "d3a1f478e304b48878604fac70ce7920fece71f9cac62f925c9c59c197f5d087 - TensorRT-7.2.3.4.Ubuntu-18.04.x86_64-gnu.cuda-11.1.cudnn8.1.tar.gz"}}
      7.2.2.3 for 11.0 x86_64: {version: "7.2.2.3", cuda: "11.0", login: true, files: {
        tensorrt: "b5c325e38e1d92ce1ce92ca8b54ede9c224bf128c9a53eb0b9022f1ee4313ee0 - TensorRT-7.2.2.3.Ubuntu-18.04.x86_64-gnu.cuda-11.0.cudnn8.0.tar.gz"}}
      7.1.3.4 for 10.2 x86_64: {version: "7.1.3.4", cuda: "10.2", login: true, files: {
        tensorrt: "9205bed204e2ae7aafd2e01cce0f21309e281e18d5bfd7172ef8541771539d41 - TensorRT-7.1.3.4.Ubuntu-18.04.x86_64-gnu.cuda-10.2.cudnn8.0.tar.gz"}}
      7.0.0.11 for 10.2 x86_64: {version: "7.0.0.11", cuda: "10.2", login: true, files: {
        tensorrt: "c7d73b2585b18aae68b740249efa8c8ba5ae852abe9a023720595432a8eb4efd - TensorRT-7.0.0.11.Ubuntu-18.04.x86_64-gnu.cuda-10.2.cudnn7.6.tar.gz"}}
      6.0.1.5 for 10.1 x86_64: {version: "6.0.1.5", cuda: "10.1", login: true, files: {
        tensorrt: "e20b7bd051cdd448c5690a30ba01e83b0a0855edc4012107c0af01fde5b4037a - TensorRT-6.0.1.5.Ubuntu-18.04.x86_64-gnu.cuda-10.1.cudnn7.6.tar.gz"}}
      4.0.1.6 for 9.2 x86_64: {version: "4.0.1.6", cuda: "9.2", login: true, files: {
        tensorrt: "fc5fd2ba86225ed62e60870cc24896107770a59829363fcb49229c82bb1f4fb5 - TensorRT-4.0.1.6.Ubuntu-16.04.4.x86_64-gnu.cuda-9.2.cudnn7.1.tar.gz"}}
