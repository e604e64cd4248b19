site_play_on_one_phone = 폰 한 대로 하기
site_back_to_game = 내 게임으로 돌아가기
site_back_to_bots = 봇 게임으로 돌아가기
site_earlier_games = 이전 게임
site_kind_of_game =
    { $mode ->
        [one_phone] 폰 한 대
        [timer] 타이머
       *[phones] 봇 대전
    }
site_no_such_party = 이 게임은 이 브라우저에 없어요. 게임은 시작한 기기에만 남아요.
site_works_offline =
    { $installed ->
        [yes] 네트워크 없이도 할 수 있어요.
       *[no] 네트워크 없이도 할 수 있어요. 계속 쓰려면 홈 화면에 추가하세요.
    }
site_one_moment = 잠시만요
site_loading = 게임 불러오는 중: { $percent }%
site_starting = 시작하는 중…
site_not_loaded_yet = 게임을 아직 불러오지 못했어요.
site_try_again = 다시 시도
site_download_failed = 게임을 다운로드하지 못했어요. 연결을 확인하세요.
site_outdated = 페이지를 연 뒤에 사이트가 업데이트됐어요.
site_browser_too_old = 이 브라우저는 게임을 혼자 실행할 수 없어요. Chrome { $chrome }, Firefox { $firefox }, Safari 또는 iOS { $safari } 이상의 WebAssembly가 필요해요.
site_fault = 게임이 예기치 않게 멈췄어요. 저장된 내용은 그대로 있어요.
site_loading_printer = 인쇄에 필요한 것을 이번 한 번만 불러오는 중…
site_printing_needs_network = 처음 인쇄할 때는 네트워크가 필요해요. 연결한 뒤 다시 해 보세요.
site_printing_outdated = 인쇄하려면 이 사이트의 새 버전이 필요해요. 홈에서 돌아갈 수 있는 게임을 끝내거나 중단하고, 이 사이트의 다른 탭을 닫은 뒤 다시 여세요.
site_storage_blocked = 이 브라우저가 게임을 저장하지 않고 있어요. 플레이는 할 수 있지만 이 탭을 닫거나 새로고침하지 마세요.
site_storage_unopened = 이 브라우저의 저장소가 열리지 않아서 게임을 찾을 수 없어요. 페이지를 새로고침해 다시 해 보세요.
site_storage_full = 저장소가 가득 찼거나 고장 나서 이 기기에 게임을 저장할 수 없어요. 계속하려면 공간을 확보하세요.
site_own_phones = 각자 자기 폰으로
site_own_phones_need = 이 사이트는 기기 한 대에서 실행돼서 다른 폰은 참가할 수 없어요. 각자 폰으로 하려면 노트북에 설치한 앱이나 서버가 필요해요.
site_show_me_how = 방법 보기
site_with_the_app = 앱으로 하기
site_app_get =
    { $linked ->
        [yes] Windows, macOS 또는 Linux 노트북에 앱을 다운로드하세요.
       *[no] Windows, macOS 또는 Linux 노트북에 앱을 넣으세요. 앱 이름은 tworooms이고, 이 사이트 운영자에게 요청하면 돼요.
    }
site_app_open = 더블 클릭으로 열고, 나타나는 페이지에서 <b>게임 만들기</b>를 고르세요.
site_app_invite = 참가자는 노트북과 같은 Wi-Fi에 접속해 QR 코드를 스캔해요. 아무것도 설치하지 않아도 돼요.
site_get_the_app = 앱 받기
site_with_a_server = 서버로 하기
site_server_how = 아는 사람이 tworooms 서버를 운영한다면 그 주소를 열어 게임을 만드세요. 노트북이 필요 없고, 참가자는 어디에 있어도 돼요.
site_with_neither = 둘 다 없다면
site_neither_how = 폰 한 대면 충분해요. 몰래 카드를 나누고, 시간을 재고, 누가 이겼는지 알려 줘요.
