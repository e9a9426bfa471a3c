import hashlib
import http.server
import threading
from dataclasses import replace

import pytest

import explorer
from explorer import LexiscopeError, Reporter, StoppedError
from explorer.sources.samples.catalogue import SAMPLES, Remote
from tests.documents import zipped

FILES = {
    "/brown.zip": zipped({"brown/ca01": "\tThe/at jury/nn said/vbd ``/`` 1/2/cd ''/'' ./.\n", "brown/README": "no"}),
    "/input.txt": b"to be or not to be\n" * 10_000,
}


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200 if self.path in FILES else 404)
        self.end_headers()
        self.wfile.write(FILES.get(self.path, b""))

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:

        def offer(name, path, data=None):
            checksum = hashlib.sha256(FILES.get(path, b"") if data is None else data).hexdigest()
            remote = Remote(f"http://127.0.0.1:{server.server_port}{path}", checksum)
            monkeypatch.setitem(SAMPLES, name, replace(SAMPLES[name], remotes=[remote], size=190_000))

        server.offer, server.handle_error = offer, lambda *_: None
        (thread := threading.Thread(target=server.serve_forever, args=(0.01,))).start()
        yield server
        server.shutdown()
        thread.join()


def test_a_download_has_progress_and_is_then_there_offline(server):
    server.offer("shakespeare", "/input.txt")
    with pytest.raises(LexiscopeError, match="lexiscope download shakespeare"):
        explorer.load_corpus("sample:shakespeare")
    events = []
    explorer.download("shakespeare", reporter=Reporter(events.append))
    assert len({event.fraction for event in events}) > 4
    server.shutdown()
    explorer.download("shakespeare")
    assert explorer.load_corpus("sample:shakespeare").tokens == 60_000


def test_brown_comes_without_its_tags(server):
    server.offer("brown", "/brown.zip")
    explorer.download("sample:brown")
    corpus = explorer.load_corpus("sample:brown")
    assert (list(corpus), corpus.documents[0].metadata) == ([["the", "jury", "said", "1", "2"]], {"genre": "news"})


@pytest.mark.parametrize("fault", ["checksum is wrong", "no longer", "offline", "cancelled"])
def test_a_failed_download_says_why_and_leaves_nothing(server, data_folder, fault):
    server.offer("shakespeare", "/gone" if fault == "no longer" else "/input.txt", b"" if "checksum" in fault else None)
    if fault == "offline":
        server.shutdown()
        server.server_close()
    reporter = Reporter(lambda progress: fault == "cancelled" and progress.fraction and reporter.stop())
    with pytest.raises(StoppedError) if fault == "cancelled" else pytest.raises(LexiscopeError, match=fault):
        explorer.download("shakespeare", reporter=reporter)
    assert not [path for path in data_folder.rglob("*") if path.is_file()]


def test_the_generated_samples_teach_what_they_were_made_to():
    chinese, baskets = (explorer.load_corpus(f"sample:{name}") for name in ("chinese", "baskets"))
    assert (baskets.sentences, len(baskets.vocabulary)) == (6000, 96)  # as the gallery says
    words, goods = (explorer.train(each, "skipgram", dimensions=16, threads=1).vectors for each in (chinese, baskets))
    assert words.similarity("足球", "篮球") > words.similarity("足球", "北京") + 0.3
    assert goods.similarity("flour", "sugar") > goods.similarity("flour", "beer") + 0.3
