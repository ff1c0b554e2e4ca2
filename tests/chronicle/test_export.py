import json
import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from pbem.chronicle import history, log
from pbem.chronicle.luck import luck
from pbem.chronicle.outline import PAGE_WEIGHT
from pbem.cli import main
from pbem.game.seeds import public_seed
from pbem.store.journal import Journal
from pbem.store.model.conversations import REFEREES, TABLE, in_private
from pbem.store.model.story import StoryPost
from pbem.transport.arrival import Arrival
from tests.chronicle.played import SECRETS, attached, export, fill
from tests.support.table import ANN, BOB, REF


def texts(page, selector):
    return [node.text().strip() for node in LexborHTMLParser(page).css(selector)]


def verifies(tmp_path, content):
    (tmp_path / "mailed.json").write_bytes(content)
    return main(["verify", str(tmp_path / "mailed.json")]) == 0


def test_no_secret_is_exported(exported):
    game, ledger, page = exported
    seeds, written = game.game.seeds, page + json.dumps(ledger)
    keys = [secret.hex() for secret in (seeds.root, seeds.hidden, public_seed(seeds, seeds.serial))]
    for secret in (*SECRETS, *keys, "example.org", "pbem-", "post-", "to scan the hold:"):
        assert secret not in written
    assert not re.search(r'[#"]H\d', written)


def test_it_tells_the_story_by_scene_with_what_was_announced(exported):
    game, ledger, page = exported
    crs = game.game.rules == "crs"
    scenes = ["Reactor", "Escape"] if crs else ["Approach", "Interlude", "The hold"]
    assert texts(page, ".scene h2") == scenes == texts(page, "#contents a")[:-3]
    told = " ".join(texts(page, "article"))
    assert all(f"#{roll['id']} " in told for roll in ledger["rolls"])
    assert "amended" in told
    assert "Undone by the referee" in told
    assert ("I hold the hatch for it." if crs else "The hold is empty.") in told
    assert texts(page, "#scene-1 .series b")[:3] == (["Overload", "Damage", "Meltdown"] if crs else [])
    assert scenes[0] not in texts(page, "#scene-2")[0]  # its ending stays with it


def test_the_chart_follows_the_meter(campaign, tmp_path):
    game = campaign("crs")
    game.referee("[scene Dock] [meter Air, size 6, TN 10]")
    game.referee("[meter Air, +4]")
    game.referee("[meter Air, -1]")
    _, page = export(game, tmp_path / "site")
    assert LexborHTMLParser(page).css_first(".trace").attributes["d"] == "M0 0H0V0H1V-4H2V-3H3"


def test_addresses_and_keys_that_players_show_are_blanked(campaign, tmp_path):
    game = campaign()
    key = "pbem-" + "a" * 20
    game.post(ANN, f"Write to <Ann.P+x@Example.org>, {key}. [roll 2d6]", Message_ID=f"<1.{key}.{ANN}>")
    ledger, page = export(game, tmp_path / "site")
    assert "Write to <[address]>, pbem-…." in texts(page, ".prose")[0]
    assert not re.search(f"(?i)example.org|{key}", page + json.dumps(ledger))


def test_luck_is_measured_against_exact_odds(campaign):
    game = campaign()
    game.dice(6, 6).post(ANN, "[task Average, Pilot-2, Dex 2]")  # 7 or more on the dice
    game.dice(6, 6).post(BOB, "[check Dex 4]")
    game.dice(1, 1).post(ANN, "[task Easy, Pilot-0, Dex 2, uncertain]")
    public = (action for action in log.actions(game.store) if action.is_open)
    ann, bob = luck(public, "traveller")
    assert (ann.character, ann.rolls, ann.successes, ann.expected) == ("Ann", 1, 1, pytest.approx(21 / 36))
    assert (bob.successes, bob.expected) == (0, pytest.approx(6 / 36))
    assert ann.rank == pytest.approx(1 - bob.rank) == pytest.approx(0.981, abs=0.001)


def test_a_long_story_is_split_with_every_post_once_and_every_link_whole(campaign, tmp_path):
    game, site = campaign(), tmp_path / "site"
    fill(game, 2, 20, "x" * (PAGE_WEIGHT // 10))
    export(game, site)
    pages = {path.name: path.read_text() for path in sorted(site.glob("*.html"))}
    assert len(pages) > 3
    posts = [text.split()[0] for page in pages.values() for text in texts(page, ".prose")]
    assert posts == [f"p{scene}.{n}" for scene in (1, 2) for n in range(20)]
    for name, page in pages.items():
        for link in LexborHTMLParser(page).css("a"):
            file, _, anchor = link.attributes["href"].partition("#")
            assert (f'id="{anchor}"' if anchor else "<main>") in pages[file or name]


def test_a_game_with_no_posts_exports_and_one_not_begun_says_so(campaign, tmp_path, capsys):
    game = campaign()
    assert "Nothing has been posted yet" in export(game, tmp_path / "site")[1]
    assert verifies(tmp_path, (tmp_path / "site" / "rolls.json").read_bytes())
    game.config.write_text(game.config.read_text().replace("games.derelict", "games.new"))
    assert main(["export", "new", str(tmp_path / "new"), "--config", str(game.config)]) == 1
    assert "has not begun" in capsys.readouterr().err


def test_history_mails_the_export_to_whoever_asks_with_rolls_not_yet_committed(
    campaign, tmp_path, monkeypatch
):
    monkeypatch.setattr("pbem.store.store._STRIDE", 700)
    game = campaign()
    game.post(ANN, "One. [roll 2d6 one]")
    game.referee("[reveal]")
    raw = game.write(BOB, "Two. [roll 2d6 two]")
    game.mailbox.receive(Arrival(0, game.now, len(raw), raw, False))
    files = attached(game.post(ANN, "Three. [roll 2d6 three] [history]").to(ANN))
    ledger, page = export(game, tmp_path / "site", "--for", "Ann")
    assert (json.loads(files["rolls.json"]), files["chronicle.html"].decode()) == (ledger, page)
    assert len(ledger["rolls"]) == 3
    assert "Older scenes and posts are left out" not in page


@pytest.mark.parametrize("words", ["&" * 2000, "é" * 200_000], ids=["escaped", "huge"])
def test_history_stays_small_and_reads_only_the_end(campaign, monkeypatch, words):
    game, read = campaign(), []
    fill(game, 20, 2_000_000 // 10 // len(words), words)
    decode = Journal._decode
    monkeypatch.setattr(Journal, "_decode", lambda *args: read.append(args[2]) or decode(*args))
    mail = game.post(ANN, "[history]").to(ANN)
    page = attached(mail)["chronicle.html"].decode()
    assert len(mail.raw) < 5_000_000
    assert len(set(read)) < len(texts(page, "article")) + 20
    assert "Older scenes and posts are left out" in page
    assert ("Act 20" in page, "p1.0" in page) == (True, False)


def test_history_leaves_out_whole_seeds_so_that_the_rest_verifies(campaign, tmp_path, monkeypatch):
    game = campaign()
    for n in range(3):
        game.post(ANN, f"[roll 2d6 a{n}] [roll 2d6 b{n}] [roll 2d6 c{n}]")
        game.referee("[reveal]")
    game.referee("[undo 1] [undo 7]")
    game.post(BOB, "[roll 2d6 last]")
    sizes = set()
    for room in range(0, 8000, 400):
        monkeypatch.setattr(history, "ROLL_BYTES", room)
        content = attached(game.post(ANN, "[history]", subject=f"Story {room}").to(ANN))["rolls.json"]
        assert verifies(tmp_path, content)
        sizes.add(len(json.loads(content)["rolls"]))
        game.wait(7200)
    assert sizes == {0, 1, 4, 7, 10}


def test_a_public_rolls_place_does_not_count_the_hidden_ones_before_it(campaign, tmp_path):
    game = campaign()
    game.referee("[sheet Ana, player ann@example.org, UPP 7A9877, Pilot-2] [sheet Voss, NPC, Int 7, Admin-1]")
    hidden = "[task Average, Admin, Int, as Voss] [task Average, Pilot, Dex, uncertain, as Ana]"
    game.referee(f"[post]Dusk. {hidden} [roll 2d6 open][/post]")
    assert [roll["place"] for roll in export(game, tmp_path / "site")[0]["rolls"]] == ["1"]


def test_a_posts_stored_audience_alone_decides_who_reads_it(campaign, tmp_path):
    game = campaign()
    audiences = {"everyone": TABLE, "annonly": in_private(game.game.person_at(ANN)), "refereeonly": REFEREES}
    game.store.add(*(StoryPost(game.now, 0, words=word, audience=to) for word, to in audiences.items()))
    game.store.commit()
    mails = (
        game.post(ANN, "[history]").to(ANN),
        game.post(BOB, "[history]").to(BOB),
        game.referee("[history]").to(REF),
    )
    pages = [
        *(attached(mail)["chronicle.html"].decode() for mail in mails),
        export(game, tmp_path / "site")[1],
    ]
    read = [[word for word in audiences if word in texts(page, ".prose")] for page in pages]
    assert read == [["everyone", "annonly"], ["everyone"], list(audiences), ["everyone"]]


def test_every_page_says_whose_copy_it_is_and_the_contents_reach_it(campaign, tmp_path):
    game = campaign()
    fill(game, 1, 40, "word " * (PAGE_WEIGHT // 100))
    _, index = export(game, tmp_path, "--all")
    assert 'goes on at page <a href="page-2.html">' in index
    page = (tmp_path / "page-2.html").read_text()
    assert "The referee's copy" in page and "page 2 of 2" in page
