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
