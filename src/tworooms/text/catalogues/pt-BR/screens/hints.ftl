hints_asked = Aceite, e ambos veem. Ou é só recusar.
hints_pick = Você lidera: marque quem muda de sala.
hints_bell = Os líderes enviam reféns. Pode ser você.
hints_card = Segure “Minha carta” e veja quem você é.
hints_appoint = O líder escolhe quem muda de sala.
hints_share = Para comparar cartas, segure um nome e suba.
hints_seen = Segure “Já vi” para rever o que mostraram.
hints_vote = Quer outro líder? Toque em um nome e vote.
