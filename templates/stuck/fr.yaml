# What a stuck table is told. This translation is machine-made, and no native speaker has checked it.
language: fr
verdict:
  already_won: C’est déjà gagné.
  won: {one: Gagné en $count coup., other: Gagné en $count coups.}
  winnable: {one: On peut gagner en $count coup., other: On peut gagner en $count coups.}
  still: {one: On peut encore gagner en $count coup., other: On peut encore gagner en $count coups.}
  still_more: {one: On peut encore gagner en $count coup de plus., other: On peut encore gagner en $count coups de plus.}
  unknown: "On ne sait pas : la recherche a atteint sa limite."
  no_proof: Cela ne prouve pas que c’est perdu.
  at_least: Il faut encore au moins $count coups pour gagner.
  needs_draws: Les cartes en main ne permettent pas de gagner.
  hope: S’il y a une pioche, elle peut encore faire gagner. Ajoutez les cartes piochées, ou indiquez les mains telles qu’elles sont.
  lost: On ne peut plus gagner.
  never: On ne peut pas gagner.
  goals: "Objectifs atteints : $reached sur $goals."
  any_cards: Les mains sont inconnues, donc ce résultat compte sur les meilleures cartes du jeu. Pour une aide adaptée, indiquez les mains telles qu’elles sont.
  no_draw: Aucune carte piochée ne peut sauver la partie.
turn:
  give: Indiquez la carte test, les cartes à gagner et la main.
  nothing: Avec cette main, aucun coup ne prend de carte.
  best: {one: Le meilleur coup prend $count carte., other: Le meilleur coup prend $count cartes.}
  hidden: Le reste de chaque pile est caché, donc on ne peut prouver aucune victoire.
  hint: Cherche un seul coup qui prend $taken.
move: {play: Coup $number ($said), step: Étape $number ($said)}
par:
  beaten: C’est mieux que le minimum, qui est de $par.
  made: Cela atteint le minimum, qui est de $par.
  missed: Le minimum, qui est de $par, est hors d’atteinte.
  missed_by: "$move : le minimum, qui est de $par, est devenu hors d’atteinte."
blame:
  none: "Aucun coup n’est en cause : on ne pouvait pas gagner avant non plus."
  unsure: "$move : ensuite, on ne pouvait pas gagner. La recherche ne dit pas si on le pouvait avant."
  lost: {one: "$move : la partie s’est perdue ici. Avant, on gagnait en $count coup.", other: "$move : la partie s’est perdue ici. Avant, on gagnait en $count coups."}
made:
  draw: $player pioche $cards
  discard: $player défausse $cards
  push: $player empile $cards
  take: $play contre $test, prend $taken
typed:
  draw: pioche, piocher, tire, dépile, dépiler
  discard: défausse, défausser
  push: empile, empiler
answer: {play: $play., goal: L’objectif est atteint., wins: C’est gagné.}
facts: {par: "Minimum : $par", clear: Vider la table, collect: Réunir les nombres, ordinary: Une partie ordinaire, level: "niveau : $level"}
ask: {who: "Qui a joué ?", operator: "Quel opérateur ?", target: "Sur quelle rangée ?", source: "Avec quoi ?", play: "Quel coup a été joué ?", wild: "À la place de quoi ?"}
row:
  read_by: du côté de $player
  hand_of: Main de $player
  hand: Main
  faces: Faces du dé
  collect: Reste à réunir
  pile: Pile $number
  set: Ensemble $set
  next_first: la prochaine en premier
  top_first: celle du dessus en premier
