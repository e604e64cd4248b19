### Ready phrases for chat. $name is a player, maybe the reader, and $face a card's name or a colour.

phrasebook_title = Phrases
phrasebook_hint = Everyone reads these in their own language, and bots understand them. Typed lines they understand only in English.
phrasebook_player = Player
phrasebook_face = Colour or card
phrasebook_is = { $name } is: { $face }
phrasebook_who_is = Who has this card: { $face }?
phrasebook_what_about = What about { $name }?
phrasebook_lying = { $name } is lying
phrasebook_send = Send { $name }
phrasebook_keep = Don't send { $name }
phrasebook_vote_for = Vote for { $name }
