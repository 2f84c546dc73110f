cmake_minimum_required(VERSION 4.4)
project(Emberglass VERSION 0.1.0 DESCRIPTION "Flame-graph viewer for OTLP, JFR, pprof and other profiles" LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Emberglass needs GCC 16 or later, and this is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and looking for them would run the preprocessor twice.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
option(BUILD_TESTING "Build the tests" ON)
# Most of a file's compile time is Qt's headers, so files are compiled in batches.
option(CMAKE_UNITY_BUILD "Compile several files at once" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 6 CACHE STRING "Files in a batch")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus Gui LinguistTools Widgets)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(Protobuf REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
foreach(library libarchive libisal libxxhash libzstd re2 simdjson)
    pkg_check_modules(${library} REQUIRED IMPORTED_TARGET ${library})
endforeach()
set_property(TARGET PkgConfig::re2 PROPERTY INTERFACE_COMPILE_OPTIONS "") # It asks for C++11.
find_library(IBERTY_LIBRARY iberty REQUIRED) # For its demanglers.
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)

add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)

# Makes the library `emberglass_<name>` of all the code in `folder`. It may use only the libraries that follow.
function(emberglass_library name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(emberglass_${name} STATIC ${sources})
    target_link_libraries(emberglass_${name} PUBLIC ${ARGN})
endfunction()

add_subdirectory(proto)
add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
