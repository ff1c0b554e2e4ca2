"""Each quick way for plain prose gives what the full way would."""

from email.policy import compat32

from hypothesis import given, settings
from hypothesis import strategies as st

from pbem.mail import compose, drawings
from pbem.render.passages import Span, is_bare, spans
from pbem.store.model import styles

seeded = settings(max_examples=500, derandomize=True, deadline=None)


def texts(*pieces):
    return st.lists(st.sampled_from(("a", "word", "é", " ", *pieces)), max_size=10).map("".join)


@seeded
@given(texts(*"\t.-_#=~^|+/\\@<>*─", "  ", "a ", "....", "\xa0"))
def test_drawings(line):
    assert drawings._is_drawn(line) == bool(drawings._DRAWN.search(line))


@seeded
@given(texts(*"*_~`", "[b]", "[/b]", "http://a.b", styles.style_mark(1), styles.LINK, styles.part_mark(1)))
def test_bare_words(line):
    assert not is_bare(line) or list(spans(line)) == [Span(line)] * bool(line)


@seeded
@given(
    st.lists(st.sampled_from(("<a@b>", "two words;", "é", "x" * 600)), min_size=1),
    st.sampled_from((" ", "\n ")),
)
def test_headers(pieces, joint):
    library = compat32.clone(max_line_length=998)
    assert compose._header("To", joint.join(pieces)) == library.fold("To", joint.join(pieces))
