// web/bridge takes the mouse, fingers, keys and full screen from the page itself. These stand in for
// the calls by which SDL would listen too, so the linker drops its handlers and their JavaScript.
#include <emscripten/html5.h>

#define IGNORE(event, Callback)                                                      \
  EMSCRIPTEN_RESULT emscripten_set_##event##_callback_on_thread(                     \
      const char* target, void* data, bool capture, Callback callback, pthread_t thread) { \
    return EMSCRIPTEN_RESULT_SUCCESS;                                                \
  }

IGNORE(mousemove, em_mouse_callback_func)
IGNORE(mousedown, em_mouse_callback_func)
IGNORE(mouseup, em_mouse_callback_func)
IGNORE(mouseenter, em_mouse_callback_func)
IGNORE(mouseleave, em_mouse_callback_func)
IGNORE(wheel, em_wheel_callback_func)
IGNORE(touchstart, em_touch_callback_func)
IGNORE(touchmove, em_touch_callback_func)
IGNORE(touchend, em_touch_callback_func)
IGNORE(touchcancel, em_touch_callback_func)
IGNORE(keydown, em_key_callback_func)
IGNORE(keyup, em_key_callback_func)
IGNORE(keypress, em_key_callback_func)
IGNORE(pointerlockchange, em_pointerlockchange_callback_func)
IGNORE(fullscreenchange, em_fullscreenchange_callback_func)

EMSCRIPTEN_RESULT emscripten_set_beforeunload_callback_on_thread(void* data,
    em_beforeunload_callback callback, pthread_t thread) {
  return EMSCRIPTEN_RESULT_SUCCESS;
}

EMSCRIPTEN_RESULT emscripten_request_fullscreen_strategy(const char* target, bool defer,
    const EmscriptenFullscreenStrategy* strategy) {
  return EMSCRIPTEN_RESULT_NOT_SUPPORTED;
}
EMSCRIPTEN_RESULT emscripten_exit_fullscreen(void) { return EMSCRIPTEN_RESULT_NOT_SUPPORTED; }
EMSCRIPTEN_RESULT emscripten_request_pointerlock(const char* target, bool defer) {
  return EMSCRIPTEN_RESULT_NOT_SUPPORTED;
}
EMSCRIPTEN_RESULT emscripten_exit_pointerlock(void) { return EMSCRIPTEN_RESULT_NOT_SUPPORTED; }
