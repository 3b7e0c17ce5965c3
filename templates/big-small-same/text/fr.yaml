# Big, Small, Same's words. $BIG, $SMALL, $SAME and $NOT are the cards' labels.
game:
  title: Grand, petit, égal
  credits: Grand, petit, égal reprend un jeu sans nom décrit dans « A Card Game to Teach Kids Computer Science and Math » (javaunmoradi.com, 2013), dont l’auteur a demandé qu’il reste libre. Édition réalisée avec printkit.
title:
  die: Dé
  board: Plateau
card:
  greater: GRAND
  less: petit
  equal: égal
  not: non
  wild: joker
  set: ensemble
  plus1: plus 1
  minus1: moins 1
  plus2: plus 2
  minus2: moins 2
  times2: double
  mod2: pair ou impair
  member: élément
  back: Grand, petit, égal
  number: {n1: un, n2: deux, n3: trois, n4: quatre, n5: cinq, n6: six, n7: sept, n8: huit, n9: neuf, n10: dix}
  kind:
    number: carte nombre
    operation: carte opération
    marker: repère d’ensemble
    member: carte élément
  rule:
    greater: "**plus grand** que la carte test"
    less: "**plus petit** que la carte test"
    equal: "**égal** à la carte test"
    not: "avec une carte : **tout le reste**"
    wild: remplace un de ces signes
    set: un **élément**, ou le nombre test
    marker: pose deux éléments à côté
    plus1: la carte test **+ 1**
    minus1: la carte test **− 1**
    plus2: la carte test **+ 2**
    minus2: la carte test **− 2**
    times2: la carte test **× 2**
    mod2: compare les **restes**
  quoted: "« $card »"
  or: ou
die:
  ordinary: "Avec un dé ordinaire :"
sheet:
  make_die: Coupez sur les traits pleins, marquez et pliez les pointillés, puis collez chaque languette sous la face qu’elle rejoint.
level:
  die: {name: "dé (3 à 5 ans)", idea: "plus grand, plus petit et égal"}
  basic: {name: base, idea: "les signes >, < et =="}
  tandem: {name: tandem, idea: "associer deux signes, comme dans « plus grand ou égal »"}
  not: {name: négation, idea: prendre tout le reste avec « non »}
  sets: {name: ensembles, idea: appartenir ou non à un ensemble}
  arithmetic: {name: calcul, idea: modifier un nombre avant de le comparer}
say:
  greater: plus grand que $test
  less: plus petit que $test
  equal: égal à $test
  greater_equal: plus grand que $test, ou égal
  less_equal: plus petit que $test, ou égal
  not_greater: pas plus grand que $test
  not_less: pas plus petit que $test
  not_equal: pas égal à $test
  in: dans l’ensemble $set
  not_in: pas dans l’ensemble $set
term:
  difficulty: Difficulté
  showing: Cartes à gagner
  play: Coup
  test: Carte test
  takes: Prend
play:
  wild: $wild comme $sign
  takes: Joue **$play** contre $test pour prendre $taken.
  predict: Joue **$play** contre $test. Quelles cartes prends-tu ?
setup:
  facts: "Minimum : $par · difficulté $difficulty · niveau : $level"
challenge:
  clear: {one: "**Vide la table** en un coup.", other: "**Vide la table** en $count coups."}
  collect: {one: "**Prends $values** en un coup.", other: "**Prends $values** en $count coups."}
  tests: Cartes test
  piles: Trois piles
  sets: Ensembles
  hand: Ta main
  faces: Tes faces du dé
  plays: Tes coups
  how: "Utilise la première carte test restante. Regarde seulement le dessus de chaque pile, et prends **toutes** les cartes qui conviennent : lis la carte test en dernier. Tu dois prendre quelque chose."
  shown: {one: "ce nombre-ci", other: "chacun de ces nombres"}
  named: {one: "le nombre $values", other: "les nombres $values"}
  score: {one: "**Score :** 3 points en un coup, ou 1 point en $more coups.", other: "**Score :** 3 points en $count coups, ou 1 point en $more."}
  spend:
    face: À chaque coup, choisis une de tes faces du dé.
    card: À chaque coup, utilise une carte de ta main.
    pair: À chaque coup, utilise une carte de ta main, ou deux qui vont ensemble ; jamais trois.
  done:
    clear: La table est vide quand les trois piles le sont.
    collect: Peu importe ce que tu prends d’autre.
  no_draw: On ne pioche pas et on ne passe pas.
  cross_out: "**Barre** ce que tu as pris, ce que tu as joué et la carte test. Les cartes en pointillés attendent d’être dessus."
  top: dessus
  write: Écris le coup dans sa case.
  circle: Entoure ses poissons dans la case de ce coup.
  no_roll: "**Personne ne lance le dé.** Chaque face sert une fois."
hint:
  last: Prévois d’abord la fin. Le dernier coup se joue contre $test et prend $taken.
  uses: Il te faut seulement $cards.
key:
  summary: {one: "Un défi en solo. Niveau : $level.", other: "$count défis en solo. Niveau : $level. Le minimum est le plus petit nombre de coups pour gagner. Plus la difficulté est élevée, moins on a de chances de l’atteindre au hasard."}
  proved: Chaque défi peut être réussi en son minimum de coups avec les cartes indiquées, et jamais en moins. Chaque solution a été rejouée selon les règles avant l’impression.
  marks: Chaque étape montre les cartes à gagner, le coup et la carte test. Les flèches marquent les cartes prises.
reference:
  aim: "Compare des nombres pour gagner des cartes, de un à quatre joueurs. **Niveau : $level.** Notion : $new."
  setup:
    title: Mise en place
    piles: Mélange les nombres. Fais-en quatre piles, face cachée.
    die: Place le dé à la portée de tous. Décide qui commence.
    hands: Mélange les opérations, donnes-en trois à chacun. Décide qui commence.
    sets: {one: "Mélange les éléments. Poses-en deux, visibles, près du repère d’ensemble.", other: "Mélange les éléments. Poses-en deux, visibles, près de chacun des $count repères."}
    shuffle: Mélange les nombres.
    deal: Fais-en quatre piles, face cachée.
    turn_up: "Retourne le dessus des piles : en haut la **carte test**, en bas trois **cartes à gagner**."
  turn:
    title: Un tour
    roll: "Lance le dé : $BIG, $SMALL ou $SAME."
    choose: "**Choisis** un coup dans ta main et annonce-le."
    take: "**Prends** et garde **toutes** les cartes à gagner qui conviennent."
    refill: "**Défausse** la carte test. Retournes-en une autre, et une carte là où tu en as pris. Au joueur de gauche."
    draw: "**Défausse** la carte test et ton coup. Retourne les suivantes, complète ta main à trois."
    pass: Si tu ne peux rien prendre, passe. La carte test reste.
    swap: Si tu ne peux rien prendre, passe ; tu peux défausser une carte et en piocher une autre. La carte test reste.
    compare: "**Compare.** Lis d’abord la carte à gagner, puis la carte test."
    next: Au joueur de gauche. Si un coup permet de prendre quelque chose, tu dois jouer.
    pair: Un coup, c’est une carte ou une paire.
    here: Ici, **$play** se dit « **$condition** ».
    sum: "Ici, **$sign** et **$card** : « **$condition** », car $sum."
    set: Le nombre test compte aussi.
  aloud: "**À voix haute.** Avec la carte test $test et les cartes $showing, l’adulte annonce : « **$condition** ». L’enfant cherche et prend $taken. On vérifie en comptant les points."
  ending:
    title: Gagner
    most: Les trois piles à gagner vides, qui a **le plus de cartes** gagne, même ex æquo.
    sequence: Le premier à avoir **tous les nombres de 1 à $highest** gagne. Si les piles s’épuisent, gagne celui qui a le plus de nombres différents, puis le plus de cartes.
    alone: En solo, finis en un minimum de tours.
    stall: Si tous passent à la suite, on change de carte test. Après $limit cartes test de suite sans prise, on arrête et on compte.
  plays:
    title: Ce que prend chaque coup
    how: Ici, la carte test est $test.
    tandem: Un coup, c’est une carte ou une paire de cette page ; aucune autre n’est permise.
    not: "La carte ! ne va jamais seule : elle prend ce que l’autre laisse."
    sets: L’ensemble A contient ici $members, et toujours le nombre test.
    say: On dit
    takes: On prend
    one: Un coup, c’est une seule carte.
  arithmetic:
    title: Un calcul, avec une comparaison
    how: Ici, la carte test est $test. Chaque calcul va avec toute comparaison et la modifie pour ce coup seulement.
  ordinary:
    title: Avec un jeu de cartes ordinaire
    numbers: Les cartes nombres vont de l’as (1) au $highest, dans chaque couleur.
    basic: Dans un second jeu, prends $cards.
    sets: Écris les autres cartes sur des papiers.
    suit:
      greater: {one: "un cœur pour $card", other: "$count cœurs pour $card"}
      less: {one: "un pique pour $card", other: "$count piques pour $card"}
      equal: {one: "un carreau pour $card", other: "$count carreaux pour $card"}
      not: {one: "un trèfle pour $card", other: "$count trèfles pour $card"}
      wild: {one: "un joker pour $card", other: "$count jokers pour $card"}
    copies: {one: "Il faut une carte de chaque valeur, de l’as (1) au $highest.", other: "Il faut $count cartes de chaque valeur, de l’as (1) au $highest."}
  table: Deux enfants à une table. La carte test est au-dessus des trois piles à gagner.
  details:
    title: Pour l’adulte
    spare: Les nombres en surplus vont sur la pile test.
    sets: Les cartes ensembles vont avec les opérations.
    hands: Les opérations non distribuées forment la pioche. Au début, les mains restent visibles.
    empty: Une pile à gagner ne se refait jamais ; si la pile test s’épuise, on mélange sa défausse.
    empty_both: Une pile à gagner ne se refait jamais ; si la pile test ou la pioche s’épuise, on mélange sa défausse.
    equal: « Égal » s’écrit ==, comme en programmation, où un seul = range un nombre.
    fish: Le poisson blanc est la carte test.
mat:
  test: Carte test
  discards: Anciennes cartes test
  pile: Cartes à gagner
  operations: Pioche
  played: Défausse
  strip: Coche chaque nombre gagné. Les auras-tu tous ?
together:
  title: À la maison !
  home: Maison
  story: "Un petit poisson est loin de chez lui, et un grand requin va bloquer sa porte ! **Fais-le rentrer le premier.** On joue en équipe, de un à quatre."
  level: "**Niveau : $level.**"
  setup:
    start: Pose le poisson et le requin sur leur image du plateau. Le plus jeune commence.
    lay_out: "Étale trois **cartes à gagner**. Retourne le dessus de la pile : la **carte test**."
    hand: "Mélange les opérations. Étales-en $size : la **main** de toute l’équipe."
  turn:
    pick: "**Choisis** $BIG, $SMALL ou $SAME, et dis-le. Il faut prendre quelque chose."
    choose: "**Choisis** un coup qui prend quelque chose, et annonce-le."
    swim: "**Prends toutes** celles qui conviennent. Le poisson **nage** d’une case par carte."
    hide: "Il arrive sur une **algue** ? Il se cache, et le requin dort ce tour-ci."
    shark: Sinon, le **requin** avance d’une case.
    roll: "Sinon, lance le dé du **requin** : $BIG, deux cases ; $SMALL, une ; $SAME, aucune."
    refill: "**Défausse** ta prise et la carte test. Comble les trous avec la pile, et retourne une autre carte test. Au joueur de gauche."
    draw: "**Défausse** ton coup, ta prise et la carte test. Remplace-les avec les piles. Au suivant !"
  stuck: "**Rien ne va ?** Change la main contre $size autres cartes. Toujours rien ? Le requin avance, même si le poisson est sur une algue ; change de carte test, et au suivant."
  ending: Si le poisson rentre le premier, **toute l’équipe gagne**, même avec des pas en trop. Si c’est le requin, le poisson dort chez un ami. On rejoue !
  tip: "**Un conseil :** vise une algue si tu peux ; sinon, prends le plus de cartes. Tous aident, mais le joueur choisit."
  easier: Trop dur ? Le poisson part de la première algue.
  untried: Le plateau est réglé par ordinateur ; aucun enfant ne l’a essayé.
  empty: Si une pile s’épuise, on mélange sa défausse.
  made_for: "Niveau : $level · nombres de 1 à $highest"
  markers: Détache cette bande. Découpe le poisson et le requin, et plie-les sur les tirets pour qu’ils tiennent debout.
  discards: Anciens nombres
  test: Nombres et carte test
  die: Dé du requin
topic:
  bigger:
    title: Quel est le plus grand ?
    ask: Entoure le plus **grand**.
    ask_three: Entoure le plus **grand** des trois.
    marking: 1 point si rien d’autre n’est entouré. Acceptez tout signe clair, comme cocher ou montrer du doigt.
  takes:
    title: Que prend ce coup ?
    ask: La carte test a un bord épais. Entoure toutes les cartes que le coup permet de prendre.
    marking: 1 point si toutes les cartes qui conviennent sont marquées, et aucune autre. Ignorez une marque sur la carte test.
    ask_pictures: Compare avec la carte au bord épais. Entoure toutes celles qui conviennent.
  best_play:
    title: Le meilleur coup
    ask: La carte test a un bord épais. Entoure le coup qui prend le plus de cartes.
    marking: 1 point si aucun autre coup n’est entouré. Ignorez les marques sur les cartes nombres.
    ask_pictures: Compare avec la carte au bord épais. Entoure le dessin qui prend le plus de cartes.
  missing_sign:
    title: Le signe manquant
    ask: "Lis de gauche à droite. Écris le signe qui convient : > pour $BIG, < pour $SMALL ou == pour $SAME."
    ask_pictures: "Le premier nombre est-il plus grand que le second, plus petit ou égal ? Entoure le dessin."
    marking: 1 point pour le bon dessin seul, ou pour son signe ou son mot. Acceptez = pour ==.
  odd_even:
    title: Pair ou impair
    ask: Avec un nombre pair, tout va par deux. Avec un nombre impair, il en reste un. Entoure la réponse.
    ask_number: "Calcule la parenthèse et groupe par deux. Écris ce qui reste : 0 ou 1."
  not_equivalents:
    title: La négation
    ask: "Le signe ! veut dire « $NOT » : il prend tout ce que l’autre carte laisse."
    ask_number: "Le signe ! veut dire « $NOT » : il prend tout ce que l’autre carte laisse. Complète le nombre pour que les deux coups prennent les mêmes cartes."
    ask_pictures: La carte test a un bord épais. « $NOT » prend tout ce que l’autre carte laisse.
  sets:
    title: Ensembles
    ask: Chaque ovale contient les éléments de son ensemble. Entoure tes réponses dans la ligne sous le dessin.
  smaller:
    title: Quel est le plus petit ?
    ask: Entoure le plus **petit**.
    ask_three: Entoure le plus **petit** des trois.
    marking: 1 point si rien d’autre n’est entouré. Acceptez tout signe clair, comme cocher ou montrer du doigt.
question:
  odd: impair
  even: pair
  circle_odd: Entoure les nombres **impairs**.
  circle_even: Entoure les nombres **pairs**.
  left_over: "% 2 donne le reste."
  circle_taken: Entoure les cartes prises.
  same_as: revient à
  sets:
    a: Lesquels sont **dans** $a ?
    b: Lesquels sont **dans** $b ?
    not_a: Lesquels ne sont **pas** dans $a ?
    not_b: Lesquels ne sont **pas** dans $b ?
    both: Lesquels sont dans **les deux** ensembles ?
    either: Lesquels sont dans $a **ou** $b, ou dans les deux ?
    only_a: Lesquels sont dans $a mais **pas** dans $b ?
    neither: Lesquels ne sont dans **aucun** ensemble ?
  picture:
    card: Carte $number
    thick: "$card, au bord épais"
    dots: {one: "$count point", other: "$count points"}
    outside: "En dehors : $numbers"
  circle_same: Entoure le coup qui prend les mêmes nombres.
guide:
  aim: "**Objectif.** Les enfants comparent des nombres et disent chaque comparaison par une phrase complète. Notion du jour : $new. Pour les plus jeunes, coupez la séance en deux après le jeu."
  steps:
    hook: "**Lancement.** Donnez à trois enfants une carte nombre chacun et montrez une carte test. Demandez : qui a un nombre plus grand que le mien ? Plus petit ? Comptez les points ensemble et cherchez chaque nombre sur la droite numérique."
    show: "**Présentation.** Montrez $BIG, $SMALL et $SAME, puis la notion du jour : $new. $rules Projetez l’exemple, un défi solo à cartes visibles, et demandez ce que prend chaque coup avant de tourner la page."
    lay_out: "**Mise en place.** Donnez son kit à chaque groupe, qui l’installe comme l’indique l’aide de jeu."
    play: "**Jeu.** Personne ne prend de carte sans dire pourquoi : « 2 est plus petit que 4. » Les autres vérifient avec les points. Un groupe qui a fini cherche ensemble un défi solo."
    worksheet: "**Entraînement.** Lisez chaque consigne de la fiche à voix haute et faites l’exemple ensemble."
    close: "**Bilan.** Les groupes trient leurs cartes et les comptent. Demandez : quelle est la meilleure carte test pour $BIG, et pourquoi ?"
  vocabulary:
    test: "**Carte test :** le nombre auquel on compare."
    play: "**Cartes à gagner :** les trois que l’on peut prendre."
    greater: "**$BIG, > :** plus grand que ; plus loin sur la droite numérique."
    less: "**$SMALL, < :** plus petit que ; plus près du début de la droite."
    equal: "**$SAME, == :** l’égalité, comme l’écrivent les programmeurs."
    not: "**$NOT, ! :** tout ce que l’autre carte laisse."
    set: "**Ensemble :** une collection. Les objets qu’il contient sont ses éléments."
    par: "**Minimum (par) :** le plus petit nombre de coups pour réussir un défi."
  mistakes:
    order: Comparer dans le mauvais sens. Dites toujours la carte à gagner d’abord, puis la carte test.
    one: Prendre une seule carte quand deux ou trois conviennent.
    same: Prendre aussi le nombre égal avec $BIG ou $SMALL.
    not: Croire que « pas plus grand » veut dire « plus petit ». Ce coup prend aussi le nombre égal.
    upside_down: Tenir une carte à l’envers, si bien que < ressemble à >, ou 6 à 9. Le bout arrondi va en haut.
  curriculum:
    england: ""
    england_signs: ""
    england_logic: ""
    england_sums: ""
    states: ""
    states_signs: ""
    states_sets: ""
    states_sums: ""

reminder:
  tandem: La carte $equal peut aller avec $other, pour prendre ce que prend l’une ou l’autre.
  not: "La carte $sign veut dire **pas** et va avec une autre : $sign > prend celles qui ne sont pas plus grandes."
  wild: "★ remplace un de ces signes : >, <, == ou !."
  set: Un ensemble prend ses deux éléments, **et aussi le nombre de la carte test**.
  arithmetic: Une carte $signs se joue avec une comparaison et modifie d’abord la carte test.
  mod2: La carte $sign se joue avec une comparaison et change les deux nombres en 0 (pair) ou 1 (impair).
  not_word: Avec $sign, cache ce que prendraient les poissons, et prends les autres.
  tandem_word: Deux dessins prennent les cartes du premier, et aussi celles du second.

working:
  sums: "Calcule : $sums."
  dots: "Compte les points : $numbers."
  count: "Compte dans l’ordre : $numbers."
  so:
    greater: $number est **plus grand** que $test.
    less: $number est **plus petit** que $test.
    equal: $number est **égal** à $test.
  ask:
    greater: $number est-il plus grand que $test ?
    less: $number est-il plus petit que $test ?
    equal: $number est-il égal à $test ?
    greater_equal: $number est-il plus grand que $test, ou égal ?
    less_equal: $number est-il plus petit que $test, ou égal ?
  take: "Oui : **prends la carte.**"
  leave: "Non : laisse-la."
  not_take: Non, donc « $NOT » **prend la carte.**
  not_leave: Oui, donc « $NOT » la laisse.
  takes: {one: "**$play** prend une carte : $cards.", other: "**$play** prend $count cartes : $cards."}
  takes_none: "**$play** ne prend rien."
  most: Donc **$play** est le meilleur coup.

unit:
  about: "Les enfants comparent des nombres en jouant, et disent chaque comparaison en une phrase entière. Ils n’ont pas à lire : vous lisez chaque ligne à voix haute, même à l’évaluation. **Découpez les cartes à l’avance.** Un défi n’utilise que les cartes déjà apprises. L’aide de jeu donne le jeu complet, pour après la dernière séance."
  playing:
    lay_out: Pose les cartes de l’image. Celles en tirets vont dessous.
    play: Choisis un coup. Prends toutes les cartes du dessus qui conviennent.
    next: Mets de côté ton coup et la carte test.
    win: Vide les trois piles pour gagner !
  steps:
    practice: "**Exercices.** Avancez rangée par rangée : lisez sa consigne à voix haute, et laissez chacun répondre. Arrêtez-vous à la question de sortie."
    exit: "**Question de sortie.** Lisez sa consigne à voix haute, sans autre aide. Ceux qui se trompent commencent la séance suivante avec vous."
  advice:
    game_time:
      before: "Avant la séance 1, mettez de côté les nombres au-dessus de 5, jusqu’à la séance 3. Prévoyez quelques cubes."
      lay: "Le groupe copie le défi sur son tapis : les cartes test en une pile, et trois piles en dessous. Une carte en tirets va sous celle de gauche. La carte test n’a un bord épais que sur les images."
      turns: "Le groupe partage une seule main, face visible. Les enfants choisissent un coup à tour de rôle, et les autres vérifient. On écarte ensuite le coup et la carte test, et la suivante compte."
  fish: Le poisson **foncé** est la carte que tu prends. Le poisson **blanc** est la carte test.
  say_it: "**Dis :** $conditions."
  lessons:
    bigger:
      title: Grand et petit
      aim: Je trouve le nombre le plus grand, et le plus petit.
      words:
        greater: "**Plus grand :** plus de points."
        less: "**Plus petit :** moins de points."
        test: "**Carte test :** on compare avec elle."
      starter: Lève 2 doigts d’une main, et 4 de l’autre. Quelle main en montre le plus ?
      starter_answer: La main à 4 doigts. Donc 4 est plus grand que 2.
      idea: La carte test a un bord épais. $BIG prend les nombres plus grands, et $SMALL les plus petits.
      game: "Il ne faut que les nombres de 1 à 5. Dis-le : « 4 est plus grand que 2. »"
      mistakes:
        counting: Ils sautent un point, ou en comptent un deux fois.
        always: Ils entourent le plus grand quand on demande le plus petit.
      say:
        counting: Touche chaque point en disant son nombre.
        always: Construis les deux avec des cubes. Quelle tour est la plus basse ?
    same:
      title: Égal
      aim: Je dis si un nombre est plus grand, plus petit ou égal.
      words:
        equal: "**Égal :** autant de points."
        compare: "**Comparer :** plus grand, plus petit ou égal ?"
      starter: Lève 3 doigts de chaque main. Quelle main en montre le plus ?
      starter_answer: Aucune ! Chaque doigt a son partenaire. C’est égal.
      idea: 3 n’est ni plus grand ni plus petit que 3. Seul $SAME le prend.
      game: Il ne faut que les nombres de 1 à 5. Cherche la jumelle de la carte test.
      mistakes:
        order: Ils commencent par le second nombre.
        sign: Ils confondent > et <, ou les deux dessins.
      say:
        order: "Mets ton doigt sur la première carte. Commence par elle : « 2 est… »"
        sign: Le côté ouvert, ou le gros poisson, va près du plus grand nombre.
    takes:
      title: Prends-les toutes
      aim: Je trouve toutes les cartes que prend un coup.
      words:
        play: "**Coup :** $BIG, $SMALL ou $SAME."
        every: "**Toutes :** sans en oublier une."
      starter: Montre d’une main un nombre plus grand que 2. Avons-nous tous choisi le même ?
      starter_answer: 3, 4 et 5 conviennent tous.
      idea: Un coup peut prendre plusieurs cartes. Regarde-les une par une.
      game: Il faut maintenant tous les nombres. Une carte du dessous attend le coup suivant.
      mistakes:
        one: Ils s’arrêtent à la première carte qui convient.
        same: Ils prennent le nombre égal avec $BIG ou $SMALL.
      say:
        one: Celle-ci convient. As-tu regardé les autres ?
        same: Associe les points. En reste-t-il sur une carte ?
    best:
      title: Le meilleur coup
      aim: Je choisis le coup qui prend le plus de cartes.
      words:
        most: "**Le plus :** plus que tous les autres."
        best: "**Meilleur coup :** il prend le plus de cartes."
      starter: Préfères-tu gagner une carte avec un 5, ou deux cartes avec un 1 ?
      starter_answer: Deux cartes ! Dans ce jeu, on compte les cartes, pas les points.
      idea: Essaie chaque coup, et compte ses cartes. Puis choisis.
      game: Avant de jouer, montre avec tes doigts combien de cartes prend chaque coup.
      mistakes:
        big: Ils choisissent toujours $BIG.
        first: Ils choisissent le premier coup qui prend quelque chose.
      say:
        big: Combien de cartes prend-il ? Et $SMALL ?
        first: Ça marche. Un autre coup peut-il en prendre plus ?
    or_same:
      title: Ou égal
      aim: Je dis « ou égal » avec deux cartes.
      words:
        either: "**Ou :** l’un des deux suffit."
        pair: "**Paire :** deux cartes en un coup."
      starter: Un toboggan est pour les enfants de 4 ans ou plus. Peux-tu y aller à 3 ans ? À 4 ans ? À 5 ans ?
      starter_answer: Pas à 3 ans. Mais à 4 ans, oui, et à 5 ans aussi.
      idea: Joue $SAME avec $BIG ou $SMALL. Tu prends alors aussi le nombre égal.
      game: Deux cartes ensemble ne font qu’un coup.
      mistakes:
        half: Ils n’utilisent qu’une carte de la paire.
        both: Ils mettent $BIG avec $SMALL.
      say:
        half: Que prend cette carte ? Et celle-là ? Prends le tout.
        both: Ces deux-là ne vont jamais ensemble. Essaie l’une avec $SAME.
    saying_not:
      title: Dire non
      aim: J’utilise « $NOT » pour prendre toutes les autres cartes.
      words:
        others: "**Non :** toutes les autres."
        not_greater: "**Pas plus grand :** plus petit, ou égal."
      starter: Lève-toi si tu portes du rouge. Maintenant, on échange ! Qui est debout ?
      starter_answer: Tous ceux qui ne portent **pas** de rouge.
      idea: « $NOT » va avec une autre carte. Il prend tout ce qu’elle laisse.
      game: Cache ce que prendrait l’autre carte. Puis prends le reste.
      mistakes:
        smaller: Ils croient que « pas plus grand » veut dire « plus petit ».
        alone: Ils jouent « $NOT » tout seul.
      say:
        smaller: "3 est-il plus grand que 3 ? Non ! Il n’est pas plus grand : prends-le."
        alone: Pas quoi ? Ajoute-lui une autre carte.
book:
  trail:
    title: Nage jusqu’à la maison
    how: Chaque fois que tu réussis un défi, colorie sa bulle.
  rules:
    aim: Prends toutes les **cartes à gagner**. La carte au bord épais est la **carte test**.
    play: Choisis une carte de ta main, et **écris son signe** dans la case à côté de la carte test. Chaque carte de ta main sert une fois.
    take: "**Barre toutes** les cartes qui conviennent. Lis d’abord la carte à gagner, puis le signe, puis la carte test. Tu dois prendre quelque chose."
  aim:
    clear: Prends toutes les cartes.
    collect: Prends celles qui ont un
  plays: {one: Ton coup, other: Tes coups}
  working: "dit « $says ». Tu prends $taken."
  working_sum: "dit « $says », car $sum. Tu prends $taken."
  takes: "prend $taken."
  idea:
    compare:
      title: Grand ou petit
      how: "**$greater** prend les cartes **plus grandes** que la carte test. **$less** prend les **plus petites**. Compte les points pour vérifier."
    turns:
      title: Deux coups
      how: Il y a maintenant **deux cartes test**, chacune avec sa case. Commence par la case à un point. Le deuxième coup prend ce qui reste.
    equal:
      title: Égal
      how: "**$equal** prend les cartes **égales** à la carte test. Plus grand et plus petit les laissent sur la table."
    piles:
      title: Les piles
      how: Les cartes d’un même cadre font une **pile**. Va de gauche à droite. Une carte en pointillés **attend** que celle d’avant soit partie, et un coup ne prend qu’une carte par pile.
    collect:
      title: Coquillages
      how: S’il y a des **coquillages**, prends toutes les cartes qui en ont un. Tu peux en prendre d’autres en chemin, et laisser le reste.
    tandem:
      title: Ou égal
      how: Écris **deux signes** dans une case ; les deux cartes sont utilisées. **$greater $equal** prend plus grand ou égal. **$less $equal** prend plus petit ou égal.
    not:
      title: Pas
      how: "**$not** veut dire **pas**. Écris-le dans la case avec un autre signe. Ensemble, ils prennent les cartes que l’autre signe laisserait."
    wild:
      title: Le joker
      how: "**$wild** remplace $greater, $less, $equal ou $not, seul ou avec un autre signe. Écris l’étoile, et le signe que tu choisis."
    sets:
      title: Ensembles
      how: La carte d’un ensemble prend ses **deux éléments**, et aussi **le nombre de la carte test**. Écris sa lettre dans la case. Avec une carte « pas », elle prend toutes les autres.
    sums:
      title: Plus ou moins
      how: Une carte comme **$plus1** ou **$minus2** change d’abord la **carte test**. Écris $greater, $less ou $equal, puis le calcul, à côté de la carte test.
    times2:
      title: Le double
      how: "**$times2** double d’abord la **carte test**. Écris $greater, $less ou $equal, puis $times2, à côté de la carte test."
    mod2:
      title: Pair ou impair
      how: "**$mod2** change chaque nombre pair en 0 et chaque impair en 1, la carte test aussi. Écris $greater, $less ou $equal, puis $mod2."
    long:
      title: Quatre coups
      how: Pas de nouvelle carte, mais il te faut **quatre coups**. Prévois la suite. Quelle carte dois-tu garder pour la fin ?
  die:
    rules:
      play: "**Entoure une image** dans la case à côté de la carte test. Son poisson blanc est la carte test. Un adulte peut te lire les mots."
      take: "**Barre toutes** les cartes qui conviennent. Tu dois prendre quelque chose."
    idea:
      compare:
        how: Regarde le poisson **foncé**. Si c’est le gros, l’image est **$BIG**. Elle prend les cartes plus grandes que la carte test. Si c’est le petit, l’image est **$SMALL**. Elle prend les plus petites.
      equal:
        how: L’image aux deux poissons de même taille, c’est **$SAME**. Elle prend les cartes égales à la carte test.
  hint:
    lead: Essaie d’abord. Chaque indice t’aide pour le premier coup.
    compare: Compare $card à $test.
    first: Prends d’abord $taken.
