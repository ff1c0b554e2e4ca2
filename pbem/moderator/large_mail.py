"""A mail for which there is not memory enough is set aside, so that it does not block the mailbox."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pbem.moderator.mailbox import HostedMailbox
from pbem.store.model.mailbox import Place

_TRIES = 2  # one kill may have had another cause


@contextmanager
def guard(mailbox: HostedMailbox, place: Place, give_up: Callable[[], None]) -> Iterator[bool]:
    """Says whether to try it. The kernel kills without warning, so each try is noted before it begins."""
    earlier = mailbox.store.state.large_mail
    tries = earlier[1] if earlier and earlier[0] == place else 0
    exhausted = tries >= _TRIES
    mailbox.store.state.large_mail = (place, tries + 1)
    try:
        mailbox.commit()
        yield not exhausted
    except MemoryError:
        exhausted = True
    except BaseException:
        mailbox.store.state.large_mail = earlier
        raise
    if exhausted:
        give_up()
    mailbox.commit()  # saving it takes memory too
    mailbox.store.state.large_mail = None if not earlier or earlier[0] == place else earlier
