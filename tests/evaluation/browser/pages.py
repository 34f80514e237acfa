"""Fetches pages, and reads them as a person would see them."""

from html.parser import HTMLParser
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

_VOID = {"meta", "link", "input", "br", "hr"}


class Page(HTMLParser):
    """Refuses HTML whose tags do not nest. `texts("mark.evidence")` has the text of each such element."""

    def __init__(self, html, status=200):
        super().__init__()
        self.html, self.status, self.elements, self._open, self._data = html, status, [], [], []
        self.feed(html)
        assert not self._open

    def handle_starttag(self, tag, attrs):
        self.elements.append(element := {"tag": tag, "from": len(self._data), "to": len(self._data), **dict(attrs)})
        self._open += [element] * (tag not in _VOID)

    def handle_endtag(self, tag):
        if tag not in _VOID:
            element = self._open.pop()
            assert element["tag"] == tag
            element["to"] = len(self._data)

    def handle_data(self, data):
        self._data.append(data)

    def all(self, selector):
        tag, _, name = selector.partition(".")
        return [e for e in self.elements if tag in ("", e["tag"]) and (not name or name in e.get("class", "").split())]

    def texts(self, selector):
        return [" ".join("".join(self._data[e["from"] : e["to"]]).split()) for e in self.all(selector)]

    def links(self, start):
        return [e["href"] for e in self.all("a") if e["href"].startswith(start)]

    @property
    def text(self):
        return " ".join("".join(self._data).split())


def request(browser, address, method="GET", **headers):
    connection = HTTPConnection(urlsplit(browser.url).netloc, timeout=60)
    try:
        connection.request(method, address, headers=headers)
        reply = connection.getresponse()
        return reply, reply.read().decode()
    finally:
        connection.close()


def get(browser, address, **query):
    reply, body = request(browser, address + f"?{urlencode(query)}" * bool(query))
    return Page(body, reply.status)


def letters(text):
    return "".join(filter(str.isalnum, text))
