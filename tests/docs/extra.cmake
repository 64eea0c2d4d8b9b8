find_program(LADDERS_PYTHON python3 HINTS ENV CONDA_PREFIX /usr PATH_SUFFIXES bin REQUIRED)
file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/*.md
  ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/spec/*.md
  ${PROJECT_SOURCE_DIR}/results/*.md)
foreach(page IN LISTS pages)
  add_test(NAME manual.${page} COMMAND ${LADDERS_PYTHON} -B ${CMAKE_CURRENT_LIST_DIR}/page_test.py
    $<TARGET_FILE:ladders_program> ${PROJECT_SOURCE_DIR}/${page})
  set_tests_properties(manual.${page} PROPERTIES TIMEOUT 900)
endforeach()

# If this fails: cmake --build build --target update_docs
add_test(NAME manual.update_docs_has_been_run
  COMMAND diff ${PROJECT_SOURCE_DIR}/docs/commands.md ${PROJECT_BINARY_DIR}/commands.md)
