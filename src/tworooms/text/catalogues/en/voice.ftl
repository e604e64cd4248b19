### Built-in voice, as the server tells of it.

voice_out_of_earshot = They are out of earshot now.
voice_no_phone = Voice needs a device of your own.
voice_not_your_room = You can be heard only in your own room.
voice_already_aside = You have stepped aside already. Go back to the room first.
voice_room_too_large =
    Voice carries { $most } people at most, and this room has more. Use the chat, or ask the host
    for a link to an outside call.
voice_lobby_too_large =
    Voice carries { $most } people at most, so it waits until you are in smaller rooms. Until then
    use the chat, or ask the host for a link to an outside call.
