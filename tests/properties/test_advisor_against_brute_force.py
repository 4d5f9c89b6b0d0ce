"""The advisor against trying every build. The brute force has its own arithmetic, written from the rules."""

import random
from itertools import product

import pytest

from pointsmith.builder.workspace.advice import advise
from pointsmith.builder.workspace.editing import State
from tests.support import document_of, workspace_of

OFFSETS = {"easy": 0, "average": -1, "hard": -2}
NAMES = ("Alpha", "Beta", "Gamma")


def random_case(seed):
    rng = random.Random(seed)
    skills = {
        name: {
            "attribute": rng.choice(["dx", "dx", "per"]),
            "difficulty": rng.choice(list(OFFSETS)),
            "points": rng.choice([1, 2, 3, 4, 8, 8, 12]),
            "defaults": {other: -rng.randint(1, 3) for other in NAMES if other != name and rng.random() < 0.6},
        }
        for name in NAMES
    }
    techniques = [
        {
            "base": rng.choice(NAMES[:2]),
            "hard": rng.random() < 0.5,
            "default": -rng.randint(0, 4),
            "cap": rng.choice([0, 4]),
        }
        for _ in range(rng.randint(0, 3))
    ]
    for one in techniques:
        one["points"] = rng.randint(0, one["cap"] - one["default"] + one["hard"] * (one["cap"] > one["default"]))
    return {
        "dx": rng.randint(10, 12),
        "skills": skills,
        "techniques": techniques,
        "gifted": rng.sample(NAMES, 2),
        "talent": rng.randint(1, 3),
    }


def as_yaml(case):
    bonus = f"{{to: skill, name: [{', '.join(case['gifted'])}], amount: 1, per_level: true}}"
    lines = [f"attributes: {{DX: {case['dx']}}}", "traits:"]
    lines.append(f"  - {{name: Knack, tags: [talent], cost_per_level: 5, level: {case['talent']}, bonuses: [{bonus}]}}")
    lines.append("skills:")
    for name, one in case["skills"].items():
        defaults = ", ".join(f"{other}{modifier}" for other, modifier in one["defaults"].items())
        lines.append(
            f"  - {{name: {name}, difficulty: {one['attribute']}/{one['difficulty']}, points: {one['points']}, defaults: [{defaults}]}}"
        )
    lines.append("techniques:")
    for index, one in enumerate(case["techniques"]):
        rating = f"difficulty: {'hard' if one['hard'] else 'average'}, default: {one['base']}{one['default']:+}, cap: {one['cap']}"
        lines.append(f"  - {{name: Trick {index}, {rating}, points: {one['points']}}}")
    return "\n".join(lines)


def price(steps):
    return 1 if steps <= 0 else 2 if steps == 1 else 4 * (steps - 1)


def directions(case):
    """Every way of picking each skill's source that has no circle."""
    for chosen in product(*([None, *case["skills"][name]["defaults"]] for name in NAMES)):
        sources = dict(zip(NAMES, chosen, strict=True))
        if all(sources.get(sources.get(sources[name])) is None for name in NAMES):
            yield sources


def brute_force(case, skill_floors, technique_floors):
    best, ways = 10**9, list(directions(case))
    for dx, per, talent in product(range(case["dx"], case["dx"] + 2), range(10, 14), range(case["talent"], 5)):
        fixed = 20 * (dx - 10) + 5 * (per - 10) + 5 * talent
        first = {
            name: {"dx": dx, "per": per}[one["attribute"]] + OFFSETS[one["difficulty"]]
            for name, one in case["skills"].items()
        }
        bonus = {name: talent * (name in case["gifted"]) for name in NAMES}
        lowest = {name: max(first[name], skill_floors[name] - bonus[name]) for name in NAMES}
        for chosen in product(*(range(lowest[name], lowest[name] + 6) for name in NAMES)) if fixed < best else ():
            levels, total = dict(zip(NAMES, chosen, strict=True)), fixed
            for one, floor in zip(case["techniques"], technique_floors, strict=True):
                steps = floor - levels[one["base"]] - bonus[one["base"]] - one["default"]
                total += steps + one["hard"] if steps > 0 else 0

            def cost(name, source, levels=levels, first=first):
                default = levels[source] + case["skills"][name]["defaults"][source] if source else -99
                return max(
                    1,
                    price(levels[name] - first[name]) - (price(default - first[name]) if default >= first[name] else 0),
                )

            costs = {
                (name, source): cost(name, source)
                for name in NAMES
                for source in (None, *case["skills"][name]["defaults"])
            }
            best = min(best, total + min(sum(costs[pair] for pair in way.items()) for way in ways))
    return best


@pytest.mark.parametrize("seed", range(60))
def test_equals_brute_force(seed):
    case = random_case(seed)
    state = State(workspace_of(), document_of(as_yaml(case)))
    skills = {row.name: row.number("level") for row in state.sheet.lists["skills"]}
    techniques = [row.number("level") for row in state.sheet.lists["techniques"]]

    found = advise(state)

    assert found.proven
    assert found.after.sheet.spent.total == brute_force(case, skills, techniques)
