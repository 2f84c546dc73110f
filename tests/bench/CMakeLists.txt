# The peer for OTLP: libprotobuf's generated code, doing nothing but parse.
add_executable(parse_otlp EXCLUDE_FROM_ALL parse_otlp.cpp)
set_target_properties(parse_otlp PROPERTIES UNITY_BUILD OFF)
target_link_libraries(parse_otlp PRIVATE emberglass_schema_classes)

add_executable(bench_queries EXCLUDE_FROM_ALL bench_queries.cpp)
set_target_properties(bench_queries PROPERTIES UNITY_BUILD OFF)
target_link_libraries(bench_queries PRIVATE emberglass_flame emberglass_formats)

add_executable(bench_window EXCLUDE_FROM_ALL bench_window.cpp)
add_executable(empty_window EXCLUDE_FROM_ALL empty_window.cpp)
set_target_properties(bench_window empty_window PROPERTIES UNITY_BUILD OFF)
target_link_libraries(bench_window PRIVATE emberglass_cli emberglass_window)
target_link_libraries(empty_window PRIVATE Qt6::Widgets)
