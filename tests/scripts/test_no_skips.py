import os
import subprocess
import sys

import pytest

from tooling.uv import ROOT


@pytest.mark.parametrize(
    ("source", "status"),
    [
        ("def test_more(): pass", 0),
        ("def test_more(): pytest.skip()", 1),
        ("pytest.importorskip('not_installed')", 1),
    ],
)
def test_any_skip_fails_the_run(tmp_path, source, status):
    (tmp_path / "test_fine.py").write_text("def test_fine(): pass")
    (tmp_path / "test_more.py").write_text(f"import pytest\n{source}")
    command = [sys.executable, "-m", "pytest", "-n", "1", "-p", "tooling.no_skips"]
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "scripts")}
    assert subprocess.call(command, cwd=tmp_path, env=environment) == status
