# The import names that `cudaprov init` turns into packages. Any other is only listed for the user,
# since anyone may have published a package under it.
format: 1
# The package has the module's name.
same_name: [accelerate, addict, aiofiles, aiohttp, albumentations, annoy, appdirs, av, bitsandbytes,
  blobfile, boto3, botocore, braceexpand, cachetools, cffi, chardet, chex, click, cloudpickle,
  colorama, colorlog, configargparse, controlnet_aux, ctranslate2, dacite, datasets, decord,
  deepspeed, diffusers, dill, dominate, easydict, einops, equinox, evaluate, fairscale, fastai,
  fastapi, faster_whisper, filelock, fire, flask, flax, fsspec, ftfy, fvcore, gdown, gensim,
  geopandas, glfw, gradio, gym, gymnasium, h5py, httpx, huggingface_hub, imageio, imageio_ffmpeg,
  imgaug, imgui, inflect, iopath, ipdb, ipywidgets, jax, jieba, jinja2, jiwer, joblib, jsonlines,
  jsonschema, keras, kornia, librosa, lightgbm, lightning, lmdb, loguru, lpips, lxml, matplotlib,
  mediapipe, ml_collections, mlflow, mmengine, more_itertools, moviepy, msgpack, munch, natsort,
  networkx, nibabel, ninja, nltk, numba, numexpr, numpy, omegaconf, onnx, open3d, openai, openpyxl,
  opt_einsum, optax, optuna, orjson, packaging, pandas, peft, platformdirs, plotly, plyfile, polars,
  prettytable, psutil, pyarrow, pycocotools, pydantic, pydicom, pydub, pygame, pyglet, pygments,
  pyparsing, pytorch_lightning, pytz, rasterio, ray, regex, requests, resampy, rich, rouge_score,
  sacrebleu, safetensors, scipy, seaborn, sentence_transformers, sentencepiece, setuptools, shapely,
  shortuuid, six, soundfile, spacy, sqlalchemy, stable_baselines3, starlette, statsmodels,
  streamlit, submitit, sympy, tabulate, tenacity, tensorboard, tensorflow_addons,
  tensorflow_datasets, tensorflow_hub, tensorflow_probability, tensorflow_text, termcolor, tf_keras,
  tf_slim, tifffile, tiktoken, timm, tokenizers, toml, tomli, torch_cluster, torch_geometric,
  torch_scatter, torch_sparse, torchaudio, torchdiffeq, torchinfo, torchmetrics, torchsde,
  torchsummary, torchtext, torchvision, tqdm, transformers, trimesh, triton, trl, typer,
  typing_extensions, tyro, ujson, ultralytics, unidecode, urllib3, uvicorn, visdom, vllm, wandb,
  webdataset, websockets, wget, xarray, xformers, xgboost, xxhash, yacs, zarr]

# The first is what is added. Any of the others serves as well, if the project lists it.
other_name:
  Bio: biopython
  Cython: cython
  IPython: ipython
  Levenshtein: [levenshtein, python-levenshtein]
  OpenGL: pyopengl
  PIL: [pillow, pillow-simd]
  PyQt5: pyqt5
  SimpleITK: simpleitk
  absl: absl-py
  attr: attrs
  bs4: beautifulsoup4
  cv2: [opencv-python, opencv-python-headless, opencv-contrib-python, opencv-contrib-python-headless]
  dateutil: python-dateutil
  # Python has not had it since 3.12.
  distutils: setuptools
  dotenv: python-dotenv
  faiss: [faiss-cpu, faiss-gpu, faiss-gpu-cu11, faiss-gpu-cu12]
  git: gitpython
  google.protobuf: protobuf
  grpc: grpcio
  haiku: dm-haiku
  hydra: hydra-core
  mpl_toolkits: matplotlib
  onnxruntime: [onnxruntime, onnxruntime-gpu]
  open_clip: open-clip-torch
  orbax.checkpoint: orbax-checkpoint
  # Later releases no longer have it.
  pkg_resources: "setuptools<81"
  pylab: matplotlib
  pynvml: [nvidia-ml-py, pynvml, nvidia-ml-py3]
  pywt: pywavelets
  ruamel.yaml: ruamel.yaml
  skimage: scikit-image
  sklearn: scikit-learn
  sonnet: dm-sonnet
  tensorboardX: tensorboardx
  tensorflow: [tensorflow, tensorflow-gpu, tensorflow-cpu]
  torch: [torch, pytorch]
  tree: dm-tree
  umap: umap-learn
  yaml: pyyaml
  zmq: pyzmq

# What one of these needs, and its own package does not bring.
also_needs:
  torch.utils.cpp_extension: [setuptools, ninja]
  torch.utils.tensorboard: [tensorboard]

# Python's own modules, from 2.7 on.
standard: >
  abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop
  base64 BaseHTTPServer bdb binascii binhex bisect builtins bz2 calendar cgi cgitb chunk cmath cmd
  code codecs codeop collections colorsys commands compileall compression concurrent ConfigParser
  configparser contextlib contextvars cookielib copy copy_reg copyreg cPickle cProfile crypt
  cStringIO csv ctypes curses dataclasses datetime dbm decimal difflib dis doctest dummy_threading
  email encodings ensurepip enum errno exceptions faulthandler fcntl filecmp fileinput fnmatch
  formatter fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip
  hashlib heapq hmac html HTMLParser http httplib idlelib imaplib imghdr imp importlib inspect io
  ipaddress itertools json keyword lib2to3 linecache locale logging lzma macpath mailbox mailcap
  marshal math mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath
  nturl2path numbers opcode operator optparse os ossaudiodev parser pathlib pdb pickle pickletools
  pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile
  pyclbr pydoc pydoc_data pyexpat queue Queue quopri random re readline reprlib resource rlcompleter
  runpy sched secrets select selectors shelve shlex shutil signal SimpleHTTPServer site smtpd
  smtplib sndhdr socket socketserver SocketServer spwd sqlite3 sre_compile sre_constants sre_parse
  ssl stat statistics string StringIO stringprep struct subprocess sunau symbol symtable sys
  sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap this thread threading time
  timeit tkFileDialog Tkinter tkinter token tokenize tomllib trace traceback tracemalloc tty turtle
  turtledemo types typing unicodedata unittest urllib urllib2 urlparse uu uuid venv warnings wave
  weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc xmlrpclib zipapp zipfile zipimport
  zlib zoneinfo
