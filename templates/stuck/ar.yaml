# What a stuck table is told. This translation is machine-made, and no native speaker has checked it.
language: ar
verdict:
  already_won: تحقق الفوز بالفعل.
  won:
    one: تحقق الفوز بحركة واحدة.
    two: تحقق الفوز بحركتين.
    few: تحقق الفوز في $count حركات.
    other: تحقق الفوز في $count حركة.
  winnable:
    one: الفوز ممكن بحركة واحدة.
    two: الفوز ممكن بحركتين.
    few: الفوز ممكن في $count حركات.
    other: الفوز ممكن في $count حركة.
  still:
    one: ما زال الفوز ممكنًا بحركة واحدة.
    two: ما زال الفوز ممكنًا بحركتين.
    few: ما زال الفوز ممكنًا في $count حركات.
    other: ما زال الفوز ممكنًا في $count حركة.
  still_more:
    one: ما زال الفوز ممكنًا بحركة واحدة أخرى.
    two: ما زال الفوز ممكنًا بحركتين أخريين.
    few: ما زال الفوز ممكنًا في $count حركات أخرى.
    other: ما زال الفوز ممكنًا في $count حركة أخرى.
  unknown: "غير معروف: بلغ البحث حدّه."
  no_proof: هذا لا يثبت الخسارة.
  at_least: عدد الحركات اللازمة للفوز من هنا لا يقل عن $count.
  needs_draws: البطاقات التي في الأيدي لا تكفي للفوز.
  hope: إن وُجدت كومة فقد يأتي الفوز بالسحب. أضف البطاقات المسحوبة، أو أدخل الأيدي كما هي.
  lost: لم يعد الفوز ممكنًا.
  never: الفوز غير ممكن.
  goals: "الأهداف المحققة حتى الآن: $reached من $goals."
  any_cards: الأيدي غير معروفة، لذا تفترض هذه النتيجة أفضل بطاقات الرزمة. لمساعدة أدق، أدخل الأيدي كما هي.
  no_draw: لن تنقذ اللعبة أي بطاقة تُسحب.
turn:
  give: أدخل بطاقة المقارنة وبطاقات الطاولة واليد.
  nothing: لا توجد حركة تأخذ شيئًا بهذه اليد.
  best:
    one: أفضل حركة تأخذ بطاقة واحدة.
    two: أفضل حركة تأخذ بطاقتين.
    few: أفضل حركة تأخذ $count بطاقات.
    other: أفضل حركة تأخذ $count بطاقة.
  hidden: بقية كل كومة مخفية، فلا يمكن إثبات الفوز.
  hint: ابحث عن حركة واحدة تأخذ $taken.
move: {play: الحركة $number ($said), step: الخطوة $number ($said)}
par:
  beaten: هذا أفضل من الحد الأدنى، وهو $par.
  made: هذا يحقق الحد الأدنى، وهو $par.
  missed: لم يعد ممكنًا تحقيق الحد الأدنى، وهو $par.
  missed_by: $move فوّتت الحد الأدنى، وهو $par.
blame:
  none: "لا لوم على أي حركة: لم يكن الفوز ممكنًا قبلها أيضًا."
  unsure: $move لم تترك سبيلًا إلى الفوز. ولم يحسم البحث هل كان ممكنًا قبلها.
  lost:
    one: $move ضيّعت الفوز. كان ممكنًا قبلها بحركة واحدة.
    two: $move ضيّعت الفوز. كان ممكنًا قبلها بحركتين.
    few: $move ضيّعت الفوز. كان ممكنًا قبلها في $count حركات.
    other: $move ضيّعت الفوز. كان ممكنًا قبلها في $count حركة.
made:
  draw: $player يسحب $cards
  discard: $player يستبعد $cards
  push: $player يدفع $cards
  take: $play مقابل $test، لأخذ $taken
typed:
  draw: يسحب, تسحب, سحب, يلتقط, تلتقط
  discard: يستبعد, تستبعد, استبعاد
  push: يدفع, تدفع, دفع
answer: {play: $play., goal: بهذا يتحقق الهدف., wins: بهذا يتحقق الفوز.}
facts: {par: الحد الأدنى $par, clear: إفراغ الطاولة, collect: جمع الأعداد المطلوبة, ordinary: لعبة عادية, level: "المستوى: $level"}
ask: {who: من لعب؟, operator: أي عملية؟, target: على أي صف؟, source: ما المصدر؟, play: ماذا لُعب؟, wild: بدل ماذا؟}
row:
  read_by: من جهة $player
  hand_of: يد $player
  hand: اليد
  faces: أوجه النرد
  collect: ما بقي جمعه
  pile: الكومة $number
  set: المجموعة $set
  next_first: بدءًا بالتالية
  top_first: بدءًا بالعليا
