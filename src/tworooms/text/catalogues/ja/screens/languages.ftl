languages_own_name = 日本語
languages_title = 言語
languages_unchecked = 翻訳はAIモデルによるもので、ネイティブスピーカーの確認は受けていません。
languages_not_fetched = その言語を取得できませんでした。接続を確認して、もう一度お試しください。
languages_for_this_look = あなたが自分のカードを見るときだけ適用されます。
languages_no_voice = この端末にはこの言語の音声がないため、読み上げは行われません。
