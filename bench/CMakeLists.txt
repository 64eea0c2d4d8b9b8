find_package(benchmark CONFIG REQUIRED)
find_package(Eigen3 CONFIG REQUIRED)

# Each *_bench.cpp is a program; the other files are shared between them.
file(GLOB programs CONFIGURE_DEPENDS *_bench.cpp)
file(GLOB shared CONFIGURE_DEPENDS *.cpp)
list(FILTER shared EXCLUDE REGEX "_bench\\.cpp$")
add_library(ladders_bench_support STATIC ${shared})
ladders_compile_together(ladders_bench_support)
target_link_libraries(ladders_bench_support
  PUBLIC ladders_api benchmark::benchmark Eigen3::Eigen)
target_compile_definitions(ladders_bench_support
  PRIVATE LADDERS_PROGRAM="$<TARGET_FILE:ladders_program>")

foreach(source IN LISTS programs)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ladders_bench_support)
  add_dependencies(${name} ladders_program)
endforeach()
