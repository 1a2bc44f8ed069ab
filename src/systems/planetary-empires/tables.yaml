starting-hexes: 6
victory-size: 10
initiative-die: 6
landless: last
infighting: [disorder]
underdog-points: 50
levels: { unopposed: 3, power-station: 1, manufactorum: 50, command-bunker: 1 }
bunker: { most-dice: 3, skill-on: 4 }
capture: { dice: 2D6, near: 3, far: 7, moral: 2, earlier-try: 1 }
obstacles:
  light: { penalty: 1, features: [defence-line, ruins, river] }
  heavy: { penalty: 2, features: [mountain, marsh, spaceport] }
factions:
  imperial-guard:
    { side: order, power-station: 6, manufactorum: 11, command-bunker: 8, shield: 5, shield-nearby: 2, colour: yellow }
  space-marines:
    { side: order, power-station: 10, manufactorum: 6, command-bunker: 10, shield: 4, shield-nearby: 1, colour: red }
  blood-angels: { like: space-marines, colour: red }
  space-wolves: { like: space-marines, colour: grey }
  necrons:
    { side: disorder, power-station: 7, manufactorum: 9, command-bunker: 8, shield: 5, shield-nearby: 2, colour: green }
  dark-eldar:
    {
      side: disorder,
      power-station: 11,
      manufactorum: 7,
      command-bunker: 9,
      shield: 2,
      shield-nearby: 1,
      colour: purple,
    }
  daemons:
    side: disorder
    power-station: 1D6+5
    manufactorum: 1D6+5
    command-bunker: 1D6+5
    shield: 1D6
    shield-nearby: 1D3
    colour: black
