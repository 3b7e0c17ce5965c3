import pytest
from hypothesis import settings

import printkit

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.register_profile("long", max_examples=3_000, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def kit():
    """The default build."""
    return printkit.check()
