#include "text/summaries.hpp"

#include <array>

#include "i18n/tr.hpp"

namespace molehold {
namespace {

struct RecordSummary {
  std::string_view key;
  Message line;
};

constexpr auto kRecordSummaries = std::to_array<RecordSummary>({
    {"arrow-rain", msg("Rain arrows on the back ranks.")},
    {"assassin", msg("Lie in wait, then ambush another lane.")},
    {"ballista", msg("One huge bolt hurls the front enemy away.")},
    {"battering-ram", msg("Drive a whole lane to the far end.")},
    {"battlemage", msg("Your bolts charge up a free Wildfire.")},
    {"berserker", msg("Wounds make you hit harder.")},
    {"blade-dance", msg("A flurry of cuts at whoever is nearest.")},
    {"call-out", msg("Drag the rearmost enemy out, and strike it.")},
    {"chain-lightning", msg("Lightning leaps from enemy to enemy.")},
    {"champion", msg("Your sabre also cuts the lanes beside you.")},
    {"falconry", msg("Your hawk keeps diving on the rear.")},
    {"freerunner", msg("Keep changing lanes to hit harder.")},
    {"gladiator", msg("Build up to a finishing blow.")},
    {"great-bell", msg("Stun every enemy that has taken aim.")},
    {"guardian-angel", msg("Heal, and rise again if you fall.")},
    {"judgement", msg("Hit every wounded enemy at once.")},
    {"killing-spree", msg("Each kill leads to another stab.")},
    {"monk", msg("Slip their blows, then strike the whole lane.")},
    {"nightshade", msg("Poison the whole field.")},
    {"paladin", msg("Pray, and your mace strikes with holy force.")},
    {"priest", msg("Your light exposes the wounded.")},
    {"returning-hammer", msg("Throw it down one lane, and back down the next.")},
    {"shadow-double", msg("Your shadow attacks the lane that you left.")},
    {"sniper", msg("Mark them, then shoot from another lane.")},
    {"steel-curtain", msg("Parry and return every blow for a while.")},
    {"vortex", msg("Pull them into one lane, and hit them all.")},
    {"wall-of-fire", msg("Set a whole column ablaze.")},
    {"war-cry", msg("Stop their swings, and weaken them all.")},
    {"warden", msg("Thorns grow where you kill.")},
    {"warlock", msg("Curse them with your splash, and feed on them.")},
});

}  // namespace

std::string summary_of(const Trait& trait) {
  for (const RecordSummary& summary : kRecordSummaries) {
    if (summary.key == trait.key) return tr(summary.line);
  }
  return "";
}

}  // namespace molehold
