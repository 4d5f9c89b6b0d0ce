# Magical, divine and psionic advantages.
kind: catalog
game: gurps
traits:
  - name: Magery
    page: B66
    cost: 5
    cost_per_level: 10
    min_level: 0
    tags: [advantage, mental, supernatural]
    bonuses: [{to: spell, amount: 1, per_level: true}, {to: skill, name: Thaumatology, amount: 1, per_level: true}]
    options: &magery
      Dance: {percent: -40, affects: levels}
      Dark-Aspected: {percent: -50, affects: levels}
      Day-Aspected: {percent: -40, affects: levels}
      Musical: {percent: -50, affects: levels}
      Night-Aspected: {percent: -40, affects: levels}
      One College: {percent: -40, affects: levels}
      Solitary: {percent: -40, affects: levels}
      Song: {percent: -40, affects: levels}
