#include "content/catalog.hpp"
#include "content/events/charms.hpp"

namespace molehold {
namespace charms {
namespace {

// No choice gives all that another does, so which is right depends on the hero.
constexpr std::array kEncounters{
    Encounter{
        .trait =
            {.key = "toll-booth",
             .name = "The Toll Booth",
             .text =
                 "A troll has set up a booth in your own tunnel. He has a stamp, a club and a slow"
                 " afternoon."},
        .bargains = {{{.label = msg("Hire him"), .gold = -30, .charm = &kSwornSword, .waves = 2},
                      {.label = msg("Rob the till"), .gold = 55, .health_percent = -30}}}},
    Encounter{
        .trait =
            {.key = "prisoner",
             .name = "The Prisoner",
             .text =
                 "A knight hangs in a cage of roots, polite and very bored. His purse lies just "
                 "out of his reach."},
        .bargains = {{{.label = msg("Cut him down"), .charm = &kSwornSword, .waves = 1},
                      {.label = msg("Pick up the purse"), .gold = 45}}}},
    Encounter{
        .trait =
            {.key = "magpie",
             .name = "The Magpie",
             .text =
                 "She wants your newest treasure. Hers is far better, she says, and hardly cursed "
                 "at all."},
        .bargains = {{{.label = msg("Swap with her"),
                       .charm = &kBrittleBones,
                       .waves = 1,
                       .trade = Trade::ForRare},
                      {.label = msg("Shoo her off"), .gold = 20}}}},
    Encounter{
        .trait = {.key = "wishing-well",
                  .name = "The Wishing Well",
                  .text =
                      "The water is sweet, and the bottom glitters with other people's wishes."},
        .bargains = {{{.label = msg("Make a wish"), .gold = -20, .charm = &kLuckyStar, .waves = 3},
                      {.label = msg("Go fishing"), .gold = 60, .charm = &kBrittleBones, .waves = 1},
                      {.label = msg("Just drink"), .health_percent = 40, .max_health = 3}}}},
    Encounter{
        .trait = {.key = "barrow-hoard",
                  .name = "The Barrow Hoard",
                  .text =
                      "A dead king sleeps on a hill of gold. One of his eyes is not quite shut."},
        .bargains = {{{.label = msg("Fill a sack"), .gold = 130, .charm = &kLeadenArm, .waves = 3},
                      {.label = msg("Take one cup"), .gold = 30}}}},
    Encounter{
        .trait =
            {.key = "tinker",
             .name = "The Tinker",
             .text = "A hedgehog with a grindstone owes your mother a favour. She has time for one "
                     "job."},
        .bargains = {{{.label = msg("Oil the Mallet"), .charm = &kOiledMallet, .waves = 2},
                      {.label = msg("Grind an edge"), .charm = &kKeenEdge, .waves = 2}}}},
    Encounter{
        .trait = {.key = "fairy-ring",
                  .name = "The Fairy Ring",
                  .text = "Mushrooms grow in a perfect circle. The red one is humming."},
        .bargains = {{{.label = msg("Eat the red one"), .health_percent = -45, .strength = 2},
                      {.label = msg("Stew the rest"), .potions = 2},
                      {.label = msg("Nap in the middle"), .health_percent = 45, .max_health = 3}}}},
    Encounter{
        .trait =
            {.key = "hot-spring",
             .name = "The Hot Spring",
             .text =
                 "Steam curls off a pool among the rocks. You could stay for hours, and you know "
                 "it."},
        .bargains = {{{.label = msg("Soak"),
                       .health_percent = 100,
                       .max_health = 5,
                       .charm = &kLateToTheWall,
                       .waves = 1},
                      {.label = msg("Fill a bottle"), .potions = 1}}}},
    Encounter{
        .trait =
            {.key = "deserter",
             .name = "The Deserter",
             .text =
                 "A mole surfaces under a white handkerchief. He has the battle plans, and his own"
                 " shovel."},
        .bargains =
            {{{.label = msg("Buy the plans"), .gold = -15, .charm = &kHeadStart, .waves = 3},
              {.label = msg("Put him to work"), .charm = &kEarthworks, .waves = 2}}}},
    Encounter{
        .trait = {.key = "wild-hive",
                  .name = "The Wild Hive",
                  .text =
                      "The bees hate the digging as much as you do. They also have a great deal of "
                      "honey."},
        .bargains = {{{.label = msg("Reach in"), .health_percent = -25, .max_health = 10},
                      {.label = msg("Enlist them"), .charm = &kBorrowedBees, .waves = 2}}}},
    Encounter{
        .trait = {.key = "salamander",
                  .name = "The Salamander",
                  .text = "It has outgrown its toys, and would like one of yours to melt."},
        .bargains = {{{.label = msg("Trade toys"), .trade = Trade::ForKin, .family = Family::Fire},
                      {.label = msg("Scratch its chin"), .charm = &kWarmHands, .waves = 2}}}},
    Encounter{
        .trait =
            {.key = "goat",
             .name = "The Goat",
             .text = "A goat has butted a chest open, and will not share. It is eyeing your pack."},
        .bargains = {{{.label = msg("Feed it a relic"),
                       .trade = Trade::ForKin,
                       .family = Family::Collision},
                      {.label = msg("Milk it"), .health_percent = 35, .potions = 1}}}},
    Encounter{
        .trait = {.key = "fortune-teller",
                  .name = "The Fortune Teller",
                  .text = "The owl turns over three cards, frowns, and quietly puts one back."},
        .bargains =
            {{{.label = msg("Change your fate"),
               .trade = Trade::ForKin,
               .family = Family::Critical},
              {.label = msg("Pay for good news"), .gold = -15, .charm = &kLuckyStar, .waves = 2}}}},
    Encounter{
        .trait =
            {.key = "old-tortoise",
             .name = "The Old Tortoise",
             .text =
                 "She has outlived nine sieges by a method that she is slowly getting round to."},
        .bargains =
            {{{.label = msg("Swap keepsakes"), .trade = Trade::ForKin, .family = Family::Ward},
              {.label = msg("Hear her out"), .charm = &kOldBlessing, .waves = 2}}}},
    Encounter{
        .trait =
            {.key = "gardener",
             .name = "The Gardener",
             .text =
                 "A gnome is furious about his lawn. He has things in his shed that are not for "
                 "gardening."},
        .bargains =
            {{{.label = msg("Trade at the shed"), .trade = Trade::ForKin, .family = Family::Ground},
              {.label = msg("Borrow his stakes"), .charm = &kEarthworks, .waves = 2}}}},
    Encounter{
        .trait =
            {.key = "banker",
             .name = "The Banker",
             .text =
                 "A toad in a waistcoat has heard that you may not live long. His terms reflect "
                 "this."},
        .bargains = {{{.label = msg("Pledge a relic"),
                       .gold = 25,
                       .trade = Trade::ForKin,
                       .family = Family::Gold},
                      {.label = msg("Take the loan"), .gold = 90, .charm = &kInDebt, .waves = 3},
                      {.label = msg("Take a free mint"), .health_percent = 20, .max_health = 2}}}},
    Encounter{
        .trait = {.key = "pawnbroker",
                  .name = "The Pawnbroker",
                  .text =
                      "A rat peers at your newest relic through a glass, and tries not to squeak."},
        .bargains = {{{.label = msg("Sell it"), .gold = 160, .trade = Trade::Sell},
                      {.label = msg("Sell him some buttons"), .gold = 20}}}},
    Encounter{
        .trait = {.key = "stone-sentry",
                  .name = "The Stone Sentry",
                  .text =
                      "The statue of an older keeper holds out its hand. There is gilt left on the "
                      "helmet."},
        .bargains = {{{.label = msg("Take the hand"), .charm = &kStoneSkin, .waves = kForGood},
                      {.label = msg("Scrape the gilt"), .gold = 40}}}},
    Encounter{
        .trait =
            {.key = "red-altar",
             .name = "The Red Altar",
             .text =
                 "Someone has left a full cup on the stone. Whoever drinks it will never need a "
                 "bed again."},
        .bargains = {{{.label = msg("Drink"), .charm = &kRedThirst, .waves = kForGood},
                      {.label = msg("Pour it out"), .charm = &kOldBlessing, .waves = 1}}}},
    Encounter{
        .trait = {.key = "drill-sergeant",
                  .name = "The Drill Sergeant",
                  .text = "The ghost of a sergeant has seen your footwork, and cannot rest."},
        .bargains =
            {{{.label = msg("Drill all night"), .strength = 3, .charm = &kSoreArms, .waves = 2},
              {.label = msg("Play dead"), .health_percent = 40, .max_health = 3}}}},
    Encounter{
        .trait = {.key = "lost-cub",
                  .name = "The Lost Cub",
                  .text = "A badger cub is a long way from home, and heavier than it looks."},
        .bargains =
            {{{.label = msg("Carry it home"), .max_health = 14, .charm = &kSoreArms, .waves = 1},
              {.label = msg("Draw it a map"), .potions = 1}}}},
    Encounter{
        .trait = {.key = "powder-cart",
                  .name = "The Powder Cart",
                  .text = "An enemy cart has lost a wheel, and its driver has lost his nerve."},
        .bargains = {{{.label = msg("Keep the kegs"), .charm = &kSpareKegs, .waves = 3},
                      {.label = msg("Sell the lot"), .gold = 50}}}},
    Encounter{
        .trait =
            {.key = "midnight-feast",
             .name = "The Midnight Feast",
             .text =
                 "The village has laid a table in your honour. Somebody's aunt is watching your "
                 "plate."},
        .bargains = {{{.label = msg("Eat everything"),
                       .health_percent = 60,
                       .max_health = 12,
                       .charm = &kLeadenArm,
                       .waves = 2},
                      {.label = msg("Pack a basket"), .potions = 2}}}},
    Encounter{
        .trait =
            {.key = "buried-library",
             .name = "The Buried Library",
             .text =
                 "The moles have dug through a library. One book is chained shut, and whispering."},
        .bargains = {{{.label = msg("Read it"), .charm = &kForbiddenPage, .waves = kForGood},
                      {.label = msg("Light a fire"),
                       .health_percent = 30,
                       .charm = &kWarmHands,
                       .waves = 1}}}},
};

}  // namespace
}  // namespace charms

void add_encounters(Catalog& catalog) {
  charms::add_charms(catalog);
  for (const Encounter& each : charms::kEncounters) catalog.encounters.push_back(&each);
}

}  // namespace molehold
