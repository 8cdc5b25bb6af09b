// Build step: writes the man page and the shell completions.
#include <iostream>

#include "manual/writers.hpp"
#include "os/files.hpp"

int main(int argc, char** argv) try {
    using namespace cudaprov;
    if (argc != 2) {
        std::cerr << "usage: write_manual FOLDER\n";
        return 2;
    }
    const fs::path folder = argv[1];
    const Usage program = program_usage();
    fs::create_directories(folder);
    write_file(folder / "cudaprov.1", man_page(program, program_version()));
    write_file(folder / "cudaprov.bash", bash_completion(program));
    write_file(folder / "_cudaprov", zsh_completion(program));
    write_file(folder / "cudaprov.fish", fish_completion(program));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
