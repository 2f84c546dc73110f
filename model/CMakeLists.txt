emberglass_library(base base Qt6::Core Boost::headers Threads::Threads PkgConfig::libxxhash PkgConfig::re2)
target_include_directories(emberglass_base PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

emberglass_library(profile profile emberglass_base PkgConfig::simdjson ${IBERTY_LIBRARY})
emberglass_library(sources sources emberglass_base PkgConfig::libarchive PkgConfig::libisal PkgConfig::libzstd)
add_subdirectory(symbols)

emberglass_library(formats formats emberglass_profile emberglass_sources emberglass_schemas)
target_include_directories(emberglass_formats SYSTEM PUBLIC ${PROTOZERO_INCLUDE_DIR})

emberglass_library(filter filter emberglass_profile)
emberglass_library(query query emberglass_filter)
emberglass_library(flame flame emberglass_query Qt6::Gui)

emberglass_library(export export emberglass_flame emberglass_formats)
file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/page/*.js)
qt_add_resources(emberglass_export script PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${scripts})

emberglass_library(session session emberglass_export emberglass_symbols)
emberglass_library(items items emberglass_flame)
set_target_properties(emberglass_items emberglass_session PROPERTIES AUTOMOC ON)
