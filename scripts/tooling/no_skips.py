"""A pytest plugin that fails the run if anything was skipped: a skipped test has shown nothing."""

import pytest


def pytest_sessionfinish(session: pytest.Session) -> None:
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if reporter and reporter.stats.get("skipped") and session.exitstatus == pytest.ExitCode.OK:
        reporter.write_line("\nSkipped tests count as failures.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
