# What the lines of a log mean. Patterns are RE2, ignore case, and see text without quotes; a space
# also matches a line break. docs/doctor.md explains the keys.
format: 1
terms:
  number: '\d+(?:\.\d+)*'
  version: '\d+(?:\.\d+)+'
  suffix: '(?:\.so(?:\.\d+)*|(?:32|64)?(?:_\d+)*\.dll|(?:\.\d+)*\.dylib)'
  cuda_library: '(?:lib)?(?:cudart|cublas(?:lt)?|cufft|curand|cusolver|cusparse(?:lt)?|cudnn(?:_[a-z]+)*|nvrtc(?:-builtins)?|nvjitlink|nccl|nvtoolsext|npp[a-z]*|nvjpeg|cufile|cutensor|nvshmem_host|nvvm)%suffix%'
  cupti: '(?:lib)?cupti%suffix%'
  tensorrt: '(?:lib)?nv(?:infer|onnxparser|parsers)(?:_[a-z]+)*%suffix%'
  driver_library: '(?:libcuda\.so(?:\.1)?|nvcuda\.dll|libnvidia-ml\.so(?:\.1)?|nvml\.dll|libnvidia-ptxjitcompiler\.so\.1)'
  cannot_load: '(?:could not|couldn.?t|cannot|can.?t|unable to|failed to|error) (?:load(?:ing)?|open(?:ing)?|dlopen|find|locate|initialize) (?:the )?(?:dynamic |shared |CUDA |driver )?(?:library|libraries|module|DSO|file)? :? (?:\S*[/\\])?'
  not_found: ' :? (?:cannot open shared object file|=> not found|(?:is |was )?not found|is missing|could not be (?:found|loaded)|No such file)'
  module: 'nvidia(?:[-_](?:current|drm|modeset|uvm|open|tesla|\d+))*'
  error_code: '(?:CUDA (?:runtime |driver )?(?:error|failure)|cuInit(?:\(0\))? (?:failed|returned)|cudaGetDeviceCount(?:\(\))? (?:failed|returned)) :? (?:with |error )*(?:code )?[(=]?'

# Stripped from the start of each line, so that a wrapped message still matches.
prefixes:
  - '[>|#]+ '
  - '(?:[A-Za-z]{3,4}\.? \d{1,2}|\d{4}-\d\d-\d\d)[ T]\d\d:\d\d:\d\d\S* \S+ (?:kernel|[\w.@/-]+\[\d+\]): '
  - '\d{4}-\d\d-\d\d[T ]\d\d:\d\d:[\d.,]+Z?:? (?:std(?:out|err) [FP] )?'
  - '\d{1,4}: '
  - '\[ ?\+?\d+\.\d+\] '
  - '\[\w{3} \w{3} \d+ [\d:]+ \d{4}\] '
  - '(?:kernel|NVRM): '
  - '\[rank\d+\]: '
  - '\(\w+ pid=\d+[^)]{0,40}\) '
  - '#\d+ \d+\.\d+ '
  - '[\w.-]+[-_]\d+ \| '
  - 'E '

signs:
  # Context: these name no cause, and give the facts that other signs and the fixes use.
  onnxruntime:
    match: [onnxruntime]
    facts: {framework: onnxruntime}
  pytorch:
    match: ['pytorch', 'torch[/\\.](?:cuda|lib|nn|_C|__init__|utils)', 'import torch', 'c10/cuda']
    facts: {framework: pytorch}
  jax:
    match: ['jaxlib', 'jax[/\\.]_src', 'org_tensorflow']
    facts: {framework: jax}
  tensorflow:
    match: ['tensorflow[/\\](?:core|python|compiler|stream_executor)', 'import tensorflow', 'TensorFlow (?:binary|library)', 'external/local_(?:xla|tsl)']
    facts: {framework: tensorflow}
  another-program:
    match: ['\b(?:numba|cupy|pycuda|ctranslate2|whisper|julia|paddle|mxnet|caffe|ffmpeg|llama)']
    facts: {another_program: "yes"}
  program-bug:
    match: ['device-side assert', 'Assertion .{1,80} failed', 'illegal memory access']
  windows:
    match: ['\w\.dll\b', '\b[A-Z]:\\(?:Users|Program|Anaconda|Python|tools)', 'DLL load failed']
    facts: {windows: "yes"}
  linux:
    match: ['\blib[\w+-]+\.so\b', '/(?:usr|home|proc)/[a-z]', 'NVRM: ', 'modprobe']
    facts: {linux: "yes"}
  tensorflow-version:
    match:
      - '\b(?:tensorflow(?:[-_]gpu)?|TF) (?:version)? (?:==|:|-)? v?(?P<tensorflow>[012]\.\d+(?:\.\d+)?)\b'
      - 'tensorflow(?:[-_]gpu)?-(?P<tensorflow>%version%)[.-](?:dist|cp)'
  gpu-name:
    match:
      - 'name: (?P<gpu>(?:NVIDIA|GeForce|Tesla|Quadro|TITAN|GRID|A\d+|H\d+)[\w -]{0,40}?) (?:,|major:|computeCapability)'
      - 'Found GPU\d+ (?P<gpu>[\w -]{3,50}?) which is of'
      - '\b(?P<gpu>(?:NVIDIA|GeForce|Tesla|Quadro|TITAN)[\w -]{0,40}?) with CUDA capability'
  gpu-capability:
    match:
      - '(?:compute|cuda) capability :? (?P<capability>\d+\.\d)'
      - 'with CUDA capability (?P<capability>sm_\d+)'
      - 'major: (?P<major>\d+) minor: (?P<minor>\d)'
  gpu-id:
    match: ['PCI ID: (?P<pci_id>10de:[0-9a-f]{4})']
  gpus-supported:
    match:
      - 'supports CUDA capabilities (?P<supported>sm_\d+)'
      - 'minimum (?:required Cuda capability|cuda capability (?:that we support|supported by this library)) is (?P<supported>\d+\.\d)'
      - 'capability supported by this version of PyTorch is \((?P<supported>\d+\.\d)'
  driver-version:
    match:
      - '(?:Driver|KMD) Version: (?P<driver>\d{3}\.%number%)'
      - 'Kernel Module (?:for \w+)? (?P<driver>\d{3}\.%number%)'
      - 'kernel reported version is: (?P<driver>\d{3}\.%number%)'
  driver-answers:
    match: ['kernel version seems to match DSO', 'NVIDIA-SMI \d{3}\.\d+\S* (?:Driver|KMD) Version']
    rules_out: [no-nvidia-gpu, driver-missing, driver-library-mismatch]
  module-loaded:
    match: ['kernel reported version is: \d']
    rules_out: [no-nvidia-gpu, driver-missing]
  cuda-loaded:
    match: ['successfully opened (?:dynamic|CUDA) library (?P<loaded>(?:lib)?cu(?:dart|blas)%suffix%)']
  gpu-in-use:
    match: ['(?:Created|Creating) (?:TensorFlow )?device \(?\S{0,60}gpu:\d', 'Adding visible gpu devices: \d', 'PhysicalDevice\(name=/physical_device:GPU', 'CudaDevice\(id=']

  # Libraries
  cannot-open:
    match:
      - '\b(?P<library>%cuda_library%)%not_found%'
      - '%cannot_load%(?P<library>%cuda_library%)(?:[;:, \n]|\.[ \n])'
      - '\b(?P<library>%cuda_library%), needed by \S+ not found'
      - '\b(?P<library>libcu(?:blas|dnn|dart)(?:lt)?\.so)\.?\*?\S* not found in the system path'
      - 'because (?P<library>%cuda_library%) (?:was not found|is missing)'
      - 'Library not loaded: @rpath/(?P<library>%cuda_library%)'
    causes: [library-missing, library-not-on-path]
  host-memory-short:
    match: ['The paging file is too small']
    replaces: [cannot-open]
  cudnn-part-off-path:
    match: ['Unable to load any of \{(?:libcudnn\S+, ){0,2}?(?P<library>(?:lib)?cudnn_[a-z_]+(?:\.so\.\d+|64_\d+\.dll))[,}]']
    causes: [library-not-on-path, library-missing]
  some-library:
    match:
      - 'Cannot dlopen some GPU libraries'
      - 'Unable to load (?:cuDNN|cuBLAS|cuFFT|cuSPARSE|cuSOLVER)(?: DSO|\. Is it installed)'
      - 'cu(?:DNN|BLAS|FFT|SPARSE|SOLVER) library was not found'
      - 'Cannot load symbol cu(?:dnn|blas)'
      - 'Failed to create CUDAExecutionProvider'
      - 'LoadLibrary failed with error 126.{0,200}onnxruntime_providers_cuda'
      - 'CUDA_PATH is set but CUDA wasn.?t able to be loaded'
      - 'Failed to load library \S*libonnxruntime_providers_cuda'
    causes: [library-missing, library-not-on-path]
    symptom: true
  some-dll:
    match:
      - 'DLL load failed: The specified module could not be found.{0,900}tensorflow'
      - 'DLL load failed while importing _pywrap_tensorflow\w*: The specified module could not be found'
    causes: [library-missing, library-not-on-path, system-runtime-missing, driver-missing]
    symptom: true
  torch-dll:
    match: ['WinError 126\].{0,400}torch\\lib\\[\w.-]+\.dll.? or one of its dependencies']
    causes: [system-runtime-missing, library-missing]
    means: One of PyTorch's DLLs imports a DLL that Windows did not find.
    symptom: true
  cpp-runtime:
    match:
      - '\b(?P<library>(?:msvcp|vcruntime|vcomp|concrt)140(?:_\w+)?\.dll)%not_found%'
      - 'Could not find (?:the DLL\(s\) )?(?P<library>msvcp140(?:_1)?\.dll)'
      - 'Microsoft Visual C\+\+ Redistributable is not installed'
    causes: [system-runtime-missing]
    replaces: [cannot-open]
  cpp-runtime-too-old:
    match: ['WinError 1114\].{0,300}c10\.dll']
    causes: [system-runtime-missing]
    means: PyTorch's DLLs could not start, most often because an older msvcp140.dll was loaded.
  runtime-not-found:
    match: ['Could not find cuda drivers on your machine']
    causes: [library-missing, library-not-on-path, driver-missing, no-nvidia-gpu]
    means: TensorFlow says "drivers", but what it could not load is the CUDA runtime library.
    harmless_with: [gpu-in-use]
    symptom: true
  zlib-for-cudnn:
    match: ['Could not locate (?P<library>zlibwapi\.dll)']
    causes: [library-missing]
  tensorrt-required:
    match: ['(?:(?:Import|OS|Runtime|FileNotFound)Error|loading shared libraries|with error): (?:Could not find: )?(?P<library>%tensorrt%)']
    causes: [library-missing, library-not-on-path]
  cupti-required:
    match: ['(?:(?:Import|OS)Error|loading shared libraries): (?P<library>%cupti%)']
    causes: [library-missing, library-not-on-path]
  cupti-for-profiler:
    match: ['%cannot_load%(?P<library>%cupti%)']
    causes: [library-not-on-path, library-missing]
    severity: warning
    means: Only the profiler needs CUPTI, which NVIDIA's toolkit keeps in extras/CUPTI/lib64.
  false-name:
    match:
      - '(?P<false_link>/\S+): version (?P<library>%cuda_library%|%tensorrt%) not found'
      - 'version (?P<library>%cuda_library%|%tensorrt%) (?:not found|not defined in file)'
    causes: [library-symlinked-wrong-version]
    replaces: [cannot-open]
    unless: [symbol-in-older-copy]
  symbol-in-older-copy:
    match:
      - 'undefined symbol: \w+, version (?P<library>%cuda_library%|%cupti%)'
      - 'symbol \w+,? version (?P<library>%cuda_library%|%cupti%) not defined in file'
      - 'undefined symbol: (?:__nvJitLink|cublas|cusparse|cusolver|cufft|cupti|cuda[A-Z])\w+'
      - 'procedure entry point (?:cublas|cudnn|cusparse|cuda)\w+ could not be located'
    causes: [library-shadowed]
    replaces: [cannot-open]
  cudnn-parts-differ:
    match:
      - 'libcudnn\S+: undefined symbol'
      - 'undefined symbol: (?:_ZN\w?\d+)?cudnn\w+'
      - 'CUDNN_STATUS_(?:SUBLIBRARY_)?VERSION_MISMATCH'
      - 'WinError 127\].{0,200}cudnn\w+\.dll'
    causes: [library-shadowed, cudnn-version-mismatch]
    replaces: [cannot-open]
  cudnn-part-not-loaded:
    match: ['CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED']
    causes: [library-not-on-path, library-shadowed, library-missing]
    symptom: true
  nccl-overwritten:
    match: ['undefined symbol: nccl\w+']
    causes: [library-shadowed]
    means: An older NCCL is loaded in place of the one that this build needs.
    fix:
      - If `pip list` shows two nvidia-nccl packages, they share one path. Uninstall both, then install
        only the one that the framework requires. Otherwise remove the other NCCL from LD_LIBRARY_PATH.
  outdated-copy:
    match: ['Outdated cu(?:BLAS|FFT|SPARSE|SOLVER|PTI|DA) installation found', 'Found cu(?:BLAS|FFT|SPARSE|SOLVER|PTI|DA) version \d+, but JAX was built against']
    causes: [library-shadowed, library-missing]
  cudnn-older:
    match:
      - 'Loaded runtime CuDNN library: (?P<loaded_cudnn>%number%) (?:\(compatibility version \d+\))? but source was compiled with:? (?P<built_cudnn>%number%)'
      - 'compiled against \((?P<built_cudnn>\d+, \d+, \d+)\) but found runtime version \((?P<loaded_cudnn>\d+, \d+, \d+)\)'
      - 'Found cuDNN version (?P<loaded_cudnn>\d+), but JAX was built against version (?P<built_cudnn>\d+)'
      - 'Outdated cuDNN installation found'
      - 'cuDNN version (?:mismatch|incompatibility)'
      - 'cuDNN lib mismatch'
    causes: [cudnn-version-mismatch, library-shadowed]
  cudnn-other:
    match:
      - 'was compiled against (?P<built_cudnn>\d{4,5}) but linked against (?P<loaded_cudnn>\d{4,5})'
      - 'linked-against version (?P<loaded_cudnn>\d{4,5}) != compiled-against version (?P<built_cudnn>\d{4,5})'
    causes: [cudnn-version-mismatch, library-shadowed]
    facts: {exact_cudnn: "yes"}
    replaces: [cudnn-older]

  # The driver
  stub:
    match:
      - 'CUDA driver is a stub library'
      - 'CUDA_ERROR_STUB_LIBRARY|cudaErrorStubLibrary'
      - '%error_code%34\b'
      - '\[34\] Call to cuInit'
      - 'cuInit: UNKNOWN ERROR \(34\)'
      - 'You should always run with libnvidia-ml\.so that is installed'
      - 'stub version of (?:nvml|libcuda)'
    causes: [stub-library]
  old-stub:
    match: ['cuInit: UNKNOWN ERROR \(-1\)']
    causes: [stub-library, container-no-gpu]
  no-driver-library:
    match:
      - '\b%driver_library%%not_found%'
      - '%cannot_load%%driver_library%'
      - 'couldn.?t find libnvidia-ml\.so'
      - 'NVML Shared Library Not Found|NVML_ERROR_LIBRARY_NOT_FOUND|NVMLError_LibraryNotFound'
      - 'cuInit.{0,40}(?:UNKNOWN ERROR \(303\)|CUDA error 303)'
      - 'CUDA driver library cannot be found'
      - 'unable to find libcuda\.so DSO'
      - 'nvidia-smi:? (?:command )?not found|nvidia-smi is not recognized|command not found: nvidia-smi'
    causes: [driver-missing, container-no-gpu, no-nvidia-gpu]
    unless: [container-without-driver]
  driver-library-off-path:
    match: ['libcuda reported version is: Not found.{0,500}kernel reported version is: \d']
    causes: [library-not-on-path, container-no-gpu]
    replaces: [no-driver-library, no-device]
    facts: {package: libcuda}
    means: The driver's module is loaded, but the loader does not find its libcuda.so.1.
    fix: Install the driver's compute library (libnvidia-compute or libcuda1), or add its folder to the library search path.
  driver-part-missing:
    match: ['libnvidia-(?:fatbinaryloader|ptxjitcompiler)\.so\.(?P<library_version>\d{3}\.%number%)%not_found%']
    causes: [driver-library-mismatch]
    replaces: [no-driver-library]
    means: The libcuda that is loaded belongs to driver {library_version}, whose other files are missing or not on the search path.
  container-without-driver:
    match:
      - 'The NVIDIA Driver was not detected'
      - 'exec: nvidia-smi: executable file not found'
    causes: [container-no-gpu, driver-missing]
  found-no-driver:
    match: ['Found no NVIDIA driver on your system']
    causes: [driver-missing, no-nvidia-gpu, container-no-gpu]
  no-device-files:
    match: ['kernel driver does not appear to be running on this host', 'no NVIDIA GPU device is present']
    causes: [driver-missing, no-nvidia-gpu, container-no-gpu]
  driver-not-loaded:
    match:
      - 'NVIDIA-SMI has failed because it couldn.?t communicate'
      - '(?:nvml|NVIDIA) (?:error:? )?driver (?:is )?not loaded'
      - 'NVML: Driver Not Loaded|NVML_ERROR_DRIVER_NOT_LOADED|NVMLError_DriverNotLoaded'
      - 'Failed to (?:load|initialize) the NVIDIA kernel module'
      - 'nvidia-container-cli: initialization error: (?:driver error|load library failed|WSL environment detected but no adapters|cuda error: no cuda-capable)'
      - 'Failed to query NVIDIA devices'
    causes: [driver-missing, driver-module-not-built, secure-boot, nouveau-loaded]
  no-such-device:
    match: ['could not insert %module%: No such device', 'NVIDIA probe routine (?:failed|was not called)']
    causes: [nouveau-loaded, proprietary-module-required, driver-too-old, no-nvidia-gpu]
    symptom: true
  no-card:
    match: ['No NVIDIA (?:GPU|graphics adapter) found', 'You do not appear to have an NVIDIA GPU']
    causes: [no-nvidia-gpu]
  module-not-found:
    match:
      - 'Module %module% not found(?: in directory /lib/modules/(?P<kernel>[\w.+-]+))?'
      - 'could not find module by name=%module%'
      - 'could not insert %module%: (?:Exec format error|Invalid module format|Unknown symbol in module)'
      - 'nvidia: (?:version magic|disagrees about version of symbol)'
      - '\bnvidia(?:-\w+)?[/,] %version%: added'
    causes: [driver-module-not-built, driver-missing]
  no-headers:
    match:
      - 'kernel headers for kernel (?P<kernel>[\w.+-]+) cannot be found'
      - 'Module build for (?:the currently running kernel|kernel (?P<kernel>[\w.+-]+)) was skipped'
      - 'Unable to find the kernel source tree'
    causes: [driver-module-not-built]
    unless: [another-module]
  module-build-failed:
    match:
      - 'Bad return status for module build on kernel: (?P<kernel>[\w.+-]+)'
      - 'dkms autoinstall on \S+ failed for nvidia'
      - 'DKMS module nvidia\S* failed to build'
      - 'The nvidia kernel module was not created|error occurred while performing the step: Building kernel modules'
    causes: [driver-module-not-built]
    unless: [another-module]
    fix:
      - The module did not compile; /var/lib/dkms/nvidia*/*/build/make.log says why. A kernel that is
        newer than the driver needs a newer driver, and a kernel built with another gcc needs that gcc
        installed. The previous kernel, in the boot menu, works until then.
  about-nvidia:
    match: [nvidia]
  another-module:
    unless: [about-nvidia]
    match: ['/dkms/[a-mo-z]', 'could not insert', '(?:virtualbox|zfs|wireguard|v4l2loopback|rtl\d+\w*)[-/: ]']
  signature-rejected:
    match:
      - '%module%(?:\.ko\S*)?:? (?:Key was rejected by service|Required key not available)'
      - 'kernel module failed to load.{0,200}(?:secure boot|signed by a key|trusted by the kernel)'
    causes: [secure-boot]
  locked-down:
    match:
      - 'Loading of (?:unsigned module|module with unavailable key) is rejected'
      - 'Lockdown: \S* ?(?:unsigned module loading|Loading of unsigned modules?) is restricted'
    causes: [secure-boot]
    unless: [another-module]
  insert-not-permitted:
    match: ['could not insert %module%: Operation not permitted']
    causes: [secure-boot]
    means: The kernel rejects the module. If modprobe ran as root, the cause is Secure Boot.
  nouveau:
    match:
      - 'Nouveau kernel driver is currently in use'
      - 'Kernel driver in use: nouveau'
      - 'already bound to (?:nouveau|nova)'
      - 'driver such as:? (?:nouveau|rivatv)'
      - 'nouveau,? (?:rivafb|nvidiafb)'
    causes: [nouveau-loaded]
  vfio:
    match: ['Kernel driver in use: vfio-pci', 'already bound to vfio']
    causes: [vfio-bound]
  needs-open:
    match: ['requires use of the NVIDIA open kernel modules', 'RmInitAdapter failed! \(0x22:0x56:']
    causes: [open-module-required]
  needs-proprietary:
    match: ['is not supported by open nvidia\.ko', 'does not include the required GPU System Processor', 'Open nvidia\.ko is only ready for use on Data Center GPUs']
    causes: [proprietary-module-required]
  legacy-card:
    match: ['is supported through the NVIDIA (?P<legacy_branch>\d+)\.xx Legacy drivers']
    causes: [gpu-too-old]
    means: This driver branch no longer supports the GPU.
    fix: Install branch {legacy_branch}, the last that supports it.
    replaces: [no-card, driver-not-loaded]
  card-after-driver:
    match: ['is not supported by the (?:NVIDIA )?(?P<driver>\d{3}\.%number%) (?:NVIDIA Linux )?(?:graphics )?driver release']
    causes: [driver-too-old]
    means: Driver {driver} does not support this GPU.
    fix: [["{if windows}", "Install a newer driver branch, with `sudo cudaprov apply --replace-driver`."]]
    replaces: [driver-not-loaded]
  no-devices-found:
    match: ['No devices were found', 'RmInitAdapter failed']
    causes: [gpu-lost, open-module-required, proprietary-module-required, container-no-gpu, no-nvidia-gpu]
    means: The driver is loaded, and could not start any GPU.
    fix:
      - - "{if windows}"
        - Run `sudo dmesg | cudaprov doctor --log -`, since the kernel's log says why. If it names no cause,
          power the machine off and on, and check the card's power cables and seating.
    symptom: true
  off-the-bus:
    match: ['GPU has fallen off the bus', 'Unable to determine the device handle for GPU', 'GPU is lost']
    causes: [gpu-lost]
  version-mismatch:
    match:
      - 'the client (?:\S+ \(pid \d+\) )?has the version (?P<library_version>%version%), but this kernel module has the version (?P<module_version>%version%)'
      - 'kernel version (?P<module_version>%version%) does not match DSO version (?P<library_version>%version%)'
      - 'NVIDIA kernel module has version (?P<module_version>%version%), but this NVIDIA driver component has version (?P<library_version>%version%)'
      - 'Driver/library version mismatch'
      - 'API mismatch: the (?:client|NVIDIA kernel)'
      - 'SYSTEM_DRIVER_MISMATCH|cudaErrorSystemDriverMismatch|LIB_RM_VERSION_MISMATCH|LibRmVersionMismatch'
      - 'unsupported display driver / cuda driver combination'
      - '%error_code%803\b'
    causes: [driver-library-mismatch]
  forward-compatibility:
    match: ['forward compatibility was attempted on non supported HW', 'COMPAT_NOT_SUPPORTED_ON_DEVICE|cudaErrorCompatNotSupportedOnDevice', '%error_code%804\b']
    causes: [driver-library-mismatch, driver-too-old]
    means: The libcuda that is loaded is newer than the kernel module.
    fix:
      - - "{stray_library} does not belong to the loaded driver. Remove its folder from LD_LIBRARY_PATH
          and from
          /etc/ld.so.conf.d."
        - If it is from cuda-compat (/usr/local/cuda/compat in a container), it supports only data-centre
          GPUs. Remove its folder from the library search path, upgrade the host's driver, or use an image for an older CUDA.
      - - "{if stray_library}"
        - If `nvidia-smi` fails on the host too, the driver was upgraded; only then is a reboot needed.
  driver-older:
    match:
      - 'driver on your system is too old(?: \(found version (?P<driver_api>\d+)\))?'
      - 'NVIDIA driver.{0,40} is too old'
      - 'container was built for NVIDIA Driver Release \S+ or later'
      - 'API call is not supported in the installed CUDA driver|cudaErrorCallRequiresNewerDriver'
      - 'undefined symbol: cu[A-Z](?-i:[a-z]+[A-Z])\w*_v\d'
    causes: [driver-too-old]
  image-needs-newer-driver:
    match: ['unsatisfied condition: cuda>=(?P<cuda>%version%)']
    causes: [driver-too-old]
    means: The image requires a driver for CUDA {cuda}, and the host's is older.
    fix:
      - - Upgrade the host's driver to {toolkit_driver} or later, or use an image for an older CUDA.
        - Upgrade the host's driver, or use an image for an older CUDA.
  driver-insufficient:
    match: ['CUDA driver version is insufficient', 'cudaErrorInsufficientDriver|INSUFFICIENT_DRIVER', '%error_code%35\b']
    causes: [driver-too-old, driver-missing, container-no-gpu]
  fabric:
    match:
      - 'system not yet initialized'
      - 'CUDA_ERROR_SYSTEM_NOT_READY|cudaErrorSystemNotReady'
      - '%error_code%802\b'
      - 'fabric manager NVIDIA GPU driver interface version \S+ don.?t match with driver version (?P<driver>%version%)'
      - 'Failed to start .{0,40}fabric ?manager|nvidia-fabricmanager\.service:? Failed'
    causes: [fabric-manager]
  unknown-at-start:
    match:
      - 'CUDA unknown error - this may be due to'
      - 'cuInit.{0,50}CUDA_ERROR_UNKNOWN'
      - 'cuInit\S* failed: unknown error'
      - 'cudaGetDeviceCount.{0,40}(?:unknown error|cudaErrorUnknown)'
      - 'cuda runtime error \((?:30|999)\) : unknown error'
      - '%error_code%999\b'
      - 'initialization error: cuda error: unknown error'
      - 'cudaSuccess \((?:30|999) vs\. 0\)'
      - '\[999\] Call to cuInit'
    causes: [uvm-after-suspend, driver-missing]
  no-device:
    match:
      - 'No CUDA GPUs are available'
      - 'CUDA_ERROR_NO_DEVICE|cudaErrorNoDevice\b'
      - 'no CUDA-capable device is (?:detected|available)'
      - 'No visible GPU devices'
      - 'cuInit: UNKNOWN ERROR \(100\)'
      - '%error_code%100\b'
    causes: [visible-devices, container-no-gpu, driver-missing, no-nvidia-gpu, driver-library-mismatch]
  devices-hidden:
    match: ['CUDA_VISIBLE_DEVICES is set to (?:an empty string|-1)']
    causes: [visible-devices]
  bad-ordinal:
    match:
      - 'invalid device ordinal|cudaErrorInvalidDevice\b|CUDA_ERROR_INVALID_DEVICE\b'
      - '%error_code%101\b'
      - 'AssertionError: Invalid device id'
      - 'deserialize object on CUDA device \d+ but torch\.cuda\.device_count\(\) is [1-9]'
      - 'visible_device_list listed an invalid (?:GPU|Device) id'
      - 'device >= 0 && device < num_gpus'
      - 'nvidia-container-cli: device error: \S+ unknown device'
    causes: [visible-devices]
    means: The program asks for a GPU by an index that does not exist.
    fix:
      - - Ask for a GPU that exists ({valid_devices}). Indexes count from 0 among those that
          CUDA_VISIBLE_DEVICES lists.
        - Ask for a GPU that exists. Indexes count from 0 among those that CUDA_VISIBLE_DEVICES lists.
  no-gpu-in-framework:
    match:
      - 'but torch\.cuda\.is_available\(\) is False'
      - 'Torch is not able to use GPU'
      - 'No GPU/TPU found, falling back to CPU'
      - 'Num GPUs Available: 0'
      - 'explicitly assigned to /device:GPU:\d but available devices are'
    causes: [cpu-only-build, driver-missing, library-missing, visible-devices, no-nvidia-gpu]
    means: The framework sees no GPU, and the log does not say why.
    fix: Run it again as `cudaprov doctor -- COMMAND`, which examines the machine and the Python too.
    symptom: true

  # Containers
  no-container-toolkit:
    match:
      - 'could not select device driver (?:nvidia )?with capabilities'
      - '(?:unknown|invalid) (?:or invalid )?runtime (?:name|specified):? nvidia'
      - 'nvidia-container-(?:runtime|toolkit|cli)(?:-hook)?:? (?:executable file not found|no such file)'
      - 'unresolvable CDI devices nvidia'
      - 'failed to discover GPU vendor from CDI'
      - 'no runtime for nvidia is configured'
    causes: [container-no-gpu]
    means: The container engine does not know how to give a container the GPU.
    fix:
      - - "{if windows}"
        - Install the NVIDIA Container Toolkit on the host, then run
          `sudo nvidia-ctk runtime configure --runtime=docker` and `sudo systemctl restart docker`.
      - - "{if windows}"
        - For Podman and CDI, run `sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml`.
  not-permitted:
    match: ['initialize NVML: Insufficient Permissions', 'could not open the device file /dev/nvidia\w+ \(Permission denied']
    causes: [device-permissions]
  nvml-unknown-error:
    match: ['initialize NVML: Unknown Error', 'NVMLError_Unknown']
    causes: [container-lost-gpu, container-no-gpu]

  # GPU code. Where both causes are listed, the GPU's capability decides when it is known.
  capability-unsupported:
    match:
      - 'with CUDA capability (?P<capability>sm_\d+) is not compatible'
      - 'capability supported by this version of PyTorch is'
      - 'no kernel image is available'
      - 'CUDA_ERROR_NO_BINARY_FOR_GPU|cudaErrorNoKernelImageForDevice|cudaErrorInvalidDeviceFunction'
      - 'invalid device function'
      - 'CU(?:DNN|BLAS)_STATUS_(?:NOT_SUPPORTED_)?ARCH_MISMATCH'
      - '(?:Unsupported gpu|Unknown CUDA) arch(?:itecture)? \(?(?:compute_|sm_)?(?P<capability>\d+(?:\.\d)?)'
      - 'invalid value for --gpu-architecture'
      - 'Value (?:sm|compute)_(?P<capability>\d+)a? is not defined for option gpu-architecture'
    causes: [gpu-too-new, gpu-too-old]
  capability-too-low:
    match:
      - 'compute capability (?P<capability>\d+\.\d)\. The minimum required Cuda capability is'
      - 'minimum required Cuda capability is'
      - 'no longer supports this GPU because it is too old'
      - 'is too old to be supported by the triton GPU compiler'
    causes: [gpu-too-old]
    replaces: [capability-unsupported]
  capability-too-high:
    match: ['requires CUDA_VERSION >= \d+ (?:for optimal performance|to work properly)', 'sm_\d+a? is not a recognized processor']
    causes: [gpu-too-new]
  compiles-ptx:
    match: ['not built with CUDA kernel binaries compatible with compute capability']
    causes: [gpu-too-new]
    severity: warning
    means: TensorFlow has no machine code for this GPU, so the driver compiles its PTX, which is slow and may fail.
    fix: CUDA_CACHE_MAXSIZE=4294967296 keeps the result between runs. A build with code for this GPU avoids it.
  invalid-ptx:
    match: ['CUDA_ERROR_INVALID_PTX|cudaErrorInvalidPtx|a PTX JIT compilation failed']
    causes: [gpu-too-new, ptx-too-new, gpu-too-old]
    symptom: true
  ptx-version:
    match:
      - 'UnsupportedPtxVersion|UNSUPPORTED_PTX_VERSION'
      - 'PTX was compiled with an unsupported toolchain'
      - '%error_code%222\b'
      - 'ptxas application ptx input, line \d+; fatal : Unsupported \.version'
    causes: [ptx-too-new]
    replaces: [ptxas-behind-ptx]

  # XLA and nvcc
  libdevice:
    match:
      - 'libdevice not found at'
      - 'libdevice is required by this HLO module but was not found'
      - 'libdevice\S*\.bc (?:not found|: No such file|: error: Could not open)'
      - 'Missing libdevice file'
    causes: [libdevice-missing]
  libdevice-warning:
    match: ['Can.?t find libdevice directory']
    causes: [libdevice-missing]
    severity: warning
  ptxas-not-run:
    match:
      - 'Failed to launch ptxas'
      - 'Couldn.?t find a suitable version of (?:ptxas|nvlink)'
      - 'No PTX compilation provider is available'
      - 'Cannot find ptxas|ptxas:? (?:command )?not found|No such file or directory: ptxas'
      - 'Can.?t find ptxas binary'
      - 'Couldn.?t invoke (?:ptxas|nvlink)(?:\.exe)? --version'
      - 'Couldn.?t get ptxas(?:/nvlink)? version'
    causes: [ptxas-missing]
    warning_with: [driver-compiles]
  driver-compiles:
    match: ['Relying on driver to perform ptx compilation|Falling back to the (?:CUDA|GPU) driver for PTX compilation']
  ptxas-outdated:
    match:
      - 'You are using ptxas \S+ but (?:TF|XLA) requires'
      - 'ptxas too old'
      - 'ptxas does not support CC (?P<capability>\d+\.\d)'
    causes: [ptxas-too-old]
  ptxas-lacks-target:
    match: ['Value (?P<capability>sm_\d+)a? is not defined for option gpu-name']
    causes: [ptxas-too-old, gpu-too-old]
    replaces: [ptxas-not-run]
  ptxas-behind-ptx:
    match: ['Unsupported \.version \S+ current version is']
    causes: [ptxas-too-old, ptx-too-new]
  ptxas-miscompiles:
    match: ['You are using ptxas \S+ which (?:is older than|corresponds to a CUDA version)']
    causes: [ptxas-too-old]
    severity: warning
  gcc-too-new:
    match:
      - 'gcc versions later than (?P<newest_gcc>%number%) are not supported'
      - 'unsupported (?:GNU|clang|Microsoft Visual Studio) version'
      - 'is greater than the maximum required version by CUDA'
      - 'The version \S+ of the host compiler \S+ is not supported'
    causes: [host-compiler-unsupported]
  extension-toolkit:
    match:
      - 'detected CUDA version \((?P<nvcc>%version%)\) mismatches the version that was used to compile PyTorch \((?P<cuda>%version%)\)'
      - 'Installed CUDA version (?P<nvcc>%version%) does not match the version torch was compiled with (?P<cuda>%version%)'
      - 'detected CUDA version \S+ mismatches'
      - 'compiled with a version of Cuda that does not match'
      - 'were compiled with different CUDA (?:major )?versions'
      - 'CUDA compiler and CUDA toolkit headers are incompatible'
    causes: [toolkit-version-mismatch]
  extension-no-toolkit:
    match: ['CUDA_HOME environment variable is not set', 'CUDA_HOME does not exist, unable to compile']
    causes: [toolkit-version-mismatch]
    facts: {framework: pytorch}
    means: An extension needs nvcc, and PyTorch finds no toolkit. PyTorch's wheels do not include nvcc.
    fix: Install the toolkit of torch.version.cuda, and point CUDA_HOME at it.

  # Python
  torchvision-mismatch:
    match: ['operator torchvision::\w+ does not exist', 'Couldn.?t load custom C\+\+ ops']
    causes: [python-dependency]
    facts: {framework: pytorch}
    means: torchvision was built for another release or build of PyTorch.
    fix: Install torch and torchvision together, in one command and from one index.
  extension-mismatch:
    match: ['\.so: undefined symbol: _ZNK?(?:3c10|2at|5torch|6caffe2)']
    causes: [python-dependency]
    facts: {framework: pytorch}
    means: A compiled extension was built for another release or build of PyTorch.
    fix: Build it again, with `pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall NAME`.
  torch-new-mkl:
    match: ['undefined symbol: iJIT_NotifyEvent']
    causes: [python-dependency]
    facts: {framework: pytorch}
    means: This PyTorch from conda needs a symbol that MKL 2024.1 dropped.
    fix: Run `conda install 'mkl<2024.1'` in this environment.
  torch-for-cpu:
    match: ['Torch not compiled with CUDA enabled', 'PyTorch (?:was compiled|built) without CUDA', 'torch\._C has no attribute _cuda_', 'PyTorch is not linked with support for cuda']
    causes: [cpu-only-build]
    facts: {framework: pytorch}
  jax-for-cpu:
    match: ['CUDA-enabled jaxlib is not installed', 'backend (?:cuda|gpu): module jaxlib\.xla_extension has no attribute', 'Backend cuda is not in the list of known backends']
    causes: [cpu-only-build]
    facts: {framework: jax}
  onnxruntime-for-cpu:
    match: ['CUDAExecutionProvider is not in available provider names', 'CUDA execution provider is not enabled in this build']
    causes: [cpu-only-build]
    facts: {framework: onnxruntime}
  tensorflow-for-cpu:
    match: ['is_built_with_cuda\(\) (?:[:=]|>>>)? False', 'TensorFlow was not (?:built|compiled) with (?:CUDA|GPU) support', 'Registered devices: \[CPU(?:, XLA_CPU)?\]']
    causes: [cpu-only-build, library-missing]
    facts: {framework: tensorflow}
    symptom: true
  other-for-cpu:
    match: ['Not compiled with (?:GPU|CUDA) support', 'was compiled without (?:GPU|CUDA) support']
    causes: [cpu-only-build]
    symptom: true
  numpy-2:
    match:
      - 'compiled using NumPy 1\.x cannot be run in NumPy (?P<package_version>%version%)?'
      - '_ARRAY_API not found'
      - 'was removed in the NumPy 2\.0 release'
      - 'numpy\.dtype size changed, may indicate binary incompatibility\. Expected 96 from C header, got 88'
      - 'numpy\.core\.(?:multiarray|_multiarray_umath|umath) failed to import'
      - 'Unable to convert function return value to a Python type! The signature was \(\) -> handle'
    causes: [python-dependency]
    facts: {package: numpy, bound: "numpy<2"}
    unless: [numpy-too-old]
  numpy-too-old:
    match: ['module compiled against API version 0x\w+ but this version of numpy is', 'module numpy has no attribute dtypes', 'No module named numpy\._core']
    causes: [python-dependency]
    facts: {package: numpy}
    fix:
      - - Run `python -m pip install '{bound}'` in this environment.
        - This NumPy is older than the one that a package was built with. Upgrade it, within the framework's range.
  numpy-aliases:
    match: ['module numpy has no attribute (?:object|bool|int|float|str|typeDict)\b']
    causes: [python-dependency]
    facts: {package: numpy, bound: "numpy<1.24"}
  numpy-symbolic:
    match: ['Cannot convert a symbolic Tensor \S+ to a numpy array']
    causes: [python-dependency]
    facts: {package: numpy, bound: "numpy<1.20"}
    severity: warning
  protobuf-4:
    match: ['Descriptors cannot (?:not )?be created directly', 'Downgrade the protobuf package to 3\.20']
    causes: [python-dependency]
    facts: {package: protobuf, bound: "protobuf<3.21"}
  protobuf-too-old:
    match:
      - 'cannot import name (?:builder|runtime_version) from google\.protobuf'
      - 'Detected (?:mismatched|incompatible) Protobuf Gencode/Runtime'
      - 'got an unexpected keyword argument serialized_options'
      - 'No module named google\.protobuf'
    causes: [python-dependency]
    facts: {package: protobuf}
    fix:
      - - Run `python -m pip install '{bound}'` in this environment.
        - This protobuf is older than the one that the framework was generated with. Upgrade it;
          `python -m pip check` shows the range.
  protobuf-6:
    match: ['MessageFactory object has no attribute GetPrototype']
    causes: [python-dependency]
    facts: {package: protobuf, bound: "protobuf<6"}
  h5py-3:
    match: ['(?:hdf5_format|saving)\.py.{0,400}str object has no attribute decode']
    causes: [python-dependency]
    facts: {package: h5py, bound: "h5py<3"}
  gast:
    match: ['module gast has no attribute (?:Num|Str)|Bad argument number for Name: 3, expecting 4']
    causes: [python-dependency]
    facts: {package: gast, bound: "gast==0.2.2"}
    severity: warning
  ml-dtypes:
    match: ['module ml_dtypes has no attribute', 'JAX requires ml_dtypes version']
    causes: [python-dependency]
    facts: {package: ml-dtypes}
  pip-conflict:
    match: ['tensorflow(?:-gpu)? (?P<tensorflow>%version%) (?:requires|has requirement) (?P<bound>(?P<package>[a-z][\w-]*)[<>=!~][\w.,<>=!~]*\w), but you(?:.?ll)? have']
    causes: [python-dependency]
    severity: warning
  jax-parts:
    match: ['jaxlib (?:is )?version \S+ (?:is newer than and incompatible with jax|but this version of jax requires)', 'not compatible with the installed jaxlib version']
    causes: [python-dependency]
    facts: {package: jaxlib}
  tensorflow-source-tree:
    match:
      - 'cannot import name _?pywrap_tensorflow'
      - 'No module named (?:tensorflow\.python\.)?_?pywrap_tensorflow\w*'
      - 'Could not import tensorflow\. Do not import tensorflow from its source'
      - 'cannot import name build_info'
    causes: [source-tree-shadows-package, package-not-built]
    fix:
      - Change to a folder outside the source tree, and start Python again. If it fails there too, the
        pip package was never built; build it, and install the wheel.
    symptom: true
  native-module-found:
    match: ['DLL load failed', 'version GLIBC\w*_\S+ not found', 'Symbol not found']
    replaces: [tensorflow-source-tree]
  torch-source-tree:
    match: ['loaded the torch/_C folder of the PyTorch repository', 'No module named torch\._C\b', 'you should not try to import (?:torch|jax|onnxruntime) from its source directory']
    causes: [source-tree-shadows-package]
    symptom: true
  no-avx:
    match: ['compiled to use \S+ instructions, but these aren.?t available', 'built using AVX instructions, which your CPU']
    causes: [cpu-unsupported]

  # Memory, and the messages that several faults share
  memory-full:
    match:
      - 'CUDA (?:error:? |runtime error \(2\) : |failure \d*:? )?out of memory'
      - 'cudaErrorMemoryAllocation|OutOfMemoryError: (?:CUDA|Out of memory allocating|Allocation on device)'
      - 'RESOURCE.?EXHAUSTED:? (?:Out of memory|Failed to allocate)'
      - 'CU(?:BLAS|DNN|SPARSE|SOLVER|FFT)_(?:STATUS_)?(?:INTERNAL_ERROR_DEVICE_)?ALLOC(?:ATION)?_FAILED'
      - 'Dst tensor is not initialized'
      - 'Failed to allocate memory for requested buffer of size'
      - '(?:cudaMalloc failed|initialization on GPU:\d+ failed\. Status): out of memory'
      - 'cuDevicePrimaryCtxRetain: CUDA_ERROR_OUT_OF_MEMORY'
    causes: [out-of-memory]
  tensor-too-large:
    match: ['OOM when allocating tensor']
    causes: [out-of-memory]
    unless: [host-allocator]
  host-allocator:
    match: ['device:CPU:0 by allocator (?:mkl)?cpu']
  memory-short:
    match: ['CUDA_ERROR_OUT_OF_MEMORY']
    causes: [out-of-memory]
    warning_with: [memory-retry]
  memory-retry:
    match: ['failed to allocate [\d.]+[KMG]i?B? \(\d+ bytes\) from device']
  device-taken:
    match: ['CUDA-capable devices?(?:\(s\))? (?:is/)?are busy or unavailable', 'cudaErrorDevicesUnavailable|CUDA_ERROR_DEVICE_UNAVAILABLE']
    causes: [out-of-memory, uvm-after-suspend]
    means: Another process is using the GPU, or all of its memory.
  cudnn-cannot-start:
    match:
      - 'Unable to find a valid cuDNN algorithm'
      - 'Failed to get convolution algorithm'
      - 'Could not create cudnn handle'
      - 'CUDNN_STATUS_(?:NOT_INITIALIZED|INTERNAL_ERROR)'
      - 'DNN library (?:initialization failed|is not found)'
      - '(?:GET|FIND) was unable to find an engine'
      - 'No algorithm worked'
    causes: [out-of-memory, cudnn-version-mismatch, gpu-too-new, library-missing]
    means: cuDNN could not start or could not allocate its workspace, most often because the GPU's memory is full.
    symptom: true
    unless: [program-bug]
  cublas-cannot-start:
    match:
      - 'GetBlasGemmAlgorithms'
      - 'CUBLAS_STATUS_NOT_INITIALIZED'
      - 'BLAS operation using StreamExecutor without BLAS support|No BLAS support for stream'
      - 'Blas \w?GEMM\w* launch failed'
      - 'gpusolverDnCreate\(&handle\) failed'
    causes: [out-of-memory, library-missing, library-not-on-path]
    means: cuBLAS could not start, most often because the GPU's memory is full.
    symptom: true
    unless: [execution-failed, program-bug]
  execution-failed:
    match: ['CU(?:DNN|BLAS)_STATUS_EXECUTION_FAILED', 'cublas runtime error : the GPU program failed to execute', 'cuda runtime error \(11\) : invalid argument at \S*THCGeneral']
    causes: [gpu-too-new, known-bad-combination, out-of-memory]
    means: A cuBLAS or cuDNN kernel did not run. This can happen when their CUDA is older than the GPU.
    symptom: true
    unless: [program-bug]

  # Noise
  registered-twice:
    match: ['Unable to register cu(?:FFT|DNN|BLAS) factory', 'computation placer already registered']
    causes: [harmless]
    means: The wheel links some of its code twice, and logs that. The GPU still works.
  numa:
    match: ['NUMA node read from SysFS had negative value', 'could not open file to read NUMA node', 'Could not identify NUMA node', 'may (?:not )?have been built without? NUMA support']
    causes: [harmless]
    means: The firmware reports no NUMA node for the GPU, so TensorFlow uses node 0.
  optional-tensorrt:
    match: ['Could not load dynamic library %tensorrt%', 'TF-TRT Warning', 'Cannot dlopen some TensorRT libraries']
    causes: [harmless]
    means: TensorRT is not installed. Only converting models with TF-TRT needs it.
    fix: No action is needed, unless you convert models; then add `tensorrt:` to env.yaml.
  peer-access:
    match: ['Peer access not supported between device', 'cannot enable peer access from device']
    causes: [harmless]
    means: Copies between these GPUs go through the host's memory.
  cpu-features:
    match:
      - 'CPU supports instructions that this TensorFlow binary was not compiled to use'
      - 'TensorFlow binary is optimized (?:with|to use)'
      - 'TensorFlow library wasn.?t compiled to use'
      - 'oneDNN custom operations are on'
    causes: [harmless]
    means: This is about the processor's instructions, and does not affect the GPU.
  tainted-kernel:
    match: ['nvidia: (?:loading out-of-tree module|module license NVIDIA) taints kernel', 'nvidia: module verification failed.{0,60}tainting kernel']
    causes: [harmless]
    means: The kernel notes that the module is out-of-tree, and still loads it.
  workspace-short:
    match: ['The caller indicates that this is not a failure']
    causes: [harmless]
    means: A faster algorithm needed more memory than was free, so another is used.
  driver-behind-ptxas:
    match: ['NVIDIA driver.?s CUDA version is \S+ which is older than the (?:ptxas CUDA|PTX compiler) version']
    causes: [harmless]
    means: XLA compiles its kernels on one thread, since ptxas is newer than the driver. They run at the same speed.
  no-tpu:
    match: ['Unable to initialize backend (?:tpu|rocm|tpu_driver)']
    causes: [harmless]
    means: JAX looked for another kind of accelerator too.
  ptx-feature:
    match: ['\+ptx\d+ is not a recognized feature for this target']
    causes: [harmless]
    means: XLA's compiler does not know the newest PTX version, and uses an older one.
  profiler-rights:
    match: ['CUPTI_ERROR_INSUFFICIENT_PRIVILEGES']
    causes: [harmless]
    means: Only the profiler needs these permissions. Training is not affected.
  timer-delay:
    match: ['Skipping the delay kernel|Delay kernel timed out']
    causes: [harmless]
    means: XLA timed its candidate kernels with reduced accuracy.

# A package outside the framework's bounds is normally a warning. These versions are faults, because
# a framework that needs an older version cannot be imported with them.
import_breakers: {numpy: "2", protobuf: "4"}
