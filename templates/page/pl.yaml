# The web page's words. $name is a placeholder. A field has a label, and may have a line of help.
# The names of cards, topics and lessons come from each game's own language file.
# This translation is machine-made, and no native speaker has checked it.
nav:
  label: Narzędzia
  start: Start
  kit: Twój komplet
  randomizer: Wyświetl zagadkę
  stuck: Grupa utknęła
  undo: Cofnij
  redo: Ponów
message:
  error: "Problem: "
  warning: "Sprawdź: "
  errors:
    one: Trzeba zmienić $count ustawienie.
    few: Trzeba zmienić $count ustawienia.
    many: Trzeba zmienić $count ustawień.
    other: Trzeba zmienić $count ustawień.
  warnings: Przed drukiem warto coś sprawdzić.
  show: Pokaż
  reset: Usuń to ustawienie
  no_answer: printkit nie odpowiada. Czy nadal działa? Twoja praca jest zachowana, a strona ruszy dalej, gdy program wróci.
  no_python: printkit nie uruchomił się w tej przeglądarce. Sprawdź połączenie i odśwież stronę albo użyj nowszej przeglądarki.
  not_kept: Ta przeglądarka nie zachowa twojej pracy. Pobierz komplet przed wyjściem, a następnym razem otwórz go tutaj.
  too_large: Ten plik przekracza limit $count MB. Użyj mniejszego.
  quoted: „$text”
  comma: ", "
  machine_made: To tłumaczenie jest maszynowe i może zawierać błędy.
notice:
  opened: Otwarto $name zamiast poprzedniego kompletu.
  given: Otwarto komplet, z którym uruchomiono printkit.
  list_replaced: Lista z pliku $name zastąpiła wpisane imiona.
  list_edited: Zamiast pliku $name jest teraz lista imion, którą można edytować.
  game_kept: Ustawienia, które pasują tylko do gry „$game”, czekają, aż do niej wrócisz.
  fresh: Rozpoczęto od nowa.
  style_replaced: Styl czarno-biały zastąpił styl „$name”.
  thrift: Karty są teraz mniejsze, a na arkuszu mieści się więcej.
  close: Zamknij
python:
  loading: Trwa przygotowanie. Najdłużej zajmuje przy pierwszej wizycie.
  offline: Gotowe. Od teraz strona działa też bez internetu.
start:
  title: Co chcesz zrobić?
  lead: Gry karciane, które uczą logiki bez ekranów, gotowe do druku.
  game: Wybierz grę
  carry_on: Wróć do swojego kompletu
  under_way: "$game: $job"
  packs: "Gotowe pliki:"
  pack: $job, gotowe pliki na papier $paper
  pack_language: "język: $language"
  more: Na lekcji i po niej
  randomizer: Pokaż klasie nową zagadkę, która na pewno ma rozwiązanie.
  stuck: Czy mogą jeszcze wygrać? Znajdź przegrywający ruch albo daj podpowiedź.
  open: Otwórz zapisany komplet
  open_help: Wybierz pobrany stąd plik zip i zmień go.
  private: Imiona i obrazy zostają na tym komputerze, a przeglądarka pamięta twój komplet.
  fresh: Zacznij od nowa
  forget: Usuń moją pracę z tego komputera
  forget_sure: Usunąć komplet, imiona i obrazy z tej przeglądarki? Tego nie da się cofnąć.
game:
  central-processing.about: Od 10 lat. Doprowadź osiem bitów do celu za pomocą AND, OR, XOR i NOT.
  big-small-same.about: Od 3 do 10 lat. Porównuj liczby, poznaj „nie” i zbiory.
job:
  cards: [Jeden zestaw kart, "Talia, zasady i dwanaście zagadek, by wypróbować grę."]
  lesson: [Lekcja dla mojej klasy, "Karty dla każdej grupy, zagadki, karty pracy i scenariusz lekcji."]
  unit: [Sześć lekcji, "Zeszyty ćwiczeń, slajdy, sprawdzian i scenariusze całego działu."]
  worksheets: [Same karty pracy, "Każdy uczeń dostaje własne zadania, a ty odpowiedzi."]
  puzzles: [Księga zagadek, Czterdzieści zagadek dla dziecka z ołówkiem. Bez wycinania.]
  together: [Gra drużynowa, "Dotrzyjcie do domu przed rekinem, wszyscy na jednej planszy."]
  saved: [Twój zapisany komplet]
kit:
  label: Twoje ustawienia
  game: Gra
  job: Co zrobić
  skip: Przejdź do podglądu
  back: Wróć do pytań
  see: Zobacz strony
  colour: Tusz lub toner
  in_colour: Kolorowy
  in_grey: Czarno-biały
  names: Imiona, jeśli mają być wydrukowane
  names_hint: Jedno imię w wierszu albo wiersze z arkusza kalkulacyjnego
  choose_list: Albo wybierz plik
  counted: Policzono według imion.
  left_out: "Pominięto: $name"
  understood:
    one: Jak odczytano $count imię
    few: Jak odczytano $count imiona
    many: Jak odczytano $count imion
    other: Jak odczytano $count imion
  group: grupa $name
  level: poziom $number
  large_print: duży druk
  choose_file: Wybierz plik
  own_theme: Użyj pliku stylu
  remove: Usuń
  remove_this: "Usuń: $name"
  reading: Wczytywanie…
  add: Dodaj
  add_to: Dodaj do „$name”
  what_to_add: Co dodać do „$name”
  theme_colours: Przywróć zwykłe kolory
  usual: Jak zwykle
  mixed: Różne, od łatwych do trudnych
  plays:
    one: Wygrana w jednym ruchu
    few: Wygrana w $count ruchach
    many: Wygrana w $count ruchach
    other: Wygrana w $count ruchach
  every_lesson: Wszystkie lekcje
  lesson: Lekcja $number
  whole_class: Cała klasa
  pupil: Uczeń $number
  thrift: Przy całej klasie małe karty i pełniejsze arkusze zużyją dużo mniej papieru.
  use_thrift: Oszczędzaj papier
  no_class: Jeśli nic nie wpiszesz, powstanie po jednej sztuce.
  one_set: Powstanie tylko jedna sztuka. Twoja klasa jest zachowana dla innych materiałów.
  class_set: Wystarczy dla całej klasy.
  make_one_set: Zrób tylko jedną sztukę
  make_class_set: Zrób dla całej klasy
  new_groups: Od pobrania lista się zmieniła, więc uczniowie mogli trafić do innych grup.
  keep_groups: Zachowaj poprzednie grupy
  only_part: "To tylko część kompletu: $parts."
  whole_kit: Wróć do całego kompletu
  more: Więcej ustawień
group:
  your_class: Twoja klasa
  your_printer: Twoja drukarka
  teaching: Czego będziesz uczyć
  look: Wygląd
  part: Ponowny druk dla jednej lekcji lub ucznia
  art: Kolory, obrazy i czcionki
  play: Zasady i warianty
  printer: Kalibracja drukarki
  deck: Karty i cięcie
  class: Grupy, zapasy i lista klasy
  setups: Zagadki
  worksheets: Karty pracy
  unit: Zeszyt ćwiczeń i sprawdzian
  exports: Drukarnie i stoły online
  general: Język, sformułowania i nowe zagadki
preview:
  label: Podgląd
  files: Pliki kompletu
  pages: Strony tego pliku
  page: $name, strona $number
  page_number: Strona
  of: z $count
  earlier: Wstecz
  later: Dalej
  enlarge: "Powiększ: $name"
  spare: opcjonalnie
  no_picture: Ten plik nie ma stron do pokazania. Pobierz go, aby go otworzyć.
  download_one: Pobierz ten plik
  download: Pobierz wszystko
  starting: Układanie zagadek…
  making: "Tworzenie: $name ($number z $count)…"
  failed: Nie ma czego pobrać, dopóki tego nie poprawisz
  stale: Te strony są sprzed twojej ostatniej zmiany.
  sheets:
    one: $count arkusz
    few: $count arkusze
    many: $count arkuszy
    other: $count arkuszy
  count_files:
    one: $count plik
    few: $count pliki
    many: $count plików
    other: $count plików
  no_print: nie do druku
  plan: "Plan drukowania: $sheets"
  optional: i $count opcjonalnie
  columns: {file: Plik, pages: Strony, sheets: Arkusze, ink: "Tusz, cm²", advice: Jak drukować}
  parts: {once: Wydrukuj raz, lesson: Drukuj przed każdą lekcją, one-lesson: Wydrukuj na lekcję, test: Wydrukuj na sprawdzian, optional: Opcjonalnie, unprinted: Nie do druku}
  needed: Razem potrzeba
  actual_size: Drukuj w rozmiarze rzeczywistym (100%), nigdy z opcją „dopasuj do strony”.
# A file's name is read a part at a time: worksheets-key.pdf is "Worksheets, answers".
file:
  deck: Karty
  reprint: dodruk
  reference: Zasady gry
  setups: Zagadki
  worksheets: Karty pracy
  workbook: Zeszyty ćwiczeń
  test: Sprawdzian
  slides: Slajdy
  puzzle-book: Księga zagadek
  mat: Maty do gry
  hints: Podpowiedzi
  box: Pudełko
  labels: Etykiety
  groups: Grupy
  marks: Tabela punktów
  guide: Poradnik nauczyciela
  calibration: Strona testowa drukarki
  proof: Przegląd kart
  die: Kostka
  board: Plansza
  exports: Eksport
  key: odpowiedzi
  fronts: awersy
  backs: rewersy
  large-print: duży druk
  lesson: lekcja $number
randomizer:
  about: Zagadka do gry i zasad z twojego kompletu, która na pewno ma rozwiązanie.
  hardness: Jak trudna
  any: Dowolna
  easy: Łatwa
  medium: Średnia
  hard: Trudna
  deal: Nowa zagadka
  fill: Pełny ekran
  picture: Stół. $facts
  from_seat: Od strony gracza $who
  hands: Karty graczy są tajne. Pokazuj je po kolei, gdy inni nie patrzą.
  show_hand: Karty gracza $who
stuck:
  code: Kod zagadki
  code_help: Jest wydrukowany przy każdej zagadce.
  find: Znajdź
  find_label: Znajdź zagadkę
  no_code: Nie masz kodu? Wybierz grę
  unstarted: Wpisz kod z arkusza grupy. Potem dodaj wykonane ruchy albo ustaw karty tak, jak leżą, aby sprawdzić, czy da się jeszcze wygrać.
  made: Wykonane ruchy
  counted_from: Liczone od ustawionych przez ciebie kart. „Cofnij” przywraca wcześniejsze ruchy.
  type: Albo wpisz ruch
  again: Zacznij od nowa
  lost_it: ruch przegrywający
  missed_par: minimum stracone
  go_back: Wróć przed ten ruch
  advice: Podpowiedzi i odpowiedź
  hints: Podpowiedzi
  hint: Pokaż podpowiedź
  answer: Odpowiedź, ruch po ruchu
  next: Następny ruch
  back: Wstecz
  needs_change: Karty trzeba poprawić.
  enter: Podaj karty tak, jak leżą.
  now: Stół teraz
  after: Po ruchu $number odpowiedzi
  tap: Dotknij wszystkiego, co różni się od prawdziwego stołu.
  locked: Aby zmienić stół, wróć na początek odpowiedzi.
  bit: $row, bit $number
  reads: "Dla $who: "
  remove: "$row: usuń $card"
  add: Dodaj…
  reached: Już osiągnięte
card:
  back: Rewers kart
  accent: Nagłówki
  number: Liczba
field:
  language: [Język]
  paper: [Papier]
  theme: [Styl]
  materials: [Co wchodzi w skład kompletu]
  seed: [Słowo dla nowych zagadek, "Każde inne słowo lub liczba daje inne zagadki, zadania i grupy."]
  text: [Własne sformułowania, "Zastępuje frazę wszędzie, gdzie jest drukowana."]
  printer.duplex: ["Czy drukuje dwustronnie?"]
  printer.margin: ["Brzeg, którego drukarka nie zadrukuje"]
  printer.back_offset: [Przesuń rewersy, "W prawo i w dół, jeśli mijają się z awersami. Obie liczby podaje strona testowa drukarki."]
  printer.reverse_backs: [Rewersy w odwrotnej kolejności, "Jeśli odwracasz kartki ręcznie, a rewersy trafiają na złe arkusze."]
  printer.save_paper: [Zmieść więcej na arkuszu, Umieszcza maty i zapisy ruchów na odwrocie innych arkuszy oraz skraca odpowiedzi.]
  deck.copies: [Liczba talii, Klasa dostaje po jednej na grupę.]
  deck.size: [Rozmiar kart, "Nazwa lub rozmiar, np. 60x90mm."]
  deck.bit_size: [Rozmiar kart bitów]
  deck.bleed: [Spad poza linię cięcia, Ukrywa drobne niedokładności cięcia.]
  deck.gutter: [Odstęp między kartami]
  deck.marks: [Jak będziesz ciąć]
  deck.corner_radius: [Linie zaokrąglenia rogów]
  deck.backs: [Rewersy na kartach graczy]
  deck.kit_marks: [Symbol grupy na każdej karcie, Pomaga odłożyć kartę do właściwego zestawu.]
  deck.thickness: [Grubość karty, Od niej zależy rozmiar pudełka.]
  deck.only: [Zgubione karty do dodruku, "Ich nazwy, po przecinku."]
  deck.kit: ["Grupa, która je zgubiła"]
  deck.counts: [Karty w talii]
  deck.immediates: [Własne rzędy bitów, "Po przecinku: 11110000, 10101010."]
  deck.highest: [Największa liczba, Dla najmłodszych wybierz 5.]
  deck.add_to: ["Talia, którą już masz", "Drukuje tylko karty, których w niej brakuje."]
  deck.die: [Wydrukuj kostkę]
  art.colors: [Kolory]
  art.labels: [Nazwy na kartach]
  art.images: [Obrazy na kartach]
  art.logo: [Logo szkoły]
  art.gate_symbols: [Symbole bramek logicznych]
  art.fonts.text: [Czcionka tekstu]
  art.fonts.bold: [Czcionka pogrubień]
  art.fonts.display: [Czcionka tytułów]
  art.fonts.mono: [Czcionka bitów i kodów]
  art.fonts.mono_bold: [Czcionka dużych bitów]
  art.fonts.fallback: [Czcionka innych pism]
  class.name: [Nazwa klasy]
  class.size: ["Ilu uczniów?"]
  class.roster: [Lista klasy]
  class.pairing: [Kto z kim siedzi]
  class.keep_groups: [Zachowaj poprzednie grupy, "Plik groups.csv z wcześniejszego pobrania, aby jego karty nadal pasowały."]
  class.spare_kits: [Zapasowe zestawy kart]
  class.spare_sheets: [Zapasowe arkusze bez imienia]
  class.only: [Tylko jeden uczeń, "Jeszcze raz strony tego ucznia, z tymi samymi zadaniami."]
  class.encoding: ["Kodowanie listy", "Zmień je, jeśli litery w imionach są błędne."]
  class.keep_rows: ["Wiersze, które jednak są uczniami", "Numery wierszy pominiętych przez pomyłkę."]
  class.sheet: [Zakładka skoroszytu z listą]
  class.name_column: [Kolumna z imionami, "Jej nagłówek, litera lub numer."]
  class.group_column: [Kolumna z grupami]
  class.level_column: [Kolumna z poziomami]
  class.large_print_column: [Kolumna z potrzebą dużego druku]
  class.language_column: [Kolumna z językami domowymi]
  setups.count: [Liczba zagadek na grupę, W dziale na każdą lekcję.]
  setups.layout: [Zagadki na stronie]
  setups.deal: [Karty początkowe]
  setups.par: ["Jak trudne są zagadki?"]
  setups.difficulty: [Rodzaj zagadki, "Liczba od 1 do 4 lub zakres. To liczba jedynek albo zer w celu, zależnie od tego, których jest mniej. Więcej nie znaczy trudniej."]
  big-small-same.setups.difficulty: [Jak trudno zgadnąć, Liczba od 1 do 4 lub zakres. Przy 1 najlepszą odpowiedź często da się zgadnąć.]
  setups.teamwork: [Potrzebny jest każdy gracz]
  setups.uses: [Karty potrzebne w każdej zagadce, "Po przecinku: nand, shl."]
  setups.goals: [Liczba celów po kolei]
  setups.aim: [Co trzeba zrobić w zagadkach]
  worksheets.topics: [Tematy, "Jeśli nic nie zaznaczysz, dostaniesz wszystkie pasujące do gry."]
  worksheets.level: ["Jak trudne są zadania?", Poziom z listy klasy ma pierwszeństwo.]
  worksheets.questions: [Liczba zadań na temat]
  worksheets.versions: [Różne wersje, "Zostaw puste, by każdy miał swoją, albo podaj liczbę."]
  worksheets.exit_ticket: [Zakończ wyjściówką]
  worksheets.bits: [Liczba bitów w zadaniu]
  worksheets.operators: [Operatory w zadaniach]
  unit.lessons: ["Które lekcje?"]
  unit.minutes: [Długość lekcji w minutach]
  unit.workbook: [Zeszyt ćwiczeń]
  unit.test_versions: [Wersje sprawdzianu]
  unit.only: [Tylko jedna lekcja, Karty są dołączone do pierwszej.]
  proof.guides: [Linie cięcia w „Przeglądzie kart”]
  exports.formats: [Inne formaty kart]
  exports.dpi: [Punkty na cal w obrazach PNG]
  exports.tabletop_url: [Adres obrazów dla Tabletop Simulator]
  play.players: [Liczba graczy przy stole]
  play.bits: [Liczba bitów w rzędzie, Krótsze rzędy są lepsze dla młodszych uczniów.]
  play.rules: [Zasady]
  play.seating: [Miejsca]
  play.cards: [Karty do gry]
  play.level: ["Na co dzieci są gotowe?", Każdy krok uzupełnia poprzedni. Wiek jest orientacyjny.]
  play.win: [Jak wygrać]
  play.sets: [Liczba zbiorów]
  play.swap: [Wymiana karty przy pasie]
option:
  "yes": Tak
  "no": Nie
  auto: Tam, gdzie pasuje
  paper: {a4: A4, letter: US Letter, legal: US Legal, a3: A3, a5: A5, tabloid: Tabloid}
  theme: {classic: Klasyczny, mono: Czarno-biały, circuit: Elektronika, large-print: Duży druk}
  printer.duplex:
    long-edge: Tak, odwraca stronę jak w książce
    short-edge: Tak, odwraca stronę jak w notesie
    manual: Nie, odwrócę kartki ręcznie
    fold: Nie, zegnę i skleję karty
    none: Nie, drukuj tylko z jednej strony
  materials: {deck: Karty, reference: Zasady gry, setups: Zagadki, worksheets: Karty pracy, workbook: Zeszyty ćwiczeń, test: Sprawdzian, slides: Slajdy, puzzle-book: Księga zagadek, mat: Maty do gry, box: Pudełko, guide: Poradnik nauczyciela, calibration: Strona testowa drukarki, proof: Przegląd kart}
  deck.marks: {crop: Nożem przy linijce, lines: Nożyczkami lub gilotyną, none: Bez znaczników}
  art.gate_symbols: {ansi: Zaokrąglone kształty (ANSI), iec: Prostokąty (IEC)}
  class.pairing: {seeded: Losowo, in-order: W kolejności z listy}
  setups.layout: {page: Jedna, slips: "Kilka, na paskach"}
  setups.deal: {hands: Podane na arkuszu, shuffled: Potasowane i rozdane}
  setups.aim: {both: Po trochu, clear: Opróżnić stół, collect: Zebrać liczby}
  worksheets.level: {1: Łatwe, 2: Zwykłe, 3: Ambitne}
  big-small-same.worksheets.level: {1: Same obrazki, 2: Znaki i kropki do liczenia, 3: Znaki i liczby}
  unit.workbook: {booklet: Składana broszura, pages: Całe strony}
  exports.formats: {svg: SVG, png: PNG, tabletop-simulator: Tabletop Simulator, game-crafter: The Game Crafter, makeplayingcards: MakePlayingCards, print-shop: PDF do drukarni}
  play.rules: {beginner: Proste, advanced: "Zaawansowane, ze wspólnym stosem"}
  play.seating: {facing: Naprzeciwko, side-by-side: Obok siebie}
  play.cards: {custom: Wydrukowana talia, standard: Zwykłe karty do gry}
  play.win: {most: Wziąć najwięcej kart, sequence: Najszybciej zebrać wszystkie liczby, together: "Razem, przeciw rekinowi"}
  play.level:
    die: "3–5 lat: więcej, mniej czy tyle samo, z kostką"
    basic: "Od 5 lat: znaki >, < i =="
    tandem: "Od 6 lat: dwa znaki naraz"
    not: "Od 6 lat: „nie”"
    sets: "Od 7 lat: zbiory"
    arithmetic: "Od 8 lat: dodawanie i podwajanie"
