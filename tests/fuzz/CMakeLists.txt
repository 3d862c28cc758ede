# Only tests/fuzz/run builds these, with Clang. Other builds just list them for clang-tidy.
foreach(target reader calls weights)
  add_executable(${target} ${target}.c oracles.c ../unit/support/toys.c)
  target_link_options(${target} PRIVATE -fsanitize=fuzzer)
endforeach()
target_sources(calls PRIVATE calls_game.c calls_search.c)
add_executable(seeds seeds.c ../unit/support/toys.c)

# Tracing the checks themselves would only slow the search, and mislead it.
set_source_files_properties(oracles.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)

foreach(target reader calls weights seeds)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/lib)
  target_link_libraries(${target} PRIVATE boardkit)
  boardkit_warnings(${target})
endforeach()
