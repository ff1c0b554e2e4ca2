"""The base of the IMAP and SMTP servers whose faults a test scripts.

    server.on("RCPT", "450 4.2.1 Busy", containing="ann@", times=2)
    server.on("UID FETCH", DROP, after=1)

A rule replaces the server's answer to commands that start so: with that text, with DROP or HANG, or with
a function of the connection, which returns true to let the usual answer follow. "CONNECT" is the greeting.
"""

import math
import select
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass

from tests.support.servers_common import HOST, PASSWORD, server_context

ALWAYS = math.inf


def DROP(peer):
    raise ConnectionAbortedError


def HANG(peer):
    while True:
        peer.read_line()


@dataclass
class Rule:
    start: str
    action: object
    containing: str
    after: int
    times: float


class Peer:
    """One client's connection."""

    def __init__(self, server, sock):
        self.server, self.sock, self.file = server, sock, sock.makefile("rb")
        self.secure = self.logged_in = False
        self.tag = "*"
        self._turn = threading.Lock()  # two threads at once would garble a TLS connection

    def start_tls(self):
        self.file.close()
        context = server_context(self.server.certificate_name)
        self.sock = context.wrap_socket(self.sock, server_side=True, do_handshake_on_connect=False)
        self.file, self.secure = self.sock.makefile("rb"), True
        self.sock.do_handshake()

    def read_line(self):
        if not (line := self.file.readline()):
            raise ConnectionAbortedError
        text = line.decode(errors="replace").removesuffix("\r\n")
        if not self.secure:
            self.server.heard_in_clear.append(text)
        return text

    def await_line(self):
        """The next line, while other threads may `say` things."""
        select.select([self.sock], [], [])
        with self._turn:
            return self.read_line()

    def say(self, *lines):
        with self._turn:
            self.sock.sendall(b"".join((x if isinstance(x, bytes) else x.encode()) + b"\r\n" for x in lines))

    def cut(self):
        with suppress(OSError):
            socket.socket.shutdown(self.sock, socket.SHUT_RDWR)


class ScriptedServer:
    """`tls` is "implicit", "starttls" or "none". Set `down` to turn clients away."""

    scheme = ""

    def __init__(self, tls="implicit", certificate_name=HOST):
        self.tls, self.certificate_name = tls, certificate_name
        self.password, self.accepts_token, self.down = PASSWORD, lambda token: False, False
        self.commands, self.heard_in_clear, self.rules, self.peers = [], [], [], []
        self.connections = 0

    def __enter__(self):
        self._listener, self._open = socket.create_server((HOST, 0)), True
        self.port = self._listener.getsockname()[1]
        self.url = f"{self.scheme}{'s' if self.tls == 'implicit' else ''}://{HOST}:{self.port}"
        self._thread = threading.Thread(target=self._accept, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._open = False
        socket.create_connection((HOST, self.port)).close()
        self._thread.join()
        self.drop_all()

    def on(self, start, action, containing="", after=0, times=1):
        self.rules.append(Rule(start, action, containing, after, times))

    def drop_all(self):
        for peer in list(self.peers):
            peer.cut()

    def count(self, start):
        return sum(command.startswith(start) for command in self.commands)

    def scripted(self, peer, command):
        """Whether a rule has answered the command."""
        self.commands.append(command)
        for rule in self.rules:
            if rule.times and command.upper().startswith(rule.start) and rule.containing in command:
                rule.after -= 1
                if rule.after < 0:
                    rule.times -= 1
                    if callable(rule.action):
                        return not rule.action(peer)
                    peer.say(self.reply(peer, rule.action))
                    return True
        return False

    def reply(self, peer, text):
        return text

    def authentic(self, mechanism, response):
        if mechanism == "XOAUTH2":
            return self.accepts_token(response.partition("auth=Bearer ")[2].strip("\x01"))
        return response.rpartition("\0")[2] == self.password

    def _accept(self):
        with self._listener:
            while (sock := self._listener.accept()[0]) and self._open:
                self.connections += 1
                sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self.peers.append(peer := Peer(self, sock))
                threading.Thread(target=self._serve, args=(peer,), daemon=True).start()
            sock.close()

    def _serve(self, peer):
        with suppress(OSError):
            if not self.down:
                if self.tls == "implicit":
                    peer.start_tls()
                self.converse(peer)
        self.peers.remove(peer)
        peer.file.close()
        peer.sock.close()
