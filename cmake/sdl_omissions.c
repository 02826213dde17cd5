// Stands in for the parts of SDL that the game never reaches but the linker cannot drop, since SDL
// chooses among them as it runs. GameLibraries.cmake leaves their sources out.
#include <SDL.h>

#include "audio/SDL_sysaudio.h"

// The mixer renders in the device's own format, so sound is never converted.
SDL_AudioStream* SDL_NewAudioStream(SDL_AudioFormat from, Uint8 from_channels, int from_rate,
                                    SDL_AudioFormat to, Uint8 to_channels, int to_rate) {
  SDL_Unsupported();
  return NULL;
}
int SDL_AudioStreamPut(SDL_AudioStream* stream, const void* bytes, int size) { return -1; }
int SDL_AudioStreamGet(SDL_AudioStream* stream, void* bytes, int size) { return -1; }
int SDL_AudioStreamAvailable(SDL_AudioStream* stream) { return 0; }
void SDL_AudioStreamClear(SDL_AudioStream* stream) {}
void SDL_FreeAudioStream(SDL_AudioStream* stream) {}

// There is no disk to write sound to.
static SDL_bool has_no_disk(SDL_AudioDriverImpl* driver) { return SDL_FALSE; }
AudioBootStrap DISKAUDIO_bootstrap = {"disk", "", has_no_disk, SDL_TRUE};

// Everything is drawn as triangles, so the software renderer needs no lines or points.
int SDL_DrawLines(SDL_Surface* target, const SDL_Point* points, int count, Uint32 colour) {
  return SDL_Unsupported();
}
int SDL_DrawPoints(SDL_Surface* target, const SDL_Point* points, int count, Uint32 colour) {
  return SDL_Unsupported();
}
int SDL_BlendLines(SDL_Surface* target, const SDL_Point* points, int count, SDL_BlendMode mode,
                   Uint8 r, Uint8 g, Uint8 b, Uint8 a) {
  return SDL_Unsupported();
}
int SDL_BlendPoints(SDL_Surface* target, const SDL_Point* points, int count, SDL_BlendMode mode,
                    Uint8 r, Uint8 g, Uint8 b, Uint8 a) {
  return SDL_Unsupported();
}

// Each finger is read by itself, never as part of a gesture.
int SDL_GestureAddTouch(SDL_TouchID touch) { return 0; }
int SDL_GestureDelTouch(SDL_TouchID touch) { return 0; }
void SDL_GestureProcessEvent(SDL_Event* event) {}
void SDL_GestureQuit(void) {}

// A browser gives every gamepad the standard layout, and no USB numbers to look up.
enum { kUnknownController = 30 };
int GuessControllerType(int vendor, int product) { return kUnknownController; }
const char* GuessControllerName(int vendor, int product) { return NULL; }

// The renderer is linked to the GL functions that it calls, so none is looked up by name.
void* __wrap_eglGetProcAddress(const char* name) { return NULL; }
