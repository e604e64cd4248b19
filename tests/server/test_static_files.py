import mimetypes
import os
import re

import httpx
import pytest

from tworooms.server.static_files import STATIC, ClientFiles

pytestmark = pytest.mark.anyio


async def references(server):
    return re.findall(r'(?:src|href)="(/assets/[^"]+)"', (await server.http.get("/")).text)


@pytest.mark.parametrize(("accepted", "encoding"), [("br, gzip", "gzip"), ("identity", None)])
async def test_what_is_public_is_compressed_for_those_who_accept_that(server, accepted, encoding):
    script = "/assets/" + max(STATIC.glob("assets/*.js"), key=os.path.getsize).name
    for path in ("/", script, "/licenses.txt", "/api/cards/standard", "/api/playsets"):
        response = await server.http.get(path, headers={"accept-encoding": accepted})
        assert response.headers.get("content-encoding") == encoding, path
        assert "Accept-Encoding" in response.headers["vary"]
    assert (await server.http.get(script)).content == (STATIC / script[1:]).read_bytes()


async def test_a_view_is_never_compressed(server):
    host, *_ = await server.game()
    response = await server.http.get(f"/api/parties/{host.code}/view", headers=host.bearer)
    assert "hand" in response.json()["view"]
    assert "content-encoding" not in response.headers


@pytest.mark.parametrize("path", ["/", "/BDFGH", "/licenses.txt", "/api/cards/standard"])
async def test_only_a_changed_body_is_sent_again(server, path):
    first = await server.http.get(path)
    assert first.headers["cache-control"] == "no-cache"
    tag = first.headers["etag"]
    unchanged = await server.http.get(path, headers={"if-none-match": f'"other", {tag}'})
    assert (unchanged.status_code, unchanged.content, unchanged.headers["etag"]) == (304, b"", tag)
    assert (await server.http.get(path, headers={"if-none-match": '"other"'})).status_code == 200


async def test_assets_are_kept_for_good_and_typed_whatever_the_system_says(idle_server):
    for suffix in (".js", ".css", ".svg"):
        mimetypes.add_type("text/plain", suffix)
    server = await idle_server.start()
    headers = [(await server.http.get(path)).headers for path in await references(server)]
    types = {each["content-type"].partition(";")[0] for each in headers}
    assert types >= {"text/javascript", "text/css", "image/svg+xml"}
    assert all("immutable" in each["cache-control"] for each in headers)


async def test_pages_of_one_size_and_time_are_told_apart(tmp_path):
    for name, text in (("index.html", "one"), ("index.en-XA.html", "two")):
        (tmp_path / name).write_text(text)
        os.utime(tmp_path / name, (0, 0))
    transport = httpx.ASGITransport(ClientFiles(tmp_path))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
        english = await http.get("/")
        wish = {"accept-language": "en-XA", "if-none-match": english.headers["etag"]}
        assert (english.text, (await http.get("/", headers=wish)).text) == ("one", "two")


@pytest.mark.parametrize(
    ("query", "cookie", "browser", "tag"),
    [
        ("", "", "en-XA", "en-XA"),
        ("", "tworooms-language=en", "en-XA", "en"),
        ("", "other=1; tworooms-language=en-XA", "en", "en-XA"),
        ("?lang=en-XA", "tworooms-language=en", "en", "en-XA"),
        ("?lang=../index", "", "en-XA", "en"),
    ],
)
async def test_a_chosen_language_comes_before_the_browsers(server, query, cookie, browser, tag):
    headers = {"cookie": cookie, "accept-language": browser}
    page = await server.http.get(f"/BDFGH{query}", headers=headers)
    assert f'<html lang="{tag}"' in page.text
    assert page.headers["content-language"] == tag
    assert "Cookie" in page.headers["vary"]


@pytest.mark.parametrize("path", ["/assets/", "/assets/gone.js", "/%2e%2e/__init__.py", "/a%00.js"])
async def test_what_is_not_a_built_file_is_not_found(server, path):
    response = await server.http.get(path)
    assert (response.status_code, response.json()["code"]) == (404, "not_found")


def test_the_page_has_no_inline_script_or_style():
    page = (STATIC / "index.html").read_bytes()
    assert not re.search(rb"<style|\sstyle=|<script(?![^>]*\ssrc=)", page)


def test_a_missing_client_says_how_to_build_it(tmp_path):
    with pytest.raises(FileNotFoundError, match="scripts/build-client"):
        ClientFiles(tmp_path)
