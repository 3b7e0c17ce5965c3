"""What a page says, as a tree of blocks. A block knows no page, size of text or place.

So one tree can be set as a sheet, a slip, a slide or a key, in large print or right to left.
"""
