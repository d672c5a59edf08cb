"""Decks that force a situation, whatever the shuffle."""

from engine.cafe.deck import MAX_CARDS, MAX_ENTRIES


def card(card_id, kind, value, copies, name="", emoji=""):
    return {"id": card_id, "kind": kind, "value": value, "copies": copies, "name": name, "emoji": emoji}


ALL_PUDIM = (card("pudim", "sweet", 20, 40, "Pudim", "🍮"),)


def largest(usual):
    """The usual wilds and special cards, and then sweets up to both limits of a deck."""
    others = [one for one in usual if one["kind"] != "sweet"]
    kinds, cards = MAX_ENTRIES - len(others), MAX_CARDS - sum(one["copies"] for one in others)
    copies = [len(range(number, cards, kinds)) for number in range(kinds)]
    return (*others, *(card(f"sweet_{n}", "sweet", 5 + n, count, f"Doce {n}") for n, count in enumerate(copies)))
