# A 150-point swordsman with two Combinations from the catalog and one of his own.
format: 1
game: gurps
name: Example Swordsman
budget: 150
attributes: {ST: 13, DX: 13, HT: 12}
traits:
  - Combat Reflexes
  - High Pain Threshold
  - Code of Honor (Soldier's)
  - {name: Honesty, self_control: 12}
  - {name: Overconfidence, self_control: 12}
  - Sense of Duty (Small Group)
quirks:
  - Oils his sword every night
  - Salutes a worthy foe
skills:
  Broadsword: 12
  Shield: 4
  Brawling: 2
  Wrestling: 2
  Knife: 1
  Fast-Draw (Sword): 1
  First Aid: 1
  Hiking: 2
  Leadership: 2
  Soldier: 2
  Tactics: 2
combinations:
  - Wrist Cutter
  - The Beheader
  - name: Bash and Hamstring
    steps:
      - {do: shield-bash, with: Shield}
      - {do: swing, with: Broadsword, at: leg}
equipment:
  - Thrusting Broadsword
  - Medium Shield
  - Small Knife
  - Mail Shirt
  - Heavy Leather Sleeves
  - Heavy Leather Leggings
  - Pot-Helm
  - Boots
