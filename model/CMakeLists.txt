emberglass_library(profile profile Qt6::Core Boost::headers Threads::Threads PkgConfig::libxxhash PkgConfig::simdjson)
target_include_directories(emberglass_profile PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
add_subdirectory(symbols)
