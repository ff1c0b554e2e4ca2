"""What people call the referee."""

WORDS = ("gm", "dm", "ref", "referee", "gamemaster", "moderator")
PATTERN = rf"(?:{'|'.join(WORDS)}|(?:game|dungeon) ?master)"
# Other games' words, which may also be someone in the story. So they only ever lead to a question.
TITLES = ("master", "keeper", "storyteller", "narrator", "mc", "warden", "judge", "umpire", "loremaster")
