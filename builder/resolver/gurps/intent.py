"""A plan with its names resolved and its mix of maneuver and options checked."""

from dataclasses import dataclass

from pointsmith.builder.core.dice import Dice
from pointsmith.builder.core.names import fold, listed
from pointsmith.builder.resolver.cards import Attack, GurpsCard, Location
from pointsmith.builder.resolver.chance import Refusal
from pointsmith.builder.resolver.gurps.tables import Maneuver, Posture, tables
from pointsmith.builder.resolver.gurps.wounds import damage_type
from pointsmith.builder.resolver.plan import OptionInfo, Plan, amounts, pick

DEFENSES = ("dodge", "parry", "block", "none")
RANDOM = "random"


@dataclass(frozen=True)
class Intent:
    attacker: GurpsCard
    foe: GurpsCard
    plan: Plan
    switches: frozenset[str]
    maneuver_id: str
    maneuver: Maneuver
    foe_maneuver: Maneuver
    options: dict[str, int]
    posture: Posture
    foe_posture: Posture
    defense: str

    def on(self, switch: str) -> bool:
        return switch in self.switches

    def has(self, *options: str) -> bool:
        return any(option in self.options for option in options)


def option_infos(switches: frozenset[str] | None = None) -> list[OptionInfo]:
    return [
        OptionInfo(key, one.about, one.most)
        for key, one in tables().options.items()
        if switches is None or not one.switch or one.switch in switches
    ]


def _maneuver(name: str, switches: frozenset[str]) -> tuple[str, Maneuver]:
    key = pick(
        {alias: key for key, one in tables().maneuvers.items() for alias in (key, *one.aliases)}, name, "maneuver"
    )
    maneuver = tables().maneuvers[key]
    if maneuver.switch and not switches & set(maneuver.switch):
        raise Refusal(f"{maneuver.name} is a house rule; it needs a campaign with the switch {maneuver.switch[0]}")
    return key, maneuver


def intent_of(attacker: GurpsCard, foe: GurpsCard, plan: Plan, switches: frozenset[str]) -> Intent:
    key, maneuver = _maneuver(plan.maneuver or "attack", switches)
    options = {
        name: amount for name, amount in amounts(plan, option_infos()).items() if amount or tables().options[name].most
    }
    if maneuver.implies:
        options.setdefault(maneuver.implies, 1)
        maneuver = tables().maneuvers["attack"].model_copy(update={"note": maneuver.note})
    if not maneuver.attacks and not maneuver.contest:
        raise Refusal(
            f"{maneuver.name} makes no attack to work out. {maneuver.note or 'It can be the foe’s maneuver.'}"
        )
    for name in options:
        option = tables().options[name]
        if option.switch and option.switch not in switches:
            raise Refusal(f"{name} is a house rule; it needs a campaign with the switch {option.switch}")
        if option.families and maneuver.family not in option.families:
            allowed = listed(
                (
                    one.replace("-", " ").title().replace("All Out", "All-Out Attack").replace(" And ", " and ")
                    for one in option.families
                ),
                "or",
            )
            raise Refusal(f"{name} cannot be used with {maneuver.name}: it needs {allowed}")
        if clash := next((other for other in option.excludes if options.get(other)), None):
            raise Refusal(f"{name} and {clash} cannot be used together")
    if "telegraphic" in options and maneuver.feints:
        raise Refusal("telegraphic cannot follow a feint")
    postures = [pick(tables().postures, name or "standing", "posture") for name in (plan.posture, plan.foe_posture)]
    defense = pick({name: name for name in DEFENSES}, plan.defense, "defense") if plan.defense else ""
    return Intent(
        attacker,
        foe,
        plan,
        switches,
        key,
        maneuver,
        _maneuver(plan.foe_maneuver or "wait", switches)[1],
        options,
        postures[0],
        postures[1],
        defense,
    )


def strength_of(attack: Attack) -> tuple[bool, float, int]:
    """A rough order among a fighter's attacks, for when none is named."""
    dice, kind = Dice.parse(attack.dice), damage_type(attack)
    average = max(0.5, (dice.count * 3.5 + dice.adds) * dice.multiplier) * float(tables().multipliers.get(kind, 1))
    is_plain = bool(kind) and not attack.harmless and not attack.ranged and not attack.target
    return is_plain, average * min(max((attack.level or 0) - 6, 0.1), 10), attack.level or 0


def find_attack(card: GurpsCard, words: str) -> Attack:
    """The attack whose name, usage and skill hold these words. Among several, the closest name, then the best."""
    wanted = [fold(word) for word in words.replace("(", " ").replace(")", " ").replace(",", " ").split()]
    found = [
        one
        for one in card.attacks
        if all(word in fold(f"{one.name} {one.usage} {one.kind} {one.skill} {one.technique}") for word in wanted)
    ]
    if not found:
        lines = listed(dict.fromkeys(one.label for one in card.attacks)) or "none"
        raise Refusal(f'{card.name} has no attack "{words}". The attacks are: {lines}')

    def closeness(one: Attack) -> tuple[bool, bool, bool, int, tuple[bool, float, int]]:
        name = [fold(word) for word in one.name.split()]
        spare = sum(word not in wanted for word in name) if one.technique or one.target else 0
        return (
            fold(one.label) == fold(words),
            one.kind in wanted,
            bool(wanted) and all(word in wanted for word in name),
            -spare,
            strength_of(one),
        )

    return max(found, key=closeness)


def find_location(foe: GurpsCard, name: str) -> Location:
    locations = foe.locations or (Location(id="torso"),)
    if not name:
        return next(
            (one for one in locations if one.id == "torso"), max(locations, key=lambda one: (one.penalty, one.slots))
        )
    known = {key: one for one in reversed(locations) for key in (one.name or one.id, one.id)}
    return pick(known, name, f"hit location of {foe.name}:")
