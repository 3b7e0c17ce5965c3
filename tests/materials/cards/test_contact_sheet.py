import io

import numpy as np
from PIL import Image
from support import made


def test_the_proof_has_optional_guides():
    plain, guided = (
        np.asarray(
            Image.open(
                io.BytesIO(made("materials=proof", "theme=mono", flag).contents["proof.png"])
            )
        )
        for flag in ("proof.guides=no", "proof.guides=yes")
    )
    assert np.ptp(plain, axis=2).max() < 10 < 100 < np.ptp(guided, axis=2).max()
