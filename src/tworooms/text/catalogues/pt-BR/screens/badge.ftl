badge_mine = Meu crachá: { $number }
badge_meaning = Mostre ou diga o número, e os outros acham você na hora. Ele não diz nada da sua carta.
