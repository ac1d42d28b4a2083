"""The web page, from a plain file host. A test's folder is kept the same as the project in the browser's storage, as
a second tab would see it, so the tests of the local studio serve here too."""

import base64
import gzip
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from harness import SITE, PageTest

# The site must work under any path.
PATH = "/some/where/"

# Stores the files that the test has changed, and gives those that are not as the test last saw them.
MIRROR = """
const [id, seen, ours] = arguments;
const { Outdated, readProject, writeProject } = await load('web/database.js');
const decoded = (text) => text === null ? null : Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
const encoded = (bytes) => bytes && btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
const changes = new Map(Object.entries(ours).map(([name, text]) => [name, decoded(text)]));
for (;;) {
  const read = await readProject(id, { files: new Map(Object.entries(seen)) });
  let record = read?.record ?? null;
  try {
    if (changes.size > 0) {
      record = await writeProject(id, record, changes);
      new BroadcastChannel('puzzlebook').postMessage(id);
    }
  } catch (error) {
    if (error instanceof Outdated) continue;
    throw error;
  }
  const theirs = [...read?.changed ?? []].filter(([name]) => !changes.has(name));
  return [Object.fromEntries(record?.files ?? []), theirs.map(([name, bytes]) => [name, encoded(bytes)])];
}
"""

# In Firefox, a test's own `import` gives a second copy of a module, so the page must do it.
BRIDGE = "/bridge.js"
ADD_BRIDGE = f"""
const script = Object.assign(document.createElement('script'), {{ src: '{BRIDGE}' }});
await new Promise((resolve) => document.body.append(Object.assign(script, {{ onload: resolve }})));
"""

CLEAR = """
const { allProjects, deleteProject } = await load('web/database.js');
for (const { id } of await allProjects()) await deleteProject(id);
localStorage.clear();
sessionStorage.clear();
"""


def compressed_size(paths):
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths)


class Host(ThreadingHTTPServer):
    """It notes each path that is asked for, and keeps back those that end with `withheld` until `released` is set."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Files, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}{PATH}"
        self.folder = Path(folder)
        self.requests = []
        self.withheld = None
        self.released = threading.Event()

    def files(self):
        return [path for path in self.folder.rglob("*") if path.is_file()]

    def files_asked_for(self):
        return {self.folder / (path.removeprefix(PATH) or "index.html") for path in self.requests}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser hangs up whenever a page is left."""


class Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path != BRIDGE:
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()
        self.wfile.write(b"window.importInPage = (url) => import(url);")

    def translate_path(self, path):
        self.server.requests.append(path)
        if self.server.withheld and path.endswith(self.server.withheld):
            self.server.released.wait()
        return super().translate_path(path.removeprefix(PATH) if path.startswith(PATH) else "missing")

    def log_message(self, *_):
        pass


class WebPageTest(PageTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.host = cls.enterClassContext(Host(SITE))
        cls.app = next(Path(SITE).glob("app-*")).name

    def setUp(self):
        super().setUp()
        self.is_mirrored = False
        self.revisions, self.contents = {}, {}
        self.visit_without_the_program()
        self.awaited(CLEAR)

    def visit_without_the_program(self):
        self.browser.get(f"{self.host.address}{self.app}/licence-mit.txt")

    def serve(self, *command):
        self.assertEqual(command[0], "studio")
        self.mirror("test")
        self.address = self.host.address + ("#project=test" if self.contents else "")
        self.open(self.address)
        self.is_mirrored = True

    def open(self, address=None):
        super().open(address)
        self.awaited(ADD_BRIDGE)

    def mirror(self, project=None):
        if not project and self.is_mirrored:
            [project] = parse_qs(urlsplit(self.browser.current_url).fragment).get("project", [None])
        if not project:
            return
        paths = {path.relative_to(self.folder).as_posix(): path for path in self.folder.rglob("*") if path.is_file()}
        now = {name: path.read_bytes() for name, path in paths.items() if not name.startswith((".", "out/"))}
        changed = [name for name in {*now, *self.contents} if now.get(name) != self.contents.get(name)]
        ours = {name: base64.b64encode(now[name]).decode() if name in now else None for name in changed}
        self.revisions, theirs = self.awaited(MIRROR, project, self.revisions, ours)
        for name, encoded in theirs:
            path = self.folder / name
            if encoded is None:
                path.unlink()
                del now[name]
            else:
                now[name] = base64.b64decode(encoded)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(now[name])
        self.contents = now

    def save(self, text):
        super().save(text)
        self.mirror()

    def wait(self, condition, what):
        def mirrored():
            outcome = condition()
            self.mirror()
            return outcome

        return super().wait(mirrored, what)
