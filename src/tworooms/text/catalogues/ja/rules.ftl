rules_teams = 全員が秘密のカードを持ちます。青と赤はチームで、どちらにも属さないカードには勝ち方が書かれています。
rules_two_teams = 全員が秘密のカードを持ち、青チームか赤チームに分かれます。
rules_rooms = ゲームは2つの部屋で行います。もう一方の部屋と話すのも、盗み聞きも禁止です。
rules_talk = 本当でも嘘でも、何を言ってもかまいません。
rules_share = 証拠がほしければシェアを申し込みます。相手が応じたら、互いに見せ合います。
rules_leaders = 最初に他の人から任命された人が、部屋のリーダーになります。部屋の過半数が別の人に投票すると、その人に交代します。
rules_exchange = ラウンドの終わりに、各リーダーはもう一方の部屋へ人質を送ります。自分は送れません。
rules_basic_victory = 最後の人質交換の後、ボマーが自分の部屋を爆破します。そこに大統領がいれば赤チーム、いなければ青チームの勝ちです。

rules_who_goes = 誰を送るかはリーダーが選びます。自分は選べません。
rules_principals =
    { $edition ->
        [parlour] 青チームには守るべきVIPが、赤チームにはボマーがいます。
       *[standard] 青チームには守るべき大統領が、赤チームにはボマーがいます。
    }
rules_your_card =
    { $mode ->
        [timer] 自分のカードは、誰にも見られないように確認します。
        [one_phone] スマホを順に回して、各自のカードと部屋を確認します。
       *[phones] カードはあなたのスマホにあります。長押しすると読めます。
    }

rules_tap_to_share = 申し込むには、名前をタップします。
rules_tap_to_vote = 任命や投票をするには、名前をタップします。
rules_tick_to_send = リーダーが人質の名前にチェックを入れます。送られる人には、スマホが行き先を知らせます。

rules_deal = デッキをシャッフルし、1人に1枚ずつ裏向きで配ります。
rules_split = プレイヤーをランダムに半分ずつ、{ ROOM("A") }と{ ROOM("B") }に分けます。
rules_leader_cards = 各部屋にリーダーカードを1枚置きます。
rules_pointing = 任命や投票は、指さしで行います。
rules_abdication = リーダーは、相手が応じれば座を譲れます。譲られた人は、そのラウンド中は返せません。
rules_crossing = 指名した人質は変更できません。リーダー同士が部屋の間で落ち合い、人質は同時に移動します。その後、次のラウンドが始まります。
rules_audience = 見せる相手は、1人か部屋全員です。
rules_colour_band = 色だけを見せるには、帯より下をすべて隠します。
rules_powers = 能力を使うには、カードを見せます。強制されたシェアは「内気」「控えめ」などより優先されます。
rules_swaps = 入れ替わったカードは仕切り直しになり、それまでのシェアは数えません。
rules_reveal = 最後の人質交換の後、全員のカードを公開して勝敗を確かめます。
rules_go = では、それぞれの部屋へどうぞ。

rules_rounds_untimed =
    { $rounds ->
        [1] 時間制限なしの1ラウンドです。両リーダーの準備ができたら終わります。
       *[other] 時間制限なしの{ $rounds }ラウンドです。各ラウンドは、両リーダーの準備ができたら終わります。
    }
rules_rounds_equal_minutes =
    { $rounds ->
        [1] { $minutes }分の1ラウンドです。
       *[other] 全{ $rounds }ラウンドで、各{ $minutes }分です。
    }
rules_rounds_equal_seconds =
    { $rounds ->
        [1] { $lengths }秒の1ラウンドです。
       *[other] 全{ $rounds }ラウンドで、各{ $lengths }秒です。
    }
rules_rounds_minutes = 全{ $rounds }ラウンドで、長さは順に{ $lengths }分です。
rules_rounds_seconds = 全{ $rounds }ラウンドで、長さは順に{ $lengths }秒です。
rules_one_hostage = 各ラウンドの後、各リーダーはもう一方の部屋へ人質を1人送ります。
rules_hostages_once = その後、各リーダーはもう一方の部屋へ人質を{ $count }人送ります。
rules_hostage_counts = 各リーダーが送る人質は、ラウンド順に{ $counts }人です。
rules_pick_before_bell = リーダーはベルが鳴る前に人質を選ばなければなりません。
rules_showing =
    { $showing ->
        [none] カードは非公開です。何を言っても自由ですが、何も見せられません。
        [card] カード全体は見せられますが、色だけを見せることはできません。
       *[colour] カード全体を見せることも、色だけを見せることもできます。
    }
rules_variation_public_talk = 内緒話は禁止です。発言はすべて、部屋全員に聞こえるようにします。
rules_variation_new_leader = 人質交換のたびに、どちらの部屋も別のリーダーを選ばなければなりません。
rules_variation_opening_reveal = 各ラウンドの前に、全員が順番に、部屋へカードを公開するかパスします。
rules_variation_premature_loss = グレーのカードには、最終ラウンドの前に負けが決まるものがあります。その持ち主は、ギャンブラーと同じように結果を宣言できます。
rules_buried_card = デッキの1枚は封印されます。誰の手にも渡らず、どのカードかは誰も知りません。
rules_ambassadors = 大使は全員に正体が知られていて、どの部屋にも属しません。両方の部屋で話せます。
rules_zombies_win =
    { $need ->
        [everyone] ゾンビは元のチームを抜け、全員がゾンビになった場合のみ勝ちます。
       *[survivors] ゾンビは元のチームを抜け、生存者が全員ゾンビの場合のみ勝ちます。
    }
rules_love_and_hate = 「恋愛」状態の2人は最後に同じ部屋にいる場合のみ、「憎悪」状態の2人は別の部屋にいる場合のみ勝ちます。

rules_page_teams = 秘密の2チーム
rules_page_rooms = 2つの部屋
rules_page_talk =
    { $showing ->
        [none] 会話とブラフ
       *[other] 会話、ブラフ、シェア
    }
rules_page_leaders = リーダーを選ぶ
rules_page_exchange = 人質を交換
rules_page_victory = ドカン
rules_page_cards = その他のカード
rules_page_short = ルールの要点

rules_heading_aim = 目的
rules_heading_setting_up = 準備
rules_heading_round = ラウンドの流れ
rules_heading_in_force = 今回のルール
rules_heading_showing = 見せ方
rules_heading_end = ゲーム終了
