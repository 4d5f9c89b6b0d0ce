# Legal, with points to spare.
name: Example Archer
campaign: campaign.yaml
attributes: {ST: 11, DX: 13, HT: 11}
adjust: {Per: +2}
traits:
  - {name: Acute Vision, level: 2}
  - {name: Loner, self_control: 12}
  - Sense of Duty (Small Group)
  - {name: Stubbornness}
skills: {Bow: 8, Fast-Draw (Arrow): 2, Knife: 1, Stealth: 4, Survival (Woodlands): 2, Tracking: 2}
equipment: [Longbow, Large Knife, Leather Armor]
