desktop_running = Two Rooms and a Boom이 실행 중이에요. 내 페이지: { $url }
desktop_already_running = Two Rooms and a Boom이 이미 실행 중이에요. 내 페이지: { $url }
desktop_guests = 같은 Wi-Fi의 참가자가 열 주소: { $url }
desktop_how_to_stop = 내 페이지에서 ‘종료’를 고르거나 여기서 Ctrl+C를 누르세요.
desktop_not_yours = 앱을 실행하는 컴퓨터에서만 요청할 수 있어요.
desktop_cannot_start = Two Rooms and a Boom을 시작하지 못했어요
desktop_try_again = 그런 다음 앱을 다시 여세요.
desktop_not_answering = 먼저 연 앱이 시작하거나 종료하는 도중에 멈췄어요. 1분쯤 기다리거나 컴퓨터를 다시 시작하세요.
desktop_cannot_write = 게임은 { $folder } 폴더에 저장되는데, 그곳에 아무것도 쓸 수 없어요: { $cause }. 쓰기를 허용하거나 공간을 확보하세요.
desktop_cannot_listen = 이 컴퓨터가 게임의 네트워크 사용을 막고 있어요. { $report }
desktop_unexpected = 예상치 못한 문제가 생겼어요({ $kind }). 앱을 새로 다운로드하거나 컴퓨터를 다시 시작하세요.
desktop_needs_loopback = 앱의 페이지에는 --host 0.0.0.0, :: 또는 127.0.0.1이 필요해요. { $host } 주소에는 tworooms serve를 쓰세요.
desktop_needs_a_file = 앱은 게임을 파일에 저장해요. Redis에는 tworooms serve를 쓰세요.
desktop_finding_a_folder =
    { $system ->
        [windows] 폴더로 가려면 파일 탐색기의 주소 표시줄에 경로를 붙여 넣으세요.
        [macos] 폴더로 가려면 Finder의 ‘이동’ 메뉴에서 ‘폴더로 이동’을 고르고 경로를 붙여 넣으세요.
       *[other] 폴더로 가려면 파일 관리자에서 Ctrl+L을 누르고 경로를 붙여 넣으세요.
    }
desktop_store =
    { $problem ->
        [full] 디스크가 가득 차서 { $file } 파일에 더 쓸 수 없어요. 공간을 확보하세요.
        [locked] 다른 프로그램이 { $file } 파일을 잠갔어요. 그 프로그램을 닫으세요.
        [in_use] 터미널에서 시작한 tworooms 서버가 { $file } 파일을 쓰고 있어요. 그 서버가 표시하는 주소에서 플레이하거나 Ctrl+C로 종료하세요.
        [read_only] { $file } 파일이나 그 폴더가 읽기 전용이에요. 쓰기를 허용하세요.
        [newer] { $file } 파일은 더 새로운 버전의 앱이 저장했어요. 그 버전을 쓰거나, 파일을 다른 곳으로 옮기고 새로 시작하세요.
        [gone] { $file } 파일이 삭제, 이동 또는 교체됐어요. 되돌려 놓거나 앱을 종료했다가 다시 여세요.
        [overwritten] { $file } 파일이 다른 내용으로 덮였어요. 앱을 종료했다가 다시 여세요.
        [failing] { $file } 파일이 있는 디스크가 가득 찼거나 고장 났어요. 디스크를 확인하세요.
       *[damaged] 게임이 저장된 { $file } 파일이 손상됐어요. 다른 곳으로 옮기고 새로 시작하세요.
    }
desktop_store_failed = 게임을 저장할 수 없어요. { $report }
desktop_wifi_needs_name = Wi-Fi 이름을 입력하세요.
desktop_wifi_name_too_long = Wi-Fi 이름으로는 너무 길어요. 폰 설정에 보이는 대로 입력하세요.
desktop_wifi_password = Wi-Fi 비밀번호는 { $fewest }~{ $most }자예요. 없으면 비워 두세요.
