voice_out_of_earshot = 그 사람은 이제 목소리가 닿지 않는 곳에 있어요.
voice_no_phone = 음성을 쓰려면 내 기기가 있어야 해요.
voice_not_your_room = 내 목소리는 내 방에서만 들려요.
voice_already_aside = 이미 따로 얘기하는 중이에요. 먼저 방으로 돌아가세요.
voice_room_too_large = 음성은 { $most }명까지인데 이 방은 그보다 많아요. 채팅을 쓰거나 호스트에게 외부 통화 링크를 요청하세요.
voice_lobby_too_large = 음성은 { $most }명까지라서 더 작은 방으로 나뉜 뒤에 쓸 수 있어요. 그때까지는 채팅을 쓰거나 호스트에게 외부 통화 링크를 요청하세요.
