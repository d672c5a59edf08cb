"""Both games on the page, by touch."""

import pytest
from playwright.async_api import expect

from tests.support.alone import deal_alone
from tests.support.programs import until
from tests.support.touch_page import SMALL, TALL, browsing
from tests.support.wording import pattern, words
from tgbot.screens.games.trio.picture import LETTERS

PAIR = "pair pudim pudim"
A_MOMENT = 400  # A new button takes a tap after this many milliseconds.


async def until_anas_turn(table):
    await table.play(until=lambda position: position.waiting == 0)
    return table.position.waiting is not None


@pytest.mark.parametrize(
    ("command", "seats", "viewport"),
    [("/cafe curto", 6, SMALL), ("/cafe curto", 4, TALL), ("/trio", 6, SMALL), ("/trio", 3, TALL)],
)
async def test_a_match_is_played_to_its_end_through_a_reload_a_restart_and_a_cut_network(
    evening, command, seats, viewport
):
    table = await evening.deal(command, seats)
    async with browsing(table, table.people[0], viewport, reduced_motion="reduce") as finger:
        page, turns = finger.page, 0
        while await until_anas_turn(table):
            turns += 1
            if turns == 1:
                await move_while_the_network_is_cut(finger)
                continue
            if turns == 2:
                await page.reload()
            if turns == 3:
                await evening.restart()
            await finger.make(await finger.choose())

        await page.clock.run_for(30_000)
        await expect(page.locator("#curtain li")).to_have_count(seats)
        await expect(page.locator("#curtain h2")).to_contain_text("🏆")
    assert turns > 3


async def move_while_the_network_is_cut(finger):
    last, page = await finger.choose(), finger.page
    finger.relay.is_cut = True
    await finger.tap(last)
    await expect(page.locator(".sent").first).to_be_visible()
    await page.clock.run_for(6000)
    await expect(page.locator("#offline")).to_be_visible()
    assert finger.table.moves == []

    finger.relay.is_cut = False
    await until(lambda: finger.table.moves)
    await expect(page.locator("#offline")).to_be_hidden()
    await finger.table.evening.settle()
    assert len(finger.table.moves) == 1


async def test_a_card_is_one_node_from_the_hand_to_the_stack_and_a_drag_plays_it(pudim):
    table = await pudim.deal("/cafe")
    async with browsing(table, table.people[0]) as finger:
        page, hand = finger.page, finger.page.locator(".hand .card")
        await finger.until_asked()
        dragged = await hand.first.element_handle()

        x, y = await finger.middle_of(hand.first)
        for target, moves in (((x + 14, y), []), (await finger.middle_of(page.locator(".pile")), [(0, "take pudim")])):
            await page.mouse.move(x, y)
            await page.mouse.down()
            await page.mouse.move(*target, steps=4)
            await page.mouse.up()
            await until(lambda moves=moves: table.moves == moves)

        await expect(page.locator(".near .stack .card")).to_have_count(2)
        assert await dragged.evaluate("card => card.closest('.stack') !== null")
        await expect(page.locator(".near .score")).to_have_text("40")


async def test_a_cards_only_pair_is_laid_on_ones_own_stack(evening):
    ana = await evening.person("Ana")
    table = await deal_alone(ana, "/tutorial cafe")
    async with browsing(table, ana, reduced_motion="reduce") as finger:
        await finger.until_asked()
        await finger.tap(finger.page.locator(".hand .playable").first)
        await finger.make(finger.page.locator(".near .stack"))
    assert table.moves[0] == (0, "pair brigadeiro brigadeiro")


async def test_a_card_that_cannot_take_the_pile_is_discarded_on_it(evening):
    table = await evening.deal("/cafe")
    view = table.position.view(0)
    card = next(one for one in view.hand if f"take {one}" not in view.legal)
    async with browsing(table, table.people[0], reduced_motion="reduce") as finger:
        page = finger.page
        await finger.until_asked()

        await finger.tap(page.locator(".hand").get_by_role("button", name=words(f"cafe-card-{card}")).first)
        await expect(page.locator(".pile .tag")).to_have_text(words("cafe-tag-discard"))
        await finger.make(page.locator(".pile"))

    assert table.moves == [(0, f"discard {card}")]


async def test_a_loss_stays_in_view_under_later_news_until_the_reader_has_moved(pudim):
    table = await pudim.deal("/cafe", 6)
    async with browsing(table, table.people[0], SMALL, reduced_motion="reduce") as finger:
        loss = finger.page.locator(".told p").filter(has_text=pattern("cafe-stole"))
        await finger.until_asked()
        for move in (PAIR, "steal 0 pudim", "yield", *["discard pudim"] * 4):
            await table.move(move)

        await finger.until_asked()
        await expect(loss).to_be_visible()

        await finger.make(await finger.choose())
        await expect(loss).to_have_count(0)


async def test_a_theft_that_the_reader_fought_off_stays_in_view_and_the_rest_is_a_tap_away(pudim):
    table = await pudim.deal("/cafe", 6)
    async with browsing(table, table.people[0], SMALL, reduced_motion="reduce") as finger:
        await finger.until_asked()
        for move in (PAIR, "steal 0 pudim", "play pudim", "yield", *["discard pudim"] * 4):
            await table.move(move)

        await expect(finger.page.locator(".told")).to_contain_text(table.people[5].name)
        await finger.until_asked()
        await expect(finger.page.locator(".told p").filter(has_text=pattern("cafe-theft-failed"))).to_be_visible()

        await finger.tap(finger.page.get_by_role("button", name=words("page-more-news")))
        await expect(finger.page.locator("#sheet")).to_contain_text(table.people[2].name)


async def test_a_drawn_card_is_marked_until_the_next_is_played(pudim):
    table = await pudim.deal("/cafe")
    async with browsing(table, table.people[0], reduced_motion="reduce") as finger:
        marks = finger.page.locator(".hand .drawn")
        await finger.until_asked()
        await expect(marks).to_have_count(0)

        for move in (PAIR, "discard pudim", "discard pudim"):
            await table.move(move)
        await finger.until_asked()
        await expect(marks).to_have_text([words("page-drawn")] * 2)

        await table.move("discard pudim")
        await expect(marks).to_have_count(1)


async def test_news_is_cut_short_before_any_of_it_goes(pudim):
    table = await pudim.deal("/cafe")
    async with browsing(table, table.people[0], SMALL, reduced_motion="reduce") as finger:
        await finger.until_asked()
        fought_off = ("steal 0 pudim", "play pudim", "play pudim", "yield")
        for move in (PAIR, *fought_off, "steal 1 pudim", "play pudim", "play pudim", "yield"):
            await table.move(move)

        await expect(finger.page.locator(".told")).to_contain_text(table.people[2].name)
        await finger.until_asked()
        await expect(finger.page.locator(".told p.news:visible")).to_have_count(2)
        await expect(finger.page.get_by_role("button", name=words("page-more-news"))).to_be_visible()


async def test_a_tap_that_skips_what_is_being_shown_makes_no_move(evening):
    table = await evening.deal("/trio")
    center = table.position.state.center
    other = next(place for place, number in enumerate(center) if number != center[0])
    async with browsing(table, table.people[1], reduced_motion="reduce") as finger:
        page, places = finger.page, finger.page.locator(".place")
        await expect(page.locator("#app[data-decision]")).to_be_attached()
        await finger.stop_time()
        for place in (0, other):
            await table.move(f"center {place}")
        await expect(page.locator("#clock.own")).to_be_visible()
        await expect(page.locator(".lit")).to_have_count(0)

        await finger.tap(places.nth(7))
        await expect(page.locator(".place .lit")).to_have_count(len(center))
        await finger.make(places.nth(8))

    assert table.moves[2:] == [(1, "center 8")]


async def test_a_button_that_has_only_just_appeared_ignores_a_tap(pudim):
    table = await pudim.deal("/cafe")
    await table.move(PAIR)
    async with browsing(table, table.people[0], reduced_motion="reduce") as finger:
        page = finger.page
        await expect(page.locator("#app[data-decision]")).to_be_attached()
        await finger.stop_time()
        await table.move("steal 0 pudim")
        await finger.until_asked()

        await finger.tap(page.locator(".actions .danger"))
        await page.clock.run_for(A_MOMENT)
        await finger.tap(page.locator(".actions .success"))

        await until(lambda: table.moves[2:])
    assert table.moves[2:] == [(0, "play pudim")]


async def test_holding_a_card_explains_it_and_a_stack_spreads_with_its_sum(pudim):
    table = await pudim.deal("/cafe")
    for _ in range(3):
        await table.move(PAIR)
    async with browsing(table, table.people[0]) as finger:
        page = finger.page
        await finger.until_asked()

        await page.mouse.move(*await finger.middle_of(page.locator(".hand .card").first))
        await page.mouse.down()
        await expect(page.locator("#toast")).to_contain_text(pattern("cafe-kind-sweet-hint"))
        await page.mouse.up()
        await finger.tap(page.locator(".rivals .stack").first)

        await expect(page.locator("#sheet .card")).to_have_count(2)
        await expect(page.locator("#sheet .total b")).to_have_text("40")
        await expect(page.locator(".picked")).to_have_count(0)


async def test_the_keyboard_and_a_screen_readers_names_are_enough_to_play(pudim):
    table = await pudim.deal("/cafe")
    async with browsing(table, table.people[0]) as finger:
        page = finger.page
        await finger.until_asked()

        await page.get_by_role("button", name="Pudim", exact=True).first.press("Enter")
        await page.get_by_role("button", name=pattern("cafe-button-pair-same")).first.press("Space")

        await until(lambda: table.moves == [(0, PAIR)])
        await expect(page.locator("[aria-live]").first).to_contain_text(pattern("cafe-laid-pair"))


async def test_a_miss_stays_face_up_and_then_goes_back(evening):
    table = await evening.deal("/trio")
    center = table.position.state.center
    other = next(place for place, number in enumerate(center) if number != center[0])
    async with browsing(table, table.people[0]) as finger:
        page = finger.page
        for place in (0, other):
            await finger.until_asked()
            await finger.make(page.get_by_role("button", name=words("trio-touch-center", place=LETTERS[place])))

        await expect(page.locator("[data-cue=miss] .up .front")).to_have_text([str(center[0]), str(center[other])])
        await expect(page.locator(".up")).to_have_count(0)


async def test_missed_moves_are_headed_until_the_reader_moves(pudim):
    table = await pudim.deal("/cafe")
    await table.move(PAIR)
    async with browsing(table, table.people[1], reduced_motion="reduce") as finger:
        await expect(finger.page.locator(".told")).to_contain_text(words("page-missed"))
        await finger.make(await finger.choose())
        await expect(finger.page.locator(".told")).not_to_contain_text(words("page-missed"))


async def test_opening_the_table_again_replays_nothing_that_it_has_shown(pudim):
    table = await pudim.deal("/cafe")
    await table.move(PAIR)
    async with browsing(table, table.people[1]) as finger:
        await expect(finger.page.locator(".told")).to_contain_text(words("page-missed"))
        await finger.until_asked()
        await finger.page.reload()
        await finger.until_asked()
        assert words("page-missed") not in await finger.page.locator(".told").text_content()


@pytest.mark.parametrize("seats", [3, 6])
async def test_two_cards_turned_in_one_hand_hide_nothing_of_each_others_number(evening, seats):
    table = await evening.deal("/trio", seats)
    await table.move("high 1")
    async with browsing(table, table.people[0], reduced_motion="reduce") as finger:
        await finger.until_asked()
        await finger.stop_time()
        await table.move("high 1")
        turned = finger.page.locator(".row .up .body")
        await expect(turned).to_have_count(2)
        left, right = [await one.bounding_box() for one in await turned.all()]
        # The tilt makes their boxes meet by a tenth.
        assert left["x"] + 0.85 * left["width"] < right["x"]


async def test_names_stay_text(evening):
    name = "<img src=x>&lt;"
    table = await evening.deal("/trio", [name, "<b>Bia", "Caio"], title="<script>")
    await table.move("low 0")
    async with browsing(table, table.people[2]) as finger:
        page = finger.page

        await expect(page.locator(".told")).to_contain_text("<img")
        await expect(page.locator(".who").nth(1)).to_have_text("<b>Bia")
        await expect(page.locator("#title")).to_contain_text("<script>")
        await expect(page.locator("#app img, #app script")).to_have_count(0)


async def test_a_stranger_is_told_why_the_table_does_not_open(evening):
    table = await evening.deal("/trio")
    async with browsing(table, await evening.person("Zé")) as finger:
        await expect(finger.page.locator("#curtain")).to_contain_text(words("refusal-table-closed"))
        await expect(finger.page.locator(".card")).to_have_count(0)


async def test_the_history_rings_whose_turn_it_was_and_not_who_answered(pudim):
    table = await pudim.deal("/cafe")
    for move in (PAIR, "steal 0 pudim", "yield"):
        await table.move(move)
    await table.finish()
    async with browsing(table, table.people[2], reduced_motion="reduce") as finger:
        page = finger.page
        await open_the_history(page)

        await page.locator("#stepper input").fill("2")

        await expect(page.locator(".told")).to_contain_text(pattern("cafe-stole"))
        await expect(page.locator(".waited .who")).to_have_text("Bruno")


async def open_the_history(page):
    history = page.get_by_role("button", name=words("button-history"))
    await expect(history).to_be_visible()
    await page.clock.run_for(A_MOMENT)
    await history.click()
    await expect(page.locator("#title")).to_have_text(words("touch-the-deal"))


async def test_a_finished_match_is_stepped_through(evening):
    table = await evening.deal("/cafe curto")
    await table.finish()
    async with browsing(table, table.people[0]) as finger:
        page = finger.page

        await open_the_history(page)
        await expect(page.locator(".hand .card")).to_have_count(5)
        await page.get_by_role("button", name=words("page-next")).click()
        await expect(page.locator("#title")).to_have_text(pattern("history-turn"))
        await expect(page.locator(".told p")).to_have_count(1)
        await finger.stop_time()
        await page.locator("#stepper").get_by_role("button", name=words("page-see-the-result")).click()

        await expect(page.locator("#curtain li")).to_have_count(3)
        await page.get_by_role("button", name=words("button-history")).click()
        assert await page.locator("#stepper").is_hidden(), "the curtain's button had only just appeared"
