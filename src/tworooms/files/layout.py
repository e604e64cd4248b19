"""How a top-level field of a written file is laid out."""

import json


def lay_out(value: object) -> str:
    """A list has a line to each entry. Anything else is one line."""
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"    {lay_out(item)}" for item in value) + "\n  ]"
    return json.dumps(value, ensure_ascii=False)
