# A wheel cannot hold links, so the library gets one plain name, the same with every compiler.
set_property(TARGET boardkit PROPERTY VERSION)
set_property(TARGET boardkit PROPERTY SOVERSION)
set_property(TARGET boardkit PROPERTY PREFIX lib)

install(TARGETS boardkit
  LIBRARY DESTINATION boardkit
  RUNTIME DESTINATION boardkit
  ARCHIVE DESTINATION boardkit EXCLUDE_FROM_ALL)
