### A party outside the rules of its games: the lobby, seats, hosting and chat.

## Any action

party_no_seat = This device has no seat in the game.
party_wrong_mode = That has no place in this kind of game.
party_not_dealt = No game has been dealt.
party_not_in_game = You are not in this game.
party_no_such_member = That player is not here any more.

## Joining and leaving

# The name of a host who has given none.
party_unnamed_host = Host
party_full = A game on this server holds { NUMBER($most, useGrouping: 0) } at most.
party_locked = The host has locked this game. Ask them to let you in.
party_name_blank = Type a name that the others can call you by.
party_name_too_long =
    { $most ->
        [one] A name can have { $most } character at most.
       *[other] A name can have { $most } characters at most.
    }
party_name_taken = { $name } is already here. Add a letter, so people can tell you apart.
party_name_maybe_yours = { $name } is already here. If that is you, ask for your seat back. If not, add a letter.
# To a host who types the names of others.
party_name_repeated = { $name } is already here. Add a letter, so people can tell them apart.
party_rename_in_lobby = You can change your name in the lobby.
party_host_cannot_leave = The host must pass hosting to someone else before leaving.
party_has_a_card =
    { $running ->
        [yes] { $name } has a card in this game. The host can mark them as away.
       *[no] { $name } has a card in this game. Go to the lobby first.
    }

## Setting up

party_too_few_bots = Add at least one bot.
party_choose_in_lobby = The deck and the settings can be changed in the lobby.
party_too_many_cards = That is more cards than any game here can hold.
party_nests_too_deep = This is not JSON that the server can read: it is nested too deep.
party_too_many_settings = That is more rounds or variations than there are.
party_no_such_card = There is no card { $card }.
party_game_under_way = A game is under way.
party_nothing_to_abandon = There is no game to leave.

## A timer, or one phone

party_timer_closed = This timer takes no more devices. You can still watch it.
party_count_before_game = The number of players can be changed before a game.
party_names_before_game = The names can be changed before a game.
party_no_card_to_look_at = That player has no card to look at.

## Asking for a seat, or to host

party_is_bot = { $name } is a bot.
party_seated = This tab has a seat. Join as someone else to ask for another.
party_host_already = You are the host already.
party_claim_answered = That request has been answered already.
party_claim_not_yours = Someone else has to answer that request.
party_claim_needs_another = This device has approved. Another player has to as well.
party_claim_wait = The others have { $seconds } more seconds to answer. Then try again.
party_cannot_host = { $name } has no phone, and a host needs one.

## A guest with no phone, who types a secret of a few digits to borrow someone else's

party_secret_digits = A secret is { $least } to { $most } digits.
party_host_needs_a_phone = A host needs a phone. Someone else must take over as host first.
party_secret_on_another_phone = To play on without this phone, choose your secret on someone else's.
party_no_approver = Someone else with a phone has to approve a new secret, and there is nobody.
party_needs_own_phone = That needs a phone of your own.
party_has_a_phone = { $name } has a phone.
party_borrow_in_room = { $name } is in { ROOM($room) }, and can borrow a phone there.
party_used_token = That try was sent before. Type the secret again.
party_wrong_secret =
    { $left ->
        [0] That is not the secret, and it was the last try on this phone. Use a phone that has worked before, or ask for a new secret.
        [one] That is not the secret. { $left } try is left on this phone.
       *[other] That is not the secret. { $left } tries are left on this phone.
    }
party_no_tries_left = { $name } has no tries left on this phone. Use a phone that has worked before, or ask for a new secret.
party_last_loan =
    { $minutes ->
        [0] Your seat was last used just now, on { $name }'s phone.
        [one] Your seat was last used { $minutes } minute ago, on { $name }'s phone.
       *[other] Your seat was last used { $minutes } minutes ago, on { $name }'s phone.
    }
# $names own the $phones phones on which the $count wrong guesses were made.
party_wrong_guesses =
    { $count ->
        [one] A wrong secret was typed for you on the phone of { $names }.
       *[other]
            { $phones ->
                [one] { $count } wrong secrets were typed for you on the phone of { $names }.
               *[other] { $count } wrong secrets were typed for you on the phones of { $names }.
            }
    }

## News for everyone, and why a device has no seat any more

party_is_back = { $name } is back.
party_on_another_device = { $name } is now on another device.
party_on_a_phone = { $name } now has a phone.
party_new_secret = { $name } plays without a phone, with a new secret typed on the phone of { $asker }.
party_new_host = { $name } is now the host.
# Follows a piece of news. $names are the $count players who agreed to it.
party_approved = { $names } approved.
party_abandoned = The host abandoned the game.
party_interrupted = The server was away, so the game is paused.
party_you_left = You left the game.
party_you_were_removed = The host removed you.
party_your_seat_moved = Your seat moved to another device.
party_your_seat_has_a_secret = Your seat now plays without a phone, with a secret typed on the phone of { $asker }.
# To someone who asked for a seat.
party_you_were_denied = The answer was no.

## Chat

party_no_chat = This game has no chat.
party_chat_after_game = The chat opens for you when this game ends.
party_chat_opening_reveal = Nobody talks during the opening reveal.
party_whisper_in_game = Whispers are for during a game.
party_whisper_public_talk = In this game the whole room hears all talk.
party_chat_out_of_earshot = That was meant for people who can no longer hear you.
party_chat_blank = Type something to say.
party_chat_too_long =
    { $most ->
        [one] A message can have { $most } character at most.
       *[other] A message can have { $most } characters at most.
    }
party_chat_mute = You must stay silent, so you can send only emoji.
party_chat_too_large = That is too much for one message.
party_changeover_between_games = The time to change rooms is set between games.
party_changeover_range = The time to change rooms can be from 0 to { $most } seconds.
party_bad_lobby_link = The lobby's link must be a web address that starts with https://.
party_bad_link = { ROOM($room, "opening") }'s link must be a web address that starts with https://.

## A pasted list of names. $text is what was typed, in quotes, and $line the number of its line.
## The headings in quotes, such as "Name", are ones that the reader of lists looks for.

party_list_no_names = There are no names to be found here. Put a name "in quotes" to keep it as it is.
party_list_too_large =
    { $most ->
        [one] A list can have { $most } word. Paste only the names.
       *[other] A list can have { $most } words. Paste only the names.
    }
# $limit is a whole sentence, which says how long a name can be.
party_list_name_too_long = { $text } is too long. { $limit } Put a comma or a new line between names.
party_unclear_open_quote = Line { $line }, { $text }, opens a quote that never closes. Close it or delete it.
party_unclear_no_name = Line { $line }, { $text }, has nothing in the name column. Fill it in or delete it.
party_unclear_stray_row = Line { $line }, { $text }, is not a row of the table. Fill it in or delete it.
party_unclear_one_or_several = Line { $line }, { $text }, could be one person or several. Put a row above that says "Name" over the names, or give each a line of its own.
party_unclear_one_or_two = Line { $line }, { $text }, could be one person or two. For one, put a line above the names that says "Last name, First name" or "First name, Last name". For two, give each name a line of its own.
party_unclear_second_list = Line { $line }, { $text }, begins a second list, beside the recipients. Paste only the recipients, or only the list.
party_unclear_title_or_name = Line { $line }, { $text }, could be a title or a name. Delete it if it is a title, or mark it like the lines below if it is a player.
