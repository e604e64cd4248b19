house_name_rooms = 방 이름 정하기
house_rooms_are = 방: { ROOM("A") }, { ROOM("B") }
house_hint = 참가자들이 부를 만한 이름을 { $most }자까지 적으세요. 비워 둔 방은 알파벳을 그대로 써요.
house_name_for = { $letter }의 이름
house_example =
    { $letter ->
        [A] 부엌
       *[B] 마당
    }
house_save = 이름 저장
