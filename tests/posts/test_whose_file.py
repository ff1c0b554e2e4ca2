"""Which part of a mail with several audiences its files go with."""

import pytest

from tests.support.party import EVERYONE, party
from tests.support.table import ANN, BOB, CAT, REF
from tests.support.writers import as_divs, files_of, png, send

MAP = [("img_01.png", png())]
SCENES = "[scene Bridge, for Bo] [scene Berths, for Ana and Cy]"


def holders(mails, name="img_01.png"):
    return {address for mail in mails if name in files_of(mail) for address in mail.recipients}


def by_referee(game, text, files=MAP):
    return send(game, REF, text, files=files, reply_to=game.welcomes.to(REF))


@pytest.mark.parametrize(
    "words",
    ["Deck plan attached (it is old).", "A sign, see picture.", "I've attached her likeness.", "Map below."],
)
def test_a_file_goes_with_the_one_part_that_speaks_of_it(campaign, words):
    game = party(campaign)
    mails = by_referee(game, f"[post]{words}[/post] [tell Ana]You know that lamp.[/tell]")
    assert holders(mails) == EVERYONE and files_of(mails.table) and "not passed on" not in repr(mails)
    assert holders(by_referee(game, f"[post]Hush.[/post] [tell Ana]{words}[/tell]")) - {REF} == {ANN}
    mails = send(game, ANN, f"{words} [private]I palm it.[/private]", files=MAP, reply_to=game.thread)
    assert holders(mails) >= {BOB, CAT, REF} and "Only the referee" not in repr(mails)


@pytest.mark.parametrize(
    ("shared", "told", "names"),
    [
        ("A mine is attached to the hull.", "Yours.", ["a.png"]),
        ("The line is still attached.", "Yours.", ["a.png"]),
        ("You see the map on the wall.", "Yours.", ["a.png"]),
        ("Map attached.", "Here is what you saw.", ["a.png"]),
        ("Map attached.", "The sigil is yours.", ["sigil.png"]),
        ("Map attached.", "Yours.", ["gm-notes.png"]),
        ("Map attached.", "Yours.", ["a.png", "b.png"]),
    ],
)
def test_in_doubt_nobody_gets_it(campaign, shared, told, names):
    files = [(name, name.encode()) for name in names]
    mails = by_referee(party(campaign), f"[post]{shared}[/post] [tell Ana]{told}[/tell]", files)
    assert not any(map(files_of, mails)) and "cannot tell who" in mails.to(REF).text


def test_several_files_go_by_their_titles(campaign):
    text = "[post]Deck plan attached.[/post] [tell Ana]The sigil is attached.[/tell]"
    mails = by_referee(party(campaign), text, [("deckplan.png", png()), ("Sigil.pdf", b"%PDF")])
    assert holders(mails, "deckplan.png") == EVERYONE and holders(mails, "Sigil.pdf") - {REF} == {ANN}


def test_a_side_scenes_file_goes_there(campaign):
    text = (
        f"[post]It forks.[/post] {SCENES} [post Bridge]A sign, see picture.[/post] [post Berths]Cold.[/post]"
    )
    assert holders(by_referee(party(campaign), text)) == {REF, BOB}


@pytest.mark.parametrize(
    "text",
    ["[post Bridge]Frost.[/post] [tell Ana]Cold.[/tell]", "[post]Go.[/post] [post Bridge]A map.[/post]"],
)
def test_in_doubt_the_side_scene_is_offered(campaign, text):
    game = party(campaign)
    (asked,) = (mail for mail in by_referee(game, f"{SCENES} {text}") if "cannot tell who" in mail.text)
    assert "send that to Bob (Bridge)" in asked.text
    assert holders(game.reply(REF, asked, "post")) - {REF} == {BOB}


@pytest.mark.parametrize("inline", [False, True])
@pytest.mark.parametrize(
    ("sender", "text", "is_spoken_of", "whom", "expected"),
    [
        (
            ANN,
            "I've sketched it, attached.\n\n(Rhea, just for you: I rob the cart.)",
            True,
            "the whole table",
            {BOB, CAT},
        ),
        (ANN, "I wave.\n\nGM: I rob the cart.", False, "the whole table", {BOB, CAT}),
        (ANN, "I wave.\n\nGM: here is my route.", True, "the referee", set()),
        (REF, "It is dark.\n\nBo only: you know this photo.", True, "Bob", {BOB}),
        (REF, "It is dark.\n\nGM only: the true map.", False, "nobody else", set()),
    ],
)
def test_a_split_settles_the_file_too_and_says_so(
    campaign, inline, sender, text, is_spoken_of, whom, expected
):
    game = party(campaign)
    page = as_divs(text) + '<div><br></div><div><img src="cid:img_01.png"></div><div><br></div><div>Bye</div>'
    options = {"html": page, "pictures": MAP} if inline else {"files": MAP}
    mails = send(game, sender, f"{text}\n\nBye", reply_to=game.thread, **options)
    if inline or not is_spoken_of:
        assert f"img_01.png then goes to {whom}." in mails.to(sender).text
        mails = game.reply(sender, mails.to(sender), "split")
    assert holders(mails) - {REF, sender} == expected and "not passed on" not in repr(mails)
    assert REF in holders(mails) or sender == REF


def test_a_picture_at_the_end_of_an_aside_is_part_of_it(campaign):
    game = party(campaign)
    page = '<div>It is dark.</div><div><br></div><div>Bo only: her.<img src="cid:img_01.png"></div>'
    asked = send(game, REF, None, page, pictures=MAP, reply_to=game.thread).to(REF)
    assert holders(game.reply(REF, asked, "split")) - {REF} == {BOB}
