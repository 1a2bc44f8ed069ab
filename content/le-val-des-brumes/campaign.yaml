titre: Le Val des Brumes
règles: supply-lines
langue: français
règles-maison:
  points-d'armée: 1500
  maître-de-jeu: tournant

joueurs:
  ambreval:
    nom: Le Duché d’Ambreval
    joué-par: Maud
    couleur: "#c98a12"
    emblème: cerf
    capitale: B2
    hexagones: [A2, B1]
    armées:
      ost:
        nom: L’Ost d’Ambre
        réserve: 2
        unités:
          Aliénor de Brézac: { type: héros, points: 150, objets: [Épée de la Moisson] }
          Piquiers: { type: base, points: 280 }
          Arbalétriers: { type: base, points: 200 }
          Chevaliers du Verger: { type: spéciale, points: 250 }
          Bombarde: { type: spéciale, points: 100 }
      guet:
        nom: Le Guet des Haies
        réserve: 2
        unités:
          Sergent Pochard: { type: héros, points: 70 }
          Braconniers: { type: base, points: 120 }
          Gardes champêtres: { type: base, points: 110 }
  nains:
    nom: Les Nains du Fourneau
    joué-par: Yann
    couleur: "#b5342a"
    emblème: marteau
    capitale: G2
    hexagones: [G1, H2]
    armées:
      enclume:
        nom: L’Enclume
        réserve: 2
        unités:
          Borgne-Suie: { type: héros, points: 160, objets: [Tablier de mailles] }
          Fondeurs: { type: base, points: 300 }
          Arquebusiers: { type: base, points: 210 }
          Porte-masses: { type: spéciale, points: 220 }
          Pierrier: { type: spéciale, points: 90 }
      sondeurs:
        nom: Les Sondeurs
        réserve: 2
        unités:
          Tilde Fil-à-Plomb: { type: héros, points: 80, objets: [Boussole menteuse] }
          Arpenteurs: { type: base, points: 130 }
          Muletiers: { type: base, points: 90 }
  harde:
    nom: La Harde Grise
    joué-par: Théo
    couleur: "#4d7a35"
    emblème: loup
    capitale: B5
    hexagones: [A5, B6]
    armées:
      meute:
        nom: La Grande Meute
        réserve: 2
        unités:
          Mère-Louve: { type: héros, points: 170, objets: [Collier de clochettes] }
          Coureurs: { type: base, points: 290 }
          Frondeurs: { type: base, points: 160 }
          Chevaucheurs: { type: spéciale, points: 230 }
          Ours de bât: { type: spéciale, points: 140 }
      louveteaux:
        nom: Les Louveteaux
        réserve: 2
        unités:
          Oreille-Fendue: { type: héros, points: 60 }
          Pisteurs: { type: base, points: 120 }
          Chapardeurs: { type: base, points: 100 }
  noyes:
    nom: La Cour des Noyés
    joué-par: Inès
    couleur: "#3f5fa8"
    emblème: calice
    capitale: G5
    hexagones: [G6, H5]
    armées:
      procession:
        nom: La Procession
        réserve: 2
        unités:
          La Dame de Vase: { type: héros, points: 190, objets: [Cloche engloutie, Voile d’algues] }
          Pénitents: { type: base, points: 300 }
          Haleurs: { type: base, points: 200 }
          Lavandières: { type: spéciale, points: 180 }
          Barque funèbre: { type: spéciale, points: 120 }
      lanternes:
        nom: Les Lanternes
        réserve: 2
        unités:
          Le Passeur: { type: héros, points: 100 }
          Feux follets: { type: base, points: 180 }
          Bateliers: { type: base, points: 190 }
