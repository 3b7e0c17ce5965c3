# Words that both games print. $name is a placeholder, and **this** is bold.
language: fr
list:
  and: $first et $last
  or: $first ou $last
title:
  document: "$game : $part"
  deck: Cartes
  reprint: Cartes réimprimées
  reference: Aide de jeu
  setups: Défis
  setups_key: Corrigé des défis
  calibration: Calibrage
  proof: Épreuve
  worksheets: Fiches d’exercices
  worksheets_key: Corrigé des fiches
  answers: Réponses
  exit_ticket: Billet de sortie
  groups: Groupes
  mat: Tapis de jeu
  hints: Indices à découper
  box: Étui
  labels: Étiquettes d’enveloppes
  guide: Guide pédagogique
advice:
  card: papier cartonné
  paper: papier
  long_edge: Recto verso, bord long, sur $stock
  short_edge: Recto verso, bord court, sur $stock
  one_side: Recto seul, sur $stock
  single_card: Recto seul, sur papier cartonné
  fold: Recto seul, sur papier ; pliez sur les pointillés, collez, puis coupez
  fold_some: Recto seul, sur carton fin ; pliez et collez les feuilles à pointillés, puis coupez
  manual_fronts: À imprimer en premier, recto seul, sur $stock
  manual_backs: Retournez les feuilles de $file sur leur bord long, rechargez-les et imprimez ce fichier
  proof: À regarder à l’écran
  svg: Chaque face en taille réelle
  png: Chaque face à $dpi ppp
  service: Envoyez les images ; quantities.csv associe rectos et versos
  tabletop: Les nombres à saisir sont dans import.txt
  print_shop: Pour un imprimeur ; une face par page, avec fond perdu
tabletop:
  how: Dans Tabletop Simulator, choisissez Objects, Components, Cards, Custom Deck, une fois pour chaque paquet ci-dessous.
calibration:
  print: Imprimez cette feuille recto verso en taille réelle, comme vous imprimerez les cartes.
  rulers: Mesurez l’une des règles. Si elle est trop courte ou trop longue, désactivez « Ajuster à la page » et réimprimez.
  light: Passez au verso, tenez la feuille à contre-jour et suivez les étapes.
  flip: "**Le retournement.** Cherchez le disque noir du recto. Il doit être dans la case « Correct »."
  right: Correct
  wrong: Mauvais bord
  flip_fix: S’il est dans l’autre case, changez le bord de retournement à l’impression, ou réglez printer.duplex sur $other.
  offset: "**Le décalage.** Une ligne du recto croise chaque échelle. Lisez le nombre de la graduation qu’elle recouvre."
  type: "Saisissez les deux nombres dans la configuration :"
  across: premier
  down: second
  check: "**Le contrôle.** Réimprimez cette feuille avec les nouveaux nombres. La croix est alors au centre du cercle."
  current: "Imprimé avec : $setting"
edge:
  front: $kit · feuille $number sur $total · recto
  back: $kit · feuille $number sur $total · verso
  cut_order: "Dans l’ordre : (1) fendez chaque ligne parallèle à ce texte de repère à repère, sans couper les bords ; (2) coupez les autres de part en part."
  fold: Pliez sur les pointillés, côté imprimé dehors. Collez, laissez sécher, puis coupez sur les traits.
term:
  setup: Défi
  code: Code
  par: Par
  goal: Objectif
  kit: Kit
  notes: Notes
  given_to: Donné à
  how_many: Nombre
  first: Premier
  last: Dernier
  player: Joueur
  play: Coup
  operator: Opérateur
  source: Source
  target: Cible
  result: Résultat
  difficulty: Difficulté
setup:
  title: Défi $number
  facts: "**Par : $par** · difficulté $difficulty · $rules · $seats"
  rules:
    beginner: règles de base
    advanced: règles avancées
  seats:
    facing: face à face
    side_by_side: côte à côte
  hand: "**Joueur $player :** votre main"
  fold: repliez pour cacher
  pick: Placez les bits comme indiqué. Tour à tour, prenez vos six cartes dans le paquet sans que votre partenaire regarde, puis mélangez le reste.
  lucky: Un tirage heureux, ou une carte passée par la pile, peut permettre de battre le par.
  lucky_draw: Une pioche chanceuse peut battre le par.
  shuffle: Placez les bits comme indiqué, mélangez les $cards cartes et donnez-en six à chacun. Le par est le minimum de coups avec les meilleures cartes du paquet. Votre donne peut en demander plus, et quelques donnes sont impossibles à gagner.
  shuffle_short: Mélangez ; six cartes chacun. Le par exige les meilleures cartes ; quelques donnes sont sans solution.
  face_up: Face visible = 1, face cachée = 0.
  in_turn: Atteignez les objectifs dans l’ordre ; le par vaut pour l’ensemble.
solution:
  start: Départ
  a: Registre A
  b: Registre B
  center: Centre
  center_a: Centre vu de A
  center_b: Centre vu de B
kit:
  name: Kit $number $symbol
  count_back: Recomptez avant de fermer
  total: {one: $count carte en tout, other: $count cartes en tout}
sheet:
  name: Nom
  example: ex.
  working_space: Brouillon
  glue: colle
  make_box: Coupez sur les traits pleins, marquez et pliez les pointillés, puis collez la languette à l’intérieur du bord opposé.
mat:
  part: Rangée $row, colonne $column. Coupez sur le trait et assemblez.
  seat: ▲ Place du joueur $player ▲
  log: Journal des coups
  checker: Notez chaque coup et la rangée qu’il modifie. Dans un groupe de trois, c’est le rôle de l’arbitre ; changez de rôle à chaque manche.
plan:
  title: Plan d’impression
  actual_size: Imprimez tout en **taille réelle** (100 %), jamais avec « Ajuster à la page ». Les quantités sont déjà prévues, donc imprimez **un seul exemplaire** de chaque fichier.
  pupils: {one: un élève, other: $count élèves}
  class: {one: "Pour $pupils, avec un kit.", other: "Pour $pupils, avec $count kits."}
  file: Fichier
  pages: Pages
  sheets: Feuilles
  how: Impression
  total: {one: $count feuille en tout., other: "**$count feuilles** en tout, sans compter ce guide."}
  tips_title: À l’imprimante
  tips:
    trial: Imprimez d’abord une seule feuille de cartes et regardez-la à contre-jour. Si les versos sont décalés, générez la feuille de calibrage.
    stacks: Les feuilles d’un même format de carte ont les mêmes traits de coupe, donc coupez-les par paquets.
    answers: Les corrigés et les indices contiennent des réponses. Gardez-les à l’écart des documents des élèves.
lesson:
  title: Une séance de $minutes minutes
  minutes: Minutes
  vocabulary: Vocabulaire
  mistakes: Erreurs fréquentes
  curriculum: Liens avec les programmes
  check_codes: Vérifiez ces codes dans l’édition que suit votre établissement.
  worked_play: Un exemple à projeter
hint:
  title:
    idea: "Indice 1 : l’idée"
    cards: "Indice 2 : les cartes"
    first_play: "Indice 3 : le premier coup"
  prepare:
    one: Modifiez d’abord le registre $player, puis utilisez-le sur le centre.
    other: Il faut modifier les deux registres avant de les utiliser sur le centre.
  as_it_lies:
    one: Le registre $player est utile tel quel.
    other: Les deux registres sont utiles tels quels.
  center_only: Laissez vos registres de côté et agissez sur le centre.
  finish:
    and: Le dernier coup met des bits à 0.
    or: Le dernier coup met des bits à 1.
    xor: Le dernier coup inverse les bits encore incorrects.
    not: Visez l’inverse exact de l’objectif.
  uses: $player doit jouer $cards.
key:
  solution: "$title · par : $par"
  proved_title: Ce qui est démontré
  stuck_title: Si un groupe est bloqué
  stuck: Donnez un indice à la fois et laissez les joueurs réessayer avant le suivant. Chaque solution donnée est l’une des plus courtes ; il peut y en avoir d’autres. **printkit solve CODE** résout tout défi à partir de son code.
  levels: "Les élèves ne voient qu’un symbole : $level1 pour le niveau 1, $level2 pour le niveau 2 et $level3 pour le niveau 3."
  marking: Retrouvez une fiche grâce à l’identifiant placé en haut. Après ce tableau, chaque fiche est reprise avec ses réponses.
  summary:
    one: Un défi, à jouer $seats avec les $rules.
    other: $count défis, à jouer $seats avec les $rules. Le par est le minimum de coups pour gagner ; c’est le meilleur indicateur de la difficulté d’un défi.
  proved:
    hands: Chaque défi peut être gagné avec ses mains de départ, quel que soit l’ordre du reste du paquet, et jamais en moins de coups que le par avec ces seules cartes. Un tirage heureux, ou une carte passée par la pile, peut permettre de battre le par.
    shuffled: Le par est le minimum de coups en choisissant librement les cartes du paquet. Pour chaque défi, trois donnes d’essai ont été jouées jusqu’à la victoire. Une autre donne peut demander plus de coups, et quelques-unes sont impossibles à gagner.
game:
  title: Central Processing
  credits: Central Processing a été créé à l’université Wesleyan par Ford McDill, Ivy Huang et Luca Guerrera, qui l’ont placé dans le domaine public. Édition réalisée avec printkit.
card:
  one: "1"
  zero: "0"
  and: AND
  or: OR
  xor: XOR
  not: NOT
  black: Noir
  red: Rouge
  back: Central Processing
  immediate: $colour $bit
  standing_for: $rank ($card)
  kind:
    bit: Bit
    operator: Opérateur
    immediate: Immédiat
  rule:
    and: 1 seulement si **les deux** bits sont à 1
    or: 1 si **au moins un** des bits est à 1
    xor: 1 seulement si les deux bits **diffèrent**
    not: "**Inverse** chaque bit ; sans source"
    immediate: "Le bit $bit vaut **$odd**.\nLes autres, $rest."
  use:
    set_bit: "**$operator** met le bit $bit à 1"
    clear_bit: "**$operator** met le bit $bit à 0"
    flip_bit: "**$operator** inverse le bit $bit"
    set_rest: "**$operator** met le reste à 1"
    clear_rest: "**$operator** met le reste à 0"
    flip_rest: "**$operator** inverse le reste"
rank:
  ace: "1"
  and: "9"
  or: "10"
  xor: V
  not: D
  king: R
register:
  own: le registre $player
  center: le centre
play:
  with_source: "**$player :** $operator avec $source sur $target"
  without_source: "**$player :** $operator sur $target"
table:
  goal: {one: Objectif, other: Objectif $number}
  center: Centre
  own: Joueur $player
reference:
  aim: Deux joueurs coopèrent pour rendre la rangée du **centre** égale à l’**objectif**. Une rangée de huit bits est un **registre** ; ses bits sont numérotés de 1 à 8 à partir de la droite.
  setup:
    title: Mise en place
    rows: "Formez trois registres : un par joueur et le centre. **Avec une fiche de défi,** reproduisez-la et jouez."
    goal: "**Sans fiche,** mélangez les bits du centre, dont deux (plus facile) ou quatre (plus dur) à 0. Notez cette rangée : c’est l’objectif."
    toss: Tirez à pile ou face chaque bit de chaque registre.
    deal: Mélangez les $cards autres cartes et donnez-en six à chacun. Parlez de vos cartes sans les montrer. Décidez qui commence.
  operators: Les quatre opérateurs
  plays:
    title: Jouer un coup
    how: Un opérateur combine une **source** et une **cible**, bit à bit, selon leur alignement sur la table. **Seule la cible change.** Défaussez les cartes jouées. Le registre de votre partenaire n’est jamais ni source ni cible.
    source: Source
    target: Cible, qui change
    binary: $AND, $OR ou $XOR
    own: Votre registre
    center: Le centre
    immediate: Un immédiat de votre main
    either: Le centre ou votre registre
    none: Aucune
  immediates:
    title: Les 16 immédiats
    how: Un immédiat est une rangée fixe dont un seul bit diffère des autres. Il se joue avec un opérateur.
  turn:
    title: Votre tour
    how: Faites autant d’actions que vous voulez (au moins une), dans l’ordre de votre choix. Puis complétez votre main à six cartes.
    beginner: "**Règles de base.** Une action, c’est jouer un coup ou défausser une carte. Tirez vos cartes de la pioche."
    advanced: "**Règles avancées.** Pas de défausse. Une fois par tour, vous pouvez **empiler** une carte sur une pile commune. Si vous n’avez pas empilé, vous pouvez, à chaque tirage, **dépiler** la carte du dessus au lieu de piocher."
  seats:
    title: Places
    facing: "**Face à face,** chacun lit toutes les rangées de son côté. Ici, A lit $a et B lit $b : le bit 1 de B est le bit 8 de A."
    side_by_side: "**Côte à côte,** vous lisez dans le même sens."
  ending:
    title: Gagner et perdre
    win: Vous **gagnez** ensemble dès que le centre est égal à l’objectif.
    lose: La pioche n’est jamais remélangée. Quand elle est vide, continuez avec votre main et la pile, et passez si vous ne pouvez pas agir. Vous **perdez** quand il n’est plus possible de gagner.
    more: S’il y a plusieurs objectifs, suivez leur ordre ; un coup en atteint un au plus.
  example:
    title: Un exemple résolu
    hands: On joue $seats. A a en main $a. B a en main $b. Le par (minimum de coups pour gagner) est de $par.
  standard:
    title: Avec un jeu de cartes ordinaire
    bits: "**Bits :** face visible = 1, face cachée = 0. Les carreaux et les trèfles, de l’as au 8, sont les registres des joueurs, l’as à la droite de chacun. Quatre rois et quatre jokers (ou d’autres cartes en trop) forment le centre."
    hands: "**Opérateurs :** $rank_and = $AND, $rank_or = $OR, $rank_xor = $XOR et $rank_not = $NOT, de toute couleur. **Immédiats :** de l’as au 8, les piques valent $black 1 à 8 et les cœurs $red 1 à 8. Mélangez ces 32 cartes pour la pioche."
topic:
  binary:
    title: Binaire et décimal
    ask: Écris le nombre qui manque. Chaque rang vaut le double du rang situé à sa droite.
  truth_table:
    title: Tables de vérité
    ask: Complète Q à chaque ligne.
  apply:
    title: Appliquer un opérateur
    ask: Calcule colonne par colonne et écris le résultat.
  missing_operator:
    title: Quel opérateur ?
    ask: Entoure l’opérateur qui transforme la cible en résultat.
  missing_operand:
    title: Quelle source ?
    ask: Écris une source qui transforme la cible en résultat.
  masks:
    title: Masques
    ask: Entoure un opérateur et écris un masque valable pour toute rangée, sans effet sur les autres bits.
  trace:
    title: Suivre les coups
    ask: Chaque coup modifie la rangée du dessus. Écris la rangée obtenue après chaque coup.
  mistake:
    title: Trouver l’erreur
    ask: Un résultat est faux, et les suivants en découlent. Entoure-le, puis corrige-le.
  other_seat:
    title: Vu d’en face
    ask: "A et B sont face à face : ils lisent le centre en sens inverse l’un de l’autre. Écris ce qu’ils lisent."
  gates:
    title: Portes logiques
    ask: Suis les bits de gauche à droite et écris la sortie de chaque porte dans sa case.
  reach_goal:
    title: Atteindre l’objectif
    ask: Transforme le centre en objectif sans dépasser le par (nombre de coups). Chaque carte sert une fois au plus. Écris un coup par ligne.
question:
  decimal: En décimal
  immediate: La source est un immédiat.
  or_else: ou $row
  set: {one: "**Mets à 1** le bit $bits.", other: "**Mets à 1** les bits $bits."}
  clear: {one: "**Mets à 0** le bit $bits.", other: "**Mets à 0** les bits $bits."}
  flip: {one: "**Inverse** le bit $bits.", other: "**Inverse** les bits $bits."}
  mask: Masque
  result: Résultat $number
  should_be: Correction
  reads: $player lit
  now_reads: $player lit alors
  own: Ton registre
  hand: "**Par : $par.** Tu as $cards."
  one_solution: (une solution possible)
  register:
    own: ton registre
    center: le centre
  with_source: $operator avec $source sur $target
  without_source: $operator sur $target
guide:
  aim: "**Objectif.** Les élèves prévoient l’effet des opérateurs $AND, $OR, $XOR et $NOT sur une rangée de bits, et les combinent pour mettre à 1, mettre à 0 ou inverser les bits choisis. Ils jouent en binômes ; un troisième élève est l’arbitre, qui note chaque coup."
  steps:
    hook: "**Lancement.** Montrez une rangée de huit bits et un objectif. Demandez : comment changer un seul bit, si chaque coup agit sur toute la rangée ? Expliquez qu’un processeur a le même problème."
    operators: "**Présentation.** Parcourez les quatre tables de vérité de l’aide de jeu. Projetez l’exemple et faites prévoir chaque nouvelle rangée avant de la montrer."
    lay_out: "**Mise en place.** Distribuez les kits selon la liste des groupes. Chaque groupe installe son premier défi et le compare à la fiche avant de jouer."
    play: "**Jeu.** Les groupes font leurs défis dans l’ordre en notant leurs coups. Demandez une prévision avant tout retournement de bit. Donnez un indice à la fois aux groupes bloqués."
    worksheet: "**Entraînement.** Les élèves commencent la fiche seuls. Arrêtez-les à temps pour le billet de sortie, à la fin de la fiche."
    close: "**Bilan.** Ramassez les fiches pendant que chaque groupe recompte ses cartes. Demandez : quel opérateur choisir pour inverser un seul bit, et pourquoi ?"
  vocabulary:
    bit: "**Bit :** un chiffre, 0 ou 1."
    register: "**Registre :** une rangée de huit bits."
    operator: "**Opérateur :** une règle qui donne un bit à partir d’un ou deux autres."
    immediate: "**Immédiat :** une rangée fixe fournie avec l’instruction (valeur immédiate)."
    source: "**Source et cible :** les rangées combinées. Seule la cible change."
    mask: "**Masque :** une rangée qui désigne les bits à changer."
    truth_table: "**Table de vérité :** le résultat d’un opérateur pour toutes les entrées."
    par: "**Par :** le minimum de coups pour gagner."
  mistakes:
    either: Lire $OR comme « l’un ou l’autre, mais pas les deux ». Cela, c’est $XOR ; 1 $OR 1 donne 1.
    carry: Faire des retenues, comme dans une addition. Chaque colonne se calcule seule.
    source: Modifier la source en plus de la cible.
    numbering: Compter les bits depuis la gauche. Le bit 1 est à droite, du point de vue de chaque joueur.
    not_one: Appliquer $NOT à un seul bit. Il inverse toute la rangée.
  curriculum:
    england: "**Angleterre :** en lien avec KS3 computing (logique booléenne et binaire), AQA GCSE 8525 sections 3.3 et 3.4, et OCR J277 2.4.1, qui ne traite pas XOR."
    states: "**États-Unis :** en lien avec AP Computer Science Principles AAP-2.E, AAP-2.F et DAT-1.C, et CSTA (2017) 1B-AP-08 et 2-DA-07."
