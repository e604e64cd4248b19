### The chat of a party that plays from different places.

chat_panel_muted = { $players } muted
chat_panel_mute_player = Mute { $name }
# Above the list of players who can be muted.
chat_panel_mute_heading = Mute
# This and the next two are typed after @, in the place of a name.
chat_panel_address_room = { ROOM($room, "opening") }
chat_panel_address_own_room = Room
chat_panel_address_everyone = Everyone
chat_panel_title = Chat
chat_panel_options = Chat options
chat_panel_open = Open chat
chat_panel_fold = Fold chat
# A noun: all that has been said.
chat_panel_log = Talk
chat_panel_nothing_said = Nobody has said anything yet.
# Above the first line that is unread.
chat_panel_first_unread = New
# A button that goes to the newest line.
chat_panel_latest = Latest
chat_panel_lobby = Lobby
chat_panel_names_that_fit = Names that fit
chat_panel_who_hears = Who hears it
chat_panel_whisper_hint = Type @ and a name to whisper.
# A button.
chat_panel_whisper = Whisper
# A button.
chat_panel_say = Say
chat_panel_emoji = Emoji
chat_panel_emoji_only = Emoji only
chat_panel_must_be_silent = You must stay silent, so you can send only emoji.
chat_panel_reconnecting = Not sent yet: this device is reconnecting.
chat_panel_mute = Mute
chat_panel_unmute = Unmute
chat_panel_mute_hint = Hides someone's talk on this device. They are not told.
# The examples must be sentences that the bots can read.
chat_panel_bots_hint =
    Bots follow short sentences, such as “Ann is the Bomber”, “send me” and “vote for Di”.
chat_panel_voice_calls = Voice calls
chat_panel_voice_hint =
    Open calls, in Discord, Meet or Jitsi for instance, and paste their links. Players get the link
    of the room that they are in, and the lobby's before and after a game.
chat_panel_save_links = Save links
chat_panel_shortcuts = Keyboard shortcuts
chat_panel_use_keys = Use these keys
chat_panel_key_talk = Talk: put the cursor in the chat
# The quoted word is chat_panel_address_own_room.
chat_panel_key_whisper = Whisper: then type a name, or “room”
# The name of the key.
chat_panel_escape = Esc
chat_panel_key_leave = Leave the chat, so that these keys work
chat_panel_key_card = Hold to see my card
chat_panel_key_seen = Hold to see what I've seen
chat_panel_key_secret = Hold to see a new secret
chat_panel_key_accept = Accept a request
chat_panel_key_decline = Decline it
chat_panel_key_list = Show this list
chat_panel_keys_outside = <kbd>T</kbd> talk <kbd>@</kbd> whisper <kbd>?</kbd> all keys
chat_panel_keys_inside = <kbd>Enter</kbd> send <kbd>Esc</kbd> back to the game's keys
chat_panel_remote_play = Remote play <small>with a chat in each room</small>
chat_panel_join_call = Join { ROOM($room) }'s call
chat_panel_join_lobby_call = Join the lobby's call
chat_panel_lobby_link = The lobby's link
chat_panel_lobby_has_link = The lobby has a link.
chat_panel_room_link = { ROOM($room, "opening") }'s link
chat_panel_links =
    { $links ->
        [0] Optional: a link for each room
        [1] { ROOM($room, "opening") } has a link.
       *[other] { ROOM("A", "opening") } has a link. { ROOM("B", "opening") } has a link.
    }
chat_panel_unread = { $lines } new
chat_panel_whisper_to = Whisper to { $name }
chat_panel_say_to_room = Say to { ROOM($room) }
chat_panel_say_to_everyone = Say to everyone
chat_panel_to_room = To { ROOM($room) }
chat_panel_to_everyone = To everyone
chat_panel_hearer =
    { $gone ->
        [yes] { $name } is no longer in your room.
       *[no] Only { $name } will hear.
    }
# The reason is a whole sentence.
chat_panel_not_sent = { $reason } Nothing was sent.
chat_panel_no_such_name = Nobody here has that name.
chat_panel_several_names = That name fits more than one player.
chat_panel_own_name = That is your own name.
chat_panel_out_of_reach = { $name } is not in your room.
chat_panel_strayed = You wrote this for other listeners.
# This and the next three are buttons, for words that were written for other listeners.
chat_panel_discard = Discard
chat_panel_keep_for_room = Keep for { ROOM($room) }
chat_panel_keep_for_player = Keep for { $name }
chat_panel_keep_for_everyone = Keep for everyone
chat_panel_too_long =
    { $over ->
        [one] That is { $over } character too long.
       *[other] That is { $over } characters too long.
    }
chat_panel_too_large = That is too much for one message.
chat_panel_whisper_back = Whisper back to { $name }
# This and the next two stand before what was said.
chat_panel_speaker =
    { $mine ->
        [yes] You
       *[no] { $name }
    }
chat_panel_speaker_in =
    { $mine ->
        [yes] You in { ROOM($room) }
       *[no] { $name } in { ROOM($room) }
    }
chat_panel_whisperer =
    { $mine ->
        [yes] You whisper to { $hearer }
       *[no] { $name } whispers to you
    }
chat_panel_round = Round { $round }
chat_panel_dealt = Game { $game } is dealt
chat_panel_after = After game { $game }
# The heading is such as "Round 2".
chat_panel_moved = { $heading } · You moved to { ROOM($room) }
chat_panel_heard_in = { $heading } · { ROOM($room, "opening") }
