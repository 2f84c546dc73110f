emberglass_library(cli cli emberglass_session)

emberglass_library(window window emberglass_views)
foreach(library emberglass_cli emberglass_window)
    target_include_directories(${library} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
set_target_properties(emberglass_window PROPERTIES AUTOMOC ON)
set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(emberglass_window bundled PREFIX / BASE ${resources}
    FILES ${resources}/icons/emberglass.png ${resources}/sample.jfr.zst)

add_executable(emberglass main.cpp)
set_target_properties(emberglass PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD OFF)
target_link_libraries(emberglass PRIVATE emberglass_cli emberglass_window)
target_compile_definitions(emberglass PRIVATE EMBERGLASS_VERSION="${PROJECT_VERSION}")

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(catalogues ${translations} OPTIONS -silent)
qt_add_resources(emberglass translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
