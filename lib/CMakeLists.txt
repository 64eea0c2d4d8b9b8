file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(ladders STATIC ${sources})
add_library(ladders::ladders ALIAS ladders)
set_target_properties(ladders PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(ladders PUBLIC cxx_std_20)
target_compile_options(ladders PRIVATE -fno-semantic-interposition)
target_include_directories(ladders PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(ladders
  PUBLIC Boost::headers
  PRIVATE fmt::fmt hwy::hwy TBB::tbb simdjson::simdjson
          ZLIB::ZLIB Iconv::Iconv Threads::Threads PkgConfig::LADDERS_GMP PkgConfig::LADDERS_ZSTD
          PkgConfig::LADDERS_XXHASH)
include(${PROJECT_SOURCE_DIR}/cmake/commit.cmake)
set_property(SOURCE board/version.cpp PROPERTY COMPILE_DEFINITIONS
  LADDERS_VERSION="${PROJECT_VERSION}" LADDERS_COMMIT="${ladders_commit}"
  LADDERS_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
include(${CMAKE_CURRENT_SOURCE_DIR}/compare/embed.cmake)

# The library with its private headers, for this project's own programs.
set(private_includes ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR})
# Kernels keep vectors in arrays, which the sizeless vectors of SVE cannot be; NEON serves there.
set(private_definitions "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
target_include_directories(ladders PRIVATE ${private_includes})
target_compile_definitions(ladders PRIVATE ${private_definitions})
add_library(ladders_internal INTERFACE)
target_include_directories(ladders_internal INTERFACE ${private_includes})
target_link_libraries(ladders_internal INTERFACE ladders fmt::fmt simdjson::simdjson
  PkgConfig::LADDERS_GMP PkgConfig::LADDERS_XXHASH)
