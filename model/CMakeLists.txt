emberglass_library(profile profile Qt6::Core Boost::headers Threads::Threads PkgConfig::libxxhash PkgConfig::simdjson
    PkgConfig::re2 ${IBERTY_LIBRARY})
target_include_directories(emberglass_profile PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
add_subdirectory(symbols)

emberglass_library(formats formats emberglass_profile
    PkgConfig::libarchive PkgConfig::libisal PkgConfig::libzstd PkgConfig::re2)
target_include_directories(emberglass_formats SYSTEM PUBLIC ${PROTOZERO_INCLUDE_DIR})

emberglass_library(query query emberglass_profile PkgConfig::re2)
emberglass_library(flame flame emberglass_query Qt6::Gui)

emberglass_library(export export emberglass_flame emberglass_formats)
qt_add_resources(emberglass_export script PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/flame.js)

emberglass_library(items items emberglass_query)
set_target_properties(emberglass_items PROPERTIES AUTOMOC ON)
