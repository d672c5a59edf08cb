"""Counts the deals of Trio that fit what has been seen, one card at a time and with no reasoning."""

from collections import Counter
from functools import cache

from engine.trio.reveals import CENTER, read_reveals
from engine.trio.state import COPIES


def slots_of(hands, center):
    return [(holder, at) for holder, cards in (*enumerate(hands), (CENTER, center)) for at in range(len(cards))]


def cards_of(hands, center):
    return {(holder, at): (center if holder == CENTER else hands[holder])[at] for holder, at in slots_of(hands, center)}


def seen_by(seat, cards, players, steps):
    seen = read_reveals(players, steps)
    return seen.shown | seen.won | {slot: number for slot, number in cards.items() if slot[0] == seat}


def count_deals(cards, located):
    """`cards` gives only the slots and the deck. A deal fits if it has the located cards and its hands are sorted."""
    slots = list(cards)
    spare = Counter(dict.fromkeys(cards.values(), COPIES))
    spare.subtract(located.values())
    numbers = sorted(spare)

    @cache
    def deals(index, before, left):
        if index == len(slots):
            return 1
        holder, at = slot = slots[index]
        floor = before if at and holder != CENTER else 0
        if slot in located:
            return deals(index + 1, located[slot], left) if located[slot] >= floor else 0
        return sum(
            deals(index + 1, number * (holder != CENTER), (*left[:i], left[i] - 1, *left[i + 1 :]))
            for i, number in enumerate(numbers)
            if left[i] and number >= floor
        )

    return deals(0, 0, tuple(spare[number] for number in numbers)) if min(spare.values()) >= 0 else 0


def numbers_in_some_deal(cards, located, slot):
    numbers = [located[slot]] if slot in located else sorted(set(cards.values()))
    return [number for number in numbers if count_deals(cards, located | {slot: number})]
