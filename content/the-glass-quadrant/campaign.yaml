title: The Glass Quadrant
rules: planetary-empires
language: en
follows: the-cinder-quadrant

house-rules:
  starting-hexes: 4
  victory-size: 7
  factions:
    scavengers:
      name: Scavengers
      text: Slag-pickers who were paid in guns once too often.
      like: imperial-guard
      side: disorder
      manufactorum: 1D6+7
      shield: 3
      shield-nearby: 1
      colour: orange
      emblem: gear

players:
  guard:
    name: The Karrow Ninth
    played-by: Gareth
    faction: imperial-guard
    hexes: [B2, B1, C2, A2]
    notes: For winning the apocalypse, the Ninth placed first and has a manufactorum as well as its spaceport.
  wolves:
    name: The Rimefangs
    played-by: Callum
    faction: space-wolves
    hexes: [E2, E1, F1, F2]
  angels:
    name: The Vermilion Sons
    played-by: Inès
    faction: blood-angels
    hexes: [D4, D5, E5, C5]
  necrons:
    name: The Ushet Dynasty
    played-by: Priya
    faction: necrons
    hexes: [F3, G3, G4, E3]
  eldar:
    name: The Thorn Cartel
    played-by: Maud
    faction: dark-eldar
    hexes: [B3, A3, B4, C4]
  barons:
    name: The Rust Barons
    played-by: Yann
    faction: scavengers
    hexes: [F4, F5, G5, E4]

specials:
  D2: { name: The Lens, text: "A crater of clear glass. Whoever stands at its centre can see every camp in the quadrant." }

buildings:
  A2: spaceport
  B1: manufactorum
  E1: power-station
  F2: command-bunker
  D5: shield-generator
  E5: power-station
  G3: base-camp
  A3: power-station
  B4: manufactorum
  F5: manufactorum
  D2: command-bunker
