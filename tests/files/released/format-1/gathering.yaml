# Saved in format 1. Every later release must open this file: never edit it.
format: 1
game: gathering
name: Released Immortal
attributes: {Strength: 3, Dexterity: 4}
abilities: {Melee: 4, Brawl: 2}
virtues: {Self-Control: 3}
weapon: {name: Sword, damage: 6}
shield: true
