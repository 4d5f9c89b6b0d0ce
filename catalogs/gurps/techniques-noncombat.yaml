# Techniques for use outside a fight.
kind: catalog
game: gurps
techniques:
  - {name: Impersonate, page: B233, difficulty: average, defaults: [Mimicry (Speech)-3], cap: 0,
     effect: Copy one person's voice.}
  - {name: Lifesaving, page: B233, difficulty: hard, defaults: [Swimming-5], cap: 0,
     effect: Rescue someone who is drowning.}
  - {name: Motion-Picture Camera, page: B233, difficulty: average, defaults: [Photography-3], cap: 0,
     effect: Shoot film rather than stills.}
  - {name: No-Landing Extraction, page: B233, difficulty: hard, defaults: [Piloting-4], cap: 0,
     effect: Pick up a load in flight.}
  - {name: Rope Up, page: B233, difficulty: average, defaults: [Climbing-2], cap: 0, effect: Climb a hanging rope.}
  - {name: Scaling, page: B233, difficulty: hard, defaults: [Climbing-3], cap: 0, effect: Climb a sheer wall.}
  - {name: Set Trap, page: B233, difficulty: hard, defaults: [Explosives (Demolition)-2], cap: 0,
     effect: Rig a charge as a booby trap.}
  - {name: Slip Handcuffs, page: B233, difficulty: hard, defaults: [Escape-5], cap: 0, effect: Get out of handcuffs.}
  - {name: Work by Touch, page: B233, difficulty: hard, defaults: [Lockpicking-5], cap: 0,
     effect: Pick a lock that you cannot see.}
