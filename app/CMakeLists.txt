add_subdirectory(cli)
add_subdirectory(ide)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/highlight/CMakeLists.txt)
    add_subdirectory(highlight)
endif()

add_custom_target(programs)
add_dependencies(programs tenprint tenprint-cli)
