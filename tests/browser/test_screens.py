"""Every screen and dialog passes the audit: axe-core, target sizes, and no sideways scroll."""

from playwright.sync_api import expect

from tests.browser.harness import Party


def test_the_way_in(new_phone):
    host, guest = new_phone(), new_phone()
    host.open().audit("home", "Trust nobody")
    host.tap("How to play")
    for step in range(1, 7):
        host.audit(f"how-to-play-{step}", f"{step} of 6")
        host.tap("Next" if step < 6 else "Got it")

    code = host.host("Ada")
    host.audit("lobby-alone", "5 more needed")
    guest.open(f"/{code}").audit("join", "You're invited")
    guest.enter_name("ada ", "Join")
    guest.audit("join-refused", "Ada is already here")
    guest.tap("No, I'm someone else")
    guest.enter_name("Bruno", "Join")
    host.tap("Fill with bots")
    guest.audit("lobby-guest", "6 players")
    guest.page.get_by_role("button", name="President").tap()
    guest.audit("deck-card", "Blue wins if you live")
    guest.tap("Close")
    guest.audit("lobby-deck", "The rules")

    host.tap("Can't connect?")
    host.audit("connection-help", "firewall")
    host.tap("Close", host.player("Bruno"))
    host.audit("member", "Make them the host")
    host.tap("Remove from the party")
    expect(guest.button("Join")).to_be_visible()
    host.tap("Menu")
    host.audit("lobby-menu", "Sound is on")

    guest.tap("I was already playing")
    guest.audit("seat-chooser", "Which one are you?")
    guest.open("/ZZZZZ").audit("dead-end", "No way in")


def test_a_round(party, phone, new_phone):
    me = party.host
    me.act("deal")
    friend, other, *_ = party.roommates(me)
    party.seat(me, phone).audit("dealt", "Go to room")
    with phone.holding("Hold to read your card"):
        phone.audit("my-card", "Go to room")
    phone.tap("Start the game")
    phone.audit("round", "Your room needs a leader")
    phone.tap(phone.player(friend.name))
    phone.audit("player", "They lead at once")
    phone.tap("Close")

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
    phone.tap("Close", "Cards in this game")
    phone.audit("deck", "President")
    phone.tap("Close", "Menu")
    phone.audit("menu", "Ring the bell")
    for page, words in {
        "Manage players": "Mark away",
        "Abandon game": "nobody wins",
        "Who is where": "Scan to join",
        "Read my card without holding": "What I've seen",
    }.items():
        phone.tap(page)
        phone.audit(page.lower().replace(" ", "-"), words)
        phone.tap("Close", "Menu")
    phone.tap("Pause")
    phone.audit("paused", "Paused.")
    phone.tap("Resume")
    with phone.lingering():
        phone.choose("Menu", "Ring the bell")
        phone.audit("bell", "Time's up!")
    phone.tap(f"Hostage: {friend.name}")
    expect(phone.text("Time's up!")).to_be_hidden()
    phone.audit("choosing", "across?")

    late = new_phone()
    late.join(party.code, "Zed")
    late.audit("watching", "You're watching")


def test_the_end(party, phone, new_phone):
    party.start()
    hostage = party.seat(party.exchange()[0], new_phone())
    hostage.audit("move", "Go to room B")
    party.exchange()
    party.exchange()
    gambler = party.holder("gambler")
    party.seat(gambler, phone)
    if gambler.view()["hand"]["moves"]:
        phone.tap("I'm in room")
    phone.audit("call", "Make the call")
    with phone.lingering():
        phone.tap(phone.page.get_by_role("radio", name="Blue"), "Make the call")
        phone.audit("countdown", "Where is the Bomber?")
        phone.tap("Skip")
    phone.audit("verdict", "blown up")
    party.seat(party.host, phone)
    phone.page.add_locator_handler(phone.button("I'm in room"), lambda arrived: arrived.tap())
    phone.audit("verdict-host", "Same again")
    phone.tap("Back to lobby")
    expect(phone.button("Deal")).to_be_visible()


def test_powers_colours_and_the_opening(server, phone):
    party = Party(server, players=12)
    party.choose("blue_enforcer", "red_enforcer", variations=["opening_reveal"])
    party.start()
    enforcer = party.holder("blue_enforcer")
    party.seat(enforcer, phone)
    for guest in party.guests:
        if guest is enforcer:
            phone.audit("opening", "Show the room your card?")
            phone.tap("Pass")
            expect(phone.button("Pass")).to_be_hidden()
        else:
            guest.act("pass")
    first, second, *_ = party.roommates(enforcer)
    phone.audit("round-of-twelve", "Your room needs a leader")
    phone.tap(phone.player(first.name))
    phone.audit("player-colours", "Share colours")
    phone.tap("Close", "Show")
    with phone.holding("Hold to show colour") as peek:
        expect(peek).to_have_text("Blue")
        phone.audit("colour", "Blue")
    phone.tap("Close", "Power")
    phone.tap(*(phone.page.get_by_role("checkbox", name=g.name) for g in (first, second)))
    phone.audit("power", "Choose 2")
    phone.tap("Use my power")
    expect(phone.page.locator("dialog")).to_have_count(0)
    assert str(second.id) in first.view()["hand"]["seen"]


def test_on_a_laptop(party, new_phone):
    laptop = party.seat(party.host, new_phone(viewport={"width": 1280, "height": 760}))
    laptop.audit("laptop-lobby", "7 players")
    party.start()
    laptop.audit("laptop-round", "Your room needs a leader")


def test_an_untimed_game_with_new_leaders(party, phone):
    party.choose(timing="untimed", variations=["new_leader"])
    party.start()
    (leader, me, *_), (other_leader, other, *_) = party.room("A"), party.room("B")
    me.act("appoint", player=leader.id)
    leader.act("offer_lead", player=me.id)
    party.seat(me, phone).audit("lead-offer", "offers you the lead")
    phone.tap("Take it", f"Hostage: {leader.name}")
    phone.audit("untimed", "No clock")
    phone.tap("Send")
    expect(phone.prompt).to_contain_text("room B")

    other.act("appoint", player=other_leader.id)
    other_leader.act("send", players=[other.id])
    phone.audit("new-leaders", "Your room needs a leader")
    party.host.act("mark_away", player=me.id)
    phone.audit("away", "You are marked as away")
    phone.tap("I'm back")
    expect(phone.prompt).to_contain_text("Your room needs a leader")


def test_a_deck_that_cannot_be_dealt_offers_its_fix(party, phone):
    party.choose(rounds=5)
    problem = party.host.view()["plan"]["problems"][0]
    party.seat(party.host, phone).audit("problem", problem["text"])
    expect(phone.button("Deal")).to_be_disabled()
    phone.tap(problem["fixes"][0]["label"])
    expect(phone.button("Deal")).to_be_enabled()


def test_how_to_play_tells_who_wins_with_the_partys_deck(party, phone):
    party.choose("spouse", "martyr", edition="parlour")
    party.seat(party.host, phone).tap("How to play", "Next", "Next")
    phone.audit("how-to-play-secret-cards", "Cards stay secret")
    phone.tap("Next", "Next", "Next")
    phone.audit("how-to-play-victory", "Blue wins if either the VIP or the Spouse lives.")
