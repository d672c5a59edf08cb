"""The operator, who types commands beside an evening's bot."""

from click.testing import CliRunner

from tgbot.cli import main

UNTIL_PICKED_UP = 11  # An idle bot's heartbeat comes with each poll.


class Operator:
    def __init__(self, evening, monkeypatch):
        self.evening = evening
        monkeypatch.setattr("tgbot.scheduler.system_clock.SystemClock.now", lambda _: evening.clock.now())

    def tries(self, *arguments, typing=None):
        variables = {"DATABASE_URL": self.evening.database_url}
        return CliRunner().invoke(main, list(map(str, arguments)), typing, variables, catch_exceptions=False)

    def runs(self, *arguments, typing=None):
        result = self.tries(*arguments, typing=typing)
        assert result.exit_code == 0, result.output
        return result.output

    async def has_done(self, *arguments):
        output = self.runs(*arguments)
        await self.evening.advance(UNTIL_PICKED_UP)
        return output
