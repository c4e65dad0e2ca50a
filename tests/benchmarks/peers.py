"""Times leekodds beside icepool and a NumPy convolution on plain combos, and checks that they agree.

pip install icepool numpy
cargo build --release --bin leekodds
python3 tests/benchmarks/peers.py
"""

import json
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from math import floor, lcm
from pathlib import Path

import icepool
import numpy as np

COMMAND = Path(__file__).parents[2] / "target/release/leekodds"
ITEMS = {"rifle": (73, 79), "laser": (43, 59), "flame": (29, 31), "spark": (8, 16)}
SHIELD, AGILITY = 30, 250
Combo = tuple[int, list[str]]


def life(combo: Combo) -> int:
    """About the average damage, where the odds are least settled."""
    strength, keys = combo
    return sum(max(0, sum(ITEMS[key]) * (110 + strength) // 200 - SHIELD) for key in keys)


def one_use(key: str, strength: int) -> Counter[int]:
    """The chance of each rounded damage, as exact fractions."""
    chances: Counter[int] = Counter()
    for factor, weight in ((1, 1000 - AGILITY), (Fraction(13, 10), AGILITY)):
        low, high = (base * Fraction(100 + strength, 100) * factor - SHIELD for base in ITEMS[key])
        half = Fraction(1, 2)
        for damage in range(floor(low + half), floor(high + half) + 1):
            share = (min(high, damage + half) - max(low, damage - half)) / (high - low)
            chances[max(damage, 0)] += share * Fraction(weight, 1000)
    return chances


def with_icepool(combo: Combo) -> float:
    def die(key: str) -> icepool.Die[int]:
        chances = one_use(key, combo[0])
        scale = lcm(*(Fraction(chance).denominator for chance in chances.values()))
        return icepool.Die({damage: int(chance * scale) for damage, chance in chances.items()})

    dice = {key: die(key) for key in set(combo[1])}
    return float(reduce(lambda a, b: a + b, map(dice.get, combo[1])).probability(">=", life(combo)))


def with_numpy(combo: Combo) -> float:
    def pmf(key: str) -> np.ndarray:
        ends = np.array(ITEMS[key]) * (1 + combo[0] / 100)
        edges = np.arange(ends[1] * 1.3 - SHIELD + 2) + 0.5
        plain, critical = (np.interp(edges, ends * factor - SHIELD, [0, 1]) for factor in (1, 1.3))
        return np.diff(plain + (critical - plain) * AGILITY / 1000, prepend=0)

    uses = {key: pmf(key) for key in set(combo[1])}
    return float(reduce(np.convolve, map(uses.get, combo[1]))[life(combo) :].sum())


def with_leekodds(combos: list[Combo]) -> list[float]:
    """One process on one core, its start and its JSON included."""
    def scenario(combo: Combo) -> str:
        target = {"life": life(combo), "absolute_shield": SHIELD}
        return json.dumps({"caster": {"strength": combo[0], "agility": AGILITY}, "target": target, "combo": combo[1]})

    lines = {id(combo): scenario(combo) for combo in combos[:COMBOS]}
    text = "\n".join(lines[id(combo)] for combo in combos)
    arguments = [COMMAND, "odds", "--json", "--only", "kill"]
    output = subprocess.run(arguments, input=text, capture_output=True, text=True, check=True, env={"RAYON_NUM_THREADS": "1"})
    return [json.loads(line)["kill"] for line in output.stdout.splitlines()[:COMBOS]]


def timed(work: Callable[[], list[float]], count: int) -> tuple[np.ndarray, float]:
    """The answers, and the microseconds for each of `count`."""
    start = time.perf_counter()
    answers = work()
    return np.array(answers), 1e6 * (time.perf_counter() - start) / count


COMBOS, REPEATS = 20, 100
print("steps  leekodds µs  NumPy µs  icepool µs  greatest difference")
for steps in (2, 4, 8, 16):
    combos = [(400 + 7 * index, (list(ITEMS) * 4)[:steps]) for index in range(COMBOS)]
    ours, our_time = timed(lambda: with_leekodds(combos * REPEATS), COMBOS * REPEATS)
    floats, numpy_time = timed(lambda: [with_numpy(combo) for combo in combos * REPEATS][:COMBOS], COMBOS * REPEATS)
    exact, icepool_time = timed(lambda: [with_icepool(combo) for combo in combos], COMBOS)
    difference = max(abs(ours - exact).max(), abs(floats - exact).max())
    assert difference < 1e-9, f"the three disagree by {difference}"
    print(f"{steps:5} {our_time:12.1f} {numpy_time:9.1f} {icepool_time:11.0f} {difference:20.1e}")
