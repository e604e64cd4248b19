### The time that hostages get to change rooms, before a round's clock runs.

changeover_button =
    { $seconds ->
        [0] Allow time to change rooms
       *[other] { $seconds } s to change rooms
    }
changeover_title = Time to change rooms
changeover_hint =
    After an exchange, the clock can wait while hostages walk across or change calls. Everyone sees
    the wait, and can play on meanwhile.
changeover_label = The clock waits
changeover_choice =
    { $seconds ->
        [0] Not at all
        [one] For { $seconds } second
       *[other] For { $seconds } seconds
    }
changeover_done = Done
# Keep it short: it stands under the clock.
changeover_countdown = Clock waits for hostages: { $seconds } s
