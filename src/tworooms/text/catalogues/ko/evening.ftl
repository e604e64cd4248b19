evening_feat_won_alone =
    { $named ->
        [yes] { $name }님({ $card })이 모두를 제치고 혼자 이겼어요.
       *[no] { FORM($card, "subj") } 모두를 제치고 혼자 이겼어요.
    }
evening_feat_contagion_won = 물고 물린 끝에 좀비만 남았어요.
evening_feat_ended_it =
    { $named ->
        [yes] { $name }님({ $card })이 { FORM($other, "obj") } 찾아내 공유 한 번으로 게임을 끝냈어요.
       *[no] { FORM($card, "subj") } { FORM($other, "obj") } 찾아내 공유 한 번으로 게임을 끝냈어요.
    }
evening_feat_delivered = 맨 마지막 교환에서 { $name }님이 { $other }에게 폭탄을 배달했어요.
evening_feat_escaped = 맨 마지막 교환에서 { $name }님({ $card })이 { FORM($other, "obj") } 따돌렸어요.
evening_feat_walked_in = 맨 마지막 교환에서 { $name }님({ $card })이 하필 { $other }의 방으로 갔어요.
evening_feat_long_shot = { $name }님({ $card })이 단 한 번의 기회에 정답을 맞혔어요.
evening_feat_dud =
    { $named ->
        [yes] { $name }님({ $card })은 { FORM($other, "with") } 공유하지 못해 불발로 끝났어요.
       *[no] { FORM($card, "topic") } { FORM($other, "with") } 공유하지 못해 불발로 끝났어요.
    }
evening_feat_untreated =
    { $named ->
        [yes] { $name }님({ $card })은 { FORM($other, "with") } 공유하지 못해 죽었어요.
       *[no] { FORM($card, "topic") } { FORM($other, "with") } 공유하지 못해 죽었어요.
    }
evening_feat_called_it =
    { $named ->
        [yes] { $name }님({ $card })이 결과를 맞혔어요.
       *[no] { FORM($card, "subj") } 결과를 맞혔어요.
    }
evening_record_streak =
    { $people ->
        [1] { $names }님이 참가한 게임에서 { $count }연승을 했어요.
       *[other] { $names }님이 참가한 게임에서 각각 { $count }연승을 했어요.
    }
evening_record_hostage =
    { $people ->
        [1] { $names }님이 인질로 { $count }번 갔어요.
       *[other] { $names }님이 각각 인질로 { $count }번 갔어요.
    }
evening_record_partners =
    { $people ->
        [1] { $names }님이 한 판에서 { $count }명과 공유했어요.
       *[other] { $names }님이 각각 한 판에서 { $count }명과 공유했어요.
    }
