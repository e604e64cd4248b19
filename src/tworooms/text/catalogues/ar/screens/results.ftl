results_tag_condition =
    { $id ->
        [blind] عمى
        [coy] تحفظ
        [cursed] لعنة
        [foolish] سذاجة
        [honest] صدق
        [immune] مناعة
        [in_hate] كراهية
        [in_love] حب
        [liar] كذب
        [paranoid] ارتياب
        [savvy] حنكة
        [shy] خجل
       *[zombie] زومبي
    }
results_your_card = بطاقتك: { $card }.
results_buried = البطاقة المدفونة: { $card }
results_waiting_for_deal = بانتظار توزيع جديد من { $host }.
results_tag_died = وفاة
results_won = فوز
results_lost = خسارة
results_in_no_room = بلا غرفة
results_blown_up = انفجار
results_you_won = فزت!
results_you_lost = خسرت.
results_back_to_lobby = عودة إلى الردهة
results_last_game = اللعبة السابقة
results_your_old_card = بطاقتك في تلك اللعبة: { $card }.
results_in_lobby = الجلسة في الردهة.
