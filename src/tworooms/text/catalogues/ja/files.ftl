files_fault = { $place }：{ $cause }
files_line_and_column = { $line }行{ $column }列

files_too_large = ファイルが上限の{ $bytes }バイトを超えています。
files_playset_too_large = プレイセットファイルは{ $kib } KiBまでです。ゲームファイルではありませんか？
files_empty = ファイルが空です。
files_not_text = UTF-8、UTF-16、UTF-32、Windows-1252のどのテキストでもありません。
files_too_many_digits = ファイル内に、桁数が多すぎる数値があります。
files_too_many_containers = リストとオブジェクトの数が、上限の{ $most }個を超えています。
files_too_deep = 入れ子が上限の{ $most }段を超えています。
files_too_new = このファイルはバージョン{ $version }ですが、このtworoomsが読めるのは{ $newest }までです。tworoomsを更新してください。
files_playset_not_game = これはゲームファイルではなくプレイセットです。席の情報がありません。
files_game_not_playset = これはプレイセットではなくゲームファイルです。「tworooms replay」で読めます。
files_not_json =
    { $fault ->
        [cut_short] 正しいJSONではありません：ファイルが途中で終わっています。
        [extra] 正しいJSONではありません：データの後ろに余分なものがあります。
        [comment] 正しいJSONではありません：JSONにコメントは書けません。
        [quotes] 正しいJSONではありません：半角の二重引用符（"）が必要です。
        [last_comma] 正しいJSONではありません：閉じかっこの直前にカンマは置けません。
        [invisible] 正しいJSONではありません：見えない文字かノーブレークスペースがあります。
        [constant] 正しいJSONではありません：true、false、nullと書いてください。
        [no_comma] 正しいJSONではありません：区切りの「,」が必要です。
        [no_colon] 正しいJSONではありません：区切りの「:」が必要です。
        [no_key] 正しいJSONではありません：二重引用符で囲んだプロパティ名が必要です。
        [escape] 正しいJSONではありません：\ のエスケープが無効です。
        [code_point] 正しいJSONではありません：\uXXXX のエスケープが無効です。
       *[no_value] 正しいJSONではありません：値が必要です。
    }

files_expected =
    { $kind ->
        [object] { "{ }" }で囲んだオブジェクトが必要ですが、{ $found }になっています。
        [list] { "[ ]" }で囲んだリストが必要ですが、{ $found }になっています。
        [text] 引用符で囲んだテキストが必要ですが、{ $found }になっています。
        [integer] 整数が必要ですが、{ $found }になっています。
       *[boolean] trueかfalseが必要ですが、{ $found }になっています。
    }
files_found =
    { $kind ->
        [text] テキスト{ $value }
        [object] オブジェクト
        [list] リスト
        [fraction] 数値{ $value }
        [integer] 数値
       *[constant] { $value }
    }
files_too_many_fields = このオブジェクトのフィールドが、上限の{ $most }個を超えています。
files_repeated_field = このフィールドが、異なる値で複数回指定されています。
files_missing_field = フィールド「{ $field }」がありません。
files_list_too_long = このリストは上限の{ $most }件を超えています。
files_text_too_long = このテキストは上限の{ $most }文字を超えています。
files_half_character = このテキストには、半分に欠けたUnicode文字があります。
files_number_too_small = この数値は{ $least }以上にしてください。
files_number_too_large = この数値は大きすぎます。

files_no_such =
    { $noun ->
        [edition] { $text }という版はありません。
        [timing] { $text }という時間設定はありません。
        [showing] { $text }という見せ方はありません。
        [variation] { $text }というバリエーションはありません。
        [setting] { $text }という設定はありません。
        [room] { $text }という部屋はありません。
        [step] { $text }というステップはありません。
        [shown] 見せるものに{ $text }は指定できません。
        [player] { $text }というプレイヤーはいません。
        [page_size] { $text }という用紙サイズはありません。
        [policy] { $text }というボットの方針はありません。
        [colour] 自作カードの色に{ $text }は使えません。
        [condition] 自作カードは、状態{ $text }を持つことも与えることもできません。
        [power] { $text }という能力はありません。
        [objective] { $text }という勝利条件はありません。
        [outcome] { $text }という結果はありません。
       *[field] { $text }というフィールドはありません。
    }
files_did_you_mean = { $meant }のことですか？
files_use_one_of = { $words }を使ってください。
files_the_settings = 設定は{ $settings }です。
files_the_card_fields = 自作カードのフィールドは{ $fields }です。

files_blank_name = 名前は空にできません。
files_name_too_long = この名前は上限の{ $most }文字を超えています。
files_name_taken = { $name }はすでに{ $seat }の名前です。
files_name_unclear = { $name }は{ $names }のどれかわかりません。席と同じ表記にしてください。
files_two_cards = このリストに書くカードは{ $count }枚ではなく2枚です。
files_rounds = ゲームは3ラウンドか5ラウンドです。{ $rounds }にはできません。
