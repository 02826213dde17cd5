#include "sound/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace molehold {
namespace {

constexpr std::size_t kChannelCount = 64;
constexpr float kFadeInSeconds = 0.15F;
constexpr float kFadeOutSeconds = 0.9F;
constexpr float kLimiterRecoverySeconds = 0.4F;
// The same cue twice in this time would only sound like one, too loud.
constexpr float kShortestRepeatSeconds = 0.03F;
constexpr auto kFramesPerBlock = static_cast<std::int64_t>(kBlockFrames);

}  // namespace

Mixer::Mixer(const Library& library, int sample_rate)
    : library_(library), sample_rate_(sample_rate), channels_(kChannelCount), echo_(sample_rate) {
  for (std::size_t i = 0; i < music_cursors_.size(); ++i) {
    music_cursors_[i].piece = library.find(key_of(static_cast<Music>(i)));
  }
  faders_[kEffects] = {1, 1};
}

void Mixer::play(const Sound& sound) {
  const Piece* piece = library_.find(key_of(sound.cue));
  if (piece == nullptr || faders_[kEffects].target <= 0) return;
  for (const Cursor& playing : effect_cursors_) {
    if (playing.piece == piece && playing.block < block_at(kShortestRepeatSeconds)) return;
  }
  const float variation = piece->vary * static_cast<float>(variety_.between(-100, 100)) / 100;
  effect_cursors_.push_back(
      {.piece = piece, .semitones = sound.semitones + variation, .pan = sound.pan});
}

void Mixer::set_music(std::optional<Music> music) {
  if (music == music_) return;
  music_ = music;
  aim_faders();
  if (!music) return;
  const auto index = static_cast<std::size_t>(*music);
  Cursor& cursor = music_cursors_[index];
  if (cursor.piece == nullptr) return;
  if (!cursor.piece->resumes) {
    seek(cursor, 0);
  } else if (faders_[index].level <= 0) {
    skip_to_next_section(cursor);
  }
  // With nothing of it still fading, its first beat can come in at full strength.
  if (faders_[index].level <= 0) faders_[index].level = faders_[index].target;
}

void Mixer::seek_music(std::int64_t frame) {
  if (!music_) return;
  Cursor& cursor = music_cursors_[static_cast<std::size_t>(*music_)];
  if (cursor.piece != nullptr) seek(cursor, frame / kFramesPerBlock);
}

void Mixer::set_volumes(float music, float effects) {
  music_volume_ = music;
  faders_[kEffects].target = effects;
  aim_faders();
}

void Mixer::render(std::span<float> samples) {
  for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
    if (frames_used_ == kBlockFrames) mix_block();
    samples[i] = left_[frames_used_];
    samples[i + 1] = right_[frames_used_];
    ++frames_used_;
  }
}

bool Mixer::is_silent() const {
  return std::none_of(channels_.begin(), channels_.end(),
                      [](const Channel& channel) { return channel.voice.is_sounding(); });
}

std::int64_t Mixer::frames_in(const Piece& piece) const {
  return block_at(piece.length) * kFramesPerBlock;
}

std::int64_t Mixer::block_at(float seconds) const {
  return std::llround(static_cast<double>(seconds) * sample_rate_ / kFramesPerBlock);
}

void Mixer::seek(Cursor& cursor, std::int64_t block) const {
  const std::vector<Note>& notes = cursor.piece->notes;
  cursor.block = block;
  cursor.next_note = 0;
  while (cursor.next_note < notes.size() && block_at(notes[cursor.next_note].start) < block) {
    ++cursor.next_note;
  }
}

void Mixer::skip_to_next_section(Cursor& cursor) const {
  for (const float start : cursor.piece->section_starts) {
    if (block_at(start) < cursor.block) continue;
    seek(cursor, block_at(start));
    return;
  }
  seek(cursor, 0);
}

void Mixer::aim_faders() {
  for (std::size_t i = 0; i < kEffects; ++i) {
    faders_[i].target = music_ == static_cast<Music>(i) ? music_volume_ : 0;
  }
}

void Mixer::move_faders() {
  const float seconds = static_cast<float>(kBlockFrames) / static_cast<float>(sample_rate_);
  for (Fader& fader : faders_) {
    fader.level = std::clamp(fader.target, fader.level - (seconds / kFadeOutSeconds),
                             fader.level + (seconds / kFadeInSeconds));
  }
  limiter_gain_ = std::min(1.0F, limiter_gain_ + (seconds / kLimiterRecoverySeconds));
}

void Mixer::advance(Cursor& cursor, std::size_t fader) {
  const Piece& piece = *cursor.piece;
  if (piece.loops() && cursor.block >= block_at(piece.length)) seek(cursor, 0);
  for (; cursor.next_note < piece.notes.size(); ++cursor.next_note) {
    if (block_at(piece.notes[cursor.next_note].start) > cursor.block) break;
    start_note(cursor, fader);
  }
  ++cursor.block;
}

void Mixer::start_note(const Cursor& cursor, std::size_t fader) {
  // A free channel, or else the oldest note, which has faded most.
  Channel* chosen = channels_.data();
  for (Channel& channel : channels_) {
    if (!chosen->voice.is_sounding()) break;
    if (!channel.voice.is_sounding() || channel.voice.age() > chosen->voice.age())
      chosen = &channel;
  }
  Note note = cursor.piece->notes[cursor.next_note];
  note.pitch += cursor.semitones;
  note.strength *= cursor.piece->gain;
  const Instrument& instrument = library_.instruments[note.instrument];
  chosen->voice.start(instrument, note, sample_rate_, static_cast<std::uint32_t>(cursor.next_note));
  const float pan = std::clamp(instrument.pan + cursor.pan, -1.0F, 1.0F);
  chosen->fader = fader;
  chosen->left = std::sqrt(1 - pan);
  chosen->right = std::sqrt(1 + pan);
  chosen->echo = instrument.echo;
}

void Mixer::mix_block() {
  move_faders();
  for (std::size_t i = 0; i < music_cursors_.size(); ++i) {
    if (music_cursors_[i].piece != nullptr && faders_[i].level > 0) advance(music_cursors_[i], i);
  }
  for (int i = effect_cursors_.size() - 1; i >= 0; --i) {
    Cursor& cursor = effect_cursors_[i];
    advance(cursor, kEffects);
    if (cursor.block > block_at(cursor.piece->length)) effect_cursors_.erase_at(i);
  }

  left_ = right_ = {};
  Samples sent{};
  Samples dry{};
  for (Channel& channel : channels_) {
    const float level = faders_[channel.fader].level;
    if (level <= 0) channel.voice.stop();
    if (!channel.voice.is_sounding()) continue;
    channel.voice.render(dry);
    for (std::size_t i = 0; i < kBlockFrames; ++i) {
      // Squared, because hearing is nearer that than linear: half the slider is half as loud.
      const float sample = dry[i] * level * level;
      left_[i] += sample * channel.left;
      right_[i] += sample * channel.right;
      sent[i] += sample * channel.echo;
    }
  }
  echo_.add(sent, left_, right_);
  limit();
  frames_used_ = 0;
}

void Mixer::limit() {
  for (std::size_t i = 0; i < kBlockFrames; ++i) {
    const float peak = std::max(std::fabs(left_[i]), std::fabs(right_[i]));
    if (peak * limiter_gain_ > kCeiling) limiter_gain_ = kCeiling / peak;
    left_[i] *= limiter_gain_;
    right_[i] *= limiter_gain_;
  }
}

}  // namespace molehold
