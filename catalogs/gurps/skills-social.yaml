# Dealing with people, business, the arts and daily life.
kind: catalog
game: gurps
skills:
  # People
  - {name: Acting, page: B174, difficulty: IQ/A, tags: [social], defaults: [IQ-5, Performance-2, Public Speaking-5]}
  - {name: Body Language, page: B181, difficulty: Per/A, tags: [social], defaults: [Detect Lies-4, Psychology-4]}
  - {name: Carousing, page: B183, difficulty: HT/E, tags: [social], defaults: [HT-4]}
  - {name: Detect Lies, page: B187, difficulty: Per/H, tags: [social, police],
     defaults: [Per-6, Body Language-4, Psychology-4]}
  - {name: Diplomacy, page: B187, difficulty: IQ/H, tags: [social, influence], defaults: [IQ-6, Politics-6]}
  - {name: Erotic Art, page: B192, difficulty: DX/A, tags: [social], defaults: [DX-5, Acrobatics-5]}
  - {name: Fast-Talk, page: B195, difficulty: IQ/A, tags: [social, influence], defaults: [IQ-5, Acting-5]}
  - {name: Fortune-Telling, page: B196, difficulty: IQ/A, tags: [social], defaults: [IQ-5, Fast-Talk-3, Occultism-3],
     subject: method, variants: [Astrology, Augury, Crystal Gazing, Dream Interpretation, Feng Shui, Palmistry, Tarot]}
  - {name: Gambling, page: B197, difficulty: IQ/A, tags: [social], defaults: [IQ-5, Mathematics (Statistics)-5]}
  - {name: Gesture, page: B198, difficulty: IQ/E, tags: [social], defaults: [IQ-4]}
  - {name: Interrogation, page: B202, difficulty: IQ/A, tags: [social, police],
     defaults: [IQ-5, Intimidation-3, Psychology-4]}
  - {name: Intimidation, page: B202, difficulty: Will/A, tags: [social, influence], defaults: [Will-5, Acting-3]}
  - {name: Leadership, page: B204, difficulty: IQ/A, tags: [social, military], defaults: [IQ-5]}
  - {name: Panhandling, page: B212, difficulty: IQ/E, tags: [social, street],
     defaults: [IQ-4, Fast-Talk-2, Public Speaking-3]}
  - {name: Politics, page: B215, difficulty: IQ/A, tags: [social], defaults: [IQ-5, Diplomacy-5]}
  - {name: Propaganda, page: B216, difficulty: IQ/A, tl: true, tags: [social, business],
     defaults: [IQ-5, Psychology-4, Merchant-5]}
  - name: Public Speaking
    page: B216
    difficulty: IQ/A
    tags: [social]
    defaults: [IQ-5, Performance-2, Public Speaking-2, Acting-5, Politics-5]
    subject: optional specialty
    variants:
      Debate: {optional_specialty: true}
      Oratory: {optional_specialty: true}
      Punning: {optional_specialty: true}
      Rhetoric: {optional_specialty: true}
      Storytelling: {optional_specialty: true}
  - name: Savoir-Faire
    page: B218
    difficulty: IQ/E
    tags: [social, influence]
    defaults: [IQ-4]
    subject: social circle
    variants:
      Dojo: {defaults: [IQ-4, Games-3]}
      High Society: {defaults: [IQ-4, Savoir-Faire (Servant)-2]}
      Mafia: {defaults: [IQ-4, Streetwise-3]}
      Military: {}
      Police: {}
      Servant: {defaults: [IQ-4, Savoir-Faire (High Society)-2]}
  - {name: Sex Appeal, page: B219, difficulty: HT/A, tags: [social, influence], defaults: [HT-3]}
  - {name: Streetwise, page: B223, difficulty: IQ/A, tags: [social, influence, street], defaults: [IQ-5]}
  - {name: Teaching, page: B224, difficulty: IQ/A, tags: [social, scholarly], defaults: [IQ-5]}

  # Business
  - {name: Accounting, page: B174, difficulty: IQ/H, tags: [business],
     defaults: [IQ-6, Finance-4, Mathematics (Statistics)-5, Merchant-5]}
  - {name: Administration, page: B174, difficulty: IQ/A, tags: [business], defaults: [IQ-5, Merchant-3]}
  - {name: Bartender, page: B216, difficulty: IQ/A, tags: [business], defaults: [IQ-5, Carousing-3]}
  - {name: Economics, page: B189, difficulty: IQ/H, tags: [business, scholarly],
     defaults: [IQ-6, Finance-3, Market Analysis-5, Merchant-6]}
  - {name: Finance, page: B195, difficulty: IQ/H, tags: [business], defaults: [Economics-3, Accounting-4, Merchant-6]}
  - {name: Freight Handling, page: B197, difficulty: IQ/A, tl: true, tags: [business], defaults: [IQ-5]}
  - {name: Market Analysis, page: B207, difficulty: IQ/H, tags: [business], defaults: [IQ-6, Merchant-4, Economics-5]}
  - {name: Merchant, page: B209, difficulty: IQ/A, tags: [business, social], subject: optional specialty,
     defaults: [IQ-5, Merchant-2, Market Analysis-4, Finance-6]}
  - name: Professional Skill
    page: B215
    difficulty: IQ/A
    tags: [business]
    defaults: [IQ-5]
    subject: trade
    variants:
      Mental: {}
      Physical: {difficulty: DX/A, defaults: [DX-5], aliases: [Physical Professional Skill]}

  # Arts
  - name: Artist
    page: B179
    difficulty: IQ/H
    tags: [arts]
    defaults: [IQ-6, Artist-6]
    subject: art form
    variants:
      Body Art:
        defaults: [IQ-6, Artist (Calligraphy)-4, Artist (Drawing)-4, Artist (Illumination)-4, Artist (Painting)-4,
                   Artist-6]
      Calligraphy:
        defaults: [IQ-6, Artist (Drawing)-2, Artist (Illumination)-2, Artist (Painting)-2, Artist (Body Art)-4,
                   Artist-6]
      Drawing:
        defaults: [IQ-6, Artist (Calligraphy)-2, Artist (Illumination)-2, Artist (Painting)-2, Artist (Body Art)-4,
                   Artist-6]
      Illumination:
        defaults: [IQ-6, Artist (Calligraphy)-2, Artist (Drawing)-2, Artist (Painting)-2, Artist (Body Art)-4, Artist-6]
      Illusion: {}
      Interior Decorating: {defaults: [IQ-6, Architecture-3, Artist (Scene Design)-4, Artist (Woodworking)-4, Artist-6]}
      Painting:
        defaults: [IQ-6, Artist (Calligraphy)-2, Artist (Drawing)-2, Artist (Illumination)-2, Artist (Body Art)-4,
                   Artist-6]
      Pottery: {}
      Scene Design: {defaults: [IQ-6, Architecture-3, Artist (Interior Decorating)-4, Artist (Woodworking)-4, Artist-6]}
      Sculpting: {}
      Woodworking: {defaults: [IQ-6, Carpentry-3, Artist (Interior Decorating)-4, Artist (Scene Design)-4, Artist-6]}
  - name: Connoisseur
    page: B185
    difficulty: IQ/A
    tags: [arts, knowledge]
    defaults: [IQ-5]
    subject: art or luxury
    variants:
      Dance: {}
      Literature: {defaults: [IQ-5, Literature-3, Poetry-3, Writing-3]}
      Music: {defaults: [IQ-5, Group Performance (Conducting)-3, Musical Composition-3, Musical Instrument-3]}
      Visual Arts: {}
      Wine: {}
  - {name: Dancing, page: B187, difficulty: DX/A, tags: [arts], defaults: [DX-5]}
  - {name: Fire Eating, page: B195, difficulty: DX/A, tags: [arts]}
  - name: Group Performance
    page: B198
    difficulty: IQ/A
    tags: [arts]
    defaults: [IQ-5]
    requires: [Diplomacy or Intimidation or Leadership]
    subject: performing art
    variants:
      Choreography: {defaults: [IQ-5, Dancing-2], requires: [Dancing, Diplomacy or Intimidation or Leadership]}
      Conducting:
        note: Takes two instruments, or one and Singing; only the first instrument is checked.
        defaults: [IQ-5, Musical Instrument-2, Singing-3]
        requires: [Musical Instrument, Diplomacy or Intimidation or Leadership]
      Directing: {defaults: [IQ-5, Performance-5], requires: [Performance, Diplomacy or Intimidation or Leadership]}
      Fight Choreography:
        defaults: [IQ-5, Stage Combat-2]
        requires: [Stage Combat, Diplomacy or Intimidation or Leadership]
  - {name: Makeup, page: B206, difficulty: IQ/E, tl: true, tags: [arts], defaults: [IQ-4, Disguise-2]}
  - {name: Musical Composition, page: B210, difficulty: IQ/H, tags: [arts], defaults: [Musical Instrument-2, Poetry-2]}
  - {name: Musical Instrument, page: B211, difficulty: IQ/H, tags: [arts], subject: instrument}
  - {name: Performance, page: B212, difficulty: IQ/A, tags: [arts], defaults: [IQ-5, Acting-2, Public Speaking-2]}
  - {name: Photography, page: B213, difficulty: IQ/A, tl: true, tags: [arts, spy],
     defaults: [IQ-5, Electronics Operation (Media)-5]}
  - {name: Poetry, page: B214, difficulty: IQ/A, tags: [arts], defaults: [IQ-5, Writing-5]}
  - {name: Singing, page: B220, difficulty: HT/E, tags: [arts], defaults: [HT-4]}
  - {name: Ventriloquism, page: B228, difficulty: IQ/H, tags: [arts]}
  - {name: Writing, page: B228, difficulty: IQ/A, tags: [arts, scholarly], defaults: [IQ-5]}

  # Daily life
  - name: Cooking
    page: B185
    difficulty: IQ/A
    tags: [everyday]
    defaults: [IQ-5, Cooking-2, Housekeeping-5]
    subject: optional specialty
    variants: {Baking: {optional_specialty: true}, Beverage Making: {optional_specialty: true}}
  - {name: Games, page: B197, difficulty: IQ/E, tags: [everyday], defaults: [IQ-4], subject: game}
  - name: Hobby Skill
    page: B200
    difficulty: IQ/E
    tags: [everyday]
    defaults: [IQ-4]
    subject: hobby
    variants:
      Mental: {}
      Physical: {difficulty: DX/E, defaults: [DX-4], aliases: [Physical Hobby Skill]}
      Juggling: {difficulty: DX/E, defaults: [DX-4]}
  - {name: Housekeeping, page: B200, difficulty: IQ/E, tags: [everyday], defaults: [IQ-4]}
  - {name: Knot-Tying, page: B203, difficulty: DX/E, tags: [everyday], defaults: [DX-4, Climbing-4, Seamanship-4]}
  - {name: Sewing, page: B219, difficulty: DX/E, tl: true, tags: [everyday, craft], defaults: [DX-4]}
  - {name: Typing, page: B228, difficulty: DX/E, tags: [everyday], defaults: [DX-4]}
