### What bots say in chat. $name is a player's name.

## What they know and want. $what is a colour, a card with several copies, or the only one of its kind.

bots_i_am =
    { $kind ->
        [colour] I am { $what }.
        [copy] I am a { $what }.
       *[card] I am { FORM($what, "the") }.
    }
bots_they_are =
    { $kind ->
        [colour] { $name } is { $what }.
        [copy] { $name } is a { $what }.
       *[card] { $name } is { FORM($what, "the") }.
    }
# $claim is one of the sentences above.
bots_aside = For your ears only: { $claim }
bots_send =
    { $own ->
        [yes] Please send me.
       *[no] Please send { $name }.
    }
bots_keep =
    { $own ->
        [yes] Don't send me.
       *[no] Don't send { $name }.
    }
bots_vote =
    { $own ->
        [yes] Vote for me.
       *[no] Vote for { $name }.
    }
bots_challenge =
    { $changed ->
        [yes] Don't trust { $name }, whose story has changed.
       *[no] { $name } is lying. That doesn't fit what I've seen.
    }
bots_clash = Both { $first } and { $second } claim to be { FORM($card, "the") }. That's one too many.
bots_inquiry =
    { $number ->
       *[0] Do you know who { FORM($card, "the") } is?
        [1] Any sign of { FORM($card, "the") }?
        [2] Have you come across { FORM($card, "the") } yet?
    }
# A leader tells whom it will send. $you says where the listener stands among them; $names are the others.
bots_intention =
    { $you ->
        [alone] Between us, I plan to move you across.
        [first] Between us, I plan to move you and { $names } across.
        [last] Between us, I plan to move { $names } and you across.
       *[absent] Between us, I plan to move { $names } across.
    }

## Small talk, by topic. Translate freely, but keep each line's number, and let none hint at a card.

# The first round begins.
bots_remark_opening =
    { $number ->
       *[0] Right. Who looks guilty?
        [1] Hello, all. Lovely room. Shame about the bomb.
        [2] Evening, { $name }. Trust nobody.
        [3] Does anyone else hear ticking?
        [4] Act natural, everyone. You too, { $name }.
        [5] Nobody panic. We have whole minutes.
    }
# Early in the first round.
bots_remark_mingling =
    { $number ->
       *[0] So, who wants to compare notes?
        [1] I have nothing to hide. Well, one card.
        [2] We could all just be honest. No? Fine.
        [3] You first, { $name }. I'm shy.
    }
# $name has just been sent to this room.
bots_remark_welcome =
    { $number ->
       *[0] Welcome, { $name }. What did you do to get thrown out?
        [1] Come in, { $name }. Any gossip?
        [2] A new face! Hello, { $name }.
        [3] So they could spare you, { $name }. Interesting.
        [4] Wipe your feet, { $name }.
        [5] Look who they gave us. Hello, { $name }.
    }
# The speaker has just been sent to this room.
bots_remark_arrived =
    { $number ->
       *[0] Hello! What did I miss?
        [1] So this is the other room. Nicer curtains.
        [2] I come in peace. Probably.
        [3] They threw me out. Be gentle.
        [4] Room for one more?
        [5] Don't all stare at once.
    }
# The room has no leader.
bots_remark_leaderless =
    { $number ->
       *[0] We still need a leader.
        [1] Somebody appoint somebody.
        [2] No leader yet. Any ideas, { $name }?
        [3] That chair won't fill itself.
    }
# The speaker has become leader.
bots_remark_leading =
    { $number ->
       *[0] Me? Well, if you insist.
        [1] I'm in charge now. Form a queue.
        [2] I promise to be a fair leader. Fairish.
        [3] Leader at last. Bribes on the left, please.
        [4] Thank you. I have no speech ready.
        [5] My door is always open. It leads next door.
    }
# $name has become leader.
bots_remark_led =
    { $number ->
       *[0] All yours, { $name }. No pressure.
        [1] { $name } leads. Be kind to us.
        [2] Congratulations, { $name }. I always liked you.
        [3] Over to you, { $name }. Choose well.
        [4] So { $name } picks who goes. Best behaviour, all.
    }
# The speaker was voted out, and $name leads.
bots_remark_unseated =
    { $number ->
       *[0] A coup! I'll remember this, { $name }.
        [1] And I'd only just got comfortable.
        [2] Enjoy the chair, { $name }. It wobbles.
        [3] Overthrown. After all I did for you.
    }
# The speaker gave the lead to $name.
bots_remark_handed_on =
    { $number ->
       *[0] Your turn, { $name }. I need a sit-down.
        [1] Look after them, { $name }.
        [2] That's enough power for me. Good luck, { $name }.
        [3] I retire. { $name } has the keys.
    }
# The speaker votes for $name.
bots_remark_backing =
    { $number ->
       *[0] I'm backing { $name }. Who's with me?
        [1] Hands up for { $name }!
        [2] { $name } would make a fine leader.
        [3] Come on, give { $name } a go.
    }
# The speaker votes for itself.
bots_remark_standing =
    { $number ->
       *[0] I'd make a fine leader. Just saying.
        [1] Any hands for me?
        [2] I'm standing for leader. Back me!
        [3] Put me in charge. What could go wrong?
    }
# The leader has picked $name as a hostage.
bots_remark_draft =
    { $number ->
       *[0] Nothing personal, { $name }. You're on my list.
        [1] Pack your things, { $name }.
        [2] I've pencilled in { $name }. Objections?
        [3] As it stands, { $name } goes across.
        [4] Fancy a walk, { $name }?
        [5] Sorry, { $name }. Somebody has to go.
    }
# The speaker was picked as a hostage.
bots_remark_picked =
    { $number ->
       *[0] Me? What did I do?
        [1] Fine. I'll get my coat.
        [2] I was just starting to like it here.
        [3] I see my name on that list.
        [4] You'll miss me.
        [5] Was it something I said?
    }
# A round is about to end.
bots_remark_hurry =
    { $number ->
       *[0] Seconds left!
        [1] Here comes the bell.
        [2] Any last confessions?
        [3] Quick, quick. Time's nearly up.
        [4] Watch the clock, everyone.
    }
# The last round is about to end.
bots_remark_last_hurry =
    { $number ->
       *[0] This is it. Fingers in ears.
        [1] It's been an honour. Mostly.
        [2] Last seconds. I can't look.
        [3] No more rounds after this. Good luck, all.
    }
# The middle of a round.
bots_remark_lull =
    { $number ->
       *[0] You look very calm, { $name }. Too calm.
        [1] Somebody here knows more than they let on.
        [2] I wonder what they're plotting next door.
        [3] I have a theory. It changes every minute.
        [4] Such honest faces. I don't like it.
        [5] Who do you trust so far, { $name }?
    }
# For someone who has not yet spoken. Bots understand only English, so keep what is in quotes.
bots_remark_hint =
    { $number ->
       *[0] Stuck, { $name }? Whisper “what do you know?” to one of us.
        [1] Want to travel, { $name }? Whisper “send me” to the leader.
        [2] After the chair, { $name }? Try “vote for me” on your friends.
        [3] Happy here, { $name }? Tell the leader “keep me”, and hope.
    }
# After a share.
bots_remark_shared =
    { $number ->
       *[0] Well, now we both know.
        [1] Interesting. Very interesting.
        [2] That stays between us.
        [3] Noted, with thanks.
        [4] Aha. Straight face, now.
        [5] Pleasure doing business.
        [6] That explains a lot.
        [7] You never saw me.
    }
# The speaker's request to share was refused.
bots_remark_turned_down =
    { $number ->
       *[0] Suit yourself.
        [1] Shy, are we?
        [2] Another time, then.
        [3] Ooh, mysterious.
        [4] No? I'll try not to take it to heart.
        [5] Fair enough. I had to ask.
    }
# The speaker refused to share.
bots_remark_turning_down =
    { $number ->
       *[0] Not just now, sorry.
        [1] Nothing personal.
        [2] We've hardly met!
        [3] I'll sit this one out.
        [4] Tempting, but no.
        [5] Let me stay a mystery for now.
    }
# The speaker won.
bots_remark_won =
    { $number ->
       *[0] Never in doubt.
        [1] Ha! Just as I planned. More or less.
        [2] I'll take that. Good game!
        [3] What a finish. Again?
    }
# The speaker lost.
bots_remark_lost =
    { $number ->
       *[0] Well, that went badly. Rematch?
        [1] I trusted all the wrong people.
        [2] So close. Good game, all.
        [3] Next time I'm suspecting everybody.
    }
# From a bot that must stay silent.
bots_remark_mute =
    { $number ->
       *[0] 👀
        [1] 🤔
        [2] 😶
        [3] 😬
        [4] 👋
    }
# To an enemy who asks something.
bots_remark_rebuff =
    { $number ->
       *[0] Nice try.
        [1] You'd love to know.
        [2] My lips are sealed.
        [3] I don't think so.
    }
# To a friend who told or asked for something.
bots_remark_agreed =
    { $number ->
       *[0] Got it.
        [1] Understood.
        [2] Noted.
        [3] I hear you.
    }
# To someone who may be a friend.
bots_remark_overture =
    { $number ->
       *[0] I think we're on the same side. Show me your card and I'll tell you what I know.
        [1] You look like one of ours. Let me see your card, and we can talk.
        [2] Friends, I hope? Your card would settle it.
    }
# To a proven friend.
bots_remark_alliance =
    { $number ->
       *[0] Good, a friend. I'll pass on whatever I find.
        [1] Glad you're with us. Ask me anything.
        [2] It's you and me, then. I'll tell you what turns up.
    }
# $name is the leader, and an enemy.
bots_remark_oust = I want { $name } out of that chair. We need the votes.
# Bots understand only English, so keep what is in quotes.
bots_remark_puzzled = I follow things like "Ann is the Bomber", "send me" and "vote for Di".
# To someone who was caught in a lie.
bots_remark_disbelief = Your story doesn't add up. Why should I listen?
# Asked whom to vote for. $name is the leader.
bots_remark_keep_leader = I'd leave { $name } in charge.
bots_remark_no_comment = No comment.
bots_remark_team_first = Tell me your team first.
bots_remark_card_first = Show me your card first.
bots_remark_no_news = I have nothing on that yet.
bots_remark_not_aloud = Not out loud.
bots_remark_thumbs_up = 👍
bots_remark_sealed_lips = 🤐
bots_remark_upside_down = 🙃
