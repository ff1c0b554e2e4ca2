import textwrap
from operator import ne

import pytest

from pbem.tags.asides import asides_in
from pbem.tags.signs import Names
from pbem.tags.unclear_signs import name_words, sign_in, sign_in_subject
from tests.support.asides import names_for, samples

PLAYER = Names(name_words(["Rhea"]), name_words(["Ana", "Bo Jones"]), by_referee=False)
REFEREE = Names(frozenset(), PLAYER.others, by_referee=True)

SIGNS = """[GM: I palm it]
{GM only: I palm it}
<gm>I palm it</gm>
||I palm it||
Rhea only: I palm it
For Rhea: I palm it
[to Bo: I palm it]
Bo only: I palm it
Private to Bo: I palm it
--- private ---
=== GM ONLY ===
PRIVATE
Just for the GM, I palm it
[aside]I palm it[/aside]
(Don't tell the others: I palm it)
/w gm I palm it
OOC (GM only): I palm it
She bows. Private: I palm it
P.S. for the referee - I palm it
For your eyes only:
[for GM's eyes only]
(Rhea - privately, I'm pocketing it)
PS Rhea, don't tell Bob, but I search his suit.
Just between you and me, Rhea: I cut her line.
Ref, between us: I have the key.
OOC: I take it without the others noticing.
OOC: GM, I take the key while they look away.
@Rhea I pocket the key
GM> I pocket the key
OOC: nobody else should see this, but Ana has the key.
(The others don't know this, but Ana has the key.)
Please keep this off the list: Ana has the key.
She bows (secretly, I palm it)."""

STORY = """To Bo: "Duck!"
(to Bo) "Duck!"
[to Bo] "Duck!"
Secretly, Ana palms it.
Privately, she doubts it.
Private Jones: "Sir!"
"Private!"
Hidden.
It was, for the referee, a long match.
The sign says: private
GM: can I see the door from here?
OOC: back on Monday
"Don't tell the others," she says.
Only Bo, she thinks, could be so slow.
He is master of the ship, and of the list.
We meet at 9 pm: be there.
Just a question: who has the key?
Note: the door is open.
It is a secret - or was.
Rhea, is the door locked?
PS I am away until Monday.
Bo, don't tell me you lost it.
Rhea, I think the door was open.
GM: What does Ana see? She has a torch.
Write to me at ann@rhea.example.org
Nobody else should see the captain like this.
She hums (secretly pleased)."""


@pytest.mark.parametrize("line", SIGNS.splitlines())
def test_a_label_that_narrows_is_a_sign(line):
    assert sign_in(f"Ana smiles.\n\n{line}\nShe bows.", PLAYER)


@pytest.mark.parametrize("line", STORY.splitlines())
def test_the_story_and_table_talk_hold_none(line):
    assert sign_in(f"Ana smiles.\n\n{line}\nShe bows.", PLAYER) == ""


def test_the_referees_own_voice_is_none():
    assert not sign_in("[GM: roll when ready]", REFEREE) and not sign_in_subject("[GM] Turn 5", REFEREE)
    assert sign_in("GM only: Voss lies", REFEREE)


@pytest.mark.parametrize(
    "subject",
    [
        "Re: … (GM)",
        "GM: a question",
        "Re: … (off-list)",
        "OFFLIST Re: …",
        "Re: … -- just for you",
        "Re: … PRIVATE",
        "Re: … (don't share)",
        "For Rhea only",
    ],
)
def test_a_subject_may_hold_one(subject):
    assert sign_in_subject(subject, PLAYER)


@pytest.mark.parametrize(
    "subject",
    [
        "Re: …",
        "Re: … (was: the hatch)",
        "The secret door",
        "Ana and Bo",
        "A question",
        "OOC: away",
        "Ana alone",
        "Turn 5: Just Bo",
    ],
)
def test_most_subjects_hold_none(subject):
    assert sign_in_subject(subject, PLAYER) == ""


def left_of(sample, width):
    """What "short" would send to the table."""
    text = f"The lamp swings.\n\n{textwrap.fill(sample.removeprefix('R '), width)}\n\nThe hull creaks."
    kept = list(text)
    for aside in asides_in(text, names_for(sample), short=True):
        kept[aside.start : aside.end] = " " * (aside.end - aside.start)
    return "".join(kept).split(), text.split()


@pytest.mark.parametrize("width", [72, 200])
def test_an_aside_in_its_writers_own_words_is_found_whole(width):
    story = ["The", "lamp", "swings.", "The", "hull", "creaks."]
    assert [each for each in samples("asides.txt") if left_of(each, width)[0] != story] == []


@pytest.mark.parametrize("width", [72, 200])
def test_what_only_looks_like_one_is_left(width):
    assert [each for each in samples("no_asides.txt") if ne(*left_of(each, width))] == []


@pytest.mark.parametrize(
    "text",
    [
        "Hi Will,\nAna opens the door.",
        "Hello Will, Ana opens the door.",
        "She will, of course, keep her word.",
        "I asked Will, and he said that she could.",
    ],
)
def test_a_greeting_or_a_mere_mention_of_the_referee_is_none(text):
    assert sign_in(text, Names(name_words(["Will"]), PLAYER.others, False, name_words(["Ana"]))) == ""
