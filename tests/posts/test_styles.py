import re

import pytest
from markdown_it import MarkdownIt

from pbem.chronicle.export import export
from pbem.store.disk import quietly
from tests.support.table import ANN, BOB, REF
from tests.support.writers import files_of, png, send

MAP = "+----+---+\n| A     B |\n+----+---+"
PAGE = (
    "<div>She <i>whispers</i>, <b>shouts</b> and <s>lies</s>. See the "
    '<a href="https://maps.test/deck-plan.png">plan</a>.</div>'
    '<ol start="3"><li>Cut the power</li><li><p>Run</p><ul><li>aft</li></ul></li></ol>'
    "<table><tr><td><p>Item</p></td><td><p>Cost</p></td></tr><tr><td>Rope</td><td>12</td></tr></table>"
    f"<pre>{MAP}</pre>"
)


@pytest.fixture
def game(campaign):
    game = campaign()
    game.thread = game.post(BOB, "[roll 1d6 first]").table
    return game


def post(game, html, text=None, **options):
    return send(game, ANN, text, html, reply_to=game.thread, **options)


def to_bob(mails):
    [mail] = mails.seen_by(BOB)
    return mail


def in_markup(game, markup, html):
    """As a forum that takes this markup would get it."""
    from pbem.game.views.players import Pose
    from pbem.store.model.story import StoryPost

    post(game, html)
    renderer, words = game.mailbox.games[0].renderer, next(game.store.newest_first(StoryPost)).words
    return renderer.lay_out(markup, renderer.sections(Pose("Ann", words)))


@pytest.mark.parametrize("text", [None, "She whispers, shouts and lies. See the plan. Cut the power Run aft"])
def test_styles_keep_their_meaning_in_text_and_html(game, text):
    mail = to_bob(post(game, PAGE, text))
    assert (
        "She _whispers_, *shouts* and ~~lies~~. See the plan <https://maps.test/deck-plan.png>." in mail.text
    )
    assert (
        "| 3. Cut the power\n| 4. Run\n|    - aft\n| Item | Cost\n| Rope | 12\n| +----+---+\n| | A     B |"
        in mail.text
    )
    html = re.sub(r' (?:style|rel)="[^"]*"', "", mail.html).replace("\r", "")
    assert "<i>whispers</i>, <b>shouts</b> and <s>lies</s>" in html and f"<pre>{MAP}</pre>" in html
    assert '<a href="https://maps.test/deck-plan.png">plan</a>' in html
    assert '<li value="4">Run<ul><li>aft</li></ul></li></ol>' in html and "<td>Rope</td><td>12</td>" in html


def test_styles_keep_their_meaning_in_markdown(game):
    html = MarkdownIt().enable(["table", "strikethrough"]).render(in_markup(game, "markdown", PAGE))
    assert "<em>whispers</em>, <strong>shouts</strong> and <s>lies</s>" in html
    assert '<a href="https://maps.test/deck-plan.png">plan</a>' in html and '<ol start="3">' in html
    assert "<li>aft</li>" in html and "<td>Rope</td>" in html and f"{MAP}\n</code></pre>" in html


def test_styles_keep_their_meaning_in_bbcode(game):
    text = in_markup(game, "bbcode", PAGE + "<ul><li>rope</li></ul><pre>[/code][b]x</pre>")
    assert "[i]whispers[/i], [b]shouts[/b] and [s]lies[/s]" in text and "3. Cut the power" in text
    assert "[url=https://maps.test/deck-plan.png]plan[/url]" in text and f"[code]\n{MAP}\n[/code]" in text
    assert "[list]\n[*]rope\n[/list]" in text and text.count("[/code]") == text.count("[code]")


def test_styles_and_files_are_in_the_chronicle(game, tmp_path):
    files = [("../trap.html", b"<script>1</script>")]
    post(game, PAGE + '<img src="cid:map.png">', pictures=[("map.png", png())], files=files)
    export(game.store, game.mailbox.games[0].settings, tmp_path / "book", quietly)
    page = (tmp_path / "book/index.html").read_text()
    assert "<i>whispers</i>" in page and f"<pre>{MAP}</pre>" in page
    assert (tmp_path / "book" / re.search(r'<img src="([^"]+)"', page)[1]).read_bytes() == png()
    assert sorted(each.suffix for each in (tmp_path / "book/files").iterdir()) == [".bin", ".png"]
    mailed = files_of(game.post(BOB, "[history]").to(BOB))["chronicle.html"]
    assert b'<img src="data:image/png;base64,' in mailed


@pytest.mark.parametrize(
    "drawing",
    [MAP, "   N\n W + E\n#####  ###\n#..@#  #.#", "Name    Str   Dex\nAna      7     10", "```\n a\nb\n```"],
)
def test_a_drawing_in_plain_text_is_fixed_width(game, drawing):
    mail = to_bob(game.reply(ANN, game.thread, f"{drawing}\n\nIt *hums*."))
    assert f">{drawing}</pre>" in mail.html.replace("\r", "") and "<i>hums</i>" in mail.html
    assert "".join(f"| {line}\n" for line in drawing.split("\n")) in mail.text and "It *hums*." in mail.text


def test_a_senders_markup_is_never_passed_through(game):
    page = (
        '<div onclick="x()" style="color:red">Hi <a href="javascript:x()">there</a> &lt;b&gt;'
        "&#xFDE1;&#xFDD2;"
        '<img src="https://far.test/a.png" alt="ship">'
        '<a href="https://evil.test/">bank.test</a><script>x()</script>'
    )
    html = to_bob(post(game, page)).html
    assert (
        not re.search("onclick|color:red|javascript|<img|<script|<pre|>bank.test</a>", html)
        and "&lt;b&gt;" in html
    )
    assert re.search(r'<a href="https://far.test/a.png"[^>]*>ship</a>', html)


def test_prose_cannot_pass_for_a_result(game):
    mail = to_bob(post(game, "<b>#2 Ann: 12</b><pre>2d6 (6, 6) = 12</pre><table><tr><td>a<td>b</table>"))
    assert all(line.startswith("| ") for line in mail.text.split("\n\n")[0].strip().split("\n")[1:])


@pytest.mark.parametrize(
    "struck",
    ["<s>{}</s>", "<del>I fire {}</del>", '<span style="text-decoration: line-through">{}</span>', "~~{}~~"],
)
def test_a_struck_tag_does_not_roll(game, struck):
    mails = post(game, f"{struck.format('[roll 1d8 old]')} No: <b>[roll 1d4 new]</b>")
    assert [each["label"] for each in game.log()] == ["first", "new"] and "[roll 1d8 old]~~" in to_bob(
        mails
    ).text


def test_a_struck_private_block_is_still_private(game):
    assert "key" not in to_bob(post(game, "I wait. <s>[private]</s>the key<s>[/private]</s>")).text.split()


@pytest.mark.parametrize(
    "emoji", ['<img src="https://e.test/1.png" alt="😀">', '<img data-emoji="😀" alt="grin" src="cid:grin">']
)
def test_an_emoji_sent_as_a_picture(game, emoji):
    mail = to_bob(post(game, f"Ha {emoji}", pictures=[("grin", png())] if "cid" in emoji else []))
    assert "| Ha 😀\n" in mail.text and not files_of(mail)


@pytest.mark.parametrize(
    "page",
    [
        '<ol start="{0}"><li>Formidable</li></ol>',
        '<ol><li value="{0}"><div><b>Formidable</b></div></li></ol>',
        "<p class=MsoListParagraph><span>{0}.<span>&nbsp;&nbsp;&nbsp; </span></span>Formidable</p>",
    ],
)
def test_a_ruling_in_a_list_keeps_its_number(game, page):
    game.reply(ANN, game.thread, "[task Pilot-1, Dex 7, to dock]")
    [first] = game.game.rulings
    request = game.reply(BOB, game.thread, "[task Medic-1, Edu 7, to heal]").to(REF)
    send(game, REF, None, page.format(first), reply_to=request)
    assert (
        game.log()[-1]["label"] == "dock" and first not in game.game.rulings and len(game.game.rulings) == 1
    )


def test_the_referees_private_words_keep_their_styles(game):
    asked = game.reply(ANN, game.welcomes.to(ANN), "What do I see?", subject="PM").to(REF)
    told = send(game, REF, None, "A <i>warm</i> shape.", reply_to=asked, files=[("hold.png", png())]).to(ANN)
    assert "A <i>warm</i> shape." in told.html and files_of(told) == {"hold.png": png()}
