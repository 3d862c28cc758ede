cmake_minimum_required(VERSION 3.16)
project(host LANGUAGES C)

set(WANTED 1.0 CACHE STRING "The version to ask for")
find_package(boardkit ${WANTED} CONFIG REQUIRED)
add_executable(consumer ../consumer.c)
target_link_libraries(consumer PRIVATE boardkit::boardkit)
