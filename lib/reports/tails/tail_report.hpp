// What `rare` writes of a tail.
#pragma once

#include <string>

#include "ladders/rare.hpp"
#include "reports/page.hpp"

namespace ladders::reports {

std::string tail_csv(const RareResult& result);
Page tail_page(const RareRequest& request, const RareResult& result);

}  // namespace ladders::reports
