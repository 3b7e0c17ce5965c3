"""Device-independent drawings, and the shapes, text, fonts and pictures that they are made of.

Lengths are points, measured right and down from the top left corner. Nothing here knows a game.
"""
