kind: combat
game: eternal-adventure

actions_per_turn: 2
actions: {aptitude: free, move: free, talk: free, attack: ends, defend: ends}
highest_class: 6
rider_on: 2
close: 2  # cubits, as are the next two
long: 4
leniency: 2
cubits_per_inch: 3
feet_per_inch: 5
