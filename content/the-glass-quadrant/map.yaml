legend: { p: plains, w: wasteland, f: forest, r: ruins, d: defence-line, s: marsh, m: mountain }
grid: |
  m p w m p f .
  p d w w w r m
  r w w s p w r
  . p f p w d w
  . s p r p r w
rivers:
  The Thaw: [D1, D2, D3, C3, B3]
hexes:
  A2: Port Persistence
  A3: Splinter Market
  B1: Second Tallow
  B2: Fort Rhubarb
  B3: Shardwater
  B4: The Cutlery
  C2: Dazzle Flats
  C4: Needle Wood
  D2: The Lens
  D4: Penance
  D5: New Orrin
  E1: Cold Hearth
  E2: The Skid
  E3: Margin
  E4: Cullet
  E5: Beacon Ten
  F2: Nine Hall
  F3: Carried Forward
  F4: Tin Wall
  F5: The Breakers
  G3: The Counting House
