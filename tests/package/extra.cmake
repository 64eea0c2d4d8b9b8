# A sanitized library would need the same flags in the outside project.
if(PROJECT_IS_TOP_LEVEL AND NOT LADDERS_SANITIZE)
  add_test(NAME package.install
    COMMAND bash ${CMAKE_CURRENT_LIST_DIR}/install_test.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(package.install PROPERTIES TIMEOUT 900 ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
endif()
