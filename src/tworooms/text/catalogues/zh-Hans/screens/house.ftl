house_name_rooms = 给房间命名
house_rooms_are = 房间：{ ROOM("A") }和{ ROOM("B") }
house_hint = 客人怎么叫就怎么写，最多{ $most }个字符。留空的房间沿用字母。
house_name_for = { $letter }的名字
house_example =
    { $letter ->
        [A] 厨房
       *[B] 花园
    }
house_save = 保存名字
