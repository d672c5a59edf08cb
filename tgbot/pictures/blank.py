"""What takes the place of a picture that has stopped being true, in a message that cannot be deleted."""

from functools import cache
from io import BytesIO

from PIL import Image

from tgbot.pictures.colours import CLOTH

_SIZE = (720, 40)  # Telegram refuses a photo over twenty times as wide as it is tall


@cache
def blank_strip() -> bytes:
    Image.new("RGB", _SIZE, CLOTH).save(jpeg := BytesIO(), "JPEG")
    return jpeg.getvalue()
