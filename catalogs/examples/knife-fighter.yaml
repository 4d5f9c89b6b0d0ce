# A 150-point knife fighter, whose Knife Flurry gives a second thrust in close combat.
format: 1
game: gurps
name: Example Knife Fighter
budget: 150
attributes: {ST: 12, DX: 14, HT: 12}
traits:
  - Combat Reflexes
  - {name: Extra Attack, level: 1, modifiers: [Knife Flurry]}
  - High Pain Threshold
  - {name: Bad Temper, self_control: 12}
  - Callous
  - Code of Honor (Pirate's)
  - {name: Greed, self_control: 12}
quirks:
  - Sits facing the door
  - Whittles when bored
skills:
  Knife: 4
  Brawling: 2
  Wrestling: 2
  Fast-Draw (Knife): 1
  Thrown Weapon (Knife): 2
  Holdout: 2
  Intimidation: 2
  Stealth: 2
  Streetwise: 4
  Acrobatics: 4
  Shadowing: 2
  Climbing: 1
  First Aid: 1
  Carousing: 1
  Running: 1
techniques:
  Feint (Knife): 3
equipment:
  - {name: Large Knife, quantity: 2}
  - Leather Jacket
  - Leather Pants
  - Boots
