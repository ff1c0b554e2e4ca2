"""The courier's own program. It imports nothing of pbem's, nor asyncio, which would double its memory.

It reads an account and then mails from its input, and writes a byte for each mail that the server has taken.
At anything but a plain yes it ends, and the daemon meets the same trouble itself and judges it.
"""

import marshal
import signal
import socket
import ssl
import sys
from importlib import import_module
from io import BufferedReader
from types import ModuleType

TYPE_CHECKING = False  # `typing` is half a megabyte
if TYPE_CHECKING:
    from smtplib import SMTP

_YES, _GO_ON = 250, 354
# smtplib and socket import these for work that they seldom or never do here. That is 2 MB.
_SELDOM_USED = ("copy", "datetime", "email.generator", "email.message", "email.utils", "hmac", "stringprep")


class _LoadedOnUse(ModuleType):
    """importlib's LazyLoader would load it at the first import statement that names it."""

    def __getattr__(self, name: str) -> object:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


def _load_on_use(name: str) -> None:
    module = sys.modules.setdefault(name, _LoadedOnUse(name))
    package, _, last = name.rpartition(".")
    if package:
        setattr(import_module(package), last, module)


def _connect(
    host: str, port: int, starttls: bool, ca_file: str | None, own_name: str, timeout: float
) -> "SMTP":
    for name in _SELDOM_USED:
        _load_on_use(name)
    import smtplib

    context = ssl.create_default_context(cafile=ca_file)
    if not starttls:
        return smtplib.SMTP_SSL(host, port, own_name, timeout=timeout, context=context)
    client = smtplib.SMTP(host, port, own_name, timeout=timeout)
    client.starttls(context=context)  # raises if the server does not offer it
    return client


def _is_ready_for_text(client: "SMTP", envelope: list[bytes]) -> bool:
    """A server that offers it is given all the commands at once (RFC 2920)."""
    commands = [command + b"\r\n" for command in (*envelope, b"DATA")]
    if at_once := client.has_extn("pipelining"):
        client.send(b"".join(commands))
    for command, expected in zip(commands, [_YES] * len(envelope) + [_GO_ON], strict=True):
        if not at_once:
            client.send(command)
        if client.getreply()[0] != expected:
            return False  # hanging up drops the mail, for those who were accepted too
    return True


def _deliver(orders: BufferedReader, client: "SMTP", sock: socket.socket, data_timeout: float) -> None:
    """If the daemon dies, this ends at its next report, on the broken pipe."""
    stops: list[int] = []
    signal.signal(signal.SIGTERM, lambda number, _: stops.append(number))
    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    timeout = sock.gettimeout()
    while orders.peek(1) and not stops:
        envelope, text = marshal.load(orders)
        if not _is_ready_for_text(client, envelope):
            return
        sock.settimeout(data_timeout)
        client.send(text.replace(b"\n.", b"\n..") + b".\r\n")  # RFC 5321 §4.5.2
        if client.getreply()[0] != _YES:
            return
        print(end="+", flush=True)
        sock.settimeout(timeout)
    sock.settimeout(1)
    client.quit()


def main(orders: BufferedReader) -> None:
    server, login, data_timeout = marshal.load(orders)
    if orders.peek(1):  # or a server that hangs would hold up its dismissal
        client = _connect(**server)
        client.login(*login)
        if client.sock:
            _deliver(orders, client, client.sock, data_timeout)


if __name__ == "__main__":
    with open(sys.stdin.fileno(), "rb") as stdin:
        main(stdin)
