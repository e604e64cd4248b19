"""Each test here runs in a pytest of its own, in a network namespace that has only loopback."""

import os
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.voice.stage import APART, PATIENCE_SECONDS, Stage, run_apart


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    if APART in os.environ:
        return None
    options = ["-q", "-p", "no:cacheprovider", f"--basetemp={pyfuncitem.funcargs['tmp_path']}/in"]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    run = run_apart("-m", "pytest", *options, pyfuncitem.nodeid, timeout=900, **output)
    if run.returncode:
        pytest.fail(run.stdout, pytrace=False)
    return True


@pytest.fixture
def stage(tmp_path):
    if APART not in os.environ:
        yield None
        return
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with Stage(tmp_path) as stage:
        yield stage
    assert [complaint for phone in stage.phones for complaint in phone.complaints] == []
