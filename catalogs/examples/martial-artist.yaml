# A 150-point martial artist. The file holds choices only: prices and levels come from the catalogs.
format: 1
game: gurps
name: Example Martial Artist
budget: 150
attributes: {ST: 12, DX: 14, HT: 12}
traits:
  - Combat Reflexes
  - High Pain Threshold
  - Fit
  - Style Familiarity (Karate)
  - {name: Bad Temper, self_control: 12}
  - Code of Honor (Soldier's)
  - {name: Overconfidence, self_control: 12}
  - Sense of Duty (Small Group)
quirks:
  - Bows before a fight
  - Drinks only tea
  - Practices at dawn
  - Quotes her teacher
  - Sleeps on the floor
skills:
  Karate: 8
  Judo: 4
  Staff: 4
  Acrobatics: 2
  Stealth: 2
  Climbing: 1
  Jumping: 1
  Running: 1
  First Aid: 1
  Savoir-Faire (Dojo): 1
  Meditation: 1
techniques:
  Kicking (Karate): 3
  Elbow Strike (Karate): 2
  Knee Strike (Karate): 1
  Arm Lock (Judo): 2
equipment:
  - Quarterstaff
