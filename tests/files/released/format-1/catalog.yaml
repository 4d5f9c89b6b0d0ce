# Saved in format 1. Every later release must open this file: never edit it.
format: 1
kind: catalog
game: gurps
skills:
  - {name: Duelling Etiquette, difficulty: IQ/E, defaults: [IQ-4], tags: [house], requires: [Broadsword]}
techniques:
  - {name: Flourish, difficulty: hard, defaults: [Broadsword-4], cap: 0}
traits:
  - {name: Combat Reflexes, cost: 20}
  - {name: Scar, variants: {Small: 1, Dashing: {cost: 4, bonuses: [{to: reaction, when: from duelists, amount: 1}]}}}
equipment:
  - {name: Table Leg, cost: 0, weight: 3, attacks: [{usage: swing, skill: Broadsword, damage: sw+1 cr, st: 10}]}
