# ladders_compile_together(TARGET)
#
# Compiles the target's sources as one file. Most of a small file's time goes to the same standard
# headers and templates, so this is three times as quick. It means that names which are private to a
# file must differ within a target.
function(ladders_compile_together target)
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${LADDERS_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    # A file of vector kernels includes itself again for each instruction set.
    file(STRINGS ${source} includes_itself REGEX "^#include <hwy/foreach_target.h>")
    if(includes_itself)
      set_property(SOURCE ${source} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
endfunction()

# ladders_optimise_lightly(TARGET)
#
# For code that no board's time depends on. It builds twice as fast.
function(ladders_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)
endfunction()
