import os
import tempfile

import pytest
from hypothesis import settings
from support import made

import printkit

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.register_profile("long", max_examples=3_000, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """Before any test's module is loaded, since some read bundled files as they load."""
    folder = tempfile.TemporaryDirectory(prefix="printkit-cache-")
    config.add_cleanup(folder.cleanup)
    os.environ["PRINTKIT_CACHE"] = folder.name
    os.environ["PRINTKIT_FONTS"] = "off"  # or results would depend on the computer


@pytest.fixture(scope="session")
def default_build():
    return printkit.check()


@pytest.fixture(scope="session", params=["a4", "letter"])
def whole_class(request):
    return made("class.size=31", f"paper={request.param}", source="classroom")
