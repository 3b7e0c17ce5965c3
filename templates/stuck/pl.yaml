# What a stuck table is told. This translation is machine-made, and no native speaker has checked it.
language: pl
verdict:
  already_won: Gra jest już wygrana.
  won: {one: Wygrana w $count ruchu., other: Wygrana w $count ruchach.}
  winnable: {one: Da się wygrać w $count ruchu., other: Da się wygrać w $count ruchach.}
  still: {one: Nadal da się wygrać w $count ruchu., other: Nadal da się wygrać w $count ruchach.}
  still_more: {one: Nadal da się wygrać w $count kolejnym ruchu., other: Nadal da się wygrać w $count kolejnych ruchach.}
  unknown: "Nie wiadomo: wyszukiwanie osiągnęło limit."
  no_proof: To nie dowodzi, że gra jest przegrana.
  at_least: Do wygranej potrzeba jeszcze co najmniej $count ruchów.
  needs_draws: Kartami z ręki nie da się wygrać.
  hope: Jeśli jest kupka, dobrana karta może jeszcze dać wygraną. Dodaj dobrane karty albo podaj, co gracze mają w ręku.
  lost: Nie da się już wygrać.
  never: Nie da się wygrać.
  goals: "Osiągnięte cele: $reached z $goals."
  any_cards: Karty graczy nie są znane, więc wynik zakłada najlepsze karty z talii. Aby pomoc pasowała, podaj, co gracze mają w ręku.
  no_draw: Żadna dobrana karta nie uratuje gry.
turn:
  give: Podaj wzór, karty do wzięcia i karty w ręku.
  nothing: Z tymi kartami żaden ruch niczego nie bierze.
  best: {one: Najlepszy ruch bierze $count kartę., few: Najlepszy ruch bierze $count karty., many: Najlepszy ruch bierze $count kart., other: Najlepszy ruch bierze $count karty.}
  hidden: Reszta każdej kupki jest zakryta, więc nie da się dowieść wygranej.
  hint: Poszukaj jednego ruchu, który bierze $taken.
move: {play: Ruch $number ($said), step: Krok $number ($said)}
par:
  beaten: To lepiej niż minimum, które wynosi $par.
  made: To daje minimum, które wynosi $par.
  missed: Minimum, które wynosi $par, jest już nieosiągalne.
  missed_by: $move odebrał szansę na minimum, które wynosi $par.
blame:
  none: "Żaden ruch nie zawinił: wcześniej też nie dało się wygrać."
  unsure: $move nie zostawił drogi do wygranej. Wyszukiwanie nie ustaliło, czy była wcześniej.
  lost: {one: $move przesądził o przegranej. Wcześniej dało się wygrać w $count ruchu., other: $move przesądził o przegranej. Wcześniej dało się wygrać w $count ruchach.}
made:
  draw: "$player dobiera: $cards"
  discard: "$player odrzuca: $cards"
  push: "$player kładzie na stos: $cards"
  take: $play przy wzorze $test, bierze $taken
typed:
  draw: dobiera, dobierz, zdejmuje, zdejmuje ze stosu
  discard: odrzuca, odrzuć
  push: kładzie, kładzie na stos
answer: {play: $play., goal: To osiąga cel., wins: To wygrywa.}
facts: {par: Minimum $par, clear: Oczyść stół, collect: Zbierz liczby, ordinary: Zwykła gra, level: "poziom: $level"}
ask: {who: "Kto zagrał?", operator: "Który operator?", target: "Na który rząd?", source: "Z czym?", play: "Co zagrano?", wild: "Jako co?"}
row:
  read_by: od strony gracza $player
  hand_of: Karty gracza $player
  hand: Karty w ręku
  faces: Ścianki kostki
  collect: Zostało do zebrania
  pile: Kupka $number
  set: Zbiór $set
  next_first: najpierw następny
  top_first: najpierw wierzchnia karta
