import gzip
import re

import pytest
from starlette.requests import Request

from tworooms.server.assets import Asset, load_assets

SCRIPT = Asset(b"console.log('boom');" * 50, "text/javascript", immutable=True)


def get(asset, **headers):
    raw = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    return asset.response(Request({"type": "http", "headers": raw}))


@pytest.mark.parametrize("accepted", ["gzip", "br, GZIP", "gzip; q=0.5", "*"])
def test_it_is_compressed_for_those_who_accept_that(accepted):
    response = get(SCRIPT, accept_encoding=accepted)
    assert response.headers["Content-Encoding"] == "gzip"
    assert response.headers["Vary"] == "Accept-Encoding"
    assert gzip.decompress(response.body) == SCRIPT.body


@pytest.mark.parametrize("accepted", ["", "identity", "br", "gzip;q=0", "*, gzip;q=0.0", ";;,="])
def test_it_is_plain_for_the_rest(accepted):
    response = get(SCRIPT, accept_encoding=accepted)
    assert "Content-Encoding" not in response.headers
    assert response.body == SCRIPT.body


def test_compression_that_saves_nothing_is_left_out():
    assert get(Asset(b"tiny", "text/plain", False), accept_encoding="gzip").body == b"tiny"


def test_only_a_changed_body_is_sent_again():
    tag = get(SCRIPT).headers["ETag"]
    unchanged = get(SCRIPT, if_none_match=f'"other", {tag}')
    assert (unchanged.status_code, unchanged.body, unchanged.headers["ETag"]) == (304, b"", tag)
    assert get(Asset(b"new", "text/javascript", True), if_none_match=tag).status_code == 200


def test_the_page_is_revalidated_and_all_it_refers_to_is_kept_for_good():
    assets = load_assets()
    assert get(assets["/"]).headers["Cache-Control"] == "no-cache"
    references = re.findall(r'(?:src|href)="(/assets/[^"]+)"', assets["/"].body.decode())
    types = {assets[path].media_type for path in references}
    assert types >= {"text/javascript", "text/css", "image/svg+xml"}
    assert all("immutable" in get(assets[path]).headers["Cache-Control"] for path in references)


def test_the_page_has_no_inline_script_or_style():
    assert not re.search(rb"<style|\sstyle=|<script(?![^>]*\ssrc=)", load_assets()["/"].body)


def test_a_missing_client_says_how_to_build_it(tmp_path):
    with pytest.raises(FileNotFoundError, match="scripts/build-client"):
        load_assets(tmp_path)
