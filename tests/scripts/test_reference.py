from tooling.reference import pages


def test_the_card_reference_and_the_playset_tables_are_current():
    stale = [path.name for path, text in pages().items() if path.read_text("utf-8") != text]
    assert stale == [], "Run scripts/write-reference."
