"""Whose a mail is, whether that is proven, and whether they write too often."""
