"""How other threads reach the one that waits on a server."""

import selectors
import socket
import threading
import weakref
from collections.abc import Callable
from concurrent import futures
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")


class Interrupter:
    """`wake` ends one sleep. `abort` ends every wait, and breaks the connection, until `reset`."""

    def __init__(self) -> None:
        self._abort: futures.Future[None] = futures.Future()
        self._lock = threading.Lock()
        self._connection: socket.socket | None = None
        self._receiver, self._sender = socket.socketpair()
        for end in (self._receiver, self._sender):
            end.setblocking(False)
            weakref.finalize(self, end.close)

    @property
    def aborted(self) -> bool:
        return self._abort.done()

    def wake(self) -> None:
        with suppress(BlockingIOError):  # earlier wakes are still unread
            self._sender.send(b"!")

    def abort(self) -> None:
        with self._lock, suppress(OSError):
            if not self.aborted:
                self._abort.set_result(None)
            if self._connection:
                self._connection.shutdown(socket.SHUT_RDWR)
        self.wake()

    def reset(self) -> None:
        with self._lock:
            self._abort = futures.Future()

    def sleep(self, seconds: float, server: socket.socket | None = None) -> bool:
        """Returns when time is up, when the server has sent something, or, with True, when woken."""
        with selectors.DefaultSelector() as selector:
            for source in filter(None, (self._receiver, server)):
                selector.register(source, selectors.EVENT_READ)
            selector.select(0 if self.aborted else seconds)
        with suppress(BlockingIOError):
            return bool(self._receiver.recv(4096))
        return self.aborted

    def connect(self, connect: Callable[[], T], close: Callable[[T], None]) -> T:
        """Until `connect` returns there is no socket to break, so it runs in a thread that can be left."""
        connected: futures.Future[T] = futures.Future()

        def run() -> None:
            try:
                connected.set_result(connect())
            except Exception as error:
                connected.set_exception(error)

        self._refuse_if_aborted()
        threading.Thread(target=run, name="connecting", daemon=True).start()
        either: list[futures.Future[Any]] = [connected, self._abort]
        futures.wait(either, return_when=futures.FIRST_COMPLETED)
        if connected.done():
            return connected.result()
        connected.add_done_callback(lambda late: None if late.exception() else close(late.result()))
        raise _stopping()

    def watch(self, sock: socket.socket | None) -> None:
        """Names the socket that `abort` breaks. It is copied, since STARTTLS takes over the original."""
        with self._lock:
            if self._connection:
                self._connection.close()
                self._connection = None
            if sock:
                self._refuse_if_aborted()
                self._connection = socket.fromfd(sock.fileno(), sock.family, sock.type)

    def _refuse_if_aborted(self) -> None:
        if self.aborted:
            raise _stopping()


def _stopping() -> OSError:
    return ConnectionAbortedError("pbem is stopping")
