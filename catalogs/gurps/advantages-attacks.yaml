# Natural weapons and attack powers.
kind: catalog
game: gurps
traits:
  # Claws
  - name: Blunt Claws
    page: B42
    cost: 3
    tags: [advantage, physical, exotic]
    aliases: [Claws (Blunt), Claws (Blunt Claws), "Claws, Blunt"]
    attacks:
      - &hand {usage: punch, defaults: [DX, any striking], each_skill: true, reach: C, parry: 0,
         damage: {st: thr, dice: -1, per_die: 1, type: cr}}
      - &foot {usage: kick, defaults: [DX-2, Brawling-2, Karate-2], each_skill: true, technique: Kicking, reach: "C,1",
         damage: {st: thr, per_die: 1, type: cr}}
  - {name: Hooves, page: B42, cost: 3, tags: [advantage, physical, exotic], aliases: [Claws (Hooves), "Claws, Hooves"],
     bonuses: [{to: dr, name: foot, amount: 1}], attacks: [*foot]}
  - {name: Sharp Claws, page: B42, cost: 5, tags: [advantage, physical, exotic],
     aliases: [Claws (Sharp), Claws (Sharp Claws), "Claws, Sharp"],
     attacks: [{<<: *hand, damage: thr-1 cut}, {<<: *foot, damage: thr cut}]}
  - name: Talons
    page: B43
    cost: 8
    tags: [advantage, physical, exotic]
    aliases: [Claws (Talons), "Claws, Talons"]
    attacks:
      - {<<: *hand, usage: punch (edge), damage: thr-1 cut}
      - {<<: *hand, usage: punch (point), damage: thr-1 imp}
      - {<<: *foot, usage: kick (edge), damage: thr cut}
      - {<<: *foot, usage: kick (point), damage: thr imp}
  - name: Long Talons
    page: B43
    cost: 11
    tags: [advantage, physical, exotic]
    aliases: [Claws (Long Talons), "Claws, Long Talons"]
    attacks:
      - {<<: *hand, usage: punch (edge), damage: {st: thr, dice: -1, per_die: 1, type: cut}}
      - {<<: *hand, usage: punch (point), damage: {st: thr, dice: -1, per_die: 1, type: imp}}
      - {<<: *foot, usage: kick (edge), damage: {st: thr, per_die: 1, type: cut}}
      - {<<: *foot, usage: kick (point), damage: {st: thr, per_die: 1, type: imp}}

  # Teeth
  - {name: Sharp Teeth, page: B91, cost: 1, tags: [advantage, physical, exotic],
     aliases: [Teeth (Sharp), Teeth (Sharp Teeth), "Teeth, Sharp"],
     options: {Provided by Vampiric Bite: {points: -1, page: B96}},
     attacks: [&bite {usage: bite, skill: [DX, Brawling], reach: C, damage: thr-1 cut}]}
  - {name: Sharp Beak, page: B91, cost: 1, tags: [advantage, physical, exotic],
     aliases: [Teeth (Sharp Beak), "Teeth, Sharp Beak"], attacks: [{<<: *bite, damage: thr-1 pi+}]}
  - {name: Fangs, page: B91, cost: 2, tags: [advantage, physical, exotic], aliases: [Teeth (Fangs), "Teeth, Fangs"],
     attacks: [{<<: *bite, damage: thr-1 imp}]}
  - {name: Vampiric Bite, page: B96, cost: 30, cost_per_level: 5, min_level: 0, tags: [advantage, physical, exotic],
     note: Drains 1 HP a second and 1 more for each level, attacks: [*bite]}
  - {name: Born Biter, page: MA115, cost_per_level: 0, max_level: 3, tags: [feature, physical, exotic],
     bonuses: [{to: situation, amount: 1, per_level: true, when: your SM for biting; attacks on your jaw or nose}]}

  # Spines and strikers
  - {name: Short Spines, page: B88, cost: 1, tags: [advantage, physical, exotic], aliases: [Spines (Short)],
     attacks: [{usage: spines, skill: DX-4, reach: C, damage: 1d-2 imp}]}
  - {name: Long Spines, page: B88, cost: 3, tags: [advantage, physical, exotic], aliases: [Spines (Long)],
     excludes: [Short Spines], attacks: [{usage: spines, skill: DX-4, reach: C, damage: 1d imp}]}
  - &striker
    name: Crushing Striker
    page: B88
    cost: 5
    tags: [advantage, physical, exotic]
    aliases: [Striker (Crushing), "Striker, Crushing"]
    subject: the body part
    attacks:
      - &strike {usage: strike, skill: [DX, Brawling], reach: C, parry: 0, damage: {st: thr, per_die: 1, type: cr}}
    options:
      Long: {percent: 100, level: 1}
      Long (Far Reach Only): {percent: 75, level: 1, aliases: ["Long, Max Reach Only"]}
      Cannot Parry: -40
      Clumsy: {percent: -20, level: 1, bonuses: [{to: attack, amount: -1, per_level: true}]}
      Limited Arc: -40
      Weak: {percent: -50, bonuses: [{to: damage, amount: -1, per_die: true}]}
  - {<<: *striker, name: Piercing Striker, cost: 5, aliases: [Striker (Piercing), "Striker, Piercing"],
     attacks: [{<<: *strike, damage: {st: thr, per_die: 1, type: pi}}]}
  - {<<: *striker, name: Large Piercing Striker, cost: 6, aliases: [Striker (Large Piercing)],
     attacks: [{<<: *strike, damage: {st: thr, per_die: 1, type: pi+}}]}
  - {<<: *striker, name: Cutting Striker, cost: 7, aliases: [Striker (Cutting), "Striker, Cutting"],
     attacks: [{<<: *strike, damage: {st: thr, per_die: 1, type: cut}}]}
  - {<<: *striker, name: Impaling Striker, cost: 8, aliases: [Striker (Impaling), "Striker, Impaling"],
     attacks: [{<<: *strike, damage: {st: thr, per_die: 1, type: imp}}]}
  - {name: Constriction Attack, page: B43, cost: 15, tags: [advantage, physical, exotic], options: {Engulfing: 60}}

  # Powers
  - name: Innate Attack
    page: B61
    tags: [advantage, physical, exotic]
    subject: the attack's name
    repeatable: true
    note: Each level is 1d
    variants:
      Burn:
        cost_per_level: 5
        aliases: [Burning Attack, Innate Attack (Burning)]
        attacks:
          - &bolt {usage: shoot, skill: [Innate Attack, DX-4], damage: 1d/level burn, accuracy: 3, range: 10/100,
             rate_of_fire: 1, recoil: 1}
      Corrosion: {cost_per_level: 10, aliases: [Corrosion Attack], attacks: [{<<: *bolt, damage: 1d/level cor}]}
      Crush:
        {cost_per_level: 5, aliases: [Crushing Attack, Innate Attack (Crushing)],
         attacks: [{<<: *bolt, damage: 1d/level cr}]}
      Cut:
        {cost_per_level: 7, aliases: [Cutting Attack, Innate Attack (Cutting)],
         attacks: [{<<: *bolt, damage: 1d/level cut}]}
      Fatigue: {cost_per_level: 10, aliases: [Fatigue Attack], attacks: [{<<: *bolt, damage: 1d/level fat}]}
      Impaling: {cost_per_level: 8, aliases: [Impaling Attack], attacks: [{<<: *bolt, damage: 1d/level imp}]}
      Small Pierce:
        {cost_per_level: 3, aliases: [Small Piercing Attack, Innate Attack (Small Piercing)],
         attacks: [{<<: *bolt, damage: 1d/level pi-}]}
      Piercing: {cost_per_level: 5, aliases: [Piercing Attack], attacks: [{<<: *bolt, damage: 1d/level pi}]}
      Large Pierce:
        {cost_per_level: 6, aliases: [Large Piercing Attack, Innate Attack (Large Piercing)],
         attacks: [{<<: *bolt, damage: 1d/level pi+}]}
      Huge Pierce:
        {cost_per_level: 8, aliases: [Huge Piercing Attack, Innate Attack (Huge Piercing)],
         attacks: [{<<: *bolt, damage: 1d/level pi++}]}
      Toxic: {cost_per_level: 4, aliases: [Toxic Attack], attacks: [{<<: *bolt, damage: 1d/level tox}]}
  - name: Affliction
    page: B35
    cost_per_level: 10
    tags: [advantage, physical, exotic]
    subject: the attack's name
    repeatable: true
    attacks: [{<<: *bolt, damage: aff, note: Resisted by HT+1 less the level}]
    options:
      Advantage: {percent: 10, level: 1, note: A level for each point of it}
      Disadvantage: {percent: 1, level: 1, note: A level for each point of it}
      Negated Advantage: {percent: 1, level: 1, note: A level for each point of it}
      ST Penalty: {percent: 5, level: 1}
      DX Penalty: {percent: 10, level: 1}
      IQ Penalty: {percent: 10, level: 1}
      HT Penalty: {percent: 5, level: 1}
      Secondary Effect: {percent: 1, level: 1, note: The level is a fifth of the effect's own percentage}
      Secondary ST Penalty: {percent: 1, level: 1}
      Secondary DX Penalty: {percent: 2, level: 1}
      Secondary IQ Penalty: {percent: 2, level: 1}
      Secondary HT Penalty: {percent: 1, level: 1}
      Secondary Stunning: 2
      Secondary Tipsy: 2
      Secondary Coughing: 4
      Secondary Drunk: 4
      Secondary Moderate Pain: 4
      Secondary Euphoria: 6
      Secondary Nauseated: 6
      Secondary Severe Pain: 8
      Secondary Terrible Pain: 12
      Secondary Daze: 10
      Secondary Hallucination: 10
      Secondary Retching: 10
      Secondary Agony: 20
      Secondary Choking: 20
      Secondary Ecstasy: 20
      Secondary Seizure: 20
      Secondary Paralysis: 30
      Secondary Sleep: 30
      Secondary Unconsciousness: 40
      Secondary Coma: 50
      Secondary Heart Attack: 60
      Cumulative: 400
      Stunning: 10
      Tipsy: {percent: 10, aliases: [Irritating Condition; Tipsy]}
      Coughing: {percent: 20, aliases: [Irritating Condition; Coughing]}
      Drunk: {percent: 20, aliases: [Irritating Condition; Drunk]}
      Moderate Pain: {percent: 20, aliases: [Irritating Condition; Moderate Pain]}
      Euphoria: {percent: 30, aliases: [Irritating Condition; Euphoria]}
      Nauseated: {percent: 30, aliases: [Irritating Condition; Nauseated]}
      Severe Pain: {percent: 40, aliases: [Irritating Condition; Severe Pain]}
      Terrible Pain: {percent: 60, aliases: [Irritating Condition; Terrible Pain]}
      Daze: {percent: 50, aliases: [Incapacitating Condition; Daze]}
      Hallucination: {percent: 50, aliases: [Incapacitating Condition; Hallucination]}
      Retching: {percent: 50, aliases: [Incapacitating Condition; Retching]}
      Agony: {percent: 100, aliases: [Incapacitating Condition; Agony]}
      Choking: {percent: 100, aliases: [Incapacitating Condition; Choking]}
      Ecstasy: {percent: 100, aliases: [Incapacitating Condition; Ecstasy]}
      Seizure: {percent: 100, aliases: [Incapacitating Condition; Seizure]}
      Paralysis: {percent: 150, aliases: [Incapacitating Condition; Paralysis]}
      Sleep: {percent: 150, aliases: [Incapacitating Condition; Sleep]}
      Unconsciousness: {percent: 200, aliases: [Incapacitating Condition; Unconsciousness]}
      Coma: 250
      Heart Attack: 300
  - name: Binding
    page: B40
    cost_per_level: 2
    tags: [advantage, physical, exotic]
    subject: the attack's name
    attacks: [{<<: *bolt, damage: binding, range: 100, note: Its ST is the level}]
    options: {Engulfing: 60, Only Damaged by One Type: 30, Only Damaged by Two Types: 20,
      Only Damaged by Three Types: 10, Sticky: 20, Unbreakable: 40, One-Shot: -10}
