# Physical disadvantages that a human may have.
kind: catalog
game: gurps
traits:
  # Hands and limbs
  - name: Ham-Fisted
    page: B138
    cost_per_level: -5
    max_level: 2
    tags: [disadvantage, physical]
    excludes: [High Manual Dexterity]
    combat: {manual_dexterity: -3}
    bonuses:
      - {to: skill, amount: -3, per_level: true, name: [Artist, Fast-Draw, Jeweler, Knot-Tying, Leatherworking,
         Lockpicking, Pickpocket, Sewing, Sleight of Hand, Surgery]}
      - {to: situation, amount: -3, per_level: true, when: DX-based Machinist and Mechanic rolls}
      - {to: reaction, amount: -1, per_level: true, when: those who value neatness}
