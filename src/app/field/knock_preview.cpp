#include "app/field/knock_preview.hpp"

#include "text/field.hpp"
#include "text/preview.hpp"
#include "text/preview_outline.hpp"

namespace molehold::field {

KnockPreview look_ahead(const Siege& siege, Knock knock, const Catalog& catalog) {
  const Preview result = preview_knock(siege, knock, catalog);
  KnockPreview preview{.knock = knock,
                       .outcome = outcome_of(result, catalog),
                       .after = Playback(result.after, catalog),
                       .dangers = sum_up(find_marks(result.after, catalog)),
                       .title = describe_knock(siege, knock, catalog),
                       .words = describe_knock_preview(result, catalog)};
  if (needs_outline(result, preview.words, catalog)) {
    preview.outline = outline_knock_preview(result, catalog);
  }
  return preview;
}

}  // namespace molehold::field
