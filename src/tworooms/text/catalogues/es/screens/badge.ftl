badge_mine = Mi insignia: { $number }
badge_meaning = Muéstrala o dila, y los demás te encontrarán enseguida. No dice nada de tu carta.
