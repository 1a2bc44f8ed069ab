title: Le Val des Brumes
rules: supply-lines
language: fr
house-rules:
  army-points: 1500
  game-master: tournant

players:
  ambreval:
    name: Le Duché d’Ambreval
    played-by: Maud
    colour: "#c98a12"
    emblem: cerf
    capital: B2
    hexes: [A2, B1]
    armies:
      ost:
        name: L’Ost d’Ambre
        reserve: 2
        units:
          Aliénor de Brézac: { type: héros, points: 150, items: [Épée de la Moisson] }
          Piquiers: { type: base, points: 280 }
          Arbalétriers: { type: base, points: 200 }
          Chevaliers du Verger: { type: spéciale, points: 250 }
          Bombarde: { type: spéciale, points: 100 }
      guet:
        name: Le Guet des Haies
        reserve: 2
        units:
          Sergent Pochard: { type: héros, points: 70 }
          Braconniers: { type: base, points: 120 }
          Gardes champêtres: { type: base, points: 110 }
  nains:
    name: Les Nains du Fourneau
    played-by: Yann
    colour: "#b5342a"
    emblem: marteau
    capital: G2
    hexes: [G1, H2]
    armies:
      enclume:
        name: L’Enclume
        reserve: 2
        units:
          Borgne-Suie: { type: héros, points: 160, items: [Tablier de mailles] }
          Fondeurs: { type: base, points: 300 }
          Arquebusiers: { type: base, points: 210 }
          Porte-masses: { type: spéciale, points: 220 }
          Pierrier: { type: spéciale, points: 90 }
      sondeurs:
        name: Les Sondeurs
        reserve: 2
        units:
          Tilde Fil-à-Plomb: { type: héros, points: 80, items: [Boussole menteuse] }
          Arpenteurs: { type: base, points: 130 }
          Muletiers: { type: base, points: 90 }
  harde:
    name: La Harde Grise
    played-by: Théo
    colour: "#4d7a35"
    emblem: loup
    capital: B5
    hexes: [A5, B6]
    armies:
      meute:
        name: La Grande Meute
        reserve: 2
        units:
          Mère-Louve: { type: héros, points: 170, items: [Collier de clochettes] }
          Coureurs: { type: base, points: 290 }
          Frondeurs: { type: base, points: 160 }
          Chevaucheurs: { type: spéciale, points: 230 }
          Ours de bât: { type: spéciale, points: 140 }
      louveteaux:
        name: Les Louveteaux
        reserve: 2
        units:
          Oreille-Fendue: { type: héros, points: 60 }
          Pisteurs: { type: base, points: 120 }
          Chapardeurs: { type: base, points: 100 }
  noyes:
    name: La Cour des Noyés
    played-by: Inès
    colour: "#3f5fa8"
    emblem: calice
    capital: G5
    hexes: [G6, H5]
    armies:
      procession:
        name: La Procession
        reserve: 2
        units:
          La Dame de Vase: { type: héros, points: 190, items: [Cloche engloutie, Voile d’algues] }
          Pénitents: { type: base, points: 300 }
          Haleurs: { type: base, points: 200 }
          Lavandières: { type: spéciale, points: 180 }
          Barque funèbre: { type: spéciale, points: 120 }
      lanternes:
        name: Les Lanternes
        reserve: 2
        units:
          Le Passeur: { type: héros, points: 100 }
          Feux follets: { type: base, points: 180 }
          Bateliers: { type: base, points: 190 }
