"""Checks a set-up. It takes no updates and changes nothing, so it is safe beside a running bot."""

from tgbot.runtime.doctor.examination import examine

__all__ = ["examine"]
