emberglass_library(cli cli emberglass_export emberglass_formats emberglass_symbols)
target_include_directories(emberglass_cli PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

add_executable(emberglass main.cpp)
set_target_properties(emberglass PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD OFF)
target_link_libraries(emberglass PRIVATE emberglass_cli)
