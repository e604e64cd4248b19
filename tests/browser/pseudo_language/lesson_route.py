"""A route through the lesson, the practice round, a hint, and what is new in a game."""

from tests.browser.harness import Party


def learning_the_game(walk):
    party = Party(walk.server, players=8)
    party.choose("doctor", "engineer", variations=["new_leader"])
    party.start()
    phone = party.seat(party.join("Zed"), walk.phone(newcomer=True))
    phone.audit("latecomer", "The game in short")
    phone.tap("Practise")
    phone.audit("practice", "Your card stays face down.")
    phone.tap("Stop practising")
    party.host.act("abandon")
    party.choose("blue_angel", "red_angel", variations=["public_talk"])
    party.seat(party.host, phone).audit("new-in-the-lobby", "No longer in force")
    phone.tap("Teach the room", "Read it aloud for me")
    phone.audit("lesson-aloud", "Pause")
    phone.tap("Pause")
    phone.audit("lesson", "Read it aloud for me")
    party.host.act("teach", page=8)
    phone.audit("lesson-cards", "Also in the deck")
    party.host.act("deal")
    phone.audit("new-at-the-deal", "It says:")
    phone.tap("Got it", "Start the game")
    phone.audit("hint", "to see who you are")


ROUTES = [learning_the_game]
