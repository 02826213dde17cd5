# synthesiser.wasm: the mixer and the scores, which the page fetches after the game has started.
# It needs none of Emscripten's JavaScript, so it can run in an AudioWorklet.
add_executable(synthesiser src/platform/synthesiser/synthesiser.cpp)
set_target_properties(synthesiser PROPERTIES SUFFIX .wasm)
target_link_libraries(synthesiser PRIVATE molehold_sound)
target_link_options(synthesiser PRIVATE
  -Wno-version-check --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sMALLOC=emmalloc
  -sINITIAL_HEAP=2MB -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB
  -sEXPORTED_FUNCTIONS=_start_mixer,_render,_sound_address,_play_sound,_soundscape_address,_follow_soundscape)
