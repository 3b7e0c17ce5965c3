"""The plan: a config goes in, and who gets what comes out, as values.

It holds the groups, the proved setups, the questions with their answers and the files to make.
Nothing here draws, and nothing here has a printed word in it.
"""
