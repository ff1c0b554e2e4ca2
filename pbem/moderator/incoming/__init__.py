"""The steps of a mail's way in. pipeline.py puts them in order."""
