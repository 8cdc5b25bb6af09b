// Build step: checks manifests/ and merges it into one JSON file, which the binary embeds and the
// maintainers' scripts read.

#include <iostream>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "model/manifest_reader.hpp"

namespace {

using cudaprov::Json;
using cudaprov::Node;

Json to_json(const Node& node) {
    if (!node) return nullptr;
    if (node.is_scalar()) return node.value;
    Json json = node.is_map() ? Json::object() : Json::array();
    for (const auto& child : node.children) {
        if (node.is_map()) {
            json[child.key] = to_json(child);
        } else {
            json.push_back(to_json(child));
        }
    }
    return json;
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 3) {
        std::cerr << "usage: merge_manifest FOLDER OUTPUT\n";
        return 2;
    }
    Node document;
    cudaprov::overlay_manifest_folder(document, argv[1]);
    cudaprov::read_manifest(document, cudaprov::k_linux);
    cudaprov::read_manifest(document, cudaprov::k_windows);
    cudaprov::write_file(argv[2], cudaprov::compact_json(to_json(document)));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
