"""Device-independent drawings, and the themes, fonts and words that they are made from.

Lengths are points, measured right and down from the top left corner. Nothing here knows a game.
"""
