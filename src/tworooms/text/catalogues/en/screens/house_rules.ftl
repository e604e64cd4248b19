### The settings that a group makes up itself, in the builder.

house_rules_title = House rules
house_rules_own_rounds = Your own rounds and hostages
house_rules_own_rounds_hint = One to nine rounds, for any number of players.
house_rules_rounds = Number of rounds
house_rules_fewer_rounds = One round fewer
house_rules_more_rounds = One more round
house_rules_each_room_sends = Hostages from each room
house_rules_fewer_hostages = One hostage fewer in round { $round }
house_rules_more_hostages = One more hostage in round { $round }
house_rules_set_rounds =
    { $rounds ->
        [one] Your house rules, below, set { $rounds } round instead.
       *[other] Your house rules, below, set { $rounds } rounds instead.
    }
# $hostages is a list of numbers, one for each round.
house_rules_hostages_in_brief =
    { $rounds ->
        [one] { $rounds } round, sending { $hostages }
       *[other] { $rounds } rounds, sending { $hostages }
    }
# The card that takes the place left over, after both teams are equal.
house_rules_odd_card = The odd card
house_rules_odd_card_hint = It takes the place that is left over when the teams are equal.
house_rules_odd_card_in_brief = Another odd card
house_rules_premature_loss = Premature loss
house_rules_premature_loss_hint = A grey card that has already lost by the last round gets a second chance: to call the winning team.
