decks_no_such_card = { $typed }というカードはありません。
decks_did_you_mean = 「{ $meant }」のことですか？
decks_other_edition = { $card }は{ $edition }版ではなく、{ $home }版のカードです。
decks_more_unknown = 選んだカードのうち、ほかに{ $count }枚もこの版にありません。
decks_only_once = { $card }はデッキに1枚だけです。{ $count }枚は入れられません。
decks_unequal_pair = 両チームは同数が必要ですが、{ $card }が{ $count }枚、{ $twin }が{ $fewer }枚です。
decks_needs_companions = { $card }を使うには、デッキに{ $cards }が必要です。
decks_clash = { $card }は{ $other }と同じデッキに入れられません。
decks_needs_burying = { $cards }には封印カードが必要です。
decks_edition_buries_none = { $edition }版に封印カードはありません。
decks_burying_needs = カードを封印するには、{ $principals }が封印されたときの代役として{ $cards }が必要です。
decks_secret_opening = カードが非公開のゲームでは、開幕公開はできません。
decks_needs_showing = カードが非公開のゲームでは、{ $card }は使えません。
decks_needs_colours = { $card }は、色を見せられるゲームでのみ使えます。
decks_round_length = 1ラウンドは{ $shortest }〜{ $longest }秒です。
decks_round_count = 全{ $rounds }ラウンドですが、ラウンドの長さが{ $count }個指定されています。
decks_hostage_rounds = ゲームは1〜{ $most }ラウンドですが、人質の数が{ $count }個指定されています。
decks_no_hostage = 各部屋は毎ラウンド、人質を1人以上送ります。
decks_too_many_hostages = リーダーは残るため、部屋にいるのが計{ $players }人なら、各部屋が送れるのは{ $most }人までです。
decks_not_odd_card = { $card }は余った枠に入れられません。入れられるのは、他のカードや設定を必要としないグレーのカードです。
decks_names_unknown = { $card }の勝利条件に、不明なカードが含まれています。
decks_too_few_for_cards = あと{ $count }人必要です。このカード構成は{ $fewest }人から遊べます。
decks_too_few_for_a_game =
    { $ambassadors ->
        [yes] あと{ $count }人必要です。ゲームは大使を除いて{ $fewest }人から遊べます。
       *[no] あと{ $count }人必要です。ゲームは{ $fewest }人から遊べます。
    }
decks_too_few_for_five_rounds =
    { $ambassadors ->
        [yes] あと{ $count }人必要です。5ラウンドは大使を除いて{ $fewest }人から遊べます。
       *[no] あと{ $count }人必要です。5ラウンドは{ $fewest }人から遊べます。
    }
decks_odd_place = 枠が1つ余りますが、{ $card }はすでに入っています。グレーのカードを足すか外してください。

decks_no_colours = 色だけを見せることがないため、{ $cards }が活きません。
decks_few_for_colours = { $fewest }人未満では、色ですぐにチームがばれてしまいます。
decks_hopeless_zombies = ゾンビは絶対に勝てません。全員の感染が必要ですが、{ $cards }の持ち主は入れ替えで人間のままになります。
decks_idle_stand_ins = 封印カードがないと、{ $cards }は普通のチーム員と同じです。
decks_idle_healers = このデッキには、{ $cards }の治療が必要な人がいません。
decks_hopeless_with_immune = ゾンビは絶対に勝てません。全員の感染が必要ですが、{ $cards }には噛みつけません。
decks_one_round_powers = 唯一のラウンドが最終ラウンドなので、{ $cards }は能力を使えません。
decks_one_round_objective = 1ラウンドだけでは、{ $cards }は絶対に勝てません。
decks_too_few_exchanges = ラウンドが少なすぎて、{ $cards }は勝利条件の回数だけ人質になれません。
decks_nobody_loses_early = 途中で負けが決まるカードがないため、早期敗北を入れても何も変わりません。
decks_namesakes = 「{ $name }」という名前のカードが2種類あり、取り違えるおそれがあります。
decks_equal_rooms = 部屋が同じ人数になるため、{ $cards }は能力を使えません。
decks_odd_rooms = どちらの部屋も{ $size }人になるため、{ $cards }は能力を使えません。

decks_fix_add = { $cards }を追加
decks_fix_drop = { $cards }を外す
decks_fix_drop_many = その{ $count }枚を外す
decks_fix_drop_unknown =
    { $several ->
        [yes] すべて外す
       *[no] 外す
    }
decks_fix_edition = { $edition }版で遊ぶ
decks_fix_use = { $card }を使う
decks_fix_keep_one = 1枚にする
decks_fix_of_each = { $count }枚ずつにする
decks_fix_bury = 1枚封印する
decks_fix_bury_and_add = 1枚封印し、{ $cards }を追加
decks_fix_bury_none = 封印しない
decks_fix_allow_showing = 見せてよいことにする
decks_fix_allow_colours = 色も見せてよいことにする
decks_fix_whole_cards = カード全体のみにする
decks_fix_whole_cards_without = カード全体のみにし、{ $cards }を外す
decks_fix_skip_opening = 開幕公開をやめる
decks_fix_lengths = { $lengths }秒にする
decks_fix_classic_times = クラシックの時間にする
decks_fix_hostages = 人質を{ $counts }人にする
decks_fix_usual_hostages = 通常の3ラウンドにする
decks_fix_odd_card = その枠を{ $card }にする
decks_fix_no_premature_loss = 早期敗北なしで遊ぶ
decks_fix_three_rounds = 3ラウンドにする
decks_fix_basic = 基本カードで遊ぶ
decks_fix_basic_three_rounds = 基本カードで3ラウンド遊ぶ

decks_victory_by_room = 最後に{ $bomber }が{ $protected }と同じ部屋にいれば赤チーム、いなければ青チームの勝ちです。
decks_victory_either = 最後に{ $bomber }が自分の部屋を爆破します。{ $protected }のどちらかが生き残れば青チームの勝ちです。赤チームは、両方が死亡した場合のみ勝ちます。
decks_victory_or_neither = 最後に{ $bomber }が自分の部屋を爆破します。{ $protected }が生き残れば青チームの勝ちです。そうでない場合、爆発が起きていれば赤チームの勝ち、起きていなければどちらのチームも勝ちません。
decks_victory_by_life = 最後に{ $bomber }が自分の部屋を爆破します。{ $protected }が生き残れば青チーム、そうでなければ赤チームの勝ちです。
decks_stand_ins = 封印されたカードには代役がいます：{ $pairs }。
decks_stand_in = { $buried }の代わりは{ $card }
decks_sudden_win = { $card }が{ $other }とカードをシェアすると、即座に{ $side }の勝ちです。
decks_wins_alone = { $card }は、{ $cards }のいずれともカードをシェアしなければ単独勝利します。
decks_wins_at_once =
    { $on ->
        [card] { $card }は、誰かとカードをシェアすると即座に単独勝利します。
        [colour] { $card }は、誰かと色をシェアすると即座に単独勝利します。
       *[either] { $card }は、誰かとカードか色をシェアすると即座に単独勝利します。
    }
decks_own_objectives = { $cards }はチームに属しますが、カードに書かれた条件でしか勝てません。
decks_only_envoys = カードを見せられるのは{ $cards }だけです。
decks_dies_without = { $card }は、{ $helper }とカードをシェアしないと死亡します。
decks_second_life = { $card }が生き残った場合も、青チームの勝ちです。
decks_dud_without = { $card }が{ $helper }とカードをシェアしないと、爆弾は不発になります。
decks_second_bomb =
    { $may_be_dud ->
        [yes] 爆弾が{ $quarry }を外すか不発だった場合、{ $card }が自分の部屋を爆破します。
       *[no] 爆弾が{ $quarry }を外した場合、{ $card }も爆発します。
    }
decks_sober_card = カードを1枚取り置き、最終ラウンドの開始時に{ $card }が受け取ります。
decks_odd_card = 余った枠には{ $card }が入ります。
decks_foolish_cancels = 「お人よし」状態は{ FORM($conditions, "as") }と打ち消し合い、どちらも残りません。
decks_calls =
    { $count ->
        [1] カードを公開する前に、{ $cards }が声に出して宣言します。
       *[other] カードを公開する前に、次の順で声に出して宣言します：{ $cards }。
    }
decks_second_chances = { $cards }の持ち主は、最終ラウンドの前に負けが決まっていたら結果を宣言します。ギャンブラーがいれば、その直後です。
decks_honour_calls = いちばん最後に、{ $cards }の持ち主が、勝ったかどうかを正直に自己申告します。

decks_bury = シャッフルし、1枚を見ずに封印します。
decks_bury_from_rest = { $cards }を抜きます。残りをシャッフルし、1枚を見ずに封印します。抜いたカードを戻します。
decks_set_aside = { $cards }を抜きます。残りをシャッフルし、{ $card }用に1枚を見ずに取り置きます。抜いたカードを戻します。
decks_playing_card =
    { $rank ->
        [ace] { $suit }A
        [king] { $suit }K
        [queen] { $suit }Q
        [jack] { $suit }J
       *[other] { $suit }{ $rank }
    }
decks_joker = ジョーカー

decks_level =
    { $level ->
        [1] 初級
        [2] 中級
       *[3] 上級
    }
decks_disguise = { $team }（見た目は{ $colour }）
decks_comes_with = { $cards }とセットです。
decks_not_with = { $cards }とは併用できません。
decks_with_burying = 封印カードが必要です。
decks_with_colours = 色を見せられる設定が必要です。

decks_deal_headcount = { $count }人用ではなく、{ $planned }人用です。
decks_deal_needs_one = デッキには{ $card }が1枚必要ですが、{ $count }枚です。
decks_deal_unequal_teams = 両チームは同数が必要ですが、{ $blue }が{ $blues }枚、{ $red }が{ $reds }枚です。
decks_deal_unequal_sides = 両チームは同数が必要ですが、青が{ $blues }枚、赤が{ $reds }枚です。
decks_deal_not_buriable = ここでは{ $card }を封印できません。
decks_deal_buried_unasked = 封印カードがありますが、設定「bury」がtrueではありません。
decks_deal_none_buried = 設定「bury」がtrueですが、封印カードが指定されていません。
decks_deal_needs_sober = { $cards }には取り置きのカードが必要です。
decks_deal_no_drunk = 取り置きのカードがありますが、受け取る酔っぱらいがいません。
decks_deal_not_sober = { $card }は取り置きのカードにできません。
decks_deal_room =
    { $roams ->
        [yes] { $card }はどの部屋にも属しません。
       *[no] { $card }の部屋はAかBにしてください。
    }
decks_deal_unequal_rooms = 部屋の人数差は1人までですが、Aが{ $a }人、Bが{ $b }人です。

decks_one_phone_shares = { $card }にはアプリがシェアを把握する必要がありますが、スマホ1台ではできません。
decks_one_phone_powers = { $card }には能力があり、使用をアプリが把握する必要があります。
decks_one_phone_leaders = { $card }にはアプリがリーダーを把握する必要がありますが、スマホ1台ではできません。
decks_one_phone_secrets = { $card }には、ゲームの途中で新しいカードをこっそり伝える必要があります。
decks_fix_remove = { $cards }を外す
decks_fix_remove_such = 該当カードを外す
