"""The short code by which guests find a party."""

import random
import unicodedata
from urllib.parse import unquote

# With no vowels a code spells no word. C, N and Q are too like G, M and O.
ALPHABET = "BDFGHJKLMPRSTVWXZ"
LENGTH = 5
_UNKIND = ("KKK", "XXX", "WTF", "SHT", "FKK", "FGT", "SLT", "DMB")


def new_code(rng: random.Random) -> str:
    while True:
        code = "".join(rng.choices(ALPHABET, k=LENGTH))
        if not any(letters in code for letters in _UNKIND):
            return code


def read_code(typed: str) -> str | None:
    """The code in what someone typed or pasted, a link included."""
    path = unquote(typed).strip().split("#")[0].split("?")[0].rstrip("/").rsplit("/", 1)[-1]
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", path))).upper()
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None
