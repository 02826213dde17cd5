#include "app/history/run_history.hpp"

#include <algorithm>

#include "core/base/percent.hpp"

namespace molehold {

int total(const RunHistory& history, Count count) {
  int sum = 0;
  for (const WaveRecord& record : history) add_to(sum, record.counts[count]);
  return sum;
}

Shares ranking(const RunHistory& history, Shares WaveRecord::* shares) {
  Shares all;
  for (const WaveRecord& record : history) {
    for (const Share& share : record.*shares) credit(all, share);
  }
  return all;
}

void add_credit(RelicCredits& credits, const RelicCredit& credit) {
  auto known = std::ranges::find(credits, credit.who, &RelicCredit::who);
  if (known == credits.end()) known = credits.insert(known, {credit.who});
  for (const auto measure :
       {&RelicCredit::damage, &RelicCredit::health, &RelicCredit::gold, &RelicCredit::firings}) {
    add_to((*known).*measure, credit.*measure);
  }
}

RelicCredits all_credits(const RunHistory& history) {
  RelicCredits all;
  for (const WaveRecord& record : history) {
    for (const RelicCredit& credit : record.credits) add_credit(all, credit);
  }
  return all;
}

}  // namespace molehold
