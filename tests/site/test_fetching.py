"""The runtime comes from a folder or the network, and only at its pinned hashes."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from printkit.errors import InputError, PrintkitError
from printkit.pipeline.manifest import sha256
from printkit.progress import unwatched
from printkit.site import fetching
from printkit.site.pins import Pin, pins

PIN = Pin("@maker/engine", "1.0", "engine.mjs", sha256(b"true"))


@pytest.fixture
def upstream(tmp_path, monkeypatch):
    """The file on a stand-in for the network, on a computer with no npm."""
    (home := tmp_path / "upstream/@maker/engine@1.0").mkdir(parents=True)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "upstream")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(fetching, "WITHOUT_NPM", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(fetching.shutil, "which", lambda _: None)
        yield home / PIN.file
        server.shutdown()


def test_what_is_fetched_is_kept_and_then_needs_no_network(upstream, tmp_path):
    upstream.write_bytes(b"true")
    assert fetching.fetched([PIN], tmp_path, unwatched) == {PIN: b"true"}
    upstream.unlink()
    assert fetching.fetched([PIN], tmp_path, unwatched) == {PIN: b"true"}


def test_a_wrong_hash_is_refused_from_the_network_and_from_the_folder(upstream, tmp_path):
    upstream.write_bytes(b"false")
    with pytest.raises(PrintkitError, match="arrived with the wrong hash"):
        fetching.fetched([PIN], tmp_path, unwatched)
    kept = tmp_path / PIN.path
    assert not kept.exists()
    kept.parent.mkdir()
    kept.write_bytes(b"false")
    with pytest.raises(InputError, match=r"engine\.mjs is not the file that printkit has pinned"):
        fetching.fetched([PIN], tmp_path, unwatched)


def test_a_failed_fetch_points_to_the_folder(upstream, tmp_path):
    with pytest.raises(PrintkitError, match=r"engine\.mjs could not be fetched .*404.* --runtime"):
        fetching.fetched([PIN], tmp_path, unwatched)


def test_the_pins_are_versions_that_printkit_asks_for():
    pinned = {canonicalize_name(pin.package): pin.version for pin in pins() if pin.is_wheel}
    asked = [Requirement(each) for each in requires("printkit-games") if "extra" not in each]
    shared = [each for each in asked if canonicalize_name(each.name) in pinned]
    assert len(shared) >= 10
    assert [
        each for each in shared if pinned[canonicalize_name(each.name)] not in each.specifier
    ] == []
