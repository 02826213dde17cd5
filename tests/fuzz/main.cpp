// libFuzzer's entry points. MOLEHOLD_FUZZ_TARGET names one function of targets.hpp.

#include <algorithm>
#include <cstdint>

#include "fuzz/targets.hpp"

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  molehold::fuzz::MOLEHOLD_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                    unsigned seed) {
  molehold::Random random{seed};
  if (random.chance(10)) return LLVMFuzzerMutate(data, size, most);
  const std::string text =
      molehold::fuzz::mutate_json({reinterpret_cast<const char*>(data), size}, random);
  if (text.empty() || text.size() > most) return LLVMFuzzerMutate(data, size, most);
  std::copy(text.begin(), text.end(), data);
  return text.size();
}
}
// NOLINTEND(readability-identifier-naming)
