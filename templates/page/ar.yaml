# The web page's words. $name is a placeholder. A field has a label, and may have a line of help.
# This translation is machine-made, and no native speaker has checked it.
nav:
  label: الأدوات
  start: البداية
  kit: حزمتك
  randomizer: اعرض لغزًا
  stuck: فريق متعثر
  undo: تراجع
  redo: إعادة
message:
  error: "مشكلة: "
  warning: "تنبيه: "
  errors:
    zero: $count اختيار يحتاج إلى تعديل.
    one: اختيار واحد يحتاج إلى تعديل.
    two: اختياران يحتاجان إلى تعديل.
    few: $count اختيارات تحتاج إلى تعديل.
    many: $count اختيارًا يحتاج إلى تعديل.
    other: $count اختيار يحتاج إلى تعديل.
  warnings: هناك ما يستحق المراجعة قبل الطباعة.
  show: أرني
  reset: احذف هذا الإعداد
  no_answer: برنامج printkit لا يستجيب. هل ما زال يعمل؟ عملك محفوظ، وستتابع الصفحة حين يعود.
  no_python: تعذّر تشغيل printkit في هذا المتصفح. تحقق من الاتصال وأعد تحميل الصفحة، أو جرّب متصفحًا أحدث.
  not_kept: لن يحفظ هذا المتصفح عملك. نزّل الحزمة قبل أن تغادر، وافتحها هنا في المرة القادمة.
  too_large: يتجاوز هذا الملف الحد المسموح، وهو $count ميغابايت. استعمل ملفًا أصغر.
  quoted: «$text»
  comma: "، "
  machine_made: هذه ترجمة آلية، وقد تكون فيها أخطاء.
notice:
  opened: فُتح $name بدل الحزمة التي كانت هنا.
  given: فُتحت الحزمة التي شُغّل بها printkit.
  list_replaced: حلّت القائمة التي في $name محل أسمائك.
  list_edited: صارت الأسماء قائمة يمكنك الكتابة فيها، بدل $name.
  game_kept: اختياراتك الخاصة بلعبة $game محفوظة حتى تعود إليها.
  fresh: بدأت من جديد.
  style_replaced: حلّ نمط الأبيض والأسود محل $name.
  thrift: صارت البطاقات أصغر، وكل ورقة تتسع لعدد أكبر.
  close: إغلاق
python:
  loading: جارٍ التجهيز. يستغرق هذا وقتًا أطول في الزيارة الأولى.
  offline: الصفحة جاهزة، وتعمل من الآن دون اتصال.
start:
  title: ماذا تريد أن تصنع؟
  lead: ألعاب بطاقات تعلّم المنطق دون شاشات، جاهزة للطباعة.
  game: اختر لعبة
  carry_on: تابع العمل على حزمتك
  under_way: "$game: $job"
  packs: "حزم جاهزة:"
  pack: $job، حزمة جاهزة لورق $paper
  pack_language: بلغة $language
  more: أثناء الدرس وبعده
  randomizer: اعرض على الفصل لغزًا جديدًا ثبت أن له حلاً.
  stuck: هل ما زال الفوز ممكنًا؟ اعرف الحركة التي ضيّعته، أو أعطِ تلميحًا.
  open: افتح حزمة محفوظة
  open_help: اختر ملف zip نزّلته من هنا، وعدّله.
  private: تبقى الأسماء والصور على هذا الحاسوب، ويتذكر هذا المتصفح حزمتك.
  fresh: ابدأ من جديد
  forget: احذف عملي من هذا الحاسوب
  forget_sure: هل تريد حذف الحزمة والأسماء والصور من هذا المتصفح؟ لا يمكن التراجع عن ذلك.
game:
  central-processing.about: من عمر 10 سنوات. حوّل ثمانية بتات إلى الهدف بالعمليات AND وOR وXOR وNOT.
  big-small-same.about: من 3 إلى 10 سنوات. قارن الأعداد، وتعلّم معنى «ليس» والمجموعات.
job:
  cards: [طقم بطاقات واحد, "رزمة وقواعدها واثنا عشر لغزًا، لتجربة اللعبة."]
  lesson: [درس لفصلي, "بطاقات لكل فريق، وألغاز، وأوراق عمل، وخطة درس."]
  unit: [ستة دروس, "كراسات وشرائح واختبار وخطط لوحدة كاملة."]
  worksheets: [أوراق عمل فقط, "لكل تلميذ أسئلته، ولك الإجابات."]
  puzzles: [كتاب ألغاز, "أربعون لغزًا لطفل وقلم. لا حاجة إلى القص."]
  together: [لعبة تعاونية, "أوصلوا الجميع إلى البيت قبل القرش، على لوحة واحدة."]
  saved: [حزمتك المحفوظة]
kit:
  label: اختياراتك
  game: اللعبة
  job: ما تريد صنعه
  skip: انتقل إلى المعاينة
  back: عودة إلى الأسئلة
  see: شاهد الصفحات
  colour: الحبر
  in_colour: ملوّن
  in_grey: أبيض وأسود
  names: الأسماء، إن أردت طباعتها
  names_hint: اسم في كل سطر، أو صفوف من جدول بيانات
  choose_list: أو اختر ملفًا
  counted: محسوب من الأسماء.
  left_out: "استُبعد: $name"
  understood:
    zero: كيف قُرئت الأسماء، وعددها $count
    one: كيف قُرئ الاسم
    two: كيف قُرئ الاسمان
    few: كيف قُرئت الأسماء، وعددها $count
    many: كيف قُرئت الأسماء، وعددها $count
    other: كيف قُرئت الأسماء، وعددها $count
  group: الفريق $name
  level: المستوى $number
  large_print: خط كبير
  choose_file: اختر ملفًا
  own_theme: استعمل ملف نمط
  remove: إزالة
  remove_this: إزالة $name
  reading: جارٍ قراءته…
  add: إضافة
  add_to: إضافة إلى $name
  what_to_add: ما يُضاف إلى $name
  theme_colours: عودة إلى الألوان المعتادة
  usual: كالمعتاد
  mixed: مزيج، من السهل إلى الصعب
  plays:
    zero: الفوز في $count حركة
    one: الفوز في حركة واحدة
    two: الفوز في حركتين
    few: الفوز في $count حركات
    many: الفوز في $count حركة
    other: الفوز في $count حركة
  every_lesson: كل الدروس
  lesson: الدرس $number
  whole_class: الفصل كله
  pupil: التلميذ $number
  thrift: البطاقات الصغيرة والأوراق الممتلئة توفّر للفصل ورقًا كثيرًا.
  use_thrift: وفّر الورق
  no_class: إن تُرك فارغًا، أُنشئت نسخة واحدة من كل شيء.
  one_set: ينشئ هذا نسخة واحدة فقط. ويبقى فصلك محفوظًا للأعمال الأخرى.
  class_set: ينشئ هذا ما يكفي الفصل كله.
  make_one_set: أنشئ نسخة واحدة فقط
  make_class_set: أنشئ ما يكفي الفصل
  new_groups: تغيّرت القائمة منذ التنزيل، فربما انتقل تلاميذ إلى فِرَق أخرى.
  keep_groups: أبقِ الفِرَق السابقة
  only_part: "هذا جزء من الحزمة فقط: $parts."
  whole_kit: عودة إلى الحزمة كاملة
  more: اختيارات أخرى
group:
  your_class: فصلك
  your_printer: طابعتك
  teaching: ما ستدرّسه
  look: المظهر
  part: إعادة الطباعة لدرس واحد أو تلميذ واحد
  art: الألوان والصور والخطوط
  play: القواعد وتنويعاتها
  printer: ضبط الطابعة
  deck: البطاقات والقص
  class: الفِرَق والنسخ الاحتياطية وقائمة الفصل
  setups: الألغاز
  worksheets: أوراق العمل
  unit: الكراسة والاختبار
  exports: المطابع واللعب عبر الإنترنت
  general: اللغة والصياغة والألغاز الجديدة
preview:
  label: المعاينة
  files: ملفات الحزمة
  pages: صفحات هذا الملف
  page: $name، الصفحة $number
  page_number: الصفحة
  of: من $count
  earlier: السابق
  later: التالي
  enlarge: تكبير $name
  spare: اختياري
  no_picture: ليس في هذا الملف صفحات تُعرض. نزّله لتفتحه.
  download_one: نزّل هذا الملف
  download: نزّل كل شيء
  starting: جارٍ إعداد الألغاز…
  making: جارٍ إنشاء $name (الملف $number من $count)…
  failed: لا شيء للتنزيل قبل إصلاح ذلك
  stale: هذه الصفحات من قبل تعديلك الأخير.
  sheets:
    zero: $count ورقة
    one: ورقة واحدة
    two: ورقتان
    few: $count أوراق
    many: $count ورقة
    other: $count ورقة
  count_files:
    zero: $count ملف
    one: ملف واحد
    two: ملفان
    few: $count ملفات
    many: $count ملفًا
    other: $count ملف
  no_print: ليس للطباعة
  plan: "خطة الطباعة: $sheets"
  optional: والاختيارية $count
  columns: {file: الملف, pages: الصفحات, sheets: الأوراق, ink: "الحبر، سم²", advice: طريقة الطباعة}
  parts: {once: اطبع مرة واحدة, lesson: اطبع قبل كل درس, one-lesson: اطبع للدرس, test: اطبع للاختبار, optional: اختياري, unprinted: ليس للطباعة}
  needed: مجموع المطلوب
  actual_size: اطبع بالحجم الفعلي (100%)، ولا تستعمل «ملاءمة الصفحة».
file:
  deck: البطاقات
  reprint: إعادة طباعة
  reference: القواعد
  setups: الألغاز
  worksheets: أوراق العمل
  workbook: الكراسات
  test: الاختبار
  slides: الشرائح
  puzzle-book: كتاب الألغاز
  mat: بُسُط اللعب
  hints: قصاصات التلميحات
  box: العلبة
  labels: الملصقات
  groups: الفِرَق
  marks: دفتر الدرجات
  guide: دليل المعلم
  calibration: صفحة ضبط الطابعة
  proof: كل البطاقات في نظرة
  die: النرد
  board: اللوحة
  exports: التصدير
  key: الإجابات
  fronts: الوجوه
  backs: الظهور
  large-print: خط كبير
  lesson: الدرس $number
randomizer:
  about: لغز يناسب لعبة حزمتك وقواعدها، ثبت أن له حلاً.
  hardness: الصعوبة
  any: أيًا كانت
  easy: سهل
  medium: متوسط
  hard: صعب
  deal: لغز جديد
  fill: ملء الشاشة
  picture: الطاولة. $facts
  from_seat: من جهة $who
  hands: بطاقات اليد سرّية. اعرض يدًا واحدة كل مرة، دون أن ينظر الآخرون.
  show_hand: بطاقات $who
stuck:
  code: رمز اللغز
  code_help: تجده مطبوعًا مع كل لغز.
  find: بحث
  find_label: ابحث عن اللغز
  no_code: ليس معك رمز؟ اختر اللعبة
  unstarted: اكتب الرمز الذي في ورقة الفريق. ثم أضف الحركات التي لعبوها، أو رتّب البطاقات كما هي عندهم، لتعرف هل ما زال الفوز ممكنًا.
  made: الحركات التي لُعبت
  counted_from: يبدأ العد من البطاقات كما رتّبتها. والتراجع يعيد الحركات السابقة.
  type: أو اكتب حركة
  again: ابدأ من جديد
  lost_it: ضيّعت الفوز
  missed_par: فوّتت الحد الأدنى
  go_back: ارجع إلى ما قبلها
  advice: التلميحات والحل
  hints: التلميحات
  hint: اعرض تلميحًا
  answer: الحل، حركة حركة
  next: الحركة التالية
  back: رجوع
  needs_change: البطاقات تحتاج إلى تعديل.
  enter: أدخل البطاقات كما هي على الطاولة.
  now: الطاولة الآن
  after: بعد الحركة $number من الحل
  tap: انقر كل ما يختلف عن الطاولة الحقيقية.
  locked: ارجع إلى بداية الحل لتغيّر الطاولة.
  bit: $row، البت $number
  reads: "عند $who: "
  remove: إزالة $card من $row
  add: إضافة…
  reached: تحقق من قبل
card:
  back: ظهر البطاقات
  accent: العناوين
  number: العدد
field:
  language: [اللغة]
  paper: [الورق]
  theme: [النمط]
  materials: [محتويات الحزمة]
  seed: [كلمة لألغاز جديدة, "أي كلمة أخرى أو عدد آخر يعطي ألغازًا وأسئلة وفِرَقًا أخرى."]
  text: [صياغتك الخاصة, تحل محل العبارة أينما طُبعت.]
  printer.duplex: ["هل تطبع على الوجهين؟"]
  printer.margin: [الحافة التي لا تصل إليها الطابعة]
  printer.back_offset: [إزاحة ظهور البطاقات, "إلى اليمين وإلى أسفل، إن لم تطابق الوجوه. صفحة ضبط الطابعة تعطيك العددين."]
  printer.reverse_backs: [الظهور بترتيب معكوس, إن قلبت الأوراق بيدك فطُبعت الظهور على غير أوراقها.]
  printer.save_paper: [ضع أكثر في كل ورقة, "يضع البُسُط وجداول الحركات على ظهور أوراق أخرى، ويختصر الإجابات."]
  deck.copies: [عدد الرزم, للفصل رزمة لكل فريق.]
  deck.size: [مقاس البطاقات, "اسم، أو مقاس مثل 60x90mm."]
  deck.bit_size: [مقاس بطاقات البتات]
  deck.bleed: [امتداد الرسم بعد خط القص, يخفي الانحراف البسيط في القص.]
  deck.gutter: [المسافة بين البطاقات]
  deck.marks: [طريقة القص]
  deck.corner_radius: [خطوط لتدوير الزوايا]
  deck.backs: [ظهور لبطاقات اليد]
  deck.kit_marks: [شعار الفريق على كل بطاقة, يعيد البطاقات التائهة إلى طقمها.]
  deck.thickness: [سُمك البطاقة, تُصنع العلبة على قدره.]
  deck.only: [بطاقات ضائعة لإعادة طباعتها, "أسماؤها، وبينها فواصل لاتينية (,)."]
  deck.kit: [الفريق الذي أضاعها]
  deck.counts: [بطاقات الرزمة]
  deck.immediates: [صفوف بتات من عندك, "بينها فواصل لاتينية: 11110000,10101010."]
  deck.highest: [أكبر عدد, اختر 5 لأصغر الأطفال.]
  deck.add_to: [الرزمة التي لديك, لا تُطبع إلا البطاقات التي تنقصها.]
  deck.die: [اطبع النرد]
  art.colors: [الألوان]
  art.labels: [الأسماء على البطاقات]
  art.images: [الصور على البطاقات]
  art.logo: [شعار المدرسة]
  art.gate_symbols: [أشكال البوابات المنطقية]
  art.fonts.text: [خط النص]
  art.fonts.bold: [خط النص العريض]
  art.fonts.display: [خط العناوين]
  art.fonts.mono: [خط البتات والرموز]
  art.fonts.mono_bold: [خط البتات الكبيرة]
  art.fonts.fallback: [خط لأنظمة الكتابة الأخرى]
  class.name: [اسم الفصل]
  class.size: ["كم عدد التلاميذ؟"]
  class.roster: [قائمة الفصل]
  class.pairing: [من يجلس مع من]
  class.keep_groups: [أبقِ الفِرَق السابقة, "الملف groups.csv من تنزيل سابق، لتبقى بطاقاته صالحة."]
  class.spare_kits: [أطقم بطاقات احتياطية]
  class.spare_sheets: [أوراق احتياطية بلا اسم]
  class.only: [تلميذ واحد فقط, "صفحات ذلك التلميذ مرة أخرى، بالأسئلة نفسها."]
  class.encoding: ["ترميز القائمة", "غيّره إذا ظهرت حروف الأسماء خاطئة."]
  class.keep_rows: ["صفوف تُبقى ضمن التلاميذ", "أرقام الصفوف التي استُبعدت خطأً."]
  class.sheet: [ورقة جدول البيانات المطلوبة]
  class.name_column: [عمود الأسماء, "عنوانه أو حرفه أو رقمه."]
  class.group_column: [عمود الفِرَق]
  class.level_column: [عمود المستويات]
  class.large_print_column: [عمود من يحتاجون إلى خط كبير]
  class.language_column: [عمود لغة البيت]
  setups.count: [عدد الألغاز لكل فريق, "في الوحدة: لكل درس."]
  setups.layout: [الألغاز في الصفحة]
  setups.deal: [بطاقات البداية]
  setups.par: ["ما صعوبة الألغاز؟"]
  setups.difficulty: [نوع اللغز, "عدد من 1 إلى 4، أو مدى. وهو عدد مرات 1 أو 0 في الهدف، أيهما أقل. الأكثر ليس أصعب."]
  big-small-same.setups.difficulty: [صعوبة التخمين, "عدد من 1 إلى 4، أو مدى. عند 1، كثيرًا ما يصيب التخمين أفضل حل."]
  setups.teamwork: [لا غنى عن أي لاعب]
  setups.uses: [بطاقات يحتاج إليها كل لغز, "بينها فواصل لاتينية: nand, shl."]
  setups.goals: [أهداف متتالية]
  setups.aim: [المطلوب في الألغاز]
  worksheets.topics: [الموضوعات, "إن لم تحدد شيئًا، حصلت على كل ما يناسب اللعبة."]
  worksheets.level: ["ما صعوبة الأسئلة؟", الأولوية للمستوى المذكور في قائمة الفصل.]
  worksheets.questions: [عدد الأسئلة لكل موضوع]
  worksheets.versions: [النماذج المختلفة, "اتركه فارغًا ليكون لكل تلميذ نموذج، أو اكتب عددًا."]
  worksheets.exit_ticket: [اختم بتذكرة خروج]
  worksheets.bits: [عدد البتات في السؤال]
  worksheets.operators: [العمليات في الأسئلة]
  unit.lessons: ["أي الدروس؟"]
  unit.minutes: [مدة الدرس بالدقائق]
  unit.workbook: [الكراسة]
  unit.test_versions: [نماذج الاختبار]
  unit.only: [درس واحد فقط, تأتي البطاقات مع الدرس الأول.]
  proof.guides: [خطوط القص في «كل البطاقات في نظرة»]
  exports.formats: [صيغ أخرى للبطاقات]
  exports.dpi: [دقة صور PNG بالنقاط في البوصة]
  exports.tabletop_url: [عنوان الصور لبرنامج Tabletop Simulator]
  play.players: [عدد اللاعبين في الفريق]
  play.bits: [عدد البتات في الصف, الصفوف الأقصر تناسب التلاميذ الأصغر.]
  play.rules: [القواعد]
  play.seating: [الجلوس]
  play.cards: [البطاقات المستعملة]
  play.level: ["ما المستوى المناسب لهم؟", كل مستوى يضيف إلى ما قبله. والأعمار تقريبية.]
  play.win: [طريقة الفوز]
  play.sets: [عدد المجموعات]
  play.swap: [تبديل بطاقة عند تمرير الدور]
option:
  "yes": نعم
  "no": لا
  auto: حيث يناسب
  paper: {a4: A4, letter: US Letter, legal: US Legal, a3: A3, a5: A5, tabloid: Tabloid}
  theme: {classic: تقليدي, mono: أبيض وأسود, circuit: دارة إلكترونية, large-print: خط كبير}
  printer.duplex:
    long-edge: نعم، تقلب الصفحة كالكتاب
    short-edge: نعم، تقلب الصفحة كدفتر الملاحظات
    manual: لا، سأقلب الأوراق بيدي
    fold: لا، سأطوي البطاقات وألصقها
    none: لا، اطبع وجهًا واحدًا فقط
  materials: {deck: البطاقات, reference: القواعد, setups: الألغاز, worksheets: أوراق العمل, workbook: الكراسات, test: الاختبار, slides: الشرائح, puzzle-book: كتاب الألغاز, mat: بُسُط اللعب, box: العلبة, guide: دليل المعلم, calibration: صفحة ضبط الطابعة, proof: كل البطاقات في نظرة}
  deck.marks: {crop: بسكين ومسطرة, lines: بمقص أو قطّاعة ورق, none: دون علامات}
  art.gate_symbols: {ansi: أشكال منحنية (ANSI), iec: مستطيلات (IEC)}
  class.pairing: {seeded: عشوائيًا, in-order: بترتيب القائمة}
  setups.layout: {page: واحد, slips: "عدة ألغاز، في قصاصات"}
  setups.deal: {hands: مذكورة في الورقة, shuffled: تُخلط وتوزَّع}
  setups.aim: {both: من النوعين, clear: إفراغ الطاولة, collect: جمع بطاقات معيّنة}
  worksheets.level: {1: سهلة, 2: عادية, 3: متقدمة}
  big-small-same.worksheets.level: {1: صور فقط, 2: "إشارات، مع نقاط للعد", 3: إشارات وأعداد}
  unit.workbook: {booklet: كتيّب مطوي, pages: صفحات كاملة}
  exports.formats: {svg: SVG, png: PNG, tabletop-simulator: Tabletop Simulator, game-crafter: The Game Crafter, makeplayingcards: MakePlayingCards, print-shop: ملف PDF للمطبعة}
  play.rules: {beginner: للمبتدئين, advanced: "متقدمة، بمكدّس مشترك"}
  play.seating: {facing: وجهًا لوجه, side-by-side: جنبًا إلى جنب}
  play.cards: {custom: الرزمة المطبوعة, standard: ورق اللعب العادي}
  play.win: {most: أخذ أكثر البطاقات, sequence: السبق إلى الحصول على كل الأعداد, together: "معًا، ضد القرش"}
  play.level:
    die: "من 3 إلى 5 سنوات: أكبر أو أصغر أو يساوي، بالنرد"
    basic: "من عمر 5: الإشارات > و< و=="
    tandem: "من عمر 6: إشارتان معًا"
    not: "من عمر 6: «ليس»"
    sets: "من عمر 7: المجموعات"
    arithmetic: "من عمر 8: الجمع والمضاعفة"
