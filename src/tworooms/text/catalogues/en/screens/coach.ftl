### The coach of the demo. Words in “quotes” name buttons, or are lines that the bots can read.

coach_title = Coach
coach_dismiss = Dismiss the coach
# The name of a player who has given none.
coach_rookie = Rookie
coach_welcome =
    Red wins if the Bomber ends in the President's room, Blue if not. Press and hold your card.
coach_start = Everyone else is a bot, and bots may lie. Start the game!
coach_read_card =
    Red wins if the Bomber ends in the President's room, Blue if not. Now hold “My card”.
coach_share_colours = Find your team. Hold a name, slide down to “Share colours”, and keep holding.
coach_seen = Friend or foe? Hold “Seen”, which keeps all that you were shown.
coach_share_cards =
    A Spy shows the wrong colour. To be sure of a friend, hold them and slide up.
coach_vote = A majority can change the leader. Tap someone you trust, or yourself, and vote.
coach_chat = The bots listen, but may lie. In the chat, try “Who is the Bomber?” or “Send me”.
coach_power = Your card has a power. Tap “Power” to see what it does.
coach_paused = The clock has stopped. Resume when you like.
coach_take_lead = Take the lead, and you choose who is sent across.
# The other's card, or colour.
coach_asked = Accept, and you each see the other's. Or decline: nobody has to share.
coach_appoint = A leader picks who crosses to the other room. Tap a name and appoint one.
coach_asking = They are thinking it over. A refusal tells you something too.
coach_room_chose = Your room has chosen. Now for the other one.
coach_pick = You lead. Tick who should cross at the bell. Who would your team want over there?
coach_last_round =
    The next exchange decides the game! When you are ready, ring the bell in the menu.
coach_search = Look for the President and the Bomber. In a hurry? Ring the bell in the menu.
coach_no_room = You are in neither room. Watch how it goes.
coach_wait = One moment.
coach_bell_send = The bell! You lead, so tick a hostage and send them across.
coach_bell_appoint = The bell, and no leader! Tap a name and appoint one.
coach_bell_watch = The bell! Each leader now sends a hostage. Watch who goes: it may be you.
coach_over = That was the last exchange. Did the Bomber reach the President?
coach_recap = What went on in the other room? The recap shows it all.
coach_farewell = That's the game! It is even better with people that you know.
coach_play_again = Play again
coach_host = Host a real game
coach_only_this_computer =
    This demo serves only your own computer, so your friends' phones can't reach it.
coach_run_again =
    Press Ctrl+C in its terminal, and run the same command without <b>{ $word }</b>. It prints a QR
    code for everyone on your Wi-Fi.
