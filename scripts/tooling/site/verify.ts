/** Imports the game from what is left after pruning: a missing module should stop no party. */

import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [stage] = Deno.args;
const python = await loadPyodide({ stdLibURL: join(stage, "stdlib.zip") });
python.FS.mkdir("/stage");
python.FS.mount(python.FS.filesystems.NODEFS, { root: stage }, "/stage");
python.runPython(`
import sys, warnings

sys.path.append("/stage/game")
import bs4, tworooms.in_browser.host

sys.path.append("/stage/printing")
warnings.filterwarnings("ignore", "Pillow")
import arabic_reshaper, budoux, tworooms.printing.document
`);
