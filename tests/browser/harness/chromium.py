import os
import shutil

from playwright.sync_api import Browser, Playwright

# Browsers trust localhost as they do HTTPS. A party's address gets no such trust, nor does this.
HOST = "party.test"

PROGRAMS = ("chromium", "chromium-browser", "google-chrome")


def launch_chromium(playwright: Playwright) -> Browser:
    found = (path for program in PROGRAMS if (path := shutil.which(program)))
    return playwright.chromium.launch(
        executable_path=os.environ.get("TWOROOMS_CHROMIUM") or next(found, None),
        args=[f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server", "--disable-gpu"],
    )
