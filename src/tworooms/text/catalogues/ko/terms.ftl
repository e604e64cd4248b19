terms_colour =
    { $colour ->
        [blue] 파랑
        [red] 빨강
        [grey] 회색
        [green] 초록
        [black] 검정
       *[unknown] 불명
    }
terms_side =
    { $side ->
        [blue] 파랑 팀
        [red] 빨강 팀
        [grey] 회색
        [green] 초록
       *[neither] 승리 팀 없음
    }
terms_edition =
    { $edition ->
        [parlour] 살롱
       *[standard] 표준
    }
terms_own_pair =
    { $team ->
        [blue] 파랑 { $name }
       *[red] 빨강 { $name }
    }
    .kind = { $name }
terms_yes = 예
terms_no = 아니요
