"""How long a guest on a bad connection waits, in an emulated phone with an empty cache."""

import secrets
import time

import httpx
from playwright.async_api import async_playwright

from tooling import programs

_SLOW_3G = {
    "offline": False,
    "latency": 400,
    "downloadThroughput": 400_000 / 8,
    "uploadThroughput": 400_000 / 8,
}


async def measure_first_load(http: httpx.AsyncClient) -> dict[str, float]:
    """From opening a game's link until the name can be typed."""
    token = secrets.token_urlsafe(32)
    code = (await http.post("/api/parties", json={"token": token})).json()["code"]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=programs.find(programs.CHROMIUM),
            args=["--disable-background-networking", "--no-proxy-server"],
        )
        page = await browser.new_page(viewport={"width": 360, "height": 640}, is_mobile=True)
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Network.emulateNetworkConditions", _SLOW_3G)
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        began = time.perf_counter()
        await page.goto(str(http.base_url.join(code)), wait_until="commit")
        await page.wait_for_function("() => document.querySelector('form input')")
        waited = time.perf_counter() - began
        await browser.close()
    return {"slow_phone_seconds": waited}
