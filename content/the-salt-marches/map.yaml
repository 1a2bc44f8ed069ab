legend: { s: sea, p: plains, a: farmland, f: forest, w: marsh, d: desert, t: tundra, m: mountain }

#       A B C D E F G H I J K L
grid: |
        s s t t m m m t t f f m
        s p p f f m m p f f f m
        s p a a p p m p f f f p
        s s a p p w p p p f p d
        s s p w w w p a p p d d
        s p p w w p a a p m m d
        s p f f p p p p m m d d
        s s s s s s s p p m d d

rivers:
  Arle: [G3, F3, E3, D3, C3, B3]
  Brine: [J6, I6, H6, G6, F6, F7]

hexes:
  B6: { name: Heronsgate }
  B7: { name: Low Light }
  C3: { name: Tollen }
  D3: { name: Arleford }
  E3: { name: Panbridge }
  F2: { name: Kettle Deep }
  F4: { name: Eel Dyke }
  F6: { name: Sunken Lisle }
  F7: { name: Brinemouth }
  G3: { name: Old Smoke }
  I4: { name: Coppice End }
  I6: { name: Gibbet Hill }
  J2: { name: Hollymoot }
  L6: { name: White Pans }
