"""Three players with characters, and a thread that the table has begun."""

from tests.support.table import ANN, BOB, CAT, GAME, REF

SHEETS = f"""[sheet Ana, player {ANN}, UPP 7A9877, Pilot-2]
[sheet Bo, player {BOB}, UPP 777777, Pilot-1]
[sheet Cy, player {CAT}, UPP 777777, Pilot-0]
[post]The wreck turns end over end.[/post]"""


def party(campaign, **options):
    game = campaign(players=(ANN, BOB, CAT), **options)
    game.thread = game.referee(SHEETS).table
    return game


def got(mails, address):
    """All the text that one person was sent."""
    return "\n".join(mail.copies.get(address, mail).whole for mail in mails.seen_by(address))


def readers(mails, words):
    """Who was sent these words."""
    return {
        address
        for mail in mails
        for address in mail.recipients
        if words in mail.copies.get(address, mail).whole
    }


def shared(mails):
    """The one mail of a side scene or side conversation."""
    (found,) = [mail for mail in mails if "nobody else. A reply goes to all" in mail.whole]
    return found


def question(mails, address, about):
    """The one mail that followed, which asks its sender."""
    assert mails == [mails.to(address)] and about in mails.to(address).subject, mails
    return mails.to(address)


def to_all(*addresses):
    return {"to": ", ".join(addresses), "Cc": GAME}


EVERYONE = {REF, ANN, BOB, CAT}
