# Settings for every target of this project. None reaches a project that links the library.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# A fused multiply-add rounds differently, and shards on different CPUs must agree to the bit.
add_compile_options(-Wall -Wextra -Wshadow -ffp-contract=off)

if(LADDERS_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 reports these inside the standard library's own string and optional code.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

if(LADDERS_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(LADDERS_SANITIZED _GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
