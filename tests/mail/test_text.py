import pytest

from pbem import limits
from pbem.mail.message import Unreadable
from tests.mail.samples import OUTLOOK, WROTE, multipart, new, raw, worded, zones

FLOWED = "text/plain; format=flowed"
ESCAPED = WROTE.replace("<", "&lt;")

PAGES = {
    "tag split by markup": ("I [<b>roll</b>&nbsp;2d<i>6</i>\n x]", ["I [roll 2d6 x]"]),
    "paragraphs": ("<p>A</p><p>B<br>C</p>", ["A\n\nB\nC"]),
    "Outlook's lines": ("<p class=MsoNormal>A</p><p class=MsoNormal>B</p>", ["A\nB"]),
    "preformatted": ("<pre>A\n  B</pre>", ["A\n  B"]),
    "link": ('<a href="https://x.org/m">map</a>', ["map <https://x.org/m>"]),
    "unseen": ("<style>x</style><script>x</script><p style='display: none'>x</p><!--x-->A", ["A"]),
    "escaped control": ("A&#27;B", ["AB"]),
    "inline reply": (f"A<div>{ESCAPED}</div><blockquote>old</blockquote>B", ["A", "B"]),
    "indent button": ('<blockquote style="margin:0 0 0 40px;border:none">A</blockquote>', ["A"]),
    "indent in a quote": ('<blockquote><blockquote style="margin:0 40px;border:none">old', []),
    "Yahoo": ('A<div class="ydp1yahoo_quoted">Rhea:<div>old</div></div>', ["A"]),
    "Outlook": ('A<div id="divRplyFwdMsg">Rhea</div><div>old</div>', ["A"]),
    "GMX": ('A<div name="quote">old</div>B', ["A", "B"]),
    "typed marks": ("A<br>&gt; old<br>B", ["A", "B"]),
    "unescaped address": ("A<div>Rhea <ref@example.org> wrote:</div><div>old</div>", ["A"]),
}


@pytest.mark.parametrize("case", PAGES)
def test_html(case):
    page, expected = PAGES[case]
    assert new(page, "text/html") == expected


@pytest.mark.parametrize(
    ("declared", "used", "text"),
    [
        ("iso-8859-1", "cp1252", "“Duck” — €"),
        ("gb2312", "gbk", "朱镕基"),
        ("ks_c_5601-1987", "cp949", "똠방각하"),
        ("x-sjis", "cp932", "①番"),
        ("iso-8859-8-i", "iso8859-8", "שלום"),
        ("utf-16", "utf-16", "café"),
        ("", "utf-8-sig", "café"),
    ],
)
def test_charset(declared, used, text):
    assert new(text.encode(used), f'text/plain; charset="{declared}"') == [text]


def test_a_comment_after_the_charset():
    assert new(b"caf\xe9", "text/plain; charset=iso-8859-1 (Western)") == ["café"]


def test_line_ends_and_controls():
    assert new("A\r\n\r\nB\rC\x00\x1b\tD\u202e") == ["A\n\nB\nC\tD"]


def test_transfer_encoding_with_stray_space_and_no_padding():
    content_type, body = multipart("mixed", ("text/plain\nContent-Transfer-Encoding: BASE64 ", "aGVsbG8"))
    assert new(body, content_type) == ["hello"]


def test_flowed():
    assert zones("[roll \n2d6]\n >>> ALERT\n> old \n> text \nnew", FLOWED) == [
        ("new", "[roll 2d6]\n>>> ALERT"),
        ("quoted", "old text"),
        ("new", "new"),
    ]
    assert new("[ro \nll  \n2d6]", f"{FLOWED}; DelSp=Yes") == ["[roll 2d6]"]


def test_flowed_reply_header_with_spaces_at_its_line_ends():
    assert new("A \n" + OUTLOOK.replace("\n", " \n") + " \n\nold", FLOWED) == ["A"]


ALTERNATIVES = {
    "plain as typed": ("*A* b", "<div>*A*  b</div>", ["*A* b"]),
    "HTML for its styles": ("*A* b", "<b>A</b> b", ["A b"]),
    "empty plain": (" ", "A", ["A"]),
    "empty HTML": ("A", "", ["A"]),
    "notice": ("Please use an HTML reader.", "I duck.", ["I duck."]),
    "preview": ("I duck and", "I duck and [pass]", ["I duck and [pass]"]),
    "only HTML marks the quote": ("old\nA", "<blockquote>old</blockquote>A", ["A"]),
    "plain lost a mark": ("A\n> old\ntext\n> more", "A<blockquote>old text more</blockquote>", ["A"]),
}


@pytest.mark.parametrize("case", ALTERNATIVES)
def test_alternative(case):
    plain, html, expected = ALTERNATIVES[case]
    content_type, body = multipart("alternative", ("text/plain", plain), ("text/html", html))
    assert new(body, content_type) == expected


def test_text_parts_are_joined_and_attachments_left_out():
    content_type, body = multipart(
        "mixed",
        ("text/plain", "A"),
        ("image/png", "x"),
        ("text/plain", "B"),
        ("text/plain\nContent-Disposition: attachment", "notes"),
        ("text/plain\nContent-Disposition: inline; filename=a.txt", "notes"),
    )
    assert new(body, content_type) == ["A\n\nB"]  # the picture has a line


def test_attached_forward():
    content_type, body = multipart("mixed", ("text/plain", "A"), ("message/rfc822", raw("old").decode()))
    assert zones(body, content_type) == [
        ("new", "A"),
        ("header", "From: Ann <ann@example.org>\nSubject: Re: Turn 1"),
        ("unmarked", "old"),
    ]


def test_empty_mail():
    assert zones("\n \n") == []


def test_bare_carriage_return_in_a_header_starts_no_body():
    content_type, body = multipart("mixed", ("text/plain", "A"))
    assert new(body, content_type, X_Added="x\r\rforged") == ["A"]


def nested(depth):
    part = ("text/plain", "A")
    for level in range(depth):
        part = multipart("mixed", part, boundary=f"b{level}")
    return part


UNREADABLE = {
    "encrypted": (multipart("encrypted", ("application/pgp-encrypted", "x")), "encrypted", "encrypted"),
    "inline PGP": (("text/plain", "-----BEGIN PGP MESSAGE-----\nx"), "encrypted", "encrypted"),
    "unknown charset": (("text/plain; charset=nope", b"\xff"), "unknown_charset", "set (nope)"),
    "withdrawn charset": (("text/plain; charset=iso-2022-kr", "A"), "unknown_charset", "iso2022kr"),
    "no boundary": (("multipart/mixed; boundary=b", "A"), "malformed_parts", "malformed"),
    "too large": (("image/png", "x" * limits.MAIL_BYTES), "too_large", "35 MB"),
    "long headers": (("text/plain" + "\n x" * 100_000, "A"), "headers_too_long", "256 KB"),
    "too many lines": (("image/png", "\n" * 2_000_000), "too_many_lines", "1,660,245 lines"),
    "too much text": (("text/plain", "x" * (limits.TEXT_BYTES + 1)), "too_much_text", "1 MB of text"),
    "too deep": (nested(limits.MIME_DEPTH + 1), "parts_too_deep", "20 deep"),
    "too many parts": (
        multipart("mixed", *[("text/plain", "A")] * (limits.MIME_PARTS + 1)),
        "too_many_parts",
        "500 parts",
    ),
    "deep HTML": (("text/html", "<div>" * (limits.HTML_DEPTH + 1)), "html_too_deep", "500 deep"),
    "very deep HTML": (("text/html", "<dd><li><!--</dd>-->" * 5000), "html_too_deep", "500 deep"),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_unreadable(case):
    (content_type, body), code, words = UNREADABLE[case]
    with pytest.raises(Unreadable) as refused:
        zones(body, content_type)
    assert refused.value.code == code
    assert words in worded(code, **refused.value.facts)


def test_just_within_the_limits():
    content_type, body = nested(limits.MIME_DEPTH)
    assert new(body, content_type) == ["A"]
    assert new("<div>" * limits.HTML_DEPTH + "A", "text/html") == ["A"]
    assert new("<div><font>A</div>" * 3000, "text/html") == ["\n".join("A" * 3000)]
