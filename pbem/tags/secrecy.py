"""How people say that others are not to know. Most of it is put together from who, a denial and a verb."""

import re
from collections.abc import Set

from pbem.tags.skimming import Skimmed, words


def _pattern(text: str) -> re.Pattern[str]:
    """A line may wrap at any space, and an apostrophe may be curly or missing."""
    loose = text.replace(" ", r"\s").replace("'", "['’]?")
    return re.compile(rf"(?i)\b(?:{loose})(?!\w)")


# Idioms that mean nothing else.
_IDIOM = _pattern(
    r"privately|secretly|covertly|confidentially|surreptitiously|in (?:private|secret|confidence)"
    r"|between (?:us(?! we)|ourselves|you and (?:me|I)|the two of us)|entre nous|sotto voce|just for you"
    r"|hush.hush"
    r"|on the (?:quiet|sly|down.?low|DL|QT)|off the record|(?:a|our little|your little) secret(?! \w)"
    r"|a (?:quiet )?word in your (?:ear|shell)|a quiet word|(?:not|breathe) a (?:word|peep) (?:to|of)"
    r"|for your ears|mum's the word|need.to.know basis|quietly,?(?= to \w+: \w)|(?:sneaky|secret"
    r"|private) (?:question|note(?= before| first|:))"
    r"|(?:do not|don't) (?:tell(?! me)|let (?:on|(?:the )?\w+ (?:know|see|hear|read|find))|show|share|post"
    r"|publish|repeat|forward|pass th\w+ on)"
    r"|(?:whether|if)(?: or not)? you (?:let on|tell (?:the others|any(?:one|body))|share (?:it|this|that))"
    r"|keep (?:this|it|that)(?: one| bit| part)? "
    r"(?:quiet|secret|private|hidden|from(?! \w+ing)|to (?:\w+sel\w+|us)|between|under (?:your|wraps))"
    r"|without (?:telling|\w+(?: \w+)? (?:knowing|noticing|seeing|hearing|realising|realizing|finding"
    r"|catching))"
    r"|not (?:to know|(?:for )?the (?:others|rest)(?= ?[,.:)]))|(?:just|only) you(?: this)?(?=:)|(?:for you"
    r"|ears|eyes) only|on a (?:private|secret) note|FYEO"
    r"|(?:only you|you alone|you're the only one (?:who|to)) (?:can |would )?"
    r"(?:notice|see|hear|know|spot|recogni[sz]e|feel|smell|sense|catch|remember|reali[sz]e|understand)s?"
)
_LEARN = (
    r"(?:know\w*|knew|f(?:ou|i)nd\w* out|notic\w+|see\w{0,3}|saw|hear\w{0,3}|read\w{0,3}|reali[sz]\w+"
    r"|suspect\w*|learn\w*|aware|told|catch\w* on|spot\w*)"
)
_NOT = r"(?:\w+n't|not|never|cannot)"
_SO = (
    r"(?: (?:still|really|seems|yet|ever|to|be|been|need|have|get|meant|supposed|allowed|should|must|can"
    r"|may|is|will)){0,4}"
)
_WHO = r"(?:the )?(?:other (?=\w))?(?P<who{}>\w+)(?: of (?:you|them|the \w+))?"
# What is not known is this, or goes unsaid. "Bo doesn't know the way" is no secret.
_THIS = r"(?=\s*(?:[,.?!:;)\]–—-]|$)|\s+(?:this|it|that|about|yet|of|I|he|she|what|who|but|is)\b)"
_SHUTS_OUT = _pattern(
    "|".join(
        each.replace("WHO", _WHO.format(n))
        for n, each in enumerate(
            (
                rf"WHO(?: still| really)? {_NOT}{_SO} {_LEARN}{_THIS}",
                rf"WHO (?:(?:is|are) unaware|ha(?:s|ve) no (?:idea|clue)|miss(?:es)?){_THIS}",
                rf"(?:nobody|no.one|none of)(?= (?:else|the)) WHO{_SO} {_LEARN}{_THIS}",
                rf"(?:nobody|no.one) (?:at|in) WHO{_SO} {_LEARN}{_THIS}",
                rf"(?:that|which|something|and) WHO (?:do |does |did )?{_NOT}(?=[:,.])",
                rf"(?:would|will|might) WHO {_LEARN}(?= if)",
                rf"(?:don't|do not|wouldn't) want WHO{_SO} {_LEARN}",
                rf"(?:prefer|rather) WHO {_NOT}{_SO} {_LEARN}",
                r"(?:unknown|unbeknownst?|unseen|unnoticed|hidden|secret|not for) (?:to |by |from )?WHO",
                r"(?:keep|leave) WHO (?:in the dark|out of (?:this|it|the loop))",
                r"(?:while|when|before) WHO(?:'s back is|(?: is| are|'s) (?:asleep|distracted|not looking)"
                r"| sleeps?| wakes?)",
                r"only WHO (?:can )?(?:hear|see|notice|spot|recogni[sz]e)s?",
                r"behind WHO(?:'s|s')? backs?",
                r"(?:hid(?:e|ing)|keep(?:ing)?|withh[eo]ld(?:ing)?) (?:this|that|it)(?: \w+)? from WHO",
                rf"{_NOT} (?:told|tell(?:ing)?|shown|showing|shar(?:ed?|ing)(?: \w+)? with) WHO{_THIS}",
                r"WHO (?:suspects|knows) nothing",
                r"and (?:nobody|no.one) WHO(?:'s)?(?=[,.:)])",
            )
        )
    )
)
_THE_OTHERS = frozenset(words("others rest party players group table crew else everyone everybody anyone"))
# Words about the mail itself, which nobody in the story would use.
_THE_MAIL = r"(?:this(?: next| last)?|the (?:next|following)) (?:bit|part|paragraph|para|section)"
_OF_THE_MAIL = _pattern(
    rf"(?:skip|ignore|strip|snip|cut|remove|redact|don't read|do not read) {_THE_MAIL}(?! of"
    rf"| about)(?=.{{0,40}}[.:,!)])"
    r"|(?:leave|keep|cut|edit) (?:this|it|that)(?: \w+)? (?:out of|off|from) the (?:\w+ )?(?:post|list"
    r"|thread|mail)"
    r"|(?:don't|do not) (?:put|include) (?:this|that)(?: \w+)? in the (?:\w+ )?(?:turn|post|list|thread|mail)"
    r"|not for (?:the )?(?:general|public (?:con|view)\w+|publication|group|list|table|other players|sharing)"
    r"|not (?:for (?:the )?players?|in the public (?:post|thread)|for \w+'s eyes(?=:))"
    r"|(?:pretend )?you (?:didn't|never) read th(?:is|at)(?=[.,;:!)])|players, pretend"
    r"|(?:every(?:one|body) (?:else|but \w+|except \w+)|other players|rest of you),?(?: \w+){0,2}"
    r" (?:look away|stop reading|avert|skip th\w+|cover your)"
    r"|behind the (?:\w+'s )?screen(?=:)|only (?:the )?\w+ (?:should|may|is to|needs to|gets to) (?:read"
    r"|see) this"
    rf"|(?:other|the) players(?: \w+)? {_NOT}{_SO} {_LEARN}|want the other players{_SO} {_LEARN}"
)
# Whatever is found has one of these words.
CUES = frozenset(
    words(
        "privately secretly covertly confidentially surreptitiously private secret confidence between entre"
    )
    + words(
        "sotto hush sly low dl qt quiet record word peep ears mum basis tell share post publish keep without"
    )
    + words(
        "only alone unaware idea unknown unbeknown unbeknownst unseen unnoticed hidden others rest players"
    )
    + words("quietly prefer nobody fyeo else know knows found find just let show")
)
_MAIL_WORDS = frozenset(
    words("bit part paragraph para section post list thread mail turn general public publication group table")
    + words("player players sharing away reading avert skip cover screen eyes")
)
_MAIL_CUES = frozenset(
    words("paragraph para section skip ignore strip snip redact general public publication sharing players")
    + words("player avert reading screen")
)
_PAIRED_CUES = (
    (
        frozenset(words("this not")),
        frozenset(words("bit part post list thread mail put include read group eyes")),
    ),
    ({"look"}, {"away"}),
    ({"read"}, {"didn", "never"}),
)


def may_be_of_the_mail(present: Set[str]) -> bool:
    """Whether `of_the_mail` may find something in a text with these words."""
    unread = "read" in present and not present.isdisjoint(("didn", "didnt", "never"))
    return unread or not present.isdisjoint(_MAIL_WORDS) or present >= {"only", "this"}


def lines_of_the_mail(skimmed: Skimmed) -> set[int]:
    """Those in which `of_the_mail` may find something."""
    paired = (
        skimmed.numbers(a) & skimmed.numbers(b) for a, b in _PAIRED_CUES if skimmed.has(a) and skimmed.has(b)
    )
    return skimmed.numbers(_MAIL_CUES).union(*paired)


def idiom_in(text: str) -> re.Match[str] | None:
    return _IDIOM.search(text)


def shuts_out(text: str, others: Set[str], by_name: bool = False) -> re.Match[str] | None:
    """It says that other players, or their characters, do not know or are not to."""
    found = _SHUTS_OUT.finditer(text)
    known = others if by_name else others | _THE_OTHERS
    return next((each for each in found if each[each.lastgroup or 0].casefold() in known), None)


def of_the_mail(text: str) -> re.Match[str] | None:
    return _OF_THE_MAIL.search(text)


def spoken_of(text: str) -> bool:
    return bool(_IDIOM.search(text) or _SHUTS_OUT.search(text))
