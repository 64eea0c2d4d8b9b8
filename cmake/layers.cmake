# ladders_add_layer(NAME FOLDER [ON layer...] [USES library...])
#
# Compiles the folder's sources once, for two archives: ladders_NAME, which links only the layers
# that it stands on, so that its tests build without the rest; and ladders, which holds every layer.
function(ladders_add_layer name folder)
  cmake_parse_arguments(PARSE_ARGV 2 layer "" "" "ON;USES")
  list(TRANSFORM layer_ON PREPEND ladders_)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  set(objects ladders_${name}_objects)
  add_library(${objects} OBJECT ${sources})
  ladders_compile_together(${objects})
  set_target_properties(${objects} PROPERTIES
    POSITION_INDEPENDENT_CODE ON OPTIMIZE_DEPENDENCIES ON)
  target_compile_options(${objects} PRIVATE -fno-semantic-interposition)
  target_link_libraries(${objects} PUBLIC ladders_headers ${layer_ON} ${layer_USES})

  add_library(ladders_${name} STATIC EXCLUDE_FROM_ALL)
  target_link_libraries(ladders_${name} PUBLIC ${objects})

  target_sources(ladders PRIVATE $<TARGET_OBJECTS:${objects}>)
  target_link_libraries(ladders PRIVATE ${layer_USES})
endfunction()
