#include "ui/kept.hpp"

#include <array>

#include "draw/dimming.hpp"
#include "ui/kept_parts.hpp"
#include "ui/ui.hpp"

namespace molehold::ui {
namespace {

template <class Entry>
void take_since(std::vector<Entry>& taken, const std::vector<Entry>& all, std::size_t start) {
  taken.clear();
  for (; start < all.size(); ++start) taken.push_back(all[start]);
}

template <class Entry>
void put_back(std::vector<Entry>& all, const std::vector<Entry>& taken) {
  for (const Entry& entry : taken) all.push_back(entry);
}

std::uint64_t clearance_before(const Layout& layout, std::size_t items, std::size_t kept_clear) {
  Stamper stamp;
  for (std::size_t i = 0; i < items; ++i) stamp.add(layout.items[i].visible);
  stamp.add_bytes(layout.kept_clear.data(), kept_clear * sizeof(KeptClear));
  return stamp.value();
}

bool still_holds(const KeptPart& part, const Pass& now) {
  if (!part.is_whole) return false;
  for (const auto& [box, is_inside] : part.pointings) {
    if (now.is_pointer_in(box) != is_inside) return false;
  }
  const Layout& layout = now.layout;
  if (!part.layout.layer.dialogs.empty()) return true;
  // Depths, and the control of a hotkey, count from the start of the layout.
  const bool has_controls = !part.layout.items.empty() || !part.layout.areas.empty();
  if (has_controls &&
      (layout.items.size() != part.start.items || layout.areas.size() != part.start.areas ||
       layout.scrollers.size() != part.start.scrollers)) {
    return false;
  }
  return part.clearance == 0 ||
         part.clearance == clearance_before(layout, layout.items.size(), layout.kept_clear.size());
}

void show_again(const KeptPart& part, Pass& now) {
  for (std::size_t i = 0; i < part.stills.size(); ++i) {
    part.stills[i].play();
    if (i < part.motions.size()) perform(part.motions[i]);
  }
  for (const std::string& dialog : part.layout.layer.dialogs) begin_layer(dialog);
  Layout& layout = now.layout;
  put_back(layout.items, part.layout.items);
  put_back(layout.areas, part.layout.areas);
  put_back(layout.hotkeys, part.layout.hotkeys);
  put_back(layout.scrollers, part.layout.scrollers);
  put_back(layout.lines, part.layout.lines);
  put_back(layout.kept_clear, part.layout.kept_clear);
  put_back(layout.easings, part.layout.easings);
  // A part round this one depends on all that this one does.
  put_back(now.pointings, part.pointings);
  if (!part.layout.name.empty()) name_screen(part.layout.name);
  if (part.layout.on_any_key) any_key(part.layout.on_any_key);
  if (part.layout.on_back) back_leads_to(part.layout.on_back);
  if (!part.layout.resting_focus.empty()) rest_focus_on(part.layout.resting_focus);
  if (part.layout.allows_hurrying) allow_hurrying();
  if (part.has_tooltip) now.offer(part.layout.tooltip);
  if (part.clearance != 0) ++now.counts.clearances;
}

KeptPart::Start start_of(const Pass& now) {
  const Layout& layout = now.layout;
  return {draw::Recording::here(),     layout.items.size(),     layout.areas.size(),
          layout.hotkeys.size(),       layout.scrollers.size(), layout.lines.size(),
          layout.kept_clear.size(),    layout.easings.size(),   now.pointings.size(),
          layout.layer.dialogs.size(), now.motions.size(),      now.counts};
}

bool take_picture(KeptPart& part, const Pass& now) {
  take_since(part.motions, now.motions, part.start.motions);
  const std::size_t count = part.motions.size();
  if (part.stills.size() != count + 1) part.stills = std::vector<draw::Recording>(count + 1);
  const draw::Recording::Place* from = &part.start.picture;
  for (std::size_t i = 0; i < count; ++i) {
    if (!part.stills[i].take(*from, part.motions[i].start)) return false;
    from = &part.motions[i].end;
  }
  return part.stills[count].take(*from, draw::Recording::here());
}

void take(KeptPart& part, const Pass& now) {
  KeptPart::Start& start = part.start;
  if (now.counts.fleeting != start.counts.fleeting || !take_picture(part, now)) return;
  const Layout& layout = now.layout;
  const bool kept_clear = now.counts.clearances != start.counts.clearances;
  take_since(part.layout.layer.dialogs, layout.layer.dialogs, start.dialogs);
  // A dialog begins the layout anew, so all that is in it is this part's.
  if (!part.layout.layer.dialogs.empty()) {
    if (kept_clear) return;  // of what lay beneath, which can no longer be stamped
    start.items = start.areas = start.hotkeys = start.scrollers = 0;
    start.lines = start.kept_clear = 0;
  }
  take_since(part.layout.items, layout.items, start.items);
  take_since(part.layout.areas, layout.areas, start.areas);
  take_since(part.layout.hotkeys, layout.hotkeys, start.hotkeys);
  take_since(part.layout.scrollers, layout.scrollers, start.scrollers);
  take_since(part.layout.lines, layout.lines, start.lines);
  take_since(part.layout.kept_clear, layout.kept_clear, start.kept_clear);
  take_since(part.layout.easings, layout.easings, start.easings);
  take_since(part.pointings, now.pointings, start.pointings);
  part.layout.name = now.counts.names != start.counts.names ? layout.name : "";
  part.layout.on_any_key =
      now.counts.any_keys != start.counts.any_keys ? layout.on_any_key : Action{};
  part.layout.on_back = now.counts.ways_back != start.counts.ways_back ? layout.on_back : Action{};
  part.layout.resting_focus =
      now.counts.resting_focuses != start.counts.resting_focuses ? layout.resting_focus : "";
  part.layout.allows_hurrying =
      now.counts.hurryings != start.counts.hurryings && layout.allows_hurrying;
  part.has_tooltip = now.counts.tooltips != start.counts.tooltips;
  if (part.has_tooltip) part.layout.tooltip = layout.tooltip;
  part.clearance = kept_clear ? clearance_before(layout, start.items, start.kept_clear) : 0;
  part.is_whole = true;
}

}  // namespace

void KeptParts::begin_picture() {
  // Spare slots go now and then, or each would come to hold room for the largest part ever shown.
  constexpr int kPicturesBetweenSweeps = 16;
  if (picture_ % kPicturesBetweenSweeps == 0) {
    std::erase_if(slots_, [&](const Slot& slot) { return slot.last_picture < picture_; });
  }
  ++picture_;
  shown_again = 0;
}

KeptPart& KeptParts::part_for(std::uint64_t stamp) {
  Slot* found = nullptr;
  for (std::size_t looked = 0; looked < slots_.size(); ++looked) {
    if (next_ >= slots_.size()) next_ = 0;
    Slot& slot = slots_[next_++];
    if (slot.last_picture < picture_ - 1) {
      if (found == nullptr) found = &slot;
    } else if (slot.stamp == stamp && slot.last_picture != picture_) {
      slot.last_picture = picture_;
      return *slot.part;
    }
  }
  if (found == nullptr) found = &slots_.emplace_back(Slot{.part = std::make_unique<KeptPart>()});
  found->stamp = stamp;
  found->last_picture = picture_;
  found->part->is_whole = false;
  found->part->memo.reset();
  return *found->part;
}

void allow_keeping(std::uint64_t stamp) { pass().view_stamp = stamp; }

std::shared_ptr<void>* memo_for(const char* name, std::uint64_t stamp) {
  Pass& now = pass();
  if (now.kept_parts == nullptr) return nullptr;
  return &now.kept_parts
              ->part_for(
                  stamp_of(std::string_view(name), stamp, now.stamp, now.viewport.unobscured))
              .memo;
}

Kept::Kept(const char* name, std::uint64_t stamp) {
  Pass& now = pass();
  if (now.kept_parts == nullptr || !now.view_stamp) return;
  const std::array<std::uint64_t, 3> stamps{stamp, *now.view_stamp, now.stamp};
  const std::array<int, 2> place{now.open_scroller,
                                 static_cast<int>(now.layout.layer.dialogs.size())};
  KeptPart& part = now.kept_parts->part_for(stamp_of(std::string_view(name), stamps, place,
                                                     draw::Recording::here().clip,
                                                     now.viewport.unobscured, draw::dimness()));
  is_shown_ = still_holds(part, now);
  if (is_shown_) {
    show_again(part, now);
    ++now.kept_parts->shown_again;
    return;
  }
  part.is_whole = false;
  part.start = start_of(now);
  taking_ = &part;
}

Kept::~Kept() {
  if (taking_ != nullptr) take(*taking_, pass());
}

}  // namespace molehold::ui
