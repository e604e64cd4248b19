### The recap of a finished game: a picture, and a timeline.

recap_screen_picture = The picture
recap_screen_steps = Step by step
recap_screen_see = See the recap
recap_screen_open_file = Open a game file
recap_screen_title = The recap
recap_screen_close = Close
recap_screen_loading = Piecing it together…
recap_screen_try_again = Try again
recap_screen_new_deal = A new game has been dealt.
recap_screen_new_game = A new game has begun!
recap_screen_go_to_it = Go to it
recap_screen_download = Download this game
recap_screen_deal = The deal
recap_screen_end = The end
recap_screen_boom = Boom!
recap_screen_turning_point = Turning point
recap_screen_see_it_happen = See it happen
recap_screen_in_words = The picture in words
# Describes the crown beside a name.
recap_screen_leader = leader
recap_screen_rooms = The rooms
recap_screen_timeline = Timeline
# Labels the choice of which moments to show.
recap_screen_show = Show
recap_screen_everything = Everything
recap_screen_highlights = Highlights
recap_screen_one_player = One player
# A button that shows the list of moments.
recap_screen_list = List
recap_screen_moment = Moment
recap_screen_back = Back
recap_screen_next = Next
recap_screen_score = The evening's score
# A place in the score, which must not look like a player's number.
# $form is "ordinal_" and its CLDR ordinal category.
recap_screen_rank =
    { $form ->
        [ordinal_one] { $rank }st
        [ordinal_two] { $rank }nd
        [ordinal_few] { $rank }rd
       *[ordinal_other] { $rank }th
    }
recap_screen_round = Round { $round }
recap_screen_room = { ROOM($room, "opening") }
recap_screen_turning_point_in = The turning point, in round { $round }
recap_screen_place = { $step } of { $steps }
recap_screen_and_more = and { $players } more
recap_screen_more = { $players } more
recap_screen_wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
# The arguments are cards' names.
recap_screen_paths =
    The paths of the { $president } and the { $bomber }. They are told in words below.
# Heads the sentences that tell where this card was.
recap_screen_path_of = The { $card }.
# The heading is such as "Round 2".
recap_screen_held = { $heading }: { $name }, in { ROOM($room) }.
recap_screen_not_held = { $heading }: nobody.
recap_screen_occupants = <b>{ ROOM($room, "opening") }:</b> { $players }
recap_screen_occupant =
    { $leads ->
        [yes] { $name } ({ $card }, leader)
       *[no] { $name } ({ $card })
    }
# A player who is bitten has become a zombie.
recap_screen_card =
    { $bitten ->
        [yes] { $card }, bitten
       *[no] { $card }
    }
# The card stands in for the President or the Bomber, who was buried.
recap_screen_stand_in =
    { $bitten ->
        [yes] { $card }, as { $role }, bitten
       *[no] { $card }, as { $role }
    }
