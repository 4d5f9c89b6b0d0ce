# A stock foe: a street tough with a club and no armor.
format: 1
game: gurps
name: Thug
attributes: {ST: 11, HT: 11}
traits:
  - {name: Bully, self_control: 12}
skills: {Broadsword: 4, Brawling: 2, Intimidation: 2, Streetwise: 2}
equipment: [Light Club, Ordinary Clothes]
