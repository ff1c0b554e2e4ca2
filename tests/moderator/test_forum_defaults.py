"""A forum that is described by a profile, with as few keys as it can have."""

import pytest

from pbem.errors import UsageError
from tests.support.routes import FORUM, from_board, give_user_names
from tests.support.table import ANN, REF

LEAST = f"""[games.derelict.gateway]
kind = "forum"
domain = "{FORUM}"
address = "post@{FORUM}"
author_header = "X-Username"
"""


def test_every_topic_needs_a_word_on_private_messages(campaign):
    with pytest.raises(UsageError, match="private_subject"):
        campaign(extra=LEAST)


@pytest.mark.parametrize("keys", ['private_subject = ""', 'topic = "The crypt"'])
@pytest.mark.parametrize("subject", ["New Personal Message: the ring", "[PM] The crypt"])
def test_a_private_message_is_not_answered_on_the_forum(campaign, keys, subject):
    game = give_user_names(campaign(extra=LEAST + keys))
    mails = game.deliver(from_board(game, "ann", "I palm the ring. [roll 1d6]", subject))
    assert mails and {to for mail in mails for to in mail.recipients} <= {ANN, REF}, mails
