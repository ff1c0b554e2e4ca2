"""One event, one mail a person: a shared mail and a private one are joined where no reply can then leak."""

from collections.abc import Mapping, Sequence

from pbem.game.update import Notice
from pbem.game.views.players import Help, Narration, Odds, Pose, Remark, Status, View, remark
from pbem.moderator.hosted_game import HostedGame
from pbem.moderator.outgoing import private
from pbem.moderator.outgoing.audiences import in_words
from pbem.store.model.conversations import Audience
from pbem.store.model.people import Person, PersonId
from pbem.store.model.story import Section
from pbem.store.model.styles import FILE, plain
from pbem.tags import secrecy

_LONGEST_REMARK = 200  # characters


class Joining:
    """Words with a private conversation of their own keep it, so a shared mail can only go inside theirs."""

    def __init__(
        self, hosted: HostedGame, personal: Mapping[PersonId, Sequence[Notice]], asked: PersonId | None
    ) -> None:
        """A reply to the private mail of the one who is `asked` has a meaning of its own."""
        self._hosted, self._personal, self._asked = hosted, personal, asked
        self.shared: dict[PersonId, list[Section]] = {}  # for the top of their private mail
        self.served: set[PersonId] = set()  # their copy of a shared mail has held all that was for them

    def receipts(self, audience: Audience, people: Sequence[Person]) -> dict[PersonId, list[Section]]:
        """For the end of their own copy: what a player asked for, and the referee's remark on their roll."""
        found = {
            each.id: private.rendered(
                self._hosted, [remark("for_you_alone"), *(notice.view for notice in notices)]
            )
            for each in people
            if (notices := self._personal.get(each.id)) and self._has_only_receipts(each, notices, audience)
        }
        self.served.update(found)
        return found

    def _has_only_receipts(self, person: Person, notices: Sequence[Notice], audience: Audience) -> bool:
        if person.id == self._asked or person.id in self.served or person.id in self.shared:
            return False
        if person.is_referee:
            return self._only_tell_of_remarks(notices, audience)
        return all(_is_receipt(notice.view, audience) for notice in notices)

    def _only_tell_of_remarks(self, notices: Sequence[Notice], audience: Audience) -> bool:
        """With nothing left to rule on, the referee's reply is likely the story's next part."""
        views = (notice.view for theirs in self._personal.values() for notice in theirs)
        are_remarks = all(_is_receipt(view, audience) for view in views if isinstance(view, Pose | Narration))
        tell_of_them = all(
            isinstance(each.view, Remark) and each.view.phrase == "passed_on" for each in notices
        )
        return tell_of_them and are_remarks and not self._hosted.game.rulings

    def take_in(self, audience: Audience, sections: list[Section], people: Sequence[Person]) -> set[PersonId]:
        """Puts a shared mail in the private one of each of these people who gets one, and gives them."""
        taking = [each for each in people if each.id in self._personal and each.id not in self.served]
        for person in taking:
            heading = remark("sent_to_others", audience=in_words(self._hosted.game, audience))
            ending = remark("for_referee_alone" if person.is_referee else "for_you_alone")
            above, below = (private.rendered(self._hosted, [each]) for each in (heading, ending))
            self.shared.setdefault(person.id, []).extend((*above, *sections, *below))
        return {each.id for each in taking}


def _is_receipt(view: View, audience: Audience) -> bool:
    if isinstance(view, Pose):
        return bool(view.about and view.about.audience == audience) and _is_a_remark(view.text)
    return isinstance(view, Status | Odds | Help) or (
        isinstance(view, Remark) and view.phrase == "action_received"
    )


def _is_a_remark(note: str) -> bool:
    """A question, a secret or a whole message is likely to be answered, which must be done in private."""
    said = plain(note)
    return len(said) <= _LONGEST_REMARK and not ("?" in said or FILE.search(note) or secrecy.spoken_of(said))
