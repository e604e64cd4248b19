### Built-in voice: a call that follows the room.

# A button, in a narrow bar.
call_join = Join voice
call_leave = Leave voice
call_title = Voice
call_open =
    { $others ->
        [0] Voice options, nobody else is here
        [one] Voice options, { $others } other is here
       *[other] Voice options, { $others } others are here
    }
call_mute = Mute my microphone
call_unmute = Unmute my microphone
call_use_microphone = Use my microphone
call_hold_to_talk = Hold to talk
# In the list of keys.
call_key = Mute or unmute your microphone, or hold to talk
call_push_to_talk = Push to talk
call_push_to_talk_hint = You are heard only while you hold the microphone button, or the M key.
# Under a player's name.
call_reach =
    { $reach ->
        [connected] In the call
        [connecting] Connecting…
        [unreachable] Cannot be reached
       *[absent] Has not joined voice
    }
call_volume_of = Volume of { $name }
call_microphone = Microphone
# In the list of microphones.
call_only_listen = None, I only listen

## The sound check.

call_sound_check = Sound check
call_level = How loud your microphone is
call_hear_yourself = Hear yourself
call_stop_check = Stop
call_play_sound = Play a sound
call_check_stage =
    { $stage ->
        [recording] Say something. Nobody else hears it.
        [playing] This is how you sound.
       *[idle] Headphones keep an echo out of the call.
    }
call_check_failed = This browser would not play the recording. If the bar moves as you speak, you can be heard.

## Two players leave the room's call for a private word.

# A button.
call_step_aside = Step aside
call_step_back = Back to the room
call_decline = Not now
call_take_back = Never mind
call_asked_aside = { $name } wants a private word.
call_asking_aside = You asked { $name } to step aside.
call_you_aside = Only { $name } hears you.
call_pair_aside = { $one } and { $two } have stepped aside.

## Things to know, and what to do about them.

call_visiting = You hear and talk in { ROOM($room) }.
call_visit = Walk to { ROOM($room) }
call_stay_silent = You must make no sound. The app leaves your microphone alone, since cutting it would give you away.
call_blocked = Your browser wants a tap before it plays the call.
call_unblock = Play the call
call_put_away = Put this away
call_refused = The microphone is blocked, so you only listen. To talk, allow it in your browser's settings for this site, then tap the microphone.
call_insecure = At this address browsers allow no microphone, so you only listen. To talk, ask the host for a secure link, or use the chat.
call_no_microphone = No microphone was found, so you only listen. To talk, plug one in, then tap the microphone.
call_microphone_busy = The microphone would not start. Close any other call that uses it, then tap the microphone.
call_unreachable = No sound gets through to { $names }. Try another network, or use the chat. Whoever runs the server can mend this with a relay.
call_no_webrtc = This browser has calls turned off. Open the link in another, or use the chat.
call_in_another_tab = The call has moved to your other tab.
