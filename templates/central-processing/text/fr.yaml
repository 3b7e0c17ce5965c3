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
  center: Centre
  center_a: Centre vu de A
  center_b: Centre vu de B
hint:
  prepare: {one: "En chemin, modifie le registre $player, puis utilise-le sur le centre.", other: "En chemin, modifie les deux registres, puis utilise-les sur le centre."}
  as_it_lies:
    one: Le registre $player est utile tel quel.
    other: Les deux registres sont utiles tels quels.
  center_only: Laisse les registres des joueurs de côté et agis sur le centre.
  finish:
    and: Le dernier coup met des bits à 0.
    or: Le dernier coup met des bits à 1.
    xor: Le dernier coup inverse les bits encore incorrects.
    not: Vise l’inverse exact de l’objectif.
  uses: $player joue $cards.
  best_cards: Sans ces cartes, pioche pour les obtenir, ou cherches-en d’autres qui font de même.
key:
  summary: {one: "Un défi, à jouer $seats avec les $rules.", other: "$count défis, à jouer $seats avec les $rules. Le minimum est le plus petit nombre de coups pour gagner ; c’est le meilleur indicateur de la difficulté d’un défi."}
  proved:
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
    ask: Écris le nombre qui manque. Le rang de droite vaut 1, et chaque autre rang vaut le double de celui à sa droite. Additionne les rangs qui portent un 1.
  truth_table:
    title: Tables de vérité
    ask: Complète Q à chaque ligne.
    ask_two: Complète Q à chaque ligne. Calcule d’abord les parenthèses.
  apply:
    title: Appliquer un opérateur
    ask: Calcule colonne par colonne et écris le résultat.
    ask_two: Joue le premier coup, puis le second sur son résultat. Écris seulement le dernier résultat.
    ask_decimal: Donne-le aussi en décimal.
  missing_operator:
    title: Quel opérateur ?
    ask: Entoure l’opérateur qui, avec la source, transforme la cible en résultat.
    ask_two: "Deux coups successifs transforment la cible en résultat. Entoure deux opérateurs : un au-dessus de chaque source."
  missing_operand:
    title: Quelle source ?
    ask: Écris la source qui transforme la cible en résultat.
    ask_two: Le même opérateur et la même source donnent, pour chaque cible, le résultat en dessous. Écris cette source.
  masks:
    title: Masques
    ask: Un masque est une source qui ne change que les bits choisis. Entoure un opérateur et écris un masque valable pour toute rangée.
  trace:
    title: Suivre les coups
    ask: Le premier coup modifie la rangée de départ, et chaque autre le dernier résultat. Écris la rangée après chaque coup.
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
    operators: "**Présentation.** Parcourez les tables de vérité de l’aide de jeu. Montrez comment un masque désigne des bits. $masks Projetez l’exemple et faites prévoir chaque nouvelle rangée avant de tourner la page. Seules les mains de départ servent : les cartes piochées ne sont pas montrées."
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
