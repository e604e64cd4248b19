page_title = Two Rooms and a Boom
page_short_title = Two Rooms
page_description = الرزمة والساعة والحَكَم للعبة سهرات جماعية.
page_not_loaded = لم تُحمَّل اللعبة
page_needs_script = تحتاج إلى JavaScript. يُرجى تفعيله.
page_needs_browser = تحتاج إلى Chrome { $chrome } أو Firefox { $firefox } أو Safari أو iOS { $safari }، أو ما هو أحدث. إن كان هذا المتصفح أقدم، فيلزم تحديثه أو استخدام جهاز آخر.
page_slow_network = إن كان حديثًا بما يكفي، فقد تكون الشبكة بطيئة. يُرجى الانتظار قليلًا، أو إعادة تحميل الصفحة.
