#include "core/run/run.hpp"

#include "core/base/hash.hpp"

namespace molehold {

std::uint64_t hash_of(const Run& run, const Catalog& catalog) { return hash_fields(run, catalog); }

}  // namespace molehold
