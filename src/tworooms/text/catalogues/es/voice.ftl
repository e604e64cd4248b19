voice_out_of_earshot = Ya no puede oírte.
voice_no_phone = Para la voz necesitas tu propio dispositivo.
voice_not_your_room = Solo se te puede oír en tu propia sala.
voice_already_aside = Ya estás hablando aparte. Vuelve primero a la sala.
voice_room_too_large = La voz admite { $most } personas como máximo, y en esta sala hay más. Usa el chat o pide al anfitrión un enlace a una llamada externa.
voice_lobby_too_large = La voz admite { $most } personas como máximo, así que esperará a que estén en salas más pequeñas. Mientras tanto, usa el chat o pide al anfitrión un enlace a una llamada externa.
