# A stock foe: a town guard in leather, with spear and shield.
format: 1
game: gurps
name: Guard
attributes: {ST: 11, DX: 11, HT: 11}
adjust: {Per: +1}
skills: {Spear: 8, Shield: 2, Brawling: 2, Knife: 1, Intimidation: 2, Observation: 2}
equipment: [Spear, Medium Shield, Small Knife, Leather Armor, Leather Pants, Leather Helm, Boots]
