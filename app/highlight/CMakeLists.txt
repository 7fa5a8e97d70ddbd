# KSyntaxHighlighting 5 is built on Qt 5, which cannot share a program with Qt 6. So it gets a program of its own.
# This is set here only: with it, Qt 6.4's other modules are not found.
set(QT_NO_CREATE_VERSIONLESS_TARGETS ON)
set(QT_NO_CREATE_VERSIONLESS_FUNCTIONS ON)

add_executable(write-syntax write_syntax.cpp)
set_target_properties(write-syntax PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(write-syntax PRIVATE tenprint_core)

set(definitions)
foreach(name IN ITEMS tenprint-basic.xml tenprint-maze.xml)
    set(template ${PROJECT_SOURCE_DIR}/resources/syntax/${name}.in)
    add_custom_command(OUTPUT ${name} DEPENDS write-syntax ${template}
        COMMAND write-syntax ${template} ${name}.new
        COMMAND ${CMAKE_COMMAND} -E copy_if_different ${name}.new ${name})
    list(APPEND definitions ${CMAKE_CURRENT_BINARY_DIR}/${name})
endforeach()

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    set(major 6)
else()
    find_package(KF5SyntaxHighlighting 5.77 REQUIRED)
    set(major 5)
endif()
find_package(Qt${major} REQUIRED COMPONENTS Core Gui)

configure_file(syntax.qrc syntax.qrc COPYONLY)
add_custom_command(OUTPUT qrc_syntax.cpp DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/syntax.qrc ${definitions}
    COMMAND Qt${major}::rcc ${CMAKE_CURRENT_BINARY_DIR}/syntax.qrc -o qrc_syntax.cpp)

add_executable(tenprint-highlight highlight_main.cpp qrc_syntax.cpp)
target_link_libraries(tenprint-highlight PRIVATE KF${major}::SyntaxHighlighting Qt${major}::Gui)
add_dependencies(tenprint tenprint-highlight)
add_dependencies(tenprint-cli tenprint-highlight)

install(TARGETS tenprint-highlight)
install(FILES ${definitions} DESTINATION ${CMAKE_INSTALL_DATADIR}/org.kde.syntax-highlighting/syntax)
