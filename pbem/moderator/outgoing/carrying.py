"""Mail that carries a post's files. It names them until it is sent, and goes without them if it must."""

from collections.abc import Sequence

from msgspec import structs

from pbem.game.views.players import remark
from pbem.mail.compose import Draft, compose
from pbem.moderator.outgoing.packing import Packed, Packer
from pbem.render.renderer import Renderer
from pbem.store.model import styles
from pbem.store.model.mail import OUTBOX, Carried, OutgoingMail, pack
from pbem.store.model.people import Person
from pbem.store.model.posts import File
from pbem.store.model.story import Section


def files_in(sections: Sequence[Section]) -> list[File]:
    return styles.files_in("\n".join(block.text for section in sections for block in section))


def outgoing(id: str, mail: Draft, recipients: Sequence[str], packer: Packer | None = None) -> OutgoingMail:
    packed = packer.pack(compose(mail)) if packer else Packed(pack(compose(mail)))
    return OutgoingMail(
        queue=OUTBOX, id=id, recipients=tuple(recipients), written=mail.date, **packed._asdict()
    )


def with_files(
    renderer: Renderer,
    id: str,
    mail: Draft,
    sections: Sequence[Section],
    recipients: Sequence[str],
    author: Person | None,
    packer: Packer | None = None,
) -> OutgoingMail:
    """`mail` has the sections laid out already. `author` is told if the files are refused."""
    if not (files := files_in(sections)):
        return outgoing(id, mail, recipients, packer)
    names = tuple(dict.fromkeys(file.name for file in files))
    named = [
        tuple(
            structs.replace(block, text=styles.replace_files(block.text, lambda file: f"({file.name})"))
            for block in section
        )
        for section in sections
    ]
    named = [*renderer.sections(remark("files_missing", names=names)), *named]
    bare = structs.replace(mail, text=renderer.lay_out("text", named), html=renderer.lay_out("html", named))
    carried = Carried(names, author.id if author else None, pack(compose(bare)))
    return structs.replace(
        outgoing(id, structs.replace(mail, files=tuple(files)), recipients, packer), carried=carried
    )


def sender(renderer: Renderer, author: Person | None) -> tuple[str, str]:
    """The name and address in From."""
    about = renderer.about
    return renderer.line(remark("from_name", author=author.name)) if author else about.title, about.address
