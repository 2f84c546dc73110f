// Parses one OTLP message into an arena and does nothing with it: the time to beat for a viewer of that file.

#include "otlp/v1_10.pb.h"

#include <cstdlib>
#include <fstream>
#include <string>

int main(int count, char** words)
{
    std::ifstream file(count == 2 ? words[1] : "", std::ios::binary | std::ios::ate);
    if (!file)
        return EXIT_FAILURE;
    std::string bytes(size_t(file.tellg()), '\0');
    file.seekg(0).read(bytes.data(), std::streamsize(bytes.size()));
    google::protobuf::Arena arena;
    auto* data = google::protobuf::Arena::CreateMessage<emberglass::proto::otlp::v1_10::ProfilesData>(&arena);
    // Freeing the arena is no part of parsing.
    std::_Exit(data->ParseFromString(bytes) && data->has_dictionary() ? EXIT_SUCCESS : EXIT_FAILURE);
}
