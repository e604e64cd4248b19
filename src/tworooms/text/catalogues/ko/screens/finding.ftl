finding_plural_endings = 들
finding_other_edition =
    { $edition ->
        [parlour] 살롱 에디션에 있음
       *[standard] 표준 에디션에 있음
    }
finding_switch = 에디션 바꾸고 { $name } 넣기
finding_switch_hint = 덱 하나에는 에디션 하나만 써요. 바꾼 에디션에 없는 카드는 되돌릴 때까지 따로 빼 둬요.
finding_paste = 또는 카드 목록이나 시나리오 링크 붙여 넣기
finding_paste_example = 의사, 기술자, 스파이
finding_read = 읽어 오기
