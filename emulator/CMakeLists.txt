# Standard C++ only: this target sees no Qt.
tenprint_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(tenprint_emulator STATIC ${sources})
target_include_directories(tenprint_emulator PUBLIC ${PROJECT_SOURCE_DIR})

# The firmware's small functions call each other for every byte that is printed or read, and inlining needs one unit.
# The inner loop stays apart, since it inlines all that it can see.
foreach(folder basic kernal)
    file(GLOB parts ${folder}/*.cpp)
    list(FILTER parts EXCLUDE REGEX inner_loop)
    set_source_files_properties(${parts} PROPERTIES UNITY_GROUP ${folder})
endforeach()
set_target_properties(tenprint_emulator PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)

# The glyphs are editable text. They are compiled in as a string, since the emulator reads no files.
set(font ${PROJECT_SOURCE_DIR}/resources/font/glyphs.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${font})
file(READ ${font} glyphs)
file(CONFIGURE OUTPUT generated/glyphs.inc CONTENT "R\"glyphs(@glyphs@)glyphs\"\n" @ONLY)
target_include_directories(tenprint_emulator PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
