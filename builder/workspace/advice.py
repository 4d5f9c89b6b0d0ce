"""Asking the advisor: for tips, for the cheapest build, for a way to a goal, or for the best use of spare points."""

import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from pathlib import Path
from typing import Any

from pointsmith.builder.advisor import ADVISED_GAME, goals
from pointsmith.builder.advisor.model import Goals
from pointsmith.builder.advisor.search import Answer, Search
from pointsmith.builder.campaign.review import Difference, differences
from pointsmith.builder.core.edits import Change, Put
from pointsmith.builder.core.errors import FileError, PointsmithError
from pointsmith.builder.core.findings import Finding
from pointsmith.builder.core.names import did_you_mean, fold, listed
from pointsmith.builder.core.numbers import Exact, count, show
from pointsmith.builder.core.sheet import Sheet, to_json
from pointsmith.builder.workspace.documents import open_document
from pointsmith.builder.workspace.editing import State
from pointsmith.builder.workspace.inputs import character_files
from pointsmith.builder.workspace.workspace import Workspace

SECONDS = 10
MOST_WAYS = 48
_SPENDING = ("wasted-points", "technique-over-cap", "technique-advice")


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
    def saving(self) -> Exact:
        return self.before.sheet.spent.total - self.after.sheet.spent.total if self.after else 0

    @property
    def headline(self) -> str:
        if self.after is None:
            return f"That cannot be reached: {self.obstacle}"
        now, best = self.before.sheet.spent.total, self.after.sheet.spent.total
        proof = (
            "No shifting of points is cheaper."
            if self.proven
            else "This is the best found, but it is not proven the cheapest."
        )
        if best == now and not self.changes and not self.obstacle:
            return f"Nothing to save at {count(now)}. {proof}"
        if best == now:
            how = "costs the same"
        else:
            how = f"saves {count(now - best)}" if best < now else f"costs {count(best - now)} more"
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
    wanted, start = [goal for goal in map(goals.parse_goal, wants) if not goals.is_met(state.sheet, *goal)], state
    try:
        for name, level in wanted:
            start = _prepared(start, name, level, pins)
        ways = list(islice(product(*(goals.ways(start.sheet, name, level) for name, level in wanted)), MOST_WAYS + 1))
    except goals.Impossible as error:
        return Advice(state, None, True, f"{str(error).rstrip('.')}.")
    deadline, answers = time.monotonic() + seconds, []
    for done, way in enumerate(ways[:MOST_WAYS]):
        share = (deadline - time.monotonic()) / (len(ways) - done)
        answers.append(Search(start.sheet, _together(way), pins, share).run())
    proven = len(ways) <= MOST_WAYS and all(answer.proven for answer in answers)
    builds = [answer.best for answer in answers if answer.best]
    if not builds:
        return Advice(state, None, proven, _obstacle(start, answers[0], pins))
    best = min(builds, key=lambda found: found.sheet.spent.total)
    after = start.after(Change("Apply the advice", best.edits)) if best.edits else start
    over = -(after.sheet.unspent or 0) if wants else 0
    obstacle = f"The budget stops it: that is {count(over)} over {show(after.sheet.budget or 0)}." if over > 0 else ""
    changes = differences(state.sheet, after.sheet)
    return Advice(state, after, proven, obstacle, changes, _cautions(state.sheet, after.sheet, changes))


def tips_for(state: State, pins: Collection[str] = ()) -> list[Finding]:
    """The advisor's single steps, then the check's findings about how points are spent."""
    found = [one for one in state.sheet.findings if one.code in _SPENDING and fold(one.subject) not in map(fold, pins)]
    return [*state.workspace.tips(state.sheet, pins), *found]


def advise_all(
    workspace: Workspace, paths: Sequence[Path], seconds: float
) -> Iterator[tuple[Path, Advice | FileError]]:
    """For each GURPS character in these files and folders. One unreadable file does not stop the others."""
    for file in character_files(workspace, paths):
        try:
            state = State(workspace, open_document(file.path))
            if can_advise(state):
                yield file.path, advise(state, seconds=seconds)
        except FileError as error:
            if not file.passes_over(error):
                yield file.path, error


def _together(ways: Sequence[Goals]) -> Goals:
    """Where two goals need the same thing, the higher level counts."""
    return dict(sorted((target for way in ways for target in way.items()), key=lambda target: target[1]))


def _prepared(state: State, name: str, level: Exact, pins: Collection[str]) -> State:
    """With a row for the goal and, unless its default already does, with all that points in that row need."""
    change = goals.missing_row(state.sheet, name)
    bare = state.after(change) if change else state
    rated = goals.subject(bare.sheet, name)
    if rated is None or rated.paid or goals.is_met(bare.sheet, name, level) or fold(rated.name) in map(fold, pins):
        return _legal(bare, state)
    points = (*rated.bought.path, "points")
    learned, added = bare.after(Change.of("Learn it", Put(points, rated.price_of(0) or 1))).with_needs(state)
    _legal(learned, state)
    # That point only showed what is needed. Where a default exists, the search decides whether to spend it.
    if rated.kind == "technique" or (rated.level and not added):
        return learned.after(Change.of("Leave it at its default", Put(points, 0)))
    return learned


def _legal(state: State, before: State) -> State:
    if errors := [one for one in state.new_errors(before) if one.code != "technique-over-cap"]:
        raise goals.Impossible(errors[0].message)
    return state


def _obstacle(state: State, answer: Answer, pins: Collection[str]) -> str:
    if answer.obstacle:
        return answer.obstacle
    if not answer.proven:
        return "no way was found in the time allowed."
    campaign = state.workspace.campaign
    kinds = ("attribute", "skill", "technique") if campaign else ()
    ceilings = {kind: getattr(campaign, f"{kind}_ceiling") for kind in kinds}
    limits = [f"the campaign's ceiling of {most} on {kind}s" for kind, most in ceilings.items() if most is not None]
    limits += [f"the pin on {pin}" for pin in pins]
    return f"every way to it runs into {listed(limits, 'or') or 'a cap'}."


def _cautions(before: Sheet, after: Sheet, changes: Sequence[Difference]) -> list[str]:
    """A damage bonus goes by the level above DX, so it can fall though no level does."""
    was, now = (
        {(row.name, row.text("usage"), row.text("skill")): row.text("damage") for row in sheet.lists["attacks"]}
        for sheet in (before, after)
    )
    cautions = [
        f"{key[0]} ({key[2]}) goes from {damage} to {now[key]}."
        for key, damage in was.items()
        if now.get(key, damage) != damage
    ]
    if before.working.build.rules.in_play and any(one.points < 0 for one in changes):
        cautions.append("This character is approved, so taking points back is a refund that the GM must waive.")
    return cautions
