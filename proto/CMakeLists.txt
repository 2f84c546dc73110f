add_executable(schema_constants constants.cpp)
target_compile_options(schema_constants PRIVATE -O0 -fno-sanitize=all)
target_link_options(schema_constants PRIVATE -fno-sanitize=all)
target_link_libraries(schema_constants PRIVATE protobuf::libprotobuf)

file(GLOB_RECURSE schemas CONFIGURE_DEPENDS *.proto)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated}/proto)

# Makes proto/<name>.h of the files that follow. Several files are the generations of one format, the oldest first.
function(emberglass_schema name)
    add_custom_command(OUTPUT ${generated}/proto/${name}.h
        COMMAND protobuf::protoc -I ${CMAKE_CURRENT_SOURCE_DIR} --include_imports -o ${name}.set ${ARGN}
        COMMAND schema_constants ${name}.set ${generated}/proto/${name}.h ${name} ${ARGN}
        DEPENDS schema_constants ${schemas} VERBATIM)
    target_sources(emberglass_schemas PRIVATE ${generated}/proto/${name}.h)
endfunction()

add_library(emberglass_schemas INTERFACE)
target_include_directories(emberglass_schemas SYSTEM INTERFACE ${generated})
emberglass_schema(pprof pprof.proto)
emberglass_schema(tensorflow tensorflow.proto)
emberglass_schema(otlp
    otlp/v1_3.proto otlp/v1_4.proto otlp/v1_6.proto otlp/v1_7.proto otlp/v1_8.proto otlp/v1_9.proto otlp/v1_10.proto)

# libprotobuf's own classes, for the benchmark's peer on OTLP.
set(classes)
foreach(schema ${schemas})
    file(RELATIVE_PATH stem ${CMAKE_CURRENT_SOURCE_DIR} ${schema})
    string(REPLACE .proto .pb.cc source ${generated}/${stem})
    if(stem MATCHES "common|v1_(4|8|9|10)")
        add_custom_command(OUTPUT ${source}
            COMMAND protobuf::protoc -I ${CMAKE_CURRENT_SOURCE_DIR} --cpp_out ${generated} ${stem} DEPENDS ${schemas} VERBATIM)
        list(APPEND classes ${source})
    endif()
endforeach()
add_library(emberglass_schema_classes STATIC EXCLUDE_FROM_ALL ${classes})
set_target_properties(emberglass_schema_classes PROPERTIES UNITY_BUILD OFF)
target_include_directories(emberglass_schema_classes SYSTEM PUBLIC ${generated})
target_compile_options(emberglass_schema_classes PRIVATE -w)
target_link_libraries(emberglass_schema_classes PUBLIC protobuf::libprotobuf)
