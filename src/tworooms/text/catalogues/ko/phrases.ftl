phrases_what_about =
    { $own ->
        [yes] 무슨 카드예요?
       *[no] { $name }님에 대해 아는 거 있어요?
    }
phrases_not_of_this_game = 문구는 진행 중인 게임의 플레이어와 카드에 관한 것이어야 해요.
