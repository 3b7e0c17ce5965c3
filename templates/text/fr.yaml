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
  workbook: Cahier
  workbook_key: Corrigé des cahiers
  test: Évaluation
  test_key: Barème
  slides: Diapositives
  puzzle_book: Livret de défis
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
  tabletop: Pour charger les paquets, lisez import.txt
  print_shop: Pour un imprimeur ; une face par page, avec fond perdu
  groups: À ne pas imprimer ; conserve ces groupes pour la prochaine fois
  booklet: Recto verso, bord court, sur papier ; pliez ensemble les feuilles de chaque élève
  slides: À projeter en plein écran
  marks: Enregistrez une copie, et saisissez-y les points
tabletop:
  address: $file charge tous les paquets, à condition de savoir où sont les images. Indiquez l’adresse de leur dossier dans exports.tabletop_url, puis régénérez les fichiers. Pour jouer en ligne, déposez-les dans un dossier web, comme https://example.org/cards. Sur cet ordinateur seul, une adresse comme file:///C:/cards suffit.
  saved: Copiez $file dans Saves/Saved Objects, dans le dossier du programme (Documents\My Games\Tabletop Simulator sous Windows, ~/Library/Tabletop Simulator sous macOS, ~/.local/share/Tabletop Simulator sous Linux). Dans une partie, choisissez Objects, Saved Objects.
  cache: Le programme garde les images déjà chargées. Si vous modifiez les cartes, placez-les à une nouvelle adresse.
  by_hand: Vous pouvez aussi importer les paquets à la main, sans adresse. Sélectionnez chaque image, puis choisissez Cloud pour que les autres joueurs la voient, ou Local pour cet ordinateur seul.
  how: Dans Tabletop Simulator, choisissez Objects, Components, Cards, Custom Deck, une fois pour chaque paquet ci-dessous.
  sideways: Laissez Sideways désactivé, même pour des cartes en largeur. Cette option fait pivoter le zoom, et ces images sont déjà à l’endroit.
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
  two_sizes: ✂ Détache d’abord la bande de petites cartes. Puis coupe sur chaque ligne droite, de ce côté.
term:
  setup: Défi
  code: Code
  par: Minimum
  goal: Objectif
  kit: Kit
  notes: Notes
  given_to: Donné à
  how_many: Nombre
  first: Premier
  last: Dernier
setup:
  title: Défi $number
solution:
  start: Départ
kit:
  name: Kit $number $symbol
  count_back: Recompte avant de fermer
  total: {one: $count carte en tout, other: $count cartes en tout}
  slip:
    check: À contre-jour, les deux faces doivent coïncider.
    cut: Découpe cette fiche, puis les cartes.
    keep: Garde la fiche pour recompter les cartes.
  pack_away: Recompte avant de ranger
sheet:
  name: Nom
  example: Exemple
  working_space: Brouillon
  glue: colle
  make_box: Coupez sur les traits pleins, marquez et pliez les pointillés, puis collez la languette à l’intérieur du bord opposé.
  check: questions
  continued: $title (suite)
  cut: coupe
  fold: plie
  number: Nº $number
spoken:
  space: Espace pour la réponse
  boxes: "Cases à remplir : $count"
  answer: "Réponse : $answer"
  circled: Entouré
  gap: Que manque-t-il ici ?
  places: "Rangs, depuis la gauche : $numbers"
mat:
  part: Rangée $row, colonne $column. Coupez sur le trait et assemblez.
plan:
  title: Plan d’impression
  actual_size: Imprimez tout en **taille réelle** (100 %), jamais avec « Ajuster à la page ». Les quantités sont déjà prévues, donc imprimez **un seul exemplaire** de chaque fichier.
  pupils: {one: un élève, other: $count élèves}
  class: {one: "Pour $pupils, avec un kit.", other: "Pour $pupils, avec $count kits."}
  file: Fichier
  pages: Pages
  sheets: Feuilles
  how: Impression
  total: {one: "Il faut **$count feuille**, sans compter ce guide.", other: "Il faut **$count feuilles**, sans compter ce guide."}
  tips_title: À l’imprimante
  tips:
    trial: Imprimez d’abord une seule feuille de cartes et regardez-la à contre-jour. Si les versos sont décalés, ajoutez **calibration** à materials, dans la configuration.
    stacks: Les feuilles d’un même format de carte ont les mêmes traits de coupe, donc coupez-les par paquets.
    answers: Les corrigés et les indices contiennent des réponses. Gardez-les à l’écart des documents des élèves.
  when:
    once: {one: "Une seule fois : une feuille", other: "Une seule fois : $count feuilles"}
    lesson: {one: "Pour la séance : une feuille", other: "Pour la séance : $count feuilles"}
    optional: {one: "Facultatif : une feuille", other: "Facultatif : $count feuilles"}
    each_lesson: {one: "Avant chaque séance : une feuille en tout", other: "Avant chaque séance : $count feuilles en tout"}
    nothing: "Avant chaque séance : rien"
    test: {one: "Pour l’évaluation : une feuille", other: "Pour l’évaluation : $count feuilles"}
  why:
    once: Gardez les kits et leurs règles pour la classe suivante.
    lesson: Ces feuilles ne servent qu’une fois.
    optional: On peut enseigner sans les imprimer.
    each_lesson: Le nom de chaque fichier indique sa séance.
    nothing: Les diapositives montrent les défis. Sans projecteur, imprimez les défis facultatifs de la séance.
    test: Gardez-les pour après la dernière séance.
  on_screen: À ne pas imprimer
lesson:
  title: Une séance de $minutes minutes
  minutes: Minutes
  vocabulary: Vocabulaire
  mistakes: Erreurs fréquentes
  curriculum: Liens avec les programmes
  check_codes: Vérifiez ces codes dans l’édition que suit votre établissement.
  worked_play: Un exemple à projeter
  ticket: Arrêtez à temps pour le billet de sortie, à la fin.
  untaught: "La fiche comporte aussi des thèmes qui dépassent cette séance ; faites d’abord leurs exemples : $topics."
  next_play: Coup suivant
  won: C’est gagné.
hint:
  title:
    idea: "Indice 1 : l’idée"
    cards: "Indice 2 : les cartes"
    first_play: "Indice 3 : le premier coup"
key:
  solution: "$title · minimum : $par"
  proved_title: Ce qui est démontré
  stuck_title: Si un groupe est bloqué
  stuck: Donnez un indice à la fois et laissez les joueurs réessayer avant le suivant. Chaque solution donnée est l’une des plus courtes ; il peut y en avoir d’autres. **printkit solve CODE** résout tout défi à partir de son code.
  stuck_short: Faites reprendre du début. Nommez les cartes du premier coup, puis donnez un coup à la fois. Chaque solution donnée est l’une des plus courtes ; il peut y en avoir d’autres. **printkit solve CODE** donne aussi des indices.
  levels: "Les élèves ne voient qu’un symbole : $level1 pour le niveau 1, $level2 pour le niveau 2 et $level3 pour le niveau 3."
  marking: Retrouvez une fiche grâce à l’identifiant placé en haut. Le code de ses questions, en bas, doit être le même qu’ici. Après ce tableau, chaque fiche est reprise avec ses réponses.
  sheet: Fiche
  score: Score
  scores: Scores
  questions: Questions $first à $last
  marking_alone: Retrouvez une fiche grâce à l’identifiant placé en haut. Le code de ses questions, en bas, doit être le même qu’ici.
  workbooks: Retrouvez un cahier grâce à son nom ou à son identifiant. Le code des questions d’une séance, en bas de ses pages, doit être le même qu’ici.
  part:
    practice: "**Exercices :** $numbers."
    exit: "**Question de sortie :** $numbers."
    homework: "**Devoirs :** $numbers."

unit:
  lesson: Séance $number
  lesson_title: "Séance $number : $title"
  aim: "**But.**"
  words: Mots à retenir
  game_time: On joue
  part:
    exit: Question de sortie
    homework: "Devoirs : $topic"
  contents:
    page: Page
    done: En classe
    homework: Devoirs
  overview: {one: "Une séance de $minutes minutes", other: "$count séances de $minutes minutes"}
  marking: Correction
  changes: En cas de changement
  advice:
    marking:
      exit: Vérifiez la question de sortie au fur et à mesure, à l’aide de la ligne de chaque élève dans le corrigé des cahiers.
      homework: Les devoirs sont dans le cahier, après chaque question de sortie. La même ligne sert à les corriger.
      test: Donnez l’évaluation après la dernière séance, en comptant une minute et demie par point. Ses versions demandent la même chose avec d’autres nombres, et alternent dans chaque groupe.
      totals: Saisissez les points dans une copie de marks.xlsx. Les totaux par thème montrent ce qu’il faut revoir.
    changes:
      pupil: "Un cahier perdu, ou un nouvel élève : relancez avec **--pupil NOM**, pour n’avoir que ses pages."
      lesson: Pour distribuer une séance à la fois, utilisez **--lesson N**. Ses questions sont celles du cahier complet.
      length: Pour moins de séances, ou une autre durée, réglez **unit.lessons** et **unit.minutes**. Chaque séance s’appuie sur les précédentes.
  steps:
    kits: "**Kits.** Montrez la liste des groupes. Chaque groupe découpe son kit : prévoyez des ciseaux et une enveloppe par groupe. Si c’est déjà fait, donnez ces minutes au jeu."
    starter: "**Mise en route.**"
    example: "**Exemple guidé.**"
    game: "**On joue.** Faites le premier défi ensemble. Les groupes plus lents peuvent laisser le dernier."
    practice: "**Exercices.** Les élèves répondent dans leur cahier aux questions de la séance, jusqu’à la question de sortie."
    exit: "**Question de sortie.** Seul, sans aide. Ceux qui se trompent commencent la séance suivante avec vous."
    close: "**Fin.** Les groupes recomptent leurs cartes. Donnez les devoirs du cahier."
  recall: "Commencez par la diapositive « La dernière fois ». Puis demandez :"
  expect: "**Réponse :**"
  slides: {one: "(Diapositive $first)", other: "(Diapositives $first–$last)"}
  example: Exemple guidé
  solutions: Solutions, avec le minimum de coups
  they: Ce que vous voyez
  say: Que dire
  cutting:
    check: Trouve les feuilles qui portent le numéro de ton kit.
    cut: Partage-les, et découpe le long des traits.
    count: Trie les cartes, et compte-les.
    keep: Range-les dans une enveloppe. Elles servent à chaque séance.

slides:
  example: "Exemple : $topic"
  answer: "$title : la réponse"
  kits: Fabrique ton kit
  recall: La dernière fois
  starter: Pour commencer
  idea: L’idée du jour
  together: À toi
  hand: Tes cartes
  par: {one: "$title : gagner en un coup", other: "$title : gagner en $count coups"}
  one_way: C’est l’une des solutions les plus courtes. La tienne peut être différente.
  practice: Dans ton cahier
  open: Ouvre ton cahier à la séance $number.
  alone:
    example: Regarde l’exemple.
    practice: Réponds aux questions qui le suivent.
    exit: Fais la question de sortie en dernier, sans aide.
    homework: Garde les devoirs pour la maison.

test:
  total: Total
  marks: {one: "[1 point]", other: "[$count points]"}
  marks_title: Points
  scheme: {one: "L’évaluation compte un point. Sa version est en haut, et le code de ses questions en bas. Chaque question n’a qu’une bonne réponse, qui compte quelle que soit la méthode.", other: "L’évaluation compte **$count points**. Sa version est en haut, et le code de ses questions en bas. Chaque question n’a qu’une bonne réponse, qui compte quelle que soit la méthode."}
  awarding: Attribution des points

marks:
  out_of: Sur
  mean: Moyenne de la classe
  part:
    practice: Exercice
    exit: Question de sortie
    homework: Devoirs
book:
  tagline: $puzzles défis pour toi et ton crayon
  how_to_play: Comment jouer
  chapter: "Chapitre $number : $title"
  page: page $page
  hints: Indices
  stuck: Tu bloques ? Les **indices** sont page $hints, les **réponses** page $answers.
  every_answer: Les coups sont dans l’ordre. S’il y a une deuxième bonne réponse, elle est ici aussi ; il n’y en a pas d’autre.
  or: "Ou :"
  codes: "Pour les adultes : chaque défi a été prouvé par ordinateur. « printkit solve » déroule un défi à partir de son code."
  done:
    title: Bravo !
    solved: J’ai réussi les $puzzles défis.
    date: Date
