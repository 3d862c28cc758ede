add_executable(boardkit-bench bench.c bench_bots.c bench_limits.c bench_own.c bench_play.c)
target_link_libraries(boardkit-bench PRIVATE boardkit::boardkit)
set_target_properties(boardkit-bench PROPERTIES
  C_STANDARD 11
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
boardkit_warnings(boardkit-bench)

foreach(game breakthrough hex pig reversi)
  set(source ${PROJECT_SOURCE_DIR}/examples/games/${game}.c)
  target_sources(boardkit-bench PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES
    COMPILE_DEFINITIONS bk_exported_rules=${game}_rules
    COMPILE_OPTIONS $<$<NOT:$<C_COMPILER_ID:MSVC>>:-Wno-unused-parameter>)
endforeach()

if(BOARDKIT_EXAMPLES)
  boardkit_game(oh_hell)
endif()

# It reaches private functions, as the suites do.
if(BOARDKIT_TESTS)
  add_executable(bench_layers layers.c)
  target_link_libraries(bench_layers PRIVATE boardkit)
  target_include_directories(bench_layers PRIVATE ${PROJECT_SOURCE_DIR}/lib ../unit/support)
  set_target_properties(bench_layers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  boardkit_warnings(bench_layers)
endif()
