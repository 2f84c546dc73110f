# These tests run the real program, as a user's shell or browser would.
find_package(Python3 3.11 COMPONENTS Interpreter)
if(NOT Python3_FOUND) # Building the program needs none.
    return()
endif()
file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "EMBERGLASS=$<TARGET_FILE:emberglass>;LUPDATE=$<TARGET_FILE:Qt6::lupdate>;LANGUAGE=")
endforeach()
