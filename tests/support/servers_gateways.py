"""Debian's Sympa and Redmine, each in a folder of its own behind a MailHost's Postfix. One runs at a time."""

import itertools
import re
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from html import unescape
from http.cookiejar import CookieJar
from pathlib import Path
from string import Template
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from aiosmtpd.controller import Controller
from aiosmtpd.lmtp import LMTP

from tests.support.servers import CONFIG, ENVIRONMENT
from tests.support.servers_common import HOST, PASSWORD

DOMAIN = "lists.test"
SYMPA, REDMINE = Path("/usr/lib/sympa/bin"), Path("/usr/share/redmine")
_SPOOLS = (
    "",
    "auth",
    "automatic",
    "bounce",
    "bulk",
    "digest",
    "mod",
    "outgoing",
    "subscribe",
    "task",
    "topic",
)


def absent(program):
    return None if program.exists() else f"{program} is not installed; .ci/run shows how"


class _Intake(Controller):
    """Takes the mail that Postfix has for lists.test."""

    def __init__(self, host, take):
        super().__init__(self, HOST, host.ports["mailman"], server_hostname="localhost")
        self._take = take

    def factory(self):
        return LMTP(self.handler, hostname="localhost")

    async def handle_DATA(self, server, session, envelope):
        self._take(envelope.rcpt_tos[0], envelope.content.replace(b"\r\n", b"\n"))
        return "250 taken"

    def __enter__(self):
        self.start()

    def __exit__(self, *_):
        self.stop()


def _write(path, name, **values):
    path.write_text(Template((CONFIG / name).read_text()).safe_substitute(values))
    return path


def _run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=240, **options)
    assert not done.returncode, done.stdout[-2000:] + done.stderr[-2000:]


@contextmanager
def _process(command, log):
    with log.open("wb") as sink:
        process = subprocess.Popen(
            command, env=ENVIRONMENT, stdin=subprocess.DEVNULL, stdout=sink, stderr=sink
        )
    try:
        yield
    finally:
        process.terminate()
        process.wait(60)


@contextmanager
def sympa_list(host, members):
    """A discussion list with Sympa's own defaults. Gives its address."""
    home, address = Path(tempfile.mkdtemp(prefix="sympa-", dir=host.home)), f"table@{DOMAIN}"
    config = _write(home / "sympa.conf", "sympa.conf", home=home)
    with config.open("a") as more:
        more.writelines(f"queue{name} {home}/spool/queue{name}\n" for name in _SPOOLS)
    for folder in (
        "etc",
        "lists",
        "archive",
        "bounce",
        "tmp",
        "view",
        *(f"spool/queue{name}" for name in _SPOOLS),
    ):
        (home / folder).mkdir(parents=True)
    _write(home / "sendmail", "sendmail.pl", port=host.ports["mx"]).chmod(0o755)
    shutil.copy(CONFIG / "sympa_list.xml", home)
    installed = re.search(r"(?m)^db_name\s+(\S+)", Path("/etc/sympa/sympa/sympa.conf").read_text())[1]
    shutil.copy(installed, home / "sympa.sqlite")  # for its empty tables
    _run("chown", "-R", "sympa:sympa", home)
    sympa, own, numbers = SYMPA / "sympa", f"--config={config}", itertools.count()
    _run(sympa, "create", own, f"--input_file={home}/sympa_list.xml", DOMAIN, env=ENVIRONMENT)
    _run(
        sympa, "add", own, "--quiet", address, input="".join(f"{each}\n" for each in members), env=ENVIRONMENT
    )

    def enqueue(recipient, raw):
        (new := home / "tmp/new").write_bytes(raw)
        shutil.chown(new, "sympa")
        new.rename(home / f"spool/queue/{recipient}.{int(time.time())}.{next(numbers)}")

    with ExitStack() as stack:
        for name in ("sympa_msg", "bulk"):
            command = [SYMPA / f"{name}.pl", "--config", config, "--foreground"]
            stack.enter_context(_process(command, home / f"{name}.log"))
        stack.enter_context(_Intake(host, enqueue))
        yield address


class Redmine:
    """A project with one board. The game watches its topics 1 and 2."""

    address = f"forum@{DOMAIN}"

    def __init__(self, port):
        self.url = f"http://{HOST}:{port}"

    def _visit(self, browser, path, form=None):
        data = urlencode(form).encode() if form else None
        with browser.open(self.url + path, data, timeout=60) as answer:
            return answer.read().decode()

    def _submit(self, browser, page, action, form):
        token = re.search(r'name="csrf-token" content="([^"]+)"', self._visit(browser, page))[1]
        self._visit(browser, action, form | {"authenticity_token": token})

    def reply(self, user, text, topic=1):
        """As a member would, by the web form."""
        browser, page = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar())), self.path(topic)
        self._submit(browser, "/login", "/login", {"username": user, "password": PASSWORD})
        self._submit(browser, page, f"{page}/replies", {"reply[subject]": "RE: Play", "reply[content]": text})

    def path(self, topic):
        return f"/boards/1/topics/{topic}"

    def posts(self, topic=1):
        """The HTML of each reply."""
        page = self._visit(build_opener(ProxyHandler({})), self.path(topic))
        return [unescape(each) for each in re.findall(r'(?s)<div class="wiki">(.*?)</div>', page)[1:]]

    def take(self, _, raw):
        form = {"key": PASSWORD, "email": raw}
        try:
            self._visit(build_opener(ProxyHandler({})), "/mail_handler", form)
        except OSError as refusal:  # like its own mail script, which tells the sender nothing
            if getattr(refusal, "code", 0) != 422:
                raise


@contextmanager
def redmine(host, members):
    """`members` gives each user name's address, and must have a "game"."""
    home = Path(tempfile.mkdtemp(prefix="redmine-", dir=host.home))
    app = home / "app"
    with socket.create_server((HOST, 0)) as free:
        port = host.ports["redmine"] = free.getsockname()[1]
    own = ("instances", "Gemfile.lock", "database.yml", "configuration.yml", "secret_key.txt")
    shutil.copytree(REDMINE, app, ignore=shutil.ignore_patterns(*own), ignore_dangling_symlinks=True)
    for folder in (app / "config", app / "instances/default/config"):
        folder.mkdir(parents=True, exist_ok=True)
        _write(folder / "database.yml", "redmine_database.yml", home=home)
        _write(folder / "configuration.yml", "redmine_mail.yml", port=host.ports["mx"])
    (app / "Gemfile.local").write_text('gem "webrick"\n')
    environment = ENVIRONMENT | {
        "RAILS_ENV": "production",
        "SECRET_KEY_BASE": PASSWORD,
        "BUNDLE_GEMFILE": str(app / "Gemfile"),
        "HOME": str(home),
        "LANG": "C.UTF-8",
    }
    forum = Redmine(port)
    seed = _write(home / "seed.rb", "redmine_seed.rb", port=port, password=PASSWORD, sender=forum.address)
    _run("bundle", "install", "--local", cwd=app, env=environment)
    _run("bundle", "exec", "rake", "db:migrate", cwd=app, env=environment)
    _run("bundle", "exec", "ruby", seed, *map("=".join, members.items()), cwd=app, env=environment)
    web = ["env", "-C", app, "bundle", "exec", "rackup", "-s", "webrick", "-o", HOST, "-p", str(port)]
    with host.running([*web, "-E", "production"], "redmine", environment), _Intake(host, forum.take):
        yield forum
