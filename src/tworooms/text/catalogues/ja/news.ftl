news_shown_card =
    { $how ->
        [share] { $name }とシェアしました：{ $face }。
        [private] { $name }があなたに見せました：{ $face }。
        [public] { $name }が部屋に公開しました：{ $face }。
        [power] { $name }が能力を使いました：{ $face }。
       *[face_up] { $name }は表向きです：{ $face }。
    }
news_shown_colour =
    { $how ->
        [share] { $name }とシェアしました：{ $face }。
        [private] { $name }があなたに見せました：{ $face }。
       *[public] { $name }が部屋に公開しました：{ $face }。
    }
news_shared_blind = { $name }とシェアしましたが、何も見えませんでした。
news_shown_blind = { $name }が何かを見せましたが、あなたには見えません。
news_declined = { $name }に断られました。
news_passed = { $name }がパスしました。

news_swapped = カードが入れ替わりました。今のあなたは{ $card }です。
news_took_card_aside = 酔いがさめました。今のあなたは{ $card }です。
news_other_took_card_aside = 誰かの酔いがさめました。あなたのカードはそのままです。
news_lost_early = 勝利条件を満たせなくなったため、新しい条件になりました。最後の人質交換の後、結果を宣言して当てましょう。
news_not_lost_early = 満たせなくなった勝利条件の一部が、ここで置き換わります。あなたの条件はそのままです。
news_gained =
    { $id ->
        [zombie] 噛まれました！
       *[other] { FORM($condition, "as") }になりました。
    }
news_lost = { FORM($condition, "as") }ではなくなりました。
news_love = { $name }と恋に落ちました。
news_hate = { $name }と憎み合う仲になりました。

news_leader =
    { $how ->
        [voted] 投票で{ $name }がリーダーになりました。
        [handed] { $name }がリーダーを引き継ぎました。
        [usurped] { $name }がリーダーの座を奪いました。
        [drawn] 抽選で{ $name }がリーダーになりました。
       *[appointed] { $name }がリーダーになりました。
    }
news_unseated = { $name }が{ $unseated }を退け、リーダーになりました。
news_no_leader = 部屋のリーダーがいなくなりました。
news_lead_refused = { $name }がリーダーを辞退しました。
news_hitch =
    { $hitch ->
        [face_up] カードを見せましたが、シェアは起きませんでした。表向きのカードはシェアに加われません。
        [seized] カードを表向きにしましたが、リーダーにはなれません。座はすでに奪われていました。
        [no_voting] 能力を使いましたが、リーダーの座が奪われている間は誰も投票できません。
        [cancelled] この部屋で両チームが同じ能力を使ったため、このラウンドは誰の票も2票分になりません。
        [doubled_already] 能力を使いましたが、あなたの票はすでに2票分でした。
        [held] カードを表向きにしましたが、その人はすでに拘束されていました。
        [leads] カードを表向きにしましたが、リーダーはもともと送れません。
       *[too_few] カードを表向きにしましたが、他に送れる人が足りないため、その人が送られる可能性は残ります。
    }
news_held = { $name }は拘束され、このラウンドは送れません。
news_named = { $name }が、最後の人質交換で{ $named }が送られると予言しました。
news_bounced = { $name }はすぐに{ ROOM($room) }へ移動します。

news_time_added = ホストが{ $seconds }秒延長しました。
news_early_bell = ホストが早めにベルを鳴らしました。
news_away = ホストが{ $name }を離席扱いにしました。
news_back = { $name }が戻りました。
news_leader_ensured = ホストが、{ ROOM($room) }にリーダーがいるようにしました。
news_moved_on =
    { $room ->
        [none] ホストが宣言待ちを打ち切りました。
       *[other] ホストが{ ROOM($room) }の進行を代行しました。
    }
