story_player = { $name } ({ $card })
story_dealt = وُزّعت البطاقات.
story_in_room = { ROOM($room, "opening") }: { $players }.
story_in_no_room = بلا غرفة: { $players }.
story_buried = المدفونة: { $card }.
story_set_aside = الموضوعة جانبًا: { $card }.
story_leader =
    { $how ->
        [appointed] آلت قيادة { ROOM($room) } إلى { $leader } بتعيين من { $by }.
        [handed] سُلّمت قيادة { ROOM($room) } من { $by } إلى { $leader }.
        [voted] آلت قيادة { ROOM($room) } إلى { $leader } بتصويت { $by }.
        [usurped] انتُزعت قيادة { ROOM($room) } على يد { $leader }.
       *[drawn] آلت قيادة { ROOM($room) } إلى { $leader } بالقرعة.
    }
story_leader_replaced =
    { $how ->
        [voted] آلت قيادة { ROOM($room) } إلى { $leader } بتصويت { $by }، بعد عزل { $unseated }.
        [usurped] انتُزعت قيادة { ROOM($room) } من { $unseated } على يد { $leader }.
       *[other] { story_leader }
    }
story_leader_lost = لم يعد في { ROOM($room) } قائد.
story_shared =
    { $forced ->
        [yes]
            { $what ->
                [card] مكاشفة إجبارية بالبطاقة بين { $players }.
               *[colour] مكاشفة إجبارية باللون بين { $players }.
            }
       *[no]
            { $what ->
                [card] مكاشفة بالبطاقة بين { $players }.
               *[colour] مكاشفة باللون بين { $players }.
            }
    }
story_declined = قوبل طلب المكاشفة من { $asker } برفض { $player }.
story_showed =
    { $what ->
        [card] أُظهرت بطاقة { $player } أمام { $to }.
       *[colour] أُظهر لون { $player } أمام { $to }.
    }
story_showed_room =
    { $what ->
        [card] أُظهرت بطاقة { $player } للغرفة.
       *[colour] أُظهر لون { $player } للغرفة.
    }
story_power = استُخدمت قدرة { $player }.
story_power_on = استُخدمت قدرة { $player } على { $targets }.
story_held = جرى تثبيت { $player } في { ROOM($room) }.
story_named = نبوءة { $player }: إرسال { $named }.
story_lost_early = وقعت خسارة { $player } مبكرًا، فصار الهدف تخمين النتيجة.
story_no_longer = زالت عن { $player } حالة { $conditions }.
story_became = { $player } الآن { FORM($conditions, "as") }.
story_bond =
    { $love ->
        [yes] { $player } الآن في حالة حب مع { $partner }.
       *[no] { $player } الآن في حالة كراهية مع { $partner }.
    }
story_sobered = زال السُّكر عن { $name }، والبطاقة الجديدة: { $card }.
story_got_card = انتقلت بطاقة { $card } من { $giver } إلى { $name }.
story_bounced = جرى طرد { $player } من { ROOM($room) }.
story_pulled = جرى سحب { $player } من { ROOM($room) }.
story_sent = رهائن { ROOM($room) }: { $players }.
story_paused = أُوقفت اللعبة مؤقتًا.
story_resumed = استؤنفت اللعبة.
story_time_added = أضاف المضيف { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }.
story_away = سُجّل غياب { $player }.
story_back = سُجّلت عودة { $player }.
story_leader_ensured = تأكد المضيف من وجود قائد في { ROOM($room) }.
story_moved_room_on = تدخّل المضيف نيابة عن { ROOM($room) }.
story_moved_call_on = تدخّل المضيف لتجاوز تخمين.
story_refused =
    { $by_host ->
        [yes] رُفضت الخطوة { $step } ({ $action }، من المضيف): { $reason }
       *[no] رُفضت الخطوة { $step } ({ $action }، من { $name }): { $reason }
    }
story_decided_by_share = هذه المكاشفة أنهت اللعبة فورًا.
story_otherwise_outcome =
    { $outcome ->
        [blue] لولا هذا، مع بقاء كل شيء آخر على حاله، لفاز الأزرق.
        [red] لولا هذا، مع بقاء كل شيء آخر على حاله، لفاز الأحمر.
       *[neither] لولا هذا، مع بقاء كل شيء آخر على حاله، لما فاز أي فريق.
    }
story_otherwise = لولا هذا، مع بقاء كل شيء آخر على حاله، لاختلف الفائزون.
story_no_turning_point = لا لحظة بارزة بعينها.
story_kept_clear = جاء فوز { $card } مما لم يحدث: مكاشفة بالبطاقة مع { $cards }.
story_never_turned =
    { $together ->
        [yes] بقي { $pair } معًا من التوزيع إلى النهاية.
       *[no] بقي { $pair } متفرقين من التوزيع إلى النهاية.
    }
