add_subdirectory(cli)
add_subdirectory(ide)
add_subdirectory(highlight)

add_custom_target(programs)
add_dependencies(programs tenprint tenprint-cli)
