"""Packs the Python that the site's worker runs: the interpreter, the game, and printing."""

import gzip
import io
import pickle
import shutil
import sys
import sysconfig
import zipfile
from collections.abc import Iterable
from pathlib import Path

from babel import Locale
from babel.core import get_global

from tooling import client
from tooling.site import unicode_classes, wheels
from tooling.uv import ROOT
from tworooms.text.language import languages

HERE = Path(__file__).parent
PACKAGE = ROOT / "src/tworooms"

WHEELS = {
    "game": """
        anyio attrs babel beautifulsoup4 fluent-runtime fluent-syntax ifaddr msgspec pytz soupsieve
        starlette typing-extensions""",
    # fpdf2 asks for Pillow too, which has no WebAssembly wheel and is only for photographs.
    "printing": "arabic-reshaper budoux fonttools fpdf2",
}
STDLIB_FOR_PRINTING = "argparse.py configparser.py pprint.py unittest xml"
UNUSED = {
    "stdlib": """
        _pydatetime.py _pyio.py _pyrepl bdb.py cProfile.py cmd.py compileall.py
        concurrent/futures/process.py doctest.py email/_header_value_parser.py fileinput.py
        ftplib.py http/cookiejar.py http/server.py imaplib.py logging/config.py logging/handlers.py
        mailbox.py modulefinder.py multiprocessing optparse.py pdb.py pickletools.py plistlib.py
        poplib.py profile.py pstats.py pydoc.py smtplib.py socketserver.py sqlite3 statistics.py
        symtable.py tarfile.py tomllib trace.py tracemalloc.py wave.py wsgiref xmlrpc
        email/headerregistry.py email/mime encodings/cp[5-8]* encodings/mac_*""",
    "game": """
        *.dist-info .lock bin **/*.pyi **/*.[ch] anyio/_backends anyio/_core/_fileio.py
        anyio/_core/_sockets.py anyio/_core/_tempfile.py anyio/pytest_plugin.py anyio/streams
        babel/messages pytz/zoneinfo/[!U]* starlette/testclient.py tworooms/cli tworooms/desktop
        tworooms/store/redis* tworooms/store/sqlite*""",
    "printing": """
        *.dist-info .lock bin share **/*.pyi **/*.c budoux/models/ja_* budoux/models/th*
        budoux/models/zh-hant*""",
}
# Of a locale, the game needs only its plurals, lists, numbers and direction.
UNUSED_IN_A_LOCALE = """
    compact_currency_formats compact_decimal_formats compound_unit_patterns currency_names
    currency_names_plural currency_symbols date_fields datetime_skeletons interval_formats languages
    meta_zones scripts territories time_zones unit_display_names unit_patterns variants"""


def _deno(script: str, *arguments: object) -> None:
    options = ("--frozen", "--quiet", "--allow-all", f"--config={HERE / 'deno.json'}")
    if client.deno("run", *options, str(HERE / script), *map(str, arguments)):
        raise SystemExit(f"The site did not build: {script} failed.")


def _remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def _locales_in_use() -> set[str]:
    """Those of our languages, and all from which they inherit."""
    names = {"root"}
    for language in languages().values():
        name = str(Locale.parse(language.locale, sep="-"))
        while name and name != "root":
            names.add(name)
            name = get_global("parent_exceptions").get(name) or name.rpartition("_")[0]
    return names


def _prune_locales(folder: Path) -> None:
    in_use = _locales_in_use()
    for file in list(folder.glob("*.dat")):
        if file.stem in in_use:
            data = pickle.loads(file.read_bytes())
            file.write_bytes(
                pickle.dumps(data | {key: {} for key in UNUSED_IN_A_LOCALE.split()}, 4)
            )
        else:
            file.unlink()


def _copy_package(stage: Path) -> None:
    leave = shutil.ignore_patterns("__pycache__", "static", "screens")
    shutil.copytree(PACKAGE, stage / "game/tworooms", ignore=leave)
    static = PACKAGE / "static"
    for file in (static / "emblems.json", *static.glob("fonts/**/*.*")):
        copy = stage / _part_with(file) / "tworooms" / file.relative_to(PACKAGE)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)


def _part_with(file: Path) -> str:
    """The fonts of a language are an archive of their own."""
    folder = file.parent.name
    shared = {"static": "game", "fonts": "printing", "alphabets": "printing"}
    return shared.get(folder, f"fonts-{folder}")


def _zipped(folder: Path) -> bytes:
    """Uncompressed, as the whole compresses better, and undated, so that its hash lasts."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for file in sorted(each for each in folder.rglob("*") if each.is_file()):
            archive.writestr(
                zipfile.ZipInfo(file.relative_to(folder).as_posix()), file.read_bytes()
            )
    return packed.getvalue()


def _interpreter_licences() -> list[str]:
    """Pyodide's package has no licence files. axe-core's is the same MPL, in full."""
    python = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    mozilla = (client.AXE.parent / "LICENSE").read_text(encoding="utf-8")
    return [
        f"## Pyodide\n\nSource: https://github.com/pyodide/pyodide\n\n{mozilla}",
        f"## Python\n\n{(python / 'LICENSE.txt').read_text(encoding='utf-8')}",
    ]


def pack(stage: Path) -> Path:
    """Gives a folder with what `client/site/build.ts` needs from outside the client."""
    packed = stage / "packed"
    packed.mkdir()
    _deno("supplies.ts", packed, client.CLIENT / "icon.svg")
    shutil.unpack_archive(packed / "python_stdlib.zip", stage / "stdlib")
    licences = _interpreter_licences()
    for part, names in WHEELS.items():
        wheels.install(names.split(), stage / part)
        licences += wheels.licences(stage / part)
    (packed / "licenses.txt").write_text("\n".join(licences), encoding="utf-8")
    for name in STDLIB_FOR_PRINTING.split():
        shutil.move(stage / "stdlib" / name, stage / "printing")
    _copy_package(stage)
    unicode_classes.write_stand_in(stage / "game")

    _prune_locales(stage / "game/babel/locale-data")
    for part, patterns in UNUSED.items():
        _remove(path for pattern in patterns.split() for path in (stage / part).glob(pattern))
    _deno("precompile.ts", stage, *UNUSED)

    fonts = [folder.name for folder in stage.glob("fonts-*")]
    parts = {part: _zipped(stage / part) for part in (*UNUSED, *fonts)}
    (stage / "stdlib.zip").write_bytes(parts["stdlib"])
    _deno("verify.ts", stage)
    parts["python"] = (packed / "pyodide.asm.wasm").read_bytes()
    for part, contents in parts.items():
        (packed / f"{part}.gz").write_bytes(gzip.compress(contents, mtime=0))
    return packed
