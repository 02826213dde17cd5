#include "puzzles/position_file.hpp"

#include <algorithm>

#include "content/catalog.hpp"
#include "puzzles/position_check.hpp"
#include "save/json/document.hpp"
#include "save/json/unicode.hpp"
#include "save/log/link.hpp"

namespace molehold {
namespace {

constexpr std::string_view kPositionKind = "position";

Json in_full(Position position) {
  Json object;
  Archive archive = Archive::writer(object, &catalog_of(position));
  fields(archive, position);
  return object;
}

// Every field with its default, and one item in each list of objects.
Json shape_of_position(int rules) {
  Position shape = blank_position(rules);
  const Tile nowhere{kUnplaced, kUnplaced};
  shape.sites.emplace().push_back({nowhere, nowhere});
  shape.creatures.emplace_back();
  shape.ground.emplace_back();
  shape.lanes.emplace_back();
  Hero& hero = shape.hero;
  hero.hero_class = {};
  hero.talents.push_back({});
  hero.draughts.push_back({});
  hero.relics.push_back({});
  hero.charms.push_back({});
  hero.omens.push_back({});
  return in_full(shape);
}

bool is_same(const Json& one, const Json& other) {
  return write_json(one, Layout::Compact) == write_json(other, Layout::Compact);
}

// An empty list is the default too, except of sites, where it says that there are none.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the shape.
void drop_defaults(Json& value, const Json& shape) {
  if (value.kind == Json::Kind::List && !shape.items.empty()) {
    for (Json& item : value.items) drop_defaults(item, shape.items.front());
  }
  if (value.kind != Json::Kind::Object) return;
  std::erase_if(value.items, [&](const Json& member) {
    const Json& usual = *shape.find(member.name);
    const bool is_bare = member.items.empty() && !usual.items.empty() && member.name != "sites";
    return member.kind == Json::Kind::Null || is_bare || is_same(member, usual);
  });
  for (Json& member : value.items) drop_defaults(member, *shape.find(member.name));
  // Something held is its key alone, where the rest is usual.
  if (value.items.size() == 1 && value.items.front().name == "key") {
    value.kind = Json::Kind::Text;
    value.text = value.items.front().text;
    value.items.clear();
  }
}

// Spells out each lone key, and puts every key in small letters. Returns the path of a field that
// no position has, or nothing.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the shape.
std::optional<std::string> expand(Json& value, const Json& shape, const std::string& path) {
  for (char& letter : value.text) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  if (value.kind == Json::Kind::Text && shape.find("key") != nullptr) {
    value.kind = Json::Kind::Object;
    value.set("key", std::string(value.text));
  }
  if (value.kind != shape.kind || shape.items.empty()) return {};
  int place = 0;
  for (Json& item : value.items) {
    const bool is_list = value.kind == Json::Kind::List;
    const Json* inner = is_list ? &shape.items.front() : shape.find(item.name);
    const std::string step =
        is_list ? "[" + std::to_string(place++) + "]" : (path.empty() ? "" : ".") + item.name;
    if (inner == nullptr) return path + step;
    if (std::optional<std::string> unknown = expand(item, *inner, path + step)) return unknown;
  }
  return {};
}

// A stranger's text is shown only if it is as plain as a field's path.
Failure unknown_field(std::string path) {
  constexpr std::size_t kLongestPath = 60;
  path.resize(std::min(path.size(), kLongestPath));
  std::ranges::replace_if(
      path, [](char letter) { return letter < '.' || letter > 'z' || letter == '<'; }, '?');
  return {fault_at(path, msg("{field} is not a field of a position"))};
}

std::string link_text_of(const Position& position) {
  return write_json(write_position(position), Layout::Compact);
}

Read<Position> read_position_text(std::string_view bytes) {
  const Read<Json> document = read_json(bytes);
  return document ? read_position(*document) : document.failure();
}

}  // namespace

Json write_bare_position(const Position& position) {
  Json shape = shape_of_position(position.rules);
  shape.set("goal", {});  // always written
  Json object = in_full(position);
  drop_defaults(object, shape);
  return object;
}

Read<Position> read_bare_position(const Json& object, int rules) {
  if (!is_known_rules(rules)) return from_newer_version();
  Json full = object;
  if (const std::optional<std::string> path = expand(full, shape_of_position(rules), "")) {
    return unknown_field(*path);
  }
  Position position = blank_position(rules);
  Archive archive = Archive::reader(full, &catalog_of(position));
  fields(archive, position);
  if (!archive.fault().empty()) return Failure{archive.fault()};
  if (full.find("goal") == nullptr) return Failure{fault_at("goal", msg("{field} is missing"))};
  if (std::string fault = fault_in(position); !fault.empty()) return Failure{std::move(fault)};
  return position;
}

Json write_position(const Position& position) {
  Json document = start_document(kPositionKind, position.rules);
  for (const Json& member : write_bare_position(position).items) document.set(member.name, member);
  return document;
}

Read<Position> read_position(const Json& document) {
  const Read<Heading> heading = read_heading(document, kPositionKind);
  if (!heading) return heading.failure();
  const Json names = start_document(kPositionKind);
  Json bare = document;
  std::erase_if(bare.items, [&](const Json& member) { return names.find(member.name) != nullptr; });
  Read<Position> position = read_bare_position(bare, heading->rules);
  if (position && link_text_of(*position).size() > kLongestPackedText) {
    return Failure{tr("it states too much to fit in a link")};
  }
  return position;
}

std::string write_position_link(const Position& position) {
  return seal_link({link_text_of(position), {}}, kPositionMark);
}

bool holds_position_link(std::string_view text) { return holds_link(text, kPositionMark); }

bool looks_like_position(std::string_view bytes) {
  const Read<Json> document = read_json(bytes);
  if (document) return kind_of(*document) == kPositionKind;
  return bytes.size() <= kLargestPositionBytes &&
         holds_position_link(text_of_file(bytes).value_or(""));
}

Read<Position> open_position(std::string_view bytes) {
  if (bytes.size() > kLargestPositionBytes) {
    return Failure{tr("it is larger than {size} KB", {{"size", kLargestPositionBytes / 1024}})};
  }
  const std::optional<std::string> text = text_of_file(bytes);
  if (!text || !holds_position_link(*text)) return read_position_text(bytes);
  const Read<Parcel> parcel = open_link(*text, kPositionMark);
  return parcel ? read_position_text(parcel->text) : parcel.failure();
}

}  // namespace molehold
