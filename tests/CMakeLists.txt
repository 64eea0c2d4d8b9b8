find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(ladders_test_support STATIC ${support})
target_link_libraries(ladders_test_support
  PUBLIC ladders_internal GTest::gmock rapidcheck hwy::hwy)
# Test code builds three times as fast unoptimised; the library that it calls stays optimised.
target_compile_options(ladders_test_support INTERFACE -O0 PRIVATE -O1)
set_source_files_properties(support/locations.cpp PROPERTIES COMPILE_DEFINITIONS
  "LADDERS_PROGRAM=\"$<TARGET_FILE:ladders_program>\";LADDERS_SOURCE=\"${PROJECT_SOURCE_DIR}\"")

# One program for each folder of *_test.cpp files. A folder's extra.cmake adds what else it needs.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(folder IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(sources)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE ladders_test_support GTest::gmock_main)
    add_dependencies(${folder}_tests ladders_program)
    gtest_discover_tests(${folder}_tests TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST
      DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 900)
  endif()
  file(GLOB extra CONFIGURE_DEPENDS ${folder}/extra.cmake)
  if(extra)
    include(${extra})
  endif()
endforeach()
