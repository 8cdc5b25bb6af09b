#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace cudaprov {

// Digests are in lower-case hexadecimal.
class Hasher {
public:
    Hasher();
    void add(std::string_view bytes);
    std::string finish();

private:
    std::unique_ptr<void, void (*)(void*)> m_context;
};

std::string sha256_of_text(std::string_view text);
bool is_sha256(std::string_view text);

}  // namespace cudaprov
