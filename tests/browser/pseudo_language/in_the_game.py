"""Routes through a game on phones, from the deal to the recap."""

import json

from tests.browser.harness import Guest, Party
from tests.browser.harness.chat import VOICE, start_remote
from tests.browser.harness.phone import LAPTOP
from tests.browser.harness.plots import (
    KEEP_THE_LAST_FRAME,
    deal_until,
    seat_in_place,
    share,
    skip_to_verdict,
    start_together,
)
from tests.browser.harness.slides import pressing


def a_round(walk):
    party = Party(walk.server, players=12)
    party.choose("blue_enforcer", "red_enforcer")
    me = party.host
    deal_until(party, lambda: me.card.endswith("team"))
    friend, other, *_ = party.roommates(me)
    phone = party.seat(me, walk.phone())
    phone.audit("dealt", "Go to room")
    with phone.holding("Hold to read your card"):
        phone.audit("my-card", "Go to room")
    phone.tap("Start the game")
    phone.audit("round", "Your room needs a leader")
    phone.visit(phone.player(friend.name), "player", "Appoint as leader")
    phone.visit(phone.page.locator(".own-badge"), "badge", "Show it or say it")
    with pressing(phone, phone.player(friend.name)) as finger:
        phone.audit("dial", "Share colours")
        finger.shift(right=-20)
    friend.act("appoint", player=me.id)
    other.act("vote", player=friend.id)
    friend.act("ask", player=me.id, what="card")
    phone.audit("request", "asks to share cards")
    phone.tap("Accept")
    phone.audit("shared", "For your eyes only")
    with phone.holding("Hold to see"):
        phone.audit("learned", "shared:")
    with phone.holding("Seen"):
        phone.audit("seen", "What I've seen")
    phone.tap("Show")
    phone.audit("show", "Only a share through the app counts")
    with phone.holding("Hold to show colour"):
        phone.audit("colour", "Only a share through the app counts")
    phone.tap("Close")
    phone.visit("Power", "no-power", "Your card has no power.")
    phone.visit("Cards in this game", "deck", "President")
    phone.tap("Menu")
    phone.audit("menu", "Ring the bell")
    for page, words in {
        "Manage players": "Mark away",
        "Abandon game": "nobody wins",
        "Who is where": "Scan to join",
        "Rules in force": "Three rounds",
        "Read my card without holding": "What I've seen",
    }.items():
        phone.visit(page, page.lower().replace(" ", "-"), words)
        phone.tap("Menu")
    phone.tap("Pause")
    phone.audit("paused", "Paused.")
    phone.tap("Resume")
    with phone.lingering():
        phone.choose("Menu", "Ring the bell")
        phone.audit("bell", "Time's up!")
    phone.tap(f"Hostage: {friend.name}", f"Hostage: {other.name}")
    phone.audit("choosing", "across?")
    phone.tap("Send")
    phone.audit("awaiting", "Waiting for hostages")
    phone.tap("Menu")
    phone.visit("Who is where", "who-is-ready", "ready to swap")
    phone.visit("Step in", "step-in", "fills it up by lot")
    me.act("move_on", room="B" if me.room == "A" else "A")
    party.seat(friend, phone).audit("move", "Go to room")

    enforcer = party.holder("blue_enforcer")
    seat_in_place(party, enforcer, phone).tap("Power")
    first, second, *_ = party.roommates(enforcer)
    phone.tick(first.name, second.name)
    phone.audit("power", "Choose 2")
    phone.tap("Use my power")
    with seat_in_place(party, first, phone).holding("Hold to see"):
        phone.audit("enforced", "used a power")
    party.seat(party.join("Zed"), phone).audit("watching", "You're watching")


def variations_and_powers(walk):
    party = Party(walk.server, players=14)
    pairs = [
        f"{team}_{card}" for card in ("mayor", "security", "ambassador") for team in ("blue", "red")
    ]
    party.choose(*pairs, timing="untimed", variations=["opening_reveal", "new_leader"])
    mayor, guard = start_together(party, "blue_mayor", "blue_security")
    residents = [guest for guest in party.guests if "room" in guest.view()]
    room = [guest for guest in residents if guest.room == mayor.room]
    phone = party.seat(room[0], walk.phone())
    phone.audit("opening", "Show the room your card?")
    room[0].act("reveal", player=None, what="card")
    phone.audit("opening-wait", "to reveal or pass")
    for guest in residents:
        if guest is not room[0]:
            guest.act("pass")
    me, held, *_ = (guest for guest in room if guest not in (mayor, guard))
    me.act("appoint", player=mayor.id)
    mayor.act("offer_lead", player=me.id)
    party.seat(me, phone).audit("lead-offer", "offers you the lead")
    me.act("take_lead")
    mayor.act("power", players=[])
    mayor.act("vote", player=held.id)
    guard.act("power", players=[held.id])
    phone.audit("untimed", "held")
    phone.visit(phone.player(held.name), "standing", "Has the vote")
    party.host.act("mark_away", player=me.id)
    phone.audit("away", "You are marked as away")
    party.seat(party.holder("blue_ambassador"), phone).audit("ambassador", "You are in no room")


def the_parlour_with_eyes_shut(walk):
    party = Party(walk.server, players=9)
    party.choose("blue_blind", "red_blind", "zombie", edition="parlour")
    deal_until(party, lambda: party.holder("blue_blind").room == party.holder("zombie").room)
    me, zombie = party.holder("blue_blind"), party.holder("zombie")
    phone = party.seat(me, walk.phone())
    phone.audit("blind-dealt", "Play with eyes shut")
    phone.tap("Play with eyes shut", phone.text("Hear the sounds"))
    phone.audit("eyes-lesson", "never a secret")
    phone.tap("Shut my eyes")
    phone.audit("eyes-shut", "Tap to hear the time")
    party.host.act("begin")
    zombie.act("ask", player=me.id, what="card")
    phone.audit("eyes-request", "Accept?")
    phone.page.keyboard.press("Space")
    phone.page.keyboard.press("ArrowUp")
    phone.text("Tap to hear").wait_for()
    zombie.act("appoint", player=me.id)
    phone.audit("eyes-pick", "Pick ")
    phone.page.keyboard.press("Escape")
    with phone.holding("Hold to see"):
        phone.audit("bitten", "You were bitten!")
    with phone.holding("My card"):
        phone.audit("zombie-objective", "every player is a zombie")
    phone.audit("pick-by-the-bell", "the bell sends your pick")


def calls_and_the_recap(walk):
    party = Party(walk.server, players=12)
    callers = ("private_eye", "gambler", "sniper")
    cards = ("target", "decoy", "daughter", "martyr", "blue_agent", "red_agent")
    party.choose(*callers, *cards, bury=True)
    deal_until(party, lambda: set(callers) <= {guest.card for guest in party.guests})
    party.host.act("begin")
    share(*party.room("A")[:2])
    for _ in range(3):
        party.exchange()
    phone = walk.phone()
    for card, question in zip(callers, ("buried?", "Make the call", "the Target?"), strict=True):
        seat_in_place(party, party.holder(card), phone).audit(f"call-{card}", question)
        phone.tap(phone.page.get_by_role("radio").first, "Make the call")
        if card != "sniper":
            phone.audit("calls-wait", "Waiting for the final calls")
    skip_to_verdict(phone)
    phone.audit("verdict", "The buried card")
    skip_to_verdict(party.seat(party.host, phone))
    phone.audit("verdict-host", "Same again")
    phone.tap("See the recap", phone.text("The picture in words"))
    phone.audit("recap-picture", "The picture in words")
    phone.tap("Step by step")
    phone.audit("recap-timeline", "List")
    phone.tap("List")
    phone.audit("recap-list", "appointed")
    party.host.act("deal")
    phone.audit("recap-rematch", "A new game has been dealt.")

    phone.tolerate("status of 4")
    walk.verbatim.add("JSON")
    phone.open().upload("Open a game file", b"{")
    phone.audit("recap-refused", "JSON")


def endings(walk):
    party = Party(walk.server, players=6)
    party.choose("doctor", "engineer")
    party.start()
    leader = party.room("A")[0]
    party.exchange()
    party.exchange()
    phone = seat_in_place(party, leader, walk.phone())
    phone.text("3 of 3").wait_for()
    phone.page.evaluate(KEEP_THE_LAST_FRAME)
    with phone.lingering():
        party.exchange()
        phone.audit("crossing", "The last hostages are crossing")
        phone.tap("Don't wait")
        phone.audit("countdown", "Where is the Bomber?")
    phone.audit("dud", "It's a dud!")
    phone.tap("Skip")
    phone.audit("verdict-neither", "Neither team wins")

    party.host.act("abandon")
    party.choose("tuesday_knight", "dr_boom")
    pair = start_together(party, "dr_boom", "president")
    party.seat(leader, phone).text("1 of 3").wait_for()
    phone.page.evaluate(KEEP_THE_LAST_FRAME)
    with phone.lingering():
        share(*pair)
        phone.audit("early", "The game ends here")
    phone.audit("blast", "blows up!")
    phone.tap("Skip")
    phone.audit("verdict-early", "which ends the game")
    phone.tap("See the recap")
    phone.audit("recap-score", "The evening's score")


def chat(walk):
    walk.verbatim |= {"Hi", "Psst"}
    party = Party(walk.server, players=10)
    phone = party.seat(party.host, walk.phone())
    phone.tick("Remote play")
    phone.tap("Voice calls")
    phone.field("Room B's link").fill("http://talk.example")
    walk.verbatim.add("https://")
    phone.tap("Save links")
    phone.audit("voice-links", "starts with")
    phone.field("Room B's link").fill(VOICE["B"])
    phone.tap("Save links")
    party.guests[1].act("say", text="Hi")
    phone.audit("chat-folded", "1 new")
    phone.tap("Open chat")
    phone.audit("chat-lobby", "Hi")
    phone.visit("Chat options", "chat-options", "They are not told")

    start_remote(party, "blue_mime", "red_mime")
    me, friend, *_ = (guest for guest in party.room("A") if "mime" not in guest.card)
    party.seat(me, phone).tap(phone.player(friend.name))
    phone.audit("chat-player", "Mute")
    phone.tap("Mute")
    phone.audit("chat-muted", "Unmute")
    phone.tap("Unmute", "Whisper")
    friend.act("say", text="Hi", room="A")
    friend.act("say", text="Psst", to=me.id)
    friend.act("ask", player=me.id, what="card")
    phone.audit("chat-round", "asks to share")
    phone.visit("Phrases", "chat-phrases", "bots understand them")
    phone.page.set_viewport_size(LAPTOP)
    phone.audit("chat-laptop", "Psst")
    phone.page.get_by_role("textbox").blur()
    phone.page.keyboard.press("?")
    phone.audit("chat-shortcuts", "Accept a request")

    mime = party.seat(party.holder("blue_mime"), walk.phone())
    mime.tap("Open chat")
    mime.audit("chat-mime", "only emoji")
    party.seat(party.exchange()[0], mime).audit("chat-move", "Go to room B")
    mime.tap("I'm in room")
    mime.audit("chat-moved", "2 of 3")


def the_coach(walk):
    party = Party(walk.server, players=8)
    party.host.act("set_remote", remote=True)
    party.choose(showing="colour")
    party.host.act("deal")
    me, (leader, *_) = party.host, party.roommates(party.host)
    phone = walk.phone().open()
    entry = [f"tworooms.v1.coach.{party.code}", json.dumps({"done": [], "putOff": []})]
    phone.page.evaluate("([key, value]) => localStorage.setItem(key, value)", entry)
    party.seat(me, phone).audit("coach-dealt", "Press and hold your card")
    phone.read_card()
    phone.tap("Start the game")
    phone.audit("coach-leader", "Tap a name and appoint one.")
    me.act("appoint", player=leader.id)
    phone.audit("coach-team", "Find your team.")
    leader.act("ask", player=me.id, what="colour")
    phone.audit("coach-asked", "nobody has to share")
    phone.tap("Accept")
    phone.audit("coach-seen", "Friend or foe?")
    for _ in range(3):
        party.exchange()
    skip_to_verdict(phone)
    phone.audit("coach-results", "The recap shows it all.")
    phone.tap("See the recap", "Close")
    phone.audit("coach-farewell", "That's the game!")


def the_demo(walk):
    phone = walk.phone().open()
    phone.tap("Try it with bots")
    phone.text("Red wins if the Bomber").wait_for()
    code = phone.page.url.rsplit("/", 1)[1]
    token = phone.page.evaluate(f"JSON.parse(localStorage['tworooms.v1.token.{code}'])")
    me = Guest(walk.server, code, token)
    members = me.view()["party"]["members"].values()
    walk.verbatim |= {member["name"] for member in members if member.get("bot")}
    phone.audit("demo", "Red wins if the Bomber")
    phone.tap("Start the game", "Open chat")
    phone.page.locator(".line .said").first.wait_for()
    phone.audit("demo-talk", "1 of 3")


ROUTES = [
    a_round,
    variations_and_powers,
    the_parlour_with_eyes_shut,
    calls_and_the_recap,
    endings,
    chat,
    the_coach,
    the_demo,
]
