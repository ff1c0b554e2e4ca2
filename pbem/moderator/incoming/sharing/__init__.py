"""Whom a post's words are for, and passing them on."""
