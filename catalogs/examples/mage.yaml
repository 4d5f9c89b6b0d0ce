# A 150-point mage with fire, air and healing spells.
format: 1
game: gurps
name: Example Mage
budget: 150
attributes: {DX: 11, IQ: 14, HT: 11}
adjust: {FP: +3}
traits:
  - {name: Magery, level: 3}
  - Absent-Mindedness
  - {name: Curious, self_control: 12}
  - Pacifism (Reluctant Killer)
  - Sense of Duty (Small Group)
  - Stubbornness
quirks:
  - Reads at meals
  - Talks to the fire
skills:
  Staff: 4
  Innate Attack (Projectile): 4
  Thaumatology: 2
  Occultism: 1
  Research: 2
  First Aid: 1
  Diplomacy: 2
spells:
  Ignite Fire: 1
  Create Fire: 1
  Shape Fire: 1
  Extinguish Fire: 1
  Fireball: 2
  Purify Air: 1
  Create Air: 1
  Shape Air: 1
  Lend Energy: 1
  Lend Vitality: 1
  Recover Energy: 1
  Minor Healing: 1
  Light: 1
  Detect Magic: 1
  Shield: 2
equipment:
  - Quarterstaff
  - Small Knife
  - Ordinary Clothes
  - Boots
  - Personal Basics
