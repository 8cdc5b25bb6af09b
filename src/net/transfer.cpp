#include "net/transfer.hpp"

#include <curl/curl.h>

#include <array>
#include <charconv>
#include <memory>

#include "base/error.hpp"
#include "base/url.hpp"
#include "os/process.hpp"

namespace cudaprov {
namespace {

std::string trusted_certificates(const NetworkSettings& settings) {
    std::string text = machine_certificates();
    for (const fs::path& path :
         {settings.ca, fs::path(variable("CURL_CA_BUNDLE")), fs::path(variable("SSL_CERT_FILE"))}) {
        if (!path.empty()) text += "\n" + try_read_file(path).value_or("");
    }
    return text;
}

// libcurl reads the other variables itself, and no_proxy too.
std::string proxy_for(const std::string& url, const NetworkSettings& settings) {
    const bool secure = lower(url).starts_with("https");
    for (const char* name : {secure ? "https_proxy" : "http_proxy",
                             secure ? "HTTPS_PROXY" : "HTTP_PROXY", "all_proxy", "ALL_PROXY"}) {
        if (!variable(name).empty()) return variable(name);
    }
    return settings.proxy;
}

Reply::Fault fault_of(CURLcode code) {
    switch (code) {
        case CURLE_OK: return Reply::Fault::none;
        case CURLE_COULDNT_RESOLVE_PROXY:
        case CURLE_COULDNT_RESOLVE_HOST:
        case CURLE_COULDNT_CONNECT:
        case CURLE_SSL_CONNECT_ERROR: return Reply::Fault::unreachable;
        case CURLE_PEER_FAILED_VERIFICATION:
        case CURLE_SSL_CACERT_BADFILE: return Reply::Fault::certificate;
        case CURLE_OPERATION_TIMEDOUT: return Reply::Fault::stalled;
        case CURLE_URL_MALFORMAT:
        case CURLE_UNSUPPORTED_PROTOCOL: return Reply::Fault::bad_url;
        case CURLE_WRITE_ERROR: return Reply::Fault::refused_by_receiver;
        default: return Reply::Fault::broken;
    }
}

class Transfer {
public:
    Transfer(const Receiver& receive, std::chrono::seconds stall)
        : m_receive(receive), m_stall(stall) {
        static const CURLcode k_started = curl_global_init(CURL_GLOBAL_DEFAULT);
        if (k_started == CURLE_OK) m_handle.reset(curl_easy_init());
        if (!m_handle) throw Error("download-failed", "libcurl cannot start");
    }

    Reply run(const std::string& url, std::uint64_t offset, const NetworkSettings& settings) {
        set(CURLOPT_URL, url.c_str());
        set(CURLOPT_USERAGENT, "cudaprov");
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_NETRC, static_cast<long>(CURL_NETRC_OPTIONAL));
        if (const std::string netrc = variable("NETRC"); !netrc.empty())
            set(CURLOPT_NETRC_FILE, netrc.c_str());
        if (const std::string proxy = proxy_for(url, settings); !proxy.empty())
            set(CURLOPT_PROXY, proxy.c_str());
        std::string certificates = trusted_certificates(settings);
        curl_blob blob{certificates.data(), certificates.size(), CURL_BLOB_NOCOPY};
        // libcurl would give up on a text with none, though Windows' store may have what it needs.
        if (contains(certificates, "CERTIFICATE-----")) {
            set(CURLOPT_CAINFO_BLOB, &blob);
            set(CURLOPT_PROXY_CAINFO_BLOB, &blob);
        }
        if (k_on_windows) {
            for (const auto option : {CURLOPT_SSL_OPTIONS, CURLOPT_PROXY_SSL_OPTIONS})
                set(option, static_cast<long>(CURLSSLOPT_NATIVE_CA));
        }
        // Not RESUME_FROM, with which libcurl refuses a server that sends the whole file.
        if (offset > 0) set(CURLOPT_RANGE, (std::to_string(offset) + "-").c_str());
        set(CURLOPT_BUFFERSIZE, 256L * 1024);
        set(CURLOPT_ERRORBUFFER, m_message.data());
        set(CURLOPT_NOPROGRESS, 0L);
        set(CURLOPT_XFERINFOFUNCTION, on_tick);
        set(CURLOPT_HEADERFUNCTION, on_header);
        set(CURLOPT_WRITEFUNCTION, on_body);
        for (const auto option : {CURLOPT_XFERINFODATA, CURLOPT_HEADERDATA, CURLOPT_WRITEDATA})
            set(option, this);

        const CURLcode code = curl_easy_perform(m_handle.get());
        if (m_failure) std::rethrow_exception(m_failure);
        Reply reply;
        reply.status = get<long>(CURLINFO_RESPONSE_CODE);
        reply.fault = code == CURLE_ABORTED_BY_CALLBACK ? Reply::Fault::stalled : fault_of(code);
        if (reply.status >= 300) reply.fault = Reply::Fault::none;
        // A proxy that refuses the tunnel.
        if (code != CURLE_OK && get<long>(CURLINFO_HTTP_CONNECTCODE) >= 300)
            reply.fault = Reply::Fault::unreachable;
        reply.message =
            redact_credentials(m_message[0] == 0 ? curl_easy_strerror(code) : m_message.data());
        if (const char* target = get<char*>(CURLINFO_REDIRECT_URL)) reply.redirect = target;
        reply.retry_after = std::chrono::seconds(get<curl_off_t>(CURLINFO_RETRY_AFTER));
        return reply;
    }

private:
    using Clock = std::chrono::steady_clock;

    template <typename Value>
    void set(CURLoption option, Value value) {
        curl_easy_setopt(m_handle.get(), option, value);
    }
    template <typename Value>
    Value get(CURLINFO info) {
        Value value{};
        curl_easy_getinfo(m_handle.get(), info, &value);
        return value;
    }

    static int on_tick(void* self, curl_off_t /*unused*/, curl_off_t /*unused*/,
                       curl_off_t /*unused*/, curl_off_t /*unused*/) noexcept {
        const Transfer& transfer = *static_cast<Transfer*>(self);
        return Clock::now() - transfer.m_last_byte > transfer.m_stall ? 1 : 0;
    }

    static std::size_t on_header(char* data, std::size_t /*one*/, std::size_t size,
                                 void* self) noexcept {
        constexpr std::string_view k_range = "content-range: bytes ";
        Transfer& transfer = *static_cast<Transfer*>(self);
        if (size > k_range.size() && lower({data, k_range.size()}) == k_range) {
            std::from_chars(data + k_range.size(), data + size, transfer.m_offset);
        }
        return size;
    }

    static std::size_t on_body(char* data, std::size_t /*one*/, std::size_t size,
                               void* self) noexcept {
        Transfer& transfer = *static_cast<Transfer*>(self);
        try {
            // libcurl works out where a redirect leads only once its body has ended.
            if (const long status = transfer.get<long>(CURLINFO_RESPONSE_CODE); status >= 300)
                return status < 400 ? size : 0;
            if (!transfer.m_receive(transfer.m_offset, {data, size})) return 0;
        } catch (...) {
            transfer.m_failure = std::current_exception();
            return 0;
        }
        transfer.m_offset += size;
        transfer.m_last_byte = Clock::now();
        return size;
    }

    const Receiver& m_receive;
    std::chrono::seconds m_stall;
    Clock::time_point m_last_byte = Clock::now();
    std::uint64_t m_offset = 0;
    std::exception_ptr m_failure;
    std::array<char, CURL_ERROR_SIZE> m_message{};
    std::unique_ptr<void, void (*)(void*)> m_handle{nullptr, curl_easy_cleanup};
};

}  // namespace

std::string machine_certificates() {
    // Any user can make C:\etc, and so could plant a certificate there.
    if (k_on_windows) return {};
    for (const char* path :
         {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
          "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"}) {
        if (auto text = try_read_file(path)) return std::move(*text);
    }
    return {};
}

Reply http_get(const std::string& url, std::uint64_t offset, const NetworkSettings& settings,
               const Receiver& receive) {
    return Transfer(receive, settings.stall).run(url, offset, settings);
}

}  // namespace cudaprov
