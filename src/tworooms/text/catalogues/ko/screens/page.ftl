page_title = Two Rooms and a Boom
page_short_title = Two Rooms
page_description = 파티 게임을 위한 덱, 시계, 심판이에요.
page_not_loaded = 게임을 불러오지 못했어요
page_needs_script = JavaScript가 필요해요. 켜 주세요.
page_needs_browser = Chrome { $chrome }, Firefox { $firefox }, Safari 또는 iOS { $safari } 이상이 필요해요. 브라우저가 더 오래됐다면 업데이트하거나 다른 기기를 쓰세요.
page_slow_network = 버전이 충분하다면 네트워크가 느린 것일 수 있어요. 잠시 기다리거나 페이지를 새로고침하세요.
