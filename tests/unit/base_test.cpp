#include "base/sha256.hpp"
#include "os/file_contents.hpp"
#include "os/file_lock.hpp"
#include "os/process.hpp"
#include "support.hpp"

using namespace cudaprov;

TEST_CASE("versions compare as numbers and keep their text") {
    CHECK(Version("2.9") < Version("2.10"));
    CHECK(Version("2.10") != Version("2.1"));
    CHECK(Version("2.10") == Version("2.10.0"));
    CHECK(Version("450.80.02").str() == "450.80.02");
    CHECK(Version("7.6.5.32").series().str() == "7.6");
    for (const char* bad :
         {"", "2.", ".2", "2..1", "two", "2.x", "-1", "99999999999", "1.2.3.4.5.6.7.8"}) {
        CHECK_FALSE(Version::parse(bad));
    }
}

TEST_CASE("a range's bound stands for all that it is a prefix of") {
    const auto holds = [](const char* range, const char* version) {
        return VersionRange(range).contains(Version(version));
    };
    CHECK(holds("2.2", "2.2.3"));
    CHECK_FALSE(holds("2.2", "2.22.0"));
    CHECK_FALSE(holds("2.2.0", "2.2.3"));
    CHECK(holds("v2.2.*", "2.2.3"));
    CHECK(holds(">=2.15, <2.18", "2.17.1"));
    CHECK_FALSE(holds(">=2.15,<2.18", "2.18.0"));
    CHECK(holds("<=2.18", "2.18.1"));
    CHECK_FALSE(holds(">2.18", "2.18.1"));
    CHECK_FALSE(holds("!=2.18", "2.18.1"));
    CHECK(holds("~=2.15", "2.22"));
    CHECK_FALSE(holds("~=2.15.0", "2.16"));
    CHECK(VersionRange("<2").intersects(VersionRange(">1.26")));
    CHECK_FALSE(VersionRange("<1.19").intersects(VersionRange("==2.0")));
    CHECK_FALSE(VersionRange::parse(">="));
}

TEST_CASE("credentials are hidden in every URL") {
    CHECK(redact_credentials("a https://me:p@ss@host/x@y and http://t@h b") ==
          "a https://****@host/x@y and http://****@h b");
}

TEST_CASE("sha256 matches the standard's example") {
    const TestFolder folder;
    const std::string digest = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    CHECK(sha256_of_text("abc") == digest);
    CHECK(sha256_of_file(folder.write("abc", "abc")) == digest);
}

TEST_CASE("a shared lock keeps an exclusive one out until it is dropped") {
    const TestFolder folder;
    const fs::path path = folder.write("lock", "");
    {
        const FileLock shared = FileLock::shared(path);
        CHECK_FALSE(FileLock::try_exclusive(path));
    }
    CHECK(FileLock::try_exclusive(path));
}

TEST_CASE("paths are inside a folder by whole names") {
    CHECK(is_within("/a/b/c", "/a/b"));
    CHECK_FALSE(is_within("/a/bc", "/a/b"));
    CHECK_FALSE(is_within("/a/b/../c", "/a/b"));
}
