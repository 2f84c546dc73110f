add_library(emberglass_samples STATIC encoding.cpp exercise.cpp jfrsamples.cpp samples.cpp)
target_include_directories(emberglass_samples PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(emberglass_samples PUBLIC FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_compile_options(emberglass_samples PRIVATE -O0)
target_link_libraries(emberglass_samples PUBLIC emberglass_export emberglass_formats)

emberglass_suites(formats reading.cpp tst_*.cpp)
