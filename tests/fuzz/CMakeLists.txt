# Without libFuzzer the code is still compiled, so that it stays in step with the readers and is linted.
if(EMBERGLASS_FUZZ)
    add_executable(fuzz fuzz.cpp)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzz OBJECT fuzz.cpp)
    target_compile_options(fuzz PRIVATE -O0)
endif()
target_link_libraries(fuzz PRIVATE emberglass_samples)
