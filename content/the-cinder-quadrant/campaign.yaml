title: The Cinder Quadrant
rules: planetary-empires
language: en

players:
  guard:
    name: The Karrow Ninth
    played-by: Gareth
    faction: imperial-guard
    hexes: [B3, B2, A3, C3, B4, C4]
  necrons:
    name: The Ushet Dynasty
    played-by: Priya
    faction: necrons
    hexes: [D1, C1, D2, C2, E1, E2]
  wolves:
    name: The Rimefangs
    played-by: Callum
    faction: space-wolves
    hexes: [G1, F1, G2, H1, F2, H2]
  daemons:
    name: The Laughing Choir
    played-by: Théo
    faction: daemons
    hexes: [G4, G3, H3, H4, F4, I4]
  angels:
    name: The Vermilion Sons
    played-by: Inès
    faction: blood-angels
    hexes: [F6, F5, G6, G5, E6, H5]
  eldar:
    name: The Thorn Cartel
    played-by: Maud
    faction: dark-eldar
    hexes: [D5, C5, D4, C6, B5, E5]

specials:
  D3: { name: The Long Stair, text: "The stump of an orbital lift, whose turbines still turn for whoever bribes the stokers." }
  F3: { name: The Ear, text: "A listening dish a mile wide. Its keepers sell what it hears to one army at a time." }

buildings:
  A3: spaceport
  B2: manufactorum
  C4: command-bunker
  C1: power-station
  D1: shield-generator
  E2: manufactorum
  F1: power-station
  G2: command-bunker
  H1: manufactorum
  G3: manufactorum
  H4: shield-generator
  F5: power-station
  G6: shield-generator
  D4: power-station
  C6: command-bunker
  D3: power-station
  F3: command-bunker
