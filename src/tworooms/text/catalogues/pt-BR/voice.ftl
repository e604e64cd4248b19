voice_out_of_earshot = Essa pessoa não pode mais ouvir você.
voice_no_phone = Para usar a voz, você precisa do seu próprio aparelho.
voice_not_your_room = Só podem ouvir você na sua própria sala.
voice_already_aside = Você já está conversando a sós. Volte primeiro para a sala.
voice_room_too_large = A voz comporta no máximo { $most } pessoas, e esta sala tem mais. Use o chat ou peça ao host o link de uma chamada externa.
voice_lobby_too_large = A voz comporta no máximo { $most } pessoas, então só começa quando vocês estiverem em salas menores. Até lá, use o chat ou peça ao host o link de uma chamada externa.
