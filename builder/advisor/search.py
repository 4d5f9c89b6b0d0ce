"""The cheapest build: branch and bound over attributes and Talents, with each cluster of skills solved beneath."""

import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from pointsmith.builder.advisor.clusters import NEVER, OutOfTime, Solver, Spending
from pointsmith.builder.advisor.model import LOAD, Cluster, Driver, Model, Node, Scores
from pointsmith.builder.core.edits import Edit, Put, apply
from pointsmith.builder.core.findings import Finding
from pointsmith.builder.core.numbers import Exact
from pointsmith.builder.core.sheet import Sheet
from pointsmith.builder.games.gurps.engine.build import Build
from pointsmith.builder.games.gurps.game import GAME
from pointsmith.builder.games.gurps.model.effects import Default
from pointsmith.builder.games.gurps.purchases import set_attribute

Goals = Mapping[tuple[str, str], Exact]
"""Levels wanted, by kind and name; for an attribute, its id."""
MOST_RAISES = 40


@dataclass(frozen=True)
class Rebuild:
    edits: tuple[Edit, ...]
    sheet: Sheet


@dataclass(frozen=True)
class Answer:
    best: Rebuild | None
    """None if the goals cannot be met."""
    proven: bool
    obstacles: tuple[Finding, ...] = ()


def _pin(source: Node | None) -> Default | None:
    return None if source is None else Default(skill=source.rated.family, specialty=source.rated.specialty or None)


class Search:
    def __init__(self, sheet: Sheet, goals: Goals, pins: Collection[str], seconds: float) -> None:
        self.sheet, self.goals, self.deadline = sheet, goals, time.monotonic() + seconds
        self.build: Build = sheet.working.build
        self.model = Model(self.build, goals, pins)
        self.obstacles: list[Finding] = []
        self._solved: dict[object, Spending] = {}
        self._scores: dict[object, Scores] = {}
        self._doubt: Exact = NEVER
        """The lowest cost at which the model and the engine disagreed."""
        model = self.model
        self._cost_now = sum(
            model.attribute_cost(key, self.build.attributes.bought(key)) for key in model.floors
        ) + sum(node.rated.paid for cluster in model.clusters for node in cluster.nodes)

    def scores(self, raised: Mapping[Driver, int]) -> Scores:
        key = frozenset(pair for pair in raised.items() if pair[1])
        if key not in self._scores:
            self._scores[key] = Scores(self.model, dict(raised))
        return self._scores[key]

    def spending(self, cluster: Cluster, scores: Scores, ceilings: bool = True) -> Spending:
        ceilings &= self.build.rules.campaign is not None
        key = (cluster, scores.key(cluster), ceilings)
        if key not in self._solved:
            self._solved[key] = Solver(scores, self.deadline, ceilings).solve(cluster)
        return self._solved[key]

    def reaches(self, driver: Driver) -> set[Driver]:
        found = {driver}
        for _ in self.model.references:
            found |= {key for key, references in self.model.references.items() if references & found}
        return found | ({LOAD} if "st" in found and self.build.load.level(for_skills=True) else set())

    def drivers(self) -> dict[Driver, int]:
        """Each that could pay for itself, with the most steps at which it could."""
        model, scores, rooms = self.model, self.scores({}), {}
        everything: list[Driver] = [*(key for key in model.floors if model.is_adjustable(key)), *model.talents]
        for driver in everything:
            reached = self.reaches(driver)
            clusters = [cluster for cluster in model.clusters if reached.intersection(cluster.inputs)]
            spare = sum(
                self.spending(one, scores).cost - sum(min(1, node.rated.paid) for node in one.skills)
                for one in clusters
            )
            spare += sum(
                max(0, model.attribute_cost(key, scores.bought[key]))
                for key in reached
                if isinstance(key, str) and key != driver and key in scores.bought
            )
            most = MOST_RAISES if isinstance(driver, str) else model.talent_room(driver)
            if steps := next((steps for steps in range(most) if self._own_cost(driver, steps + 1) >= spare), most):
                rooms[driver] = steps
        return rooms

    def _own_cost(self, driver: Driver, steps: int) -> Exact:
        model = self.model
        if not isinstance(driver, str):
            return model.talent_cost(driver, steps)
        bought = self.scores({}).bought[driver]
        return model.attribute_cost(
            driver, bought + steps * self.build.attributes.definitions[driver].step
        ) - model.attribute_cost(driver, bought)

    def _groups(self, rooms: dict[Driver, int]) -> list[list[Driver]]:
        """Drivers that share no cluster and no attribute can be settled apart."""
        groups: list[tuple[set[object], list[Driver]]] = []
        for driver in rooms:
            reached = self.reaches(driver)
            touched: set[object] = {
                *reached,
                *(cluster for cluster in self.model.clusters if reached.intersection(cluster.inputs)),
            }
            joined = [group for group in groups if group[0] & touched]
            groups = [group for group in groups if group not in joined]
            groups.append(
                (
                    touched.union(*(group[0] for group in joined)),
                    [*(one for group in joined for one in group[1]), driver],
                )
            )
        return [
            sorted(group[1], key=lambda one: len(self.model.references[one]) if isinstance(one, str) else 9)
            for group in groups
        ]

    def cost(self, raised: Mapping[Driver, int]) -> Exact:
        scores = self.scores(raised)
        return scores.cost() + sum(self.spending(cluster, scores).cost for cluster in self.model.clusters)

    def _bound(self, raised: dict[Driver, int], still_open: Mapping[Driver, int]) -> Exact:
        """As if everything still open were raised as far as it can be, for nothing."""
        now, hoped = self.scores(raised), self.scores(raised | dict(still_open))
        open_attributes = {key for driver in still_open for key in self.reaches(driver) if key != driver}
        refunds = sum(
            max(0, self.model.attribute_cost(key, bought))
            for key, bought in now.bought.items()
            if key in open_attributes
        )
        return (
            now.cost()
            - refunds
            + sum(self.spending(cluster, hoped, ceilings=False).cost for cluster in self.model.clusters)
        )

    def run(self) -> Answer:
        best, settled = None if self.goals else Rebuild((), self.sheet), dict[Driver, int]()
        best_cost = NEVER if self.goals else self._cost_now

        def consider(raised: dict[Driver, int]) -> None:
            nonlocal best, best_cost, settled
            if (cost := self.cost(raised)) < min(best_cost, NEVER // 2) and (
                found := self.verified(self.scores(raised), self.model.clusters)
            ):
                best, best_cost, settled = found, cost, dict(raised)
            elif cost < best_cost and cost < NEVER // 2 and not self.obstacles:
                self._doubt = min(self._doubt, cost)

        def descend(raised: dict[Driver, int], drivers: list[Driver], rooms: dict[Driver, int]) -> None:
            if time.monotonic() > self.deadline:
                raise OutOfTime
            driver, *rest = drivers
            for steps in range(rooms[driver] + 1):
                trial = raised | {driver: steps}
                consider(trial)
                if rest and self._bound(trial, {one: rooms[one] for one in rest}) < best_cost:
                    descend(trial, rest, rooms)
                if self._bound(trial, {one: rooms[one] for one in drivers}) >= best_cost:
                    break

        try:
            consider({})
            rooms = self.drivers()
            for group in self._groups(rooms) if best else [list(rooms)] * bool(rooms):
                descend(dict(settled), group, rooms)
        except OutOfTime:
            return Answer(best, False, tuple(self.obstacles))
        complete = all(found.complete for found in self._solved.values())
        return Answer(best, complete and self._doubt >= best_cost, tuple(self.obstacles))

    def _edits(self, scores: Scores, spending: Spending) -> Iterator[Edit]:
        for key, bought in scores.bought.items():
            is_written_whole = self.build.attributes.paths.get(key, ("",))[0] == "attributes"
            if bought != self.build.attributes.bought(key) or (
                is_written_whole and scores.bases[key] != self.build.attributes.base(key)
            ):
                yield set_attribute(self.build, key, bought, scores.bases[key])
        for talent in self.model.talents:
            if more := scores.raised.get(talent):
                yield Put((*talent.bought.path, "level"), (talent.level or 0) + more)
        for node, points in spending.points.items():
            if points != node.rated.paid:
                yield Put((*node.rated.bought.path, "points"), points)

    def verified(self, scores: Scores, clusters: Sequence[Cluster]) -> Rebuild | None:
        """The real engine's sheet for these scores, if it keeps every level and breaks no new rule.

        Directions of default are written into the file only when the engine would not pick them by itself.
        """
        spending = Spending()
        for cluster in clusters:
            spending = spending.join(self.spending(cluster, scores))
        edits = list(self._edits(scores, spending))
        directions = {
            node: source
            for node, source in spending.sources.items()
            if node.sources and not node.pinned and spending.points[node]
        }
        pins = [Put((*node.rated.bought.path, "default_from"), _pin(source)) for node, source in directions.items()]
        needed = [pin for pin in pins if pin.value]
        for extra in ([], needed, pins) if pins else ([],):
            sheet = GAME.evaluate(apply(self.build.character, *edits, *extra), self.build.rules)
            if self._keeps_levels(sheet):
                known = {finding.key for finding in self.sheet.errors}
                broken = [
                    one
                    for one in sheet.errors
                    if one.key not in known and not (self.goals and one.code == "over-budget")
                ]
                self.obstacles += [one for one in broken if all(one.key != other.key for other in self.obstacles)]
                return None if broken else Rebuild((*edits, *extra), sheet)
        return None

    def _keeps_levels(self, sheet: Sheet) -> bool:
        after: Build = sheet.working.build
        for was, now in zip(self.build.skills.everything, after.skills.everything, strict=True):
            target = self.model.nodes[was].target if was in self.model.nodes else None
            if target is not None and (now.level is None or now.level.total < target):
                return False
        return all(after.attributes.value(key).total >= floor for key, floor in self.model.floors.items())
