#include <algorithm>
#include <array>

#include "app/badges/badges.hpp"
#include "app/badges/collections.hpp"
#include "core/base/percent.hpp"

namespace molehold {
namespace {

constexpr int kWhiskerPercent = 5;

// ---- What is read from one wave

template <Count kCount>
int in_wave(const WaveRecord& wave) {
  return wave.counts[kCount];
}

template <Count kCount>
int in_round(const WaveRecord& wave) {
  return wave.best_round[kCount];
}

template <int WaveRecord::* kFigure>
int figure(const WaveRecord& wave) {
  return wave.*kFigure;
}

// These give the wave's number if it was fought so.
template <Count kCount>
int without(const WaveRecord& wave) {
  return wave.counts[kCount] == 0 ? wave.wave : 0;
}

int restless(const WaveRecord& wave) {
  return wave.counts[Count::LaneChanges] == wave.counts[Count::Moves] ? wave.wave : 0;
}

int untaught(const WaveRecord& wave) { return wave.talents == 0 ? wave.wave : 0; }

int by_a_whisker(const WaveRecord& wave) {
  return wave.lowest_health * std::int64_t{100} <= wave.max_health * std::int64_t{kWhiskerPercent}
             ? 1
             : 0;
}

// The first wave has no shop before it.
int came_shallow(const WaveRecord& wave) {
  return wave.wave > 1 && wave.tunnel != Tunnel::Deep ? 1 : 0;
}

constexpr std::string_view kInMillrace = "millrace";
constexpr std::string_view kInMine = "dwarf-mine";
constexpr std::string_view kInCellar = "ice-cellar";
constexpr std::string_view kInForge = "forge";
constexpr std::string_view kInBurrow = "royal-burrow";

template <const std::string_view& kRegion>
int kills_by_rule(const WaveRecord& wave) {
  const bool is_there = wave.region != nullptr && wave.region->trait.key == kRegion;
  return is_there ? wave.counts[Count::KillsByRegion] : 0;
}

constexpr std::string_view kQueenSlain = "mole-queen";
constexpr std::string_view kTitanSlain = "anvil-titan";
constexpr std::string_view kPrinceSlain = "worm-prince";

template <const std::string_view& kBoss>
int slew(const WaveRecord& wave) {
  return wave.boss == kBoss ? 1 : 0;
}

using WaveReading = int (*)(const WaveRecord&);

// ---- How waves add up

template <WaveReading kRead>
void keep_best(BadgeTally& tally, const WaveRecord& wave) {
  tally.value = std::max(tally.value, kRead(wave));
}

template <WaveReading kRead>
void keep_best_cleared(BadgeTally& tally, const WaveRecord& wave) {
  if (wave.cleared) keep_best<kRead>(tally, wave);
}

template <WaveReading kRead>
void add_up(BadgeTally& tally, const WaveRecord& wave) {
  add_to(tally.value, kRead(wave));
}

void unhurt_streak(BadgeTally& tally, const WaveRecord& wave) {
  int& streak = tally.carried;
  streak = wave.cleared && wave.counts[Count::Taken] == 0 ? streak + 1 : 0;
  tally.value = std::max(tally.value, streak);
}

void waves_before_buying(BadgeTally& tally, const WaveRecord& wave) {
  int& purchases = tally.carried;
  if (purchases == 0 && wave.cleared) ++tally.value;
  add_to(purchases, wave.counts[Count::Purchases]);
}

// ---- What is read from the run

int relics(const Run& run, int /*tallied*/) { return run.hero.relics.size(); }

int charms(const Run& run, int /*tallied*/) { return run.hero.charms.size(); }

int won_if(const Run& run, bool so) { return run.has_won() && so ? 1 : 0; }

int won(const Run& run, int /*tallied*/) { return won_if(run, true); }

int won_with_none(const Run& run, int tallied) { return won_if(run, tallied == 0); }

int won_unaided(const Run& run, int rewinds) {
  return won_if(run, run.setup.difficulty != Difficulty::Easy && !run.hinted && rewinds == 0);
}

int won_hard(const Run& run, int /*tallied*/) {
  return won_if(run, run.setup.difficulty == Difficulty::Hard);
}

int won_with_heirloom(const Run& run, int /*tallied*/) {
  return won_if(run, static_cast<bool>(run.setup.heirloom));
}

int won_hard_with_heirloom(const Run& run, int tallied) {
  return won_hard(run, tallied) * won_with_heirloom(run, tallied);
}

int won_live(const Run& run, int /*tallied*/) {
  return won_if(run, run.setup.tempo == Tempo::Live);
}

int omens_beaten(const Run& run, int /*tallied*/) { return run.has_won() ? run.setup.omens : 0; }

// ---- The measures that many badges share

template <WaveReading kRead>
constexpr BadgeMeasure kBest{keep_best<kRead>};

template <WaveReading kRead>
constexpr BadgeMeasure kBestCleared{keep_best_cleared<kRead>};

template <WaveReading kRead>
constexpr BadgeMeasure kWonWithout{add_up<kRead>, won_with_none};

using enum Count;

// clang-format off
constexpr auto kBadges = std::to_array<Badge>({
    {"clean-sweep", msg_in("badge", "Clean Sweep"), "effects/slash",
     msg("Kill {goal} enemies in one round."), 6, kBest<in_round<Kills>>},
    {"wall-to-wall", msg_in("badge", "Wall to Wall"), "effects/fireball",
     msg("Kill in all {goal} lanes in one round."), kLanes, kBest<figure<&WaveRecord::most_kill_lanes>>},
    {"dominoes", msg_in("badge", "Dominoes"), "effects/hammer",
     msg("Push enemies back {goal} times in one round."), 6, kBest<in_round<Pushes>>},
    {"overkill", msg_in("badge", "Overkill"), "effects/smite",
     msg("Deal {goal} damage with one hit."), 200, kBest<figure<&WaveRecord::hardest_hit>>},
    {"unbroken", msg_in("badge", "Unbroken"), "effects/star",
     msg("Raise the combo to {goal}."), 25, kBest<figure<&WaveRecord::best_combo>>},
    {"own-goal", msg_in("badge", "Own Goal"), "enemies/bomber",
     msg("Have {goal} enemies killed by their own side in one wave."), 3, kBest<in_wave<KillsByOwnSide>>},
    {"clean-hands", msg_in("badge", "Clean Hands"), "ground/fire",
     msg("Kill {goal} enemies in one wave by burns, traps and other side effects."), 12, kBest<in_wave<KillsByEffect>>},
    {"doorman", msg_in("badge", "Doorman"), "enemies/barricade",
     msg("Kill {goal} enemies at the wall in one wave."), 12, kBest<in_wave<KillsAtWall>>},
    {"nipped-in-the-bud", msg_in("badge", "Nipped in the Bud"), "ground/mound",
     msg("Kill {goal} enemies on the farthest tiles in one wave."), 6, kBest<in_wave<KillsAtEntry>>},
    {"slippery", msg_in("badge", "Slippery"), "effects/smoke",
     msg("Dodge {goal} blows in one wave."), 6, kBest<in_wave<Dodges>>},
    {"return-to-sender", msg_in("badge", "Return to Sender"), "effects/rapier",
     msg("Parry {goal} blows in one wave."), 4, kBest<in_wave<Parries>>},
    {"last-orders", msg_in("badge", "Last Orders"), "props/potion",
     msg("Finish a boss with a potion."), 1, kBest<in_wave<BossKillsByPotion>>},
    {"bottoms-up", msg_in("badge", "Bottoms Up"), "enemies/keg",
     msg("Use {goal} potions in one wave."), 3, kBest<in_wave<Potions>>},

    {"not-a-scratch", msg_in("badge", "Not a Scratch"), "props/shield",
     msg("Clear wave {goal} or a later one without a wound."), 6, kBestCleared<without<Taken>>},
    {"untouchable", msg_in("badge", "Untouchable"), "props/armour",
     msg("Clear {goal} waves in a row without a wound."), 4, {unhurt_streak}},
    {"rooted", msg_in("badge", "Rooted"), "ground/thorns",
     msg("Clear wave {goal} or a later one without changing lane."), 2, kBestCleared<without<LaneChanges>>},
    {"restless", msg_in("badge", "Restless"), "enemies/hopper",
     msg("Clear wave {goal} or a later one, changing lane with every move."), 4, kBestCleared<restless>},
    {"keep-off-the-grass", msg_in("badge", "Keep Off the Grass"), "ground/bloom",
     msg("Clear wave {goal} or a later one with no move in lane 2."), 2, kBestCleared<without<MiddleLaneMoves>>},
    {"keep-out", msg_in("badge", "Keep Out"), "effects/arrow",
     msg("Clear wave {goal} or a later one before any enemy reaches the wall."), 6, kBestCleared<without<StepsToWall>>},
    {"by-a-whisker", msg_in("badge", "By a Whisker"), "props/heart-empty",
     msg("Clear a wave after falling to a twentieth of your health."), 1, kBestCleared<by_a_whisker>},
    {"overtime", msg_in("badge", "Overtime"), "enemies/drummer",
     msg("Clear a wave after its survivors have grown enraged."), 1, kBestCleared<in_wave<Enragings>>},
    {"shadow-boxer", msg_in("badge", "Shadow Boxer"), "enemies/ghost",
     msg("Clear a wave in which {goal} of your attacks hit nothing."), 6, kBestCleared<in_wave<Whiffs>>},
    {"not-today", msg_in("badge", "Not Today"), "props/skull",
     msg("Rewind a fatal round, and clear that wave."), 1, kBestCleared<in_wave<FatalRewinds>>},
    {"big-boots", msg_in("badge", "Big Boots"), "enemies/ogre",
     msg("Clear a wave {goal} strength short of what your weapon needs."), 3, kBestCleared<figure<&WaveRecord::weapon_shortfall>>},
    {"unschooled", msg_in("badge", "Unschooled"), "enemies/slime",
     msg("Clear wave {goal} or a later one without a talent."), 5, kBestCleared<untaught>},

    {"just-looking", msg_in("badge", "Just Looking"), "enemies/traveler",
     msg("Clear {goal} waves before you buy an upgrade or a good."), 5, {waves_before_buying}},
    {"hoarder", msg_in("badge", "Hoarder"), "props/chest",
     msg("Hold {goal} gold."), 300, kBest<figure<&WaveRecord::most_gold>>},
    {"spree", msg_in("badge", "Spree"), "props/coin",
     msg("Buy {goal} things in one visit to the shop."), 8, kBest<in_wave<Purchases>>},
    {"many-hats", msg_in("badge", "Many Hats"), "enemies/thief",
     msg("Change class {goal} times in one run."), 3, {add_up<in_wave<ClassChanges>>}},
    {"magpie", msg_in("badge", "Magpie"), "props/relic",
     msg("Hold {goal} relics."), 9, {.result = relics}},

    {"runaway", msg_in("badge", "Runaway"), "effects/spark",
     msg("Kill {goal} enemies in one round by burns, blasts and other side effects."), 4, kBest<in_round<KillsByEffect>>},
    {"engine-room", msg_in("badge", "Engine Room"), "icons/gear",
     msg("Hold relics that start, spread and cash in the same family."), 3, {.count = collections::roles_in_one_family}},
    {"close-family", msg_in("badge", "Close Family"), "ground/sigil",
     msg("Hold {goal} relics of one family."), 6, {.count = collections::relics_of_one_family}},
    {"dabbler", msg_in("badge", "Dabbler"), "props/magic",
     msg("Hold a relic of each of the {goal} families."), 6, {.count = collections::families}},
    {"devils-bargain", msg_in("badge", "Devil's Bargain"), "enemies/revenant",
     msg("Hold {goal} rare relics."), 3, {.count = collections::rare_relics}},
    {"hammer-and-tongs", msg_in("badge", "Hammer and Tongs"), "rush/mallet",
     msg("Hold {goal} relics that play on the Mallet."), 5, {.count = collections::mallet_relics}},

    {"run-of-the-mill", msg_in("badge", "Run of the Mill"), "enemies/millstone",
     msg("Have the Millrace's wheel kill {goal} enemies in one wave."), 2, kBest<kills_by_rule<kInMillrace>>},
    {"right-of-way", msg_in("badge", "Right of Way"), "enemies/lampman",
     msg("Have the Dwarf Mine's cart kill {goal} enemies in one wave."), 4, kBest<kills_by_rule<kInMine>>},
    {"bonspiel", msg_in("badge", "Bonspiel"), "enemies/penguin",
     msg("Kill {goal} enemies in one wave by slides in the Ice Cellar."), 3, kBest<kills_by_rule<kInCellar>>},
    {"mind-the-gap", msg_in("badge", "Mind the Gap"), "enemies/stoker",
     msg("Have {goal} enemies fall through the Forge's floor in one wave."), 3, kBest<kills_by_rule<kInForge>>},
    {"no-vacancy", msg_in("badge", "No Vacancy"), "enemies/royal-mound",
     msg("Kill an enemy by a collision in the Royal Burrow's molehills."), 1, kBest<kills_by_rule<kInBurrow>>},
    {"abdication", msg_in("badge", "Abdication"), "enemies/mole-queen",
     msg("Defeat the Mole Queen."), 1, kBestCleared<slew<kQueenSlain>>},
    {"scrap-iron", msg_in("badge", "Scrap Iron"), "enemies/anvil-titan",
     msg("Defeat the Anvil Titan."), 1, kBestCleared<slew<kTitanSlain>>},
    {"early-bird", msg_in("badge", "Early Bird"), "enemies/worm-prince",
     msg("Defeat the Worm Prince."), 1, kBestCleared<slew<kPrinceSlain>>},
    {"rogues-gallery", msg_in("badge", "Rogues' Gallery"), "enemies/tengu",
     msg("Face {goal} different bosses, over all your runs."), 12, {.count = collections::bosses_met}},
    {"well-met", msg_in("badge", "Well Met"), "events/fortune-teller",
     msg("Meet {goal} different events, over all your runs."), 16, {.count = collections::events_met}},
    {"charmed-life", msg_in("badge", "Charmed Life"), "events/wishing-well",
     msg("Hold {goal} charms or curses from events at once."), 2, {.result = charms}},

    {"first-light", msg_in("badge", "First Light"), "props/lantern",
     msg("Win a run."), 1, {.result = won}},
    {"no-take-backs", msg_in("badge", "No Take-Backs"), "props/ring",
     msg("Win on Normal or Hard without a Rewind or a hint."), 1, {add_up<in_wave<Rewinds>>, won_unaided}},
    {"plain-steel", msg_in("badge", "Plain Steel"), "props/sword",
     msg("Win without using your skill."), 1, kWonWithout<in_wave<Skills>>},
    {"teetotal", msg_in("badge", "Teetotal"), "props/heart",
     msg("Win without using a potion in a fight."), 1, kWonWithout<in_wave<Potions>>},
    {"spelunker", msg_in("badge", "Spelunker"), "enemies/sapper",
     msg("Win by the deep tunnel every time."), 1, kWonWithout<came_shallow>},
    {"against-the-clock", msg_in("badge", "Against the Clock"), "props/energy",
     msg("Win in Live tempo."), 1, {.result = won_live}},
    {"queenslayer", msg_in("badge", "Queenslayer"), "props/crown",
     msg("Win on Hard."), 1, {.result = won_hard}},
    {"ill-starred", msg_in("badge", "Ill-Starred"), "effects/hawk",
     msg("Win under {goal} omens."), 5, {.result = omens_beaten}},
    {"family-silver", msg_in("badge", "Family Silver"), "effects/dagger",
     msg("Win with an heirloom."), 1, {.result = won_with_heirloom}},
    {"rightful-heir", msg_in("badge", "Rightful Heir"), "enemies/dwarf-king",
     msg("Win on Hard with an heirloom."), 1, {.result = won_hard_with_heirloom}},
    {"hand-me-down", msg_in("badge", "Hand-Me-Down"), "props/hand",
     msg("Win with one heirloom as {goal} different classes."), 3, {.count = collections::classes_won_with_one_heirloom}},
    {"full-attic", msg_in("badge", "Full Attic"), "ground/web",
     msg("Win with {goal} different heirlooms."), 6, {.count = collections::heirlooms_won_with}},
    {"bottomless", msg_in("badge", "Bottomless"), "ground/burrow",
     msg("Clear wave {goal} in Endless."), 15, kBestCleared<figure<&WaveRecord::wave>>},
});
// clang-format on

}  // namespace

std::span<const Badge> all_badges() { return kBadges; }

}  // namespace molehold
