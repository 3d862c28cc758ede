# The programs that make the weights and tables in lib/. The scripts beside them run them.
foreach(program fit_five fit_gravity play_five prove_openings)
  add_executable(${program} ${program}.c)
  target_link_libraries(${program} PRIVATE boardkit $<$<NOT:$<C_COMPILER_ID:MSVC>>:m>)
  target_include_directories(${program} PRIVATE ${PROJECT_SOURCE_DIR}/lib)
  set_target_properties(${program} PROPERTIES
    C_STANDARD 11
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  boardkit_warnings(${program})
endforeach()
target_sources(fit_five PRIVATE fit_five_lessons.c)
# Its sums may then be taken in any order, which is several times as fast.
target_compile_options(fit_five PRIVATE $<$<C_COMPILER_ID:GNU,Clang>:-ffast-math>)
