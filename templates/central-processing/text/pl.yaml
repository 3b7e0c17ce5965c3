# Central Processing's words. $AND, $OR, $XOR and $NOT are the operators' labels.
# This translation is machine-made, and no native speaker has checked it.
game:
  title: Central Processing
  credits: Grę Central Processing stworzyli Ford McDill, Ivy Huang i Luca Guerrera (Wesleyan University) i przekazali ją do domeny publicznej. To wydanie powstało w programie printkit.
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
  black: Czarna
  red: Czerwona
  house: Własna
  back: Central Processing
  immediate: $colour $bit
  standing_for: $rank ($card)
  kind:
    bit: Bit
    operator: Operator
    immediate: Stała
  rule:
    and: 1 tylko tam, gdzie **oba** bity to 1
    or: 1 tam, gdzie **choć jeden** bit to 1
    xor: 1 tylko tam, gdzie bity są **różne**
    not: "**Odwraca** każdy bit; bez źródła"
    nand: 0 tylko tam, gdzie **oba** bity to 1
    nor: 1 tylko tam, gdzie **oba** bity to 0
    xnor: 1 tylko tam, gdzie bity są **równe**
    shl: Bity idą o jeden w **lewo**; wchodzi 0
    shr: Bity idą o jeden w **prawo**; wchodzi 0
    rol: Skrajny **lewy** bit idzie na prawy koniec
    ror: Skrajny **prawy** bit idzie na lewy koniec
    house: Ustalony rząd bitów.
    immediate: "Bit $bit to **$odd**.\nPozostałe to $rest."
  use:
    set_bit: "**$operator** ustawia bit $bit"
    clear_bit: "**$operator** zeruje bit $bit"
    flip_bit: "**$operator** odwraca bit $bit"
    set_rest: "**$operator** ustawia resztę"
    clear_rest: "**$operator** zeruje resztę"
    flip_rest: "**$operator** odwraca resztę"
    set_ones: "**$operator** ustawia, gdzie ma 1"
    clear_zeros: "**$operator** zeruje, gdzie ma 0"
    flip_ones: "**$operator** odwraca, gdzie ma 1"
rank:
  ace: A
  and: "9"
  or: "10"
  xor: J
  not: Q
  king: K
term:
  player: Gracz
  play: Ruch
  operator: Operator
  source: Źródło
  target: Odbiornik
  result: Wynik
  difficulty: Trudność
register:
  own: rejestr $player
  center: środek
play:
  with_source: "**$player:** $operator $source na $target"
  without_source: "**$player:** $operator na $target"
table:
  goal:
    one: Cel
    few: Cel $number
    many: Cel $number
    other: Cel $number
  center: Środek
  own: Gracz $player
setup:
  facts: "**Minimum $par** · trudność $difficulty · $rules · $seats"
  rules:
    beginner: zasady proste
    advanced: zasady zaawansowane
  seats:
    facing: miejsca naprzeciwko
    side_by_side: miejsca obok siebie
  hand: "**Gracz $player:** twoje karty"
  fold: najpierw odegnij
  pick: "Ułóżcie trzy rejestry. Znajdź sześć kart ze swojej listy, gdy partner nie patrzy. Resztę potasujcie: to kupka."
  lucky: "Dobieraj jak zwykle, ale karty z kupki i stosu trzymaj osobno: dają mniej punktów."
  lucky_draw: "Dobieraj jak zwykle, ale nowe karty trzymaj osobno: dają mniej punktów."
  shuffle: Ułóżcie trzy rejestry jak na rysunku. Potasujcie talię $cards kart i rozdajcie po sześć. Reszta to zakryta kupka.
  shuffle_short: Minimum wymaga najlepszych kart, a nielicznych rozdań nie da się wygrać.
  face_up: Karta odkryta to 1, zakryta to 0, a ★ to joker.
  in_turn: Cele osiąga się po kolei; minimum obejmuje wszystkie.
  score:
    shuffled:
      one: "**Punkty:** 3 za wygraną w jednym ruchu, 2 za wygraną w najwyżej $near ruchach, 1 za każdą inną."
      few: "**Punkty:** 3 za wygraną w $count ruchach, 2 za wygraną w najwyżej $near ruchach, 1 za każdą inną."
      many: "**Punkty:** 3 za wygraną w $count ruchach, 2 za wygraną w najwyżej $near ruchach, 1 za każdą inną."
      other: "**Punkty:** 3 za wygraną w $count ruchach, 2 za wygraną w najwyżej $near ruchach, 1 za każdą inną."
    short:
      one: "**Punkty:** 3 za wygraną w jednym ruchu, 2 za dłuższą, ale tylko 1, jeśli zagrasz kartę spoza swojej listy."
      few: "**Punkty:** 3 za wygraną w $count ruchach, 2 za dłuższą, ale tylko 1, jeśli zagrasz kartę spoza swojej listy."
      many: "**Punkty:** 3 za wygraną w $count ruchach, 2 za dłuższą, ale tylko 1, jeśli zagrasz kartę spoza swojej listy."
      other: "**Punkty:** 3 za wygraną w $count ruchach, 2 za dłuższą, ale tylko 1, jeśli zagrasz kartę spoza swojej listy."
    par:
      one: "**3 punkty** za wygraną w jednym ruchu, tylko kartami z listy"
      few: "**3 punkty** za wygraną w $count ruchach, tylko kartami z listy"
      many: "**3 punkty** za wygraną w $count ruchach, tylko kartami z listy"
      other: "**3 punkty** za wygraną w $count ruchach, tylko kartami z listy"
    longer: "**2 punkty** za dłuższą wygraną, tylko kartami z listy"
    lucky: "**1 punkt** za wygraną z użyciem innej karty"
  aim: "**Środek** ma być taki sam jak **cel**."
  fold_first: Odegnijcie obie listy kart, żeby każdy widział tylko swoją.
  sit:
    facing: Usiądźcie naprzeciw siebie.
    side_by_side: Usiądźcie obok siebie.
  plan: "Najpierw ustalcie plan: ważne, kto zaczyna."
solution:
  a: Rejestr A
  b: Rejestr B
  c: Rejestr C
  d: Rejestr D
  center: Środek
  center_a: Środek dla A
  center_b: Środek dla B
hint:
  prepare:
    one: Po drodze trzeba zmienić rejestr $player, a potem zagrać go na środek.
    few: Po drodze trzeba zmienić oba rejestry, a potem zagrać je na środek.
    many: Po drodze trzeba zmienić oba rejestry, a potem zagrać je na środek.
    other: Po drodze trzeba zmienić oba rejestry, a potem zagrać je na środek.
  as_it_lies:
    one: Trzeba użyć rejestru $player, nie zmieniając go.
    few: Trzeba użyć obu rejestrów, nie zmieniając ich.
    many: Trzeba użyć obu rejestrów, nie zmieniając ich.
    other: Trzeba użyć obu rejestrów, nie zmieniając ich.
  center_only: Nie ruszajcie swoich rejestrów, zmieniajcie tylko środek.
  prepare_some: Po drodze trzeba zmienić rejestry $owners, a potem zagrać je na środek.
  as_it_lies_some: Trzeba użyć rejestrów $owners, nie zmieniając ich.
  finish:
    and: Ostatni ruch zeruje bity.
    or: Ostatni ruch ustawia bity.
    xor: Ostatni ruch odwraca bity, które się jeszcze nie zgadzają.
    not: Najpierw trzeba uzyskać dokładne przeciwieństwo celu.
    nand: Ostatni ruch zostawia 0 tylko tam, gdzie są dwie jedynki.
    nor: Ostatni ruch zostawia 1 tylko tam, gdzie są dwa zera.
    xnor: Ostatni ruch zostawia 1 tam, gdzie dwa rzędy się zgadzają.
    shift: Ostatni ruch przesuwa każdy bit o jedno miejsce.
  uses: "$player zagrywa: $cards."
  best_cards: Jeśli nie masz takich kart, dobieraj albo znajdź inne, które robią to samo.
key:
  summary:
    one: "$count zagadka: $rules, $seats."
    few: "$count zagadki: $rules, $seats. Minimum to najmniejsza liczba ruchów do wygranej; najlepiej pokazuje, jak trudna jest zagadka."
    many: "$count zagadek: $rules, $seats. Minimum to najmniejsza liczba ruchów do wygranej; najlepiej pokazuje, jak trudna jest zagadka."
    other: "$count zagadek: $rules, $seats. Minimum to najmniejsza liczba ruchów do wygranej; najlepiej pokazuje, jak trudna jest zagadka."
  proved:
    uses: "Przy kartach początkowych każda wygrana wymaga zagrania: $cards."
    hands: Każdą zagadkę da się wygrać kartami początkowymi, jakkolwiek potasuje się resztę talii, ale nie poniżej minimum, dopóki każdy gra tylko swoimi sześcioma kartami. Karta dobrana lub przekazana może dać szybszą wygraną, więc taka wygrana daje tylko 1 punkt.
    shuffled: Minimum to najmniejsza liczba ruchów przy dowolnych kartach z talii. Dla każdej zagadki trzy próbne rozdania rozegrano do wygranej. Inne rozdanie może wymagać więcej ruchów, a nielicznych nie da się wygrać.
  marks: W każdym rozwiązaniu bity, które zmienia ruch, są w ramkach.
  marks_short: Obok każdego ruchu jest rząd po nim, tak jak czyta go ten gracz; zmienione bity są w ramkach.
reference:
  aim: Dwie osoby wspólnie zmieniają **środek**, rząd ośmiu bitów, w **cel**. Rząd ośmiu bitów to **rejestr**, a jego bity mają numery od 1 do 8, licząc od prawej.
  setup:
    title: Przygotowanie
    rows: "Ułóżcie trzy rejestry po osiem bitów: po jednym na gracza oraz środek."
    goal: "Potasuj bity środka z dwoma (łatwiej) lub czterema (trudniej) zerami. Zapisz ten rząd: to cel."
    toss: "Rzuć monetą dla każdego z 24 bitów: orzeł to 1."
    deal: Potasujcie pozostałe karty ($cards) i rozdajcie po sześć. Reszta to zakryta **kupka**.
    without_sheet: Przygotowanie bez arkusza
    copy: Usiądźcie tak, jak podaje zagadka. Ułóżcie jej trzy rejestry z 24 kart bitów.
    pick: Po kolei znajdźcie po sześć kart ze swojej listy; partner wtedy nie patrzy.
    pile: Pozostałe karty, potasowane, to zakryta **kupka**.
    then: "**Potem** ustalcie, kto zaczyna, i grajcie na zmianę. Mówcie o swoich kartach, ale ich nie pokazujcie. Ten zestaw: **$rules**, **$seats**."
  operators: Operatory
  plays:
    how: "**Ruch:** karta operatora łączy dwa rzędy, **źródło** i **odbiornik**, kolumna po kolumnie. **Zmienia się tylko odbiornik.** Zagrane karty odłóż. Nie wolno używać rejestru partnera. Możesz zagrać (źródło → odbiornik):"
    own: Twój rejestr
    center: Środek
    immediate: Stała (karta z rzędem bitów)
    either: Środek lub twój rejestr
    way: $source → $target
    alone: $NOT, bez źródła → $target
    sourceless: $operators, bez źródła → $target
    short: "**Zmienia się tylko odbiornik.** Możesz zagrać (źródło → odbiornik):"
  immediates:
    title: Stałe
    how: Stała to ustalony rząd, w którym jeden bit różni się od reszty. Zagrywaj ją razem z operatorem.
  turn:
    title: Twoja tura
    how: Wykonaj jedną akcję lub więcej, w dowolnej kolejności. Potem dobieraj, aż będziesz mieć sześć kart.
    beginner: "**Zasady proste.** Akcja to ruch albo odrzucenie karty. Dobieraj z kupki."
    advanced: "**Zasady zaawansowane.** Akcja to ruch albo, raz na turę, **położenie** odkrytej karty na wspólny stos. Nie wolno odrzucać. Jeśli w tej turze nic nie kładziesz, przy dobieraniu możesz **zdejmować** karty ze stosu."
    other: Inny sposób gry
  seats:
    title: Miejsca
    facing: "**Naprzeciwko** każdy czyta wszystkie rzędy ze swojej strony. A czyta ten rząd jako $a, a B jako $b, więc bit 1 dla B to bit 8 dla A."
    side_by_side: "**Obok siebie** czytacie tak samo."
    facing_short: Każdy czyta wszystkie rzędy ze swojej strony, więc bit 1 dla B to bit 8 dla A.
  ending:
    title: Wygrana i przegrana
    win: "**Wygrywacie** razem, gdy tylko środek jest równy celowi. Punkty za wygraną podaje zagadka."
    lose: Kupki nie tasuje się na nowo. Gdy się skończy, grajcie pozostałymi kartami; kto nie może nic zrobić, pasuje. **Przegrywacie**, gdy te karty nie mogą dać celu.
    more: Kilka celów osiąga się po kolei, najwyżej jeden w jednym ruchu.
  example:
    title: Tura przy stole z rysunku. Strzałki wskazują bity, które odwracasz.
    draw:
      one: Zagrane karty to $played, więc dobierz jedną kartę.
      few: Zagrane karty to $played, więc dobierz $count karty.
      many: Zagrane karty to $played, więc dobierz $count kart.
      other: Zagrane karty to $played, więc dobierz $count kart.
    win: "Partner może teraz wygrać, zagrywając: $played."
  standard:
    title: Ze zwykłymi kartami do gry
    bits: "**Bity:** karta odkryta to 1, zakryta to 0. Kara i trefle od asa do 8 to rejestry graczy, z asem po prawej ręce właściciela. Cztery króle i cztery jokery (lub inne wolne karty) to środek."
    hands: "**Pozostałe karty ($cards):** $operators, w dowolnym kolorze."
    operator:
      one: $rank to $card ($count karta)
      few: $rank to $card ($count karty)
      many: $rank to $card ($count kart)
      other: $rank to $card ($count kart)
    black: Piki $ranks to $colour $bits.
    red: Kiery $ranks to $colour $bits.
  table:
    shows: Cel, a pod nim trzy rejestry po osiem bitów. Każdy gracz ma sześć kart, a między graczami leży kupka.
    partner: Rejestr partnera
    partner_hand: Karty partnera
    pile: Kupka
    hand: Twoje karty
  sides: Każda karta bitu ma 1 z jednej strony i 0 z drugiej.
  operator_rule: "**$card:** $rule"
mat:
  seat: ▲ Tu siedzi gracz $player ▲
  log: Zapis ruchów
  checker: Zapisujcie każdy ruch i rząd, który on zmienia. W grupie trzyosobowej robi to sędzia; co rundę zmieniajcie role.
  goal: Przepisz tu cel ołówkiem
  log_flat: Najpierw przepisz cel. Rozłóż kartkę tą stroną do góry i zapisuj każdy ruch.
  log_back: Najpierw przepisz cel. Potem zapisuj każdy ruch i rząd, który on zmienia.
topic:
  binary:
    title: Liczby dwójkowe i dziesiętne
    ask: Pozycja po prawej ma wagę 1, a każda następna dwa razy większą.
    marking: 1 punkt. W rzędzie bitów kratki na lewo od pierwszej jedynki mogą być puste.
    ask_read: Aby znaleźć liczbę, dodaj wagi pozycji, na których jest 1.
    ask_write: Aby znaleźć bity, wpisz 1 przy największej wadze, która się mieści, i rób tak dalej z tym, co zostało.
  truth_table:
    title: Tablice prawdy
    ask: Wpisz Q w każdym wierszu.
    ask_two: Wpisz Q w każdym wierszu. Najpierw oblicz to, co w nawiasie.
    marking: Klucz czyta się z góry na dół. 2 punkty za całą kolumnę. 1 punkt, jeśli błędny jest tylko jeden wiersz, a tablica ma ich co najmniej cztery.
  apply:
    title: Zastosuj operator
    ask: Oblicz każdą kolumnę i zapisz wynik.
    ask_two: Wykonaj pierwszy ruch, a na jego wyniku drugi. Zapisz tylko ostatni wynik.
    ask_decimal: Podaj go też dziesiętnie.
    marking: 1 punkt za cały rząd. Pomiń obliczenia na marginesie.
  missing_operator:
    title: Który operator?
    ask: Zakreśl operator, który razem ze źródłem zmienia odbiornik w wynik.
    ask_two: "Dwa kolejne ruchy zmieniają odbiornik w wynik. Zakreśl dwa operatory: po jednym nad każdym źródłem."
    marking: 1 punkt, jeśli nie zakreślono nic więcej. Uznaj każdy wyraźny znak, np. ptaszek lub podkreślenie.
  missing_operand:
    title: Jakie źródło?
    ask: Zapisz źródło, które zmienia odbiornik w wynik.
    ask_two: Ten sam operator i to samo źródło zmieniają każdy odbiornik w wynik pod nim. Zapisz to źródło.
  masks:
    title: Maski
    ask: Maska to źródło, które zmienia tylko wybrane bity. Zakreśl operator i zapisz maskę, która zadziała dla każdego rzędu.
    marking: 1 punkt za operator, nawet przy błędnej masce, i 1 za całą maskę.
  trace:
    title: Prześledź ruchy
    ask: Pierwszy ruch zmienia rząd startowy, a każdy następny poprzedni wynik. Zapisz rząd po każdym ruchu.
    marking: 2 punkty, jeśli wszystkie rzędy są dobre. 1 punkt, jeśli jeden jest błędny, a dalsze poprawnie z niego wynikają.
  mistake:
    title: Znajdź błąd
    ask: Każdy ruch zmienia poprzedni wynik. Jeden wynik jest błędny, a dalsze obliczono z niego. Zakreśl go i zapisz poprawny.
  other_seat:
    title: Z drugiej strony
    ask: A i B siedzą naprzeciw siebie, więc czytają środek z różnych końców. Zapisz, co czytają.
    ask_two: A i B siedzą naprzeciw siebie, więc czytają środek z różnych końców. Potem jedna z tych osób gra na środek, czytając go ze swojej strony. Zapisz, co czytają.
  gates:
    title: Schematy z bramkami
    ask: Śledź bity od lewej do prawej i wpisz wyjście każdej bramki w jej kratkę.
    marking: 1 punkt, jeśli wszystkie kratki są dobre. Klucz idzie od lewej do prawej, górna bramka przed dolną.
  reach_goal:
    title: Osiągnij cel
    ask: "Zmień środek w cel. **Minimum** to najmniejsza liczba ruchów, która wystarczy: zapisz ich tyle, po jednym w linii. Ruch to jeden operator zagrany na środek lub twój rejestr. Jeśli potrzebuje źródła, jest nim drugi z tych rzędów albo twoja stała. Każdej karty użyj najwyżej raz."
question:
  decimal: Dziesiętnie
  immediate: "Źródłem jest stała: jeden bit różni się od reszty."
  set:
    one: "**Ustaw** bit $bits na 1."
    few: "**Ustaw** bity $bits na 1."
    many: "**Ustaw** bity $bits na 1."
    other: "**Ustaw** bity $bits na 1."
  clear:
    one: "**Wyzeruj** bit $bits."
    few: "**Wyzeruj** bity $bits."
    many: "**Wyzeruj** bity $bits."
    other: "**Wyzeruj** bity $bits."
  flip:
    one: "**Odwróć** bit $bits."
    few: "**Odwróć** bity $bits."
    many: "**Odwróć** bity $bits."
    other: "**Odwróć** bity $bits."
  mask: Maska
  result: Wynik $number
  should_be: Zamiast zakreślonego ma być
  reads: $player czyta
  now_reads: Teraz $player czyta
  own: Twój rejestr
  hand: "**Minimum $par.** Twoje karty: $cards."
  one_solution: (jedno z rozwiązań)
  register:
    own: twój rejestr
    center: środek
  with_source: $operator $source na $target
  without_source: $operator na $target
  plays: "$player zagrywa: $cards"
  circuit: Schemat wyrażenia $formula, z kratką za każdą bramką
  gate: Symbol bramki $gate
guide:
  aim: "**Cel lekcji.** Uczniowie przewidują, co $operators robią z rzędem bitów, i maskami zmieniają tylko wybrane bity. Pracują w parach; trzecia osoba jest sędzią i zapisuje każdy ruch."
  steps:
    hook: "**Wstęp.** Pokaż rząd ośmiu bitów i cel. Zapytaj: jak zmienić tylko jeden bit, skoro każdy ruch działa na cały rząd? Powiedz, że procesor ma ten sam problem."
    operators: "**Pokaz.** Omów operatory z zasad gry. Pokaż, jak maska wybiera bity. $masks Wyświetl przykładową grę; niech uczniowie przewidują każdy nowy rząd, zanim zmienisz stronę. Wystarczą w niej karty początkowe, więc dobierania nie pokazano."
    lay_out: "**Przygotowanie.** Rozdaj grupom zestawy. Każda układa pierwszą zagadkę i przed grą porównuje ją z arkuszem."
    play: "**Gra.** Grupy rozwiązują zagadki po kolei i zapisują ruchy. Proś o przewidzenie wyniku przed odwróceniem bitów. Grupie, która utknie, dawaj po jednej podpowiedzi."
    worksheet: "**Ćwiczenia.** Uczniowie samodzielnie zaczynają kartę pracy."
    close: "**Zakończenie.** Zbierz karty pracy, gdy grupy przeliczają zestawy. Zapytaj: którymi kartami można zmienić tylko jeden bit i dlaczego?"
  vocabulary:
    bit: "**Bit:** jedna cyfra, 0 lub 1."
    register: "**Rejestr:** rząd ośmiu bitów."
    operator: "**Operator:** reguła, która tworzy nowy bit z jednego lub dwóch innych."
    immediate: "**Stała:** ustalony rząd podany w samej instrukcji."
    source: "**Źródło i odbiornik:** łączone rzędy. Zmienia się tylko odbiornik."
    mask: "**Maska:** rząd, który wskazuje bity do zmiany."
    truth_table: "**Tablica prawdy:** wyniki operatora dla wszystkich wejść."
    par: "**Minimum:** najmniejsza liczba ruchów do wygranej."
  mistakes:
    either: Rozumienie $OR jako „jedno albo drugie, ale nie oba”. Tymczasem 1 $OR 1 daje 1.
    carry: Przenoszenie jak w dodawaniu. Każdą kolumnę liczy się osobno.
    source: Zmienianie źródła razem z odbiornikiem.
    numbering: Liczenie bitów od lewej. Bit 1 jest po prawej, patrząc od strony gracza.
    not_one: Stosowanie $NOT do jednego bitu. Ten operator odwraca cały rząd.
  curriculum:
    england: ""
    states: ""
    without_xor: ""
  mask:
    and: $AND zeruje bit tam, gdzie maska ma 0.
    or: $OR ustawia bit tam, gdzie maska ma 1.
    xor: $XOR odwraca bit tam, gdzie maska ma 1.
  predict: $play. Jaki będzie $target?

working:
  gives: $sum daje **$result**.
  places:
    one: Jedyna jedynka jest na pozycji o wadze **$places**.
    few: Jedynki są na pozycjach o wagach **$places**.
    many: Jedynki są na pozycjach o wagach **$places**.
    other: Jedynki są na pozycjach o wagach **$places**.
  add: "Dodaj je: **$sum**."
  fits: Największa waga, która mieści się w $number, to **$place**. Wpisz tam 1. Zostaje $left.
  zeros: Nic nie zostało, więc na innych pozycjach wpisz 0.
  first_column: "Pierwsza kolumna:"
  next_column: "Następna inna kolumna:"
  other_columns: Pozostałe kolumny są takie jak te.
  try_pairs: Wypróbuj każdy pierwszy operator, a na jego wyniku każdy drugi.
  match: To szukany wynik, więc zakreśl.
  no_match: To nie ten wynik.
  right: Wynik $number jest dobry.
  wrong: Zatem błędny jest wynik $number.
  mask:
    one: Wpisz **$digit** pod bitem $bits. Pod pozostałymi wpisz **$rest**, żeby się nie zmieniły.
    few: Wpisz **$digit** pod bitami $bits. Pod pozostałymi wpisz **$rest**, żeby się nie zmieniły.
    many: Wpisz **$digit** pod bitami $bits. Pod pozostałymi wpisz **$rest**, żeby się nie zmieniły.
    other: Wpisz **$digit** pod bitami $bits. Pod pozostałymi wpisz **$rest**, żeby się nie zmieniły.
  gate: "Bramka $gate:"
  row: "Wiersz $number:"
  other_rows: Zrób tak samo w każdym wierszu.
  try_it: "Sprawdź na jakimś rzędzie:"

unit:
  about: Grając, uczniowie poznają liczby dwójkowe, a potem $operators. Dalej są krótkie programy, maski i bramki logiczne. Pracują w parach; w grupie trzyosobowej jedna osoba sprawdza każdy ruch. Na lekcjach karty graczy są odkryte i są wśród nich tylko poznane operatory. Pełną grę, z ukrytymi kartami i kupką, opisują zasady gry; jest na później.
  note_plays: Zapisz, ile ruchów zajęła każda wygrana.
  worth: Środek ma wartość $center, a cel $goal = $center + $added.
  playing:
    lay_out: Ułóżcie środek i rejestry obu graczy.
    hands: Każdy kładzie swoje sześć kart odkrytych. Bez wymiany i dobierania.
    play: Ruch to twój operator zagrany na środek lub twój rejestr. Źródłem jest drugi z tych rzędów albo twoja karta $BLACK lub $RED. Użyte karty odpadają.
    win: Kolejność jest dowolna. Wygrana jest wtedy, gdy środek zgadza się z celem.
  lessons:
    binary:
      title: Bity i liczby dwójkowe
      aim: Odczytuję rząd bitów jako liczbę i zapisuję liczbę jako rząd bitów.
      words:
        bit: "**Bit:** jedna cyfra, 0 lub 1."
        binary: "**Liczba dwójkowa:** liczba zapisana bitami."
        place: "**Waga pozycji:** ile jest na niej warta jedynka: 1, 2, 4, 8 itd."
      starter: Masz trzy lampki, każda świeci albo nie. Ile różnych sygnałów możesz nadać?
      starter_answer: Osiem. Jedna lampka daje dwa sygnały, a każda następna podwaja ich liczbę.
      idea: Komputer przechowuje liczbę jako rząd bitów. Pozycja po prawej ma wagę 1, a każda inna dwa razy większą niż jej sąsiadka z prawej. Przy 1 waga się liczy, a przy 0 nie.
      game: $BLACK 4 włącza czwartą pozycję od prawej, o wadze 8. Najpierw oblicz wartość środka i celu.
      mistakes:
        order: Liczą pozycje od lewej.
        counting: Nadają pozycjom wagi 1, 2, 3, 4.
        smallest: Składają liczbę od najmniejszej wagi i nie wiedzą, co dalej.
      say:
        order: Gdzie w liczbie 365 są jedności? W liczbie dwójkowej też są po prawej.
        counting: Czy ułożysz 3 z wag, które już masz? Jakiej więc potrzebujesz następnej?
        smallest: Zapłać największą monetą, która się mieści. Ile zostało do zapłaty?
      playing:
        lay_out: Dziś potrzebny jest tylko środek.
        hands: Każdy kładzie swoje sześć kart odkrytych. Bez wymiany.
        play: Ruch to $OR i karta $BLACK jednego gracza. Włącza jeden bit środka. Użyte karty odpadają.
        win: Kolejność jest dowolna. Wygrana jest wtedy, gdy środek zgadza się z celem.
    and_or:
      title: $AND i $OR
      aim: Łączę dwa rzędy bitów za pomocą $AND i $OR, kolumna po kolumnie.
      words:
        operator: "**Operator:** reguła, która tworzy nowy bit."
        register: "**Rejestr:** rząd bitów, na którym pracuje procesor."
        source: "**Źródło i odbiornik:** dwa rzędy. Zmienia się tylko odbiornik."
      starter: Kto ma ołówek ORAZ linijkę? Kto ma ołówek LUB linijkę? Która grupa nigdy nie będzie mniejsza?
      starter_answer: Druga. Są w niej wszyscy, którzy mają obie rzeczy, a także ci, którzy mają tylko jedną.
      idea: Operator bierze jeden bit z odbiornika i jeden ze źródła, a daje nowy bit. Robi tak w każdej kolumnie. Nowy rząd zastępuje odbiornik.
      game: $AND może bity tylko wyłączać, a $OR tylko włączać. $BLACK 3 to rząd 00000100, a $RED 3 to 11111011.
      mistakes:
        either: Piszą, że 1 $OR 1 daje 0.
        carry: Przenoszą jak w dodawaniu.
        source: Odwracają też bity źródła.
      say:
        either: Jeśli masz ołówek i linijkę, to czy masz ołówek lub linijkę?
        carry: Zakryj wszystkie kolumny oprócz jednej. Co musisz wiedzieć o pozostałych?
        source: Wskaż odbiornik. Tylko tego rzędu wolno dotykać.
    xor_not:
      title: $XOR i $NOT
      aim: Odwracam bity za pomocą $XOR i $NOT oraz rozpoznaję operator po wyniku.
      words:
        flip: "**Odwrócić:** zmienić 0 na 1 albo 1 na 0."
        xor: "**$XOR:** „albo”: jedno albo drugie, ale nie oba."
      starter: Lampa na schodach ma włącznik na górze i na dole. Oba są podniesione, a lampa nie świeci. Co się stanie, gdy przełączysz jeden? A potem drugi?
      starter_answer: Zaświeci się, a potem zgaśnie. Świeci tylko wtedy, gdy włączniki są ustawione różnie.
      idea: $XOR daje 1 tam, gdzie dwa bity są różne, więc 1 w źródle odwraca bit odbiornika. $NOT odwraca każdy bit i nie potrzebuje źródła.
      game: Znajdź bity, którymi środek różni się od celu. Czy jeden ruch odwróci właśnie te? Jeśli nie, spróbuj dwóch.
      mistakes:
        as_or: Piszą, że 1 $XOR 1 daje 1.
        not_one: Stosują $NOT do jednego bitu.
        one_column: Wybierają operator, który pasuje tylko do pierwszej kolumny.
      say:
        as_or: Czy te dwa bity są takie same, czy różne?
        not_one: $NOT nie ma źródła, które wskazałoby bit. Dlatego odwraca wszystkie.
        one_column: Znajdź kolumnę z dwiema jedynkami oraz kolumnę z 1 i 0. Czy pasuje do obu?
    programs:
      title: Programy i błędy
      aim: Śledzę kilka ruchów po kolei i znajduję błędny krok.
      words:
        program: "**Program:** kroki do wykonania po kolei."
        trace: "**Prześledzić:** zapisać wynik po każdym kroku."
        bug: "**Błąd (bug):** pomyłka w programie."
      starter: Pomyśl jakąś liczbę. Dodaj 3, a potem podwój wynik. Teraz zacznij od nowa, ale najpierw podwój. Czy wychodzi to samo?
      starter_answer: Nie. Każdy krok działa na wyniku poprzedniego, więc kolejność ma znaczenie.
      idea: Procesor wykonuje ruch za ruchem, a każdy działa na poprzednim wyniku. Aby znaleźć błąd, licz każdy krok samodzielnie, aż wyjdzie ci coś innego, niż zapisano.
      game: Uzgodnijcie każdy ruch, zanim odwrócicie bity. Aby wygrać w trzech ruchach, najpierw zmieńcie rejestr, a potem zagrajcie go na środek.
      mistakes:
        start: Każdy ruch wykonują na rzędzie startowym.
        last: Zakreślają ostatni wynik, bo tam odpowiedź się nie zgadza.
        greedy: W grze próbują tylko ruchów, które zbliżają środek do celu.
      say:
        start: Zakryj rzędy, które nie są już potrzebne. Który wynik jest najnowszy?
        last: Porównaj każdy krok z rzędem tuż nad nim. Który pierwszy się nie zgadza?
        greedy: Jaki rząd chcesz mieć w swoim rejestrze? Czy umiesz go uzyskać?
    masks:
      title: Maski
      aim: Ustawiam, zeruję lub odwracam wybrane bity, nie ruszając pozostałych.
      words:
        mask: "**Maska:** źródło, które wskazuje bity do zmiany."
        set: "**Ustawić:** dać bitowi wartość 1. **Wyzerować:** dać mu 0."
        immediate: "**Stała:** karta z ustalonym rzędem bitów."
      starter: Masz namalować na ścianie jeden pasek, ale wałek jest szeroki jak cała ściana. Jak to zrobisz?
      starter_answer: Resztę trzeba zakleić taśmą maskującą. Operator działa na cały rząd, więc też potrzebuje maski.
      idea: Aby ustawić bity, użyj $OR z 1 na ich miejscach. Aby je odwrócić, użyj $XOR z 1. Aby je wyzerować, użyj $AND z 0. Na wszystkich innych miejscach wpisz przeciwną cyfrę.
      game: Twoje stałe to maski. Przy każdym złym bicie środka powiedz „ustaw”, „wyzeruj” lub „odwróć”, a potem znajdź dwie karty, które to zrobią.
      mistakes:
        and_ones: Aby wyzerować bity, wpisują na ich miejscach 1.
        numbering: Liczą bity od lewej.
        flip: Ustawiają bit za pomocą $XOR.
      say:
        and_ones: Wypróbuj maskę na rzędzie samych jedynek. Które bity zachował $AND?
        numbering: Bit 1 ma wagę 1. Gdzie ona była w liczbie dwójkowej?
        flip: A jeśli ten bit to już 1? Maska musi działać dla każdego rzędu.
    gates:
      title: Bramki i tablice prawdy
      aim: Śledzę bity w układzie bramek logicznych i wypełniam tablicę prawdy.
      words:
        gate: "**Bramka logiczna:** część układu, która działa jak jeden operator."
        output: "**Wejście i wyjście:** to, co wchodzi, i to, co wychodzi."
        table: "**Tablica prawdy:** wyjście dla każdego możliwego wejścia."
      starter: Samochód piszczy, gdy silnik działa, a pas nie jest zapięty. Których dwóch operatorów wymaga ta reguła?
      starter_answer: "$AND i $NOT: sygnał = silnik $AND ($NOT pas)."
      idea: W procesorze każdy operator to bramka. Bity wchodzą z lewej, a wynik wychodzi z prawej. Wyjście jednej bramki może być wejściem następnej.
      game: Da się wygrać, używając w każdym ruchu innego operatora. Potem wybierz bit, który się zmienił, i nazwij bramki, przez które przeszedł.
      mistakes:
        shapes: Mylą kształty bramek.
        circle: Nie zauważają kółka w bramce $NOT.
        brackets: Liczą od lewej do prawej, nie patrząc na nawiasy.
      say:
        shapes: $AND ma prosty tył, a $OR wygięty. $XOR ma dodatkowy łuk.
        circle: Kółko znaczy „odwróć”. Co do niego wchodzi, a więc co wychodzi?
        brackets: Nawias to pierwsza bramka. Zapisz jej wyjście obok wiersza.

book:
  trail:
    title: Zapal lampki
    how: Gdy rozwiążesz zagadkę, pokoloruj jej lampkę.
  rules:
    aim: Zmień rząd bitów zwany **środkiem** w **cel**. Bit to 0 albo 1.
    play: W każdym **ruchu** używasz jednej z kart **operatorów** obok numeru zagadki i jednego rzędu jako **źródła**, np. **stałej** (karty z rzędem bitów). Oblicz każdą kolumnę ze źródła i środka.
    write: Zapisz ruch na linii, a nowy środek w kratkach. Następny ruch zaczyna się od tego rzędu.
    once: Wypełnij każdą linię. Każda karta działa **raz**, a niektóre są zbędne.
  register: Rejestr
  into_register: $play → Rejestr
  house_rule: "**$card** to karta dodatkowa: $rule."
  operator:
    or: "**$card** daje 1 tam, gdzie choć jeden bit to 1. Zatem 1 w źródle **włącza ten bit**, a 0 go nie zmienia."
    and: "**$card** daje 1 tylko tam, gdzie oba bity to 1. Zatem 0 w źródle **wyłącza ten bit**, a 1 go nie zmienia."
    not: "**$card odwraca każdy bit**: z 0 robi 1, a z 1 robi 0. Nie ma źródła. Ważne, czy zagrasz go na początku, czy na końcu."
    xor: "**$card** daje 1 tylko tam, gdzie bity są różne. Zatem 1 w źródle **odwraca ten bit**, a 0 go nie zmienia."
    negated: Jak inne operatory ze źródłem, działa w każdej kolumnie.
    shift: Nie ma źródła, a każdy bit przesuwa się o jedno miejsce.
  idea:
    register:
      title: Twój rejestr
      how: "**Rejestr** to twój własny rząd. Może być źródłem zamiast stałej i zmienić wiele bitów naraz. Nie jest kartą, więc możesz go użyć ponownie."
    house:
      title: Własne karty
      how: Nazwą **własnej stałej** są jej bity. Zagrywaj ją jak każdą inną stałą. Może zmienić kilka bitów naraz.
    prepare:
      title: Przygotuj się
      how: Ruch może **zmienić twój rejestr** zamiast środka. Dopisz po nim „→ Rejestr”. Oblicz nowy rejestr ze źródła i rejestru i wpisz go w kratki. Potem użyj go jako źródła.
    long:
      title: Cztery ruchy
      how: Nie ma nowych kart, ale potrzebujesz **czterech ruchów**. Idź od celu wstecz. Który ruch może być ostatni i jakie muszą być rzędy przed nim?
  hint:
    lead: Najpierw spróbuj. Jeśli podpowiedź to rząd bitów, uzyskaj go pierwszym ruchem.
    spare: "Zbędna karta: $card."
    center: "Środek: $row"
    own: "Rejestr: $row"

# In a variation, each phrase below takes the place of the one with the same key above.
# These are for any table but two players with eight bits.
variation:
  setup.pick: "Ułóżcie rejestry ($registers). Znajdź sześć kart ze swojej listy, gdy inni nie patrzą. Resztę potasujcie: to kupka."
  setup.shuffle: Ułóżcie rejestry ($registers) jak na rysunku. Potasujcie talię $cards kart i rozdajcie po sześć. Reszta to zakryta kupka.
  reference.aim: $players osoby wspólnie zmieniają **środek**, rząd $width bitów, w **cel**. Rząd $width bitów to **rejestr**, a jego bity mają numery od 1 do $width, licząc od prawej.
  reference.setup.rows: "Ułóżcie $width-bitowe rejestry ($registers): po jednym na gracza oraz środek."
  reference.setup.goal: "Potasuj bity środka; zer ma być $easier (łatwiej) lub $harder (trudniej). Zapisz ten rząd: to cel."
  reference.setup.toss: "Rzuć monetą dla każdego z $bit_cards bitów: orzeł to 1."
  reference.setup.copy: Usiądźcie tak, jak podaje zagadka. Ułóżcie jej rejestry ($registers) z $bit_cards kart bitów.
  reference.seats.facing: "**Naprzeciwko** każdy czyta wszystkie rzędy ze swojej strony. A czyta ten rząd jako $a, a B jako $b, więc bit 1 dla B to bit $width dla A."
  reference.seats.facing_short: Każdy czyta wszystkie rzędy ze swojej strony, więc bit 1 dla B to bit $width dla A.
  reference.standard.bits: "**Bity:** karta odkryta to 1, zakryta to 0. Kara od asa do $width to rejestr A, a trefle to rejestr partnera, z asem po prawej ręce właściciela. Króle i jokery (lub inne wolne karty) to środek."
  reference.table.shows: Cel, a pod nim $width-bitowe rejestry ($registers). Każdy gracz ma sześć kart, a obok leży kupka.
  guide.steps.hook: "**Wstęp.** Pokaż rząd $width bitów i cel. Zapytaj: jak zmienić tylko jeden bit, skoro każdy ruch działa na cały rząd? Powiedz, że procesor ma ten sam problem."
  guide.vocabulary.register: "**Rejestr:** rząd $width bitów."
  unit.playing.lay_out: Ułóżcie środek i rejestr każdego gracza.
  unit.playing.hands: Połóż odkryte karty ze swojej listy. Bez wymiany i dobierania.
  unit.lessons.binary.playing.hands: Połóż odkryte karty ze swojej listy. Bez wymiany.
  unit.lessons.and_or.game: $AND może bity tylko wyłączać, a $OR tylko włączać. $BLACK 3 to rząd $black3_row, a $RED 3 to $red3_row.

# For one player.
solo:
  setup.seats.facing: jeden gracz
  setup.seats.side_by_side: jeden gracz
  setup.sit.facing: Grasz w pojedynkę.
  setup.sit.side_by_side: Grasz w pojedynkę.
  setup.pick: "Ułóż oba rejestry. Znajdź sześć kart ze swojej listy. Resztę potasuj: to kupka."
  setup.shuffle: Ułóż oba rejestry jak na rysunku. Potasuj talię $cards kart i weź sześć. Reszta to zakryta kupka.
  setup.plan: "Najpierw ułóż plan: kolejność ruchów ma znaczenie."
  reference.aim: Zmień **środek**, rząd $width bitów, w **cel**. Rząd $width bitów to **rejestr**, a jego bity mają numery od 1 do $width, licząc od prawej.
  reference.setup.rows: "Ułóż dwa $width-bitowe rejestry: swój oraz środek."
  reference.setup.deal: Potasuj pozostałe karty ($cards) i weź sześć. Reszta to zakryta **kupka**.
  reference.setup.copy: Ułóż dwa rejestry zagadki z $bit_cards kart bitów.
  reference.setup.pick: Znajdź sześć kart ze swojej listy.
  reference.setup.then: "**Potem** graj turę za turą. Ten zestaw: **$rules**, **$seats**."
  reference.plays.how: "**Ruch:** karta operatora łączy dwa rzędy, **źródło** i **odbiornik**, kolumna po kolumnie. **Zmienia się tylko odbiornik.** Zagrane karty odłóż. Możesz zagrać (źródło → odbiornik):"
  reference.ending.win: "**Wygrywasz**, gdy tylko środek jest równy celowi. Punkty za wygraną podaje zagadka."
  mat.checker: Zapisuj każdy ruch i rząd, który on zmienia.
  guide.aim: "**Cel lekcji.** Uczniowie przewidują, co $operators robią z rzędem bitów, i maskami zmieniają tylko wybrane bity. Każdy gra w pojedynkę i zapisuje swoje ruchy."
  unit.about: Grając, uczniowie poznają liczby dwójkowe, a potem $operators. Dalej są krótkie programy, maski i bramki logiczne. Każdy gra w pojedynkę. Na lekcjach wśród kart gracza są tylko poznane operatory. Pełną grę, z kupką, opisują zasady gry; jest na później.
  reference.ending.lose: Kupki nie tasuje się na nowo. Gdy się skończy, graj pozostałymi kartami. **Przegrywasz**, gdy te karty nie mogą dać celu.
  reference.turn.advanced: "**Zasady zaawansowane.** Akcja to ruch albo, raz na turę, **położenie** odkrytej karty na stos. Nie wolno odrzucać. Jeśli w tej turze nic nie kładziesz, przy dobieraniu możesz **zdejmować** karty ze stosu."
  reference.standard.bits: "**Bity:** karta odkryta to 1, zakryta to 0. Kara od asa do $width to twój rejestr, z asem po prawej. Króle i jokery (lub inne wolne karty) to środek."
  hint.center_only: Nie ruszaj swojego rejestru, zmieniaj tylko środek.
  key.proved.hands: Każdą zagadkę da się wygrać kartami początkowymi, jakkolwiek potasuje się resztę talii, ale tymi sześcioma kartami nie poniżej minimum. Karta dobrana może dać szybszą wygraną, więc taka wygrana daje tylko 1 punkt.
  key.stuck_title: Gdy uczeń utknie
  key.stuck: Dawaj po jednej podpowiedzi i po każdej pozwól uczniowi spróbować znowu. Każde rozwiązanie jest tu jednym z najkrótszych; mogą być inne. **printkit solve KOD** rozwiązuje każdą zagadkę z jej kodu.
  guide.steps.lay_out: "**Przygotowanie.** Daj każdemu zestaw. Każdy układa pierwszą zagadkę i przed grą porównuje ją z arkuszem."
  guide.steps.play: "**Gra.** Uczniowie rozwiązują zagadki po kolei i zapisują ruchy. Proś o przewidzenie wyniku przed odwróceniem bitów. Osobie, która utknie, dawaj po jednej podpowiedzi."
  guide.steps.close: "**Zakończenie.** Zbierz karty pracy, gdy uczniowie przeliczają zestawy. Zapytaj: którymi kartami można zmienić tylko jeden bit i dlaczego?"
  unit.playing.lay_out: Ułóż środek i swój rejestr.
  unit.lessons.programs.game: Zaplanuj każdy ruch, zanim odwrócisz bity. Aby wygrać w trzech ruchach, najpierw zmień swój rejestr, a potem zagraj go na środek.

# For three or four players.
team:
  setup.seats.facing: $players osoby naprzeciwko
  setup.seats.side_by_side: $players osoby obok siebie
  setup.sit.facing: Usiądźcie po stronie swoich rejestrów.
  setup.fold_first: Odegnijcie oba brzegi. Sąsiedzi mają wspólny.
  setup.plan: "Najpierw ustalcie plan: kolejność jest ważna i można pasować."
  key.proved.hands: Każdą zagadkę da się wygrać kartami początkowymi, jakkolwiek potasuje się resztę talii, ale nie poniżej minimum, dopóki każdy gra tylko swoimi sześcioma kartami. Gracz, którego tura wypada za wcześnie, pasuje. Karta dobrana lub przekazana może dać szybszą wygraną, więc taka wygrana daje tylko 1 punkt.
  reference.setup.pick: Po kolei znajdźcie po sześć kart ze swojej listy; inni wtedy nie patrzą.
  reference.setup.then: "**Potem** ustalcie, kto zaczyna, i grajcie w kolejności liter. Mówcie o swoich kartach, ale ich nie pokazujcie. Jeśli brakuje gracza, ktoś gra za dwie osoby. Ten zestaw: **$rules**, **$seats**."
  reference.plays.how: "**Ruch:** karta operatora łączy dwa rzędy, **źródło** i **odbiornik**, kolumna po kolumnie. **Zmienia się tylko odbiornik.** Zagrane karty odłóż. Nie wolno używać cudzych rejestrów. Możesz zagrać (źródło → odbiornik):"
  reference.turn.how: Wykonaj dowolnie wiele akcji, w dowolnej kolejności, albo spasuj. Potem dobieraj, aż będziesz mieć sześć kart.
  reference.seats.side_by_side: "**Obok siebie** wszyscy czytają tak samo. Przy miejscach naprzeciwko A i C siedzą po jednej stronie i też czytają tak samo."
  reference.ending.win: "**Wygrywacie** razem, gdy tylko środek jest równy celowi. Punkty za wygraną podaje zagadka."
  reference.example.win: "Inny gracz może teraz wygrać, zagrywając: $played."
  reference.table.partner_hand: Karty innych
  reference.table.partner: Cudzy rejestr
  mat.checker: Zapisujcie każdy ruch i rząd, który on zmienia. W grupie $with_checker osób robi to sędzia; co rundę zmieniajcie role.
  guide.aim: "**Cel lekcji.** Uczniowie przewidują, co $operators robią z rzędem bitów, i maskami zmieniają tylko wybrane bity. Pracują w grupach po $players osoby. Dodatkowa osoba jest sędzią i zapisuje każdy ruch; gdy jednej brakuje, ktoś gra za dwie."
  unit.about: "Grając, uczniowie poznają liczby dwójkowe, a potem $operators. Dalej są krótkie programy, maski i bramki logiczne. Pracują w grupach po $players osoby; dodatkowa osoba sprawdza każdy ruch, a gdy jednej brakuje, ktoś gra za dwie. Na lekcjach karty graczy są odkryte i są wśród nich tylko poznane operatory. Zagadki są krótkie, więc nie każdy gra w każdej: niech między nimi zmieniają miejsca. Pełną grę, z ukrytymi kartami i kupką, opisują zasady gry; jest na później."

# For a deck with immediates of one's own.
house:
  reference.immediates.how: Stała to ustalony rząd bitów. W stałej z numerem jeden bit różni się od reszty. Zagrywaj ją razem z operatorem.
  question.immediate: Jeden bit źródła różni się od reszty.

# For gates that are drawn as IEC's rectangles.
iec:
  topic.gates.ask: Śledź bity od lewej do prawej i wpisz wyjście każdej bramki w pustą kratkę za nią. Znak w bramce to jej nazwa, a nie bit.
  unit.lessons.gates.mistakes.shapes: Mylą znaki bramek albo czytają znak jako bit.
  unit.lessons.gates.say.shapes: Znak mówi, na ilu wejściach musi być 1. $AND (&) wymaga obu, $OR (≥1) co najmniej jednego, a $XOR (=1) dokładnie jednego.
