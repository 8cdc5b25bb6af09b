#pragma once

// The few differences between Winsock and POSIX's sockets.
#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace cudaprov::sockets {

#ifdef _WIN32
using Socket = SOCKET;
using Size = int;
constexpr Socket k_none = INVALID_SOCKET;
constexpr int k_send_flags = 0;

inline Socket open_tcp() {
    WSADATA unused{};
    ::WSAStartup(MAKEWORD(2, 2), &unused);
    return ::socket(AF_INET, SOCK_STREAM, 0);
}
inline void close(Socket socket) { ::closesocket(socket); }
#else
using Socket = int;
using Size = std::size_t;
constexpr Socket k_none = -1;
constexpr int k_send_flags = MSG_NOSIGNAL;

inline Socket open_tcp() { return ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0); }
inline void close(Socket socket) { ::close(socket); }
#endif

}  // namespace cudaprov::sockets
