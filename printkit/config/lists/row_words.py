"""Words that give away a row that is not a pupil. In a phrase, _ stands for a space."""

TITLE = """class classes list lista liste register roster roll year grade period form room exported
    report clase curso classe klasse klassenliste namensliste school academy term semester gradebook
    attendance listado colegio escuela école collège schule grundschule schuljahr turma escola
    elenco scuola klasa klasy szkoła клас класу список класс класса школа قائمة كشف الصف الفصل مدرسة
    klassenlijst leerlingenlijst klasslista sınıf sınıfı listesi třída seznam τάξη τμήμα כיתה
    רשימת"""
EAST_ASIAN_TITLE = "名单|名單|名册|名簿|年级|年級|学校|小学|中学|명단|명렬|학년|학교"
EAST_ASIAN_TITLE += r"|[\d一二三四五六七八九十)）][班組组반]"
SECTION = """boys girls absent niños niñas garçons filles jungen mädchen meninos meninas maschi
    femmine chłopcy dziewczęta хлопці дівчата мальчики девочки 男生 女生 男子 女子"""

TOTAL = """total totals grand_total subtotal summe gesamt insgesamt anzahl totale totaal totalt
    effectif razem łącznie ogółem всього усього разом итого всего المجموع الإجمالي 合计 总计 合計
    總計 总人数 人数 합계 toplam celkem σύνολο סהכ tổng_cộng कुल"""
SUMMARY = """points_possible possible_points max_points maximum_points max_score maximum_score
    max_mark max_marks maximum_mark maximum_marks marks_available total_points total_marks out_of
    points due_date date weight weighting average averages class_average overall_average
    group_average class_mean median maximum minimum highest lowest standard_deviation std_dev
    puntos_posibles promedio promedio_general media_de_la_clase points_possibles moyenne
    moyenne_de_la_classe moyenne_générale barème mögliche_punkte punkte_möglich durchschnitt
    mittelwert notendurchschnitt pontos_possíveis média_da_turma punti_possibili media_della_classe
    możliwe_punkty średnia średnia_klasy середній_бал средний_балл المتوسط المعدل النقاط_الممكنة
    平均 平均分 满分 最高分 最低分 平均点 평균 gemiddelde mogelijke_punten medelvärde ortalama
    průměr manual_posting muted"""
SUMMARY_OR_NAME = "max min mean mode media avg sum count suma summa"
FOOTER = """printed generated exported created downloaded confidential copyright signature impreso
    generado imprimé généré gedruckt erstellt unterschrift impresso gerado assinatura stampato
    generato wydrukowano wygenerowano podpis підпис подпись التوقيع afgedrukt"""

TEST = """test demo sample dummy preview example prueba ejemplo essai teste prova testowy тестовий
    тестовый تجريبي"""
TESTED = "user account usuario utilisateur utente"
TEST_PUPIL = """teststudent testuser testschüler testteilnehmer testleerling testelev 测试学生
    測試學生 テスト生徒 テスト受講生"""

STAFF = """teacher teachers tutor instructor teaching_assistant assistant staff observer designer
    non_editing_teacher class_teacher form_tutor co_teacher profesor profesora maestro maestra
    docente tutora professeur professeure enseignant enseignante lehrer lehrerin lehrkraft
    klassenlehrer klassenlehrerin klassenleitung professor professora insegnante nauczyciel
    nauczycielka wychowawca wychowawczyni вчитель учитель класний_керівник классный_руководитель
    المعلم المعلمة الأستاذ 教师 老师 班主任 担任 담임 leerkracht docent lärare lærer öğretmen
    učitel"""
HONORIFIC = "mr mrs ms miss mx dr prof mme mlle madame monsieur frau herr sra srta dña meneer juf"
NOT_TAUGHT = "ta inactive withdrawn dropped left leaver transferred unenrolled"

GREETING = """hi hello hey dear hiya good_morning good_afternoon good_evening hola buenos_días
    buenas_tardes estimado estimada estimados bonjour bonsoir salut hallo guten_tag guten_morgen
    sehr_geehrte sehr_geehrter liebe lieber olá oi bom_dia boa_tarde prezado prezada ciao buongiorno
    gentile dzień_dobry cześć witam добрий_день доброго_дня вітаю привіт здравствуйте добрый_день
    مرحبا السلام_عليكم 你好 您好 老师好 大家好 hoi beste hej"""
SIGN_OFF = """thanks thank_you many_thanks thanks_again regards kind_regards best_regards
    warm_regards best_wishes all_the_best cheers sincerely yours_sincerely gracias muchas_gracias
    saludos un_saludo atentamente merci merci_beaucoup cordialement bien_cordialement danke
    vielen_dank viele_grüße liebe_grüße beste_grüße mit_freundlichen_grüßen obrigado obrigada
    atenciosamente cumprimentos grazie cordiali_saluti saluti dziękuję pozdrawiam z_poważaniem дякую
    з_повагою спасибо с_уважением شكرا مع_التحية تحياتي 谢谢 此致 groeten met_vriendelijke_groet"""
MAIL = """from to cc bcc sent subject date re fw fwd de para asunto enviado à objet envoyé von an
    betreff gesendet assunto da oggetto od do temat від кому тема 发件人 收件人 主题"""
AND = "and & y e et und i oraz en och og та і и"
PARTICLES = """de del della di da das do dos du des la las le los el al van von der den ter ten te
    zu bin binti bint ben ibn ap af op"""
"""They are in lower case, but do not make a sentence of a name."""
