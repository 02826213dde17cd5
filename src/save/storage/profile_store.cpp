#include "save/storage/profile_store.hpp"

#include "save/formats/met.hpp"

namespace molehold {
namespace {

template <class Part>
DocumentStore::Reader merger(Part& part, Read<Part> (*read)(const Json&)) {
  return reader_of(read, [&part](const Part& stored) { merge(part, stored); });
}

// What was set aside leaves its place only once it is safe in the entry.
template <class Part>
void reclaim(DocumentStore& documents, Entry& entry, Part& part, Read<Part> (*read)(const Json&),
             Json (*write)(const Part&)) {
  if (entry.unreadable) return;
  documents.reclaim(entry, [&](const Json& document) -> std::optional<Failure> {
    if (merger(part, read)(document) || !documents.save(entry, write(part))) return Failure{};
    return std::nullopt;
  });
}

// What a profile of release 1 tells only by its scores.
void recall(Profile& profile) {
  stamp_wins(profile.progress, profile.scores);
  recall_met(profile);
}

}  // namespace

ProfileStore::ProfileStore(DocumentStore& documents) : documents_(&documents) {
  refresh();
  reclaim(documents, scores_, profile_.scores, read_scores, write_scores);
  reclaim(documents, progress_, profile_.progress, read_progress, write_progress);
  recall(profile_);
}

void ProfileStore::refresh() {
  if (documents_->changed_elsewhere(scores_)) {
    documents_->load(scores_, merger(profile_.scores, read_scores));
  }
  if (documents_->changed_elsewhere(progress_)) {
    documents_->load(progress_, merger(profile_.progress, read_progress));
  }
}

Placing ProfileStore::record(const Score& score) {
  refresh();
  const Profile before = profile_;
  if (score.won && score.omens <= profile_.progress.omens_unlocked) {
    molehold::merge(profile_.progress, {{}, score.omens + 1});
  }
  stamp_wins(profile_.progress, {{score}, {}});
  const Placing placing = molehold::record(profile_.scores, score);
  save_changes_since(before);
  return placing;
}

bool ProfileStore::award_badge(std::string_view key) {
  if (profile_.progress.has_badge(key)) return false;
  refresh();
  if (!profile_.progress.award(key)) return false;
  documents_->save(progress_, write_progress(profile_.progress));
  return true;
}

void ProfileStore::merge(Profile other) {
  recall(other);
  refresh();
  const Profile before = profile_;
  molehold::merge(profile_, other);
  save_changes_since(before);
}

void ProfileStore::save_changes_since(const Profile& before) {
  if (scores_.unsaved || profile_.scores != before.scores) {
    documents_->save(scores_, write_scores(profile_.scores));
  }
  if (progress_.unsaved || profile_.progress != before.progress) {
    documents_->save(progress_, write_progress(profile_.progress));
  }
}

}  // namespace molehold
