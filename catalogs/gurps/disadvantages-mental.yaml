# Mental disadvantages that a human may have.
kind: catalog
game: gurps
traits:
  # With a self-control roll
  - {name: Bad Temper, page: B124, cost: -10, self_control: 12, tags: [disadvantage, mental]}
  - {name: Berserk, page: B124, cost: -10, self_control: 12, tags: [disadvantage, mental], options: {Battle Rage: 50}}
  - {name: Bloodlust, page: B125, cost: -10, self_control: 12, tags: [disadvantage, mental]}
  - {name: Bully, page: B125, cost: -10, self_control: 12, tags: [disadvantage, mental],
     bonuses: [{to: reaction, amount: -2, when: everyone}]}
  - {name: Charitable, page: B125, cost: -15, self_control: 12, tags: [disadvantage, mental]}
  - {name: Chronic Depression, page: B126, cost: -15, self_control: 12, tags: [disadvantage, mental]}
  - {name: Compulsive Behavior, page: B128, cost: -5, self_control: 12, tags: [disadvantage, mental],
     subject: the habit, variants: {Minor: -5, Major: -10, Severe: -15}}
  - {name: Compulsive Carousing, page: B128, cost: -5, self_control: 12, tags: [disadvantage, mental],
     options: {Puritan Setting: {points: -5}},
     bonuses: [{to: reaction, amount: 1, when: fellow revelers}, {to: reaction, amount: -1, when: the strait-laced}]}
  - {name: Compulsive Gambling, page: B128, cost: -5, self_control: 12, tags: [disadvantage, mental]}
  - {name: Compulsive Generosity, page: B128, cost: -5, self_control: 12, tags: [disadvantage, mental],
     excludes: [Miserliness], bonuses: [{to: reaction, amount: 1, when: the devout}]}
  - {name: Compulsive Lying, page: B128, cost: -15, self_control: 12, tags: [disadvantage, mental]}
  - {name: Compulsive Spending, page: B129, cost: -5, self_control: 12, tags: [disadvantage, mental],
     excludes: [Miserliness]}
  - {name: Compulsive Vowing, page: B129, cost: -5, self_control: 12, tags: [disadvantage, mental]}
  - {name: Confused, page: B129, cost: -10, self_control: 12, tags: [disadvantage, mental]}
  - {name: Cowardice, page: B129, cost: -10, self_control: 12, tags: [disadvantage, mental]}
  - {name: Curious, page: B129, cost: -5, self_control: 12, tags: [disadvantage, mental], aliases: [Curiosity]}
  - {name: Gluttony, page: B137, cost: -5, self_control: 12, tags: [disadvantage, mental]}
  - {name: Greed, page: B137, cost: -15, self_control: 12, tags: [disadvantage, mental], aliases: [Greedy]}
  - {name: Gullibility, page: B137, cost: -10, self_control: 12, tags: [disadvantage, mental],
     requires: [not Detect Lies], bonuses: [{to: skill, name: Merchant, amount: -3}]}
  - {name: Honesty, page: B138, cost: -10, self_control: 12, tags: [disadvantage, mental]}
  - {name: Impulsiveness, page: B139, cost: -10, self_control: 12, tags: [disadvantage, mental], aliases: [Impulsive]}
  - {name: Incurious, page: B140, cost: -5, self_control: 12, tags: [disadvantage, mental], excludes: [Curious],
     bonuses: [{to: situation, amount: -1, when: your own reaction to novelty}]}
  - {name: Indecisive, page: B140, cost: -10, self_control: 12, tags: [disadvantage, mental]}
  - {name: Kleptomania, page: B141, cost: -15, self_control: 12, tags: [disadvantage, mental]}
  - {name: Lecherousness, page: B142, cost: -15, self_control: 12, tags: [disadvantage, mental]}
  - {name: Loner, page: B142, cost: -5, self_control: 12, tags: [disadvantage, mental]}
  - {name: Miserliness, page: B144, cost: -10, self_control: 12, tags: [disadvantage, mental]}
  - {name: Nightmares, page: B144, cost: -5, self_control: 12, tags: [disadvantage, mental]}
  - name: Obsession
    page: B146
    self_control: 12
    tags: [disadvantage, mental]
    subject: the goal
    variants:
      Short Term: -5
      Long Term: -10
  - {name: On the Edge, page: B146, cost: -15, self_control: 12, tags: [disadvantage, mental],
     bonuses: [{to: reaction, amount: -2, when: most who see you court death}]}
  - {name: Overconfidence, page: B148, cost: -5, self_control: 12, tags: [disadvantage, mental],
     aliases: [Overconfident],
     bonuses: [{to: reaction, amount: 2, when: the young or naive}, {to: reaction, amount: -2, when: veterans}]}
  - {name: Post-Combat Shakes, page: B150, cost: -5, self_control: 12, tags: [disadvantage, mental]}
  - {name: Pyromania, page: B150, cost: -5, self_control: 12, tags: [disadvantage, mental]}
  - {name: Sadism, page: B152, cost: -15, self_control: 12, tags: [disadvantage, mental],
     bonuses: [{to: reaction, amount: -3, when: most who find out}]}
  - {name: Selfish, page: B153, cost: -5, self_control: 12, tags: [disadvantage, mental],
     bonuses: [{to: reaction, amount: -3, when: those you lash out at}]}
  - {name: Selfless, page: B153, cost: -5, self_control: 12, tags: [disadvantage, mental], excludes: [Selfish]}
  - {name: Short Attention Span, page: B153, cost: -10, self_control: 12, tags: [disadvantage, mental]}
  - {name: Sleepwalker, page: B154, cost: -5, self_control: 12, tags: [disadvantage, mental]}
  - {name: Split Personality, page: B156, cost: -15, self_control: 12, tags: [disadvantage, mental]}
  - {name: Squeamish, page: B156, cost: -10, self_control: 12, tags: [disadvantage, mental]}
  - {name: Trickster, page: B159, cost: -15, self_control: 12, tags: [disadvantage, mental]}
  - {name: Truthfulness, page: B159, cost: -5, self_control: 12, tags: [disadvantage, mental],
     bonuses: [{to: skill, name: Fast-Talk, amount: -5}]}
  - {name: Xenophilia, page: B162, cost: -10, self_control: 12, tags: [disadvantage, mental]}

  # Self-imposed
  - name: Code of Honor
    page: B127
    tags: [disadvantage, mental]
    subject: the code
    variants:
      Pirate's: {cost: -5, aliases: [Code of Honor (Pirate)]}
      Professional: -5
      Theatrical: -5
      Gentleman's: {cost: -10, aliases: [Code of Honor (Gentleman)]}
      Soldier's: {cost: -10, aliases: [Code of Honor (Soldier)]}
      Chivalry: -15
      Xia: {cost: -10, page: MA53}
      Bushido: {cost: -15, page: MA53}
      Minor: -5
      Major: -10
      Great: -15
      Quirk: {cost: -1, page: B163, tags: [quirk, mental]}
  - {name: Disciplines of Faith, page: B132, tags: [disadvantage, mental], subject: the faith,
     variants: {Asceticism: -15, Monasticism: -10, Mysticism: -10, Ritualism: -5}}
  - {name: Fanaticism, page: B136, cost: -15, tags: [disadvantage, mental], subject: the cause,
     variants: {Extreme: {aliases: [Extreme Fanaticism],
       bonuses: [{to: situation, amount: 3, when: Will rolls against being turned from the cause}]}}}
  - name: Intolerance
    page: B140
    tags: [disadvantage, mental]
    subject: those despised
    bonuses: [{to: reaction, amount: -1, when: those you despise; it may be far worse}]
    variants: {Total: {cost: -10, aliases: [Total Intolerance]}, Common: -5, Occasional: -2, Rare: -1}
  - name: Pacifism
    page: B148
    tags: [disadvantage, mental]
    options: {Species-Specific: -80}
    variants:
      Reluctant Killer: {cost: -5, aliases: [Reluctant Killer]}
      Cannot Harm Innocents: {cost: -10, aliases: [Cannot Harm Innocents]}
      Cannot Kill: {cost: -15, aliases: [Cannot Kill]}
      Self-Defense Only: {cost: -15, aliases: [Self-Defense Only]}
      Total Nonviolence: {cost: -30, aliases: [Total Nonviolence]}
  - name: Sense of Duty
    page: B153
    tags: [disadvantage, mental]
    subject: those you stand by
    variants:
      Individual: -2
      Small Group: -5
      Friends and Companions:
        {cost: -5, aliases: [Sense of Duty (Adventuring Companions), Sense of Duty (Companions),
         Sense of Duty (Friends)]}
      Large Group: {cost: -10, aliases: [Sense of Duty (Nation)]}
      Entire Race: {cost: -15, aliases: [Sense of Duty (Humanity)]}
      Nature: -15
      Every Living Being: -20
  - {name: Trademark, page: B159, tags: [disadvantage, mental], subject: the mark left,
     variants: {Simple: -5, Complex: -10, Elaborate: -15, Quirk: {cost: -1, page: B164, tags: [quirk, mental]}}}
  - {name: Vow, page: B160, tags: [disadvantage, mental], subject: what was sworn,
     variants: {Minor: -5, Major: -10, Great: -15, Quirk: {cost: -1, page: B165, tags: [quirk, mental]}}}
