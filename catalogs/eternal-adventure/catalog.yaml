kind: catalog
game: eternal-adventure

aptitudes:
  - {name: "Martial Art: Pankration", aliases: [Pankration, Martial Art (Pankration)], tags: [martial art],
     note: "Four positions, whose bonuses grow with each level"}
  - {name: Team Timing, subject: the partner's name, partnered: true, category: Agility}

positions:
  - {name: Forward Stance, aptitude: "Martial Art: Pankration", per_level: {AD: 2}, note: For defense}
  - {name: Medium Stance, aptitude: "Martial Art: Pankration", per_level: {AO: 1, AD: 1},
     note: For ordinary attacks and for getting to a clinch}
  - {name: Back Stance, aptitude: "Martial Art: Pankration", per_level: {AO: 2}, note: For hard strikes}
  - {name: Clinch Position, aptitude: "Martial Art: Pankration", hold_dice: 1,
     note: The foe is held; the dice only keep the hold}

techniques:
  - name: Pankration Defense Hook
    aliases: [Defense Hook]
    aptitude: "Martial Art: Pankration"
    position: Forward Stance
    strike_last: true
    effect: waits for the blow and turns it aside
    levels: [{AD: 1}, {AD: 2}, {AD: 3}, {AD: 4}, {AD: 5}, {AD: 6}]
  - name: Pankration Grapple Clinch
    aliases: [Grapple Clinch]
    aptitude: "Martial Art: Pankration"
    position: Medium Stance
    effect: ends behind the foe, in Clinch Position
    levels: [{AO: 1}, {AO: 2}, {AO: 2, SPD: 1}, {AO: 2, SPD: 3}, {AO: 3, SPD: 3}, {AO: 4, SPD: 5}]
  - name: Pankration Waist Throw
    aliases: [Waist Throw]
    aptitude: "Martial Art: Pankration"
    position: Clinch Position
    effect: the foe lands face down
    levels: [{DO: -1, DD: -1}, {DO: -1, DD: -2}, {DO: -2, DD: -3}, {DO: -2, DD: -4}, {DO: -3, DD: -5}, {DO: -3, DD: -6}]

outcomes:
  - {name: Class 1, dice: 1, catastrophe: "A slip, or something dropped", foe_levels: 1, ultimate: A bit of luck,
     levels: 1}
  - {name: Class 2, dice: 2, catastrophe: A failure that hurts briefly, foe_levels: 2,
     ultimate: "A real gain, or leave to buy a related Aptitude", levels: 2}
  - {name: Class 3, dice: 3, catastrophe: "A wound, or something broken", foe_levels: 3,
     ultimate: Leave to buy the next level of the Aptitude, levels: 3}
  - {name: Class 4, dice: 4, catastrophe: Serious harm that may put the task out of reach, foe_levels: 4,
     ultimate: "Success, and leave to buy a Benefit such as Aptitude Specialist", levels: 4}
  - {name: Class 5, dice: 5, catastrophe: "Serious harm for certain, and probably to allies too", foe_levels: 5,
     ultimate: Buy at half cost; the party may buy a level too, levels: "5 today, 1 less with each use"}
  - {name: Class 6, dice: 6, catastrophe: "Death or ruin, and allies nearby suffer",
     ultimate: A free level; allies present may buy one at half cost, levels: "5 today, with this and like Aptitudes"}

switches:
  - {name: aptitude-cost-rising, note: Each level of an Aptitude costs its price times that level.}
  - {name: require-training-source, note: Warns of a technique or procedure that does not say where it was learned.}
  - {name: range-leniency, note: Falling short by up to 2 cubits counts as in range.}
  - {name: round-prices-down, note: "Half costs and commissions round down, not up."}

settings:
  - {name: aptitude-cost, value: 5, note: Points for each level of an Aptitude.}
  - {name: commission-percent, value: 15, note: What a commissioned craft costs on top of its experience.}
  - {name: technique-cost, note: Points for each level of a technique.}
  - {name: procedure-cost, note: Points for each level of a procedure.}
  - {name: benefit-cost, note: Points for each level of a Benefit.}
  - {name: attribute-cost, note: Points for each level of an attribute.}
  - {name: highest-aptitude-level, note: No Aptitude may pass this.}
  - {name: position-change-actions, note: Actions that changing position takes.}
  - {name: class-6-catastrophe-levels, note: Levels that a class 6 Catastrophe gives the foe.}
