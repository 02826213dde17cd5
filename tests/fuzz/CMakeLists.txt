# The tests run these on seeded mutations; the preset `fuzz` also links them with libFuzzer.
molehold_layer(fuzz DIR "${CMAKE_CURRENT_SOURCE_DIR}" USES molehold_puzzles)
target_include_directories(molehold_fuzz PUBLIC ..)

if(MOLEHOLD_FUZZ)
  foreach(reader save import link position)
    add_executable(fuzz_${reader} main.cpp)
    set_target_properties(fuzz_${reader} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    target_compile_definitions(fuzz_${reader} PRIVATE MOLEHOLD_FUZZ_TARGET=try_${reader})
    target_link_libraries(fuzz_${reader} PRIVATE molehold_fuzz)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
