# The item models' tests are part of this program, since each more costs its build and lint.
emberglass_suites(window *.cpp ../items/*.cpp)
target_link_libraries(tst_window PRIVATE emberglass_window)
if(TARGET specimen_fixed)
    add_dependencies(tst_window specimen_fixed)
    target_compile_definitions(tst_window PRIVATE SPECIMEN="$<TARGET_FILE:specimen_fixed>")
endif()
