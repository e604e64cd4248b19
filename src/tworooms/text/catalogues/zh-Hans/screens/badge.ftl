badge_mine = 我的徽章：{ $number }
badge_meaning = 亮出来或报出来，别人就能马上找到你。它不会泄露你的牌。
