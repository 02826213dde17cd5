#pragma once

#include <string>

#include "app/field/playback.hpp"
#include "app/field/round_preview.hpp"
#include "i18n/phrases.hpp"

namespace molehold::field {

// What a knock alone would do, as the field shows it.
struct KnockPreview {
  Knock knock;
  Outcome outcome;
  Playback after;  // a still of the field that it leaves
  Dangers dangers;
  std::string title;  // "Knock Skeleton back."
  std::string words;  // what comes of it
  Lines outline{};    // of words that are too long to take in, or else empty
};

// The knock must be legal.
KnockPreview look_ahead(const Siege& siege, Knock knock, const Catalog& catalog);

}  // namespace molehold::field
