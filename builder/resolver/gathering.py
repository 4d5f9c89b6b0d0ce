"""The Gathering: pools of d10s, each 1 cancelling a success."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from pointsmith.builder.core.names import fold
from pointsmith.builder.resolver.cards import Card, GatheringCard, GatheringManeuver
from pointsmith.builder.resolver.chance import CERTAIN, Chance, Refusal, Rolling
from pointsmith.builder.resolver.plan import Menu, Odds, OptionInfo, Plan, TableRules, amounts, pick, rule_table

BOTCH = -1
MOST_DICE = 60
OPTIONS = [
    OptionInfo("wounds", "The target's health levels lost", 7),
    OptionInfo("successes", "Successes of the attack that you parried", 30),
    OptionInfo("upset", "The foe is already upset, so a Taunt takes no action"),
    OptionInfo("sheathed", "The defender's weapon is not drawn: a parry is a Quick Draw Parry"),
]


def net_successes(faces: list[int], difficulty: int, ones_cancel: int = 1) -> int:
    hits, ones = sum(face >= difficulty for face in faces), faces.count(1)
    return BOTCH if ones and not hits else max(0, hits - ones * ones_cancel)


@lru_cache(maxsize=512)
def _spread(pool: int, difficulty: int, sides: int, ones_cancel: int) -> tuple[tuple[Fraction, int], ...]:
    hit = max(0, sides - max(2, difficulty) + 1)
    counts = {(0, 0): 1}
    for _ in range(pool):
        grown: dict[tuple[int, int], int] = defaultdict(int)
        for (hits, ones), number in counts.items():
            for key, faces in (((hits + 1, ones), hit), ((hits, ones + 1), 1), ((hits, ones), sides - hit - 1)):
                grown[key] += number * faces
        counts = grown
    nets: dict[int, int] = defaultdict(int)
    for (hits, ones), number in counts.items():
        nets[net_successes([sides + difficulty] * hits + [1] * ones, max(2, difficulty), ones_cancel)] += number
    return tuple((Fraction(number, sides**pool), net) for net, number in nets.items() if number)


class _Duel:
    def __init__(
        self, attacker: GatheringCard, defender: GatheringCard, plan: Plan, rules: TableRules, chance: Chance
    ) -> None:
        self.attacker, self.defender, self.plan, self.rules, self.chance = attacker, defender, plan, rules, chance
        self.options = amounts(plan, OPTIONS)
        self.table = rule_table("gathering")
        self.wounds = min(self.options.get("wounds", defender.wounds), len(self.table["wound_penalties"]) - 1)

    def setting(self, name: str) -> int:
        return int(self.rules.settings.get(name, self.table["settings"][name]))

    def clamped(self, raw: int) -> int:
        return min(max(raw, self.setting("min-difficulty")), self.setting("max-difficulty"))

    def roll(self, move: GatheringManeuver, difficulty: int, who: str) -> tuple[tuple[Fraction, int], ...]:
        pool, sides, cancel = max(0, move.pool), self.setting("die-sides"), self.setting("ones-cancel")
        if pool > MOST_DICE or not 2 <= sides <= 100:
            raise Refusal(f"exact odds are for at most {MOST_DICE} dice of 2 to 100 sides")
        if not isinstance(self.chance, Rolling):
            return _spread(pool, difficulty, sides, cancel)
        net = net_successes(faces := self.chance.faces(pool, sides), difficulty, cancel)
        result = "a botch" if net == BOTCH else f"{net} success{'es' * (net != 1)}"
        self.chance.say(
            lambda: f"{who}: {move.name}, {pool} dice at difficulty {difficulty}: {' '.join(map(str, faces))}: {result}"
        )
        return ((CERTAIN, net),)

    def raw_difficulty(self, move: GatheringManeuver) -> int | None:
        if move.follows:
            return self.options.get("successes")
        if move.against:
            return sum(self.defender.traits.get(trait, 0) for trait in move.against)
        is_penalty = "wound-level-is-penalty" in self.rules.switches
        level = int(self.table["wound_penalties"][self.wounds]) if is_penalty else self.wounds
        return (move.difficulty or 0) - (level if move.less_wounds else 0)

    def defense_difficulty(self, defense: GatheringManeuver, attack: GatheringManeuver) -> int:
        return self.clamped((defense.difficulty or 0) + (attack.harder_to_parry if defense.is_parry else 0))

    def defense_against(self, attack: GatheringManeuver) -> GatheringManeuver | None:
        names = {fold(key): value for key, value in self.table["defenses"].items()}
        if "sheathed" in self.options:
            names["parry"] = names["quickdrawparry"]
        wanted = fold(self.plan.defense)
        if (
            attack.role != "attack"
            or wanted == "none"
            or (not wanted and self.wounds >= int(self.table["incapacitated"]))
        ):
            return None
        if wanted:
            return _named(self.defender, pick(names, wanted, "defense"))
        usable = [
            one
            for one in self.defender.maneuvers
            if one.available and one.name in (names[key] for key in ("dodge", "parry", "block"))
        ]
        sides, cancel = self.setting("die-sides"), self.setting("ones-cancel")
        return max(
            usable,
            key=lambda one: sum(
                p * max(0, net)
                for p, net in _spread(
                    min(max(0, one.pool), MOST_DICE), self.defense_difficulty(one, attack), sides, cancel
                )
            ),
            default=None,
        )

    def difficulties(self, move: GatheringManeuver) -> Iterator[tuple[Fraction, int | None]]:
        """For a move that follows a parry, the foe's attack and that parry are rolled first. None: no opening."""
        if (raw := self.raw_difficulty(move)) is not None:
            yield CERTAIN, self.clamped(raw)
            return
        attack = self.foe_attack()
        parry = _named(
            self.attacker, self.table["defenses"]["quick-draw-parry"] if "sheathed" in self.options else move.follows[0]
        )
        if parry.name not in move.follows:
            raise Refusal(f"a {parry.name} cannot lead to a {move.name}")
        for struck, successes in self.roll(attack, self.clamped(attack.difficulty or 0), self.defender.name):
            for parried, stops in (
                self.roll(parry, self.defense_difficulty(parry, attack), self.attacker.name)
                if successes > 0
                else ((CERTAIN, 0),)
            ):
                yield struck * parried, self.clamped(successes) if 0 < successes <= stops else None

    def foe_attack(self) -> GatheringManeuver:
        attack = _named(self.defender, self.plan.foe_maneuver)
        if attack.role != "attack" or attack.follows:
            raise Refusal(f"the foe's {attack.name} is not an attack that can be defended against here")
        return attack

    def defend(self, move: GatheringManeuver) -> Odds:
        attack = self.foe_attack()
        difficulty, chances = self.defense_difficulty(move, attack), defaultdict[str, Fraction](Fraction)
        for struck, successes in self.roll(attack, self.clamped(attack.difficulty or 0), self.defender.name):
            for defended, stops in (
                self.roll(move, difficulty, self.attacker.name) if successes > 0 else ((CERTAIN, 0),)
            ):
                chances["the foe misses" if successes <= 0 else "stopped" if stops >= successes else "you are hit"] += (
                    struck * defended
                )
        facts = {"pool": move.pool, "difficulty": difficulty, "actions": move.actions}
        return Odds(
            f"{move.name} against {attack.name}",
            move.pool,
            attack.pool,
            1 - chances["you are hit"],
            chances=dict(chances),
            facts=facts,
            notes=["Here, landing means that you are not hit."],
        )

    def attack(self, move: GatheringManeuver) -> Odds:
        defense, raw = self.defense_against(move), self.raw_difficulty(move)
        can_behead = move.role == "attack" and move.name not in self.table["cannot_behead"]
        can_behead &= "behead-incapacitated-only" not in self.rules.switches or self.wounds >= int(
            self.table["incapacitated"]
        )
        left: dict[int, Fraction] = defaultdict(Fraction)
        botch = Fraction()
        for opening, difficulty in self.difficulties(move):
            for rolled, successes in self.roll(move, difficulty, self.attacker.name) if difficulty else ((CERTAIN, 0),):
                botch += opening * rolled * (successes == BOTCH)
                stopping = (
                    self.roll(defense, self.defense_difficulty(defense, move), self.defender.name)
                    if defense and successes > 0
                    else ((CERTAIN, 0),)
                )
                for defended, stops in stopping:
                    left[max(0, successes - max(0, stops))] += opening * rolled * defended
        lands = 1 - left[0]
        enough = 1 if move.beheads else int(self.table["behead_successes"])
        chances = {"botch": botch} | (
            {"beheaded": sum((p for net, p in left.items() if net >= enough), Fraction())} if can_behead else {}
        )
        self.chance.say(
            lambda: (
                "Beheaded: Final Death."
                if chances.get("beheaded")
                else f"{move.name} {'succeeds' if lands else 'fails'}."
            )
        )
        facts = {
            "pool": move.pool, "difficulty": None if raw is None else self.clamped(raw), "raw_difficulty": raw, "damage": move.damage,
            "actions": 0 if "upset" in self.options and move.name in self.table["free_when_upset"] else move.actions,
            "defense": defense.name if defense else None, "defense_difficulty": self.defense_difficulty(defense, move) if defense else None,
            "successes": {str(net): str(p) for net, p in sorted(left.items())},
        }  # fmt: skip
        notes = [move.effect[:1].upper() + move.effect[1:] + "."] * bool(move.effect)
        notes += ["These odds include the foe's attack and your parry, which must succeed first."] * (raw is None)
        notes += ["Damage is a rating only: the rules here do not cover soak or health."] * (move.damage is not None)
        return Odds(
            move.name, move.pool, defense.pool if defense else None, lands, chances=chances, facts=facts, notes=notes
        )


def _named(card: GatheringCard, name: str) -> GatheringManeuver:
    known = {one.name: one for one in card.maneuvers} | {"attack": one for one in card.maneuvers if one.ordinary}
    move = pick(known, name or "attack", "maneuver")
    if not move.available:
        raise Refusal(f"{card.name} cannot use {move.name}: it needs a shield, or has to be learned")
    return move


def resolve(
    attacker: GatheringCard,
    defender: GatheringCard,
    plan: Plan,
    rules: TableRules,
    chance: Chance,
    partner: Card | None,
) -> Odds:
    if plan.at or plan.posture or plan.foe_posture or plan.combination or partner:
        raise Refusal("The Gathering has no hit locations, postures, Combinations or partners")
    duel, move = (
        _Duel(attacker, defender, plan, rules, chance),
        _named(attacker, plan.attack if plan.maneuver in ("", "attack") else plan.maneuver),
    )
    return duel.defend(move) if move.role == "defense" else duel.attack(move)


def menu(attacker: GatheringCard, defender: GatheringCard, rules: TableRules) -> Menu:
    defenses = {"": "The best", "dodge": "Dodge", "parry": "Parry", "block": "Shield Parry", "none": "None"}
    foe = {
        one.name: one.name for one in defender.maneuvers if one.role == "attack" and one.available and not one.follows
    }
    return Menu(
        {
            "maneuver": {one.name: one.name for one in attacker.maneuvers if one.available},
            "defense": defenses,
            "foe_maneuver": foe,
        },
        OPTIONS,
    )


def candidates(attacker: GatheringCard, defender: GatheringCard, rules: TableRules) -> list[Plan]:
    return [Plan(maneuver=one.name) for one in attacker.maneuvers if one.role != "defense"]
