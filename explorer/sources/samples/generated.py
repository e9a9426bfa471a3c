"""Two toy samples that need no network, generated from model-written patterns. They are the same every time."""

import random
import re
from collections.abc import Sequence

# Each line of a group is one set of words that belong together. A pattern takes them by letter: a, b, c...
# A capital letter takes the word from a second line of the same group.
_CHINESE = (
    (
        """中国 北京 汉语 亚洲|日本 东京 日语 亚洲|韩国 首尔 韩语 亚洲
        |泰国 曼谷 泰语 亚洲|法国 巴黎 法语 欧洲|英国 伦敦 英语 欧洲
        |德国 柏林 德语 欧洲|意大利 罗马 意大利语 欧洲|俄罗斯 莫斯科 俄语 欧洲|西班牙 马德里 西班牙语 欧洲""",
        """b是a的首都。|a是d的一个国家。|a的总理访问了A。|a和A签署了贸易协定。|飞机从b飞往B。|b的街道上有很多游客。
        |a的学生都会说c。|她在b学习c。|c的语法和C不一样。|a的政府在b召开会议。|b是d有名的城市。""",
    ),
    (
        "广东 广州 南方|陕西 西安 北方|江苏 南京 南方|湖北 武汉 南方"
        "|四川 成都 南方|辽宁 沈阳 北方|山东 济南 北方|浙江 杭州 南方",
        """b是a的省会。|a位于c。|a的农民今年获得丰收。|火车从b开往B。|b的地铁非常方便。|a和A都在发展经济。
        |a的大学大多在b。|我们在b住了三天。""",
    ),
    (
        "父亲 母亲 工作|爸爸 妈妈 做饭|哥哥 姐姐 上学|弟弟 妹妹 玩耍"
        "|爷爷 奶奶 散步|儿子 女儿 读书|丈夫 妻子 旅行|叔叔 阿姨 聊天",
        """a和b一起c。|a说他喜欢c。|b说她喜欢c。|a是一位先生，他正在c。|b是一位女士，她正在c。|a给A打电话。
        |b给B写信。|春节的时候，a回家看望B。""",
    ),
    (
        "医生 医院 病人|护士 医院 病人|老师 学校 学生|教授 大学 学生"
        "|工人 工厂 机器|厨师 饭店 顾客|律师 法院 案件|记者 报社 新闻",
        "a在b上班。|b需要更多的a。|a每天都要面对c。|我长大以后想当a或者A。|这家b有很多c。|b离B不远。",
    ),
    (
        "苹果 水果 甜|香蕉 水果 甜|西瓜 水果 甜|葡萄 水果 酸|橘子 水果 酸"
        "|白菜 蔬菜 新鲜|土豆 蔬菜 便宜|黄瓜 蔬菜 新鲜|萝卜 蔬菜 便宜",
        "a是一种b。|今天的a很c。|我在市场买了a和A。|多吃b对身体有好处。|这些a多少钱？|农民在田里种a。",
    ),
    (
        "米饭 吃|面条 吃|饺子 吃|馒头 吃|面包 吃|牛奶 喝|咖啡 喝|绿茶 喝|豆浆 喝|果汁 喝",
        "我早上b了a。|你想ba还是BA？|这家饭店的a味道很好。|孩子们喜欢ba。|桌子上放着a和A。",
    ),
    (
        "足球 操场|篮球 操场|排球 体育馆|网球 体育馆|乒乓球 体育馆|羽毛球 体育馆|游泳 游泳池|跑步 操场",
        "学生们在b练习a。|明天有一场a比赛。|他获得了a冠军。|我喜欢a，也喜欢A。|教练说a需要每天训练。",
    ),
    (
        "春天 温暖 晴朗 爬山|夏天 炎热 下雨 游泳|秋天 凉爽 晴朗 爬山|冬天 寒冷 下雪 滑冰",
        "a的天气很b。|a经常c。|今天天气c，适合户外d。|a比A更加b。|a到了，大家都去d。",
    ),
    (
        "老虎 森林 肉|狮子 草原 肉|熊猫 森林 竹子|猴子 森林 香蕉"
        "|大象 草原 树叶|兔子 草原 青草|山羊 草原 青草|狐狸 森林 肉",
        "a生活在b。|a喜欢吃c。|动物园里有a和A。|a是一种动物。|一只a从b里跑出来。",
    ),
)
# A shopping trip has one or two purposes. Each is a list of goods, and each good has an aisle.
_PURPOSES = """
Dairy:milk,butter,yogurt Bakery:sliced bread,croissants Pantry:cereal,porridge oats,jam,honey \
Drinks:coffee,tea,orange juice
Pantry:flour,sugar,baking powder,vanilla,cocoa,yeast,icing sugar,raisins Dairy:eggs,cream,butter,milk
Pantry:spaghetti,penne,tomato sauce,olive oil,pesto Dairy:parmesan,mozzarella Produce:basil,garlic,tomatoes \
Drinks:red wine
Meat:sausages,burgers,chicken wings,steak Bakery:buns Pantry:ketchup,mustard Household:charcoal,paper plates Drinks:beer
Pantry:rice,noodles,soy sauce,sesame oil,chilli paste Produce:ginger,spring onions,pak choi,garlic,tofu Meat:pork,prawns
Produce:lettuce,cucumber,avocado,peppers,apples,bananas,lemons,berries,spinach,tomatoes Dairy:feta,yogurt \
Pantry:olive oil
Snacks:crisps,peanuts,popcorn,chocolate,ice cream,biscuits,pizza Drinks:cola,lemonade,beer,white wine \
Household:paper plates
Household:detergent,sponges,bin bags,toilet paper,kitchen roll,bleach,soap,shampoo,toothpaste,batteries
Baby:nappies,baby wipes,baby food,formula,rusks,baby lotion Produce:bananas Household:detergent
Pets:cat food,cat litter,dog food,dog treats,bird seed,flea drops Household:bin bags
"""


def _pick(generator: random.Random, choices: Sequence[str]) -> str:
    return choices[int(generator.random() * len(choices))]  # only random() is the same in every Python


def chinese_text() -> str:
    generator = random.Random(1)
    lines = []
    for number in range(12_000):
        sets, patterns = (part.split("|") for part in _CHINESE[number // 5 % len(_CHINESE)])
        first = _pick(generator, sets)
        second = _pick(generator, [other for other in sets if other != first])
        words = dict(zip("abcd", first.split(), strict=False)) | dict(zip("ABCD", second.split(), strict=False))
        lines.append("".join(words.get(character, character) for character in _pick(generator, patterns).strip()))
    return "\n".join(lines) + "\n"


def shop() -> tuple[str, str]:
    """Write the baskets, and the table of titles, as CSV."""
    aisles: dict[str, str] = {}
    purposes: list[list[str]] = []
    for line in _PURPOSES.strip().splitlines():
        found = {
            good: aisle for aisle, goods in re.findall(r"(\w+):(.+?)(?= \w+:|$)", line) for good in goods.split(",")
        }
        aisles |= found
        purposes.append(list(found))
    ids = {good: f"{number:04}" for number, good in enumerate(aisles, 1)}
    generator = random.Random(1)
    rows = []
    for _ in range(6000):
        basket = [_pick(generator, list(aisles))] if generator.random() < 0.5 else []
        for _ in range(1 + (generator.random() < 0.3)):
            goods = purposes[int(generator.random() ** 1.4 * len(purposes))]
            basket += [_pick(generator, goods) for _ in range(2 + int(5 * generator.random()))]
        rows.append(",".join(sorted({ids[good] for good in basket})))
    titles = [f"{ids[good]},{good},{aisle}" for good, aisle in aisles.items()]
    return "\n".join(rows) + "\n", "\n".join(["id,title,category", *titles]) + "\n"
