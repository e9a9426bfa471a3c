"""Small sets that work offline. They are model-written, and the ratings are a model's: no person rated them."""

# Each pair of a section is asked about with each other pair.
ENGLISH_RELATIONS = {
    "capitals": "france paris, england london, italy rome, germany berlin, russia moscow, spain madrid, japan tokyo, "
    "austria vienna, greece athens, egypt cairo, cuba havana, poland warsaw",
    "nationalities": "france french, britain british, spain spanish, germany german, mexico mexican, china chinese, "
    "japan japanese, russia russian, italy italian, europe european, america american, cuba cuban",
    "male and female": "he she, his her, man woman, men women, father mother, son daughter, king queen, boy girl, "
    "brother sister, husband wife",
    "plurals": "nation nations, country countries, year years, law laws, child children, family families, ship ships, "
    "city cities, school schools, bank banks, road roads, river rivers, problem problems, eye eyes",
    "comparatives": "great greater, large larger, high higher, low lower, strong stronger, small smaller, "
    "good better, long longer, early earlier, hard harder, deep deeper, wide wider",
    "past forms": "make made, take took, give gave, bring brought, pay paid, send sent, say said, find found, "
    "come came, build built, keep kept, begin began, hold held, know knew",
    "-ing forms": "make making, take taking, give giving, build building, work working, grow growing, pay paying, "
    "carry carrying, look looking, move moving, keep keeping, go going",
    "adverbs": "rapid rapidly, entire entirely, serious seriously, direct directly, complete completely, "
    "constant constantly, clear clearly, quick quickly, recent recently, strong strongly",
    "opposites": "possible impossible, necessary unnecessary, able unable, known unknown, direct indirect, "
    "fair unfair, certain uncertain, legal illegal, limited unlimited, willing unwilling",
}
CHINESE_RELATIONS = {
    "首都": "中国 北京, 日本 东京, 法国 巴黎, 英国 伦敦, 德国 柏林, 俄罗斯 莫斯科, 美国 华盛顿, 意大利 罗马, "
    "泰国 曼谷, 埃及 开罗, 西班牙 马德里, 伊拉克 巴格达",
    "省会": "广东 广州, 陕西 西安, 江苏 南京, 湖北 武汉, 四川 成都, 辽宁 沈阳, 浙江 杭州, 湖南 长沙, 山东 济南, "
    "云南 昆明, 河南 郑州, 福建 福州",
    "男女": "他 她, 父亲 母亲, 爸爸 妈妈, 儿子 女儿, 哥哥 姐姐, 弟弟 妹妹, 爷爷 奶奶, 丈夫 妻子, 男子 女子, 男孩 女孩",
    "反义": "上升 下降, 增加 减少, 提高 降低, 进口 出口, 成功 失败, 开始 结束, 大 小, 高 低, 多 少, 买 卖",
    "场所": "医生 医院, 教师 学校, 工人 工厂, 农民 农村, 记者 报社, 法官 法院, 演员 剧院, 战士 部队",
}

# How related the two words are, from 0 to 10.
ENGLISH_PAIRS = """nation country 9.3, ship vessel 9.4, war conflict 8.8, freedom liberty 9.6, job employment 9.1,
    law statute 9.2, money currency 9.0, ocean sea 9.3, road highway 8.9, begin start 9.6, buy purchase 9.6,
    large big 9.5, aid assistance 9.4, danger threat 8.7, city town 8.4, treaty agreement 8.5, army troops 8.7,
    child kid 9.3, doctor hospital 7.9, school teacher 8.0, bank loan 7.7, court judge 8.3, farm crop 7.8,
    tax revenue 7.8, river lake 7.3, gold silver 7.6, oil gas 7.9, army navy 7.7, father mother 7.8, day week 7.0,
    king queen 8.0, coal iron 6.4, election vote 8.3, church faith 7.4, food hunger 7.0, war peace 6.8,
    ship harbor 7.1, crime police 7.6, health disease 7.0, book school 5.8, land water 5.4, price market 6.7,
    house family 6.0, science industry 4.6, railroad mail 4.0, soldier honor 4.9, forest river 5.2, night moon 6.3,
    labor capital 5.1, history future 4.6, island coast 6.1, winter storm 5.6, language people 4.2, bridge city 4.0,
    money time 3.4, law river 0.8, child treaty 0.6, gold teacher 0.7, navy medicine 1.3, tax mountain 0.4,
    freedom cotton 1.0, bank courage 0.6, island budget 0.7, doctor railroad 0.8, peace iron 0.7, school whale 1.4,
    court wheat 0.5, music debt 0.5, horse election 0.8, morning justice 0.6, oil mother 0.5, door energy 1.1,
    farm war 1.7, church market 1.9, letter ocean 0.9, water crime 0.7, star labor 0.6, hand nation 1.5"""
CHINESE_PAIRS = """父亲 爸爸 9.8, 母亲 妈妈 9.8, 教师 老师 9.7, 电脑 计算机 9.8, 医生 大夫 9.6, 美丽 漂亮 9.4,
    高兴 快乐 9.1, 增加 增长 8.9, 帮助 援助 8.7, 工作 职业 8.2, 喜欢 爱 8.0, 足球 篮球 7.6, 医生 医院 8.0,
    学生 学校 8.0, 银行 贷款 7.8, 北京 上海 7.3, 火车 铁路 8.4, 农民 粮食 6.8, 法院 法律 8.0, 春天 秋天 7.2,
    米饭 面条 7.5, 苹果 香蕉 7.4, 战争 和平 6.7, 哥哥 姐姐 7.8, 电影 演员 7.6, 市场 价格 6.8, 城市 农村 6.2,
    天气 下雨 7.4, 孩子 玩具 5.9, 河流 土地 4.9, 历史 文化 6.3, 时间 金钱 3.6, 汽车 飞机 6.0, 音乐 体育 4.0,
    科学 工厂 3.4, 朋友 家庭 4.7, 学校 医院 4.1, 足球 医院 1.1, 银行 下雨 0.3, 母亲 铁路 0.4, 法律 苹果 0.4,
    北京 面条 1.8, 学生 石油 0.6, 战争 香蕉 0.3, 电脑 河流 0.4, 农民 电影 1.1, 天气 贷款 0.4, 音乐 粮食 0.5,
    医生 篮球 0.8, 火车 快乐 0.9, 法国 米饭 0.9, 哥哥 价格 0.3"""
