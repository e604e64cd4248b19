hints_asked = 受けると見せ合います。断ってもOK。
hints_pick = あなたがリーダー。送る人にチェック。
hints_bell = リーダーが人質を送ります。あなたかも。
hints_card = 「カード」の長押しで正体を確認。
hints_appoint = 誰を送るかはリーダーが決めます。
hints_share = 名前を長押し、上スライドでカードシェア。
hints_seen = 「記録」の長押しで、見たものを確認。
hints_vote = リーダー交代は、名前をタップして投票。
