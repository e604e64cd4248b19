"""PyInstaller's recipe for the app. scripts/build-app runs it."""

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.building.api import EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules
from resvg_py import svg_to_bytes

HERE, WORK, OUT = (Path(CONF[name]) for name in ("specpath", "workpath", "distpath"))
sys.path.insert(0, str(HERE.parent))

from tooling import app, app_licences  # noqa: E402

# PyInstaller makes each system's own kind of icon from this.
icon = WORK / "icon.png"
icon.write_bytes(bytes(svg_to_bytes(svg_path=str(HERE.parents[1] / "client/icon.svg"), width=1024)))

found = Analysis(
    [str(HERE / "main.py")],
    datas=[*collect_data_files("tworooms"), *collect_data_files("budoux")],
    hiddenimports=[*collect_submodules("tworooms"), *app.imported_by_name(sys.platform)],
    excludes=app.UNUSED_MODULES,
)
languages = app.languages_in(name for name, _, _ in found.datas)
datas = [entry for entry in found.datas if app.is_needed(entry[0], languages)]

(served,) = (entry for entry in datas if Path(entry[0]).match("tworooms/static/licenses.txt"))
licences = OUT / "licenses.txt"
sources = [Path(source) for _, source, _ in (*found.pure, *found.binaries) if source]
licences.write_text(app_licences.text(Path(served[1]), sources), encoding="utf-8")
datas[datas.index(served)] = (served[0], str(licences), served[2])

# UTF-8 whatever the environment says, and it may say nothing.
start = [PYZ(found.pure), found.scripts, [("X utf8", None, "OPTION")]]
if sys.platform == "darwin":
    program = EXE(*start, name="tworooms", console=False, exclude_binaries=True, upx=False)
    BUNDLE(
        program,
        found.binaries,
        datas,
        name=app.MAC_BUNDLE,
        icon=str(icon),
        bundle_identifier="tworooms",
        version=version("tworooms"),
        info_plist={
            # It has no window of its own, so it needs no place in the Dock.
            "LSUIElement": True,
            "NSLocalNetworkUsageDescription": "Your guests' phones join the game over the Wi-Fi.",
        },
    )
elif sys.platform == "win32":
    # A console program prints when it is given arguments. A double click's console is hidden.
    options = {"icon": str(icon), "hide_console": "hide-early", "upx": False}
    EXE(*start, found.binaries, datas, name="tworooms", **options)
else:
    binaries = [
        (name, app.without_debug_symbols(name, source, WORK / "stripped"), kind)
        for name, source, kind in found.binaries
    ]
    EXE(*start, binaries, datas, name="tworooms", upx=False)
