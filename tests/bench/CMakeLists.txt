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

# These write weights and tables, and reach private functions: see four_tables and *_weights.
if(NOT BUILD_SHARED_LIBS)
  foreach(program fit_drops fit_five fit_taiji prove_openings)
    add_executable(${program} ${program}.c)
    target_link_libraries(${program} PRIVATE boardkit $<$<NOT:$<C_COMPILER_ID:MSVC>>:m>)
    target_include_directories(${program} PRIVATE ${PROJECT_SOURCE_DIR}/lib)
    set_target_properties(${program} PROPERTIES
      C_STANDARD 11
      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    boardkit_warnings(${program})
  endforeach()
  target_sources(fit_taiji PRIVATE fit_taiji_learn.c fit_taiji_play.c)
endif()
