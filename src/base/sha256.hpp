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

}  // namespace cudaprov
