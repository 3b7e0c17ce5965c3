# Big, Small, Same's words. $BIG, $SMALL, $SAME and $NOT are the cards' labels.
# This translation is machine-made, and no native speaker has checked it.
game:
  title: Więcej, mniej, tyle samo
  credits: „Więcej, mniej, tyle samo” opiera się na grze bez nazwy z wpisu „A Card Game to Teach Kids Computer Science and Math” (javaunmoradi.com, 2013), którego autor prosił, by pozostała otwarta. To wydanie powstało w programie printkit.
title:
  die: Kostka
  board: Plansza
card:
  greater: WIĘCEJ
  less: mniej
  equal: tyle samo
  not: nie
  wild: joker
  set: zbiór
  plus1: plus 1
  minus1: minus 1
  plus2: plus 2
  minus2: minus 2
  times2: razy 2
  mod2: parzysta?
  member: element
  back: Więcej, mniej, tyle samo
  number: {n1: jeden, n2: dwa, n3: trzy, n4: cztery, n5: pięć, n6: sześć, n7: siedem, n8: osiem, n9: dziewięć, n10: dziesięć}
  kind:
    number: karta liczby
    operation: karta działania
    marker: znacznik zbioru
    member: karta elementu
  rule:
    greater: "**więcej** niż wzór"
    less: "**mniej** niż wzór"
    equal: "**tyle samo** co wzór"
    not: "z inną kartą: weź **całą resztę**"
    wild: zastępuje jeden z tych znaków
    set: "**element** lub liczba ze wzoru"
    marker: połóż obok dwa elementy
    plus1: wzór **+ 1**
    minus1: wzór **− 1**
    plus2: wzór **+ 2**
    minus2: wzór **− 2**
    times2: wzór **× 2**
    mod2: porównaj, co **zostaje bez pary**
  quoted: "„$card”"
  or: lub
die:
  ordinary: "Ze zwykłą kostką:"
sheet:
  make_die: Wytnij po liniach ciągłych, zegnij po przerywanych, przyklej każdą zakładkę od środka do sąsiedniej ścianki.
level:
  die: {name: "kostka (3–5 lat)", idea: "więcej, mniej i tyle samo"}
  basic: {name: podstawowy, idea: "znaki >, < i =="}
  tandem: {name: tandem, idea: "dwa znaki naraz, np. „więcej lub tyle samo”"}
  not: {name: nie (!), idea: branie całej reszty za pomocą „nie”}
  sets: {name: zbiory, idea: w zbiorze czy poza nim}
  arithmetic: {name: arytmetyka, idea: zmiana liczby przed porównaniem}
say:
  greater: więcej niż $test
  less: mniej niż $test
  equal: tyle samo co $test
  greater_equal: więcej niż $test lub tyle samo
  less_equal: mniej niż $test lub tyle samo
  not_greater: nie więcej niż $test
  not_less: nie mniej niż $test
  not_equal: nie tyle samo co $test
  in: w zbiorze $set
  not_in: nie w zbiorze $set
term:
  difficulty: Trudność
  showing: Karty do wzięcia
  play: Ruch
  test: Wzór
  takes: Bierze
play:
  wild: $wild jako $sign
  takes: Zagraj **$play** przy wzorze $test i weź $taken.
  predict: Zagraj **$play** przy wzorze $test. Które karty bierze ten ruch?
setup:
  facts: "Minimum $par · trudność $difficulty · poziom: $level"
challenge:
  clear:
    one: "**Opróżnij stół** w jednym ruchu."
    few: "**Opróżnij stół** w $count ruchach."
    many: "**Opróżnij stół** w $count ruchach."
    other: "**Opróżnij stół** w $count ruchach."
  collect:
    one: "**Zbierz $values** w jednym ruchu."
    few: "**Zbierz $values** w $count ruchach."
    many: "**Zbierz $values** w $count ruchach."
    other: "**Zbierz $values** w $count ruchach."
  tests: Wzory
  piles: Trzy kupki
  sets: Zbiory
  hand: Twoje karty
  faces: Twoje ścianki kostki
  plays: Twoje ruchy
  how: "Użyj pierwszego wzoru, który został. Patrz tylko na wierzchnie karty kupek i weź **każdą**, która pasuje: najpierw czytaj ją, a na końcu wzór. Musisz coś wziąć."
  shown:
    one: taką kartę
    few: po jednej takiej karcie
    many: po jednej takiej karcie
    other: po jednej takiej karcie
  named:
    one: liczbę $values
    few: liczby $values
    many: liczby $values
    other: liczby $values
  score:
    one: "**Punkty:** 3 za wygraną w jednym ruchu, 1 za wygraną w $more ruchach."
    few: "**Punkty:** 3 za wygraną w $count ruchach, 1 za wygraną w $more ruchach."
    many: "**Punkty:** 3 za wygraną w $count ruchach, 1 za wygraną w $more ruchach."
    other: "**Punkty:** 3 za wygraną w $count ruchach, 1 za wygraną w $more ruchach."
  spend:
    face: Do każdego ruchu wybierz jedną ze swoich ścianek kostki.
    card: W każdym ruchu użyj jednej swojej karty.
    pair: W każdym ruchu użyj jednej swojej karty lub dwóch, które do siebie pasują; nigdy trzech.
  done:
    clear: Stół jest pusty, gdy nie ma żadnej z trzech kupek.
    collect: Nieważne, co jeszcze weźmiesz.
  no_draw: Nie dobierasz kart i nie możesz pasować.
  cross_out: "**Skreśl** karty wzięte, zagrane i wzór. Karty w przerywanej ramce czekają."
  top: wierzch
  write: Wpisz ruch w jego kratkę.
  circle: Zakreśl jego rybki w kratce tego ruchu.
  no_roll: "**Nikt nie rzuca kostką.** Każda ścianka działa raz."
hint:
  last: Zaplanuj najpierw koniec. Ostatni ruch jest przy wzorze $test i bierze $taken.
  uses: "Potrzebujesz tylko: $cards."
key:
  summary:
    one: "$count zagadka dla jednej osoby. Poziom: $level."
    few: "$count zagadki dla jednej osoby. Poziom: $level. Minimum to najmniejsza liczba ruchów do wygranej. Im większa trudność, tym rzadziej zgadywanie daje minimum."
    many: "$count zagadek dla jednej osoby. Poziom: $level. Minimum to najmniejsza liczba ruchów do wygranej. Im większa trudność, tym rzadziej zgadywanie daje minimum."
    other: "$count zagadek dla jednej osoby. Poziom: $level. Minimum to najmniejsza liczba ruchów do wygranej. Im większa trudność, tym rzadziej zgadywanie daje minimum."
  proved: Każdą zagadkę da się rozwiązać pokazanymi kartami w minimum ruchów, ale nie szybciej. Przed drukiem każde rozwiązanie rozegrano według zasad.
  marks: Każdy krok pokazuje karty do wzięcia, ruch i wzór. Strzałki wskazują karty, które ruch bierze.
reference:
  aim: "Porównuj liczby i zdobywaj karty. Dla 1–4 osób. **Poziom: $level.** Temat: $new."
  setup:
    title: Przygotowanie
    piles: Potasujcie karty liczb. Rozłóżcie je na cztery zakryte kupki.
    die: Połóżcie kostkę tak, by każdy jej dosięgał. Ustalcie, kto zaczyna.
    hands: Potasujcie karty działań i rozdajcie po trzy. Ustalcie, kto zaczyna.
    sets:
      one: Potasujcie karty elementów. Odkryjcie dwie obok znacznika zbioru.
      few: Potasujcie karty elementów. Odkryjcie po dwie obok każdego z $count znaczników zbiorów.
      many: Potasujcie karty elementów. Odkryjcie po dwie obok każdego z $count znaczników zbiorów.
      other: Potasujcie karty elementów. Odkryjcie po dwie obok każdego z $count znaczników zbiorów.
    shuffle: Potasujcie karty liczb.
    deal: Rozłóżcie je na cztery zakryte kupki.
    turn_up: "Odkryjcie wierzchnie karty: u góry **wzór**, niżej trzy **karty do wzięcia**."
  turn:
    title: Tura
    roll: "Rzuć kostką: „$BIG”, „$SMALL” czy „$SAME”?"
    choose: "**Wybierz** ruch ze swoich kart i powiedz go na głos."
    take: "**Weź** i zatrzymaj **każdą** kartę do wzięcia, która pasuje."
    refill: "**Odrzuć** wzór. Odkryj nowy, a także karty w miejsce wziętych. Potem gra osoba po lewej."
    draw: "**Odrzuć** wzór i zagrane karty. Odkryj nowe. Dobieraj, aż będziesz mieć trzy."
    pass: Jeśli nie możesz nic wziąć, pasuj. Wzór zostaje.
    swap: Jeśli nie możesz nic wziąć, pasuj; możesz odrzucić jedną kartę i dobrać inną. Wzór zostaje.
    compare: "**Porównaj.** Najpierw czytaj kartę do wzięcia, a na końcu wzór."
    next: Potem gra osoba po lewej. Jeśli jakiś ruch coś bierze, nie wolno pasować.
    pair: Ruch to jedna karta lub para.
    here: Tutaj **$play** znaczy „**$condition**”.
    sum: Tutaj **$sign** z **$card** znaczy „**$condition**”, bo $sum.
    set: Liczba ze wzoru też się liczy.
  aloud: "**Mówcie na głos.** Wzór to $test, a karty do wzięcia to $showing. Zapytaj: „Gdzie jest **$condition**?” Dziecko odpowiada i bierze $taken. Dla sprawdzenia policzcie razem kropki."
  ending:
    title: Wygrana
    most: Gdy skończą się trzy kupki do wzięcia, wygrywa osoba, która ma **najwięcej kart**. Remis to wspólna wygrana.
    sequence: Wygrywa, kto pierwszy zbierze **wszystkie liczby od 1 do $highest**. Jeśli kupki się skończą, decyduje, kto ma więcej różnych liczb, a potem więcej kart.
    alone: W pojedynkę skończ w jak najmniejszej liczbie tur.
    stall: Gdy wszyscy po kolei spasują, odkryjcie nowy wzór. Jeśli przy $limit wzorach z rzędu nikt nic nie weźmie, skończcie grę i policzcie wynik.
  plays:
    title: Co bierze każdy ruch
    how: Tutaj wzór to $test.
    tandem: Ruch to jedna karta lub para z tej strony; inne pary są niedozwolone.
    not: "Karty ! nie gra się samej: bierze wszystko, co zostawia druga karta."
    sets: Tutaj zbiór A ma elementy $members; liczba ze wzoru też zawsze się liczy.
    say: Powiedz
    takes: Bierze te karty
    one: Ruch to jedna karta.
  arithmetic:
    title: Arytmetyka z jednym porównaniem
    how: Tutaj wzór to $test. Każda karta łączy się z jednym dowolnym porównaniem i zmienia wzór tylko na ten ruch.
  ordinary:
    title: Ze zwykłą talią
    numbers: Karty liczb to karty od asa do $highest w każdym kolorze; as to 1.
    basic: Z drugiej talii weź $cards.
    sets: Inne karty napisz na karteczkach.
    suit:
      greater:
        one: jednego kiera jako $card
        few: $count kiery jako $card
        many: $count kierów jako $card
        other: $count kierów jako $card
      less:
        one: jednego pika jako $card
        few: $count piki jako $card
        many: $count pików jako $card
        other: $count pików jako $card
      equal:
        one: jedno karo jako $card
        few: $count kara jako $card
        many: $count kar jako $card
        other: $count kar jako $card
      not:
        one: jednego trefla jako $card
        few: $count trefle jako $card
        many: $count trefli jako $card
        other: $count trefli jako $card
      wild:
        one: jednego jokera jako $card
        few: $count jokery jako $card
        many: $count jokerów jako $card
        other: $count jokerów jako $card
    copies:
      one: Karty liczb to karty od asa do $highest, po jednej z każdej; as to 1.
      few: Karty liczb to karty od asa do $highest, po $count z każdej; as to 1.
      many: Karty liczb to karty od asa do $highest, po $count z każdej; as to 1.
      other: Karty liczb to karty od asa do $highest, po $count z każdej; as to 1.
  table: Dwoje dzieci przy stole. Wzór leży nad trzema kupkami kart do wzięcia.
  details:
    title: Dla dorosłych
    spare: Nadmiarowe karty liczb trafiają do kupki wzorów.
    sets: Karty zbiorów dołącza się do kart działań.
    hands: Nierozdane karty działań to kupka do dobierania. Podczas nauki grajcie w otwarte karty.
    empty: Kupek do wzięcia się nie uzupełnia; gdy skończą się wzory, potasuj odrzucone.
    empty_both: Kupek do wzięcia się nie uzupełnia; gdy skończy się kupka wzorów lub do dobierania, potasuj jej odrzucone karty.
    equal: "„Tyle samo” zapisujemy ==, jak programiści: w kodzie jeden znak = zapamiętuje liczbę."
    fish: Na obrazkach biała rybka to wzór.
mat:
  test: Wzór
  discards: Stare wzory
  pile: Karty do wzięcia
  operations: Do dobierania
  played: Odrzucone
  strip: Zaznacz każdą zebraną liczbę. Czy zbierzesz wszystkie?
together:
  title: Płyń do domu!
  home: Dom
  story: Mała rybka jest daleko od domu, a wielki rekin płynie zagrodzić jej drzwi! **Niech rybka dotrze tam pierwsza.** Jesteście jedną drużyną, od 1 do 4 osób.
  level: "**Poziom: $level.**"
  setup:
    start: Postawcie rybkę i rekina na ich obrazkach na planszy. Zaczyna najmłodsza osoba.
    lay_out: "Odkryjcie trzy **karty do wzięcia**. Odkryjcie wierzchnią kartę kupki: to **wzór**."
    hand: "Potasujcie karty działań. Odkryjcie $size: to wasze **wspólne karty**."
  turn:
    pick: "**Wybierz** i powiedz: „$BIG”, „$SMALL” lub „$SAME”. Ruch musi coś wziąć."
    choose: "**Wybierz** ruch, który coś bierze, i powiedz go na głos."
    swim: "**Weź każdą** kartę, która pasuje. Za każdą rybka **płynie** o jedno pole."
    hide: Stanęła w **wodorostach**? Chowa się, a rekin w tej turze drzemie.
    shark: Jeśli nie, **rekin** płynie o jedno pole.
    roll: "Jeśli nie, rzuć za **rekina**: „$BIG” to dwa pola, „$SMALL” jedno, a „$SAME” zero."
    refill: "**Odrzuć** wzięte karty i wzór. Uzupełnij luki z kupki i odkryj nowy wzór. Potem gra osoba po lewej."
    draw: "**Odrzuć** karty zagrane, wzięte i wzór. Uzupełnij je z ich kupek. Potem gra osoba po lewej."
  stuck: "**Żaden ruch nic nie bierze?** Odrzućcie wspólne karty i odkryjcie nowe ($size). Nadal nic? Rekin płynie, nawet gdy rybka się chowa; zmieńcie wzór i gra osoba po lewej."
  ending: Jeśli rybka dotrze do domu pierwsza, **wszyscy wygrywacie**, nawet gdy zostaną jej kroki. Jeśli rekin, rybka nocuje u przyjaciół. Spróbujcie znowu!
  tip: "**Rada:** stawaj w wodorostach, a jeśli się nie da, bierz najwięcej kart. Każdy może pomagać, ale wybiera grający."
  easier: Za trudne? Niech rybka zacznie w pierwszych wodorostach.
  untried: Planszę dopasował komputer; dzieci jej jeszcze nie wypróbowały.
  empty: Gdy kupka się skończy, potasuj jej odrzucone karty.
  made_for: "Poziom: $level · liczby od 1 do $highest"
  markers: Odetnij ten pasek. Wytnij rybkę i rekina i zegnij je po linii przerywanej, żeby stały.
  discards: Stare liczby
  test: Liczby i wzór
  die: Kostka rekina
topic:
  bigger:
    title: Która większa?
    ask: Zakreśl **większą** liczbę.
    ask_three: Zakreśl **największą** liczbę.
    marking: 1 punkt, jeśli nie zakreślono nic więcej. Uznaj każdy wyraźny znak, np. ptaszek, lub wskazanie palcem.
  takes:
    title: Co bierze ruch?
    ask: Wzór ma grubą ramkę. Zakreśl każdą kartę, którą bierze ruch.
    marking: 1 punkt, jeśli zaznaczono wszystkie pasujące karty i żadnej innej. Pomiń znak na wzorze.
    ask_pictures: Porównaj z kartą w grubej ramce. Zakreśl każdą, która pasuje.
  best_play:
    title: Najlepszy ruch
    ask: Wzór ma grubą ramkę. Zakreśl ruch, który bierze najwięcej kart.
    marking: 1 punkt, jeśli nie zakreślono innego ruchu. Pomiń znaki na kartach liczb.
    ask_pictures: Porównaj z kartą w grubej ramce. Zakreśl obrazek, który bierze najwięcej kart.
  missing_sign:
    title: Brakujący znak
    ask: "Czytaj od lewej do prawej. Wpisz pasujący znak: > ($BIG), < ($SMALL) lub == ($SAME)."
    ask_pictures: Czy pierwsza liczba to więcej niż druga, mniej, czy tyle samo? Zakreśl obrazek.
    marking: 1 punkt za sam właściwy obrazek, jego znak lub słowo. Uznaj = zamiast ==.
  odd_even:
    title: Parzyste i nieparzyste
    ask: Liczba parzysta dzieli się na pary. W nieparzystej jeden zostaje bez pary. Zakreśl odpowiedź.
    ask_number: "Oblicz to, co w nawiasie, i podziel na pary. Wpisz, ile zostaje: 0 lub 1."
  not_equivalents:
    title: Mówimy „nie”
    ask: "Znak ! znaczy „$NOT”: bierze wszystko, co zostawia druga karta."
    ask_number: "Znak ! znaczy „$NOT”: bierze wszystko, co zostawia druga karta. Wpisz taką liczbę, żeby oba ruchy brały te same karty."
    ask_pictures: Wzór ma grubą ramkę. „$NOT” bierze wszystko, co zostawia druga karta.
  sets:
    title: Zbiory
    ask: W pętli są elementy jej zbioru. Zakreśl odpowiedzi w rzędzie pod obrazkiem.
  smaller:
    title: Która mniejsza?
    ask: Zakreśl **mniejszą** liczbę.
    ask_three: Zakreśl **najmniejszą** liczbę.
    marking: 1 punkt, jeśli nie zakreślono nic więcej. Uznaj każdy wyraźny znak, np. ptaszek, lub wskazanie palcem.
question:
  odd: nieparzysta
  even: parzysta
  circle_odd: Zakreśl liczby **nieparzyste**.
  circle_even: Zakreśl liczby **parzyste**.
  left_over: "% 2 to reszta z dzielenia przez 2."
  circle_taken: Zakreśl karty, które bierze ten ruch.
  same_as: to to samo co
  sets:
    a: Które **są** w $a?
    b: Które **są** w $b?
    not_a: Których **nie ma** w $a?
    not_b: Których **nie ma** w $b?
    both: Które są w **obu** zbiorach?
    either: Które są w $a **lub** w $b, lub w obu?
    only_a: Które są w $a, ale **nie** w $b?
    neither: Których nie ma w **żadnym** zbiorze?
  picture:
    card: Karta $number
    thick: "$card, w grubej ramce"
    dots:
      one: $count kropka
      few: $count kropki
      many: $count kropek
      other: $count kropek
    outside: "Na zewnątrz: $numbers"
  circle_same: Zakreśl ruch, który bierze te same liczby.
guide:
  aim: "**Cel lekcji.** Dzieci porównują liczby i każde porównanie mówią całym zdaniem. Dzisiejszy temat: $new. Dla najmłodszych podziel lekcję na dwie części po grze."
  steps:
    hook: "**Wstęp.** Daj trojgu dzieciom po karcie liczby i podnieś wzór. Zapytaj: kto ma więcej niż ja? Kto ma mniej? Policzcie razem kropki i znajdźcie każdą liczbę na osi liczbowej."
    show: "**Pokaz.** Pokaż „$BIG”, „$SMALL” i „$SAME”, a potem dzisiejszy temat: $new. $rules Wyświetl przykładową grę, czyli zagadkę dla jednej osoby z odkrytymi kartami, i przed zmianą strony pytaj, co bierze każdy ruch."
    lay_out: "**Przygotowanie.** Rozdaj grupom zestawy. Każda rozkłada karty według zasad gry."
    play: "**Gra.** Nikt nie bierze karty, zanim nie powie dlaczego: „2 to mniej niż 4”. Inni sprawdzają na kropkach. Grupa, która skończy, rozwiązuje razem zagadkę dla jednej osoby."
    worksheet: "**Ćwiczenia.** Przeczytaj na głos każde polecenie z karty pracy i zróbcie razem przykład."
    close: "**Zakończenie.** Grupy segregują i liczą karty. Zapytaj: który wzór jest najlepszy dla „$BIG” i dlaczego?"
  vocabulary:
    test: "**Wzór:** liczba, z którą się porównuje."
    play: "**Karty do wzięcia:** trzy karty, które można zdobyć."
    greater: "**$BIG, >:** więcej niż; dalej na osi liczbowej."
    less: "**$SMALL, <:** mniej niż; bliżej początku osi."
    equal: "**$SAME, ==:** równość w zapisie programistów."
    not: "**$NOT, !:** wszystko, co zostawia druga karta."
    set: "**Zbiór:** kolekcja. Rzeczy w nim to jego elementy."
    par: "**Minimum:** najmniejsza liczba ruchów, która rozwiązuje zagadkę."
  mistakes:
    order: Porównywanie na odwrót. Zawsze najpierw mów kartę do wzięcia, a na końcu wzór.
    one: Branie jednej karty, gdy pasują dwie lub trzy.
    same: Branie równej karty ruchem „$BIG” lub „$SMALL”.
    not: Mylenie „nie więcej” z „mniej”. Ten ruch bierze też równą liczbę.
    upside_down: Trzymanie karty do góry nogami, przez co < wygląda jak >, a 6 jak 9. Zaokrąglony koniec to góra.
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
  tandem: "Kartę $equal można zagrać z $other: biorą wtedy wszystko, co wzięłaby każda z nich."
  not: "Karta $sign znaczy „**nie**” i łączy się z jedną inną: $sign > bierze karty, które nie są większe."
  wild: ★ zastępuje jeden ze znaków >, <, == lub !.
  set: Zbiór bierze swoje dwa elementy, **a także liczbę ze wzoru**.
  arithmetic: Karta $signs łączy się z jednym porównaniem i najpierw zmienia wzór.
  mod2: "Karta $sign łączy się z jednym porównaniem i zmienia obie liczby: parzystą w 0, nieparzystą w 1."
  not_word: Gdy widzisz „$sign”, zakryj to, co wzięłyby rybki, i weź pozostałe karty.
  tandem_word: Dwa obrazki biorą karty i dla pierwszego, i dla drugiego.

working:
  sums: "Oblicz: $sums."
  dots: "Policz kropki: $numbers."
  count: "Licz po kolei: $numbers."
  so:
    greater: $number to **więcej** niż $test.
    less: $number to **mniej** niż $test.
    equal: $number to **tyle samo** co $test.
  ask:
    greater: Czy $number to więcej niż $test?
    less: Czy $number to mniej niż $test?
    equal: Czy $number to tyle samo co $test?
    greater_equal: Czy $number to więcej niż $test lub tyle samo?
    less_equal: Czy $number to mniej niż $test lub tyle samo?
  take: "Tak: **weź.**"
  leave: "Nie: zostaw."
  not_take: Nie, więc ruch z „$NOT” **ją bierze.**
  not_leave: Tak, więc ruch z „$NOT” ją zostawia.
  takes:
    one: "Ruch **$play** bierze jedną kartę: $cards."
    few: "Ruch **$play** bierze $count karty: $cards."
    many: "Ruch **$play** bierze $count kart: $cards."
    other: "Ruch **$play** bierze $count kart: $cards."
  takes_none: Ruch **$play** nic nie bierze.
  most: Zatem najlepszy ruch to **$play**.

unit:
  about: "Grając, dzieci porównują liczby i każde porównanie mówią całym zdaniem. Nie muszą umieć czytać: każde polecenie czytasz na głos ty, także na sprawdzianie. **Wytnij zestawy wcześniej.** Zagadki wymagają tylko poznanych kart. Pełną grę opisują zasady gry; jest na czas po ostatniej lekcji."
  playing:
    lay_out: Ułóż karty jak na następnym obrazku. Te w przerywanej ramce idą pod spód.
    play: Wybierz ruch. Weź każdą wierzchnią kartę, która pasuje.
    next: Odłóż zagrane karty i wzór.
    win: Zbierz wszystkie trzy kupki, a wygrasz!
  steps:
    practice: "**Ćwiczenia.** Idźcie rząd po rzędzie: przeczytaj polecenie i daj wszystkim odpowiedzieć. Zatrzymajcie się przed zadaniem na koniec."
    exit: "**Zadanie na koniec.** Przeczytaj polecenie i więcej nie pomagaj. Kto się pomyli, następną lekcję zaczyna z tobą."
  advice:
    game_time:
      before: Przed lekcją 1 odłóż liczby większe niż 5 aż do lekcji 3. Przygotuj klocki.
      lay: "Grupa układa zagadkę na macie: wzory w jednej kupce, a niżej trzy kupki. Karta w przerywanej ramce idzie pod kartę po jej lewej. Grubą ramkę wzór ma tylko na obrazkach."
      turns: Grupa ma wspólne, odkryte karty działań. Dzieci po kolei wybierają ruch, a inne go sprawdzają. Potem odkłada się zagrane karty i wzór, a liczy się następny wzór.
  fish: "**Ciemna** rybka to karta, którą bierzesz. **Biała** rybka to wzór."
  say_it: "**Powiedz:** $conditions."
  lessons:
    bigger:
      title: Więcej i mniej
      aim: Umiem znaleźć większą i mniejszą liczbę.
      words:
        greater: "**Większa liczba:** więcej kropek."
        less: "**Mniejsza liczba:** mniej kropek."
        test: "**Wzór:** karta, z którą porównujesz."
      starter: Pokaż 2 palce jednej ręki i 4 drugiej. Która ręka pokazuje więcej?
      starter_answer: Ta, która pokazuje 4. Zatem 4 to więcej niż 2.
      idea: Wzór ma grubą ramkę. „$BIG” bierze większe liczby. A „$SMALL” bierze mniejsze.
      game: "Potrzebujesz tylko liczb od 1 do 5. Mów na głos: „4 to więcej niż 2”."
      mistakes:
        counting: Pomijają kropkę albo liczą ją dwa razy.
        always: Zakreślają większą liczbę, gdy trzeba mniejszą.
      say:
        counting: Dotykaj każdej kropki, gdy ją liczysz.
        always: Zbuduj obie liczby z klocków. Która wieża jest niższa?
    same:
      title: Tyle samo
      aim: Umiem powiedzieć, czy to więcej, mniej, czy tyle samo.
      words:
        equal: "**Tyle samo:** kropek jest po równo."
        compare: "**Porównaj:** więcej, mniej czy tyle samo?"
      starter: Pokaż po 3 palce u każdej ręki. Która ręka pokazuje więcej?
      starter_answer: Żadna! Każdy palec ma parę. Jest ich tyle samo.
      idea: 3 to nie więcej i nie mniej niż 3. Taką kartę bierze tylko „$SAME”.
      game: Potrzebujesz tylko liczb od 1 do 5. Szukaj bliźniaka wzoru.
      mistakes:
        order: Zaczynają od drugiej liczby.
        sign: Mylą > i < albo oba obrazki.
      say:
        order: "Połóż palec na pierwszej karcie. Zacznij od niej: „2 to…”"
        sign: Szeroki koniec znaku albo duża rybka stoi przy większej liczbie.
    takes:
      title: Weź wszystkie
      aim: Umiem znaleźć każdą kartę, którą bierze ruch.
      words:
        play: "**Ruch:** „$BIG”, „$SMALL” lub „$SAME”."
        every: "**Każda:** wszystkie, bez wyjątku."
      starter: Pokaż na jednej ręce więcej niż 2. Czy wszyscy pokazują to samo?
      starter_answer: I 3, i 4, i 5 to dobre odpowiedzi.
      idea: Jeden ruch może wziąć dużo kart. Sprawdź każdą po kolei.
      game: Teraz potrzebujesz wszystkich liczb. Karta pod spodem czeka na następny ruch.
      mistakes:
        one: Kończą na pierwszej karcie, która pasuje.
        same: Biorą równą liczbę ruchem „$BIG” lub „$SMALL”.
      say:
        one: Ta pasuje. A co z innymi kartami?
        same: Połącz kropki w pary. Czy na którejś karcie jakieś zostały?
    best:
      title: Najlepszy ruch
      aim: Umiem wybrać ruch, który bierze najwięcej kart.
      words:
        most: "**Najwięcej:** więcej niż każdy inny."
        best: "**Najlepszy ruch:** bierze najwięcej kart."
      starter: Wolisz zdobyć jedną kartę z piątką czy dwie karty z jedynką?
      starter_answer: Dwie karty! W tej grze liczymy karty, a nie kropki.
      idea: Wypróbuj każdy ruch i policz jego karty. Potem wybierz.
      game: Zanim zagrasz, pokaż na palcach, ile kart bierze każdy ruch.
      mistakes:
        big: Zawsze wybierają „$BIG”.
        first: Wybierają pierwszy ruch, który cokolwiek bierze.
      say:
        big: Ile kart bierze ten ruch? A ile bierze „$SMALL”?
        first: Tak można. Czy inny ruch weźmie więcej?
    or_same:
      title: Lub tyle samo
      aim: Umiem dwiema kartami powiedzieć „lub tyle samo”.
      words:
        either: "**Lub:** wystarczy jedno z dwojga."
        pair: "**Para:** dwie karty w jednym ruchu."
      starter: Karuzela jest dla dzieci, które mają 4 lata lub więcej. Czy wejdziesz, mając 3 lata? A 4? A 5?
      starter_answer: Mając 3, nie. Ale mając 4, tak, i mając 5 też.
      idea: Zagraj „$SAME” razem z „$BIG” lub „$SMALL”. Teraz bierzesz też równą liczbę.
      game: Dwie karty razem to tylko jeden ruch.
      mistakes:
        half: Używają tylko jednej karty z pary.
        both: Łączą „$BIG” z „$SMALL”.
      say:
        half: Co bierze ta karta? A ta? Weź jedno i drugie.
        both: Te dwie nigdy się nie łączą. Spróbuj jednej z nich z „$SAME”.
    saying_not:
      title: Mówimy „nie”
      aim: Umiem użyć „$NOT”, żeby wziąć wszystkie pozostałe karty.
      words:
        others: "**Nie:** wszystkie pozostałe."
        not_greater: "**Nie więcej:** mniej lub tyle samo."
      starter: Wstań, jeśli masz na sobie coś czerwonego. A teraz zamiana! Kto stoi?
      starter_answer: Każdy, kto **nie** ma na sobie nic czerwonego.
      idea: Karta „$NOT” łączy się z drugą kartą. Bierze wszystko, co tamta zostawia.
      game: Zakryj to, co wzięłaby druga karta. Teraz weź resztę.
      mistakes:
        smaller: Myślą, że „nie więcej” znaczy „mniej”.
        alone: Zagrywają samo „$NOT”.
      say:
        smaller: Czy 3 to więcej niż 3? Nie! Skoro nie więcej, to weź.
        alone: Nie co? Dołóż drugą kartę.
book:
  trail:
    title: Płyń do domu
    how: Gdy rozwiążesz zagadkę, pokoloruj jej bąbelek.
  rules:
    aim: Zbierz wszystkie **karty do wzięcia**. Karta w grubej ramce to **wzór**.
    play: Wybierz jedną ze swoich kart i **wpisz jej znak** w kratkę obok wzoru. Każda twoja karta działa raz.
    take: "**Skreśl każdą** kartę do wzięcia, która pasuje. Czytaj najpierw ją, potem znak, a na końcu wzór. Ruch musi coś wziąć."
  aim:
    clear: Weź wszystkie karty.
    collect: Weź każdą kartę, która ma
  plays:
    one: Twój ruch
    few: Twoje ruchy
    many: Twoje ruchy
    other: Twoje ruchy
  working: znaczy „$says”. Bierze $taken.
  working_sum: znaczy „$says”, bo $sum. Bierze $taken.
  takes: bierze $taken.
  idea:
    compare:
      title: Więcej czy mniej
      how: "**$greater** bierze karty **większe** niż wzór. **$less** bierze **mniejsze**. Dla sprawdzenia policz kropki."
    turns:
      title: Dwa ruchy
      how: Teraz są **dwa wzory**, każdy ze swoją kratką. Zacznij od kratki z jedną kropką. Drugi ruch bierze to, co zostało.
    equal:
      title: Tyle samo
      how: "**$equal** bierze karty, na których jest **tyle samo** co na wzorze. „Więcej” i „mniej” ich nie biorą."
    piles:
      title: Kupki
      how: Karty na jednym polu to **kupka**. Idź od lewej do prawej. Karta w przerywanej ramce **czeka**, aż zniknie ta przed nią, a ruch bierze z każdej kupki tylko jedną kartę.
    collect:
      title: Muszelki
      how: Jeśli są **muszelki**, weź każdą kartę z muszelką. Po drodze możesz brać inne karty, a resztę zostawić.
    tandem:
      title: Lub tyle samo
      how: Wpisz **dwa znaki** w jedną kratkę i zużyj obie karty. **$greater $equal** bierze większe lub równe. **$less $equal** bierze mniejsze lub równe.
    not:
      title: Nie
      how: "**$not** znaczy „**nie**”. Wpisz go w kratkę z jednym innym znakiem. Razem biorą karty, które tamten znak by zostawił."
    wild:
      title: Joker
      how: "**$wild** zastępuje $greater, $less, $equal lub $not, sam albo jako jeden z dwóch znaków. Wpisz gwiazdkę i wybrany znak."
    sets:
      title: Zbiory
      how: Karta zbioru bierze jego **dwa elementy**, a także **liczbę ze wzoru**. Wpisz jego literę w kratkę. Z kartą „nie” bierze wszystkie pozostałe.
    sums:
      title: Dodaj lub odejmij
      how: Karta taka jak **$plus1** lub **$minus2** najpierw zmienia **wzór**. Wpisz w kratkę $greater, $less lub $equal, a dalej, obok wzoru, ile dodać lub odjąć.
    times2:
      title: Razy 2
      how: "**$times2** najpierw podwaja **wzór**. Wpisz w kratkę $greater, $less lub $equal, a dalej, obok wzoru, $times2."
    mod2:
      title: Parzysta czy nie
      how: "**$mod2** zmienia każdą liczbę parzystą w 0, a nieparzystą w 1, także wzór. Wpisz w kratkę $greater, $less lub $equal, a dalej $mod2."
    long:
      title: Cztery ruchy
      how: Nie ma nowych kart, ale potrzebujesz **czterech ruchów**. Myśl naprzód. Którą kartę trzeba zachować na koniec?
  die:
    rules:
      play: "**Zakreśl jeden obrazek** w kratce obok wzoru. Jego biała rybka to wzór. Słowa może ci przeczytać ktoś dorosły."
      take: "**Skreśl każdą** kartę do wzięcia, która pasuje. Ruch musi coś wziąć."
    idea:
      compare:
        how: Spójrz na **ciemną** rybkę. Jeśli jest duża, obrazek to **$BIG**. Bierze karty większe niż wzór. Jeśli jest mała, obrazek to **$SMALL**. Bierze mniejsze karty.
      equal:
        how: Obrazek z dwiema rybkami jednej wielkości to **$SAME**. Bierze karty, na których jest tyle samo co na wzorze.
  hint:
    lead: Najpierw spróbuj. Każda podpowiedź pomaga w pierwszym ruchu.
    compare: Porównaj $card i $test.
    first: Najpierw weź $taken.
