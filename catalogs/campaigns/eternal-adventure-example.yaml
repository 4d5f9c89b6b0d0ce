# An example only. The rules leave these prices out, and the ones here are made up: put your table's in a copy.
format: 1
kind: campaign
game: eternal-adventure
name: Example prices (not from the rules)
budget: 75
settings: {technique-cost: 3, procedure-cost: 4, benefit-cost: 5, attribute-cost: 5, highest-aptitude-level: 6}
