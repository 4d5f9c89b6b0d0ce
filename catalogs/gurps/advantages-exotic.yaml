# Advantages of nonhuman bodies and minds.
kind: catalog
game: gurps
traits:
  - {name: Catfall, page: B41, cost: 10, tags: [advantage, physical, exotic],
     options: {Feather Fall: 20, Parachute: -30}}
  - {name: Lifting ST, page: B65, cost_per_level: 3, tags: [advantage, physical, exotic],
     bonuses: [{to: attribute, name: st, only: lifting, amount: 1, per_level: true}],
     options: {No Fine Manipulators: -40, Size: {percent: -10, level: 1}, Super-Effort: 400}}
  - name: Damage Resistance
    page: B46
    cost_per_level: 5
    tags: [advantage, physical, exotic]
    aliases: [DR]
    repeatable: true
    bonuses: [{to: dr, name: all, amount: 1, per_level: true}, {to: dr, name: eye, amount: -1, per_level: true}]
  - name: Injury Tolerance
    page: B60
    tags: [advantage, physical, exotic]
    variants:
      Diffuse: {cost: 100, aliases: [Diffuse], combat: {diffuse: 1, no_blood: 1, no_brain: 1, no_vitals: 1}}
      Homogenous:
        {cost: 40, aliases: [Homogenous, Injury Tolerance (Homogeneous)],
         combat: {homogenous: 1, no_brain: 1, no_vitals: 1}}
      Unliving: {cost: 20, aliases: [Unliving], combat: {unliving: 1}}
      No Blood: {cost: 5, aliases: [No Blood], combat: {no_blood: 1}}
      No Brain: {cost: 5, aliases: [No Brain], combat: {no_brain: 1}}
      No Eyes: {cost: 5, aliases: [No Eyes], combat: {no_eyes: 1}}
      No Head: {cost: 7, aliases: [No Head], combat: {no_brain: 1}}
      No Neck: {cost: 5, aliases: [No Neck], combat: {no_neck: 1}}
      No Vitals: {cost: 5, aliases: [No Vitals], combat: {no_vitals: 1}}
