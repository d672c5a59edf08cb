"""What the bot has asked of Telegram."""

SENDS = ("sendMessage", "sendPhoto")
EDITS = ("editMessageText", "editMessageMedia", "editMessageReplyMarkup")


class Traffic:
    """The requests made from now on."""

    def __init__(self, evening):
        self._sandbox, self._start = evening.sandbox, len(evening.sandbox.calls)

    @property
    def calls(self):
        return self._sandbox.calls[self._start :]

    def to(self, chat, methods=SENDS + EDITS):
        return [call for call in self.calls if call.chat_id == chat.id and call.method in methods]

    @property
    def errors(self):
        return [call.error for call in self.calls if call.error]
