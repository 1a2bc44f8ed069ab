turns: 10
starting-flux: 10
home-flux: 10
casting:
  - { within: 4, roll: 8 }
  - { within: 6, roll: 6 }
  - { within: 8, roll: 4 }
  - { within: 10, roll: 2 }

# The printed tables are lost: all that follows is our own design. A club's tables merge over these, so the wizard
# destroys nothing and the animates bear invented names: nothing of ours can seep into a printed entry.
wizard: { move: 2, strength: 3, barred: [], destroys: {} }
lands:
  swamp: { cost: 5, count: 1 }
  forest: { cost: 6, count: 2 }
  hill: { cost: 7, count: 1 }
  mountain: { cost: 9, count: 1 }
animates:
  snatchling: { cost: 2, move: 4, strength: 1, count: 3, barred: [mountain], destroys: { swamp: 3, forest: 2 } }
  thornhog: { cost: 5, move: 3, strength: 3, count: 2, barred: [swamp], destroys: { forest: 7, hill: 3 } }
  mirewyrm: { cost: 5, move: 2, strength: 4, count: 2, barred: [hill, mountain], destroys: { swamp: 8, forest: 3 } }
  gloomwing: { cost: 6, move: 5, strength: 5, count: 1, barred: [], destroys: {} }
  clodwalker: { cost: 7, move: 1, strength: 6, count: 2, barred: [swamp], destroys: { hill: 7, mountain: 3 } }
  cragmuncher: { cost: 10, move: 2, strength: 7, count: 1, barred: [forest], destroys: { hill: 5, mountain: 7 } }
