# Athletics, the outdoors, animals and stealth.
kind: catalog
game: gurps
skills:
  # Athletics
  - {name: Acrobatics, page: B174, difficulty: DX/H, tags: [athletic], defaults: [DX-6, Aerobatics-4, Aquabatics-4]}
  - {name: Aerobatics, page: B174, difficulty: DX/H, tags: [athletic], defaults: [DX-6, Acrobatics-4, Aquabatics-4]}
  - {name: Aquabatics, page: B174, difficulty: DX/H, tags: [athletic], defaults: [DX-6, Acrobatics-4, Aerobatics-4]}
  - {name: Body Sense, page: B181, difficulty: DX/H, tags: [athletic], defaults: [DX-6, Acrobatics-3]}
  - {name: Breath Control, page: B182, difficulty: HT/H, tags: [athletic]}
  - {name: Climbing, page: B183, difficulty: DX/A, tags: [athletic, outdoor], defaults: [DX-5], encumbrance: 1}
  - {name: Flight, page: B195, difficulty: HT/A, tags: [athletic], defaults: [HT-5], requires: [{trait: Flight}]}
  - {name: Free Fall, page: B197, difficulty: DX/A, tags: [athletic], defaults: [DX-5, HT-5]}
  - {name: Hiking, page: B200, difficulty: HT/A, tags: [athletic, outdoor], defaults: [HT-5]}
  - {name: Jumping, page: B203, difficulty: DX/E, tags: [athletic]}
  - {name: Lifting, page: B205, difficulty: HT/A, tags: [athletic]}
  - {name: Parachuting, page: B212, difficulty: DX/E, tl: true, tags: [athletic, military], defaults: [DX-4]}
  - {name: Running, page: B218, difficulty: HT/A, tags: [athletic], defaults: [HT-5]}
  - {name: Scuba, page: B219, difficulty: IQ/A, tl: true, tags: [athletic, outdoor], defaults: [IQ-5, Diving Suit-2],
     requires: [Swimming]}
  - {name: Skating, page: B220, difficulty: HT/H, tags: [athletic, outdoor], defaults: [HT-6]}
  - {name: Skiing, page: B221, difficulty: HT/H, tags: [athletic, outdoor], defaults: [HT-6]}
  - {name: Sports, page: B222, difficulty: DX/A, tags: [athletic], defaults: [DX-5], subject: sport}
  - {name: Swimming, page: B224, difficulty: HT/E, tags: [athletic, outdoor], defaults: [HT-4], encumbrance: 2}

  # Outdoors
  - {name: Camouflage, page: B183, difficulty: IQ/E, tags: [outdoor, military], defaults: [IQ-4, Survival-2]}
  - {name: Farming, page: B194, difficulty: IQ/A, tl: true, tags: [plant], defaults: [IQ-5, Gardening-3, Biology-5]}
  - {name: Fishing, page: B195, difficulty: Per/E, tags: [outdoor], defaults: [Per-4]}
  - {name: Gardening, page: B197, difficulty: IQ/E, tags: [plant], defaults: [IQ-4, Farming-3]}
  - name: Mimicry
    page: B210
    difficulty: IQ/H
    tags: [outdoor, arts]
    defaults: [IQ-6]
    variants:
      Animal Sounds: {defaults: [IQ-6, Mimicry (Bird Calls)-6, Naturalist-6]}
      Bird Calls: {defaults: [IQ-6, Mimicry (Animal Sounds)-6, Naturalist-6]}
      Speech: {defaults: [IQ-6, Linguistics-4, Acting-6]}
  - {name: Naturalist, page: B211, difficulty: IQ/H, tags: [outdoor, animal, plant], defaults: [IQ-6, Biology-3],
     subject: kind of world,
     variants: [Earthlike, Gas Giants, Hostile Terrestrial, Ice Dwarfs, Ice Worlds, Rock Worlds]}
  - name: Navigation
    page: B211
    difficulty: IQ/A
    tl: true
    tags: [outdoor, vehicle]
    subject: medium traveled
    variants:
      Air: {defaults: [Navigation (Land)-2, Navigation (Sea)-2, Astronomy-5]}
      Hyperspace: {defaults: [Astronomy-4, Mathematics (Applied)-4, Navigation (Space)-5]}
      Land:
        defaults: [IQ-5, Navigation (Air)-2, Navigation (Sea)-2, Navigation (Underground)-2, Cartography-4,
                   Mathematics (Surveying)-4]
      Sea: {defaults: [Navigation (Air)-2, Navigation (Land)-2, Astronomy-5, Seamanship-5]}
      Space: {defaults: [Astronomy-4, Mathematics (Applied)-4, Navigation (Hyperspace)-5]}
      Underground: {defaults: [Navigation (Land)-2]}
  - {name: Prospecting, page: B216, difficulty: IQ/A, tl: true, tags: [outdoor], defaults: [IQ-5, Geology-4]}
  - name: Survival
    page: B223
    difficulty: Per/A
    tags: [outdoor]
    defaults: [Per-5, Naturalist-3]
    subject: terrain
    variants:
      Arctic: {tags: [outdoor, land survival], defaults: [Per-5, Naturalist-3, any land survival-3]}
      Desert: {tags: [outdoor, land survival], defaults: [Per-5, Naturalist-3, any land survival-3]}
      Island/Beach:
        tags: [outdoor, land survival]
        defaults: [Per-5, Naturalist-3, any land survival-3, Survival (Tropical Lagoon)-4]
      Jungle: {tags: [outdoor, land survival], defaults: [Per-5, Naturalist-3, any land survival-3]}
      Mountain: {tags: [outdoor, land survival], defaults: [Per-5, Naturalist-3, any land survival-3]}
      Plains: {tags: [outdoor, land survival], defaults: [Per-5, Naturalist-3, any land survival-3]}
      Swampland:
        tags: [outdoor, land survival]
        defaults: [Per-5, Naturalist-3, any land survival-3, Survival (River/Stream)-4]
      Woodlands: {tags: [outdoor, land survival], defaults: [Per-5, Naturalist-3, any land survival-3]}
      Bank: {tags: [outdoor, water survival], defaults: [Per-5, Naturalist-3, any water survival-4]}
      Deep Ocean Vent: {tags: [outdoor, water survival], defaults: [Per-5, Naturalist-3, any water survival-4]}
      Fresh-Water Lake: {tags: [outdoor, water survival], defaults: [Per-5, Naturalist-3, any water survival-4]}
      Open Ocean: {tags: [outdoor, water survival], defaults: [Per-5, Naturalist-3, any water survival-4]}
      Reef: {tags: [outdoor, water survival], defaults: [Per-5, Naturalist-3, any water survival-4]}
      River/Stream:
        tags: [outdoor, water survival]
        defaults: [Per-5, Naturalist-3, any water survival-4, Survival (Swampland)-4]
      Salt-Water Sea: {tags: [outdoor, water survival], defaults: [Per-5, Naturalist-3, any water survival-4]}
      Tropical Lagoon:
        tags: [outdoor, water survival]
        defaults: [Per-5, Naturalist-3, any water survival-4, Survival (Island/Beach)-4]
  - {name: Tracking, page: B226, difficulty: Per/A, tags: [outdoor], defaults: [Per-5, Naturalist-5]}
  - {name: Weather Sense, page: B209, difficulty: IQ/A, tl: true, tags: [outdoor], defaults: [IQ-5],
     note: Stands in for Meteorology up to TL4.}

  # Animals
  - {name: Animal Handling, page: B175, difficulty: IQ/A, tags: [animal], defaults: [IQ-5], subject: kind of animal,
     variants: [Big Cats, Camel, Dogs, Equines, Raptors]}
  - {name: Falconry, page: B194, difficulty: IQ/A, tags: [animal], defaults: [IQ-5, Animal Handling (Raptors)-3]}
  - {name: Mount, page: B210, difficulty: DX/A, tags: [animal], defaults: [DX-5], note: For the creature being ridden.}
  - {name: Packing, page: B212, difficulty: IQ/A, tags: [animal], defaults: [IQ-5, Animal Handling (Equines)-5]}
  - {name: Riding, page: B217, difficulty: DX/A, tags: [animal], defaults: [DX-5, Animal Handling (<subject>)-3],
     subject: kind of mount,
     variants: {Camel: {}, Dolphin: {}, Dragon: {}, Equines: {aliases: [Riding (Equine), Riding (Horse)]}}}
  - {name: Teamster, page: B225, difficulty: IQ/A, tags: [animal, vehicle], subject: kind of animal,
     defaults: [IQ-5, Riding (<subject>)-2, Teamster-3, Animal Handling (<subject>)-4], variants: [Equines]}

  # Theft, spying and the street
  - {name: Counterfeiting, page: B185, difficulty: IQ/H, tl: true, tags: [criminal], defaults: [IQ-6, Forgery-2]}
  - {name: Disguise, page: B187, difficulty: IQ/A, tl: true, tags: [criminal, spy], defaults: [IQ-5, Makeup-3],
     subject: species imitated}
  - {name: Escape, page: B192, difficulty: DX/H, tags: [criminal, spy], defaults: [DX-6]}
  - {name: Filch, page: B195, difficulty: DX/A, tags: [criminal], defaults: [DX-5, Pickpocket-4, Sleight of Hand-4]}
  - {name: Forced Entry, page: B196, difficulty: DX/E, tags: [criminal, police]}
  - {name: Forgery, page: B196, difficulty: IQ/H, tl: true, tags: [criminal, spy], defaults: [IQ-6, Counterfeiting-2]}
  - {name: Holdout, page: B200, difficulty: IQ/A, tags: [criminal, spy], defaults: [IQ-5, Sleight of Hand-3]}
  - {name: Lip Reading, page: B205, difficulty: Per/A, tags: [spy], defaults: [Per-10]}
  - {name: Lockpicking, page: B206, difficulty: IQ/A, tl: true, tags: [criminal, spy], defaults: [IQ-5]}
  - {name: Observation, page: B211, difficulty: Per/A, tags: [spy, police, military], defaults: [Per-5, Shadowing-5]}
  - {name: Pickpocket, page: B213, difficulty: DX/H, tags: [criminal], defaults: [DX-6, Sleight of Hand-4, Filch-5]}
  - {name: Scrounging, page: B218, difficulty: Per/E, tags: [street], defaults: [Per-4]}
  - {name: Search, page: B219, difficulty: Per/A, tags: [police, spy], defaults: [Per-5, Criminology-5]}
  - {name: Shadowing, page: B219, difficulty: IQ/A, tags: [police, spy], defaults: [IQ-5, Stealth-4, Observation-5]}
  - {name: Sleight of Hand, page: B221, difficulty: DX/H, tags: [criminal, arts], defaults: [Filch-5]}
  - {name: Smuggling, page: B221, difficulty: IQ/A, tags: [criminal, spy], defaults: [IQ-5]}
  - {name: Stealth, page: B222, difficulty: DX/A, tags: [criminal, spy], defaults: [DX-5, IQ-5], encumbrance: 1}
  - {name: Traps, page: B226, difficulty: IQ/A, tl: true, tags: [criminal, military], defaults: [IQ-5, Lockpicking-3]}
  - {name: Urban Survival, page: B228, difficulty: Per/A, tags: [street], defaults: [Per-5]}
