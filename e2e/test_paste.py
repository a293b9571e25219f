"""The form for a pasted record, board or link."""

from playwright.sync_api import expect

from pocketgames import Position

CHAT = (
    "[3/14/27, 7:45 PM] Sam: "
    + "⚪⚪⚪⚪⚪⚪⚪\n" * 4
    + "⚪⚪⚪🟡⚪⚪⚪\n⚪⚪🔴🔴🔴🟡⚪\nO to move"
)


def test_a_board_pasted_from_a_chat_opens(visit):
    player = visit(permissions=["clipboard-read", "clipboard-write"]).open("#/paste")
    field = player.page.get_by_label("or a board")
    player.page.evaluate("text => navigator.clipboard.writeText(text)", CHAT)
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(CHAT)
    expect(player.page.locator("figure [data-mark]")).to_have_count(5)
    player.press("Open").sees("Yellow’s turn").press("Explore")
    expect(player.board).to_be_visible()
    assert Position("four-in-a-row", player.record).board == "o.....xxxo.".rjust(42, ".")


def test_a_refused_board_stays_in_the_field_and_can_be_mended(visit):
    player = visit().open("#/paste")
    field = player.page.get_by_role("textbox")
    field.fill("....\n.x..\n....")
    player.press("Open").sees("4 rows of 4 squares")
    field.press("ControlOrMeta+End")
    field.press("Enter")
    field.press_sequentially("....")
    expect(player.page.locator("figure [data-mark]")).to_have_count(1)
