"""Proof from providers that sign little, sign under another name, or alter mail."""

import pytest

from pbem.mail.headers import read_mail
from pbem.mail.provider_report import read_report
from pbem.settings.schema import Reporter
from tests.support import signing, table
from tests.support.table import ANN, BOB, DAY, GAME, REF, Campaign

MICROSOFT = ["from", "date", "subject", "message-id", "content-type", "mime-version"]
ICLOUD = [*MICROSOFT, "to"]
ROLL = "[roll 1d1000, secret]"


@pytest.fixture
def game_at(tmp_path, monkeypatch):
    def start(more=""):
        monkeypatch.setattr(table, "MAILBOX", f"{table.MAILBOX}{more}\n")
        games.append(Campaign(tmp_path))
        return games[0]

    games = []
    yield start
    games[0].close()


def table_mail(game):
    return game.post(BOB, "I wait. [roll 2d6]").table


def outcome(game, raw, report=""):
    before = len(game.log())
    mails = game.deliver(f"{report}\r\n".lstrip().encode() + raw)
    asked = any("Did you send this?" in mail.text for mail in mails)
    return "played" if len(game.log()) > before else "asked" if asked else mails.what


def readdressed(raw):
    return raw.replace(f"To: {BOB}".encode(), f"To: {GAME}".encode(), 1)


def test_an_outlook_reply_that_quotes_our_mail_is_proven(game_at):
    game = game_at()
    raw = game.write(REF, ROLL, reply_to=table_mail(game), keyed=False, quote=True)
    signed = signing.sign(raw, "example.org", headers=MICROSOFT)
    assert outcome(game, signed) == "played"
    assert outcome(game, signed.replace(b"Message-ID: <", b"Message-ID: <again")) == "asked"


def test_a_signed_in_reply_to_does_as_well_and_an_unsigned_one_does_not(game_at):
    game = game_at()
    ours = table_mail(game)
    for signed, expected in ((MICROSOFT, "asked"), ([*MICROSOFT, "in-reply-to"], "played")):
        raw = game.write(REF, f"It is {expected}. {ROLL}", reply_to=ours, keyed=False)
        assert outcome(game, signing.sign(raw, "example.org", headers=signed)) == expected


@pytest.mark.parametrize(
    ("subject", "quote"),
    [
        ("Idea", ""),
        ("Re: Idea", f"\n\nOn Fri, 15 Jan 2027 at 08:00, Bob <{BOB}> wrote:\n> Shall I write to {GAME}?"),
        ("FW: Turn 1", f"\n\nOn Fri, 15 Jan 2027 at 08:00, The Derelict <{GAME}> wrote:\n> I wait."),
    ],
)
@pytest.mark.parametrize("spf", ["spf=fail smtp.mailfrom=example.org", f"spf=pass smtp.mailfrom={BOB}"])
def test_a_replayed_letter_changes_nothing_though_the_provider_passes_it(game_at, subject, quote, spf):
    game = game_at('provider = "gmail"')
    parent = table_mail(game).message["message-id"]
    letter = game.write(REF, f"Say I wrote {ROLL}{quote}", subject=subject, to=BOB)
    replayed = f"In-Reply-To: {parent}\r\n".encode() + readdressed(
        signing.sign(letter, "example.org", headers=MICROSOFT)
    )
    report = f"Authentication-Results: mx.google.com; dkim=pass header.i=@example.org; {spf}; dmarc=pass"
    assert outcome(game, replayed, report) == "asked"


@pytest.mark.parametrize(
    ("setting", "report", "expected"),
    [
        ('provider = "gmail"', f"mx.google.com; spf=pass (google.com: ok) smtp.mailfrom={REF}", "played"),
        ('authserv_id = "mx.game.test"', f"mx.game.test 1; spf=pass smtp.mailfrom={REF}", "played"),
        ("", f"mx.google.com; spf=pass smtp.mailfrom={REF}", "asked"),
        ('provider = "gmail"\nauthserv_id = ""', f"mx.google.com; spf=pass smtp.mailfrom={REF}", "asked"),
        ('provider = "gmail"', f"mx.other.test; spf=pass smtp.mailfrom={REF}", "asked"),
        ('provider = "gmail"', f"mx.google.com; spf=none (x; spf=pass smtp.mailfrom={REF})", "asked"),
        ('provider = "gmail"', f'mx.google.com; x="; spf=pass smtp.mailfrom={REF} "', "asked"),
        (
            'provider = "gmail"',
            f"mx.google.com; none\r\nAuthentication-Results: mx.google.com; spf=pass smtp.mailfrom={REF}",
            "asked",
        ),
    ],
)
def test_only_our_own_providers_report_counts(game_at, setting, report, expected):
    game = game_at(setting)
    raw = signing.sign(game.write(REF, ROLL), "example.org", headers=MICROSOFT)
    assert outcome(game, raw, f"Authentication-Results: {report}") == expected


@pytest.mark.parametrize(("envelope", "expected"), [(REF, "played"), (BOB, "asked")])
def test_microsoft_reports_a_domain_and_the_return_path_names_the_sender(envelope, expected):
    head = "Authentication-Results: spf=pass (sender IP is 192.0.2.1) smtp.mailfrom=example.org; dkim=none\n"
    mail = read_mail(f"{head}Return-Path: <{envelope}>\nFrom: {REF}\n\n".encode())
    assert read_report(mail, Reporter("", 1)).from_own_server == (expected == "played")


def test_a_signature_that_our_provider_passed_and_then_broke_counts(game_at):
    game = game_at('provider = "fastmail"')
    report = (
        "Authentication-Results: mx1.messagingengine.com; x-ptr=pass\r\n"
        "Authentication-Results: mx1.messagingengine.com; dkim=pass (2048-bit) header.d=example.org"
    )
    altered = signing.sign(game.write(REF, ROLL), "example.org") + b"[You don't often get email]\r\n"
    assert outcome(game, altered, report) == "played"
    letter = signing.sign(game.write(REF, f"Or {ROLL}", to=BOB), "example.org", headers=MICROSOFT)
    boast = b"DKIM-Signature: v=1; a=rsa-sha256; d=example.org; s=x; h=from:to:subject; b=; bh=\r\n"
    assert outcome(game, boast + readdressed(letter), report) == "asked"


def test_iclouds_reply_to_all_has_us_in_an_unsigned_cc(game_at):
    game = game_at()
    raw = game.write(
        REF, ROLL, reply_to=table_mail(game), keyed=False, quote=True, to=f"{ANN}, {BOB}", Cc=GAME
    )
    assert outcome(game, signing.sign(raw, "example.org", headers=ICLOUD)) == "played"


@pytest.mark.parametrize(("name", "expected"), [("example-org", "played"), ("example-net", "asked")])
def test_workspaces_default_key_is_named_after_the_domain(game_at, name, expected):
    game = game_at()
    assert outcome(game, signing.sign(game.write(REF, ROLL), f"{name}.20230601.gappssmtp.com")) == expected


def test_a_microsoft_tenant_is_confirmed_once(game_at):
    game = game_at()
    ours = table_mail(game)

    def post(text, tenant):
        raw = game.write(REF, f"{text} {ROLL}", reply_to=ours, keyed=False, quote=True)
        return outcome(game, signing.sign(raw, f"{tenant}.onmicrosoft.com", headers=MICROSOFT))

    assert post("First.", "rhea") == "asked"
    game.reply(REF, game.sent[-1], "yes")
    assert (post("Second.", "rhea"), post("Third.", "other")) == ("played", "asked")


@pytest.mark.parametrize(("signed_ago", "expected"), [(DAY, "played"), (9 * DAY, "asked")])
def test_expiry_is_judged_by_the_time_of_arrival(game_at, signed_ago, expected):
    game = game_at()
    arrived = 1_700_000_000
    raw = signing.sign_until(game.write(REF, ROLL), "example.org", arrived - signed_ago + 7 * DAY)
    game.deliver(raw, arrived)
    assert bool(game.log()) == (expected == "played")


@pytest.mark.parametrize(
    ("setting", "rewritten"),
    [
        ('username = "Der.Elict@gmail.com"', "derelict@gmail.com"),
        ('username = "derelict@googlemail.com"', "d.erelict@gmail.com"),
        ('aliases = ["derelict@me.com"]', "derelict@icloud.com"),
    ],
)
def test_a_reply_to_the_accounts_own_address_keeps_its_key(game_at, setting, rewritten):
    game = game_at(setting)
    for words in ("Once.", "Again."):
        raw = game.write(REF, f"{words} [roll 1d1000, secret]", reply_to=game.welcomes.to(REF), to=rewritten)
        assert outcome(game, raw) == "played"


def test_a_members_address_is_never_the_games(game_at):
    assert not game_at(f'username = "{REF}"').settings.mailboxes["main"].owns(REF)
