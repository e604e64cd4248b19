changeover_button =
    { $seconds ->
        [0] إتاحة مهلة للانتقال
       *[other] { $seconds } ث للانتقال
    }
changeover_title = مهلة الانتقال
changeover_hint = بعد التبادل، يمكن أن تنتظر الساعة ريثما تعبر الرهائن أو تغيّر مكالماتها. يرى الجميع المهلة، ويمكنهم مواصلة اللعب خلالها.
changeover_label = انتظار الساعة
changeover_choice =
    { $seconds ->
        [0] بلا انتظار
       *[other] { $seconds ->
                [zero] { $seconds } ثانية
                [one] ثانية واحدة
                [two] ثانيتان
                [few] { $seconds } ثوانٍ
                [many] { $seconds } ثانية
               *[other] { $seconds } ثانية
            }
    }
changeover_done = تم
changeover_countdown = الساعة تنتظر الرهائن: { $seconds } ث
