"""A referee's answers that stand each under the quoted request that it is for."""

import re

from pbem.game.rulings.requests import open_rulings
from pbem.game.views.referee import Request
from pbem.moderator.incoming.referee.which_ruling import NUMBERED
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model import styles
from pbem.tags.post import written_in
from pbem.tags.skimming import words

_TELLING = 3  # words of a pose that are enough to know it by


def numbered(post: ReadPost) -> str:
    """The mail's own words, with the number of the quoted request before each answer that has none."""
    written, game = written_in(post.reading.post, ""), post.mail.hosted.game
    quotes = styles.QUOTED_LINES.findall(written)
    if not quotes or len(game.rulings) < 2:
        return post.reading.prose
    first, *answers = (styles.plain(each).strip() for each in styles.QUOTED_LINES.split(written))
    requests = open_rulings(post.mail.hosted.update(0)).requests
    named = [_requests_in(quote, requests) for quote in quotes]
    # One answer under the whole mail is for what that mail asked, whatever it lists at its end.
    if not any(named) or (len(quotes) == 1 and len(named[0]) > 1):
        return post.reading.prose
    lines = (_with_number(answer, ids) for answer, ids in zip(answers, named, strict=True))
    return "\n".join((first, *lines)).strip()


def _with_number(answer: str, quoted: list[str]) -> str:
    """Of the request that is quoted nearest above it."""
    return f"#{quoted[-1]} {answer}" if quoted and answer and not NUMBERED.match(answer) else answer


def _requests_in(quote: str, requests: tuple[Request, ...]) -> list[str]:
    """In the order of the lines that show their headings or poses."""
    found: list[str] = []
    for line in quote.split("\n"):
        said = words(line)
        run = f" {' '.join(said)} "
        fitting = [each.id for each in requests if _is_heading(line, each)] or [
            each.id for each in requests if len(said) >= _TELLING and run in f" {' '.join(words(each.pose))} "
        ]
        found += fitting * (len(fitting) == 1)
    return list(reversed(dict.fromkeys(reversed(found))))


def _is_heading(line: str, request: Request) -> bool:
    return bool(re.search(rf"(?<![\w#]){request.id}(?::| from) {re.escape(request.name)}", line))
