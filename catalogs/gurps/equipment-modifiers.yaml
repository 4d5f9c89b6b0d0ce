# Quality and materials. Cost factors (CF) add up: a Fine, Balanced sword costs 1 + 3 + 4 times its list price.
kind: catalog
game: gurps
equipment_modifiers:
  # Weapon quality. The plain entries are for blades up to TL6.
  - {name: Cheap, page: B274, cost: -0.6 CF, cost_stage: base, aliases: [Cheap Quality], note: +2 to break,
     tags: [weapon], bonuses: [{to: accuracy, usage: throw, amount: -1}], variants: {TL7+: -0.8 CF}}
  - {name: Good, page: B274, cost: -0.6 CF, cost_stage: base, tags: [weapon],
     note: "from TL7, when the list price buys a Fine weapon"}
  - {name: Fine, page: B274, cost: +3 CF, cost_stage: base, aliases: [Fine Quality], note: -1 to break, tags: [weapon],
     bonuses: [{to: damage, against: "cut, imp", amount: 1}], variants: {
      Blade: +3 CF,
      Crushing or Impaling: {cost: +2 CF, note: "-1 to break; a mace, a spear or the like"},
      Cutting: {cost: +9 CF, note: "-1 to break; an axe, a polearm or the like"},
      TL7+: +0 CF,
      Bow: {page: B277, note: also crossbows and blowpipes, bonuses: [
        {to: half-range, amount: 20, percent: true}, {to: max-range, amount: 20, percent: true}]},
      Firearm: {page: B280, cost: +1 CF, note: +1 to Malf., bonuses: [{to: accuracy, amount: 1}]}}}
  - {name: Very Fine, page: B274, cost: +19 CF, cost_stage: base, aliases: [Very Fine Quality], tags: [weapon],
     note: -2 to break; swords and fencing weapons only, bonuses: [{to: damage, against: "cut, imp", amount: 2}],
     variants: {
      TL7+: +3 CF,
      Firearm: {page: B280, cost: +4 CF, note: +1 to Malf., bonuses: [{to: accuracy, amount: 2}]}}}
  - {name: Balanced, page: LT59, cost: +4 CF, cost_stage: base, tags: [weapon], bonuses: [{to: attack, amount: 1}],
     variants: {Bow: {note: also crossbows and blowpipes, bonuses: [{to: accuracy, amount: 1}]}}}
  - {name: Poorly Balanced, page: LT59, cost: -0.6 CF, cost_stage: base, tags: [weapon],
     bonuses: [{to: attack, amount: -1}]}

  # Materials and fittings
  - {name: Silver, page: B275, cost: +19 CF, cost_stage: base, aliases: [Solid Silver], note: +2 to break,
     tags: [weapon]}
  - {name: Silver-Coated, page: B275, cost: +2 CF, cost_stage: base, aliases: [Silvered], tags: [weapon],
     note: hurts a foe vulnerable to silver less than solid silver does}
  - {name: Silver Bullets, page: B275, cost: +49 CF, cost_stage: base, tags: [ammunition]}
  - {name: Spike, page: B273, cost: "+20", weight: +5 lb, aliases: [Spiked, Shield Spike], tags: [shield],
     bonuses: [{to: damage, usage: bash, amount: 1}]}

  # Tools
  - {name: Good Tools, page: B345, cost: +4 CF, cost_stage: base, aliases: [Good Quality Tools], tags: [gear],
     bonuses: [{to: situation, amount: 1, when: to the skill that the good tools serve}]}
  - {name: Fine Tools, page: B345, cost: +19 CF, cost_stage: base, aliases: [Fine Quality Tools], tags: [gear],
     bonuses: [{to: situation, amount: 2, when: to the skill that the fine tools serve}]}
