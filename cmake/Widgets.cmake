# widgets.wasm: Dear ImGui's windows and widgets, which the page fetches when the editor opens.
add_executable(widgets src/platform/widgets/main.cpp)
set_target_properties(widgets PROPERTIES SUFFIX .wasm)
target_link_libraries(widgets PRIVATE molehold_widgets)
target_link_options(widgets PRIVATE
  -Wno-version-check --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sMALLOC=emmalloc
  -sINITIAL_HEAP=2MB -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=256KB
  -sEXPORTED_FUNCTIONS=_message_address,_serve)
