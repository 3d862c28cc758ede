file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(boardkit_terminal ${sources})
set_target_properties(boardkit_terminal PROPERTIES OUTPUT_NAME boardkit PDB_NAME boardkit_terminal)

# A manager passes no arguments, and goes by this prefix.
add_executable(boardkit_brain pbrain/main.c brain.c brain_field.c brain_thought.c system.c text.c)
set_target_properties(boardkit_brain PROPERTIES OUTPUT_NAME pbrain-boardkit)
# Whatever installs the one finds the other built.
add_dependencies(boardkit_terminal boardkit_brain)

set(programs boardkit_terminal boardkit_brain)
foreach(program IN LISTS programs)
  target_link_libraries(${program} PRIVATE boardkit::boardkit ${CMAKE_DL_LIBS})
  boardkit_warnings(${program})
  if(NOT WIN32)
    target_compile_definitions(${program} PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
  endif()
endforeach()

if(BOARDKIT_INSTALL)
  include(GNUInstallDirs)
  # An installed program finds the library from its own place, wherever the prefix is moved.
  if(BUILD_SHARED_LIBS AND NOT DEFINED CMAKE_INSTALL_RPATH)
    file(RELATIVE_PATH to_library ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set(origin $ORIGIN)
    if(APPLE)
      set(origin @loader_path)
    endif()
    set_target_properties(${programs} PROPERTIES INSTALL_RPATH ${origin}/${to_library})
  endif()
  install(TARGETS ${programs})
endif()
