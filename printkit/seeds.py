"""Randomness that follows from the seed and an item's identity, and from nothing else."""

from random import Random


def random_for(seed: str, *identity: str | int) -> Random:
    """A generator for one item, so that adding or removing items leaves the others alone.

    The identity is plain text and numbers: an object's text would change with its class's name.
    """
    # Random hashes a string with SHA-512, which is the same on every machine.
    return Random("\x1f".join(map(str, (seed, *identity))))
