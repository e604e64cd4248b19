hints_asked = Si aceptas, ven los dos. O rechaza sin más.
hints_pick = Tú lideras: marca quién va a la otra sala.
hints_bell = Los líderes envían rehenes. Podrías ser tú.
hints_card = Mantén «Mi carta» para ver quién eres.
hints_appoint = El líder elige quién va a la otra sala.
hints_share = Mantén un nombre y sube: compartir cartas.
hints_seen = Mantén «Visto» y repasa lo que viste.
hints_vote = ¿Otro líder? Toca un nombre y vota.
