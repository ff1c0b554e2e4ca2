"""Joining and leaving."""

from contextlib import suppress

from msgspec import structs

from pbem.game.people import roster, sheets
from pbem.game.people.sheet_changes import changed
from pbem.game.rulings import requests
from pbem.game.scenes import turns
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import remark
from pbem.store.model.game import Game
from pbem.store.model.people import Person, Role, Sheet, SheetChange
from pbem.store.model.rulings import HeldRuling, JoinRuling
from pbem.tags.commands import Join, Leave
from pbem.tags.mistake import Mistake
from pbem.tags.names import fold
from pbem.tags.read.sheets import read_sheet

_MOST_APPLICANTS = 10


def join(update: PostUpdate, command: Join) -> None:
    author = update.author
    if update.by_referee:
        raise Mistake("referee_joins", fix=f"[sheet {command.name or 'Name'}, NPC]")
    wish = _wished_for(update, roster.Listed(author.name, author.address), command.name)
    if sheets.is_news(update, wish):
        requests.file(update, lambda id: JoinRuling(id, author.name, wish))
        update.answer(remark("sheet_waits", name=wish.name))


def _wished_for(update: Update, applicant: roster.Listed, typed: str) -> SheetChange:
    """[join] may bring a sheet along. With no name, it means the character that the player has or had."""
    name, _, lines = typed.partition(",")
    known = update.game.person_at(applicant.address)
    own = update.game.characters_of(known.id) if known else []
    sheet = read_sheet(lines, update.context.vocabulary)
    # A forum gives only a user name. Its user may add an address, if that is no member's.
    offered = sheet.player if "@" in sheet.player and not update.game.person_at(sheet.player) else ""
    return structs.replace(
        sheet,
        name=name.strip() or (own[0].name if own else applicant.name),
        player=applicant.address or offered,
        forum=applicant.forum or sheet.forum.lower(),
        npc=False,
    )


def stranger_applies(update: Update, stranger: roster.Listed, command: Join) -> None:
    """Only the referee hears of it: an answer to an unproven address would make us a spam reflector."""
    rulings = update.game.rulings.values()
    applicants = [ruling.change for ruling in rulings if isinstance(ruling, JoinRuling)]
    if any(_is_from(stranger, each) for each in applicants):
        return
    if len(applicants) < _MOST_APPLICANTS and (wish := _sound_wish(update, stranger, command.name)):
        with suppress(Mistake):
            requests.file(update, lambda id: JoinRuling(id, stranger.name, wish))
            return
    update.game.note_stranger(stranger.address or stranger.forum, f"join {command.name}")


def _is_from(stranger: roster.Listed, wish: SheetChange) -> bool:
    return wish.player == stranger.address if stranger.address else wish.forum == stranger.forum


def _sound_wish(update: Update, stranger: roster.Listed, typed: str) -> SheetChange | None:
    """As much of it as holds no mistake, since a stranger could not be told of one."""
    for attempt in (typed, typed.partition(",")[0], "", "Newcomer"):
        with suppress(Mistake):
            wish = _wished_for(update, stranger, attempt)
            sheets.check_name(wish.name)
            changed(Sheet(), wish)
            return wish
    return None


def leave(update: PostUpdate, command: Leave) -> None:
    """With "as", one character retires; a player with none left has left."""
    game = update.game
    if unseated := _without_characters(update, command.who):
        _depart(update, unseated)
        return
    leaving = roster.spoken_for(game, update.author, command.who)
    player = game.people[leaving[0].player] if leaving[0].player else None
    for character in leaving:
        turns.retire(update, character)
    if player and not player.is_referee and len(leaving) == len(game.characters_of(player.id)):
        _depart(update, player)
        return
    del game.characters[leaving[0].id]
    told = remark("character_retired", name=leaving[0].name)
    if player:
        update.tell_person(player.id, told)
    update.tell_referees(told)


def _without_characters(update: PostUpdate, who: str) -> Person | None:
    """The reader or co-referee who leaves, if it is one. A referee may name them."""
    game = update.game
    others = _readers_and_co_referees(game)
    if not who:
        return update.author if update.author in others else None
    if not update.by_referee or roster.called(game.party, who):
        return None
    return next((each for each in others if fold(each.name) == fold(who) or who in each.addresses), None)


def _readers_and_co_referees(game: Game) -> list[Person]:
    return [each for each in game.members if each.role is not Role.PLAYER and each is not game.referee]


def _depart(update: Update, player: Person) -> None:
    game, player.left = update.game, True
    game.rulings = {
        id: ruling
        for id, ruling in game.rulings.items()
        if isinstance(ruling, HeldRuling) or requests.asker(game, ruling) is not player
    }
    update.departed.append(player)
    update.tell_person(player.id, remark("you_left"))
    update.tell_referees(remark("player_left", name=player.name))
