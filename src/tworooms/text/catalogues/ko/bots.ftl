bots_i_am =
    { $kind ->
        [colour] 저는 { $what }이에요.
        [copy] 저는 { FORM($what, "is") }.
       *[card] 제가 { FORM($what, "is") }.
    }
bots_they_are =
    { $kind ->
        [colour] { $name }님은 { $what }이에요.
        [copy] { $name }님은 { FORM($what, "is") }.
       *[card] { $name }님이 { FORM($what, "is") }.
    }
bots_aside = 혼자만 알고 계세요. { $claim }
bots_send =
    { $own ->
        [yes] 저를 보내 주세요.
       *[no] { $name }님을 보내 주세요.
    }
bots_keep =
    { $own ->
        [yes] 저는 보내지 마세요.
       *[no] { $name }님은 보내지 마세요.
    }
bots_vote =
    { $own ->
        [yes] 저에게 투표해 주세요.
       *[no] { $name }님에게 투표해 주세요.
    }
bots_challenge =
    { $changed ->
        [yes] { $name }님을 믿지 마세요. 말이 바뀌었어요.
       *[no] { $name }님 말은 거짓말이에요. 제가 본 것과 달라요.
    }
bots_clash = { $first }님과 { $second }님 둘 다 { FORM($card, "obj") } 자처해요. 한 명은 가짜겠죠.
bots_inquiry =
    { $number ->
       *[0] { FORM($card, "subj") } 누군지 아세요?
        [1] { $card } 소식 없어요?
        [2] 혹시 { FORM($card, "obj") } 만나 보셨어요?
    }
bots_intention =
    { $you ->
        [alone] 우리끼리 얘긴데, 그쪽을 건너편으로 보낼 생각이에요.
        [first] 우리끼리 얘긴데, 그쪽과 { $names }님을 건너편으로 보낼 생각이에요.
        [last] 우리끼리 얘긴데, { $names }님과 그쪽을 건너편으로 보낼 생각이에요.
       *[absent] 우리끼리 얘긴데, { $names }님을 건너편으로 보낼 생각이에요.
    }
bots_remark_opening =
    { $number ->
       *[0] 자, 누가 수상해 보이나요?
        [1] 안녕하세요. 방 좋네요. 폭탄만 없으면요.
        [2] 반가워요, { $name }님. 아무도 믿지 마세요.
        [3] 째깍거리는 소리, 저만 들려요?
        [4] 다들 자연스럽게 행동해요. { $name }님도요.
        [5] 다들 침착해요. 무려 몇 분이나 남았잖아요.
    }
bots_remark_mingling =
    { $number ->
       *[0] 자, 정보 맞춰 보실 분?
        [1] 전 숨길 게 없어요. 카드 한 장 빼고요.
        [2] 그냥 다 같이 솔직해지죠. 싫어요? 알겠어요.
        [3] { $name }님 먼저요. 전 낯을 가려서요.
    }
bots_remark_welcome =
    { $number ->
       *[0] 어서 와요, { $name }님. 뭘 했길래 쫓겨났어요?
        [1] 들어와요, { $name }님. 재밌는 소문 없어요?
        [2] 새 얼굴이네요! 안녕하세요, { $name }님.
        [3] { $name }님은 없어도 된다 이거죠. 흥미롭네요.
        [4] { $name }님, 신발은 벗고 들어오세요.
        [5] 누굴 보냈나 했더니. 안녕하세요, { $name }님.
    }
bots_remark_arrived =
    { $number ->
       *[0] 안녕하세요! 그동안 무슨 일 있었어요?
        [1] 여기가 그 옆방이군요. 커튼은 더 예쁘네요.
        [2] 싸우러 온 건 아니에요. 아마도요.
        [3] 쫓겨났어요. 살살 대해 주세요.
        [4] 한 명 더 들어갈 자리 있나요?
        [5] 그렇게 한꺼번에 쳐다보지 마세요.
    }
bots_remark_leaderless =
    { $number ->
       *[0] 아직 리더가 없어요.
        [1] 누가 누구 좀 임명해 봐요.
        [2] 리더가 아직이네요. { $name }님, 좋은 생각 있어요?
        [3] 저 의자가 저절로 차진 않아요.
    }
bots_remark_leading =
    { $number ->
       *[0] 저요? 뭐, 정 그러시다면.
        [1] 이제 제가 대장이에요. 줄을 서세요.
        [2] 공정한 리더가 될게요. 대체로요.
        [3] 드디어 리더네요. 뇌물은 왼쪽에 놓으세요.
        [4] 고맙습니다. 소감은 준비 못 했어요.
        [5] 제 문은 늘 열려 있어요. 옆방으로 통하죠.
    }
bots_remark_led =
    { $number ->
       *[0] 맡길게요, { $name }님. 부담 갖진 말고요.
        [1] { $name }님이 리더네요. 잘 봐주세요.
        [2] 축하해요, { $name }님. 전부터 좋아했어요.
        [3] 이제 { $name }님 차례예요. 잘 고르세요.
        [4] 누가 갈지는 { $name }님이 정하는군요. 다들 얌전히.
    }
bots_remark_unseated =
    { $number ->
       *[0] 쿠데타다! 기억해 둘게요, { $name }님.
        [1] 이제 막 편해지던 참인데.
        [2] 그 의자 잘 쓰세요, { $name }님. 좀 흔들려요.
        [3] 끌어내리다니. 제가 얼마나 잘해 드렸는데.
    }
bots_remark_handed_on =
    { $number ->
       *[0] { $name }님 차례예요. 전 좀 쉴게요.
        [1] 다들 잘 부탁해요, { $name }님.
        [2] 권력은 이만하면 됐어요. 행운을 빌어요, { $name }님.
        [3] 전 은퇴할게요. 열쇠는 { $name }님한테 있어요.
    }
bots_remark_backing =
    { $number ->
       *[0] 전 { $name }님을 밀어요. 같이 하실 분?
        [1] { $name }님이 좋은 사람, 손!
        [2] { $name }님이면 좋은 리더가 될 거예요.
        [3] 자, { $name }님에게 한번 맡겨 봐요.
    }
bots_remark_standing =
    { $number ->
       *[0] 제가 리더 하면 잘할 텐데. 그냥 그렇다고요.
        [1] 저 뽑아 주실 분?
        [2] 리더에 출마해요. 밀어주세요!
        [3] 저한테 맡겨요. 설마 무슨 일 있겠어요?
    }
bots_remark_draft =
    { $number ->
       *[0] 사적인 감정은 없어요, { $name }님. 명단에 올랐어요.
        [1] 짐 싸세요, { $name }님.
        [2] 일단 { $name }님을 적어 뒀어요. 이의 있나요?
        [3] 이대로면 { $name }님이 건너가요.
        [4] { $name }님, 산책 어때요?
        [5] 미안해요, { $name }님. 누군가는 가야 해서요.
    }
bots_remark_picked =
    { $number ->
       *[0] 저요? 제가 뭘 했다고요?
        [1] 알았어요. 겉옷 챙길게요.
        [2] 이제 막 여기가 좋아지던 참인데.
        [3] 명단에 제 이름이 보이네요.
        [4] 제가 그리울걸요.
        [5] 제가 말실수라도 했나요?
    }
bots_remark_hurry =
    { $number ->
       *[0] 몇 초 안 남았어요!
        [1] 곧 종이 울려요.
        [2] 마지막으로 고백할 분?
        [3] 빨리빨리. 시간 다 돼 가요.
        [4] 다들 시계 보세요.
    }
bots_remark_last_hurry =
    { $number ->
       *[0] 올 것이 왔네요. 귀 막으세요.
        [1] 함께해서 영광이었어요. 대체로요.
        [2] 마지막 몇 초네요. 차마 못 보겠어요.
        [3] 다음 라운드는 없어요. 다들 행운을 빌어요.
    }
bots_remark_lull =
    { $number ->
       *[0] { $name }님, 침착해 보이네요. 지나치게요.
        [1] 여기 알면서 모르는 척하는 사람이 있어요.
        [2] 옆방은 무슨 꿍꿍이일까요?
        [3] 가설이 하나 있어요. 1분마다 바뀌지만요.
        [4] 다들 참 정직한 얼굴이네요. 그래서 불안해요.
        [5] { $name }님은 지금 누구를 믿어요?
    }
bots_remark_hint =
    { $number ->
       *[0] 막막해요, { $name }님? 저희 중 한 명에게 “what do you know?”라고 귓속말해 보세요.
        [1] 건너가고 싶어요, { $name }님? 리더에게 “send me”라고 귓속말해 보세요.
        [2] 리더 자리가 탐나요, { $name }님? 친구들에게 “vote for me”라고 해 보세요.
        [3] 여기가 좋아요, { $name }님? 리더에게 “keep me”라고 하고 기도해 보세요.
    }
bots_remark_shared =
    { $number ->
       *[0] 자, 이제 서로 알았네요.
        [1] 흥미롭네요. 아주 흥미로워요.
        [2] 이건 우리끼리 비밀이에요.
        [3] 잘 봤어요. 고마워요.
        [4] 아하. 이제 표정 관리해요.
        [5] 좋은 거래였어요.
        [6] 이제야 이해가 되네요.
        [7] 우린 만난 적 없는 거예요.
    }
bots_remark_turned_down =
    { $number ->
       *[0] 좋을 대로 하세요.
        [1] 쑥스러우신가 봐요?
        [2] 그럼 다음에요.
        [3] 오, 신비주의네요.
        [4] 싫어요? 상처받지 않도록 해 볼게요.
        [5] 그럴 수 있죠. 그냥 물어봤어요.
    }
bots_remark_turning_down =
    { $number ->
       *[0] 지금은 좀 그래요. 미안해요.
        [1] 사적인 감정은 없어요.
        [2] 우리 방금 만났잖아요!
        [3] 이번엔 빠질게요.
        [4] 끌리지만 사양할게요.
        [5] 당분간은 수수께끼로 남을래요.
    }
bots_remark_won =
    { $number ->
       *[0] 그럴 줄 알았어요.
        [1] 하! 계획대로예요. 얼추요.
        [2] 이겼네요. 좋은 게임이었어요!
        [3] 멋진 마무리네요. 한 판 더?
    }
bots_remark_lost =
    { $number ->
       *[0] 이런, 망했네요. 한 판 더?
        [1] 엉뚱한 사람만 골라 믿었네요.
        [2] 아깝다. 다들 수고했어요.
        [3] 다음엔 전부 의심할 거예요.
    }
bots_remark_mute =
    { $number ->
       *[0] 👀
        [1] 🤔
        [2] 😶
        [3] 😬
        [4] 👋
    }
bots_remark_rebuff =
    { $number ->
       *[0] 시도는 좋았어요.
        [1] 궁금하시죠?
        [2] 제 입은 무거워요.
        [3] 그건 안 되겠는데요.
    }
bots_remark_agreed =
    { $number ->
       *[0] 알겠어요.
        [1] 이해했어요.
        [2] 기억해 둘게요.
        [3] 무슨 말인지 알아요.
    }
bots_remark_overture =
    { $number ->
       *[0] 우리 같은 편 같아요. 카드를 보여 주면 제가 아는 걸 말해 줄게요.
        [1] 우리 편처럼 보이네요. 카드 좀 보고 얘기해요.
        [2] 같은 편 맞죠? 카드를 보면 확실할 텐데요.
    }
bots_remark_alliance =
    { $number ->
       *[0] 좋아요, 같은 편이네요. 알아내는 대로 전해 줄게요.
        [1] 우리 편이라 다행이에요. 뭐든 물어보세요.
        [2] 그럼 우린 한편이네요. 새 소식이 있으면 알려 줄게요.
    }
bots_remark_oust = { $name }님을 끌어내리고 싶어요. 표가 필요해요.
bots_remark_puzzled = 저는 “Ann is the Bomber”, “send me”, “vote for Di” 같은 영어를 알아들어요.
bots_remark_disbelief = 말이 앞뒤가 안 맞잖아요. 제가 왜 들어야 하죠?
bots_remark_keep_leader = 저라면 { $name }님에게 계속 맡기겠어요.
bots_remark_no_comment = 노코멘트예요.
bots_remark_team_first = 어느 팀인지부터 말해 주세요.
bots_remark_card_first = 카드부터 보여 주세요.
bots_remark_no_news = 그건 아직 아는 게 없어요.
bots_remark_not_aloud = 다 듣는 데서는 안 돼요.
bots_remark_thumbs_up = 👍
bots_remark_sealed_lips = 🤐
bots_remark_upside_down = 🙃
