steps_adds = ステップアップで{ $cards }が加わります。
steps_none_left = { $players }人では、このデッキの次のステップはありません。もう一度遊ぶか、他のカードを選んでください。
steps_too_many_questions = デッキの問い合わせが多すぎます。少しお待ちください。

steps_idea =
    .proof = 正体を証明できるのは、この人たちだけです。
    .trust = どちらの陣営も、勝つには危険を冒して1回カードをシェアする必要があります。
    .disguise = シェアした色も、もう当てになりません。
    .company = チームに属さず、最後に誰と同室かだけを気にする人が現れます。
    .second_bomb = どちらの陣営にも、2度目のチャンスができます。
    .reticence = シェアを断っても、クロとは限らなくなります。
    .travel = 誰が送られるか自体が、勝敗に関わります。
    .force = シェアを強制できるようになります。
    .acting = 演技が必要な人が現れます。
    .couple = チームに属さない2人が、互いの最後の居場所を気にします。
    .messengers = 部屋の間を情報が行き来するようになります。
    .mark = カードシェアが、あなたに爪痕を残すことがあります。
    .cure = 爪痕を残すカードシェアもあれば、それを治すカードシェアもあります。
    .hunt = チームに属さない誰かが、人捜しを始めます。
    .tyranny = 間に合うように見つけないと、1人が全員を負かします。
    .politics = 誰がリーダーかが、もっと重要になります。
    .swap = 配られたのとは別のカードで終わることがあります。
    .missing = どのカードが配られなかったか、誰にもわかりません。
    .partner = 最初のシェアが、誰かの運命を決めるかもしれません。
    .sudden = シェアを1回間違えるだけで、ゲームが終わりかねません。
    .immunity = どんな能力も効かない人が2人現れます。
    .passion = 恋や憎しみで、勝利条件が変わることがあります。
    .doors = 誰が動くかを決めるのは、リーダーだけではなくなります。
    .plague = 噛みつくたびに、第3の陣営が広がります。

steps_fitted = デッキを{ $players }人用に調整します。
steps_gains = { $cards }が加わります。
steps_drops = デッキから{ $cards }が抜けます。
steps_drops_many = デッキから{ $count }枚が抜けます。
steps_fewer_copies = { $cards }の枚数が減ります。
steps_plain_cards =
    { $count ->
        [0] 通常のチーム員カードはありません。
       *[other] 通常のチーム員カードは{ $count }枚です。
    }
steps_showing =
    { $showing ->
        [none] カードは非公開になります。
        [card] カード全体は見せられますが、色だけは見せられなくなります。
       *[colour] カード全体に加えて、色だけも見せられるようになります。
    }
steps_burying =
    { $bury ->
        [yes] カードが1枚封印されます。
       *[no] 封印カードはなくなります。
    }
steps_rounds = 全{ $count }ラウンドになります。
steps_hostages = 人質は{ $counts }人になります。
steps_timing = ラウンドの長さが変わります。
steps_no_opening = 開幕公開はなくなります。
steps_odd_card = 余った枠には{ $card }が入ります。
