# Debian's pandas belongs to /usr/bin/python3, which need not be first on the PATH.
find_program(LADDERS_PYTHON python3 HINTS ENV CONDA_PREFIX /usr PATH_SUFFIXES bin)
if(LADDERS_PYTHON)
  foreach(name page pandas svg)
    add_test(NAME commands_report.${name} COMMAND ${LADDERS_PYTHON} -B
      ${CMAKE_CURRENT_LIST_DIR}/${name}_test.py $<TARGET_FILE:ladders_program>)
    set_tests_properties(commands_report.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
  endforeach()
endif()
