"""The words of a verdict and of a table's rows. They are never printed, so no config has them."""

import re
from functools import lru_cache

from printkit.language.catalogue import Catalogue
from printkit.language.files import BASE_LANGUAGE, read_entries
from printkit.reading.files import NamedFile
from printkit.resources import TEMPLATES, yaml_names

_FOLDER = TEMPLATES / "stuck"


@lru_cache(maxsize=32)
def table_words(language: str = BASE_LANGUAGE) -> Catalogue:
    """For a code such as pt-BR. They are in English if its language is not a bundled one."""
    code = re.split("[-_]", language.lower())[0]
    name = code if code in yaml_names(_FOLDER) else BASE_LANGUAGE
    return Catalogue(read_entries([NamedFile(_FOLDER / f"{name}.yaml")]))
