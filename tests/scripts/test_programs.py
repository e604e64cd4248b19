import os
import shlex
import subprocess
import sys

import pytest

from tooling import programs
from tooling.uv import ROOT

AS_ON_WINDOWS = """
import sys, types, pytest
from tooling import programs
programs.sys = types.SimpleNamespace(platform="win32")
programs.find = lambda program: None
pytest.main(["--collect-only", "-q", "-p", "no:cacheprovider", *sys.argv[1:]])
"""


def computer(monkeypatch, platform, installed):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(programs, "find", lambda p: p.commands[0] if p in installed else None)


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_redis_is_used_but_not_demanded_off_linux(monkeypatch, platform):
    installed = {programs.CHROMIUM, programs.GIT}
    computer(monkeypatch, platform, installed)
    assert programs.provide().keys() == {"TWOROOMS_CHROMIUM", "TWOROOMS_GIT"}
    assert "need redis-server" in " ".join(programs.left_out_lines())
    installed.add(programs.REDIS)
    assert "TWOROOMS_REDIS" in programs.provide()
    assert "redis" not in " ".join(programs.left_out_lines())


def test_tests_that_cannot_run_are_left_out_with_a_notice():
    paths = ["tests/store", "tests/scripts/test_chaos.py", "tests/browser/test_webkit.py"]
    command = [sys.executable, "-c", AS_ON_WINDOWS, *paths]
    variables = {**os.environ, "PYTHONPATH": str(ROOT / "scripts")}
    output = subprocess.check_output(command, cwd=ROOT, env=variables, text=True)
    assert "[sqlite]" in output
    for name in ("[redis]", "survives_a_killed_redis", "test_a_webkit_player"):
        assert name not in output
    assert "Left out: the tests that need redis-server, because it is not installed" in output
    assert "Left out: the tests that need faketime, because this is not Linux." in output


def test_apt_is_announced_before_it_runs(monkeypatch, capsys):
    installed = set(programs.PROGRAMS) - {programs.FAKETIME}
    announced = []

    def call(command, **_):
        if command[0] == "apt-get":
            announced.append(shlex.join(command) in capsys.readouterr().out)
            installed.update(p for p in programs.PROGRAMS if p.apt_package in command)
        return 0

    computer(monkeypatch, "linux", installed)
    monkeypatch.setattr(programs, "apt_command", lambda: ["apt-get"])
    monkeypatch.setattr(subprocess, "call", call)
    assert programs.provide()["TWOROOMS_FAKETIME"] == "faketime"
    assert announced == [True, True]


@pytest.mark.needs(programs.COTURN)
@pytest.mark.parametrize("was_there", [False, True])
def test_a_service_is_turned_off_only_if_apt_has_just_started_it(monkeypatch, capsys, was_there):
    installed = set(programs.PROGRAMS) - {programs.FAKETIME if was_there else programs.COTURN}
    commands = []

    def call(command, **_):
        commands.append(command)
        installed.update(p for p in programs.PROGRAMS if p.apt_package in command)
        return int("disable" in command)

    computer(monkeypatch, "linux", installed)
    monkeypatch.setattr(programs, "apt_command", lambda: ["apt-get"])
    monkeypatch.setattr(subprocess, "call", call)
    programs.provide()
    assert any({"disable", "coturn"} <= set(command) for command in commands) != was_there
    assert ("coturn may be running" in capsys.readouterr().out) != was_there


def test_linux_without_apt_is_told_what_to_install(monkeypatch):
    computer(monkeypatch, "linux", {programs.CHROMIUM})
    monkeypatch.setattr(programs, "apt_command", lambda: None)
    with pytest.raises(SystemExit, match="The tests need redis-server"):
        programs.provide()


def test_a_system_that_refuses_namespaces_is_named(monkeypatch):
    computer(monkeypatch, "linux", programs.PROGRAMS)
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: 1)
    assert programs.left_out_lines() == [
        "Left out: the tests that need unshare, because this system allows no user namespaces."
    ]
