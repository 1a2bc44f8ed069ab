title: The Lantern Isle
rules: club
language: en

teams:
  keepers: { name: The Keepers, colour: blue, emblem: sun }
  wreckers: { name: The Wreckers, colour: red, emblem: kraken }

players:
  bell:
    name: The Order of the Bell
    played-by: Noor
    team: keepers
    colour: teal
    emblem: bell.png
  excise:
    name: The Queen's Excise
    played-by: Tom
    team: keepers
    colour: blue
    emblem: crown
  gulls:
    name: The Gullhaven Salvors
    played-by: Bea
    team: wreckers
    colour: red
    emblem: anchor
  crew:
    name: The Late Crew
    played-by: Owen
    team: wreckers
    colour: orange
    emblem: skull

house-rules:
  turns: 6
  army: 1000 + 250 * ((turn - 1) / 2)
  results: [narrow, crushing]
  owned-by: sway
  figures:
    renown: { name: Renown, per: team }
    sway: { name: Sway, per: place }
  ranking: [renown, wins]
  titles:
    terror: { name: Terror of the Isle, is: wins }
  actions:
    canvass: { name: Stand a round, target: any, per-turn: 1, add: { sway: 2 } }
    comb:
      name: Comb the beach
      per-turn: 1
      roll: 1D6
      table:
        1-5: { text: "Weed, cork and one boot." }
        6: { text: A cask with the Queen's seal., add: { renown: 1 } }
  after-battle:
    - { name: Victory, who: winners, add: { sway: 3 } }
    - { name: Rout, who: winners, result: crushing, add: { sway: 1 } }
    - { name: Stalemate, who: drawn, add: { sway: 1 } }
  end-of-turn:
    - { name: Harbour dues, set: { renown: renown + total(worth) } }
