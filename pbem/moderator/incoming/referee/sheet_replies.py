"""The referee's words to a player beside tags, if they call that player or change only their sheet."""

import re

from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.game import Game
from pbem.store.model.people import Person
from pbem.tags import commands as c
from pbem.tags.courtesies import PRAISING
from pbem.tags.names import matches
from pbem.tags.skimming import words

_TO_SOMEONE = frozenset(words("you your yours thanks thank hi hello dear sure sorry welcome"))
_ACKNOWLEDGES = re.compile(
    rf"(?i)(?:ok(?:ay)?|yes|yep|no|fine|{PRAISING}|done|agreed|all ?right|ha|lol|fair enough)"
    r"(?: (?:one|then|idea|move|call|catch|work))?(?:[.,!]| [–—-])"
)
_WRAPPED_AT = 60


def beyond_the_reply(post: ReadPost, command: c.Tell) -> str:
    """All of the words, but for a first paragraph that plainly speaks to the player."""
    game = post.mail.hosted.game
    first, _, rest = command.text.strip().partition("\n\n")
    player, tagged = game.person_at(command.whom), (each.command for each in post.reading.orders if each.tag)
    is_called = player and re.search(rf"(?:^|, ){re.escape(player.name.split()[0])}[,.!?]", first)
    if not player or not (is_called or all(_is_their_sheet(game, player, each) for each in tagged)):
        return command.text
    is_one_thought = all(len(line) >= _WRAPPED_AT for line in first.split("\n")[:-1])
    is_theirs = is_called or _ACKNOWLEDGES.match(first) or not _TO_SOMEONE.isdisjoint(words(first))
    return rest.strip() if is_one_thought and is_theirs else command.text


def _is_their_sheet(game: Game, player: Person, command: c.Command) -> bool:
    if isinstance(command, c.WriteSheet) and (command.change.player or command.change.npc):
        return command.change.player in (*player.addresses, player.name)
    name = command.change.name if isinstance(command, c.WriteSheet) else command.who
    own = (each.name for each in game.characters_of(player.id))
    return isinstance(command, c.WriteSheet | c.Adjust) and bool(matches(name, own))
