# Found by pattern, so that a new game is one folder and one line in games/registry.c.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

# Each built-in level becomes a C string, so that the library opens no file.
file(GLOB levels CONFIGURE_DEPENDS games/match3/levels/*.txt)
list(SORT levels COMPARE NATURAL)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${levels})
set(level_strings "")
foreach(level IN LISTS levels)
  file(READ ${level} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND level_strings "\"${bytes}\",\n")
endforeach()
file(GENERATE OUTPUT match3_levels.inc CONTENT "${level_strings}")

# Likewise each file of weights becomes a list of bytes.
file(GLOB_RECURSE networks CONFIGURE_DEPENDS games/*.weights)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${networks})
foreach(network IN LISTS networks)
  file(READ ${network} bytes HEX)
  string(REPEAT "." 32 line)
  string(REGEX REPLACE "${line}" "\\0\n" bytes "${bytes}")
  string(REGEX REPLACE "[0-9a-f][0-9a-f]" "0x\\0," bytes "${bytes}")
  cmake_path(GET network FILENAME name)
  file(GENERATE OUTPUT ${name}.inc CONTENT "${bytes}\n")
endforeach()

add_library(boardkit ${sources})
add_library(boardkit::boardkit ALIAS boardkit)
boardkit_warnings(boardkit)
set_target_properties(boardkit PROPERTIES
  C_STANDARD 11
  C_STANDARD_REQUIRED ON
  C_EXTENSIONS OFF
  C_VISIBILITY_PRESET hidden
  POSITION_INDEPENDENT_CODE ON
  DEFINE_SYMBOL BK_EXPORTS
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(boardkit
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(boardkit PRIVATE
  BK_VERSION="${PROJECT_VERSION}" $<$<BOOL:${BOARDKIT_PORTABLE}>:BK_PORTABLE>)
# The suites then get the very objects of the shared library, which a compiler cache already has.
target_compile_definitions(boardkit PRIVATE $<$<BOOL:${BOARDKIT_TESTS}>:BK_EXPORTS>)
# Without this, the speed of the shortest playouts changes by a tenth with where they happen to lie.
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC AND NOT EMSCRIPTEN)
  target_compile_options(boardkit PRIVATE $<$<CONFIG:Release>:-falign-functions=64>)
endif()
if(UNIX AND NOT EMSCRIPTEN)
  target_link_libraries(boardkit PRIVATE -pthread)
endif()
# Google Play asks for 16 KB pages, which NDK r27 and earlier do not give by themselves. This is
# public so that it reaches the host's own .so, where a static library ends up.
if(ANDROID)
  target_link_options(boardkit PUBLIC
    LINKER:-z,max-page-size=16384 LINKER:-z,common-page-size=16384)
endif()
