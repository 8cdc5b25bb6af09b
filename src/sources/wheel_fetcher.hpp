#pragma once

#include "sources/python_clients.hpp"

namespace cudaprov {

// The URLs that lines give for their files, by the files' names.
using FilePlaces = std::map<std::string, std::string>;

// Neither client could fetch a pinned file.
class FileNotFetched : public SourceFailure {
public:
    FileNotFetched(Artifact its_file, ProcessResult pips_outcome);

    Artifact file;
    ProcessResult outcome;
};

struct WheelOrder {
    Artifacts files;
    PythonClients::For purpose = PythonClients::For::packages;
    std::string title{};  // "TensorFlow and its packages"
    FilePlaces places{};
};

// Puts pinned wheels into the store, several at a time, each checked by its digest. Throws
// FileNotFetched, or Error for a file with another digest.
std::vector<StoreEntry> fetch_wheels(PythonClients& clients, const WheelOrder& order);

// Downloads one pinned file into `folder` with pip, as its publisher made it. It throws the same.
fs::path fetch_archive(PythonClients& clients, const WheelOrder& order, const Artifact& file,
                       const fs::path& folder);

// Downloads them all so, several at a time.
void fetch_archives(PythonClients& clients, const WheelOrder& order, const fs::path& folder);

}  // namespace cudaprov
