### A practice round on one guest's phone. A tip has three short lines. Words in “quotes” name buttons.

practice_title = Practice
practice_stop = Stop practising
practice_only = Practice, step { $step } of { $steps }. Nobody else sees it.
# Four short names for make-believe players.
practice_friend = Pip
practice_stranger = Mo
practice_leader = Vic
practice_newcomer = Lou
practice_card = Your card stays face down. Press and hold “My card” to read it.
practice_ask = Hold someone's name, slide up to “Share cards”, and keep holding to see theirs.
practice_look = They agreed. Keep a finger on “Hold to see” to read their card.
practice_accept = Now someone asks you. Hold “Accept” to see their card, or decline.
practice_vote = Two players want you to lead. Tap your own name and vote, to make a majority.
practice_send = You lead, and the bell has rung! Tick a hostage, and send them across.
practice_done = Your hostage has gone, and theirs has come in. That is a whole round!
practice_finish = I'm ready
practice_shared = You shared with { $name }.
