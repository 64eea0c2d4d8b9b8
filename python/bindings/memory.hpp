// Running out of memory in long numbers is std::bad_alloc, where GMP alone would abort.
#pragma once

namespace ladders::python {

// Looks whether the process's memory is limited now. If it is not, nothing is checked.
void notice_memory_limit();

}  // namespace ladders::python
