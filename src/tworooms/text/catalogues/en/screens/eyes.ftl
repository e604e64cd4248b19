### Playing with eyes shut. Most of these are spoken aloud.

eyes_play = Play with eyes shut
eyes_tap = Tap
eyes_key_space = Space
eyes_tap_meaning = Hear your room and the time
eyes_up = Swipe up
eyes_up_meaning = Yes: accept, reveal, pick
eyes_down = Swipe down
eyes_down_meaning = No: decline, pass, next name
eyes_hold = Hold
eyes_key_escape = Esc
eyes_hold_meaning = Leave, to see the screen
eyes_sound_request = A request
eyes_sound_lead = The lead
eyes_sound_turn = Your turn
eyes_sound_hostages = Pick hostages
eyes_sound_move = Change rooms
eyes_sound_secret = A secret changed
eyes_sound_bell = The bell
eyes_sound_standing = { ROOM("B", "opening") }, 1:20 left
eyes_welcome = Eyes shut. Tap for the time. Swipe up for yes, down for no. Hold to leave. Try it now.
eyes_one_control = The whole screen becomes one control.
eyes_has_voice = The phone tells you what happens, but never a secret. An earphone helps.
eyes_no_voice = This browser has no voice, so learn the sounds.
eyes_auto_lock = Turn off auto-lock, or tap now and then: a locked phone is silent.
eyes_hear_sounds = Hear the sounds
eyes_notes_meaning = A tap gives one low note for { ROOM("A") } or two for { NAMED("B") ->
        [yes] { ROOM("B") }
       *[no] B
    }, then a long note for each minute and a pip for each ten seconds.
eyes_start = Shut my eyes
eyes_in_room = { ROOM($room, "opening") }.
eyes_in_no_room = No room.
eyes_nobody_asks =
    { $yes ->
        [yes] That means yes. Nobody is asking now.
       *[no] That means no. Nobody is asking now.
    }
eyes_answered =
    { $yes ->
        [yes] yes.
       *[no] no.
    }
eyes_no_room = No room
eyes_reconnecting = Reconnecting.
eyes_failed = That did not go through.
eyes_opened = Eyes open.
eyes_open_them = Open your eyes.
eyes_up_for_yes = Swipe up for yes
eyes_down_for_no = Swipe down for no
eyes_idle = Tap to hear the time. Hold to leave.
eyes_title = Eyes shut
eyes_leave = Leave
eyes_time_is_up = Time's up.
eyes_ask_send = Send { $names } across?
eyes_ask_pick = Pick { $name } as a hostage?
eyes_ask_arrived = Go to { ROOM($room) }. Are you there?
eyes_ask_lead = { $name } offers you the lead. Take it?
eyes_ask_share =
    { $what ->
        [colour] { $name } asks to share colours. Accept?
       *[card] { $name } asks to share cards. Accept?
    }
eyes_ask_back = You are marked as away. Are you back?
eyes_ask_begin = Is everyone in their room, so that the game can start?
eyes_ask_reveal = Your turn. Show the room your card?
eyes_time_left =
    { $minutes ->
        [0]
            { $seconds ->
                [one] { $seconds } second left.
               *[other] { $seconds } seconds left.
            }
        [one]
            { $seconds ->
                [0] { $minutes } minute left.
                [one] { $minutes } minute { $seconds } second left.
               *[other] { $minutes } minute { $seconds } seconds left.
            }
       *[other]
            { $seconds ->
                [0] { $minutes } minutes left.
                [one] { $minutes } minutes { $seconds } second left.
               *[other] { $minutes } minutes { $seconds } seconds left.
            }
    }
eyes_round = Round { $round }.
eyes_no_clock = No clock.
eyes_secret_changed = A secret of yours has changed. Hold to leave, and read it.
eyes_shared = You have shared.
eyes_shown = Someone showed you something.
