#include "os/folder_lock.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <thread>

#include "base/text.hpp"
#include "os/lock_holder.hpp"
#include "os/machine.hpp"
#include "os/posix/flock.hpp"
#include "os/process_info.hpp"

namespace cudaprov {
namespace {

fs::path link_beside(const fs::path& file) { return file.string() + "-holder"; }

}  // namespace

FolderLock::FolderLock(fs::path file, const std::function<void(const std::string&)>& on_wait)
    // Private, so that no other user can hold it and stall the owner.
    : m_path(std::move(file)),
      m_file(::open(m_path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600)) {
    if (!m_file) throw_errno("lock", m_path);
    int error = take_flock(m_file, LOCK_EX | LOCK_NB);
    if (error == EWOULDBLOCK) {
        on_wait(describe_holder(trim(try_read_file(m_path).value_or(""))));
        error = take_flock(m_file, LOCK_EX);
    }
    if (error != 0) {
        take_by_link(on_wait);
        return;
    }
    // Only to be named by those who wait; a full disk must not keep `gc` from running.
    const std::string line = own_identity_line();
    [[maybe_unused]] const auto written = ::pwrite(m_file.get(), line.data(), line.size(), 0);
}

FolderLock::~FolderLock() {
    if (m_by_link) ::unlink(link_beside(m_path).c_str());
    [[maybe_unused]] const int emptied = ::ftruncate(m_file.get(), 0);
}

void FolderLock::take_by_link(const std::function<void(const std::string&)>& on_wait) {
    const fs::path link = link_beside(m_path);
    const fs::path breaker = link.string() + "-breaker";
    const std::string identity = own_identity();
    for (bool announced = false; ::symlink(identity.c_str(), link.c_str()) != 0;) {
        if (errno != EEXIST) throw_errno("lock", link);
        const std::string holder = link_target(link).string();
        if (may_be_running(holder)) {
            if (!std::exchange(announced, true))
                on_wait(fmt::format("{}; should that have ended, delete {}",
                                    describe_holder(holder), link.string()));
        } else if (::symlink(identity.c_str(), breaker.c_str()) == 0) {
            // One at a time, or the second would break the lock that the first has just taken.
            if (link_target(link) == holder) ::unlink(link.c_str());
            ::unlink(breaker.c_str());
        } else if (const std::string other = link_target(breaker).string();
                   !other.empty() && !may_be_running(other)) {
            ::unlink(breaker.c_str());
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    m_by_link = true;
}

bool FolderLock::is_held(const fs::path& file) {
    const Descriptor descriptor(::open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW));
    return (descriptor && take_flock(descriptor, LOCK_SH | LOCK_NB) == EWOULDBLOCK) ||
           may_be_running(link_target(link_beside(file)).string());
}

std::string FolderLock::holder_of(const fs::path& file) {
    const std::string linked = link_target(link_beside(file)).string();
    return describe_holder(linked.empty() ? trim(try_read_file(file).value_or("")) : linked);
}

}  // namespace cudaprov
