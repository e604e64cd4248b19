hints_asked = Nimm an, und ihr seht beide. Oder lehne ab.
hints_pick = Du bist Boss: Hake an, wer rübergeht.
hints_bell = Die Bosse schicken Geiseln. Vielleicht dich.
hints_card = Halte „Karte“ und sieh, wer du bist.
hints_appoint = Ein Boss wählt, wer den Raum wechselt.
hints_share = Karten teilen: Namen halten, hochziehen.
hints_seen = Halte „Infos“ für alles, was du sahst.
hints_vote = Neuer Boss? Namen antippen und wählen.
