#include "sound/echo.hpp"

namespace molehold {
namespace {

// No two lengths share a factor, or the echoes would pile up into a ring of one pitch.
constexpr std::array kBlurSeconds{0.0053F, 0.0137F};
constexpr std::array kWallSeconds{0.0437F, 0.0593F, 0.0719F, 0.0971F};
constexpr float kBlur = 0.62F;
constexpr float kFeedback = 0.74F;
constexpr float kBrightness = 0.4F;
constexpr float kWetness = 0.5F;
// Keeps a dying tail out of the denormal numbers, which are very slow.
constexpr float kFloor = 1e-15F;

}  // namespace

Echo::Echo(int sample_rate) {
  const auto frames = [sample_rate](float seconds) {
    return static_cast<std::size_t>(seconds * static_cast<float>(sample_rate)) + 1;
  };
  for (std::size_t i = 0; i < blurs_.size(); ++i) blurs_[i].samples.resize(frames(kBlurSeconds[i]));
  for (std::size_t i = 0; i < walls_.size(); ++i) walls_[i].samples.resize(frames(kWallSeconds[i]));
}

void Echo::add(const Samples& sent, Samples& left, Samples& right) {
  for (std::size_t frame = 0; frame < kBlockFrames; ++frame) {
    float input = sent[frame] + kFloor;
    for (Delay& blur : blurs_) {
      const float stored = input + (kBlur * blur.oldest());
      input = blur.oldest() - (kBlur * stored);
      blur.push(stored);
    }
    float sum = 0;
    for (Delay& wall : walls_) {
      wall.dulled += kBrightness * (wall.oldest() - wall.dulled);
      sum += wall.dulled;
    }
    left[frame] += kWetness * (walls_[0].dulled - walls_[2].dulled);
    right[frame] += kWetness * (walls_[1].dulled - walls_[3].dulled);
    // A Householder reflection mixes the four without changing their energy.
    for (Delay& wall : walls_) wall.push(input + (kFeedback * (wall.dulled - (sum / 2))));
  }
}

}  // namespace molehold
