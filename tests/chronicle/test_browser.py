"""The site in Chromium, which can reach no network and look up no name."""

import shutil

import pytest

from tests.chronicle.played import attached, export, fill
from tests.interop.conftest import require
from tests.support.table import ANN, BOB

MARKUP = (
    "<script>document.title='ran'</script><img src=x onerror=\"document.title='ran'\">"
    "</div></style><svg onload=\"document.title='ran'\"><a href=javascript:1>{{ 7 * 7 }}</a>"
)

# Each line of text that something else is drawn over, or that spills out of its own box.
OVERLAPS = """() => {
  document.querySelectorAll("details").forEach(each => each.open = true);
  const boxes = [], found = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, range = document.createRange(), name = node.data.trim().slice(0, 40);
    if (!name) continue;
    range.selectNodeContents(node);
    let holder = node.parentElement;
    while (getComputedStyle(holder).display == "inline") holder = holder.parentElement;
    // A line's box is taller than its letters, so only the font's own size counts.
    const size = parseFloat(getComputedStyle(node.parentElement).fontSize);
    const room = holder.getBoundingClientRect();
    for (const {left, right, top, bottom} of range.getClientRects()) {
      const middle = (top + bottom) / 2;
      const box = {name, left, right, top: middle - size / 2, bottom: middle + size / 2};
      boxes.push(box);
      if (box.top < room.top - 2 || box.bottom > room.bottom + 2) found.push([name, "spills"]);
    }
  }
  for (const each of document.querySelectorAll("svg, img"))
    boxes.push({...each.getBoundingClientRect().toJSON(), name: each.tagName});
  boxes.sort((a, b) => a.top - b.top).forEach((a, n) => {
    for (let b; (b = boxes[++n]) && b.top < a.bottom - 1; )
      if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1) found.push([a.name, b.name]);
  });
  return found;
}"""
LOOKS = [(320, "dark"), (390, "light"), (1280, "dark"), (1280, "light")]


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    require("" if path else "Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = ["--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    def open_page(path, width, scheme="light"):
        page = browser.new_page(viewport={"width": width, "height": 800}, color_scheme=scheme, offline=True)
        asked, complaints = [], []
        page.on("request", lambda request: asked.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(path.as_uri())
        own = (path.parent / "files").as_uri()
        assert ([url for url in asked if not url.startswith(own)], complaints) == ([path.as_uri()], [])
        assert page.evaluate(OVERLAPS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        return page

    yield open_page
    for context in browser.contexts:
        context.close()


@pytest.mark.parametrize(("width", "scheme"), LOOKS)
def test_it_fits_is_styled_and_its_contents_lead_somewhere(exported, visit, width, scheme):
    page = visit(exported[0].folder / "site" / "index.html", width, scheme)
    paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert paper == {"light": "rgb(251, 248, 242)", "dark": "rgb(23, 24, 27)"}[scheme]
    page.click("#contents >> text=Luck")
    assert 0 <= page.locator("#luck").bounding_box()["y"] < 800
    assert all(chart.bounding_box()["width"] > 200 for chart in page.locator("svg").all())


@pytest.mark.parametrize(
    "fault",
    [
        ".meter { height: .6rem }",
        ".board svg.bar { margin-top: -1rem }",
        "article p + p { margin-top: -1em }",
    ],
)
def test_overlapping_text_is_noticed(split, tmp_path, visit, fault):
    export(split, tmp_path)
    page = visit(tmp_path / "index.html", 390)
    page.evaluate(
        "rule => document.styleSheets[0].insertRule(rule, document.styleSheets[0].cssRules.length)", fault
    )
    assert page.evaluate(OVERLAPS)


@pytest.mark.parametrize(("width", "scheme"), LOOKS)
def test_the_referees_copy_and_a_mailed_one_show_their_pictures(split, tmp_path, visit, width, scheme):
    export(split, tmp_path, "--all")
    mailed = split.post(BOB, "[history]", subject=f"{width} {scheme}").to(BOB)
    (tmp_path / "mailed.html").write_bytes(attached(mailed)["chronicle.html"])
    for name in ("index.html", "mailed.html"):
        page = visit(tmp_path / name, width, scheme)
        assert page.evaluate("[...document.images].map(each => each.naturalWidth)") == [900, 200]
        page.click(".meanwhile a")
        assert page.inner_text(":target h2") == "Vault"


def test_markup_in_a_post_is_only_text_and_the_policy_stops_any_script(campaign, tmp_path, visit):
    game = campaign("crs")
    game.referee(f"[scene {'W' * 40}] [meter {'M' * 40}, size 30, TN 9]")
    game.referee("[meter MMM, +9]")
    game.post(ANN, f"{MARKUP}\n\n{'W' * 500} [roll 200d1000 <img src=x onerror=alert(1)>]")
    export(game, tmp_path / "site")
    for width in (320, 1280):
        page = visit(tmp_path / "site" / "index.html", width)
        assert MARKUP in page.inner_text("main")
        assert page.locator("script, img, [onload], [onerror], article a").count() == 0
        assert page.locator(".series").count() == 1
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'document.title = 1'}))"
    )
    assert page.title() == "The Derelict"


def test_a_long_story_is_read_page_by_page_on_a_phone(campaign, tmp_path, visit):
    game = campaign()
    fill(game, 2, 11, "word " * 20_000)
    export(game, tmp_path / "site")
    page = visit(tmp_path / "site" / "page-1.html", 320)
    page.click("a[rel=next]")
    assert page.inner_text("h2") == "Act 2"
    page.click("text=Contents")
    assert page.evaluate(OVERLAPS) == []
    assert page.inner_text("h1") == "The Derelict"
