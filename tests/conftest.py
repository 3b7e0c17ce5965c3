import pytest
from hypothesis import settings
from support import made

import printkit

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.register_profile("long", max_examples=3_000, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def default_build():
    return printkit.check()


@pytest.fixture(scope="session", params=["a4", "letter"])
def whole_class(request):
    return made("class.size=31", f"paper={request.param}", source="classroom")
