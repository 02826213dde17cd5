#pragma once

namespace molehold {

class App;

// Passes on the files, links and news that the platform has received. False if there were none.
bool pass_on_deliveries(App& app);

}  // namespace molehold
