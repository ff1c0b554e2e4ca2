"""From format 1, read as plain JSON, to the stored model as it is now.

Each value is built by its type's constructor, so mypy shows what a change to the model needs here.
Format 1 left out any field that had its default, so most look-ups name one.
"""
