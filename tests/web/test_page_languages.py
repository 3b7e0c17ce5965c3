"""The page in each language: which one it picks, how it counts, and what lies which way."""

import re

import pytest
from browsing import visit
from playwright.sync_api import expect

from printkit.games.big_small_same import Challenge, encode
from printkit.language.files import languages
from printkit.language.plurals import plural_rule
from printkit.language.writing import writing_of
from printkit.web.words import page_phrases

CODE = "01T9-21Q5-78TC-GAJR"

# An element's characters as they lie from left to right.
AS_SEEN = r"""element => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const [range, seen] = [new Range(), []];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    for (let at = 0; at < node.length; at++) {
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      const { x, width } = range.getBoundingClientRect();
      if (width) seen.push([x, node.data[at].replace(/\s/, " ")]);
    }
  }
  return seen.sort(([a], [b]) => a - b).map(([, each]) => each).join("");
}"""
BROKEN_WORDS = r"""all => all.filter((each) => {
  const range = new Range();
  range.selectNodeContents(each);
  return !/\s/.test(each.textContent) && new Set([...range.getClientRects()].map(({ y }) => y)).size > 1;
}).map((each) => each.textContent)"""


def find(page, code):
    page.locator('nav [href="#stuck"]').click()
    page.locator("#code").fill(code)
    page.keyboard.press("Enter")
    expect(page.locator("#hint")).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "tag", "name"),
    [
        ("pt-BR", "pt", "Português"),
        ("zh-CN", "zh-Hans", "简体中文"),
        ("ar-EG", "ar", "العربية"),
        ("uk-UA", "uk", "Українська"),
        ("ja-JP", "en", "English"),
    ],
)
def test_the_browsers_language_is_picked(browser, server_address, locale, tag, name):
    with visit(browser, server_address, locale=locale) as page:
        expect(page.locator("html")).to_have_attribute("lang", tag)
        expect(page.locator("#page-language :checked")).to_contain_text(name)
        expect(page.locator("#page-language")).to_contain_text("Deutsch")
        expect(page.locator("#machine-made")).to_be_visible(visible=tag != "en")


def test_each_language_runs_and_counts_as_on_paper_and_breaks_no_word(browser, server_address):
    counts = [1, 2, 3, 5, 11, 12, 21, 22, 100, 101]
    counting = """async counts => {
      const { say } = await import("./static/words.js");
      return counts.map((count) => say("preview.sheets", { count }));
    }"""
    with visit(browser, server_address) as page:
        page.locator("a.job").first.click()
        page.locator("#folded details").evaluate_all("all => all.forEach(each => each.open = true)")
        for language in languages():
            page.locator("#page-language").select_option(language)
            expect(page.locator("html")).to_have_attribute("lang", re.compile(f"^{language}"))
            expect(page.locator("html")).to_have_attribute("dir", writing_of(language).direction)
            forms, rule = page_phrases(language)["preview.sheets"], plural_rule(language)
            wanted = [forms.get(rule(n), forms["other"]).replace("$count", str(n)) for n in counts]
            assert page.evaluate(counting, counts) == wanted
            assert page.locator("#settings button").evaluate_all(BROKEN_WORDS) == []
            for width in (1024, 1280):
                page.set_viewport_size({"width": width, "height": 720})
                assert page.locator("#page-language").bounding_box()["y"] < 30, (language, width)


def test_a_mirrored_page_keeps_bits_and_signs_in_order(browser, server_address):
    with visit(browser, server_address, locale="ar-EG") as page:
        find(page, CODE.replace("1", "١"))
        assert page.locator("#code").bounding_box()["x"] > page.locator("#rows").bounding_box()["x"]
        assert page.locator(".bits").first.evaluate(AS_SEEN) == "01000001"
        assert page.locator(".row code").first.evaluate(AS_SEEN) == "10000010"
        page.locator("#typed").fill("A: OR أحمر ٣ إلى الوسط")
        page.keyboard.press("Enter")
        expect(page.locator("#made li")).to_contain_text("3")

        find(page, encode(Challenge("not", ((7,), (8,), (9,)), (7,), ("less", "not"))))
        expect(page.locator("#made li")).to_have_count(0)
        page.locator("#next").click()
        assert "! <" in page.locator("#plays li").evaluate(AS_SEEN)
        assert page.locator("#picker button").last.evaluate(AS_SEEN) == "! <"


def test_the_print_plan_keeps_its_last_column(browser, server_address):
    size = {"width": 1024, "height": 720}
    with visit(browser, server_address, locale="uk-UA", viewport=size) as page:
        page.locator("a.job").first.click()
        expect(page.locator("#files")).to_be_attached()
        page.locator("#summary").click()
        assert page.locator("#plan").evaluate("plan => plan.scrollWidth - plan.clientWidth") == 0
