"""Writing to the table, in the form that its list or forum takes."""

import re
from collections.abc import Sequence

from msgspec import structs

from pbem.game.views.players import remark
from pbem.mail.compose import Draft, ascii_domain
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing.fingerprints import remember_tags
from pbem.moderator.outgoing.private import outgoing
from pbem.render.renderer import Renderer
from pbem.settings.schema import Gateway
from pbem.store.model.conversations import Thread
from pbem.store.model.mail import SentMail
from pbem.store.model.story import Section

_LIST_CHARACTERS = 30_000  # Mailman holds a mail of 40 KB, once encoded, for its moderator
_REPLY = re.compile(r"(?i)(?:\[[^\]]*+\] ?)*+re:")
_PADDING = {"markdown": " &nbsp;", "bbcode": " …", "text": " …"}


def write(
    hosted: HostedGame, sent: SentMail, sections: list[Section], thread: Thread, recipients: Sequence[str]
) -> Thread:
    """To the list or forum if there is one, else to `recipients`. Gives the thread as it then stands."""
    gateway, latest = hosted.settings.gateway, hosted.game.table_scene.thread
    mail = _draft(hosted.renderer, sent, thread, hosted.renderer.lay_out("text", sections))
    # A forum gives us nowhere to post until it has mailed us a post.
    if gateway and (address := gateway.address or thread.reply_to or latest.reply_to):
        mails, recipients = (
            _for_gateway(hosted.renderer, gateway, structs.replace(mail, to=("", address)), sections),
            [address],
        )
    else:
        mails = [structs.replace(mail, html=hosted.renderer.lay_out("html", sections))]
    hosted.state.table_mailed = sent.at
    hosted.store.add(sent)
    for n, each in enumerate(mails):
        id = f"{sent.token}.{n}" if n else sent.token
        numbered = structs.replace(each, message_id=mail.message_id.replace(sent.token, id))
        hosted.store.add(outgoing(id, numbered, recipients))
    # A forum's reader may copy the page or its source.
    for text in dict.fromkeys(each.text for each in (mail, *mails)):
        remember_tags(hosted, text)
    if thread.references:
        return thread
    return Thread(mail.subject, (*mail.references, mail.message_id), latest.reply_to)


def _draft(renderer: Renderer, sent: SentMail, thread: Thread, text: str) -> Draft:
    about, domain, reply = renderer.about, ascii_domain(renderer.about.address), bool(thread.references)
    marked = reply and _REPLY.match(thread.subject)
    return Draft(
        sender=(about.title, about.address),
        to=(about.title, about.address),
        subject=thread.subject
        if marked
        else renderer.line(remark("table_subject", subject=thread.subject, reply=reply)),
        message_id=f"<{sent.token}@{domain}>",
        date=sent.at,
        text=text,
        in_reply_to=thread.references[-1] if reply else "",
        references=thread.references or (f"<{sent.token}.thread@{domain}>",),
        auto_submitted="auto-replied" if reply else "auto-generated",  # RFC 3834 §5
    )


def _for_gateway(renderer: Renderer, gateway: Gateway, mail: Draft, sections: list[Section]) -> list[Draft]:
    parts = [_padded(part, gateway) for part in _fitted(renderer, gateway, sections)]
    forum = bool(gateway.domain)
    html = "" if forum or len(parts) > 1 or gateway.markup != "text" else renderer.lay_out("html", sections)
    mail = structs.replace(
        mail,
        html="" if len(mail.text) + len(html) > _LIST_CHARACTERS else html,
        auto_submitted=mail.auto_submitted if gateway.habits.takes_automatic_mail else "",
        hushes_responders=not forum,
    )
    return [structs.replace(mail, text=part) for part in parts]


def _fitted(renderer: Renderer, gateway: Gateway, sections: list[Section]) -> list[str]:
    """Posts within the gateway's longest. Blocks are cut before layout, so each piece is escaped whole."""
    text = renderer.lay_out(gateway.markup, sections)
    if not gateway.max_length or len(text) <= gateway.max_length or not (halves := _halved(sections)):
        return [text]
    return [part for half in halves for part in _fitted(renderer, gateway, half)]


def _halved(sections: list[Section]) -> list[list[Section]]:
    if middle := len(sections) // 2:
        return [sections[:middle], sections[middle:]]
    [blocks] = sections
    if middle := len(blocks) // 2:
        return [[blocks[:middle]], [blocks[middle:]]]
    [block] = blocks
    if not (middle := len(block.text) // 2):
        return []
    gaps = (block.text.rfind(gap, middle // 2, middle) for gap in ("\n\n", "\n", " "))
    cut = next((at for at in gaps if at > 0), middle)
    return [[(structs.replace(block, text=half.strip()),)] for half in (block.text[:cut], block.text[cut:])]


def _padded(text: str, gateway: Gateway) -> str:
    padding = _PADDING[gateway.markup]
    return text + padding * -((len(text) - gateway.min_length) // len(padding))
