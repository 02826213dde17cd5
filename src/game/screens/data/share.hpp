#pragma once

namespace molehold {

struct Replay;

// Hands the replay's link to the device's share sheet, or else copies it and says so.
void share(const Replay& replay);

}  // namespace molehold
