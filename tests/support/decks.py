"""Decks that force a situation, whatever the shuffle."""


def card(card_id, kind, value, copies, name="", emoji=""):
    return {"id": card_id, "kind": kind, "value": value, "copies": copies, "name": name, "emoji": emoji}


ALL_PUDIM = (card("pudim", "sweet", 20, 40, "Pudim", "🍮"),)
