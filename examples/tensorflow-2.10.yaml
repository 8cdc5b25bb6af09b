# The last TensorFlow that uses the GPU on native Windows. The same file serves Linux.
name: tensorflow-2.10
tensorflow: "2.10"
