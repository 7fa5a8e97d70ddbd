find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Multimedia PrintSupport Widgets)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h HINTS ${Qt6Core_INCLUDE_DIRS} PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

tenprint_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)

# All but main(), so that the window tests drive the same code.
add_library(tenprint_ide STATIC ${sources})
set_target_properties(tenprint_ide PROPERTIES AUTOMOC ON)
target_include_directories(tenprint_ide SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR})
target_link_libraries(tenprint_ide
    PUBLIC tenprint_core Qt6::Multimedia Qt6::PrintSupport Qt6::Widgets ${QSCINTILLA_LIBRARY})
target_precompile_headers(tenprint_ide PRIVATE <QtWidgets>)

# resources/examples/a.bas is :/examples/a.bas, and docs/a.md is :/docs/a.md.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
list(FILTER resources EXCLUDE REGEX "/resources/(font|syntax)/")
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt6_add_resources(tenprint_ide resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
qt6_add_resources(tenprint_ide manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(tenprint WIN32 main.cpp)
target_link_libraries(tenprint PRIVATE tenprint_ide)
install(TARGETS tenprint)
