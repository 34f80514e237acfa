"""The pages in headless Chromium. It is one test, so that however tests are dealt to workers it is launched once."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

import corpusinc
from tests.evaluation.browser import samples

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
FLAGS = (
    *("--disable-gpu", "--disable-quic", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
)

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="There is no chromium on PATH.")


def a_script_is_shown_as_text(page, url):
    page.goto(f"{url}document?id={samples.HOSTILE['slack']}")
    assert samples.SCRIPT in page.locator(".prose").first.inner_text()
    assert page.title() != "ran" and page.locator("script, img").count() == 0


def the_keyboard_leads_from_a_search_to_a_document(page, url):
    page.goto(url)
    for _ in range(page.locator("header a").count() + 2):  # the link that skips them, and then the field
        page.keyboard.press("Tab")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("ovens\n")
    page.wait_for_url("**/search?q=ovens")
    page.keyboard.press("Tab")
    expect(page.get_by_text("Skip to the content")).to_be_focused()
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url("**/document?*")
    assert page.locator("article mark").first.text_content().lower().startswith("oven")


def evidence_stands_beside_its_question(page, url, question):
    page.goto(f"{url}question?id={question.question_id}")
    mark, heading = page.locator("article mark.evidence").first, page.locator("h1").bounding_box()
    assert mark.inner_text() in [span.value for span in question.evidence]
    assert mark.bounding_box()["x"] > heading["x"] + heading["width"]


def nothing_overflows_a_phone(page, addresses):
    page.set_viewport_size({"width": 360, "height": 700})
    for address in addresses:
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address


def the_policy_stops_a_script_that_got_in(page, url):
    page.goto(url)
    page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'document.title = 1'}))")
    assert page.title() != "1"


def test_the_pages_work_in_chromium(site, foreign_site, small, tmp_path):
    question = small.questions[1]
    report = corpusinc.report(small, samples.run_on(small), out=tmp_path / "report.html", audit=False).as_uri()
    mail = next(document.doc_id for document in small.documents() if document.source_type == "gmail")
    own = (
        "folder?path=slack",
        f"document?id={mail}",
        "questions",
        f"question?id={question.question_id}",
        "runs",
        "run",
    )
    with sync_playwright() as driver, driver.chromium.launch(executable_path=CHROMIUM, args=FLAGS) as chromium:
        page, fetched, complaints = chromium.new_page(), [], []
        page.set_default_timeout(60_000)
        page.on("request", lambda request: fetched.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        a_script_is_shown_as_text(page, foreign_site.url)
        the_keyboard_leads_from_a_search_to_a_document(page, site.url)
        evidence_stands_beside_its_question(page, site.url, question)
        nothing_overflows_a_phone(page, [*(site.url + address for address in own), report])
        bar = page.locator("#scores .fill").first
        assert bar.bounding_box()["width"] > 20 and bar.evaluate("bar => getComputedStyle(bar).fill") != "rgb(0, 0, 0)"
        assert not complaints and all(url.startswith((site.url, foreign_site.url, report)) for url in fetched)
        for url in (site.url, report):
            the_policy_stops_a_script_that_got_in(page, url)
