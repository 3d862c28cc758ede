# Builds the ES module and its WebAssembly into boardkit/ of the build tree, ready for `npm pack`:
#   emcmake cmake -S bindings/js -B build/js && cmake --build build/js
cmake_minimum_required(VERSION 3.21)
project(boardkit_js LANGUAGES C)

if(NOT EMSCRIPTEN)
  message(FATAL_ERROR "This folder builds WebAssembly: configure it with `emcmake cmake`.")
endif()
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(BOARDKIT_GAMES "" CACHE STRING "C files of games to link in, from the root of the sources")
set(BOARDKIT_WITHOUT "" CACHE STRING "Headers or functions to leave out, such as graph;bk_perft")

set(BUILD_SHARED_LIBS OFF)
add_subdirectory(../.. library EXCLUDE_FROM_ALL)
set_target_properties(boardkit PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# What reads, checks and writes text, or runs seldom in a search, is built for size.
set(lib ${CMAKE_CURRENT_SOURCE_DIR}/../../lib)
file(GLOB_RECURSE cold ${lib}/base/*.c ${lib}/board/*.c ${lib}/play/*.c ${lib}/analysis/*.c)
file(GLOB cold_in_games ${lib}/games/*.c ${lib}/games/*/setup.c ${lib}/games/match3/reading/*.c
  ${lib}/games/match3/design/*.c ${lib}/games/match3/advice/observation.c
  ${lib}/games/match3/play/boosters.c ${lib}/games/mnk/gravity/opening.c)
list(APPEND cold ${cold_in_games} ${lib}/bots/alphabeta/alphabeta.c
  ${lib}/bots/alphabeta/answer.c ${lib}/bots/alphabeta/root.c
  ${lib}/bots/alphabeta/sequel.c ${lib}/games/mnk/five/root.c ${lib}/games/mnk/five/shapes.c
  ${lib}/games/mnk/five/network.c ${lib}/bots/options.c ${lib}/bots/helpers.c ${lib}/bots/team.c
  ${lib}/bots/tree/threads.c ${lib}/bots/learned/read.c ${lib}/bots/learned/model.c)
# These few search.
list(FILTER cold EXCLUDE REGEX
  "/(base/table|games/search|analysis/(graph_build|perft|prover))\\.c$")
set_source_files_properties(${cold} TARGET_DIRECTORY boardkit PROPERTIES COMPILE_OPTIONS -Oz)

# Built for size, these are about as fast.
set(engine ${lib}/games/match3/engine)
file(GLOB kinds ${lib}/games/match3/kinds/*.c)
set_source_files_properties(${engine}/instance_1_extended.c ${engine}/instance_16_extended.c
  ${kinds} ${lib}/games/match3/play/blasts.c
  TARGET_DIRECTORY boardkit PROPERTIES COMPILE_OPTIONS -Os)

# These run as fast with -O2, which makes them smaller.
set_source_files_properties(${lib}/games/mnk/instance_portable.c ${engine}/instance_2_extended.c
  ${engine}/instance_4_extended.c ${engine}/instance_16.c
  TARGET_DIRECTORY boardkit PROPERTIES COMPILE_OPTIONS -O2)

set_source_files_properties(${lib}/games/taiji/instance_portable.c
  TARGET_DIRECTORY boardkit PROPERTIES COMPILE_OPTIONS "-O2;-fno-unroll-loops")

# Only the inner loops of the networks use SIMD.
set(layers ${lib}/bots/learned/layers/instance_usual.c ${lib}/games/mnk/five/layers_usual.c)
set_source_files_properties(${layers}
  TARGET_DIRECTORY boardkit PROPERTIES COMPILE_OPTIONS "-O2;-msimd128")

get_directory_property(version DIRECTORY ../.. DEFINITION PROJECT_VERSION)
configure_file(package.json.in boardkit/package.json @ONLY)
configure_file(README.md boardkit/README.md COPYONLY)
configure_file(../../LICENSE boardkit/LICENSE COPYONLY)

file(GLOB_RECURSE modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} boardkit/*.js)
foreach(module IN LISTS modules)
  configure_file(${module} ${module} COPYONLY)
endforeach()

# The linker drops whatever these do not reach.
include(exports.cmake)
# Rules in JavaScript, which BOARDKIT_WITHOUT knows as `bridge`.
list(APPEND headers bridge)
set(bridge_exports _bk_bridge_catalog _bk_bridge_stack_left _bk_catalog_free)
list(REMOVE_ITEM rules_exports ${bridge_exports})
list(REMOVE_ITEM headers ${BOARDKIT_WITHOUT})
set(exports _malloc _free)
foreach(header IN LISTS headers)
  list(APPEND exports ${${header}_exports})
endforeach()
list(TRANSFORM BOARDKIT_WITHOUT PREPEND _ OUTPUT_VARIABLE unneeded)
list(REMOVE_ITEM exports "" ${unneeded})
list(JOIN exports "," exports)

# native.js gives the import. This tells the linker so, which still refuses any other unknown name.
file(CONFIGURE OUTPUT imports.js
  CONTENT "mergeInto(LibraryManager.library, { js_answer: function () {} });\n")
add_library(boardkit_bridge OBJECT bridge.c)
target_link_libraries(boardkit_bridge PUBLIC boardkit::boardkit)
target_link_options(boardkit_bridge INTERFACE
  -Os
  --no-entry
  --js-library=${CMAKE_CURRENT_BINARY_DIR}/imports.js
  -sSTANDALONE_WASM
  -sWASM_BIGINT
  -sALLOW_MEMORY_GROWTH
  -sTOTAL_STACK=1MB
  -sINITIAL_MEMORY=4MB
  -sEXPORTED_FUNCTIONS=${exports})

# An engine without SIMD refuses a whole module that has any, so it gets one of its own. There the
# loops are compiled again, and the linker takes those in place of the library's.
add_executable(boardkit_wasm)
add_executable(boardkit-plain_wasm ${layers})
target_include_directories(boardkit-plain_wasm PRIVATE ${lib})
foreach(name boardkit boardkit-plain)
  target_link_libraries(${name}_wasm PRIVATE boardkit_bridge)
  set_target_properties(${name}_wasm PROPERTIES
    OUTPUT_NAME ${name}
    SUFFIX .wasm
    RUNTIME_OUTPUT_DIRECTORY boardkit)
endforeach()

if(BOARDKIT_GAMES)
  set(exporters)
  foreach(file IN LISTS BOARDKIT_GAMES)
    cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${boardkit_SOURCE_DIR} NORMALIZE)
    list(LENGTH exporters number)
    list(APPEND exporters bk_exported_rules_${number})
    target_sources(boardkit_bridge PRIVATE ${file})
    set_source_files_properties(${file} PROPERTIES
      COMPILE_DEFINITIONS bk_exported_rules=bk_exported_rules_${number})
  endforeach()
  list(JOIN exporters ", " exporters)
  configure_file(games.c.in games.c @ONLY)
  target_sources(boardkit_bridge PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/games.c)
endif()
