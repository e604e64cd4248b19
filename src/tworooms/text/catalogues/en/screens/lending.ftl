### A seat without a phone. The guest types a secret on someone else's, which is then theirs for a moment.

lending_add_guest = Add a guest with no phone
lending_how_it_works = They choose a short secret. With it, any phone in their room is theirs for a moment.
lending_from_next_deal = They play from the next deal.
lending_their_name = Their name
lending_next = Next
lending_tag = no phone
# Stands for a name in a sentence such as "Waiting for … to send hostages."
lending_named = { $name } (no phone)

## The keypad

lending_choose = <b>{ $name }</b>, choose a secret of { $least } to { $most } digits. Let nobody see it.
lending_once_more = Type it once more.
lending_differed = Those two differed. Choose your secret again.
lending_type_secret = <b>{ $name }</b>, type your secret.
lending_too_short = Type { $least } to { $most } digits.
# Read out by a screen reader.
lending_digits_typed =
    { $count ->
        [one] { $count } digit typed
       *[other] { $count } digits typed
    }
lending_erase = Erase
# The key that submits the secret.
lending_enter = OK
lending_forgotten = I forgot my secret

## Lending

# A narrow button beside a sentence.
lending_lend = Lend phone
# A narrow button beside a sentence.
lending_hand_back = Hand back
lending_to_whom = Lend it to whom?
lending_hand_to = Hand this phone to { $name }
lending_dead_battery = Someone whose battery is dead
lending_whose_battery = Whose battery is dead?
lending_not_the_host = If it is the host's, someone must take over as host first.
lending_borrowed = Borrowed phone
lending_about_to_return = This phone is about to go back to its owner. Touch it to keep it.
lending_give_back = Give this phone back to { $name }
lending_owner_is_sent = { $name } must go to { ROOM($room) }.
lending_i_am = I'm { $name }
lending_i_am_still = I'm still { $name }
lending_someone_guessed = Was that you?
lending_carry_on = Carry on

## What the others are told

lending_at_the_deal =
    { $count ->
        [one] This guest has no phone, and must borrow one to see their card.
       *[other] These guests have no phone, and must borrow one to see their cards.
    }
lending_starts_in =
    { $room ->
        [none] <b>{ $name }</b> is in no room
       *[other] <b>{ $name }</b> goes to { ROOM($room) }
    }
lending_tell_to_walk = Tell <b>{ $names }</b> (no phone) to go to { ROOM($room) }.
lending_told = Told
lending_bring = Bring <b>{ $names }</b> (no phone) with you.
lending_answer_owed = <b>{ $name }</b> has yet to see the answer.
lending_calls = Final calls. Anyone with no phone should borrow one to check.
