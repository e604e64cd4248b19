import asyncio
import threading

import pytest

from tooling import programs
from trials.processes import redis


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "needs(*programs): left out, with a notice, where one of them cannot be had"
    )
    config.addinivalue_line("markers", "slow: left out of `scripts/check quick`")


def needs(item):
    needed = {program for marker in item.iter_markers("needs") for program in marker.args}
    # A test that runs on each kind of store asks for its fixture too late to be seen here.
    cases = item.callspec.id.split("-") if hasattr(item, "callspec") else []
    if "redis_process" in item.fixturenames or "redis" in cases:
        needed.add(programs.REDIS)
    return needed


def pytest_collection_modifyitems(config, items):
    absent = programs.left_out()
    config.hook.pytest_deselected(items=[item for item in items if needs(item) & absent.keys()])
    items[:] = [item for item in items if needs(item).isdisjoint(absent)]


def pytest_terminal_summary(terminalreporter):
    for line in programs.left_out_lines():
        terminalreporter.write_line(line, yellow=True, bold=True)


@pytest.fixture
def anyio_backend():
    return "asyncio"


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
