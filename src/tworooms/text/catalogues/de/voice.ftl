voice_out_of_earshot = Diese Person ist jetzt außer Hörweite.
voice_no_phone = Für den Sprachchat brauchst du ein eigenes Gerät.
voice_not_your_room = Man kann dich nur in deinem eigenen Raum hören.
voice_already_aside = Du redest schon zu zweit. Geh erst zurück in den Raum.
voice_room_too_large = Der Sprachchat fasst höchstens { $most } Personen, und in diesem Raum sind mehr. Nutze den Chat oder bitte den Host um den Link zu einem externen Anruf.
voice_lobby_too_large = Der Sprachchat fasst höchstens { $most } Personen und wartet daher, bis ihr in kleineren Räumen seid. Nutze bis dahin den Chat oder bitte den Host um den Link zu einem externen Anruf.
