# What only a Windows host needs. Its downloads and packages are beside those of Linux.
format: 1
windows:
  # A DLL's name follows from its soname: libcudart.so.11.0 is cudart64_110.dll. These do not.
  dlls:
    # Its name changes with every patch, as in cupti64_2022.3.0.dll, and only profilers load it.
    cupti: {all: none}
    nvrtc:
      "10.0": nvrtc64_100_0.dll
      "10.1": nvrtc64_101_0.dll
      "10.2": nvrtc64_102_0.dll
      "11.0": nvrtc64_110_0.dll
      "11.1": nvrtc64_111_0.dll
      ">=11.2,<12": nvrtc64_112_0.dll
      ">=12": "nvrtc64_{major}0_0.dll"
    nvJitLink: {all: "nvJitLink_{major}0_0.dll"}
    nvinfer: {"<10": nvinfer.dll, ">=10": "nvinfer_{major}.dll"}
  # msvcp140.dll. A Python from conda brings its own; any other loads the machine's.
  cpp_runtime:
    conda: vc14_runtime
    page: https://learn.microsoft.com/cpp/windows/latest-supported-vc-redist
    needed_by:
      tensorflow: {">=2.1": "14.20", "<2.1": "14.0"}
      pytorch: {">=2.9": "14.40", "<2.9": "14.20"}
      onnxruntime-gpu: {">=1.21": "14.40", "<1.21": "14.20"}
  conda_python: ">=3.5,<=3.14"
  # The DLLs of 8.9.4 still have its name in them, but do not import it.
  zlib: {cudnn: ">=8.3,<8.9.4", dll: zlibwapi.dll}
  driver: {page: "https://www.nvidia.com/Download/index.aspx"}
  # The files below have no known digest, so the plan names them for `from:`. A release that is not
  # listed gets its page. The addresses come from public recipes, and have not been fetched.
  cuda:
    page: https://developer.nvidia.com/cuda-toolkit-archive
    files:
      13.3.1: https://developer.download.nvidia.com/compute/cuda/13.3.1/local_installers/cuda_13.3.1_windows.exe
      13.2.1: https://developer.download.nvidia.com/compute/cuda/13.2.1/local_installers/cuda_13.2.1_windows.exe
      13.1.2: https://developer.download.nvidia.com/compute/cuda/13.1.2/local_installers/cuda_13.1.2_windows.exe
      13.0.3: https://developer.download.nvidia.com/compute/cuda/13.0.3/local_installers/cuda_13.0.3_windows.exe
      12.8.2: https://developer.download.nvidia.com/compute/cuda/12.8.2/local_installers/cuda_12.8.2_572.61_windows.exe
      9.1.85: https://developer.nvidia.com/compute/cuda/9.1/Prod/local_installers/cuda_9.1.85_win10
      8.0.61: https://developer.nvidia.com/compute/cuda/8.0/Prod2/local_installers/cuda_8.0.61_win10-exe
  cudnn:
    page: https://developer.nvidia.com/cudnn-archive
    files:
      8.1.1.33:
        "10.2": https://developer.download.nvidia.com/compute/redist/cudnn/v8.1.1/cudnn-10.2-windows10-x64-v8.1.1.33.zip
        "11": https://developer.download.nvidia.com/compute/redist/cudnn/v8.1.1/cudnn-11.2-windows-x64-v8.1.1.33.zip
      8.0.5.39:
        "10.1": https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.5/cudnn-10.1-windows10-x64-v8.0.5.39.zip
        "10.2": https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.5/cudnn-10.2-windows10-x64-v8.0.5.39.zip
        "11.0": https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.5/cudnn-11.0-windows-x64-v8.0.5.39.zip
        "11.1": https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.5/cudnn-11.1-windows-x64-v8.0.5.39.zip
  tensorrt:
    page: https://developer.nvidia.com/tensorrt/download
