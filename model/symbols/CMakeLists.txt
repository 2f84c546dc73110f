emberglass_library(symbols . emberglass_profile PkgConfig::libarchive)

pkg_check_modules(libdw IMPORTED_TARGET GLOBAL libdw libelf)
if(libdw_FOUND)
    target_link_libraries(emberglass_symbols PRIVATE PkgConfig::libdw)
    target_compile_definitions(emberglass_symbols PRIVATE HAVE_LIBDW)
else()
    message(STATUS "Without libdw, bare addresses will not be given names")
endif()
