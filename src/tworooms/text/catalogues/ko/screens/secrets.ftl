secrets_list_off = 호스트가 이 목록을 껐으니 본 것을 잘 기억하세요. 앞면인 카드와 내 카드의 변화만 남아요.
secrets_was =
    { $why ->
        [swapped] 전에는 { $was }. 그 뒤 나와 맞바꿨어요.
        [moved] 전에는 { $was }. 그 뒤 그 카드가 { $name }님에게 간 적이 있어요.
        [yours] 전에는 { $was }. 그 뒤 그 카드가 나에게 온 적이 있어요.
        [replaced] 전에는 { $was }. 그 뒤 취객이 술에서 깼어요.
       *[called] 전에는 { $was }. 그 뒤 다른 카드로 선언했어요.
    }
secrets_swapped_unseen = 나와 맞바꿨어요.
secrets_card_not_known = 지금 카드는 모름
secrets_use_anyway = 그래도 쓰기
