# Has lowered the price of a trait.
name: Example Spearman
campaign: campaign.yaml
attributes: {ST: 13, DX: 12, HT: 12}
traits:
  - {name: Combat Reflexes, cost: 10}
  - Code of Honor (Soldier's)
  - {name: Honesty, self_control: 12}
skills: {Spear: 12, Shield: 4, Brawling: 1, Soldier: 1}
techniques: {Feint (Spear): 2}
equipment: [Spear, Medium Shield, Mail Shirt]
