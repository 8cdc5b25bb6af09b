#include "verify/library_runs.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <random>

#include "verify/library_api.hpp"

namespace cudaprov {
namespace {

using Floats = std::vector<float>;

constexpr float k_one = 1;
constexpr float k_zero = 0;

// Small whole numbers keep every sum exact, in any order and in TF32 too.
Floats random_floats(int count) {
    std::mt19937 random(std::random_device{}());
    Floats values(static_cast<std::size_t>(count));
    for (float& value : values) value = static_cast<float>(random() % 17) - 8;
    return values;
}

float at(const Floats& values, int index) { return values[static_cast<std::size_t>(index)]; }

class Run {
public:
    Run(const Driver& driver, const SharedLibrary& library)
        : m_driver(driver), m_library(library) {}

    template <typename... Parameters>
    void call(cuda::Function<Parameters...> function,
              std::type_identity_t<Parameters>... arguments) const {
        m_driver.announce(function.name);
        const cuda::Result status = call_in(m_library, function, arguments...);
        if (status != cuda::k_success) {
            throw Error("library-failure", fmt::format("{} failed with status {}{}", function.name,
                                                       status, name_of(status)));
        }
    }

    [[nodiscard]] cuda::Handle create(cuda::Function<cuda::Handle*> function) const {
        cuda::Handle handle = nullptr;
        call(function, &handle);
        return handle;
    }

    [[nodiscard]] float* upload(const Floats& values) const {
        return std::bit_cast<float*>(m_driver.upload(std::as_bytes(std::span(values))));
    }

    // No correct result is 0.5, so a call that does nothing cannot pass.
    [[nodiscard]] float* output_buffer(const Floats& expected) const {
        return upload(Floats(expected.size(), 0.5F));
    }

    [[nodiscard]] std::size_t compare(float* results, const Floats& expected) const {
        m_driver.call(cuda::cuCtxSynchronize);
        Floats actual(expected.size(), 0.5F);
        m_driver.call(cuda::cuMemcpyDtoH_v2, actual.data(), std::bit_cast<cuda::Address>(results),
                      actual.size() * sizeof(float));
        const auto [got, wanted] = std::ranges::mismatch(actual, expected);
        if (got != actual.end()) {
            throw Error("wrong-result", fmt::format("result {} is {}, and the CPU gets {}",
                                                    got - actual.begin(), *got, *wanted));
        }
        return expected.size();
    }

private:
    [[nodiscard]] std::string name_of(cuda::Result status) const {
        for (const char* symbol : {"cudnnGetErrorString", "cublasGetStatusName"}) {
            if (m_library.has_symbol(symbol))
                return fmt::format(" ({})", m_library.function<const char*(int)>(symbol)(status));
        }
        return {};
    }

    const Driver& m_driver;
    const SharedLibrary& m_library;
};

constexpr int k_images = 2;
constexpr int k_channels = 8;
constexpr int k_height = 12;
constexpr int k_width = 10;
constexpr int k_filters = 16;
constexpr int k_side = 3;
constexpr int k_out_height = k_height - k_side + 1;
constexpr int k_out_width = k_width - k_side + 1;

Floats convolve(const Floats& images, const Floats& filters) {
    Floats results;
    for (int index = 0; index < k_images * k_filters * k_out_height * k_out_width; ++index) {
        const int x = index % k_out_width;
        const int y = index / k_out_width % k_out_height;
        const int filter = index / k_out_width / k_out_height % k_filters;
        const int image = index / k_out_width / k_out_height / k_filters;
        float& sum = results.emplace_back();
        for (int tap = 0; tap < k_channels * k_side * k_side; ++tap) {
            const int plane = image * k_channels + tap / k_side / k_side;
            const int row = plane * k_height + y + tap / k_side % k_side;
            sum += at(images, row * k_width + x + tap % k_side) *
                   at(filters, filter * k_channels * k_side * k_side + tap);
        }
    }
    return results;
}

}  // namespace

std::size_t run_matrix_product(const Driver& driver, const SharedLibrary& cublas,
                               const std::function<void()>& on_started) {
    constexpr int k_rows = 96;
    constexpr int k_columns = 80;
    constexpr int k_inner = 64;
    const Floats left = random_floats(k_rows * k_inner);
    const Floats right = random_floats(k_inner * k_columns);
    // cuBLAS stores a matrix column by column.
    Floats expected;
    for (int index = 0; index < k_rows * k_columns; ++index) {
        float& sum = expected.emplace_back();
        for (int i = 0; i < k_inner; ++i)
            sum += at(left, i * k_rows + index % k_rows) * at(right, index / k_rows * k_inner + i);
    }

    const Run run(driver, cublas);
    cuda::Handle handle = run.create(cuda::cublasCreate_v2);
    on_started();
    float* results = run.output_buffer(expected);
    run.call(cuda::cublasSgemm_v2, handle, cuda::k_cublas_no_transpose, cuda::k_cublas_no_transpose,
             k_rows, k_columns, k_inner, &k_one, run.upload(left), k_rows, run.upload(right),
             k_inner, &k_zero, results, k_rows);
    return run.compare(results, expected);
}

std::size_t run_convolution(const Driver& driver, const SharedLibrary& cudnn,
                            const std::function<void()>& on_started) {
    const Floats images = random_floats(k_images * k_channels * k_height * k_width);
    const Floats filters = random_floats(k_filters * k_channels * k_side * k_side);
    const Floats expected = convolve(images, filters);

    const Run run(driver, cudnn);
    cuda::Handle handle = run.create(cuda::cudnnCreate);
    on_started();
    cuda::Handle input = run.create(cuda::cudnnCreateTensorDescriptor);
    run.call(cuda::cudnnSetTensor4dDescriptor, input, cuda::k_cudnn_nchw, cuda::k_cudnn_float,
             k_images, k_channels, k_height, k_width);
    cuda::Handle output = run.create(cuda::cudnnCreateTensorDescriptor);
    run.call(cuda::cudnnSetTensor4dDescriptor, output, cuda::k_cudnn_nchw, cuda::k_cudnn_float,
             k_images, k_filters, k_out_height, k_out_width);
    cuda::Handle filter = run.create(cuda::cudnnCreateFilterDescriptor);
    run.call(cuda::cudnnSetFilter4dDescriptor, filter, cuda::k_cudnn_float, cuda::k_cudnn_nchw,
             k_filters, k_channels, k_side, k_side);
    cuda::Handle convolution = run.create(cuda::cudnnCreateConvolutionDescriptor);
    constexpr std::array k_zeros{0, 0};
    constexpr std::array k_ones{1, 1};
    run.call(cuda::cudnnSetConvolutionNdDescriptor, convolution, 2, k_zeros.data(), k_ones.data(),
             k_ones.data(), cuda::k_cudnn_cross_correlation, cuda::k_cudnn_float);

    // Frameworks mostly use this algorithm. The fallback accepts every shape.
    int algorithm = cuda::k_cudnn_precomputed_gemm;
    std::size_t bytes = 0;
    const auto ask_workspace = [&] {
        run.call(cuda::cudnnGetConvolutionForwardWorkspaceSize, handle, input, filter, convolution,
                 output, algorithm, &bytes);
    };
    try {
        ask_workspace();
    } catch (const Error&) {
        algorithm = cuda::k_cudnn_implicit_gemm;
        ask_workspace();
    }
    float* workspace = run.upload(Floats(bytes / sizeof(float) + 1));
    float* results = run.output_buffer(expected);
    run.call(cuda::cudnnConvolutionForward, handle, &k_one, input, run.upload(images), filter,
             run.upload(filters), convolution, algorithm, workspace, bytes, &k_zero, output,
             results);
    return run.compare(results, expected);
}

}  // namespace cudaprov
