# Central Processing's words. $AND, $OR, $XOR and $NOT are the operators' labels.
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
  nand: NAND
  nor: NOR
  xnor: XNOR
  shl: SHL
  shr: SHR
  rol: ROL
  ror: ROR
  black: Noir
  red: Rouge
  house: Maison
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
    nand: 0 seulement si **les deux** bits sont à 1
    nor: 1 seulement si **aucun** bit n’est à 1
    xnor: 1 seulement si les deux bits sont **égaux**
    shl: Tout glisse d’un cran à **gauche** ; un 0 entre
    shr: Tout glisse d’un cran à **droite** ; un 0 entre
    rol: Le bit de **gauche** passe à l’autre bout
    ror: Le bit de **droite** passe à l’autre bout
    house: Une rangée fixe de bits.
    immediate: "Le bit $bit vaut **$odd**.\nLes autres, $rest."
  use:
    set_bit: "**$operator** met le bit $bit à 1"
    clear_bit: "**$operator** met le bit $bit à 0"
    flip_bit: "**$operator** inverse le bit $bit"
    set_rest: "**$operator** met le reste à 1"
    clear_rest: "**$operator** met le reste à 0"
    flip_rest: "**$operator** inverse le reste"
    set_ones: "**$operator** met à 1 sous ses 1"
    clear_zeros: "**$operator** met à 0 sous ses 0"
    flip_ones: "**$operator** inverse sous ses 1"
rank:
  ace: "1"
  and: "9"
  or: "10"
  xor: V
  not: D
  king: R
term:
  player: Joueur
  play: Coup
  operator: Opérateur
  source: Source
  target: Cible
  result: Résultat
  difficulty: Difficulté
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
setup:
  facts: "**Minimum : $par** · difficulté $difficulty · $rules · $seats"
  rules:
    beginner: règles de base
    advanced: règles avancées
  seats:
    facing: face à face
    side_by_side: côte à côte
  hand: "**Joueur $player :** ta main"
  fold: replie d’abord
  pick: "Forme les trois registres. Cherche tes six cartes sans que l’autre regarde. Mélange le reste : c’est la pioche."
  lucky: "Pioche comme d’habitude, mais tiens à part les cartes de la pioche ou de la pile : elles rapportent moins."
  lucky_draw: "Pioche comme d’habitude, mais tiens les nouvelles cartes à part : elles rapportent moins."
  shuffle: Forme les trois registres comme indiqué. Mélange les $cards cartes et donnes-en six à chacun ; le reste, face cachée, est la pioche.
  shuffle_short: Le minimum exige les meilleures cartes, et quelques donnes sont sans solution.
  face_up: Face visible = 1, face cachée = 0 ; ★ est un joker.
  in_turn: Atteins les objectifs dans l’ordre ; le minimum vaut pour l’ensemble.
  score:
    shuffled: {one: "**Points :** 3 pour gagner en un coup, 2 en $near coups au plus, 1 pour toute autre victoire.", other: "**Points :** 3 pour gagner en $count coups, 2 en $near coups au plus, 1 pour toute autre victoire."}
    short: {one: "**Points :** 3 pour gagner en un coup, 2 en plus de coups, 1 seul si tu joues une carte hors de ta liste.", other: "**Points :** 3 pour gagner en $count coups, 2 en plus de coups, 1 seul si tu joues une carte hors de ta liste."}
    par: {one: "**3 points** pour gagner en un coup, avec les seules cartes des listes", other: "**3 points** pour gagner en $count coups, avec les seules cartes des listes"}
    longer: "**2 points** s’il faut plus de coups, avec les seules cartes des listes"
    lucky: "**1 point** pour gagner avec une autre carte"
  aim: Rends le **centre** égal à l’**objectif**.
  fold_first: Replie les deux mains, pour que chacun ne voie que la sienne.
  sit:
    facing: On joue face à face.
    side_by_side: On joue côte à côte.
  plan: "Fais d’abord un plan à deux : l’ordre des joueurs compte."
solution:
  a: Registre A
  b: Registre B
  c: Registre C
  d: Registre D
  center: Centre
  center_a: Centre vu de A
  center_b: Centre vu de B
hint:
  prepare: {one: "En chemin, modifie le registre $player, puis utilise-le sur le centre.", other: "En chemin, modifie les deux registres, puis utilise-les sur le centre."}
  as_it_lies:
    one: Le registre $player est utile tel quel.
    other: Les deux registres sont utiles tels quels.
  center_only: Laisse les registres des joueurs de côté et agis sur le centre.
  prepare_some: En chemin, modifie les registres $owners, puis utilise-les sur le centre.
  as_it_lies_some: Les registres $owners sont utiles tels quels.
  finish:
    and: Le dernier coup met des bits à 0.
    or: Le dernier coup met des bits à 1.
    xor: Le dernier coup inverse les bits encore incorrects.
    not: Vise l’inverse exact de l’objectif.
    nand: Le dernier coup ne laisse un 0 que là où deux 1 se rencontrent.
    nor: Le dernier coup ne laisse un 1 que là où deux 0 se rencontrent.
    xnor: Le dernier coup laisse un 1 là où deux rangées sont égales.
    shift: Le dernier coup déplace chaque bit d’un cran.
  uses: $player joue $cards.
  best_cards: Sans ces cartes, pioche pour les obtenir, ou cherches-en d’autres qui font de même.
key:
  summary: {one: "Un défi, à jouer $seats avec les $rules.", other: "$count défis, à jouer $seats avec les $rules. Le minimum est le plus petit nombre de coups pour gagner ; c’est le meilleur indicateur de la difficulté d’un défi."}
  proved:
    uses: Avec les cartes de départ, toute victoire exige $cards.
    hands: Chaque défi peut être gagné avec ses mains de départ, quel que soit l’ordre du reste du paquet, et jamais en moins de coups que le minimum si chacun s’en tient à ses six cartes. Une carte piochée ou transmise peut gagner plus vite ; une telle victoire ne vaut donc que 1 point.
    shuffled: Le minimum est le plus petit nombre de coups en choisissant librement les cartes du paquet. Pour chaque défi, trois donnes d’essai ont été jouées jusqu’à la victoire. Une autre donne peut demander plus de coups, et quelques-unes sont impossibles à gagner.
  marks: Dans chaque solution, les bits qu’un coup change sont encadrés.
  marks_short: À côté de chaque coup figure la rangée obtenue, lue par celui qui joue ; les bits changés sont encadrés.
reference:
  aim: Deux joueurs coopèrent pour rendre la rangée du **centre** égale à l’**objectif**. Une rangée de huit bits est un **registre** ; ses bits sont numérotés de 1 à 8 à partir de la droite.
  setup:
    title: Mise en place
    rows: "Forme trois registres de huit bits : un par joueur, et le centre."
    goal: "Mélange les bits du centre, dont deux (plus facile) ou quatre (plus dur) à 0. Note cette rangée : c’est l’objectif."
    toss: "Tire à pile ou face chacun des 24 bits : face vaut 1."
    deal: Mélange les $cards autres cartes et donnes-en six à chacun. Le reste, face cachée, est la **pioche**.
    without_sheet: Mise en place sans fiche
    copy: Assieds-toi comme sur la fiche de défi. Copie ses trois registres avec les 24 bits.
    pick: À tour de rôle, chacun cherche les six cartes de sa liste, sans que l’autre regarde.
    pile: "Mélange le reste : face cachée, c’est la **pioche**."
    then: "**Ensuite,** décide qui commence ; on joue à tour de rôle. Parle de tes cartes sans les montrer. Ce kit se joue **$seats**, avec les **$rules**."
  operators: Les opérateurs
  plays:
    how: "Dans un **coup**, un opérateur combine une rangée **source** et une rangée **cible**, colonne par colonne. **Seule la cible change.** Écarte les cartes jouées. N’utilise jamais le registre de l’autre. Coups permis (source → cible) :"
    own: Ton registre
    center: Le centre
    immediate: Un immédiat (une carte avec une rangée de bits)
    either: Le centre ou ton registre
    way: $source → $target
    alone: $NOT, sans source → $target
    sourceless: $operators, sans source → $target
    short: "**Seule la cible change.** Coups permis (source → cible) :"
  immediates:
    title: Les immédiats
    how: Un immédiat est une rangée fixe dont un seul bit diffère des autres. Il se joue avec un opérateur.
  turn:
    title: Ton tour
    how: Fais autant d’actions que tu veux (au moins une), dans l’ordre de ton choix. Puis pioche jusqu’à avoir six cartes en main.
    beginner: "**Règles de base.** Une action, c’est jouer un coup ou défausser une carte. Tire tes cartes de la pioche."
    advanced: "**Règles avancées.** Une action, c’est un coup ou, une fois par tour, **empiler** une carte face visible sur une pile commune. Pas de défausse. Si tu n’as pas empilé, pour chaque carte à piocher, tu peux **dépiler** celle du dessus."
    other: Une autre façon de jouer
  seats:
    title: Places
    facing: "**Face à face,** chacun lit toutes les rangées de son côté. Ici, A lit $a et B lit $b : le bit 1 de B est le bit 8 de A."
    side_by_side: "**Côte à côte,** on lit dans le même sens."
    facing_short: "Chacun lit les rangées de son côté : le bit 1 de B est le bit 8 de A."
  ending:
    title: Gagner et perdre
    win: L’équipe **gagne** dès que le centre est égal à l’objectif. La fiche de défi donne les points.
    lose: La pioche n’est jamais remélangée. Quand elle est vide, continue avec les cartes restantes, et passe si tu ne peux pas agir. L’équipe **perd** si elles ne mènent pas à l’objectif.
    more: S’il y a plusieurs objectifs, suis leur ordre ; un coup en atteint un au plus.
  example:
    title: Un tour sur la table dessinée. Les flèches montrent les bits à retourner.
    draw: {one: "Tu as joué $played : pioche une carte.", other: "Tu as joué $played : pioche $count cartes."}
    win: L’autre peut alors gagner avec $played.
  standard:
    title: Avec un jeu de cartes ordinaire
    bits: "**Bits :** face visible = 1, face cachée = 0. Les carreaux et les trèfles, de l’as au 8, sont les registres des joueurs, l’as à la droite de chacun. Quatre rois et quatre jokers (ou d’autres cartes en trop) forment le centre."
    hands: "**Les $cards autres cartes :** $operators, de toute couleur."
    operator: {one: "$rank pour $card (une carte)", other: "$rank pour $card ($count cartes)"}
    black: Les piques $ranks valent $colour $bits.
    red: Les cœurs $ranks valent $colour $bits.
  table:
    shows: L’objectif, au-dessus de trois registres de huit bits. Chaque joueur tient six cartes, et la pioche est entre eux.
    partner: Autre registre
    partner_hand: La main de l’autre
    pile: La pioche
    hand: Ta main
  sides: "Chaque bit est une carte : 1 d’un côté, 0 de l’autre."
  operator_rule: "**$card :** $rule"
mat:
  seat: ▲ Place du joueur $player ▲
  log: Journal des coups
  checker: Note chaque coup et la rangée qu’il modifie. Dans un groupe de trois, c’est le rôle de l’arbitre, qui change à chaque manche.
  goal: Recopie l’objectif ici, au crayon
  log_flat: Recopie d’abord l’objectif. Déplie la fiche et note ici chaque coup.
  log_back: Recopie d’abord l’objectif. Puis note chaque coup et la rangée modifiée.
topic:
  binary:
    title: Binaire et décimal
    ask: Le rang de droite vaut 1, et chaque rang suivant vaut le double.
    marking: 1 point. Dans une rangée de bits, acceptez des cases vides à gauche du premier 1.
    ask_read: Pour le nombre, additionne les rangs qui portent un 1.
    ask_write: Pour les bits, mets 1 au plus grand rang possible, puis continue avec le reste.
  truth_table:
    title: Tables de vérité
    ask: Complète Q à chaque ligne.
    ask_two: Complète Q à chaque ligne. Calcule d’abord les parenthèses.
    marking: Le corrigé se lit de haut en bas. 2 points pour la colonne entière. 1 point si une seule ligne est fausse, sur quatre ou plus.
  apply:
    title: Appliquer un opérateur
    ask: Calcule colonne par colonne et écris le résultat.
    ask_two: Joue le premier coup, puis le second sur son résultat. Écris seulement le dernier résultat.
    ask_decimal: Donne-le aussi en décimal.
    marking: 1 point pour la rangée entière. Ignorez les calculs en marge.
  missing_operator:
    title: Quel opérateur ?
    ask: Entoure l’opérateur qui, avec la source, transforme la cible en résultat.
    ask_two: "Deux coups successifs transforment la cible en résultat. Entoure deux opérateurs : un au-dessus de chaque source."
    marking: 1 point, si rien d’autre n’est entouré. Acceptez tout signe clair, coche ou soulignement.
  missing_operand:
    title: Quelle source ?
    ask: Écris la source qui transforme la cible en résultat.
    ask_two: Le même opérateur et la même source donnent, pour chaque cible, le résultat en dessous. Écris cette source.
  masks:
    title: Masques
    ask: Un masque est une source qui ne change que les bits choisis. Entoure un opérateur et écris un masque valable pour toute rangée.
    marking: 1 point pour l’opérateur, même si le masque est faux, et 1 pour le masque entier.
  trace:
    title: Suivre les coups
    ask: Le premier coup modifie la rangée de départ, et chaque autre le dernier résultat. Écris la rangée après chaque coup.
    marking: 2 points si toutes les rangées sont justes. 1 point si une seule est fausse et que les suivantes en découlent.
  mistake:
    title: Trouver l’erreur
    ask: Chaque coup modifie le dernier résultat. Un résultat est faux, et les suivants en découlent. Entoure-le, puis corrige-le.
  other_seat:
    title: Vu d’en face
    ask: "A et B sont face à face : ils lisent le centre en sens inverse l’un de l’autre. Écris ce qu’ils lisent."
    ask_two: "A et B sont face à face : ils lisent le centre en sens inverse l’un de l’autre. L’un joue ensuite sur le centre, tel qu’il le lit. Écris ce qu’ils lisent."
  gates:
    title: Portes logiques
    ask: Suis les bits de gauche à droite et écris la sortie de chaque porte dans sa case.
    marking: 1 point, si toutes les cases sont justes. Le corrigé va de gauche à droite, et de haut en bas.
  reach_goal:
    title: Atteindre l’objectif
    ask: "Transforme le centre en objectif. Le **minimum** est le plus petit nombre de coups pour y arriver : écris ces coups, un par ligne. Un coup joue un opérateur sur le centre ou sur ton registre. S’il lui faut une source, c’est l’autre rangée, ou un immédiat de ta main. Chaque carte sert une fois au plus."
question:
  decimal: En décimal
  immediate: "La source est un immédiat : un seul bit diffère des autres."
  set: {one: "**Mets à 1** le bit $bits.", other: "**Mets à 1** les bits $bits."}
  clear: {one: "**Mets à 0** le bit $bits.", other: "**Mets à 0** les bits $bits."}
  flip: {one: "**Inverse** le bit $bits.", other: "**Inverse** les bits $bits."}
  mask: Masque
  result: Résultat $number
  should_be: Résultat entouré corrigé
  reads: $player lit
  now_reads: $player lit alors
  own: Ton registre
  hand: "**Minimum : $par.** Tu as $cards."
  one_solution: (une solution possible)
  register:
    own: ton registre
    center: le centre
  with_source: $operator avec $source sur $target
  without_source: $operator sur $target
  plays: $player joue $cards
  circuit: Un schéma de portes pour $formula, avec une case après chaque porte
  gate: Le symbole de la porte $gate
guide:
  aim: "**But de la séance.** Les élèves prévoient l’effet de $operators sur une rangée de bits, et utilisent des masques pour ne changer que les bits choisis. Ils jouent en binômes ; un troisième élève est l’arbitre, qui note chaque coup."
  steps:
    hook: "**Lancement.** Montrez une rangée de huit bits et un objectif. Demandez : comment changer un seul bit, si chaque coup agit sur toute la rangée ? Expliquez qu’un processeur a le même problème."
    operators: "**Présentation.** Parcourez les opérateurs de l’aide de jeu. Montrez comment un masque désigne des bits. $masks Projetez l’exemple et faites prévoir chaque nouvelle rangée avant de tourner la page. Seules les mains de départ servent : les cartes piochées ne sont pas montrées."
    lay_out: "**Mise en place.** Donnez son kit à chaque groupe. Chacun installe son premier défi et le compare à la fiche avant de jouer."
    play: "**Jeu.** Les groupes font leurs défis dans l’ordre en notant leurs coups. Demandez une prévision avant tout retournement de bit. Donnez un indice à la fois aux groupes bloqués."
    worksheet: "**Entraînement.** Les élèves commencent la fiche seuls."
    close: "**Bilan.** Ramassez les fiches pendant que chaque groupe recompte ses cartes. Demandez : quelles cartes jouer pour changer un seul bit, et pourquoi ?"
  vocabulary:
    bit: "**Bit :** un chiffre, 0 ou 1."
    register: "**Registre :** une rangée de huit bits."
    operator: "**Opérateur :** une règle qui donne un bit à partir d’un ou deux autres."
    immediate: "**Immédiat :** une rangée fixe fournie avec l’instruction (valeur immédiate)."
    source: "**Source et cible :** les rangées combinées. Seule la cible change."
    mask: "**Masque :** une rangée qui désigne les bits à changer."
    truth_table: "**Table de vérité :** le résultat d’un opérateur pour toutes les entrées."
    par: "**Minimum (par) :** le plus petit nombre de coups pour gagner."
  mistakes:
    either: Lire $OR comme « l’un ou l’autre, mais pas les deux ». 1 $OR 1 donne 1.
    carry: Faire des retenues, comme dans une addition. Chaque colonne se calcule seule.
    source: Modifier la source en plus de la cible.
    numbering: Compter les bits depuis la gauche. Le bit 1 est à droite, du point de vue de chaque joueur.
    not_one: Appliquer $NOT à un seul bit. Il inverse toute la rangée.
  curriculum:
    england: ""
    states: ""
    without_xor: ""
  mask:
    and: $AND met un bit à 0 là où le masque vaut 0.
    or: $OR met un bit à 1 là où le masque vaut 1.
    xor: $XOR inverse un bit là où le masque vaut 1.
  predict: $play. Que deviendra $target ?

working:
  gives: $sum donne **$result**.
  places: {one: "Le seul 1 est au rang qui vaut **$places**.", other: "Les 1 sont aux rangs qui valent **$places**."}
  add: "Additionne : **$sum**."
  fits: Le plus grand rang qui tient dans $number est **$place**. Écris-y 1. Il reste $left.
  zeros: "Il ne reste rien : écris 0 aux autres rangs."
  first_column: "La première colonne :"
  next_column: "La prochaine colonne différente :"
  other_columns: Les autres colonnes répètent celles-ci.
  try_pairs: Essaie chaque premier opérateur, puis chaque second sur son résultat.
  match: "C’est le résultat : entoure-le."
  no_match: Ce n’est pas le résultat.
  right: Le résultat $number est juste.
  wrong: C’est donc le résultat $number qui est faux.
  mask: {one: "Écris **$digit** sous le bit $bits. Écris **$rest** sous les autres, qui ne changent pas.", other: "Écris **$digit** sous les bits $bits. Écris **$rest** sous les autres, qui ne changent pas."}
  gate: À la porte $gate,
  row: "Ligne $number :"
  other_rows: Fais de même pour chaque ligne.
  try_it: "Essaie sur une rangée :"

unit:
  about: Les élèves découvrent en jouant le binaire, puis $operators. Ils passent ensuite aux programmes courts, aux masques et aux portes logiques. Ils jouent en binômes ; dans un trio, un élève vérifie chaque coup. Les mains restent visibles, et ne contiennent que des opérateurs déjà vus. L’aide de jeu présente le jeu complet, avec mains cachées et pioche, pour la suite.
  note_plays: Note en combien de coups tu gagnes.
  worth: Le centre vaut $center, et l’objectif $goal = $center + $added.
  playing:
    lay_out: Forme le centre et les deux registres.
    hands: Chacun prend ses six cartes, faces visibles. Ni échange, ni pioche.
    play: Un coup joue un de tes opérateurs sur le centre ou ton registre. La source est l’autre de ces rangées, ou une de tes cartes $BLACK ou $RED. Une carte ne sert qu’une fois.
    win: L’ordre des coups est libre. C’est gagné quand le centre est égal à l’objectif.
  lessons:
    binary:
      title: Bits et binaire
      aim: Lire une rangée de bits comme un nombre, et écrire un nombre en bits.
      words:
        bit: "**Bit :** un chiffre, 0 ou 1."
        binary: "**Binaire :** des nombres écrits en bits."
        place: "**Valeur du rang :** ce que vaut un 1 : 1, 2, 4, 8…"
      starter: Tu as trois lampes, chacune allumée ou éteinte. Combien de signaux différents peux-tu envoyer ?
      starter_answer: Huit. Une lampe donne deux signaux, et chaque lampe de plus les double.
      idea: Un ordinateur garde un nombre sous forme de bits. Le rang de droite vaut 1, et chaque autre le double de celui à sa droite. Un 1 compte son rang, un 0 ne le compte pas.
      game: $BLACK 4 allume le quatrième rang depuis la droite, qui vaut 8. Calcule d’abord ce que valent le centre et l’objectif.
      mistakes:
        order: Ils comptent les rangs depuis la gauche.
        counting: Ils donnent aux rangs les valeurs 1, 2, 3, 4.
        smallest: Ils partent du plus petit rang, et se bloquent.
      say:
        order: Où sont les unités dans 365 ? En binaire aussi, elles sont à droite.
        counting: Peux-tu faire 3 avec les rangs que tu as déjà ? Alors, lequel te faut-il ensuite ?
        smallest: Paie avec la plus grosse pièce possible. Que reste-t-il à payer ?
      playing:
        lay_out: Aujourd’hui, forme seulement le centre.
        hands: Chacun prend ses six cartes, faces visibles. Pas d’échange.
        play: Un coup, c’est un $OR et une carte $BLACK de la même main. Il allume un bit du centre. Une carte ne sert qu’une fois.
        win: L’ordre des coups est libre. C’est gagné quand le centre est égal à l’objectif.
    and_or:
      title: $AND et $OR
      aim: Combiner deux rangées avec $AND et $OR, colonne par colonne.
      words:
        operator: "**Opérateur :** une règle qui donne un nouveau bit."
        register: "**Registre :** une rangée de bits d’un processeur."
        source: "**Source et cible :** les deux rangées. Seule la cible change."
      starter: Qui a un crayon ET une règle ? Qui a un crayon OU une règle ? Quel groupe ne peut jamais être le plus petit ?
      starter_answer: Le second. Il comprend ceux qui ont les deux, et ceux qui n’en ont qu’un.
      idea: Un opérateur prend un bit de la cible et un de la source, et donne un nouveau bit. Il le fait dans chaque colonne. La nouvelle rangée remplace la cible.
      game: $AND ne fait qu’éteindre des bits, et $OR qu’en allumer. $BLACK 3 est la rangée 00000100, et $RED 3 est 11111011.
      mistakes:
        either: Ils écrivent 0 pour 1 $OR 1.
        carry: Ils font une retenue, comme dans une addition.
        source: Ils retournent aussi des bits de la source.
      say:
        either: Si tu as un crayon et une règle, as-tu un crayon ou une règle ?
        carry: Cache toutes les colonnes sauf une. Que dois-tu savoir des autres ?
        source: Montre la cible. C’est la seule rangée que tu peux toucher.
    xor_not:
      title: $XOR et $NOT
      aim: Inverser des bits avec $XOR et $NOT, et reconnaître un opérateur à son résultat.
      words:
        flip: "**Inverser :** changer 0 en 1, ou 1 en 0."
        xor: "**$XOR :** « ou exclusif » : l’un ou l’autre, pas les deux."
      starter: La lumière d’un escalier a un interrupteur en haut et un en bas. Les deux sont levés, et elle est éteinte. Que se passe-t-il si tu en bascules un ? Puis l’autre ?
      starter_answer: Elle s’allume, puis s’éteint. Elle brille seulement quand les interrupteurs diffèrent.
      idea: "$XOR donne 1 quand deux bits diffèrent : un 1 dans la source inverse donc le bit de la cible. $NOT inverse tous les bits, sans source."
      game: Cherche les bits où centre et objectif diffèrent. Un coup inverse-t-il juste ceux-là ? Sinon, essaie-en deux.
      mistakes:
        as_or: Ils écrivent 1 pour 1 $XOR 1.
        not_one: Ils appliquent $NOT à un seul bit.
        one_column: Ils choisissent un opérateur qui ne convient qu’à la première colonne.
      say:
        as_or: Ces deux bits sont-ils pareils ou différents ?
        not_one: $NOT n’a pas de source pour dire quel bit. Il les inverse donc tous.
        one_column: Trouve une colonne avec deux 1, et une avec 1 et 0. Convient-il aux deux ?
    programs:
      title: Programmes et bugs
      aim: Suivre plusieurs coups dans l’ordre, et trouver l’étape fausse.
      words:
        program: "**Programme :** des étapes à suivre dans l’ordre."
        trace: "**Trace :** le résultat après chaque étape."
        bug: "**Bug :** une erreur dans un programme."
      starter: Pense à un nombre. Ajoute 3, puis double. Recommence, mais en doublant d’abord. Trouves-tu la même chose ?
      starter_answer: "Non. Chaque étape part du résultat précédent : l’ordre compte."
      idea: Un processeur joue un coup après l’autre, chacun sur le dernier résultat. Pour trouver un bug, refais chaque étape jusqu’à ne plus être d’accord avec ce qui est écrit.
      game: Prévois tout en équipe. Pour gagner en trois coups, change un registre, puis joue-le sur le centre.
      mistakes:
        start: Ils jouent chaque coup sur la rangée de départ.
        last: Ils entourent le dernier résultat, puisque c’est lui qui est faux.
        greedy: En jouant, ils n’essaient que les coups qui rapprochent le centre de l’objectif.
      say:
        start: Cache les rangées déjà utilisées. Quel est le dernier résultat ?
        last: Vérifie chaque étape avec la rangée du dessus. Laquelle échoue la première ?
        greedy: Quelle rangée voudrais-tu dans ton registre ? Peux-tu la fabriquer ?
    masks:
      title: Masques
      aim: Mettre à 1, mettre à 0 ou inverser les seuls bits choisis.
      words:
        mask: "**Masque :** une source qui désigne les bits à changer."
        set: "**Mettre à 1, à 0 :** quel que soit le bit avant."
        immediate: "**Immédiat :** une carte avec une rangée fixe de bits."
      starter: Tu dois peindre une seule bande sur un mur, mais ton rouleau est aussi large que le mur. Comment fais-tu ?
      starter_answer: "En masquant le reste avec du ruban. Un opérateur agit sur toute la rangée : il lui faut aussi un masque."
      idea: Pour mettre des bits à 1, prends $OR avec 1 sur ces bits. Pour les inverser, $XOR avec 1. Pour les mettre à 0, $AND avec 0. Donne aux autres bits le chiffre contraire.
      game: Tes immédiats sont des masques. Dis ce qu’il faut à chaque bit faux du centre, puis trouve deux cartes qui le font.
      mistakes:
        and_ones: Pour mettre des bits à 0, ils y écrivent 1.
        numbering: Ils comptent les bits depuis la gauche.
        flip: Ils prennent $XOR pour mettre un bit à 1.
      say:
        and_ones: Essaie ton masque sur une rangée de 1. Quels bits $AND garde-t-il ?
        numbering: Le bit 1 vaut 1. Où était-il en binaire ?
        flip: Et si ce bit est déjà à 1 ? Un masque doit marcher sur toute rangée.
    gates:
      title: Portes et tables
      aim: Suivre des bits dans un circuit, et remplir une table de vérité.
      words:
        gate: "**Porte logique :** partie d’une puce qui fait un opérateur."
        output: "**Entrée et sortie :** ce qui entre, et ce qui sort."
        table: "**Table de vérité :** la sortie pour chaque entrée possible."
      starter: Une voiture sonne quand le moteur tourne et que la ceinture n’est pas bouclée. Quels sont les deux opérateurs de cette règle ?
      starter_answer: "$AND et $NOT : sonnerie = moteur $AND ($NOT ceinture)."
      idea: Dans un processeur, chaque opérateur est une porte. Les bits entrent à gauche, et le résultat sort à droite. La sortie d’une porte peut être l’entrée de la suivante.
      game: On peut gagner avec un opérateur différent à chaque coup. Choisis ensuite un bit changé, et nomme ses portes.
      mistakes:
        shapes: Ils confondent les formes des portes.
        circle: Ils oublient le petit rond d’une porte $NOT.
        brackets: Ils calculent de gauche à droite, sans voir les parenthèses.
      say:
        shapes: $AND a le dos droit, et $OR le dos courbe. $XOR a une courbe de plus.
        circle: Le rond veut dire inverser. Qu’est-ce qui entre, et donc qu’est-ce qui sort ?
        brackets: Les parenthèses sont la première porte. Écris sa sortie à côté de la ligne.

book:
  trail:
    title: Allume les ampoules
    how: Chaque fois que tu réussis un défi, colorie son ampoule.
  rules:
    aim: Transforme la rangée de bits du **centre** en **objectif**. Un bit est un 0 ou un 1.
    play: Chaque **coup** utilise un des **opérateurs** placés près du numéro, et une rangée **source**, comme un **immédiat** (une carte qui est une rangée de bits). Combine la source et le centre, colonne par colonne.
    write: Écris le coup sur une ligne, et le nouveau centre dans les cases. Le coup suivant part de cette rangée.
    once: Utilise toutes les lignes. Chaque carte sert **une fois**, et certaines sont en trop.
  register: Registre
  into_register: $play → Registre
  house_rule: "**$card** est une carte maison : $rule."
  operator:
    or: "**$card** donne 1 si au moins un des bits est à 1. Un 1 dans la source **allume donc ce bit**, et un 0 le laisse tel quel."
    and: "**$card** donne 1 seulement si les deux bits sont à 1. Un 0 dans la source **éteint donc ce bit**, et un 1 le laisse tel quel."
    not: "**$card inverse chaque bit** : 0 devient 1, et 1 devient 0. Il se joue sans source. Le jouer avant ou après change tout."
    xor: "**$card** donne 1 seulement si les deux bits diffèrent. Un 1 dans la source **inverse donc ce bit**, et un 0 le laisse tel quel."
    negated: Comme les autres opérateurs avec source, il agit colonne par colonne.
    shift: Il se joue sans source, et chaque bit bouge d’un cran.
  idea:
    register:
      title: Ton registre
      how: Ton **registre** est une rangée à toi. Il peut servir de source à la place d’un immédiat, et changer plusieurs bits d’un coup. Ce n’est pas une carte, donc tu peux le réutiliser.
    house:
      title: Cartes maison
      how: Un **immédiat maison** porte le nom de ses bits. Joue-le comme tout autre immédiat. Il peut changer plusieurs bits à la fois.
    prepare:
      title: Prépare-toi
      how: Un coup peut **changer ton registre** sans toucher au centre. Écris « → Registre » après. Calcule avec la source et ton registre, et note le nouveau registre dans les cases. Sers-t’en ensuite comme source.
    long:
      title: Quatre coups
      how: Pas de nouvelle carte, mais il te faut **quatre coups**. Pars de l’objectif. Quel coup peut être le dernier, et quelles rangées lui faut-il ?
  hint:
    lead: Essaie d’abord. Si l’indice est une rangée de bits, obtiens-la avec ton premier coup.
    spare: $card ne sert pas.
    center: "Centre : $row"
    own: "Registre : $row"

# In a variation, each phrase below takes the place of the one with the same key above.
# These are for any table but two players with eight bits.
variation:
  setup.pick: "Forme les $registers registres. Cherche tes six cartes sans que personne regarde. Mélange le reste : c’est la pioche."
  setup.shuffle: Forme les $registers registres comme indiqué. Mélange les $cards cartes et donnes-en six à chacun ; le reste, face cachée, est la pioche.
  reference.aim: $players joueurs coopèrent pour rendre la rangée du **centre** égale à l’**objectif**. Une rangée de $width bits est un **registre** ; ses bits sont numérotés de 1 à $width à partir de la droite.
  reference.setup.rows: "Forme $registers registres de $width bits : un par joueur, et le centre."
  reference.setup.goal: "Mélange les bits du centre, dont $easier (plus facile) ou $harder (plus dur) à 0. Note cette rangée : c’est l’objectif."
  reference.setup.toss: "Tire à pile ou face chacun des $bit_cards bits : face vaut 1."
  reference.setup.copy: Assieds-toi comme sur la fiche de défi. Copie ses $registers registres avec les $bit_cards bits.
  reference.seats.facing: "**Face à face,** chacun lit toutes les rangées de son côté. Ici, A lit $a et B lit $b : le bit 1 de B est le bit $width de A."
  reference.seats.facing_short: "Chacun lit les rangées de son côté : le bit 1 de B est le bit $width de A."
  reference.standard.bits: "**Bits :** face visible = 1, face cachée = 0. Les carreaux, de l’as au $width, sont le registre A, et les trèfles celui d’un partenaire, l’as à la droite de chacun. Des rois et des jokers (ou d’autres cartes en trop) forment le centre."
  reference.table.shows: L’objectif, au-dessus de $registers registres de $width bits. Chaque joueur tient six cartes, et il y a une pioche.
  guide.steps.hook: "**Lancement.** Montrez une rangée de $width bits et un objectif. Demandez : comment changer un seul bit, si chaque coup agit sur toute la rangée ? Expliquez qu’un processeur a le même problème."
  guide.vocabulary.register: "**Registre :** une rangée de $width bits."
  unit.playing.lay_out: Forme le centre et le registre de chaque joueur.
  unit.playing.hands: Prends les cartes de ta liste, faces visibles. Ni échange, ni pioche.
  unit.lessons.binary.playing.hands: Prends les cartes de ta liste, faces visibles. Pas d’échange.
  unit.lessons.and_or.game: $AND ne fait qu’éteindre des bits, et $OR qu’en allumer. $BLACK 3 est la rangée $black3_row, et $RED 3 est $red3_row.

# For one player.
solo:
  setup.seats.facing: en solo
  setup.seats.side_by_side: en solo
  setup.sit.facing: Tu joues en solo.
  setup.sit.side_by_side: Tu joues en solo.
  setup.pick: "Forme les deux registres. Cherche tes six cartes. Mélange le reste : c’est la pioche."
  setup.shuffle: Forme les deux registres comme indiqué. Mélange les $cards cartes et prends-en six ; le reste, face cachée, est la pioche.
  setup.plan: "Fais d’abord un plan : l’ordre des coups compte."
  reference.aim: Rends la rangée du **centre** égale à l’**objectif**. Une rangée de $width bits est un **registre** ; ses bits sont numérotés de 1 à $width à partir de la droite.
  reference.setup.rows: "Forme deux registres de $width bits : le tien, et le centre."
  reference.setup.deal: Mélange les $cards autres cartes et prends-en six. Le reste, face cachée, est la **pioche**.
  reference.setup.copy: Copie les deux registres de la fiche de défi avec les $bit_cards bits.
  reference.setup.pick: Cherche les six cartes de ta liste.
  reference.setup.then: "**Ensuite,** joue un tour après l’autre. Ce kit se joue **$seats**, avec les **$rules**."
  reference.plays.how: "Dans un **coup**, un opérateur combine une rangée **source** et une rangée **cible**, colonne par colonne. **Seule la cible change.** Écarte les cartes jouées. Coups permis (source → cible) :"
  reference.ending.win: Tu **gagnes** dès que le centre est égal à l’objectif. La fiche de défi donne les points.
  mat.checker: Note chaque coup et la rangée qu’il modifie.
  guide.aim: "**But de la séance.** Les élèves prévoient l’effet de $operators sur une rangée de bits, et utilisent des masques pour ne changer que les bits choisis. Chacun joue seul et note chaque coup."
  unit.about: Les élèves découvrent en jouant le binaire, puis $operators. Ils passent ensuite aux programmes courts, aux masques et aux portes logiques. Chacun joue seul, avec des opérateurs déjà vus. L’aide de jeu présente le jeu complet, avec pioche, pour la suite.
  reference.ending.lose: La pioche n’est jamais remélangée. Quand elle est vide, continue avec les cartes restantes. Tu **perds** si elles ne mènent pas à l’objectif.
  reference.turn.advanced: "**Règles avancées.** Une action, c’est un coup ou, une fois par tour, **empiler** une carte face visible sur une pile à part. Pas de défausse. Si tu n’as pas empilé, pour chaque carte à piocher, tu peux **dépiler** celle du dessus."
  reference.standard.bits: "**Bits :** face visible = 1, face cachée = 0. Les carreaux, de l’as au $width, sont ton registre, l’as à droite. Des rois et des jokers (ou d’autres cartes en trop) forment le centre."
  hint.center_only: Laisse ton registre de côté et agis sur le centre.
  key.proved.hands: Chaque défi peut être gagné avec sa main de départ, quel que soit l’ordre du reste du paquet, et jamais en moins de coups que le minimum avec ces six cartes. Une carte piochée peut gagner plus vite ; une telle victoire ne vaut donc que 1 point.
  key.stuck_title: Si un élève est bloqué
  key.stuck: Donnez un indice à la fois et laissez l’élève réessayer avant le suivant. Chaque solution donnée est l’une des plus courtes ; il peut y en avoir d’autres. **printkit solve CODE** résout tout défi à partir de son code.
  guide.steps.lay_out: "**Mise en place.** Donnez son kit à chaque élève. Chacun installe son premier défi et le compare à la fiche avant de jouer."
  guide.steps.play: "**Jeu.** Les élèves font leurs défis dans l’ordre en notant leurs coups. Demandez une prévision avant tout retournement de bit. Donnez un indice à la fois aux élèves bloqués."
  guide.steps.close: "**Bilan.** Ramassez les fiches pendant que chaque élève recompte ses cartes. Demandez : quelles cartes jouer pour changer un seul bit, et pourquoi ?"
  unit.playing.lay_out: Forme le centre et ton registre.
  unit.lessons.programs.game: Prévois tous tes coups. Pour gagner en trois coups, change ton registre, puis joue-le sur le centre.

# For three or four players.
team:
  setup.seats.facing: à $players, face à face
  setup.seats.side_by_side: à $players, côte à côte
  setup.sit.facing: Assieds-toi du côté de ton registre.
  setup.fold_first: Replie les deux rabats ; les voisins en partagent un.
  setup.plan: "Fais d’abord un plan en équipe : l’ordre compte, et tu peux passer."
  key.proved.hands: "Chaque défi se gagne avec les mains de départ, quel que soit le mélange du reste, et jamais en moins de coups que le minimum tant que chacun s’en tient à ses six cartes. Celui dont le tour vient trop tôt passe. Une carte piochée ou transmise peut gagner plus vite : une telle victoire ne vaut que 1 point."
  reference.setup.pick: À tour de rôle, chacun cherche les six cartes de sa liste, sans que les autres regardent.
  reference.setup.then: "**Ensuite,** décide qui commence ; on joue dans l’ordre des lettres. Parle de tes cartes sans les montrer. S’il manque quelqu’un, un joueur tient deux places. Ce kit se joue **$seats**, avec les **$rules**."
  reference.plays.how: "Dans un **coup**, un opérateur combine une rangée **source** et une rangée **cible**, colonne par colonne. **Seule la cible change.** Écarte les cartes jouées. N’utilise jamais le registre d’un autre. Coups permis (source → cible) :"
  reference.turn.how: Fais autant d’actions que tu veux, dans l’ordre de ton choix, ou passe. Puis pioche jusqu’à avoir six cartes en main.
  reference.seats.side_by_side: "**Côte à côte,** on lit dans le même sens. Face à face, A et C partagent un côté et lisent pareil."
  reference.ending.win: L’équipe **gagne** dès que le centre est égal à l’objectif. La fiche de défi donne les points.
  reference.example.win: Un autre joueur peut alors gagner avec $played.
  reference.table.partner_hand: Les autres mains
  reference.table.partner: Autre registre
  mat.checker: Note chaque coup et la rangée qu’il modifie. Dans un groupe de $with_checker, c’est le rôle de l’arbitre, qui change à chaque manche.
  guide.aim: "**But de la séance.** Les élèves prévoient l’effet de $operators sur une rangée de bits, et utilisent des masques pour ne changer que les bits choisis. Ils jouent par $players. Un élève de plus est l’arbitre, qui note chaque coup ; s’il en manque un, quelqu’un tient deux places."
  unit.about: "Les élèves découvrent en jouant le binaire, puis $operators. Ils passent ensuite aux programmes courts, aux masques et aux portes logiques. Ils jouent par $players ; un élève de plus vérifie chaque coup, et s’il en manque un, quelqu’un tient deux places. Les mains restent visibles, et ne contiennent que des opérateurs déjà vus. Les défis sont courts, et tous ne jouent pas à chaque fois : changez de place entre deux. L’aide de jeu présente le jeu complet, avec mains cachées et pioche, pour la suite."

# For a deck with immediates of one's own.
house:
  reference.immediates.how: Un immédiat est une rangée fixe ; s’il porte un numéro, un seul bit diffère des autres. Il se joue avec un opérateur.
  question.immediate: Un seul bit de la source diffère des autres.

# For gates that are drawn as IEC's rectangles.
iec:
  topic.gates.ask: Suis les bits de gauche à droite et écris la sortie de chaque porte dans la case vide qui la suit. Le signe dans une porte est son nom, pas un bit.
  unit.lessons.gates.mistakes.shapes: Ils confondent les signes des portes, ou y lisent un bit.
  unit.lessons.gates.say.shapes: Le signe dit combien d’entrées doivent valoir 1. Les deux pour $AND (&), au moins une pour $OR (≥1), une seule pour $XOR (=1).
