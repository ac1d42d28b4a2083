"""What the user types or chooses outlasts the server's replies, and a refused value is never passed over."""

import datetime

from selenium.webdriver.common.keys import Keys
from studio_harness import SPEC, StudioTest, field

DAILY = SPEC.replace("count = 8", "level = 'easy'\ndates = { from = 2027-01-01, to = 2027-01-04 }")
MIX = "$$('.levels input').map((one) => one.value).join()"


class SlowReplies(StudioTest):
    def test_the_reply_to_a_total_leaves_the_level_that_is_being_typed(self):
        self.start()
        self.hold_replies()
        self.type("[name=count]", "24", Keys.TAB)
        self.press("1")
        self.release_one()
        self.until("$('[name=\"mix.medium\"]').value === '6'")
        self.press("0", Keys.TAB, "4", Keys.TAB, "3")
        self.release_one()
        self.until_held()
        self.press(Keys.TAB)
        self.release()
        self.until_book(lambda book: book.get("mix", {}).get("hard") == 3)
        self.assertEqual(self.book()["mix"], {"easy": 10, "medium": 4, "hard": 3, "expert": 6})
        self.assertEqual((self.value(MIX), self.box("[name=count]")), ("10,4,3,6,", "23"))

    def test_a_mix_typed_before_the_total_is_saved_comes_out_as_if_typed_after(self):
        self.start()
        self.hold_replies()
        self.type("[name=count]", "24", Keys.TAB)
        # The first is the number that its box already has.
        self.press("2", Keys.TAB, "4", Keys.TAB, "3", Keys.TAB)
        self.release()
        self.until_book(lambda book: book.get("mix", {}).get("hard") == 3)
        self.assertEqual(self.book()["mix"], {"easy": 2, "medium": 4, "hard": 3, "expert": 6})

    def test_the_reply_to_a_level_leaves_the_total_that_is_being_typed(self):
        self.start()
        self.hold_replies()
        self.type("[name='mix.easy']", "5", Keys.TAB)
        self.type("[name=count]", "1")
        self.release_one()
        self.until("$('#undo').title")
        self.press("6", Keys.TAB)
        self.release()
        self.until_book(lambda book: book["count"] > 11)
        self.assertEqual((self.book()["count"], self.box("[name=count]")), (16, "16"))

    def test_a_list_and_a_tick_keep_the_latest_choice_while_earlier_ones_are_answered(self):
        self.start()
        self.hold_replies()
        self.select("[name=paper]", "a5")
        self.select("[name=paper]", "letter")
        self.click("[name=hints]")
        self.release_one()
        self.until_held()
        self.assertEqual(self.value("[$('[name=paper]').value, $('[name=hints]').checked]"), ["letter", True])

    def test_a_reply_takes_neither_the_focus_nor_the_card_from_a_box(self):
        self.start(SPEC + "[[book.section]]\n")
        self.click(".card .opener")
        self.hold_replies()
        self.click("#add-section")
        self.click("[data-kind=suko]")
        self.until_held()
        self.type(f"{field('0/title')} input", "Warm")
        self.release()
        self.until("$$('.card').length === 2")
        self.until_sent()
        self.press("-up", Keys.TAB)
        self.until_book(lambda book: "title" in book["section"][0])
        self.assertEqual(self.book()["section"][0]["title"], "Warm-up")

    def test_typing_during_an_undo_is_kept(self):
        self.start()
        self.type("[name=title]", "Other", Keys.TAB)
        self.until_book(lambda book: book["title"] == "Other")
        self.hold_replies()
        self.click("#undo")
        self.until_held()
        self.type("[name=title]", "Third", Keys.TAB)
        self.release()
        self.until_sent()
        self.assertEqual((self.book()["title"], self.box("[name=title]")), ("Third", "Third"))


class RefusedValues(StudioTest):
    def type_year(self, name, year):
        self.value(f"$('[name=\"{name}\"]').focus()")
        self.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, year)
        self.click("[name=title]")

    def test_a_first_day_after_the_last_is_saved_once_the_last_is_moved(self):
        self.start(DAILY)
        self.type_year("dates.from", "2028")
        self.until_text(field("book/dates.from"), "run backwards")
        self.assertEqual((self.text("#status"), self.spec.read_text()), ("Not saved: First day", DAILY))
        self.assertIn("no PDF until First day", self.text("#downloads"))
        self.assertEqual(self.value("$$('#downloads .file').length"), 0)

        self.type_year("dates.to", "2028")
        self.until_book(lambda book: book["dates"]["from"].year == 2028)
        self.until_text("#status", "Saved in")
        self.assertEqual(self.book()["dates"]["to"], datetime.date(2028, 1, 4))
        self.assertEqual((self.text("#totals")[:9], self.value("$$('.problem:not(:empty)').length")), ("4 puzzles", 0))
        self.click("#undo")
        self.wait(lambda: self.spec.read_text() == DAILY, "both days to be undone together")

    def test_weekdays_add_up_and_a_week_takes_their_place(self):
        self.start(DAILY)
        for choice, every in [("monday", ["monday"]), ("friday", ["monday", "friday"]), ("week", ["week"])]:
            self.select(f"{field('book/dates.every')} select", choice)
            self.until_book(lambda book, every=every: book["dates"].get("every") == every)
            self.until_text(f"{field('book/dates.every')} ol", choice.title())
        self.until_text("#totals", "1 puzzle")

    def test_a_date_that_is_half_erased_is_not_taken_for_none(self):
        self.start(DAILY)
        self.type_year("dates.to", Keys.BACKSPACE)
        self.until_text(field("book/dates.to"), "not complete")
        self.assertEqual(self.spec.read_text(), DAILY)

    def test_a_refusal_that_comes_after_the_click_stops_a_download_and_a_freeze(self):
        self.start()
        for button, outcome in [("#downloads .file", "There is no download"), ("#freeze", "Nothing was frozen")]:
            self.until_stage("ready")
            self.hold_replies()
            self.type("[name=count]", "lots")
            self.click(button)
            self.release()
            self.until_text("#notice", f"{outcome}, because the value of “Number of puzzles”")
            self.click(".revert")
            self.until_text("#status", "Saved in")
            self.assertEqual((self.box("[name=count]"), self.text("#notice")), ("8", ""))
        self.assertEqual(list(self.downloads.iterdir()) + list(self.folder.glob("*.lock")), [])

    def test_a_refused_value_waits_in_its_own_book(self):
        self.start(SPEC + "[[book]]\nname = 'other'\ncount = 1\n")
        self.type("[name=count]", "lots", Keys.TAB)
        self.select("#books", "other")
        self.until_text("#status", "Not saved: Number of puzzles in mine")
        self.click("#downloads .file")
        self.assertEqual(self.downloaded("other.pdf")[:5], b"%PDF-")
        self.select("#books", "mine")
        self.until("$('[name=count]')?.value === 'lots'")
        self.find("[name=count]").send_keys(Keys.ESCAPE)
        self.until_text("#status", "Saved in")
        self.assertEqual(self.box("[name=count]"), "8")

    def test_a_refused_value_goes_with_its_cover(self):
        self.start(SPEC + "[book.cover]\n")
        self.type("[name='cover.colour']", "reddish", Keys.TAB)
        self.until_text("#status", "Not saved")
        self.click("[name=cover]")
        self.until_text("#status", "Saved in")
        self.assertNotIn("cover", self.book())

    def test_whole_numbers_may_be_typed_in_thousands(self):
        self.start(SPEC + "level = 'easy'\n")
        self.unfold("book/first_number")
        self.type("[name=first_number]", "2 001", Keys.TAB)
        self.type("[name=count]", "1")
        self.until_book(lambda book: book["count"] == 1)
        self.press(",000", Keys.TAB)
        self.until("$('[name=count]').value === '1000'")
        self.assertEqual((self.book()["count"], self.book()["first_number"]), (1000, 2001))
        self.type("[name='mix.easy']", "1,200", Keys.TAB)
        self.until_book(lambda book: book["count"] == 1200)
        self.assertEqual(self.book()["mix"], {"easy": 1200})
