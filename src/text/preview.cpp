#include "text/preview.hpp"

#include <algorithm>

#include "i18n/phrases.hpp"
#include "i18n/tr.hpp"
#include "text/chain.hpp"
#include "text/log.hpp"
#include "text/preview_outline.hpp"
#include "text/preview_parts.hpp"
#include "text/records.hpp"

namespace molehold {

// With no default, a new kind of event does not compile until it is placed here.
Coverage coverage_of(EventKind kind) {
  switch (kind) {
    case EventKind::Whiffed:
    case EventKind::HeroHurt:
    case EventKind::HeroDodged:
    case EventKind::HeroParried:
    case EventKind::HealthSpent:
    case EventKind::WardSpent:
    case EventKind::WardGained:
    case EventKind::HeroHealed:
    case EventKind::MagicChanged:
    case EventKind::EnergyChanged:
    case EventKind::KnocksChanged:
    case EventKind::GoldChanged:
    case EventKind::Scored:
    case EventKind::LevelGained:
    case EventKind::HeroFell:
    case EventKind::Summoned:
    case EventKind::Pushed:
    case EventKind::Shielded:
    case EventKind::Cancelled:
    case EventKind::Struck:
    case EventKind::Blocked:
    case EventKind::Healed:
    case EventKind::Warded:
    case EventKind::Afflicted:
    case EventKind::Hid:
    case EventKind::Surfaced:
    case EventKind::Announced:
    case EventKind::PhaseBegan:
    case EventKind::Died:
    case EventKind::Left:
    case EventKind::GroundLaid:
    case EventKind::LaneSmoked:
    case EventKind::LaneBarred:
    case EventKind::Enraged:
    case EventKind::ChainStopped: return Coverage::Told;

    // These two are told when an enemy reaches the wall, and when a friend or a thing slides.
    case EventKind::Stepped:
    case EventKind::Shoved:
    case EventKind::Arrived:
    case EventKind::Aimed:
    case EventKind::RoundEnded: return Coverage::Routine;

    case EventKind::HeroMoved:
    case EventKind::HeroEvaded:
    case EventKind::Knocked:
    case EventKind::Collided:
    case EventKind::Attacked:
    case EventKind::Trampled:
    case EventKind::Burst:
    case EventKind::SiteActed:
    case EventKind::Term: return Coverage::Inert;

    case EventKind::WaveBegan:
    case EventKind::WaveCleared:
    case EventKind::RaidEnded:
    case EventKind::GiftReceived:
    case EventKind::Rewound: return Coverage::Outside;
  }
  return Coverage::Told;
}

std::string describe_preview(const Preview& preview, const Catalog& catalog) {
  const Events& events = preview.events;
  const auto holds = [&](EventKind kind) {
    return std::ranges::count(events, kind, &Event::kind) > 0;
  };
  Lines sentences;
  if (holds(EventKind::HeroFell)) sentences.push_back(tr("You fall."));
  if (const Chain chain = chain_in(events, catalog); chain.is_long()) {
    sentences.push_back(describe_chain(chain));
  }
  sentences.push_back(describe_lanes_attacked(preview, catalog));
  if (holds(EventKind::Whiffed)) sentences.push_back(tr("Hits nothing."));
  if (std::ranges::any_of(events, &Event::critical)) sentences.push_back(tr("Critical."));
  if (std::ranges::any_of(events, &Event::glancing)) sentences.push_back(tr("Glancing."));
  tell_casualties(sentences, events, catalog);
  if (!tell_wounds(sentences, events, catalog)) sentences.push_back(tr("You take no damage."));
  tell_losses_and_escapes(sentences, events, catalog);
  if (clears_the_wave(preview, catalog)) sentences.push_back(tr("That clears the wave."));
  sentences.push_back(describe_pieces_fired(preview, catalog));
  tell_changes(sentences, events, catalog);
  tell_accounts(sentences, events);
  return join_sentences(sentences);
}

std::string describe_knock_preview(const Preview& preview, const Catalog& catalog) {
  Events events = preview.events;
  // Its own charge goes without saying.
  std::erase_if(events, [](const Event& event) {
    return event.kind == EventKind::KnocksChanged && event.amount < 0;
  });
  Lines sentences;
  if (clears_the_wave(preview, catalog)) sentences.push_back(tr("That clears the wave."));
  if (const Chain chain = chain_in(events, catalog); chain.is_long()) {
    sentences.push_back(describe_chain(chain));
  }
  tell_casualties(sentences, events, catalog);
  tell_shields(sentences, preview, catalog);
  for (const Event& event : events) {
    if (event.kind == EventKind::Aimed) sentences.push_back(describe_event(event, catalog));
  }
  tell_wounds(sentences, events, catalog);
  tell_losses_and_escapes(sentences, events, catalog);
  sentences.push_back(describe_pieces_fired(preview, catalog));
  tell_changes(sentences, events, catalog);
  tell_accounts(sentences, events);
  return join_sentences(sentences);
}

}  // namespace molehold
