### The emblems that are offered for a group's own card, in this order, each with what it shows.
### A key ends in the name of a drawing in the game-icons set, and the build takes that drawing.

## Marks

emblems_card-random = Mystery card
emblems_crown = Crown
emblems_hearts = Heart
emblems_broken-heart = Broken heart
emblems_cut-diamond = Diamond
emblems_two-coins = Coins
emblems_medal = Medal
emblems_trophy-cup = Trophy
emblems_chess-knight = Chess knight
emblems_chess-rook = Chess rook
emblems_chess-pawn = Chess pawn
emblems_footprint = Footprint
emblems_hand = Hand
emblems_fist = Fist

## People

emblems_mustache = Moustache
emblems_pointy-hat = Witch's hat
emblems_chef-toque = Chef's hat
emblems_graduate-cap = Graduate's cap
emblems_visored-helm = Helmet
emblems_ninja-head = Ninja
emblems_pirate-skull = Pirate
emblems_ghost = Ghost
emblems_alien-skull = Alien
emblems_police-badge = Police badge

## Things

emblems_key = Key
emblems_padlock = Padlock
emblems_gavel = Gavel
emblems_scales = Scales
emblems_briefcase = Briefcase
emblems_envelope = Envelope
emblems_newspaper = Newspaper
emblems_open-book = Book
emblems_rotary-phone = Telephone
emblems_megaphone = Megaphone
emblems_old-microphone = Microphone
emblems_binoculars = Binoculars
emblems_compass = Compass
emblems_hourglass = Hourglass
emblems_broadsword = Sword
emblems_bow-arrow = Bow and arrow
emblems_claw-hammer = Hammer
emblems_magnet = Magnet
emblems_light-bulb = Light bulb
emblems_candle-light = Candle
emblems_crystal-ball = Crystal ball
emblems_potion-ball = Potion
emblems_guitar = Guitar
emblems_umbrella = Umbrella
emblems_present = Present
emblems_balloons = Balloons
emblems_wine-glass = Wine glass
emblems_banana = Banana
emblems_cheese-wedge = Cheese
emblems_anchor = Anchor
emblems_sailboat = Sailing boat
emblems_rocket = Rocket
emblems_castle = Castle
emblems_lighthouse = Lighthouse

## Nature

emblems_cat = Cat
emblems_sitting-dog = Dog
emblems_fox-head = Fox
emblems_wolf-head = Wolf
emblems_rat = Rat
emblems_pig = Pig
emblems_raven = Raven
emblems_penguin = Penguin
emblems_bat = Bat
emblems_snake = Snake
emblems_turtle = Turtle
emblems_octopus = Octopus
emblems_butterfly = Butterfly
emblems_unicorn = Unicorn
emblems_mushroom = Mushroom
emblems_cactus = Cactus
emblems_sun = Sun
emblems_moon = Moon
emblems_focused-lightning = Lightning
emblems_drop = Drop
emblems_snowflake-2 = Snowflake
