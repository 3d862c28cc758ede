include("${CMAKE_CURRENT_LIST_DIR}/boardkit-targets.cmake")
