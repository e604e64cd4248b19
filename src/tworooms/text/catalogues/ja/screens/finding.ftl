finding_plural_endings = たち, 達
finding_other_edition =
    { $edition ->
        [parlour] サロン版のカード
       *[standard] 標準版のカード
    }
finding_switch = 版を切り替えて{ $name }を追加
finding_switch_hint = 1つのデッキで使える版は1つです。切り替え先にないカードは、版を戻すまで保留されます。
finding_paste = カードのリストやセットのリンクも貼り付けられます
finding_paste_example = 医師, エンジニア, スパイ
finding_read = 読み込む
