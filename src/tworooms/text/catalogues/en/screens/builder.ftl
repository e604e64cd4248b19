### Where the host chooses the cards and the settings, and saves or shares them as a playset.

# The four tabs.
builder_playsets = Playsets
builder_cards = Cards
builder_settings = Settings
builder_saved = Saved
builder_delete_warning = { $name } will be gone from this device for good.
builder_title = Cards & rules
builder_undo = Undo
builder_done = Done
builder_deck = The deck
# The warning follows.
builder_warning = Warning:
builder_ready = Ready to deal.
builder_more = More
builder_easy = Easy
builder_medium = Medium
builder_hard = Hard
builder_fewer_players = Fewer players
builder_more_players = More players
builder_none_suggested = No playset was made for this many. Try a surprise, or one of the others.
builder_other_playsets = Other playsets
builder_open_saved = Open, share or delete
builder_use = Use
builder_basic_cards = Basic cards
builder_basic_cards_fill = The basic cards fill the other places.
builder_basic_cards_only = It has only the basic cards.
builder_find = Find a card
builder_find_hint = Find by name or effect
builder_which_cards = Which cards
builder_all_cards = All cards
builder_chosen = In the deck
# This and the next two choose cards by their team.
builder_blue_and_red = Blue and red
builder_grey = Grey
builder_green = Green
builder_own_cards = Own cards
# The Necroboomicon is the expansion of the boxed game.
builder_expansion = Expansion
builder_difficulty = Difficulty
builder_any_difficulty = Any difficulty
builder_show_all = Show all cards
builder_repeatable = A pair that you can repeat.
builder_edition = Edition
builder_standard = Standard edition
builder_standard_hint = The boxed game, with every advanced character.
builder_parlour = Parlour edition
builder_parlour_hint = The folk game: a VIP, fewer cards, and hostages due by the bell.
builder_rounds = Rounds
builder_three_rounds = Three rounds
builder_three_rounds_hint = The usual game, for any number.
builder_five_rounds = Five rounds
builder_five_rounds_hint = A longer game, for 11 or more.
builder_clock = The clock
builder_classic = Classic times
builder_classic_hint = Each round is a minute shorter, down to one minute.
builder_equal = Equal rounds
builder_equal_hint = Three minutes each.
builder_untimed = No clock
builder_untimed_hint = A round ends when both leaders are ready.
builder_own_lengths = Your own lengths
builder_own_lengths_hint = Set each round, from ten seconds to an hour.
# What players may show of their cards.
builder_showing = Showing
builder_show_auto = Automatic
builder_show_auto_hint = Whatever suits these cards and this many players.
builder_show_none = Secret cards
builder_show_none_hint = Say what you like, but show nothing.
builder_show_card = Whole cards
builder_show_card_hint = Show all of your card, or none of it.
builder_show_colour = Cards or colours
builder_show_colour_hint = You may also show just your colour. Best with 11 or more.
builder_variations = Variations
builder_public_talk = Public talk
builder_public_talk_hint = No whispering: the whole room must be able to hear.
builder_new_leader = New leader each round
builder_new_leader_hint = After an exchange, both rooms choose someone else.
builder_opening_reveal = Opening reveal
builder_opening_reveal_hint = Before a round, each in turn shows their card or passes.
builder_bury = Bury a card
builder_bury_hint = One extra card is dealt to nobody. Standard edition only.
builder_save_these = Save these cards and settings
builder_nothing_saved = Nothing is saved yet. Save a playset to play it again, or to share it.
builder_save_title = Save a playset
builder_name = Name
builder_blurb = What makes it fun (optional)
builder_save = Save
builder_saved_notice = Saved on this device.
builder_name_first = Give it a name first.
builder_replace = Replace the old one
builder_storage_failed = Not saved: this browser's storage is full or switched off.
builder_export_instead = Export a file instead
builder_delete = Delete
builder_delete_question = Delete this playset?
builder_delete_it = Delete it
builder_keep_it = Keep it
# To pass a playset on.
builder_share = Share
builder_share_title = Share this playset
builder_link = Link
builder_copy_link = Copy link
builder_link_copied = Link copied.
builder_link_selected = The link is selected: copy it.
builder_send_link = Send link
builder_link_hint =
    The link holds the whole playset. Someone who runs their own game can paste it under Saved.
builder_show_qr = Show a QR code
builder_scan = Scan to open it
builder_qr = The link, as a QR code
builder_too_long_for_qr =
    This playset is too long for a QR code. Copy its link into a message, or export it as a file.
builder_export = Export as a file
builder_import = Import a file
builder_not_imported = Nothing was imported
builder_wont_open = This playset won't open
builder_try_again = Try again
builder_shared_with_you = A playset, shared with you
builder_host_it = Host it
builder_save_here = Save on this device
builder_link_damaged =
    This link is cut short, damaged, or from a newer version of the game. Ask for the whole link
    again, or for the playset as a file.
builder_name_taken = You already have a playset called { $name }. Change the name to keep both.
builder_kept_for =
    This browser keeps them for { $address } only. To keep one for good, open it, tap Share and
    export a file.
builder_no_match =
    { $edition ->
        [parlour] No special card of the parlour edition matches.
       *[standard] No special card of the standard edition matches.
    }
builder_places_left =
    { $left ->
        [0] Deck for { $players } · no place left
        [one] Deck for { $players } · { $left } place left
       *[other] Deck for { $players } · { $left } places left
    }
builder_players_range = · { $fewest }–{ $most } players
builder_use_playset = Use { $name }
# The name is a card's.
builder_add = Add { $name }
builder_remove = Remove { $name }
# The reason is a whole sentence.
builder_not_on_one_phone = Not on one phone. { $reason }
builder_surprise = Surprise: { $cards }.
builder_no_surprise = Surprise: only the basic cards suit this few.
builder_surprise_us = Surprise us <small>with a random deck for { $players }</small>
builder_good_for = Good for { $players } players <small>{ $present } here now</small>
builder_copies =
    { $copies ->
        [1] In the deck.
       *[other] In the deck { $copies } times.
    }
builder_card_text = <b>{ $card }:</b> { $text }
# Other cards that enter the deck with this one, such as "the Doctor and the Engineer".
builder_brings = Brings { $cards }.
# Labels a field for the length of a round.
builder_length =
    { $unit ->
        [minutes] Round { $round } minutes
       *[seconds] Round { $round } seconds
    }
builder_unit =
    { $unit ->
        [minutes] min
       *[seconds] sec
    }
builder_round = Round { $round }
builder_set_aside =
    { $cards ->
        [0] Cards that an edition lacks are kept for later.
        [one] Set aside until you switch back: { $cards } card.
       *[other] Set aside until you switch back: { $cards } cards.
    }
# Burying is the setting "Bury a card".
builder_set_aside_with_burying =
    { $cards ->
        [0] Set aside until you switch back: burying.
        [one] Set aside until you switch back: { $cards } card and burying.
       *[other] Set aside until you switch back: { $cards } cards and burying.
    }
