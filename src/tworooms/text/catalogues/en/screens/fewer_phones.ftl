### What the timer and the one-phone game have in common.

fewer_phones_home = Home
fewer_phones_linked = Linked. Waiting for the first device, or go on from here.
fewer_phones_rounds = The rounds
fewer_phones_start_when_in_rooms = Start once everyone is in their room.
fewer_phones_start = Start round 1
fewer_phones_read_aloud = Read this aloud
fewer_phones_menu = Menu
fewer_phones_cards = Cards in this game
fewer_phones_who_is_where = Who is where
fewer_phones_abandon_game = Abandon game
fewer_phones_abandon_warning = You go back to the set-up, and nobody wins.
fewer_phones_pause = Pause
fewer_phones_resume = Resume
fewer_phones_round_advice = Choose a leader, and find out who is on your side.
fewer_phones_gather = Gather in one place, each room on its own side.
fewer_phones_what_to_do = What to do
fewer_phones_undo_answer = Undo last answer
fewer_phones_answer_first = Choose an answer first.
fewer_phones_next = Next
# Two players showed each other cards that end the game at once.
fewer_phones_share_ended_game = A share ended the game
# The same, on a small button.
fewer_phones_share_ended_it = A share ended it
fewer_phones_which_share = Which share ended the game?
fewer_phones_share = The share
fewer_phones_share_first = Choose the share first.
fewer_phones_share_warning = It takes that very card, and not a stand-in. This cannot be undone.
fewer_phones_end_game = End the game
fewer_phones_playing_cards = Use ordinary playing cards
fewer_phones_too_many_kinds = This deck has more kinds of card than a pack can stand in for.
fewer_phones_second_clock = A clock in each room
fewer_phones_one_device = One device is enough. A second one keeps in step with it, bell and all.
fewer_phones_scan_to_link = Scan to link
fewer_phones_visiting_timer = This is a timer for paper cards. Which room will this device stand in?
fewer_phones_visiting_one_phone = This game is dealt on one phone, so there is nothing to join.
fewer_phones_use_as_screen = Use this as a room screen
fewer_phones_share_was_in = It was in { ROOM($room) }
fewer_phones_room_ready = { ROOM($room, "opening") } is ready
fewer_phones_i_lead = I lead { ROOM($room) }
fewer_phones_waiting_for = Waiting for { ROOM($room) }
fewer_phones_ready_in = Ready in { ROOM($room) }
fewer_phones_who_leaves = Who leaves { ROOM($room) }?
fewer_phones_tick = Tick { $count }, and not yourself. Keep the other leader from seeing.
fewer_phones_tick_more = Tick { $count } more.
fewer_phones_lock_in = Lock in { $ticked } of { $count }
# Two or more packs of ordinary playing cards.
fewer_phones_packs = You need { $packs } packs with the same backs.
# Two or more.
fewer_phones_in_step = { $devices } devices are in step.
