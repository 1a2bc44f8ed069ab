army-points: 2000
game-master: fixed
weather: { majority: 50, ease: 1 }
exploration: [desert, mountain, valley, river, fortress, village]
yields: { desert: 0, mountain: 0, valley: 1, river: 1, fortress: 0, village: 2, capital: 2 }
shelters: [fortress, capital]
armies-cut-supply: false
composition:
  least-characters: 1
  large-from: 2000
  band: 1000
  small: { characters: 3, lord: 0, core: 2, special: 3, rare: 1 }
  large: { characters: 4, lord: 1, core: 3, special: 4, rare: 2 }
  further: { characters: 2, lord: 1, core: 1, special: 1, rare: 1 }
upkeep: { base: 1, points: 1000, lord: 1, rare: 1, special: 2 }
desertion: { dice: 1D6, points: [5, 10, 20, 50, 100, 200] }
troops: { crowns: 100, point: 1 }
espionage: [nothing, nothing, nothing, characters, composition, everything]
movement: { step: 1, desert: 1, explore: 1 }
