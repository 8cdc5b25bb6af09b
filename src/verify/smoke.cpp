#include "verify/smoke.hpp"

#include <array>
#include <bit>
#include <random>

#include "base/text.hpp"

namespace cudaprov {
namespace {

using Words = std::vector<std::uint32_t>;

constexpr unsigned k_block_size = 128;
constexpr unsigned k_blocks = 32;
constexpr unsigned k_threads = k_block_size * k_blocks;
// This is fewer than the threads, so the last threads must not write to their slots.
constexpr unsigned k_count = k_threads - 37;

struct Inputs {
    Words x;  // floats
    Words keys;
    float slope = 0;
    std::uint32_t salt = 0;
};

struct Outputs {
    Words line;  // floats
    Words mixed;
};

Inputs random_inputs() {
    std::mt19937 random(std::random_device{}());
    // Small whole numbers keep the float arithmetic exact, fused or not.
    const auto small = [&] { return static_cast<float>(random() % 2000 + 1); };
    const auto word = [&] { return static_cast<std::uint32_t>(random()); };
    Inputs inputs{{}, {}, small(), word()};
    for (unsigned i = 0; i < k_threads; ++i) {
        inputs.x.push_back(std::bit_cast<std::uint32_t>(small()));
        inputs.keys.push_back(word());
    }
    return inputs;
}

Outputs expected_outputs(const Inputs& inputs) {
    Outputs outputs;
    for (unsigned i = 0; i < k_threads; ++i) {
        const float y = inputs.slope * std::bit_cast<float>(inputs.x[i]) + static_cast<float>(i);
        outputs.line.push_back(std::bit_cast<std::uint32_t>(y));
        outputs.mixed.push_back((inputs.keys[i] ^ inputs.salt) * 2654435761U + i);
    }
    return outputs;
}

Words inverted(Words words) {
    for (auto& word : words) word = ~word;
    return words;
}

cuda::Address upload(const Driver& driver, const Words& words) {
    return driver.upload(std::as_bytes(std::span(words)));
}

cuda::Handle load_kernel(const Driver& driver, const std::string& image) {
    std::array<char, 2048> log{};
    std::array<int, 2> options{cuda::k_jit_error_log, cuda::k_jit_error_log_size};
    // The API passes numbers in the place of pointers.
    std::array<void*, 2> values{log.data(), std::bit_cast<void*>(log.size() - 1)};
    cuda::Handle module = nullptr;
    try {
        driver.call(cuda::cuModuleLoadDataEx, &module, image.c_str(), 2, options.data(),
                    values.data());
    } catch (const DriverFailure& failure) {
        throw DriverFailure(failure.code(),
                            join(split(failure.what() + ("\n" + trim(log.data())), "\n"), ": "));
    }
    cuda::Handle kernel = nullptr;
    driver.call(cuda::cuModuleGetFunction, &kernel, module, "smoke");
    return kernel;
}

struct Tally {
    std::size_t wrong = 0;
    std::size_t untouched = 0;
    std::string first;
};

void compare(const Driver& driver, cuda::Address address, const Words& expected, const char* name,
             Tally& tally) {
    Words actual = inverted(expected);
    driver.call(cuda::cuMemcpyDtoH_v2, actual.data(), address, actual.size() * sizeof(actual[0]));
    for (unsigned i = 0; i < k_threads; ++i) {
        const std::uint32_t wanted = i < k_count ? expected[i] : ~expected[i];
        if (actual[i] == wanted) continue;
        if (actual[i] == ~expected[i]) ++tally.untouched;
        if (tally.wrong++ == 0) {
            tally.first = fmt::format("{}[{}] is {:#010x}, and the CPU gets {:#010x}", name, i,
                                      actual[i], wanted);
        }
    }
}

}  // namespace

std::size_t run_smoke_kernel(const Driver& driver, const std::string& image) {
    cuda::Handle kernel = load_kernel(driver, image);
    Inputs inputs = random_inputs();
    const Outputs expected = expected_outputs(inputs);
    cuda::Address x = upload(driver, inputs.x);
    cuda::Address keys = upload(driver, inputs.keys);
    // Every slot starts wrong, so that doing nothing cannot pass.
    cuda::Address line = upload(driver, inverted(expected.line));
    cuda::Address mixed = upload(driver, inverted(expected.mixed));
    unsigned count = k_count;
    std::array<void*, 7> arguments{&x, &keys, &line, &mixed, &inputs.slope, &inputs.salt, &count};
    driver.call(cuda::cuLaunchKernel, kernel, k_blocks, 1, 1, k_block_size, 1, 1, 0, nullptr,
                arguments.data(), nullptr);
    driver.call(cuda::cuCtxSynchronize);

    Tally tally;
    compare(driver, line, expected.line, "line", tally);
    compare(driver, mixed, expected.mixed, "mixed", tally);
    constexpr std::size_t k_outputs = std::size_t{2} * k_count;
    if (tally.untouched == k_outputs) {
        throw Error("wrong-result", "the driver reported success, but the kernel wrote nothing");
    }
    if (tally.wrong > 0) {
        throw Error("wrong-result", fmt::format("{} of {} results differ from the CPU's: {}",
                                                tally.wrong, k_outputs, tally.first));
    }
    return k_outputs;
}

}  // namespace cudaprov
