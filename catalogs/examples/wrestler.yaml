# The Eternal Adventure. The base stats and the craft's cost are examples, as are the campaign's prices.
format: 1
game: eternal-adventure
name: Example Wrestler
campaign: ../campaigns/eternal-adventure-example.yaml
stats: {SPD: 2, STR: 3, Style: 3}
aptitudes:
  - {name: "Martial Art: Pankration", level: 4, half_cost: [4]}
  - {name: Team Timing (Second Wrestler), level: 2}
techniques:
  - {name: Pankration Defense Hook, level: 3, learned_from: a guild}
  - {name: Pankration Grapple Clinch, level: 4, learned_from: a guild}
  - {name: Pankration Waist Throw, level: 3, learned_from: a fightbook}
crafts:
  - {name: Studded hand wraps, cost: 10}
weapons:
  - {name: Walking staff, reach: 3}
