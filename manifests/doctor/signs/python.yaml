# Python packages, and builds that do not suit each other or the machine.
format: 1
signs:
  torchvision-mismatch:
    match: ['operator torch(?:vision|audio)::\w+ does not exist', 'Couldn.?t load custom C\+\+ ops', 'partially initialized module torchvision has no attribute extension']
    causes: [extension-abi-mismatch]
    facts: {framework: pytorch, package: torchvision}
    means: torchvision was built for another release or build of PyTorch.
    fix: Install torch and torchvision together, in one command and from one index.
    replaces: [image-extension]
  image-extension:
    match: ['Failed to load image Python extension']
    causes: [extension-abi-mismatch]
    facts: {framework: pytorch, package: torchvision}
    severity: warning
    replaces: [extension-mismatch, torch-library-missing]
    means: torchvision was built for another PyTorch, or lacks libjpeg or libpng. Only torchvision.io needs this part.
    fix: Install torch and torchvision together, in one command and from one index.
  extension-mismatch:
    match:
      - 'undefined symbol: _Z(?:NK?|T[IVS]N)(?:3c10|2at|5torch|6caffe2)'
      - 'DLL load failed while importing (?:_ext|_C\w*|\w+_cuda|\w+_ext): The specified procedure could not be found'
      - 'xFormers can.?t load C\+\+/CUDA extensions|\bTHC/THC\w*\.h: No such file'
      - 'identifier (?:AT_CHECK|THCState\w*|THCudaCheck) is undefined|AT_CHECK was not declared'
    causes: [extension-abi-mismatch]
    facts: {framework: pytorch}
  tensorflow-extension-mismatch:
    match: ['\.so: undefined symbol: _Z(?:NK?|T[IVS]N)(?:10tensorflow|3tsl)']
    causes: [extension-abi-mismatch]
    facts: {framework: tensorflow}
    fix: Install the release of the extension that was made for this TensorFlow, or build it again against it.
  cuda-part-left-out:
    match: ['undefined symbol: \w+_(?:cuda|gpu)']
    causes: [cpu-only-build, package-not-built, extension-abi-mismatch]
    facts: {part_for_cpu: "yes"}
    unless: [extension-mismatch]
    symptom: true
  torch-library-missing:
    match: ['\blib(?:torch_cuda(?:_cu|_cpp)?|c10_cuda|torch_cpu)\.so%not_found%']
    causes: [extension-abi-mismatch, cpu-only-build]
    facts: {framework: pytorch}
  extension-not-loaded:
    match:
      - 'Could not load this library: \S+\.(?:so|pyd)|xFormers wasn.?t buil[dt] with CUDA support|operator wasn.?t built'
      - 'No such operator (?:xformers|torchvision|torchaudio)::|\w miss in module _ext|_OpNamespace _C\w* object has no attribute'
    causes: [extension-abi-mismatch, cpu-only-build, package-not-built, library-missing]
    symptom: true
  torch-is-for-cpu:
    match:
      - '\(you have %version%\+cpu\)'
      - '\b(?:py)?torch(?:\.__version__| version)? (?:==|:|-|=)? %version%\+cpu'
      - 'CUDA used to build PyTorch: None|torch\.version\.cuda\)? (?:[:=]|->)? None'
    causes: [cpu-only-build]
    facts: {framework: pytorch}
    replaces: [extension-mismatch]
    symptom: true
  torch-new-mkl:
    match: ['undefined symbol: iJIT_NotifyEvent']
    causes: [python-dependency]
    facts: {framework: pytorch}
    means: This PyTorch from conda needs a symbol that MKL 2024.1 dropped.
    fix: Run `conda install 'mkl<2024.1'` in this environment.
  torch-for-cpu:
    match:
      - 'Torch not compiled with CUDA enabled'
      - 'PyTorch (?:was compiled|built) without CUDA'
      - 'torch\._C has no attribute _cuda_'
      - 'PyTorch is not linked with support for cuda'
      - 'Cannot initialize CUDA without ATen_cuda'
    causes: [cpu-only-build]
    facts: {framework: pytorch}
  operator-for-cpu:
    match: ['Could not run (?P<package>torchvision|torchaudio)::\w+ with arguments from the CUDA backend']
    causes: [cpu-only-build]
    facts: {framework: pytorch}
  extension-for-cpu:
    match: ['implementation for device cuda:\d+ not found', 'Compiling mmcv\._ext only with CPU']
    causes: [cpu-only-build]
    facts: {package: mmcv}
    means: mmcv was built without its CUDA operators, as happens when no GPU or nvcc is there during the build.
    fix: Uninstall mmcv or mmcv-full, and install its prebuilt wheel for this PyTorch and CUDA with `mim install`.
      Or build it again with FORCE_CUDA=1. PyTorch itself is fine.
  jax-for-cpu:
    match: ['CUDA-enabled jaxlib is not installed', 'backend (?:cuda|gpu): module jaxlib\.xla_extension has no attribute', 'Backend cuda is not in the list of known backends']
    causes: [cpu-only-build]
    facts: {framework: jax}
    unless: [jax-plugin-failed]
  # JAX says that it has no CUDA build also when that is installed, and could not start.
  jax-plugin-failed:
    match: ['Jax plugin configuration error|CUDA backend failed to initialize|not compatible with the installed jaxlib|jax_plugins[./]xla_cuda']
  onnxruntime-for-cpu:
    match:
      - '(?:CUDA|Tensorrt)ExecutionProvider is not in available provider names|CUDA execution provider is not enabled in this build'
      - 'multiple onnxruntime packages are installed'
      - '\[AzureExecutionProvider, CPUExecutionProvider\]'
      - 'available providers:? \[?(?:AzureExecutionProvider, )?CPUExecutionProvider\]?(?:\n|\])'
    causes: [cpu-only-build]
    facts: {framework: onnxruntime}
  tensorflow-for-cpu:
    match:
      - 'is_built_with_cuda\(\) (?:[:=]|>>>)? False'
      - 'TensorFlow was not (?:built|compiled) with (?:CUDA|GPU) support'
      - 'Registered devices: \[CPU(?:, XLA_CPU)?\]'
      - 'GPU support is not available on native Windows'
    causes: [cpu-only-build, library-missing]
    facts: {framework: tensorflow}
    symptom: true
  other-for-cpu:
    match:
      - '\b(?:not (?:been )?(?:compiled|built|linked) with|(?:compiled|built) without) (?:GPU|CUDA)\b'
      - 'installed CPU version|\bin CPU.only version|running as CPU-only|vLLM is built with CPU|Automatically detected platform cpu'
      - 'libbitsandbytes_cpu\.so(?:\.\.\.|: undefined symbol)|no usable GPU found|RuntimeError: Unknown runtime environment'
      - 'cuDNN library which is not integrated in this build|cuda video backend is not available|No CUDA support'
      - 'Could not run \w+::[\w.]+ with arguments from the CUDA backend'
      - '\b(?:using|installed) \w+ cpu version'
      - 'invalid choice: (?:cuda|gpu) \(choose from'
      - 'Dynamic LLM libraries (?:runners=)?\[cpu(?:_\w+)?(?: cpu\w*)*\]'
    causes: [cpu-only-build, driver-missing, library-missing]
    facts: {part_for_cpu: "yes"}
    unless: [torch-for-cpu, torch-is-for-cpu, tensorflow-for-cpu, operator-for-cpu]
    symptom: true
  layers-on-cpu:
    match: ['offloaded 0/\d+ layers to GPU']
    causes: [user-code, out-of-memory, cpu-only-build]
    means: No layer of the model was put on the GPU.
    fix: Ask for them, with `-ngl 99` or n_gpu_layers=-1.
    symptom: true
  no-such-build:
    match:
      - '\.whl is not a supported wheel on this platform'
      - '(?:No matching distribution found for|Could not find a version that satisfies the requirement) %gpu_package%'
      - '%gpu_package%\S* [^\n]{0,120}(?:doesn.?t have a source distribution or wheel for the current platform|no wheels with a matching (?:Python|platform))'
      - '(?:Dynamo|torch\.compile) is not supported on Python|(?:Python %version%\+?|Windows) not yet supported for'
      - 'requires a 64-bit Python|only supports Linux platform|CUDA is not supported on macOS|macOS is no longer supported'
      - 'Unsupported (?:JetPack|L4T) version|OS and Architecture are not supported by NVIDIA|Unknown distribution\. Skipping CUDA'
      - 'Maybe you do not have a linux system|No such file or directory: /sbin/ldconfig|Unsupported Windows version \([78]'
    causes: [platform-unsupported]
  other-c-library:
    match: ['version GLIBC_%version% not found|version GLIBC_PRIVATE']
    causes: [platform-unsupported]
    only_with: [about-gpus]
    means: The package was built for another C library than this system has.
    fix: Take a release of the package that was built for this distribution, or run it in a container of a newer one.
  amd-error:
    match: ['\bHIP (?:error|out of memory)|\bhipError[A-Z]']
    causes: [platform-unsupported]
    severity: warning
    replaces: [invalid-function, capability-unsupported, bad-ordinal, no-device, memory-full]
    means: This error is from AMD's ROCm, and cudaprov knows only NVIDIA's GPUs.
    fix: See ROCm's documentation. On a machine with an NVIDIA GPU, install the framework's CUDA build instead.
  not-in-this-build:
    match: ['doesn.?t have NCCL built in|not compiled with NCCL support', 'PyTorch was buil[dt] without libuv support']
    causes: [platform-unsupported]
    means: PyTorch has NCCL only in its CUDA builds for Linux, and no libuv in those for Windows.
    fix: Start torch.distributed with the gloo backend and USE_LIBUV=0, or run it on Linux or in WSL 2.
  executable-stack:
    match: ['cannot enable executable stack as shared object requires']
    causes: [platform-unsupported]
    means: The library asks for an executable stack, which glibc refuses from 2.41 on.
    fix: Upgrade the package. `patchelf --clear-execstack` on the library also mends it.
  numpy-2:
    match:
      - 'compiled using NumPy 1\.x cannot be run in NumPy (?P<package_version>%version%)?'
      - '_ARRAY_API not found'
      - 'was removed in the NumPy 2\.0 release'
      - 'numpy\.dtype size changed, may indicate binary incompatibility\. Expected 96 from C header, got 88'
      - 'numpy\.core\.(?:multiarray|_multiarray_umath|umath) failed to import'
      - 'Unable to convert function return value to a Python type! The signature was \(\) -> handle'
    causes: [python-dependency]
    facts: {package: numpy, bound: "numpy<2", built_for_old_numpy: "yes"}
    unless: [numpy-too-old]
  numpy-too-old:
    match: ['module compiled against API version 0x\w+ but this version of numpy is', 'module numpy has no attribute dtypes', 'No module named numpy\._core']
    causes: [python-dependency]
    facts: {package: numpy}
    fix:
      - - Run `python -m pip install '{bound}'` in this environment.
        - This NumPy is older than the one that a package was built with. Upgrade it, within the framework's range.
  numpy-unusable:
    match: ['RuntimeError: Numpy is not available|Failed to initialize NumPy']
    causes: [python-dependency]
    facts: {package: numpy}
    symptom: true
  numpy-aliases:
    match: ['module numpy has no attribute (?:object|bool|int|float|str|typeDict)\b']
    causes: [python-dependency]
    facts: {package: numpy, bound: "numpy<1.24"}
  numpy-row-stack:
    match: ['module numpy has no attribute row_stack']
    causes: [python-dependency]
    facts: {package: numpy, bound: "numpy<2.5"}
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
    match:
      - 'jaxlib (?:is )?version \S+ (?:is newer than and incompatible with jax|but this version of jax requires)'
      - 'not compatible with the installed jaxlib version'
      - 'jax requires jaxlib|cuda_plugin_extension is not found'
      - 'Unexpected PJRT_\w+ size|Mismatched PJRT plugin|plugin is likely built with a later version'
    causes: [python-dependency]
    facts: {package: jaxlib}
  packages-overlap:
    match: ['conflicting TensorFlow installations|multiple CuPy packages are installed|using a deprecated pynvml package']
    causes: [python-dependency]
    means: Two packages install the same module, so one overwrites the other.
    fix: Uninstall all of those that the message names, and install only one.
  package-out-of-range:
    match:
      - '(?P<package>MMCV|MMEngine)==(?P<package_version>\S+) is used but incompatible'
      - 'Requires Flash-Attention version|needs torch>=|Minor version compatibility requires ptxcompiler'
    causes: [python-dependency]
    means: A package is outside the range that another one works with.
    fix: Install a release in the range that the message gives.
  package-absent:
    match:
      - 'No module named (?:%gpu_package%|pkg_resources|scipy)[\w.]*'
      - 'cannot import name \w+ from %gpu_package%|module %gpu_package%[\w.]* has no attribute'
      - 'Cannot find a working triton installation|Triton (?:is )?not installed|requires Triton|triton\.backends could not be imported'
      - '(?:pynvml|flashinfer module|CUDA Python bindings) (?:does not seem to be installed|(?:was )?not found)|FlashInfer backend is not available'
      - 'you need to pip install torchvision-extra'
      - 'requires (?:Accelerate|the latest version of bitsandbytes)'
    causes: [python-dependency]
    means: A package is not installed, or its release lacks what the program uses.
    fix: Install the releases that the program was written for. `cudaprov init` finds them from its files and its date.
    unless: [triton-optional, tensorflow-source-tree, torch-source-tree, extension-not-built]
    symptom: true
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
  torch-source-tree:
    match:
      - 'loaded the torch/_C folder of the PyTorch repository'
      - 'No module named torch\._C\b'
      - 'you should not try to import (?:torch|jax|onnxruntime) from its source directory'
      - 'You are importing \w+ within its own root folder'
    causes: [source-tree-shadows-package]
    symptom: true
  imported-from-source:
    # The package's own frame is outside any "-packages" folder.
    match:
      - '\nFile (?:[^\n-]|-[^p\n])*[/\\]%gpu_package%/?__init__\.py.{0,600}(?:ImportError: cannot import name|No module named \w+\.\w)'
      - 'cannot import name \w+ from %gpu_package%\w* \(unknown location\)'
    causes: [source-tree-shadows-package, package-not-built]
    replaces: [package-absent]
    symptom: true
  extension-not-built:
    match:
      - 'No module named [\w.]+\._(?:C\w*|ext)\b|Need to compile C\+\+ extensions|Skip building ext ops'
      - 'Forgot to compile the bitsandbytes|Failed to load CPU-only bitsandbytes|libbitsandbytes_cpu\.so: cannot open'
      - 'vLLM package was not found|vllm_flash_attn package is not found|llama-server binary not found'
      - 'video backend is not available\. Please compile|module ctranslate2 has no attribute|NameError: name _C is not defined'
      - 'No module named [\w.]+_cuda\b'
    causes: [package-not-built, source-tree-shadows-package, platform-unsupported]
    unless: [torch-source-tree]
    symptom: true
  no-avx:
    match:
      - 'compiled to use \S+ instructions, but these aren.?t available'
      - 'built using AVX instructions, which your CPU'
      - '(?:CPU does not have|machine doesn.?t support) (?:AVX|minimum vector extensions)|libggml-cpu-\w+\.so is not supported on this system'
      - 'CPU does not have vector extensions'
    causes: [cpu-unsupported]
  illegal-instruction:
    match:
      - 'Illegal instruction (?:\(core dumped\)|is detected by the operating system)'
      - 'exit (?:status|code) (?:0xc000001d|132)\b'
      - '\bSIGILL\b'
    causes: [cpu-unsupported]
    symptom: true
