file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tools/(main\\.cpp|manual/[^/]*)$")
add_library(ladders_commands OBJECT ${sources})
target_link_libraries(ladders_commands PUBLIC ladders_api Boost::program_options)
ladders_compile_together(ladders_commands)
ladders_optimise_lightly(ladders_commands)

add_executable(ladders_program main.cpp)
target_link_libraries(ladders_program PRIVATE ladders_commands)
set_target_properties(ladders_program PROPERTIES
  OUTPUT_NAME ladders RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
