# What `cmake --install` and CPack give: the program and its manual, the library and its CMake package.
if(NOT PROJECT_IS_TOP_LEVEL)
  # Under FetchContent, the outer project builds only what it links, and installs nothing of ours.
  set_target_properties(ladders_program ladders_commands PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The installed program must still find libraries from a conda environment or a cluster's modules.
set_target_properties(ladders_program PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ladders_program)
install(TARGETS ladders EXPORT ladders INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY lib/include/ladders TYPE INCLUDE)
install(FILES README.md CONTRIBUTING.md TYPE DOC)
install(DIRECTORY docs results spec TYPE DOC USE_SOURCE_PERMISSIONS)
install(DIRECTORY data DESTINATION ${CMAKE_INSTALL_DATADIR}/ladders)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ladders)
install(EXPORT ladders NAMESPACE ladders:: FILE ladders-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(ladders-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/ladders-config.cmake ${PROJECT_BINARY_DIR}/ladders-config-version.cmake
  DESTINATION ${package_folder})

add_subdirectory(tools/manual)
include(cmake/deb.cmake)
