### Hints in someone's first game. Each must fit in two short lines. Words in “quotes” name buttons.

hints_asked = Accept, and you both see. Or just decline.
hints_pick = You lead: tick who goes to the other room.
hints_bell = The leaders now send hostages. It may be you.
hints_card = Hold “My card” to see who you are.
hints_appoint = A leader picks who goes to the other room.
hints_share = To share cards, hold a name and slide up.
hints_seen = Hold “Seen” for all that you were shown.
hints_vote = Want another leader? Tap a name and vote.
