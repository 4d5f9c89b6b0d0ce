kind: reference
game: eternal-adventure
topics:
  - {name: The turn, group: Core, text: "Two actions: use an Aptitude, move, talk, attack or defend. Attacking or
      defending ends the turn. A technique's own text can override this."}
  - {name: Mounted targets, group: Core, text: "Roll 1d6 before the limb: 1-2 is the rider, 3-6 the horse."}
  - {name: Positions, group: Pankration, text: "One is held at a time, and its bonus adds to the technique's. Each of
      the foe's levels of Pankration cancels one of yours, for the position only."}
  - {name: Coordinated attacks, group: Team Timing, text: "The faster partner waits for the slower. Both roll SPD, with
      one exchange for each level; equal totals synchronize. Then AO and DD add up and the Style dice are pooled for
      one roll, and each strike does its own damage. Otherwise they attack separately."}
  - {name: Ultimates and Catastrophes, group: Dice, text: "All sixes or all ones on the first, unmodified roll. The
      class is the number of dice, 6 at most. The Arbitrator picks what happens."}
  - {name: Range, group: Scale, text: "An inch on the table is 3 cubits, about 5 ft. Close Range is within 2 cubits;
      Long Range is over 4, and the weapon must still reach. A figure is affected by whatever touches its base."}
