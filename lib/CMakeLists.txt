include(${PROJECT_SOURCE_DIR}/cmake/layers.cmake)

# What users link: every layer in one archive, behind the public headers.
add_library(ladders STATIC)
add_library(ladders::ladders ALIAS ladders)
set_target_properties(ladders PROPERTIES LINKER_LANGUAGE CXX)
target_compile_features(ladders PUBLIC cxx_std_20)
target_include_directories(ladders PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(ladders PUBLIC Boost::headers)

# The private headers too, for this project's own code.
add_library(ladders_headers INTERFACE)
target_include_directories(ladders_headers INTERFACE include . ${PROJECT_SOURCE_DIR})
target_link_libraries(ladders_headers INTERFACE Boost::headers)
# Kernels keep vectors in arrays, which the sizeless vectors of SVE cannot be; NEON serves there.
target_compile_definitions(ladders_headers INTERFACE
  "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")

ladders_add_layer(support support
  USES fmt::fmt simdjson::simdjson ZLIB::ZLIB Threads::Threads PkgConfig::LADDERS_GMP
       PkgConfig::LADDERS_ZSTD PkgConfig::LADDERS_XXHASH
       $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
ladders_add_layer(board board ON support)
ladders_add_layer(solvers solvers ON board USES hwy::hwy)
ladders_add_layer(analysis analysis ON solvers)
ladders_add_layer(formats formats ON board USES Iconv::Iconv PkgConfig::LADDERS_YAML)
ladders_add_layer(generators ${PROJECT_SOURCE_DIR}/generators ON analysis)
ladders_add_layer(engine engine ON formats generators USES TBB::tbb)
ladders_add_layer(run run ON engine)
ladders_add_layer(compare compare ON engine)
ladders_add_layer(search search ON engine)
ladders_add_layer(reports reports ON run compare)
ladders_add_layer(api api ON reports search)
ladders_optimise_lightly(ladders_compare_objects)
ladders_optimise_lightly(ladders_reports_objects)

include(${PROJECT_SOURCE_DIR}/cmake/commit.cmake)
set_property(SOURCE support/version.cpp PROPERTY COMPILE_DEFINITIONS
  LADDERS_VERSION="${PROJECT_VERSION}" LADDERS_COMMIT="${ladders_commit}"
  LADDERS_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
include(compare/languages/embed.cmake)
