"""Random posts, as several mail programs write them: every word and file arrives, or its sender is told."""

import itertools
import random
import re
import textwrap
from html import escape

import pytest

from tests.support.table import ANN, BOB, REF
from tests.support.writers import OUTLOOK, WROTE, as_divs, files_of, png, quote, send

STYLES = {"i": "_", "b": "*", "s": "~~", "code": "`", "span": ""}
PROGRAMS = ("mutt", "Gmail", "Apple Mail", "Outlook", "Outlook, plain")


class Writer:
    """Each of its words is used once, so that it can be looked for."""

    def __init__(self, chance):
        self.chance, self._unused = chance, map("".join, itertools.product("bdgkmptz", "aeiou", repeat=3))
        self.begin()

    def begin(self):
        self.public, self.secret, self.labels, self.pictures = [], [], [], []

    def words(self, count, into=None):
        words = list(itertools.islice(self._unused, count))
        (self.public if into is None else into).extend(words)
        return " ".join(words)

    def piece(self):
        """As text and as HTML."""
        kinds = (self.prose, self.prose, self.listed, self.table, self.drawing, self.screen, self.tag)
        return self.chance.choice((*kinds, self.private, self.picture, self.dashes))()

    def prose(self):
        tag, (a, b, c) = (
            self.chance.choice(list(STYLES)),
            (self.words(self.chance.randint(1, 9)) for _ in "abc"),
        )
        link = f"https://x.test/{self.words(1)}"
        text = textwrap.fill(f"{a} {STYLES[tag]}{b}{STYLES[tag]} {c} <{link}>.", 72)
        return text, f'<p>{a} <{tag}>{b}</{tag}> <a href="{link}">{c}</a>.</p>'

    def listed(self):
        a, b = self.words(2), self.words(3)
        return f"1. {a}\n2. {b}", f"<ol><li>{a}<li><div>{b}</div></ol>"

    def table(self):
        a, b, c, d = self.words(4).split()
        return f"{a}   {b}\n{c}   {d}", f"<table><tr><th>{a}<th>{b}<tr><td><p>{c}<td>{d}</table>"

    def drawing(self):
        text = f"+--------+\n| {self.words(1)} |\n+--------+"
        return text, f"<pre>{text}</pre>"

    def screen(self):
        a, b = self.words(2), self.words(3)
        return f"{a}:\n> {b}", f"<div>{a}:</div><blockquote>{b}</blockquote>"

    def dashes(self):
        return (text := f"{self.words(2)}\n--\n{self.words(4)}"), as_divs(text)

    def tag(self):
        text = f"{self.words(2)} [roll 2d6 {self.words(1, self.labels)}] {self.words(2)}"
        return text, as_divs(text)

    def private(self):
        text = f"[private]{self.words(4, self.secret)}[/private]"
        return text, as_divs(text)

    def picture(self):
        name = f"{self.words(1, [])}.png"
        self.pictures.append((name, png(shade=self.chance.randrange(256)) + name.encode()))
        return "", f'<div><img src="cid:{name}"></div>'


def as_mail(program, pieces, old):
    """Its text and HTML. A piece that is a string is a line of the old mail, quoted where it stands."""
    text = "\n\n".join(quote(each).rstrip() if isinstance(each, str) else each[0] for each in pieces)
    cite = '<blockquote type="cite">{}</blockquote>'
    html = "".join(cite.format(escape(each)) if isinstance(each, str) else each[1] for each in pieces)
    if program.startswith("Outlook"):
        page = f'{html}<hr><div id="divRplyFwdMsg">{as_divs(OUTLOOK)}</div>{as_divs(old)}'
        return f"{text}\n\n{OUTLOOK}\n\n{old}", None if "plain" in program else page
    if program == "Apple Mail":
        return None, html + cite.format(as_divs(f"{WROTE}\n\n{old}"))
    page = f'{html}<div class="gmail_quote">{escape(WROTE)}<blockquote>{as_divs(old)}</blockquote></div>'
    return f"{text}\n\n{WROTE}\n{quote(old)}", page if program == "Gmail" else None


def received(mails, address):
    seen = mails.seen_by(address)
    names = {name for mail in seen for name in files_of(mail)}
    return set(re.findall("[a-z]+", " ".join(mail.text for mail in seen))), names


@pytest.mark.parametrize("seed", range(8))
def test_every_word_and_file_is_delivered_or_named_to_its_sender(campaign, seed):
    game, chance = campaign(), random.Random(seed)
    writer = Writer(chance)
    for _ in range(12):
        questions = [f"{writer.words(5)}?" for _ in range(3)]
        [turn] = game.referee("[post]" + "\n\n".join(questions) + "[/post]").seen_by(ANN)
        writer.begin()
        program, pieces = chance.choice(PROGRAMS), []
        for question in questions[: chance.randint(1, 2)]:
            pieces += [question] * (chance.random() < 0.5) + [
                writer.piece() for _ in range(chance.randint(1, 3))
            ]
        text, html = as_mail(program, pieces, turn.text)
        pictures = writer.pictures if html else []
        files = [(f"{writer.words(1, [])}.pdf", chance.randbytes(50)) for _ in range(chance.randrange(3))]
        rolls = len(game.log())
        mails = send(game, ANN, text, html, files, pictures, reply_to=turn)
        (bob, bobs_files), (referee, referees_files) = received(mails, BOB), received(mails, REF)
        told = " ".join(mail.text for mail in mails.seen_by(ANN) if mail.private)
        case = (program, text, html, mails)
        assert all(word in bob or word in told for word in writer.public), case
        assert referee.issuperset(writer.secret) and bob.isdisjoint(writer.secret), case
        assert [each["label"] for each in game.log()[rolls:]] == writer.labels, case
        assert questions[-1][:6] not in bob, case
        for name, _ in (*files, *pictures):
            assert name in referees_files and (name in bobs_files or (writer.secret and name in told)), case
        assert not writer.secret or bobs_files.isdisjoint(name for name, _ in files), case
        assert not told or writer.secret or not (writer.public or files or pictures), case
        game.wait(3600)
