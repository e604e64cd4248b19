hints_asked = 接受就能互相看到，也可以拒绝。
hints_pick = 你是首领：勾选谁去另一个房间。
hints_bell = 首领正在送出人质，说不定是你。
hints_card = 按住“我的牌”，看看你是谁。
hints_appoint = 首领决定谁去另一个房间。
hints_share = 想互看卡牌，按住名字向上滑。
hints_seen = 按住“已看”，回顾你看过的一切。
hints_vote = 想换首领？点名字投票。
