"""What people call the referee."""

WORDS = ("gm", "dm", "ref", "referee", "gamemaster", "moderator")
PATTERN = rf"(?:{'|'.join(WORDS)}|(?:game|dungeon) ?master)"
