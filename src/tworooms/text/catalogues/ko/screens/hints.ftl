hints_asked = 수락하면 서로 봐요. 거절해도 돼요.
hints_pick = 내가 리더예요. 보낼 사람을 체크하세요.
hints_bell = 이제 리더가 인질을 보내요. 나일지도요.
hints_card = ‘내 카드’를 길게 눌러 정체를 보세요.
hints_appoint = 다른 방에 갈 사람은 리더가 정해요.
hints_share = 이름을 누른 채 위로 밀면 카드 공유예요.
hints_seen = ‘본 것’을 길게 누르면 모아서 보여요.
hints_vote = 리더를 바꾸려면 이름을 눌러 투표하세요.
