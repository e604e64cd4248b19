### The timer for a game with paper cards, and printing those cards.

timer_only_title = Timer only
timer_only_gather = Gather these cards. Dealing comes next.
timer_only_have_cards = We have the cards
# One player fewer.
timer_only_fewer = One fewer
# One player more.
timer_only_more = One more
timer_only_deal = Deal the cards
timer_only_back = Back to set-up
timer_only_print = Print cards
timer_only_print_contents = Poker-size cards with backs, two leader cards and a rule sheet.
timer_only_paper = Paper
timer_only_a4 = A4
timer_only_letter = US Letter
timer_only_save_ink = Save ink
timer_only_drawing = Drawing the cards…
timer_only_download = Download the PDF
timer_only_print_advice = Print it at actual size, on both sides, flipping on the short edge.
timer_only_players = Players
timer_only_deck = The deck <small>{ $cards } cards for { $players } players</small>
# Above the cards that are on neither team.
timer_only_loners = On their own <small>if you held one, did you win?</small>
