#include <lzma.h>

#include <atomic>
#include <memory>
#include <thread>

#include "base/error.hpp"
#include "binary/parallel_decoding.hpp"

namespace cudaprov {

// liblzma has had a threaded decoder since 5.4.
#if LZMA_VERSION >= 50040002
namespace {

// Its threads hold whole blocks, so only one archive at a time has them.
std::atomic_flag is_busy;

class XzDecoder {
public:
    explicit XzDecoder(ByteStream packed) : m_packed(std::move(packed)) {}
    XzDecoder(const XzDecoder&) = delete;
    XzDecoder& operator=(const XzDecoder&) = delete;
    ~XzDecoder() {
        if (m_started) lzma_end(&m_stream);
        is_busy.clear();
    }

    std::string_view read() {
        if (!std::exchange(m_started, true)) start();
        m_stream.next_out = reinterpret_cast<std::uint8_t*>(m_output.data());
        m_stream.avail_out = m_output.size();
        while (!m_ended && m_stream.avail_out == m_output.size()) {
            if (m_stream.avail_in == 0 && !m_drained) {
                const std::string_view more = m_packed();
                m_stream.next_in = reinterpret_cast<const std::uint8_t*>(more.data());
                m_stream.avail_in = more.size();
                m_drained = more.empty();
            }
            m_ended =
                check(lzma_code(&m_stream, m_drained ? LZMA_FINISH : LZMA_RUN)) == LZMA_STREAM_END;
        }
        return {m_output.data(), m_output.size() - m_stream.avail_out};
    }

private:
    static lzma_ret check(lzma_ret status) {
        if (status == LZMA_OK || status == LZMA_STREAM_END) return status;
        throw Error("bad-archive",
                    status == LZMA_BUF_ERROR ? "it is cut short" : "its xz data is damaged");
    }

    void start() {
        lzma_mt options{};
        options.flags = LZMA_CONCATENATED;
        options.threads = std::max(std::thread::hardware_concurrency(), 1U);
        options.memlimit_threading = std::uint64_t{112} << 20;
        options.memlimit_stop = UINT64_MAX;
        check(lzma_stream_decoder_mt(&m_stream, &options));
    }

    ByteStream m_packed;
    lzma_stream m_stream = LZMA_STREAM_INIT;
    std::string m_output = std::string(std::size_t{1} << 18, 0);
    bool m_started = false;
    bool m_drained = false;
    bool m_ended = false;
};

}  // namespace

ByteStream decode_xz(ByteStream packed) {
    if (is_busy.test_and_set()) return packed;
    return [decoder = std::make_shared<XzDecoder>(std::move(packed))] { return decoder->read(); };
}
#else
ByteStream decode_xz(ByteStream packed) { return packed; }
#endif

}  // namespace cudaprov
