add_executable(ladders_manual_writer main.cpp man_page.cpp bash_completion.cpp commands_page.cpp)
target_link_libraries(ladders_manual_writer PRIVATE ladders_commands)
target_compile_options(ladders_manual_writer PRIVATE -O0)
ladders_compile_together(ladders_manual_writer)

# A cross-compiled writer runs only under an emulator.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  return()
endif()

set(man_page ${PROJECT_BINARY_DIR}/ladders.1)
set(completion ${PROJECT_BINARY_DIR}/ladders.bash)
set(commands_page ${PROJECT_BINARY_DIR}/commands.md)
add_custom_command(OUTPUT ${man_page} ${completion} ${commands_page}
  COMMAND ladders_manual_writer ${man_page} ${completion} ${commands_page}
  DEPENDS ladders_manual_writer VERBATIM)
add_custom_target(ladders_manual ALL DEPENDS ${man_page} ${completion})
# The page is kept in docs/, to be read without a build. A test says when it is stale.
add_custom_target(update_docs
  COMMAND ${CMAKE_COMMAND} -E copy ${commands_page} ${PROJECT_SOURCE_DIR}/docs VERBATIM)
add_dependencies(update_docs ladders_manual)

install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${completion} RENAME ladders
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
