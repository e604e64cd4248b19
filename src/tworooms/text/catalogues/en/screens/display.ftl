### The big clock, the lists of the rooms and the announcements, for a whole room to follow.

display_no_clock = No clock
display_paused = Paused
display_swap_now = Swap hostages now!
display_go_to_rooms = Go to your rooms
# The heading once the last round is over.
display_reckoning = The reckoning
display_you_are_here = You are here
# Of a room.
display_blown_up = Blown up
# Of a room.
display_not_ready = Not ready
# Of a room.
display_ready = Ready
# Read out after a player's name.
display_won = won
# Read out after a player's name.
display_lost = lost
# A tag on the name of a player who has stepped out.
display_away = away
# A tag on the name of a player who has just come into the room.
display_new = new
display_in_both_rooms = In both rooms
# Names follow.
display_in_both_rooms_caption = In both rooms:
# The choices are "Room A", "Room B" and "Both".
display_stands_in = This device stands in
# Both rooms.
display_both = Both
display_qr_code = QR code of this party
display_sound_and_screen = Sound and screen
display_test_bell = Test the bell
display_volume_hint = Turn the volume up until it would carry over a room full of talk.
display_sound = Sound
display_speak = Speak the announcements
display_no_voice = This browser may have no voice to speak with.
display_tap_for_sound = Tap for sound
display_stays_awake = This screen stays awake while the page is open.
display_keep_awake =
    <b>Keep this screen awake,</b> or it rings no bell: set its Auto-Lock, timeout or screen saver
    to the longest time.
display_room = { ROOM($room, "opening") }
display_in_room = In { ROOM($room) }
display_round_of = Round { $round } of { $rounds }
# How many hostages are changing rooms now.
display_crossing = <b>{ $hostages }</b> from each room
display_each_sends = Each room sends <b>{ $hostages }</b>
display_moves = <b>{ $names }</b> to { ROOM($room) }

## Spoken aloud.

display_announcing = Announcements are on.
display_minute_left = One minute left.
display_half_minute_left = Thirty seconds left.
display_time_is_up = Time's up.
display_game_paused = The game is paused.
display_play_on = Play on.
display_announce_moves = To { ROOM("A") }: { $toA }. To { ROOM("B") }: { $toB }.
display_announce_swap = Swap hostages now: { $hostages } from each room.
display_announce_round = Round { $round } of { $rounds }. Each room sends { $hostages }.
