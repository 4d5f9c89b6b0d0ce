kind: catalog
game: gathering

# Ratings follow Storyteller custom: attributes and virtues 1-5, abilities 0-5. A catalog can change them or add more.
attributes:
  - {name: Strength, aliases: [Str]}
  - {name: Dexterity, aliases: [Dex]}
  - {name: Manipulation, aliases: [Man]}
  - {name: Wits, aliases: [Wit]}
abilities:
  - {name: Alertness}
  - {name: Brawl}
  - {name: Dodge}
  - {name: Expression}
  - {name: Melee}
virtues:
  - {name: Self-Control}

# The pools of those tagged `basic` stand for the character in a party's table.
maneuvers:
  - {name: Cut, aliases: [Attack], ordinary: true, pool: [Dexterity, Melee], difficulty: 6, damage: weapon,
     needs: weapon, tags: [basic], effect: the ordinary attack}
  - {name: Decapitate, pool: [Melee], difficulty: 9, less_wounds: true, actions: 2, beheads: true, needs: weapon,
     effect: Final Death}
  - {name: Quick Draw, pool: [Melee], difficulty: 6, damage: weapon, needs: weapon, effect: draws and attacks at once}
  - {name: Quick Draw Parry, role: defense, is_parry: true, pool: [Melee], difficulty: 6, needs: weapon,
     effect: draws and parries at once; no Riposte may follow}
  - {name: Parry, role: defense, is_parry: true, pool: [Dexterity, Melee], difficulty: 6, needs: weapon,
     tags: [basic]}
  - {name: Dodge, role: defense, pool: [Dexterity, Dodge], difficulty: 6, tags: [basic]}
  - {name: Shield Parry, role: defense, is_parry: true, pool: [Strength, Melee], difficulty: 5, needs: shield}
  - {name: Shield Attack, pool: [Strength, Brawl], difficulty: 6, damage: Strength, needs: shield}
  - {name: Thrust, pool: [Dexterity, Melee], difficulty: 8, damage: weapon, damage_setting: thrust-damage-modifier,
     harder_to_parry: 2, needs: weapon, effect: "+2 difficulty to parry it, none to dodge it"}
  - {name: Riposte, pool: [Dexterity, Melee], follows: [Parry, Shield Parry], actions: 0, damage: weapon,
     damage_modifier: -1, needs: weapon, effect: once for each parry; never after a Quick Draw Parry}
  - {name: Disarm, role: trick, pool: [Melee], follows: [Parry, Shield Parry, Quick Draw Parry],
     effect: the foe's weapon lands a few meters away}
  - {name: Lock Hilts, role: trick, pool: [Strength, Melee], against: [Strength, Melee], needs: weapon,
     effect: the foe's weapon is useless until released or until the foe wins an opposed Strength roll,
     switches: {lock-hilts-binds-both: {effect: both weapons are useless until released or until the foe wins an
       opposed Strength roll}}}
  - {name: Kick, pool: [Strength, Brawl], difficulty: 6, damage: Strength, damage_modifier: 1}
  - {name: Punch, pool: [Strength, Brawl], difficulty: 6, damage: Strength}
  - {name: Distract, role: trick, pool: [Manipulation, Alertness], against: [Wits, Alertness],
     effect: the foe loses the next unspent action}
  - {name: Taunt, role: trick, pool: [Manipulation, Expression], against: [Wits, Self-Control],
     effect: the foe must pass a Rage/Frenzy check or go berserk; no action if the foe is already upset}

switches:
  - {name: behead-incapacitated-only, note: Seven successes behead only an Incapacitated target.}
  - {name: wound-level-is-penalty, note: "Decapitate subtracts the target's dice penalty, not health levels lost."}
  - {name: lock-hilts-binds-both, note: Lock Hilts ties up your own weapon too.}

settings:
  - {name: attribute-cost, note: Points for each dot of an attribute above the first.}
  - {name: ability-cost, note: Points for each dot of an ability.}
  - {name: virtue-cost, note: Points for each dot of Self-Control above the first.}
  - {name: attribute-dots, note: Free starting dots for attributes.}
  - {name: ability-dots, note: Free starting dots for abilities.}
  - {name: virtue-dots, note: Free starting dots for Self-Control.}
  - {name: actions-per-turn, note: Shown on the sheet.}
  - {name: thrust-damage-modifier, value: 0, note: Added to a Thrust's damage.}
  - {name: min-difficulty, value: 2, note: A computed difficulty is never lower.}
  - {name: max-difficulty, value: 10, note: A computed difficulty is never higher.}
  - {name: die-sides, value: 10, note: The size of the dice.}
  - {name: ones-cancel, value: 1, note: "Successes that each 1 cancels: 1, or 0."}
