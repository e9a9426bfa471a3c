def test_a_columns_type_is_shown_and_can_be_changed(user, write):
    rows = ["sent,text", "201502,the boat left", "201503,the boat came back", "n.d.,the boat sank"]
    user.open(write("\n".join(rows), "letters.csv"))
    user.window.reveal(panel := user.window.splitting)
    user.settle()
    assert panel.column_types.menus["sent"].value == "numbers"
    assert panel.column_types.texts(2) == ["1"]
    user.choose(panel.column_types.menus["sent"], "dates")
    assert panel.column_types.menus["sent"].value == "dates"
    assert panel.form.fields["column_types"].text() == "sent=dates"
    user.window.reveal(user.window.questions.trends)
    assert user.window.questions.groups.sizes.texts(0) == ["2015-02", "2015-03"]


def test_a_number_that_is_typed_into_the_filter_is_not_completed(user, eras_file):
    user.open(eras_file)
    user.window.reveal(user.window.questions.trends)
    condition = user.window.questions.groups.conditions[0]
    user.choose(condition.column, "year")
    user.type(condition.value.lineEdit(), "19", enter=False)
    assert condition.value.currentText() == "19"


def test_a_logs_column_types_are_listed_and_can_be_changed(user, write):
    rows = [f"u{n % 3},{('tea', 'jam')[n % 2]},2021-03-{n + 1:02},{n}" for n in range(12)]
    user.open(write("\n".join(["user_id,item_id,date,shelf", *rows]), "log.csv"))
    user.window.reveal(panel := user.window.splitting)
    user.settle()
    kinds = {name: menu.value for name, menu in panel.column_types.menus.items()}
    assert kinds == {"user_id": "categories", "item_id": "categories", "date": "dates", "shelf": "numbers"}
    user.choose(panel.column_types.menus["shelf"], "categories")
    assert user.app.text.corpus.settings.column_types == "shelf=categories"
    assert panel.column_types.menus["shelf"].value == "categories"
