# Legal once the GM approves the Magery.
name: Example Healer
campaign: campaign.yaml
attributes: {IQ: 13, DX: 11}
traits:
  - {name: Magery, level: 1}
  - {name: Charitable, self_control: 12}
  - {name: Curious, self_control: 12}
skills: {First Aid: 2, Diagnosis: 4, Staff: 4, Diplomacy: 2}
spells: {Lend Energy: 2, Lend Vitality: 2, Minor Healing: 4, Light: 1}
equipment: [Quarterstaff]
