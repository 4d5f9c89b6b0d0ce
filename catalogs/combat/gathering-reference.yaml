kind: reference
game: gathering
topics:
  - {name: Rolling, group: Core, text: "Roll the pool in d10s. Each die at or above the difficulty is a success, and
      each 1 cancels one. 1s with no success are a botch. A defense's successes cancel the attack's."}
  - {name: Difficulty limits, group: Core, text: A difficulty that is worked out stays between 2 and 10.}
  - {name: Beheading, group: Death, text: "Losing the head is Final Death; being Incapacitated is not. Decapitate needs
      one success at 9 minus the target's health levels lost. A normal attack beheads with 7 successes left."}
  - {name: Riposte and Disarm, group: Maneuvers, text: "Both need a successful parry first, and their difficulty is the
      successes that the attacker rolled. A Quick Draw Parry allows a Disarm but no Riposte."}
  - {name: Quick Draw, group: Maneuvers, text: "A failed Quick Draw or Quick Draw Parry still spends the action and
      draws the weapon. A shield cannot be quick-drawn."}
  - {name: Thrust, group: Maneuvers, text: "Difficulty 8 for full weapon damage. Every kind of parry is 2 harder against
      it; a dodge is not."}
  - {name: Lock Hilts, group: Maneuvers, text: "The foe's weapon can neither attack nor defend until you let go or the
      foe wins an opposed Strength roll, whose difficulty the GM sets."}
  - {name: Distract and Taunt, group: Maneuvers, text: "Distract costs the foe the next unspent action. Taunt forces a
      Rage/Frenzy check, which the GM runs, and takes no action against a foe who is already upset."}
