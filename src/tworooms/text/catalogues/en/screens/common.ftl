### Words that many screens use.

common_unreachable = The game can't be reached. Are you on the same Wi-Fi as the host?
common_cannot_save = The server cannot save just now. Your tap will count once it can.
common_downloaded = Look in your downloads.
common_downloaded_insecurely = Look in your downloads. If the browser blocked it as insecure, choose to keep it.
common_still_loading = Still loading…
# Stands in for a name.
common_someone_who_left = Someone who left
common_credits = Two Rooms and a Boom is a game by Alan Gerding and Sean McCoy. This app is unofficial. Emblems from { $source }.
common_warning = <b>Warning:</b> { $text }
common_round = Round { $round }
# Under a round's length: how many hostages each room sends.
common_round_hostages = send { $hostages }
common_reconnecting = Reconnecting…
common_press_and_hold = Press and hold to see it.
# On a card's colour band.
common_colour =
    { $colour ->
        [blue] Blue
        [red] Red
        [grey] Grey
        [green] Green
        [black] Black
       *[unknown] Unknown
    }
common_find_name = Find a name
common_find_name_among = Find a name among { $count }
common_your_name = Your name
# The game's name as a logo. On the first page, <em> is a line of its own.
common_wordmark = <em>Two Rooms</em> <small>and a</small> <b>Boom</b>
common_close = Close
common_server_stalled = The game is waiting for its server…
common_home = Home
common_sound =
    { $on ->
        [yes] Sound is on
       *[no] Sound is off
    }
common_menu = Menu
# Each tag stands in small print beside a player's name.
common_tag_you = you
common_tag_host = host
common_tag_bot = bot
common_tag_not_playing = not playing
common_tag_offline = offline
common_tag_wins = won { $wins }
common_room = { ROOM($room, "opening") }
common_tag_away = away
common_tag_room = { ROOM($room) }
# Heads what the app will really do with a card that the group made itself.
common_referees_reading = How the referee reads it
