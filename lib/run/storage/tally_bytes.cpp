#include "run/storage/tally_bytes.hpp"

#include <memory>

#include "board/rule_settings.hpp"

namespace ladders {

// The fields of each structure, in their order in the file. The archives find these by argument.

template <class Archive>
void list_fields(Archive& archive, Jump& jump) {
  archive(jump.from, jump.to);
}

template <class Archive>
void list_fields(Archive& archive, Record& record) {
  archive(record.number, record.squares, record.columns, record.jumps, record.rules,
          record.label.index, record.label.name, record.label.tag);
}

template <class Archive>
void list_fields(Archive& archive, ExactSum& sum) {
  archive(sum.digits, sum.exponent);
}

constexpr BinKey stored_zero_bin = INT64_MIN;

static void list_fields(Encoder& out, const Histogram::Entry& entry) {
  out(entry.key == zero_bin ? stored_zero_bin : entry.key, entry.count);
}

static void list_fields(Decoder& in, Histogram::Entry& entry) {
  in(entry.key, entry.count);
  if (entry.key == stored_zero_bin) entry.key = zero_bin;
}

template <class Archive>
void list_fields(Archive& archive, Statistics::Totals& totals) {
  archive(totals.count, totals.excluded, totals.least, totals.greatest, totals.sum,
          totals.sum_of_squares, totals.histogram);
}

// These are written as something plainer.

static void list_fields(Encoder& out, const mpz_class& number) { out(number.get_str(16)); }
static void list_fields(Decoder& in, mpz_class& number) {
  number.set_str(in.next<std::string>(), 16);
}

static void list_fields(Encoder& out, const Histogram& histogram) { out(histogram.entries()); }
static void list_fields(Decoder& in, Histogram& histogram) {
  for (const auto& entry : in.next<std::vector<Histogram::Entry>>()) {
    histogram.add(entry.key, entry.count);
  }
}

static void list_fields(Encoder& out, const Rules& rules) {
  std::map<std::string, std::string> changed;
  for (const auto& [name, text] : changed_rules(rules)) changed.emplace(name, text);
  out(changed);
}
static void list_fields(Decoder& in, Rules& rules) {
  rules = rules_from(in.next<std::map<std::string, std::string>>());
}

static void list_fields(Encoder& out, const Value& value) {
  out(value.kind());
  if (value.kind() == Value::Kind::integer) out(value.as_integer());
  if (value.kind() == Value::Kind::real) out(value.mantissa(), value.exponent());
  if (value.kind() == Value::Kind::big_integer) {
    out(std::vector(value.limbs().begin(), value.limbs().end()));
  }
}
static void list_fields(Decoder& in, Value& value) {
  const auto kind = in.next<Value::Kind>();
  if (kind == Value::Kind::integer) value = Value::integer(in.next<std::int64_t>());
  if (kind == Value::Kind::big_integer) value = Value::count(in.next<std::vector<std::uint64_t>>());
  if (kind == Value::Kind::real) {
    const auto mantissa = in.next<double>();
    value = Value::real(mantissa, in.next<std::int64_t>());
  }
}

static void list_fields(Encoder& out, const Ranking::Place& place) {
  out(place.value, *place.board);
}
static void list_fields(Decoder& in, Ranking::Place& place) {
  in(place.value);
  place.board = std::make_shared<Record>(in.next<Record>());
}

void encode_tally(Encoder& out, const Tally& tally, std::uint64_t format) {
  out(tally.boards, tally.audited, tally.unreadable);
  if (format > 1) out(tally.rejected, tally.unsolvable, tally.endless);
  for (const MetricTally& metric : tally.metrics) {
    out(metric.statistics.totals(), metric.notes);
    if (format > 1) {
      out(metric.least.places(), metric.greatest.places());
    } else if (metric.least_board() == nullptr) {
      out(false);
    } else {
      out(true, *metric.least_board(), *metric.greatest_board());
    }
  }
}

void decode_tally(Decoder& in, Tally& tally, std::uint64_t format) {
  using Places = std::vector<Ranking::Place>;
  in(tally.boards, tally.audited, tally.unreadable);
  if (format > 1) in(tally.rejected, tally.unsolvable, tally.endless);
  for (MetricTally& metric : tally.metrics) {
    metric.statistics = Statistics(metric.statistics.type(), in.next<Statistics::Totals>());
    in(metric.notes);
    if (format > 1) {
      metric.least.merge(in.next<Places>());
      metric.greatest.merge(in.next<Places>());
    } else if (in.next<bool>()) {
      const Statistics::Totals& totals = metric.statistics.totals();
      metric.least.merge(Places{{totals.least, std::make_shared<Record>(in.next<Record>())}});
      metric.greatest.merge(Places{{totals.greatest, std::make_shared<Record>(in.next<Record>())}});
    }
  }
}

}  // namespace ladders
