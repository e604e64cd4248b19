recap_screen_picture = 그림
recap_screen_steps = 단계별
recap_screen_see = 게임 다시 보기
recap_screen_open_file = 게임 파일 열기
recap_screen_title = 다시 보기
recap_screen_close = 닫기
recap_screen_loading = 조각을 맞추는 중…
recap_screen_try_again = 다시 시도
recap_screen_new_deal = 새 게임의 카드를 나눴어요.
recap_screen_new_game = 새 게임이 시작됐어요!
recap_screen_go_to_it = 가기
recap_screen_download = 이 게임 다운로드
recap_screen_deal = 배분
recap_screen_end = 결말
recap_screen_boom = 쾅!
recap_screen_turning_point = 승부처
recap_screen_see_it_happen = 그 장면 보기
recap_screen_in_words = 그림을 글로 보기
recap_screen_leader = 리더
recap_screen_rooms = 두 방
recap_screen_timeline = 타임라인
recap_screen_show = 표시
recap_screen_everything = 전체
recap_screen_highlights = 주요 장면
recap_screen_one_player = 한 사람
recap_screen_list = 목록
recap_screen_moment = 장면
recap_screen_back = 이전
recap_screen_next = 다음
recap_screen_score = 오늘의 점수
recap_screen_rank = { $rank }위
recap_screen_round = { $round }라운드
recap_screen_room = { ROOM($room) }
recap_screen_turning_point_in = { $round }라운드의 승부처
recap_screen_place = { $step }/{ $steps }
recap_screen_and_more = 외 { $players }명
recap_screen_more = { $players }명 더 보기
recap_screen_wins = { $wins }승
recap_screen_paths = { $president }, { $bomber }의 이동 경로예요. 아래에 글로도 적혀 있어요.
recap_screen_path_of = { $card }.
recap_screen_held = { $heading }: { $name }님, { ROOM($room) }.
recap_screen_not_held = { $heading }: 가진 사람 없음.
recap_screen_occupants = <b>{ ROOM($room) }:</b> { $players }
recap_screen_occupant =
    { $leads ->
        [yes] { $name }({ $card }, 리더)
       *[no] { $name }({ $card })
    }
recap_screen_card =
    { $bitten ->
        [yes] { $card }, 물림
       *[no] { $card }
    }
recap_screen_stand_in =
    { $bitten ->
        [yes] { $card }, { $role } 대역, 물림
       *[no] { $card }, { $role } 대역
    }
