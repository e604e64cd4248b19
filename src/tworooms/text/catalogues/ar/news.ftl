news_shown_card =
    { $how ->
        [share] مكاشفة مع { $name }: { $face }.
        [private] إظهار لك من { $name }: { $face }.
        [public] إظهار للغرفة من { $name }: { $face }.
        [power] استُخدمت قدرة { $name }: { $face }.
       *[face_up] بطاقة { $name } مكشوفة: { $face }.
    }
news_shown_colour =
    { $how ->
        [share] مكاشفة مع { $name }: { $face }.
        [private] إظهار لك من { $name }: { $face }.
       *[public] إظهار للغرفة من { $name }: { $face }.
    }
news_shared_blind = تكاشفت مع { $name }، وما رأيت شيئًا.
news_shown_blind = إظهار من { $name } لشيء لا يمكنك رؤيته.
news_declined = جاء الرفض من { $name }.
news_passed = مرّ دور { $name } بلا إظهار.
news_swapped = تقايضتما البطاقتين: أنت الآن { $card }.
news_took_card_aside = أفقت من سُكرك: أنت الآن { $card }.
news_other_took_card_aside = أفاق أحدهم من سُكره. بطاقتك كما هي.
news_lost_early = تعذّر هدف بطاقتك، فصار لها هدف جديد: تخمين النتيجة بعد التبادل الأخير.
news_not_lost_early = تُستبدل الآن بعض الأهداف المتعذرة. هدفك باقٍ كما هو.
news_gained =
    { $id ->
        [zombie] أصابتك عضة!
       *[other] أنت الآن { FORM($condition, "as") }.
    }
news_lost = زالت عنك حالة { $condition }.
news_love = أنت الآن في حالة حب مع { $name }.
news_hate = أنت الآن في حالة كراهية مع { $name }.
news_leader =
    { $how ->
        [voted] آلت القيادة إلى { $name } بالتصويت.
        [handed] سُلّمت القيادة إلى { $name }.
        [usurped] انتُزعت القيادة على يد { $name }.
        [drawn] آلت القيادة إلى { $name } بالقرعة.
       *[appointed] قيادة الغرفة بيد { $name }.
    }
news_unseated = القيادة بيد { $name } بعد عزل { $unseated }.
news_no_leader = فقدت الغرفة قائدها.
news_lead_refused = قوبل عرض القيادة برفض { $name }.
news_hitch =
    { $hitch ->
        [face_up] أظهرت بطاقتك، لكن لم تجرِ مكاشفة: لا مكاشفة ببطاقة مكشوفة.
        [seized] صارت بطاقتك مكشوفة، لكن بلا قيادة: القيادة منتزعة بالفعل.
        [no_voting] استخدمت قدرتك، لكن لا تصويت ما دامت القيادة منتزعة.
        [cancelled] استخدم الفريقان هذه القدرة هنا، فلا يُضاعف صوت في هذه الجولة.
        [doubled_already] استخدمت قدرتك، لكن صوتك كان مضاعفًا بالفعل.
        [held] صارت بطاقتك مكشوفة، لكن ذلك اللاعب مثبّت بالفعل.
        [leads] صارت بطاقتك مكشوفة، لكن القائد لا يُرسل أصلًا.
       *[too_few] صارت بطاقتك مكشوفة، لكن غير المثبّتين قلة، فيبقى إرسال ذلك اللاعب ممكنًا.
    }
news_held = جرى تثبيت { $name }، فلا إرسال في هذه الجولة.
news_named = نبوءة { $name }: إرسال { $named } في التبادل الأخير.
news_bounced = على { $name } الذهاب إلى { ROOM($room) } فورًا.
news_time_added = أضاف المضيف { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }.
news_early_bell = قرع المضيف الجرس مبكرًا.
news_away = سجّل المضيف غياب { $name }.
news_back = { $name } معنا من جديد.
news_leader_ensured = تأكد المضيف من وجود قائد في { ROOM($room) }.
news_moved_on =
    { $room ->
        [none] تدخّل المضيف لإنهاء انتظار تخمين.
       *[other] تدخّل المضيف نيابة عن { ROOM($room) }.
    }
