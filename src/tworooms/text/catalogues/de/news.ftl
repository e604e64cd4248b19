news_shown_card =
    { $how ->
        [share] { $name } teilt: { FORM($face, "the") }.
        [private] { $name } zeigt dir: { FORM($face, "the") }.
        [public] { $name } zeigt dem Raum: { FORM($face, "the") }.
        [power] { $name } nutzt eine Kraft: { FORM($face, "the") }.
       *[face_up] Bei { $name } liegt offen: { FORM($face, "the") }.
    }
news_shown_colour =
    { $how ->
        [share] { $name } teilt: { $face }.
        [private] { $name } zeigt dir: { $face }.
       *[public] { $name } zeigt dem Raum: { $face }.
    }
news_shared_blind = Du hast mit { $name } geteilt und nichts gesehen.
news_shown_blind = { $name } zeigt etwas, das du nicht sehen kannst.
news_declined = { $name } lehnt ab.
news_passed = { $name } passt.

news_swapped = Eure Karten wurden getauscht: Du bist jetzt { FORM($card, "the") }.
news_took_card_aside = Wieder nüchtern: Du bist jetzt { FORM($card, "the") }.
news_other_took_card_aside = Jemand ist wieder nüchtern. Deine Karte bleibt gleich.
news_lost_early = Das Ziel deiner Karte ist unerreichbar, also hat sie ein neues: Sag nach dem letzten Austausch den Ausgang an.
news_not_lost_early = Manche unerreichbaren Ziele werden jetzt ersetzt. Deins bleibt, wie es war.
news_gained =
    { $id ->
        [zombie] Du wurdest gebissen!
       *[other] Du bist jetzt { FORM($condition, "as") }.
    }
news_lost = Du bist nicht länger { FORM($condition, "as") }.
news_love = Du bist jetzt in { $name } verliebt.
news_hate = Du bist jetzt mit { $name } verfeindet.

news_leader =
    { $how ->
        [voted] { $name } wurde zum Boss gewählt.
        [handed] { $name } hat die Führung übernommen.
        [usurped] { $name } hat die Führung an sich gerissen.
        [drawn] { $name } ist per Los Boss.
       *[appointed] { $name } ist Boss des Raums.
    }
news_unseated = { $name } hat { $unseated } gestürzt und ist Boss.
news_no_leader = Der Raum hat seinen Boss verloren.
news_lead_refused = { $name } lehnt die Führung ab.
news_hitch =
    { $hitch ->
        [face_up] Du hast deine Karte gezeigt, aber geteilt wurde nicht: Eine offene Karte teilt nicht.
        [seized] Deine Karte liegt offen, aber Boss bist du nicht: Es wurde schon geputscht.
        [no_voting] Du hast deine Kraft genutzt, aber solange der Putsch gilt, kann niemand abstimmen.
        [cancelled] Beide Teams haben diese Kraft hier genutzt, also zählt diese Runde keine Stimme doppelt.
        [doubled_already] Du hast deine Kraft genutzt, aber deine Stimme zählte schon doppelt.
        [held] Deine Karte liegt offen, aber diese Person wurde schon festgehalten.
        [leads] Deine Karte liegt offen, aber ein Boss kann ohnehin nicht geschickt werden.
       *[too_few] Deine Karte liegt offen, aber zu wenige andere sind frei. Diese Person kann also doch geschickt werden.
    }
news_held = { $name } wird festgehalten und kann diese Runde nicht geschickt werden.
news_named = { $name } sieht voraus, dass { $named } beim letzten Austausch geschickt wird.
news_bounced = { $name } geht sofort in { ROOM($room) }.

news_time_added = Der Host hat { $seconds } Sekunden dazugegeben.
news_early_bell = Der Host hat den Gong vorzeitig geschlagen.
news_away = Der Host hat { $name } als abwesend markiert.
news_back = { $name } ist zurück.
news_leader_ensured = Der Host hat dafür gesorgt, dass { ROOM($room) } einen Boss hat.
news_moved_on =
    { $room ->
        [none] Der Host hat das Warten auf eine Ansage beendet.
       *[other] Der Host hat für { ROOM($room) } eingegriffen.
    }
