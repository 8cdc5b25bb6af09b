#pragma once

#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace cudaprov {

// Digests are in lower-case hexadecimal.
class Hasher {
public:
    Hasher();
    void add(std::string_view bytes);
    std::string finish();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> m_context;
};

std::string sha256_of_text(std::string_view text);
bool is_sha256(std::string_view text);

// To and from a wheel's form, which is URL-safe base64 with no padding. The second gives an empty
// text for what is no sha256.
std::string base64_of_sha256(const std::string& sha256);
std::string sha256_of_base64(std::string text);

}  // namespace cudaprov
