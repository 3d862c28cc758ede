# Not looked for, since nothing else in the build needs it.
if(CMAKE_HOST_WIN32)
  set(python py)
else()
  set(python python3)
endif()
set(BOARDKIT_PYTHON ${python} CACHE STRING "The Python 3.9 or later that writes the one file")

add_custom_target(boardkit_one_file
  COMMAND ${BOARDKIT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}
    ${PROJECT_BINARY_DIR}/lib ${PROJECT_VERSION} ${PROJECT_BINARY_DIR}/one-file
  COMMENT "Writing boardkit.c and boardkit.h to ${PROJECT_BINARY_DIR}/one-file"
  VERBATIM)
