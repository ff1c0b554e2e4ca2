"""A person with an account on the test's mail host."""

from email.message import EmailMessage
from email.utils import formatdate, make_msgid

from tests.support.servers_common import until
from tests.support.table import Sent


class Member:
    def __init__(self, host, address):
        self.host, self.address = host, address

    def send(self, text, *to, answering=None):
        mail = EmailMessage()
        mail["From"], mail["To"], mail["Date"] = self.address, ", ".join(to), formatdate()
        mail["Message-ID"] = id = make_msgid(domain="players.test")
        mail["Subject"] = f"Re: {answering.subject}" if answering else "The wreck"
        if answering:
            mail["In-Reply-To"] = answering.message["message-id"].strip()
            text += "\n\n" + "".join(f"> {line}\n" for line in answering.text.splitlines())
        mail.set_content(text)
        self.host.send(mail.as_string().encode().replace(b"\n", b"\r\n"), to, self.address)
        return id

    def inbox(self):
        return [Sent((self.address,), raw) for raw in self.host.mail_for(self.address)]

    def receives(self, words):
        return until(lambda: next((mail for mail in self.inbox() if words in mail.text), None), words, 90)
