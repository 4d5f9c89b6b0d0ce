# A stock foe: a longbowman with a knife for close work.
format: 1
game: gurps
name: Archer
attributes: {ST: 11, DX: 12, HT: 11}
adjust: {Per: +1}
skills: {Bow: 8, Fast-Draw (Arrow): 2, Knife: 1, Brawling: 1, Stealth: 2}
equipment: [Longbow, {name: Arrow, quantity: 12}, Shoulder Quiver, Large Knife, Leather Jacket, Leather Cap, Boots]
