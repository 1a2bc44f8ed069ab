legend: { p: plains, w: wasteland, f: forest, r: ruins, d: defence-line, s: marsh, m: mountain }
grid: |
  . m w r w p m f .
  w p w p p f d f m
  p d p r w m w w m
  p p d w r p r w w
  s f f p p p p p f
  . s f s p r p s .
rivers:
  The Slag: [F3, E4, E5, D5, D6]
hexes:
  A3: Port Patience
  B2: Tallow Works
  B3: Fort Ledger
  B4: The Allotments
  B5: Gallows Wood
  C1: Sunless Pile
  C2: The Ash Pans
  C3: Ration Road
  C4: Wicket Gate
  C5: Briar Market
  C6: The Aviary
  D1: Old Ushet
  D2: Obelisk Field
  D3: The Long Stair
  D4: Ember Sump
  D5: Knife Ferry
  E1: The Kilns
  E2: Scarab Yards
  E5: Tollwater
  E6: Pilgrim Halt
  F1: Hearthlight
  F2: Stump Forest
  F3: The Ear
  F4: Candle Plain
  F5: Beacon Nine
  F6: Saint Orrin
  G1: Frostcap
  G2: The Kennels
  G3: Bell Foundry
  G4: Carnival
  G5: Red Acre
  G6: The Reliquary
  H1: Anvil Pines
  H2: Howling Wood
  H3: The Blisters
  H4: Mirror Waste
  H5: Vigil
  I4: Last Laugh
