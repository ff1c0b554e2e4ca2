"""Writing sheets, and asking for a change to one."""

from msgspec import structs

from pbem.game.people import adjusting, roster, user_names
from pbem.game.people.sheet_changes import changed
from pbem.game.rulings import requests
from pbem.game.scenes import turns
from pbem.game.update import PostUpdate, Update
from pbem.game.views.players import remark
from pbem.store.model.game import Game
from pbem.store.model.people import Character, Person, Role, Sheet, SheetChange
from pbem.store.model.rulings import SheetRuling
from pbem.tags.mistake import Mistake
from pbem.tags.names import find, require

_LONGEST_NAME = 60


def change_sheet(update: PostUpdate, change: SheetChange) -> None:
    if update.by_referee and change.forum and change == SheetChange(forum=change.forum):
        user_names.give(update.game, update.author, change.forum)
        update.answer(remark("user_name_given", user_name=change.forum))
    elif update.by_referee:
        _give_receipt(update, change, *_write(update, change))
    elif is_news(update, wish := _own_wish(update, change)):
        requests.file(update, lambda id: SheetRuling(id, update.author.id, wish))
        update.answer(remark("sheet_waits", name=wish.name))


def _give_receipt(update: PostUpdate, change: SheetChange, character: Character, before: Sheet) -> None:
    sheet, words = character.sheet, update.system.words
    whose = {
        "name": character.name,
        "player": update.game.people[character.player].address if character.player else "",
    }
    if change.pasted or change.lines.counts or change.lines.notes:
        update.answer(remark("sheet_read", parts=words.sheet.parts(sheet), **whose))
        if change.pasted and change.lines.skills:
            update.answer(remark("sheet_mending"))
    else:
        update.answer(remark("sheet_written", sheet=words.write_sheet(sheet), **whose))
    if healed := _restored(before, sheet):
        update.answer(remark("sheet_restored", names=healed))


def _restored(before: Sheet, after: Sheet) -> list[str]:
    """The attributes that were below their full value, and are so no longer."""
    return [name for name in before.attributes if name in before.full and name not in after.full]


def _own_wish(update: PostUpdate, change: SheetChange) -> SheetChange:
    author, lines = update.author, update.system.words.write_sheet(change.lines, change.removed)
    if change.npc or change.player not in ("", *author.addresses):
        raise Mistake("sheet_not_yours", fix=f"[sheet {lines}".strip() + "]")
    own = list(roster.by_name(update.game.characters_of(author.id)))
    if not change.name and len(own) > 1:
        raise Mistake("as_whom", fix=f"[sheet {own[0]}, {lines}]", names=own)
    name = (find(change.name, own) or change.name) if change.name else own[0]
    return structs.replace(change, name=name, player=author.address)


def is_news(update: PostUpdate, wish: SheetChange) -> bool:
    """Check a player's wish, whose mistakes are theirs to mend. If it asks nothing, they get their sheet."""
    check_name(wish.name)
    known = roster.called(update.game.party, wish.name)
    if known and known.player != update.author.id:
        raise Mistake(
            "name_taken", swap=(wish.name, roster.free_name(update.game, wish.name)), typed=wish.name
        )
    renamed = user_names.is_new(update.game, update.author, wish.forum)
    if known and not renamed and changed(known.sheet, wish) == known.sheet:
        _show_sheet(update, update.author, known)
        return False
    changed(known.sheet if known else Sheet(), wish)
    return True


def grant(update: Update, wish: SheetChange, player_name: str) -> None:
    """A wish never takes over another's character, nor an NPC whom the player could not know of."""
    if wish.steps:
        adjusting.grant(update, wish)
        return
    player = update.game.person_at(wish.player)
    roster.release_name(update.game, wish.name)
    name = roster.free_name(update.game, wish.name, player.id if player else None)
    _write(update, structs.replace(wish, name=name), player_name)


def _write(update: Update, change: SheetChange, player_name: str = "") -> tuple[Character, Sheet]:
    """Gives the character, and the sheet that they had. `player_name` is that of a player who asked."""
    check_name(change.name)
    cast = {(each.id, each.name, each.player) for each in update.game.party}
    character = _character(update, change, player_name)
    before, character.sheet = character.sheet, changed(character.sheet, change)
    news = character.sheet != before or (character.id, character.name, character.player) not in cast
    if player := character.player and update.game.people[character.player]:
        user_names.give(update.game, player, change.forum)
        if player.welcomed and not player.left and (news or player_name):
            _show_sheet(update, player, character)
    return character, before


def _show_sheet(update: Update, player: Person, character: Character) -> None:
    sheet = update.system.words.write_sheet(character.sheet)
    update.tell_person(player.id, remark("your_sheet", name=character.name, sheet=sheet))


def check_name(name: str) -> None:
    if not name[:1].isalnum() or len(name) > _LONGEST_NAME or "[" in name:
        swap = (name, "Newcomer") if name else None
        raise Mistake("bad_name", fix="[sheet Newcomer, NPC]", swap=swap, most=_LONGEST_NAME)


def _character(update: Update, change: SheetChange, player_name: str) -> Character:
    game = update.game
    named = game.person_at(change.player)
    if change.npc or (named and named.is_referee and not named.left):
        return _npc(game, change.name)
    if change.player:
        return _give_character(update, _player(game, change, player_name), change.name)
    known = roster.by_name(game.characters.values())
    if name := find(change.name, known):
        return known[name]
    raise Mistake(
        "whose_sheet",
        swap=(change.name, f"{change.name}, NPC") if change.pasted else ("", "NPC"),
        name=change.name,
    )


def _npc(game: Game, name: str) -> Character:
    known = roster.called(game.characters.values(), name)
    if known and known.player:
        raise Mistake("name_taken", swap=(name, roster.free_name(game, known.name)), typed=known.name)
    return known or roster.add_character(game, name, None)


def _player(game: Game, change: SheetChange, name: str) -> Person:
    if "@" in change.player:
        return roster.admit(game, name or change.name, change.player, Role.PLAYER)
    names = {player.name: player for player in game.players}
    return names[require(change.player, names, "player")]


def _give_character(update: Update, player: Person, name: str) -> Character:
    game = update.game
    known = roster.called(game.characters.values(), name)
    provisional = next((each for each in game.characters_of(player.id) if each.provisional), None)
    if provisional and not (known and known.player):
        return _rename(game, provisional, name, known)
    character = known or roster.add_character(game, name, player.id)
    if provisional and provisional is not character:
        turns.retire(update, provisional)
        del game.characters[provisional.id]
    _hand_over(game, character, player)
    return character


def _hand_over(game: Game, character: Character, player: Person) -> None:
    """Its former player stays in the game."""
    former, character.player, character.provisional = character.player, player.id, False
    if former and not (person := game.people[former]).left:
        roster.admit(game, person.name, person.address, person.role)


def _rename(game: Game, provisional: Character, name: str, npc: Character | None) -> Character:
    """A player's own name gives way to their first character, who carries on from where they were."""
    provisional.name, provisional.provisional = npc.name if npc else name, False
    if npc and game.characters.pop(npc.id).sheet != Sheet():
        provisional.sheet = npc.sheet
    game.characters[provisional.id] = game.characters.pop(provisional.id)  # turns follow the order of adding
    return provisional
