# The web page's words. $name is a placeholder. A field has a label, and may have a line of help.
# This translation is machine-made, and no native speaker has checked it.
nav:
  label: Outils
  start: Accueil
  kit: Votre kit
  randomizer: Projeter un défi
  stuck: Groupe bloqué
  undo: Annuler
  redo: Rétablir
message:
  error: "Problème : "
  warning: "À vérifier : "
  errors: {one: Une réponse est à modifier., other: $count réponses sont à modifier.}
  warnings: Un point mérite un coup d’œil avant d’imprimer.
  show: Voir où
  reset: Retirer ce réglage
  no_answer: printkit ne répond pas. Est-il toujours lancé ? Votre travail est conservé, et la page reprendra dès son retour.
  no_python: printkit n’a pas pu démarrer dans ce navigateur. Vérifiez la connexion et rechargez la page, ou essayez un navigateur plus récent.
  not_kept: Ce navigateur ne conservera pas votre travail. Téléchargez le kit avant de partir, et ouvrez-le ici la prochaine fois.
  too_large: Ce fichier dépasse la limite de $count Mo. Choisissez-en un plus petit.
  quoted: « $text »
  comma: ", "
  machine_made: Cette traduction est automatique et peut contenir des erreurs.
notice:
  opened: $name est ouvert, à la place du kit précédent.
  given: Le kit avec lequel printkit a été lancé est ouvert.
  list_replaced: La liste de $name a remplacé les noms saisis.
  list_edited: Les noms forment maintenant une liste modifiable, à la place de $name.
  game_kept: Vos choix propres à « $game » sont conservés pour votre retour à ce jeu.
  fresh: Vous repartez de zéro.
  style_replaced: Le style noir et blanc a remplacé « $name ».
  thrift: Les cartes sont maintenant plus petites, et les documents se partagent les feuilles.
  close: Fermer
python:
  loading: Préparation en cours. C’est plus long à la première visite.
  offline: C’est prêt, et tout fonctionne désormais sans connexion.
start:
  title: Que voulez-vous préparer ?
  lead: Des jeux de cartes prêts à imprimer, pour enseigner la logique sans écran.
  game: Choisissez un jeu
  carry_on: Reprendre votre kit
  under_way: "$game : $job"
  packs: "Prêt à imprimer :"
  pack: $job, à imprimer directement au format $paper
  pack_language: "(langue : $language)"
  more: Pendant la séance, et après
  randomizer: Montrez à la classe un nouveau défi, dont il est démontré qu’il a une solution.
  stuck: Peuvent-ils encore gagner ? Trouvez le coup perdant, ou donnez un indice.
  open: Ouvrir un kit enregistré
  open_help: Choisissez un zip téléchargé ici, et modifiez-le.
  private: Les noms et les images restent sur cet ordinateur, et ce navigateur garde votre kit en mémoire.
  fresh: Repartir de zéro
  forget: Effacer mon travail de cet ordinateur
  forget_sure: Effacer le kit, les noms et les images de ce navigateur ? Vous ne pourrez pas annuler.
game:
  central-processing.about: Dès 10 ans. Amener huit bits à un objectif avec AND, OR, XOR et NOT.
  big-small-same.about: De 3 à 10 ans. Comparer des nombres, et découvrir le « non » et les ensembles.
job:
  cards: [Un paquet de cartes, "Les cartes, les règles et douze défis, pour essayer le jeu."]
  lesson: [Une séance pour ma classe, "Des cartes pour chaque groupe, des défis, des fiches d’exercices et un déroulé."]
  unit: [Six séances, "Cahiers, diapositives, évaluation et déroulés pour toute une séquence."]
  worksheets: [Des fiches seulement, "Chaque élève a ses propres questions, et vous avez le corrigé."]
  puzzles: [Un livret de défis, "Quarante défis pour un enfant et un crayon. Rien à découper."]
  together: [Un jeu coopératif, "Tous sur un même plateau, pour rentrer avant le requin."]
  saved: [Votre kit enregistré]
kit:
  label: Vos réponses
  game: Jeu
  job: À préparer
  skip: Aller à l’aperçu
  back: Revenir aux questions
  see: Voir les pages
  colour: Encre ou toner
  in_colour: Couleur
  in_grey: Noir et blanc
  names: Noms, si vous voulez les imprimer
  names_hint: Un nom par ligne, ou des lignes d’un tableur
  choose_list: Ou choisissez un fichier
  counted: Calculé d’après les noms.
  left_out: "Ligne écartée : $name"
  understood: {one: Comment le nom a été lu, other: Comment les $count noms ont été lus}
  group: groupe $name
  level: niveau $number
  large_print: gros caractères
  choose_file: Choisir un fichier
  own_theme: Utiliser un fichier de style
  remove: Retirer
  remove_this: Retirer $name
  reading: Lecture en cours…
  add: Ajouter
  add_to: Ajouter à « $name »
  what_to_add: Ce qu’il faut ajouter à « $name »
  theme_colours: Revenir aux couleurs habituelles
  usual: Par défaut
  mixed: Variés, du facile au difficile
  plays: {one: À gagner en 1 coup, other: À gagner en $count coups}
  every_lesson: Toutes les séances
  lesson: Séance $number
  whole_class: Toute la classe
  pupil: Élève $number
  thrift: Pour une classe, de petites cartes et des feuilles partagées économisent beaucoup de papier.
  use_thrift: Économiser le papier
  no_class: Si c’est vide, tout est en un exemplaire.
  one_set: Il n’y aura qu’un exemplaire. Votre classe est conservée pour le reste.
  class_set: Il y en aura pour toute la classe.
  make_one_set: N’en faire qu’un
  make_class_set: En faire pour toute la classe
  new_groups: La liste a changé depuis le téléchargement, et les groupes ont pu changer aussi.
  keep_groups: Garder les groupes précédents
  only_part: "Ce n’est qu’une partie du kit : $parts."
  whole_kit: Revenir au kit complet
  more: Plus d’options
group:
  your_class: Votre classe
  your_printer: Votre imprimante
  teaching: Ce que vous allez enseigner
  look: Apparence
  part: Réimprimer pour une séance ou un élève
  art: Couleurs, images et polices
  play: Règles et variantes
  printer: Réglage de l’imprimante
  deck: Cartes et découpe
  class: Groupes, réserve et liste de classe
  setups: Défis
  worksheets: Fiches d’exercices
  unit: Cahier et évaluation
  exports: Imprimeurs et tables virtuelles
  general: Langue, textes et nouveaux défis
preview:
  label: Aperçu
  files: Fichiers du kit
  pages: Pages de ce fichier
  page: $name, page $number
  page_number: Page
  of: sur $count
  earlier: Précédent
  later: Suivant
  enlarge: Agrandir $name
  spare: facultatif
  no_picture: Ce fichier n’a pas de pages à afficher. Téléchargez-le pour l’ouvrir.
  download_one: Télécharger ce fichier
  download: Tout télécharger
  starting: Calcul des défis…
  making: "Création : $name ($number sur $count)…"
  failed: Rien à télécharger tant que ce n’est pas corrigé
  stale: Ces pages datent d’avant votre dernière modification.
  sheets: {one: $count feuille, other: $count feuilles}
  count_files: {one: $count fichier, other: $count fichiers}
  no_print: à ne pas imprimer
  plan: "Plan d’impression : $sheets"
  optional: et $count en option
  columns: {file: Fichier, pages: Pages, sheets: Feuilles, ink: "Encre, cm²", advice: Impression}
  parts: {once: À imprimer une seule fois, lesson: À imprimer avant chaque séance, one-lesson: À imprimer pour la séance, test: À imprimer pour l’évaluation, optional: Facultatif, unprinted: À ne pas imprimer}
  needed: Total nécessaire
  actual_size: Imprimez en taille réelle (100 %), jamais avec « Ajuster à la page ».
# A file's name is read a part at a time: worksheets-key.pdf is "Fiches d’exercices, corrigé".
file:
  deck: Cartes
  reprint: réimpression
  reference: Aide de jeu
  setups: Défis
  worksheets: Fiches d’exercices
  workbook: Cahiers
  test: Évaluation
  slides: Diapositives
  puzzle-book: Livret de défis
  mat: Tapis de jeu
  hints: Indices à découper
  box: Étui
  labels: Étiquettes
  groups: Groupes
  marks: Relevé des points
  guide: Guide pédagogique
  calibration: Page de calibrage
  proof: Aperçu des cartes
  die: Dé
  board: Plateau
  exports: Export
  key: corrigé
  fronts: rectos
  backs: versos
  large-print: gros caractères
  lesson: séance $number
randomizer:
  about: Un défi pour le jeu et les règles de votre kit, dont il est démontré qu’il a une solution.
  hardness: Difficulté
  any: Peu importe
  easy: Facile
  medium: Moyenne
  hard: Difficile
  deal: Nouveau défi
  fill: Plein écran
  picture: La table. $facts
  from_seat: Vu du côté de $who
  hands: Les mains sont secrètes. Montrez-en une à la fois, pendant que les autres regardent ailleurs.
  show_hand: Cartes de $who
stuck:
  code: Code du défi
  code_help: Il est imprimé avec chaque défi.
  find: Chercher
  find_label: Chercher le défi
  no_code: Pas de code ? Choisissez le jeu
  unstarted: Saisissez le code de la fiche du groupe. Ajoutez ensuite les coups joués, ou placez les cartes comme sur la table, pour voir si le groupe peut encore gagner.
  made: Coups joués
  counted_from: Comptés à partir des cartes que vous avez placées. « Annuler » fait revenir les coups précédents.
  type: Ou saisissez un coup
  again: Recommencer
  lost_it: coup perdant
  missed_par: minimum manqué
  go_back: Revenir avant ce coup
  advice: Indices et solution
  hints: Indices
  hint: Afficher un indice
  answer: La solution, coup par coup
  next: Coup suivant
  back: Retour
  needs_change: Les cartes sont à modifier.
  enter: Saisissez les cartes comme elles sont posées.
  now: La table en ce moment
  after: Après le coup $number de la solution
  tap: Touchez tout ce qui diffère de la vraie table.
  locked: Revenez au début de la solution pour modifier la table.
  bit: $row, bit $number
  reads: "Pour $who : "
  remove: Retirer $card de « $row »
  add: Ajouter…
  reached: Déjà atteint
card:
  back: Verso des cartes
  accent: Titres
  number: Nombre
field:
  language: [Langue]
  paper: [Papier]
  theme: [Style]
  materials: [Contenu du kit]
  seed: [Mot pour de nouveaux défis, "Tout autre mot ou nombre donne d’autres défis, questions et groupes."]
  text: [Vos propres textes, Remplace une phrase partout où elle est imprimée.]
  printer.duplex: ["Imprime-t-elle recto verso ?"]
  printer.margin: [Marge non imprimable]
  printer.back_offset: [Décaler les versos, "Vers la droite et le bas, s’ils ne coïncident pas avec les rectos. La page de calibrage donne les deux nombres."]
  printer.reverse_backs: [Versos dans l’ordre inverse, Si vous retournez la pile à la main et que les versos tombent sur les mauvaises feuilles.]
  printer.save_paper: [Partager les feuilles, "Place les tapis et les journaux des coups au dos d’autres feuilles, et abrège les corrigés."]
  deck.copies: [Nombre de paquets, Une classe en reçoit un par groupe.]
  deck.size: [Format des cartes, "Un nom, ou des dimensions comme 60x90mm."]
  deck.bit_size: [Format des cartes bit]
  deck.bleed: [Dessin au-delà de la coupe, Masque les coupes un peu décalées.]
  deck.gutter: [Espace entre les cartes]
  deck.marks: [Comment vous allez couper]
  deck.corner_radius: [Repères pour arrondir les coins]
  deck.backs: [Verso sur les cartes de la main]
  deck.kit_marks: [Symbole du groupe sur chaque carte, Aide à ranger les cartes égarées.]
  deck.thickness: [Épaisseur d’une carte, L’étui est fait sur mesure.]
  deck.only: [Cartes perdues à réimprimer, "Leurs noms, séparés par des virgules."]
  deck.kit: [Groupe qui les a perdues]
  deck.counts: [Cartes du paquet]
  deck.immediates: [Vos propres rangées de bits, "Séparées par des virgules : 11110000, 10101010."]
  deck.highest: [Plus grand nombre, Choisissez 5 pour les plus jeunes.]
  deck.add_to: [Paquet que vous avez déjà, N’imprime que les cartes qui lui manquent.]
  deck.die: [Imprimer le dé]
  art.colors: [Couleurs]
  art.labels: [Noms sur les cartes]
  art.images: [Images sur les cartes]
  art.logo: [Logo de l’établissement]
  art.gate_symbols: [Symboles des portes logiques]
  art.fonts.text: [Police du texte]
  art.fonts.bold: [Police du texte en gras]
  art.fonts.display: [Police des titres]
  art.fonts.mono: [Police des bits et des codes]
  art.fonts.mono_bold: [Police des grands bits]
  art.fonts.fallback: [Police des autres écritures]
  class.name: [Nom de la classe]
  class.size: ["Combien d’élèves ?"]
  class.roster: [Liste de classe]
  class.pairing: [Qui joue avec qui]
  class.keep_groups: [Garder les groupes précédents, "Le groups.csv d’un téléchargement précédent, pour que ses cartes conviennent encore."]
  class.spare_kits: [Paquets de réserve]
  class.spare_sheets: [Fiches de réserve sans nom]
  class.only: [Un seul élève, "Ses pages à nouveau, avec les mêmes questions."]
  class.encoding: ["Encodage de la liste", "À changer si les lettres des noms sont fausses."]
  class.keep_rows: ["Lignes à garder comme élèves", "Les numéros des lignes écartées à tort."]
  class.sheet: [Onglet du tableur à lire]
  class.name_column: [Colonne des noms, "Son titre, sa lettre ou son numéro."]
  class.group_column: [Colonne des groupes]
  class.level_column: [Colonne des niveaux]
  class.large_print_column: [Colonne des besoins en gros caractères]
  class.language_column: [Colonne des langues parlées à la maison]
  setups.count: [Défis par groupe, "Dans une séquence, pour chaque séance."]
  setups.layout: [Défis par page]
  setups.deal: [Cartes de départ]
  setups.par: ["Quelle difficulté pour les défis ?"]
  setups.difficulty: [Type de défi, "Un nombre de 1 à 4, ou un intervalle. Il compte les 1 ou les 0 de l’objectif, selon les moins nombreux. Plus grand ne veut pas dire plus difficile."]
  big-small-same.setups.difficulty: [Résistance au hasard, "Un nombre de 1 à 4, ou un intervalle. À 1, on trouve souvent la meilleure solution au hasard."]
  setups.teamwork: [Chaque joueur est indispensable]
  setups.uses: [Cartes nécessaires à chaque défi, "Séparées par des virgules : nand, shl."]
  setups.goals: [Objectifs à la suite]
  setups.aim: [But des défis]
  worksheets.topics: [Thèmes, "Si rien n’est coché, vous aurez tous ceux qui conviennent au jeu."]
  worksheets.level: ["Quelle difficulté pour les questions ?", Un niveau indiqué dans la liste de classe est prioritaire.]
  worksheets.questions: [Questions par thème]
  worksheets.versions: [Versions différentes, "Laissez vide pour une version par élève, ou indiquez un nombre."]
  worksheets.exit_ticket: [Finir par un billet de sortie]
  worksheets.bits: [Bits par question]
  worksheets.operators: [Opérateurs dans les questions]
  unit.lessons: ["Quelles séances ?"]
  unit.minutes: [Minutes par séance]
  unit.workbook: [Cahier]
  unit.test_versions: [Versions de l’évaluation]
  unit.only: [Une seule séance, Les cartes sont fournies avec la première.]
  proof.guides: [Traits de coupe sur l’aperçu des cartes]
  exports.formats: [Autres formats de fichier pour les cartes]
  exports.dpi: [Résolution des images PNG (ppp)]
  exports.tabletop_url: [Adresse des images pour Tabletop Simulator]
  play.players: [Joueurs par groupe]
  play.bits: [Bits par rangée, Des rangées plus courtes conviennent aux plus jeunes.]
  play.rules: [Règles]
  play.seating: [Places]
  play.cards: [Cartes utilisées]
  play.level: ["Où en sont vos élèves ?", Chaque niveau complète le précédent. Les âges sont indicatifs.]
  play.win: [Comment gagner]
  play.sets: [Nombre d’ensembles]
  play.swap: [Échanger une carte quand on passe]
option:
  "yes": Oui
  "no": Non
  auto: Quand cela convient
  paper: {a4: A4, letter: Lettre US, legal: Légal US, a3: A3, a5: A5, tabloid: Tabloïd}
  theme: {classic: Classique, mono: Noir et blanc, circuit: Circuit, large-print: Gros caractères}
  printer.duplex:
    long-edge: Oui, la page tourne comme dans un livre
    short-edge: Oui, la page tourne comme dans un bloc-notes
    manual: Non, je retournerai la pile à la main
    fold: Non, je plierai et collerai les cartes
    none: Non, imprimer en recto seul
  materials: {deck: Cartes, reference: Aide de jeu, setups: Défis, worksheets: Fiches d’exercices, workbook: Cahiers, test: Évaluation, slides: Diapositives, puzzle-book: Livret de défis, mat: Tapis de jeu, box: Étui, guide: Guide pédagogique, calibration: Page de calibrage, proof: Aperçu des cartes}
  deck.marks: {crop: Au cutter et à la règle, lines: Aux ciseaux ou au massicot, none: Sans repères}
  art.gate_symbols: {ansi: Formes arrondies (ANSI), iec: Rectangles (CEI)}
  class.pairing: {seeded: Au hasard, in-order: Dans l’ordre de la liste}
  setups.layout: {page: Un seul, slips: "Plusieurs, à découper"}
  setups.deal: {hands: Indiquées sur la fiche, shuffled: Mélangées et distribuées}
  setups.aim: {both: Un peu des deux, clear: Prendre toutes les cartes, collect: Réunir des nombres}
  worksheets.level: {1: Facile, 2: Moyenne, 3: Soutenue}
  big-small-same.worksheets.level: {1: Images seulement, 2: "Signes, avec des points à compter", 3: Signes et nombres}
  unit.workbook: {booklet: Livret plié, pages: Pages entières}
  exports.formats: {svg: SVG, png: PNG, tabletop-simulator: Tabletop Simulator, game-crafter: The Game Crafter, makeplayingcards: MakePlayingCards, print-shop: PDF pour un imprimeur}
  play.rules: {beginner: De base, advanced: "Avancées, avec une pile commune"}
  play.seating: {facing: Face à face, side-by-side: Côte à côte}
  play.cards: {custom: Le paquet imprimé, standard: Un jeu de cartes ordinaire}
  play.win: {most: Prendre le plus de cartes, sequence: Réunir tous les nombres en premier, together: "En équipe, contre un requin"}
  play.level:
    die: "De 3 à 5 ans : plus grand, plus petit ou égal, avec un dé"
    basic: "Dès 5 ans : les signes >, < et =="
    tandem: "Dès 6 ans : deux signes associés"
    not: "Dès 6 ans : « non »"
    sets: "Dès 7 ans : les ensembles"
    arithmetic: "Dès 8 ans : additions et doubles"
