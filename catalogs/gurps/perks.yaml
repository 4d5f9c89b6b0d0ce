kind: catalog
game: gurps
traits:
  - {name: Perk, page: B100, cost: 1, tags: [perk], subject: a small benefit of your own}
  - {name: Accessory, page: B100, cost: 1, tags: [perk, physical, exotic], subject: the built-in tool}
  - {name: Alcohol Tolerance, page: B100, cost: 1, tags: [perk, physical],
     bonuses: [{to: situation, amount: 2, when: HT rolls against drink}]}
  - {name: Autotrance, page: B101, cost: 1, tags: [perk, mental]}
  - {name: Deep Sleeper, page: B101, cost: 1, tags: [perk, physical]}
  - {name: Fur, page: B101, cost: 1, tags: [perk, physical, exotic]}
  - {name: Honest Face, page: B101, cost: 1, tags: [perk, physical],
     bonuses: [{to: situation, amount: 1, when: trained Acting to seem harmless}]}
  - {name: No Hangover, page: B101, cost: 1, tags: [perk, physical]}
  - {name: Penetrating Voice, page: B101, cost: 1, tags: [perk, physical],
     bonuses: [{to: situation, amount: 3, when: others' rolls to hear you shout}]}
  - {name: Sanitized Metabolism, page: B101, cost: 1, tags: [perk, physical, exotic],
     bonuses: [{to: reaction, amount: 1, when: those cooped up with you},
       {to: situation, amount: -1, when: others' rolls to follow your scent}]}
  - {name: Shtick, page: B101, cost: 1, tags: [perk, mental, physical], subject: the trick}

  # Style perks
  - {name: Style Familiarity, page: MA49, cost: 1, tags: [perk, mental, style], subject: a style,
     combat: {knows_style: 1}}
  - {name: Secret Style, page: MA49, cost: 1, tags: [perk, mental, style, cinematic], subject: a style}
  - {name: Armor Familiarity, page: MA49, cost_per_level: 1, max_level: 4, tags: [perk, mental, style],
     subject: "Judo, Karate or a fencing skill",
     bonuses: [{to: situation, amount: 1, per_level: true, when: offsetting the load penalty to <subject>}]}
  - {name: Biting Mastery, page: MA50, cost: 1, tags: [perk, mental, style], note: Bite with Karate}
  - {name: Chi Resistance, page: MA50, cost: 1, tags: [perk, mental, supernatural, style, cinematic],
     subject: a chi skill, bonuses: [{to: situation, amount: 3, when: resisting <subject>}]}
  - {name: Cotton Stomach, page: MA50, cost: 1, tags: [perk, physical, exotic, style, cinematic]}
  - {name: Drunken Fighting, page: MA50, cost: 1, tags: [perk, physical, exotic, style, cinematic]}
  - {name: Exotic Weapon Training, page: MA50, cost: 1, tags: [perk, mental, style], subject: a weapon}
  - {name: Form Mastery, page: MA50, cost: 1, tags: [perk, mental, style], subject: a weapon}
  - {name: Grip Mastery, page: MA50, cost: 1, tags: [perk, mental, style], subject: a weapon}
  - {name: Ground Guard, page: MA50, cost: 1, tags: [perk, mental, style],
     bonuses: [{to: situation, amount: 1, when: grappling contests with both fighters down}]}
  - {name: Improvised Weapons, page: MA50, cost: 1, tags: [perk, mental, style], subject: a combat skill}
  - {name: Iron Arms, page: MA50, cost: 1, cost_per_level: 2, min_level: 0, max_level: 1,
     tags: [perk, physical, exotic, style, cinematic],
     bonuses: [{to: dr, name: arm, amount: 1, per_level: true}, {to: situation, amount: 3, when: against arm locks}]}
  - {name: Iron Hands, page: MA50, cost: 1, cost_per_level: 1, min_level: 0, max_level: 1,
     tags: [perk, physical, exotic, style, cinematic],
     bonuses: [{to: dr, name: hand, amount: 1}, {to: dr, name: hand, amount: 1, per_level: true}]}
  - {name: Iron Legs, page: MA50, cost: 1, cost_per_level: 2, min_level: 0, max_level: 1,
     tags: [perk, physical, exotic, style, cinematic],
     bonuses: [{to: dr, name: leg, amount: 1, per_level: true}, {to: situation, amount: 3, when: against leg locks}]}
  - {name: Iron Neck, page: MA50, cost: 1, cost_per_level: 1, min_level: 0, max_level: 2,
     tags: [perk, physical, exotic, style, cinematic],
     bonuses: [{to: dr, name: neck, amount: 1, per_level: true},
       {to: situation, amount: 3, when: against choking and Neck Snap}]}
  - {name: Naval Training, page: MA50, cost: 1, tags: [perk, mental, style]}
  - {name: Neck Control, page: MA50, cost: 1, tags: [perk, mental, style], subject: a striking skill}
  - {name: Off-Hand Weapon Training, page: MA50, cost: 1, tags: [perk, mental, style], subject: a weapon skill}
  - {name: Power Grappling, page: MA51, cost: 1, tags: [perk, mental, style]}
  - {name: Quick-Sheathe, page: MA51, cost: 1, tags: [perk, physical, style], subject: a Fast-Draw specialty}
  - {name: Quick-Swap, page: MA51, cost: 1, tags: [perk, physical, style], subject: a one-handed weapon skill}
  - {name: Rapid Retraction, page: MA51, cost: 1, tags: [perk, mental, style], subject: punches or kicks,
     variants: [Punches, Kicks], combat: {rapid_retraction: 1}}
  - {name: School Adaptation, page: MA51, cost: 1, tags: [perk, mental, style], subject: a school}
  - {name: Secret Knowledge, page: MA51, cost: 1, tags: [perk, mental, style], subject: a skill}
  - {name: Shield-Wall Training, page: MA51, cost: 1, tags: [perk, mental, style]}
  - {name: Skill Adaptation, page: MA51, cost: 1, tags: [perk, mental, style], subject: the skill and its new use}
  - {name: Special Exercises, page: MA51, cost: 1, tags: [perk, mental, style], subject: the trait allowed,
     aliases: [Special Excercises]}
  - {name: Special Setup, page: MA51, cost: 1, tags: [perk, mental, style], subject: the setup}
  - name: Strongbow
    page: MA51
    cost: 1
    tags: [perk, physical, style]
    bonuses:
      - {to: min-st, using: Bow, relative_level: 1, amount: -1}
      - {to: min-st, using: Bow, relative_level: 2, amount: -1}
  - {name: Style Adaptation, page: MA51, cost: 1, tags: [perk, mental, style], subject: the styles}
  - {name: Template Adaptation, page: MA51, cost: 1, tags: [perk, mental, style], subject: the templates}
  - {name: Suit Familiarity, page: MA52, cost: 1, tags: [perk, mental, style], subject: an Environment Suit skill}
  - {name: Sure-Footed, page: MA52, cost: 1, tags: [perk, physical, style], subject: a kind of bad footing}
  - {name: Teamwork, page: MA52, cost: 1, tags: [perk, mental, style], subject: a style or team}
  - {name: Technique Adaptation, page: MA52, cost: 1, tags: [perk, mental, style], subject: a technique}
  - {name: Technique Mastery, page: MA52, cost: 1, tags: [perk, mental, style], subject: a technique,
     bonuses: [{to: mastery, name: <subject>}]}
  - {name: Unique Technique, page: MA52, cost: 1, tags: [perk, mental, style], subject: a technique}
  - {name: Unusual Training, page: MA52, cost: 1, tags: [perk, mental, style], subject: a cinematic skill}
  - {name: Weapon Adaptation, page: MA52, cost: 1, tags: [perk, mental, style], subject: the two weapon skills}
  - {name: Weapon Bond, page: MA53, cost: 1, tags: [perk, physical, style], subject: one weapon that you own,
     bonuses: [{to: attack, name: <subject>, amount: 1}]}
