"""Serves a site to this machine alone."""

import re
import sys
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from corpusinc.core.errors import CorpusincError
from corpusinc.evaluation.browser.site import Reply, Site

HOST = "127.0.0.1"
# Any port will do, since an SSH tunnel may have another. Any other name may be a web page's, rebound to loopback.
_OWN_HOST = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1\])(?::[0-9]{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # pages hold gold, and the next release may get the same port
    "Allow": "GET, HEAD",
}


class Server(ThreadingTCPServer):
    """Takes its port at once, so that a taken one is reported before any index is built."""

    site: Site
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # where it would let two servers share a port

    def __init__(self, port: int) -> None:
        if not 0 <= port <= 65535:
            raise CorpusincError(f"There is no port {port}. Give 1 to 65535, or 0 for any that is free.")
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            raise CorpusincError(
                f"Port {port} cannot be used: {error.strerror}. Give another with --port, or 0 for any that is free."
            ) from None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a reader who moved on is no fault
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def do_GET(self) -> None:
        hosts = self.headers.get_all("Host", [])
        if len(hosts) == 1 and _OWN_HOST.fullmatch(hosts[0].strip()):
            self._send(self.server.site.get(self.path))
        else:
            self._send(Reply(403, "text/plain", f"Open this page as {HOST} or localhost.\n".encode()))

    def _refuse(self) -> None:
        self._send(Reply(405, "text/plain", b"The browser only reads.\n"))

    do_HEAD = do_GET
    do_POST = do_PUT = do_PATCH = do_DELETE = _refuse

    def _send(self, reply: Reply) -> None:
        self.send_response(reply.status)
        self.send_header("Content-Type", f"{reply.type}; charset=utf-8")
        self.send_header("Content-Length", str(len(reply.body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(reply.body)

    def end_headers(self) -> None:
        """The standard library's own error pages pass through here too."""
        for name, value in _HEADERS.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep no log of requests."""
