room_screen_title = شاشة الغرفة
room_screen_directions = يمكن لتلفاز أو جهاز لوحي أو هاتف إضافي عرض الساعة وقرع الجرس لغرفة كاملة. لا يعرض أي أسرار. يكفي فتح هذا العنوان عليه:
room_screen_open_here = فتحها هنا، في تبويب جديد
room_screen_set_up = إعداد هذه الشاشة
room_screen_full_screen = ملء الشاشة
room_screen_leave = مغادرة هذه الشاشة
room_screen_scan_to_join = امسحوا للانضمام
room_screen_players = اللاعبون
room_screen_keep_hidden = أبقوا بطاقاتكم مخفية
room_screen_buried = البطاقة المدفونة: { $card }
room_screen_latecomers = وصلتم للتو؟ انضموا إلى { $code } للعبة التالية.
room_screen_count = { $players ->
        [zero] { $players } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }
room_screen_waiting =
    { $locked ->
        [yes] مقفلة، وبانتظار التوزيع
       *[no] بانتظار التوزيع
    }
