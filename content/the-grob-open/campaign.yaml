title: The Grob Open
rules: wizards-of-grob
language: en

# Listed clockwise. With no map.yaml, homes or globes, the default board supplies all three.
players:
  ermintrude: { name: Aunt Ermintrude, played-by: Odile, colour: red, emblem: chalice }
  quill: { name: Doctor Quill, played-by: Gareth, colour: blue, emblem: raven }
  vaunt: { name: Vaunt the Magnificent, played-by: Théo, colour: green, emblem: sun }
  nan: { name: Nan Tallow, played-by: Priya, colour: orange, emblem: flame }
