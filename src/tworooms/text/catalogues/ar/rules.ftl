rules_teams = لكل لاعب بطاقة سرية. الأزرق والأحمر فريقان، والبطاقة التي بلا فريق تذكر شرط فوزها.
rules_two_teams = لكل لاعب بطاقة سرية تضعه في الفريق الأزرق أو الأحمر.
rules_rooms = تجري اللعبة في غرفتين. لا يجوز التحدث مع الغرفة الأخرى ولا التنصت عليها.
rules_talk = لك قول أي شيء، صدقًا أو كذبًا.
rules_share = للإثبات يمكنك طلب مكاشفة: إن وافق الآخر، أظهر كل منكما ما لديه لصاحبه.
rules_leaders = يقود الغرفة أول لاعب يعيّنه غيره. وإن صوّت أكثر من نصف الغرفة لآخر، صارت القيادة له.
rules_exchange = في نهاية الجولة يرسل كل قائد رهائن إلى الغرفة الأخرى، ولا يرسل نفسه أبدًا.
rules_basic_victory = بعد التبادل الأخير يفجّر المفجر غرفته. إن كان الرئيس فيها فاز الأحمر، وإلا فاز الأزرق.
rules_who_goes = القادة يختارون من يذهب، ولا يختارون أنفسهم أبدًا.
rules_principals =
    { $edition ->
        [parlour] للأزرق وجيه يحميه. وللأحمر مفجر.
       *[standard] للأزرق رئيس يحميه. وللأحمر مفجر.
    }
rules_your_card =
    { $mode ->
        [timer] عليك النظر إلى بطاقتك حين لا يراها غيرك.
        [one_phone] يدور الهاتف على اللاعبين، فيُري كلًا منهم بطاقته وغرفته.
       *[phones] بطاقتك على هاتفك. تظهر بالضغط المطوّل عليها.
    }
rules_tap_to_share = للطلب: نقرة على الاسم.
rules_tap_to_vote = للتعيين أو التصويت: نقرة على الاسم.
rules_tick_to_send = يحدد القائد أسماءهم. وإن أُرسلت، دلّك هاتفك على وجهتك.
rules_deal = اخلطوا الرزمة، وأعطوا كل لاعب بطاقة واحدة وجهها إلى الأسفل.
rules_split = اقسموا اللاعبين عشوائيًا نصفين: نصف في { ROOM("A") } ونصف في { ROOM("B") }.
rules_leader_cards = ضعوا بطاقة قائد في كل غرفة.
rules_pointing = التعيين والتصويت بالإشارة باليد.
rules_abdication = للقائد أن يعرض القيادة على غيره، وليس لهذا أن يردّها إليه في تلك الجولة.
rules_crossing = تسمية الرهائن نهائية. يلتقي القائدان بين الغرفتين، وتعبر الرهائن معًا. ثم تبدأ الجولة التالية.
rules_audience = الإظهار للاعب واحد أو للغرفة كلها.
rules_colour_band = لإظهار لونك فقط، تكفي تغطية كل ما تحت الشريط.
rules_powers = لاستخدام قدرة عليك إظهار بطاقتك. المكاشفة الإجبارية تغلب الخجل والتحفظ وما شابههما.
rules_swaps = البطاقة المقايَضة تبدأ من جديد: لا تُحسب لها أي مكاشفة سابقة.
rules_reveal = بعد التبادل الأخير، أظهروا كل البطاقات لمعرفة من فاز.
rules_go = والآن، إلى غرفتيكم.
rules_rounds_untimed =
    { $rounds ->
        [1] جولة واحدة بلا ساعة: تنتهي حين يجهز القائدان.
       *[other] { $rounds ->
                [zero] { $rounds } جولة
                [one] جولة واحدة
                [two] جولتان
                [few] { $rounds } جولات
                [many] { $rounds } جولة
               *[other] { $rounds } جولة
            } بلا ساعة: تنتهي الجولة حين يجهز القائدان.
    }
rules_rounds_equal_minutes =
    { $rounds ->
        [1] جولة واحدة مدتها { $minutes ->
                [zero] { $minutes } دقيقة
                [one] دقيقة واحدة
                [two] دقيقتان
                [few] { $minutes } دقائق
                [many] { $minutes } دقيقة
               *[other] { $minutes } دقيقة
            }.
       *[other] { $rounds ->
                [zero] { $rounds } جولة
                [one] جولة واحدة
                [two] جولتان
                [few] { $rounds } جولات
                [many] { $rounds } جولة
               *[other] { $rounds } جولة
            }، مدة الواحدة { $minutes ->
                [zero] { $minutes } دقيقة
                [one] دقيقة واحدة
                [two] دقيقتان
                [few] { $minutes } دقائق
                [many] { $minutes } دقيقة
               *[other] { $minutes } دقيقة
            }.
    }
rules_rounds_equal_seconds =
    { $rounds ->
        [1] جولة واحدة، مدتها بالثواني { $lengths }.
       *[other] { $rounds ->
                [zero] { $rounds } جولة
                [one] جولة واحدة
                [two] جولتان
                [few] { $rounds } جولات
                [many] { $rounds } جولة
               *[other] { $rounds } جولة
            }، مدة الواحدة بالثواني { $lengths }.
    }
rules_rounds_minutes = { $rounds ->
        [zero] { $rounds } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $rounds } جولات
        [many] { $rounds } جولة
       *[other] { $rounds } جولة
    }، والمدد بالدقائق: { $lengths }.
rules_rounds_seconds = { $rounds ->
        [zero] { $rounds } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $rounds } جولات
        [many] { $rounds } جولة
       *[other] { $rounds } جولة
    }، والمدد بالثواني: { $lengths }.
rules_one_hostage = بعد كل جولة، يرسل كل قائد رهينة واحدة إلى الغرفة الأخرى.
rules_hostages_once = بعدها، يرسل كل قائد { $count ->
        [zero] { $count } رهينة
        [one] رهينة واحدة
        [two] رهينتين
        [few] { $count } رهائن
        [many] { $count } رهينة
       *[other] { $count } رهينة
    } إلى الغرفة الأخرى.
rules_hostage_counts = عدد الرهائن من كل قائد، جولة بعد جولة: { $counts }.
rules_pick_before_bell = على القائدين اختيار الرهائن قبل الجرس.
rules_showing =
    { $showing ->
        [none] تبقى البطاقات سرية: الكلام مباح، والإظهار ممنوع.
        [card] لك إظهار بطاقتك كاملة، لا لونها وحده.
       *[colour] لك إظهار بطاقتك كاملة، أو لونها فقط.
    }
rules_variation_public_talk = الهمس ممنوع: يجب أن يكون كل كلامك مسموعًا للغرفة كلها.
rules_variation_new_leader = بعد كل تبادل، على كل غرفة اختيار قائد مختلف.
rules_variation_opening_reveal = قبل كل جولة، يُظهر كل لاعب بدوره بطاقته للغرفة، أو يتخطى دوره.
rules_variation_premature_loss = قد تخسر بعض البطاقات الرمادية قبل الجولة الأخيرة. عندها يحق لحامليها تخمين النتيجة، كالمقامر.
rules_buried_card = بطاقة واحدة من الرزمة مدفونة: لا يحملها أحد، ولا يعرف أحد ما هي.
rules_ambassadors = السفراء معروفون للجميع ولا غرفة لهم. لهم الكلام في الغرفتين.
rules_zombies_win =
    { $need ->
        [everyone] يترك الزومبي فرقهم، ولا يفوزون إلا إن كان كل اللاعبين منهم.
       *[survivors] يترك الزومبي فرقهم، ولا يفوزون إلا إن كان كل الناجين منهم.
    }
rules_love_and_hate = لا يفوز المتحابان إلا بإنهاء اللعبة معًا، ولا المتكارهان إلا بإنهائها متفرقين.
rules_page_teams = فريقان سريان
rules_page_rooms = غرفتان
rules_page_talk =
    { $showing ->
        [none] كلام وخداع
       *[other] كلام وخداع ومكاشفة
    }
rules_page_leaders = اختيار قائد
rules_page_exchange = تبادل الرهائن
rules_page_victory = بوم
rules_page_cards = في الرزمة أيضًا
rules_page_short = اللعبة باختصار
rules_heading_aim = الهدف
rules_heading_setting_up = التحضير
rules_heading_round = كل جولة
rules_heading_in_force = في هذه اللعبة
rules_heading_showing = الإظهار
rules_heading_end = النهاية
