cmake_minimum_required(VERSION 3.25)
project(Tenprint VERSION 0.2.0 DESCRIPTION "An IDE for teaching programming with mazes" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Designated initializers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
endif()

include(GNUInstallDirs)

# Every source and header below the given folders.
function(tenprint_sources result)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
    set(${result} ${found} PARENT_SCOPE)
endfunction()

enable_testing()
add_subdirectory(emulator)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
