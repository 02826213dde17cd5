#include "views/records/counted_page.hpp"

#include "i18n/tr.hpp"

namespace molehold {

void CountedPage::heading(Description heading) {
  close_down_to(0);
  subheading(std::move(heading));
}

void CountedPage::subheading(Description heading) {
  close_down_to(1);
  open_.push_back({page_.size()});
  page_.push_back(std::move(heading));
}

Descriptions CountedPage::finish() {
  close_down_to(0);
  return std::move(page_);
}

void CountedPage::add_counted(Description description, bool is_met) {
  for (OpenHeading& heading : open_) {
    ++heading.total;
    heading.met += is_met ? 1 : 0;
  }
  if (!is_met) {
    description.lit = false;
    // TRANSLATORS: In the Codex, of something that the player has not come across in a run.
    description.tag = description.tag.empty()
                          ? tr("Not met")
                          : tr("{facts} · Not met", {{"facts", description.tag}});
  }
  page_.push_back(std::move(description));
}

void CountedPage::close_down_to(std::size_t depth) {
  for (; open_.size() > depth; open_.pop_back()) {
    const auto [place, met, total] = open_.back();
    if (total > 0) page_[place].tag = tr("{met} of {total} met", {{"met", met}, {"total", total}});
  }
}

}  // namespace molehold
