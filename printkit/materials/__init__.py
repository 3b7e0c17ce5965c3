"""What every game prints: a planned file goes in, and a document of drawings comes out.

Each function here takes one planned file and the tools to draw it with. None sees the config.
"""
