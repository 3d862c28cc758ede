# Every path in the installed files is relative, so a prefix can be staged or moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS boardkit EXPORT boardkit-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/boardkit TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/boardkit)
install(FILES ${PROJECT_SOURCE_DIR}/bindings/api.json DESTINATION ${CMAKE_INSTALL_DATADIR}/boardkit)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/boardkit)
install(EXPORT boardkit-targets NAMESPACE boardkit:: DESTINATION ${package_folder})
write_basic_package_version_file(boardkit-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES boardkit-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/boardkit-config-version.cmake
  DESTINATION ${package_folder})

cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_LIBDIR BASE_DIRECTORY ${prefix} OUTPUT_VARIABLE libdir)
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_INCLUDEDIR BASE_DIRECTORY ${prefix} OUTPUT_VARIABLE includedir)
cmake_path(RELATIVE_PATH prefix BASE_DIRECTORY ${libdir}/pkgconfig OUTPUT_VARIABLE pc_prefix)
cmake_path(RELATIVE_PATH libdir BASE_DIRECTORY ${prefix} OUTPUT_VARIABLE pc_libdir)
cmake_path(RELATIVE_PATH includedir BASE_DIRECTORY ${prefix} OUTPUT_VARIABLE pc_includedir)

# With no shared library to fall back on, a link needs the threads even without --static.
set(pc_libs -lboardkit)
set(pc_private_libs "")
if(UNIX AND NOT EMSCRIPTEN)
  if(BUILD_SHARED_LIBS)
    set(pc_private_libs -pthread)
  else()
    string(APPEND pc_libs " -pthread")
  endif()
endif()
configure_file(boardkit.pc.in boardkit.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/boardkit.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
