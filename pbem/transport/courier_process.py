"""The courier's own program. It imports nothing of pbem's, nor asyncio, which would double its memory.

It reads an account and then mails from its input, and writes a byte for each mail that the server has taken.
At anything but a plain yes it ends, and the daemon meets the same trouble itself and judges it.
"""

import marshal
import signal
import smtplib
import socket
import ssl
import sys
from typing import Any

_YES, _GO_ON = 250, 354


def _connect(account: dict[str, Any]) -> Any:
    context = ssl.create_default_context(cafile=account["ca_file"])
    place = account["host"], account["port"], account["own_name"]
    if account["starttls"]:
        client = smtplib.SMTP(*place, timeout=account["timeout"])
        client.starttls(context=context)  # raises if the server does not offer it
    else:
        client = smtplib.SMTP_SSL(*place, timeout=account["timeout"], context=context)
    if client.sock:
        client.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    client.login(account["username"], account["password"])
    return client


def _is_ready_for_text(client: smtplib.SMTP, envelope: list[bytes]) -> bool:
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


def _is_taken(client: Any, text: bytes, account: dict[str, Any]) -> bool:
    client.send(text + b".\r\n")
    client.sock.settimeout(account["data_timeout"])
    code, _ = client.getreply()
    client.sock.settimeout(account["timeout"])
    return bool(code == _YES)


def main(orders: Any) -> None:
    """If the daemon dies, this ends at its next report, on the broken pipe."""
    stops: list[int] = []
    signal.signal(signal.SIGTERM, lambda number, _: stops.append(number))
    account = marshal.load(orders)
    if not orders.peek(1):  # a server that hangs must not hold up its dismissal
        return
    client = _connect(account)
    while orders.peek(1) and not stops:
        envelope, text = marshal.load(orders)
        if not (_is_ready_for_text(client, envelope) and _is_taken(client, text, account)):
            return
        print(end="+", flush=True)
    client.sock.settimeout(1)
    client.quit()


if __name__ == "__main__":
    main(sys.stdin.buffer)
