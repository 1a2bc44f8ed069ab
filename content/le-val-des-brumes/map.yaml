# Ce qui n'appartient à personne reste sous la brume, nom compris, jusqu'à son exploration.
légende: { d: désert, m: montagne, v: vallée, r: rivière, f: forteresse, b: village, x: inconnu }
grille: |
  m b v m x m b f
  v v v r m v m v
  x d b r f b x m
  m v x v r v d x
  v v v d r v v v
  x b m x r r b m
rivières:
  La Sourde: [D1, D2, D3, E4, E5, E6, F6]
hexagones:
  B1: Cidrac
  B2: Ambreval
  B5: Hurlebois
  B6: Les Tanières
  C3: Trois-Meules
  C4: Clochemuette
  D3: Le Gué-aux-Oies
  E3: Fort-Sans-Nom
  F3: Bourg-Fumé
  G1: Mâchefer
  G2: Le Fourneau
  G3: Le Col du Soufflet
  G4: Les Cendrées
  G5: Sainte-Onde
  G6: Basse-Eau
  H1: Tour du Dernier Guet
