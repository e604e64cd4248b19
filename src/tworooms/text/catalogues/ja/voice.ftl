voice_out_of_earshot = その人には、もう声が届きません。
voice_no_phone = 通話には自分の端末が必要です。
voice_not_your_room = 声が届くのは自分の部屋だけです。
voice_already_aside = すでに個別通話中です。先に部屋へ戻ってください。
voice_room_too_large = 通話は{ $most }人までで、この部屋はそれを超えています。チャットを使うか、ホストに外部通話のリンクを頼んでください。
voice_lobby_too_large = 通話は{ $most }人までのため、少人数の部屋に分かれてから使えます。それまではチャットを使うか、ホストに外部通話のリンクを頼んでください。
