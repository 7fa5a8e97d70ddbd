# Standard C++ only: this target sees no Qt.
tenprint_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(tenprint_emulator STATIC ${sources})
target_include_directories(tenprint_emulator PUBLIC ${PROJECT_SOURCE_DIR})

# The glyphs are editable text. They are compiled in as a string, since the emulator reads no files.
set(font ${PROJECT_SOURCE_DIR}/resources/font/glyphs.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${font})
file(READ ${font} glyphs)
file(CONFIGURE OUTPUT generated/glyphs.inc CONTENT "R\"glyphs(@glyphs@)glyphs\"\n" @ONLY)
target_include_directories(tenprint_emulator PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
