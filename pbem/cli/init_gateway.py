"""pbem init --from: the gateway, as one saved post shows it."""

from pathlib import Path

from msgspec import Struct

from pbem.cli.saved_mail import read_saved
from pbem.errors import UsageError
from pbem.mail import forums
from pbem.mail.addresses import takes_no_mail
from pbem.mail.headers import read_mail
from pbem.mail.message import Mail
from pbem.mail.recognising import Keys, recognise
from pbem.settings.gateway_kinds import kinds
from pbem.settings.gateways import read_gateway
from pbem.settings.schema import Gateway
from pbem.settings.table import Table


class SavedPost(Struct):
    path: Path
    mail: Mail
    keys: Keys

    @property
    def on_forum(self) -> bool:
        return kinds()[str(self.keys["kind"])].forum

    @property
    def lacks_address(self) -> bool:
        return "address" not in self.keys and "address" in kinds()[str(self.keys["kind"])].required

    @property
    def gateway(self) -> Gateway:
        return read_gateway(Table(self.path, "gateway", self.keys))

    @property
    def user_name(self) -> str:
        return forums.user_name(self.mail, self.gateway).lower() if self.on_forum else ""


def read_post(path: Path, post_to: str | None) -> SavedPost:
    mail = read_mail(read_saved(path))
    if not (keys := recognise(mail)):
        raise UsageError(
            f"{path} does not look like a post from a list or forum. "
            "Save one that it mailed to the game's address, whole and with its headers, as .eml."
        )
    post = SavedPost(path, mail, keys)
    if post.on_forum and ("topic" not in keys or forums.is_private(mail, Gateway(str(keys["kind"])))):
        raise UsageError(f"{path} is not from a topic; save a post in the game's topic instead.")
    if post_to:
        keys["address"] = post_to
    elif post.on_forum and post.lacks_address and not takes_no_mail(mail.sender.email):
        keys["address"] = mail.sender.email  # where a member's reply would go
    return post


def advice(post: SavedPost) -> list[str]:
    gateway = post.gateway
    topic = f", topic {gateway.topic}" if gateway.topic else ""
    lines = [f"{post.path} came through {gateway.kind} at {gateway.domain or gateway.address}{topic}."]
    if not post.on_forum:
        return lines
    if gateway.address:
        lines.append(f"Results go to {gateway.address}; change `address` if the forum takes posts elsewhere.")
    elif not forums.read_origin(post.mail, gateway, private=False).reply_to:
        lines.append(
            "It offers no reply address. Turn on reply by mail, or see off_the_boards in docs/gateways.md."
        )
    author = f'; this post\'s author is "{post.user_name}"' if post.user_name else ""
    return [*lines, f"Give each person their user name, as `forum` in the config{author}."]
