# The package, laid out in this build folder so that the tests can import it, and installed for pip.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

set(package ${CMAKE_CURRENT_BINARY_DIR}/ladders)
file(GLOB bindings CONFIGURE_DEPENDS bindings/*.cpp)
nanobind_add_module(ladders_python NOMINSIZE NB_SUPPRESS_WARNINGS ${bindings})
ladders_compile_together(ladders_python)
target_link_libraries(ladders_python PRIVATE ladders_api PkgConfig::LADDERS_GMP)
target_compile_definitions(ladders_python PRIVATE LADDERS_VERSION="${PROJECT_VERSION}")
# Nothing of ours may stand in for another extension's copy of fmt or Highway.
target_link_options(ladders_python PRIVATE LINKER:--exclude-libs,ALL)
# bindings/memory.cpp stands before these functions of GMP, for this module's calls alone.
foreach(name mpz_add mpz_sub mpz_set mpz_init_set mpq_init mpq_set mpq_add mpq_mul mpq_div mpf_init2)
  target_link_options(ladders_python PRIVATE LINKER:--wrap=__g${name})
endforeach()
set_target_properties(ladders_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
target_compile_options(nanobind-static PRIVATE -w)

file(MAKE_DIRECTORY ${package})
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/ladders ladders/*.py ladders/*.pyi)
foreach(source IN LISTS sources)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/ladders/${source} ${package}/${source} SYMBOLIC)
endforeach()

if(SKBUILD)
  # They must still find libraries from a conda environment or a cluster's modules.
  set_target_properties(ladders_python ladders_program PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS ladders_python DESTINATION ladders)
  install(TARGETS ladders_program DESTINATION ${SKBUILD_SCRIPTS_DIR})
  if(LADDERS_WHEEL_LICENCES)
    install(DIRECTORY ${LADDERS_WHEEL_LICENCES}/ DESTINATION ladders/licenses)
  endif()
endif()
