import pytest
from support import planned


@pytest.fixture(scope="package")
def paper():
    return planned("materials=box")[1].paper
