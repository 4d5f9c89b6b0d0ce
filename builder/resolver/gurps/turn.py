"""Playing a turn's rolls out, one after another, over every state that the foe can be in."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from pointsmith.builder.core.dice import Dice
from pointsmith.builder.resolver.cards import Location
from pointsmith.builder.resolver.chance import CERTAIN, THREE_DICE, Chance, Exactly
from pointsmith.builder.resolver.gurps import rolls
from pointsmith.builder.resolver.gurps.blows import Blow, Feint, Gate, Recognition, Stage
from pointsmith.builder.resolver.gurps.defenses import Defender, Footing
from pointsmith.builder.resolver.gurps.intent import Intent, find_location
from pointsmith.builder.resolver.gurps.rolls import CRITICAL, FUMBLE, SUCCESS, best, current_st, skill_levels, succeeds
from pointsmith.builder.resolver.gurps.tables import Critical, tables
from pointsmith.builder.resolver.gurps.wounds import Event, Target, Wound, aftermath, damage_type, wounding_at

NEAR_MISS, MISS = "missed by 1, hitting the torso", "miss"
Result = tuple[int, int]
"""Injury and events."""
Branch = tuple[Fraction, Footing, Result | None]
"""None: the blow did not land."""
_ORDINARY = Critical(text="normal damage")


class Turn:
    def __init__(self, intent: Intent, defender: Defender, chance: Chance) -> None:
        self.intent, self.foe, self.defender, self.chance = intent, intent.foe, defender, chance
        self.is_exact = isinstance(chance, Exactly)
        self.lands: Fraction | None = None
        self._hits: dict[tuple[object, ...], list[tuple[Fraction, Result]]] = {}

    def play(self, stages: Sequence[Stage]) -> dict[Result, Fraction]:
        """Weights are whole numbers over one denominator: adding fractions would take most of the time."""
        states: dict[Footing, dict[Result, int]] = {Footing(): {(0, 0): 1}}
        denominator = 1
        for index, stage in enumerate(stages):
            is_last = index == len(stages) - 1
            branches = {footing: self._merged(stage, footing, is_last) for footing in states}
            scale = math.lcm(*(p.denominator for found in branches.values() for p, _, _ in found))
            if isinstance(stage, Blow) and self.lands is None:
                landing = sum(
                    sum(states[footing].values()) * sum(p for p, _, result in found if result)
                    for footing, found in branches.items()
                )
                self.lands = Fraction(landing, denominator)
            grown: dict[Footing, dict[Result, int]] = defaultdict(lambda: defaultdict(int))
            for footing, results in states.items():
                earlier = list(results.items())
                for p, after, result in branches[footing]:
                    weight, target = p.numerator * (scale // p.denominator), grown[after]
                    injury, events = result or (0, 0)
                    for (lost, so_far), number in earlier:
                        target[lost + injury, so_far | events] += number * weight
            states, denominator = grown if is_last else self._reeling(grown), denominator * scale
        totals: dict[Result, int] = defaultdict(int)
        for results in states.values():
            for key, number in results.items():
                totals[key] += number
        return {key: Fraction(number, denominator) for key, number in totals.items()}

    def _reeling(self, states: dict[Footing, dict[Result, int]]) -> dict[Footing, dict[Result, int]]:
        """Below a third of its HP the foe dodges at half. The card's Dodge allows for that if it began so."""
        foe = self.foe
        if 3 * foe.current_hp < foe.hp:
            return states
        split: dict[Footing, dict[Result, int]] = defaultdict(lambda: defaultdict(int))
        for footing, results in states.items():
            hurt = footing if footing.helpless or footing.ended else footing._replace(reeling=True)
            for key, number in results.items():
                split[hurt if 3 * (foe.current_hp - key[0]) < foe.hp else footing][key] += number
        return split

    def _merged(self, stage: Stage, footing: Footing, is_last: bool) -> list[Branch]:
        if footing.ended:
            return [(CERTAIN, footing, None)]
        if not isinstance(stage, Blow):
            return [(p, after, None) for p, after in self._preparation(stage, footing)]
        landings: dict[tuple[Footing, str], Fraction] = defaultdict(Fraction)
        for p, after, how in self._exchange(stage, footing):
            landings[Footing() if is_last else after, how] += p
        merged: dict[tuple[Footing, Result | None], Fraction] = defaultdict(Fraction)
        for (after, how), p in landings.items():
            if not how:
                merged[after, None] += p
            for q, result in self._hit(stage, how) if how else ():
                merged[after if is_last else _after_wound(after, result[1]), result] += p * q
        return [(p, after, result) for (after, result), p in merged.items()]

    def _preparation(self, stage: Feint | Gate | Recognition, footing: Footing) -> Iterator[tuple[Fraction, Footing]]:
        if isinstance(stage, Recognition):
            for p, known in rolls.both_roll(
                self.chance,
                stage.skill,
                stage.foe_skill,
                lambda mine, theirs: stage.foe_skill - theirs > stage.skill - mine,
                "Recognizing it",
            ):
                yield p, footing._replace(recognized=known)
        elif isinstance(stage, Gate):
            failing = CERTAIN
            for skill in stage.skills:
                failing *= (
                    sum((p for p, made in rolls.test(self.chance, skill, stage.label) if not made), Fraction())
                    if failing
                    else 0
                )
            yield from ((p, after) for p, after in ((1 - failing, footing), (failing, Footing(ended=True))) if p)
        else:
            whole = self.intent.on("feint-full-margin")

            def judge(mine: int, theirs: int) -> tuple[bool, int]:
                return succeeds(mine, stage.skill) or not stage.in_combination, rolls.feint_penalty(
                    stage.skill, mine, stage.foe_skill, theirs, whole
                )

            for p, (goes_on, penalty) in rolls.both_roll(self.chance, stage.skill, stage.foe_skill, judge, "Feint"):
                self.chance.say(lambda: f"The foe's defense is at -{penalty}." if penalty else "The feint fails.")  # noqa: B023
                total = (
                    max(footing.feint, penalty) if self.intent.on("combo-best-feint-only") else footing.feint + penalty
                )
                yield (
                    p,
                    Footing(ended=True)
                    if not goes_on
                    else footing._replace(beaten=penalty)
                    if stage.only_weapon
                    else footing._replace(feint=total),
                )

    def _to_hit(self, blow: Blow) -> Sequence[tuple[Fraction, tuple[str, bool]]]:
        """How the roll went, and whether a Stop Hit's penalty falls on the foe."""
        skill = int(blow.skill)
        near = blow.location is not None and not blow.move and wounding_at(self.foe, blow.location.id).near_miss

        def judge(roll: int) -> str:
            if succeeds(roll, skill):
                return (
                    CRITICAL
                    if rolls.outcome(roll, skill if blow.critical_skill is None else blow.critical_skill) == CRITICAL
                    else SUCCESS
                )
            return (
                NEAR_MISS
                if near and roll == skill + 1 and roll < 17
                else FUMBLE
                if rolls.outcome(roll, skill) == FUMBLE
                else MISS
            )

        if skill < rolls.LOWEST_SKILL:
            self.chance.say(lambda: f"{blow.attack.label} is at {skill}, too low to roll.")
            return [(CERTAIN, (MISS, False))]
        if not self.intent.has("stop-hit"):
            return [
                (p, (how, False)) for p, how in self.chance.roll(THREE_DICE, judge, f"{blow.attack.label} ({skill})")
            ]
        theirs = self.defender.main_weapon.level or 0 if self.defender.main_weapon else self.foe.attributes.dx
        return rolls.both_roll(
            self.chance,
            skill,
            theirs,
            lambda mine, roll: (judge(mine), not succeeds(roll, theirs) or theirs - roll <= skill - mine),
            "Stop Hit",
        )

    def _exchange(self, blow: Blow, footing: Footing) -> Iterator[tuple[Fraction, Footing, str]]:
        """The attack roll and the defense. The last part says how it landed, or is "" if it did not."""
        for p, (how, caught) in self._to_hit(blow):
            if how in (MISS, FUMBLE):
                yield p, Footing(ended=True) if blow.in_combination else footing, ""
            elif how == CRITICAL:
                yield p, footing, how
            else:
                for q, after, stopped in self._defend(blow, footing, caught):
                    is_over = how == NEAR_MISS and blow.in_combination
                    yield p * q, Footing(ended=True) if is_over else after, "" if stopped else how

    def _defend(self, blow: Blow, footing: Footing, caught: bool) -> Iterator[tuple[Fraction, Footing, bool]]:
        options = self.defender.options(blow, footing)
        if caught and not self.intent.defense:
            others = [
                (kind, self.defender.level(kind, blow, footing))
                for kind in ("dodge", "parry", "block")
                if not self.defender.bar(kind, blow, footing)
            ]
            options = sorted(others, key=lambda pair: (2 if pair[0] == "parry" else 0) - pair[1].total)[: len(options)]
        eased = self.defender.posture_roll(footing) if options else None
        for p, bonus in (
            [(p, eased[1] * made) for p, made in rolls.test(self.chance, eased[0], "Fighting low")]
            if eased
            else [(CERTAIN, 0)]
        ):
            after = footing
            for kind, level in options:
                after = (
                    after._replace(parries=after.parries + 1)
                    if kind == "parry"
                    else after._replace(blocked=True)
                    if kind == "block"
                    else after
                )
                penalty = (3 if kind == "parry" else 1) * caught
                results = {
                    made: q for q, made in rolls.test(self.chance, int(level) + bonus - penalty, level.terms[0].label)
                }
                if results.get(True):
                    yield p * results[True], after, True
                p *= results.get(False, 0)
                if not p:
                    break
            if p:
                yield p, after, False

    def _hit(self, blow: Blow, how: str) -> list[tuple[Fraction, Result]]:
        key = (id(blow.attack), blow.dice, id(blow.location), blow.move, how)
        if key not in self._hits or not self.is_exact:
            merged: dict[Result, Fraction] = defaultdict(Fraction)
            for p, result in self._move(blow) if blow.move else self._injure(blow, how):
                merged[result] += p
            self._hits[key] = [(p, result) for result, p in merged.items()]
        return self._hits[key]

    def _places(self, blow: Blow, how: str) -> Sequence[tuple[Fraction, Location]]:
        if blow.location is not None:
            return [(CERTAIN, find_location(self.foe, "") if how == NEAR_MISS else blow.location)]
        slots = [index for index, one in enumerate(self.foe.locations) for _ in range(min(one.slots, 100))]
        if not slots:
            return [(CERTAIN, find_location(self.foe, ""))]
        dice = THREE_DICE if len(slots) == 16 else Dice(1, 2, sides=len(slots))
        return [
            (p, self.foe.locations[index])
            for p, index in self.chance.roll(dice, lambda roll: slots[roll - 3], "Hit location")
        ]

    def _injure(self, blow: Blow, how: str) -> Iterator[tuple[Fraction, Result]]:
        if not damage_type(blow.attack):
            yield CERTAIN, (0, 0)
            return
        wounds: dict[Wound, Fraction] = defaultdict(Fraction)
        for p, location in self._places(blow, how):
            table = tables().head_criticals if wounding_at(self.foe, location.id).head else tables().criticals
            for q, critical in (
                self.chance.roll(THREE_DICE, lambda roll: table.get(roll, _ORDINARY), "Critical hit")
                if how == CRITICAL
                else [(CERTAIN, None)]
            ):
                for r, wound in self._wounds(blow, location, critical):
                    wounds[wound._replace(shock=min(wound.shock, 1)) if self.is_exact else wound] += p * q * r
        for wound, p in wounds.items():
            self.chance.say(
                lambda: (
                    f"{wound.injury} HP of injury{f', shock -{wound.shock}' * bool(wound.shock)}{''.join(f', {name}' for name in event_names(wound.events & ~Event.SHOCK))}."
                )
            )
            yield from ((p * q, (wound.injury, events)) for q, events in aftermath(self.chance, self.foe, wound))

    def _wounds(self, blow: Blow, location: Location, critical: Critical | None) -> Sequence[tuple[Fraction, Wound]]:
        attack, dice = blow.attack, blow.dice
        if critical and critical.eye:
            eye = next((one for one in self.foe.locations if one.id == "eye"), None)
            location, critical = (
                (eye, None)
                if eye and not self.intent.has("behind") and wounding_at(self.foe, "eye").head
                else (location, tables().head_criticals[4])
            )
            attack = attack.model_copy(update={"target": ""})
        target = Target(self.foe, location, attack, self.intent.switches)
        halved = 0 < attack.half_range <= self.intent.options.get("range", 0)
        if critical and critical.maximum:
            dice = Dice(0, dice.count * dice.sides + dice.adds, dice.multiplier)
        return self.chance.roll(
            dice,
            lambda rolled: target.wound(rolled // 2 if halved else rolled, critical),
            f"Damage to the {location.id}, {blow.dice} {attack.type}",
        )

    def _move(self, blow: Blow) -> Iterator[tuple[Fraction, Result]]:
        attacker, foe = self.intent.attacker, self.foe
        event = int(Event[tables().moves[blow.move].event])
        if blow.move == "sweep":
            theirs = best(current_st(foe), foe.attributes.dx, skill_levels(foe, "footing"))
            yield from (
                (p, (0, event if margin > 0 else 0))
                for p, margin in rolls.contest(
                    self.chance, max(blow.contest_skill, current_st(attacker)), theirs, "Sweep"
                )
            )
        elif blow.move == "disarm":
            held, mine = self.defender.main_weapon, blow.contest_skill
            theirs = best(
                held.level or 0 if held and not held.unarmed else foe.attributes.dx,
                (one.level for name in tables().skills["retain"] for one in rolls.techniques_named(foe, name)),
            )

            def judge(roll: int, foe_roll: int) -> int:
                margin = (mine - roll) - (theirs - foe_roll)
                return int(
                    Event.SELF_DISARMED
                    if rolls.outcome(roll, mine) == FUMBLE
                    else event
                    if margin > 0
                    else Event.UNREADY
                    if margin > -3
                    else 0
                )

            yield from ((p, (0, events)) for p, events in rolls.both_roll(self.chance, mine, theirs, judge, "Disarm"))
        else:
            yield CERTAIN, (0, event)


def _after_wound(footing: Footing, events: int) -> Footing:
    if footing.ended or not events & _CHANGES_FOOTING:
        return footing
    if events & _KNOCKED_OUT:
        return Footing(helpless=True)
    return footing._replace(fallen=True, stunned=footing.stunned or bool(events & _KNOCKDOWN))


_KNOCKED_OUT, _KNOCKDOWN, _CHANGES_FOOTING = (
    int(Event.KNOCKED_OUT),
    int(Event.KNOCKDOWN),
    int(Event.KNOCKDOWN | Event.FALLS),
)


def event_names(events: int) -> list[str]:
    return [name.lower().replace("_", " ") for name, event in Event.__members__.items() if events & event]
