import asyncio
import threading

import pytest

from tooling.programs import HAS_WEBKIT
from trials.processes import redis

WEBKIT_TEST = "browser/test_webkit.py"
collect_ignore = [] if HAS_WEBKIT else [WEBKIT_TEST]


def pytest_terminal_summary(terminalreporter):
    if not HAS_WEBKIT:
        line = f"Left out: tests/{WEBKIT_TEST}, because WebKitGTK's driver needs Linux."
        terminalreporter.write_line(line, yellow=True, bold=True)


@pytest.fixture
def redis_process(tmp_path):
    """A real Redis of the test's own, on a free port."""
    process = redis(str(tmp_path))
    # In a thread, because the test's own thread may have an event loop already.
    starting = threading.Thread(target=asyncio.run, args=(process.start(),))
    starting.start()
    starting.join()
    yield process
    process.kill()


@pytest.fixture
def redis_url(redis_process):
    return f"redis://127.0.0.1:{redis_process.port}"
