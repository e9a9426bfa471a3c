from explorer.sources.prose.wrapping import unwrap


def test_a_space_at_the_margin_does_not_split_a_chinese_word():
    assert unwrap("我们明天一起去公 \n园散步。") == "我们明天一起去公园散步。"
    assert unwrap("我们 明天 去 公园 \n散步") == "我们 明天 去 公园 散步"
