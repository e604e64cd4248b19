### The lesson, How to play, and what is new in a game. The rules themselves are in rules.ftl.

lessons_title = How to play
lessons_step = { $step } of { $steps }
lessons_back = Back
lessons_next = Next
lessons_done = Got it
# Captions of two small cards in a picture.
lessons_president = President
lessons_bomber = Bomber

## The lesson that the whole party follows

lessons_teach = Teach the room
lessons_rejoin = Back to the lesson
lessons_read_aloud = Read it aloud for me
# In place of that, on a device that has no voice or is muted.
lessons_play = Turn the pages for me
lessons_pause = Pause
lessons_first_page = This is the first page.
lessons_finish = Finish
lessons_end = End the lesson for everyone
lessons_step_out = Step out of the lesson
lessons_follows = { $name } turns the pages.
lessons_join_with = Not in yet? The party's code is <b>{ $code }</b>.
lessons_just_arrived = Just arrived?
# Opens a practice round.
lessons_try = Practise

## Before a deal

# $text is what a card tells its holder. Unquoted, “You are Blue” would be taken for the reader's own card.
lessons_card_says = <small>It says:</small> “{ $text }”
lessons_new = New in this game
# The heading when cards or rules have gone, and nothing is new.
lessons_changed = Since the last game
lessons_left = <b>No longer in the deck:</b> { $cards }.
# $rule is a whole sentence.
lessons_lifted = <b>No longer in force:</b> “{ $rule }”
# Beside the host's “Start the game”.
lessons_yet_to_read =
    { $count ->
        [one] { $name } has yet to read what is new.
       *[other] { $count } players have yet to read what is new.
    }
lessons_read_it_out = Read this out before you start.
