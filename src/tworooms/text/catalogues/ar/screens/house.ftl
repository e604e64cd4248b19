house_name_rooms = تسمية الغرفتين
house_rooms_are = الغرفتان: { ROOM("A") } و{ ROOM("B") }
house_hint = بالاسم الذي يعرفه ضيوفك، في حدود { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }. الغرفة التي بلا اسم تحتفظ بحرفها.
house_name_for = اسم { $letter }
house_example =
    { $letter ->
        [A] المطبخ
       *[B] الحديقة
    }
house_save = حفظ الاسمين
