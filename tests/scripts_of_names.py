"""Names in many scripts, and the fonts that tests let printkit find."""

import os
from contextlib import contextmanager
from unittest import mock

from printkit.drawing import fallback, text, words

BUNDLED_NAMES = ["王芳", "عبد الله لانا", "علی‌رضا", "נועה כהן", "Nguyễn Hường", "Зоя Їжак", "Σοφία"]
OTHER_NAMES = [
    "陳美玲", "高橋 さくら", "𠮷田 花子", "김민준", "प्रिया शर्मा", "লক্ষ্মী চৌধুরী", "ਹਰਪ੍ਰੀਤ ਕੌਰ",
    "કૃષ્ણ પટેલ", "கௌதம் கோபால்", "శ్రీలక్ష్మి", "ಶ್ರೀನಿವಾಸ್", "കൃഷ്ണൻ", "ශ්‍රියානි", "น้ำฝน ศรีสุข",
    "ស្រីពៅ", "သီရိကျော်", "ሰላም ተስፋዬ",
]  # fmt: skip


@contextmanager
def fonts_in(folders):
    """With no folders named, the computer's own. Otherwise tests find none."""

    def forget():
        for each in (fallback._found, words.words_of, text._label, text._paragraph):
            each.cache_clear()

    forget()
    with mock.patch.dict(os.environ, PRINTKIT_FONTS=str(folders)):
        yield
    forget()
