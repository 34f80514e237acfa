"""A loopback Hugging Face Hub, with the part of its dataset API that huggingface_hub and datasets use.

    with Hub() as hub, Client(hub, home) as client:
        client.publish(folder, "acme/bench")
    assert "1.0.0" in hub.repos["acme/bench"].tags

Those libraries read their settings once, on import, so they run in the `Client`'s process and never in the tests' own.
`hub.faults[route]` is called, once, in place of the next request to that route: it returns a reply, or None to go on.
"""

import base64
import hashlib
import io
import json
import re
import sys
import threading
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import asdict, dataclass, field
from fnmatch import fnmatch
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from unittest.mock import patch
from urllib.parse import parse_qs, unquote, urlsplit

from loky import ProcessPoolExecutor

import corpusinc

TOKEN = "hf_madeUpForTheDouble"
WRITES = ("create", "preupload", "batch", "put", "commit", "tag")

_REPO = r"(?P<repo>[^/]+/[^/]+?)"
_ROUTES = {
    "create": "POST /api/repos/create",
    "validate": "POST /api/validate-yaml",
    "batch": rf"POST /datasets/{_REPO}\.git/info/lfs/objects/batch",
    "put": "PUT /lfs/(?P<path>.+)",
    **{n: f"POST /api/datasets/{_REPO}/{n}/(?P<revision>[^/]+)" for n in ("preupload", "commit", "tag")},
    "paths": f"POST /api/datasets/{_REPO}/paths-info/(?P<revision>[^/]+)",
    "info": f"GET /api/datasets/{_REPO}(?:/revision/(?P<revision>[^/]+))?",
    "tree": f"GET /api/datasets/{_REPO}/tree/(?P<revision>[^/]+)(?:/(?P<path>.+))?",
    "resolve": f"(?:GET|HEAD) /datasets/{_REPO}/resolve/(?P<revision>[^/]+)/(?P<path>.+)",
}


def failure(status, message="", code=""):
    return status, {"error": message}, {"X-Error-Code": code} if code else {}


class Repo:
    def __init__(self, files=None, *, private=False):
        self.private, self.commits, self.tags, self.head = private, {}, {}, None
        self.commit({".gitattributes": b"*.parquet filter=lfs\n", **(files or {})})

    def commit(self, files, tag=None):
        self.head = hashlib.sha1(repr((self.head, sorted(map(_entry, files.items()), key=str))).encode()).hexdigest()
        self.commits[self.head] = files
        if tag:
            self.tags[tag] = self.head
        return self.head

    def resolve(self, revision):
        return self.head if revision == "main" else self.tags.get(revision, revision)

    def files(self, revision="main"):
        return self.commits[self.resolve(revision)]


@dataclass
class Request:
    body: bytes
    headers: dict
    query: dict = field(default_factory=dict)
    path: str = ""
    name: str = ""
    repo: Repo | None = None
    commit: str = ""


def _entry(item):
    path, data = item
    entry = {"type": "file", "path": path, "size": len(data)}
    if path.endswith(".parquet"):
        lfs = {"oid": hashlib.sha256(data).hexdigest(), "size": len(data), "pointerSize": 130}
        return entry | {"oid": hashlib.sha1(repr(lfs).encode()).hexdigest(), "lfs": lfs}
    return entry | {"oid": hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()}


def _etag(path, data):
    entry = _entry((path, data))
    return entry.get("lfs", entry)["oid"]


def _entries(files):
    folders = {name[: slash.start()] for name in files for slash in re.finditer("/", name)}
    return [*({"type": "directory", "path": name, "oid": "0" * 40} for name in folders), *map(_entry, files.items())]


class Hub:
    """`log` has the route of each request. A route returns a status, a body and headers, or just a body."""

    def __init__(self):
        self.repos, self.objects, self.faults, self.log = {}, {}, {}, []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.hub, self.lock = self, threading.Lock()
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def answer(self, method, target, headers, body):
        url = urlsplit(target)
        matches = ((route, re.fullmatch(form, f"{method} {url.path}")) for route, form in _ROUTES.items())
        route, found = next(((route, found) for route, found in matches if found), (None, None))
        if not route:
            return failure(404, "No such route")
        self.log.append(route)
        if route in self.faults and (reply := self.faults.pop(route)()):
            return reply
        named = {key: unquote(value) for key, value in found.groupdict().items() if value}
        request = Request(body, headers, parse_qs(url.query), named.get("path", ""), named.get("repo", ""))
        trusted = headers.get("Authorization") == f"Bearer {TOKEN}" or route == "put"
        if request.name:
            request.repo = self.repos.get(request.name)
            if not request.repo or (request.repo.private and not trusted):
                return failure(404 if trusted else 401, "Repository not found", "RepoNotFound")
            request.commit = request.repo.resolve(named.get("revision", "main"))
            if request.commit not in request.repo.commits:
                return failure(404, "Invalid rev id", "RevisionNotFound")
        if route in WRITES and not trusted:
            return failure(401, "Invalid username or password.")
        reply = getattr(self, f"_{route}")(request)
        return reply if isinstance(reply, tuple) else (200, reply, {})

    def _create(self, request):
        asked = json.loads(request.body)
        name = f"{asked['organization']}/{asked['name']}"
        status = 409 if name in self.repos else 200
        self.repos.setdefault(name, Repo(private=asked.get("visibility") == "private"))
        return status, {"url": f"{self.url}/datasets/{name}"}, {}

    def _validate(self, _):
        return {"errors": [], "warnings": []}

    def _preupload(self, request):
        files = request.repo.files()
        ignored = files.get(".gitignore", b"").decode().split()
        return {
            "files": [
                {
                    "path": path,
                    "uploadMode": "lfs" if path.endswith(".parquet") else "regular",
                    "shouldIgnore": any(fnmatch(path, pattern) for pattern in ignored),
                    "oid": _etag(path, files[path]) if path in files else None,
                }
                for path in (each["path"] for each in json.loads(request.body)["files"])
            ]
        }

    def _batch(self, request):
        objects = json.loads(request.body)["objects"]
        for each in objects:
            if each["oid"] not in self.objects:
                each["actions"] = {"upload": {"href": f"{self.url}/lfs/{each['oid']}"}}
        return {"transfer": "basic", "objects": objects}

    def _put(self, request):
        self.objects[hashlib.sha256(request.body).hexdigest()] = request.body
        return {}

    def _commit(self, request):
        files = dict(request.repo.files())
        for line in map(json.loads, request.body.splitlines()):
            kind, value = line["key"], line["value"]
            if kind == "header" and value.get("parentCommit", request.repo.head) != request.repo.head:
                return failure(412, "A commit has happened since. Please refresh and try again.")
            if kind == "deletedFile":
                del files[value["path"]]
            elif kind != "header":
                data = self.objects[value["oid"]] if kind == "lfsFile" else base64.b64decode(value["content"])
                files[value["path"]] = data
        commit = request.repo.commit(files)
        return {"commitOid": commit, "commitUrl": f"{self.url}/datasets/{request.name}/commit/{commit}"}

    def _tag(self, request):
        if (tag := json.loads(request.body)["tag"]) in request.repo.tags:
            return failure(409, "Tag reference exists already")
        request.repo.tags[tag] = request.commit
        return {}

    def _info(self, request):
        siblings = [{"rfilename": name} for name in request.repo.files(request.commit)]
        return {"id": request.name, "sha": request.commit, "private": request.repo.private, "siblings": siblings}

    def _paths(self, request):
        paths = parse_qs(request.body.decode()).get("paths", [])
        return [entry for entry in _entries(request.repo.files(request.commit)) if entry["path"] in paths]

    def _tree(self, request):
        prefix, deep = request.path and f"{request.path}/", request.query.get("recursive", [""])[0].lower() == "true"
        below = [entry for entry in _entries(request.repo.files(request.commit)) if entry["path"].startswith(prefix)]
        if not below:
            return failure(404, "No such folder", "EntryNotFound")
        return [entry for entry in below if deep or "/" not in entry["path"].removeprefix(prefix)]

    def _resolve(self, request):
        if (data := request.repo.files(request.commit).get(request.path)) is None:
            return failure(404, "Entry not found", "EntryNotFound")
        headers = {"ETag": f'"{_etag(request.path, data)}"', "X-Repo-Commit": request.commit}
        if span := re.fullmatch(r"bytes=(\d+)-(\d*)", request.headers.get("Range", "")):
            start, end = int(span[1]), min(int(span[2] or len(data)), len(data) - 1)
            return 206, data[start : end + 1], headers | {"Content-Range": f"bytes {start}-{end}/{len(data)}"}
        return 200, data, headers


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def _serve(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with self.server.hub.lock:
            status, reply, headers = self.server.hub.answer(self.command, self.path, self.headers, body)
        if status is None:  # the connection drops
            self.close_connection = True
            return
        data = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(data)}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    do_GET = do_HEAD = do_POST = do_PUT = _serve

    def log_message(self, *_):
        pass


def _stay_on_loopback():
    def guard(event, arguments):
        if event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1":
            raise AssertionError(f"A test looked up {arguments[0]}.")

    sys.addaudithook(guard)


def _command(arguments, variables):
    from corpusinc.cli import main

    out, error, code = io.StringIO(), io.StringIO(), 0
    with redirect_stdout(out), redirect_stderr(error), patch("sys.argv", ["corpusinc", *arguments]):
        try:
            with patch.dict("os.environ", variables):
                main()
        except SystemExit as stop:
            code = stop.code
    return code, out.getvalue(), error.getvalue()


class Client:
    """A process whose Hub is the double, and whose caches are in `home`. Calling it runs a function there."""

    def __init__(self, hub, home):
        variables = {
            **dict.fromkeys(("HF_HUB_DISABLE_XET", "HF_HUB_DISABLE_TELEMETRY", "HF_HUB_DISABLE_PROGRESS_BARS"), "1"),
            **dict.fromkeys(("HF_HUB_OFFLINE", "HF_DATASETS_OFFLINE", "HF_UPDATE_DOWNLOAD_COUNTS"), "0"),
            **{name: str(home / name) for name in ("HF_HOME", "HF_HUB_CACHE", "HF_DATASETS_CACHE", "HF_TOKEN_PATH")},
            **dict.fromkeys(("NO_PROXY", "no_proxy"), "127.0.0.1"),
            "CORPUSINC_HOME": str(home / "corpusinc"),
            "HF_ENDPOINT": hub.url,
            "HF_TOKEN": TOKEN,
        }
        self.home = home
        self._pool = ProcessPoolExecutor(1, env=variables, initializer=_stay_on_loopback)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._pool.shutdown()

    def __call__(self, function, *arguments, **options):
        return self._pool.submit(function, *arguments, **options).result(timeout=300)

    def publish(self, *arguments, **options):
        return self(lambda: SimpleNamespace(**asdict(corpusinc.publish(*arguments, **options))))

    def cli(self, *arguments, **variables):
        """Run the command line, with further environment variables. Return its status, output and error output."""
        return self(_command, list(map(str, arguments)), variables)
