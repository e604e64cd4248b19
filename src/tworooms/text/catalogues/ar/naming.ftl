naming_in_lobby = تُسمّى الغرفتان بين لعبة وأخرى.
naming_too_long = لا يزيد اسم الغرفة على { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
naming_alike = الاسمان «{ $name }» و«{ $other }» متشابهان جدًا. يلزم لكل غرفة اسم يميزها.
naming_other_room = الاسم «{ $name }» سيوجّه الناس إلى الغرفة الأخرى. يلزم اسم آخر.
naming_team_colour = الاسم «{ $name }» يوحي بغرفة فريق، والفريقان في الغرفتين معًا. يلزم اسم بلا أحمر أو أزرق.
naming_told = الغرفتان هما { ROOM("A") } (A) و{ ROOM("B") } (B).
