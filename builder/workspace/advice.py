"""Asking the advisor: for tips, for the cheapest build, for a way to a goal, or for the best use of spare points."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from typing import Any

from pointsmith.builder.advisor import ADVISED_GAME, goals
from pointsmith.builder.advisor.search import Answer, Search
from pointsmith.builder.campaign.review import Difference, differences
from pointsmith.builder.core.edits import Change, Put
from pointsmith.builder.core.errors import PointsmithError
from pointsmith.builder.core.names import did_you_mean, fold
from pointsmith.builder.core.numbers import Exact, count, show
from pointsmith.builder.core.sheet import Sheet, to_json
from pointsmith.builder.workspace.editing import State

SECONDS = 10
MOST_WAYS = 6


@dataclass(frozen=True)
class Advice:
    before: State
    after: State | None
    """None if the goals cannot be met."""
    proven: bool
    obstacle: str = ""
    changes: list[Difference] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)

    @property
    def headline(self) -> str:
        if self.after is None:
            return f"That cannot be reached: {self.obstacle}"
        now, best = self.before.sheet.spent.total, self.after.sheet.spent.total
        proof = (
            "No cheaper way exists." if self.proven else "This is the best found, but it is not proven the cheapest."
        )
        if best == now and not self.changes:
            return f"Nothing to save at {count(now)}. {proof}"
        how = f"saves {count(now - best)}" if best <= now else f"costs {count(best - now)} more"
        return " ".join(filter(None, [f"From {show(now)} to {count(best)}: this {how}.", proof, self.obstacle]))

    def to_json(self) -> dict[str, Any]:
        totals = {
            "spent": self.before.sheet.spent,
            "best": self.after.sheet.spent if self.after else None,
            "proven": self.proven,
        }
        rest = {"possible": not self.obstacle, "obstacle": self.obstacle or None, "cautions": self.cautions}
        found: dict[str, Any] = to_json(totals) | {"changes": [one.to_json() for one in self.changes]} | rest
        return found


def can_advise(state: State) -> bool:
    return state.document.game.id == ADVISED_GAME


def require_advisor(state: State, pins: Collection[str] = ()) -> None:
    if not can_advise(state):
        raise PointsmithError(
            f"the advisor has nothing to weigh in {state.document.game.title}, where each level has one price"
        )
    names = [name for row in state.sheet.rows() if row.kind for name in (row.name, *row.names)]
    for pin in pins:
        if fold(pin) not in map(fold, names):
            raise PointsmithError(f'{state.sheet.name} has nothing called "{pin}" to pin.{did_you_mean(pin, names)}')


def advise(state: State, wants: Sequence[str] = (), pins: Collection[str] = (), seconds: float = SECONDS) -> Advice:
    require_advisor(state, pins)
    wanted = [goals.parse_goal(text) for text in wants]
    try:
        start = _with_rows(state, [name for name, _ in wanted])
        ways = list(islice(product(*(goals.targets(start.sheet, name, level) for name, level in wanted)), MOST_WAYS))
    except goals.Impossible as error:
        return Advice(state, None, True, f"{str(error).rstrip('.')}.")
    answers = [Search(start.sheet, _highest(way), pins, seconds / len(ways)).run() for way in ways]
    proven = all(answer.proven for answer in answers)
    best = min(
        (answer.best for answer in answers if answer.best), key=lambda found: found.sheet.spent.total, default=None
    )
    if best is None:
        return Advice(state, None, proven, _obstacle(start, answers[0], bool(pins)))
    after = start.after(Change("Apply the advice", best.edits))
    over = -(after.sheet.unspent or 0) if wants else 0
    obstacle = f"The budget stops it: that is {count(over)} over {show(after.sheet.budget or 0)}." if over > 0 else ""
    return Advice(
        state, after, proven, obstacle, differences(state.sheet, after.sheet), _cautions(state.sheet, after.sheet)
    )


def _highest(targets: Sequence[goals.Target]) -> dict[tuple[str, str], Exact]:
    return dict(sorted(targets, key=lambda target: target[1]))


def _with_rows(state: State, names: Sequence[str]) -> State:
    """With a row for each goal, and whatever those rows need."""
    start = state
    for name in names:
        if change := goals.missing_row(start.sheet, name):
            start = start.after(change)
        elif (
            (row := next((one for one in start.sheet.purchases() if fold(one.name) == fold(name)), None))
            and row.kind != "attribute"
            and row.number("points") == 0
        ):
            start = start.after(Change.of("Learn it", Put((*row.path, "points"), 1)))
    start, _ = start.with_needs(state)
    if errors := [one for one in start.new_errors(state) if one.code != "technique-over-cap"]:
        raise goals.Impossible(errors[0].message)
    for row in start.sheet.lists["techniques"]:  # its point was only to learn what it needs
        if not any(one.name == row.name and one.number("points") for one in state.sheet.lists["techniques"]) and any(
            fold(name) in map(fold, (row.name, *row.names)) for name in names
        ):
            start = start.after(Change.of("", Put((*row.path, "points"), 0)))
    return start


def _obstacle(state: State, answer: Answer, has_pins: bool) -> str:
    campaign = state.workspace.campaign
    if answer.obstacles:
        return answer.obstacles[0].message
    if not answer.proven:
        return "no way was found in the time allowed."
    ceilings = {"skills": campaign.skill_ceiling, "techniques": campaign.technique_ceiling} if campaign else {}
    limits = [f"the campaign's ceiling of {most} on {what}" for what, most in ceilings.items() if most is not None]
    return f"it is stopped by {' or '.join([*limits, *['a pinned entry'] * has_pins]) or 'a cap'}, and a technique cannot pass its cap."


def _cautions(before: Sheet, after: Sheet) -> list[str]:
    """A damage bonus goes by the level above DX, so it can fall though no level does."""
    was = {(row.name, row.text("usage"), row.text("skill")): row.text("damage") for row in before.lists["attacks"]}
    now = {(row.name, row.text("usage"), row.text("skill")): row.text("damage") for row in after.lists["attacks"]}
    return [
        f"{key[0]} ({key[2]}) goes from {damage} to {now[key]}."
        for key, damage in was.items()
        if now.get(key, damage) != damage
    ]
