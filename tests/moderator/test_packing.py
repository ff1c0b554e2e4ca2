"""Shared mail is stored as its differences from other mail."""

import zlib
from random import Random

import pytest

from pbem.moderator.outgoing.packing import Packer, unpacked
from pbem.store.model.mail import OUTBOX, OutgoingMail, pack, unpack
from tests.bench import prose
from tests.support.table import ANN, BOB, REF


@pytest.mark.parametrize("size", [0, 1, 500, 32_767, 32_769, 200_000])
def test_any_mail_comes_back_whole_and_zlib_can_read_it(size):
    random = Random(size)
    for like in (b"x", random.randbytes(40_000), " ".join(prose.paragraphs(random, size + 1)).encode()):
        raw = like[: size // 2] + random.randbytes(9)[:size] + like[size // 2 : size]
        assert unpack(pack(raw, like), like) == raw
        assert zlib.decompressobj(zdict=like[:32_768]).decompress(pack(raw, like)) == raw


def test_a_referees_copy_takes_little_room_and_says_all(campaign):
    game, pose = campaign(), "\n\n".join(prose.paragraphs(Random(1), 4000))
    game.post(BOB, "I wait. [roll 1d6]")
    game.restart()
    mails = game.post(ANN, f"{pose}\n\nAnd so it ends. [roll 2d6]")
    assert all("And so it ends." in mails.seen_by(each)[0].text for each in (BOB, REF))
    *_, copy = game.mailbox.games[0].store.history(OutgoingMail)
    assert copy.recipients == (REF,) and 30 * len(copy.mail) < len(mails.seen_by(REF)[0].raw)


def test_an_id_or_bytes_that_are_used_again_spoil_no_mail(campaign):
    hosted, expected = campaign().mailbox.games[0], []
    for raws in ((b"first", b"its copy"), (b"second", b"its copy"), (b"first", b"second")):
        packer = Packer(hosted)
        for n, raw in enumerate(raws):
            fields = packer.pack(raw)._asdict()
            hosted.store.add(OutgoingMail((ANN,), written=0, queue=OUTBOX, id=str(n), **fields))
        expected += raws
    hosted.store.commit()
    assert [unpacked(hosted.store, mail) for mail in hosted.store.history(OutgoingMail)][-6:] == expected


def test_a_posts_words_are_not_stored_again_in_its_mail(campaign):
    game, random = campaign(), Random(2)
    words = " ".join("".join(random.choices("bcdfghklmnpqvwxz", k=6)) for _ in range(600))  # hard to compress
    game.post(BOB, "I wait. [roll 1d6]")
    sent = game.post(ANN, f"{words}\n\n[roll 2d6]").seen_by(BOB)[0].raw
    game.restart()
    store = game.mailbox.games[0].store
    *_, shared, _ = store.history(OutgoingMail)
    assert unpacked(store, shared) == sent and 2 * len(shared.mail) < len(zlib.compress(words.encode()))
