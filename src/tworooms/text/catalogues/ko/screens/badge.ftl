badge_mine = 내 번호표: { $number }
badge_meaning = 보여 주거나 말해 주면 다른 사람이 나를 바로 찾을 수 있어요. 카드와는 아무 상관이 없어요.
