# One Catch2 program per folder, so that working on one area builds only that area.

# Catch2's two-file edition compiles several times faster than its hundred separate sources.
molehold_library_source(catch2 catch2_dir)
set(CATCH_CONFIG_DEFAULT_REPORTER console)
set(CATCH_CONFIG_CONSOLE_WIDTH 80)
configure_file("${catch2_dir}/src/catch2/catch_user_config.hpp.in"
               "${CMAKE_CURRENT_BINARY_DIR}/catch2/catch2/catch_user_config.hpp")
add_library(catch2 STATIC "${catch2_dir}/extras/catch_amalgamated.cpp")
target_include_directories(catch2 SYSTEM INTERFACE
  "${catch2_dir}/src" "${CMAKE_CURRENT_BINARY_DIR}/catch2")
target_compile_options(catch2 PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0 -g0>)

# In a header and not on the command line, where it would keep checkouts from sharing a ccache.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/tests_dir.hpp"
     CONTENT "#pragma once\n#define MOLEHOLD_TESTS_DIR \"${CMAKE_CURRENT_SOURCE_DIR}\"\n")

add_library(molehold_test_options INTERFACE)
target_include_directories(molehold_test_options INTERFACE .)
target_link_libraries(molehold_test_options INTERFACE catch2)

molehold_layer(test_support DIR "${CMAKE_CURRENT_SOURCE_DIR}/support"
               USES molehold_test_options molehold_bots molehold_text)

# tests/<name>/ and tests/content/<name>/ become tests_<name>.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
set(names "")
foreach(source IN LISTS test_sources)
  file(RELATIVE_PATH path "${CMAKE_CURRENT_SOURCE_DIR}" "${source}")
  string(REGEX MATCH "^(content/)?([^/]+)/" folder "${path}")
  list(APPEND names ${CMAKE_MATCH_2})
  list(APPEND sources_of_${CMAKE_MATCH_2} "${source}")
endforeach()
list(REMOVE_DUPLICATES names)

# These play the whole game, without a window.
set(headless_names screens game)
if(MOLEHOLD_SCREENS)
  molehold_layer(headless DIR "${CMAKE_CURRENT_SOURCE_DIR}/headless"
                 USES molehold_test_support molehold_game)
else()
  list(REMOVE_ITEM names ${headless_names})
endif()

foreach(name IN LISTS names)
  molehold_batch(units tests_${name} ${sources_of_${name}})
  add_executable(tests_${name} ${units})
  molehold_precompiled_headers(tests_${name})
  set_target_properties(tests_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  target_link_libraries(tests_${name} PRIVATE molehold_test_support)
  if(name IN_LIST headless_names)
    target_link_libraries(tests_${name} PRIVATE molehold_headless)
  elseif(TARGET molehold_${name})
    target_link_libraries(tests_${name} PRIVATE molehold_${name})
  elseif(NOT IS_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/content/${name}")
    target_link_libraries(tests_${name} PRIVATE molehold_app)
  endif()
  add_test(NAME ${name} COMMAND tests_${name})
endforeach()

# The longest starts first.
if(MOLEHOLD_SCREENS)
  set_tests_properties(game PROPERTIES COST 1)
endif()

add_subdirectory(fuzz)
target_link_libraries(tests_save PRIVATE molehold_fuzz)
target_link_libraries(tests_puzzles PRIVATE molehold_fuzz)

# The recorder behind `npm run freeze`.
molehold_glob(freeze_sources "${CMAKE_CURRENT_SOURCE_DIR}/freeze")
molehold_batch(units freeze ${freeze_sources})
add_executable(freeze EXCLUDE_FROM_ALL ${units} support/player.cpp)
set_target_properties(freeze PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(freeze PRIVATE .)
target_link_libraries(freeze PRIVATE molehold_puzzles)
