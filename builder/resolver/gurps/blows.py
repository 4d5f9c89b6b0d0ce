"""The rolls of a turn, in order: each attack with its effective skill and damage, and each feint."""

from dataclasses import dataclass, replace

from pointsmith.builder.core.breakdown import Breakdown
from pointsmith.builder.core.dice import Dice
from pointsmith.builder.core.numbers import Exact
from pointsmith.builder.resolver.cards import Attack, ExtraAttack, Location
from pointsmith.builder.resolver.chance import Refusal
from pointsmith.builder.resolver.gurps.intent import RANDOM, Intent, find_attack, find_location, strength_of
from pointsmith.builder.resolver.gurps.rolls import best, current_st, melee_skill, skill_levels, techniques_named
from pointsmith.builder.resolver.gurps.tables import tables
from pointsmith.builder.resolver.gurps.wounds import damage_type, dice_for_impact, wounding_at
from pointsmith.builder.resolver.plan import pick

DECEPTIVE_FLOOR = 10
RAPID_STRIKE, KNIFE_RAPID_STRIKE, OFF_HAND, DUAL_WEAPON = -6, -4, -4, -4
MOST_BLOWS = 8


@dataclass(frozen=True, eq=False)
class Blow:
    attack: Attack
    skill: Breakdown
    dice: Dice
    location: Location | None
    """None: rolled at random."""
    move: str = ""
    """A key of the table of moves, for one that grapples or disarms rather than injures."""
    contest_skill: int = 0
    critical_skill: int | None = None
    foe_penalty: int = 0
    in_combination: bool = False


@dataclass(frozen=True, eq=False)
class Feint:
    skill: int
    foe_skill: int
    only_weapon: bool = False
    in_combination: bool = False


@dataclass(frozen=True, eq=False)
class Gate:
    """Rolls of which one must succeed for the turn to go on, such as a Combination's opening defenses."""

    label: str
    skills: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Recognition:
    skill: int
    foe_skill: int


Stage = Blow | Feint | Gate | Recognition


def range_penalty(yards: Exact) -> int:
    steps, scale, penalty = tables().ranges, 1, 0
    while yards > 2:
        for step in steps:
            penalty -= 1
            if yards <= step * scale:
                return penalty
        scale *= 10
    return 0


def weakened(dice: Dice) -> Dice:
    return dice.plus(-max(2, dice.count))


class Planner:
    def __init__(self, intent: Intent) -> None:
        self.intent, self.card = intent, intent.attacker
        self.notes: list[str] = []
        self.move = next((name for name in tables().moves if name != "feint" and intent.has(name)), "")
        self.is_close = intent.has("close-combat")

    def stages(self) -> list[Stage]:
        intent = self.intent
        attack = self._first_attack()
        extras = self._extra_attacks(attack) if not intent.plan.combination else []
        stages: list[Stage] = [*self._openers(attack)]
        if intent.plan.combination:
            stages += self._combination()
        elif intent.has("rapid-strike"):
            stages += [self._blow(attack, self._rapid_strike(attack))] * 2
        elif intent.has("dual-weapon"):
            stages += self._both_hands(attack)
        else:
            stages.append(self._blow(self._slam() if intent.has("slam") and intent.maneuver.attacks == 1 else attack))
        if intent.maneuver.attacks > 1:
            second = (
                self._slam()
                if intent.has("slam")
                else find_attack(self.card, intent.plan.second)
                if intent.plan.second and not intent.has("dual-weapon")
                else attack
            )
            stages.append(self._blow(second, follows=True))
        stages += [self._blow(line, *terms, follows=True) for line, terms in extras]
        if sum(isinstance(stage, Blow) for stage in stages) > MOST_BLOWS:
            raise Refusal(f"exact odds are for at most {MOST_BLOWS} attacks in a turn; add the option single-attack")
        return stages

    def _first_attack(self) -> Attack:
        words, card = self.intent.plan.attack, self.card
        if self.intent.plan.combination:
            lines = [step.attack for one in card.combinations for step in one.steps if step.attack]
            return lines[0] if lines else self._slam()
        if (self.intent.has("slam") and self.intent.maneuver.attacks == 1) or words.lower() == "slam":
            return self._slam()
        if self.move == "grapple" and not words:
            return Attack(
                name="Grapple",
                kind="grapple",
                level=best(card.attributes.dx, skill_levels(card, "grappling")),
                unarmed=True,
                close=True,
            )
        return find_attack(card, words)

    def _slam(self) -> Attack:
        intent, card = self.intent, self.card
        if intent.maneuver.damage == "long" or intent.maneuver.family not in (
            ("all-out",) if intent.on("slam-all-out-only") else ("all-out", "attack", "move-and-attack")
        ):
            raise Refusal(f"a slam cannot be made with {intent.maneuver.name}")
        velocity = intent.options.get("velocity", card.move)
        self.notes.append(
            f"At {velocity} yd a second, the slammer takes {dice_for_impact(intent.foe.hp, velocity)} cr in return."
        )
        level = best(card.attributes.dx, skill_levels(card, "slam"))
        return Attack(
            name="Slam",
            kind="slam",
            level=level,
            dice=str(dice_for_impact(card.hp, velocity)),
            type="cr",
            unarmed=True,
            close=True,
        )

    def _openers(self, attack: Attack) -> list[Stage]:
        intent, card = self.intent, self.card
        stages: list[Stage] = []
        if intent.has("acrobatic"):
            self.notes.append(
                "The stunt is rolled at a further -2, and the GM rules on a failure. These odds take it as made."
            )
        if intent.has("flying"):
            stages.append(Gate("The jump", (best(card.attributes.dx, skill_levels(card, "jumping")),)))
        kinds = [kind for kind in ("feint", "beat", "ruse") if intent.has(kind)] or ["feint"] * intent.maneuver.feints
        if kinds and attack.ranged:
            raise Refusal("a feint needs a melee attack")
        if kinds and intent.plan.combination:
            self.notes.append("A feint made before a Combination does not help it.")
        elif kinds:
            stages.append(self._feint(kinds[0], attack))
        return stages

    def _feint(self, kind: str, attack: Attack) -> Feint:
        card, foe = self.card, self.intent.foe
        skill = best(
            attack.level or 0,
            (one.level for one in techniques_named(card, tables().moves["feint"].technique, attack.skill)),
        )
        resisted = melee_skill(foe)
        if kind != "feint":
            mine, theirs = (
                (current_st(card), current_st(foe)) if kind == "beat" else (card.attributes.iq, foe.attributes.per)
            )
            raw = self.intent.on("raw-attribute-feints")
            skill = mine if raw else skill - card.attributes.dx + mine
            resisted = best(
                resisted,
                theirs if raw else resisted - foe.attributes.dx + theirs,
                skill_levels(foe, "tactics") if kind == "ruse" else (),
            )
        return Feint(skill, resisted, only_weapon=kind == "beat")

    def _rapid_strike(self, attack: Attack) -> tuple[int, str]:
        is_knife = (
            self.intent.on("knife-rapid-strike")
            and "quick_blade" in attack.effects
            and self.intent.plan.at.lower() != RANDOM
        )
        penalty = KNIFE_RAPID_STRIKE if is_knife else RAPID_STRIKE
        return (penalty // 2, "Rapid Strike, halved") if attack.mastered else (penalty, "Rapid Strike")

    def _off_hand(self, attack: Attack) -> list[tuple[int, str]]:
        if attack.unarmed or attack.block is not None or self.card.effect("ambidextrous"):
            return []
        trained = [
            one.relative
            for name in tables().skills["off-hand"]
            for one in techniques_named(self.card, name, attack.skill)
        ]
        return [(best(OFF_HAND, trained), "off hand")]

    def _other_hand(self, first: Attack, used: list[Attack]) -> Attack | None:
        def is_free(one: Attack) -> bool:
            hands = sum(other.name == one.name or (one.kind == other.kind == "punch") for other in used)
            needs_hand = one.kind not in ("kick", "bite")
            return hands < (2 if one.kind == "punch" else one.quantity) and not (
                needs_hand and (first.two_handed or one.two_handed)
            )

        if self.intent.plan.second:
            second = find_attack(self.card, self.intent.plan.second)
            if not is_free(second):
                raise Refusal(f"{second.label} needs a hand or a weapon that is already in use")
            return second
        free = [
            one
            for one in self.card.attacks
            if is_free(one) and one.level and one.ranged == first.ranged and damage_type(one) and not one.target
        ]
        return max(free, key=strength_of, default=None)

    def _both_hands(self, attack: Attack) -> list[Stage]:
        second = self._other_hand(attack, [attack])
        if second is None or attack.two_handed or {attack.kind, second.kind} & {"kick", "bite"}:
            raise Refusal("a Dual-Weapon Attack needs an attack for each hand; name the other with --second")

        def penalty(one: Attack) -> tuple[int, str]:
            trained = [
                technique.relative
                for name in tables().skills["dual-weapon"]
                for technique in techniques_named(self.card, name, one.skill)
            ]
            return best(DUAL_WEAPON, trained), "Dual-Weapon Attack"

        return [self._blow(attack, penalty(attack)), self._blow(second, penalty(second), *self._off_hand(second))]

    def _allows(self, extra: ExtraAttack, attack: Attack) -> bool:
        skilled = not extra.skills or attack.skill.partition(" (")[0] in extra.skills
        return skilled and extra.usage in ("", attack.kind) and (attack.close or not extra.close_combat)

    def _extra_attacks(self, attack: Attack) -> list[tuple[Attack, list[tuple[int, str]]]]:
        intent, used = self.intent, [attack]
        extras: list[tuple[Attack, list[tuple[int, str]]]] = []
        for extra in () if intent.has("single-attack", "stop-hit", "slam") or self.move else self.card.extra_attacks:
            for _ in range(min(extra.count, MOST_BLOWS)):
                line = (
                    attack
                    if extra.multi_strike and not intent.plan.second
                    else self._other_hand(attack, [] if extra.multi_strike else used)
                )
                if line is None or not self._allows(extra, line):
                    limit = (
                        f"{'/'.join(extra.skills)} {extra.usage} only".strip()
                        if extra.skills or extra.usage
                        else "it needs another limb or weapon"
                    )
                    self.notes.append(f"{extra.source} is not used: {limit}.")
                    break
                self.is_close |= extra.close_combat
                extras.append((line, [] if line is attack else self._off_hand(line)))
                used.append(line)
                self.notes.append(f"{extra.source} adds {line.label}{', in close combat' * extra.close_combat}.")
        if intent.has("extra-attack") and not extras:
            raise Refusal(
                self.notes[-1].rstrip(".")
                if self.card.extra_attacks and self.notes
                else f"{self.card.name} has no Extra Attack"
            )
        return extras

    def _combination(self) -> list[Stage]:
        intent, foe = self.intent, self.intent.foe
        combination = pick(
            {one.name: one for one in self.card.combinations},
            intent.plan.combination,
            f"legal Combination of {self.card.name}:",
        )
        if intent.has("rapid-strike", "dual-weapon") or intent.plan.at or self.move:
            raise Refusal(
                "a Combination is used as it was bought: not in a Rapid Strike, nor with another target or move"
            )
        if any(step.roll is None for step in combination.steps):
            raise Refusal(f"{combination.name} has a step that {self.card.name} has no skill or weapon for")
        stages: list[Stage] = []
        if intent.has("seen-before") or (combination.style and combination.style in foe.styles):
            stages.append(
                Recognition(
                    combination.steps[0].attack.level or 0
                    if combination.steps[0].attack
                    else combination.steps[0].roll or 0,
                    best(melee_skill(foe), skill_levels(foe, "recognition")),
                )
            )
        defenses = tuple(
            (step.roll or 0) + self.card.db + (0 if combination.movement != "retreat" else 3 if step.do == "dodge" or (step.attack and (step.attack.fencing or "nimble_retreat" in step.attack.effects)) else 1)
            for step in combination.steps if step.role == "defense"
        )  # fmt: skip
        if defenses:
            if intent.maneuver.family != "attack":
                raise Refusal(f"{combination.name} replaces a defense, so it takes no maneuver of its own")
            self.notes.append("It opens on the foe's turn, against an attack that would hit.")
            stages += (
                [Gate("The defense", (one,)) for one in defenses]
                if intent.on("combo-stop-on-failed-defense")
                else [Gate("The defense", defenses)]
            )
        for step in combination.steps:
            if step.role == "feint":
                stages.append(Feint(step.roll or 0, melee_skill(foe), in_combination=True))
            elif step.role == "attack" and step.attack:
                move = (
                    step.do
                    if step.do in tables().moves
                    else ""
                    if step.injures or step.do == "counterattack"
                    else "grapple"
                )
                line = step.attack.model_copy(
                    update={"level": step.roll, "target": "" if move == "disarm" else step.at}
                )
                blow = self._blow(line, move=move, trained=True)
                stages.append(replace(blow, in_combination=True, foe_penalty=-1 if step.do == "counterattack" else 0))
        if not any(isinstance(stage, Blow) for stage in stages):
            raise Refusal(f"{combination.name} makes no attack to work out")
        return stages

    def _blow(
        self, attack: Attack, *terms: tuple[int, str], move: str = "", trained: bool = False, follows: bool = False
    ) -> Blow:
        intent, maneuver = self.intent, self.intent.maneuver
        move = move or ("" if follows else self.move) or ("grapple" if attack.kind == "grapple" else "")
        self._check(attack, move)
        skill = Breakdown.of(attack.level or 0, attack.label)
        skill = self._technique(skill, attack, move) if move and not trained else skill
        contest_skill = int(skill)
        location, skill = self._aimed(attack, move, skill)
        for amount, label in terms:
            skill = skill.plus(amount, label, "B370")
        skill = self._ranged(skill, attack) if attack.ranged else self._melee(skill, attack)
        for name, amount in intent.options.items():
            option = tables().options[name]
            if not (follows and name == "evaluate"):
                skill = skill.plus(
                    option.hit * amount, option.label or name.replace("-", " ").capitalize(), option.page
                )
        unslowed = attack.kind == "slam" or intent.has("heroic-charge")
        if maneuver.cap is not None and not attack.ranged and not unslowed:
            skill = skill.at_most(maneuver.cap, f"{maneuver.name} stops at {maneuver.cap}", maneuver.page)
        if intent.options.get("deceptive") and skill.total < DECEPTIVE_FLOOR:
            most = max(0, (int(skill) + 2 * intent.options["deceptive"] - DECEPTIVE_FLOOR) // 2)
            raise Refusal(
                f"a Deceptive Attack must leave skill at {DECEPTIVE_FLOOR} or more, and this leaves {skill}; the most here is deceptive={most}"
            )
        critical = int(skill) - tables().options["telegraphic"].hit if intent.has("telegraphic") else None
        return Blow(attack, skill, self._damage(attack), location, move, contest_skill, critical)

    def _check(self, attack: Attack, move: str) -> None:
        intent = self.intent
        if not attack.level:
            raise Refusal(f"{self.card.name} has no skill for {attack.label}")
        for name in intent.options:
            only = tables().options[name].only
            if only and (only == "ranged") != attack.ranged:
                raise Refusal(f"{name} is for {only} attacks only")
        if attack.ranged and intent.maneuver.ranged_hit is None:
            raise Refusal(f"{intent.maneuver.name} is for melee attacks only")
        if "house" in attack.tags and attack.ranged and not intent.on("siege-crossbows"):
            raise Refusal(f"{attack.name} is a house rule; it needs a campaign with the switch siege-crossbows")
        if attack.technique in tables().skills["committed-only"] and intent.maneuver.family not in (
            "committed",
            "all-out",
        ):
            raise Refusal(f"{attack.technique} needs a Committed or All-Out Attack")
        if move == "bind":
            held = max(
                (one for one in intent.foe.attacks if not one.unarmed and not one.ranged), key=strength_of, default=None
            )
            can_catch = attack.skill in tables().skills["binding"] or (
                intent.on("bind-with-hooked-weapons") and "hooked" in attack.tags
            )
            if held is None or not (can_catch or (attack.fencing and held.fencing)):
                raise Refusal(
                    "a bind needs fencing blade on fencing blade, or a jitte or sai (or, by house rule, a hooked weapon) on any weapon"
                )
        if move == "armed-grapple" and attack.unarmed:
            raise Refusal("an Armed Grapple needs a weapon")

    def _technique(self, skill: Breakdown, attack: Attack, move: str) -> Breakdown:
        rule = tables().moves[move]
        default = 0 if move == "armed-grapple" and attack.skill in tables().skills["cloak"] else rule.default
        relative = best(default, (one.relative for one in techniques_named(self.card, rule.technique, attack.skill)))
        return skill.plus(relative, rule.technique)

    def _aimed(self, attack: Attack, move: str, skill: Breakdown) -> tuple[Location | None, Breakdown]:
        intent, foe = self.intent, self.intent.foe
        if move == "disarm":
            held = max(
                (one for one in foe.attacks if not one.unarmed and one.block is None), key=strength_of, default=None
            )
            if held is None:
                raise Refusal(f"{foe.name} holds no weapon to disarm")
            reach = max(one.reach for one in foe.attacks if one.name == held.name)
            skill = skill.plus(
                -5 if reach < 1 or held.close else -4 if reach == 1 else -3, f"to hit the {held.name}", "B400"
            )
            return find_location(foe, ""), skill.plus(0 if attack.fencing else -2, "to disarm", "B401")
        if intent.plan.at.lower() == RANDOM and not attack.target:
            return None, skill
        if attack.target and intent.plan.at and find_location(foe, intent.plan.at).id != attack.target:
            raise Refusal(f"{attack.label} always strikes the {attack.target}")
        location = find_location(foe, (attack.target if attack.target != "torso" else "") or intent.plan.at)
        allowed = wounding_at(foe, location.id).only
        if allowed and not attack.target and damage_type(attack) not in allowed:
            raise Refusal(f"only impaling, piercing and tight-beam burning attacks can target the {location.id}")
        if attack.target or move in ("sweep", "bind"):
            return location, skill
        penalty = location.penalty * (2 if intent.has("shield-arm") and location.id in ("arm", "hand") else 1)
        return location, skill.plus(
            penalty // 2 if "grapple" in move else penalty, f"aimed at the {location.id}", "B552"
        )

    def _ranged(self, skill: Breakdown, attack: Attack) -> Breakdown:
        intent, maneuver = self.intent, self.intent.maneuver
        yards = intent.options.get("range", 0)
        if attack.max_range and yards > attack.max_range:
            raise Refusal(f"{attack.name} reaches only {attack.max_range} yards")
        is_moving = maneuver.cap is not None
        skill = skill.plus(
            min(maneuver.ranged_hit or 0, attack.bulk) if is_moving else maneuver.ranged_hit or 0,
            maneuver.name,
            maneuver.page,
        )
        if turns := intent.options.get("aim"):
            skill = skill.plus(attack.accuracy, "Accuracy", "B364").plus(turns - 1, "longer aim", "B364")
        return skill.plus(range_penalty(yards), f"{yards} yards", "B550").plus(
            intent.foe.size, "the target's size", "B550"
        )

    def _melee(self, skill: Breakdown, attack: Attack) -> Breakdown:
        intent, maneuver, posture = self.intent, self.intent.maneuver, self.intent.posture
        unslowed = maneuver.cap is not None and (attack.kind == "slam" or intent.has("heroic-charge"))
        skill = skill.plus(0 if unslowed else maneuver.hit, maneuver.name, maneuver.page)
        trained = [
            one.relative
            for one in self.card.techniques
            if posture.offset_by in one.effects and one.base in (attack.skill, "")
        ]
        skill = skill.plus(best(posture.attack, trained), intent.plan.posture, "B551")
        if self.is_close and not attack.close:
            skill = skill.plus(-4 * attack.reach, "close combat", "MA117")
        if intent.has("from-above"):
            trained = [
                one.relative
                for name in tables().skills["from-above"]
                for one in techniques_named(self.card, name, attack.skill)
            ]
            skill = skill.plus(best(-2, trained), "from above", "B402")
        return skill

    def _damage(self, attack: Attack) -> Dice:
        dice, rule, is_swing = Dice.parse(attack.dice), self.intent.maneuver.damage, attack.kind == "swing"
        if rule == "strong":
            dice = dice.plus(max(2, dice.count))
        elif rule == "plus-one":
            dice = dice.plus(1)
        elif rule == "weak" or (rule == "long" and is_swing):
            dice = weakened(dice)
        if self.intent.has("great-lunge") and is_swing:
            dice = weakened(dice)
        return dice.plus(-attack.reach) if self.is_close and is_swing and not attack.close else dice
