"""The defenses open to the foe against one blow (B374-377)."""

from typing import NamedTuple

from pointsmith.builder.core.breakdown import Breakdown
from pointsmith.builder.resolver.cards import Attack
from pointsmith.builder.resolver.gurps.blows import Blow
from pointsmith.builder.resolver.gurps.intent import Intent, strength_of
from pointsmith.builder.resolver.gurps.tables import Posture, tables

STUNNED, RECOGNIZED, REPEATED_PARRY = -4, 3, -4


class Footing(NamedTuple):
    """How the turn so far bears on the foe's next defense."""

    feint: int = 0
    beaten: int = 0
    parries: int = 0
    blocked: bool = False
    stunned: bool = False
    fallen: bool = False
    helpless: bool = False
    reeling: bool = False
    recognized: bool = False
    ended: bool = False


class Defender:
    def __init__(self, intent: Intent, is_close: bool) -> None:
        self.intent, self.foe, self.is_close = intent, intent.foe, is_close
        armed = [one for one in self.foe.attacks if not one.ranged and one.level]
        self.main_weapon = max(armed, key=strength_of, default=None)

    def bar(self, kind: str, blow: Blow, footing: Footing) -> str:
        """Why this kind of defense is not open, or ""."""
        intent, attack, barred = self.intent, blow.attack, self.intent.foe_maneuver.bars
        if footing.helpless or intent.has("behind", "surprise"):
            return "there is no defense against an attack from behind or by surprise"
        if kind in barred and not (kind == "parry" and intent.has("foe-rapid-recovery") and "dodge" not in barred):
            return f"there is no {kind.title()} after {intent.foe_maneuver.name}"
        if kind == "dodge":
            return (
                "there is no Dodge after a Committed Attack with a kick"
                if "used" in barred and intent.has("foe-kicked")
                else ""
            )
        if attack.ranged and not (attack.muscle_powered if kind == "block" else attack.kind == "throw"):
            return f"{attack.label} cannot be {'blocked' if kind == 'block' else 'parried'}"
        if kind == "block" and (
            footing.blocked or blow.move == "disarm" or (blow.move == "bind" and intent.has("after-parry"))
        ):
            return "a Block is not allowed against this"
        return "" if self._lines(kind, blow, footing) else f"{self.foe.name} has nothing ready to {kind} with"

    def _lines(self, kind: str, blow: Blow, footing: Footing) -> list[Attack]:
        intent, maneuver, main = self.intent, self.intent.foe_maneuver, self.main_weapon
        lines = [one for one in self.foe.attacks if getattr(one, kind) is not None and one.level]
        if footing.stunned:  # knockdown drops what is held
            lines = [one for one in lines if one.unarmed or one.block is not None]
        if main and "used" in maneuver.bars and not intent.has("foe-kicked"):
            lines = [one for one in lines if one.name != main.name]
        if (
            kind == "parry"
            and maneuver.attacks
            and maneuver.family != "defensive"
            and not intent.has("foe-rapid-recovery")
        ):
            lines = [one for one in lines if not one.unbalanced]
        if main and kind == "parry" and (blow.move == "disarm" or (blow.move == "bind" and intent.has("after-parry"))):
            lines = [one for one in lines if one.name == main.name]
        return lines

    def options(self, blow: Blow, footing: Footing) -> list[tuple[str, Breakdown]]:
        """Those that the foe will try, in order."""
        wanted = self.intent.defense
        open_to = (
            []
            if wanted == "none"
            else [
                (kind, self.level(kind, blow, footing))
                for kind in ("dodge", "parry", "block")
                if not self.bar(kind, blow, footing)
            ]
        )
        open_to.sort(key=lambda pair: (pair[0] != wanted, -pair[1].total))
        return open_to[: self.intent.foe_maneuver.defenses]

    def level(self, kind: str, blow: Blow, footing: Footing) -> Breakdown:
        if kind == "dodge":
            dodge = Breakdown.of(self.foe.dodge, "Dodge", "B374")
            return self._modified(
                dodge.becomes(-(-self.foe.dodge // 2), "reeling", "B419") if footing.reeling else dodge,
                kind,
                None,
                blow,
                footing,
            )
        levels = [
            self._modified(self._own(kind, line, blow, footing), kind, line, blow, footing)
            for line in self._lines(kind, blow, footing)
        ]
        return max(levels, key=lambda level: level.total)

    def _own(self, kind: str, line: Attack, blow: Blow, footing: Footing) -> Breakdown:
        level = Breakdown.of(
            getattr(line, kind),
            f"{kind.title()} with {line.name if not line.unarmed else line.skill or line.name}",
            "B376",
        )
        level = level.plus(-footing.beaten, "Beat", "MA100")
        if kind == "block":
            return level
        each = REPEATED_PARRY // (2 if line.fencing else 1) // (2 if line.mastered else 1)
        level = level.plus(
            each * (footing.parries // 2 if line.unarmed and line.kind != "grapple" else footing.parries),
            "another parry",
            "B376",
        )
        if line.unarmed:
            level = level.plus(self._bare_penalty(line, blow.attack), "bare hands", "B376")
        elif self.is_close and not line.close:
            level = level.plus(-2 * line.reach, "close combat", "MA117")
        return level.plus(-1 if blow.attack.ranged else 0, "a thrown weapon", "B376")

    def _bare_penalty(self, line: Attack, attack: Attack) -> int:
        table = tables().bare_parries
        name = (
            f"{line.skill}, all weapons"
            if self.intent.on("brawling-parry-all-weapons") and f"{line.skill}, all weapons" in table
            else line.skill
        )
        penalties = table.get(name, {} if "parries_swings" in line.effects else table["other"])
        return penalties.get(attack.kind, 0 if attack.unarmed else penalties.get("weapon", 0))

    def _posture(self, footing: Footing) -> tuple[int, str]:
        posture: Posture = tables().postures["prone"] if footing.fallen else self.intent.foe_posture
        name = "on the ground" if footing.fallen else self.intent.plan.foe_posture
        trained = [
            one.defense_penalty
            for one in self.foe.techniques
            if posture.offset_by in one.effects and one.defense_penalty is not None
        ]
        return max([posture.defense, *(() if self.intent.on("ground-fighting-roll") else trained)]), name

    def posture_roll(self, footing: Footing) -> tuple[int, int] | None:
        """A technique roll that eases the posture's penalty: its level, and what a success is worth."""
        posture = tables().postures["prone"] if footing.fallen else self.intent.foe_posture
        levels = [one.level for one in self.foe.techniques if posture.offset_by in one.effects]
        is_ground = posture.offset_by == "ground_fighting"
        if not levels or not posture.defense or (is_ground and not self.intent.on("ground-fighting-roll")):
            return None
        return max(levels), -posture.defense - is_ground

    def _modified(self, level: Breakdown, kind: str, line: Attack | None, blow: Blow, footing: Footing) -> Breakdown:
        intent, maneuver, attack = self.intent, self.intent.foe_maneuver, blow.attack
        level = level.plus(self.foe.db if not attack.ranged or attack.muscle_powered else 0, "Defense Bonus", "B374")
        guarded = (kind != "dodge" or intent.on("defensive-attack-all-defenses")) and not intent.has("foe-kicked")
        level = level.plus(maneuver.defense + maneuver.guard * guarded, maneuver.name, maneuver.page)
        level = level.plus(
            max((bonus for switch, bonus in maneuver.defense_switches.items() if intent.on(switch)), default=0),
            maneuver.name,
        )
        for name, amount in intent.options.items():
            option = tables().options[name]
            level = level.plus(
                option.defense * amount, option.label or name.replace("-", " ").capitalize(), option.page
            )
        if intent.has("retreat") and not footing.stunned:
            nimble = line is None or (kind == "parry" and (line.fencing or "nimble_retreat" in line.effects))
            level = level.plus(3 if nimble else 1, "retreat", "B377")
        level = level.plus(*self._posture(footing), "B551").plus(
            STUNNED if footing.stunned and not intent.has("foe-stunned") else 0, "stunned", "B420"
        )
        level = level.plus(blow.foe_penalty * (2 if kind == "parry" else 1), "Counterattack", "MA70")
        return level.plus(-footing.feint, "feint", "B365").plus(
            RECOGNIZED if footing.recognized and blow.in_combination else 0, "knows the Combination"
        )
