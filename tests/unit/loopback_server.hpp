#pragma once

#include <fmt/core.h>

#include <array>
#include <functional>
#include <stdexcept>
#include <thread>
#include <vector>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "own_process.hpp"
#include "sockets.hpp"

namespace cudaprov {

// An HTTP server on a free port of 127.0.0.1, with one thread for each connection.
class LoopbackServer {
public:
    // Gets a request's head, and returns all that is sent before the connection is closed.
    using Handler = std::function<std::string(const std::string&)>;

    explicit LoopbackServer(Handler handler)
        : m_handler(std::move(handler)), m_socket(sockets::open_tcp()) {
        // The developer's proxy must not get these requests.
        set_own_variable("no_proxy", "127.0.0.1");
        m_address.sin_family = AF_INET;
        m_address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        auto* address = reinterpret_cast<sockaddr*>(&m_address);
        socklen_t size = sizeof(m_address);
        if (::bind(m_socket, address, size) != 0 || ::listen(m_socket, 16) != 0 ||
            ::getsockname(m_socket, address, &size) != 0)
            throw std::runtime_error("cannot listen on 127.0.0.1");
        m_listener = std::jthread([this](const std::stop_token& stop) { accept_all(stop); });
    }
    LoopbackServer(const LoopbackServer&) = delete;
    LoopbackServer& operator=(const LoopbackServer&) = delete;
    ~LoopbackServer() {
        m_listener.request_stop();
        // One more connection wakes the listener.
        const sockets::Socket last = sockets::open_tcp();
        std::ignore = ::connect(last, reinterpret_cast<sockaddr*>(&m_address), sizeof(m_address));
        sockets::close(last);
        m_listener.join();
        sockets::close(m_socket);
    }

    [[nodiscard]] std::string url(const std::string& name) const {
        return fmt::format("http://127.0.0.1:{}/{}", ntohs(m_address.sin_port), name);
    }

private:
    void accept_all(const std::stop_token& stop) const {
        std::vector<std::future<void>> connections;
        while (!stop.stop_requested()) {
            const sockets::Socket client = ::accept(m_socket, nullptr, nullptr);
            if (client == sockets::k_none) return;
            connections.push_back(in_background([this, client] {
                answer(client);
                sockets::close(client);
            }));
        }
    }

    void answer(sockets::Socket client) const {
        std::string request;
        std::array<char, 1024> buffer{};
        while (!contains(request, "\r\n\r\n")) {
            const auto count = ::recv(client, buffer.data(), sizeof(buffer), 0);
            if (count <= 0) return;
            request.append(buffer.data(), static_cast<std::size_t>(count));
        }
        const std::string reply = m_handler(request);
        ::send(client, reply.data(), static_cast<sockets::Size>(reply.size()),
               sockets::k_send_flags);
    }

    Handler m_handler;
    sockets::Socket m_socket;
    sockaddr_in m_address{};
    std::jthread m_listener;
};

}  // namespace cudaprov
