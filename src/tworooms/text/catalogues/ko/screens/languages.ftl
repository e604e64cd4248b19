languages_own_name = 한국어
languages_title = 언어
languages_unchecked = 번역은 AI 모델이 했고, 원어민의 검수를 거치지 않았어요.
languages_not_fetched = 그 언어를 불러오지 못했어요. 연결을 확인하고 다시 해 보세요.
languages_for_this_look = 내 카드를 볼 때만 적용돼요.
languages_no_voice = 이 기기에는 이 언어의 음성이 없어서 소리 내어 읽지 않아요.
