#pragma once

#include <span>

#include "views/records/codex_pages.hpp"

namespace molehold {

// What a page is written from.
struct CodexReader {
  const Catalog& catalog;
  const Progress& progress;
  ClassId hero_class;
};

struct CodexPage {
  Message name;
  std::string_view icon;
  Descriptions (*write)(const CodexReader&);
  bool by_class = false;
  int since_rules = 1;
};

// Those that an edition has. A page's place is in its control's id, so a new one goes at the end.
std::span<const CodexPage> codex_pages(const Catalog& catalog);

}  // namespace molehold
