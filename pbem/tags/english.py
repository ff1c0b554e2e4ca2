"""The English that is read the same in every game, by kind. Any other word says nothing about a roll."""

import re
from collections.abc import Iterator
from typing import Literal

from pbem.tags.courtesies import FAREWELLS, GREETING, GREETINGS, THANKS
from pbem.tags.syntax import any_word

WordKind = Literal[
    "filler", "yes", "good", "praise", "no", "refusal", "question", "delay", "plan", "condition", "modifier",
    "amount", "fail", "but", "correction", "reason", "for", "to", "every", "same", "courtesy", "omit",
]  # fmt: skip

# They join the names and terms of a tag, and say nothing in an answer either.
FILLERS = frozenset(
    """a an the my his her their our and of on at by via with use uses using spend spending plus please i is
    it try be being extra task roll check test attempt challenge meter approach side skill attribute stat
    difficulty level time increment instead""".split()  # noqa: SIM905
)

# An underscore joins the words of a phrase.
_WORDS: dict[WordKind, str] = {
    "filler": """rolls this that that's thats it's its are was me one's then he she they him them you your i'd
        i'm i_am we let's lets make makes call say think give gives get gets has have take takes keep set goes
        just simply also as_well here there now still can may will would should must do worth otherwise sounds
        seems look looks auto automatic automatically point points against what meant play for_now you_two
        only pls back hmm oh ooh ah well wow ha haha lol oops whoops ouch oof yikes afraid sadly alas
        like_i_said as_i_said""",
    # Consent, even with other words after it.
    "yes": """ok okay okey okk oki o.k k kk yes y yep yeah yea yup aye sure agree agreed approve approved
        confirm confirmed accept accepted allow allowed alright all_right lgtm sgtm np absolutely proceed
        of_course why_not no_problem no_objection no_objections no_change no_changes no_worries go_ahead
        go_for_it go_on carry_on do_it roll_it roll_away as_normal as_usual as_suggested as_is as_it_is
        as_it_stands unchanged as_written as_proposed as_you_suggest as_you_suggested as_you_have_it
        make_it_so 👍 ✅ 👌""",
    # Consent, but not in "fine weather we have".
    "good": """fine good gd great perfect all_good all_fine fair fair_enough go right correct exactly indeed
        roll work works apply applies count counts fit fits stand stands suggestion suggestions happy
        normally usual default defaults thumbs_up can_keep may_keep""",
    "praise": """nice nicely cool excellent brilliant lovely clever fun love loved like_it like_that well_done
        well_played nice_thinking good_thinking quick_thinking clever_thinking i'll_use_that i'll_steal_that
        i'll_remember_that""",
    "no": """no n not never without w/o neither nor cannot does_not do_not dont doesnt cant wont isnt deny
        denied disallow disallowed useless irrelevant skip ignore forget doesn't_help won't_help no_help""",
    "refusal": """nope nah no_roll no_way no_chance refuse refused reject rejected veto cancel cancelled
        canceled""",
    "question": "?",
    "delay": """wait hold hang_on stand_by pending yet not_sure later soon shortly tonight tomorrow weekend
        monday tuesday wednesday thursday friday saturday sunday moment sec give_me think_about to_think
        thinking get_back noted got_it out_of_office out_of_the_office hard_to_say
        leave_it_with_me sleep_on""",
    # A delay, unless the ruling follows: "I'll look", but "I'll allow it".
    "plan": "i'll i_will i_need i_have_to i_want_to let_me lemme",
    "condition": "if unless provided as_long_as or maybe perhaps after once until when first",
    "modifier": "dm dms mod mods modifier modifiers bonus bonuses",
    "amount": "tn dc target penalty raise lower bump increase reduce higher max maximum mishap",
    "fail": "fail fails failure auto-fail autofail",
    "omit": "leave leaves stays drop drops lose loses minus",  # of what the action brings
    "but": """but though however except apart_from so_make_it so_call_it so_let's_make_it so_let's_call_it
        so_let's_say so_i'd_say""",
    "correction": "actually rather i_mean scratch_that on_second_thought on_second_thoughts correction",
    "reason": "because since as given due_to from in so",
    "for": "for",
    "to": "to on re",
    "every": """each all both everyone everybody everything everyone_else everything_else rest others
        other_one other_ones the_other all_the_rest all_the_others all_others all_three all_four""",
    "same": "same ditto likewise",
}
_KINDS: dict[str, WordKind] = dict.fromkeys(FILLERS, "filler")
_KINDS |= {word.replace("_", " "): kind for kind, words in _WORDS.items() for word in words.split()}
_KINDS |= dict.fromkeys((*GREETINGS, *THANKS, *FAREWELLS, "sorry"), "courtesy")
_KNOWN = re.compile(rf"(?ai:{any_word(sorted(_KINDS, key=len, reverse=True))}|\w+n't)(?!(?<=\w)[\w'])")
_GREETING = re.compile(rf"(?i)\A{GREETING}(?: [^\W\d]+)?(?:[,!]\s*|\s*\n)")
PIECE = re.compile(r"[^\W_]+(?:'\w+)?|[^ ]")  # a word or a mark


def word_at(text: str, at: int) -> tuple[WordKind, str] | None:
    """The longest known word or phrase that starts here, as typed."""
    found = _KNOWN.match(text, at)
    return (_KINDS.get(found[0].lower(), "no"), found[0]) if found else None


def words_by_kind(text: str) -> Iterator[tuple[WordKind | None, str]]:
    """A known phrase is one word."""
    at = 0
    while piece := PIECE.search(text, at):
        kind, word = word_at(text, piece.start()) or (None, piece[0])
        at = piece.start() + len(word)
        if kind or word[0].isalnum():
            yield kind, word


def without_greeting(text: str) -> str:
    return _GREETING.sub("", text)
