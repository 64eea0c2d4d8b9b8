// GMP's allocator belongs to the whole process, and may not throw. So the linker sends our own
// calls of the functions by which numbers pile up through here (see CMakeLists.txt), and we look
// for room before GMP is entered.
#include "python/bindings/memory.hpp"

#include <gmp.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <atomic>
#include <cstddef>
#include <new>

namespace ladders::python {
namespace {

std::atomic<bool> is_memory_limited = false;

void require_room(std::size_t limbs) {
  constexpr std::size_t bytes_between_looks = 1 << 20;
  constexpr std::size_t spare_bytes = 32 << 20;  // For other threads, and for what is not checked.
  constexpr std::size_t page_bytes = 4096;       // When short of room, malloc maps each block.
  thread_local std::size_t bytes_since_look = 0;
  bytes_since_look += limbs * sizeof(mp_limb_t) + page_bytes;
  if (bytes_since_look < bytes_between_looks) return;
  const std::size_t wanted = spare_bytes + 4 * bytes_since_look;
  bytes_since_look = 0;
  void* room = mmap(nullptr, wanted, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (room == MAP_FAILED) throw std::bad_alloc();
  munmap(room, wanted);
}

std::size_t limbs_of(mpz_srcptr number) { return mpz_size(number); }
std::size_t limbs_of(mpq_srcptr number) {
  return limbs_of(mpq_numref(number)) + limbs_of(mpq_denref(number));
}
std::size_t limbs_of(mp_bitcnt_t precision) { return precision / GMP_LIMB_BITS; }

template <class Result, class... Operands>
void with_room(void (*operation)(Result, Operands...), Result result, Operands... operands) {
  if (is_memory_limited.load(std::memory_order_relaxed))
    require_room((limbs_of(operands) + ... + 1));
  operation(result, operands...);
}

}  // namespace

void notice_memory_limit() {
  const auto is_set = [](auto resource) {
    rlimit limit = {};
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
  };
  is_memory_limited = is_set(RLIMIT_AS) || is_set(RLIMIT_DATA);
}

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses): the linker names them.
#define LADDERS_WITH_ROOM(name, parameters, ...) \
  extern "C" void __real___g##name parameters;   \
  extern "C" void __wrap___g##name parameters { with_room(__real___g##name, __VA_ARGS__); }

LADDERS_WITH_ROOM(mpz_add, (mpz_ptr to, mpz_srcptr a, mpz_srcptr b), to, a, b)
LADDERS_WITH_ROOM(mpz_sub, (mpz_ptr to, mpz_srcptr a, mpz_srcptr b), to, a, b)
LADDERS_WITH_ROOM(mpz_set, (mpz_ptr to, mpz_srcptr a), to, a)
LADDERS_WITH_ROOM(mpz_init_set, (mpz_ptr to, mpz_srcptr a), to, a)
LADDERS_WITH_ROOM(mpq_init, (mpq_ptr to), to)
LADDERS_WITH_ROOM(mpq_set, (mpq_ptr to, mpq_srcptr a), to, a)
LADDERS_WITH_ROOM(mpq_add, (mpq_ptr to, mpq_srcptr a, mpq_srcptr b), to, a, b)
LADDERS_WITH_ROOM(mpq_mul, (mpq_ptr to, mpq_srcptr a, mpq_srcptr b), to, a, b)
LADDERS_WITH_ROOM(mpq_div, (mpq_ptr to, mpq_srcptr a, mpq_srcptr b), to, a, b)
LADDERS_WITH_ROOM(mpf_init2, (mpf_ptr to, mp_bitcnt_t precision), to, precision)
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)

}  // namespace ladders::python
