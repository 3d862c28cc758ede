# The style sheet is compiled in as a list of bytes, so the program needs no file beside it.
file(READ style.css style HEX)
string(REGEX REPLACE "(..)" "0x\\1,\n" style "${style}")
file(CONFIGURE OUTPUT style.inc CONTENT "${style}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS style.css)

add_executable(boardkit-css main.c page.c board.c)
target_link_libraries(boardkit-css PRIVATE boardkit::boardkit)
target_include_directories(boardkit-css PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
boardkit_warnings(boardkit-css)
