# Pays past a technique's cap, and has a banned trait.
name: Example Grappler
campaign: campaign.yaml
attributes: {ST: 12, DX: 12}
traits:
  - Trained by a Master
  - {name: Bad Temper, self_control: 12}
  - {name: Overconfidence, self_control: 12}
skills: {Judo: 8, Karate: 4, Acrobatics: 2}
techniques: {Arm Lock (Judo): 6, Kicking (Karate): 1}
