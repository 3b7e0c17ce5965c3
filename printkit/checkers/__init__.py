"""A second opinion on the manifest's records: plain JSON goes in, and objections come out.

The rules are written here a second time on purpose, as plainly as they can be. Nothing here may
import an engine, so a mistake in one cannot confirm itself.
"""
