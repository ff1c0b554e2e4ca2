"""Stand-ins for ElkArte and Discourse, which take or refuse a post by mail as those programs do."""

import itertools
import re
from hashlib import md5

from tests.support import signing
from tests.support.routes import FORUM, changed, from_discourse, give_user_names, parsed
from tests.support.table import GAME, Mails

TITLES = {7: "The Crypt", 8: "The Crypt OOC", 9: "The Tower"}


class _Forum:
    """All that the game sends must go through `carry`, which shows the forum its share."""

    def __init__(self, game):
        self.game, self.refused, self.topics = give_user_names(game), [], {}
        self._numbers = itertools.count(100)

    def post(self, user, text, **options):
        return self.carry(self.game.deliver(signing.sign(self.notice(user, text, **options), FORUM)))

    def carry(self, mails):
        for mail in list(mails):
            if mail.recipients[0].endswith(f"@{FORUM}"):
                mails += self.take(mail) or Mails()
        return mails

    def shown(self, topic=None):
        """The game's posts."""
        return self.topics.get(topic or self.topic, [])


class ElkArte(_Forum):
    topic = 7
    gateway = f'gateway = {{ kind = "elkarte", domain = "{FORUM}", topic = 7 }}\n'

    def __init__(self, game):
        super().__init__(game)
        self._keys = {}

    def notice(self, user, text, topic=7, group_mode=True):
        """A `topic` of None is a personal message."""
        number = next(self._numbers)
        key = f"{md5(str(number).encode()).hexdigest()}-{'m' if topic else 'p'}{number}"
        self._keys[key] = topic
        text = re.sub(r"[\[\]*]", r"\\\g<0>", text)
        if topic:
            subject, about = (
                f"Re: [Lantern] {TITLES[topic]}",
                f"{user} replied to the topic '{TITLES[topic]}'.",
            )
        else:
            subject, about = "New Personal Message: A word", f"You can reply by a PM response to {user}"
            text = f"You have received a personal message from {user} on Lantern\nIt says:\n\n{text}"
        return self.game.write(
            f'"{user if group_mode else "Lantern"} via Lantern" <noreply@{FORUM}>',
            f"{text}\n\n\n{'-' * 36}\nPosting Information:\n{about}\n\n[{key}]\n",
            subject=subject,
            Message_ID=f"<{key}@{FORUM}>",
            Reply_To=f"post@{FORUM}",
            Auto_Submitted="auto-generated",
            X_Mailer="ELK",
            **({"References": f"<{topic}@{FORUM}>"} if topic else {}),
        )

    def take(self, mail):
        """A refusal brings no notice. Lines that no blank one parts are joined."""
        key = re.search(
            r"[0-9a-f]{32}-[mpt]\d+", f"{mail.message['in-reply-to']} {mail.message['references']}"
        )
        topic = self._keys.pop(key[0], None) if key else None
        if not topic or mail.recipients != (f"post@{FORUM}",) or len(mail.text) > 20_000:
            self.refused.append(mail)
        else:
            self.topics.setdefault(topic, []).append(re.sub(r"(?<=[^\n])\n(?=[^\n])", " ", mail.text))


class Discourse(_Forum):
    topic = 42
    gateway = f'gateway = {{ kind = "discourse", domain = "{FORUM}", topic = 42 }}\n'

    def __init__(self, game):
        super().__init__(game)
        self.reply_by_mail, self.echoes, self.closed, self.deaf = True, False, False, False
        self._keys, self._seen = {}, set()

    def notice(self, user, text, topic=42):
        raw = changed(from_discourse(self.game, user, text), X_Discourse_Topic_Id=str(topic))
        self._keys[parsed(raw)["reply-to"]] = topic
        return raw if self.reply_by_mail else changed(raw, Reply_To=parsed(raw)["from"])

    def take(self, mail):
        id, topic = mail.message["message-id"], self._keys.get(mail.recipients[0])
        if not topic or self.deaf or id in self._seen:
            return self.refused.append(mail)
        self._seen.add(id)
        if cause := self._fault(mail):
            self.refused.append(mail)
            subject = "[Lantern] Email issue -- Posting error"
            text = f"We're sorry, but your email message didn't work.\n\n{cause}"
            return self.game.post(f"noreply@{FORUM}", text, subject=subject, In_Reply_To=id)
        self.topics.setdefault(topic, []).append(mail.text)
        return self.post("game", mail.text, topic=topic) if self.echoes else None

    def _fault(self, mail):
        headers = mail.message
        faults = {
            "It is automatic.": "auto-submitted" in headers or "precedence" in headers,
            "It is from another account.": GAME not in headers["from"],
            "Its length is wrong.": not 20 <= len(mail.text.strip()) <= 32_000,
            "Its HTML would be posted.": headers.is_multipart() and headers.get_body(("html",)),
            "The topic is closed.": self.closed,
        }
        return next((cause for cause, applies in faults.items() if applies), None)
