import json
import re
import shutil
import tomllib
from fnmatch import fnmatch

import pytest
from fpdf import FPDF

from tests.checkout import checkout_files
from tooling import client
from tooling.uv import ROOT
from tworooms.server.static_files import STATIC


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A copy of the client, beside an empty catalogue."""
    shutil.copytree(client.CLIENT, tmp_path / "client", ignore=lambda *_: ["node_modules"])
    shutil.copy(ROOT / "NOTICE.md", tmp_path)
    (tmp_path / "src/tworooms/cards").mkdir(parents=True)
    shutil.copytree(ROOT / "src/tworooms/text", tmp_path / "src/tworooms/text")
    monkeypatch.setattr(client, "CLIENT", tmp_path / "client")
    return tmp_path


def test_a_rebuild_leaves_only_what_the_new_page_needs(project):
    (project / "client/main.tsx").write_text("console.log('first build');")
    client.build()
    (project / "client/main.tsx").write_text("import('./later.ts');")
    (project / "client/later.ts").write_text("import './later.css';")
    (project / "client/later.css").write_text(".later { color: red }")
    client.build()

    static = project / "src/tworooms/static"
    files = {file.name: file.read_bytes() for file in static.rglob("*.*")}
    assert not any(b"first build" in body for body in files.values())
    [later] = [name for name, body in files.items() if b".later{color:red}" in body]
    assert later.endswith(".js")
    assert later not in files["index.html"].decode()


def test_an_unknown_emblem_fails_the_build_and_spares_the_last_one(project, capfd):
    cards = project / "src/tworooms/cards/odd.py"
    cards.write_text('Card(emblem="rolling-bomb")')
    client.build()
    cards.write_text('Card(emblem="no-such-picture")')
    with pytest.raises(SystemExit):
        client.build()

    assert 'odd.py: the game-icons set has no emblem "no-such-picture"' in capfd.readouterr().err
    emblems = json.loads((project / "src/tworooms/static/emblems.json").read_text())
    assert "no-such-picture" not in emblems
    assert emblems["rolling-bomb"].startswith("M")


def test_the_display_font_can_be_printed():
    pdf = FPDF()
    pdf.add_font("display", fname=STATIC / "fonts/alphabets/lilita-one-latin-400.woff")
    pdf.add_page()
    pdf.set_font("display")
    pdf.cell(text="Boom")
    assert b"LilitaOne" in pdf.output()


def test_uv_watches_the_client_and_nothing_that_its_build_writes():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    patterns = [key["file"] for key in settings["tool"]["uv"]["cache-keys"]]

    def watched(name):
        # As in uv, `*` matches `/` too, and `**/` may match nothing.
        return any(fnmatch(name, pattern.replace("**/", "")) for pattern in patterns)

    sources = [name for name in checkout_files() if re.match("client/(?!tests/)", name)]
    assert "client/main.tsx" in sources
    assert [name for name in sources if not watched(name)] == []
    written = [*(client.CLIENT / "node_modules").rglob("*"), *STATIC.rglob("*")]
    assert not any(watched(path.relative_to(ROOT).as_posix()) for path in written)
