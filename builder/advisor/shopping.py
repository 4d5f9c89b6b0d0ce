""" "I have 8 points": what they could buy, ranked by what it does in a fight against one foe."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from pointsmith.builder.core.edits import Add, Change, apply
from pointsmith.builder.core.numbers import Exact
from pointsmith.builder.core.sheet import Row, Sheet
from pointsmith.builder.games.gurps.editing.editor import GurpsEditor
from pointsmith.builder.games.gurps.engine.build import Build
from pointsmith.builder.games.gurps.game import GAME
from pointsmith.builder.games.gurps.model.entries import Technique, Trait
from pointsmith.builder.resolver import api
from pointsmith.builder.resolver.api import Card, Plan, Refusal, TableRules

MOST_STEPS = 8
PLANS_KEPT = 4
_DEFENSES = {"dodge", "parry", "block"}


@dataclass(frozen=True)
class Buy:
    name: str
    points: Exact
    dealt: Fraction
    """The gain in expected injury dealt in one turn."""
    avoided: Fraction
    change: Change


def _injury(attacker: Card, defender: Card, plans: list[Plan], rules: TableRules) -> Fraction:
    best = Fraction()
    for plan in plans:
        try:
            best = max(best, api.odds(attacker, defender, plan, rules).expected_injury or Fraction())
        except Refusal:
            continue
    return best


def _plans(attacker: Card, defender: Card, rules: TableRules) -> list[Plan]:
    """The best few that keep the attacker's own defenses."""
    return [plan for plan, _ in api.ranking(attacker, defender, rules) if not plan.maneuver][:PLANS_KEPT]


def best_buys(sheet: Sheet, points: Exact, foe: Card, rules: TableRules) -> list[Buy]:
    card = api.card_from(GAME.card(sheet))
    mine, theirs = _plans(card, foe, rules), _plans(foe, card, rules)
    dealt, taken = _injury(card, foe, mine, rules), _injury(foe, card, theirs, rules)
    labels, known = set(api.menu(card, foe, rules).choices.get("attack", ())), {finding.key for finding in sheet.errors}
    buys = []
    for name, change, after in _purchases(sheet, points):
        if all(one.key in known or one.code == "over-budget" for one in after.errors):
            raised = api.card_from(GAME.card(after))
            attacks = list(api.menu(raised, foe, rules).choices.get("attack", ()))
            plans = [*mine, *(Plan(label) for label in attacks if label not in labels or label == attacks[0])]
            gains = _injury(raised, foe, plans, rules) - dealt, taken - _injury(foe, raised, theirs, rules)
            if sum(gains) > 0:
                buys.append(Buy(name, after.spent.total - sheet.spent.total, *gains, change))
    return sorted(buys, key=lambda buy: (-(buy.dealt + buy.avoided), buy.points))


def _purchases(sheet: Sheet, points: Exact) -> Iterator[tuple[str, Change, Sheet]]:
    build: Build = sheet.working.build
    fighting = {line.skill_name for line in build.lines} | {
        line.technique.name for line in build.lines if line.technique
    }
    for row in sheet.purchases():
        if row.kind in ("attribute", "trait") or row.name in fighting or row.kind == "technique":
            yield from _raised(sheet, sheet, row, Change("", ()), points)
    editor = GurpsEditor(build.character, sheet, build.rules)
    for kind, name in _worth_trying(build, editor, sheet, points):
        change = Change.of(f"Add {name}", Add((kind,), name))
        after = GAME.evaluate(apply(build.character, *change.edits), build.rules)
        if kind == "techniques":
            yield from _raised(sheet, after, after.lists[kind][-1], change, points)
        elif 0 < after.spent.total - sheet.spent.total <= points:
            yield name, change, after


def _raised(start: Sheet, sheet: Sheet, row: Row, change: Change, points: Exact) -> Iterator[tuple[str, Change, Sheet]]:
    """As far as the points go."""
    found = None
    for _ in range(MOST_STEPS):
        build = sheet.working.build
        stepper = GurpsEditor(build.character, sheet, build.rules).stepper(row)
        if stepper is None or stepper.up is None:
            break
        sheet = GAME.evaluate(apply(build.character, *stepper.up.edits), build.rules)
        if not 0 < sheet.spent.total - start.spent.total <= points or len(sheet.errors) > len(start.errors) + 1:
            break
        row = next(one for one in sheet.purchases() if (one.kind, one.name) == (row.kind, row.name))
        name = f"{row.name} to {row.text('level') or row.text('value')}"
        change = Change(f"Raise {name}", (*change.edits, *stepper.up.edits))
        if not any(one.code == "above-ceiling" and one.subject == row.name for one in sheet.errors):
            found = name, change, sheet
    if found:
        yield found


def _worth_trying(build: Build, editor: GurpsEditor, sheet: Sheet, points: Exact) -> Iterator[tuple[str, str]]:
    """Mundane traits that act in a fight, and the techniques that strike with the character's own skills."""
    for trait in build.catalog.all(Trait):
        acts = trait.combat or any(
            bonus.to == "attribute" and (_DEFENSES.intersection(bonus.name) or bonus.only == "striking")
            for bonus in trait.bonuses
        )
        is_ordinary = not {"exotic", "supernatural"}.intersection(trait.tags) and not trait.subject
        if (
            acts
            and is_ordinary
            and 0 < (trait.cost or 0) + (trait.cost_per_level or 0) <= points
            and trait.name.lower() not in build.traits_by_name
        ):
            yield "traits", trait.name
    owned = {row.name for row in sheet.lists["techniques"]}
    for listing in (one for row in sheet.lists["skills"] for one in editor.related(row) if one.name not in owned):
        technique = build.catalog.get(Technique, listing.family)
        if (
            technique
            and "cinematic" not in technique.tags
            and (
                any(not one.at for one in technique.attacks)
                or any(line.attack.technique == technique.name for line in build.lines)
            )
        ):
            yield "techniques", listing.name
