from tests.bot.conftest import evening, pudim, unstarted

__all__ = ["evening", "pudim", "unstarted"]
