"""The words of greeting, thanks, praise and farewell, for every reader that has to pass over them."""

from pbem.tags.skimming import words
from pbem.tags.syntax import any_word

# These greet whoever reads. The others may turn to one reader, as "Hey Rhea, I pocket the key" does.
OPEN_GREETINGS = ("hi", "hello", "good morning", "good evening", "morning", "evening")
GREETINGS = (*OPEN_GREETINGS, "hey", "dear")
THANKS = ("thanks", "thank you", "thx", "ta", "cheers")
FAREWELLS = ("kind regards", "best regards", "best wishes", "all the best", "regards", "best", "bye")
PRAISES = ("nice", "good", "great", "lovely", "brilliant", "excellent")  # before a word, as in "nice map"

OPEN_GREETING, GREETING, THANKING = any_word(OPEN_GREETINGS), any_word(GREETINGS), any_word(THANKS)
PRAISING = any_word(PRAISES)
WELL_DONE = r"well (?:done|played)"

SIGN_OFF_WORDS = frozenset(words(" ".join((*THANKS, *FAREWELLS, "yours"))))
WORDS = SIGN_OFF_WORDS.union(words(" ".join(GREETINGS)))
