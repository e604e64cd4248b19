### Phrases that a person chooses in chat. The rest are worded in bots.ftl.

# $own: it is whispered to the player whom it is about.
phrases_what_about =
    { $own ->
        [yes] What is your card?
       *[no] What do you know about { $name }?
    }
phrases_not_of_this_game = A phrase must be about a player and a card of the game that is running.
