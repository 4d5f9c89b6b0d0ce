kind: combat
game: gathering

settings: {min-difficulty: 2, max-difficulty: 10, die-sides: 10, ones-cancel: 1}
defenses: {dodge: Dodge, parry: Parry, block: Shield Parry, shield-parry: Shield Parry,
  quick-draw-parry: Quick Draw Parry}
behead_successes: 7
cannot_behead: [Kick, Punch, Shield Attack]
free_when_upset: [Taunt]
incapacitated: 7
wound_penalties: [0, 0, 1, 1, 2, 2, 5, 5]  # by health levels lost, after Storyteller custom
