# Big, Small, Same's words. $BIG, $SMALL, $SAME and $NOT are the cards' labels.
game:
  title: Grand, petit, égal
  credits: Grand, petit, égal reprend un jeu sans nom décrit dans « A Card Game to Teach Kids Computer Science and Math » (javaunmoradi.com, 2013), dont l’auteur a demandé qu’il reste libre. Édition réalisée avec printkit.
title:
  die: Dé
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
    not: "**inverse** la carte associée"
    wild: remplace un de ces signes
    set: un **élément**, ou la carte test
    marker: posez deux éléments à côté
    plus1: la carte test **+ 1**
    minus1: la carte test **− 1**
    plus2: la carte test **+ 2**
    minus2: la carte test **− 2**
    times2: la carte test **× 2**
    mod2: comparez les **restes**
die:
  ordinary: "Avec un dé ordinaire :"
sheet:
  make_die: Coupez sur les traits pleins, marquez et pliez les pointillés, puis collez chaque languette sous la face qu’elle rejoint.
level:
  die: {name: "dé (3 à 5 ans)", idea: "plus grand, plus petit et égal"}
  basic: {name: base, idea: "les signes >, < et =="}
  tandem: {name: tandem, idea: "associer deux signes, comme dans « plus grand ou égal »"}
  not: {name: négation, idea: inverser une condition avec « non »}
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
  takes: Jouez **$play** contre $test pour prendre $taken.
setup:
  facts: "Par : $par · difficulté $difficulty · niveau : $level"
challenge:
  clear: {one: "**Videz la table** en un coup.", other: "**Videz la table** en $count coups."}
  collect: {one: "**Prenez $values** en un coup.", other: "**Prenez $values** en $count coups."}
  tests: Cartes test
  piles: Trois piles
  sets: Ensembles
  hand: Votre main
  faces: Faces du dé à utiliser
  plays: Vos coups
  how: Seule la première carte restante de chaque rangée compte. Un coup doit prendre une carte. Barrez ensuite ce que vous avez pris, ce que vous avez joué et la carte test. On ne pioche pas et on ne passe pas.
hint:
  last: Prévoyez d’abord la fin. Le dernier coup se joue contre $test et prend $taken.
  uses: Il vous faut seulement $cards.
key:
  summary:
    one: "Un défi en solo. Niveau : $level."
    other: "$count défis en solo. Niveau : $level. Le par est le minimum de coups pour gagner. Plus la difficulté est élevée, moins on a de chances d’atteindre le par au hasard."
  proved: Chaque défi peut être réussi dans le par avec les cartes indiquées, et jamais en moins de coups. Chaque solution a été rejouée selon les règles avant l’impression.
reference:
  aim: "Comparez des nombres pour gagner des cartes, de un à quatre joueurs. **Niveau : $level.** Notion : $new."
  setup:
    title: Mise en place
    piles: Faites quatre piles de cartes nombres, face cachée, et retournez la première de chacune. Une pile, placée plus haut, donne la **carte test** ; les trois autres, les **cartes à gagner**.
    die: Placez le dé à la portée de tous.
    hands: Donnez trois cartes opérations à chacun ; le reste forme la pioche. Au début, jouez cartes visibles.
    sets:
      one: Posez un repère d’ensemble et deux cartes éléments au hasard, face visible.
      other: Posez $count repères d’ensemble, chacun avec deux cartes éléments au hasard, face visible.
  turn:
    title: Un tour
    roll: "Lancez le dé : $BIG, $SMALL ou $SAME."
    choose: Choisissez un coup dans votre main et annoncez-le. Si vous pouvez prendre une carte, il le faut.
    take: Prenez **toutes** les cartes à gagner qui conviennent. Elles se lisent à gauche du signe, la carte test à droite.
    refill: Défaussez la carte test et retournez de nouvelles cartes. Une pile à gagner épuisée reste vide ; mélangez la défausse pour refaire la pile test. Au joueur de gauche.
    draw: Défaussez la carte test et les cartes jouées, retournez-en de nouvelles et complétez votre main à trois. Une pile à gagner épuisée reste vide ; refaites les autres avec leur défausse. Au joueur de gauche.
    pass: Si vous ne pouvez rien prendre, passez. La carte test reste.
    swap: Si vous ne pouvez rien prendre, passez, en échangeant une carte si vous voulez. La carte test reste.
  aloud: "**À voix haute.** Avec la carte test $test et les cartes $showing, demandez : « Qu’est-ce qui est **$condition** ? » L’enfant répond et prend $taken. Vérifiez en comptant les points ensemble."
  ending:
    title: Gagner
    most: Quand les trois piles à gagner sont vides, celui qui a **le plus de cartes** gagne. Les ex æquo gagnent tous.
    sequence: Le premier à avoir **tous les nombres de 1 à $highest** gagne. Si les piles s’épuisent, gagne celui qui a le plus de nombres différents, puis le plus de cartes.
    alone: En solo, finissez en un minimum de tours.
    stall: Si tous passent à la suite, changez de carte test. Après $limit cartes test de suite sans prise, arrêtez et comptez.
  plays:
    title: Ce que prend chaque coup
    how: Ici, la carte test est $test.
    tandem: Un coup compte au plus deux cartes.
    not: "Le ! ne se joue jamais seul. ★ remplace >, <, == ou !."
    sets: L’ensemble A a ici pour éléments $members ; la carte test compte toujours aussi.
    say: On dit
    takes: On prend
  arithmetic:
    title: Un calcul, avec une comparaison
    how: Ici, la carte test est $test ; la première carte la modifie pour ce coup. %2 change les deux nombres en 0 (pair) ou 1 (impair).
  ordinary:
    title: Avec un jeu de cartes ordinaire
    numbers: Les cartes nombres vont de l’as (1) au $highest, dans chaque couleur.
    basic: Dans un second jeu, prenez, selon le niveau, sept cœurs pour >, sept piques pour <, deux carreaux pour ==, quatre trèfles pour ! et un joker pour ★.
    sets: Écrivez les autres cartes sur des papiers.
mat:
  test: Carte test
  discards: Anciennes cartes test
  pile: Cartes à gagner
  operations: Pioche
  played: Défausse
  strip: Cochez chaque nombre gagné.
topic:
  bigger:
    title: Quel est le plus grand ?
    ask: Entoure le plus grand.
  takes:
    title: Que prend ce coup ?
    ask: La carte test a un bord épais. Entoure toutes les cartes que le coup permet de prendre.
  best_play:
    title: Le meilleur coup
    ask: La carte test a un bord épais. Entoure le coup qui prend le plus de cartes.
  missing_sign:
    title: Le signe manquant
    ask: "Lis de gauche à droite. Entoure ou écris ce qui convient : $BIG (>), $SMALL (<) ou $SAME (==)."
  odd_even:
    title: Pair ou impair
    ask: Avec un nombre pair, tout va par deux. Avec un nombre impair, il en reste un. Entoure ou écris la réponse.
  not_equivalents:
    title: La négation
    ask: Le signe ! veut dire « $NOT ». Il prend tous les nombres entiers que l’autre carte laisserait.
  sets:
    title: Ensembles
    ask: Chaque ovale contient les éléments de son ensemble. Entoure les bons nombres sous le dessin.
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
guide:
  aim: "**Objectif.** Les enfants comparent des nombres et disent chaque comparaison par une phrase complète. Notion du jour : $new. Pour les plus jeunes, coupez la séance en deux après le jeu."
  steps:
    hook: "**Lancement.** Donnez à trois enfants une carte nombre chacun et montrez une carte test. Demandez : qui a un nombre plus grand que le mien ? Plus petit ? Comptez les points ensemble et cherchez chaque nombre sur la droite numérique."
    show: "**Présentation.** Montrez $BIG, $SMALL et $SAME, puis la notion du jour : $new. Projetez l’exemple et demandez ce que prend chaque coup avant de le montrer."
    lay_out: "**Mise en place.** Distribuez les kits selon la liste des groupes. Chaque groupe fait quatre piles sur son tapis ; les cartes en main, s’il y en a, restent visibles."
    play: "**Jeu.** Personne ne prend de carte sans dire pourquoi : « 2 est plus petit que 6. » Les autres vérifient avec les points. Un groupe qui a fini cherche ensemble un défi solo."
    worksheet: "**Entraînement.** Lisez chaque consigne à voix haute et faites l’exemple ensemble. Arrêtez à temps pour le billet de sortie, à la fin."
    close: "**Bilan.** Les groupes trient leurs cartes d’après le dos et les comptent. Demandez : quelle est la meilleure carte test quand on a $BIG, et pourquoi ?"
  vocabulary:
    test: "**Carte test :** le nombre auquel on compare."
    play: "**Cartes à gagner :** les trois que l’on peut prendre."
    greater: "**$BIG, > :** plus grand que ; plus loin sur la droite numérique."
    less: "**$SMALL, < :** plus petit que ; plus près du début de la droite."
    equal: "**$SAME, == :** l’égalité, comme l’écrivent les programmeurs."
    not: "**$NOT, ! :** tout ce que l’autre carte laisse."
    set: "**Ensemble :** une collection. Les objets qu’il contient sont ses éléments."
    par: "**Par :** le minimum de coups pour réussir un défi."
  mistakes:
    order: Comparer dans le mauvais sens. Dites toujours la carte à gagner d’abord, puis la carte test.
    one: Prendre une seule carte quand deux ou trois conviennent.
    same: Prendre une carte égale avec $BIG ou $SMALL.
    not: Croire que « pas plus grand » veut dire « plus petit ». Ce coup prend aussi le nombre égal.
    upside_down: Tenir une carte à l’envers, si bien que < ressemble à >, ou 6 à 9. Le bout arrondi va en haut.
  curriculum:
    england: "**Angleterre :** en lien avec l’objectif Numerical Patterns de l’EYFS (comparer des quantités jusqu’à 10 ; pairs et impairs)."
    states: "**États-Unis :** en lien avec Common Core K.CC.C.7 (comparer deux nombres écrits de 1 à 10)."
