# Fighting styles. All are examples composed for Pointsmith, not the styles of any book.
kind: catalog
game: gurps
templates:
  # Unarmed
  - name: Karate
    type: style
    example: true
    tags: [unarmed]
    note: Hard, straight blows with hand and foot, drilled through forms.
    cost: 3
    required:
      traits: [Style Familiarity (Karate)]
      skills: {Karate: 1, Savoir-Faire (Dojo): 1}
    optional:
      traits: [Iron Hands, Rapid Retraction (Punches), Technique Mastery (Kicking)]
      skills: [Judo, Combat Art (Karate), Combat Sport (Karate), Meditation, Staff, Tonfa]
      techniques: [Back Kick (Karate), Counterattack (Karate), Elbow Strike (Karate), Exotic Hand Strike (Karate),
                   Feint (Karate), Hammer Fist (Karate), Kicking (Karate), Knee Strike (Karate), Sweep (Karate)]

  - name: Jacket Wrestling
    type: style
    example: true
    tags: [unarmed]
    note: Grip the clothing, break the balance, throw, and finish on the mat.
    cost: 4
    required:
      traits: [Style Familiarity (Jacket Wrestling)]
      skills: {Judo: 1, Combat Sport (Judo): 1, Savoir-Faire (Dojo): 1}
    optional:
      traits: [Ground Guard, Power Grappling, Technique Mastery (Arm Lock)]
      skills: [Acrobatics, Games (Jacket Wrestling), Wrestling]
      techniques: [Arm Lock (Judo), Breakfall (Judo), Choke Hold (Judo), Evade (Judo), Ground Fighting (Judo),
                   Leg Grapple (Judo), Sweep (Judo), Triangle Choke (Judo), Trip (Judo)]

  - name: Prizefighting
    type: style
    example: true
    tags: [unarmed]
    note: Bare-knuckle boxing, with the clinch.
    cost: 3
    required:
      traits: [Style Familiarity (Prizefighting)]
      skills: {Boxing: 1, Wrestling: 1}
    optional:
      traits: [Iron Hands, Neck Control (Boxing), Rapid Retraction (Punches)]
      skills: [Brawling, Combat Sport (Boxing), Intimidation, Running]
      techniques: [Aggressive Parry (Boxing), Counterattack (Boxing), Feint (Boxing), Head Lock (Wrestling),
                   Low-Line Defense (Boxing), Uppercut (Boxing)]

  - name: Pit Fighting
    type: style
    example: true
    tags: [unarmed]
    note: Whatever works, standing or on the floor.
    cost: 3
    required:
      traits: [Style Familiarity (Pit Fighting)]
      skills: {Brawling: 1, Wrestling: 1}
    optional:
      traits: [Ground Guard, Improvised Weapons (Brawling), Power Grappling]
      skills: [Carousing, Intimidation, Lifting, Streetwise]
      techniques: [Choke Hold (Wrestling), Ear Clap (Brawling), Eye-Gouging (Wrestling), Ground Fighting (Wrestling),
                   Head Butt (Brawling), Jam (Brawling), Knee Drop (Brawling), Knee Strike (Brawling),
                   Leg Lock (Wrestling), Neck Snap, Scissors Hold (Wrestling), Stamp Kick (Brawling)]

  # Swords
  - name: Sword and Shield
    type: style
    example: true
    tags: [sword]
    note: The shield makes the opening and the sword takes it.
    cost: 4
    required:
      traits: [Style Familiarity (Sword and Shield)]
      skills: {Broadsword: 1, Shield: 1, Wrestling: 1}
    optional:
      traits: [Off-Hand Weapon Training (Broadsword), Weapon Bond (Broadsword)]
      skills: [Armoury (Melee Weapons), Fast-Draw (Sword), Knife, Riding (Equines), Shortsword]
      techniques: [Armed Grapple (Broadsword), Close Combat (Broadsword), Counterattack (Broadsword),
                   Disarming (Broadsword), Feint (Broadsword), Feint (Shield), Retain Weapon (Broadsword)]
      combinations: [The Beheader, Parry and Disarm, Wrist Cutter]

  - name: Shield Wall
    type: style
    example: true
    tags: [sword]
    note: Javelins first, then short thrusts from behind locked shields.
    cost: 4
    required:
      traits: [Style Familiarity (Shield Wall)]
      skills: {Shield: 1, Shortsword: 1, Thrown Weapon (Spear): 1}
    optional:
      traits: [Shield-Wall Training, Teamwork (Shield Wall)]
      skills: [Brawling, Fast-Draw (Sword), Hiking, Soldier, Spear]
      techniques: [Close Combat (Shortsword), Feint (Shield), Low Fighting (Shortsword), Retain Weapon (Shortsword),
                   Stamp Kick (Brawling)]
      combinations: [Thrusting Advance]

  - name: Courtly Fencing
    type: style
    example: true
    tags: [sword, fencing]
    note: The rapier, with a dagger or a cloak in the other hand.
    cost: 3
    required:
      traits: [Style Familiarity (Courtly Fencing)]
      skills: {Rapier: 1}
      choices:
        - {label: Off hand, pick: 1, skills: {Cloak: 1, Main-Gauche: 1}}
    optional:
      traits: [Quick-Swap (Rapier), Weapon Bond (Rapier)]
      skills: [Acrobatics, Fast-Draw (Sword), Savoir-Faire (High Society), Smallsword]
      techniques: [Armed Grapple (Rapier), Bind Weapon (Rapier), Counterattack (Rapier), Disarming (Rapier),
                   Evade (Acrobatics), Feint (Rapier), Retain Weapon (Rapier)]

  - name: Greatsword Play
    type: style
    example: true
    tags: [sword]
    note: Long cuts at a distance; the blade is a lever when the fight closes.
    cost: 3
    required:
      traits: [Style Familiarity (Greatsword Play)]
      skills: {Two-Handed Sword: 1, Wrestling: 1}
    optional:
      traits: [Grip Mastery (Greatsword), Weapon Bond (Greatsword)]
      skills: [Brawling, Broadsword, Knife, Staff]
      techniques: [Armed Grapple (Two-Handed Sword), Choke Hold (Two-Handed Sword), Close Combat (Two-Handed Sword),
                   Counterattack (Two-Handed Sword), Disarming (Two-Handed Sword), Feint (Two-Handed Sword),
                   Trip (Wrestling)]

  # Knives
  - name: Alley Knife
    type: style
    example: true
    tags: [knife]
    note: Draw late, grab hold and keep stabbing.
    cost: 4
    required:
      traits: [Style Familiarity (Alley Knife)]
      skills: {Brawling: 1, Fast-Draw (Knife): 1, Knife: 1}
    optional:
      traits: [Extra Attack (Knife Flurry), Off-Hand Weapon Training (Knife), Quick-Swap (Knife)]
      skills: [Holdout, Stealth, Streetwise, Thrown Weapon (Knife), Wrestling]
      techniques: [Eye-Rake (Brawling), Feint (Knife), Ground Fighting (Knife), Knee Strike (Brawling),
                   Retain Weapon (Knife), Reverse Grip (Knife)]

  - name: Cloak and Dagger
    type: style
    example: true
    tags: [knife]
    note: The cloak blinds, blocks and tangles while the knife waits.
    cost: 3
    required:
      traits: [Style Familiarity (Cloak and Dagger)]
      skills: {Cloak: 1, Knife: 1}
    optional:
      traits: [Quick-Sheathe (Knife), Sure-Footed (Uneven)]
      skills: [Acrobatics, Fast-Draw (Knife), Judo, Main-Gauche]
      techniques: [Acrobatic Stand (Acrobatics), Attack from Above (Knife), Back Strike (Knife), Counterattack (Knife),
                   Disarming (Cloak), Feint (Cloak)]

  # Polearms
  - name: Halberd Drill
    type: style
    example: true
    tags: [polearm]
    note: Point, blade, hook and butt, each in its turn.
    cost: 4
    required:
      traits: [Style Familiarity (Halberd Drill)]
      skills: {Polearm: 1, Spear: 1, Staff: 1}
    optional:
      traits: [Form Mastery (Halberd), Grip Mastery (Halberd), Teamwork (Halberd Drill)]
      skills: [Shortsword, Soldier, Wrestling]
      techniques: [Armed Grapple (Polearm), Disarming (Polearm), Hook (Polearm), Retain Weapon (Polearm),
                   Sweep (Polearm)]

  - name: Wayfarer's Staff
    type: style
    example: true
    tags: [polearm]
    note: Keeps robbers at a distance and puts them down alive.
    cost: 3
    required:
      traits: [Style Familiarity (Wayfarer's Staff)]
      skills: {Staff: 1}
      choices:
        - {label: Grappling, pick: 1, skills: {Judo: 1, Wrestling: 1}}
    optional:
      traits: [Grip Mastery (Quarterstaff), Sure-Footed (Uneven)]
      skills: [Hiking, Jumping, Spear, Two-Handed Sword]
      techniques: [Arm Lock (Staff), Back Strike (Staff), Choke Hold (Staff), Disarming (Staff), Feint (Staff),
                   Sweep (Staff)]
