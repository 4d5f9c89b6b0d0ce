# The Gathering. The weapon's damage is an example, as are the campaign's prices.
format: 1
game: gathering
name: Example Immortal
campaign: ../campaigns/gathering-example.yaml
attributes: {Strength: 3, Dexterity: 4, Manipulation: 2, Wits: 3}
abilities: {Melee: 4, Brawl: 2, Dodge: 3, Alertness: 2, Expression: 1}
virtues: {Self-Control: 3}
weapon: {name: Sword, damage: 6}
shield: true
