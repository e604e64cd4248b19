reception_title = 폰이 연결되지 않을 때
reception_nobody_yet = 아직 아무도 없나요?
reception_step = { $step }/{ $steps }단계
reception_next = 아직 안 돼요
reception_back = 이전
reception_start_again = 처음부터
reception_not_now = 나중에
reception_state =
    { $state ->
        [offline] 이 게임의 컴퓨터가 네트워크에 연결돼 있지 않아요. Wi-Fi나 폰의 핫스팟에 연결하세요.
        [closed] 이 서버는 자기 컴퓨터의 접속만 받도록 설정됐어요. 그 설정 없이 시작하세요.
        [reached] 다른 기기가 접속했으니 컴퓨터 쪽은 문제없어요.
       *[unreached] 아직 이 컴퓨터에 접속한 다른 기기가 없어요.
    }
reception_moved = 컴퓨터의 주소가 바뀌어서 QR 코드도 바뀌었어요. 모두 다시 스캔하게 하세요.
reception_wifi_title = Wi-Fi 확인
reception_wifi = 모든 폰은 VPN을 끄고, 게임을 실행하는 컴퓨터와 같은 Wi-Fi에 있어야 해요. 그래도 안 열리면 폰의 모바일 데이터를 끄세요.
reception_firewall_title = 방화벽 확인
reception_firewall =
    { $system ->
        [windows] Windows가 방화벽에 관해 물었다면 <b>허용</b>을 고르세요. 아니면 시작 메뉴에서 <b>Windows 방화벽에서 앱 허용</b>을 검색하고, 이 앱이나 Python 옆의 <b>개인</b>과 <b>공용</b>을 모두 체크하세요.
        [macos] Mac이 들어오는 연결에 관해 물었다면 <b>허용</b>을 고르세요. 아니면 <b>시스템 설정</b>, <b>네트워크</b>, <b>방화벽</b>, <b>옵션</b>을 열고 이 앱이나 Python을 허용하세요.
        [linux] 컴퓨터에 방화벽이 있다면 설정을 열고 <b>{ $port }</b> 포트로 들어오는 연결을 허용하세요.
       *[other] 그 컴퓨터의 방화벽이 게임으로 들어오는 연결을 허용해야 해요.
    }
reception_address_title = 다른 주소 써 보기
reception_other_address = 컴퓨터에 주소가 여러 개 있어요. QR 코드에 다른 주소를 넣어 보세요.
reception_hotspot_title = 핫스팟 쓰기
reception_hotspot = 게스트용이나 호텔 네트워크는 기기끼리의 연결을 막는 경우가 많아요. 폰 하나의 핫스팟을 켜고 컴퓨터와 나머지 모두가 접속하세요. 인터넷은 필요 없고, QR 코드는 알아서 바뀌어요.
reception_type = 카메라로 스캔이 안 되면 브라우저에 <b>{ $link }</b> 주소를 입력하세요.
reception_add_wifi = Wi-Fi QR 코드 추가
reception_wifi_sheet = Wi-Fi QR 코드
reception_wifi_purpose = 참가자는 이 코드를 스캔해 Wi-Fi에 접속한 뒤 게임의 코드를 스캔해요. 이 탭에만 보관돼요.
reception_wifi_name = Wi-Fi 이름
reception_wifi_password = 비밀번호(있을 때만)
reception_wifi_show = 코드 표시
reception_wifi_ticket = Wi-Fi
reception_wifi_first = 스캔해서 Wi-Fi 접속
reception_wifi_picture = Wi-Fi에 접속하는 QR 코드
reception_wifi_remove = 삭제
