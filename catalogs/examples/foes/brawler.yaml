# A stock foe: a big tavern fighter with bare hands.
format: 1
game: gurps
name: Brawler
attributes: {ST: 13, DX: 11, IQ: 9, HT: 12}
traits:
  - High Pain Threshold
  - {name: Bad Temper, self_control: 12}
skills: {Brawling: 8, Wrestling: 8, Carousing: 1, Intimidation: 2}
equipment: [Ordinary Clothes, Boots]
