find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

file(GLOB helpers CONFIGURE_DEPENDS helpers/*.cpp)
# Compiled apart, so that a test links only the helpers that it uses, and not their layers.
add_library(ladders_test_helpers STATIC ${helpers})
target_link_libraries(ladders_test_helpers PUBLIC ladders_support GTest::gmock rapidcheck hwy::hwy)
# Test code builds three times as fast unoptimised; the library that it calls stays optimised.
target_compile_options(ladders_test_helpers INTERFACE -O0 PRIVATE -O1)
set_source_files_properties(helpers/locations.cpp PROPERTIES COMPILE_DEFINITIONS
  "LADDERS_PROGRAM=\"$<TARGET_FILE:ladders_program>\";LADDERS_SOURCE=\"${PROJECT_SOURCE_DIR}\"")

# A layer's tests link that layer, or else the one named here: property tests draw their boards
# from the generators, and read the engine's table of metrics.
set(board_tests_link generators)
set(formats_tests_link formats generators)
set(solvers_tests_link engine)
set(analysis_tests_link engine)
set(generators_tests_link engine)

# One program for each folder of *_test.cpp files. Those that are no layer's run the real program.
# A folder's extra.cmake adds what else it needs.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} * commands/*)
foreach(folder IN LISTS folders)
  string(REPLACE / _ name ${folder})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(sources)
    add_executable(${name}_tests ${sources})
    ladders_compile_together(${name}_tests)
    if(DEFINED ${name}_tests_link)
      list(TRANSFORM ${name}_tests_link PREPEND ladders_ OUTPUT_VARIABLE layers)
    elseif(TARGET ladders_${name})
      set(layers ladders_${name})
    else()
      set(layers ladders_api)
      add_dependencies(${name}_tests ladders_program)
    endif()
    target_link_libraries(${name}_tests PRIVATE ladders_test_helpers ${layers} GTest::gmock_main)
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
      DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900)
  endif()
  file(GLOB extra CONFIGURE_DEPENDS ${folder}/extra.cmake)
  if(extra)
    include(${extra})
  endif()
endforeach()
