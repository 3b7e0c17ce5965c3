"""Rules, solvers and generators, one package a game.

Settings go in as plain values and proved plain values come out. Nothing here reads a file or draws.
"""
