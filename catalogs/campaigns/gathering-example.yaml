# An example only. The rules leave these prices out, and the ones here are made up: put your table's in a copy.
format: 1
kind: campaign
game: gathering
name: Example prices (not from the rules)
budget: 30
settings: {attribute-cost: 5, ability-cost: 2, virtue-cost: 2, attribute-dots: 5, ability-dots: 8, virtue-dots: 2}
