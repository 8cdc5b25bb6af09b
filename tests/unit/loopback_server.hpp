#pragma once

#include <arpa/inet.h>
#include <fmt/core.h>
#include <sys/socket.h>

#include <array>
#include <cstdlib>
#include <functional>
#include <thread>
#include <vector>

#include "base/text.hpp"
#include "os/descriptor.hpp"
#include "os/io_error.hpp"

namespace cudaprov {

// An HTTP server on a free port of 127.0.0.1, with one thread for each connection.
class LoopbackServer {
public:
    // Gets a request's head, and returns all that is sent before the connection is closed.
    using Handler = std::function<std::string(const std::string&)>;

    explicit LoopbackServer(Handler handler)
        : m_handler(std::move(handler)),
          m_socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        // The developer's proxy must not get these requests.
        ::setenv("no_proxy", "127.0.0.1", 1);
        m_address.sin_family = AF_INET;
        m_address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        auto* address = reinterpret_cast<sockaddr*>(&m_address);
        socklen_t size = sizeof(m_address);
        if (::bind(m_socket.get(), address, size) != 0 || ::listen(m_socket.get(), 16) != 0 ||
            ::getsockname(m_socket.get(), address, &size) != 0)
            throw_errno("listen on", "127.0.0.1");
        m_listener = std::jthread([this] { accept_all(); });
    }
    LoopbackServer(const LoopbackServer&) = delete;
    LoopbackServer& operator=(const LoopbackServer&) = delete;
    ~LoopbackServer() { ::shutdown(m_socket.get(), SHUT_RDWR); }

    [[nodiscard]] std::string url(const std::string& name) const {
        return fmt::format("http://127.0.0.1:{}/{}", ntohs(m_address.sin_port), name);
    }

private:
    void accept_all() const {
        std::vector<std::jthread> connections;
        while (Descriptor client{::accept4(m_socket.get(), nullptr, nullptr, SOCK_CLOEXEC)})
            connections.emplace_back([this, client = std::move(client)] { answer(client); });
    }

    void answer(const Descriptor& client) const {
        std::string request;
        std::array<char, 1024> buffer{};
        while (!contains(request, "\r\n\r\n")) {
            const ssize_t count = ::recv(client.get(), buffer.data(), buffer.size(), 0);
            if (count <= 0) return;
            request.append(buffer.data(), static_cast<std::size_t>(count));
        }
        const std::string reply = m_handler(request);
        ::send(client.get(), reply.data(), reply.size(), MSG_NOSIGNAL);
    }

    Handler m_handler;
    Descriptor m_socket;
    sockaddr_in m_address{};
    std::jthread m_listener;
};

}  // namespace cudaprov
