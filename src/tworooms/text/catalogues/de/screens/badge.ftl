badge_mine = Meine Marke: { $number }
badge_meaning = Zeig oder nenne sie, und die anderen finden dich sofort. Über deine Karte verrät sie nichts.
