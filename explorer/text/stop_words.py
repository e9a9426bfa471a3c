"""The commonest function words of English and Chinese. Negations aren't among them, since they carry meaning."""

COMMON = frozenset(
    """a about above after again against all also am an and any are as at be because been before being below between
    both but by can could did do does doing down during each few for from further had has have having he her here hers
    herself him himself his how i if in into is it its itself just may me might more most must my myself now of off on
    once only or other our ours ourselves out over own same shall she should so some such than that the their theirs
    them themselves then there these they this those through to too under until up upon very was we were what when
    where which while who whom whose why will with would you your yours yourself yourselves
    的 地 得 了 着 过 是 在 有 和 与 及 或 或者 以及 而 而且 并 并且 但 但是 就 都 也 还 又 很 把 被 让 给 对 从 向
    于 以 为 因为 所以 如果 虽然 之 其 此 这 那 这个 那个 这些 那些 这样 那样 我 你 您 他 她 它 我们 你们 他们
    她们 它们 自己 什么 怎么 哪 吗 呢 吧 啊 呀 个 一个 等 所 将 已 已经 上 下 中 里""".split()  # noqa: SIM905
)

# With the negations, the contractions, the older forms and the rarer ones. They belong to no subject.
FUNCTION_WORDS = COMMON | frozenset(
    """almost already although always among amongst another anything cannot either else even ever every however many
    much neither never no nor not nothing one perhaps quite rather since something still thee thou though thus thy till
    toward towards unless upon us whether whose within without ye yet
    ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mustn't shan't shouldn't wasn't weren't
    won't wouldn't i'd i'll i'm i've he'd he'll he's she'd she'll she's it's we'd we'll we're we've you'd you'll you're
    you've they'd they'll they're they've here's there's that's what's who's let's em tis twas
    不 没 没有 不是 便 却 只 才 再 因 若 则 乃 亦 皆 么 罢 些 每 各 者 矣 于是 只是 就是 还是 这里 那里 这么 那么
    如此 咱们 对于 关于 由于""".split()  # noqa: SIM905
)

# They come before a name, and are none themselves.
TITLES = frozenset("mr mrs ms miss dr sir lady lord madam captain colonel professor father aunt uncle st".split())  # noqa: SIM905

# They have capitals too.
CALENDAR = frozenset(
    """monday tuesday wednesday thursday friday saturday sunday january february march april june july august september
    october november december""".split()  # noqa: SIM905
)

# Frequent in nearly any text, so that they say nothing about one. Dropping stop words doesn't drop these.
PLAIN = COMMON | frozenset(
    """almost already although always among another anything away back came cannot come either else even ever every
    get go going gone got however know let like look looked made make many miss mr mrs much neither never no nor not
    nothing now oh one perhaps quite rather really replied said say says see seemed since sir something still sure take
    tell thee thing things think thou though thought thus thy told took two upon us way well went whether within
    without ye yes yet answered asked cried old
    不是 没有 不知 不能 不可 不得 不过 如此 如何 如今 今日 现在 这里 那里 这么 那么 怎么样 只是 只见 只得 只有
    就是 还是 还有 于是 可以 知道 起来 出来 进来 出去 回来 过来 说道 问道 听见 看见 一面 一时 两个 几个 二人 众人
    大家 咱们 人家 的话 东西 时候 原来 正是 却说 何不 不敢 不好 告诉 心里 进行 以来 通过 对于 关于 由于
    """.split()  # noqa: SIM905
)

# They name no subject, however often a group of texts has them: the words of reporting, of courtesy and of markup.
FILLERS = frozenset(
    """according across actually added along amp anyone around ask began better br called comes couldn't didn't dont
    eight etc everything excludes excluding five following four gave gets getting give given gives goes href http
    https include included includes including just keep knew last later least less little lot makes maybe nbsp near
    need needed needs next nine okay ones per please possible prior put quot reuter reuters saying seem seems seen
    seven six someone ten thank thanks three today tomorrow toward towards tried try trying unless use used using via
    want wanted wants whose www yeah yesterday
    组图 图文 附图 详讯 快讯 表示 认为 指出 可能 应该 需要 成为 出现 没想到 一下 觉得 感觉
    """.split()  # noqa: SIM905
)

# Any story has them, whatever it is about: interjections, hedges, light verbs, and words of time and degree.
GENERAL = frozenset(
    """ago ah alas aloud altogether amid art aye became become begin behind believe beside besides best beyond bring
    brought call certain chapter coming dear didst done dost doth else ere enough far feel felt find first found full
    good great half hast hath hear heard hence indeed instead kind known large leave left long making matter mean meant
    mine moment nay none often otherwise page part real right second seeing several shalt small somehow sometimes
    somewhat soon sort suppose taken taking therefore thine thinking till time times together true turn unto whatever
    whence whenever whereas wherefore whereupon whole wilt wish wrong yea yonder
    eleven twelve twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million able ought
    一个 一些 一样 一般 一声 一句 一回 一会 一点 一张 一件 不觉 不用 不必 不如 不成 不想 便是 正说 听说 说话 说完 这话
    那边 这边 里头 外头 上来 下来 下去 过去 回去 进去 出门 登时 连忙 似的 要是 若是 罢了 样子 意思 事情 地方
    今儿 明儿 昨儿 明日 次日 每日 半日 越发 有些 自然 想起 想着 看着 看时 瞧瞧 只管 只怕 横竖 这会子
    少不得 了不得 不在话下 忽见
    """.split()  # noqa: SIM905
)
