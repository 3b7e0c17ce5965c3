# Words that both games print. $name is a placeholder, and **this** is bold.
# This translation is machine-made, and no native speaker has checked it.
language: pl
list:
  and: $first i $last
  or: $first lub $last
title:
  document: "$game: $part"
  deck: Talia
  reprint: Dodruk kart
  reference: Zasady gry
  setups: Zagadki
  setups_key: Rozwiązania zagadek
  calibration: Kalibracja
  proof: Przegląd kart
  worksheets: Karty pracy
  worksheets_key: Klucz do kart pracy
  answers: Odpowiedzi
  exit_ticket: Wyjściówka
  groups: Grupy
  mat: Mata do gry
  hints: Podpowiedzi
  box: Pudełko
  labels: Etykiety na koperty
  guide: Poradnik nauczyciela
  workbook: Zeszyt ćwiczeń
  workbook_key: Klucz do zeszytów
  test: Sprawdzian
  test_key: Schemat oceniania
  slides: Slajdy
  puzzle_book: Księga zagadek
advice:
  card: kartonie
  paper: papierze
  long_edge: Dwustronnie, wzdłuż długiej krawędzi, na $stock
  short_edge: Dwustronnie, wzdłuż krótkiej krawędzi, na $stock
  one_side: Jednostronnie, na $stock
  single_card: Jednostronnie, na kartonie
  fold: Jednostronnie, na papierze; zegnij po linii przerywanej, sklej i potnij
  fold_some: Jednostronnie, na cienkim kartonie; arkusze z linią przerywaną zegnij i sklej, potem potnij
  manual_fronts: Wydrukuj to najpierw, jednostronnie, na $stock
  manual_backs: Odwróć arkusze $file wzdłuż długiej krawędzi, włóż je znowu i wydrukuj to
  proof: Obejrzyj na ekranie
  svg: Każda strona karty w rozmiarze rzeczywistym
  png: Każda strona karty w $dpi dpi
  service: Prześlij obrazy; quantities.csv łączy awersy z rewersami
  tabletop: Wczytywanie talii opisuje import.txt
  print_shop: Wyślij do drukarni; jedna strona karty na stronie, ze spadem
  groups: Nie do druku; następne tworzenie plików zachowa te grupy
  booklet: Dwustronnie, wzdłuż krótkiej krawędzi, na papierze; arkusze każdego ucznia złóż razem na pół
  slides: Wyświetl na pełnym ekranie
  marks: Zapisz kopię i w niej wpisuj punkty
tabletop:
  address: Plik $file wczytuje wszystkie talie, ale musi wiedzieć, gdzie są obrazy. Wpisz adres ich folderu w exports.tabletop_url i utwórz pliki ponownie. Do gry online prześlij je do folderu w sieci, np. https://example.org/cards. Tylko na tym komputerze wystarczy adres taki jak file:///C:/cards.
  saved: Skopiuj $file do Saves/Saved Objects w folderze programu (Documents\My Games\Tabletop Simulator w Windows, ~/Library/Tabletop Simulator w macOS, ~/.local/share/Tabletop Simulator w Linuksie). W grze wybierz Objects, Saved Objects.
  cache: Program zapamiętuje wczytane obrazy. Jeśli zmienisz karty, umieść je pod nowym adresem.
  by_hand: Możesz też zaimportować talie ręcznie, bez adresu. Wskaż każdy obraz i wybierz Cloud, aby widzieli go inni gracze, albo Local tylko dla tego komputera.
  how: W Tabletop Simulator wybierz Objects, Components, Cards, Custom Deck, osobno dla każdej talii poniżej.
  sideways: Nie włączaj Sideways, nawet dla szerokich kart. Ta opcja obraca powiększony widok, a te obrazy są już ustawione prosto.
calibration:
  print: Wydrukuj ten arkusz dwustronnie w rozmiarze rzeczywistym, tak jak będziesz drukować talię.
  rulers: Zmierz jedną z linijek. Jeśli jest za krótka lub za długa, wyłącz „dopasuj do strony” i wydrukuj ponownie.
  light: Odwróć arkusz, spójrz na niego pod światło i wykonaj opisane tam kroki.
  flip: "**Odwracanie.** Znajdź czarne koło z przedniej strony. Powinno leżeć w ramce „Dobrze”."
  right: Dobrze
  wrong: Zła krawędź
  flip_fix: Jeśli leży w drugiej ramce, zmień krawędź odwracania w oknie drukowania albo ustaw printer.duplex na $other.
  offset: "**Przesunięcie.** Każdą podziałkę przecina jedna linia z przedniej strony. Odczytaj liczbę przy kresce, którą zakrywa."
  type: "Wpisz obie liczby do ustawień:"
  across: pierwsza
  down: druga
  check: "**Sprawdzenie.** Wydrukuj arkusz ponownie z nowymi liczbami. Krzyżyk znajdzie się pośrodku okręgu."
  current: "Wydrukowano z: $setting"
edge:
  front: $kit · arkusz $number z $total · przód
  back: $kit · arkusz $number z $total · tył
  cut_order: "Tnij po kolei: (1) linie równoległe do tego tekstu, od znacznika do znacznika, bez brzegów; (2) pozostałe linie do końca."
  fold: Zegnij po linii przerywanej, drukiem na zewnątrz. Sklej, wysusz i potnij po liniach.
  two_sizes: ✂ Najpierw odetnij pasek małych kart. Potem tnij z tej strony po każdej prostej linii.
term:
  setup: Zagadka
  code: Kod
  par: Minimum
  goal: Cel
  kit: Zestaw
  notes: Notatki
  given_to: Dla kogo
  how_many: Ile
  first: Pierwsza
  last: Ostatnia
setup:
  title: Zagadka $number
solution:
  start: Start
kit:
  name: Zestaw $number $symbol
  count_back: Przelicz, zanim zamkniesz
  total:
    one: Razem $count karta
    few: Razem $count karty
    many: Razem $count kart
    other: Razem $count kart
  slip:
    check: "Spójrz pod światło: obie strony powinny się pokrywać."
    cut: Najpierw odetnij tę etykietę, potem wytnij karty.
    keep: Trzymaj ją z kartami, żeby móc je przeliczyć.
  pack_away: Po grze przelicz karty
sheet:
  name: Imię
  example: Przykład
  working_space: Brudnopis
  glue: klej
  make_box: Wytnij po liniach ciągłych, zegnij po przerywanych, przyklej zakładkę od środka do przeciwległego brzegu.
  check: zadania
  continued: $title (cd.)
  cut: tnij
  fold: zegnij
  number: Nr $number
spoken:  # never printed: a screen reader says these
  space: Miejsce na odpowiedź
  boxes: "Kratki do wypełnienia: $count"
  answer: "Odpowiedź: $answer"
  circled: Zakreślone
  gap: Co tu pasuje?
  places: "Pozycje, od lewej: $numbers"
mat:
  part: Rząd $row, kolumna $column. Przytnij do linii i połącz.
plan:
  title: Plan drukowania
  actual_size: Drukuj w **rozmiarze rzeczywistym** (100%), nigdy z opcją „dopasuj do strony”. Pliki są już powielone, więc **jedna kopia** wystarczy dla wszystkich.
  pupils:
    one: $count ucznia
    few: $count uczniów
    many: $count uczniów
    other: $count uczniów
  class:
    one: "Dla $pupils: $count zestaw."
    few: "Dla $pupils: $count zestawy."
    many: "Dla $pupils: $count zestawów."
    other: "Dla $pupils: $count zestawów."
  file: Plik
  pages: Strony
  sheets: Arkusze
  how: Jak drukować
  total:
    one: Oprócz tego poradnika potrzeba **$count arkusza**.
    few: Oprócz tego poradnika potrzeba **$count arkuszy**.
    many: Oprócz tego poradnika potrzeba **$count arkuszy**.
    other: Oprócz tego poradnika potrzeba **$count arkuszy**.
  tips_title: Przy drukarce
  tips:
    trial: Wydrukuj sam pierwszy arkusz talii i spójrz pod światło. Jeśli rewersy są przesunięte, dodaj **calibration** do materials w ustawieniach.
    stacks: Arkusze z kartami jednej wielkości mają te same linie cięcia, więc tnij po kilka naraz.
    answers: Klucze i podpowiedzi zawierają odpowiedzi. Trzymaj je z dala od kartek uczniów.
  when:
    once:
      one: "Wydrukuj raz: $count arkusz"
      few: "Wydrukuj raz: $count arkusze"
      many: "Wydrukuj raz: $count arkuszy"
      other: "Wydrukuj raz: $count arkuszy"
    lesson:
      one: "Wydrukuj na lekcję: $count arkusz"
      few: "Wydrukuj na lekcję: $count arkusze"
      many: "Wydrukuj na lekcję: $count arkuszy"
      other: "Wydrukuj na lekcję: $count arkuszy"
    optional:
      one: "Opcjonalnie: $count arkusz"
      few: "Opcjonalnie: $count arkusze"
      many: "Opcjonalnie: $count arkuszy"
      other: "Opcjonalnie: $count arkuszy"
    each_lesson:
      one: "Drukuj przed każdą lekcją: razem $count arkusz"
      few: "Drukuj przed każdą lekcją: razem $count arkusze"
      many: "Drukuj przed każdą lekcją: razem $count arkuszy"
      other: "Drukuj przed każdą lekcją: razem $count arkuszy"
    nothing: "Przed każdą lekcją: nic"
    test:
      one: "Wydrukuj na sprawdzian: $count arkusz"
      few: "Wydrukuj na sprawdzian: $count arkusze"
      many: "Wydrukuj na sprawdzian: $count arkuszy"
      other: "Wydrukuj na sprawdzian: $count arkuszy"
  why:
    once: Zachowaj zestawy i zasady dla następnej klasy.
    lesson: Te wydruki zużywa się na lekcji.
    optional: Zajęcia można poprowadzić bez tych wydruków.
    each_lesson: Numer lekcji jest w nazwie pliku.
    nothing: Zagadki są na slajdach. Jeśli nie masz projektora, wydrukuj opcjonalne zagadki do lekcji.
    test: Nie rozdawaj ich przed końcem ostatniej lekcji.
  on_screen: Nie do druku
lesson:
  title: Lekcja $minutes-minutowa
  minutes: Minuty
  vocabulary: Słowniczek
  mistakes: Częste błędy
  curriculum: Podstawa programowa
  check_codes: Porównaj te kody z wersją podstawy, która obowiązuje w twojej szkole.
  worked_play: Przykładowa gra do wyświetlenia
  ticket: Zostaw czas na wyjściówkę na jej końcu.
  untaught: "Karta pracy ma też tematy spoza tej lekcji, więc najpierw omów ich przykłady: $topics."
  next_play: Następny ruch
  won: To wygrana.
hint:
  title:
    idea: "Podpowiedź 1: pomysł"
    cards: "Podpowiedź 2: karty"
    first_play: "Podpowiedź 3: pierwszy ruch"
key:
  solution: $title · minimum $par
  proved_title: Co udowodniono
  stuck_title: Gdy grupa utknie
  stuck: Dawaj po jednej podpowiedzi i po każdej pozwól spróbować znowu. Każde rozwiązanie jest tu jednym z najkrótszych; mogą być inne. **printkit solve KOD** rozwiązuje każdą zagadkę z jej kodu.
  stuck_short: Niech zaczną od nowa. Podaj karty pierwszego ruchu, a potem po jednym ruchu. Każde rozwiązanie jest tu jednym z najkrótszych; mogą być inne. **printkit solve KOD** daje też podpowiedzi.
  levels: "Uczniowie widzą tylko symbol poziomu: $level1 to poziom 1, $level2 to poziom 2, a $level3 to poziom 3."
  marking: Znajdź arkusz po ID u góry. Kod zadań u dołu musi być taki sam jak tutaj. Po tabeli są wszystkie arkusze z wpisanymi odpowiedziami.
  sheet: Arkusz
  score: Punkty
  scores: Punkty
  questions: Zadania $first–$last
  marking_alone: Znajdź arkusz po ID u góry. Kod zadań u dołu musi być taki sam jak tutaj.
  workbooks: Znajdź zeszyt po imieniu lub ID. Kod zadań lekcji u dołu jej stron musi być taki sam jak tutaj.
  part:
    practice: "**Ćwiczenia:** $numbers."
    exit: "**Zadanie na koniec:** $numbers."
    homework: "**Praca domowa:** $numbers."

unit:
  lesson: Lekcja $number
  lesson_title: "Lekcja $number: $title"
  aim: "**Cel lekcji.**"
  words: Nowe słowa
  game_time: Czas na grę
  part:
    exit: Zadanie na koniec
    homework: "Praca domowa: $topic"
  contents:
    page: Strona
    done: W klasie
    homework: W domu
  overview:
    one: Jedna lekcja, $minutes min
    few: $count lekcje po $minutes min
    many: $count lekcji po $minutes min
    other: $count lekcji po $minutes min
  marking: Ocenianie
  changes: Gdy coś się zmieni
  advice:
    marking:
      exit: Sprawdzaj zadanie na koniec, gdy uczniowie kończą, każdemu według jego wiersza w kluczu do zeszytów.
      homework: Praca domowa jest w zeszycie, po zadaniu na koniec. Odpowiedzi są w tym samym wierszu klucza.
      test: Zrób sprawdzian po ostatniej lekcji i daj półtorej minuty na każdy punkt. Wersje mają te same zadania z innymi liczbami, a osoby z jednej grupy dostają różne wersje.
      totals: Wpisuj punkty do kopii marks.xlsx. Plik sumuje je według tematów, więc widać, co trzeba powtórzyć.
    changes:
      pupil: "Zgubiony zeszyt lub nowy uczeń: utwórz pliki z **--pupil IMIĘ**, aby dostać tylko jego strony."
      lesson: Aby rozdawać po jednej lekcji, utwórz pliki z **--lesson N**. Zadania będą te same co w całym zeszycie.
      length: Liczbę i długość lekcji zmienisz w **unit.lessons** i **unit.minutes**. Każda lekcja opiera się na poprzednich.
  steps:
    kits: "**Zestawy.** Pokaż listę grup. Każda grupa wycina swój zestaw, więc potrzebuje nożyczek i koperty. Jeśli da się to zrobić wcześniej, przeznacz te minuty na grę."
    starter: "**Rozgrzewka.**"
    example: "**Omówienie przykładu.**"
    game: "**Czas na grę.** Pierwszą zagadkę rozwiążcie razem. Wolniejsze grupy mogą pominąć ostatnią."
    practice: "**Ćwiczenia.** Uczniowie robią w zeszytach numerowane zadania z lekcji, aż do zadania na koniec."
    exit: "**Zadanie na koniec.** Samodzielnie, bez pomocy. Kto się pomyli, następną lekcję zaczyna z tobą."
    close: "**Zakończenie.** Grupy przeliczają karty. Zadaj pracę domową z zeszytu."
  recall: "Zacznij od slajdu „Z poprzedniej lekcji”. Potem powiedz:"
  expect: "**Oczekiwana odpowiedź:**"
  slides:
    one: (Slajd $first)
    few: (Slajdy $first–$last)
    many: (Slajdy $first–$last)
    other: (Slajdy $first–$last)
  example: Omówienie przykładu
  solutions: Najkrótsze rozwiązania (minimum ruchów)
  they: Co widzisz
  say: Co powiedzieć
  cutting:
    check: Znajdźcie arkusze z numerem waszego zestawu.
    cut: Podzielcie się nimi i tnijcie po liniach.
    count: Posegregujcie karty i policzcie je.
    keep: Trzymajcie je w kopercie. Przydadzą się na każdej lekcji.

slides:
  example: "Przykład: $topic"
  answer: "$title: odpowiedź"
  kits: Zróbcie swój zestaw
  recall: Z poprzedniej lekcji
  starter: Rozgrzewka
  idea: Myśl na dziś
  together: Twoja kolej
  hand: Twoje karty
  par:
    one: "$title: wygraj w jednym ruchu"
    few: "$title: wygraj w $count ruchach"
    many: "$title: wygraj w $count ruchach"
    other: "$title: wygraj w $count ruchach"
  one_way: To jeden z najkrótszych sposobów. Twój może być inny.
  practice: Praca w zeszycie
  open: Otwórz zeszyt na lekcji $number.
  alone:
    example: Obejrzyj przykład.
    practice: Zrób zadania pod nim.
    exit: Zadanie na koniec zrób ostatnie, samodzielnie.
    homework: Pracę domową zostaw na potem.

test:
  total: Razem
  marks:
    one: "[$count punkt]"
    few: "[$count punkty]"
    many: "[$count punktów]"
    other: "[$count punktów]"
  marks_title: Punkty
  scheme:
    one: Za sprawdzian można dostać **$count punkt**. Znajdź wersję u góry i sprawdź kod zadań u dołu. Każde zadanie ma tylko jedną dobrą odpowiedź, która liczy się bez względu na sposób rozwiązania.
    few: Za sprawdzian można dostać **$count punkty**. Znajdź wersję u góry i sprawdź kod zadań u dołu. Każde zadanie ma tylko jedną dobrą odpowiedź, która liczy się bez względu na sposób rozwiązania.
    many: Za sprawdzian można dostać **$count punktów**. Znajdź wersję u góry i sprawdź kod zadań u dołu. Każde zadanie ma tylko jedną dobrą odpowiedź, która liczy się bez względu na sposób rozwiązania.
    other: Za sprawdzian można dostać **$count punktów**. Znajdź wersję u góry i sprawdź kod zadań u dołu. Każde zadanie ma tylko jedną dobrą odpowiedź, która liczy się bez względu na sposób rozwiązania.
  awarding: Jak przyznawać punkty

marks:
  out_of: Maksimum
  mean: Średnia klasy
  part:
    practice: Ćwiczenia
    exit: Zadanie na koniec
    homework: Praca domowa
book:
  tagline: $puzzles zagadek dla ciebie i ołówka
  how_to_play: Jak grać
  chapter: "Rozdział $number: $title"
  page: s. $page
  hints: Podpowiedzi
  stuck: Nie wychodzi? **Podpowiedzi** są na stronie $hints, a **odpowiedzi** na stronie $answers.
  every_answer: Ruchy podano po kolei. Są tu wszystkie dobre odpowiedzi.
  or: "Albo:"
  codes: "Dla dorosłych: każdą zagadkę sprawdził komputer. Podaj jej kod poleceniu „printkit solve”, aby zobaczyć rozwiązanie."
  done:
    title: Brawo!
    solved: Udało mi się rozwiązać $puzzles zagadek.
    date: Data
