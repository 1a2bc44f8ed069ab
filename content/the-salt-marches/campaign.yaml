title: The Salt Marches
rules: mighty-empires
language: en

house-rules:
  victory-size: 15
  events:
    salt-fair: { name: The Salt Fair, text: Every quarrel stops at the weighing house door., gold: 2D6x10 }

players:
  arle:
    name: The Margravate of Arle
    played-by: Maud
    colour: blue
    race: empire
    capital: D3
    hexes: [C3, E3]
    gold: 150
    characters:
      ottilie:
        name: Margravine Ottilie
        points: 2
        profile: { M: 4, WS: 5, BS: 5, S: 4, T: 4, W: 3, I: 5, A: 3, Ld: 9 }
        traits: [mounted]
      pell:
        name: Doctor Pell
        profile: { M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 2, I: 3, A: 1, Ld: 7 }
        traits: [wizard]
  kettle:
    name: The Dwarfs of Kettle Deep
    played-by: Gareth
    colour: yellow
    race: dwarfs
    capital: F2
    hexes: [G2, E2]
    gold: 150
    characters:
      brodda:
        name: Brodda the Assayer
        points: 1
        profile: { M: 3, WS: 6, BS: 4, S: 4, T: 5, W: 2, I: 3, A: 3, Ld: 9 }
        traits: [runesmith]
  grins:
    name: The Gallows Grins
    played-by: Callum
    colour: red
    race: orcs-and-goblins
    capital: I6
    hexes: [J6, I5]
    gold: 150
    characters:
      uggot:
        name: Uggot Two-Ropes
        points: 1
        profile: { M: 4, WS: 6, BS: 3, S: 5, T: 5, W: 3, I: 4, A: 4, Ld: 9 }
      nibs:
        name: Nibs
        profile: { M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 2, I: 2, A: 1, Ld: 6 }
        traits: [goblin, wizard]
  heron:
    name: The Heron Fleet
    played-by: Priya
    colour: teal
    emblem: anchor
    race: high-elves
    capital: B6
    hexes: [B7, C6]
    gold: 150
    characters:
      saelis:
        name: Admiral Saelis
        points: 2
        profile: { M: 5, WS: 7, BS: 7, S: 4, T: 3, W: 3, I: 8, A: 4, Ld: 10 }
  thorn:
    name: The Thornwood
    played-by: Inès
    colour: green
    race: wood-elves
    capital: J2
    hexes: [J3, I3]
    gold: 150
    characters:
      wren:
        name: Wren of the Hollies
        points: 1
        profile: { M: 5, WS: 6, BS: 7, S: 4, T: 3, W: 2, I: 7, A: 3, Ld: 9 }
        traits: [scout]
  drowned:
    name: The Drowned Court
    played-by: Théo
    colour: purple
    race: vampire-counts
    capital: F6
    hexes: [E6, F5]
    gold: 250
    characters:
      reeve:
        name: The Tide-Reeve
        profile: { M: 6, WS: 6, BS: 4, S: 5, T: 4, W: 2, I: 6, A: 3, Ld: 7 }
        traits: [wizard, regeneration]

buildings: { C3: castle, G2: mine, J6: mine }
