lending_add_guest = スマホなしのゲストを追加
lending_how_it_works = 短い暗証番号を決めると、同じ部屋のどのスマホでも一時的に借りられます。
lending_from_next_deal = 次のゲームから参加します。
lending_their_name = その人の名前
lending_next = 次へ
lending_tag = スマホなし
lending_named = { $name }（スマホなし）

lending_choose = <b>{ $name }</b>の暗証番号を{ $least }〜{ $most }桁で決めてください。誰にも見られないように。
lending_once_more = もう一度入力してください。
lending_differed = 一致しませんでした。暗証番号を決め直してください。
lending_type_secret = <b>{ $name }</b>の暗証番号を入力してください。
lending_too_short = { $least }〜{ $most }桁で入力してください。
lending_digits_typed = { $count }桁入力済み
lending_erase = 消去
lending_enter = OK
lending_forgotten = 暗証番号を忘れた

lending_lend = 貸す
lending_hand_back = 返す
lending_to_whom = 誰に貸しますか？
lending_hand_to = このスマホを{ $name }に渡してください
lending_dead_battery = 電池が切れた人
lending_whose_battery = 電池が切れたのは誰？
lending_not_the_host = ホストの場合は、先に誰かがホストを引き継ぐ必要があります。
lending_borrowed = 借りたスマホ
lending_about_to_return = まもなく持ち主の画面に戻ります。使い続けるにはタッチしてください。
lending_give_back = このスマホを{ $name }に返してください
lending_owner_is_sent = { $name }は{ ROOM($room) }へ移動が必要です。
lending_i_am = { $name }です
lending_i_am_still = まだ{ $name }です
lending_someone_guessed = 心当たりはありますか？
lending_carry_on = 続ける

lending_at_the_deal = 次のゲストはスマホがないため、カードを見るには借りる必要があります。
lending_starts_in =
    { $room ->
        [none] <b>{ $name }</b>は部屋なし
       *[other] <b>{ $name }</b>は{ ROOM($room) }へ
    }
lending_tell_to_walk = <b>{ $names }</b>（スマホなし）に、{ ROOM($room) }へ行くよう伝えてください。
lending_told = 伝えた
lending_bring = <b>{ $names }</b>（スマホなし）も連れて行ってください。
lending_answer_owed = <b>{ $name }</b>はまだ返事を見ていません。
lending_calls = 最後の宣言です。スマホのない人は、借りて確認してください。
