"""Works out a sweep's statistics from its boards.csv alone, and compares them with the run's."""

import csv
import json
import math
import statistics
import sys
from collections import Counter
from fractions import Fraction
from pathlib import Path

folder = Path(sys.argv[1])


def table(name):
    with open(folder / name, newline="") as file:
        return list(csv.DictReader(file))


def low_edge(value):
    if value == 0:
        return value
    width = Fraction(2) ** (math.frexp(value)[1] - 10)
    return value // width * width


def expect_near(text, value, scale, where):
    assert abs(Fraction(text) - Fraction(value)) <= scale * Fraction(1, 10**10), (where, text, value)


def student(freedom):
    """Fisher's expansion of the 97.5% point, which is good to 10^-11 from some hundreds up."""
    z = statistics.NormalDist().inv_cdf(0.975)
    terms = [
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    ]
    return sum(term / freedom**power for power, term in enumerate(terms))


rows, bins, summaries = table("boards.csv"), table("histogram.csv"), table("summary.csv")
records = [json.loads(line) for line in (folder / "extremes.jsonl").read_text().splitlines()]
manifest = json.loads((folder / "run.json").read_text())
assert manifest["boards_done"] == len(rows)

for summary in summaries:
    cell, metric = where = summary["cell"], summary["metric"]
    texts = {int(row["board"]): row[metric] for row in rows if row["cell"] == cell}
    kept = {n: Fraction(text) for n, text in texts.items() if text not in ("", "-1", "inf", "-inf")}
    values = sorted(kept.values())
    count, top = len(values), values[-1]
    assert (int(summary["count"]), int(summary["excluded"])) == (count, len(texts) - count), where
    assert (Fraction(summary["min"]), Fraction(summary["max"])) == (values[0], top), where

    mean, stddev = statistics.mean(values), statistics.stdev(values)
    margin = student(count - 1) * stddev / math.sqrt(count)
    figures = {"mean": mean, "stddev": stddev, "ci95_low": mean - margin, "ci95_high": mean + margin}
    for name, figure in figures.items():
        expect_near(summary[name], figure, top, where)
    for name, percent in {"median": 50, "p05": 5, "p95": 95, "p99": 99}.items():
        edge = max(values[0], low_edge(values[math.ceil(Fraction(percent * count, 100)) - 1]))
        expect_near(summary[name], edge, edge, where)

    own_bins = [row for row in bins if (row["cell"], row["metric"]) == where]
    expected_bins = Counter(map(low_edge, values))
    assert [int(row["count"]) for row in own_bins] == list(expected_bins.values()), where
    for row, edge in zip(own_bins, expected_bins):
        expect_near(row["low"], edge, edge, where)

    least, greatest = [r for r in records if (str(r["cell"]), r["metric"]) == where]
    for record, value in (least, values[0]), (greatest, top):
        holders = [number for number in kept if kept[number] == value]
        assert Fraction(record["value"]) == value and record["number"] in holders, where
        if metric in ("min_moves", "shortest_paths", "paths"):  # Reals may only print alike.
            assert record["number"] == min(holders), where

print(len(summaries), "summaries agree")
