add_executable(boardkit-bench bench.c bench_bots.c bench_limits.c bench_play.c)
target_link_libraries(boardkit-bench PRIVATE boardkit::boardkit)
set_target_properties(boardkit-bench PROPERTIES
  C_STANDARD 11
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
boardkit_warnings(boardkit-bench)
