"""The quick way for bare prose writes what the thorough one does."""

from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from pbem.render import as_html

PIECES = ["a" * 54, "b" * 26, "é", "<&>", "“", " ", "\t", "\xa0", "\n", "\n", "\n\n", "- ", "1. "]


@settings(max_examples=500, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_prose_is_written_alike_either_way(text):
    quick = as_html.as_page(text, str)
    with patch.multiple(as_html, is_prose=lambda _: False, is_bare=lambda _: False):
        assert as_html.as_page(text, str) == quick


def test_only_lines_that_a_mail_program_wrapped_are_joined():
    joined = [length for length in range(1, 100) if "<br>" not in as_html.as_page("a" * length + "\nb", str)]
    assert joined == list(range(55, 81))
