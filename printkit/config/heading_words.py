"""The words of a class list's headings and marks. Case and accents make no difference.

In a phrase, _ stands for a space.
"""

PUPIL = """pupil pupils student students learner learners child children kid kids participant
    alumno alumna alumnos alumnas alumnado estudiante estudiantes élève élèves étudiant étudiante
    enfant schüler schülerin schülerinnen schueler schülers kind kindes aluno aluna alunos alunas
    estudante estudantes alunno alunna alunni studente studenti allievo allievi uczeń ucznia
    uczniowie учень учня учні учениці дитини ученик ученика ученики учащийся учащегося учащиеся
    обучающегося ребёнка الطالب الطالبة الطلاب التلميذ التلميذة التلاميذ leerling leerlingen
    öğrenci öğrencinin elev elever elevens elevului oppilas oppilaan žák žáka žáci žiak tanuló
    učenik učenika alumne μαθητής μαθητή μαθητές תלמיד התלמיד תלמידים siswa murid 学生 學生 生徒
    児童 학생"""

WORDS = {
    # A heading made of these, a word for a pupil and `FILLER` is about a pupil's name.
    "name": """name names fullname nombre nombres nom noms namen nome nomes nominativo ім'я имя піб
        піп фио الاسم اسم الأسماء naam namn navn nimi név neve nume numele ime isim ismi
        όνομα ονοματεπώνυμο שם nama 姓名 氏名 名前 名字 이름 성명""",
    "first": """first firstname given givenname forename forenames prénom prénoms vorname
        vornamen rufname primeiro próprio prenome pila imię imiona الأول الشخصي voornaam voornamen
        roepnaam förnamn tilltalsnamn fornavn etunimi etunimet kutsumanimi jméno křestní meno
        keresztnév utónév prenume ad adı vardas vārds eesnimi פרטי depan""",
    "last": """last lastname surname surnames family familyname famille apellido apellidos nachname
        familienname zuname sobrenome sobrenomes apelido apelidos último cognome cognom cognoms
        nazwisko прізвище фамилия العائلة اللقب النسب الأخير العائلي الكنية achternaam familienaam
        efternamn efternavn etternavn sukunimi příjmení priezvisko vezetéknév családnév prezime
        familie soyad soyadı soyisim pavardė uzvārds perekonnanimi επώνυμο επίθετο משפחה
        belakang""",
}
PREFERRED = "preferred chosen usage usuel usuelle preferido social rufname roepnaam tilltalsnamn"
PREFERRED += " kutsumanimi"
LEGAL = "legal official officiële naissance"
FILLER = """s full display complete completo complet de del du des l d of do da dell della di van
    a o in innen the vollständiger volledige pełne повне полное الكامل الثلاثي الرباعي מלא teljes
    celé lengkap по батькові отчество"""
AND = "and y e et und i en och og ja ve și та и і"

PHRASES = {
    # Whole headings, which come before `WORDS`.
    "name": """学生姓名 學生姓名 中文姓名 生徒氏名 児童氏名 生徒名 児童名 学生氏名 학생명 학생이름
        họ_và_tên họ_tên họ_và_tên_học_sinh họ_tên_học_sinh tên_học_sinh học_sinh नाम पूरा_नाम
        छात्र_का_नाम विद्यार्थी_का_नाम ชื่อ_สกุล ชื่อ_นามสกุล ф_и_о ф_и п_і_б фи الاسم_واللقب
        الاسم_والنسب نام_و_نام_خانوادگی نام elevnamn elevnavn schülername known_as goes_by""",
    "first": """christian_name 名 tên पहला_नाम प्रथम_नाम ชื่อ primer_nombre prénom_1 1er_prénom
        nombre_1""",
    "middle": """middle middle_name middle_names second_name legal_middle_name legal_middle_names
        segundo_nombre nombre_2 nome_do_meio secondo_nome drugie_imię deuxième_prénom prénom_2
        zweiter_vorname по_батькові отчество اسم_الأب mellannamn mellemnavn mellomnavn""",
    "prefix": """tussenvoegsel tussenvoegsels tussenv voorvoegsel voorvoegsels surname_prefix
        last_name_prefix namensvorsatz vorsatzwort particule""",
    "last": """姓 姓氏 氏 苗字 성 họ họ_đệm họ_lót họ_và_tên_đệm họ_và_tên_lót họ_và_chữ_lót उपनाम
        अंतिम_नाम นามสกุล نام_خانوادگی primer_apellido apellido_1 1er_apellido 1_apellido
        apellido_paterno primer_cognom cognom_1 first_surname surname_1 nom_de_naissance
        nom_d_usage""",
    "second_last": """segundo_apellido apellido_2 2o_apellido 2do_apellido 2_apellido
        apellido_materno segon_cognom cognom_2 second_surname second_last_name surname_2""",
    "group": """group groups pair team table grupo pareja equipo groupe binôme équipe gruppe paar
        dupla gruppo coppia squadra grupa zespół група команда группа المجموعة الفريق 小组 组别 组
        小組 組別 groepje grupp skupina grup ομάδα קבוצה グループ 모둠 nhóm समूह""",
    "level": "level tier nivel niveau stufe",
    "vague_level": """livello poziom рівень уровень المستوى 级别 等级 难度 nivå úroveň seviye
        επίπεδο רמה レベル 수준 mức_độ स्तर""",
    "large_print": """large_print large large_text big_print letra_grande gros_caractères
        grands_caractères großdruck letra_ampliada caratteri_grandi duży_druk великий_шрифт
        крупный_шрифт خط_كبير 大字版 大字 grote_letters""",
    "language": """language languages lang home_language first_language native_language
        mother_tongue main_language primary_language preferred_language language_at_home
        language_spoken_at_home language_code l1 eal_language idioma idioma_materno lengua
        lengua_materna langue langue_maternelle sprache muttersprache erstsprache familiensprache
        herkunftssprache lingua lingua_materna lingua_madre madrelingua język język_ojczysty мова
        рідна_мова язык родной_язык اللغة اللغة_الأم 语言 母语 家庭语言 thuistaal moedertaal
        modersmål""",
    "id": """id upn uln adno admission_number admission_no sis_id sis_user_id user_id id_number
        roll_no roll_number nia nie dni ine matrícula matricule matricola codice_fiscale pesel
        leerlingnummer stamnummer personnummer schülernummer 学号 學號 学籍号 学籍番号 학번
        رقم_الهوية الرقم_المدرسي""",
    "personal": """dob date_of_birth birth_date birthday fecha_de_nacimiento date_de_naissance
        né_e_le geburtsdatum data_de_nascimento data_di_nascita data_urodzenia дата_народження
        дата_рождения تاريخ_الميلاد 出生日期 geboortedatum email email_address student_email
        username""",
    "standing": "role user_role user_type rol rôle rolle ruolo papel rola роль 角色 status"
    " enrolment_status enrollment_status",
}
NUMBER = "id number no nr num code identifier número numéro nummer numer código identifiant номер"
NUMBER += " رقم"
SURNAME_FIRST = "họ họ_đệm họ_lót họ_và_tên_đệm họ_và_tên_lót họ_và_chữ_lót vezetéknév családnév"
"""Headings from languages that say the surname first, and write it as a word of its own."""
SURNAME_AT_NEED = "second_name اسم_الأب"
"""Middle names that stand in for a surname, where there is none."""
ALSO_NAMES = "nom kind child kid given last first schüler primeiro 성 名"
"""Headings that somebody may be called. They are headings unless they stand among pupils."""
RATHER_NAMES = "ime nimi ad adi ho ten neve nama meno nume ismi elev zak pila depan"
"""Those that are pupils unless the rest of the row, or an accent, shows otherwise."""

LEVELS = {
    1: """1 low lower easy support foundation beginner fácil bajo facile leicht baixo basso łatwy
        niski легкий низький سهل 简单 低""",
    2: """2 mid middle medium core standard intermediate medio moyen mittel średni середній متوسط
        中等 中""",
    3: """3 high higher hard stretch extension advanced difícil alto difficile schwer trudny wysoki
        складний високий صعب 困难 高""",
}
YES = """1 y yes x true t sí s oui o ja j wahr vrai verdadero lp large large_print sim verdadeiro
    vero tak prawda так да истина نعم 是 waar"""
NO = """0 n no false f non nein falsch faux falso none na não nie fałsz ні нет ложь لا 否 nee
    onwaar"""
