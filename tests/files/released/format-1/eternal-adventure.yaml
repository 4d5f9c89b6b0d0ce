# Saved in format 1. Every later release must open this file: never edit it.
format: 1
game: eternal-adventure
name: Released Wrestler
stats: {SPD: 2, STR: 3}
aptitudes: {"Martial Art: Pankration": 3, Team Timing (Second Wrestler): 2}
techniques:
  - {name: Pankration Waist Throw, level: 3, learned_from: a guild}
crafts:
  - {name: Hand wraps, cost: 10}
weapons:
  - {name: Staff, reach: 3}
