#pragma once

namespace molehold {

class App;
struct Replay;

// Hands the replay's link to the device's share sheet, or else copies it and says so.
void share(App& app, const Replay& replay);

}  // namespace molehold
