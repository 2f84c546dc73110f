find_package(Qt6 REQUIRED COMPONENTS Test)

# Makes a test program of each tst_*.cpp in `folder`, linked with the libraries that follow.
function(emberglass_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
        target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
        target_compile_definitions(${name} PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
        target_compile_options(${name} PRIVATE -O0) # Tests take longer to optimise than to run.
        target_compile_options(${name} PRIVATE -Wno-missing-field-initializers) # They name only what matters.
        target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
    endforeach()
endfunction()

emberglass_tests(profile emberglass_profile)
emberglass_tests(query emberglass_query)
emberglass_tests(flame emberglass_flame)
emberglass_tests(cli emberglass_cli)
emberglass_tests(symbols emberglass_symbols)
add_subdirectory(formats)
add_subdirectory(fuzz)
add_subdirectory(symbols)
add_subdirectory(cli)
add_subdirectory(bench)
