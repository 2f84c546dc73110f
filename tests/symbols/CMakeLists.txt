# Builds specimens/whole/<name>, and its two halves as specimens/stripped/<name> and specimens/debug/<name>.debug.
set(specimens ${CMAKE_CURRENT_BINARY_DIR}/specimens)
function(add_specimen name)
    cmake_parse_arguments(specimen "" "" "COMPILE;LINK" ${ARGN})
    add_executable(specimen_${name} specimen.cpp)
    set_target_properties(specimen_${name} PROPERTIES
        OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${specimens}/whole UNITY_BUILD OFF CXX_COMPILER_LAUNCHER "")
    target_compile_options(specimen_${name} PRIVATE -O2 -g -fno-sanitize=all ${specimen_COMPILE})
    target_link_options(specimen_${name} PRIVATE -fno-sanitize=all ${specimen_LINK})
    add_custom_command(TARGET specimen_${name} POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E make_directory debug stripped
        COMMAND ${CMAKE_OBJCOPY} --only-keep-debug --compress-debug-sections whole/${name} debug/${name}.debug
        COMMAND ${CMAKE_OBJCOPY} --strip-all --add-gnu-debuglink=debug/${name}.debug whole/${name} stripped/${name}
        WORKING_DIRECTORY ${specimens})
    add_dependencies(tst_symbolizer specimen_${name})
endfunction()

if(TARGET PkgConfig::libdw AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_specimen(pie COMPILE -fPIE LINK -pie -Wl,--build-id=0xab11111111111111111111111111111111111111)
    add_specimen(fixed COMPILE -fno-PIE LINK -no-pie -Wl,--build-id=0xab22222222222222222222222222222222222222)
    add_specimen(anonymous COMPILE -fPIE -gdwarf-4 LINK -pie -Wl,--build-id=none)
    target_compile_definitions(tst_symbolizer PRIVATE SPECIMENS="${specimens}")
endif()
