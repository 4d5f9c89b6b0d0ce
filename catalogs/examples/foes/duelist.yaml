# A stock foe: a quick fencer with a rapier and light armor.
format: 1
game: gurps
name: Duelist
attributes: {ST: 11, DX: 13, HT: 11}
traits:
  - Combat Reflexes
  - {name: Overconfidence, self_control: 12}
skills: {Rapier: 12, Acrobatics: 4, Brawling: 1, Fast-Draw (Sword): 1, Savoir-Faire (High Society): 1}
techniques: {Feint (Rapier): 3}
equipment: [Rapier, Leather Jacket, Leather Gloves, Boots]
