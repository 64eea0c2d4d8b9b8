#include "solvers/vector_target.hpp"

#include <algorithm>

#include "support/words.hpp"

// Only a kernel that gains by this target asks for it.
#define HWY_WANT_AVX3_DL
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/vector_target.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ladders::HWY_NAMESPACE {

std::int64_t running_target() { return HWY_TARGET; }

}  // namespace ladders::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ladders {
namespace {

// Taken once, because forcing a target hides the others from Highway.
const std::vector<std::int64_t>& available_targets() {
  static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  return targets;
}

}  // namespace

HWY_EXPORT(running_target);

std::vector<std::string> vector_targets() {
  std::vector<std::string> names;
  for (const std::int64_t target : available_targets()) names.emplace_back(hwy::TargetName(target));
  return names;
}

std::string active_vector_target() {
  return hwy::TargetName(HWY_DYNAMIC_DISPATCH(running_target)());
}

void force_vector_target(std::string_view name) {
  for (const std::int64_t target : available_targets()) {
    const std::string_view known = hwy::TargetName(target);
    if (lower_case(name) == lower_case(known)) {
      // With the lower targets, which have the higher bits, for kernels that lack this one.
      std::int64_t allowed = 0;
      for (const std::int64_t other : available_targets()) allowed |= other >= target ? other : 0;
      hwy::SetSupportedTargetsForTest(allowed);
      return;
    }
  }
  reject_unknown("vector target", name, vector_targets());
}

}  // namespace ladders
#endif
