"""The wording of small talk. No line depends on a card, and none reads as a claim or an order."""

from collections.abc import Mapping

_SCRIPT = {
    "opening": """Right. Who looks guilty? | Hello, all. Lovely room. Shame about the bomb.
        | Evening, {name}. Trust nobody. | Does anyone else hear ticking?
        | Act natural, everyone. You too, {name}. | Nobody panic. We have whole minutes.""",
    "mingling": """So, who wants to compare notes? | I have nothing to hide. Well, one card.
        | We could all just be honest. No? Fine. | You first, {name}. I'm shy.""",
    "welcome": """Welcome, {name}. What did you do to get thrown out? | Come in, {name}. Any gossip?
        | A new face! Hello, {name}. | So they could spare you, {name}. Interesting.
        | Wipe your feet, {name}. | Look who they gave us. Hello, {name}.""",
    "arrived": """Hello! What did I miss? | So this is the other room. Nicer curtains.
        | I come in peace. Probably. | They threw me out. Be gentle.
        | Room for one more? | Don't all stare at once.""",
    "leaderless": """We still need a leader. | Somebody appoint somebody.
        | No leader yet. Any ideas, {name}? | That chair won't fill itself.""",
    "leading": """Me? Well, if you insist. | I'm in charge now. Form a queue.
        | I promise to be a fair leader. Fairish. | Leader at last. Bribes on the left, please.
        | Thank you. I have no speech ready. | My door is always open. It leads next door.""",
    "led": """All yours, {name}. No pressure. | {name} leads. Be kind to us.
        | Congratulations, {name}. I always liked you. | Over to you, {name}. Choose well.
        | So {name} picks who goes. Best behaviour, all.""",
    "unseated": """A coup! I'll remember this, {name}. | And I'd only just got comfortable.
        | Enjoy the chair, {name}. It wobbles. | Overthrown. After all I did for you.""",
    "handed on": """Your turn, {name}. I need a sit-down. | Look after them, {name}.
        | That's enough power for me. Good luck, {name}. | I retire. {name} has the keys.""",
    "backing": """I'm backing {name}. Who's with me? | Hands up for {name}!
        | {name} would make a fine leader. | Come on, give {name} a go.""",
    "standing": """I'd make a fine leader. Just saying. | Any hands for me?
        | I'm standing for leader. Back me! | Put me in charge. What could go wrong?""",
    "draft": """Nothing personal, {name}. You're on my list. | Pack your things, {name}.
        | I've pencilled in {name}. Objections? | As it stands, {name} goes across.
        | Fancy a walk, {name}? | Sorry, {name}. Somebody has to go.""",
    "picked": """Me? What did I do? | Fine. I'll get my coat. | I was just starting to like it here.
        | I see my name on that list. | You'll miss me. | Was it something I said?""",
    "hurry": """Seconds left! | Here comes the bell. | Any last confessions?
        | Quick, quick. Time's nearly up. | Watch the clock, everyone.""",
    "last hurry": """This is it. Fingers in ears. | It's been an honour. Mostly.
        | Last seconds. I can't look. | No more rounds after this. Good luck, all.""",
    "lull": """You look very calm, {name}. Too calm. | Somebody here knows more than they let on.
        | I wonder what they're plotting next door. | I have a theory. It changes every minute.
        | Such honest faces. I don't like it. | Who do you trust so far, {name}?""",
    "hint": """Stuck, {name}? Whisper “what do you know?” to one of us.
        | Want to travel, {name}? Whisper “send me” to the leader.
        | After the chair, {name}? Try “vote for me” on your friends.
        | Happy here, {name}? Tell the leader “keep me”, and hope.""",
    "shared": """Well, now we both know. | Interesting. Very interesting. | That stays between us.
        | Noted, with thanks. | Aha. Straight face, now. | Pleasure doing business.
        | That explains a lot. | You never saw me.""",
    "turned down": """Suit yourself. | Shy, are we? | Another time, then. | Ooh, mysterious.
        | No? I'll try not to take it to heart. | Fair enough. I had to ask.""",
    "turning down": """Not just now, sorry. | Nothing personal. | We've hardly met!
        | I'll sit this one out. | Tempting, but no. | Let me stay a mystery for now.""",
    "won": """Never in doubt. | Ha! Just as I planned. More or less. | I'll take that. Good game!
        | What a finish. Again?""",
    "lost": """Well, that went badly. Rematch? | I trusted all the wrong people.
        | So close. Good game, all. | Next time I'm suspecting everybody.""",
    "mute": "👀 | 🤔 | 😶 | 😬 | 👋",
    "rebuff": "Nice try. | You'd love to know. | My lips are sealed. | I don't think so.",
    "agreed": "Got it. | Understood. | Noted. | I hear you.",
}

LINES: Mapping[str, tuple[str, ...]] = {
    topic: tuple(line.strip() for line in lines.split("|")) for topic, lines in _SCRIPT.items()
}
