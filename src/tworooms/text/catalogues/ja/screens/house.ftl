house_name_rooms = 部屋に名前を付ける
house_rooms_are = 部屋：{ ROOM("A") }と{ ROOM("B") }
house_hint = みんなに通じる呼び名を{ $most }文字以内で。空欄の部屋はアルファベットのままです。
house_name_for = { $letter }の名前
house_example =
    { $letter ->
        [A] キッチン
       *[B] 庭
    }
house_save = 名前を保存
