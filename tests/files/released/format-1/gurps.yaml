# Saved in format 1. Every later release must open this file: never edit it.
format: 1
game: gurps
id: released-duelist
name: Ysolde Ångström
player: Pat
budget: 150
profile: {age: 27, height: 170 cm}
tech_level: 4
attributes: {ST: 11, DX: 14}
adjust: {HP: +1, Basic Speed: +0.25}
current: {HP: 9}
traits:
  - Combat Reflexes
  - {name: Lifting ST, level: 2}
  - {name: Bad Temper, self_control: 9}
  - {name: Catfall, modifiers: [{name: Only at night, percent: -20}]}
  - name: Keepsakes
    contains:
      - {name: Lucky Coin, cost: 5, bonuses: [{to: skill, name: Gambling, amount: 1}]}
      - {name: Bent Coin, cost: 3, disabled: true}
quirks: [Hums while fighting]
skills: {Broadsword: 8, Fast-Draw (Knife): 1, Stealth: 0, Gambling: 2, Duelling Etiquette: 1}
techniques: {Disarming (Broadsword): 3}
combinations:
  - name: Wrist Cutter
    learned: style
    steps:
      - {do: parry, with: Broadsword}
      - {do: swing, with: Broadsword, at: hand}
equipment:
  - Broadsword
  - name: Pack
    weight: 2
    contains: [{name: Large Knife, quantity: 2}]
other_equipment:
  - {name: Swagger Cane, cost: 5, weight: 2, attacks: [{usage: swing, skill: Broadsword, damage: sw cr, reach: 1}]}
notes:
  - Owes the fencing school a favor.
