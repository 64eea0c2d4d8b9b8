// What `ladders report` does: statistics and a page, from whatever holds results.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ladders {

// The sources are run directories and `solve` CSV files, or else one comparison's directory.
// Without a folder, a lone directory gets its own report, and anything else goes to "report".
// Returns the page's path. Throws InputError or SystemError.
std::filesystem::path write_report(const std::vector<std::string>& sources,
                                   const std::optional<std::filesystem::path>& folder);

}  // namespace ladders
