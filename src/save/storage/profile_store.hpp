#pragma once

#include <string_view>

#include "save/formats/profile.hpp"
#include "save/storage/document_store.hpp"

namespace molehold {

// Keeps the profile. Each change first takes in what other tabs have stored, so none is lost.
class ProfileStore {
 public:
  explicit ProfileStore(DocumentStore& documents);

  [[nodiscard]] const Profile& profile() const { return profile_; }
  void refresh();

  // A win is stamped. It also unlocks the next omen, unless it was under omens that are locked, as
  // a replay's may be.
  Placing record(const Score& score);
  // False if it was already held.
  bool award_badge(std::string_view key);
  void merge(Profile other);

  [[nodiscard]] const Entry& scores_entry() const { return scores_; }
  [[nodiscard]] const Entry& progress_entry() const { return progress_; }

 private:
  void save_changes_since(const Profile& before);

  DocumentStore* documents_;
  Profile profile_;
  Entry scores_{"scores", msg_in("stored data", "high scores")};
  Entry progress_{"progress", msg_in("stored data", "badges and omens")};
};

}  // namespace molehold
