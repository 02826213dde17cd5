#pragma once

#include <string>
#include <vector>

// What can appear over any screen.
namespace molehold {

class App;
class Report;

void question_dialog(App& app);

// Shows the app's notices one after another, each for long enough to read.
class Notices {
 public:
  void frame(App& app);
  void report(Report& state) const;

 private:
  std::vector<std::string> waiting_;
  float age_ = 0;
};

}  // namespace molehold
