import pytest

from tests.mail.samples import worded


@pytest.mark.parametrize(
    ("code", "facts", "text"),
    [
        ("failed", {"error": "KeyError"}, "pbem failed on it (KeyError). After an upgrade, try it again."),
        ("game_removed", {}, "Its game is no longer on this mailbox."),
        ("no_game_named", {}, "It names no game, and its sender keeps not saying which."),
        ("over_limit", {}, "its sender is past posts_per_hour"),
        ("as_stored", {"text": "It rained."}, "It rained."),
        ("from_a_later_version", {"x": 1}, 'The cause is recorded as "from_a_later_version".'),
    ],
)
def test_a_code_picks_its_text(code, facts, text):
    assert worded(code, **facts) == text
