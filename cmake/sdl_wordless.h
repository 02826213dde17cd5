// Goes before each of SDL's sources in a release, to leave out the wording of its errors. A call
// still fails as it did, and `npm run dev` says why.
#pragma once

#include "SDL_internal.h"
// SDL wants its own header first.
#include "SDL_error.h"

#ifndef DEFINES_SET_ERROR
#define SDL_SetError(...) (-1)
#endif
