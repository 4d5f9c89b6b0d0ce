# A stock foe: a knight on foot, in mail over padding.
format: 1
game: gurps
name: Knight
attributes: {ST: 13, DX: 12, HT: 12}
traits: [Combat Reflexes, Code of Honor (Chivalry)]
skills: {Broadsword: 12, Shield: 4, Brawling: 2, Wrestling: 2, Riding (Equines): 4, Lance: 4, Leadership: 2}
equipment: [Thrusting Broadsword, Medium Shield, Cloth Armor, Mail Hauberk, Mail Sleeves, Mail Coif, Leather Gloves, Boots]
