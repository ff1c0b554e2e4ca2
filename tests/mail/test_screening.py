import pytest

from pbem.mail.bounces import Bounce, read_bounce, rejection_cause
from pbem.mail.screening import automatic
from tests.mail.samples import mail, multipart, raw, worded

LIST = {"List_Id": "<crypt.lists.test>", "List_Post": "<mailto:crypt@lists.test>", "Precedence": "Bulk"}
FORUM = {"From": "noreply@forum.test", "X_Discourse_Topic_Id": "4", "Auto_Submitted": "auto-generated"}
REPLIES = [
    {"Auto_Submitted": "Auto-Replied (vacation)"},
    {"Auto_Submitted": "auto-generated"},
    {"X_Autoreply": "yes"},
    {"Subject": "[Crypt] Automatic reply: Turn 1"},
    {"Subject": "=?utf-8?q?R=C3=A9ponse_automatique_:?= Tour"},
    {"Subject": "自动回复：回合"},
    {"Subject": "Out of Office"},
]


@pytest.mark.parametrize(
    "headers",
    [
        *REPLIES,
        {"Return_Path": "<>"},
        {"From": "MAILER-DAEMON <>"},
        {"Content_Type": "multipart/report; report-type=disposition-notification"},
        {"Precedence": "bulk"},
        {"X_QQ_AUTO_REPLY": "true"},
        {"Delivered_To": "Autoresponder"},
        {"X_MS_Exchange_Inbox_Rules_Loop": "ann@example.org"},
        {"Subject": "Out of office (Ann)", "body": "Back on Monday. [image: logo]\n\n> [roll 2d6]"},
        {"Subject": "Automatic reply: Turn 1", "body": "[roll 2d6]"},
        {"Subject": "AUTO: Ann is out of the office", "body": "[roll 2d6]"},
        {"Subject": "Mail delivery problem"},
        {"Subject": "Undeliverable: Turn 1"},
        {"Subject": "failure notice", "body": "bo@example.org: user unknown"},
        {"body": "550 5.1.1 no\n  RCPT TO: bo@example.org"},
    ],
    ids=str,
)
def test_automatic(headers):
    found = automatic(mail(**headers), False)
    assert worded(found.code, **found.facts).startswith(("it ", "its "))


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "no"},
        {"X_Auto_Response_Suppress": "All"},
        {"From": "postmaster@example.org"},
        {"Subject": "Undeliverable cargo"},
        {"Subject": "Re: Returned to port"},
        {"Subject": "Delivery failure", "body": "The crates were not delivered to Regina."},
        {"Subject": "Delivery", "body": "The crates were not delivered to Regina.\nann@example.org"},
        {"Subject": "Returned", "body": "UNKNOWN USER, it says. [roll 2d6]\nann@example.org"},
        {"Subject": "Mail delivery failure at Regina"},
        {"Subject": "Out of office - my move", "body": "I am off for a week. [pass]"},
        {"Subject": "Auto: cannon", "body": "[roll 2d6]"},
        {"Reply_To": "noreply@example.org", "In_Reply_To": None, "body": "[roll 2d6]"},
        {"X_MS_Exchange_Inbox_Rules_Loop": "game@example.org", "Resent_From": "game@example.org"},
        {"Subject": "Out of office politics"},
        {"Subject": "Automatic reply turrets"},
        {"Subject": "Re: Automatic reply: Turn 1"},
        {"body": "What is this?\n> RCPT TO: bo@example.org\n> 550 5.1.1 user unknown"},
    ],
    ids=str,
)
def test_human(headers):
    assert automatic(mail(**headers), False) is None


@pytest.mark.parametrize("marks", [LIST, FORUM], ids=["list", "forum"])
def test_marks_on_human_posts_count_only_from_an_unknown_gateway(marks):
    assert automatic(mail(**marks), True) is None
    assert automatic(mail(**marks), False)


@pytest.mark.parametrize("headers", REPLIES, ids=str)
def test_auto_reply_through_a_list(headers):
    assert automatic(mail(**LIST | headers), True)


def report(action):
    status = (
        "Reporting-MTA: dns; mx.test\n\nFinal-Recipient: rfc822; Bo@example.org\n"
        f"Action: {action}\nDiagnostic-Code: smtp; 552 5.2.2 Mailbox\n  full\n"
    )
    content_type, body = multipart(
        "report; report-type=delivery-status",
        ("text/plain", "Sorry."),
        ("message/delivery-status", status),
        ("message/rfc822", raw("secret").decode()),
    )
    return mail(body, Content_Type=content_type)


@pytest.mark.parametrize(("action", "delayed"), [("failed", False), ("delayed", True)])
def test_report(action, delayed):
    assert read_bounce(report(action)) == Bounce(("bo@example.org",), "552 5.2.2 Mailbox full", delayed)


def test_no_bounce():
    assert read_bounce(report("delivered")) is None
    assert read_bounce(mail("Away. Ask bo@example.org in room 501.", Subject="Out of Office")) is None


def test_bounce_in_a_form_of_its_own():
    notice = mail(
        "No luck.\nbo@example.org: mailbox full", From="mailer-daemon@mx.test", To="game@example.org"
    )
    assert read_bounce(notice) == Bounce(("bo@example.org",), "mailbox full", False)


def test_cause_is_never_the_returned_text():
    notice = mail("It failed.\n\n450 credits lie in the safe.", X_Failed_Recipients="bo@example.org")
    assert read_bounce(notice).cause == ""


def test_rejection_cause():
    held = "Your mail to Crypt is held.\n\nThe reason it is being held:\n\n  Post by\n  non-member\n\nWait."
    content_type, body = multipart("mixed", ("text/plain", held), ("message/rfc822", raw("secret").decode()))
    assert rejection_cause(mail(body, Content_Type=content_type)) == "Post by non-member"
    assert rejection_cause(mail(Subject="Topic closed")) == "Topic closed"
