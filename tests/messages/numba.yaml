program: Numba
read: "the wheels of numba 0.60.0, numba-cuda 0.30.4 and cuda-pathfinder 1.10.2"
messages:
  driver-missing, container-no-gpu, no-nvidia-gpu, wsl-setup:
    - "numba.cuda.cudadrv.error.CudaSupportError: Error at driver init: \n\nCUDA driver library cannot be found.\nIf you are sure that a CUDA driver is installed,\ntry setting environment variable NUMBA_CUDA_DRIVER"
    - "CUDA driver library cannot be found.\nEnsure that a compatible NVIDIA driver is installed and available on your system path."
  visible-devices, container-no-gpu, driver-missing, wsl-setup, no-nvidia-gpu:
    - "numba.cuda.cudadrv.error.CudaSupportError: Error at driver init: Call to cuInit results in CUDA_ERROR_NO_DEVICE (100)"
    - "numba.cuda.cudadrv.driver.CudaAPIError: [100] Call to cuInit results in CUDA_ERROR_NO_DEVICE"
  uvm-after-suspend, driver-failure:
    - "numba.cuda.cudadrv.error.CudaSupportError: Error at driver init: Call to cuInit results in CUDA_ERROR_UNKNOWN (999)"
  stub-library:
    - "numba.cuda.cudadrv.error.CudaSupportError: Error at driver init: Call to cuInit results in CUDA_ERROR_STUB_LIBRARY (34)"
  fabric-manager:
    - "numba.cuda.cudadrv.error.CudaSupportError: Error at driver init: Call to cuInit results in CUDA_ERROR_SYSTEM_NOT_READY (802)"
  driver-library-mismatch:
    - "numba.cuda.cudadrv.error.CudaSupportError: Error at driver init: Call to cuInit results in CUDA_ERROR_SYSTEM_DRIVER_MISMATCH (803)"
  driver-library-mismatch, driver-too-old:
    - "numba.cuda.cudadrv.error.CudaSupportError: Error at driver init: Call to cuInit results in CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE (804)"
  gpu-partitioning:
    - "numba.cuda.cudadrv.error.CudaSupportError: Error at driver init: Call to cuInit results in CUDA_ERROR_MPS_CONNECTION_FAILED (805)"
  driver-too-old:
    - "numba.cuda.cudadrv.error.CudaDriverError: Driver missing function: cuDeviceGetUuid"
  visible-devices:
    - "CUDA is disabled due to setting NUMBA_DISABLE_CUDA=1 in the environment, or because CUDA is unsupported on 32-bit systems."
  library-missing, library-not-on-path:
    - "numba.cuda.cudadrv.error.NvvmSupportError: libNVVM cannot be found. Do `conda install cudatoolkit`:\nlibnvvm.so: cannot open shared object file: No such file or directory"
    - "numba.cuda.cudadrv.error.NvvmSupportError: libNVVM cannot be found. Do `conda install cudatoolkit`:\nCould not find module 'nvvm.dll' (or one of its dependencies). Try using the full path with constructor syntax."
    - "numba.cuda.cudadrv.error.NvvmSupportError: libNVVM is not available"
    - "numba.cuda.cudadrv.error.NvrtcSupportError: NVRTC cannot be loaded"
    - "numba.cuda.cudadrv.error.NvvmSupportError: No supported GPU compute capabilities found. Please check your cudatoolkit version matches your CUDA version."
    - "ERROR: failed to open nvrtc:\nlibnvrtc.so: cannot open shared object file: No such file or directory"
    - "cuda.pathfinder.DynamicLibNotFoundError: Failure finding \"libnvrtc.so\": No such file: libnvrtc.so*"
    - "cuda.pathfinder.DynamicLibNotFoundError: nvvm not found and CUDA_HOME/CUDA_PATH is set; original nvvm error: Failure finding \"libnvvm.so\": No such file: libnvvm.so*"
  libdevice-missing:
    - "RuntimeError: Missing libdevice file.\nPlease ensure you have a CUDA Toolkit 11.2 or higher."
    - "RuntimeError: Missing libdevice file.\n``cuda-nvcc`` and ``cuda-nvrtc`` are required:"
  toolkit-missing:
    - "ERROR: failed to find cuda include directory:\nUnable to find cuda_runtime.h from /usr/local/cuda/include"
    - "ERROR: failed to find cudadevrt:\nlibcudadevrt.a not found"
    - "RuntimeError: cuobjdump has not been found. You may need to install the CUDA toolkit and ensure that it is available on your PATH."
  toolkit-version-mismatch:
    - "UserWarning: CUDA Toolkit 10.2 is unsupported by Numba - 11.2 is the minimum required version."
  ptx-too-new:
    - "numba.cuda.cudadrv.driver.LinkerError: [222] Call to cuLinkAddData results in CUDA_ERROR_UNSUPPORTED_PTX_VERSION"
  gpu-too-old:
    - "numba.cuda.cudadrv.error.NvvmSupportError: GPU compute capability 3.7 is not supported(requires >=5.0)"
    - "RuntimeError: Device compute capability 6.1 is less than the minimum supported by NVRTC 13.0. Supported compute capabilities are 7.5, 8.0, 8.6, 8.7, 8.8, 8.9, 9.0, 10.0, 10.3, 11.0, 12.0, 12.1."
    - "numba.cuda.cudadrv.error.CudaSupportError: <CUDA device 0 'b'GeForce GTX 680''> has compute capability < (3, 5)"
  nvcc-arch-unsupported, gpu-too-new:
    - "ValueError: Can't use arch-specific compute_120a with closest found compute capability compute_90"
  python-dependency:
    - "ImportError: NVIDIA CUDA Python bindings not found. Install the 'cuda' package (e.g. pip install \"cuda-bindings==XY.*\" or \"numba-cuda[cuXY]\", with XY=12 or XY=13)."
    - "ImportError: Minor version compatibility requires ptxcompiler and cubinlinker packages to be available"
    - "AttributeError: module 'numpy' has no attribute 'row_stack'"
  out-of-memory:
    - "numba.cuda.cudadrv.driver.CudaAPIError: [2] Call to cuMemAlloc results in CUDA_ERROR_OUT_OF_MEMORY"
    - "numba.cuda.cudadrv.driver.CudaAPIError: [2] Call to cuDevicePrimaryCtxRetain results in CUDA_ERROR_OUT_OF_MEMORY"
    - "numba.cuda.cudadrv.driver.CudaAPIError: [46] Call to cuDevicePrimaryCtxRetain results in CUDA_ERROR_DEVICE_UNAVAILABLE"
  host-memory:
    - "numba.cuda.cudadrv.driver.CudaAPIError: [2] Call to cuMemHostAlloc results in CUDA_ERROR_OUT_OF_MEMORY"
  kernel-timeout:
    - "numba.cuda.cudadrv.driver.CudaAPIError: [702] Call to cuCtxSynchronize results in CUDA_ERROR_LAUNCH_TIMEOUT"
  stub-library, driver-missing, container-no-gpu:
    - "Possible CUDA driver libraries are found but error occurred during load:\n/usr/lib64/libcuda.so.1: file too short"
  user-code:
    - "numba.cuda.cudadrv.error.CudaDriverError: CUDA initialized before forking"
    - "numba.cuda.cudadrv.driver.CudaAPIError: [700] Call to cuMemcpyDtoH results in CUDA_ERROR_LAUNCH_FAILED"
    - "numba.cuda.cudadrv.driver.CudaAPIError: [1] Call to cuLaunchKernel results in CUDA_ERROR_INVALID_VALUE"
    - "numba.cuda.cudadrv.driver.CudaAPIError: [701] Call to cuLaunchKernel results in CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES"
    - "ValueError: \nKernel launch configuration was not specified. Use the syntax:"
    - "RuntimeError: Numba cannot operate on non-primary CUDA context 55d0c8a41e20"
    - "RuntimeError: Cannot switch CUDA-context."
    - "ValueError: NUMBA_CUDA_DRIVER /usr/lib/wsl/lib is not a valid file path. Note it must be a filepath of the .so/.dll/.dylib or the driver"
  unrecognized:
    - "numba.cuda.cudadrv.error.NvvmError: Failed to compile"
    - "numba.cuda.cudadrv.error.NvrtcError: NVRTC Compilation failure whilst compiling kernel.cu:"
  harmless:
    - "NumbaPerformanceWarning: Grid size 1 will likely result in GPU under-utilization due to low occupancy."
    - "NumbaPerformanceWarning: Host array used in CUDA kernel will incur copy overhead to/from device."
    - "UserWarning: Device compute capability 12.0 is not supported by NVRTC 12.4. Using 9.0 instead."
  none:
    - "Found 1 CUDA devices"
