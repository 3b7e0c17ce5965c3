"""What is printed for one player, or for a team, does not speak of a pair."""

import re

import pytest
from support import made, texts

COMPANY = {
    "en": "partner|team|shared|pass if|passed on|each player keeps|each group|registers alone",
    "es": "pareja|equipo|común|pasa si|pasada|cada uno usa|grupo",
    "fr": "partenaire|équipe|commune|passe si|transmise|chacun s’en|groupe",
    "de": "partner|team|gemeinsame|, passt|weitergereicht|solange beide|gruppe",
    "ar": "شريك|فريق|فِرَق|مشترك|يمرّر|منقولة|كل لاعب",
    "zh": "搭档|队友|共用|共同|就跳过|传来|每人只用|各组|每组|各自的寄存器",
    "pt": "dupla|comum|agir passa|repassada|cada um usar|grupo|de vocês",
    "it": "partner|pila comune|agire passa|ceduta|ognuno usa|grupp[oi]|vostri",
    "pl": "partner|drużyn|wspóln|zrobić, pasuje|przekazan|każdy gra tylko|grup",
    "uk": r"напарник|команда|\bспільн|пасує|передана карта|кожен гравець|груп",
}
A_PAIR = {
    "en": "partner|in pairs",
    "es": "pareja",
    "fr": "partenaire|binôme",
    "de": "zu zweit",
    "pl": "partner|w parach",
    "uk": "напарник|у парах",
    "pt": "dupla",
    "it": "partner|in coppia",
    "ar": "شريك|ثنائيات",
    "zh": "搭档|两人一组",
}


def said(language, players):
    materials = "materials=reference,mat,setups,guide"
    build = made(materials, "setups.count=2", f"language={language}", f"play.players={players}")
    pdfs = (data for path, data in build.contents.items() if path.endswith(".pdf"))
    return " ".join(page for pdf in pdfs for page in texts(pdf)).lower()


@pytest.mark.parametrize("language", COMPANY)
def test_one_player_has_no_company_and_a_team_is_no_pair(language):
    pair = said(language, 2)
    assert re.search(COMPANY[language], pair) and re.search(A_PAIR[language], pair)
    assert re.findall(COMPANY[language], said(language, 1)) == []
    assert re.findall(A_PAIR[language], said(language, 3)) == []
