seasons: true
races: true
sea: true
characters: true
victory-size: 10
build-needs-event: true
famine: halves
revolt-halves-income: false
harvest-skips-barren: false
inland-ports: false
unplayed-points: 1
forfeit-result: minor
costs: { claim: 2, conquer: 3, raid: 1, stronghold: 1, least: 1 }
raid: 2D6x10
buildings:
  castle: { cost: 1, port: 1D6x5, sabotage: 5 }
  city: { cost: 1, size: 1, port: 1D6x10, tax: 1D6x10, sabotage: 6 }
  mine: { cost: 1, sabotage: 4 }
  brewery: { cost: 1 }
  wizard-tower: { cost: 1 }
  orc-idol: { cost: 1 }
mines: { mountain: 3D6x10, river: 2D6x10 }
pirates: { strike-on: 1, ransom: 10 }
events: {}
event-rules: { disaster: 1, all-or-nothing: 2, land-grab: 1, assassins: 4, assassin-wounds: 1D3, double-agent: 4 }
armies: { points: 2000, largest: 100, most-gold: 250, plague: 100 }
battle-setup: { sizes: [1500, 2000, 2000, 2000, 2500, 3000], named: 5, terrain: 1D6+4 }
captures: { general: 100, standards: 25, battle-standard: 100 }
margins: { minor: 5, major: 15, massacre: 25 }
empire-points: { loss: 1, draw: 2, minor: 3, major: 4, massacre: 5, team: 1 }
extra-battle-gold: 50
spells:
  cost: 100
  range: 2D6
  spring: [fails, abundance, chaos-vortex, earthquake, drought, transmutation]
  autumn: [fails, bad-harvest, flood, hurricane, mists, tornado]
  earthquake: 1
  transmutation: 1D6x100
  flood: 4
  flood-downstream: 6
  hurricane: 5
  hurricane-ends: 1
  tornado: 2
winter:
  table:
    [
      dragons,
      peasant-revolt,
      rebellion,
      plague,
      raiders,
      rich-trade,
      bumper-harvest,
      tribute,
      famine,
      revolution,
      dragons,
    ]
  dragons: 2D6
  dragon-fire: 4
  raiders: 3
  rich-trade: 50
  bumper-harvest: 10
  tribute: 2D6x10
  revolution: 1
taxes:
  plains: 1D6x10
  farmland: 2D6x10
  forest: 1D6x10
  marsh: 1D6x5
  desert: 1D6x5
  tundra: 1D6x5
  mountain: 0
  river: 2D6x10
race-rules:
  empire: { builds: [wizard-tower] }
  bretonnia: { like: empire }
  ogres: {}
  lizardmen: {}
  dwarfs: { costs: { claim: 3, conquer: 3 }, mountain-holds: true, builds: [brewery] }
  high-elves: { rerolls-ones: true, safe-from-sea: true, tax-roll: -1 }
  dark-elves: { like: high-elves }
  wood-elves: { forest: -1, open-land: 1, forest-defence: 1 }
  chaos: { costs: { conquer: 2 }, one-city: true, raze: 2D6x10 }
  orcs-and-goblins: { like: chaos, builds: [orc-idol] }
  beastmen: { like: chaos }
  skaven: { builds-nothing: true, tunnels: true, shameless: true }
  undead: { untaxed: true, deathless: true, winter-war: true }
  vampire-counts: { like: undead }
  tomb-kings: { like: undead }
deeds: { kills: 1, duels: 1, irresistible: 1, unscathed: 1, miscasts: -1, fled-charge: -1, fallen: -1 }
injuries: { won: 1, dead: 1, serious: 2, light: 3, serious-misses: 2, light-misses: 1, wound: 1, healing: 6 }
advances:
  cost: 5
  table: [item, item, item, item, might, skill, wits, vigour, ability, ability, ability]
  first-up-to: 3
  item: 25
  highest: 10
